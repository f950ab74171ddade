"""What a host does to the process, and what its machine does to it."""

import asyncio
import os
import resource
import signal
from datetime import date

import pytest

from rummikub_bot.host.cli import MISCONFIGURED
from tests.bot.test_stored_data import old_database
from tests.stored import connected, rows

from .host import answer, labels, stamp, until
from .stand_in.model import APP


async def test_sigterm_and_ctrl_c_close_cleanly(host):
    table = host.table(players=1)
    await host.forked(False).launch()
    await table.open(computers=1)
    for stop in (signal.SIGTERM, signal.SIGINT):
        await table.slash(table.people[0], "draw")
        in_flight = asyncio.gather(*(table.slash(table.people[0], "rack") for _ in range(20)))
        await asyncio.sleep(0.02)
        assert await host.discord.kill(stop) == 0
        in_flight.cancel()
        assert not list(host.folder.glob("*-wal"))
        with pytest.raises(ProcessLookupError):
            os.killpg(host.discord.process.pid, 0)  # the worker has gone too
        await table.caught_up()
        if stop is signal.SIGTERM:
            await host.discord.start_again()
    assert host.log.read_text().count("Every game is saved") == 2
    assert "Traceback" not in host.log.read_text()


async def test_a_backup_of_a_running_bot_can_be_restored_and_played_on(host):
    discord, table = host.discord, host.table()
    await host.launch()
    await table.start()
    saved = table.match
    (_, made), (second_bot, refused), (restoring, too_soon) = await asyncio.gather(
        host.run("backup", "copy.db"), host.run(), host.run("restore", host.database)
    )
    assert (made, refused, too_soon) == (0, MISCONFIGURED, MISCONFIGURED)
    assert "already running" in second_bot
    assert "already running" in restoring
    for _ in range(2):
        await table.slash(table.on_turn, "draw")
        await table.caught_up()
    lost_future = table.board
    await discord.kill()

    assert (await host.run("restore", "copy.db"))[1] == 0
    (kept,) = host.folder.glob("*-before-restore-*.bak")
    assert rows(kept, "SELECT max(step) FROM events") == [(2,)]
    await discord.start_again()
    await until(lambda: stamp(table.board) == table.match.revision)
    assert table.match.game == saved.game
    assert (
        "earlier turn"
        in answer(await discord.press(table.on_turn, lost_future, lost_future.controls[1]["custom_id"])).text
    )
    await discord.click(table.on_turn, table.board, "Draw")
    assert table.match.game.step == 1


async def test_a_start_makes_the_days_backup_and_it_can_be_restored(host):
    await host.launch()
    await until(lambda: "Made today's backup" in host.log.read_text())
    await host.discord.kill(signal.SIGTERM)
    (made,) = (host.folder / "backups").iterdir()
    assert made.name == f"games-{date.today()}-bot{APP}.db"
    assert (await host.run("restore", made))[1] == 0


async def test_a_full_disk_is_not_blamed_on_the_backup(host):
    old_database(host.folder / "copy.db", 2)
    said, code = await host.forked(False).run(
        "restore", "copy.db", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))
    )
    assert (code, "games.db could not be written" in said, "copy.db" in said) == (MISCONFIGURED, True, False)
    assert sorted(path.name for path in host.folder.iterdir()) == ["copy.db", "games.db-lock"]


async def test_a_locked_or_full_database_refuses_the_move_and_an_unreadable_game_is_set_aside(host):
    table, damaged = host.table(), host.table()
    await host.launch()
    await table.start()
    await damaged.start()
    before, player = table.match, table.on_turn

    with connected(host.database) as other:
        other.execute("BEGIN IMMEDIATE")
        draws = await asyncio.gather(*(each.slash(each.on_turn, "draw") for each in (table, damaged) * 2))
        await until(lambda: all("Nothing was lost" in answer(each).text for each in draws))

    if hasattr(resource, "prlimit"):  # Linux: nothing can be written past a file's first page
        limits = resource.prlimit(host.discord.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(host.discord.process.pid, resource.RLIMIT_FSIZE, (4096, limits[1]))
        assert "Nothing was lost" in answer(await table.slash(player, "draw")).text
        resource.prlimit(host.discord.process.pid, resource.RLIMIT_FSIZE, limits)
    assert table.match == before

    match = damaged.match
    rows(host.database, "UPDATE games SET state = substr(state, 1, 300) WHERE match_id = ?", match.id)
    assert "set it aside" in answer(await damaged.slash(damaged.people[0], "rack")).text
    assert f"Match {match.id} cannot be read" in host.log.read_text()
    assert str(match.game.hands[0].rack)[:8] not in host.log.read_text()
    assert rows(host.database, "SELECT length(state) FROM games WHERE match_id = ?", match.id) == [(300,)]
    await damaged.slash(damaged.people[0], "rummikub new")
    assert "Join" in labels(damaged.board)

    await table.slash(player, "draw")
    await table.caught_up()
    assert (table.match.game.step, host.discord.problems) == (1, [])


async def test_two_shards_as_discord_directs(host):
    host.discord.shards = 2
    tables = [host.table(guild=(1000 + shard) << 22) for shard in range(2)]
    await host.launch()
    for table in tables:
        await table.start()
        await host.discord.click(table.on_turn, table.board, "Draw")
        await table.caught_up()
    await host.discord.dispatch(
        "GUILD_DELETE", {"id": str(tables[0].channel.guild), "unavailable": True}, tables[0].channel.guild
    )
    await host.discord.dispatch("GUILD_DELETE", {"id": str(tables[1].channel.guild)}, tables[1].channel.guild)
    await until(lambda: not tables[1].match)
    assert (tables[0].match.game.step, host.discord.problems) == (1, [])
