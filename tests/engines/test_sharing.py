import random
import threading
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
import torch

from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.config import Decoding
from hf_dst.data.context import Context
from hf_dst.data.dialogue import Utterance
from hf_dst.data.slots import Schema, Slot
from hf_dst.engines.batching import BatchingGenerator
from hf_dst.engines.runtimes import Runtimes
from hf_dst.models.registry import make_tracker
from tests import tiny

WHOLE, SPLIT = (1, 2), (2, 1)  # workers, and threads for each


@pytest.fixture
def runtimes(two_threads, tmp_path):
    def kind(_, inter_threads, intra_threads, **__):
        return inter_threads, intra_threads

    return Runtimes(kind, lambda: tmp_path, int8=True)


def taken(runtimes, jobs=1):
    with runtimes.take(jobs) as runtime:
        return runtime


def test_only_a_lone_caller_with_few_jobs_gets_all_the_threads(runtimes):
    assert [taken(runtimes, jobs) for jobs in (1, 3, 4, 1)] == [WHOLE, WHOLE, SPLIT, WHOLE]
    with runtimes.take(4):
        assert taken(runtimes) == SPLIT


def test_callers_wait_for_a_job_on_all_the_threads_and_then_share_them(runtimes):
    with ThreadPoolExecutor(2) as pool:
        with runtimes.take(1):
            others = [pool.submit(taken, runtimes) for _ in range(2)]
            assert not wait(others, timeout=0.3).done
        assert [other.result() for other in others] == [SPLIT, SPLIT]


def test_a_cleared_cache_breaks_no_running_tracker(runtimes, tmp_path):
    tmp_path.rmdir()
    assert taken(runtimes) == SPLIT


def test_side_by_side_gives_the_same_answers_and_leaves_torch_its_threads(trained, two_threads):
    checkpoint = Checkpoint.load(trained("cloze")).with_settings(int8=True, limit_vocabulary=True)
    tracker, decoding = make_tracker(checkpoint), Decoding(num_beams=2, num_candidates=2)
    contexts = [
        Context(dialogue.utterances, {}, tracker.config.state_schema)
        for dialogue in tiny.dialogues(4)
    ]
    alone = [tracker.read([context], decoding)[0] for context in contexts]
    assert tracker.read(contexts, decoding) == alone
    assert torch.get_num_threads() == 2


class Echo:
    """Holds its first call until `go`, and fails on the prompt [0]."""

    def __init__(self):
        self.calls, self.busy, self.go = [], threading.Event(), threading.Event()

    def generate(self, prompts, num_beams):
        self.calls.append((sorted(prompts), num_beams))
        self.busy.set()
        assert self.go.wait(30)
        if [0] in prompts:
            raise ValueError("bad prompt")
        return [(prompt, num_beams) for prompt in prompts]


def behind_a_first_call(calls, together=None):
    echo = Echo()
    batching = BatchingGenerator(echo, together)
    with ThreadPoolExecutor(len(calls) + 1) as pool:
        pool.submit(batching.generate, [[9]], 1)
        assert echo.busy.wait(30)
        futures = [pool.submit(batching.generate, *call) for call in calls]
        assert not wait(futures, timeout=0.3).done
        echo.go.set()
    return futures, echo.calls[1:]


def test_waiting_calls_with_equal_beams_form_one_batch():
    futures, calls = behind_a_first_call([([[1], [2]], 1), ([[3]], 5), ([[4]], 1)])
    assert [f.result() for f in futures] == [[([1], 1), ([2], 1)], [([3], 5)], [([4], 1)]]
    assert sorted(calls) == [([[1], [2], [4]], 1), ([[3]], 5)]


def test_a_failing_call_spares_its_batch():
    (good, bad, last), calls = behind_a_first_call([([[1]], 1), ([[0]], 1), ([[2]], 1)])
    assert calls[0] == ([[0], [1], [2]], 1)
    assert (good.result(), last.result()) == ([([1], 1)], [([2], 1)])
    assert isinstance(bad.exception(), ValueError)


def test_only_several_calls_are_decoded_the_other_way():
    calls = [([[1]], 1), ([[2]], 1), ([[3], [4]], 5)]
    futures, alone = behind_a_first_call(calls, lambda prompts, _: ["together"] * len(prompts))
    assert [future.result() for future in futures[:2]] == [["together"]] * 2
    assert alone == [([[3], [4]], 5)]


@pytest.fixture
def limited(trained):
    """A tracker that knows no food, so that it can write one only where its prompt has it."""
    checkpoint = Checkpoint.load(trained("cloze")).with_settings(int8=True, limit_vocabulary=True)
    schema = Schema(slots=tuple(Slot(name=name) for name in checkpoint.config.state_schema.names))
    return make_tracker(checkpoint.with_settings(state_schema=schema))


def prompts_for(tracker, texts):
    contexts = (Context((Utterance("user", text),), {}, Schema()) for text in texts)
    query = tracker.proposer.format.queries[0]
    return [
        tracker.proposer.encoder.prompt(tracker.proposer.format.prompt(query, context))
        for context in contexts
    ]


@pytest.mark.parametrize("beams", [1, 6])
def test_a_batch_gives_the_best_answers_that_each_prompt_gets_alone(limited, beams):
    rng = random.Random(0)
    texts = [" ".join(rng.choices(tiny.WORDS, k=rng.randint(1, 12))) for _ in range(40)]
    prompts = prompts_for(limited, texts)
    together = limited.proposer.generator.generate_together(prompts, beams)
    alone = limited.proposer.generator.generate(prompts, beams)
    assert [found[0].token_ids for found in together] == [found[0].token_ids for found in alone]


def test_no_candidate_takes_a_word_from_another_prompt_of_its_batch(limited):
    prompts = prompts_for(limited, ["i want thai food", "i want food", "sushi greek pizza"])
    theirs = set(prompts[2]) - set(prompts[0])
    for beams in (1, 10):
        *ours, _ = limited.proposer.generator.generate_together(prompts, beams)
        assert theirs.isdisjoint(i for found in ours for h in found for i in h.token_ids)
