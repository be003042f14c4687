"""BREAK's tables and figures (Won et al., 2023). Where the paper has none, Sim-M gets a column.

python -m pipelines.papers.break_paper --data-root DATA --output-dir DIR
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pipelines.common.corpora import TITLES
from pipelines.papers import measures, token_ranks
from pipelines.papers.command import run_script
from pipelines.papers.measures import joint_goal_accuracy, upper_bound
from pipelines.papers.plan import Cell, Measured, Table, Tracking, Training, along, in_two_steps

_BEAMS = 50
_VERSIONS = [f"multiwoz-2.{number}" for number in (1, 2, 3, 4)]
_M2M = ["sim-m", "sim-r", "m2m"]
_ANALYSED = ["multiwoz-2.4", "sim-m"]
_FORMATS = {"T5": "cloze", "GPT-2": "seq-full"}
_BEST_OF_50 = "Fewer beams are the generator's best few of 50, not a search of their own."
_TIMING = (
    "Ours are means of 20 turns. The paper's, on an RTX A5000 and a corpus that it does not name, "
    "go from 0.45 at 1 beam to 1.99 at 50 for T5 with cloze."
)
_ALONE = '"Re-ranked" is the choice of the re-ranker alone, as in the paper.'
_DISTINCT = "Beams that say the same state count once."


def _steps(model: str, corpus: str, state_format: str | None = None) -> tuple[Training, Training]:
    settings: dict[str, object] = {"state_format": state_format or _FORMATS[model]}
    if model == "T5" and settings["state_format"] != "cloze":
        settings["max_input_tokens"] = 512  # only the cloze prompt gets 100 more
    recipe = "break-t5" if model == "T5" else "break-gpt2"
    return in_two_steps(recipe, corpus, **settings)


def _generated(
    model: str, corpus: str, num_beams: int, state_format: str | None = None
) -> Tracking:
    """The generator's own search, which needs no re-ranker to be trained."""
    return Tracking(_steps(model, corpus, state_format)[0], num_beams)


def _reranked(model: str, corpus: str, state_format: str | None = None) -> Tracking:
    """The re-ranker chooses alone among the paper's beams."""
    return Tracking(_steps(model, corpus, state_format)[1], _BEAMS, reranker_alone=True)


def _by_default(model: str, corpus: str) -> Tracking:
    return Tracking(_steps(model, corpus)[1])


def _main_rows(model: str, corpora: Sequence[str], *papers: Sequence[float]) -> Iterator[Cell]:
    rows: list[tuple[str, Callable[[str, str], Tracking], measures.Measure]] = [
        ("greedy", partial(_generated, num_beams=1), joint_goal_accuracy),
        ("upper bound", partial(_generated, num_beams=_BEAMS), upper_bound),
        ("re-ranked", _reranked, joint_goal_accuracy),
        ("default decoding", _by_default, joint_goal_accuracy),
    ]
    for (name, run, measure), figures in zip(rows, (*papers, ()), strict=True):
        for corpus, paper in along(corpora, figures).items():
            yield Cell(f"{model}, {name}", TITLES[corpus], paper, measure, (run(model, corpus),))


def _candidates() -> Iterator[Cell]:
    columns = {
        "Values for a slot": (measures.values_per_slot, (2.00, 3.20, 4.06)),
        "Errors in a candidate": (measures.errors_per_candidate, (1.22, 1.40, 1.43)),
    }
    for corpus in _ANALYSED:
        for column, (measure, papers) in columns.items():
            for k, paper in zip((10, 30, 50), papers, strict=True):
                yield Cell(
                    f"{TITLES[corpus]}: {k} beams",
                    column,
                    paper if corpus in _VERSIONS else None,
                    partial(measure, k=k),
                    (_generated("T5", corpus, _BEAMS),),
                )


def _multiwoz() -> Iterator[Cell]:
    t5 = (53.3, 54.8, 57.8, 68.0), (87.6, 89.7, 88.0, 93.9), (81.3, 85.0, 84.7, 90.7)
    gpt2 = (53.1, 53.7, 56.2, 63.1), (88.1, 89.6, 88.2, 95.0), (81.4, 84.2, 84.0, 90.9)
    yield from _main_rows("T5", _VERSIONS, *t5)
    yield from _main_rows("GPT-2", _VERSIONS, *gpt2)


def _m2m() -> Iterator[Cell]:
    yield from _main_rows("T5", _M2M, (87.8, 90.8, 89.8), (97.0, 97.5, 97.1), (94.7, 94.7, 94.6))
    yield from _main_rows("GPT-2", _M2M, (), (), ())
    rows: dict[str, tuple[int | None, measures.Measure]] = {
        "the generator's own best": (None, partial(measures.of_best, k=1, reranked=False)),
        "upper bound at 10 beams": (10, upper_bound),
        "default decoding": (None, joint_goal_accuracy),
    }
    for name, (beams, measure) in rows.items():
        for corpus in _M2M:
            run = Tracking(in_two_steps("cloze", corpus)[1], beams)
            yield Cell(f"Our cloze recipe, {name}", TITLES[corpus], None, measure, (run,))


