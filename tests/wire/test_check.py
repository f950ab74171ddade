"""`rummikub check`, beside a running bot."""

import os
import re
from datetime import datetime, timedelta

import pytest

from rummikub_bot.host.cli import MISCONFIGURED, TRY_LATER

from .stand_in.model import ATTACH, SEND, USUAL

pytestmark = pytest.mark.asyncio(loop_scope="module")

ADMINISTRATOR = 1 << 3


def faults(said):
    return re.findall(r"^FAULT +(.*)", said, re.MULTILINE)


async def test_a_healthy_bot_passes_and_is_not_disturbed(running):
    discord, finished, playing = running.discord, await running.table().start(), await running.table().start()
    finished.arrange("r1-3")
    await finished.slash(finished.on_turn, "meld", move="r1-3")
    await running.table().open()
    since, logins = len(discord.requests), discord.logins
    said, code = await running.run("check")
    assert (code, re.findall(r"^ok +(\w+)", said, re.MULTILINE)) == (
        0,
        ["Settings", "Database", "Backups", "Token", "Commands", "Servers"],
    )
    since_when = re.match(r"Rummikub \S+ is running, since (.*)\.\n", said)[1]
    assert timedelta() < datetime.now() - datetime.strptime(since_when, "%H:%M on %d %B %Y") < timedelta(minutes=5)
    assert re.search(r"Backups: The last is from .*\. 1 backup in all", said)
    for told in (said, running.log.read_text()):
        assert re.search(r"is off\. Switch it on with: \S*rummikub setup\n", told)
    assert re.fullmatch(r"2 open games, 1 finished game, database 0\.\d MB", said.splitlines()[-1])
    assert running.settings["DISCORD_TOKEN"] not in said
    asked = {each.method for each in discord.requests[since:] if not each.path.startswith("/channels")}
    assert (asked, discord.logins) == ({"GET"}, logins)
    await playing.slash(playing.on_turn, "draw")
    assert playing.match.game.step == 1


async def test_every_fault_is_listed_with_its_fix(running, monkeypatch):
    discord = running.discord
    for server in range(1, 251):  # more than a page
        discord.add_channel("general", guild=server)
    monkeypatch.setattr(discord, "server_permissions", {1: ADMINISTRATOR, 250: USUAL & ~SEND & ~ATTACH})
    monkeypatch.setattr(discord, "server_names", {250: "Café\x1b[2J"})
    monkeypatch.setattr(discord, "commands", {(): [each for each in discord.commands[()] if each["name"] != "draw"]})
    monkeypatch.setattr(discord, "application", {"interactions_endpoint_url": "x", "bot_require_code_grant": True})
    monkeypatch.setattr(discord, "bot_id", 5)
    said, code = await running.run("check")
    expected = [
        "but this token is for bot (5)",
        "clear Interactions Endpoint URL",
        "switch off Requires OAuth2 Code Grant",
        "slash commands: draw; start or restart",
        "In Café\ufffd[2J (250) the bot lacks Attach Files and Send Messages; tick",
    ]
    assert [words in fault for words, fault in zip(expected, faults(said), strict=True)] == [True] * 5
    assert (code, "in 250 servers" in said, "WARNING" in said) == (MISCONFIGURED, True, False)


async def test_a_bot_that_has_run_for_long_with_no_backup_is_at_fault(running, monkeypatch):
    monkeypatch.setitem(running.settings, "RUMMIKUB_BACKUPS", "elsewhere")
    os.utime(f"{running.database}-lock", (0, 10**9))
    said, code = await running.run("check")
    assert (code, ["Today's is missing" in each for each in faults(said)]) == (MISCONFIGURED, [True])


async def test_a_bot_in_no_server_is_given_its_link(running, monkeypatch):
    monkeypatch.setattr(running.discord, "left", set(running.discord.servers()))
    said, code = await running.run("check")
    assert (code, ["oauth2/authorize" in each for each in faults(said)]) == (MISCONFIGURED, [True])


async def test_an_outage_gives_discords_words_and_still_the_counts(running):
    running.discord.fail("GET", "/users/@me/guilds", 503, 130000)
    said, code = await running.run("check")
    assert (code, ["(error code: 130000): injected" in each for each in faults(said)]) == (TRY_LATER, [True])
    assert said.endswith(" MB\n")
