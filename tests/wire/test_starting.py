"""Starting and reconnecting."""

from importlib.metadata import version

import pytest

from tests.bot.test_stored_data import old_database
from tests.stored import rows

from .host import answer, until
from .stand_in.model import APP

ENTRY_POINT = {"id": "7", "application_id": str(APP), "version": "8", "type": 4, "name": "launch", "handler": 2} | {
    "description": "Launch an activity",
    "name_localizations": {"fr": "lancer"},
    "default_member_permissions": "32",
    "contexts": [0, 1, 2],
}


def entry_points(discord):
    return [(c["name_localizations"], c["handler"], c["contexts"]) for c in discord.commands[()] if c["type"] == 4]


async def test_it_says_who_it_is_and_that_the_database_was_upgraded(host):
    old_database(host.database, 2)
    ((server,),) = rows(host.database, "SELECT guild_id FROM servers")
    host.table(guild=server)
    await host.launch()
    await until(
        lambda: f"Rummikub {version('rummikub-bot')} is connected as bot, in 2 servers." in host.log.read_text()
    )
    await host.discord.relaunch()
    for news in ("Upgraded the database", "This is version", "the last to run was 0.1.0. CHANGELOG.md says"):
        assert host.log.read_text().count(news) == 1


async def test_an_entry_point_is_kept_and_a_passing_failure_to_register_is_tried_again(host):
    discord, table = host.discord, host.table()
    discord.commands[()] = [ENTRY_POINT]
    discord.fail("PUT", "/commands", 503)
    await host.launch()
    await until(lambda: "are now registered" in host.log.read_text())
    assert "503 Service Unavailable (error code: 0): injected" in host.log.read_text()
    await table.start()
    assert (entry_points(discord), discord.problems) == ([({"fr": "lancer"}, 2, [0, 1, 2])], [])


@pytest.mark.parametrize(("status", "code", "is_final"), [(403, 50001, True), (400, 50240, False)])
async def test_games_go_on_while_the_commands_cannot_be_registered(host, status, code, is_final):
    discord, table = host.discord, host.table()
    await host.launch()
    await table.start()
    discord.fail("PUT", "/commands", status, code, times=99)
    await discord.relaunch()
    assert "you drew" in answer(await table.slash(table.on_turn, "draw")).text
    (logged,) = {line.split()[2] for line in host.log.read_text().splitlines() if f"code: {code}): injected" in line}
    assert logged == ("ERROR" if is_final else "WARNING")


async def test_removal_is_noticed_after_a_lost_gateway_and_an_outage_is_no_removal(host):
    discord = host.discord
    discord.shards = 2
    removed, in_outage, staying, on_other_shard = tables = [host.table(guild=n << 22) for n in (1000, 1002, 1004, 1001)]
    await host.launch()
    for table in tables:
        await table.start()
    discord.left.add(removed.channel.guild)
    discord.in_outage.add(in_outage.channel.guild)
    await discord.drop_gateway(shard=0)
    await until(lambda: not removed.match)
    await staying.slash(staying.on_turn, "draw")
    assert rows(host.database, "SELECT guild_id FROM servers WHERE removed_at") == [(removed.channel.guild,)]
    assert all(table.match for table in (in_outage, staying, on_other_shard))
