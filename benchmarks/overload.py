"""The real bot process at three times the pace that it can serve, and then stopped. Linux only; about 7 minutes."""

import asyncio
import gc
import signal
import statistics
import sys
import tempfile
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from load import SCRIPTS, cpu_seconds, games_in, megabytes, paced, was_refused
from self_play import play_out

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.stored import rows
from tests.wire.host import Host, answer
from tests.wire.stand_in import FakeDiscord

GAMES = 1000
EASY_PACE, EASY_SECONDS = 25, 40  # to fill the caches, and to learn what a turn costs
SECONDS = 150
SECONDS_A_SLOW_SYNC = 0.1


def times(seconds):
    figures = statistics.median(seconds), statistics.quantiles(seconds, n=100)[-1], max(seconds)
    return "p50 {:.0f} ms, p99 {:.0f} ms, worst {:.0f} ms".format(*(1000 * each for each in figures))


async def measure(scripts, seconds_a_sync):
    with tempfile.TemporaryDirectory() as folder:
        async with FakeDiscord(quiet=0) as discord:
            discord.keep_files, host = False, Host(discord, folder)
            host.settings["FAKE_SECONDS_A_SYNC"] = str(seconds_a_sync)
            every = games_in(host, scripts, GAMES, GAMES)
            playing, reserve, played, refused, memory = deque(every[:GAMES]), every[GAMES:], [], [], []
            await host.launch()
            await asyncio.sleep(10)
            pid = discord.process.pid

            async def next_turn(_):
                game, sent = playing.popleft(), time.monotonic()
                (made,) = await game.take_turn(tapping=False)
                assert was_refused(made) or "Rack:" in answer(made).text or game.is_over, answer(made).text
                (refused if was_refused(made) else played).append(time.monotonic() - sent)
                playing.append(reserve.pop() if game.is_over else game)

            async def note_memory(_):
                memory.append(megabytes(pid))

            seconds_a_turn = seconds_a_sync
            if not seconds_a_sync:
                before = cpu_seconds(pid)
                await paced(EASY_PACE * EASY_SECONDS, next_turn, EASY_PACE)
                seconds_a_turn = (cpu_seconds(pid) - before) / len(played)
                played.clear()
            pace = 3 / seconds_a_turn
            turns = asyncio.create_task(paced(round(pace * SECONDS), next_turn, pace))
            await paced(SECONDS, note_memory, 1)
            await asyncio.sleep(0.95)  # so that the line is full at the stop, and nothing comes after it
            asked_to_stop = time.monotonic()
            assert await discord.kill(signal.SIGTERM) == 0
            stopping = time.monotonic() - asked_to_stop
            await turns
            steps = dict(rows(host.database, "SELECT match_id, max(step) FROM events GROUP BY match_id"))
            wrong = sum(steps[game.match_id] != game.step for game in every)
            assert not discord.problems, discord.problems[:3]
            assert " ERROR " not in host.log.read_text()

    halfway = memory[len(memory) // 2]
    print(f"{pace:.0f} turns a second for {SECONDS} s, with {1000 * seconds_a_sync:.0f} ms added to each sync")
    print(f"  {len(played):,} played, or {len(played) / SECONDS:.0f} a second, and shown after {times(played)}")
    print(f"  {len(refused):,} refused, after {times(refused)}")
    print(f"  memory: {memory[0]:.0f} MB at first, {halfway:.0f} halfway, {memory[-1]:.0f} at the end")
    print(f"  stopped in {stopping:.1f} s; games that differ from what their players were told: {wrong}", flush=True)
    return max(played + refused) < 3 and memory[-1] < 1.05 * halfway and stopping < 8 and not wrong


async def main(scripts):
    return all([await measure(scripts, 0), await measure(scripts, SECONDS_A_SLOW_SYNC)])


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        scripts = list(pool.map(play_out, range(SCRIPTS)))
    gc.disable()  # a pause in the stand-in would be charged to the bot
    sys.exit(not asyncio.run(main(scripts)))
