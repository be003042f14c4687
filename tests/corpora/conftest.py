import gzip
import io
import json
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from hf_dst.corpora import open_corpus


def as_bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content, indent=1)).encode()


@pytest.fixture
def write(tmp_path):
    """Saves bytes, text or JSON data, gzipped if the name says so."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = as_bytes(content)
        path.write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
        return path

    return write


@pytest.fixture
def read():
    return lambda source, split=None: [d.to_record() for d in open_corpus(source).read(split)]


@pytest.fixture
def ids(read):
    """The ids in each split."""

    def ids(source):
        corpus = open_corpus(source)
        return {s: [record["id"] for record in read(corpus, s)] for s in corpus.splits or [None]}

    return ids


@pytest.fixture
def line():
    """One line of dialogue JSON Lines."""

    def line(name, text="Hi"):
        record = {"id": name, "messages": [{"role": "user", "content": text}]}
        return json.dumps(record, ensure_ascii=False) + "\n"

    return line


@pytest.fixture
def woz():
    """A native MultiWOZ file with these ids."""
    reply = {"text": "Where?", "metadata": {"hotel": {"semi": {"stars": "4"}}}}
    return lambda *names: {name: {"log": [{"text": "Four stars"}, reply]} for name in names}


@pytest.fixture
def pack():
    def pack(members, kind="zip", method=zipfile.ZIP_DEFLATED):
        packed = io.BytesIO()
        if kind == "zip":
            with zipfile.ZipFile(packed, "w", method) as archive:
                for name, content in members.items():
                    archive.writestr(zipfile.ZipInfo(name), as_bytes(content), method)
        else:
            with tarfile.open(fileobj=packed, mode=f"w:{kind.removeprefix('tar')[1:]}") as archive:
                for name, content in members.items():
                    member = tarfile.TarInfo(name)
                    member.size = len(as_bytes(content))
                    archive.addfile(member, io.BytesIO(as_bytes(content)))
        return packed.getvalue()

    return pack


@pytest.fixture
def workbook():
    """An xlsx file's bytes. A cell is a value, or a value and its number format."""

    def workbook(**sheets):
        book = Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for number, row in enumerate(rows, start=1):
                for column, cell in enumerate(row, start=1):
                    value, shown = cell if isinstance(cell, tuple) else (cell, "General")
                    sheet.cell(number, column, value).number_format = shown
        saved = io.BytesIO()
        book.save(saved)
        return saved.getvalue()

    return workbook


@pytest.fixture
def stdin(monkeypatch):
    def send(content):
        stream = io.BytesIO(as_bytes(content))
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stream))
        return stream

    return send


@pytest.fixture
def shared_data():
    folder = Path(__file__).parents[3] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public corpora are not at hand")
    return folder
