"""The settings of a schema reader's training."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from hf_dst.errors import InputError
from hf_dst.training.arguments import Count, Rate, StageArguments


@dataclass
class ReaderTrainingArguments(StageArguments):
    """The settings of `SchemaReaderTrainer`: those of `StageArguments`, and those below."""

    model: str = "cross-encoder/ms-marco-MiniLM-L6-v2"
    """The model to start from: a reader, or an encoder such as BERT."""
    examples_in_an_epoch: Count = 2048
    """An epoch draws this many examples from the corpora, by their shares."""
    joined_turns: Rate = 0.35
    """The probability that an example's new messages reach back one more turn, and so on."""
    whole_schema_share: Annotated[float, Field(ge=0, le=1)] = 0.3
    """The share of examples with all the slots. The others are shorter, and so cheaper."""
    other_domain_share: Rate = 0.38
    """In a chat of several domains, the share of examples about one that the turn is not about."""
    tracked_share: Annotated[float, Field(ge=0, le=1)] = 0
    """The share of examples whose slots are grouped and ordered just as in tracking."""
    replay_share: Rate = 0
    """In a recipe, the share of examples that come from the pre-trained reader's own chats."""

    learning_rate: float = 2e-4
    """The encoder's peak learning rate. The head's is four times that."""
    warmup_steps: float = 0.05
    """Steps, or the share of all steps, in which the learning rate rises."""
    dropout: Rate | None = 0
    """The probability of every dropout layer. None keeps the base model's."""

    def __post_init__(self) -> None:
        if self.lora_rank:
            raise InputError("lora_rank cannot be set: this trainer trains all the weights.")
        super().__post_init__()
