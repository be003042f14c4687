"""A recipe's stages, from dialogues to one checkpoint."""

import json
import random
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from hf_dst import __version__, distributed
from hf_dst.checkpoint import Checkpoint
from hf_dst.config import Decoding, RerankerConfig
from hf_dst.corpora import Source
from hf_dst.corpora.named import catalogue
from hf_dst.errors import InputError
from hf_dst.network import Location, Network, load_classifier
from hf_dst.training.data import load_training_data
from hf_dst.training.examples import Augmentation
from hf_dst.training.invented_values import ValueInventor
from hf_dst.training.mining import contrasts, mine
from hf_dst.training.models import prepare_generator, prepare_reranker
from hf_dst.training.recipes import Recipe, load_recipe
from hf_dst.training.reranker_trainer import RerankerTrainer
from hf_dst.training.resuming import train_to_the_end
from hf_dst.training.substitution import Substituter
from hf_dst.training.tracker_trainer import TrackerTrainer
from hf_dst.training.tuning import calibrate_and_score, choose_decoding, choose_shortcuts
from hf_dst.training.validation import temporary_tracker
from hf_dst.training.workspace import Workspace

_LOG_FILE = "log.json"
# They change no weight, so a run resumes under other values.
_COSMETIC = ("disable_tqdm", "logging_steps", "report_to", "save_minutes", "log_level")


def train(
    data: Source,
    output_dir: str | Path,
    recipe: str | Path | None = None,
    *,
    overwrite: bool = False,
    augment: Augmentation | None = None,
    **settings: Any,
) -> dict[str, Any]:
    """Train a tracker into `output_dir`, and return what its `training.json` holds.

    `settings` override the recipe's. Called again after a kill, it resumes. Under a launcher,
    every process calls it and gets the same report.
    """
    chosen, folder = load_recipe(recipe, settings), Path(output_dir).resolve()
    run = _Run(chosen, data, Workspace(folder), augment)
    distributed.from_main(lambda: chosen.upload.check_access(folder))
    report = run.to_the_end(overwrite)
    address = distributed.from_main(lambda: chosen.upload.push(folder))
    if address and distributed.is_main():
        print(f"Pushed: {address}", file=sys.stderr)
    return report


