"""Carrying a state on, over a generator that reads nothing but its prompt."""

import math
import random
from itertools import pairwise

import pytest

from hf_dst import InputError
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.config import Decoding
from hf_dst.data.context import Context
from hf_dst.data.dialogue import parse_dialogue
from hf_dst.data.lists import split_items
from hf_dst.data.slots import Schema, Slot
from hf_dst.engines.interfaces import Hypothesis
from hf_dst.models.registry import make_tracker
from hf_dst.text.markers import EQUALS, SPEAKERS
from hf_dst.tracking.tracker import Ongoing
from tests.tiny import DAYS, FOODS, assistant, user

VALUES = {"day": DAYS, "food": FOODS}
SMALL_TALK = ["hello", "thanks", "what is the answer", "hello hello thanks " * 3]
# Each format with a window that a few turns overflow.
TRACKERS = {
    "cloze": {"state_format": "cloze", "max_input_tokens": 48},
    "seq": {"state_format": "seq", "max_input_tokens": 48},
    "seq-full": {"state_format": "seq-full", "history_utterances": 4},
    "question": {"state_format": "question", "max_input_tokens": 96},
    "question, fed": {"state_format": "question", "fed_state": "predicted", "max_input_tokens": 96},
    "update": {"state_format": "update", "history_utterances": 3},
    "update, one exchange": {"state_format": "update", "history_utterances": 2},
}


class Literal:
    """Takes the last value of each slot that its prompt's messages name; "not food" clears one.

    Like a trained model, it overrules the fed state from any message that it can still see. Only
    `update` keeps a value that no message names.
    """

    def __init__(self, tracker):
        self.tracker, self.prompts = tracker, []
        self.keeps_fed_values = tracker.proposer.amends_state
        tracker.proposer.generator = self

    def generate(self, prompts, num_beams):
        self.prompts += prompts
        return [[self.answer(prompt)] for prompt in prompts]

    def answer(self, prompt):
        encoder, state_format = self.tracker.proposer.encoder, self.tracker.proposer.format
        parts = encoder.codec.decode(prompt)
        query = next(q for q in state_format.queries if begins_with(prompt, q, encoder))
        fed = {parts[at - 1]: parts[at + 1] for at, part in enumerate(parts) if part == EQUALS}
        state = dict(fed) if self.keeps_fed_values else {}
        said = [text for marker, text in pairwise(parts) if marker in SPEAKERS.values()]
        words = " ".join(text for text in said if isinstance(text, str)).replace(".", " ").split()
        for before, word in pairwise(["", *words]):
            self.read_word(state, word.rstrip(","), is_negated=before == "not")
        target = encoder.target(state_format.target(query, Context((), fed, Schema()), state))
        return Hypothesis(tuple(target[:-1]), math.log(0.9) - len(prompt) / 1000)

    def read_word(self, state, word, is_negated):
        state |= {slot: word for slot, values in VALUES.items() if word in values}
        if is_negated:
            state.pop(word, None)


class LiteralLists(Literal):
    """Takes `food` as a list, with the newest item first; "not thai" removes one item."""

    def read_word(self, state, word, is_negated):
        if word not in FOODS:
            super().read_word(state, word, is_negated)
            return
        others = [item for item in split_items(state.pop("food", "")) if item != word]
        if items := others if is_negated else [word, *others]:
            state["food"] = ", ".join(items)


def begins_with(prompt, query, encoder):
    instruction = encoder.codec.encode(query.instruction)
    return prompt[: len(instruction)] == instruction


@pytest.fixture(params=TRACKERS)
def tracker(request, untrained):
    tracker = make_tracker(untrained(**TRACKERS[request.param]))
    Literal(tracker)
    return tracker


def conversation(messages):
    return parse_dialogue({"messages": messages}, "d")


def in_one_call(tracker, messages):
    (turns,) = tracker.track([conversation(messages)], Decoding())
    return turns


def live(tracker, messages, state, confidence):
    (turn,) = tracker.resume([Ongoing(conversation(messages), state, confidence)], Decoding())
    return turn


