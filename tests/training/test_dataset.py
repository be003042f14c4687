import pytest

from hf_dst import InputError
from hf_dst.training.dataset import load_training_data
from hf_dst.training.recipes import load_recipe
from tests import tiny
from tests.tiny import user

HOTEL, TAXI = {"hotel-area": "north"}, {"taxi-leaveat": "09:45"}
DOMAINS = [
    {"id": f"{name}{number}", "messages": [user("hello", **state)]}
    for name, state in {"hotel": HOTEL, "taxi": TAXI, "both": HOTEL | TAXI}.items()
    for number in range(4)
]


@pytest.fixture
def load(tmp_path):
    def load(source, **settings):
        return load_training_data(
            source, load_recipe("cloze", settings).generator_arguments(tmp_path)
        )

    return load


def ids(dialogues):
    return {dialogue.id for dialogue in dialogues}


def test_dialogues_are_held_out_by_the_seed(load):
    first, again, other = (load(tiny.chats(40), seed=seed) for seed in (1, 1, 2))
    assert (len(first.train), len(first.validation)) == (32, 8)
    assert ids(first.train).isdisjoint(ids(first.validation))
    assert first == again
    assert ids(first.validation) != ids(other.validation)


def test_a_validation_split_is_used_and_the_test_split_is_not_read(load, tmp_path):
    tiny.write_lines(tmp_path / "train.jsonl", tiny.chats(5))
    tiny.write_lines(tmp_path / "dev.jsonl", tiny.chats(2, seed=1))
    tiny.write_lines(tmp_path / "test.jsonl", [*tiny.chats(1, seed=2), {"messages": "broken"}])
    data = load(tmp_path)
    assert (len(data.train), ids(data.validation)) == (5, {"1-0", "1-1"})


def test_few_shot_samples_nest(load):
    few, more = load(tiny.chats(40), train_dialogues=4), load(tiny.chats(40), train_fraction=0.5)
    assert (len(few.train), len(more.train)) == (4, 16)
    assert ids(few.train) < ids(more.train)
    assert few.validation == more.validation


def test_a_domain_is_left_out_with_its_dialogues(load):
    data = load(DOMAINS, exclude_domains="taxi")
    assert ids(data.train + data.validation) == {f"hotel{number}" for number in range(4)}


def test_a_picked_domain_keeps_only_its_slots(load):
    data = load(DOMAINS, domains="taxi", schema="multiwoz")
    assert len(data.train + data.validation) == 8
    assert {slot for dialogue in data.train for slot in dialogue.labels[0]} == {"taxi-leaveat"}
    assert [slot.training_values for slot in data.schema.slots] == [(), (), (), ("09:45",)]
    assert all(slot.question for slot in data.schema.slots)


@pytest.mark.parametrize(
    ("source", "settings", "message"),
    [
        (tiny.chats(3) * 2, {}, "3 id.*'0-0'"),
        (tiny.chats(1), {}, "at least two"),
        ([{"messages": [{"role": "user", "content": "hi"}]}], {}, "no labels"),
        (tiny.chats(5), {"train_dialogues": 9}, "only 4"),
        (tiny.chats(5), {"schema": "multiwoz"}, "do not fit schema.*'day'"),
        (DOMAINS, {"domains": "taxis"}, "Did you mean 'taxi'"),
    ],
)
def test_unusable_data_names_its_cause(load, source, settings, message):
    with pytest.raises(InputError, match=message):
        load(source, **settings)


def test_a_label_outside_the_allowed_values_is_named(load, tmp_path):
    (tmp_path / "s.yaml").write_text("slots: [{name: day}, {name: food, values: [Thai, geek]}]")
    chats = [{"messages": [user("hi", food=food)]} for food in ("thai", "dontcare", "greek")]
    with pytest.raises(InputError, match=r"'food'.*'greek'.*Did you mean 'geek'"):
        load(chats, schema=tmp_path / "s.yaml")


@pytest.mark.parametrize(("count", "held_out"), [(10, 2), (200, 30), (1000, 100)])
def test_less_data_gives_up_a_larger_share(load, count, held_out):
    assert len(load(tiny.chats(count)).validation) == held_out


def test_a_tables_notes_and_unlabelled_chats_are_not_trained_on(load, tmp_path, caplog):
    rows = ["a,user,Oslo,Oslo,VIP", "b,user,Rome,Rome,", "c,user,Bern,,rude"]
    (table := tmp_path / "a.csv").write_text("\n".join(["id,role,content,city,memo", *rows]))
    (schema := tmp_path / "s.yaml").write_text("slots: [{name: city}]")
    data = load(table, schema=schema)
    assert (ids(data.train + data.validation), data.schema.names) == ({"a", "b"}, ["city"])
    assert "left out of the training data: 1" in caplog.text
    data = load(table, schema=schema, blank_means_empty=True)
    assert [d.labels for d in data.train + data.validation if d.id == "c"] == [[{}]]
