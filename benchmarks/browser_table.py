"""The real bot process with 500 pages open, over loopback, while their games are played. Linux only; 2 minutes."""

import asyncio
import gc
import json
import re
import statistics
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random

import aiohttp
from load import Playing, cpu_seconds, megabytes, paced
from self_play import play_out

import rummikub_bot
from rummikub_bot.service.sign_ins import hashed
from rummikub_engine.tiles import spell

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.stored import filling
from tests.wire.host import Host
from tests.wire.stand_in import FakeDiscord

PAGES = 500
CROWD, CONNECTIONS_A_PAGE = 128, 6
TURNS, PACE = 600, 10  # each table then moves about every 17 s
DROPS_A_TURN, SECONDS_A_DROP = 5, 0.5
TURNS_LEFT = 8


class Page:
    """Sends what the page would, and notes when each step of the game reaches it."""

    async def open(self, session, url, key, match_id):
        self.socket, self.reached, self.answers = await session.ws_connect(f"{url}socket"), {}, asyncio.Queue()
        await self.socket.send_json({"secret": "", "keys": [key], "at": match_id, "visible": True})
        self.state, self.asking = (await self.socket.receive_json())["state"], asyncio.Lock()
        self.listening = asyncio.create_task(self.listen())
        return self

    async def listen(self):
        async for message in self.socket:
            now, data = time.perf_counter(), json.loads(message.data)
            if state := data.get("state"):
                self.state = state
                self.reached.setdefault(state["seen"]["step"], now)
                asyncio.create_task(self.keep(state))  # noqa: RUF006
            if data.get("answer"):
                self.answers.put_nowait((now, data))

    async def keep(self, state):
        """A page saves where it has put another player's sets."""
        last = state["turns"][-1] if state["turns"] else None
        if last and last["added"] and not state["play"]["begun"]:
            await asyncio.sleep(0.4)
            await self.ask("keep", [row["tiles"] for row in state["play"]["rows"]])

    async def ask(self, verb, rows=()):
        """Returns when it was sent, and when it was answered."""
        placed = [{"x": 1, "y": y, "tiles": row} for y, row in enumerate(rows)]
        async with self.asking:
            arrangement = {"columns": 13, "rows": placed, "rack": self.state["play"]["rack"]}
            sent = time.perf_counter()
            await self.socket.send_json({"do": verb, "seen": self.state["seen"], "arrangement": arrangement})
            answered, answer = await self.answers.get()
        assert "refusal" not in answer, answer
        return sent, answered


async def take_turn(game, pages, verdicts, moves):
    """Returns the drops' times in `verdicts`, and leaves what is needed for the other pages' in `moves`."""
    action = game.script.log[game.step + 1]
    game.step += 1
    page = pages[action.seat]
    table, held = [row["tiles"] for row in page.state["play"]["start"]], page.state["play"]["held"]
    await page.ask("touch")
    for count in range(DROPS_A_TURN):
        sent, answered = await page.ask("lay", [*table, held[: count + 1]])
        verdicts.append(answered - sent)
        await asyncio.sleep(SECONDS_A_DROP)
    if hasattr(action, "added"):
        for each in action.removed:
            table.remove(spell(each.tiles).split())
        sent, _ = await page.ask("end", [*table, *(spell(each.tiles).split() for each in action.added)])
    else:
        sent, _ = await page.ask("draw")
    moves += [(other, game.step, sent) for other in pages if other is not page]


async def first_load(session, url):
    """Each file's size as sent and its body, or None if it is lost. They are fetched as a browser would."""
    connections = asyncio.Semaphore(CONNECTIONS_A_PAGE)

    async def fetch(name):
        with suppress(aiohttp.ClientError):
            async with connections, session.get(url + name, raise_for_status=True) as response:
                headers = sum(len(key) + len(value) + 4 for key, value in response.raw_headers)
                return response.content_length + headers, await response.read()

    if not (index := await fetch("")):
        return [None]
    version = re.search(rb'data-version="(\w+)"', index[1])[1].decode()
    names = {each.name for each in (Path(rummikub_bot.__file__).parent / "web/page").iterdir()}
    names = [*names - {"index.html", "loader.js"}, "tiles.ttf"]
    return [index, *await asyncio.gather(*(fetch(f"{version}/{name}") for name in names))]


def report(name, seconds, target):
    p95 = statistics.quantiles(seconds, n=20)[-1]
    figures = (1000 * each for each in (statistics.median(seconds), p95, max(seconds)))
    print("{}, {:,} times: p50 {:.0f} ms, p95 {:.0f} ms, worst {:.0f} ms".format(name, len(seconds), *figures))
    return p95 < target


async def main(scripts):
    random, games, keys = Random(1), [], []
    with tempfile.TemporaryDirectory() as folder:
        async with (
            FakeDiscord(quiet=0) as discord,
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
        ):
            discord.keep_files, host = False, Host(discord, folder)
            with filling(host.database) as sql:
                while sum(map(len, keys)) < PAGES:
                    script = random.choice(scripts)
                    games.append(
                        Playing(host, sql, len(games), script, random.randrange(len(script.moves) - TURNS_LEFT))
                    )
                    keys.append([random.randbytes(16).hex() for _ in range(script.rules.players)])
                    sql.executemany(
                        """INSERT INTO browsers SELECT ?, person, name_id, guild_id, channel_id, ?
                        FROM seats JOIN matches ON id = match_id WHERE id = ? AND seat = ?""",
                        [(hashed(key), time.time(), games[-1].match_id, seat) for seat, key in enumerate(keys[-1])],
                    )
            url = host.serve_table()
            await host.launch()
            before = megabytes(pid := discord.process.pid)
            pages = [
                [await Page().open(session, url, key, game.match_id) for key in table]
                for game, table in zip(games, keys, strict=True)
            ]
            idle, cpu, started, verdicts, moves = megabytes(pid), cpu_seconds(pid), time.monotonic(), [], []
            await paced(TURNS, lambda n: take_turn(games[n % len(games)], pages[n % len(games)], verdicts, moves), PACE)
            await asyncio.sleep(1)
            busy, grown = (cpu_seconds(pid) - cpu) / (time.monotonic() - started), megabytes(pid) - before
            started = time.monotonic()
            crowd = await asyncio.gather(*(first_load(session, url) for _ in range(CROWD)))
            crowd_seconds, lost = time.monotonic() - started, sum(None in each for each in crowd)
            assert not discord.problems and " ERROR " not in host.log.read_text()
    print(f"{sum(map(len, pages))} pages at {len(games)} tables, {PACE} turns a second, {busy:.0%} of a core")
    is_prompt = report("A verdict after a drop", verdicts, 0.05)
    is_prompt &= report("A move on another page", [page.reached[step] - sent for page, step, sent in moves], 0.1)
    print(
        f"Memory: {idle - before:.0f} MB more for the open pages, {grown:.0f} MB after play, with the boards' pictures"
    )
    print(f"{CROWD} pages opened at once: {lost} lost a file, and all had theirs in {crowd_seconds:.1f} s")
    *files, _font = next(each for each in crowd if None not in each)
    sent, unzipped = sum(size for size, _ in files), sum(len(body) for _, body in files)
    print(f"A first load: {sent / 1000:.0f} KB, or {unzipped / 1000:.0f} KB unzipped")
    return is_prompt and grown < 50 and sent < 100_000 and not lost


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        played = list(pool.map(play_out, range(60)))
    gc.disable()  # a pause here would be charged to the bot
    sys.exit(not asyncio.run(main(played)))