def random_chat(rng, turns, values, long_share=0.1):
    """Small talk and requests, in any order of speakers, with a few messages over the window."""
    messages = []
    for _ in range(turns):
        for speaker in [assistant] * rng.choice([0, 1, 1, 1, 2]) + [user]:
            texts = [rng.choice(SMALL_TALK)] * (40 if rng.random() < long_share else 1)
            if speaker is user and values and rng.random() < 0.5:
                texts.insert(rng.randint(0, len(texts)), f"i want {rng.choice(values)}")
            messages.append(speaker(". ".join(texts)))
    return messages


def user_turn_ends(messages):
    return [at + 1 for at, message in enumerate(messages) if message["role"] == "user"]


def test_a_live_loop_equals_one_call(tracker):
    for seed in range(8):
        messages = random_chat(random.Random(seed), 8, [*DAYS, *FOODS, "not food", "not day"])
        state, confidence = {}, {}
        for end, turn in zip(user_turn_ends(messages), in_one_call(tracker, messages), strict=True):
            assert live(tracker, messages[:end], state, confidence) == turn
            state, confidence = turn.state, turn.confidence


@pytest.mark.parametrize("edit", [{"food": "sushi"}, {}])
def test_an_edit_lasts_through_turns_that_do_not_mention_its_slot(tracker, edit):
    for seed in range(8):
        messages = [user("i want thai"), *random_chat(random.Random(seed), 6, DAYS)]
        state, confidence = edit, in_one_call(tracker, messages[:1])[0].confidence
        for end in user_turn_ends(messages)[1:]:
            turn = live(tracker, messages[:end], state, confidence if seed % 2 else {})
            state, confidence = turn.state, turn.confidence
            assert state.get("food") == edit.get("food")
        assert state.get("day") == in_one_call(tracker, messages)[-1].state.get("day")


def test_small_talk_never_pushes_a_value_out(tracker):
    for seed in range(8):
        rng = random.Random(seed)
        wishes = rng.choices([*DAYS, *FOODS], k=3)
        messages = []
        for wish in wishes:
            messages += [user(f"i want {wish}"), *random_chat(rng, rng.randrange(8), [])]
        wanted = {slot: wish for wish in wishes for slot in VALUES if wish in VALUES[slot]}
        assert in_one_call(tracker, messages)[-1].state == wanted


@pytest.mark.parametrize("edit", [{"food": "sushi"}, {}])
@pytest.mark.parametrize("food", ["greek", "thai"])
def test_the_user_overrules_an_edit_with_a_new_value_or_the_old_one(tracker, edit, food):
    messages = [user("i want thai"), assistant("which day"), user(f"i want {food}")]
    assert live(tracker, messages, edit, {}).state == {"food": food}


def test_the_assistants_echo_does_not_undo_an_edit(untrained):
    tracker = make_tracker(untrained(state_format="update"))
    Literal(tracker)
    messages = [user("i want thai"), assistant("thai on which day"), user("friday")]
    turn = live(tracker, messages, {"food": "sushi"}, {"food": 0.7})
    assert (turn.state, turn.confidence["food"]) == ({"food": "sushi", "day": "friday"}, 0.7)


@pytest.mark.parametrize("state_format", ["cloze", "seq", "seq-full", "question", "update"])
def test_within_the_window_each_state_is_the_models_own(untrained, state_format):
    tracker = make_tracker(untrained(state_format=state_format))
    script = Literal(tracker)
    for seed in range(8):
        messages = random_chat(random.Random(seed), 6, [*DAYS, *FOODS, "not food"], long_share=0)
        said = conversation(messages).utterances
        contexts = [
            Context(said[:end], {}, tracker.config.state_schema) for end in user_turn_ends(messages)
        ]
        own = [reading.state for reading in tracker.read(contexts, Decoding())]
        alone = len(script.prompts)
        assert [turn.state for turn in in_one_call(tracker, messages)] == own
        if state_format != "update":  # no turn is read twice
            assert len(script.prompts) == 2 * alone
        script.prompts.clear()


