"""Runs a recipe's stages in order, from labelled dialogues to one checkpoint."""

import copy
import sys
from pathlib import Path
from typing import Any

from hf_dst import __version__, distributed
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.corpora import Source
from hf_dst.corpora.named import catalogue
from hf_dst.errors import InputError, unknown_name
from hf_dst.schema import read_schema
from hf_dst.training.arguments import RerankerTrainingArguments, TrackerTrainingArguments
from hf_dst.training.dataset import load_training_data
from hf_dst.training.default_recipe import pick_for_data, pick_for_settings
from hf_dst.training.generator.examples import Augmentation
from hf_dst.training.generator.stage import GeneratorStage
from hf_dst.training.reader.stage import ReaderStage
from hf_dst.training.recipes import Recipe, load_recipe
from hf_dst.training.reranker.stage import RerankerStage
from hf_dst.training.runtime.full_disk import reporting_full_disk
from hf_dst.training.runtime.workspace import Workspace
from hf_dst.training.stage import LAST_PASS, Stage
from hf_dst.training.tuning.decoding import calibrate_and_score, choose_decoding

STAGES: dict[str, type[Stage]] = {
    "reader": ReaderStage,
    "generator": GeneratorStage,
    "reranker": RerankerStage,
}
"""The stages that a recipe can list, by name."""

_COSMETIC = ("disable_tqdm", "logging_steps", "report_to", "save_minutes", "log_level")
"""Settings that change no weight, so that a run can resume under other values."""


def train(
    data: Source,
    output_dir: str | Path,
    recipe: str | Path | None = None,
    *,
    overwrite: bool = False,
    augment: Augmentation | None = None,
    **settings: Any,
) -> dict[str, Any]:
    """Train a tracker: run the recipe's stages, then tune and calibrate it on validation data.

    Called again after a kill, it resumes. Under a launcher, every process calls it and gets the
    same report.

    Args:
        data: Labelled dialogues: anything that `open_corpus` reads.
        output_dir: The folder that becomes the tracker's checkpoint.
        recipe: A shipped recipe's name or a YAML file. None picks one for the settings and the
            data, as a rule `reader`.
        overwrite: Start afresh in a folder that holds a checkpoint, another run or other files.
        augment: Called as `augment(dialogue, rng)` in every epoch; returns the dialogue to train
            on.
        **settings: They override the recipe's; see `hf_dst.training.arguments`. `schema` is
            anything that `hf_dst.schema.read_schema` takes.

    Returns:
        The report that is saved as `training.json`: the settings, validation scores and logs.

    Raises:
        InputError: If the data or a setting is invalid, or the folder is in use.

    Example:
        ```python
        report = hf_dst.train("chats.csv", "my-tracker", "update", num_train_epochs=8)
        print(report["validation"]["joint_goal_accuracy"])
        ```
    """
    schema = None
    if not isinstance(settings.get("schema"), str | Path | None):
        # The settings are stored as JSON, so only a schema's path is one of them.
        schema, settings["schema"] = read_schema(settings["schema"]), None
    folder = Path(output_dir).resolve()
    workspace = Workspace(folder)
    pick = None if recipe else pick_for_settings(settings)
    chosen, args, reranker_args = _settle(
        recipe or (pick.recipe if pick else "reader"), settings, workspace
    )
    dialogues = distributed.from_main(lambda: load_training_data(data, args, schema))
    if not (recipe or pick):
        pick = pick_for_data(dialogues)
        chosen, args, reranker_args = _settle(pick.recipe, settings, workspace)
    if pick and args.shows_progress:
        print(f"Recipe: {pick.recipe}, because {pick.reason}.", file=sys.stderr)
    args.fit_to(dialogues.turns)
    shared = chosen, args, reranker_args, dialogues, workspace, augment
    stages = {name: STAGES[name](*shared) for name in chosen.stages}
    distributed.from_main(lambda: chosen.upload.check_access(folder))
    identity = _identity(chosen, args) | {"data": dialogues.digest()}
    with reporting_full_disk(folder), workspace.claim(identity, overwrite):
        checkpoint = _run_stages(stages, workspace)
        _announce("decoding", chosen, args)
        checkpoint = choose_decoding(checkpoint, dialogues.validation, args, reranker_args.weight)
        checkpoint, scores = calibrate_and_score(checkpoint, dialogues.validation, args)
        checkpoint, logs = _last_pass(stages, checkpoint, workspace)
        report = {
            "hf_dst_version": __version__,
            "recipe": chosen.name,
            "data": _public_name(data),
            "settings": {"seed": args.seed, **chosen.settings},
            "bf16": args.bf16,
            "world_size": args.world_size,
            "zero_stage": args.zero_stage,
            "epochs": args.num_train_epochs
            if "generator" in stages and args.train_generator
            else None,
            "train_dialogues": len(dialogues.train),
            "validation_dialogues": len(dialogues.validation),
            "trained_on_validation": LAST_PASS in logs,
            "validation": scores,
            "logs": logs,
        }
        distributed.from_main(lambda: workspace.publish(checkpoint, report))
    address = distributed.from_main(lambda: chosen.upload.push(folder))
    if address and distributed.is_main():
        print(f"Pushed: {address}", file=sys.stderr)
    return report


