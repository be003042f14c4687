"""Whole commands, each from the launch of its process to its end."""

import shutil
from collections.abc import Iterator
from itertools import islice
from statistics import median

from hf_dst.scoring import read_predictions, score
from pipelines.common.script import open_data, write_text
from pipelines.interfaces.workload import OWN, Finished, Row, Workload

_STARTS = 5


def first_answer(workload: Workload) -> Iterator[Row]:
    """The median time to a new process's first answer, with a warm cache."""
    runs: dict[str, list[Finished]] = {name: [] for name in workload.checkouts}
    for _ in range(1 + (1 if workload.options.quick else _STARTS)):  # the first fills the cache
        for name, own in runs.items():
            own.append(workload.one_answer(name))
    for name, (_, *warm) in runs.items():
        seconds = median(run.first_line_seconds for run in warm)
        yield {"code": name, "seconds": seconds, "peak MB": max(run.peak_megabytes for run in warm)}


def track(workload: Workload) -> Iterator[Row]:
    """`hf-dst track` on a corpus, also on one thread. Its start-up is part of its time."""
    data = workload.file("track", workload.dialogues(workload.options.dialogues))
    cases = [(name, workload.options.threads) for name in workload.checkouts]
    for name in workload.checkouts:
        workload.warm_up(name)
    for name, threads in dict.fromkeys([*cases, (OWN, 1)]):
        run = workload.run(name, "-m", "hf_dst", "track", data, threads=threads)
        pace = {"turns": len(run.lines), "turns a second": len(run.lines) / run.seconds}
        yield {"code": name, "threads": threads, **pace, **_cost(run)}


def accuracy(workload: Workload) -> Iterator[Row]:
    """What the fast defaults cost: JGA beside that of the reference engine, in float32."""
    dialogues = workload.dialogues(workload.options.dialogues)
    data, predictions = workload.file("track", dialogues), workload.folder / "predictions.jsonl"
    for engine in ("auto", "transformers"):
        run = workload.run(OWN, "-m", "hf_dst", "track", data, f"--engine={engine}")
        write_text(predictions, "".join(run.lines))
        scores = score(dialogues, read_predictions(predictions))
        yield {"engine": engine, "turns": len(run.lines), "JGA": scores["joint_goal_accuracy"]}


def label(workload: Workload) -> Iterator[Row]:
    """`hf-dst label` on few and on many chats. Version 0.1.0 has no such command."""
    workload.warm_up(OWN)
    for dialogues in map(workload.dialogues, (25, 1000)):
        words = [workload.file("label", dialogues), f"--output={workload.folder / 'labels.xlsx'}"]
        run = workload.run(OWN, "-m", "hf_dst", "label", *words, "--overwrite")
        yield {"code": OWN, "chats": len(dialogues), **_cost(run)}


def train(workload: Workload) -> Iterator[Row]:
    """`hf-dst train` with no settings: on 25 Sim-M chats, on all, and on 1,000 of MultiWOZ."""
    options = workload.options
    sim_m = open_data(options.data_root, "sim-m")
    few = 4 if options.quick else None
    many = islice(open_data(options.data_root, "multiwoz-2.1").read("train"), few or 1000)
    for split in ("train", "validation"):
        workload.file(f"sim-m/{split}", islice(sim_m.read(split), few))
    cases = {
        "25 chats": (workload.file("25", islice(sim_m.read("train"), few or 25)), None),
        "Sim-M": (str(workload.folder / "sim-m"), None),
        "1,000 chats": (workload.file("1000", many), options.train_turns),
    }
    for case, (data, turns) in cases.items():
        turns = 16 if options.quick else turns
        for name in workload.checkouts:
            shutil.rmtree(tracker := workload.folder / "tracker", ignore_errors=True)
            words = [f"--data={data}", f"--output-dir={tracker}"]
            words += [f"--train-turns={turns}"] if turns else []
            run = workload.run(name, "-m", "hf_dst", "train", *words)
            yield {"code": name, "case": case, "train_turns": turns or "default", **_cost(run)}


def _cost(run: Finished) -> Row:
    return {"seconds": run.seconds, "peak MB": run.peak_megabytes}
