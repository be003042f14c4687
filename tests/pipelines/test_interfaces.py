"""The quick form of the benchmark of every interface."""

import json

from pipelines.interfaces.__main__ import main
from tests import tiny


def test_live_turns_are_compared_with_their_bare_calls_and_a_command_with_itself(tmp_path):
    (data := tmp_path / "multiwoz-as-typed").mkdir()
    messages = [
        tiny.user("a train to Ely", **{"train-destination": "ely"}),
        tiny.assistant("When?"),
        tiny.user("on Friday", **{"train-day": "never"}),
    ]
    tiny.write_lines(data / "validation.jsonl", [{"id": "a", "messages": messages}])
    flags = [f"--data-root={tmp_path}", f"--output-dir={tmp_path}", "--threads=1"]
    main(["--quick", *flags, "turns", "track", "devices"])
    (live,), (tracked,), (on_cpu, *_) = (
        json.loads((tmp_path / "quick" / f"{part}.json").read_bytes())["rows"]
        for part in ("turns", "track", "devices")
    )
    assert live["turns"] == tracked["turns"] == on_cpu["turns"] == 2
    assert on_cpu["JGA"] == 0.5
    assert "over the bare calls" in live  # it is left out if no call was recorded
    assert tracked["peak MB"] > 100