def _settle(
    name: str | Path, settings: dict[str, Any], workspace: Workspace
) -> tuple[Recipe, TrackerTrainingArguments, RerankerTrainingArguments]:
    """Load a recipe with the caller's settings, and check them."""
    recipe = load_recipe(name, settings)
    if unknown := [stage for stage in recipe.stages if stage not in STAGES]:
        raise unknown_name("stage", unknown[0], STAGES)
    args = recipe.generator_arguments(workspace.steps("generator"))
    reranker_args = recipe.reranker_arguments(workspace.steps("reranker"))
    if reranker_args.model and min(args.num_beams, args.candidate_count) < 2:
        raise InputError(
            "A re-ranker needs candidates to choose from: raise num_beams and num_candidates "
            "above 1, or set reranker_model to none."
        )
    return recipe, args, reranker_args


def _run_stages(stages: dict[str, Stage], workspace: Workspace) -> Checkpoint:
    """Pass the checkpoint from stage to stage, and train those that no earlier run finished."""
    checkpoint = None
    for at, (name, stage) in enumerate(stages.items()):
        if not workspace.is_finished(name):
            _announce(name, stage.recipe, stage.args)
            later = list(stages.values())[at + 1 :]
            workspace.store(name, *stage.train(_prepare(stage, checkpoint, later)))
        # Copied into memory: loaded weights map their file, which NFS and Windows cannot delete.
        checkpoint = copy.deepcopy(stage.load(checkpoint, workspace.finish(name)))
    assert checkpoint is not None
    return checkpoint


def _last_pass(
    stages: dict[str, Stage], scored: Checkpoint, workspace: Workspace
) -> tuple[Checkpoint, dict[str, Any]]:
    """The tracker to ship, and the trainers' logs by stage."""
    *_, stage = stages.values()
    names = list(stages)
    if stage.has_last_pass():
        names.append(LAST_PASS)
        if not workspace.is_finished(LAST_PASS):
            stage.say("Last pass: on the held-out dialogues too")
            workspace.store(LAST_PASS, *stage.last_pass(scored))
        scored = copy.deepcopy(Checkpoint.load(workspace.finish(LAST_PASS)))
    return scored, {name: workspace.log(name) for name in names}


def _prepare(stage: Stage, earlier: Checkpoint | None, later: list[Stage]) -> Checkpoint:
    """Prepare a stage, and try the later ones, so that a bad setting does not fail in an hour."""
    prepared = preview = stage.prepare(earlier)
    for following in later:
        preview = following.prepare(preview)
    stage.recipe.upload.check_adapters(preview)
    return prepared


def _identity(recipe: Recipe, args: TrackerTrainingArguments) -> dict[str, Any]:
    """The settings that a run must share with an unfinished one to resume it."""
    identity = {k: v for k, v in recipe.settings.items() if not k.endswith(_COSMETIC)}
    if distributed.is_launched():
        identity |= {name: getattr(args, name) for name in ("world_size", "zero_stage", "bf16")}
    return identity


def _announce(step: str, recipe: Recipe, args: TrackerTrainingArguments) -> None:
    steps = [*recipe.stages, "decoding"]
    if args.shows_progress:
        print(f"Stage {steps.index(step) + 1} of {len(steps)}: {step}", file=sys.stderr)


def _public_name(source: Source) -> str | None:
    """The name of a public corpus; None for a user's data, even in a folder of such a name."""
    named = isinstance(source, str) and source.lower() in catalogue() and not Path(source).exists()
    return str(source).lower() if named else None
