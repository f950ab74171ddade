"""Counts the taps in whole games played through buttons and menus alone, making the solver's moves."""

import asyncio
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
    for kind in ("draw", "addition", "rearrangement"):
        _, tiles, _, taps = zip(*(turn for turn in turns if turn[0] == kind), strict=True)
        over = sum(count > played + 3 for played, count in zip(tiles, taps, strict=True))
        print(
            f"{kind}: {len(taps)} turns, median {statistics.median(tiles):g} tiles and "
            f"{statistics.median(taps):g} taps, most {max(taps)}; {over} took more than tiles + 3"
        )
    return all(taps <= tiles + 3 for kind, tiles, held, taps in turns if kind == "addition" and held <= 25)


if __name__ == "__main__":
    sys.exit(not main())
