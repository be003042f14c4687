"""The slots that a tracker fills."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from hf_dst.data import patterns
from hf_dst.data.aliases import Aliases
from hf_dst.data.known_values import KnownValues
from hf_dst.data.lists import join_items, split_items
from hf_dst.data.state import DONTCARE, State, fold
from hf_dst.errors import InputError, unknown_name, validating

SlotType: TypeAlias = Literal["text", "number", "boolean", "date", "time", "list"]


class Slot(BaseModel):
    """One piece of information to track.

    Attributes:
        name: Its key in a state, such as `hotel-area`.
        description: What it means, in plain words.
        question: How the question format asks for it. By default, that is made from the name.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    description: str = ""
    question: str = ""
    type: SlotType = "text"
    """What the value's text stands for, and so what `result["values"]` holds for it."""
    check_type: bool = True
    """Whether a value must look like one of its type, by English words such as `Friday`."""
    values: tuple[str, ...] = ()
    """If there are any, the slot takes no other value but `dontcare`."""
    value_descriptions: dict[str, str] = {}
    """What the allowed values mean. A schema gives them as a mapping under `values`."""
    pattern: str = ""
    """A regular expression that the whole value matches."""
    known_values: tuple[str, ...] = ()
    """An open list, such as a database's names, whose spelling a typo or a short form takes."""
    aliases: dict[str, str] = {}
    """Other names, each with the value that it stands for. A typo of either counts too."""
    standardise: bool = False
    """Whether a reader gives a count in digits, a time as HH:MM, and a weekday by its name."""
    training_values: tuple[str, ...] = ()
    """Training labels that may be stored, commonest first. They settle spellings."""
    withheld_values: tuple[str, ...] = Field(default=(), exclude=True, repr=False)
    """Training labels that may be private. Training uses them, and they are never serialised."""

    @model_validator(mode="before")
    @classmethod
    def _split_described_values(cls, fields: Any) -> Any:
        if not isinstance(fields, Mapping) or not isinstance(fields.get("values"), Mapping):
            return fields
        described = {_as_text(value): text for value, text in fields["values"].items() if text}
        return {**fields, "values": list(fields["values"]), "value_descriptions": described}

    @field_validator("values", "known_values", mode="before")
    @classmethod
    def _write_as_text(cls, values: Any) -> Any:
        if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
            raise ValueError("expected a list, such as [small, large]")
        return list(map(_as_text, values))

    @field_validator("known_values")
    @classmethod
    def _make_searchable(cls, values: tuple[str, ...]) -> KnownValues:
        return KnownValues(values)

    @field_validator("aliases")
    @classmethod
    def _make_aliases_searchable(cls, aliases: dict[str, str]) -> Aliases:
        return Aliases(aliases)

    @field_validator("pattern")
    @classmethod
    def _check_pattern(cls, pattern: str) -> str:
        patterns.compiled(pattern)
        return pattern

    @property
    def all_values(self) -> tuple[str, ...]:
        """The stored training values and then the withheld ones."""
        return self.training_values + self.withheld_values

    @property
    def words(self) -> str:
        """The name as a model reads it: `hotel-book_day` is `hotel book day`."""
        return " ".join(re.sub(r"[-_]", " ", self.name).split()) or self.name

    def split(self, value: str) -> list[str]:
        """The items of a list slot's value. Any other slot's value is its one item."""
        return split_items(value) if self.type == "list" else [value]

    def join(self, items: Iterable[str]) -> str:
        """The value that has these items: the reverse of `split`. It is empty if there are none."""
        return join_items(items) if self.type == "list" else next(iter(items), "")

    def allowed(self, value: str) -> str | None:
        """The value, or a list's item, as the schema spells it; None if the slot cannot take it."""
        spelt: str | None = value
        if self.values:
            spelt = next((v for v in (*self.values, DONTCARE) if fold(v) == fold(value)), None)
        if spelt is None or not self.pattern or fold(spelt) == DONTCARE:
            return spelt
        return spelt if patterns.matches(self.pattern, spelt) else None


def _as_text(value: object) -> object:
    """A number or a boolean as a label writes it. Anything else is left for validation."""
    return str(value).lower() if isinstance(value, int | float) else value


class Schema(BaseModel):
    """The slots that a tracker fills, in order. No two names may read alike.

    Example:
        ```python
        Schema(slots=[Slot(name="food"), Slot(name="size", values=["small", "large"])])
        ```
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    slots: tuple[Slot, ...] = ()

    @model_validator(mode="after")
    def _check_names_differ(self) -> Self:
        seen: dict[str, str] = {}
        for slot in self.slots:
            key = fold(slot.words)
            if key in seen:
                raise ValueError(f"slots {seen[key]!r} and {slot.name!r} read alike; rename one")
            seen[key] = slot.name
        return self

    @property
    def names(self) -> list[str]:
        """The slots' names, in order."""
        return [slot.name for slot in self.slots]

    @property
    def list_names(self) -> frozenset[str]:
        """The names of the slots of type `list`."""
        return frozenset(slot.name for slot in self.slots if slot.type == "list")

    def slot(self, name: str) -> Slot:
        """The slot with this name, which must exist."""
        return next(slot for slot in self.slots if slot.name == name)

    def check_slots(self, names: Iterable[str]) -> None:
        """Raise `InputError` for a name that is no slot's, and suggest the nearest one."""
        known = self.names
        for name in names:
            if name not in known:
                raise unknown_name("slot", name, known)

    def check_values(self, pairs: Iterable[tuple[str, str]]) -> None:
        """Raise `InputError` for a pair whose slot is unknown, or does not allow the value."""
        slots = {slot.name: slot for slot in self.slots}
        for name, value in pairs:
            self.check_slots([name])
            if slots[name].allowed(value) is None:
                if (pattern := slots[name].pattern) and not patterns.matches(pattern, value):
                    raise InputError(
                        f"Slot {name!r} has the pattern {pattern}, which {value[:80]!r} does not "
                        "match."
                    )
                fault = unknown_name("value", value[:80], slots[name].values)
                raise InputError(f"Slot {name!r} has a list of allowed values. {fault}")

    def spelt(self, state: State) -> State:
        """Check a caller's state with `check_values`, and give it the schema's spellings."""
        self.check_slots(state)
        spelt = {}
        for slot in map(self.slot, state):
            items = slot.split(state[slot.name])
            self.check_values((slot.name, item) for item in items)
            if items:
                spelt[slot.name] = slot.join(slot.allowed(item) or item for item in items)
        return spelt

    def extended(self, slots: Iterable[Slot]) -> "Schema":
        """Merge slots into a copy of the schema.

        Args:
            slots: A new one is added at the end. One that exists keeps its place, takes whatever
                the new one declares, and gains its labels.

        Returns:
            The merged schema.
        """
        merged = {slot.name: slot for slot in self.slots}
        for slot in slots:
            old = merged.get(slot.name, slot)
            declared = {
                name: getattr(slot, name) for name in slot.model_dump(exclude_defaults=True)
            }
            labels = {
                "training_values": tuple(dict.fromkeys(old.training_values + slot.training_values)),
                "withheld_values": old.withheld_values + slot.withheld_values,
            }
            merged[slot.name] = old.model_copy(update=declared | labels)
        return schema_of(merged.values())


def domain_of(slot: str) -> str:
    """The part of a slot's name before the first hyphen: `hotel` for `hotel-area`."""
    return slot.partition("-")[0]


def schema_of(slots: Iterable[Slot]) -> Schema:
    """A schema of these slots. It raises `InputError` if two names read alike."""
    with validating():
        return Schema(slots=tuple(slots))
