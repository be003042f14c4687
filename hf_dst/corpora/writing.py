"""Dialogues as a file, in each format that can be read back."""

import json
from collections.abc import Iterable
from io import BytesIO, StringIO
from typing import IO

from hf_dst.corpora.delimited import write_delimited
from hf_dst.corpora.tables import table_rows
from hf_dst.dialogue import Dialogue
from hf_dst.errors import unknown_name

FORMATS = ("jsonl", "csv", "tsv", "xlsx")

# JSON allows these in a string, but `str.splitlines` and some editors end the line at them.
_LINE_ENDS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def write_dialogues(dialogues: Iterable[Dialogue], output: IO[bytes], kind: str = "jsonl") -> None:
    """JSON Lines is written as it comes. A table is written whole or not at all."""
    match kind:
        case "jsonl":
            for dialogue in dialogues:
                line = json.dumps(dialogue.to_record(), ensure_ascii=False).translate(_LINE_ENDS)
                output.write(line.encode() + b"\n")
        case "csv" | "tsv":
            text = StringIO()
            write_delimited(table_rows(dialogues), text, "," if kind == "csv" else "\t")
            output.write(text.getvalue().encode("utf-8-sig"))  # Excel knows UTF-8 by its mark
        case "xlsx":
            from hf_dst.corpora.workbooks import write_workbook

            book = BytesIO()
            write_workbook(table_rows(dialogues), book)
            output.write(book.getvalue())
        case _:
            raise unknown_name("format", kind, FORMATS)
