"""What a recipe's stages are, and what they share. `run.STAGES` lists them by name."""

import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.errors import InputError
from hf_dst.training.arguments import RerankerTrainingArguments, TrackerTrainingArguments
from hf_dst.training.dataset import TrainingData
from hf_dst.training.generator.examples import Augmentation
from hf_dst.training.recipes import Recipe
from hf_dst.training.runtime.workspace import StageResult, Workspace

LAST_PASS = "last-pass"
"""The name under which a run stores the result of `Stage.last_pass`."""


@dataclass
class Stage(ABC):
    """One step of a recipe: it takes the checkpoint so far, and adds a trained model to it.

    Args:
        recipe: The run's settings.
        args: The settings that have no `reranker_` prefix.
        reranker_args: The settings that have it.
        data: The dialogues and their slots.
        workspace: The output folder.
        augment: The caller's own data augmentation, if any.
    """

    recipe: Recipe
    args: TrackerTrainingArguments
    reranker_args: RerankerTrainingArguments
    data: TrainingData
    workspace: Workspace
    augment: Augmentation | None

    @abstractmethod
    def prepare(self, earlier: Checkpoint | None) -> Checkpoint:
        """Add this stage's model, untrained. A run also calls it early, to find bad settings.

        Args:
            earlier: What the stages before this one made; None for the first stage.

        Returns:
            The checkpoint to give to `train`.

        Raises:
            InputError: If the model cannot be loaded, or the stage cannot follow `earlier`.
        """

    @abstractmethod
    def train(self, prepared: Checkpoint) -> StageResult:
        """Train the model that `prepare` added, resuming where a killed run stopped.

        Args:
            prepared: What `prepare` returned.

        Returns:
            What to store for `load`, and the trainer's log.
        """

    def load(self, earlier: Checkpoint | None, folder: Path) -> Checkpoint:
        """Read back what `train` returned. By default, that is a whole checkpoint.

        Args:
            earlier: What the stages before this one made; None for the first stage.
            folder: Where the result is stored.

        Returns:
            The checkpoint for the next stage.
        """
        return Checkpoint.load(folder)

    def has_last_pass(self) -> bool:
        """Whether this finished stage trains once more, after the tracker has been scored."""
        return False

    def last_pass(self, scored: Checkpoint) -> StageResult:
        """Train on the validation dialogues too, so that none of a few chats is wasted.

        Args:
            scored: The tracker, with its decoding and calibration.

        Returns:
            The whole checkpoint to ship, and the trainer's log.
        """
        raise NotImplementedError

    def say(self, text: str) -> None:
        """Tell the user, unless the run is to be quiet."""
        if self.args.shows_progress:
            print(text, file=sys.stderr)

    def with_same_lists(self, tracker: Checkpoint) -> Checkpoint:
        """Refuse a tracker with a list slot whose labels were not read as lists."""
        lists = tracker.config.state_schema.list_names
        for slot in self.data.schema.slots:
            if slot.name in lists and slot.type != "list":
                raise InputError(
                    f"{slot.name!r} is a list slot of {self.args.model}. Pass a schema that gives "
                    "it the type list, so that its labels are read as lists."
                )
        return tracker
