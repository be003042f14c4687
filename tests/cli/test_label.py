import csv
import json
import math
import random
import shlex
from pathlib import Path

import pytest
from openpyxl import load_workbook

from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.cli import label, main
from hf_dst.config import Decoding, TrackerConfig
from hf_dst.corpora import open_corpus
from hf_dst.data.list_labels import with_lists
from hf_dst.data.prediction import Candidate
from hf_dst.data.state import first_values
from hf_dst.models.registry import register_proposer
from hf_dst.schema import read_schema
from hf_dst.tracking.interfaces import Proposal, Proposer

SCHEMA = {
    "slots": [
        {"name": "code"},
        {"name": "size", "values": ["small", "large"]},
        {"name": "extras", "type": "list"},
        {"name": "mark", "values": ["=A1", "a, b"]},
    ]
}


class Scripted(Proposer):
    """A message `slot:value` sets a slot, and `slot:value:0.3` does so with that probability."""

    amends_state = True

    def __init__(self, read):
        self.read = read

    def propose(self, contexts, decoding):
        self.read += contexts
        return [[self.proposal(c, slot) for slot in c.schema.names] for c in contexts]

    def proposal(self, context, slot):
        named, value, chance, *_ = [*context.utterances[-1].content.split(":"), 1, 1]
        held = {s: v for s, v in context.previous_state.items() if s == slot}
        options = [(held, 1.0)]
        if named == slot:
            options = [({slot: value} if value else {}, float(chance)), (held, 1 - float(chance))]
        partials = [Candidate(state, math.log(p)) for state, p in options if p]
        return Proposal((slot,), sorted(partials, key=lambda partial: -partial.score))


@pytest.fixture
def contexts(tmp_path, monkeypatch):
    """Saves a scripted tracker in the working folder; lists the contexts that it reads."""
    monkeypatch.chdir(tmp_path)
    read = []
    register_proposer("scripted", lambda *_: Scripted(read))
    Path("schema.json").write_text(json.dumps(SCHEMA))
    config = TrackerConfig(
        proposer="scripted",
        state_schema=read_schema(SCHEMA),
        feeds_state=True,
        decoding=Decoding(num_candidates=4),
    )
    Checkpoint(config).save(Path("tracker"))
    return read


@pytest.fixture
def run(contexts, capsys):
    def run(words):
        return main(["label", "--model", "tracker", *words.split()]), capsys.readouterr().err

    return run


def save_chats(**chats):
    reply = {"role": "assistant", "content": "OK"}
    records = [
        {
            "id": name,
            "messages": [m for t in texts for m in ({"role": "user", "content": t}, reply)],
        }
        for name, texts in chats.items()
    ]
    Path("chats.jsonl").write_text("\n".join(map(json.dumps, records)))


def states(path):
    chats = (with_lists(chat, read_schema(SCHEMA)) for chat in open_corpus(path).read())
    return {chat.id: list(map(first_values, chat.labels)) for chat in chats}


@pytest.mark.parametrize("kind", ["csv", "tsv", "XLSX"])
def test_the_file_reads_back_as_the_messages_and_the_trackers_states(kind, run):
    values = ["N/A", "007", "=1+1", "a, b", "a\n=b", "2.0", "-", '["x"]', "'=1", "_x0041_", "@a;+b"]
    rng = random.Random(kind)
    values += ["".join(rng.sample(values, 3)) for _ in range(20)]
    chats = {f"={at}": [f"code:{value}", "Thanks", "code:"] for at, value in enumerate(values)}
    expected = {f"={at}": [{"code": value}] * 2 + [{}] for at, value in enumerate(values)}
    chats |= {"007": ["Hello", "Bye"], "list": ['extras:"nuts, raw", jam', "extras:jam"]}
    expected |= {"007": [{}, {}], "list": [{"extras": '"nuts, raw", jam'}, {"extras": "jam"}]}
    save_chats(**chats)
    assert run(f"chats.jsonl --output out.{kind} --chats 99")[0] == 0
    assert states(f"out.{kind}") == expected
    given, written = (open_corpus(path).read() for path in ("chats.jsonl", f"out.{kind}"))
    assert {c.id: c.utterances for c in written} == {c.id: c.utterances for c in given}


def test_a_value_typed_into_an_empty_chat_is_not_cleared_by_a_later_row(run):
    save_chats(a=["It is X1", "Bye"])
    run("chats.jsonl --output out.csv")
    table = Path("out.csv")
    table.write_bytes(table.read_bytes().replace(b"X1,none", b"X1,X1"))
    assert states("out.csv") == {"a": [{"code": "X1"}] * 2}


def test_doubtful_chats_come_first_and_their_cells_are_marked(run):
    save_chats(sure=["code:A"], unsure=["code:B:0.7", "Bye"], missed=["Hi", "size:small:0.4"])
    _, said = run("chats.jsonl --output out.xlsx --chats 2")
    assert list(states("out.xlsx")) == ["missed", "unsure"]
    assert "2 of 3 chats" in said
    assert "delete the rows of any that you do not check" in said
    sheet = load_workbook("out.xlsx").active
    marked = {cell.coordinate: cell.value for row in sheet for cell in row if cell.fill.fill_type}
    assert marked == {"E4": None, "D6": "B"}


def test_only_25_chats_are_written_unasked(run):
    save_chats(**{f"chat{number}": ["Hi"] for number in range(26)})
    run("chats.jsonl --output out.csv")
    assert len(states("out.csv")) == 25


