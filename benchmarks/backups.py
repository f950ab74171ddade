"""How long a game's move takes while the daily backup is made. The target is 250 ms, whatever the history."""

import argparse
import asyncio
import sys
import tempfile
import time
from datetime import date
from pathlib import Path
from threading import Event

from erasing import playing, slowest_change
from leaderboards import GAMES, PLAYERS, fill

from rummikub_bot.store.daily_backups import DailyBackups

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.stored import filling


async def measure(path):
    backups = DailyBackups(path, path.parent / "backups", 1)
    async with playing(path) as (service, match_id):
        start = time.perf_counter()
        during = await slowest_change(service, match_id, asyncio.to_thread(backups.catch_up, date.today(), Event()))
        seconds = time.perf_counter() - start
        usual = await slowest_change(service, match_id, asyncio.sleep(seconds))
    (made,) = backups.made().values()
    print(f"A backup of {made.stat().st_size / 1e6:.0f} MB took {seconds:.1f} s to make and verify")
    print(f"A game's slowest change: {1000 * during:.0f} ms meanwhile, and {1000 * usual:.0f} ms in as long without")
    return during < 0.25


def main(games, players):
    with tempfile.TemporaryDirectory() as folder:
        with filling(path := Path(folder) / "games.db") as sql:
            sql.execute("PRAGMA cache_size = -1000000")
            fill(sql, games, players)
        return asyncio.run(measure(path))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--players", type=int, default=PLAYERS)
    sys.exit(not main(**vars(parser.parse_args())))
