import logging
import socket
from contextlib import suppress
from secrets import token_hex
from types import SimpleNamespace

import aiohttp
import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from tests.stored import kept_open

from .browser import CHROMIUM, UNSEEN, Tab
from .site import ANN, BEN, CAT, Client, Site


@pytest.fixture(scope="module")
def last():
    """What a test leaves for the next. A used tab at the same port has the page's files, and opens far more quickly."""
    return SimpleNamespace(port=0, tabs=[])


@pytest_asyncio.fixture(loop_scope="module")
async def site(new_database, caplog, last):
    site = Site(new_database, "/games/table/")
    with suppress(OSError), socket.create_server(("127.0.0.1", last.port)):
        site.port = last.port
    with kept_open(new_database):
        yield await site.start()
    last.port = site.port
    await site.stop()
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]


@pytest_asyncio.fixture(loop_scope="module")
async def session():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest_asyncio.fixture(loop_scope="module")
async def connect(site, session):
    clients = []

    async def connect(who=ANN, **hello):
        """As a person, or with what follows the # in a link."""
        secret = who if isinstance(who, str) else await site.secret(who)
        clients.append(client := await Client.connect(session, site.url, secret, **hello))
        return client

    yield connect
    for client in clients:  # or one that is collected during a later test logs an error there
        await client.socket.close()


@pytest.fixture
def signed_in(site, connect):
    async def signed_in(who=ANN):
        """At the site's table, with a new `key`."""
        page = await connect(await site.ticket(who), offer=(key := token_hex(16)))
        page.key = key
        return page

    return signed_in


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def chromium():
    if not CHROMIUM:
        pytest.skip("needs Chromium on the PATH")
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=CHROMIUM, args=UNSEEN)


@pytest_asyncio.fixture(loop_scope="module")
async def browse(chromium, last):
    """Opens a link. Any script error, blocked content or request to another site fails the test.

    Only a `new` tab is sure to have nothing in its cache.
    """
    tabs = []

    async def browse(link, *, touch=True, new=False, **options):
        if touch and last.tabs and not new:
            tabs.append(await last.tabs.pop().visit(link, **options))
        else:
            tabs.append(await Tab.open(chromium, link, touch=touch, **options))
        return tabs[-1]

    yield browse
    for tab in tabs:
        if not last.tabs and await tab.wipe():
            last.tabs.append(tab)
        else:
            await tab.page.context.close()
    assert not [fault for tab in tabs for fault in tab.faults]


@pytest.fixture
def seated(site, browse):
    async def seated(rack, table="", *, others=("k13 b1",), opened=True, choices=None, **options):
        await site.deal(*(ANN, BEN, CAT)[: 1 + len(others)], **choices or {})
        site.arrange(rack, *others, table=table, opened=opened)
        return await browse(await site.link(), **options)

    return seated