def test_a_workbook_is_text_throughout_and_offers_allowed_values(run):
    save_chats(a=["code:=1+1", "size:small:0.4"])
    run("chats.jsonl --output out.xlsx")
    sheet = load_workbook("out.xlsx").active
    assert [cell.value for cell in sheet[1][3:]] == ["code", "size", "extras", "mark"]
    assert (sheet["D2"].value, sheet["D2"].data_type) == ("=1+1", "s")
    formatted = [sheet["D2"], sheet["E4"], *(sheet.column_dimensions[at] for at in "ABCDEFG")]
    assert {one.number_format for one in formatted} == {"@"}
    assert sheet.freeze_panes == "D2"
    [drop_down] = sheet.data_validations.dataValidation
    assert drop_down.formula1 == '"small,large,dontcare,none"'
    assert "E2" in drop_down.sqref


@pytest.mark.parametrize(
    ("rows", "notice"),
    [
        ("code\na,user,code:A,SECRET", "labels already: 1"),
        ("code,code\na,user,code:A,SECRET,SECRET", "are not used, and have a fault"),
        ("colour\na,user,code:A,SECRET", "no such slots: 'colour'"),
    ],
)
def test_labels_in_the_input_are_unused_and_that_is_said(rows, notice, run, contexts):
    Path("chats.csv").write_text(f"id,role,content,{rows}")
    _, said = run("chats.csv --output out.csv")
    assert notice in said
    assert states("out.csv") == {"a": [{"code": "A"}]}
    assert "SECRET" not in repr(contexts)


def test_a_second_round_keeps_the_corrections_and_guesses_other_chats(run, contexts):
    save_chats(first=["code:A:0.6"], renamed=["code:B"], new=["code:C"])
    rows = ["id,role,content,code", "first,user,(redacted),Z", "b,user,code:B,Y", "b,bot,OK,"]
    Path("one.csv").write_text("\n".join(rows))
    assert run("chats.jsonl --labelled one.csv --output two.xlsx")[0] == 0
    codes = [(name, state["code"]) for name, (state,) in states("two.xlsx").items()]
    assert codes == [("new", "C"), ("first", "Z"), ("b", "Y")]
    assert {context.utterances[-1].content for context in contexts} == {"code:C"}
    assert "No chat is left" in run("chats.jsonl --labelled two.xlsx --output three.csv")[1]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chats.jsonl --output old.csv", "It exists"),
        ("chats.jsonl --output out.json", "must end in"),
        ("chats.jsonl --output missing/out.csv", "folder does not exist"),
        ("chats.jsonl --output folder.csv --overwrite", "not a file"),
        ("chats.jsonl --output out.csv --chats 0", "at least 1"),
        ("old.csv --output ./old.csv --overwrite", "the input old.csv"),
        ("old.csv --output link.csv --overwrite", "the input old.csv"),
        ("folder.csv --output folder.csv/out.csv", "the input folder.csv"),
        ("chats.jsonl --labelled old.csv --output old.csv --overwrite", "the input old.csv"),
        ("old.csv --labelled chats.jsonl --output out.csv", "has no labels"),
        ("chats.jsonl --output out.xlsx", "control character"),
        ("twice.jsonl --output out.csv", "Two dialogues have the id"),
    ],
)
def test_a_refusal_comes_before_tracking_and_changes_no_file(words, cause, run, contexts):
    def files():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    save_chats(a=["Bell \x07"])
    Path("twice.jsonl").write_text((Path("chats.jsonl").read_text() + "\n") * 2)
    Path("old.csv").write_text("id,role,content,code\nb,user,Hi,X")
    Path("link.csv").symlink_to("old.csv")
    Path("folder.csv").mkdir()
    before = files()
    status, said = run(words)
    assert (status, contexts, files()) == (1, [], before)
    assert cause in said


def test_an_old_file_is_replaced_whole_or_not_at_all(run, monkeypatch):
    def interrupted(_, file, *__):
        file.write(b"half")
        raise KeyboardInterrupt

    save_chats(a=["code:A"])
    Path("out.csv").write_text("old")
    with monkeypatch.context() as patch:
        patch.setattr(label, "write_dialogues", interrupted)
        assert run("chats.jsonl --output out.csv --overwrite")[0] == 130
    assert Path("out.csv").read_text() == "old"
    assert run("chats.jsonl --output out.csv --overwrite")[0] == 0
    assert states("out.csv") == {"a": [{"code": "A"}]}


def test_the_readers_guesses_are_those_of_track_and_training_reads_them(tmp_path, capsys):
    from hf_dst.training.arguments import TrackerTrainingArguments
    from hf_dst.training.dataset import load_training_data

    example = Path(__file__).parents[2] / "pipelines/example"
    with (example / "florist.csv").open(encoding="utf-8-sig") as file:
        rows = [row[:3] for row in csv.reader(file)][:20]
    with (tmp_path / "chats.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    schema, output = str(example / "florist-schema.yaml"), str(tmp_path / "out.xlsx")
    given = [str(tmp_path / "chats.csv"), "--schema", schema, "--engine", "transformers"]
    assert main(["track", *given]) == main(["label", *given, "--output", output]) == 0
    printed, said = capsys.readouterr()
    assert shlex.join(["--data", output, "--output-dir", "DIR", "--schema", schema]) in said
    tracked = {(t["id"], t["turn"]): t["state"] for t in map(json.loads, printed.splitlines())}
    data = load_training_data(output, TrackerTrainingArguments(str(tmp_path), schema=schema))
    assert tracked == {
        (chat.id, turn): first_values(state)
        for chat in data.train + data.validation
        for turn, state in enumerate(chat.labels)
    }
    cells = (cell for row in load_workbook(output).active for cell in row)
    assert any(cell.fill.fill_type and cell.value is None for cell in cells)
