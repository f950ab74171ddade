"""Counts the taps in whole games played through buttons and menus alone, making the solver's moves."""

import asyncio
import math
import statistics
import sys
import tempfile
from pathlib import Path

import simcord

from rummikub_engine import Rules

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.end_to_end.room import Room
from tests.end_to_end.tapper import play_game

GAMES = 24


async def one_game(seed):
    players = 2 + seed % 3
    with tempfile.TemporaryDirectory() as folder:
        bot = Room.bot(database := Path(folder) / "games.db", seed)
        async with simcord.run(bot) as env:
            room = Room(env, database, seed)
            rules = Rules.named(["classic", "modern"][seed % 2], players)
            try:
                return await play_game(room, [room.ann, room.bob, room.cat, room.dan][:players], rules)
            finally:
                await bot.close()


def main():
    turns = [turn for seed in range(GAMES) for turn in asyncio.run(one_game(seed))]
    taps_by_kind = {}
    for kind in ("draw", "addition", "freed joker", "rearrangement"):
        _, tiles, _, taps = zip(*(turn for turn in turns if turn[0] == kind), strict=True)
        over = sum(count > played + 3 for played, count in zip(tiles, taps, strict=True))
        median, ninetieth = taps_by_kind[kind] = statistics.median(taps), sorted(taps)[math.ceil(0.9 * len(taps)) - 1]
        print(
            f"{kind}: {len(taps)} turns, median {statistics.median(tiles):g} tiles and {median:g} taps, "
            f"90th percentile {ninetieth}, most {max(taps)}; {over} took more than tiles + 3"
        )
    median, ninetieth = taps_by_kind["rearrangement"]
    additions_hold = all(taps <= tiles + 3 for kind, tiles, held, taps in turns if kind == "addition" and held <= 25)
    return additions_hold and median <= 12 and ninetieth <= 22


if __name__ == "__main__":
    sys.exit(not main())
