import os
import subprocess
import sys
from pathlib import Path

from hf_dst.cli import main
from tests.hub.stand_in import stand_in
from tests.hub.trackers import tracker

WITHOUT_TORCH = """import sys
from hf_dst.cli import main
status = main()
assert not {"torch", "transformers"} & sys.modules.keys()
sys.exit(status)"""


def test_push_loads_no_model_and_prints_the_commit(trained, tmp_path):
    with stand_in(tmp_path) as hub:
        done = subprocess.run(
            [sys.executable, "-c", WITHOUT_TORCH, "push", trained("cloze"), "ada/tracker"],
            env=os.environ | hub.environment,
            cwd=Path(__file__).parents[2],
            capture_output=True,
            text=True,
        )
    assert done.returncode == 0, done.stderr
    repository = hub.repositories["ada/tracker"]
    assert repository.private
    assert done.stdout == f"{hub.url}/ada/tracker/commit/{repository.head}\n"
    assert "value lists" in done.stderr


def test_push_takes_its_flags_and_refuses_in_one_line(base, tmp_path, capsys):
    with stand_in(tmp_path / "home") as hub:
        hub.add("ada/t5", base("t5"))
        tracker(tmp_path, "ada/t5", lora_rank=2).save(tmp_path / "run")
        command = ["push", str(tmp_path / "run"), "ada/tracker"]
        assert main([*command, "--public", "--as-adapter"]) == 0
        repository = hub.repositories["ada/tracker"]
        assert not repository.private
        assert "model.safetensors" not in repository.files
        capsys.readouterr()
        assert main(command) == 1
        assert main(["push", base("t5"), "ada/other"]) == 1
    first, second = capsys.readouterr().err.splitlines()
    assert "is public" in first
    assert "not a dialogue state tracker" in second