def test_a_value_that_is_not_allowed_leaves_its_slot_as_it_was(untrained):
    for settings in TRACKERS.values():
        schema = Schema(slots=[Slot(name="food", values=["thai"])])
        tracker = make_tracker(
            untrained(slots=["food"], **settings).with_settings(state_schema=schema)
        )
        Literal(tracker)
        turns = in_one_call(tracker, [user("thai"), user("sushi"), user("hello")])
        assert [turn.state for turn in turns] == [{"food": "thai"}] * 3


@pytest.mark.parametrize("separator", [". ", " "])
@pytest.mark.parametrize("place", [0, 77, 150, 300])
def test_a_long_message_or_reply_is_read_whole(tracker, separator, place):
    text = separator.join([*["hello"] * place, "thai", *["thanks"] * (300 - place)])
    assert in_one_call(tracker, [user(text)])[0].state == {"food": "thai"}
    turns = in_one_call(tracker, [user("hello"), assistant(text), user("on friday")])
    assert (turns[1].turn, turns[1].changes) == (1, {"food": "thai", "day": "friday"})


def test_the_later_wish_in_a_long_message_wins(tracker):
    chatter = " hello thanks." * 100
    (turn,) = in_one_call(tracker, [user(f"thai on friday.{chatter} i want greek.{chatter}")])
    assert turn.state == {"food": "greek", "day": "friday"}


def test_the_work_grows_with_a_messages_length(untrained):
    tracker = make_tracker(untrained())
    script, tokens = Literal(tracker), []
    for sentences in (500, 4000):
        script.prompts.clear()
        in_one_call(tracker, [user("i want thai." + " hello thanks." * sentences)])
        tokens.append(sum(map(len, script.prompts)))
    assert tokens[1] < 10 * tokens[0]


def test_an_exchange_over_the_limit_is_refused_before_much_of_it_is_tokenised(untrained):
    tracker = make_tracker(untrained())
    script, codec = Literal(tracker), tracker.proposer.encoder.codec
    tokenise, lengths = codec.text_ids, []
    codec.text_ids = lambda text: lengths.append(len(text)) or tokenise(text)
    with pytest.raises(InputError, match=r"'d', turn 0.*50,000 tokens"):
        in_one_call(tracker, [user("🎉" * 100_000)])
    assert not script.prompts
    assert sum(lengths) < 25_000


@pytest.mark.parametrize("recipe", ["cloze", "break-t5"])
def test_the_window_also_fits_the_reranker(trained, recipe):
    tracker = make_tracker(Checkpoint.load(trained(recipe)))
    script = Literal(tracker)
    chat = conversation([user("i want thai"), *[user("hello thanks")] * 60])
    (turns,) = tracker.track([chat], Decoding(reranker_weight=0.5))
    assert turns[-1].state == {"food": "thai"}
    assert max(map(len, script.prompts)) < tracker.config.reranker.max_tokens + 10


def test_a_message_longer_than_those_of_training_is_read_in_parts(untrained):
    tracker = make_tracker(untrained(state_format="seq", max_message_tokens=20))
    script = Literal(tracker)
    turns = in_one_call(tracker, [user("i want thai." + " hello thanks." * 20), user("friday")])
    assert turns[-1].state == {"food": "thai", "day": "friday"}
    assert max(map(len, script.prompts)) <= 21


def test_a_fed_model_can_clear_a_slot_with_no_earlier_message_in_its_window(untrained):
    settings = {"state_format": "seq", "fed_state": "predicted", "history_utterances": 2}
    tracker = make_tracker(untrained(**settings))
    Literal(tracker).keeps_fed_values = True
    turns = in_one_call(tracker, [user("thai"), assistant("hello"), user("not food")])
    assert [turn.state for turn in turns] == [{"food": "thai"}, {}]


@pytest.fixture(params=["cloze", "question, fed", "update"])
def list_tracker(request, untrained):
    schema = Schema(slots=[Slot(name="day"), Slot(name="food", type="list")])
    tracker = make_tracker(untrained(**TRACKERS[request.param]).with_settings(state_schema=schema))
    LiteralLists(tracker)
    return tracker


def foods(turn):
    return set(split_items(turn.state.get("food", "")))


