"""The tunnel, with a stand-in for `cloudflared`."""

import os
import signal
import sys
from itertools import count

import aiohttp
import pytest
from yarl import URL

from rummikub_bot.host import tunnel
from rummikub_bot.service import catch_up
from rummikub_bot.service.tasks import Tasks
from tests.payloads import nodes

from .host import answer, free_port, labels, until
from .programs import Programs, about, is_alive


@pytest.fixture
def programs(host):
    programs = Programs(host.folder)
    host.settings |= programs.settings | {"RUMMIKUB_TUNNEL": "cloudflare", "RUMMIKUB_WEB_LISTEN": str(free_port())}
    return programs


async def test_panels_follow_the_tunnel_and_chat_plays_on_without_it(host, programs):
    table, local = host.table(), f"http://127.0.0.1:{host.settings['RUMMIKUB_WEB_LISTEN']}"

    async def logged(words, times=1):
        await until(lambda: host.log.read_text().count(words) >= times)

    async def offered():
        panel = answer(await table.slash(table.people[0], "rack"))
        return [URL(each["url"]).host for each in nodes(panel.components) if each.get("label") == "Open table"]

    def hostname():
        return f"run-{programs.runs[-1]['pid']}.tunnel.test"

    await host.launch()
    await logged("To install it")
    await table.start()
    assert (await offered(), "can read the traffic" in host.log.read_text()) == ([], True)

    programs.install("cloudflared")
    await logged("The tunnel is open")
    (first,) = programs.runs
    assert (await offered(), first["arguments"][-2:]) == ([hostname()], ["--url", local])
    assert "DISCORD_TOKEN" not in first["settings"]
    async with aiohttp.ClientSession() as session, session.get(local) as page:
        assert f"wss://{hostname()};" in page.headers["Content-Security-Policy"]

    (offline := programs.folder / "offline").touch()
    await logged("lost its connection")
    assert (await offered(), "Watch" in labels(table.board)) == ([], True)
    assert "not available just now" in answer(await host.discord.click(table.people[0], table.board, "Watch")).text
    assert "FAULT  Browser table: The tunnel is not open" in (await host.run("check"))[0]
    offline.unlink()
    await logged("The tunnel is open", 2)
    assert (await offered(), len(programs.runs)) == ([hostname()], 1)

    (refused := programs.folder / "refused").touch()
    os.kill(first["pid"], signal.SIGKILL)
    await logged("last words were: ERR status_code=429 failed to unmarshal quick Tunnel\ufffd[2J")
    assert await offered() == []
    assert "you drew" in answer(await table.slash(table.on_turn, "draw")).text
    refused.unlink()
    await logged("The tunnel is open", 3)
    assert await offered() == [hostname()]

    assert await host.discord.kill(signal.SIGINT) == 0
    assert (is_alive(programs.runs[-1]["pid"]), "Traceback" in host.log.read_text()) == (False, False)


async def test_it_dies_with_a_bot_that_is_killed(host, programs):
    programs.install("cloudflared")
    await host.launch()
    (run,) = await until(lambda: programs.runs)
    assert is_alive(run["pid"])
    os.kill(host.discord.process.pid, signal.SIGKILL)
    await until(lambda: not is_alive(run["pid"]), 5)


@pytest.fixture
async def opened(tmp_path, monkeypatch):
    """A tunnel in this process, which notes the addresses and warnings that it gives."""
    (programs := Programs(tmp_path)).install("cloudflared")
    for name, value in programs.settings.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(tunnel, "SECONDS_BETWEEN_LOOKS", 0.02)
    programs.addresses, programs.warnings, tasks = [], [], Tasks()
    keeper = tunnel.Tunnel(URL("http://127.0.0.1:1"), programs.addresses.append, programs.warnings.append)
    programs.start = lambda: tasks.start(keeper.keep_open())
    yield programs
    await tasks.close()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can tie it to its tether")
async def test_it_dies_with_its_tether(opened):
    opened.start()
    (run,) = await until(lambda: opened.runs)
    tether = int(about(run["pid"], "ppid"))
    assert "host.tether" in about(tether, "args")
    os.kill(tether, signal.SIGKILL)
    await until(lambda: not is_alive(run["pid"]), 5)
    assert "It is started again" in (await until(lambda: opened.warnings))[0]


async def test_one_that_never_connects_is_replaced_after_longer_and_longer(opened, monkeypatch):
    ages = count(step=1000)  # pass only once the latest program has started, however slow the machine
    monkeypatch.setattr(tunnel, "steady_time", lambda: next(ages) if len(opened.runs) > len(opened.warnings) else 0)
    monkeypatch.setattr(tunnel, "_SECONDS_TO_COUNT_AS_WORKING", float("inf"))
    monkeypatch.setattr(catch_up, "FIRST_WAIT", 0.01)
    monkeypatch.setattr(tunnel.tunnels, "ended", lambda cause, _, seconds: (cause, seconds))
    (opened.folder / "offline").touch()
    opened.start()
    await until(lambda: len(opened.warnings) >= 3)
    assert opened.warnings[:3] == [("it could not connect", seconds) for seconds in (0.01, 0.02, 0.04)]
    assert not any([*opened.addresses, is_alive(opened.runs[0]["pid"])])


@pytest.mark.parametrize("hostname", ["", "a.test/#b"])
async def test_only_a_plain_name_is_adopted(opened, monkeypatch, hostname):
    monkeypatch.setenv("FAKE_HOSTNAME", hostname)
    opened.start()
    (warning,) = await until(lambda: opened.warnings)
    assert ("no address that can be used" in warning, any(opened.addresses)) == (True, False)
