"""A reader with a domain selector reads only the domains that a turn may be about."""

import copy
from dataclasses import replace

import pytest
import torch

from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.data.context import Context
from hf_dst.data.dialogue import Utterance
from hf_dst.data.slots import Schema, Slot
from hf_dst.models.reader.focus import Focus
from hf_dst.models.reader.inputs import InputWriter
from hf_dst.pipeline import DialogueStateTrackingPipeline
from hf_dst.training.models import load_reader
from hf_dst.training.reader.preparing import reader_settings

NAMES = ["train-day", "train-town", "hotel-day"]
SCHEMA = Schema(slots=[Slot(name=name, description="which one") for name in NAMES])
STATE = {"train-day": "monday", "train-town": "ely"}
CONTEXT = Context((Utterance("user", "the same day"),), STATE, SCHEMA)


@pytest.fixture
def focused(reader):
    """focused(hotel, train): a reader whose selector always gives these log-odds."""

    def make(*logits):
        network = replace(reader("bert"), model=copy.deepcopy(reader("bert").model))
        network.model.set_domains({"train": [], "hotel": ["train-day"]}, NAMES)
        if logits:
            last = network.model.selector.scores[-1]
            last.weight.data.zero_()
            last.bias.data = torch.tensor(logits)
        network.model.eval()
        return network

    return make


def focus_of(network):
    return Focus(network.model, InputWriter(network, 64))


def tracker_of(network):
    return Checkpoint(reader_settings().replace(state_schema=SCHEMA), network)


def test_a_likely_domain_is_read_by_name_with_the_values_that_it_may_refer_to(focused):
    ((written,),) = focus_of(focused(0.0, -20.0)).inputs([CONTEXT])
    assert [entry.slot.name for entry in written.entries] == ["hotel-day"]
    assert [piece.text.content for piece in written.entries[0].pieces] == ["hotel day"]
    assert [span.text for span in written.copies] == ["monday"]


def test_a_slot_that_the_selector_lacks_is_always_read_with_its_description(focused):
    schema = SCHEMA.extended([Slot(name="hotel-view", description="sea or garden")])
    ((written,),) = focus_of(focused(-20.0, -20.0)).inputs([replace(CONTEXT, schema=schema)])
    (entry,) = written.entries
    assert [piece.text.content for piece in entry.pieces] == ["hotel view", "sea or garden"]


def test_a_turn_about_no_domain_keeps_its_state(focused):
    pipe = DialogueStateTrackingPipeline(tracker_of(focused(-20.0, -20.0)))
    result = pipe("thanks", previous_state=STATE, num_candidates=3)
    assert (result["state"], result["changes"]) == (STATE, {})


def test_padding_changes_no_score(focused):
    focus = focus_of(focused())
    said = [Utterance(("user", "assistant")[at % 2], "i want thai food") for at in range(7)]
    together = focus.logits([CONTEXT, replace(CONTEXT, utterances=tuple(said))])
    assert torch.allclose(together[0], focus.logits([CONTEXT])[0], atol=1e-5)
    assert not torch.allclose(together[0], together[1])


def test_a_checkpoint_keeps_its_selector_and_training_drops_it(focused, tmp_path):
    network = focused()
    tracker_of(network).save(tmp_path)
    loaded = Checkpoint.load(tmp_path).proposer
    before, after = (focus_of(one).logits([CONTEXT]) for one in (network, loaded))
    assert torch.allclose(before, after, atol=1e-6)
    assert load_reader(str(tmp_path), None).model.selector is None
