import asyncio
import os
import subprocess
import sys
import time

import pytest

from rummikub_bot import worker
from rummikub_bot.service.searcher import SearchError, WorkerSearcher
from rummikub_engine import MoveError, Position, best_play

pytestmark = pytest.mark.slow

NOW = Position.parse("3: r4-6, 7: k1 j k3", "r7 k4 o1")


@pytest.fixture
async def searcher():
    searcher = WorkerSearcher()
    yield searcher
    await searcher.close()


async def test_searches_run_in_one_other_process_that_loads_only_the_engine(searcher):
    assert await searcher.run(best_play, NOW) == best_play(NOW)
    (process,) = set(await asyncio.gather(*(searcher.run(os.getpid) for _ in range(3))))
    assert process != os.getpid()
    loaded = await searcher.run(eval, "list(__import__('sys').modules)")
    assert "rummikub_engine" in loaded
    assert not {"discord", "PIL", "sqlite3", "asyncio"} & set(loaded)


async def test_a_worker_that_dies_is_replaced(searcher):
    with pytest.raises(SearchError, match="stopped answering"):
        await searcher.run(os._exit, 1)
    assert await searcher.run(best_play, NOW) == best_play(NOW)


async def test_a_failed_search_is_reported_without_its_tiles(searcher):
    with pytest.raises(SearchError, match="KeyError") as error:
        await searcher.run({}.pop, "o1")
    assert "o1" not in str(error.value)


async def test_a_refusal_comes_back_as_a_refusal(searcher):
    with pytest.raises(MoveError, match="no place for o1"):
        await searcher.run(NOW.play, "o1")


async def test_a_background_worker_yields_the_processor_and_exits_when_idle(monkeypatch):
    monkeypatch.setattr("rummikub_bot.service.searcher._SECONDS_IDLE", 0)
    background = WorkerSearcher(background=True)
    first = await background.run(os.getpid)
    await asyncio.sleep(0.01)
    assert await background.run(os.getpid) != first
    assert not hasattr(os, "nice") or await background.run(os.nice, 0) > os.nice(0)
    await background.close()


async def test_an_abandoned_search_does_not_answer_the_next(searcher):
    await searcher.run(os.getpid)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(searcher.run(time.sleep, 60), 0.05)
    assert await searcher.run(abs, -3) == 3


def test_the_worker_exits_when_its_parent_is_gone():
    assert subprocess.run([sys.executable, "-m", worker.__name__], input=b"", timeout=60, check=False).returncode == 0
