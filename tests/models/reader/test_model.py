import pickle

import pytest
import torch
from transformers import AutoModel, pipeline

from hf_dst import InputError
from hf_dst.checkpoint import packing
from hf_dst.checkpoint.checkpoint import Checkpoint, store_settings
from hf_dst.data.context import Context
from hf_dst.data.dialogue import Utterance
from hf_dst.data.slots import Schema, Slot
from hf_dst.engines.readers import TransformersReader
from hf_dst.engines.selection import make_reader
from hf_dst.models.reader.decoding import answer_log_probabilities
from hf_dst.models.reader.inputs import InputWriter
from hf_dst.models.reader.options import Options, collate, own_logits
from hf_dst.training.reader.loss import collate_answers, input_losses
from hf_dst.training.reader.preparing import reader_settings

SLOTS = [Slot(name="day", values=["monday", "friday"]), Slot(name="food", type="list")]


def options_for(network):
    contexts = [
        Context(
            (Utterance("user", "Thai on friday, thanks"),), {"food": "greek"}, Schema(slots=SLOTS)
        ),
        Context((Utterance("user", ""),), {}, Schema(slots=SLOTS[1:])),
    ]
    return [Options(*InputWriter(network, 64).inputs(context)) for context in contexts]


@torch.no_grad()
def logits_of(run, network, batch):
    return own_logits(run(collate(batch, network.tokenizer.pad_token_id)), batch)


@pytest.mark.parametrize("order", [1, -1])
def test_a_batchs_losses_are_those_of_its_slots_one_by_one(reader, order):
    network = reader("bert")
    batch = options_for(network)[::order]
    labels = [{"day": ("friday",), "food": ("thai", "thanks")}, {}][::order]
    logits = network.model(**collate(batch, network.tokenizer.pad_token_id)).logits
    expected = [
        -sum(
            answer_log_probabilities(rows[at], options.answers(at, label.get(e.slot.name, ())))
            .sum()
            .item()
            for at, e in enumerate(options.input.entries)
        )
        for rows, options, label in zip(own_logits(logits, batch), batch, labels, strict=True)
    ]
    losses = input_losses(logits, collate_answers(batch, labels))
    assert losses.tolist() == pytest.approx(expected, abs=1e-5)
    losses.sum().backward()
    assert all(weights.grad.isfinite().all() for weights in network.model.head.parameters())


@pytest.mark.parametrize("kind", ["bert", "roberta"])
def test_both_engines_and_any_batch_give_the_same_logits(reader, kind, tmp_path):
    network = reader(kind)
    slow, fast = (
        make_reader(network.model, network.tokenizer, False, engine, tmp_path)
        for engine in ("transformers", "ctranslate2")
    )
    batch = options_for(network)
    for options, together in zip(batch, logits_of(slow, network, batch), strict=True):
        for run in (slow, fast):
            (alone,) = logits_of(run, network, [options])
            torch.testing.assert_close(alone, together, atol=2e-3, rtol=2e-3)


def test_half_precision_rounds_the_logits_but_leaves_the_weights(reader):
    network = reader("bert")
    batch = options_for(network)
    full, half = (
        logits_of(TransformersReader(network.model, half), network, batch) for half in (False, True)
    )
    torch.testing.assert_close(half, full, atol=0.05, rtol=0.01)
    assert not torch.equal(half[0], full[0])
    assert network.model.dtype == torch.float32


def test_a_new_reader_has_its_encoders_weights(reader, base):
    given = AutoModel.from_pretrained(base("bert")).state_dict()
    for name, weights in reader("bert").model.encoder.state_dict().items():
        assert torch.equal(weights, given[name])


def test_a_saved_reader_is_a_pipeline_for_any_schema(reader, tmp_path):
    Checkpoint(reader_settings(), reader("bert")).save(tmp_path)
    assert str(tmp_path.parent) not in (tmp_path / "config.json").read_text()
    track = pipeline("dialogue-state-tracking", model=str(tmp_path), num_candidates=3)
    with pytest.raises(InputError, match="no slots of its own"):
        track("thai")
    result = track("thai on friday", schema=Schema(slots=SLOTS))
    assert len(result["candidates"]) == 3
    copied = pickle.loads(pickle.dumps(track))
    assert copied("thai on friday", schema=Schema(slots=SLOTS)) == result


def test_packed_weights_load_within_their_rounding(reader, tmp_path, monkeypatch):
    monkeypatch.setattr(packing, "_FEWEST_WEIGHTS", 1000)
    network = reader("bert")
    store_settings(network.model.config, reader_settings())
    packing.write_packed(network, tmp_path / "packed")
    loaded = Checkpoint.load(tmp_path / "packed")
    before, after = network.model.state_dict(), loaded.proposer.model.state_dict()
    errors = [
        (after[name] - weights).abs().max() / (weights.abs().max() + 1e-9)
        for name, weights in before.items()
    ]
    assert 0 < max(errors) <= 1 / 250
    loaded.save(tmp_path / "again")
    again = Checkpoint.load(tmp_path / "again").proposer.model.state_dict()
    assert all(torch.equal(again[name], weights) for name, weights in after.items())
