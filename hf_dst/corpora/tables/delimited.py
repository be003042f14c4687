"""Tables as CSV and TSV."""

import csv
import re
from collections.abc import Iterator, Sequence
from io import StringIO
from typing import TextIO

from hf_dst.corpora.corpus import LabelOptions
from hf_dst.corpora.io.files import DataFile
from hf_dst.corpora.io.text import read_text
from hf_dst.corpora.records.parsing import Located
from hf_dst.corpora.tables.cells import POINT_ZERO, is_gap
from hf_dst.corpora.tables.columns import NO_HEADER, Header, Row, find_header
from hf_dst.corpora.tables.rows import Table, table_records
from hf_dst.data.dialogue import parse_message
from hf_dst.errors import InputError

_DELIMITERS = ",\t;|"
# An apostrophe keeps a cell from being a formula, and reading takes it off again. A spreadsheet
# that expects another delimiter starts a new cell after each semicolon, tab or line break.
_BEFORE_FORMULA = r"(?<![^;]){0}(?=['\s\"]*[=+\-@])|(?<=[\t\n]){0}(?=[' \"]*[=+\-@])"
_UNGUARDED, _GUARD = (re.compile(_BEFORE_FORMULA.format(guard)) for guard in ("", "'"))


def read_delimited(file: DataFile, options: LabelOptions) -> Iterator[Located]:
    """Read a CSV or TSV file. Its delimiter is the first under which a header is found.

    Args:
        file: The file to read.
        options: How labels are read.

    Returns:
        A record for each dialogue.
    """
    text = read_text(file)
    if not text.strip():
        raise InputError(f"{file.name}: It is empty.")
    lines = StringIO(text, newline=None).readlines()
    for delimiter in _DELIMITERS:
        if header := _header(lines, delimiter):
            rows = list(_rows(file.name, lines, delimiter, header))
            _check_widths(file.name, header, rows)
            _restore_whole_numbers(header, rows)
            return table_records(Table(f"{file.name}, line", header, rows), options)
    raise InputError(
        f"{file.name}: It is not dialogues in JSON, and {NO_HEADER}. "
        f"It starts with {text.lstrip()[:60]!r}."
    )


def write_delimited(rows: Sequence[Sequence[str]], output: TextIO, delimiter: str) -> None:
    """Write CSV or TSV, escaping any cell that a spreadsheet would run as a formula.

    Args:
        rows: The header and the other rows.
        output: A text stream.
        delimiter: What separates the cells.
    """
    rows = [[re.sub(r"\r\n?", "\n", cell) for cell in row] for row in rows]  # as they are read
    # In a file that quotes everything, no line within a cell is taken for a row of its own.
    spans_lines = any("\n" in cell for row in rows for cell in row)
    writer = csv.writer(
        output, delimiter=delimiter, quoting=csv.QUOTE_ALL if spans_lines else csv.QUOTE_MINIMAL
    )
    writer.writerows([_UNGUARDED.sub("'", cell) for cell in row] for row in rows)


def _header(lines: Sequence[str], delimiter: str) -> Header | None:
    """The header under this delimiter. If it spans lines, its number is that of the last."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        return find_header((reader.line_num, _unguarded(cells)) for cells in reader)
    except csv.Error:  # under the wrong delimiter a cell can run on past any limit
        return None


def _rows(name: str, lines: Sequence[str], delimiter: str, header: Header) -> Iterator[Row]:
    """The rows below the header.

    A quoted cell may span lines, but not into a line that is a message itself: two stray
    quotation marks would otherwise swallow every row between them. A file whose header is quoted
    comes from a program that quotes every text, and has no stray marks.
    """

    is_all_quoted = lines[header.number - 1].startswith('"')

    def is_message(line: str) -> bool:
        cells = line.rstrip("\n").split(delimiter)
        return len(cells) > max(header.role, header.content) and _is_role(cells[header.role])

    def lines_of_row(start: int) -> Iterator[str]:
        yield lines[start]
        stops_at_messages = not is_all_quoted and is_message(lines[start])
        for at in range(start + 1, len(lines)):
            if stops_at_messages and is_message(lines[at]):
                return
            yield lines[at]

    start = header.number
    while start < len(lines):
        row = lines_of_row(start)
        reader = csv.reader(row, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error as error:
            if delimiter != "\t" or not is_message(lines[start]):
                raise InputError(
                    f"{name}, line {start + 1}: A cell is too long or a quotation mark is out of "
                    f'place ({error}). Put the cell in quotation marks and write each " within '
                    "it twice."
                ) from None
            # Plain TSV has no quoting, so its quotation marks are text.
            cells, length = lines[start].rstrip("\n").split(delimiter), 1
        yield start + 1, _unguarded(cells)
        start += length


def _is_role(cell: str) -> bool:
    try:
        parse_message({"role": cell, "content": ""})
    except InputError:
        return False
    return cell == cell.strip()  # after a space, it is a word of a sentence


def _unguarded(cells: Sequence[str]) -> list[str]:
    return [_GUARD.sub("", cell) for cell in cells]


def _check_widths(name: str, header: Header, rows: Sequence[Row]) -> None:
    """Refuse a row with too many cells, where an unquoted comma has shifted text into a slot."""
    filled = [(number, len(cells)) for number, cells in rows if any(cells)]
    widths = [width for _, width in filled]
    # Some programs end every row with a delimiter.
    allowed = max(len(header.cells), min(widths) if len(widths) > 1 else 0)
    for number, width in filled:
        if width > allowed:
            raise InputError(
                f"{name}, line {number}: It has {width} cells and the header has "
                f"{len(header.cells)}. Put text that holds the delimiter in quotation marks."
            )


def _restore_whole_numbers(header: Header, rows: Sequence[Row]) -> None:
    """Undo pandas' `2.0` for 2 in a column with gaps, unless a message says such a number."""
    texts = (cells[header.content] for _, cells in rows if len(cells) > header.content)
    said = {number for text in texts for number in POINT_ZERO.findall(text)}
    as_typed = {header.id, header.content} | {
        column
        for _, cells in rows
        for column, cell in enumerate(cells)
        if not is_gap(cell) and (cell in said or not POINT_ZERO.fullmatch(cell))
    }
    for _, cells in rows:
        for column, cell in enumerate(cells):
            if column not in as_typed:
                cells[column] = cell.removesuffix(".0")
