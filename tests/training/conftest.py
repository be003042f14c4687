import pytest

from hf_dst.schema import infer_schema
from hf_dst.training.arguments import TrackerTrainingArguments
from hf_dst.training.models import prepare_generator
from hf_dst.training.tracker_trainer import TrackerTrainer
from tests import tiny


@pytest.fixture
def make_trainer(base, tmp_path_factory):
    def make(kind="t5", dialogues=None, **settings):
        dialogues = dialogues or tiny.dialogues(6)
        plain = {"dropout": 0, "eval_strategy": "no", "save_strategy": "no", **tiny.QUIET}
        folder = str(tmp_path_factory.mktemp("trainer"))
        args = TrackerTrainingArguments(folder, **{"model": base(kind), **plain, **settings})
        generator = prepare_generator(args, infer_schema(dialogues))
        return TrackerTrainer(generator.model, args, dialogues, dialogues[:2], generator.tokenizer)

    return make


@pytest.fixture
def quick(base):
    """Settings under which any recipe is through in a second or two."""
    return {
        "model": base("t5"),
        "num_train_epochs": 2,
        "per_device_train_batch_size": 4,
        "gradient_accumulation_steps": 1,
        "num_beams": 2,
        "num_candidates": 2,
        "reranker_model": base("bert"),
        "reranker_num_train_epochs": 2,
        "reranker_weight": 0.5,
        "tune_decoding": False,
        **tiny.QUIET,
    }
