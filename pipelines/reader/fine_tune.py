"""Train on some of a corpus's chats as a user would, and score the tracker on others.

python -m pipelines.reader.fine_tune --data-root DATA --output-dir DIR --chats 25 businesses-final
"""

import json
import random
import time
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import torch

import hf_dst
from hf_dst import distributed
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.data.prediction import TurnPrediction
from hf_dst.models.registry import make_tracker
from hf_dst.training.reader.chats import Chat, score_chats
from pipelines.common import machine
from pipelines.common.script import Rows, make_parser, output_folder, write_text
from pipelines.reader import written
from pipelines.reader.files import corpus
from pipelines.reader.held_out import NAMES, open_held_out
from pipelines.reader.measure import row_of

LANGUAGES = ("spanish", "russian")
_READER = "bundled-reader"
_QUICK_CHATS, _QUICK_SETTINGS = 3, {"num_train_epochs": 1, "disable_tqdm": True}


class Task(NamedTuple):
    """One tracker to train: its folder's name, its training data, and the chats to score it on."""

    name: str
    data: Any
    chats: Sequence[Chat]


def tasks_of(name: str, root: Path | None, count: int | None, seed: int) -> Iterator[Task]:
    """The trackers that a set needs: one for each business, or one for a public corpus.

    Args:
        name: One of `NAMES` or `LANGUAGES`.
        root: A folder that holds the public corpora.
        count: How many chats the user has in all, from which training holds out its own
            validation set. None is all, with a public corpus's own validation set.
        seed: Decides the sample of a public corpus. A business's are its first chats.

    Yields:
        The tasks.
    """
    kind, _, split = name.rpartition("-")
    if kind == "businesses" or name in LANGUAGES:
        held_out = written.businesses("languages" if name in LANGUAGES else split)
        scored = {business.name: business.chats for business in held_out}
        for business in written.read(written.FOLDER / "own" / f"{split}.yaml"):
            records = [chat.dialogue.to_record() for chat in business.chats[:count]]
            yield Task(business.name, records, scored[business.name])
        return
    public = corpus(root, kind)
    data: Any = {
        part: [d.to_record() for d in public.read(part)] for part in ("train", "validation")
    }
    if count is not None:
        data = random.Random(seed).sample(data["train"], len(data["train"]))[:count]
    yield Task(kind, data, open_held_out(name, root).chats)


def main(argv: Sequence[str] | None = None) -> None:
    """Train and score each named set. A tracker that is already trained is only scored."""
    parser = make_parser("pipelines.reader.fine_tune", __doc__)
    add = parser.add_argument
    add("sets", nargs="+", choices=[n for n in (*NAMES, *LANGUAGES) if not n.startswith("sgd")])
    add("--chats", type=int, help="the labelled chats at hand, 0 included (default: all)")
    add("--recipe", help="default: the one that `hf-dst train` picks")
    add("--seed", type=int, default=42)
    add("--businesses", type=int, help="only the first so many (default: all)")
    add("--set", nargs="+", default=[], metavar="NAME=VALUE", help="training settings")
    options = parser.parse_args(argv)
    settings = dict(setting.split("=", 1) for setting in options.set)
    settings |= {"seed": options.seed, **(_QUICK_SETTINGS if options.quick else {})}
    count = _QUICK_CHATS if options.quick else options.chats
    size = f"{'all' if count is None else count}-{options.seed}"
    output = output_folder(options) / f"{options.recipe or 'default'}-{size}"
    about = machine.describe(torch.get_num_threads()) | {"settings": settings}
    for name in options.sets:
        chats: list[Chat] = []
        tracked: list[list[TurnPrediction]] = []
        runs = []
        tasks = list(tasks_of(name, options.data_root, count, options.seed))
        for task in tasks[: 1 if options.quick else options.businesses]:
            model = _READER
            if count != 0:
                model, run = _trained(task, output, options.recipe, settings)
                runs.append(run)
            checkpoint, own = Checkpoint.load(model), task.chats[: count if options.quick else None]
            tracker, decoding = make_tracker(checkpoint), checkpoint.config.decoding
            chats += own
            if count == 0:
                tracker = tracker.with_schema(own[0].schema)
            tracked += tracker.track((chat.dialogue for chat in own), decoding)
        row = row_of(name, chats, tracked, score_chats(chats, tracked), output)
        row |= {"training": runs, "JGA by tracker": _by_schema(chats, tracked)}
        Rows(output, name, about).add(row)


def _trained(
    task: Task, output: Path, recipe: str | None, settings: dict[str, Any]
) -> tuple[str, dict[str, Any]]:
    """A tracker's folder, with the recipe and the minutes that trained it."""
    folder, record = output / "trackers" / task.name, output / "runs" / f"{task.name}.json"
    if not distributed.from_main(record.exists):
        start = time.monotonic()
        report = hf_dst.train(task.data, folder, recipe, schema=task.chats[0].schema, **settings)
        run = {"recipe": report["recipe"], "minutes": (time.monotonic() - start) / 60}
        distributed.from_main(lambda: write_text(record, json.dumps(run)))
    return str(folder), json.loads(distributed.from_main(record.read_bytes))


def _by_schema(chats: Sequence[Chat], tracked: Sequence[list[TurnPrediction]]) -> list[float]:
    groups = groupby(zip(chats, tracked, strict=True), key=lambda pair: pair[0].schema)
    return [score_chats(*zip(*own, strict=True))["joint_goal_accuracy"] for _, own in groups]


if __name__ == "__main__":
    main()
