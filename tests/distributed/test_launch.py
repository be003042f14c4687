import json

import pytest
from accelerate.commands.config.config_args import load_config_from_file

from tests.distributed.launching import CONFIGS, ROOT, launch


def test_a_wrong_flag_is_reported_once(tmp_path):
    ran = launch("cpu-ddp", "--quiet", "-m", "hf_dst", "train", "--data", "x", folder=tmp_path)
    assert (ran.returncode, ran.stdout) == (1, "")
    assert ran.stderr.count("--output-dir") == 1
    assert "Traceback" not in ran.stderr


@pytest.mark.parametrize("file", sorted(CONFIGS.glob("*.yaml")), ids=lambda file: file.stem)
def test_each_file_launches_what_its_name_says(file):
    config = load_config_from_file(str(file))
    assert config.num_processes == (1 if file.stem == "single-gpu" else 2)
    assert config.num_machines == (2 if "multi-node" in file.stem else 1)
    assert (config.distributed_type == "DEEPSPEED") == ("zero" in file.stem)
    if "zero" in file.stem:
        settings = ROOT / config.deepspeed_config["deepspeed_config_file"]
        zero = json.loads(settings.read_bytes())["zero_optimization"]
        assert f"zero{zero['stage']}" in file.stem
        assert ("offload_optimizer" in zero) == ("offload" in file.stem)
