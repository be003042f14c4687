"""Tables as xlsx."""

import logging
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from functools import cache, partial
from io import BytesIO
from typing import IO, Any
from xml.etree.ElementTree import ParseError
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from hf_dst.corpora.corpus import LabelOptions
from hf_dst.corpora.io.archives import SizeLimits, checked_members
from hf_dst.corpora.io.files import MAX_DOCUMENT_BYTES, DataFile, reporting_damage
from hf_dst.corpora.records.parsing import Located
from hf_dst.corpora.splits import split_named_in
from hf_dst.corpora.tables.columns import NO_HEADER, Row, find_header
from hf_dst.corpora.tables.number_formats import MAX_EXACT_NUMBER, shown_moment, shown_number
from hf_dst.corpora.tables.rows import Table, table_records
from hf_dst.errors import InputError

logger = logging.getLogger(__name__)

MAX_SHEET_CELLS = 20_000_000

_MAX_CELL_CHARACTERS = 32_767
_MAX_ROWS, _MAX_COLUMNS = 1_048_576, 16_384
# In a sheet, `_x0041_` stands for `A`.
_ESCAPE_START = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_NOT_IN_XML = re.compile(f"{ILLEGAL_CHARACTERS_RE.pattern}|[\ufffe\uffff]")

# The text format keeps Excel from making a formula, number or time of an edit.
_TEXT_FORMAT = "@"
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_BOLD = Font(name="Calibri", size=11, bold=True)
_LINE_ABOVE = Border(top=Side("thin"))
_YELLOW = PatternFill("solid", fgColor="FFFFEB9C")
_CONTENT_COLUMN = 2
_MIN_WIDTH, _MAX_WIDTH, _MAX_CONTENT_WIDTH = 10, 24, 60
# Excel stores a drop-down as one quoted text of limited length, with commas between the choices.
_MAX_DROP_DOWN_CHARACTERS = 255
_UNFIT_CHOICE = re.compile(r'[,"]|^[=+\-@]')


@dataclass
class _Sheet:
    """The fields are those of `Table`."""

    rows: list[Row] = field(default_factory=list)
    formatted: dict[tuple[int, int], str] = field(default_factory=dict)
    unreadable: dict[tuple[int, int], str] = field(default_factory=dict)


def read_workbook(file: DataFile, options: LabelOptions) -> Iterator[Located]:
    """Read each visible sheet that has a header row.

    Args:
        file: The file to read.
        options: How labels are read.

    Yields:
        A record for each dialogue.

    Raises:
        InputError: The workbook is damaged, is over a limit, or has no such sheet.
    """
    sheets = {title: sheet for title, sheet in _read_sheets(file).items() if sheet.rows}
    headers = {title: found for title, s in sheets.items() if (found := find_header(s.rows))}
    if not headers:
        raise InputError(f"{file.name}: On every sheet, {NO_HEADER}.")
    if len(set(filter(None, map(split_named_in, headers)))) > 1:
        raise InputError(
            f"{file.name}: Its sheets are different splits ({', '.join(headers)}). "
            "Save each as its own file in one folder."
        )
    for title, sheet in sheets.items():
        if header := headers.get(title):
            where = f"{file.name}, sheet {title!r}, row"
            rows = [row for row in sheet.rows if row[0] > header.number]
            table = Table(where, header, rows, sheet.formatted, sheet.unreadable)
            yield from table_records(table, options)
        else:
            logger.warning("%s: Sheet %r is left out, as %s.", file.name, title, NO_HEADER)


def write_workbook(
    rows: Sequence[Sequence[str]],
    output: IO[bytes],
    marked: Iterable[tuple[int, int]] = (),
    choices: Mapping[int, Sequence[str]] | None = None,
) -> None:
    """Write a workbook of one sheet, laid out for editing, with every cell formatted as text.

    Args:
        rows: The header and the other rows. They start with the id, the role and the content.
        output: A binary stream.
        marked: The row and the column of each cell to highlight, counted from 0.
        choices: What a column's drop-down offers, by the column's index.

    Raises:
        InputError: A sheet cannot hold this much, or one of these characters.
    """
    if len(rows) > _MAX_ROWS or len(rows[0]) > _MAX_COLUMNS:
        raise InputError("The table has more rows or columns than a sheet holds. Write CSV.")
    check_sheet_text(rows)
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "dialogues", "D2"  # the header and the messages stay in view
    _format_columns(sheet, rows)
    marked = set(marked)
    for at, row in enumerate(rows):
        starts_dialogue = at > 0 and row[0] != rows[at - 1][0]
        for column, text in enumerate(row):
            if not (text or starts_dialogue or (at, column) in marked):
                continue  # a cell that is not stored has its column's format
            cell = sheet.cell(at + 1, column + 1)
            cell.number_format, cell.alignment = _TEXT_FORMAT, _WRAPPED
            if text:
                cell.value = _ESCAPE_START.sub("_x005F_", text)
                cell.data_type = "s"
            if at == 0:
                cell.font = _BOLD
            if starts_dialogue:
                cell.border = _LINE_ABOVE
            if (at, column) in marked:
                cell.fill = _YELLOW
    for column, offered in (choices or {}).items():
        _add_drop_down(sheet, column, offered)
    book.save(output)


