import json
import math
import random

import pytest
import torch

import hf_dst
from hf_dst import InputError
from hf_dst.checkpoint.network import weights_digest
from hf_dst.config import RerankerConfig, TrackerConfig
from hf_dst.data.context import Context
from hf_dst.data.dialogue import Utterance
from hf_dst.data.slots import Schema, Slot
from hf_dst.engines.encoders import CTranslate2Classifier, TransformersClassifier
from hf_dst.models.cross_encoder import CrossEncoder
from hf_dst.models.encoder_inputs import PairEncoder
from hf_dst.training.arguments import RerankerTrainingArguments
from hf_dst.training.models import prepare_reranker
from hf_dst.training.reranker import stage
from hf_dst.training.reranker.cross_encoder_trainer import CrossEncoderTrainer
from hf_dst.training.reranker.loss import listwise_loss
from hf_dst.training.reranker.mining import Contrast
from hf_dst.training.reranker.trainer import Item
from hf_dst.training.runtime.resuming import train_to_the_end
from tests import tiny
from tests.training.test_run import Killed, kill_after


def configured(slots=("day", "food"), max_tokens=126):
    return TrackerConfig(
        state_schema=Schema(slots=tuple(Slot(name=name) for name in slots)),
        state_format="cloze",
        reranker=RerankerConfig(kind="cross-encoder", max_tokens=max_tokens),
    )


def said(*texts):
    return Context(tuple(Utterance("user", text) for text in texts), {}, Schema())


def contrast(text, right, *wrong):
    return Contrast(said(text), {"food": right}, [{"food": value} for value in wrong])


@pytest.fixture
def make(base, tmp_path):
    """make(config, ...): an untrained re-ranker and its settings."""

    def prepared(config, model="bert", folder="steps", **settings):
        settings |= {"model": base(model), "kind": config.reranker.kind, **tiny.QUIET}
        args = RerankerTrainingArguments(str(tmp_path / folder), **settings)
        return prepare_reranker(args, config), args

    return prepared


def cross_encoder(network, config):
    classifier = TransformersClassifier(network.model.eval(), network.tokenizer)
    return CrossEncoder(PairEncoder(network.tokenizer, config), classifier)


def test_a_candidate_has_every_slot_and_an_end_to_each_value(make):
    tokenizer = make(config := configured())[0].tokenizer
    pair = PairEncoder(tokenizer, config).with_candidate(said("Hello"), {"food": "Thai"})
    tokens = " ".join(tokenizer.convert_ids_to_tokens(pair.input_ids))
    assert tokens == "[CLS] [USER] hello [SEP] day [=] none [,] food [=] thai [,] [SEP]"


def test_different_candidates_never_look_alike_and_always_fit(make):
    slots, rng = tiny.WORDS[7:19], random.Random(0)
    config = configured(slots, max_tokens=84).replace(feeds_state=True)
    encoder, seen, refused = PairEncoder(make(config)[0].tokenizer, config), {}, 0
    context = Context(said("hello " * 90).utterances, dict.fromkeys(slots, "thai"), Schema())
    for _ in range(300):
        chosen = rng.sample(slots, rng.randrange(4))
        state = {slot: "thai " * rng.choice([0, 1, 25]) + rng.choice(tiny.DAYS) for slot in chosen}
        if pair := encoder.with_candidate(context, state):
            assert seen.setdefault(tuple(pair.input_ids), state) == state
            assert len(pair.input_ids) <= 84
        else:
            refused += 1
            assert sum(len(value.split()) > 25 for value in state.values()) > 1
    assert refused > 0


def test_a_candidate_that_is_too_long_is_left_to_the_proposer(make):
    network, args = make(config := configured())
    score, long = cross_encoder(network, config).score, {"food": "thai " * 100}
    first, unread, other = score(said("hello"), [{"food": "thai"}, long, {}])
    assert first == unread != other
    assert score(said("hello"), [long, {"food": "thai"}, {}]) == [0, 0, 0]
    with pytest.raises(InputError, match="Raise reranker_max_tokens"):
        CrossEncoderTrainer(network, config, args, [Contrast(said("hello"), long, [{}])])


def test_each_epoch_samples_afresh_from_all_the_wrong_candidates(make):
    network, args = make(config := configured(), negatives=2, num_train_epochs=8)
    wrong = [*tiny.FOODS[1:], *tiny.DAYS]
    trainer = CrossEncoderTrainer(network, config, args, [contrast("thai", "thai", *wrong)])
    collate, epochs = trainer.data_collator, []

    def noting(items):
        values = network.tokenizer.convert_ids_to_tokens([i.pair.input_ids[-3] for i in items])
        epochs.append({(value, item.target) for value, item in zip(values, items, strict=True)})
        return collate(items)

    trainer.data_collator, args.save_strategy = noting, "no"
    trainer.train()
    assert all(len(epoch) == 3 and ("thai", True) in epoch for epoch in epochs)
    assert set().union(*epochs) == {("thai", True), *((value, False) for value in wrong)}


def test_the_listwise_loss_is_a_softmax_within_each_turn():
    items = [Item(None, True, rivals=(None, None)), Item(None, True, rivals=(None,))]
    losses = listwise_loss(torch.tensor([2.0, 1, 1, 10, 30]).log(), items)
    assert losses.tolist() == pytest.approx([math.log(2), math.log(4)])


