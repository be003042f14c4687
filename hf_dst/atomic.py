"""Atomic writes: a file or a folder appears whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from glob import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from hf_dst.errors import InputError


def writable_target(path: str | os.PathLike[str]) -> Path:
    """Check that a file can be written, before the work that fills it.

    Args:
        path: The path that the user gave.

    Returns:
        The path with links resolved.

    Raises:
        InputError: Its folder does not exist, or there is no permission.
    """
    target = Path(os.path.realpath(path))
    if not target.parent.is_dir():
        raise InputError(f"{path}: Its folder does not exist.")
    if not all(os.access(place, os.W_OK) for place in (target.parent, target) if place.exists()):
        raise InputError(f"{path}: There is no permission to write it.")
    return target


@contextmanager
def atomic_write(target: Path, *, sole_writer: bool = False) -> Iterator[Path]:
    """Write beside the target, and then rename, so that a kill leaves the old or the new content.

    Args:
        target: A file, which keeps its mode if it is replaced, or a folder that does not exist.
        sole_writer: No other process writes this target now, so the drafts of killed ones can go.

    Yields:
        The path to create the file or the folder at.
    """
    prefix = f".{target.name[:50]}.partial-"
    target.parent.mkdir(parents=True, exist_ok=True)
    for abandoned in target.parent.glob(f"{escape(prefix)}*") if sole_writer else ():
        shutil.rmtree(abandoned, ignore_errors=True)
    with TemporaryDirectory(dir=target.parent, prefix=prefix) as scratch:
        draft = Path(scratch, target.name)
        yield draft
        with suppress(OSError):  # there is no old file, or its file system has no modes
            shutil.copymode(target, draft)
        draft.replace(target)
