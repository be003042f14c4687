"""Tables as xlsx."""

import logging
import re
import warnings
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from io import BytesIO
from typing import IO, Any
from xml.etree.ElementTree import ParseError
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.utils.escape import unescape

from hf_dst.corpora.archives import check_index, unpacked_size
from hf_dst.corpora.files import MAX_DOCUMENT_BYTES, DataFile, reporting_damage
from hf_dst.corpora.records import Located
from hf_dst.corpora.splits import split_named_in
from hf_dst.corpora.tables import NO_HEADER, Row, find_header, table_records
from hf_dst.errors import InputError

logger = logging.getLogger(__name__)

MAX_SHEET_CELLS = 20_000_000

_MAX_CELL_CHARACTERS = 32_767
_MAX_ROWS, _MAX_COLUMNS = 1_048_576, 16_384
# In a sheet, `_x0041_` stands for `A`.
_ESCAPE_START = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def read_workbook(file: DataFile) -> Iterator[Located]:
    """The dialogues of every sheet that has a header row."""
    sheets = {title: iter(rows) for title, rows in _read_sheets(file).items() if rows}
    headers = {title: header for title, rows in sheets.items() if (header := find_header(rows))}
    if not headers:
        raise InputError(f"{file.name}: On every sheet, {NO_HEADER}.")
    if len(set(filter(None, map(split_named_in, headers)))) > 1:
        raise InputError(
            f"{file.name}: Its sheets are different splits ({', '.join(headers)}). "
            "Save each as its own file in one folder."
        )
    for title, rows in sheets.items():
        if title in headers:
            yield from table_records(f"{file.name}, sheet {title!r}, row", headers[title], rows)
        else:
            logger.warning("%s: Sheet %r is left out, as %s.", file.name, title, NO_HEADER)


def write_workbook(rows: Sequence[Sequence[str]], output: IO[bytes]) -> None:
    if len(rows) > _MAX_ROWS or len(rows[0]) > _MAX_COLUMNS:
        raise InputError("The table has more rows or columns than a sheet holds. Write CSV.")
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "dialogues", "A2"
    for number, row in enumerate(rows, start=1):
        for column, text in enumerate(row, start=1):
            if len(text) > _MAX_CELL_CHARACTERS or ILLEGAL_CHARACTERS_RE.search(text):
                raise InputError(
                    f"Dialogue {row[0]!r} has text that a sheet cannot hold: a control character "
                    f"or over {_MAX_CELL_CHARACTERS:,} characters. Write CSV."
                )
            if text:
                cell = sheet.cell(number, column, _ESCAPE_START.sub("_x005F_", text))
                # Text, and still text after an edit: never a formula, a number or a time.
                cell.data_type, cell.number_format = "s", "@"
    book.save(output)


def _read_sheets(file: DataFile) -> dict[str, list[Row]]:
    data = file.read_whole()
    with reporting_damage(file.name), warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # of styles and extensions that go unread
        archive = ZipFile(BytesIO(data))
        if unpacked_size(file.name, archive.infolist()) > MAX_DOCUMENT_BYTES:
            raise InputError(
                f"{file.name}: It unpacks to over the limit of {MAX_DOCUMENT_BYTES:,} bytes."
            )
        check_index(archive)
        try:
            # One view has each formula's saved result, and the other shows that it is a formula.
            results, typed = (
                load_workbook(BytesIO(data), read_only=True, data_only=data_only).worksheets
                for data_only in (True, False)
            )
            return {
                sheet.title: list(_sheet_rows(file.name, sheet, typed_sheet))
                for sheet, typed_sheet in zip(results, typed, strict=True)
            }
        except InputError:
            raise
        except (LookupError, OSError, ParseError, TypeError, ValueError) as error:
            raise InputError(f"{file.name}: The workbook is damaged ({error}).") from None


def _sheet_rows(name: str, sheet: Any, typed_sheet: Any) -> Iterator[Row]:
    # The size that a sheet declares may be too small, which loses rows, or huge.
    sheet.reset_dimensions()
    typed_sheet.reset_dimensions()
    spanned = 0  # openpyxl fills in the empty cells, so a small file can span billions
    for number, (cells, typed) in enumerate(zip(sheet.rows, typed_sheet.rows, strict=True), 1):
        spanned += len(cells)
        if number > _MAX_ROWS or spanned > MAX_SHEET_CELLS:
            raise InputError(
                f"{name}: Sheet {sheet.title!r} is over the limit of {_MAX_ROWS:,} rows or "
                f"{MAX_SHEET_CELLS:,} cells, empty ones included. Save it as CSV."
            )
        for cell, typed_cell in zip(cells, typed, strict=True):
            # A formula whose result is empty text has the type `str`.
            is_unsaved = (
                typed_cell.data_type == "f" and cell.value is None and cell.data_type == "n"
            )
            if is_unsaved or cell.data_type == "e":
                raise InputError(
                    f"{name}, sheet {sheet.title!r}, cell {typed_cell.coordinate}: "
                    f"{typed_cell.value!r:.40} is a formula without a result. Type its value."
                )
        texts = [_shown_text(cell.value, cell.number_format or "") for cell in cells]
        if any(texts):
            yield number, texts


def _shown_text(value: object, number_format: str) -> str:
    """A sheet stores a typed `09:45` or `007` as a number; its format tells what was typed."""
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case int() | float():
            return _number_text(value, number_format)
        case datetime() if value.time() != time():
            return f"{value.date()} {_time_text(value.time(), number_format)}"
        case date():
            return value.isoformat()[:10]
        case time():
            return _time_text(value, number_format)
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return re.sub(r"\r\n?", "\n", unescape(str(value)))


def _number_text(value: float, number_format: str) -> str:
    if number_format.endswith("%"):
        return f"{value * 100:.15g}%"
    if value % 1:
        return f"{value:.15g}"
    return str(int(value)).zfill(len(number_format) if set(number_format) == {"0"} else 0)


def _time_text(value: time, number_format: str) -> str:
    seconds = f":{value.second:02}" if value.second else ""
    if "AM/PM" in number_format.upper():
        half = "am" if value.hour < 12 else "pm"
        return f"{value.hour % 12 or 12}:{value.minute:02}{seconds} {half}"
    return f"{value:%H:%M}{seconds}"
