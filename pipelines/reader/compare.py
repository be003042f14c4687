"""Short runs of the reader's pre-training: which base encoder, and how many written businesses."""

import torch

from pipelines.common import machine
from pipelines.common.script import Rows, make_parser, output_folder
from pipelines.reader.pretrain import BASE_MODEL
from pipelines.reader.stages import Corpora, Stage, run_stage

BASES = {
    "cross-encoder/ms-marco-MiniLM-L6-v2": 2400,
    "sentence-transformers/all-MiniLM-L6-v2": 2400,
    "cross-encoder/ms-marco-MiniLM-L12-v2": 1300,
}
"""Each encoder, with the number of examples that take about the same time."""
BUSINESSES = (0, 30, 100, 820)

_SHARES = {"written": 0.6, "sgd": 0.15, "multiwoz": 0.05, "spans": 0.2}


def short_run(name: str, examples: int, businesses: int | None = None) -> Stage:
    """The plan of one run."""
    settings = {"examples_in_an_epoch": examples, "num_train_epochs": 1}
    return Stage(name, _SHARES, settings | {"per_device_train_batch_size": 8}, businesses)


def main(arguments: list[str] | None = None) -> None:
    """Run the comparison that the command line names, and write its table."""
    parser = make_parser("pipelines.reader.compare", __doc__)
    parser.add_argument("what", choices=("bases", "businesses"))
    parser.add_argument("--examples", type=int, default=8000, help="in each run of `businesses`")
    options = parser.parse_args(arguments)
    output, corpora = output_folder(options), Corpora(options.data_root, options.quick)
    rows = Rows(output, options.what, machine.describe(torch.get_num_threads()))
    if options.what == "bases":
        runs = [(m, short_run(m.partition("/")[2], count, 130)) for m, count in BASES.items()]
    else:
        runs = [(BASE_MODEL, short_run(f"businesses-{n}", options.examples, n)) for n in BUSINESSES]
    for model, stage in runs:
        result = run_stage(
            stage, corpora.tiny_encoder(output) if options.quick else model, corpora, output
        )
        rows.add({key: value for key, value in result.items() if key not in ("shares", "settings")})


if __name__ == "__main__":
    main()
