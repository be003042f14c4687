"""The bundled tracker on a GPU, in both precisions, beside the same machine's CPU."""

import time
from collections.abc import Iterator
from statistics import median

import torch

from hf_dst.config import TrackingOptions
from hf_dst.engines.tensors import batch_factor
from hf_dst.pipeline import load_pipeline
from hf_dst.scoring import score
from pipelines.interfaces.probe import turn_seconds
from pipelines.interfaces.turns import chats_of
from pipelines.interfaces.workload import Row, Workload

_LIVE_CHATS = 12


def on_each_device(workload: Workload) -> Iterator[Row]:
    """Live turns, and a corpus's turns a second. Without a GPU, there is the CPU's row alone."""
    torch.set_num_threads(workload.options.threads)
    count = workload.options.dialogues
    corpus, dialogues = workload.dialogues(count), workload.dialogues(count + _LIVE_CHATS)
    warm_up, *live = chats_of(dialogues[count:] or corpus * 2)
    cases = [("cpu", "auto"), ("cuda", "auto"), ("cuda", "transformers")]
    for device, engine in cases[: None if torch.cuda.is_available() else 1]:
        pipe = load_pipeline(device=device, engine=engine)
        turn_seconds(pipe, [warm_up])
        row: Row = {"device": device, "engine": engine}
        row |= {"median ms": 1000 * median(turn_seconds(pipe, live))}
        batch_size = TrackingOptions().batch_size * batch_factor(pipe.model.device)
        start = time.perf_counter()
        turns = list(pipe.predict(corpus, batch_size=batch_size))
        pace = {"turns": len(turns), "turns a second": len(turns) / (time.perf_counter() - start)}
        yield row | pace | {"JGA": score(corpus, turns)["joint_goal_accuracy"]}
