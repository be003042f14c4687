"""`hf-dst train`: trains a tracker from a recipe, whose settings are its flags."""

import argparse
import json
import shlex
import sys
from contextlib import redirect_stdout
from typing import Any

from hf_dst import distributed
from hf_dst.cli.progress import hide_weight_bars
from hf_dst.errors import InputError

_OWN_FLAGS = ("--data", "--output-dir", "--overwrite", "--help")
COMMON_SETTINGS = {
    "--model NAME": "the model to start from: a Hub id, a folder, or a tracker to train further",
    "--schema FILE": "the slots to track; by default, those that the labels use",
    "--num-train-epochs N": "passes over the training dialogues",
    "--learning-rate RATE": "the reader's or the generator's learning rate",
    "--per-device-train-batch-size N": "examples in a batch; lower it if memory runs out",
    "--num-beams N": "beams that the tracker searches with; more are slower",
    "--reranker-model NAME": "the encoder that chooses among candidate states, or none",
    "--train-generator BOOL": "false keeps the generator of the tracker --model as it is",
    "--lora-rank N": "train a LoRA adapter of this rank, and not all the weights",
    "--seed N": "the seed of everything random",
    "--push-to-hub": "upload the finished tracker to the private repository --hub-model-id",
}
"""What `--help` shows of the settings. Their classes import torch, so it cannot read those."""
_EPILOG = """Every other setting of a recipe is a flag too, as are the fields of transformers'
TrainingArguments; one that would have no effect is refused. With reranker- in front, a setting is
the re-ranker's. Run the same command again to resume a run that was killed."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.epilog = _EPILOG
    recipes = """reader, reader-multilingual, cloze, update, break-t5, break-gpt2, sf-dst, sf-break,
        or a YAML file; by default, one is picked for the data"""
    parser.add_argument("recipe", nargs="?", metavar="RECIPE", help=recipes)
    parser.add_argument("--data", required=True, help="labelled dialogues")
    parser.add_argument("--output-dir", required=True, metavar="DIR", help="the tracker's folder")
    parser.add_argument(
        "--overwrite",
        action="store_true",
        help="start afresh in a folder that holds a checkpoint, another run or other files",
    )
    common = parser.add_argument_group("common settings, which override the recipe's")
    for usage, meaning in COMMON_SETTINGS.items():  # only shown: `gather_settings` reads them
        flag, _, value = usage.partition(" ")
        takes: dict[str, Any] = {"metavar": value} if value else {"action": "store_true"}
        common.add_argument(flag, help=meaning, **takes)
    parser.add_argument("--setting", action="append", default=[], help=argparse.SUPPRESS)


def gather_settings(words: list[str]) -> list[str]:
    """Rewrite `train`'s open-ended flags as `--setting=name=value`, which argparse can take.

    Args:
        words: The command line, without the program's name.

    Returns:
        The rewritten command line. That of any other command is unchanged.
    """
    if words[:1] != ["train"]:
        return words
    gathered, rest = [], list(words)
    while rest:
        word = rest.pop(0)
        name, has_value, value = word.partition("=")
        name = name.replace("_", "-")
        if not word.startswith("--"):
            gathered.append(word)
        elif name in _OWN_FLAGS:
            gathered.append(name + has_value + value)
        else:
            if not has_value:
                value = rest.pop(0) if rest and not rest[0].startswith("--") else "true"
            gathered.append(f"--setting={name[2:].replace('-', '_')}={value}")
    return gathered


def run(arguments: argparse.Namespace) -> None:
    """Train every stage of a recipe into one checkpoint."""
    from hf_dst.training.run import train

    settings = dict(setting.split("=", 1) for setting in arguments.setting)
    if "recipe" in settings:
        raise InputError("Name the recipe without a flag: hf-dst train RECIPE --data ...")
    hide_weight_bars()
    with redirect_stdout(sys.stderr):  # Trainer prints its logs
        given = arguments.data, arguments.output_dir, arguments.recipe
        report = train(*given, overwrite=arguments.overwrite, **settings)
    if distributed.is_main():
        print(json.dumps(report["validation"]), flush=True)
        print(_ending(report, arguments.output_dir), file=sys.stderr)


def _ending(report: dict[str, Any], output_dir: str) -> str:
    from hf_dst.scoring.printing import format_scores

    when = ", before the last pass trained on them too" if report["trained_on_validation"] else ""
    return (
        f"\nOn the held-out dialogues, which also chose this tracker's settings{when}:\n\n"
        f"{format_scores(report['validation'])}\n\n"
        f"Try it: hf-dst chat --model {shlex.quote(output_dir)}"
    )
