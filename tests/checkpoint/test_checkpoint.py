import errno
import json
import os
import shutil
from contextlib import suppress
from itertools import count

import pytest
import torch
from filelock import FileLock
from safetensors.torch import load_file, save_file
from transformers import AutoModelForSeq2SeqLM, pipeline
from transformers.pipelines import PIPELINE_REGISTRY

from hf_dst import InputError
from hf_dst.checkpoint import bundled
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.cli import main
from hf_dst.data.slots import Slot
from hf_dst.hub import write_model_card
from hf_dst.saving import current_folder, replace_checkpoint
from tests import tiny
from tests.hub.stand_in import stand_in
from tests.hub.trackers import SLOTS, TASK, edit_json, identity, tracker

MINE = {"notes.txt": b"mine", "vocab.txt": b"mine", "README.md": b"mine", "data/config.json": b"{}"}


@pytest.fixture(scope="module")
def folders(base, tmp_path_factory):
    """Two checkpoints that share no file: `whole`, and `small`, an adapter for each model."""
    root = tmp_path_factory.mktemp("checkpoints")
    tracker(root, base("t5"), base("bert")).save(root / "whole")
    slots = (*SLOTS, Slot(name="area"))
    tracker(root, base("t5"), base("bert"), slots, 1, 2).save(root / "small", as_adapter=True)
    (root / "whole" / "training.json").write_text('{"hf_dst_version": "0.1.0"}')
    return root


@pytest.fixture
def whole(folders, tmp_path):
    return shutil.copytree(folders / "whole", tmp_path / "whole")


@pytest.fixture
def small(folders, base, tmp_path):
    """With a base of its own, at `tmp_path / "base"`."""
    folder = shutil.copytree(folders / "small", tmp_path / "small")
    own = shutil.copytree(base("t5"), tmp_path / "base")
    config = folder / "config.json"
    config.write_text(config.read_text().replace(base("t5"), str(own)))
    return folder


@pytest.fixture(params=["generator", "re-ranker", "base"])
def part(request, tmp_path):
    """A checkpoint's folder, and the folder of one of the whole models that it loads."""
    if request.param == "base":
        return request.getfixturevalue("small"), tmp_path / "base"
    folder = request.getfixturevalue("whole")
    return folder, folder if request.param == "generator" else next(folder.glob("reranker-*"))


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def load(folder):
    return pipeline(TASK, model=str(folder)).checkpoint


def break_at(patch, step, lasting):
    """Fail at one change to the disk. A kill lasts: no clean-up gets to change anything."""
    steps = count()

    def failing(change):
        def call(*args, **options):
            at = next(steps)
            if at == step or (lasting and at > step):
                raise OSError(errno.ENOSPC, "No space left on device")
            return change(*args, **options)

        return call

    for name in ("rename", "replace", "link", "unlink", "mkdir", "rmdir", "fsync"):
        patch.setattr(os, name, failing(getattr(os, name)))
    return steps


@pytest.mark.parametrize("lasting", [True, False], ids=["kill", "full disk"])
@pytest.mark.parametrize(("old", "new"), [("whole", "small"), ("small", "whole")])
def test_a_failure_at_any_step_leaves_the_old_or_the_new(
    folders, tmp_path, monkeypatch, old, new, lasting
):
    monkeypatch.setattr(os, "fsync", lambda _: None)  # it only waits for the disk
    files = {name: contents(folders / name) for name in (old, new)}
    expected = {name: identity(Checkpoint.load(folders / name)) for name in (old, new)}
    outcomes = []
    for step in count():
        folder = shutil.copytree(folders / old, tmp_path / f"folder-{step}")
        staged = shutil.copytree(folders / new, tmp_path / f"staged-{step}")
        (folder / "data").mkdir()
        for name, content in MINE.items():
            (folder / name).write_bytes(content)
        with pytest.MonkeyPatch.context() as patch, suppress(OSError):
            steps = break_at(patch, step, lasting)
            replace_checkpoint(folder, staged)
        assert MINE.items() <= contents(folder).items()
        current = contents(current_folder(folder)).items()
        current = {k: v for k, v in current if k not in MINE and not k.startswith(".saving")}
        [outcome] = [name for name in files if files[name] == current]
        outcomes.append(outcome)
        if (folder / "model.safetensors").exists():  # as plain transformers would find it
            for name in ("config.json", "tokenizer.json", "tokenizer_config.json"):
                assert (folder / name).read_bytes() == files["whole"][name]
        if lasting and step % 8 == 0:  # loading reads the very files that were just compared
            assert identity(load(folder)) == expected[outcome]

        replace_checkpoint(folder, shutil.copytree(folders / old, tmp_path / f"again-{step}"))
        assert contents(folder) == files[old] | MINE
        assert len(list(folder.glob("reranker-*"))) == 1
        if next(steps) <= step:
            break
    assert min(outcomes.count(old), outcomes.count(new)) > 5


