"""The `reranker` stage of a recipe."""

import math
import random
from dataclasses import replace
from pathlib import Path

from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.checkpoint.loading import load_reranker
from hf_dst.checkpoint.location import Location
from hf_dst.config import Decoding, RerankerConfig, TrackerConfig
from hf_dst.errors import InputError
from hf_dst.training.arguments import RerankerTrainingArguments
from hf_dst.training.augmentation.substitution import make_substituter
from hf_dst.training.generator.examples import Augmentation
from hf_dst.training.models import prepare_reranker, reranker_token_limit
from hf_dst.training.reader.labels import listed_values
from hf_dst.training.reranker.cross_encoder_trainer import CrossEncoderTrainer
from hf_dst.training.reranker.mining import Contrast, contrasts, mine
from hf_dst.training.reranker.reader_trainer import ReaderRerankerTrainer
from hf_dst.training.runtime.resuming import train_to_the_end
from hf_dst.training.runtime.workspace import StageResult
from hf_dst.training.stage import Stage
from hf_dst.training.tuning.validation import temporary_tracker


class RerankerStage(Stage):
    """Trains a reader or a cross-encoder, to choose among a finished generator's candidates."""

    def prepare(self, earlier: Checkpoint | None) -> Checkpoint:
        if earlier is None:
            raise InputError("A re-ranker cannot be a recipe's first stage: it needs candidates.")
        config = self._config(earlier.config)
        return Checkpoint(config, earlier.proposer, prepare_reranker(self.reranker_args, config))

    def train(self, prepared: Checkpoint) -> StageResult:
        # New arguments reset accelerate, which otherwise refuses a second DeepSpeed trainer.
        args = self.recipe.reranker_arguments(self.workspace.steps("reranker"))
        mined_share = min(1, (args.mined_dialogues or math.inf) / len(self.data.train))
        args.fit_to(math.ceil(mined_share * self.data.turns))
        network, config, substitute = prepared.reranker, prepared.config, None
        assert network is not None
        substitutes = args.substitute_values
        if self.args.substitute_values if substitutes is None else substitutes:
            tokenizer = prepared.generator.tokenizer
            substitute = make_substituter(self.data.train, self.data.validation, tokenizer).apply
        model, log = train_to_the_end(
            ReaderRerankerTrainer(network, config, args, self.data.train, self.augment, substitute)
            if args.kind == "reader"
            else CrossEncoderTrainer(network, config, args, *self._mine(prepared, args, substitute))
        )
        return replace(network, model=model), log

    def load(self, earlier: Checkpoint | None, folder: Path) -> Checkpoint:
        assert earlier is not None
        reranker = load_reranker(Location(str(folder)), self.reranker_args.kind)
        return Checkpoint(self._config(earlier.config), earlier.proposer, reranker)

    def _config(self, config: TrackerConfig) -> TrackerConfig:
        """The tracker's settings, with the re-ranker's added."""
        kind, limit = self.reranker_args.kind, reranker_token_limit(self.reranker_args)
        listed = listed_values(self.data.train, config.state_schema) if kind == "reader" else {}
        reranker = RerankerConfig(kind=kind, max_tokens=limit, listed_values=listed)
        return config.replace(reranker=reranker)

    def _mine(
        self, prepared: Checkpoint, args: RerankerTrainingArguments, substitute: Augmentation | None
    ) -> tuple[list[Contrast], list[Contrast]]:
        """Collect the generator's wrong states with all its beams, for training and validation.

        The training dialogues are augmented, as the generator is nearly always right on the very
        text that it was trained on.
        """
        dialogues, rng = self.data.train, random.Random(f"{args.seed}/mining")
        if args.mined_dialogues and args.mined_dialogues < len(dialogues):
            dialogues = rng.sample(dialogues, args.mined_dialogues)
        for change in filter(None, (self.augment, substitute)):
            dialogues = [change(dialogue, rng) for dialogue in dialogues]
        held_out = [] if args.eval_strategy == "no" else self.data.validation
        decoding = Decoding(num_beams=self.args.num_beams, num_candidates=self.args.candidate_count)
        generator_only = Checkpoint(prepared.config.replace(reranker=None), prepared.proposer)
        folder = Path(str(args.output_dir))
        with temporary_tracker(generator_only, self.args.engine, args) as tracker:
            train = contrasts(mine(tracker, dialogues, decoding, folder / "candidates.jsonl", args))
            if not train:
                raise InputError(
                    "The generator wrote no wrong state for a cross-encoder to learn from. "
                    "Raise num_beams, or set reranker_kind to reader."
                )
            log = folder / "validation-candidates.jsonl"
            return train, contrasts(mine(tracker, held_out, decoding, log, args))
