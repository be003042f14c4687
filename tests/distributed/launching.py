"""Two real processes, started by `accelerate launch` with the files that ship."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
CONFIGS = ROOT / "trainer_configs" / "accelerate"
_OWN_NETWORK = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "-"]


@cache
def _isolation():
    """A launcher listens on every interface, so it gets only a loopback where that is allowed."""
    probe = subprocess.run(["env", *_OWN_NETWORK, "true"], capture_output=True, check=False)
    return [] if probe.returncode else _OWN_NETWORK


def launch(config, *words, folder):
    launcher = [sys.executable, "-m", "accelerate.commands.launch"]
    return subprocess.run(
        [*_isolation(), *launcher, "--config_file", CONFIGS / f"{config}.yaml", *words],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "GLOO_SOCKET_IFNAME": "lo"},
        capture_output=True,
        text=True,
        timeout=900,
        check=False,
    )


class Outcome:
    """What `commands.py` noted about one command."""

    def __init__(self, folder):
        self.out, self.err = ((folder / name).read_text() for name in ("out", "err"))
        self.steps, self.tracked, statuses = (
            [_notes(folder / f"{name}.{rank}") for rank in range(2)]
            for name in ("steps", "tracked", "status")
        )
        self.statuses = [status for (status,) in statuses]


def run_commands(config, commands, folder):
    (folder / "plan.json").write_text(json.dumps(commands, default=str))
    ran = launch(config, "-m", "tests.distributed.commands", folder / "plan.json", folder=folder)
    assert ran.returncode == 0, ran.stderr
    return {name: Outcome(folder / name) for name in commands}


def _notes(file):
    return list(map(json.loads, file.read_text().splitlines())) if file.exists() else []
