"""The papers' runs that are too long for a CPU, each cut down to about ten minutes of an H100.

python -m pipelines.papers.on_gpu RUN --data-root DATA --output-dir DIR

The sizes are estimates. A run that is stopped resumes, and later ones reuse the earlier ones' work.
"""

import argparse
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import NamedTuple

import torch

from pipelines.papers import break_paper, sf_dst
from pipelines.papers.command import run_script


class _Run(NamedTuple):
    script: ModuleType
    cells: str
    test_fraction: float
    settings: dict[str, object]


# A GPU has room for a whole batch, which is faster than its parts and gives the same loss.
_RERANKER = {"reranker_per_device_train_batch_size": 48, "reranker_gradient_accumulation_steps": 1}
_SIM_M = _RERANKER | {"reranker_num_train_epochs": 6, "max_validation_dialogues": 60}
_LISTWISE = {"reranker_loss": "listwise", "reranker_per_device_train_batch_size": 6}  # of 8 pairs
_GPT_2 = {"num_train_epochs": 8, "max_validations": 2, "num_beams": 10}
_QUESTIONS = {"per_device_train_batch_size": 16, "gradient_accumulation_steps": 1}
_MULTIWOZ_GENERATOR = {"num_train_epochs": 2, "max_validations": 1, "max_validation_dialogues": 50}
_FEW_SHOT = _QUESTIONS | {"empty_slot_share": 0.1, "max_validations": 1}
_FEW_SHOT |= {"max_validation_dialogues": 20}

RUNS = {
    "break-sim-m": _Run(
        break_paper, "table-3/T5.*/Sim-M$|(table-1|figure-[45])/Sim|2a/Sim-M: T5", 1, {**_SIM_M}
    ),
    "break-listwise": _Run(
        break_paper, "table-3/T5, (re-ranked|default).*/Sim-M$", 1, {**_SIM_M, **_LISTWISE}
    ),
    "break-gpt2": _Run(
        break_paper,
        "table-3/GPT-2, (greedy|default).*/Sim-M$",
        1,
        {**_SIM_M, **_GPT_2, "reranker_num_train_epochs": 5},
    ),
    "multiwoz-generator": _Run(
        break_paper, "table-2/T5, (greedy|upper).*/.*2.4", 0.25, {**_MULTIWOZ_GENERATOR}
    ),
    "multiwoz-reranker": _Run(
        break_paper,
        "table-2/T5, (re-ranked|default).*/.*2.4",
        0.25,
        _MULTIWOZ_GENERATOR
        | _RERANKER
        | {"reranker_mined_dialogues": 400, "reranker_num_train_epochs": 3},
    ),
    "sf-dst-1": _Run(sf_dst, "table-3/SF-DST/1%", 0.25, _FEW_SHOT | {"empty_slot_share": 0.5}),
    "sf-dst-5": _Run(sf_dst, "table-3/SF-DST/5%", 0.25, _FEW_SHOT | {"num_train_epochs": 3}),
    "sf-dst-10": _Run(sf_dst, "table-3/SF-DST/10%", 0.25, _FEW_SHOT | {"num_train_epochs": 2}),
}
"""The runs by name, the most useful first."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run a paper's script with a run's flags, and return its exit status."""
    parser = argparse.ArgumentParser(
        "python -m pipelines.papers.on_gpu",
        description=__doc__,
        epilog="Flags after the run are passed on to the paper's script.",
    )
    parser.add_argument("run", choices=RUNS)
    options, passed_on = parser.parse_known_args(argv)
    script, cells, test_fraction, settings = RUNS[options.run]
    flags = [f"--cells={cells}", "--seeds=1", f"--test-fraction={test_fraction}"]
    flags += [f"--set={name}={value}" for name, value in settings.items()]
    flags += ["--set=tf32=true"] * torch.cuda.is_available()  # for search and re-ranking too
    return run_script(script.__name__, script.TABLES, [*flags, *passed_on])


if __name__ == "__main__":
    sys.exit(main())
