"""Time every interface, and note its peak memory.

    python -m pipelines.interfaces --data-root DATA --output-dir DIR --release CHECKOUT [PART ...]

Run it alone, on Linux. Each part writes a table of its own.
"""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pipelines.common import machine
from pipelines.common.script import Rows, make_parser, output_folder, refuse_other_processes
from pipelines.interfaces import commands, devices, serving, turns
from pipelines.interfaces.workload import Row, Workload

PARTS: dict[str, Callable[[Workload], Iterator[Row]]] = {
    "turns": turns.live_turns,
    "start": commands.first_answer,
    "track": commands.track,
    "accuracy": commands.accuracy,
    "label": commands.label,
    "server": serving.serve,
    "train": commands.train,
    "devices": devices.on_each_device,
}


def main(argv: Sequence[str] | None = None) -> None:
    """Run the chosen parts, or all."""
    parser = make_parser("pipelines.interfaces", __doc__)
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    add("--release", type=Path, help="a checkout to compare with")
    add("--dialogues", type=int, default=100, help="to track (default: %(default)s)")
    add("--requests", type=int, default=10_000, help="in the server's soak (default: %(default)s)")
    add("--train-turns", type=int, help="for `train` on 1,000 chats (default: the recipe's)")
    add("--threads", type=int, default=2)
    add("--seed", type=int, default=1)
    options = parser.parse_args(argv)
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"unknown part: {', '.join(unknown)}")
    refuse_other_processes()
    workload, about = Workload(options), machine.describe(options.threads) | {"seed": options.seed}
    for name in options.parts or PARTS:
        rows = Rows(output_folder(options), name, about)
        for row in PARTS[name](workload):
            rows.add(row)


if __name__ == "__main__":
    main()
