"""Compare MultiWOZ 2.1's labels, the model-labelled ones and ASSIST's mix, in short runs.

python -m pipelines.multiwoz.compare --data-root DATA --output-dir DIR
"""

from collections.abc import Sequence

import torch

from hf_dst.pipeline import load_pipeline
from hf_dst.scoring import score
from pipelines.common import machine
from pipelines.common.script import Rows, make_parser, output_folder, say_cost
from pipelines.multiwoz.sources import Sources
from pipelines.multiwoz.stages import Stage, run_stage

_OLD_SHARES = {"model-labelled": 0, "mixed": 0.6, "original": 1}
"""ASSIST (Ye et al. 2022) gives the old labels 0.6 of the loss. Here they get that of the chats."""
_SETTINGS = {"seed": 1, "num_train_epochs": 1, "learning_rate": 1e-4, "warmup_steps": 10}


def main(argv: Sequence[str] | None = None) -> None:
    """Train on from one reader with each kind of labels, and score it on 2.4's."""
    parser = make_parser("pipelines.multiwoz.compare", __doc__)
    parser.add_argument("--model", default="bundled-reader", help="the reader to start from")
    options = parser.parse_args(argv)
    say_cost(options, 12)
    folder, sources = output_folder(options), Sources(options.data_root, options.quick)
    rows = Rows(folder, "labels-compared", machine.describe(torch.get_num_threads()))
    for name, share in _OLD_SHARES.items():
        stage = Stage(name, 150, 0, 6, _SETTINGS, label_files=1, chat_files=1, old_labels=share)
        examples = run_stage(stage, options.model, sources, folder)["examples"]
        scores = score(
            sources.held_out, load_pipeline(str(folder / name)).predict(sources.held_out)
        )
        accuracy, interval = (s["joint_goal_accuracy"] for s in (scores, scores["intervals"]))
        rows.add({"labels": name, "examples": examples, "JGA": accuracy, "interval": interval})


if __name__ == "__main__":
    main()
