"""Writes a report to a file. It overwrites nothing but an earlier report."""

import os
from collections.abc import Mapping
from pathlib import Path

from hf_dst.atomic import atomic_write, writable_target
from hf_dst.corpora.io.files import PathName
from hf_dst.errors import InputError
from hf_dst.report.judged import Judged
from hf_dst.report.page import OPENING, render


def write_report(judged: Judged, path: PathName, about: Mapping[str, str] | None = None) -> None:
    """Write the HTML report, atomically.

    Args:
        judged: The scored predictions, from `judge`.
        path: A new file or an earlier report.
        about: Facts to show under the heading, such as `{"Data": "chats.csv"}`.

    Raises:
        InputError: The path holds another file, or cannot be written.
    """
    content = encoded(render(judged, about))
    with atomic_write(checked_target(path)) as draft:
        draft.write_bytes(content)


def encoded(page: str) -> bytes:
    """The page in UTF-8. Lone surrogates, which a file or slot name may hold, are replaced."""
    return page.encode(errors="replace")


def checked_target(path: PathName) -> Path:
    """Check that a report may be written to a path.

    Args:
        path: The path that the user gave.

    Returns:
        The path with links resolved.

    Raises:
        InputError: It holds something other than a report, or cannot be written.
    """
    target = writable_target(path)
    if os.path.lexists(target) and not _is_report(target):
        raise InputError(f"{path}: It exists and is not an earlier report. Choose another name.")
    return target


def _is_report(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(OPENING)) == OPENING.encode()
