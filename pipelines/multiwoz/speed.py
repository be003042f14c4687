"""Time a live turn of the bundled tracker, beside that of a release, in one run.

python -m pipelines.multiwoz.speed --data-root DATA --output-dir DIR --release CHECKOUT
"""

import random
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median

import torch

from pipelines.common import machine
from pipelines.common.script import (
    Rows,
    make_parser,
    open_data,
    output_folder,
    refuse_other_processes,
)
from pipelines.reader.speed import time_turns

_ROOT = Path(__file__).parents[2]
_DIALOGUES = 20


def main(argv: Sequence[str] | None = None) -> None:
    """Time both trackers on a seeded sample of MultiWOZ's validation dialogues, as typed."""
    parser = make_parser("pipelines.multiwoz.speed", __doc__)
    parser.add_argument("--release", type=Path, default=_ROOT, help="a checkout to compare with")
    options = parser.parse_args(argv)
    refuse_other_processes()
    typed = list(open_data(options.data_root, "multiwoz-as-typed").read("validation"))
    dialogues = random.Random(0).sample(typed, 1 if options.quick else _DIALOGUES)
    rows = Rows(output_folder(options), "speed", machine.describe(torch.get_num_threads()))
    released, own = (time_turns(checkout, dialogues) for checkout in (options.release, _ROOT))
    for name, measure in (("median", median), ("mean", fmean)):
        times = {"release, ms": 1000 * measure(released), "this checkout, ms": 1000 * measure(own)}
        ratio = measure(own) / measure(released)
        rows.add({"of a turn": name, "turns": len(own), **times, "ratio": ratio})


if __name__ == "__main__":
    main()
