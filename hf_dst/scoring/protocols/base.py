"""What a protocol decides. The defaults are the `exact` protocol."""

from collections.abc import Collection, Iterator, Sequence
from math import prod

from hf_dst.dialogue import Dialogue
from hf_dst.scoring.alignment import Pair
from hf_dst.scoring.matching import is_correct, value_matches
from hf_dst.state import Label, State


class Protocol:
    name = "exact"

    def select(self, dialogues: Sequence[Dialogue]) -> Sequence[Dialogue]:
        """The dialogues that the protocol scores."""
        return dialogues

    def prepare(self, pair: Pair) -> Iterator[Pair]:
        """A turn as the protocol compares it: rewritten, or cut into several parts."""
        yield pair

    def slot_names(self, pair: Pair, in_gold: Collection[str]) -> Collection[str]:
        """The slots that slot accuracy runs over, given all that the gold uses."""
        return in_gold

    def value_credit(self, slot: str, value: str, right_values: tuple[str, ...]) -> float:
        """From 0 to 1."""
        return value_matches(value, right_values)

    def joint_credit(self, state: State, gold: Label) -> float:
        """From 0 to 1."""
        return is_correct(state, gold)


class FuzzyProtocol(Protocol):
    """For protocols with their own `value_credit`: a state earns the product over its slots."""

    def joint_credit(self, state: State, gold: Label) -> float:
        if state.keys() != gold.keys():
            return 0.0
        return prod(self.value_credit(slot, value, gold[slot]) for slot, value in state.items())
