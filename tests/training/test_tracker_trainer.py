import random

import pytest
import torch
from safetensors.torch import load_file
from transformers import AutoModelForSeq2SeqLM, Seq2SeqTrainer, Seq2SeqTrainingArguments

from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.checkpoint.network import Network
from hf_dst.data.dialogue import parse_dialogue
from hf_dst.data.state import first_values
from hf_dst.schema import infer_schema
from hf_dst.text.markers import STATE
from hf_dst.training.arguments import TrackerTrainingArguments
from hf_dst.training.generator.examples import sample_empty
from hf_dst.training.models import prepare_generator
from tests import tiny
from tests.tiny import assistant, user

SF_DST = {"state_format": "question", "fed_state": "predicted", "auxiliary_weight": 0.7}
ONE_SGD_STEP = {"optim": "sgd", "learning_rate": 0.1, "max_steps": 1, "max_grad_norm": 0}


def weights(model):
    return torch.cat([parameter.detach().flatten() for parameter in model.parameters()])


def test_the_loss_equals_one_computed_by_hand(make_trainer):
    chat = {"messages": [user("i want thai food", food="thai"), user("hello", day="friday")]}
    trainer = make_trainer(dialogues=[parse_dialogue(chat, "d")], **SF_DST)
    model, tokenizer = trainer.model, trainer.processing_class

    def mean_loss(question, answers):
        total = tokens = 0
        for (said, slot), answer in answers.items():
            asked = f"Question: {question.format(slot)} Context:"
            prompt = tokenizer(f"{asked}[USER] {said} Belief:[STATE]")
            target = torch.tensor(tokenizer(answer)["input_ids"])
            logits = model(torch.tensor([prompt["input_ids"]]), labels=target[None]).logits[0]
            total -= logits.log_softmax(-1)[range(len(target)), target].sum().item()
            tokens += len(target)
        return total / tokens

    first, both, no = "i want thai food", "i want thai food[USER] hello", "not mentioned"
    asked = [(first, "food"), (first, "day"), (both, "food"), (both, "day")]
    belief = mean_loss("What is the {}?", dict(zip(asked, ["thai", no, no, "friday"], strict=True)))
    gate = dict(zip(asked, ["Yes", no, no, "Yes"], strict=True))
    auxiliary = mean_loss("Are they talking about {}?", gate)

    trainer.args.logging_steps = trainer.args.max_steps = 1
    trainer.train()
    logged = trainer.state.log_history[0]
    assert logged["belief_loss"] == pytest.approx(belief, rel=1e-5)
    assert logged["auxiliary_loss"] == pytest.approx(auxiliary, rel=1e-5)
    assert logged["loss"] == pytest.approx(belief + 0.7 * auxiliary, rel=1e-5)


def test_no_auxiliary_weight_equals_plain_training(make_trainer, tmp_path):
    schedule = {**ONE_SGD_STEP, "max_steps": 3, "per_device_train_batch_size": 64}
    ours, other = (make_trainer(state_format="question", **schedule) for _ in range(2))
    batch = other.data_collator(list(other.train_dataset))
    rows = [
        {name: batch[name][at] for name in ("input_ids", "attention_mask", "labels")}
        for at in range(len(batch["labels"]))
    ]
    args = Seq2SeqTrainingArguments(str(tmp_path), save_strategy="no", **schedule, **tiny.QUIET)
    start = weights(ours.model)
    Seq2SeqTrainer(other.model, args, train_dataset=rows).train()
    ours.train()
    torch.testing.assert_close(weights(ours.model), weights(other.model), atol=1e-4, rtol=0)
    assert (weights(ours.model) - start).abs().max() > 1e-2


@pytest.mark.parametrize(
    ("kind", "settings"), [("t5", SF_DST), ("t5", {"state_format": "seq"}), ("gpt2", {})]
)
def test_accumulation_equals_one_large_batch(make_trainer, kind, settings):
    steps = []
    for size, parts in ((64, 1), (3, 20)):
        trainer = make_trainer(
            kind,
            per_device_train_batch_size=size,
            gradient_accumulation_steps=parts,
            **ONE_SGD_STEP,
            **settings,
        )
        start = weights(trainer.model)
        trainer.train()
        steps.append(weights(trainer.model) - start)
    assert (steps[0] - steps[1]).norm() < 1e-3 * steps[0].norm()


def fed_texts(trainer, batch):
    decode = trainer.data_collator.encoder.codec.decode
    prompts = (decode(row) for row in batch["input_ids"].tolist())
    return [[s for s in p[p.index(STATE) :] if isinstance(s, str)] for p in prompts]


