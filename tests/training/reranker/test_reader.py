"""The schema reader as a re-ranker: its inputs, its scores, and how it is trained and stored."""

import json
import math
import pickle
import shutil

import pytest
import torch
from transformers import AutoModel

import hf_dst
from hf_dst import InputError
from hf_dst.checkpoint.bundled import BY_NAME
from hf_dst.checkpoint.checkpoint import Checkpoint, store_settings
from hf_dst.checkpoint.file_names import ADAPTER_KEY, LICENSE_KEY, SETTINGS_KEY, SHARE_ALIKE
from hf_dst.checkpoint.loading import load_reranker
from hf_dst.checkpoint.location import Location
from hf_dst.checkpoint.network import weights_digest
from hf_dst.checkpoint.packing import write_packed
from hf_dst.config import RerankerConfig, TrackerConfig
from hf_dst.data.context import Context
from hf_dst.data.dialogue import Utterance, parse_dialogue
from hf_dst.data.slots import Schema, Slot
from hf_dst.engines.readers import TransformersReader
from hf_dst.modeling.features import TYPES_IN_A_PART, Part
from hf_dst.models.reader.reranker import ReaderReranker
from hf_dst.models.reader.reranker_inputs import RerankerInputs
from hf_dst.pipeline import load_pipeline
from hf_dst.schema import infer_schema
from hf_dst.training.arguments import RerankerTrainingArguments
from hf_dst.training.models import load_reader, prepare_reranker
from hf_dst.training.reader.labels import listed_values
from hf_dst.training.reader.preparing import reader_settings
from hf_dst.training.reranker.reader_trainer import ReaderRerankerTrainer
from tests import tiny

DAY, FOOD = Slot(name="day"), Slot(name="food")
FOODS = Slot(name="food", type="list")


def configured(*slots, max_tokens=126, listed=None, **settings):
    reranker = RerankerConfig(max_tokens=max_tokens, listed_values=listed or {})
    schema = Schema(slots=slots or (DAY, FOOD))
    return TrackerConfig(state_schema=schema, state_format="seq", reranker=reranker, **settings)


def said(config, *texts, **before):
    return Context(tuple(Utterance("user", text) for text in texts), before, config.state_schema)


@pytest.fixture(scope="module")
def reader(base):
    torch.manual_seed(0)
    network = load_reader(base("bert"), None)
    network.model.eval()
    return network


@pytest.fixture
def score(reader):
    def scores(config, context, *states):
        return ReaderReranker(reader, config, "transformers", None).score(context, states)

    return scores


def test_only_values_that_were_not_said_and_have_no_option_are_listed():
    state = {"food": "thai", "day": "dontcare", "price": "bargain", "size": "large"}
    dialogues = [parse_dialogue({"messages": [tiny.user("thai", **state)]}, "")] * 3
    schema = infer_schema(dialogues).extended([Slot(name="size", values=("large",))])
    assert listed_values(dialogues, schema) == {"price": ("bargain",)}


def test_training_gives_the_right_state_most_probability(base, tmp_path):
    implied = parse_dialogue({"messages": [tiny.user("what", day="dontcare", food="fish")]}, "")
    config = configured(listed={"food": ("fish",)}, feeds_state=True, history_utterances=1)
    settings = {"num_train_epochs": 20, "learning_rate": 2e-3, "dropout": 0, **tiny.QUIET}
    args = RerankerTrainingArguments(tmp_path, model=base("bert"), save_strategy="no", **settings)
    network = prepare_reranker(args, config)
    ReaderRerankerTrainer(network, config, args, [*tiny.dialogues(10), implied, implied]).train()
    network.model.eval()
    reranker = ReaderReranker(network, config, "transformers", None)
    for context, right in (
        (said(config, "i want pizza food"), {"food": "pizza"}),
        (said(config, "on sunday", food="pizza"), {"food": "pizza", "day": "sunday"}),
        (said(config, "what"), {"day": "dontcare", "food": "fish"}),
        (said(config, "hello"), {}),
    ):
        assert math.exp(reranker.score(context, [right])[0]) > 0.7


