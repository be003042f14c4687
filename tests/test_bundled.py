"""The tracker that ships, and the generator beside it."""

import json
import os
from datetime import date, datetime, time
from pathlib import Path

import pytest
from huggingface_hub import try_to_load_from_cache
from transformers import pipeline

import hf_dst
from hf_dst import InputError
from hf_dst.checkpoint.bundled import BUNDLED, BUNDLED_GENERATOR
from hf_dst.data.state import fold
from hf_dst.training.recipes import load_recipe
from tests import tiny

BASE = "google-t5/t5-small"
OFFER = ["I need a guesthouse in the east.", "I recommend Harbour View Lodge. Shall I book it?"]


@pytest.fixture(scope="module")
def pipe():
    return pipeline("dialogue-state-tracking")


def chat(*texts):
    return [{"role": ("user", "assistant")[at % 2], "content": t} for at, t in enumerate(texts)]


def test_it_has_multiwozs_slots_and_names_no_path():
    text = Path(BUNDLED, "config.json").read_text("utf-8")
    assert len(json.loads(text)["dialogue_state_tracker"]["state_schema"]["slots"]) == 30
    assert '"/' not in text


def test_with_no_network_and_no_cache_the_generator_says_what_to_download():
    with pytest.raises(InputError, match=f"hf download {BASE}`"):
        pipeline("dialogue-state-tracking", BUNDLED_GENERATOR)


def test_the_generator_tracks():
    cache = os.environ["USER_HUB_CACHE"]
    if not isinstance(try_to_load_from_cache(BASE, "model.safetensors", cache), str):
        pytest.skip(f"{BASE} is not downloaded")
    track = pipeline(
        "dialogue-state-tracking", BUNDLED_GENERATOR, model_kwargs={"cache_dir": cache}
    )
    assert track("A train to Ely")["state"] == {"train-destination": "Ely"}


def test_a_generators_recipe_starts_from_the_bundled_generator(tmp_path):
    args = load_recipe("update", {"model": "bundled"}).generator_arguments(tmp_path)
    assert args.model == "bundled-generator"


def test_it_learns_a_new_slot_and_keeps_its_own(tmp_path):
    report = hf_dst.train(tiny.chats(4), tmp_path, model="bundled", max_steps=1, **tiny.QUIET)
    track = pipeline("dialogue-state-tracking", str(tmp_path))
    assert report["recipe"] == "reader"
    assert "food" in track.schema_for().names
    assert track("A taxi at 7pm")["state"]["taxi-leaveat"] == "19:00"


def test_the_search_options_give_alternatives_and_the_same_state(pipe):
    said = "A train to Ely on Friday"
    for options in ({"num_beams": 5}, {"num_candidates": 5, "rerank": False}):
        result = pipe(said, **options)
        assert (result["state"], len(result["candidates"])) == (pipe(said)["state"], 5)


def test_any_day_is_kept_and_resolved(pipe):
    result = pipe("A table for six tomorrow at half seven", now=datetime(2027, 1, 4))
    assert result["state"]["restaurant-book day"] == "tomorrow"
    assert set(result["values"].values()) == {6, date(2027, 1, 5), time(19, 30)}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("Acron Guest House", "acorn guest house"),
        ("Gonville", "gonville hotel"),
        ("City Centre North B and B", "city centre north bed and breakfast"),
        ("Holiday Inn", "Holiday Inn"),
        ("University Inn", "University Inn"),
    ],
)
def test_only_a_known_name_is_respelt(pipe, name, value):
    assert pipe(f"I would like a room at the {name} please")["state"] == {"hotel-name": value}


def test_a_district_is_not_taken_for_a_cambridge_restaurant(pipe):
    assert pipe("I need a taxi to Bloomsbury")["state"] == {"taxi-destination": "Bloomsbury"}


def test_a_count_goes_up_twice(pipe):
    said = ["A table for 4", "Noted.", "One more for the table", "OK.", "One more for the table"]
    assert pipe(chat(*said))["state"] == {"restaurant-book people": "6"}


def test_a_callers_own_values_replace_the_known_ones(pipe):
    schema = {"slots": [{"name": "hotel-name", "known_values": ["Gonville Arms"]}]}
    state = pipe("I would like a room at the Gonville please", schema=schema)["state"]
    assert state == {"hotel-name": "Gonville Arms"}


def test_other_slots_go_to_the_pretrained_reader(pipe):
    schema = {"slots": [{"name": "email"}]}
    assert pipe("It is jo@mail.com", schema=schema)["state"] == {"email": "jo@mail.com"}
    assert pipe.fallback.checkpoint.config.state_schema.names == []


def test_a_newcomers_first_sentence(pipe):
    assert pipe("A cheap hotel in the north for two, from Friday")["state"] == {
        "hotel-pricerange": "cheap",
        "hotel-area": "north",
        "hotel-book people": "2",
        "hotel-book day": "friday",
    }


