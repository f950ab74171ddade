"""How long another game's move takes while someone is being erased. The target is 250 ms, whatever the history."""

import argparse
import asyncio
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from leaderboards import GAMES, PLAYERS, SERVER, fill, user_id

from rummikub_bot.model.options import Options
from rummikub_bot.service import Service
from rummikub_bot.service.drafting import TableTiles
from rummikub_bot.service.lobbies import Person, Place
from rummikub_bot.service.previews import SeenOnPanel
from rummikub_bot.service.searcher import InlineSearcher
from rummikub_bot.store.database import Database

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.stored import filling


async def slowest_change(service, match_id, during):
    """One player keeps changing their draft, which is loaded and saved as any move is."""
    task, times = asyncio.create_task(during), []
    while not task.done():
        start = time.perf_counter()
        await service.turns.edit(match_id, 1, TableTiles(shown=len(times) % 2 == 0), SeenOnPanel())
        times.append(time.perf_counter() - start)
    await task
    return max(times)


@asynccontextmanager
async def playing(path):
    database = await Database.open(path)
    service = Service(database, InlineSearcher(), InlineSearcher(), time.time, Random(1))
    match = await service.lobbies.open(Place(SERVER + 1, -1), Person(1, "Ann"), Options())
    await service.lobbies.join(match.id, Person(2, "Ben"))
    await service.lobbies.start(match.id, 1)
    yield service, match.id
    await service.close()
    await database.close()


async def measure(path, players):
    ranks, waits = {"a stranger": players + 1, "an ordinary player": players // 2, "the busiest player": 1}, []
    async with playing(path) as (service, match_id):
        print(f"  with nobody being erased: {1000 * await slowest_change(service, match_id, asyncio.sleep(2)):.0f} ms")
        for who, rank in ranks.items():
            start = time.perf_counter()
            waits.append(await slowest_change(service, match_id, service.people.forget(user_id(rank))))
            print(f"  {who}: {1000 * waits[-1]:.0f} ms, and the erasing took {time.perf_counter() - start:.2f} s")
    data = path.read_bytes()
    traces = {
        rank: (user_id(rank).to_bytes(8) in data, f"player {rank}!".encode() in data) for rank in (*ranks.values(), 2)
    }
    assert traces == dict.fromkeys(ranks.values(), (False, False)) | {2: (True, True)}
    return max(waits) < 0.25


def main(games, players):
    with tempfile.TemporaryDirectory() as folder:
        with filling(path := Path(folder) / "games.db") as sql:
            sql.execute("PRAGMA cache_size = -1000000")
            fill(sql, games, players)
        print(f"Another game's slowest change, with {games:,} games and {players:,} players stored")
        return asyncio.run(measure(path, players))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--players", type=int, default=PLAYERS)
    sys.exit(not main(**vars(parser.parse_args())))