@pytest.mark.parametrize("encoder", ["bert", "roberta"])
def test_both_engines_score_alike(base, tmp_path, encoder):
    network, config = load_reader(base(encoder), None), configured()
    network.model.eval()
    slow, fast = (ReaderReranker(network, config, e, tmp_path) for e in ("transformers", "auto"))
    states = [{}, {"food": "thai"}, {"food": "thai food", "day": "friday"}]
    for text in ("I want Thai food on friday", "thai food on friday " * 50):
        scores = slow.score(said(config, text), states)
        assert fast.score(said(config, text), states) == pytest.approx(scores, abs=1e-3)
        assert len(set(scores)) == 3
    assert list(tmp_path.glob("*/model.bin"))


def test_each_group_of_slots_is_read_once_and_its_scores_add_up(score, monkeypatch):
    config = configured(*(Slot(name=day, description="which day " * 18) for day in tiny.DAYS))
    passes, run = [], TransformersReader.__call__
    monkeypatch.setattr(TransformersReader, "__call__", lambda *a: passes.append(1) or run(*a))
    one, other = {"monday": "thai"}, {"sunday": "food"}
    scores = score(config, said(config, "thai food"), {}, one, other, one | other)
    assert len(passes) == 3
    assert scores[0] + scores[3] == pytest.approx(scores[1] + scores[2])
    assert len(set(scores)) == 4


def test_a_call_for_some_slots_leaves_their_scores_as_they_are(score):
    config, states = configured(), [{}, {"food": "thai"}]
    whole = score(config, said(config, "thai food"), *states)
    part = score(config, said(configured(FOOD), "thai food"), *states)
    assert part[1] - part[0] == pytest.approx(whole[1] - whole[0])
    assert part[0] > whole[0]


@pytest.mark.parametrize("slot", [FOOD, FOODS, Slot(name="food", values=("thai",))])
def test_values_that_no_option_spells_share_one_probability(score, slot):
    config = configured(slot)
    (alone,) = score(config, said(config, "thai"), {"food": "soup"})
    shared = score(config, said(config, "thai"), *({"food": v} for v in ("soup", "Soup", "stew")))
    assert math.isfinite(alone)
    assert shared == pytest.approx([alone - math.log(2)] * 3)


def test_a_list_is_scored_item_by_item_in_any_order(score):
    config = configured(FOODS, feeds_state=True)
    lists = ["sushi, thai", "Thai, sushi", "sushi", "thai", "sushi, thai, greek", ""]
    context = said(config, "thai and greek", food="sushi")
    first, *others = score(config, context, *({"food": items} for items in lists))
    assert others[0] == first
    assert len(set(others)) == 5
    assert all(map(math.isfinite, others))


def test_dropping_an_item_that_the_input_has_no_room_for_is_not_free(score):
    config, items = configured(FOODS, feeds_state=True), [f"thai {n}" for n in range(40)]
    context = said(config, "hello", food=", ".join(items))
    states = [{"food": ", ".join(i for i in items if i != gone)} for gone in (None, *items)]
    kept, *dropped = score(config, context, *states)
    assert kept not in dropped


def test_the_normaliser_spells_messages_and_values_alike(score):
    at, people = Slot(name="at", pattern="[0-9]+pm"), Slot(name="people", values=("Two", "Six"))
    config = configured(at, people, normaliser="english", feeds_state=True)
    typed = said(config, "Two at 7pm", at="6pm")
    states = [{"at": "7pm", "people": "Two"}, {"at": "6pm"}, {"at": "9pm"}]
    spelt = [{"at": "19:00", "people": "2"}, {"at": "18:00"}, {"at": "21:00"}]
    plain = configured(Slot(name="at"), Slot(name="people", values=("2", "6")), feeds_state=True)
    assert score(config, typed, *states) == score(
        plain, said(plain, "2 at 19:00", at="18:00"), *spelt
    )


def test_a_boolean_is_scored_however_its_labels_say_it(score):
    config = configured(Slot(name="food", type="boolean"))
    states = ({"food": value} for value in ("yes", "true", "no", "false"))
    yes, true, no, false = score(config, said(config, "hello"), *states)
    assert yes == true != no == false


