"""The plan of a table: its cells, and the trainings and predictions that each cell needs."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Training:
    """How a tracker is trained, apart from its seed. Equal trainings are run only once.

    Attributes:
        recipe: A recipe's name.
        corpus: A key of `pipelines.common.corpora.TITLES`.
        settings: Pairs of a setting and its value, which override the recipe's.
        start: An earlier training whose tracker is fine-tuned further.
        bundled: Whether the bundled generator is used, and none is trained. The recipe then only
            configures what an experiment adds to it.
    """

    recipe: str
    corpus: str
    settings: tuple[tuple[str, Any], ...] = ()
    start: "Training | None" = None
    bundled: bool = False

    def chain(self) -> Iterator["Training"]:
        """The trainings that must be run for this one, in order, ending with itself."""
        if self.start:
            yield from self.start.chain()
        yield self


def training(recipe: str, corpus: str, start: Training | None = None, **settings: Any) -> Training:
    """Make a `Training` from settings that are given as keywords."""
    return Training(recipe, corpus, tuple(sorted(settings.items())), start)


def in_two_steps(recipe: str, corpus: str, **settings: Any) -> tuple[Training, Training]:
    """Split a recipe, so that its generator is trained once for all re-rankers that are tried.

    Args:
        recipe: A recipe with a re-ranker.
        corpus: A key of `pipelines.common.corpora.TITLES`.
        **settings: They override the recipe's.

    Returns:
        The training of the generator alone, and the one that adds the re-ranker to it.
    """
    generator = training(recipe, corpus, None, **settings, reranker_model=None, num_beams=1)
    return generator, training(recipe, corpus, generator, **settings, train_generator=False)


@dataclass(frozen=True)
class Tracking:
    """A tracker's predictions on the test set of its corpus.

    Attributes:
        training: The tracker.
        num_beams: The width of the search, or None for the tracker's default decoding.
        domain: If given, only the dialogues that use this domain are tracked.
        reranker_alone: Whether the re-ranker chooses alone, as in BREAK, whatever weight
            validation gave it.
    """

    training: Training
    num_beams: int | None = None
    domain: str | None = None
    reranker_alone: bool = False


class Measured(NamedTuple):
    """The figure of one cell and one seed.

    Attributes:
        value: The figure, or None if there was no case to measure, such as no wrong turn.
        interval: Its 95% interval over dialogues, if the measure has one.
    """

    value: float | None
    interval: Sequence[float] | None = None


@dataclass(frozen=True)
class Cell:
    """One figure of a table.

    Attributes:
        row: The row's heading.
        column: The column's heading.
        paper: The figure that the paper reports, if it has this cell.
        measure: Computes our figure from one `Tracked` for each of `trackings`.
        trackings: The predictions that it needs.
    """

    row: str
    column: str
    paper: float | None
    measure: Callable[..., Measured]
    trackings: tuple[Tracking, ...]

    @property
    def trainings(self) -> list[Training]:
        """Every training that the cell needs, in order."""
        chains = (tracking.training.chain() for tracking in self.trackings)
        return list(dict.fromkeys(link for chain in chains for link in chain))


@dataclass(frozen=True)
class Table:
    """A table or a figure of a paper.

    Attributes:
        name: Names its files, and is the `TABLE` of `--cells`.
        title: Its heading.
        cells: Its cells.
        departures: Notes on how it differs from the paper's.
        axis: The title of the x axis, if it is plotted too. Its columns must then be numbers, and
            each row becomes a line of percentages.
    """

    name: str
    title: str
    cells: Sequence[Cell]
    departures: Sequence[str] = ()
    axis: str | None = None


def along(columns: Sequence[str], papers: Sequence[float | None]) -> Mapping[str, float | None]:
    """Pair columns with a row of the paper's figures. Columns beyond the last figure get None."""
    return dict.fromkeys(columns) | dict(zip(columns, papers, strict=False))


def cheapest(tables: Iterable[Sequence[Cell]]) -> list[Cell]:
    """Choose the cells of a rehearsal, so that few trainings give every table a cell.

    Args:
        tables: The cells of each table.

    Returns:
        All the cells that need no other trainings than the chosen ones, and their re-rankers.
    """

    def generators(cell: Cell) -> set[Training]:
        return {
            t for t in cell.trainings if ("train_generator", False) not in t.settings or t.bundled
        }

    tables = [cells for cells in tables if cells]
    trained: set[Training] = set()
    for cells in tables:
        trained |= generators(min(cells, key=lambda cell: len(generators(cell) - trained)))
    return [cell for cells in tables for cell in cells if trained >= generators(cell)]