def test_items_come_and_go_as_the_user_says_whatever_the_window_still_shows(list_tracker):
    for seed in range(8):
        rng, messages, wanted, expected = random.Random(seed), [], set(), []
        for food in rng.choices(FOODS, k=6):
            messages.append(
                user(f"not {food}" if food in wanted and seed % 4 else f"i want {food}")
            )
            wanted = wanted ^ {food} if seed % 4 else wanted | {food}
            messages += random_chat(rng, pause := rng.randrange(4), DAYS, long_share=0.05)
            expected += [wanted] * (1 + pause)
        turns = in_one_call(list_tracker, messages)
        assert list(map(foods, turns)) == expected
        state, confidence = {}, {}
        for end, turn in zip(user_turn_ends(messages), turns, strict=True):
            assert live(list_tracker, messages[:end], state, confidence) == turn
            assert ("food" in turn.changes) == (
                foods(turn) != set(split_items(state.get("food", "")))
            )
            state, confidence = turn.state, turn.confidence


def test_an_edit_of_one_item_lasts_while_others_are_added(list_tracker):
    for seed in range(8):
        rng = random.Random(seed)
        chatter = [random_chat(rng, rng.randrange(3), DAYS) for _ in range(2)]
        messages = [user("i want thai greek"), *chatter[0], user("i want pizza"), *chatter[1]]
        state = {"food": "Greek, sushi"}
        for end in user_turn_ends(messages)[1:]:
            state = live(list_tracker, messages[:end], state, {}).state
        assert state["food"] == "Greek, sushi, pizza"


def test_the_user_can_withdraw_an_item_that_the_caller_added(list_tracker):
    messages = [user("i want thai"), user("not sushi")]
    assert live(list_tracker, messages, {"food": "thai, sushi"}, {}).changes == {"food": "thai"}


def test_an_item_that_a_model_never_reads_is_not_withdrawn_by_naming_it(list_tracker):
    assert not live(list_tracker, [user("what is the answer")], {"food": "answer"}, {}).changes


@pytest.mark.parametrize("name", ["question", "question, fed"])
@pytest.mark.parametrize("food_type", ["text", "list"])
def test_checking_only_the_changed_slots_saves_questions_and_changes_no_turn(
    untrained, name, food_type
):
    schema = Schema(slots=[Slot(name="day"), Slot(name="food", type=food_type)])
    tracker = make_tracker(untrained(**TRACKERS[name]).with_settings(state_schema=schema))
    script = (LiteralLists if food_type == "list" else Literal)(tracker)
    wishes = [*DAYS, *FOODS, *(f"not {word}" for word in ("day", *FOODS))]
    chats = [random_chat(random.Random(seed), 8, wishes) for seed in range(8)]
    narrowly = [in_one_call(tracker, messages) for messages in chats]
    asked, script.prompts = len(script.prompts), []
    tracker.proposer.reads_slots_apart = False
    assert narrowly == [in_one_call(tracker, messages) for messages in chats]
    assert asked < len(script.prompts)


def test_checking_only_the_changed_slots_changes_no_turn_with_several_candidates(untrained):
    class Doubting(Literal):
        def generate(self, prompts, num_beams):
            best = super().generate(prompts, num_beams)
            doubt = self.tracker.proposer.encoder.target(["friday"])[:-1]
            return [[one, Hypothesis(tuple(doubt), math.log(0.05))] for (one,) in best]

    schema = Schema(slots=[Slot(name="day"), Slot(name="food")])
    checkpoint = untrained(**TRACKERS["question, fed"]).with_settings(state_schema=schema)
    Doubting(tracker := make_tracker(checkpoint))
    chats = [random_chat(random.Random(seed), 8, [*DAYS, *FOODS, "not day"]) for seed in range(8)]
    dialogues = list(map(conversation, chats))
    narrowly = list(tracker.track(dialogues, Decoding(num_beams=2, num_candidates=3)))
    assert any(len(turn.candidates) > 1 for turns in narrowly for turn in turns)
    tracker.proposer.reads_slots_apart = False
    assert narrowly == list(tracker.track(dialogues, Decoding(num_beams=2, num_candidates=3)))
