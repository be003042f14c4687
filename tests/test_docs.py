"""The manual's code runs on tiny models, and its links and paths lead somewhere."""

import io
import json
import os
import re
import shlex
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.cli import main
from hf_dst.config import TrackerConfig
from hf_dst.data.prediction import Candidate
from hf_dst.models.registry import register_proposer
from hf_dst.schema import read_schema
from hf_dst.tracking.candidates import narrowed
from hf_dst.tracking.interfaces import Proposal, Proposer

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted([*ROOT.glob("docs/**/*.md"), *ROOT.glob("hf_dst/**/*.md")])]
TUTORIAL = "tutorials/spreadsheet-to-server.md"


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def as_a_client(code, port):
    for _ in range(6000):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                break
        time.sleep(0.01)
    else:
        pytest.fail("The server did not start.")
    try:
        exec(code, names := {})
    finally:
        os.kill(os.getpid(), signal.SIGTERM)
    return names["result"]


def test_the_tutorial_and_the_reference(tmp_path, monkeypatch, capsys):
    (tmp_path / "pipelines").symlink_to(ROOT / "pipelines")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HF_DST_API_KEY", raising=False)
    monkeypatch.setattr(sys, "stdin", io.StringIO("table for 4 on friday?\n"))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    tiny = "--max-steps 1 --per-device-train-batch-size 2"
    *commands, serve = [line for line in blocks(TUTORIAL, "sh") if line.startswith("hf-dst")]
    for command in commands:
        words = shlex.split(command.replace("\\\n", ""))[1:]
        assert main(words + shlex.split(tiny) * (words[0] == "train")) == 0
    assert "hf-dst chat --model my-tracker" in capsys.readouterr().err  # what to try next
    assert Path("report.html").is_file()
    assert Path("labels.xlsx").is_file()

    (client,) = blocks(TUTORIAL, "python")
    with ThreadPoolExecutor() as pool:
        result = pool.submit(as_a_client, client.replace("8000", str(port)), port)
        assert main(shlex.split(serve.replace("8000", str(port)))[1:]) == 0
    assert len(result.result()["turns"]) == 1

    exec(*blocks("reference/python.md", "python"), names := {})
    assert names["scores"]["turns"] == 49


def test_the_tutorial_shows_the_schema_that_it_names(tmp_path):
    (tmp_path / "shown.yaml").write_text(*blocks(TUTORIAL, "yaml"))
    named = ROOT / "pipelines/example/schema.yaml"
    assert read_schema(str(tmp_path / "shown.yaml")) == read_schema(str(named))


def test_the_page_on_adding_a_proposer(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks("how-to/add-a-proposer.md", "python")), names := {})
    assert names["result"]["state"] == {"day": "friday", "food": "greek"}


def test_the_pages_on_schemas(tmp_path, monkeypatch):
    """A proposer with no model stands in for the bundled tracker and for a trained one."""

    class Fixed(Proposer):
        def propose(self, contexts, decoding):
            state = {"restaurant-name": "goldne wok", "restaurant-book day": "friday", "food": "x"}
            partials = narrowed([Candidate(state, 0.0)], names := contexts[0].schema.names)
            return [[Proposal(tuple(names), partials)]]

    def save(folder, schema):
        Checkpoint(TrackerConfig(proposer="fixed", state_schema=read_schema(schema))).save(folder)

    monkeypatch.chdir(tmp_path)
    register_proposer("fixed", lambda *_: Fixed())
    save(Path("bundled"), "multiwoz")
    page = "how-to/describe-your-slots.md"
    Path("booking.yaml").write_text(*blocks(page, "yaml"), "utf-8")
    code = "\n".join(blocks(page, "python")).replace('-tracking")', '-tracking", "bundled")')
    exec(code, names := {})
    assert f"# {json.dumps(names['result']['state'])}" in code

    monkeypatch.setattr("hf_dst.train", lambda _, folder, schema: save(Path(folder), schema))
    page = "how-to/move-from-rasa-or-tool-calls.md"
    Path("domain.yml").write_text(*blocks(page, "yaml"))
    exec("\n".join(blocks(page, "python")), names := {})
    assert names["missing"] == ["day"]
    assert read_schema("domain.yml").names == read_schema(names["tool"]).names


def links(page):
    """The path and the anchor of each link from a page into the repository."""
    return re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))


def anchors(page):
    """The anchors that GitHub makes from a page's headings."""
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    titles = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    broken = []
    for path, anchor in links(page):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append((path, anchor))
    assert broken == []


def test_the_readme_links_to_every_page():
    linked = {ROOT / path for path, _ in links(ROOT / "README.md")}
    assert set(ROOT.glob("docs/**/*.md")) - linked == set()


@pytest.mark.parametrize(
    ("page", "heading"),
    [("README.md", "Map of the code"), ("docs/methods.md", "From the papers to the code")],
)
def test_a_map_names_paths_that_exist(page, heading):
    section = (ROOT / page).read_text("utf-8").partition(f"## {heading}\n")[2].partition("\n## ")[0]
    paths = re.findall(r"`([^` ]*/[^` ]*)`", section)
    assert len(paths) > 20
    assert [path for path in paths if not (ROOT / path).exists()] == []