def test_the_fed_state_is_the_prediction_and_not_the_label(make_trainer, trained):
    # The model tracks the text; these labels contradict it.
    chat = [user("i want thai food", food="sushi"), assistant("which day"), user("on friday")]
    dialogues = [parse_dialogue({"messages": chat}, "d")]
    fed = {}
    for source in ("predicted", "gold"):
        trainer = make_trainer(
            dialogues=dialogues, model=trained("update"), state_format="update", fed_state=source
        )
        trainer.state.global_step = 1
        last = [example for example in trainer.train_dataset if example.turn == 1]
        (batch,), _ = trainer.get_batch_samples(iter([last]), 1, "cpu")
        fed[source] = fed_texts(trainer, batch)
    assert fed == {"predicted": [["food", "thai"]], "gold": [["food", "sushi"]]}


def test_each_dialogue_is_predicted_once_an_epoch(make_trainer, monkeypatch):
    trainer = make_trainer(
        **SF_DST, feeding_rounds=2, num_train_epochs=2, per_device_train_batch_size=4
    )
    table, refreshes = trainer.predicted_states, []
    refresh = table.refresh

    def record(part, tracked):
        tracked = list(tracked)
        refreshes.append((part.epoch, {turns[0].id for turns in tracked}))
        refresh(part, tracked)

    monkeypatch.setattr(table, "refresh", record)
    trainer.train()
    assert [(epoch, len(ids)) for epoch, ids in refreshes] == [(0, 0), (0, 3), (1, 3), (1, 3)]
    assert refreshes[2][1].isdisjoint(refreshes[3][1])


@pytest.mark.parametrize(
    ("fed", "said", "target"),
    [
        ([{"food": "thai"}, {"food": "thai"}], "thanks", []),
        ([{"food": "thai"}, {"food": "greek"}], "thanks", ["food", "thai"]),
        ([{"food": "thai"}, {"food": "thai", "day": "friday"}], "thanks", ["day", "none"]),
        ([{}, {}], "thanks", []),  # the evidence has left the window
        ([{}, {}], "thai thanks", ["food", "thai"]),
    ],
)
def test_an_update_repairs_only_what_its_prompt_supports(make_trainer, fed, said, target):
    chat = [user(text, food="thai") for text in ("i want thai food", "hello", said)]
    dialogues = [parse_dialogue({"messages": chat}, "d"), *tiny.dialogues(1)]
    trainer = make_trainer(
        dialogues=dialogues, state_format="update", fed_state="predicted", history_utterances=2
    )
    trainer.predicted_states.states["d"] = [*fed, {}]
    last = [e for e in trainer.train_dataset if (e.history.id, e.turn) == ("d", 2)]
    (labels,) = trainer.data_collator(last)["labels"].tolist()
    written = trainer.data_collator.encoder.codec.decode(labels)
    assert [segment for segment in written if isinstance(segment, str)] == target


def test_noise_spoils_only_what_the_prompt_can_mend_and_the_target_mends_it(make_trainer):
    chat = [
        user("on friday", day="friday"),
        user("i want thai food", day="friday", food="thai"),
        user("thanks", day="friday", food="thai"),
    ]
    dialogues = [parse_dialogue({"messages": chat}, str(number)) for number in range(60)]
    trainer = make_trainer(
        dialogues=dialogues,
        state_format="update",
        fed_state="gold",
        fed_state_noise=0.5,
        history_utterances=2,
    )
    last = [example for example in trainer.train_dataset if example.turn == 2]
    batch = trainer.data_collator(last)
    assert fed_texts(trainer, trainer.data_collator(last)) == fed_texts(trainer, batch)
    decode, seen = trainer.data_collator.encoder.codec.decode, set()
    for fed, labels in zip(fed_texts(trainer, batch), batch["labels"].tolist(), strict=True):
        state = dict(zip(fed[::2], fed[1::2], strict=True))
        target = [s for s in decode(i for i in labels if i >= 0) if isinstance(s, str)]
        assert state["day"] == "friday"
        assert target == ([] if state.get("food") == "thai" else ["food", "thai"])
        seen.add(state.get("food"))
    assert seen == {"thai", None, "want thai", "thai food"}


@pytest.mark.parametrize("lora_rank", [None, 2])
def test_a_relative_rate_moves_each_tensor_in_proportion_to_its_size(make_trainer, lora_rank):
    trainer = make_trainer(
        relative_learning_rate=True,
        max_rate_factor=0.5,
        learning_rate=1e-2,
        max_steps=1,
        lora_rank=lora_rank,
    )
    before = {name: part.detach().clone() for name, part in trainer.model.named_parameters()}
    trainer.train()
    sizes = []
    for name, part in trainer.model.named_parameters():
        if part.requires_grad and (lora_rank is None or "lora_B" in name):
            sized = before[name.replace("lora_B.default", "base_layer")]
            sizes.append(min(sized.square().mean().sqrt().item(), 0.5))
            # Adam's first step is as long as the rate.
            assert 0.7 < (part - before[name]).abs().max() / (1e-2 * sizes[-1]) < 1.42
    assert max(sizes) > 3 * min(sizes)


