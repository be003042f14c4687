"""The `reader` stage of a recipe: fine-tunes the pre-trained reader, or any encoder."""

import copy
import math
from collections.abc import Sequence
from dataclasses import replace

from hf_dst.checkpoint.checkpoint import Checkpoint, stored_settings
from hf_dst.checkpoint.privacy import screened_schema, screened_settings
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.slots import Slot
from hf_dst.errors import InputError
from hf_dst.schema import infer_schema
from hf_dst.training.augmentation.invented_values import ValueInventor
from hf_dst.training.models import is_reader
from hf_dst.training.reader.arguments import ReaderTrainingArguments
from hf_dst.training.reader.chats import Chat, Source
from hf_dst.training.reader.examples import TurnStream
from hf_dst.training.reader.labels import as_labelled, as_spelt, listed_values
from hf_dst.training.reader.own_chats import OwnVariation
from hf_dst.training.reader.preparing import prepare_reader, reader_settings
from hf_dst.training.reader.replay import replay_chats
from hf_dst.training.reader.trainer import SchemaReaderTrainer
from hf_dst.training.runtime.resuming import train_to_the_end
from hf_dst.training.runtime.workspace import StageResult
from hf_dst.training.stage import LAST_PASS, Stage
from hf_dst.training.tuning.comparing import is_worse
from hf_dst.training.tuning.validation import track_all

_EXAMPLES_FACTOR = 380
"""A run has this many examples times the square root of its turns: 3,200 for 25 short chats."""
_UNTRAINED_FACTOR = 2
"""An encoder that is not yet a reader gets this many times as many."""
_LAST_PASS_SHARE = 0.4
"""The part of the examples that is left for the pass that includes the held-out chats."""
_LAST_PASS_SLOPE = 0.9
"""The factor on the calibration's slope for that pass, which makes the model surer of itself."""


class ReaderStage(Stage):
    """Trains a reader on the user's slots. It stays as it was if that does better on validation."""

    def prepare(self, earlier: Checkpoint | None) -> Checkpoint:
        if earlier:
            raise InputError("The reader must be a recipe's first stage.")
        reader = prepare_reader(self._arguments("reader"))
        stored, schema = stored_settings(reader.model.config), as_labelled(self.data.schema)
        config = screened_settings(stored) if stored else reader_settings()
        if self.args.keep_slots:
            schema = config.state_schema.extended(schema.slots)
        if self.data.may_train_on_validation:  # the last pass teaches a slot that only they set
            held_out = infer_schema(self.data.validation).names
            schema = schema.extended(Slot(name=name) for name in held_out)
        schema = screened_schema(as_spelt(schema))
        listed = listed_values(self.data.train, schema)
        for name in config.listed_values.keys() & schema.names:
            listed[name] = tuple(dict.fromkeys(listed.get(name, ()) + config.listed_values[name]))
        prepared = Checkpoint(config.replace(state_schema=schema, listed_values=listed), reader)
        return self.with_same_lists(prepared)

    def train(self, prepared: Checkpoint) -> StageResult:
        data, start = self.data, copy.deepcopy(prepared)
        share = 1 - _LAST_PASS_SHARE * data.may_train_on_validation
        trained, log = self._fit("reader", prepared, [(data.train, 1)], share)
        before, after = (
            track_all(checkpoint, data.validation, "Validating", self.args)
            for checkpoint in (start, trained)
        )
        if is_worse(data.validation, after, than=before):
            self.say("Training did harm on validation, so the reader is kept as it was before.")
            return start, [*log, {"kept_start": 1}]
        return trained, log

    def has_last_pass(self) -> bool:
        kept_start = any("kept_start" in entry for entry in self.workspace.log("reader"))
        teaches = TurnStream(Source([Chat(d, self.data.schema) for d in self.data.validation]), "")
        return self.data.may_train_on_validation and not kept_start and len(teaches) > 0

    def last_pass(self, scored: Checkpoint) -> StageResult:
        assert scored.proposer is not None
        data = self.data
        reader = prepare_reader(self._arguments(LAST_PASS), scored.proposer)
        # The held-out chats catch up with the others, but take no more than half of the pass.
        held_out = len(data.validation) / (len(data.train) + len(data.validation))
        new = min(0.5, held_out / _LAST_PASS_SHARE)
        parts = [(data.train, 1 - new), (data.validation, new)]
        if fitted := scored.config.calibration:
            softer = fitted.replace(slope=_LAST_PASS_SLOPE * fitted.slope)
            scored = scored.with_settings(calibration=softer)
        return self._fit(LAST_PASS, replace(scored, proposer=reader), parts, _LAST_PASS_SHARE)

    def _arguments(self, name: str) -> ReaderTrainingArguments:
        return self.recipe.reader_arguments(self.workspace.steps(name))

    def _fit(
        self,
        name: str,
        start: Checkpoint,
        parts: Sequence[tuple[list[Dialogue], float]],
        share: float,
    ) -> tuple[Checkpoint, list[dict[str, float]]]:
        """Train on groups of dialogues, each with its part of this share of the run's examples."""
        reader, schema, args = start.proposer, start.config.state_schema, self._arguments(name)
        assert reader is not None
        examples = share * self._examples(args)
        args.num_train_epochs = math.ceil(examples / args.examples_in_an_epoch)
        args.examples_in_an_epoch = math.ceil(examples / args.num_train_epochs)

        def chats(dialogues: list[Dialogue]) -> list[Chat]:
            return [Chat(dialogue, schema) for dialogue in dialogues]

        own = [dialogue for dialogues, _ in parts for dialogue in dialogues]
        inventor = ValueInventor(reader.tokenizer)
        vary = OwnVariation(own, self.data.validation, schema, inventor, self.augment)
        sources = [Source(chats(d), part * (1 - args.replay_share), vary=vary) for d, part in parts]
        if args.replay_share:
            sources.append(Source(replay_chats(), args.replay_share))
        validation = chats(self.data.validation) if len(parts) == 1 else []
        if not validation:
            args.eval_strategy, args.metric_for_best_model = "no", None
        trainer = SchemaReaderTrainer(reader, start.config, args, sources, validation)
        model, log = train_to_the_end(trainer)
        return replace(start, proposer=replace(reader, model=model)), log

    def _examples(self, args: ReaderTrainingArguments) -> float:
        """The number of examples in the whole run."""
        turns = self.data.turns
        if "num_train_epochs" in self.recipe.settings:
            return args.num_train_epochs * turns
        usual = (
            _EXAMPLES_FACTOR
            * math.sqrt(turns)
            * (1 if is_reader(args.model) else _UNTRAINED_FACTOR)
        )
        return args.train_turns or max(usual, turns)
