from functools import cache

import pytest

from hf_dst.models.reader.inputs import InputWriter
from hf_dst.training.reader.arguments import ReaderTrainingArguments
from hf_dst.training.reader.preparing import prepare_reader
from tests import tiny


@pytest.fixture(scope="session")
def reader(base, tmp_path_factory):
    """reader("bert") or reader("roberta"): an untrained schema reader."""

    @cache
    def make(kind):
        folder = str(tmp_path_factory.mktemp("steps"))
        network = prepare_reader(ReaderTrainingArguments(folder, model=base(kind), **tiny.QUIET))
        network.model.eval()
        return network

    return make


@pytest.fixture
def writer(reader):
    return InputWriter(reader("bert"), 64)