def test_a_write_that_the_system_cuts_short_leaves_the_old(whole, small):
    resource = pytest.importorskip("resource")
    before, pipe = contents(small), pipeline(TASK, model=str(whole))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, limits[1]))  # less than the generator
    try:
        with pytest.raises(OSError, match="too large"):
            pipe.save_pretrained(small)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(small) == before


def test_whoever_may_read_the_settings_may_read_the_weights(whole, small):
    for folder in (whole, small):
        assert len({file.stat().st_mode for file in folder.rglob("*.*")}) == 1


def test_saving_takes_away_the_old_scores_and_card(whole, small):
    write_model_card(whole)
    loaded, before = Checkpoint.load(whole), contents(whole)
    loaded.save(whole)
    assert contents(whole).keys() == before.keys()
    assert identity(load(whole)) == identity(loaded)
    Checkpoint.load(small).save(whole)
    assert not {"training.json", "README.md"} & contents(whole).keys()


@pytest.mark.parametrize("name", ["config.json", "training.json"])
def test_saving_overwrites_no_data_of_the_same_name(whole, tmp_path, name):
    (folder := tmp_path / "mine").mkdir()
    (folder / name).write_bytes(b'{"mine": 1}')
    with pytest.raises(InputError, match="would overwrite it"):
        Checkpoint.load(whole).save(folder)
    assert contents(folder) == {name: b'{"mine": 1}'}


def test_two_saves_at_once_are_refused(whole):
    with FileLock(whole / ".saving" / "lock"), pytest.raises(InputError, match="Another process"):
        Checkpoint.load(whole).save(whole)


@pytest.mark.parametrize("way", ["alone", "as a shard", "by the config", "as a peft adapter"])
def test_no_pickle_is_read(part, way, monkeypatch):
    folder, model = part
    weights = load_file(model / "model.safetensors")
    for name in ("pytorch_model.bin", "adapter_model.bin"):
        torch.save(weights, model / name)
    if way in ("alone", "as a shard"):
        (model / "model.safetensors").unlink()
    if way == "as a shard":
        index = {"metadata": {}, "weight_map": dict.fromkeys(weights, "pytorch_model.bin")}
        (model / "model.safetensors.index.json").write_text(json.dumps(index))
    elif way == "by the config":
        for place in (folder, model):
            edit_json(place / "config.json", transformers_weights="adapter_model.bin")
    elif way == "as a peft adapter":
        (model / "adapter_config.json").write_text('{"peft_type": "LORA"}')
    monkeypatch.setattr(torch, "load", lambda *_, **__: pytest.fail("A pickle was read."))
    with pytest.raises(InputError, match="pickle|no safetensors shard|points at other weights"):  # noqa: RUF043
        load(folder)


def test_training_on_reads_no_pickle(whole, tmp_path):
    torch.save(load_file(whole / "model.safetensors"), whole / "pytorch_model.bin")
    (whole / "model.safetensors").unlink()
    with pytest.raises(InputError, match="pickle"):
        tracker(tmp_path, whole)


