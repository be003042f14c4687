"""The `generator` stage of a recipe."""

from dataclasses import replace

from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.config import Decoding
from hf_dst.errors import InputError
from hf_dst.training.models import prepare_generator
from hf_dst.training.runtime.resuming import train_to_the_end
from hf_dst.training.runtime.workspace import StageResult
from hf_dst.training.stage import Stage
from hf_dst.training.tracker_trainer import TrackerTrainer
from hf_dst.training.tuning.decoding import choose_shortcuts


class GeneratorStage(Stage):
    """Trains a generator or, with `train_generator: false`, takes that of the tracker `model`."""

    def prepare(self, earlier: Checkpoint | None) -> Checkpoint:
        if earlier:
            raise InputError("The generator must be a recipe's first stage.")
        if self.args.train_generator:
            generator = prepare_generator(self.args, self.data.schema)
            return self.with_same_lists(Checkpoint.around(generator))
        tracker = self.with_same_lists(Checkpoint.load(self.args.model))
        slots = tracker.config.state_schema.names
        if new := [name for name in self.data.schema.names if name not in slots]:
            raise InputError(f"{new[0]!r} is a new slot, so the generator has to be trained.")
        config = tracker.screened_for(self.data.schema).replace(reranker=None, decoding=Decoding())
        if self.args.int8 is not None:
            config = config.replace(int8=self.args.int8)
        return Checkpoint(config, tracker.generator)

    def train(self, prepared: Checkpoint) -> StageResult:
        args, data, generator = self.args, self.data, prepared.generator
        if not args.train_generator:
            return prepared, []
        model, tokenizer = generator.model, generator.tokenizer
        model, log = train_to_the_end(
            TrackerTrainer(model, args, data.train, data.validation, tokenizer, (), self.augment)
        )
        trained = Checkpoint.around(replace(generator, model=model).merged())
        return choose_shortcuts(trained, data.validation, args), log
