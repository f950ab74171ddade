import asyncio

import discord

from rummikub_bot.chat.pace import ROOM, Errand, Pace, sweep_buckets_rarely
from rummikub_bot.tasks import Tasks


async def test_errands_wait_for_boards_and_then_go_in_order_of_urgency():
    tasks, done, finished = Tasks(), [], asyncio.Event()
    pace = Pace(tasks)

    def errand(name):
        async def job():
            done.append(name)
            if len(done) == 3:
                finished.set()

        return job

    for _ in range(max(ROOM.values())):
        pace.count()
    for kind in (Errand.CATCH_UP, Errand.TIDY, Errand.TIDY, Errand.TELL):
        pace.when_free(kind, "same", errand(kind))
    for _ in range(5):
        await asyncio.sleep(0)
    assert done == []
    await finished.wait()
    assert done == list(Errand)
    await tasks.close()


async def test_discord_py_still_has_the_sweep_that_is_slowed(monkeypatch):
    http, sweeps = discord.http.HTTPClient(asyncio.get_running_loop()), []
    monkeypatch.setattr(type(http), "_try_clear_expired_ratelimits", lambda _: sweeps.append(1))
    sweep_buckets_rarely(http)
    for channel in range(1000):
        http.get_ratelimit(str(channel))
    assert len(sweeps) == 2