def test_a_batch_holds_as_many_lengths_as_it_is_asked_for(make_trainer):
    dialogues = [
        parse_dialogue({"messages": [user("thai " * 2 ** (number % 8), food="thai")]}, str(number))
        for number in range(32)
    ]

    def most_lengths(run, **settings):
        examples = list(make_trainer(dialogues=dialogues, **settings).train_dataset)
        return max(len({e.length for e in examples[at : at + run]}) for at in range(0, 32, run))

    mixed = {"per_device_train_batch_size": 8, "lengths_in_a_batch": 8}
    assert most_lengths(8, per_device_train_batch_size=8) <= 4 < most_lengths(8, **mixed)


def test_sampled_empty_slots_stand_for_them_all(make_trainer):
    examples = list(make_trainer(state_format="question").train_dataset)
    rng, draws = random.Random(0), 600
    seen = dict.fromkeys(((e.history.id, e.turn, e.query) for e in examples), 0.0)
    for _ in range(draws):
        kept = sample_empty(examples, 0.3, rng)
        assert len(kept) < len(examples)
        assert sum(example.weight for example in kept) == pytest.approx(len(examples))
        for example in kept:
            assert example.weight == 1 or example.query.slots[0] not in first_values(example.label)
            seen[example.history.id, example.turn, example.query] += example.weight / draws
    assert list(seen.values()) == pytest.approx([1] * len(examples), abs=0.2)


@pytest.mark.parametrize("kind", ["t5", "untied_t5", "gpt2"])
def test_lora_trains_the_new_markers_and_no_other_token(make_trainer, kind):
    trainer = make_trainer(kind, lora_rank=2, max_steps=2, learning_rate=1e-2)
    before = Network(trainer.model, None).merged().model
    trainer.train()
    after = Network(trainer.model, None).merged().model

    def moved(layer):
        changed = getattr(after, layer)().weight != getattr(before, layer)().weight
        return set(changed.any(dim=1).nonzero().flatten().tolist())

    markers = set(trainer.data_collator.encoder.codec.marker_ids.values())
    assert set() < moved("get_input_embeddings") <= moved("get_output_embeddings") == markers
    batch = trainer.data_collator(list(trainer.train_dataset))
    inputs = {name: value for name, value in batch.items() if name.endswith(("ids", "mask"))}
    torch.testing.assert_close(
        after(**inputs).logits, trainer.model(**inputs).logits, atol=1e-3, rtol=1e-3
    )


@pytest.mark.parametrize("lora_rank", [None, 2])
def test_a_generators_markers_start_unlike_every_other_token(base, tmp_path, lora_rank):
    args = TrackerTrainingArguments(tmp_path, model=base("t5"), lora_rank=lora_rank, **tiny.QUIET)
    generator = prepare_generator(args, infer_schema(tiny.dialogues(2))).merged()
    rows = torch.nn.functional.normalize(generator.model.get_input_embeddings().weight)
    similarity = (rows @ rows.T).fill_diagonal_(0)
    markers = [i for t, i in generator.tokenizer.get_added_vocab().items() if t.startswith("[")]
    assert len(markers) == 8
    assert similarity[markers].max() < 0.9


def test_slot_markers_take_over_t5s_sentinels(untrained, base):
    generator = untrained(slots=["day", "food", "time"], state_format="cloze").generator
    ids, rows = generator.tokenizer.get_added_vocab(), generator.model.get_input_embeddings().weight
    before = AutoModelForSeq2SeqLM.from_pretrained(base("t5")).get_input_embeddings().weight
    for index in range(2):  # the tiny T5 has no third sentinel
        assert torch.equal(rows[ids[f"[SLOT_{index + 1}]"]], before[ids[f"<extra_id_{index}>"]])


@pytest.mark.parametrize("as_adapter", [False, True])
def test_an_output_layer_of_its_own_is_kept(base, untrained, tmp_path, as_adapter):
    original = load_file(f"{base('untied_t5')}/model.safetensors")["lm_head.weight"]
    untrained("untied_t5", lora_rank=2).save(tmp_path / "saved", as_adapter)
    model = Checkpoint.load(tmp_path / "saved").generator.model
    torch.testing.assert_close(model.lm_head.weight[: len(original)], original)
    assert model.encoder.embed_tokens.weight is model.shared.weight
    assert not model.config.scale_decoder_outputs


def test_validation_is_spread_over_many_epochs_and_ends_them(make_trainer):
    trainer = make_trainer(num_train_epochs=7, max_validations=3, eval_strategy="epoch")
    trainer.train()
    log = trainer.state.log_history
    assert [entry["epoch"] for entry in log if "eval_joint_goal_accuracy" in entry] == [1, 4, 7]
