"""The dialogue records in one file, whose kind is told from its content."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from hf_dst.corpora.archives import is_archive, is_workbook
from hf_dst.corpora.corpus import Part
from hf_dst.corpora.delimited import read_delimited
from hf_dst.corpora.files import DataFile
from hf_dst.corpora.layouts import is_unified
from hf_dst.corpora.records import Located, records_in
from hf_dst.corpora.splits import standard_split
from hf_dst.corpora.text import first_character, read_json_lines
from hf_dst.errors import InputError

_FOREIGN_MAGIC = {
    b"\xd0\xcf\x11\xe0": "It is an old or encrypted Excel file. Save it as .xlsx or CSV.",
    b"PAR1": "It is Parquet. In Python, pass datasets.Dataset.from_parquet(path).",
    b"version https://git-lfs": "It is a Git LFS pointer, not the data. Run `git lfs pull`.",
}


def file_records(file: DataFile) -> Iterator[Located]:
    if is_workbook(file):
        from hf_dst.corpora.workbooks import read_workbook

        return read_workbook(file)
    if is_archive(file):
        raise InputError(f"{file.name}: Archives are nested too deeply. Unpack this one first.")
    head = file.head(32)
    for magic, advice in _FOREIGN_MAGIC.items():
        if head.startswith(magic):
            raise InputError(f"{file.name}: {advice}")
    start = first_character(file)
    if not start:
        raise InputError(f"{file.name}: It is empty.")
    # A table's title may open with a bracket.
    if start == "{" or (start == "[" and file.suffix not in (".csv", ".tsv")):
        return records_in(file.name, read_json_lines(file))
    return read_delimited(file)


def splits_within(file: DataFile) -> dict[str, Part]:
    """The splits of a ConvLab file, whose records each name their own; else empty."""
    if b'"data_split"' not in file.head(2**16).replace(b"\0", b""):  # spares others a parse
        return {}
    records = file_records(file)
    first = next(records, None)
    if first is None or not is_unified(first.record):
        return {}
    by_split: dict[str, list[Located]] = {}
    for located in chain([first], records):
        if not is_unified(located.record):
            raise InputError(f"{located.where}: It lacks 'data_split' or 'turns'.")
        by_split.setdefault(standard_split(str(located.record["data_split"])), []).append(located)
    return {split: Part(partial(iter, members)) for split, members in by_split.items()}