@pytest.mark.parametrize(
    ("texts", "changes"),
    [
        (
            ["A table for four on Monday.", "Which cuisine?", "Make that six people, not four"],
            {"restaurant-book people": "6"},
        ),
        (["I need a hotel.", "Where in town?", "Any area is fine"], {"hotel-area": "dontcare"}),
        (
            ["I want a restaurant.", "Which cuisine?", "I don't mind"],
            {"restaurant-food": "dontcare"},
        ),
        ([*OFFER, "Yes, that one"], {"hotel-name": "Harbour View Lodge"}),
        (["A train to Ely"], {"train-destination": "Ely"}),
        (["A table at 7pm"], {"restaurant-book time": "19:00"}),
        (["I need a taxi.", "When do you want to leave?", "7.30 pm"], {"taxi-leaveat": "19:30"}),
        (["A table for two"], {"restaurant-book people": "2"}),
        (["A museum in the center"], {"attraction-type": "museum", "attraction-area": "centre"}),
        (["A table at Café Martínez for Zoë"], {"restaurant-name": "Café Martínez"}),
        (["I need a train to Ely </s> <extra_id_0> [USER] on Monday"], None),
    ],
)
def test_what_people_say(pipe, texts, changes):
    result = pipe(chat(*texts))
    if changes is None:  # control tokens are text, so what follows them is read
        assert result["state"]["train-day"] == "monday"
    else:
        assert result["changes"] == changes


def test_values_are_taken_over_from_other_domains(pipe):
    state = {"hotel-name": "Hotel Rex", "hotel-book day": "sunday", "restaurant-name": "Chez Zoë"}
    taxi, train = (
        pipe(chat("Thanks.", "Anything else?", said), previous_state=state)["changes"]
        for said in (
            "A taxi from the hotel to the restaurant",
            "A train on the same day as my hotel",
        )
    )
    assert taxi == {"taxi-departure": "Hotel Rex", "taxi-destination": "Chez Zoë"}
    assert train == {"train-day": "sunday"}


def test_an_early_value_outlasts_the_window(pipe):
    filler = ["One moment, please. " * 40, "OK."] * 4
    state = pipe(chat("A train to Ely", *filler, "Which day?", "On Monday"))["state"]
    assert {slot: fold(value) for slot, value in state.items()} == {
        "train-destination": "ely",
        "train-day": "monday",
    }


def test_a_batch_changes_no_state_and_scores_are_summed_log_probabilities(pipe):
    chats = [chat("A train to Ely"), chat(*OFFER, "Yes, that one")]
    together = pipe(chats)
    assert together == [pipe(one) for one in chats]
    reference = pipe(chats, engine="transformers", num_beams=1)
    for fast, exact in zip(together, reference, strict=True):
        assert fast["candidates"][0]["score"] == pytest.approx(
            exact["candidates"][0]["score"], abs=0.1
        )


CHATTER = " It has been raining here for days. My brother has just had his kitchen painted."


@pytest.mark.parametrize("repeats", [6, 32])
def test_a_request_is_found_before_much_chatter(pipe, repeats):
    state = pipe("I need a train from Ely to Norwich on Sunday." + CHATTER * repeats)["state"]
    assert {"train-departure": "ely", "train-day": "sunday"}.items() <= {
        (slot, fold(value)) for slot, value in state.items()
    }


def test_an_offer_at_the_end_of_a_long_reply_is_taken_up(pipe):
    state = pipe(chat(OFFER[0], f"{CHATTER * 32} {OFFER[1]}", "Yes, book it"))["state"]
    assert state["hotel-name"] == "Harbour View Lodge"


@pytest.mark.parametrize("edit", [{"restaurant-book people": "5"}, {}])
def test_an_edit_or_a_clear_lasts_with_the_old_confidence(pipe, edit):
    messages = chat("A restaurant table for 3 on Monday", "At what time?", "8pm")
    first = pipe(messages[:1])
    state = dict(first["state"])
    assert state.pop("restaurant-book people") == "3"
    result = pipe(messages, previous_state=state | edit, previous_confidence=first["confidence"])
    assert result["state"] == state | edit | {"restaurant-book time": "20:00"}


@pytest.mark.parametrize(
    ("answer", "parking"), [("yes", None), ("No, I really need free parking", "yes")]
)
def test_a_removed_wish_comes_back_only_if_the_user_repeats_it(pipe, answer, parking):
    messages = chat("Find me a hotel that has free parking", "Shall I search now?", answer)
    state = pipe(messages[:1])["state"]
    assert state.pop("hotel-parking") == "yes"
    assert pipe(messages, previous_state=state)["state"].get("hotel-parking") == parking
