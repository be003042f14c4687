"""Each kind of schema gives the same slots as the equivalent file in our own format."""

import json
import random
from datetime import date, time
from decimal import Decimal
from enum import StrEnum
from typing import Literal

import pytest
import yaml
from pydantic import BaseModel, Field

from hf_dst import InputError, Schema
from hf_dst.schema import read_schema


@pytest.fixture
def from_file(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "schema.yaml").write_text(text, encoding)
        return read_schema(tmp_path / "schema.yaml")

    return read


OURS = r"""
slots:
  - {name: guest, description: who is coming}
  - {name: day, type: date}
  - {name: hour, type: time}
  - {name: size, values: [small, large]}
  - {name: beds, type: number, values: [1, 2]}
  - {name: budget, type: number}
  - {name: pets, type: boolean}
  - {name: extras, type: list, values: [cot, desk]}
  - {name: home-town, known_values: [Leeds, York]}
  - {name: home-code, pattern: '[A-Z]\d+'}
"""


class Size(StrEnum):
    small = "small"
    large = "large"


class Home(BaseModel):
    town: Literal["Leeds", "York"] | str
    code: str | None = Field(None, pattern=r"^[A-Z]\d+$")


class Stay(BaseModel):
    guest: str | None = Field(None, description="who is coming")
    day: date | None = None
    hour: time
    size: Size | None = None
    beds: Literal[1, 2] = 1
    budget: Decimal | None = None
    pets: bool | None = None
    extras: list[Literal["cot", "desk"]] = []
    home: Home | None = None


ARGUMENTS = {
    "type": "object",
    "allOf": [{"properties": {"guest": {"type": "string", "description": "who is coming"}}}],
    "properties": {
        "day": {"type": "string", "format": "date", "pattern": r"^\d{4}-\d\d-\d\d$"},
        "hour": {"type": "string", "format": "time"},
        "size": {"type": ["string", "null"], "enum": ["small", "large", None]},
        "beds": {"type": "integer", "enum": [1, 2]},
        "budget": {"type": ["integer", "number"]},
        "pets": {"type": "boolean", "enum": [True, False]},
        "extras": {"type": "array", "items": {"$ref": "#/definitions/an~1extra"}},
        "home": {
            "properties": {
                "town": {"type": "string", "known_values": ["Leeds", "York"]},
                "code": {"type": "string", "pattern": r"^[A-Z]\d+$"},
            }
        },
    },
    "definitions": {"an/extra": {"enum": ["cot", "desk"]}},
}
OPENAI = {"type": "function", "function": {"name": "stay", "parameters": ARGUMENTS}}
DOCUMENTS = {
    "ours": yaml.safe_load(OURS),
    "JSON Schema": ARGUMENTS,
    "OpenAI chat tool": OPENAI,
    "OpenAI responses tool": {"type": "function", "name": "stay", "parameters": ARGUMENTS},
    "OpenAI response format": {"json_schema": {"name": "stay", "schema": ARGUMENTS}},
    "Anthropic tool": {"name": "stay", "input_schema": ARGUMENTS},
    "a list of one tool": [OPENAI],
}
RASA = """
version: "3.1"
slots:
  requested_slot: {type: any}
  town: &asked {type: text, mappings: [{type: from_text}]}
  return: {<<: *asked, type: categorical, values: [yes, no]}
  bikes: {type: float, max_value: 4}
  railcard: {type: bool}
  stops: {type: list}
  seat: {type: addons.SeatSlot}
"""
SGD = [
    {
        "service_name": "Buses_9",
        "slots": [
            {"name": "fare", "is_categorical": True, "possible_values": ["Saver", "Flexi"]},
            {"name": "to", "description": "where to", "is_categorical": False},
        ],
    },
    {"service_name": "hotel", "slots": [{"name": "hotel-bookday", "is_categorical": False}]},
]


@pytest.mark.parametrize("document", DOCUMENTS.values(), ids=DOCUMENTS)
def test_a_document_as_an_object_as_json_and_as_yaml(document, from_file):
    expected = from_file(OURS)
    assert read_schema(document) == expected
    assert from_file(json.dumps(document, indent="\t"), "utf-8-sig") == expected
    assert from_file(yaml.safe_dump(document, sort_keys=False), "utf-16") == expected


def test_a_pydantic_class_and_a_schema(from_file):
    assert read_schema(Stay) == from_file(OURS) == read_schema(from_file(OURS))


def test_a_rasa_domain(from_file):
    assert from_file(RASA) == from_file("""slots: [
        {name: town}, {name: return, values: [yes, no]}, {name: bikes, type: number},
        {name: railcard, type: boolean}, {name: stops, type: list}, {name: seat}]""")
    assert from_file(RASA).slot("return").values == ("yes", "no")


def test_an_sgd_slot_that_no_intent_takes_is_not_tracked():
    slots = [{"name": name, "is_categorical": False} for name in ("to", "seats", "price")]
    intents = [{"required_slots": ["to"], "optional_slots": {"seats": "1"}}]
    schema = read_schema([{"service_name": "Bus", "slots": slots, "intents": intents}])
    assert schema.names == ["Bus-to", "Bus-seats"]


