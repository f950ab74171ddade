"""A slow disk or a slow upload, met by a deadline or a stop."""

import asyncio
import signal
import time
from collections import Counter
from random import Random

from rummikub_bot.model import flow
from rummikub_bot.model.match import Match, Seat
from rummikub_bot.model.options import Options
from rummikub_bot.store import boards, matches
from tests.stored import call, filling, rows

from .host import answer, until

RUN = ("Red 1", "Red 2", "Red 3")


def dealt(host, count):
    """Before the launch. Each table comes with its player on turn."""
    tables = [host.table() for _ in range(count)]
    with filling(host.database) as sql:
        for number, table in enumerate(tables):
            seats = tuple(Seat(each.id, each.name) for each in table.people)
            match = Match(f"{number:016x}", table.channel.guild, table.channel.id, Options(), seats, time.time())
            after, event, _ = flow.dealt(match, Random(number), time.time())
            call(sql, matches.create, match, None)
            call(sql, matches.save, match, after, None, event, None)
            call(sql, boards.save, match.id, boards.Board(revision=after.revision))
    return [(table, table.on_turn) for table in tables]


def outcome(table, interaction):
    text = answer(interaction).text
    return next(
        (words for words in ("too busy", "going offline", "Rack:") if words in text), text
    ), table.match.game.step


async def test_at_a_stop_under_overload_every_move_is_either_played_and_shown_or_plainly_refused(host):
    *crowd, (late, player) = dealt(host, 100)
    host.settings["FAKE_SECONDS_A_SYNC"] = "0.1"
    await host.launch()
    await until(lambda: "is connected" in host.log.read_text())
    draws = asyncio.gather(*(table.slash(person, "draw") for table, person in crowd))
    await until(lambda: any(each.acked.is_set() for each in host.discord.interactions.values()))
    stopping = asyncio.create_task(host.discord.kill(signal.SIGTERM))
    await asyncio.sleep(0.5)
    assert outcome(late, await late.slash(player, "draw")) == ("going offline", 0)
    assert await stopping == 0
    outcomes = Counter(outcome(table, each) for (table, _), each in zip(crowd, await draws, strict=True))
    assert outcomes.keys() - {("going offline", 0)} == {("Rack:", 1), ("too busy", 0)}
    assert (host.discord.problems, "Traceback" in host.log.read_text()) == ([], False)


async def test_play_behind_a_slow_upload_beats_the_clock_and_is_answered_at_a_stop(host):
    table, discord = host.table(), host.discord
    await host.launch()
    await table.start()
    table.arrange("r1-3 k9", "r1-3 k9")

    async def play_behind_a_tap(seconds):
        panel = answer(await table.slash(player := table.on_turn, "rack"))
        await discord.tick(player, panel, *RUN)
        discord.upload_seconds, before = [seconds], len(discord.interactions)
        taps = asyncio.gather(discord.click(player, panel, "Sort"), discord.click(player, panel, "Play"))
        await until(lambda: len(discord.interactions) == before + 2 and not discord.upload_seconds)
        return taps

    taps = await play_behind_a_tap(2)
    rows(host.database, "UPDATE matches SET deadline = ?1, wake_at = ?1", time.time() + 0.3)
    await table.slash(table.people[0], "rummikub end")  # a vote, so that the bot reads the new deadline
    await taps
    assert str(table.match.game.table) == "1: r1 r2 r3"

    await table.caught_up()
    taps = await play_behind_a_tap(60)
    assert await discord.kill(signal.SIGTERM) == 0
    taps.cancel()
    assert "had to go offline" in answer([*discord.interactions.values()][-2]).text