def check_sheet_text(rows: Iterable[Sequence[str]]) -> None:
    """Raise `InputError` for a cell that a sheet cannot hold. Each row starts with its id."""
    for row in rows:
        if any(len(text) > _MAX_CELL_CHARACTERS or _NOT_IN_XML.search(text) for text in row):
            raise InputError(
                f"Dialogue {row[0]!r} has text that a sheet cannot hold: a control character "
                f"or over {_MAX_CELL_CHARACTERS:,} characters. Write CSV."
            )


def _format_columns(sheet: Worksheet, rows: Sequence[Sequence[str]]) -> None:
    for column, texts in enumerate(zip(*rows, strict=True)):
        widest = _MAX_CONTENT_WIDTH if column == _CONTENT_COLUMN else _MAX_WIDTH
        style = sheet.column_dimensions[get_column_letter(column + 1)]
        style.width = min(max(_MIN_WIDTH, *map(len, texts)), widest) + 2
        style.number_format, style.alignment = _TEXT_FORMAT, _WRAPPED


def _add_drop_down(sheet: Worksheet, column: int, choices: Sequence[str]) -> None:
    """Offer the choices below the header, if Excel can list them. Other text may still be typed."""
    text, letter = ",".join(choices), get_column_letter(column + 1)
    fits = len(text) <= _MAX_DROP_DOWN_CHARACTERS and text.isprintable()
    if fits and not any(map(_UNFIT_CHOICE.search, choices)):
        drop_down = DataValidation(type="list", formula1=f'"{text}"', allow_blank=True)
        drop_down.add(f"{letter}2:{letter}{_MAX_ROWS}")
        sheet.add_data_validation(drop_down)


def _read_sheets(file: DataFile) -> dict[str, _Sheet]:
    name, data = file.name, file.read_whole()
    with reporting_damage(name), warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # of styles and extensions that go unread
        checked_members(name, ZipFile(BytesIO(data)), SizeLimits(MAX_DOCUMENT_BYTES))
        load = partial(load_workbook, read_only=True)
        # openpyxl gives either formulas or their saved results. Few workbooks need both.
        results = cache(lambda: load(BytesIO(data), data_only=True))
        try:
            sheets = {}
            for sheet in load(BytesIO(data)).worksheets:
                if sheet.sheet_state == "visible":
                    sheets[sheet.title] = _read_sheet(name, sheet, results)
                else:
                    logger.warning("%s: Sheet %r is left out, as it is hidden.", name, sheet.title)
            return sheets
        except InputError:
            raise
        except (LookupError, OSError, ParseError, TypeError, ValueError) as error:
            raise InputError(f"{name}: The workbook is damaged ({error}).") from None


def _read_sheet(name: str, sheet: Any, results: Callable[[], Workbook]) -> _Sheet:
    def rows_of_results() -> Iterator[tuple[int, Any]]:
        yield from _numbered_rows(name, results()[sheet.title])

    read, saved = _Sheet(), rows_of_results()
    for number, typed in _numbered_rows(name, sheet):
        cells = typed
        if any(cell.data_type == "f" for cell in typed):
            cells = next(row for at, row in saved if at == number)
        texts = [_shown_text(cell.value, cell.number_format or "") for cell in cells]
        for column, (cell, typed_cell) in enumerate(zip(cells, typed, strict=True)):
            if typed_cell.value is None:
                continue
            place = f"{name}, sheet {sheet.title!r}, cell {typed_cell.coordinate}"
            # A formula whose result is empty text has the type `str`.
            if cell.data_type == "e" or (cell.value is None and cell.data_type == "n"):
                read.unreadable[number, column] = (
                    f"{place}: {typed_cell.value!r:.40} is a formula without a result. "
                    "Type its value."
                )
            elif _is_formatted(cell):
                read.formatted[number, column] = place
        if any(texts):
            read.rows.append((number, texts))
    return read


def _numbered_rows(name: str, sheet: Any) -> Iterator[tuple[int, Any]]:
    # The size that a sheet declares may be too small, which loses rows, or huge.
    sheet.reset_dimensions()
    spanned = 0  # openpyxl fills in the empty cells, so a small file can span billions
    for number, cells in enumerate(sheet.rows, 1):
        spanned += len(cells)
        if number > _MAX_ROWS or spanned > MAX_SHEET_CELLS:
            raise InputError(
                f"{name}: Sheet {sheet.title!r} is over the limit of {_MAX_ROWS:,} rows or "
                f"{MAX_SHEET_CELLS:,} cells, empty ones included. Save it as CSV."
            )
        yield number, cells


def _is_formatted(cell: Any) -> bool:
    """Whether the sheet may show the cell otherwise than it was typed."""
    if cell.data_type != "n":
        return bool(cell.data_type == "d")
    is_plain = shown_number(cell.value, cell.number_format) == shown_number(cell.value, "General")
    return not is_plain or abs(cell.value) >= MAX_EXACT_NUMBER


def _shown_text(value: object, number_format: str) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case int() | float():
            return shown_number(value, number_format)
        case date() | time() | timedelta():
            return shown_moment(value, number_format)
    return re.sub(r"\r\n?", "\n", unescape(str(value)))
