import subprocess
import sys
from pathlib import Path

from hf_dst.cli.train import COMMON_SETTINGS
from hf_dst.training.recipes import load_recipe


def test_the_help_explains_real_settings_without_torch():
    command = [sys.executable, "-X", "importtime", "-m", "hf_dst", "train", "--help"]
    root = Path(__file__).parents[2]
    ran = subprocess.run(command, cwd=root, capture_output=True, text=True, check=True)
    assert "hf_dst.cli" in ran.stderr
    assert "torch" not in ran.stderr
    for usage, meaning in COMMON_SETTINGS.items():
        assert "".join((usage + meaning).split()) in "".join(ran.stdout.split())
        load_recipe("cloze", {usage.split()[0].removeprefix("--"): "1"})  # raises if it is unknown
