import asyncio
from itertools import islice

import pytest

from rummikub_bot.service import catch_up
from rummikub_bot.service.catch_up import CatchUp, growing_waits
from rummikub_bot.service.tasks import Tasks


class Steps:
    """Each step lasts until `finish`, and gives the next of `results`."""

    def __init__(self, *results):
        self.results, self.taken, self.finish = list(results), [], asyncio.Event()
        self.loop = CatchUp(self.step, Tasks())

    async def step(self, key):
        self.taken.append(key)
        await self.finish.wait()
        return self.results.pop(0) if self.results else True


def test_waits_double_up_to_their_limit():
    assert list(islice(growing_waits(10), 5)) == [2, 4, 8, 10, 10]


@pytest.mark.parametrize(("rests", "runs"), [(False, 2), (True, 1)])
async def test_any_number_of_wakings_during_a_step_bring_one_more(rests, runs):
    steps = Steps()
    for key in "aaab":
        steps.loop.wake(key)
        await asyncio.sleep(0)
    assert steps.taken == ["a", "b"]
    if rests:
        steps.loop.rest("a")
    steps.finish.set()
    await steps.loop.wait("a")
    assert steps.taken.count("a") == runs


async def test_a_failed_step_is_taken_again(monkeypatch):
    monkeypatch.setattr(catch_up, "FIRST_WAIT", 0.001)
    steps = Steps(False, False)
    steps.finish.set()
    steps.loop.wake("a")
    await steps.loop.wait("a")
    assert steps.taken == ["a"] * 3


async def test_nothing_runs_while_the_caller_holds_the_key():
    steps = Steps()
    steps.finish.set()
    with steps.loop.held("a"):
        steps.loop.wake("a")
        await asyncio.sleep(0)
        assert steps.taken == []
    await steps.loop.wait("a")
    assert steps.taken == ["a"]
