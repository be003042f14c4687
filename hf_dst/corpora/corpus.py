"""The one interface behind which every source of dialogues is read."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from hf_dst.corpora.records import Located, dialogues_from
from hf_dst.corpora.services import Service
from hf_dst.corpora.splits import SPLITS, standard_split
from hf_dst.dialogue import Dialogue
from hf_dst.errors import InputError

if TYPE_CHECKING:
    from datasets import Dataset


@dataclass(frozen=True)
class Part:
    """How to read one split, or a whole corpus that has none."""

    records: Callable[[], Iterable[Located]]
    services: Callable[[], dict[str, Service]] = dict


class Corpus:
    """Dialogues, in splits or not. `open_corpus` makes one."""

    def __init__(self, name: str, parts: Part | Mapping[str, Part]) -> None:
        self.name = name
        self._whole = parts if isinstance(parts, Part) else None
        self._parts = {} if isinstance(parts, Part) else dict(parts)

    def __repr__(self) -> str:
        return f"Corpus({self.name!r}, splits={self.splits})"

    @property
    def splits(self) -> tuple[str, ...]:
        """Empty where the source names none."""
        usual = [split for split in SPLITS if split in self._parts]
        return (*usual, *(split for split in self._parts if split not in SPLITS))

    def read(self, split: str | None = None) -> Iterator[Dialogue]:
        """The split's dialogues, in order. `split` may be left out unless there are several."""
        return self._refusing_empty(dialogues_from(self._part(split).records()), split)

    def services(self, split: str | None = None) -> dict[str, Service]:
        """The services in the split's `schema.json`, by name; empty where there is none."""
        return self._part(split).services()

    def to_dataset(self, split: str | None = None) -> "Dataset":
        """One row for each dialogue, with the columns `id` and `messages`."""
        from datasets import Dataset, Features, Json, List, Value

        text = Value("string")
        # A struct in place of Json would give every turn every slot.
        message = {"role": text, "content": text, "state": Json(), "services": List(text)}
        rows = [dialogue.to_record() for dialogue in self.read(split)]
        return Dataset.from_list(rows, Features({"id": text, "messages": List(message)}))

    def _part(self, split: str | None) -> Part:
        if self._whole is not None:
            if split is not None:
                raise InputError(f"{self.name} has no splits, so it has no split {split!r}.")
            return self._whole
        known = ", ".join(self.splits)
        if split is None:
            if len(self._parts) > 1:
                raise InputError(f"{self.name} has several splits. Name one (--split): {known}.")
            return self._parts[self.splits[0]]
        if standard_split(split) not in self._parts:
            raise InputError(f"{self.name} has no split {split!r}. It has: {known}.")
        return self._parts[standard_split(split)]

    def _refusing_empty(
        self, dialogues: Iterator[Dialogue], split: str | None
    ) -> Iterator[Dialogue]:
        first = next(dialogues, None)
        if first is None:
            where = f"{self.name}, split {split}" if split else self.name
            raise InputError(f"{where}: It holds no dialogues.")
        yield first
        yield from dialogues
