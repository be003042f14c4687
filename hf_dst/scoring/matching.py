"""The one definition of "correct"."""

from collections.abc import Mapping

from hf_dst.state import Label, fold, is_unset


def is_correct(state: Mapping[str, str], gold: Label) -> bool:
    """Whether a state is right under the `exact` protocol."""
    predicted = {slot: fold(value) for slot, value in state.items() if not is_unset(value)}
    return predicted.keys() == gold.keys() and all(
        value in map(fold, gold[slot]) for slot, value in predicted.items()
    )
