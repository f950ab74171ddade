"""The real bot process under load, over loopback, beside a bot that does nothing. Linux only; about 25 minutes."""

import argparse
import asyncio
import gc
import os
import re
import signal
import statistics
import sys
import tempfile
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from self_play import play_out

from rummikub_bot.chat.ids import Control, ControlKind
from rummikub_bot.model import flow
from rummikub_bot.model.match import Match, Seat
from rummikub_bot.model.options import Options
from rummikub_bot.model.schedule import wake_at
from rummikub_bot.store import boards, clocks, matches
from rummikub_bot.wording.pieces import tile_name

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.stored import call, filling, rows
from tests.wire.host import Host, answer, until
from tests.wire.stand_in import FakeDiscord
from tests.wire.stand_in.model import V2, Message

PACE = 35  # turns a second, which is all that Discord's limit allows
MOST_REPLIES = 7
SCRIPTS = 200
GAMES_A_SERVER = 50
TURNS_A_GAME = 40  # fewer than the mean, so that there are always enough games in reserve


class Measured(NamedTuple):
    cost: float  # CPU seconds a turn
    is_prompt: bool
    memory: list


class Playing:
    """One game, saved at some turn of its script, with a board in its channel."""

    def __init__(self, host, sql, number, script, step):
        self.script, self.step = script, step
        self.table = table = host.table(script.rules.players, guild=(1 + number // GAMES_A_SERVER) << 22)
        now, seats = time.time(), tuple(Seat(each.id, each.name) for each in table.people)
        options = Options(script.rules, clock=3600)
        match = Match(f"{number:016x}", table.channel.guild, table.channel.id, options, seats, now)
        call(sql, matches.create, match, None)
        for action in script.log[: step + 1]:
            after, event, _ = (
                flow.after(match, action, now) if match.game else flow.dealt(match, Random(script.seed), now)
            )
            after = replace(after, revision=match.revision + 1)
            call(sql, matches.save, match, after, wake_at(after), event, None)
            match = after
        self.match_id, self.revision = match.id, match.revision
        board = Message(host.discord._id(), table.channel, flags=V2, components=[{"type": 10, "content": "board"}])
        host.discord.messages[board.id] = host.discord.boards[table.channel.id] = board
        call(sql, boards.save, match.id, boards.Board(board.id, match.revision))
        call(sql, clocks.mark_announced, match.id, match.revision)

    async def take_turn(self, tapping):
        """Returns its interactions. Draws are made on the board, and plays with /meld unless they are tapped."""
        table, move, tiles = self.table, self.script.moves[self.step], self.script.taps[self.step]
        person = table.people[self.script.log[self.step + 1].seat]
        draw = Control(ControlKind.DRAW, self.match_id, self.revision)
        if tiles and tapping:
            made = await self.tap(person, tiles)
        elif move:
            made = [await table.slash(person, "meld", move=move)]
        else:
            made = [await table.discord.press(person, table.board, str(draw))]
        if not any(map(was_refused, made)):
            self.step, self.revision = self.step + 1, self.revision + 1
        return made

    @property
    def is_over(self):
        return self.step == len(self.script.moves)

    async def tap(self, person, tiles):
        discord = self.table.discord
        opened = await discord.press(person, self.table.board, str(Control(ControlKind.OPEN_PANEL, self.match_id)))
        panel = answer(opened)
        picks = await discord.tick(person, panel, *map(tile_name, tiles))
        return [opened, *picks, await discord.click(person, panel, "Play")]


def was_refused(interaction):
    return "nothing was played" in answer(interaction).text


def games_in(host, scripts, games, spare):
    """So many at every stage, and then some that are just dealt."""
    random = Random(games)
    with filling(host.database) as sql:
        chosen = [random.choice(scripts) for _ in range(games + spare)]
        steps = [random.randrange(len(each.moves)) * (number < games) for number, each in enumerate(chosen)]
        every = [Playing(host, sql, number, *start) for number, start in enumerate(zip(chosen, steps, strict=True))]
        sql.execute("UPDATE matches SET changed_at = changed_at - 600")  # as if it had been down a while
    return every


def family(pid):
    children = (int(each) for path in Path(f"/proc/{pid}/task").glob("*/children") for each in path.read_text().split())
    return [pid, *children]


def cpu_seconds(pid):
    """Its threads and workers included, living or not."""
    fields = (Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split()[11:15] for each in family(pid))
    return sum(int(ticks) for four in fields for ticks in four) / os.sysconf("SC_CLK_TCK")


def megabytes(pid, field="VmRSS"):
    statuses = (Path(f"/proc/{each}/status").read_text() for each in family(pid))
    return sum(int(re.search(rf"{field}:\s*(\d+)", status)[1]) for status in statuses) * 1024 / 1e6


async def paced(count, act, pace=PACE):
    start, tasks = time.monotonic(), []
    for number in range(count):
        await asyncio.sleep(start + number / pace - time.monotonic())
        tasks.append(asyncio.create_task(act(number)))
    return await asyncio.gather(*tasks)


async def idle_reply_cost(replies):
    async with FakeDiscord(quiet=0) as discord:
        discord.keep_files, user = False, discord.add_user("ann")
        pressed = Message(discord._id(), discord.channel, content="board")
        await discord.launch(sys.executable, str(Path(__file__).with_name("idle_bot.py")))
        await paced(PACE, lambda _: discord.press(user, pressed, "0"))
        before = cpu_seconds(discord.process.pid)
        await paced(replies, lambda _: discord.press(user, pressed, "0"))
        return (cpu_seconds(discord.process.pid) - before) / replies


def counted(requests):
    return [each for each in requests if not each.path.startswith(("/interactions", "/webhooks"))]


def saved_turns(host, solo):
    return rows(host.database, "SELECT count(*) FROM events WHERE step AND match_id != ?", solo.match.id)[0][0]


async def measure(scripts, games, turns, pace, *, tapping=False):
    with tempfile.TemporaryDirectory() as folder:
        async with FakeDiscord(quiet=0) as discord:
            discord.keep_files, host = False, Host(discord, folder)
            every = games_in(host, scripts, games, turns // TURNS_A_GAME + 10)
            playing, reserve, solo = deque(every[:games]), every[games:], host.table(players=1)
            started = time.monotonic()
            await host.launch()
            ready, pid = time.monotonic() - started, discord.process.pid
            await asyncio.sleep(10)
            sent = [each.time for each in counted(discord.requests)]
            burst = max(sum(start <= other < start + 1 for other in sent) for start in sent)
            await solo.open(computers=1)

            async def next_turn(number):
                if number % 500 == 0:  # keeps the worker alive, so that its memory counts
                    await solo.slash(solo.people[0], "rummikub hint")
                    memory.append(megabytes(pid))
                made = await (game := playing.popleft()).take_turn(tapping)
                playing.append(reserve.pop() if game.is_over else game)
                return made

            memory, first_request, before = [], len(discord.requests), cpu_seconds(pid)
            taken = await paced(turns, next_turn, pace)
            loaded = len(discord.requests)
            # Old boards wait for spare requests, and deleting them is part of the cost.
            while host.boards_to_delete():  # noqa: ASYNC110
                await asyncio.sleep(0.2)
            cost = (cpu_seconds(pid) - before) / turns
            own = [each for each in counted(discord.requests[first_request:]) if each.method != "PATCH"]
            lag = discord.requests[-1].time - discord.requests[loaded - 1].time

            finished = next(game for game in every if game.is_over)
            await solo.slash(solo.people[0], "rummikub puzzle")
            for kind in (ControlKind.REVIEW, ControlKind.REPLAY):
                look = await discord.press(
                    finished.table.people[0], solo.board, str(Control(kind, finished.match_id, 1))
                )
                await until(partial(answer, look))
            peak = megabytes(pid, "VmHWM")
            assert await discord.kill(signal.SIGTERM) == 0
            assert saved_turns(host, solo) == sum(game.step for game in every)
            assert not discord.problems, discord.problems[:3]
            assert " ERROR " not in host.log.read_text()

    acks, tapped = [each.ack_seconds or 3 for turn in taken for each in turn], sum(len(turn) > 1 for turn in taken)
    refused = sum(any(map(was_refused, turn)) for turn in taken)
    p99, settled = statistics.quantiles(acks, n=100)[-1], memory[len(memory) // 2]
    print(f"{games:,} games, {turns:,} turns at {pace} a second, of which {tapped:,} are tapped plays")
    print(f"  {len(acks) / turns:.2f} interactions a turn")
    print(f"  ready in {ready:.1f} s; at most {burst} requests in one second of the first ten")
    times = (f"{1000 * seconds:.0f} ms" for seconds in (statistics.median(acks), p99, max(acks)))
    print("  acknowledged: p50 {}, p99 {}, worst {}".format(*times))
    print(f"  CPU a turn: {1000 * cost:.1f} ms")
    print(f"  requests that count: {len(own) / turns:.2f} a turn, so {50 * turns / len(own):.0f} turns a second")
    print(f"  old boards were all deleted {lag:.0f} s after the last turn")
    print(f"  refused as too busy: {refused}")
    print(f"  memory: {memory[0]:.0f} MB at first, {settled:.0f} halfway, {memory[-1]:.0f} at the end")
    print(f"  peaks added up, after a puzzle, a review and a replay: {peak:.0f} MB", flush=True)
    return Measured(cost, p99 < 0.25 and max(acks) < 3 and burst <= 25 and not refused, memory)


async def main(scripts, turns, pace):
    loads = {
        "1,000 games": partial(measure, scripts, 1000, turns, pace),
        "10,000 games": partial(measure, scripts, 10_000, turns // 4, pace),
        "1,000 games and tapped plays": partial(measure, scripts, 1000, turns // 4, pace, tapping=True),
    }
    idle, results, ratios = [await idle_reply_cost(turns // 20)], [], []
    for name, load in loads.items():
        results.append(await load())
        idle.append(await idle_reply_cost(turns // 20))
        ratios.append(results[-1].cost / statistics.mean(idle[-2:]))
        print(f"With {name}, a turn costs {ratios[-1]:.1f} of the idle bot's replies (target: {MOST_REPLIES})")
    print(f"The idle bot's reply, around each load: {', '.join(f'{1000 * each:.2f}' for each in idle)} ms")
    longest = results[0].memory
    is_lean = all(max(each.memory) < 150 for each in results) and longest[-1] < 1.05 * longest[len(longest) // 2]
    return all(each.is_prompt for each in results) and is_lean and max(ratios) <= MOST_REPLIES


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=20_000)
    parser.add_argument("--pace", type=int, default=PACE, help="turns a second")
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        played = list(pool.map(play_out, range(SCRIPTS)))
    gc.disable()  # a pause in the stand-in would be charged to the bot
    sys.exit(not asyncio.run(main(played, arguments.turns, arguments.pace)))
