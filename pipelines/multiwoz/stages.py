"""One stage of the bundled tracker's training: its domain selector first, and then its reader."""

import json
import random
import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from transformers import set_seed

from hf_dst import distributed
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.checkpoint.network import Network
from hf_dst.modeling.schema_reader import SchemaReaderModel
from hf_dst.models.reader.focus import Focus
from hf_dst.models.reader.inputs import InputWriter
from hf_dst.training.augmentation.invented_values import ValueInventor
from hf_dst.training.reader.arguments import ReaderTrainingArguments
from hf_dst.training.reader.examples import Example
from hf_dst.training.reader.preparing import prepare_reader, reader_settings
from hf_dst.training.reader.trainer import ReaderStageTrainer
from hf_dst.training.runtime.epochs import in_batches
from hf_dst.training.runtime.resuming import train_to_the_end
from pipelines.common.script import say, write_text
from pipelines.multiwoz.inventions import Inventions
from pipelines.multiwoz.material import Material, Turn, Turns
from pipelines.multiwoz.mining import hardest, losses_of
from pipelines.multiwoz.selector import train_selector
from pipelines.multiwoz.slots import referred_slots
from pipelines.multiwoz.sources import Sources

_MESSAGE_TOKENS = 224
_USUAL = {
    "disable_tqdm": True,
    "logging_steps": 50,
    "save_strategy": "no",
    "per_device_train_batch_size": 8,
}
_SURE_OF_A_DOMAIN = 0.04
"""A domain that the selector gives this probability is always in a training example.

A less likely one is in it in proportion, as it teaches little for its tokens.
"""
_ANY_DOMAIN = 0.03


@dataclass(frozen=True)
class Stage:
    """A stage's plan.

    Attributes:
        name: Its folder's name.
        dialogues: How many of MultiWOZ's dialogues an epoch has.
        chats: How many everyday chats it has.
        selector_rounds: The selector is trained on the turns of this many epochs.
        settings: Fields of `ReaderTrainingArguments`.
        label_files: How many files of `labels/` it reads. None is all.
        chat_files: The same for `chats/train/`.
        old_labels: The share of MultiWOZ's training dialogues that keep 2.1's labels.
        corrected_repeats: How often a dialogue with 2.4's labels comes for once of any other.
        mined: How many of an epoch's examples are trained on, drawn by their loss. None is all.
            An epoch that is resumed draws anew, with the weights that it has by then.
    """

    name: str
    dialogues: int
    chats: int
    selector_rounds: int
    settings: Mapping[str, Any]
    label_files: int | None = None
    chat_files: int | None = None
    old_labels: float = 0
    corrected_repeats: int = 1
    mined: int | None = None


def run_stage(stage: Stage, model: str, sources: Sources, output: Path) -> dict[str, Any]:
    """Train a stage, or resume it, or find it done.

    Args:
        stage: The plan.
        model: The reader to start from.
        sources: The data.
        output: The finished tracker goes into the subfolder of the stage's name.

    Returns:
        The plan, with the examples, minutes and processes that it took.
    """
    record = output / f"{stage.name}.json"
    if not distributed.from_main(record.exists):
        say(f"Stage {stage.name}")
        if sources.quick:
            brief = {**stage.settings, "num_train_epochs": 1}
            stage = replace(stage, dialogues=2, chats=8, selector_rounds=1, settings=brief)
        result = asdict(stage) | _train(stage, model, sources, output)
        distributed.from_main(lambda: write_text(record, json.dumps(result, indent=1)))
        distributed.from_main(lambda: shutil.rmtree(output / f"{stage.name}-steps"))
    finished: dict[str, Any] = json.loads(record.read_bytes())
    return finished


