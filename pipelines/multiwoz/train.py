"""Train the bundled tracker, one resumable stage after another, and write its bundle.

python -m pipelines.multiwoz.train --data-root DATA --output-dir DIR
"""

from collections.abc import Sequence

import torch

from hf_dst import distributed
from pipelines.common import machine
from pipelines.common.script import Rows, make_parser, output_folder, say_cost
from pipelines.multiwoz.bundle import write_bundle
from pipelines.multiwoz.sources import Sources
from pipelines.multiwoz.stages import Stage, run_stage

STAGES = [
    Stage(
        "stage-1",
        dialogues=280,
        chats=650,
        selector_rounds=18,
        label_files=1,
        chat_files=15,
        settings={
            "seed": 1,
            "num_train_epochs": 10,
            "learning_rate": 1e-4,
            "warmup_steps": 20,
            "gradient_accumulation_steps": 2,
            "lr_scheduler_type": "warmup_stable_decay",
            "lr_scheduler_kwargs": {"num_decay_steps": 600, "min_lr_ratio": 0.5},
        },
    ),
    Stage(
        "stage-2",
        dialogues=330,
        chats=850,
        selector_rounds=16,
        chat_files=22,
        settings={
            "seed": 2,
            "num_train_epochs": 12,
            "learning_rate": 9e-5,
            "warmup_steps": 20,
            "gradient_accumulation_steps": 2,
        },
    ),
    Stage(
        "stage-3",
        dialogues=300,
        chats=1100,
        selector_rounds=16,
        corrected_repeats=3,
        mined=1408,
        settings={
            "seed": 3,
            "num_train_epochs": 17,
            "learning_rate": 7e-5,
            "warmup_steps": 30,
            "gradient_accumulation_steps": 2,
        },
    ),
]


def main(argv: Sequence[str] | None = None) -> None:
    """Train the stages that are not yet done, and write the last one's bundle."""
    parser = make_parser("pipelines.multiwoz.train", __doc__)
    parser.add_argument("--last", type=int, default=len(STAGES), help="the last stage's number")
    options = parser.parse_args(argv)
    say_cost(options, 260)
    folder, sources = output_folder(options), Sources(options.data_root, options.quick)
    model = sources.tiny_encoder(folder) if options.quick else "bundled-reader"
    rows = Rows(folder, "stages", machine.describe(torch.get_num_threads()))
    for stage in STAGES[: options.last]:
        rows.add(run_stage(stage, model, sources, folder))
        model = str(folder / stage.name)
    distributed.from_main(lambda: write_bundle(model, sources, folder / "bundled"))


if __name__ == "__main__":
    main()
