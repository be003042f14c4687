import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from hf_dst.cli import evaluate, main
from hf_dst.data.prediction import TurnPrediction
from hf_dst.data.slots import Schema, Slot

ROOT = Path(__file__).resolve().parents[2]
NORTH, SOUTH = {"hotel-area": "north"}, {"hotel-area": "south"}
FILE = "--data held-out.csv --predictions predictions.jsonl"
REPORT = Path("report.html")


def write_predictions(**states):
    records = ({"id": name, "turn": 0, "state": state} for name, state in states.items())
    Path("predictions.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("held-out.csv").write_text("id,role,content,hotel-area\na,user,Up,north\nb,user,Up,north")
    write_predictions(a=NORTH, b=NORTH | {"colour": "red"})


@pytest.fixture
def run(capsys):
    def command(flags, status=0, name="report"):
        assert main([name, *flags.split()]) == status
        return capsys.readouterr()

    return command


def headline(page):
    return re.search(r'Joint goal accuracy</dt><dd class="value">(.*?)<', page)[1]


def test_a_report_has_the_scores_and_notes_and_names_no_folder(run, tmp_path):
    output = run(f"--data {tmp_path}/held-out.csv --predictions {tmp_path}/predictions.jsonl")
    page = REPORT.read_text("utf-8")
    assert headline(page) == "50.0%"
    assert "never uses" in page
    assert "never uses" in output.err
    assert "held-out.csv" in page
    assert tmp_path.name not in page
    assert set(map(str, Path().iterdir())) == {"held-out.csv", "predictions.jsonl", "report.html"}


@pytest.mark.parametrize(("slot", "model"), [("hotel-area", "bundled"), ("zone", "bundled-reader")])
def test_the_report_names_the_default_model_that_ran(run, tracked, slot, model):
    Path("schema.json").write_text(json.dumps({"slots": [{"name": slot}]}))
    Path("chats.csv").write_text(f"id,role,content,{slot}\na,user,Up,north")
    run("--data chats.csv --schema schema.json")
    assert f"<dt>Model</dt><dd>{model}</dd>" in REPORT.read_text("utf-8")


def test_an_earlier_report_is_replaced_through_a_link_and_stays_private(run, tracked):
    run(FILE)
    REPORT.chmod(0o600)
    Path("link.html").symlink_to(REPORT)
    run("--data held-out.csv --model m --output link.html")
    assert headline(REPORT.read_text("utf-8")) == "0.0%"
    assert REPORT.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "report.html: It exists and is not an earlier report"),
        ("--output held-out.csv", "not an earlier report"),
        ("--output .", "not an earlier report"),
        ("--output absent/report.html", "folder does not exist"),
        ("--output new.html --protocol exakt", "Did you mean 'exact'"),
        ("--output new.html --predictions predictions.jsonl", "leave out --model"),
    ],
)
def test_bad_input_is_refused_before_any_tracking_and_loses_nothing(run, tracked, flags, message):
    REPORT.write_text("<!doctype html><p>My thesis on hf-dst report")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert message in run(f"--data held-out.csv --model m {flags}", status=1).err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
    assert tracked == []


def test_a_file_that_appears_during_tracking_is_kept(run, monkeypatch):
    def track(arguments, dialogues):
        REPORT.write_text("mine")
        return [TurnPrediction(dialogue.id, 0, NORTH) for dialogue in dialogues]

    monkeypatch.setattr(evaluate, "track_dialogues", track)
    monkeypatch.setattr(
        evaluate, "_model_schema", lambda *_: Schema(slots=[Slot(name="hotel-area")])
    )
    run("--data held-out.csv --model m", status=1)
    assert REPORT.read_text() == "mine"


@pytest.mark.parametrize("states", [{"a": NORTH}, {"a": {"hotel-aera": "north"}, "b": {}}])
def test_predictions_are_refused_as_by_evaluate_and_the_earlier_report_stays(run, states):
    run(FILE)
    earlier = REPORT.read_bytes()
    write_predictions(**states)
    assert run(FILE, status=1).err == run(FILE, status=1, name="evaluate").err
    assert REPORT.read_bytes() == earlier


def test_a_report_goes_through_pipes_without_torch():
    program = (
        "import sys; from hf_dst.cli import main; "
        "sys.exit(main(sys.argv[1:]) or 'torch' in sys.modules)"
    )
    write_predictions(a=NORTH, b={"half \ud800": "\ud800"} | NORTH)
    flags = ["--data", Path("held-out.csv").resolve(), "--predictions", "-", "--output", "-"]
    finished = subprocess.run(
        [sys.executable, "-c", program, "report", *flags],
        input=Path("predictions.jsonl").read_bytes(),
        capture_output=True,
        cwd=ROOT,
    )
    assert finished.returncode == 0, finished.stderr
    assert headline(finished.stdout.decode()) == "50.0%"


def test_the_manuals_code_runs(tracked):
    manual = (ROOT / "docs/reference/report.md").read_text("utf-8")
    for command in re.search(r"```sh\n(.*?)```", manual, re.DOTALL)[1].splitlines():
        assert main(shlex.split(command, comments=True)[1:]) == 0
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], {})
    assert json.loads(Path("analysis.json").read_text())["by_turn"][0]["count"] == 2
    assert Path("slot_errors.svg").read_text("utf-8").startswith("<svg")