# Each variant's JGA on MultiWOZ 2.1 to 2.4, and its seconds a turn at 1, 10, 30 and 50 beams.
_VARIANTS = {
    ("T5", "cloze"): ((81.3, 85.0, 84.7, 90.7), (0.45, 0.99, 1.31, 1.99)),
    ("T5", "seq"): ((75.4, 79.6, 77.1, 83.9), (0.28, 0.75, 1.33, 1.99)),
    ("T5", "seq-full"): ((81.2, 84.6, 84.0, 90.7), (0.72, 1.33, 1.87, 2.56)),
    ("GPT-2", "seq"): ((75.7, 79.4, 77.3, 84.1), (0.35, 0.61, 1.05, 1.67)),
    ("GPT-2", "seq-full"): ((81.4, 84.2, 84.0, 90.9), (1.71, 2.10, 3.55, 5.54)),
}


def _formats() -> Iterator[Cell]:
    for (model, state_format), (papers, _) in _VARIANTS.items():
        for corpus, paper in along([*_VERSIONS, "sim-m"], papers).items():
            run = _reranked(model, corpus, state_format)
            row = f"{model}, {state_format}"
            yield Cell(row, TITLES[corpus], paper, joint_goal_accuracy, (run,))


def _latency() -> Iterator[Cell]:
    for corpus in _ANALYSED:
        for (model, state_format), (_, papers) in _VARIANTS.items():
            for beams, paper in zip((1, 10, 30, 50), papers, strict=True):
                yield Cell(
                    f"{TITLES[corpus]}: {model}, {state_format}",
                    f"{beams} beams",
                    paper if corpus in _VERSIONS else None,
                    partial(measures.latency, num_beams=beams),
                    (_generated(model, corpus, 1, state_format),),
                )


def _greedy_errors(measure: Callable[..., Measured], papers: dict[int, float]) -> Iterator[Cell]:
    for corpus in _ANALYSED:
        for model in _FORMATS:
            for most in range(1, 7):
                paper = papers.get(most) if (model, corpus) == ("T5", _ANALYSED[0]) else None
                run = _generated(model, corpus, 1)
                row = f"{TITLES[corpus]}: {model}"
                yield Cell(row, str(most), paper, partial(measure, most=most), (run,))


def _probabilities() -> Iterator[Cell]:
    rows = {"written token": (False, (76.49, 73.45)), "gold token": (True, (17.97, 18.86))}
    for corpus in _ANALYSED:
        for row, (of_gold, papers) in rows.items():
            measure = partial(token_ranks.mean_probability, of_gold=of_gold)
            for model, paper in along([*_FORMATS], papers if corpus in _VERSIONS else ()).items():
                run = _generated(model, corpus, 1)
                yield Cell(f"{TITLES[corpus]}: {row}", model, paper, measure, (run,))


def _beam_sweep() -> Iterator[Cell]:
    for corpus in ("multiwoz-2.1", "sim-m"):
        for row, reranked in (("re-ranked", True), ("upper bound", False)):
            for k in (1, 2, 3, 5, 10, 15, 20, 30, 40, 50):
                measure = partial(measures.of_best, k=k, reranked=reranked)
                run = _reranked("T5", corpus)
                yield Cell(f"{TITLES[corpus]}: {row}", str(k), None, measure, (run,))


def _by_turn() -> Iterator[Cell]:
    for corpus in ("multiwoz-2.1", *_ANALYSED):
        runs = {"re-ranked": _reranked("T5", corpus), "greedy": _generated("T5", corpus, 1)}
        for row, run in runs.items():
            for turn in range(12 if corpus in _VERSIONS else 8):
                measure = partial(measures.on_turns, first=turn, last=turn)
                yield Cell(f"{TITLES[corpus]}: {row}", str(turn + 1), None, measure, (run,))


TABLES = [
    Table("table-1", "Table 1: T5's candidates", [*_candidates()], [_BEST_OF_50, _DISTINCT]),
    Table("table-2", "Table 2: JGA on MultiWOZ, with 50 beams", [*_multiwoz()], [_ALONE]),
    Table("table-3", "Table 3: JGA on M2M, with 50 beams for T5 and GPT-2", [*_m2m()], [_ALONE]),
    Table("table-4", "Table 4: re-ranked JGA by format", [*_formats()]),
    Table(
        "table-5",
        "Table 5: seconds a turn, without the re-ranker",
        [*_latency()],
        [_TIMING],
    ),
    Table(
        "table-6",
        "Table 6: the probability, in percent, where a greedy value goes wrong",
        [*_probabilities()],
    ),
    Table(
        "figure-2a",
        "Figures 2a and 6a: wrong greedy turns with at most this many wrong slots",
        [*_greedy_errors(measures.with_few_errors, {2: 91.6})],
        axis="Wrong slots",
    ),
    Table(
        "figure-2b",
        "Figures 2b and 6b: wrong greedy values whose gold token has at most this rank",
        [*_greedy_errors(token_ranks.gold_within, {4: 92})],
        axis="Rank",
    ),
    Table("figure-4", "Figure 4: T5's JGA by beams", [*_beam_sweep()], [_BEST_OF_50], "Beams"),
    Table("figure-5", "Figure 5: T5's JGA by turn", [*_by_turn()], axis="Turn"),
]

if __name__ == "__main__":
    sys.exit(run_script("pipelines.papers.break_paper", TABLES))
