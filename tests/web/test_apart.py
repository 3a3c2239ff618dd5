"""Slow work runs in another process, within limits."""

import os
import time
from functools import partial

import pytest

import kosti
from kosti.web import apart
from tests.web.loops import run_async


def test_a_job_runs_in_another_process_and_its_refusal_comes_back():
    async def jobs():
        assert await apart.apart(os.getpid) != os.getpid()
        with pytest.raises(kosti.BadSetup, match="did you mean craps"):
            await apart.apart(partial(kosti.new, "crabs"))

    run_async(jobs)


def test_a_job_that_runs_out_of_time_is_given_up(monkeypatch):
    monkeypatch.setattr(apart, "MOST_SECONDS", 0.2)
    with pytest.raises(apart.Busy):
        run_async(apart.apart, partial(time.sleep, 600))


def test_a_full_queue_refuses_at_once(monkeypatch):
    monkeypatch.setattr(apart, "MOST_WAITING", 0)
    with pytest.raises(apart.Busy):
        run_async(apart.apart, os.getpid)
