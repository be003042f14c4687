"""The pool on which the reader's passes run side by side."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

from hf_dst.engines.workers import Workers
from hf_dst.pipeline import load_pipeline

pytestmark = pytest.mark.usefixtures("two_threads")


def test_jobs_run_side_by_side_on_one_thread_each_and_other_threads_keep_theirs():
    both = threading.Barrier(2, timeout=30)

    def job(item):
        both.wait()
        return item, torch.get_num_threads()

    assert list(Workers().map(job, "abcd")) == [(item, 1) for item in "abcd"]
    with ThreadPoolExecutor(1) as new:
        assert torch.get_num_threads() == new.submit(torch.get_num_threads).result() == 2


def test_only_a_lone_job_is_told_that_it_is_alone_even_after_an_error():
    workers, both = Workers(), threading.Barrier(2, timeout=30)

    def job(_):
        both.wait()
        is_alone = workers.has_one_job()
        both.wait()
        return is_alone

    assert list(workers.map(job, "ab")) == [False, False]
    with pytest.raises(ValueError, match="invalid literal"):
        list(workers.map(int, "1x"))
    assert list(workers.map(lambda _: workers.has_one_job(), "a")) == [True]


def test_a_caller_has_few_jobs_queued_at_a_time():
    done = []
    results = Workers().map(done.append, range(1000))
    next(results)
    results.close()
    assert 0 < len(done) < 10


def test_jobs_still_run_once_python_has_closed_the_pool(monkeypatch):
    monkeypatch.setattr("concurrent.futures.thread._shutdown", True)
    assert list(Workers().map(str.upper, "ab")) == ["A", "B"]


def test_the_bundled_tracker_answers_alike_on_one_thread_and_on_two():
    track = load_pipeline()
    chats = ["a cheap hotel in the north, and a train to Ely", "thai food for two at 7pm", "bye"]
    on_two = track(chats)
    torch.set_num_threads(1)
    for one, two in zip(track(chats), on_two, strict=True):
        assert one["state"] == two["state"]
        assert one["confidence"] == pytest.approx(two["confidence"], abs=1e-4)
    assert on_two[0]["state"]