@pytest.mark.parametrize(("feeds_state", "old"), [(False, False), (True, True)])
def test_without_a_fed_state_every_message_is_new(reader, feeds_state, old):
    config = configured(feeds_state=feeds_state)
    (written,) = RerankerInputs(reader, config).inputs(said(config, "hello", "thai"))
    assert (Part.OLD_USER in {kind // TYPES_IN_A_PART for kind in written.token_type_ids}) is old


@pytest.mark.parametrize("max_tokens", [32, 47, 48, 64, 126])
def test_messages_fill_the_input_up_to_its_limit_beside_any_slot(reader, max_tokens):
    long = Slot(name="day", description="which day " * 30, values=tuple(map(str, range(100, 150))))
    config = configured(long, FOOD, max_tokens=max_tokens, feeds_state=True)
    writer = RerankerInputs(reader, config)
    context = said(config, *["hello"] * 100, day="120", food="thai")
    written = writer.inputs(context)
    assert all(max_tokens - 2 < len(one.input_ids) <= max_tokens for one in written)
    assert min(len(one.texts) for one in written) == writer.room(context) // 2


@pytest.fixture
def bundled(reader, tmp_path, monkeypatch):
    """A tiny packed tracker in the bundled reader's place."""
    network = pickle.loads(pickle.dumps(reader))
    store_settings(network.model.config, reader_settings())
    setattr(network.model.config, LICENSE_KEY, SHARE_ALIKE)
    write_packed(network, tmp_path / "packed")
    monkeypatch.setitem(BY_NAME, "bundled-reader", str(tmp_path / "packed"))


def test_the_bundled_reader_becomes_a_reranker_that_any_machine_loads(
    bundled, reader, quick, tmp_path, monkeypatch
):
    quick |= {"max_steps": 1, "reranker_max_steps": 2, "lora_rank": 2, "reranker_lora_rank": 2}
    hf_dst.train(tiny.chats(4), tmp_path / "whole", **quick | {"reranker_model": "bundled-reader"})
    whole = Checkpoint.load(tmp_path / "whole")
    whole.save(tmp_path / "small", as_adapter=True)
    for file in tmp_path.glob("*/reranker-*/*config.json"):
        assert str(tmp_path.parent) not in file.read_text()
    (file,) = tmp_path.glob("small/reranker-*/config.json")
    stored = json.loads(file.read_bytes())
    assert SETTINGS_KEY not in stored
    assert (stored[LICENSE_KEY], stored[ADAPTER_KEY]["merged"]) == (SHARE_ALIKE, False)

    monkeypatch.setitem(BY_NAME, "bundled-reader", shutil.move(tmp_path / "packed", tmp_path / "b"))
    track = load_pipeline(str(tmp_path / "small"), engine="transformers")
    model = track.checkpoint.reranker.model
    assert weights_digest(model) == weights_digest(whole.reranker.model)
    for name, start in reader.model.named_parameters():
        if any(part in name for part in ("head.slot", "features", "dense.weight", "word_embed")):
            assert model.get_parameter(name).equal(start) == ("word_embed" in name), name
    assert pickle.loads(pickle.dumps(track))("i want thai") == track("i want thai")
    assert Checkpoint.around(whole.generator).reranker.model.config.model_type.endswith("reader")


def test_an_encoder_with_unused_rows_is_stored_whole_and_as_an_adapter(base, tmp_path):
    shutil.copytree(base("roberta"), tmp_path / "base")
    encoder = AutoModel.from_pretrained(base("roberta"))
    encoder.resize_token_embeddings(encoder.config.vocab_size + 5, mean_resizing=False)
    encoder.save_pretrained(tmp_path / "base")

    def prepared(folder, rank=2):
        args = RerankerTrainingArguments(
            tmp_path, model=str(tmp_path / folder), lora_rank=rank, **tiny.QUIET
        )
        return prepare_reranker(args, configured())

    network = prepared("base").merged()
    for name in ("whole", "small"):
        network.save(tmp_path / name, as_adapter=name == "small")
        loaded = load_reranker(Location(str(tmp_path / name)), "reader", use_safetensors=True)
        assert weights_digest(loaded.model) == weights_digest(network.model)
    assert prepared("small").adapter.config.base_model == str(tmp_path / "base")
    assert prepared("small", rank=3).adapter is None
    prepared("base", rank=None).save(tmp_path / "plain")
    assert str(tmp_path) not in (tmp_path / "plain/config.json").read_text()
    with pytest.raises(InputError, match="roberta model, which is no reader"):
        load_reranker(Location(str(tmp_path / "base")), "reader")
