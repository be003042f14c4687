"""Tables as CSV and TSV."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from typing import TextIO

from hf_dst.corpora.files import DataFile
from hf_dst.corpora.records import Located
from hf_dst.corpora.tables import NO_HEADER, Header, Row, find_header, table_records
from hf_dst.corpora.text import read_text
from hf_dst.errors import InputError

_DELIMITERS = ",\t;|"
# An apostrophe keeps a cell from being a formula, and reading takes it off again. A spreadsheet
# that is set up for semicolons starts a new cell after each of them.
_BEFORE_FORMULA = r"(?<![^;]){}(?=['\s\"]*[=+\-@])"
_UNGUARDED, _GUARD = (re.compile(_BEFORE_FORMULA.format(guard)) for guard in ("", "'"))
_POINT_ZERO = re.compile(r"(?<![0-9])[0-9]+\.0(?![0-9])")


def read_delimited(file: DataFile) -> Iterator[Located]:
    text = read_text(file)
    if not text.strip():
        raise InputError(f"{file.name}: It is empty.")
    for delimiter in _DELIMITERS:
        if header := _header(file.name, text, delimiter):
            rows = [row for row in _rows(file.name, text, delimiter) if row[0] > header.number]
            _check_widths(file.name, header, rows)
            _restore_whole_numbers(header, rows)
            return table_records(f"{file.name}, line", header, rows)
    raise InputError(
        f"{file.name}: It is not dialogues in JSON, and {NO_HEADER}. "
        f"It starts with {text.lstrip()[:60]!r}."
    )


def write_delimited(rows: Iterable[Sequence[str]], output: TextIO, delimiter: str) -> None:
    writer = csv.writer(output, delimiter=delimiter)
    writer.writerows([_UNGUARDED.sub("'", cell) for cell in row] for row in rows)


def _header(name: str, text: str, delimiter: str) -> Header | None:
    try:
        return find_header(_rows(name, text, delimiter, strict=False))
    except InputError:  # under the wrong delimiter a cell can run on past any limit
        return None


def _rows(name: str, text: str, delimiter: str, strict: bool = True) -> Iterator[Row]:
    lines = StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 1
    try:
        for cells in reader:
            yield number, [_GUARD.sub("", cell) for cell in cells]
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{name}, line {number}: A cell is too long or a quotation mark is out of place "
            f'({error}). Put the cell in quotation marks and write each " within it twice.'
        ) from None


def _check_widths(name: str, header: Header, rows: Sequence[Row]) -> None:
    """An unquoted comma shifts text into a slot's column, even where the last cells are empty."""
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
    """pandas writes 2 as `2.0` throughout a column with gaps. A `4.0` that someone said stays."""
    texts = (cells[header.content] for _, cells in rows if len(cells) > header.content)
    said = {number for text in texts for number in _POINT_ZERO.findall(text)}
    as_typed = {header.id, header.content} | {
        column
        for _, cells in rows
        for column, cell in enumerate(cells)
        if cell and (cell in said or not _POINT_ZERO.fullmatch(cell))
    }
    for _, cells in rows:
        for column, cell in enumerate(cells):
            if column not in as_typed:
                cells[column] = cell.removesuffix(".0")
