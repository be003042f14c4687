"""Tracking speed: ours, stock `generate` and plain CTranslate2 int8, on the same real turns.

    python -m pipelines.benchmark --model CHECKPOINT --data CORPUS --output-dir DIR

Run it alone. Each case gets a process of its own, so that memory and start-up are its own.
"""

import multiprocessing
import random
import resource
import statistics
import sys
import tempfile
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass, replace
from itertools import cycle
from typing import Any, TypeVar

from hf_dst.checkpoint.checkpoint import read_settings
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.state import State
from hf_dst.models.generative.proposer import GenerativeProposer
from hf_dst.scoring.matching import is_correct
from pipelines.common import machine
from pipelines.common.script import (
    Rows,
    make_parser,
    open_data,
    output_folder,
    refuse_other_processes,
    say_cost,
)

Result = TypeVar("Result")
Message = dict[str, str]

PAPER_BEAMS = 50
WARM_UP = "Hello, I need a train and a hotel."
_LATE_TURN_TRIES = 31


@dataclass(frozen=True)
class Case:
    """One configuration that is timed.

    Attributes:
        system: "ours", "ctranslate2", "generate" or, for a reader, "transformers".
        beams: The width of the search, or None for the checkpoint's default decoding.
        rerank: Whether the re-ranker runs.
    """

    system: str
    beams: int | None
    rerank: bool = False


def main(argv: Sequence[str] | None = None) -> None:
    """Time every case, and write the table."""
    parser = benchmark_parser("pipelines.benchmark", __doc__, dialogues=10)
    parser.add_argument("--beams", type=int, nargs="*", default=[1, 10, PAPER_BEAMS])
    parser.add_argument(
        "--late-turn", action="store_true", help="only compare turn 200's cost with turn 10's"
    )
    parser.add_argument("--first-turns", type=int, help="track only so many of each dialogue")
    options = parser.parse_args(argv)
    refuse_other_processes()
    say_cost(options, options.dialogues * (1 + sum(options.beams) / PAPER_BEAMS))
    dialogues = choose_workload(options, "update" if options.late_turn else "cloze")
    if options.first_turns:
        dialogues = [
            replace(d, messages=d.messages[: len(until_turn(iter(as_chat(d)), turns))])
            for d in dialogues
            if (turns := min(options.first_turns, len(d.labels)))
        ]
    run = in_this_process if options.quick else in_new_process
    about = run(machine.describe, options.threads) | {"seed": options.seed}
    rows = Rows(output_folder(options), "late-turn" if options.late_turn else "tracking", about)
    if options.late_turn:
        rows.add({"turn_200_over_turn_10": late_turn_cost(options, dialogues)})
        return
    beams, most = ([2], 2) if options.quick else (options.beams, PAPER_BEAMS)
    cases = [Case(system, k) for k in beams for system in ("ours", "ctranslate2", "generate")]
    cases.append(Case("ours", None, rerank=True))
    if read_settings(options.model).reranker:
        cases.append(Case("generate", most, rerank=True))
    with tempfile.TemporaryDirectory() as options.plain_folder:
        if not run(prepare, options):  # a reader has no beams, and is timed on both engines
            cases = [Case(system, None, rerank=True) for system in ("ours", "transformers")]
        ours: dict[int | None, float] = {}
        for case in cases:
            row = run(measure, case, options, dialogues)
            group = None if case.rerank else case.beams
            ours.setdefault(group, row["mean_seconds"])
            rows.add(row | {"times_ours": row["mean_seconds"] / ours[group]})


def benchmark_parser(module: str, description: str | None, dialogues: int) -> ArgumentParser:
    """Make the parser that the tracking and the server benchmarks share.

    Args:
        module: The script's module.
        description: The text of `--help`.
        dialogues: The default of `--dialogues`.

    Returns:
        The parser.
    """
    parser = make_parser(module, description)
    parser.add_argument("--model", default="bundled")
    parser.add_argument("--data", default="multiwoz-2.4", help="in DATA_ROOT, or a name or a path")
    parser.add_argument("--split", help="default: test, where the data has splits")
    parser.add_argument("--dialogues", type=int, default=dialogues, help="how many are sampled")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    return parser


def choose_workload(options: Namespace, quick_recipe: str) -> list[Dialogue]:
    """Sample the dialogues to track. In a rehearsal, also set `options.model` to a tiny tracker.

    Args:
        options: The flags of `benchmark_parser`.
        quick_recipe: The recipe of that tiny tracker.

    Returns:
        The dialogues.
    """
    corpus = open_data(options.data_root, options.data)
    dialogues = list(corpus.read(options.split or ("test" if corpus.splits else None)))
    count = min(2 if options.quick else options.dialogues, len(dialogues))
    sample = random.Random(options.seed).sample(dialogues, count)
    if options.quick:
        from pipelines.common.quick import Quick

        options.model = Quick(output_folder(options) / "benchmark", sample).tracker(quick_recipe)
    return sample