class _Run:
    def __init__(
        self, recipe: Recipe, source: Source, workspace: Workspace, augment: Augmentation | None
    ) -> None:
        self._augment = augment
        self._recipe = recipe
        self._corpus_name = _public_name(source)
        self._workspace = workspace
        self._args = recipe.generator_arguments(workspace.steps("generator"))
        self._reranker_args = recipe.reranker_arguments(workspace.steps("reranker"))
        if self._reranker_args.model and min(self._args.num_beams, self._args.candidate_count) < 2:
            raise InputError(
                "A re-ranker needs candidates to choose from: raise num_beams and num_candidates "
                "above 1, or set reranker_model to none."
            )
        self._data = distributed.from_main(lambda: load_training_data(source, self._args))
        self._args.fit_to(self._data.turns)
        self._stages = ["generator", *["re-ranker"] * bool(self._reranker_args.model), "decoding"]

    def to_the_end(self, overwrite: bool) -> dict[str, Any]:
        settings = self._recipe.settings
        with self._workspace.claim(self._identity(), overwrite):
            folders = {"generator": self._workspace.stage("generator", self._train_generator)}
            checkpoint = Checkpoint.load(folders["generator"])
            if self._reranker_args.model:
                folder = folders["reranker"] = self._workspace.stage(
                    "reranker", lambda folder: self._train_reranker(checkpoint, folder)
                )
                reranker = load_classifier(Location(str(folder)))
                config = checkpoint.config.replace(reranker=self._reranker_config(reranker))
                checkpoint = Checkpoint(config, checkpoint.generator, reranker)
            self._announce("decoding")
            checkpoint = choose_decoding(
                checkpoint, self._data.validation, self._args, self._reranker_args.weight
            )
            checkpoint, scores = calibrate_and_score(checkpoint, self._data.validation, self._args)
            report = {
                "hf_dst_version": __version__,
                "recipe": self._recipe.name,
                "data": self._corpus_name,
                "settings": {"seed": self._args.seed, **settings},
                "bf16": self._args.bf16,
                "world_size": self._args.world_size,
                "zero_stage": self._args.zero_stage,
                "epochs": self._args.num_train_epochs,
                "train_dialogues": len(self._data.train),
                "validation_dialogues": len(self._data.validation),
                "validation": scores,
                "logs": {k: json.loads((v / _LOG_FILE).read_bytes()) for k, v in folders.items()},
            }
            self._workspace.publish(checkpoint, report)
        return report

    def _identity(self) -> dict[str, Any]:
        """What a run must share with an unfinished one to resume it."""
        args = self._args
        identity = {k: v for k, v in self._recipe.settings.items() if not k.endswith(_COSMETIC)}
        if distributed.is_launched():
            identity |= {"world_size": args.world_size, "zero_stage": args.zero_stage}
            identity["bf16"] = args.bf16
        return identity | {"data": self._data.digest()}

    def _train_generator(self, folder: Path) -> None:
        self._announce("generator")
        data, generator = self._data, self._checked_generator()
        trainer = TrackerTrainer(
            generator.model,
            self._args,
            data.train,
            data.validation,
            generator.tokenizer,
            augment=self._augment,
        )
        model, log = train_to_the_end(trainer)
        checkpoint = Checkpoint.around(replace(generator, model=model).merged())
        _save(choose_shortcuts(checkpoint, data.validation, self._args), log, folder)

    def _checked_generator(self) -> Network:
        """A wrong model name or an upload that cannot work should fail now, not in an hour."""
        schema, reranker_args = self._data.schema, self._reranker_args
        reranker = prepare_reranker(reranker_args, schema) if reranker_args.model else None
        generator = prepare_generator(self._args, schema)
        self._recipe.upload.check_adapters(generator, reranker)
        return generator

    def _train_reranker(self, checkpoint: Checkpoint, folder: Path) -> None:
        self._announce("re-ranker")
        # Making arguments resets accelerate, which otherwise refuses a second DeepSpeed trainer.
        args = self._recipe.reranker_arguments(self._workspace.steps("reranker"))
        dialogues = self._data.train
        # The generator is nearly always right on text that it was trained on.
        rng = random.Random(f"{args.seed}/mining")
        if self._augment:
            dialogues = [self._augment(dialogue, rng) for dialogue in dialogues]
        if self._args.substitute_values:
            inventor = ValueInventor(checkpoint.generator.tokenizer)
            substituter = Substituter(self._data.train, self._data.validation, inventor)
            dialogues = [substituter.apply(dialogue, rng) for dialogue in dialogues]
        decoding = Decoding(
            num_beams=self._args.num_beams,
            num_candidates=self._args.candidate_count,
            certainty=args.mining_certainty,
        )
        with temporary_tracker(checkpoint, self._args.engine, args) as tracker:
            mined = self._workspace.steps("reranker") / "candidates.jsonl"
            pools = mine(tracker, dialogues, decoding, mined, args)
        examples = contrasts(pools, checkpoint.config, args)
        if not examples:
            raise InputError(
                "The generator wrote no wrong state for a re-ranker to learn from. "
                "Set reranker_near_misses to 1, or reranker_model to none."
            )
        reranker = prepare_reranker(args, checkpoint.config.state_schema)
        config = checkpoint.config.replace(reranker=self._reranker_config(reranker))
        model, log = train_to_the_end(RerankerTrainer(reranker, config, args, examples))
        _save(replace(reranker, model=model), log, folder)

    def _reranker_config(self, reranker: Network) -> RerankerConfig:
        args = self._reranker_args
        positions = getattr(reranker.model.config, "max_position_embeddings", sys.maxsize)
        # RoBERTa keeps its first two positions for padding.
        max_tokens = min(args.max_tokens, positions - 2)
        return RerankerConfig(max_tokens=max_tokens, highlight_values=args.highlight_values)

    def _announce(self, stage: str) -> None:
        if self._args.shows_progress:
            place = self._stages.index(stage) + 1
            print(f"Stage {place} of {len(self._stages)}: {stage}", file=sys.stderr)


def _public_name(source: Source) -> str | None:
    """A user's own files may have a public corpus's name."""
    named = isinstance(source, str) and source.lower() in catalogue() and not Path(source).exists()
    return str(source).lower() if named else None


def _save(result: Checkpoint | Network, log: list[dict[str, float]], folder: Path) -> None:
    if distributed.is_main():
        result.write(folder)
        (folder / _LOG_FILE).write_text(json.dumps(log), encoding="utf-8")
