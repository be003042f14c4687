"""MultiWOZ's own splits: one `data.json`, and lists of the ids that are not for training."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from hf_dst.corpora.corpus import Part
from hf_dst.corpora.documents import file_records
from hf_dst.corpora.files import DataFile
from hf_dst.corpora.layouts import corpus_id, multiwoz_id
from hf_dst.corpora.records import Located
from hf_dst.corpora.text import read_text
from hf_dst.errors import InputError

_LISTS = {"vallistfile": "validation", "testlistfile": "test"}


def is_split_list(file: DataFile) -> bool:
    return file.stem in _LISTS


def listed_splits(name: str, files: Sequence[DataFile]) -> dict[str, Part]:
    """Empty unless the files include a `data.json` and split lists."""
    lists = {_LISTS[file.stem]: file for file in files if is_split_list(file)}
    documents = [file for file in files if (file.stem, file.suffix) == ("data", ".json")]
    if not lists or not documents:
        return {}
    if len(documents) > 1:
        raise InputError(
            f"{name}: It holds both {documents[0].place} and {documents[1].place}. "
            "Name the folder of one."
        )
    splits = ("train", *lists)
    return {split: Part(partial(_split_records, documents[0], lists, split)) for split in splits}


def _split_records(
    document: DataFile, lists: Mapping[str, DataFile], split: str
) -> Iterator[Located]:
    records = list(file_records(document))
    ids = [str(corpus_id(r)) if isinstance(r, Mapping) else "" for _, r in records]
    present = set(ids)
    split_of: dict[str, str] = {}
    for listed_split, file in lists.items():
        listed = dict.fromkeys(map(multiwoz_id, read_text(file).split()))
        if missing := [name for name in listed if name not in present]:
            raise InputError(
                f"{file.name}: {document.place.name} lacks {len(missing):,} of the ids listed "
                f"here; the first is {missing[0]!r}."
            )
        if shared := [name for name in listed if name in split_of]:
            raise InputError(
                f"{file.name}: The {split_of[shared[0]]} list also has {len(shared):,} of the ids "
                f"listed here; the first is {shared[0]!r}."
            )
        split_of |= dict.fromkeys(listed, listed_split)
    for name, located in zip(ids, records, strict=True):
        if split_of.get(name, "train") == split:
            yield located
