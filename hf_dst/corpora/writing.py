"""Dialogues as a file, in each format that can be read back."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from io import BytesIO, StringIO
from typing import IO

from hf_dst.corpora.corpus import LabelOptions
from hf_dst.corpora.records.parsing import dialogues_from
from hf_dst.corpora.tables.cells import cell_for
from hf_dst.corpora.tables.columns import find_header
from hf_dst.corpora.tables.delimited import write_delimited
from hf_dst.corpora.tables.rows import Table, table_records
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.slots import Schema, Slot
from hf_dst.data.state import DONTCARE, Label
from hf_dst.errors import InputError, unknown_name

TABLE_FORMATS = ("csv", "tsv", "xlsx")
FORMATS = ("jsonl", *TABLE_FORMATS)

_MESSAGE_COLUMNS = ("id", "role", "content")

# JSON allows these in a string, but `str.splitlines` and some editors end the line at them.
_LINE_ENDS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def write_dialogues(
    dialogues: Iterable[Dialogue],
    output: IO[bytes],
    kind: str = "jsonl",
    schema: Schema | None = None,
    marked: Collection[tuple[str, int, str]] = (),
) -> None:
    """Write dialogues. JSON Lines is streamed; a table is written whole or not at all.

    Args:
        dialogues: The dialogues.
        output: A binary stream.
        kind: One of `FORMATS`.
        schema: A table's slot columns, and a workbook's drop-downs. By default, there is a column
            for each slot that the labels use.
        marked: The cells that a workbook highlights, each as a dialogue's id, the number of a
            user turn from 0, and a slot.

    Raises:
        InputError: A table cannot represent these dialogues.
    """
    match kind:
        case "jsonl":
            for dialogue in dialogues:
                line = json.dumps(dialogue.to_record(), ensure_ascii=False).translate(_LINE_ENDS)
                output.write(line.encode() + b"\n")
        case "csv" | "tsv":
            text = StringIO()
            write_delimited(_table_rows(dialogues, schema), text, "," if kind == "csv" else "\t")
            output.write(text.getvalue().encode("utf-8-sig"))  # Excel needs the byte-order mark
        case "xlsx":
            from hf_dst.corpora.tables.workbooks import write_workbook

            book, rows = BytesIO(), _table_rows(dialogues, schema)
            slots = enumerate(schema.slots if schema else (), start=len(_MESSAGE_COLUMNS))
            choices = {column: cells for column, slot in slots if (cells := _choices(slot))}
            write_workbook(rows, book, _places(rows, marked), choices)
            output.write(book.getvalue())
        case _:
            raise unknown_name("format", kind, FORMATS)


def check_table(dialogues: Iterable[Dialogue], kind: str, schema: Schema) -> None:
    """Check that a table will hold these dialogues, before the work of labelling them.

    Args:
        dialogues: The dialogues. Any without labels is tried with every slot set.
        kind: One of `TABLE_FORMATS`.
        schema: The slots.

    Raises:
        InputError: A table of this kind cannot represent them.
    """
    trial: Label = dict.fromkeys(schema.names, (DONTCARE,))
    filled = (d if d.is_labelled else d.with_labels([trial] * len(d.labels)) for d in dialogues)
    rows = _table_rows(filled, schema)
    if kind == "xlsx":
        from hf_dst.corpora.tables.workbooks import check_sheet_text

        check_sheet_text(rows)


def _table_rows(dialogues: Iterable[Dialogue], schema: Schema | None) -> list[list[str]]:
    """A header and the rows that read back as these dialogues."""
    dialogues = list(dialogues)
    slots = sorted({slot for d in dialogues for label in d.labels for slot in label or ()})
    if schema is not None:
        schema.check_slots(slots)
        slots = schema.names
    if not slots and any({} in dialogue.labels for dialogue in dialogues):
        slots = ["slot"]  # a column to say `none` in
    rows = [[*_MESSAGE_COLUMNS, *slots]]
    seen = set()
    for dialogue in dialogues:
        if dialogue.id in seen:
            raise InputError(f"Two dialogues have the id {dialogue.id!r}; a table would join them.")
        if not dialogue.messages or len({label is None for label in dialogue.labels}) > 1:
            raise InputError(
                f"Dialogue {dialogue.id!r} is empty or has labelled turns and a turn without a "
                "label, which a table cannot show. Label every turn, or use JSON Lines."
            )
        seen.add(dialogue.id)
        before: Label = {}
        # A chat with no filled cell would read as unlabelled, so its first turn says `none`.
        # On a later turn, that would clear a value that someone types in above it.
        needs_none = not any(dialogue.labels)
        for message in dialogue.messages:
            after = before if message.label is None else message.label
            changes = [_change_cell(before.get(slot), after.get(slot)) for slot in slots]
            if needs_none and message.label is not None:
                changes[0], needs_none = "none", False
            rows.append([dialogue.id, message.role, message.content, *changes])
            before = after
    _check_reads_back(rows, dialogues)
    return rows


def _change_cell(before: tuple[str, ...] | None, after: tuple[str, ...] | None) -> str:
    if after == before:
        return ""
    return "none" if after is None else cell_for(after)


def _choices(slot: Slot) -> list[str]:
    """All the cells that a slot allows; empty if it takes free text or several items."""
    values = slot.values or (("true", "false") if slot.type == "boolean" else ())
    if not values or slot.type == "list":
        return []
    return list(dict.fromkeys(cell_for((value,)) for value in (*values, DONTCARE, "none")))


def _places(
    rows: Sequence[list[str]], marked: Collection[tuple[str, int, str]]
) -> Iterator[tuple[int, int]]:
    """The row and the column of each marked cell."""
    columns = {name: column for column, name in enumerate(rows[0])}
    user_rows: dict[str, list[int]] = {}
    for at, (dialogue_id, role, *_) in enumerate(rows):
        if role == "user":
            user_rows.setdefault(dialogue_id, []).append(at)
    return ((user_rows[dialogue_id][turn], columns[slot]) for dialogue_id, turn, slot in marked)


def _check_reads_back(rows: Sequence[list[str]], dialogues: Sequence[Dialogue]) -> None:
    """Refuse a table that would be misread, as with a slot named `conversation_id`."""
    numbered = iter(enumerate(rows, start=1))
    header = find_header(numbered)
    assert header is not None
    records = table_records(Table("Row", header, list(numbered)), LabelOptions(warn=lambda _: None))
    try:
        read = [(dialogue.id, dialogue.labels) for dialogue in dialogues_from(records)]
    except InputError:
        read = []
    if read != [(dialogue.id, dialogue.labels) for dialogue in dialogues]:
        raise InputError(
            "A table would not read back as these dialogues: a slot is named like an id, "
            "or an id looks like a rounded number. Rename it, or use JSON Lines."
        )
