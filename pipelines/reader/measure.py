"""Measure a reader with a schema alone, on corpora that it was not trained on.

python -m pipelines.reader.measure --data-root DATA --output-dir DIR businesses-final camrest-test
"""

import json
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import torch

from hf_dst import distributed
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.data.prediction import TurnPrediction
from hf_dst.models.registry import make_tracker
from hf_dst.training.reader.chats import Chat, track_chats
from pipelines.common import machine
from pipelines.common.script import Rows, make_parser, output_folder, write_text
from pipelines.reader.errors import errors_in
from pipelines.reader.held_out import NAMES, open_held_out

_QUICK_CHATS = 2
_CHATS_IN_A_BATCH = 8


def main(argv: Sequence[str] | None = None) -> None:
    """Score each named set. The errors of those that are for choosing are written out too."""
    parser = make_parser("pipelines.reader.measure", __doc__)
    parser.add_argument("sets", nargs="+", choices=NAMES)
    parser.add_argument("--model", default="bundled-reader", help="default: %(default)s")
    parser.add_argument("--chats", type=int, help="a seeded sample of this many (default: all)")
    options = parser.parse_args(argv)
    folder, checkpoint = output_folder(options), Checkpoint.load(options.model)
    track = partial(track_chats, make_tracker(checkpoint), decoding=checkpoint.config.decoding)
    rows = Rows(folder, "scores", machine.describe(torch.get_num_threads()))
    for name in options.sets:
        chosen = open_held_out(
            name, options.data_root, _QUICK_CHATS if options.quick else options.chats
        )
        tracked = list(distributed.sharded(track, chosen.chats, _CHATS_IN_A_BATCH))
        rows.add(row_of(name, chosen.chats, tracked, chosen.score(tracked), folder))


def row_of(
    name: str,
    chats: Sequence[Chat],
    tracked: Sequence[list[TurnPrediction]],
    scores: dict[str, Any],
    folder: Path,
) -> dict[str, Any]:
    """A set's row of results. If the set is for choosing, its errors are written into `folder`."""
    row: dict[str, Any] = {
        "set": name,
        "protocol": scores["protocol"],
        "chats": len(tracked),
        "turns": scores["turns"],
    }
    for measure in ("joint_goal_accuracy", "slot_f1"):
        row |= {measure: scores[measure], f"{measure} interval": scores["intervals"][measure]}
    row["calibration error"] = scores["expected_calibration_error"]
    if unseen := scores["subsets"].get("unseen"):
        row["unseen services"] = unseen
    if name.endswith(("choose", "validation")):
        errors = list(errors_in(chats, tracked))
        row["errors"] = dict(Counter(error.kind for error in errors).most_common())
        lines = "".join(json.dumps(error._asdict()) + "\n" for error in errors)
        distributed.from_main(partial(write_text, folder / f"{name}-errors.jsonl", lines))
    return row


if __name__ == "__main__":
    main()
