"""The two roles that a model can have in a tracker: proposing states, and re-ranking them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from hf_dst.config import Decoding, EngineName
from hf_dst.data.context import Context
from hf_dst.data.prediction import Candidate
from hf_dst.data.state import State


class InputLimit:
    """How much of a conversation a model can read. By default there is no limit."""

    def room(self, context: Context) -> int:
        """The number of tokens that a context's schema and state leave for its messages."""
        return 2**62

    def token_count(self, text: str, most: int) -> int:
        """The number of tokens that a message takes. Counting may stop once it is over `most`."""
        return len(text)


@dataclass(frozen=True, slots=True)
class Proposal:
    """The alternatives for one group of slots.

    Attributes:
        slots: The group. No slot is in two groups of one context.
        partials: At least one state of these slots, best first, each scored by its
            log-probability. A slot that a state leaves out is unset.
    """

    slots: tuple[str, ...]
    partials: list[Candidate]


class Proposer(InputLimit, ABC):
    """Reads contexts, and proposes scored partial states. It knows nothing of other turns.

    Only `propose` has to be written. `hf_dst.models.registry.register_proposer` has an example.

    Attributes:
        amends_state: Whether it leaves the fed state as it is where the messages say nothing.
            If not, a slot that they do not mention comes out unset.
        own_slots_only: Whether it can track only its checkpoint's slots, or some of them. A call's
            schema with any other slot is then refused.
        reads_slots_apart: Whether each slot costs a model call of its own, and comes out the same
            whatever other slots the context has. A change is then checked on its slot alone.
    """

    amends_state: bool = False
    own_slots_only: bool = False
    reads_slots_apart: bool = False

    @abstractmethod
    def propose(self, contexts: Sequence[Context], decoding: Decoding) -> list[list[Proposal]]:
        """Propose values for all the slots of each context's schema.

        Args:
            contexts: A batch, from any number of conversations.
            decoding: How much work a context may get.

        Returns:
            For each context, one proposal for each group of slots.
        """

    def spell(self, text: str) -> str:
        """The text as the model reads it, such as "2" for "two"."""
        return text

    def engine(self) -> EngineName:
        """The engine that runs the model, which is loaded if need be; "auto" if it has none."""
        return "auto"

    def share_between_threads(self) -> None:
        """Get ready to be called from many threads at once, as in a server."""


class Reranker(InputLimit, ABC):
    """Gives a second opinion on whole states."""

    @abstractmethod
    def score(self, context: Context, states: Sequence[State]) -> list[float]:
        """Score a turn's candidates.

        Args:
            context: What the proposer read.
            states: The candidates.

        Returns:
            One score for each, on a logarithmic scale: the likelier a state, the higher.
        """
