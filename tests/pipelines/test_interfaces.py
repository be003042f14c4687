"""The quick form of the benchmark of every interface."""

import json

from pipelines.interfaces.__main__ import main
from tests import tiny


def test_live_turns_are_compared_with_their_bare_calls_and_a_command_with_itself(tmp_path):
    (data := tmp_path / "multiwoz-as-typed").mkdir()
    messages = [tiny.user("a train to Ely"), tiny.assistant("When?"), tiny.user("on Friday")]
    tiny.write_lines(data / "validation.jsonl", [{"id": "a", "messages": messages}])
    flags = [f"--data-root={tmp_path}", f"--output-dir={tmp_path}", "--threads=1"]
    main(["--quick", *flags, "turns", "track"])
    (live,), (tracked,) = (
        json.loads((tmp_path / "quick" / f"{part}.json").read_bytes())["rows"]
        for part in ("turns", "track")
    )
    assert live["turns"] == tracked["turns"] == 2
    assert "over the bare calls" in live  # it is left out if no call was recorded
    assert tracked["peak MB"] > 100