def test_an_sgd_schema(from_file):
    assert from_file(json.dumps(SGD)) == from_file("""slots: [
        {name: Buses_9-fare, values: [Saver, Flexi]}, {name: Buses_9-to, description: where to},
        {name: hotel-book day}]""")


def test_several_tools_prefix_their_slots():
    tools = [{"name": n, "input_schema": {"properties": {"day": {}}}} for n in ("book", "move")]
    tools.append({"type": "function", "function": {"name": "hang_up"}})
    assert read_schema(tools).names == ["book-day", "move-day"]


def test_described_values(from_file):
    options = [{"const": "S", "description": "for one"}, {"const": "L"}, {"type": "null"}]
    schema = read_schema({"properties": {"size": {"oneOf": options}}})
    assert schema == from_file("slots:\n- name: size\n  values:\n    S: for one\n    L:\n")
    assert schema.slots[0].values == ("S", "L")
    assert schema.slots[0].value_descriptions == {"S": "for one"}
    assert Schema.model_validate_json(schema.model_dump_json()) == schema


@pytest.mark.parametrize(
    ("pattern", "fits", "misfit"),
    [(r"\d", "a1b", "ab"), ("^a|b$", "xb", "xa"), (r"^a\$", "a$1", "a"), ("^ab?$", "ab", "abb")],
)
def test_a_json_schemas_pattern_may_match_anywhere(pattern, fits, misfit):
    (slot,) = read_schema({"properties": {"code": {"pattern": pattern}}}).slots
    assert (slot.allowed(fits), slot.allowed(misfit)) == (fits, None)


class Tree(BaseModel):
    parent: "Tree | None" = None


def fanning_out(levels):
    """Each definition uses the next one twice."""
    defined = {str(n): {"allOf": [{"$ref": f"#/$defs/{n + 1}"}] * 2} for n in range(levels)}
    return {"$ref": "#/$defs/0", "$defs": defined | {str(levels): {}}}


def one(**fields):
    return {"slots": [{"name": "a", **fields}]}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (["food", "day"], 'no schema. Expected {"slots"'),
        (dict, "no schema"),
        ({"slots": ["food"]}, "Slot 1 must be a mapping with a `name`"),
        ({"slots": []}, "no slots"),
        ({"slots": {"day": {"description": "when"}}}, "'day' needs a type.*Expected"),
        ("missing.yaml", "missing.yaml: No such file"),
        (one(valeus=["x"]), "Slot 'a': Unknown key 'valeus'. Did you mean 'values'"),
        (one(values="x, y"), "expected a list"),
        (one(type="integer"), "'text', 'number'"),
        (one(pattern="(?=a)b"), "no look-ahead"),
        (one(pattern=r"\pL{1000}"), "too large"),
        (one(pattern="a" * 1001), "1,000 characters"),
        (one(values=range(10_001)), "10,000 allowed values"),
        (one(known_values=["x"] * 250_001), "250,000 known values"),
        ({"properties": {str(n): {} for n in range(1001)}}, "1,000 slots"),
        ({"properties": {"a": {"$ref": "other.json#/a"}}}, "'a': The .ref .* is not followed"),
        ({"properties": {"a": {"$ref": "#/nowhere"}}}, "points to nothing"),
        ({"properties": {"a": {"type": "array", "items": ARGUMENTS["allOf"][0]}}}, "'object'"),
        ({"$ref": "#"}, "refer to itself"),
        (Tree, "8 levels of objects"),
        (fanning_out(25), "20,000 subschemas"),
    ],
)
def test_what_is_no_schema(source, message):
    with pytest.raises(InputError, match=message):
        read_schema(source)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no schema"),
        ("slots: [", "not valid YAML or JSON"),
        ("slots: !!bool maybe", "not valid YAML or JSON"),
        ("slots:\n- name: a\n  name: b", "'name' stands twice"),
        ('{"slots": [], "slots": []}', "'slots' stands twice"),
        ("slots: &a [*a]", "within itself"),
        ("- " * 100_000, "64 levels"),
        ("[" * 100_000, "64 levels|nesting depth"),
        (
            "a0: &a0 {x: y}\n"
            + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(40)),
            "500,000 YAML items",
        ),
    ],
    ids=range(9),
)
def test_a_file_that_is_no_schema(text, message, from_file):
    with pytest.raises(InputError, match=message):
        from_file(text)


def test_a_damaged_document_is_read_or_refused():
    rng = random.Random(0)
    junk = [None, 3, True, "", "object", [], {}, [[]], [{}], {"type": []}, {"$ref": 1}, ["a", 1]]

    def damaged(node):
        if rng.random() < 0.04:
            return rng.choice(junk)
        if isinstance(node, dict):
            return {key: damaged(value) for key, value in node.items()}
        return list(map(damaged, node)) if isinstance(node, list) else node

    outcomes = set()
    for source in [*DOCUMENTS.values(), SGD, yaml.safe_load(RASA), Stay.model_json_schema()] * 100:
        try:
            outcomes.add(type(read_schema(damaged(source))))
        except InputError:
            outcomes.add(InputError)
    assert outcomes == {Schema, InputError}
