"""The quick forms of the benchmarks, and of the bundled tracker's scripts."""

import json
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
import torch

from hf_dst.checkpoint.checkpoint import Checkpoint
from pipelines import benchmark, benchmark_known_values, benchmark_server, benchmark_training
from pipelines.multiwoz import compare, labels, measure, train
from tests import tiny


@pytest.fixture
def run(tmp_path):
    root = tiny.write_data_root(tmp_path / "data")

    def run(script, table, *flags):
        words = ["--quick", f"--data-root={root}", f"--output-dir={tmp_path}", *flags]
        script.main(words)
        rows = json.loads((tmp_path / "quick" / f"{table}.json").read_bytes())["rows"]
        lines = (tmp_path / "quick" / f"{table}.md").read_text().splitlines()
        assert sum(line.startswith("|") for line in lines) == 2 + len(rows)
        return rows

    return run


@pytest.fixture
def threads():
    return f"--threads={torch.get_num_threads()}"


def test_the_tracking_benchmark(run, threads):
    rows = run(benchmark, "tracking", threads)
    assert {row["system"] for row in rows} == {"ours", "ctranslate2", "generate"}
    assert {row["turns"] for row in rows} == {4}


def test_the_benchmark_of_known_values(tmp_path):
    benchmark_known_values.main([f"--output-dir={tmp_path}", "--values=20", "--turns=5"])
    rows = json.loads((tmp_path / "known-values.json").read_bytes())["rows"]
    assert [row["respelt"] for row in rows] == [0, 5, 5, 5]


def test_the_training_benchmark(run, threads):
    assert [row["examples"] for row in run(benchmark_training, "training", threads)] == [4]


def test_the_server_benchmark(run, threads):
    compared, soaked = run(benchmark_server, "server", threads)
    assert (compared["requests"], compared["lost"], compared["different_states"]) == (4, 0, 0)
    assert (soaked["soak_requests"], soaked["lost"]) == (20, 0)


@pytest.mark.parametrize(("fault", "status"), [(None, 0), ("lost", 1), ("different", 1)])
def test_the_server_benchmarks_status_tells_of_a_fault(tmp_path, monkeypatch, fault, status):
    def ask(bodies, clients):
        answer = {"state": {}, "confidence": {}}
        faulty = {"lost": None, "different": answer | {"state": {"food": "thai"}}}
        return [(0.1, faulty[fault] if fault and clients > 1 else answer)] * len(bodies)

    server = nullcontext(SimpleNamespace(ask=ask))
    monkeypatch.setattr(benchmark_server, "running", lambda options: server)
    data = tiny.write_lines(tmp_path / "chats.jsonl", tiny.chats(2))
    flags = [f"--data={data}", f"--output-dir={tmp_path}", "--requests=0"]
    assert benchmark_server.main(flags) == status


@pytest.mark.parametrize("script", [benchmark, benchmark_server, benchmark_training])
def test_a_benchmark_does_not_time_processes_side_by_side(run, script, monkeypatch):
    monkeypatch.setenv("LOCAL_RANK", "0")
    monkeypatch.setenv("WORLD_SIZE", "2")
    with pytest.raises(SystemExit, match="one process"):
        run(script, "none")


def test_the_bundled_trackers_training_ends_in_a_bundle_that_can_be_measured(run, tmp_path):
    root, days = tmp_path / "data", ("monday", "friday", "sunday")

    def write(file, ids):
        records = (
            {"id": name, "messages": [tiny.user(f"a train on {day}", **{"train-day": day})]}
            for name, day in zip(ids, days, strict=False)
        )
        (root / file).parent.mkdir(exist_ok=True)
        tiny.write_lines(root / file, records)

    def relabelled(name):
        return json.loads((labels.FOLDER / f"{name}.jsonl").read_text().partition("\n")[0])["id"]

    write("multiwoz-2.1/train.jsonl", map(relabelled, labels.TRAINING_FILES))
    write("multiwoz-2.1/validation.jsonl", [relabelled("check")])
    write("multiwoz-2.4-validation/coreference.jsonl", [relabelled("check"), "other"])
    for file in ("2.4-validation/random.jsonl", "as-typed/validation.jsonl"):
        write(f"multiwoz-{file}", ["held-out"])
    assert [row["name"] for row in run(train, "stages")] == [stage.name for stage in train.STAGES]
    bundle = Checkpoint.load(folder := tmp_path / "quick/bundled")
    assert bundle.config.calibration is not None
    assert bundle.proposer.model.selector is not None
    assert len(bundle.config.state_schema.slots) == 30
    rows = run(measure, "test", f"--model={folder}")
    assert [row["case"] for row in rows] == ["multiwoz-2.4", "multiwoz-2.1"]
    rows = run(compare, "labels-compared", f"--model={folder}")
    assert [row["labels"] for row in rows] == ["model-labelled", "mixed", "original"]
