"""Kills the real bot process 200 times in the middle of games. It fails on anything lost or doubled."""

import asyncio
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.wire.crashes import Crashes
from tests.wire.host import Host
from tests.wire.stand_in import FakeDiscord


async def main(kills):
    with tempfile.TemporaryDirectory() as folder:
        async with FakeDiscord(quiet=0) as discord:
            crashes = Crashes(Host(discord, folder), seed=2, tables=6)
            turns, finished = await crashes.run(kills, longest_life=1.8)
    print(f"{kills} kills in play and {crashes.kills_while_starting} while starting; {turns:,} turns, {finished} games")
    print(f"Nothing was lost or doubled. Spare lobby messages: {crashes.spare_lobbies}")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 200))
