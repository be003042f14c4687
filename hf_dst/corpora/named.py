"""Corpora by name."""

from hf_dst.corpora.files import DataFile
from hf_dst.errors import InputError


def named_files(name: str) -> list[DataFile]:
    raise InputError(f"{name}: No such file or folder.")
