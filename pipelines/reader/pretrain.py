"""Pre-train the bundled reader, one resumable stage after another, and write its bundle.

python -m pipelines.reader.pretrain --data-root DATA --output-dir DIR
"""

from collections.abc import Sequence

import torch

from hf_dst import distributed
from pipelines.common import machine
from pipelines.common.script import Rows, make_parser, output_folder
from pipelines.reader.bundle import write_bundle
from pipelines.reader.stages import Corpora, Stage, run_stage

BASE_MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
STAGES = [
    Stage(
        "stage-1",
        {"written": 0.55, "sgd": 0.2, "multiwoz": 0.07, "spans": 0.18},
        {
            "seed": 1,
            "num_train_epochs": 7,
            "learning_rate": 2.5e-4,
            "lr_scheduler_type": "warmup_stable_decay",
            "lr_scheduler_kwargs": {"num_decay_steps": 128, "min_lr_ratio": 0.2},
            "whole_schema_share": 0.15,
        },
        businesses=290,
    ),
]


def main(argv: Sequence[str] | None = None) -> None:
    """Train the stages that are not yet done."""
    options = make_parser("pipelines.reader.pretrain", __doc__).parse_args(argv)
    folder, corpora, model = output_folder(options), Corpora(options.data_root), BASE_MODEL
    rows = Rows(folder, "stages", machine.describe(torch.get_num_threads()))
    for stage in STAGES:
        rows.add(run_stage(stage, model, corpora, folder))
        model = str(folder / stage.name)


if __name__ == "__main__":
    main()
