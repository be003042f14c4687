"""Text and JSON from a file's bytes."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from io import TextIOWrapper
from itertools import chain
from pathlib import Path
from typing import Any

from hf_dst.corpora.files import DataFile, PathName, hold_pipe, is_pipe, open_pipe
from hf_dst.errors import InputError

MAX_LINE_CHARACTERS = 2**25

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SAMPLE_BYTES = 2**20
_BYTE_ORDER_MARK = "\ufeff"
_UNDECODED = re.compile("[\udc80-\udcff]")
_VALUE_START = re.compile(r"[^\s\ufeff]")


def read_json(path: PathName | DataFile) -> Any:
    """The one JSON value in a file."""
    file = _as_file(path)
    values = [value for _, value in _document_values(file)]
    if len(values) != 1:
        raise InputError(f"{file.name}: Expected one JSON value, found {len(values):,}.")
    return values[0]


def read_json_lines(path: PathName | DataFile) -> Iterator[tuple[int, Any]]:
    """Each JSON value in a file, after the number of the line on which it starts.

    One value a line is read in constant memory. Values that span lines are read too.
    """
    file = _as_file(path)
    lines = _filled_lines(file)
    first = next(lines, None)
    if first is None:
        return
    if is_one_value(first[1]):
        yield from parse_json_lines(file.name, chain([first], lines))
    else:
        yield from _document_values(file)


def parse_json_lines(name: str, lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, Any]]:
    for number, line in lines:
        if len(line) > MAX_LINE_CHARACTERS:
            raise InputError(
                f"{name}, line {number}: It is over the limit of {MAX_LINE_CHARACTERS:,} "
                "characters."
            )
        if _UNDECODED.search(line):
            raise InputError(f"{name}, line {number}: It is not UTF-8. Save the file as UTF-8.")
        yield from _values(name, line.rstrip(), number)


def is_one_value(line: str) -> bool:
    """Whether the line is a whole JSON object, as the first line of JSON Lines is."""
    if len(line) > MAX_LINE_CHARACTERS or not line.lstrip().startswith("{"):
        return False
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return False
    return True


def read_text(file: DataFile) -> str:
    data = file.read_whole()
    return data.decode(_encoding(file.name, data)).removeprefix(_BYTE_ORDER_MARK)


def first_character(file: DataFile) -> str:
    """The first that is not white space; empty for an empty file."""
    start = _VALUE_START.search(next(_filled_lines(file), (0, ""))[1])
    return start[0] if start else ""


def _as_file(path: PathName | DataFile) -> DataFile:
    if isinstance(path, DataFile):
        return path
    return hold_pipe(*open_pipe(path)) if is_pipe(path) else DataFile.on_disk(Path(path))


def _encoding(name: str, data: bytes) -> str:
    from charset_normalizer import from_bytes

    # With no threshold, text is not turned down for looking odd, as emoji and mixed scripts do.
    fits = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    if not fits:
        raise InputError(f"{name}: It is not text in UTF-8, UTF-16 or Windows-1252.")
    return min((fit.encoding for fit in fits), key=_ENCODINGS.index)


def _filled_lines(file: DataFile) -> Iterator[tuple[int, str]]:
    with file.open() as stream:
        sample = stream.read(_SAMPLE_BYTES)
        if len(sample) == _SAMPLE_BYTES:
            sample = _whole_characters(sample)
        stream.seek(0)
        text = TextIOWrapper(stream, _encoding(file.name, sample), errors="surrogateescape")
        try:
            lines = iter(partial(text.readline, MAX_LINE_CHARACTERS + 1), "")
            for number, line in enumerate(lines, start=1):
                if _VALUE_START.search(line):
                    yield number, line.removeprefix(_BYTE_ORDER_MARK)
        except UnicodeError as error:
            raise InputError(f"{file.name}: Its text is damaged ({error}).") from None


def _whole_characters(sample: bytes) -> bytes:
    """Cut after two ASCII bytes at an even offset, which ends a character in every encoding."""
    end = len(sample)
    while end > 2 and not sample[end - 2 : end].isascii():
        end -= 2
    return sample[:end]


def _document_values(file: DataFile) -> Iterator[tuple[int, Any]]:
    return _values(file.name, read_text(file), 1)


def _values(name: str, text: str, line: int) -> Iterator[tuple[int, Any]]:
    counted = end = 0
    while found := _VALUE_START.search(text, end):
        line += text.count("\n", counted, found.start())
        counted = found.start()
        try:
            value, end = _DECODER.raw_decode(text, counted)
        except json.JSONDecodeError as error:
            bad_line = line + text.count("\n", counted, error.pos)
            begun = f", in the value that starts on line {line}" if bad_line > line else ""
            raise InputError(
                f"{name}, line {bad_line}: Not valid JSON at column {error.colno}{begun}: "
                f"{error.msg.removesuffix(' at')}."
            ) from None
        except RecursionError:
            raise InputError(
                f"{name}, line {line}: The JSON is nested too deeply; the limit is Python's, "
                "about 1,000 levels."
            ) from None
        except ValueError as error:
            raise InputError(f"{name}, line {line}: {error}") from None
        yield line, value


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Python would keep the last of two equal keys and lose a slot or a whole dialogue."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"An object has the key {key!r} twice.")
    return fields


# pandas writes NaN where a value is missing.
_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_constant=lambda word: None if word == "NaN" else float(word)
)