@pytest.mark.parametrize("loss", ["pointwise", "listwise"])
def test_it_stops_when_validation_worsens_and_keeps_its_best_also_if_killed(
    make, monkeypatch, loss
):
    """Validation contradicts training, so the first epoch's weights are the best."""
    config, train = configured(), [contrast("hello", "thai", "greek", "sushi")] * 4
    settings = {"loss": loss, "negatives": 1, "learning_rate": 1e-3, "num_train_epochs": 9}
    settings |= {"metric_for_best_model": "loss", "early_stopping_patience": 2, "save_minutes": 0}
    settings |= {"per_device_train_batch_size": 2 if loss == "listwise" else 4, "dropout": 0.01}

    def trainer(folder):
        network, args = make(config, folder=folder, **settings)
        validation = [contrast("hello", "greek", "thai")]
        return CrossEncoderTrainer(network, config, args, train, validation)

    def losses(log):
        return [entry["eval_loss"] for entry in log if "eval_loss" in entry]

    model, log = train_to_the_end(unbroken := trainer("unbroken"))
    first, second, third = losses(log)
    assert first < second < third
    assert unbroken.evaluate()["eval_loss"] == pytest.approx(first)
    with monkeypatch.context() as patch, pytest.raises(Killed):  # noqa: PT012
        kill_after(patch, 5)
        train_to_the_end(trainer("killed"))
    resumed, log = train_to_the_end(trainer("killed"))
    assert losses(log) == [first, second, third]
    assert weights_digest(resumed) == weights_digest(model)


def test_accuracy_counts_a_turn_only_if_its_right_state_beats_every_wrong_one(make):
    network, args = make(config := configured(), negatives=1)
    scores = cross_encoder(network, config).score(said("hello"), [{"food": f} for f in tiny.FOODS])
    last, third, second, best = (food for _, food in sorted(zip(scores, tiny.FOODS, strict=True)))
    turns = [contrast("hello", best, second, last), contrast("hello", second, last, third, best)]
    assert (
        CrossEncoderTrainer(network, config, args, turns, turns).evaluate()["eval_accuracy"] == 0.5
    )


def test_roberta_scores_alike_on_both_engines(make, tmp_path):
    network, _ = make(config := configured(max_tokens=128), model="roberta")
    model, tokenizer = network.model.eval(), network.tokenizer
    engines = (
        TransformersClassifier(model, tokenizer),
        CTranslate2Classifier(model, tokenizer, tmp_path, int8=False),
    )
    states = [{}, {"food": "thai"}, {"food": "thai food", "day": "friday"}]
    for context in (said("I want Thai food on friday"), said("thai food on friday " * 50)):
        slow, fast = (
            CrossEncoder(PairEncoder(tokenizer, config), engine).score(context, states)
            for engine in engines
        )
        assert fast == pytest.approx(slow, abs=1e-3)
        assert max(slow) - min(slow) > 0.02


@pytest.mark.parametrize(
    ("of_generator", "own", "replaced"),
    [(False, True, True), (True, False, False), (True, None, True)],
)
def test_mining_takes_a_sample_with_values_replaced_as_asked(
    quick, tmp_path, monkeypatch, of_generator, own, replaced
):
    mined = []
    monkeypatch.setattr(stage, "mine", lambda _, dialogues, *__: mined.extend(dialogues) or [])
    quick |= {"substitute_values": of_generator, "reranker_substitute_values": own}
    data = {"train": tiny.chats(8), "validation": tiny.chats(1, seed=1)}
    with pytest.raises(InputError, match="no wrong state"):
        hf_dst.train(data, tmp_path, "break-t5", reranker_mined_dialogues=6, **quick)
    written = {dialogue.id: dialogue.labels for dialogue in tiny.dialogues(8)}
    assert len({dialogue.id for dialogue in mined}) == 6
    assert any(dialogue.labels != written[dialogue.id] for dialogue in mined) == replaced


def test_breaks_recipe_mines_all_its_beams_and_validates_a_roberta(
    quick, base, tmp_path, monkeypatch
):
    mined, mine = [], stage.mine

    def noting(tracker, dialogues, decoding, *rest):
        mined.append(([dialogue.id for dialogue in dialogues], decoding.num_beams))
        return mine(tracker, dialogues, decoding, *rest)

    monkeypatch.setattr(stage, "mine", noting)
    del quick["reranker_weight"]
    quick |= {"reranker_model": base("roberta"), "reranker_negatives": 1, "num_beams": 6}
    data = {"train": tiny.chats(2), "validation": tiny.chats(1, seed=1)}
    report = hf_dst.train(data, tmp_path, "break-t5", **quick)
    assert mined == [(["0-0", "0-1"], 6), (["1-0"], 6)]
    assert sum("eval_accuracy" in entry for entry in report["logs"]["reranker"]) == 2
    # The generator has learnt nothing, so there is no turn that the re-ranker puts right.
    stored = json.loads((tmp_path / "config.json").read_bytes())["dialogue_state_tracker"]
    assert (stored["decoding"]["reranker_weight"], stored["max_input_tokens"]) == (0, 612)