def _train(stage: Stage, model: str, sources: Sources, output: Path) -> dict[str, Any]:
    steps = output / f"{stage.name}-steps"
    args = ReaderTrainingArguments(str(steps), model=model, **{**_USUAL, **stage.settings})
    reader = prepare_reader(args)
    inventions = Inventions(ValueInventor(reader.tokenizer))
    corrected, chats = sources.multiwoz(stage.label_files), sources.everyday(stage.chat_files)
    material = Material(corrected, chats, inventions)
    config = reader_settings().replace(
        state_schema=material.schema, max_input_tokens=_MESSAGE_TOKENS
    )
    # A second model holds the selector, so that the trainer does not see its weights.
    selecting = output / f"{stage.name}-selector"
    if not distributed.from_main(selecting.exists):
        distributed.from_main(
            lambda: Checkpoint(config, _with_selector(stage, material, args)).save(selecting)
        )
    (focused,) = Checkpoint.load(selecting).networks
    assert isinstance(focused.model, SchemaReaderModel)
    writer = InputWriter(focused, config.max_input_tokens)
    focus = Focus(focused.model, writer)
    # Changed only now, so that the schema and the selector do not depend on these two settings.
    material.multiwoz = sources.multiwoz(
        stage.label_files, stage.old_labels, stage.corrected_repeats
    )

    def lay_out(epoch: int) -> list[Example]:
        rng = random.Random(f"{args.seed}/{epoch}")
        turns = list(_turns_of_epoch(stage, material, f"{args.seed}", epoch, rng))
        pool = [
            Example(written, turn.label)
            for turn, domains in zip(turns, _domains_to_read(focus, turns, rng), strict=True)
            for written in focus.inputs_for(turn.context, domains)
        ]
        if stage.mined:
            losses = losses_of(reader, pool)
            say(f"Epoch {epoch}: {len(pool)} examples, of mean loss {fmean(losses):.3f}")
            pool = hardest(pool, losses, stage.mined, rng)
        return in_batches([pool], Example.length, args.global_batch_size, rng)

    trainer = ReaderStageTrainer(reader, args, lay_out)
    trained, log = train_to_the_end(trainer)
    focused.model.load_state_dict(trained.state_dict(), strict=False)
    distributed.from_main(lambda: Checkpoint(config, focused).save(output / stage.name))
    return {
        "examples": log[-1]["step"] * args.global_batch_size if log else None,
        "minutes": log[-1].get("train_runtime", 0) / 60 if log else None,
        "processes": args.world_size,
    }


def _with_selector(stage: Stage, material: Material, args: ReaderTrainingArguments) -> Network:
    """A copy of the stage's first reader, with a newly trained domain selector."""
    reader, rng = prepare_reader(args), random.Random(f"{args.seed}/selector")
    assert isinstance(reader.model, SchemaReaderModel)
    set_seed(args.seed)
    reader.model.set_domains(referred_slots(), material.schema.names)
    turns = [
        turn
        for epoch in range(stage.selector_rounds)
        for turn in _turns_of_epoch(stage, material, "selector", epoch, rng)
    ]
    focus = Focus(reader.model, InputWriter(reader, _MESSAGE_TOKENS))
    train_selector(reader.model, focus, turns, args.seed)
    return reader


def _turns_of_epoch(
    stage: Stage, material: Material, seed: str, epoch: int, rng: random.Random
) -> Iterator[Turn]:
    for turns in _stretch(material.multiwoz, seed, epoch, stage.dialogues):
        yield from material.multiwoz_turns(turns, rng)
    for turns in _stretch(material.everyday, seed, epoch, stage.chats):
        yield from material.everyday_turns(turns, rng)


def _stretch(dialogues: Sequence[Turns], seed: str, epoch: int, count: int) -> list[Turns]:
    """An epoch's dialogues, from a seeded order in which none comes twice before all have come."""
    passes = range((epoch + 1) * count // len(dialogues) + 1)
    orders = (random.Random(f"{seed}/{n}").sample(dialogues, len(dialogues)) for n in passes)
    return [turns for order in orders for turns in order][epoch * count :][:count]


def _domains_to_read(focus: Focus, turns: Sequence[Turn], rng: random.Random) -> Iterator[set[str]]:
    """For each turn, the domains that it changes, and those that tracking might read as well."""
    for start in range(0, len(turns), 32):
        batch = turns[start : start + 32]
        with torch.inference_mode():
            chances = focus.logits([turn.context for turn in batch]).sigmoid().tolist()
        for turn, row in zip(batch, chances, strict=True):
            drawn = (rng.random() < p / _SURE_OF_A_DOMAIN + _ANY_DOMAIN for p in row)
            yield {
                *turn.domains,
                *(d for d, is_in in zip(focus.domains, drawn, strict=True) if is_in),
            }