def in_this_process(function: Callable[..., Result], *arguments: Any) -> Result:
    """Call the function directly, as a rehearsal does to save time."""
    return function(*arguments)


def in_new_process(function: Callable[..., Result], *arguments: Any) -> Result:
    """Call the function in a fresh process, whose memory and start-up time are its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(function, *arguments).result()


def prepare(options: Namespace) -> bool:
    """Convert the models ahead of the start-up times, and tell whether there is a generator."""
    from pipelines import plain_ctranslate2

    pipe = load(Case("ours", 2, rerank=True), options)
    pipe(WARM_UP)
    if not isinstance(pipe.tracker().proposer, GenerativeProposer):
        return False
    with tempfile.TemporaryDirectory() as merged:
        pipe.save_pretrained(merged)
        plain_ctranslate2.convert(merged, options.plain_folder)
    return True


def load(case: Case, options: Namespace) -> Any:
    """Load a case. All systems run in our pipeline, and pay alike for tokenising and parsing."""
    import torch

    from hf_dst.pipeline import load_pipeline
    from pipelines.plain_ctranslate2 import PlainCTranslate2

    torch.set_num_threads(options.threads)
    engine = "auto" if case.system == "ours" else "transformers"
    pipe = load_pipeline(options.model, engine=engine, num_beams=case.beams, rerank=case.rerank)
    config = pipe.checkpoint.config
    if case.rerank and case.beams and config.reranker and not config.decoding.reranker_weight:
        # The paper re-ranks every candidate, also where validation switched ours off.
        always = config.decoding.replace(reranker_weight=1)
        pipe.checkpoint = pipe.checkpoint.with_settings(decoding=always)
    if case.system == "ctranslate2":
        proposer = pipe.tracker("transformers").proposer
        assert isinstance(proposer, GenerativeProposer)
        proposer.generator = PlainCTranslate2(
            options.plain_folder, pipe.model, pipe.tokenizer, config.max_output_tokens
        )
    return pipe


def measure(case: Case, options: Namespace, dialogues: Sequence[Dialogue]) -> dict[str, Any]:
    """One case's latency in a live loop, its batched throughput, memory, start-up time and JGA."""
    started = time.perf_counter()
    pipe = load(case, options)
    pipe(WARM_UP)
    start_up = time.perf_counter() - started

    seconds, right = [], []
    for dialogue in dialogues:
        state: State = {}
        for at, message in enumerate(dialogue.messages):
            if message.role == "user":
                took, result = timed(pipe, as_chat(dialogue)[: at + 1], previous_state=state)
                state = result["state"]
                seconds.append(took)
                right += [is_correct(state, message.label)] if message.label is not None else []
    in_batches, _ = timed(pipe, list(map(as_chat, dialogues)))
    kilobytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return asdict(case) | {
        "turns": len(seconds),
        "mean_seconds": statistics.fmean(seconds),
        "median_seconds": statistics.median(seconds),
        "p95_seconds": statistics.quantiles(seconds, n=20)[-1],
        "batched_turns_per_second": len(seconds) / in_batches,
        "peak_gigabytes": kilobytes / (2**30 if sys.platform == "darwin" else 2**20),
        "start_up_seconds": start_up,
        "joint_goal_accuracy": statistics.fmean(right),
    }


def late_turn_cost(options: Namespace, dialogues: Sequence[Dialogue]) -> float:
    """Turn 200 against turn 10: the same last ten turns, with and without 190 before them."""
    pipe = load(Case("ours", None, rerank=True), options)
    if not pipe.checkpoint.config.feeds_state:
        sys.exit("--late-turn is for a tracker that is fed its state, such as the update recipe's.")
    spoken = cycle(message for dialogue in dialogues for message in as_chat(dialogue))
    ratios = []
    for _ in range(_LATE_TURN_TRIES):
        earlier, last = (until_turn(spoken, turns) for turns in (190, 10))
        pipe(last, previous_state={})  # fills the tokeniser's cache for both timings
        early, late = (timed(pipe, chat, previous_state={})[0] for chat in (last, earlier + last))
        ratios.append(late / early)
    return statistics.median(ratios)


def until_turn(spoken: Iterator[Message], turns: int) -> list[Message]:
    """Take messages from `spoken` until there are `turns` user messages."""
    chat: list[Message] = []
    while turns:
        chat.append(next(spoken))
        turns -= chat[-1]["role"] == "user"
    return chat


def as_chat(dialogue: Dialogue) -> list[Message]:
    """A dialogue as chat messages, without its labels."""
    return [asdict(utterance) for utterance in dialogue.utterances]


def timed(call: Callable[..., Result], *arguments: Any, **options: Any) -> tuple[float, Result]:
    """The seconds that a call takes, and its result."""
    started = time.perf_counter()
    result = call(*arguments, **options)
    return time.perf_counter() - started, result


if __name__ == "__main__":
    main()
