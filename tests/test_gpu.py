"""What only a GPU can show. Elsewhere these tests skip."""

import pytest
import torch

import hf_dst
from hf_dst.engines.selection import make_reader
from hf_dst.pipeline import load_pipeline
from tests import tiny

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")


@pytest.mark.parametrize(
    ("recipe", "settings"),
    [
        ("cloze", {}),
        ("update", {"lora_rank": 16, "reranker_lora_rank": 2, "learning_rate": 1e-2}),
        ("sf-break", {}),
        ("break-t5", {}),
        ("break-gpt2", {"learning_rate": 1.5e-3}),
    ],
)
def test_a_tracker_from_a_gpu_learns_and_tracks_alike_on_a_cpu(base, tmp_path, recipe, settings):
    tiny_run = {
        "model": base("gpt2" if "gpt2" in recipe else "t5"),
        "learning_rate": 3e-3,
        "relative_learning_rate": False,
        "per_device_train_batch_size": 16,
        "gradient_accumulation_steps": 1,
        "num_train_epochs": 8,
        "num_beams": 4,
        "num_candidates": 4,
        "reranker_model": base("bert"),
        "reranker_num_train_epochs": 1,
        "reranker_weight": 0.2,
        "logging_steps": 10,
        "disable_tqdm": True,
    }
    report = hf_dst.train(tiny.chats(48), tmp_path, recipe, **tiny_run | settings)
    first, *_, last = (entry["loss"] for entry in report["logs"]["generator"] if "loss" in entry)
    assert last < 0.8 * first

    on_gpu, on_cpu = (load_pipeline(str(tmp_path), device) for device in (None, "cpu"))
    assert on_gpu.model.device.type == on_gpu.checkpoint.reranker.model.device.type == "cuda"
    turns = (
        pipe.predict(tiny.dialogues(6, seed=1), engine="transformers") for pipe in (on_gpu, on_cpu)
    )
    for ours, reference in zip(*turns, strict=True):
        assert ours.state == reference.state
        assert ours.candidates[0].score == pytest.approx(reference.candidates[0].score, abs=1e-3)


def test_the_bundled_tracker_reads_in_batches_and_in_half_precision_as_it_does_on_a_cpu():
    on_gpu, on_cpu = (load_pipeline(device=device) for device in (None, "cpu"))
    engine = make_reader(on_gpu.model, on_gpu.tokenizer, True, "auto", None)
    assert engine.half
    assert engine.batch_size > 1
    chats = ["A cheap hotel in the north", "A train to Ely on Friday for two, and Thai food", "Bye"]
    for ours, reference in zip(on_gpu(chats), on_cpu(chats, engine="transformers"), strict=True):
        assert ours["state"] == reference["state"]
        assert ours["confidence"] == pytest.approx(reference["confidence"], abs=0.02)
