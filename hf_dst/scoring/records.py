"""Predictions from the records that `hf-dst track` writes."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from hf_dst.dialogue import fold_keys, given_id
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
    fields = fold_keys(record)
    fields["id"] = given_id(fields) or None
    if missing := [key for key in _REQUIRED if fields.get(key) is None]:
        raise InputError(f"A prediction needs 'id', 'turn' and 'state'; {missing[0]!r} is missing.")
    return TurnPrediction(
        fields["id"],
        _turn_number(fields["turn"]),
        parse_state(fields["state"]),
        candidates=parse_candidates(fields.get("candidates")),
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
    members = given if isinstance(given, list | tuple) else [None]
    states = [fold_keys(candidate).get("state") for candidate in members]
    if None in states:
        raise InputError("'candidates' must be a list of objects, each with a 'state'.")
    return tuple(Candidate(parse_state(state), score=0.0) for state in states)
