"""Predictions from the records that `hf-dst track` writes."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from hf_dst.errors import InputError
from hf_dst.prediction import Candidate, TurnPrediction
from hf_dst.state import parse_state

Predictions: TypeAlias = Iterable[TurnPrediction | Mapping[str, Any]]

_REQUIRED = ("id", "turn", "state")


def parse_predictions(predictions: Predictions) -> Iterator[TurnPrediction]:
    for number, item in enumerate(predictions, start=1):
        try:
            yield item if isinstance(item, TurnPrediction) else parse_prediction(item)
        except InputError as error:
            raise InputError(f"Prediction {number}: {error}") from None


def parse_prediction(record: object) -> TurnPrediction:
    """Keeps what scoring reads: the turn's name, its state and its candidates' states."""
    if not isinstance(record, Mapping):
        raise InputError("A prediction must be an object with 'id', 'turn' and 'state'.")
    if missing := [key for key in _REQUIRED if record.get(key) is None]:
        raise InputError(f"A prediction needs 'id', 'turn' and 'state'; {missing[0]!r} is missing.")
    if isinstance(record["id"], bool) or not isinstance(record["id"], str | int):
        raise InputError(f"'id' must be text, not {type(record['id']).__name__}.")
    return TurnPrediction(
        str(record["id"]),
        _turn_number(record["turn"]),
        parse_state(record["state"]),
        candidates=parse_candidates(record.get("candidates")),
    )


def _turn_number(given: object) -> int:
    """Data frames write 3 as `3.0` or `"3"`."""
    digits = str(given).strip().removesuffix(".0")
    if not digits.isdecimal() or len(digits) > 9:
        raise InputError(f"'turn' must be a whole number from 0, not {given!r}.")
    return int(digits)


def parse_candidates(given: object) -> tuple[Candidate, ...]:
    if given is None:
        return ()
    if not isinstance(given, list | tuple) or not all(
        isinstance(candidate, Mapping) and "state" in candidate for candidate in given
    ):
        raise InputError("'candidates' must be a list of objects, each with a 'state'.")
    return tuple(Candidate(parse_state(candidate["state"]), score=0.0) for candidate in given)
