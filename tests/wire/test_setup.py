"""`rummikub setup`, in a pseudo-terminal."""

import json
import socket

import aiohttp
import pytest
from dotenv import dotenv_values

from rummikub_bot.host.cli import INTERRUPTED

from .host import free_port, until
from .programs import Programs, is_alive
from .terminal import CTRL_C, CTRL_D, in_a_terminal

TOKEN = "the.pasted-token"
A_PHONE = {"User-Agent": "Mozilla/5.0 (iPhone) Mobile/15E148"}


@pytest.fixture
def host(host):
    """With no token. Its own settings name a free port, since the usual one may be some other program's."""
    host.programs, host.port, home = Programs(host.folder), free_port(), str(host.folder / "home")
    host.settings |= host.programs.settings | {"DISCORD_TOKEN": "", "HOME": home, "XDG_CONFIG_HOME": home}
    host.file = host.folder / ".env"
    host.file.write_text(f"DISCORD_TOKEN={TOKEN}\nRUMMIKUB_WEB_LISTEN={host.port}\n")
    return host


async def visit(port, headers):
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}", headers=headers) as session:
        async with session.get("/") as page:
            assert "It works!" in await page.text()
        async with session.ws_connect("/socket") as opened:
            await opened.send_str("{}")
            await opened.receive()


async def test_a_first_start_bears_with_wrong_answers_tries_a_phone_and_goes_on_to_run_the_bot(host):
    host.file.write_text(f"RUMMIKUB_WEB_LISTEN={host.port}\n")
    host.settings["FAKE_ADAPTERS"] = "lo=127.0.0.1 vpn=10.8.0.2 tailscale0=100.64.0.1 wlan0=192.168.1.20"
    host.discord.fail("GET", "/users/@me", 401)
    table, address = host.table(), f"http://192.168.1.20:{host.port}/"
    async with in_a_terminal(host) as terminal:
        for typed, reply in (("my token", "not a token"), ("12345", "Discord rejected"), (TOKEN, "is called bot")):
            await terminal.answer("then press Enter: ", typed)
            await terminal.shows(reply)
        for wrong in ("", "wifi", "0", "6", "1 2"):
            await terminal.answer("Type a number: ", wrong)
            await terminal.shows("from 1 to 5")
        await terminal.answer("Type a number: ", "5")
        await terminal.answer("Address: ", "Back")
        await terminal.answer("Enter for 5: ", " 2. ")
        await terminal.answer("1. 192.168.1.20 (wlan0) 2. 10.8.0.2 (vpn) Type a number", "")
        for words in ("firewall", "█▀", address):
            await terminal.shows(words)
        await visit(host.port, {})
        await terminal.shows("try a phone too")
        await visit(host.port, A_PHONE)
        for words in ("A phone has reached the page", "opened its socket", f"table is at {address}", "is connected as"):
            await terminal.shows(words)
        await table.start()
        terminal.press(CTRL_C)
        assert (await terminal.exit_code(), TOKEN in terminal.screen) == (0, False)
    (private,) = (host.folder / "home").rglob(".env")
    assert (dotenv_values(private), private.stat().st_mode & 0o777) == ({"DISCORD_TOKEN": TOKEN}, 0o600)
    assert dotenv_values(host.file) == {"RUMMIKUB_WEB_URL": address, "RUMMIKUB_WEB_LISTEN": f"0.0.0.0:{host.port}"}


@pytest.mark.parametrize("key", [CTRL_C, CTRL_D])
async def test_stopping_halfway_keeps_the_new_token_and_the_old_address(host, key):
    host.file.write_text("DISCORD_TOKEN=old.token\n# mine\nRUMMIKUB_WEB_URL=https://old.test/\n")
    async with in_a_terminal(host, "setup") as terminal:
        await terminal.answer("Press Enter to keep it, or paste a new one (it stays hidden): ", TOKEN)
        await terminal.answer("Enter for 5: ", "")
        await terminal.answer("Enter for https://old.test/: ", "https://new.test")
        await terminal.shows("Listen on, or press Enter for")
        terminal.press(key)
        await terminal.shows("Set-up was stopped")
        assert await terminal.exit_code() == INTERRUPTED
    assert host.file.read_text() == f"# mine\nRUMMIKUB_WEB_URL=https://old.test/\nDISCORD_TOKEN={TOKEN}\n"


async def test_an_address_of_ones_own_replaces_broken_settings_in_a_file_from_notepad(host):
    others = f"# José’s\r\nDISCORD_TOKEN={TOKEN}\r\nOTHER = “x y”\r\nRUMMIKUB_WEB_LISTEN={host.port}\r\n"
    host.file.write_bytes(f"RUMMIKUB_TUNNEL=ngrok\r\n{others}".encode("utf-16"))
    async with in_a_terminal(host, "setup") as terminal:
        await terminal.answer("(it stays hidden): ", "")
        await terminal.answer("will put that right", "5")
        for typed in ("", "games.test", "https://games.test/a b?c", "HTTPS://Games.test/rummikub"):
            await terminal.answer("Address: ", typed)
        for typed in ("localhost", ""):
            await terminal.answer(f"Enter for 127.0.0.1:{host.port}: ", typed)
        await terminal.answer("Waiting for the phone", "")
        await terminal.shows("No phone has tried it")
        assert await terminal.exit_code() == 0
    assert host.file.read_bytes().decode("utf-16") == f"{others}RUMMIKUB_WEB_URL=https://games.test/rummikub/\r\n"


