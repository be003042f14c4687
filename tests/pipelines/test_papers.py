import json
import shutil
from xml.etree import ElementTree

import pytest

from hf_dst import __version__
from hf_dst.data.dialogue import parse_dialogue
from hf_dst.pipeline import load_pipeline
from hf_dst.scoring import read_predictions
from pipelines.common.corpora import Corpora
from pipelines.papers import break_paper, on_gpu, reranking, sf_dst
from pipelines.papers.command import run_script
from pipelines.papers.lab import Lab
from pipelines.papers.plan import Measured
from pipelines.papers.publishing import DOCS, publish
from pipelines.papers.retitled import retitled
from pipelines.papers.table_files import result, write_table
from tests import tiny


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tiny.write_data_root(tmp_path_factory.mktemp("data"))


def run(script, root, folder, *flags):
    words = [f"--data-root={root}", f"--output-dir={folder}", *flags]
    return run_script(script.__name__, script.TABLES, words)


def rows_in(markdown):
    lines = (line for line in markdown.splitlines() if line.startswith("| "))
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


@pytest.mark.parametrize("script", [break_paper, sf_dst, reranking])
def test_the_quick_form_writes_every_table_and_then_reuses_its_work(script, root, tmp_path, capsys):
    assert run(script, root, tmp_path, "--quick") == 0
    folder = tmp_path / "quick" / script.__name__.rpartition(".")[2]
    for table in script.TABLES:
        cells = json.loads((folder / f"{table.name}.json").read_bytes())["cells"]
        assert len({(cell.row, cell.column) for cell in table.cells}) == len(table.cells)
        assert {seed for cell in cells for seed in cell["ours"]["by_seed"]} == {"1"}
        text = (folder / f"{table.name}.md").read_text()
        assert "--quick" in text
        assert f"with version {__version__}." in text
        if table.axis:
            plot = ElementTree.parse(folder / f"{table.name}-1.svg")
            assert plot.findall("{*}polyline")

    def made():
        parts = set((tmp_path / "quick").iterdir()) - {folder}
        return {file: file.stat().st_mtime_ns for part in parts for file in part.rglob("*")}

    before = made()
    assert run(script, root, tmp_path, "--quick") == 0
    assert made() == before
    assert capsys.readouterr().out.count(" 0 run(s) left") == 1  # the second time only


def test_the_gpu_runs_rehearse_on_a_cpu_and_share_their_generator(root, tmp_path):
    for name in on_gpu.RUNS:
        assert (
            on_gpu.main([name, f"--data-root={root}", f"--output-dir={tmp_path}", "--quick"]) == 0
        )
    assert len([*tmp_path.glob("quick/trackers/break-t5-multiwoz-*")]) == 2
    assert len([*tmp_path.glob("quick/trackers/break-t5-*/reranker*")]) == 3  # Sim-M's too
    assert len([*tmp_path.glob("quick/trackers/sf-dst-*")]) == 3


def test_retitling_changes_the_film_alike_in_text_and_labels_and_nothing_else():
    messages = [
        tiny.user("2 for sully", movie="sully", tickets="2"),
        tiny.assistant("sully , at what time ?"),
        tiny.user("8 pm", movie="sully", tickets="2", time="8 pm"),
    ]
    (changed,) = retitled([parse_dialogue({"id": "1", "messages": messages}, "")])
    (title,) = changed.labels[0]["movie"]
    assert title != "sully"
    said = [f"2 for {title}", f"{title} , at what time ?", "8 pm"]
    assert [message.content for message in changed.messages] == said
    assert changed.labels[1] == {"movie": (title,), "tickets": ("2",), "time": ("8 pm",)}


def test_candidates_that_another_cell_decoded_know_their_hardware(root, tmp_path):
    for cells in ("cross-encoder alone", "Upper bound"):
        assert run(reranking, root, tmp_path, "--quick", f"--cells={cells}") == 0


@pytest.mark.parametrize(("row", "weight"), [("T5, re-ranked", 1), ("T5, default decoding", 0.2)])
def test_the_papers_row_is_the_reranker_alone(root, trained, tmp_path, monkeypatch, row, weight):
    lab = Lab(tmp_path, Corpora(root), {}, None)
    monkeypatch.setattr(lab, "pipeline", lambda *_: load_pipeline(trained("break-t5")))
    cell = next(cell for table in break_paper.TABLES for cell in table.cells if cell.row == row)
    turn, *_ = read_predictions(lab.decode(*cell.trackings, 1, tiny.dialogues(1)))
    assert len(turn.candidates) > 1
    for candidate in turn.candidates:
        mixed = weight * candidate.reranker_score + (1 - weight) * candidate.log_probability
        assert candidate.score == pytest.approx(mixed, abs=1e-3)


