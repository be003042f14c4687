"""SF-DST's tables (Lee and Lee, 2022). Its analyses are also made on a tenth of Sim-M.

python -m pipelines.papers.sf_dst --data-root DATA --output-dir DIR
"""

import math
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from hf_dst.training.recipes import load_recipe
from pipelines.common.corpora import TITLES
from pipelines.papers import measures
from pipelines.papers.command import run_script
from pipelines.papers.measures import Measure, joint_goal_accuracy
from pipelines.papers.plan import Cell, Table, Tracking, Training, along, training

_MULTIWOZ = "multiwoz-2.1"
_BATCH_OF_32: dict[str, Any] = {"per_device_train_batch_size": 8, "gradient_accumulation_steps": 4}
_READER = {k: v for k, v in load_recipe("cloze", {}).settings.items() if k.startswith("reranker_")}
_SHARES = {"1%": 0.01, "5%": 0.05, "10%": 0.1}
_ABLATIONS: dict[str, tuple[float | None, dict[str, Any]]] = {
    "SF-DST": (44.60, {}),
    "No fed state": (42.31, {"fed_state": "none"}),
    "No auxiliary loss": (42.69, {"auxiliary_weight": 0}),
    "Gold fed state": (38.55, {"fed_state": "gold"}),
    "With value substitution, as the recipe ships": (None, {"substitute_values": True}),
    "sf-break": (None, {"recipe": "sf-break"}),
}
_TRANSFER = {
    "hotel": (54.15, 58.61, 59.71),
    "restaurant": (57.28, 68.92, 70.14),
    "attraction": (61.24, 76.69, 79.35),
    "train": (71.60, 76.05, 78.25),
    "taxi": (65.74, 67.48, 72.06),
}
_RELATIVE = "A change is in percent of the figure without that loss, as the paper's are."


def _sf_dst(
    corpus: str, recipe: str = "sf-dst", start: Training | None = None, **settings: Any
) -> Training:
    if corpus.startswith("multiwoz"):
        settings["schema"] = "multiwoz"
    return training(recipe, corpus, start, **{"substitute_values": False} | settings)


def _ablated(corpus: str, share: float, name: str = "SF-DST") -> Tracking:
    return Tracking(_sf_dst(corpus, train_fraction=share, **_ABLATIONS[name][1]))


def _supervised() -> Iterator[Cell]:
    run = Tracking(_sf_dst(_MULTIWOZ, **_BATCH_OF_32))
    yield Cell("SF-DST", TITLES[_MULTIWOZ], 56.96, joint_goal_accuracy, (run,))


def _transfer() -> Iterator[Cell]:
    for domain, papers in _TRANSFER.items():
        rest = _sf_dst("multiwoz-2.0", exclude_domains=domain, **_BATCH_OF_32)
        runs = {
            column: Tracking(
                _sf_dst(rest.corpus, start=rest, domains=domain, train_fraction=share),
                domain=domain,
            )
            for column, share in _SHARES.items()
        }
        for column, paper in along([*runs], papers).items():
            measure = partial(measures.in_domain, domain=domain)
            yield Cell(domain, column, paper, measure, (runs[column],))
        floor = partial(measures.floor_of_domain, domain=domain)
        yield Cell(domain, "Predicting nothing", None, floor, (runs["1%"],))


def _few_shot() -> Iterator[Cell]:
    for column, paper in along([*_SHARES], (28.35, 39.39, 44.60)).items():
        run = _ablated(_MULTIWOZ, _SHARES[column])
        yield Cell("SF-DST", column, paper, joint_goal_accuracy, (run,))
    for column, share in _SHARES.items():
        ours = training("update", _MULTIWOZ, schema="multiwoz", train_fraction=share, **_READER)
        row = "Our update recipe, with a reader"
        yield Cell(row, column, None, joint_goal_accuracy, (Tracking(ours),))


def _ablation() -> Iterator[Cell]:
    for name, (paper, _) in _ABLATIONS.items():
        for corpus, figure in along([_MULTIWOZ, "sim-m"], [paper]).items():
            run = _ablated(corpus, 0.1, name)
            yield Cell(name, TITLES[corpus], figure, joint_goal_accuracy, (run,))


def _by_history() -> Iterator[Cell]:
    buckets = {"1 to 3": (1, 3), "4 to 6": (4, 6), "7+": (7, math.inf)}
    for corpus in (_MULTIWOZ, "sim-m"):
        for name, longest in (("SF-DST", 14.05), ("No fed state", 15.05)):
            for column, (first, last) in buckets.items():
                yield Cell(
                    f"{TITLES[corpus]}: {name}",
                    column,
                    longest if (corpus, column) == (_MULTIWOZ, "7+") else None,
                    partial(measures.on_turns, first=first, last=last),
                    (_ablated(corpus, 0.1, name),),
                )


def _with_auxiliary(rows: Mapping[str, tuple[Measure, Sequence[float]]]) -> Iterator[Cell]:
    samples = {f"{TITLES[_MULTIWOZ]}, {name}": (_MULTIWOZ, x) for name, x in _SHARES.items()}
    samples["Sim-M, 10%"] = "sim-m", 0.1
    for row, (measure, papers) in rows.items():
        for column, paper in along([*samples], papers).items():
            runs = _ablated(*samples[column]), _ablated(*samples[column], "No auxiliary loss")
            yield Cell(row, column, paper, partial(measures.change, measure=measure), runs)


_ERRORS: dict[str, tuple[Measure, Sequence[float]]] = {
    "Wrong": (partial(measures.errors_of_kind, kind="wrong"), (3.48, 16.47, 8.97)),
    "Ignored": (partial(measures.errors_of_kind, kind="missed"), (-10.6, -22.21, -20.46)),
    "Spurious": (partial(measures.errors_of_kind, kind="spurious"), (-10.29, -1.17, -4.22)),
    "JGA": (joint_goal_accuracy, (13.96, 12.04, 4.48)),
}
_GROUPS: dict[str, tuple[Measure, Sequence[float]]] = {
    "Explicit": (partial(measures.on_slot_group, group="explicit"), ()),
    "Implicit": (partial(measures.on_slot_group, group="implicit"), ()),
}

TABLES = [
    Table("table-1", "Table 1: supervised JGA", [*_supervised()]),
    Table(
        "table-2",
        "Table 2: JGA on a held-out domain of MultiWOZ 2.0",
        [*_transfer()],
        ["The share is drawn from the domain's dialogues."],
    ),
    Table("table-3", "Table 3: few-shot JGA on MultiWOZ 2.1", [*_few_shot()]),
    Table("table-4", "Table 4: the ablation, at 10%", [*_ablation()]),
    Table(
        "table-5",
        "Table 5: JGA by previous turns, at 10%",
        [*_by_history()],
        ["At 7+ on MultiWOZ 2.1, the paper has 14.05 with the fed state and 15.05 without."],
    ),
    Table(
        "table-6",
        "Table 6: the change in errors with the auxiliary loss",
        [*_with_auxiliary(_ERRORS)],
        [_RELATIVE],
    ),
    Table(
        "table-7",
        "Table 7: the change in JGA on explicit and implicit slots with the auxiliary loss",
        [*_with_auxiliary(_GROUPS)],
        [_RELATIVE, "On MultiWOZ 2.1, the paper's figures are all gains, of 1.13 to 5.74."],
    ),
]

if __name__ == "__main__":
    sys.exit(run_script("pipelines.papers.sf_dst", TABLES))
