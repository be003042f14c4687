"""Finds the public corpora: under `--data-root`, or else in their pinned repositories."""

import tomllib
import zipfile
from collections.abc import Iterator
from pathlib import Path

from hf_dst.corpora import Corpus, open_corpus
from hf_dst.corpora.io.downloads import PinnedFile, cached_copy
from hf_dst.errors import InputError


def find(root: Path, name: str) -> Path:
    """The zip file or else the folder of this name, in any letter case, up to three levels down."""
    paths = [path for depth in ("*", "*/*", "*/*/*") for path in sorted(root.glob(depth))]
    for wanted in (f"{name}.zip", name):
        if found := next((path for path in paths if path.name.lower() == wanted), None):
            return found
    raise InputError(f"{root} has no folder or zip file named {name!r}.")


def corpus(root: Path | None, name: str) -> Corpus:
    """A corpus that `open_corpus` knows by name."""
    return open_corpus(find(root, name) if root else name)


def pinned_files(root: Path | None, name: str) -> Iterator[tuple[str, bytes]]:
    """Read the files that `pinned.toml` lists for a corpus.

    Args:
        root: A folder that holds the corpus in its repository's layout. None downloads it.
        name: The corpus.

    Yields:
        Each file's path in the repository, and its content.
    """
    entry = tomllib.loads(Path(__file__).with_name("pinned.toml").read_text("utf-8"))[name]
    for path, blob_id in entry["files"].items():
        if root is None:
            pinned = PinnedFile(entry["repository"], entry["commit"], path, blob_id)
            yield path, cached_copy(pinned).read_bytes()
        elif (place := find(root, name)).is_dir():
            yield path, (place / path).read_bytes()
        else:
            yield path, zipfile.Path(place, path).read_bytes()
