import pytest
import torch
from transformers import TrainerCallback, pipeline

from hf_dst import InputError
from hf_dst.data.slots import Schema, Slot
from hf_dst.training.reader.arguments import ReaderTrainingArguments
from hf_dst.training.reader.chats import Chat, Source, renamed
from hf_dst.training.reader.preparing import prepare_reader, reader_settings
from hf_dst.training.reader.trainer import SchemaReaderTrainer
from hf_dst.training.runtime.resuming import train_to_the_end
from tests import tiny

OPEN = Schema(slots=[Slot(name="food"), Slot(name="day")])
LISTED = Schema(slots=[Slot(name="the food", values=tiny.FOODS), Slot(name="day")])
UNSEEN = Schema(slots=[Slot(name="the food", values=tiny.FOODS[::-1]), Slot(name="day")])


def chats(schema, count, seed=0):
    names = dict(zip(OPEN.names, schema.names, strict=True))
    return [Chat(renamed(dialogue, names), schema) for dialogue in tiny.dialogues(count, seed)]


@pytest.fixture
def trainer(base, tmp_path):
    def make(folder="steps", callbacks=(), sources=None, **settings):
        settings = {"model": base("bert"), "learning_rate": 1e-3, **tiny.QUIET, **settings}
        args = ReaderTrainingArguments(str(tmp_path / folder), **settings)
        sources = sources or [Source(chats(OPEN, 24), 2), Source(chats(LISTED, 24))]
        held_out = chats(UNSEEN, 6, seed=1)
        return SchemaReaderTrainer(
            prepare_reader(args), reader_settings(), args, sources, held_out, callbacks
        )

    return make


def test_it_learns_two_schemas_and_is_validated_on_a_third(trainer, tmp_path):
    made = trainer(examples_in_an_epoch=800, num_train_epochs=2, eval_strategy="epoch")
    before = made.evaluate()["eval_slot_f1"]
    _, log = train_to_the_end(made)
    assert (
        before < 0.5 < 0.9 < [entry for entry in log if "eval_slot_f1" in entry][-1]["eval_slot_f1"]
    )
    (saved,) = (tmp_path / "steps").glob("checkpoint-*")
    track = pipeline("dialogue-state-tracking", model=str(saved), schema=LISTED)
    assert track("i want greek food")["state"] == {"the food": "greek"}


def test_a_resumed_run_ends_with_the_same_weights(trainer):
    class Kill(TrainerCallback):
        def on_step_end(self, args, state, control, **_):
            if state.global_step == 5:
                raise KeyboardInterrupt

    settings = {"examples_in_an_epoch": 48, "num_train_epochs": 2, "save_minutes": 0}
    with pytest.raises(KeyboardInterrupt):
        train_to_the_end(trainer("killed", [Kill()], **settings))
    resumed, whole = (train_to_the_end(trainer(f, **settings))[0] for f in ("killed", "whole"))
    torch.testing.assert_close(resumed.state_dict(), whole.state_dict())


def test_a_model_that_is_no_encoder_and_a_corpus_without_labels_are_refused(trainer, base):
    with pytest.raises(InputError, match="starts from an encoder"):
        trainer(model=base("gpt2"))
    with pytest.raises(InputError, match="labelled turns"):
        trainer(sources=[Source([])])
