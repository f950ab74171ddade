"""Requests that wait, or are turned away, and what that does to the clocks."""

import asyncio
import time
from random import Random

import pytest

from rummikub_bot.service import Service, admission, timekeeper
from rummikub_bot.service.errors import DeclineReason, Unserved
from rummikub_bot.service.searcher import InlineSearcher
from rummikub_bot.store.database import Database
from tests.stored import load, rows

from .tables import on_the_clock


@pytest.fixture
async def database(tmp_path):
    yield (database := await Database.open(tmp_path / "games.db"))
    await database.close()


@pytest.fixture
async def service(database):
    await (service := Service(database, InlineSearcher(), InlineSearcher(), time.time, Random(1))).start()
    yield service
    await service.close()


async def served(service, work, user_id=0):
    """Why it was not, if so."""
    with service.admission.arrival(user_id) as arrival:
        try:
            async with service.admission.serving(arrival):
                await work()
        except Unserved as refusal:
            return refusal.reason
    return None


def set_deadline(database, deadline):
    rows(database.path, "UPDATE matches SET deadline = ?1, wake_at = ?1", deadline)


@pytest.mark.parametrize(("who", "in_time", "waits"), [(0, True, True), (0, False, False), (7, True, False)])
async def test_a_deadline_waits_for_whatever_a_player_sent_in_time(service, database, who, in_time, waits):
    match = await on_the_clock(service)
    with service.admission.arrival(who) as arrival:
        arrival.at -= 100
        set_deadline(database, time.time() - (99 if in_time else 101))
        await service.clocks.handle_due(match.id)
        assert load(database.path, match.id).game.step == (0 if waits else 1)
    await service.clocks.handle_due(match.id)
    assert load(database.path, match.id).game.step == 1


async def jam(database):
    """Until the event is set."""
    free = asyncio.Event()
    jobs = [asyncio.create_task(database.write(lambda _: free.wait())) for _ in range(10)]
    await asyncio.sleep(0)
    return free, jobs


async def test_work_is_taken_in_order_until_the_line_is_too_long_and_then_refused_unstarted(
    service, database, monkeypatch
):
    monkeypatch.setattr(admission, "LONGEST_WAIT", 0.5)
    started = []

    async def slow_move(number):
        started.append(number)
        await database.write(lambda _: asyncio.sleep(0.02))

    outcomes = await asyncio.gather(*(served(service, lambda n=n: slow_move(n)) for n in range(300)))
    assert 4 <= len(started) < 50
    assert started == sorted(started)
    assert outcomes == [None if number in started else DeclineReason.BUSY for number in range(300)]
    assert await served(service, lambda: slow_move(300)) is None


async def test_a_line_that_is_known_to_be_slow_refuses_without_a_wait(service, database, monkeypatch):
    monkeypatch.setattr(admission, "_LONGEST_EXPECTED_WAIT", 0.001)
    for is_known in (False, True):
        free, jobs = await jam(database)
        line = [asyncio.create_task(served(service, lambda: asyncio.sleep(0))) for _ in range(3)]
        await asyncio.sleep(0.02)
        assert [each.done() for each in line] == [False, is_known, is_known]
        free.set()
        await asyncio.gather(*jobs, *line)


@pytest.mark.parametrize("is_stopped", [False, True])
async def test_time_is_given_back_from_the_first_refusal(service, database, monkeypatch, is_stopped):
    monkeypatch.setattr(admission, "LONGEST_WAIT", 0.01)
    monkeypatch.setattr(timekeeper, "_SECONDS_OF_CALM", 0)
    match = await on_the_clock(service)
    rows(database.path, "UPDATE matches SET changed_at = changed_at - 1000")
    set_deadline(database, time.time() - 40)
    free, jobs = await jam(database)
    for seconds_ago in (100, 50):  # with a minute to spare, and with ten seconds
        with service.admission.arrival(0) as arrival, pytest.raises(Unserved):
            arrival.at -= seconds_ago
            async with service.admission.serving(arrival):
                pass
    free.set()
    await asyncio.gather(*jobs, service.clocks.handle_due(match.id))
    await (service.close() if is_stopped else service.timekeeper.release())
    after = load(database.path, match.id)
    assert (after.game.step, after.deadline - time.time()) == (0, pytest.approx(60, abs=5))


async def test_a_stop_finishes_what_it_can_and_cuts_the_rest_short(service, monkeypatch):
    monkeypatch.setattr(admission, "_SECONDS_TO_FINISH", 0.2)
    requests = [asyncio.create_task(served(service, lambda s=seconds: asyncio.sleep(s))) for seconds in (0.01, 1000)]
    await asyncio.sleep(0)
    await service.admission.close()
    assert [each.result() for each in requests] == [None, DeclineReason.CUT_SHORT]
    assert await served(service, None) is DeclineReason.STOPPING
