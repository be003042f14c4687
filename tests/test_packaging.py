"""What a user of the wheel gets, and what the README's commands say on an unsupported machine."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[1]


def files_in(folder):
    paths = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {path.relative_to(folder) for path in paths if path.is_file()}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, unpacked far from the clone."""
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    for name in ("hf_dst", "trainer_configs"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("README.md", "pyproject.toml", "setup.cfg"):
        shutil.copy(ROOT / name, source)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(*source.glob("dist/*.whl")) as wheel:
        wheel.extractall(site)
    return site


def test_the_wheel_states_its_licence(installed):
    (metadata,) = installed.glob("*.dist-info/METADATA")
    lines = metadata.read_text("utf-8").splitlines()
    assert "License-Expression: Apache-2.0 AND CC-BY-SA-4.0" in lines


def test_the_wheel_holds_every_file(installed):
    assert files_in(ROOT / "hf_dst") <= files_in(installed / "hf_dst")
    assert files_in(ROOT / "trainer_configs") == files_in(installed / "hf_dst/trainer_configs")


def test_a_user_of_the_wheel_finds_the_launch_files_and_what_they_name(installed, tmp_path):
    printed = subprocess.check_output(
        [sys.executable, "-m", "hf_dst", "configs"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(installed)},
        text=True,
    )
    folder = Path(printed.strip())
    assert folder.is_relative_to(installed)
    launch = yaml.safe_load((folder / "accelerate/zero2.yaml").read_bytes())
    assert (folder.parent / launch["deepspeed_config"]["deepspeed_config_file"]).is_file()


def test_no_install_hint_names_the_package():
    """It is on no index, where that name would find nothing or a stranger's package."""
    paths = [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
    paths += [*ROOT.glob("hf_dst/**/*.py"), *ROOT.glob("hf_dst/**/*.md")]
    by_name = re.compile(r"pip install\W+hf[_-]dst")
    assert [path for path in paths if by_name.search(path.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    ("pretence", "message"),
    [
        ("sys.version_info = (3, 10, 4)", "needs Python 3.11 to 3.15"),
        ("sys.version_info = (3, 16, 0)", "needs Python 3.11 to 3.15"),
        ("mac('13.6', 'arm64')", "macOS 14 or later"),
        ("mac('15.1', 'x86_64')", "Apple silicon"),
    ],
)
def test_an_unsupported_machine_gets_one_message_and_no_environment(tmp_path, pretence, message):
    (tmp_path / "sitecustomize.py").write_text(
        "import platform, sys\n"
        "def mac(version, chip):\n"
        "    platform.mac_ver, platform.machine = lambda: (version,), lambda: chip\n"
        f"{pretence}\n"
    )
    ran = subprocess.run(
        ["sh", "-ec", '. "$0"', ROOT / ".ci/environment"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
        check=False,
    )
    (line,) = ran.stderr.splitlines()
    assert (ran.returncode, message in line) == (1, True)
    assert not (tmp_path / ".venv").exists()
