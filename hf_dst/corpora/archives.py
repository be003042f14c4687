"""The files in a zip or tar archive. No name from an archive is ever used as a path on disk."""

import shutil
import tarfile
import weakref
from contextlib import ExitStack
from functools import partial
from pathlib import PurePosixPath
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_STORED, ZipFile, ZipInfo

from hf_dst.corpora.files import DataFile, reporting_damage
from hf_dst.errors import InputError

MAX_UNPACKED_BYTES = 4 * 2**30
MAX_MEMBERS = 100_000

_ZIP_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")
_TAR_MAGIC, _TAR_MAGIC_AT = b"ustar", 257
_COMPRESSED_TAR_MAGIC = (b"BZh9", b"\xfd7zXZ\x00")


def is_zip(file: DataFile) -> bool:
    return file.head(4) in _ZIP_MAGIC


def is_archive(file: DataFile) -> bool:
    """A workbook is a zip too, but not a collection of files."""
    if is_zip(file):
        return not is_workbook(file)
    head = file.head(512)
    is_tar = head.startswith(_TAR_MAGIC, _TAR_MAGIC_AT) and b"\0" in head
    return is_tar or head.startswith(_COMPRESSED_TAR_MAGIC)


def is_workbook(file: DataFile) -> bool:
    if not is_zip(file):
        return False
    with file.open() as stream, ZipFile(stream) as archive:
        return "xl/workbook.xml" in archive.namelist()


def list_archive(file: DataFile, folder: PurePosixPath) -> list[DataFile]:
    """Its files, placed under `folder`. The archive stays open while any of them is held."""
    with reporting_damage(file.name), ExitStack() as opened:
        if is_zip(file):
            stream = opened.enter_context(file.open())
        else:
            stream = opened.enter_context(TemporaryFile())
            _repack_tar(file, stream)
        archive = ZipFile(stream)
        members = [member for member in archive.infolist() if not member.is_dir()]
        check_size(file.name, len(members), sum(member.file_size for member in members))
        weakref.finalize(archive, opened.pop_all().close)
    files = []
    for member in members:
        inner = member.filename.replace("\\", "/").lstrip("/")
        name = f"{file.name}/{PurePosixPath(inner)}"
        files.append(DataFile(name, folder / inner, partial(_open_member, name, archive, member)))
    return files


def check_size(name: str, members: int, unpacked_bytes: int) -> None:
    if unpacked_bytes > MAX_UNPACKED_BYTES:
        raise InputError(f"{name}: It unpacks to over the limit of {MAX_UNPACKED_BYTES:,} bytes.")
    if members > MAX_MEMBERS:
        raise InputError(f"{name}: It holds over the limit of {MAX_MEMBERS:,} files.")


def _open_member(name: str, archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    try:
        return archive.open(member)
    except RuntimeError:  # a password, or a method that zipfile lacks
        raise InputError(
            f"{name}: It is encrypted or packed by an unusual method. Unpack the archive first."
        ) from None


def _repack_tar(file: DataFile, target: IO[bytes]) -> None:
    """A compressed tar can only be read in order; a zip can be read in any."""
    total = 0
    with (
        file.open() as stream,
        tarfile.open(fileobj=stream) as source,
        ZipFile(target, "w", ZIP_STORED) as repacked,
    ):
        for count, member in enumerate(source, start=1):
            total += member.size
            check_size(file.name, count, total)
            if member.issym() or member.islnk():
                raise InputError(f"{file.name}: {member.name!r} is a link. Pack the file itself.")
            if member.isfile() and (content := source.extractfile(member)):
                name = member.name.encode(errors="replace").decode()
                with repacked.open(name, "w", force_zip64=True) as copy:
                    shutil.copyfileobj(content, copy)
