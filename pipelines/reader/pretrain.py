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
            "other_domain_share": 0.06,
        },
        businesses=290,
    ),
    Stage(
        "stage-2",
        {"written": 0.54, "sgd": 0.26, "multiwoz": 0.1, "spans": 0.1},
        {
            "seed": 2,
            "num_train_epochs": 10,
            "learning_rate": 2.2e-4,
            "warmup_steps": 20,
            "lr_scheduler_type": "warmup_stable_decay",
            "lr_scheduler_kwargs": {"num_decay_steps": 400, "min_lr_ratio": 0.6},
            "per_device_train_batch_size": 12,
        },
        businesses=480,
        unchanged_share=0.5,
        dontcare_repeats=4,
    ),
    Stage(
        "stage-3",
        {"written": 0.6, "sgd": 0.24, "multiwoz": 0.1, "spans": 0.06},
        {
            "seed": 3,
            "num_train_epochs": 13,
            "learning_rate": 1.8e-4,
            "warmup_steps": 20,
            "per_device_train_batch_size": 12,
            "whole_schema_share": 0.45,
            "joined_turns": 0.3,
        },
        businesses=480,
        unchanged_share=0.6,
        dontcare_repeats=4,
    ),
    Stage(
        "stage-4",
        {"written": 0.55, "sgd": 0.28, "multiwoz": 0.09, "spans": 0.08},
        {
            "seed": 4,
            "num_train_epochs": 34,
            "learning_rate": 1.8e-4,
            "warmup_steps": 60,
            "lr_scheduler_type": "warmup_stable_decay",
            "lr_scheduler_kwargs": {"num_decay_steps": 500, "min_lr_ratio": 0.4},
            "per_device_train_batch_size": 12,
            "gradient_accumulation_steps": 2,
            "whole_schema_share": 0.4,
            "tracked_share": 0.1,
            "joined_turns": 0.3,
        },
        businesses=480,
        unchanged_share=0.6,
        dontcare_repeats=6,
    ),
    Stage(
        "stage-5",
        {"written": 0.17, "newer": 0.48, "sgd": 0.24, "multiwoz": 0.07, "spans": 0.04},
        {
            "seed": 5,
            "num_train_epochs": 35,
            "learning_rate": 1.4e-4,
            "warmup_steps": 60,
            "per_device_train_batch_size": 12,
            "gradient_accumulation_steps": 2,
            "whole_schema_share": 0.4,
            "tracked_share": 0.1,
            "joined_turns": 0.3,
        },
        businesses=480,
        newer=340,
        unchanged_share=0.6,
        dontcare_repeats=6,
    ),
    Stage(
        "stage-6",
        {
            "written": 0.38,
            "newer": 0.22,
            "sgd": 0.24,
            "multiwoz": 0.04,
            "everyday": 0.06,
            "spans": 0.06,
        },
        {
            "seed": 6,
            "num_train_epochs": 600,
            "learning_rate": 3e-4,
            "warmup_steps": 300,
            "weight_decay": 0.01,
            "dropout": 0.1,
            "per_device_train_batch_size": 128,
            "whole_schema_share": 0.55,
            "tracked_share": 0.25,
            "joined_turns": 0.3,
        },
        businesses=820,
        newer=320,
        unchanged_share=0.6,
        dontcare_repeats=4,
        varies_widely=True,
    ),
]
SHIPPED_STAGES = 5
"""The bundled reader is the result of so many. The next is sized for a GPU."""


def main(argv: Sequence[str] | None = None) -> None:
    """Train the stages that are not yet done, and write the last one's bundle."""
    parser = make_parser("pipelines.reader.pretrain", __doc__)
    parser.add_argument("--model", default=BASE_MODEL, help="what the first stage starts from")
    parser.add_argument("--first", type=int, default=1, help="the number of the first stage")
    parser.add_argument("--last", type=int, default=SHIPPED_STAGES, help="and that of the last")
    parser.add_argument("--workers", type=int, default=0, help="processes that feed a GPU")
    options = parser.parse_args(argv)
    if not 1 <= options.first <= options.last <= len(STAGES):
        parser.error(f"--first and --last are stages from 1 to {len(STAGES)}, in that order")
    if options.workers and distributed.is_launched():
        parser.error("--workers feeds one device, so it cannot be used under a launcher")
    folder, corpora = output_folder(options), Corpora(options.data_root, options.quick)
    model = corpora.tiny_encoder(folder) if options.quick else options.model
    rows = Rows(folder, "stages", machine.describe(torch.get_num_threads()))
    for stage in STAGES[options.first - 1 : options.last]:
        rows.add(run_stage(stage, model, corpora, folder, options.workers))
        model = str(folder / stage.name)
    distributed.from_main(lambda: write_bundle(model, corpora.held_out, folder / "bundled_reader"))


if __name__ == "__main__":
    main()
