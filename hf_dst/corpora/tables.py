"""Dialogues as a table: one message a row, and a column for each slot."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeAlias

from hf_dst.corpora.records import Located
from hf_dst.dialogue import Dialogue, parse_message
from hf_dst.errors import InputError
from hf_dst.state import Label, is_unset

Row: TypeAlias = tuple[int, list[str]]
"""A row's number in its file, and its cells."""

HEADER_WITHIN_ROWS = 50
NO_HEADER = (
    "no header row with the columns id, role and content "
    f"is among the first {HEADER_WITHIN_ROWS} rows"
)

_COLUMNS = {
    "id": ("id", "dialogue id", "dialog id", "conversation id"),
    "role": ("role", "speaker"),
    "content": ("content", "text", "utterance", "message"),
}


@dataclass(frozen=True)
class Header:
    number: int
    cells: Sequence[str]
    id: int
    role: int
    content: int


def find_header(rows: Iterable[Row]) -> Header | None:
    """Rows above it are a title or notes. An iterator is left at the row below it."""
    for number, cells in islice(rows, HEADER_WITHIN_ROWS):
        names = [
            " ".join(cell.lower().replace("_", " ").replace("-", " ").split()) for cell in cells
        ]
        places = [
            next((names.index(name) for name in spellings if name in names), -1)
            for spellings in _COLUMNS.values()
        ]
        if -1 not in places:
            return Header(number, [cell.strip() for cell in cells], *places)
    return None


def table_records(where: str, header: Header, rows: Iterable[Row]) -> Iterator[Located]:
    """`where` names the file and ends in the word for a row: `a.csv, line`."""
    slots = _slot_columns(f"{where} {header.number}", header)
    dialogues: dict[str, Located] = {}
    states: dict[str, dict[str, Any]] = {}
    dialogue_id = ""
    for number, raw_cells in rows:
        stripped = [cell.strip() for cell in raw_cells]
        cells = {column: cell for column, cell in enumerate(stripped) if cell}
        if not cells or stripped == header.cells:
            continue
        dialogue_id = cells.pop(header.id, dialogue_id)  # empty as under a merged cell
        try:
            if not dialogue_id:
                raise InputError("The first message has no id.")
            message = _message(header, slots, cells, states.setdefault(dialogue_id, {}))
        except InputError as error:
            raise InputError(f"{where} {number}: {error}") from None
        located = Located(f"{where} {number}", {"id": dialogue_id, "messages": []})
        dialogues.setdefault(dialogue_id, located).record["messages"].append(message)
    yield from dialogues.values()


def table_rows(dialogues: Iterable[Dialogue]) -> list[list[str]]:
    """A header and the rows that read back as these dialogues."""
    dialogues = list(dialogues)
    labels = [label for dialogue in dialogues for label in dialogue.labels]
    slots = sorted({slot for label in labels for slot in label or ()})
    rows = [[*_COLUMNS, *slots]]
    seen = set()
    for dialogue in dialogues:
        if dialogue.id in seen:
            raise InputError(f"Two dialogues have the id {dialogue.id!r}; a table would join them.")
        if not dialogue.messages or (slots and None in dialogue.labels):
            raise InputError(
                f"Dialogue {dialogue.id!r} is empty or has a turn without a label, "
                "which a table cannot show. Write JSON Lines instead."
            )
        seen.add(dialogue.id)
        before: Label = {}
        for message in dialogue.messages:
            after = before if message.label is None else message.label
            changes = [_change_cell(before.get(slot), after.get(slot)) for slot in slots]
            rows.append([dialogue.id, message.role, message.content, *changes])
            before = after
    return rows


def _slot_columns(where: str, header: Header) -> dict[int, str]:
    # Capitals in `Role` and `Content` show that the header's case is only its style.
    is_styled = not (header.cells[header.role].islower() or header.cells[header.content].islower())
    columns: dict[str, int] = {}
    for column, cell in enumerate(header.cells):
        if cell and column not in (header.id, header.role, header.content):
            slot = cell.lower() if is_styled else cell
            if columns.setdefault(slot, column) != column:
                raise InputError(f"{where}: Two columns are named {slot!r}.")
    return {column: slot for slot, column in columns.items()}


def _message(
    header: Header, slots: dict[int, str], cells: dict[int, str], state: dict[str, Any]
) -> dict[str, Any]:
    """Updates `state` with the row's filled cells."""
    record: dict[str, Any] = {
        "role": cells.pop(header.role, ""),
        "content": cells.pop(header.content, ""),
    }
    message = parse_message(record)
    is_user = message is not None and message.role == "user"
    for column, cell in cells.items():
        if column not in slots:
            if column == 0:  # the row numbers that pandas and R write
                continue
            raise InputError(f"Column {column + 1} holds {cell!r:.40} but has no name.")
        if not is_user:
            raise InputError(
                f"Column {slots[column]!r} is filled on a row that is not the user's. Every "
                "column but id, role and content is a slot, and only user rows set slots."
            )
        if is_unset(cell):
            state.pop(slots[column], None)
        else:
            state[slots[column]] = _listed_values(cell) or cell
    return record | {"state": dict(state)} if slots and is_user else record


def _listed_values(cell: str) -> list[str] | None:
    """The right answers in a cell such as `["thai", "greek"]`."""
    try:
        values = json.loads(cell) if cell.startswith('["') else None
    except (ValueError, RecursionError):
        return None
    return values if values and all(isinstance(value, str) for value in values) else None


def _change_cell(before: tuple[str, ...] | None, after: tuple[str, ...] | None) -> str:
    if after == before:
        return ""
    if after is None:
        return "none"
    if len(after) == 1 and _listed_values(after[0]) is None:
        return after[0]
    return json.dumps(after, ensure_ascii=False)