async def test_the_tunnel_is_tried_once_it_is_installed_on_a_port_that_is_free_and_is_closed_by_ctrl_c(host):
    with socket.create_server(("127.0.0.1", host.port)):
        async with in_a_terminal(host, "setup") as terminal:
            await terminal.answer("(it stays hidden): ", "")
            await terminal.answer("Enter for 1: ", "3")
            for words in ("can read the traffic", "To install it"):
                await terminal.shows(words)
            host.programs.install("cloudflared")
            (run,) = await until(lambda: host.programs.runs)
            await terminal.shows(f"https://run-{run['pid']}.tunnel.test/")
            terminal.press(CTRL_C)
            assert (await terminal.exit_code(), is_alive(run["pid"])) == (INTERRUPTED, False)
    saved = dotenv_values(host.file)
    assert (saved["RUMMIKUB_TUNNEL"], run["arguments"][-1]) == ("cloudflare", f"http://{saved['RUMMIKUB_WEB_LISTEN']}")
    assert int(saved["RUMMIKUB_WEB_LISTEN"].partition(":")[2]) > host.port


async def test_funnel_step_by_step_beside_something_that_the_host_already_shares_and_then_back_to_chat(host):
    folder, photos = host.programs.folder, {"attic.stand-in.ts.net:443": {"Handlers": {"/": {"Path": "/photos"}}}}
    (shared := folder / "shared.json").write_text(json.dumps({"TCP": {"443": {"HTTPS": True}}, "Web": photos}))
    (signed_out := folder / "signed-out").touch()
    (not_allowed := folder / "not-allowed").touch()
    host.settings["FAKE_ADAPTERS"], before = "lo=127.0.0.1 eth0=169.254.3.4", host.file.read_text()
    async with in_a_terminal(host, "setup") as terminal:
        await terminal.answer("(it stays hidden): ", "")
        await terminal.answer("Enter for 1: ", "2")
        await terminal.answer("does not seem to be on a home network", "4")
        for obstacle, mend in (
            ("is not installed here", lambda: host.programs.install("tailscale")),
            ("is not connected", signed_out.unlink),
            ("not enabled on your tailnet. Funnel is not on yet", not_allowed.unlink),
        ):
            await terminal.shows(obstacle)
            assert host.file.read_text() == before
            mend()
            await terminal.answer("Enter for 4: ", "")
        await terminal.shows("https://attic.stand-in.ts.net:8443/")
        await visit(host.port, A_PHONE)
        await terminal.shows("To start the bot")
        assert await terminal.exit_code() == 0
    assert dotenv_values(host.file)["RUMMIKUB_WEB_URL"] == "https://attic.stand-in.ts.net:8443/"
    assert list(json.loads(shared.read_text())["AllowFunnel"]) == ["attic.stand-in.ts.net:8443"]

    await host.launch()
    async with in_a_terminal(host, "setup") as terminal:
        await terminal.answer("(it stays hidden): ", "")
        await terminal.answer("Enter for 4: ", "1")
        for words in ("tailscale funnel --https=8443 off", "once you restart it"):
            await terminal.shows(words)
        assert await terminal.exit_code() == 0
    assert host.file.read_text() == before


def share(host, is_public):
    name, to_the_bot = "attic.stand-in.ts.net:443", {"Handlers": {"/": {"Proxy": f"http://127.0.0.1:{host.port}"}}}
    host.programs.install("tailscale")
    shared = {"TCP": {"443": {"HTTPS": True}}, "Web": {name: to_the_bot}, "AllowFunnel": {name: is_public}}
    (host.programs.folder / "shared.json").write_text(json.dumps(shared))
    return lambda: json.loads((host.programs.folder / "shared.json").read_text())


async def press_enter_throughout(host):
    async with in_a_terminal(host, "setup") as terminal:
        await terminal.answer("(it stays hidden): ", "")
        await terminal.shows("The token works")
        terminal.press("\r" * 4)
        assert await terminal.exit_code() == 0


@pytest.mark.parametrize("address", ["https://attic.stand-in.ts.net", "http://10.0.0.5:{}"])
async def test_enter_throughout_changes_nothing_and_makes_nothing_public(host, address):
    shared = share(host, is_public=False)
    host.settings |= {"RUMMIKUB_WEB_URL": address.format(host.port), "RUMMIKUB_TUNNEL": "off"}
    host.settings["FAKE_ADAPTERS"] = "vboxnet0=192.168.56.1 wlan0=10.0.0.5"
    host.file.write_text(f"DISCORD_TOKEN={TOKEN}\nRUMMIKUB_WEB_LISTEN=0.0.0.0:{host.port}\n")
    before = host.file.read_text(), shared()
    await press_enter_throughout(host)
    assert (host.file.read_text(), shared()) == before


async def test_a_funnel_keeps_its_address_when_another_program_has_taken_the_port(host):
    shared = share(host, is_public=True)
    host.settings["RUMMIKUB_WEB_URL"] = "https://attic.stand-in.ts.net"
    with socket.create_server(("127.0.0.1", host.port)):
        await press_enter_throughout(host)
    to_the_new_port = {"/": {"Proxy": f"http://{dotenv_values(host.file)['RUMMIKUB_WEB_LISTEN']}"}}
    assert shared()["Web"] == {"attic.stand-in.ts.net:443": {"Handlers": to_the_new_port}}