def test_no_code_from_the_folder_is_run(part, tmp_path):
    folder, model = part
    expected = identity(Checkpoint.load(folder))
    (model / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    kinds = ("Config", "ModelForSeq2SeqLM", "ModelForTokenClassification")
    pipelines = {TASK: {"impl": "own.Own", "pt": []}}
    edit_json(model / "config.json", auto_map={f"Auto{kind}": "own.Own" for kind in kinds})
    edit_json(model / "config.json", attn_implementation="own/kernel")
    edit_json(model / "tokenizer_config.json", auto_map={"AutoTokenizer": ["own.Own", "own.Own"]})
    assert identity(load(folder)) == expected

    edit_json(model / "config.json", custom_pipelines=pipelines)
    if model == folder:  # transformers refuses it before our code is reached
        with pytest.raises(ValueError, match="trust_remote_code"):
            load(folder)
    Checkpoint.load(folder).save(tmp_path / "saved")
    assert identity(load(tmp_path / "saved")) == expected

    edit_json(model / "config.json", model_type="own")
    with pytest.raises(InputError, match="custom code"):
        Checkpoint.load(folder)
    assert not (tmp_path / "ran").exists()


def test_no_model_asks_the_hub_for_kernels(trained):
    checkpoint = Checkpoint.load(trained("cloze"))
    assert not checkpoint.generator.model.use_kernels
    assert not checkpoint.reranker.model.use_kernels


def lose_a_tensor(path):
    weights = {name: tensor.clone() for name, tensor in load_file(path).items()}
    del weights[min(weights)]
    save_file(weights, path)


@pytest.mark.parametrize("place", ["", "reranker-*/"])
@pytest.mark.parametrize(
    ("kind", "name"),
    [("whole", "model.safetensors"), ("whole", "tokenizer.json"), ("small", "adapter.safetensors")],
)
def test_a_missing_or_damaged_file_is_a_clear_error(request, kind, name, place):
    folder = request.getfixturevalue(kind)
    path = next(folder.glob(place + name))
    damages = [lambda path: path.write_bytes(path.read_bytes()[:-40]), os.unlink]
    for damage in [lose_a_tensor] * name.endswith("safetensors") + damages:
        damage(path)
        with pytest.raises(InputError, match=f"loaded from '{path.parent}'"):
            load(folder)


def test_a_missing_reranker_is_a_clear_error(whole):
    shutil.rmtree(next(whole.glob("reranker-*")))
    with pytest.raises(InputError, match=r"reranker-\w+': config.json is missing"):
        load(whole)


def test_a_newer_format_is_refused_whatever_else_it_holds(whole):
    edit_json(whole / "config.json", dialogue_state_tracker={"format_version": 99, "new": 1})
    with pytest.raises(InputError, match=r"format version 99.*Upgrade"):
        load(whole)


def test_weights_in_shards_load_and_are_replaced(whole, folders):
    expected = identity(Checkpoint.load(whole))
    model = AutoModelForSeq2SeqLM.from_pretrained(folders / "whole")
    (whole / "model.safetensors").unlink()
    model.save_pretrained(whole, max_shard_size="200KB")
    loaded = load(whole)
    assert identity(loaded) == expected
    loaded.save(whole)
    assert [path.name for path in whole.glob("model*")] == ["model.safetensors"]


def test_bundled_names_the_tracker_that_ships(base, whole, tmp_path, monkeypatch, capsys):
    default = PIPELINE_REGISTRY.supported_tasks[TASK]["default"]
    assert default["model"][0] == bundled.BUNDLED
    folder = str(tmp_path / "shipped")
    monkeypatch.setitem(bundled.BY_NAME, "bundled", folder)
    monkeypatch.setitem(default, "model", (folder, None))
    monkeypatch.chdir(tmp_path)
    with stand_in(tmp_path / "home") as hub:
        hub.add("ada/t5", base("t5"))
        shipped = tracker(tmp_path, "ada/t5", lora_rank=2)
        shipped.save(folder, as_adapter=True)
        shutil.rmtree(hub.home)
        assert identity(pipeline(TASK).checkpoint) == identity(shipped)
        chats = tiny.write_lines(tmp_path / "chats.jsonl", tiny.chats(1))
        assert main(["track", str(chats), "--model", "bundled", "--engine", "transformers"]) == 0
        assert len(capsys.readouterr().out.splitlines()) == 3
        trained_on = tracker(tmp_path, "bundled", slots=(Slot(name="area"),))
        assert trained_on.config.state_schema.names == ["day", "food", "area"]
        trained_on.save("on")
        write_model_card("on")
        assert "trained from `ada/t5`" in (tmp_path / "on" / "README.md").read_text()

    with pytest.raises(InputError, match="run `hf download ada/t5`"):  # offline, with no cache
        pipeline(TASK)
    whole.rename("bundled")
    assert Checkpoint.load("bundled").reranker is not None
