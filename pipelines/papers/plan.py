"""A table as its cells, and each cell as the runs that it is read from."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Training:
    """A tracker, but for its seed. Equal ones are trained once."""

    recipe: str | None
    """None is the default recipe."""
    corpus: str
    settings: tuple[tuple[str, Any], ...] = ()
    start: "Training | None" = None
    """A tracker that it trains on from."""

    def chain(self) -> Iterator["Training"]:
        """What must be trained for it, in order."""
        if self.start:
            yield from self.start.chain()
        yield self


def training(
    recipe: str | None, corpus: str, start: Training | None = None, **settings: Any
) -> Training:
    return Training(recipe, corpus, tuple(sorted(settings.items())), start)


@dataclass(frozen=True)
class Tracking:
    """A tracker's predictions on its corpus's test set."""

    training: Training
    num_beams: int | None = None
    """None decodes as the tracker does by default."""
    domain: str | None = None
    """Only the dialogues that use it."""


class Measured(NamedTuple):
    value: float | None
    """None where there was nothing to measure, such as no wrong turn."""
    interval: Sequence[float] | None = None


@dataclass(frozen=True)
class Cell:
    row: str
    column: str
    paper: float | None
    measure: Callable[..., Measured]
    """It is given a `Tracked` for each of `trackings`."""
    trackings: tuple[Tracking, ...]

    @property
    def trainings(self) -> list[Training]:
        chains = (tracking.training.chain() for tracking in self.trackings)
        return list(dict.fromkeys(link for chain in chains for link in chain))


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    cells: Sequence[Cell]
    departures: Sequence[str] = ()
    axis: str | None = None
    """Makes it a figure too: a line of percentages for each row, over numbered columns."""


def along(columns: Sequence[str], papers: Sequence[float | None]) -> Mapping[str, float | None]:
    """A row of the paper's figures. Columns past its last are ours alone."""
    return dict.fromkeys(columns) | dict(zip(columns, papers, strict=False))


def cheapest(tables: Iterable[Sequence[Cell]]) -> list[Cell]:
    """Few trackers that between them give every table a cell, and all the cells that they give."""
    tables = [cells for cells in tables if cells]
    trained: set[object] = set()
    for cells in tables:
        trained.update(min(cells, key=lambda cell: len(set(cell.trainings) - trained)).trainings)
    return [cell for cells in tables for cell in cells if trained.issuperset(cell.trainings)]
