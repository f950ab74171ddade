"""The browser table in the real process: its port, `rummikub check`, and what chat hears of it."""

import asyncio
import socket

import aiohttp

from tests.web.site import Client

from .host import answer, until


async def test_check_tries_the_tables_address_whether_or_not_the_bot_is_running(host):
    address = host.serve_table()
    works = f"ok     Browser table: {address} answers, but only on this machine"
    report, _ = await host.run("check")
    assert (works in report, "is not running. To start it" in report.splitlines()[0]) == (True, True)
    await host.launch()
    assert works in (await host.run("check"))[0]
    for url, tunnel in (("", "cloudflare"), (f"http://127.0.0.1:{host.discord.port}", "")):
        host.settings |= {"RUMMIKUB_WEB_URL": url, "RUMMIKUB_TUNNEL": tunnel}
        assert "If you have changed them, restart it" in (await host.run("check"))[0]
    await host.discord.kill()
    report, code = await host.run("check")
    assert ("something else answers there, with status 404" in report, "is not running" in report, code) == (
        True,
        True,
        78,
    )


async def test_a_port_that_another_program_has_is_named_before_any_login(host):
    host.serve_table()
    with socket.create_server(("127.0.0.1", int(host.settings["RUMMIKUB_WEB_LISTEN"]))):
        said, code = await host.run()
    assert ("choose another in RUMMIKUB_WEB_LISTEN" in said, code, host.discord.requests) == (True, 78, [])


async def test_a_deal_from_the_browser_turns_waiting_panels_into_racks_while_someone_else_is_being_answered(host):
    address = host.serve_table()
    await host.launch()
    table = await host.table().open()
    panels = [answer(await table.slash(person, "rack")) for person in table.people]
    is_answering, may_finish = asyncio.Event(), asyncio.Event()

    async def hold_up_an_answer(method, path, body):
        if path.endswith("/callback"):
            is_answering.set()
            await may_finish.wait()

    host.discord.before_answering = hold_up_an_answer
    onlooker = asyncio.create_task(table.slash(host.discord.add_user("onlooker"), "rummikub rules"))
    await is_answering.wait()
    async with aiohttp.ClientSession() as session:
        await (await Client.connect(session, address, table.match.seats[0].secret)).ask("start")
    may_finish.set()
    await onlooker
    assert await until(lambda: all("Rack:" in panel.text for panel in panels))
    await table.caught_up()
