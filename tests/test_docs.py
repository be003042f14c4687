"""The tutorial's and the reference's code runs on tiny models, and every link leads somewhere."""

import io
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

from hf_dst.cli import main
from hf_dst.schema import read_schema

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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


def test_the_tutorial_and_the_reference(base, tmp_path, monkeypatch, capsys):
    (tmp_path / "pipelines").symlink_to(ROOT / "pipelines")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HF_DST_API_KEY", raising=False)
    monkeypatch.setattr(sys, "stdin", io.StringIO("I feel like Greek food.\n"))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    tiny = f"--model {base('t5')} --reranker-model none --max-steps 2 --tune-decoding false"
    tiny += " --num-beams 1 --schema pipelines/example/schema.yaml"
    *commands, serve = [line for line in blocks("tutorial.md", "sh") if line.startswith("hf-dst")]
    for command in commands:
        words = shlex.split(command)[1:]
        assert main(words + shlex.split(tiny) * (words[0] == "train")) == 0
    assert "hf-dst chat --model my-tracker" in capsys.readouterr().err  # what to try next
    assert Path("report.html").is_file()

    (client,) = blocks("tutorial.md", "python")
    with ThreadPoolExecutor() as pool:
        result = pool.submit(as_a_client, client.replace("8000", str(port)), port)
        assert main(shlex.split(serve.replace("8000", str(port)))[1:]) == 0
    assert len(result.result()["turns"]) == 1

    exec(*blocks("reference.md", "python"), names := {})
    assert names["scores"]["turns"] == 11


def test_the_tutorial_shows_the_schema_that_it_names(tmp_path):
    (tmp_path / "shown.yaml").write_text(*blocks("tutorial.md", "yaml"))
    named = ROOT / "pipelines/example/schema.yaml"
    assert read_schema(str(tmp_path / "shown.yaml")) == read_schema(str(named))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


def test_the_map_from_the_papers_names_files_that_exist():
    section = (ROOT / "docs/papers.md").read_text("utf-8").partition("Paths are within")[2]
    paths = re.findall(r"`([\w./-]+(?:\.py|\.yaml|/))`", section)[1:]
    assert len(paths) > 20
    assert [path for path in paths if not (ROOT / "hf_dst" / path).exists()] == []
