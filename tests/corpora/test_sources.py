import subprocess
import sys

import pytest

from hf_dst.corpora import open_corpus
from hf_dst.errors import InputError

RECORDS = [
    {
        "id": "007",
        "messages": [
            {"role": "user", "content": "Two", "state": {"seats": "2", "food": ["thai", "greek"]}},
            {"role": "assistant", "content": "When?"},
            {"role": "user", "content": "Never", "state": {}, "services": ["Bus_1"]},
        ],
    },
    {"id": "b", "messages": [{"role": "user", "content": "Hi"}]},
]


def test_a_dataset_is_made_and_read_without_loss(read):
    from datasets import DatasetDict

    dataset = open_corpus(RECORDS).to_dataset()
    assert dataset[0]["messages"][0]["state"] == {"seats": "2", "food": ["thai", "greek"]}
    assert read(dataset) == read(dataset.with_format("pandas")) == RECORDS
    assert read(dataset.to_iterable_dataset()) == RECORDS
    corpus = open_corpus(DatasetDict(dev=dataset, train=dataset.select([1])))
    assert corpus.splits == ("train", "validation")
    assert read(corpus, "validation") == RECORDS


def test_a_dialogue_without_an_id_is_named_by_its_position(ids):
    assert ids([RECORDS[0], RECORDS[1]["messages"]]) == {None: ["007", "1"]}


def test_a_generator_says_so_when_it_is_read_again(read):
    corpus = open_corpus(record for record in RECORDS)
    assert read(corpus) == RECORDS
    with pytest.raises(InputError, match="only once"):
        read(corpus)


@pytest.mark.parametrize(
    ("source", "split", "cause"),
    [
        ({"train": RECORDS, "test": RECORDS}, None, "several splits.*: train, test"),
        ({"train": RECORDS}, "test", "no split 'test'. It has: train"),
        ({"dev": RECORDS, "val": RECORDS}, None, "Two of the given splits mean 'validation'"),
        (RECORDS, "test", "has no splits"),
        ([RECORDS[0], 7], None, "Row 1: A dialogue must be an object"),
        ([], None, "holds no dialogues"),
        (7, None, "not int"),
        ("", None, "path is empty"),
        ("absent.jsonl", None, "absent.jsonl: No such file or folder.$"),
    ],
)
def test_a_wrong_source_or_split_is_explained(source, split, cause, read):
    with pytest.raises(InputError, match=cause):
        read(source, split)


def test_reading_does_not_import_torch(line, write):
    program = """
import sys, pkgutil, importlib, hf_dst.corpora as corpora
for module in pkgutil.iter_modules(corpora.__path__, "hf_dst.corpora."):
    importlib.import_module(module.name)
print(len(list(corpora.open_corpus(sys.argv[1]).read())), "torch" in sys.modules)
"""
    command = [sys.executable, "-c", program, write("a.jsonl", line("a"))]
    assert subprocess.check_output(command, text=True).split() == ["1", "False"]
