"""A database stays with its bot."""

import signal

import pytest

from rummikub_bot.host.cli import MISCONFIGURED
from tests.bot.test_stored_data import old_database
from tests.stored import rows

from .host import until
from .stand_in.model import APP


def on_disk(host):
    return {path.name: path.read_bytes() for path in host.folder.glob("games.db*") if path.name != "games.db-lock"}


async def test_another_bot_is_refused_untouched_until_it_adopts_and_posts_its_own_boards(host):
    discord, table = host.discord, host.table()
    await host.launch()
    await table.start()
    await discord.kill(signal.SIGTERM)
    before, game, old_board, since = on_disk(host), table.match.game, table.board, len(discord.requests)
    discord.bot_id += 1
    discord.forget_nonces()

    said, code = await host.run()
    assert (code, f"belongs to the bot bot ({APP})" in said, "rummikub --adopt" in said) == (MISCONFIGURED, True, True)
    assert "DISCORD_TOKEN that was used is in the environment" in said
    assert (on_disk(host), {each.method for each in discord.requests[since:]}) == (before, {"GET"})

    await host.launch("--adopt")
    await until(lambda: table.board is not old_board)
    assert (table.match.game, table.board.pinged) == (game, {table.on_turn.id})
    (kept,) = host.folder.glob("*-before-adoption-*.bak")
    assert rows(kept, "SELECT user_id FROM bot") == [(APP,)]
    await discord.kill()
    await host.launch()
    await discord.click(table.on_turn, table.board, "Draw")
    assert table.match.game.step == 1


@pytest.mark.parametrize("version", [1, 2])
async def test_a_database_that_names_no_bot_is_taken_only_by_one_in_its_servers(host, version):
    old_database(host.database, version)
    ((server,),) = rows(host.database, "SELECT DISTINCT guild_id FROM matches")
    before = on_disk(host)
    said, code = await host.run()
    assert (code, "in none of its servers" in said, on_disk(host)) == (MISCONFIGURED, True, before)
    host.table(guild=server)
    await host.launch()
    assert rows(host.database, "SELECT user_id FROM bot") == [(APP,)]
    assert not list(host.folder.glob("*adoption*"))


async def test_one_that_knows_no_server_is_taken_unasked(host):
    old_database(host.database, 2)
    for table in ("matches", "servers"):
        rows(host.database, f"DELETE FROM {table}")
    await host.launch()
    assert rows(host.database, "SELECT user_id FROM bot") == [(APP,)]
