"""Does re-ranking gain on MultiWOZ what BREAK reports, and could a leak of labels?

python -m pipelines.papers.reranking --data-root DATA --output-dir DIR
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from pipelines.common.corpora import TITLES
from pipelines.papers.command import run_script
from pipelines.papers.leaks import GoldFed, Reranking
from pipelines.papers.measures import Measure, joint_goal_accuracy, upper_bound
from pipelines.papers.plan import Cell, Table, Tracking, Training, along, training

_reranking = partial(Reranking, num_beams=50)
_ANALOGUE = (
    "An analogue, and no reproduction: the generator is the bundled one. It amends its own best "
    "previous state, so a turn's candidates share the errors of earlier turns."
)
_LEAKS: dict[str, Callable[[Training], Tracking]] = {
    "Gold is added to the candidates": partial(_reranking, adds_gold=True),
    "A right candidate wins ties": partial(_reranking, gold_wins_ties=True),
    "A right candidate is written differently": partial(_reranking, input_leak="marked-gold"),
    "Gold is added, and written differently": partial(
        _reranking, input_leak="marked-gold", adds_gold=True
    ),
    "The re-ranker reads the next reply": partial(_reranking, input_leak="next-reply"),
    "The re-ranker reads the gold previous state": partial(
        _reranking, input_leak="gold-previous-state"
    ),
    "The greedy generator reads the gold previous state": GoldFed,
}


def _row(
    name: str,
    tracking: Callable[[Training], Tracking],
    papers: Sequence[float] = (),
    measure: Measure = joint_goal_accuracy,
) -> Iterator[Cell]:
    for corpus, paper in along(("multiwoz-2.1", "multiwoz-2.4"), papers).items():
        trained = training("break-t5", corpus, train_generator=False, state_format="update")
        yield Cell(
            name, TITLES[corpus], paper, measure, (tracking(replace(trained, bundled=True)),)
        )


TABLES = [
    Table(
        "honest",
        "JGA on MultiWOZ, without a leak",
        [
            *_row("Greedy", partial(Tracking, num_beams=1), (53.3, 68.0)),
            *_row("Upper bound", partial(Tracking, num_beams=50), (87.6, 93.9), upper_bound),
            *_row("Re-ranked by a cross-encoder alone", _reranking, (81.3, 90.7)),
        ],
        [_ANALOGUE],
    ),
    Table(
        "leaks",
        "With a leak of labels: these are no tracker's scores",
        [cell for name, leak in _LEAKS.items() for cell in _row(f"Leak: {name}", leak)],
        [
            "A cross-encoder is trained with the leak that it is tested with.",
            "Written differently, each value ends in a full stop. Ties are between probabilities "
            "in bf16.",
        ],
    ),
]

if __name__ == "__main__":
    sys.exit(run_script("pipelines.papers.reranking", TABLES))