def test_an_estimate_lists_each_run_once_and_makes_none(root, tmp_path, capsys):
    flags = "--cells=table-3/T5.*Sim-M$", "--seeds=2", "--set=train-fraction=0.5"
    assert run(break_paper, root, tmp_path, "--estimate", "--test-fraction=0.6", *flags) == 0
    _, *rows = rows_in(capsys.readouterr().out)
    sample = "3 dialogues, train_fraction=0.5"
    assert sorted(row[:3] for row in rows) == [
        *[["Track, beams: 1", "Sim-M", "2 dialogues"]] * 2,
        *[["Track, beams: 50", "Sim-M", "2 dialogues"]] * 4,  # with and without the re-ranker
        *[["Track, beams: default", "Sim-M", "2 dialogues"]] * 2,
        ["Train break-t5's re-ranker, seed 1", "Sim-M", sample],
        ["Train break-t5's re-ranker, seed 2", "Sim-M", sample],
        ["Train break-t5, seed 1", "Sim-M", sample],
        ["Train break-t5, seed 2", "Sim-M", sample],
    ]
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--cells=nothing", "no TABLE/ROW/COLUMN matches"),
        ("--cells=(", "--cells"),
        ("--cells=Sim-R", "lacks a split of sim-r"),
        ("--set=epochs=2", "epochs"),
        ("--seeds=0", "--seeds"),
        ("--publish --quick", "mean nothing"),
    ],
)
def test_a_bad_flag_gets_one_message(root, tmp_path, capsys, flag, message):
    assert run(break_paper, root, tmp_path, *flag.split()) == 1
    assert message in capsys.readouterr().err


def test_a_version_without_training_data_borrows_it_only_from_its_twin(root):
    corpora = Corpora(root, test_fraction=0.5)
    assert corpora.trained_on("multiwoz-2.4") == "multiwoz-2.1"
    assert not corpora.has("multiwoz-2.3")
    samples = [[d.id for d in corpora.test(f"multiwoz-2.{number}")] for number in (1, 4)]
    assert samples[0] == samples[1]
    assert len(samples[0]) == 2


def test_commands_fill_a_table_in_turn(tmp_path):
    table = next(table for table in sf_dst.TABLES if table.name == "table-4")

    def fill(row, command, by_seed):
        method = {"command": command, "hardware": "a CPU", "departures": []}
        write_table(table, {(row, "MultiWOZ 2.1"): result(by_seed, method)}, tmp_path)

    fill("SF-DST", "first", {1: Measured(40), 2: Measured(42), 3: Measured(44)})
    fill("No fed state", "second", {1: Measured(39, [37, 41])})
    text = (tmp_path / "table-4.md").read_text()
    assert rows_in(text) == [
        ["", "MultiWOZ 2.1"],
        ["SF-DST", "**42.0** ± 2.0<sup>1</sup> (paper 44.6)"],
        ["No fed state", "**39.0** [37.0, 41.0]<sup>2</sup> (paper 42.31)"],
    ]
    assert "\n2. `second` on a CPU." in text


@pytest.mark.parametrize("script", [break_paper, sf_dst, reranking])
def test_the_results_page_shows_what_was_measured(script, tmp_path):
    docs = shutil.copytree(DOCS, tmp_path / "docs")
    page = publish(script.TABLES, tmp_path / script.__name__.rpartition(".")[2], docs)
    assert page.read_bytes() == (DOCS / page.name).read_bytes()
    for file in (docs / "results").rglob("*.json"):
        assert file.read_bytes() == (DOCS / file.relative_to(docs)).read_bytes()


def test_publishing_adds_to_the_page_and_keeps_the_rest(tmp_path):
    docs = shutil.copytree(DOCS, tmp_path / "docs")
    method = {"command": "once more", "hardware": "a CPU", "departures": []}
    results = {("SF-DST", "MultiWOZ 2.1"): result({1: Measured(12.3)}, method)}
    write_table(sf_dst.TABLES[0], results, tmp_path / "sf_dst")
    before = (docs / "results.md").read_text("utf-8")
    after = publish(sf_dst.TABLES, tmp_path / "sf_dst", docs).read_text("utf-8")
    assert ["SF-DST", "**12.3** (paper 56.96)"] in rows_in(after)
    assert ["sf_dst --cells table-1`" in page for page in (before, after)] == [True, False]
    assert after.replace("**12.3**", "", 1).split("**")[1::2] == before.split("**")[1::2]
