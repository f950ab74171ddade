"""What someone at the port can make the bot do, with a link or without."""

import asyncio
import gzip
import json

import pytest

from rummikub_bot.model.options import Options
from rummikub_bot.service.lobbies import Place
from rummikub_bot.web import limits
from rummikub_bot.web.sockets import Closing

from .site import ANN, BEN

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

HEALTH = b"GET /health HTTP/1.1\r\nHost: x\r\n"
UPGRADE = (
    b"GET /socket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
FIRST_FRAGMENT, EMPTY_FRAGMENT = bytes([1, 0x80, 0, 0, 0, 0]), bytes([0, 0x80, 0, 0, 0, 0])


@pytest.fixture(autouse=True)
def _patient(monkeypatch):
    """So that no connection here ends merely by running out of time."""
    monkeypatch.setattr(limits, "SECONDS_FOR_A_STRANGER", 1000)


async def until_closed(reader):
    try:
        return await asyncio.wait_for(reader.read(), 10)
    except ConnectionError:
        return b""


async def status_of(site, request):
    reader, writer = await asyncio.open_connection("127.0.0.1", site.port)
    writer.write(request)
    answer = await until_closed(reader)
    writer.close()
    return int(answer.split()[1])


@pytest.mark.parametrize(
    "rest",
    [
        b"Content-Length: 300000\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\n1\r\nx\r\n",
        b"Content-Encoding: gzip\r\nContent-Length: 300000\r\n\r\n" + gzip.compress(bytes(5_000_000))[:-8],
    ],
    ids=["announced", "chunked", "zipped"],
)
async def test_a_body_is_refused_without_being_awaited_or_inflated(site, rest, monkeypatch):
    inflaters = []
    monkeypatch.setattr("zlib.decompressobj", lambda *_, **__: inflaters.append(1))
    assert (await status_of(site, HEALTH + rest), inflaters) == (413, [])


async def test_headers_have_room_for_other_sites_cookies_and_no_more(site):
    assert await status_of(site, HEALTH + b"Cookie: " + b"x" * 12_000 + b"\r\n\r\n") == 200
    assert await status_of(site, HEALTH + (b"A: " + b"x" * 4000 + b"\r\n") * 5) == 431


@pytest.mark.parametrize("has_link", [False, True])
async def test_empty_fragments_count(site, connect, has_link):
    await site.deal()
    reader, writer = await asyncio.open_connection("127.0.0.1", site.port)
    writer.write(UPGRADE)
    await reader.readuntil(b"\r\n\r\n")
    if has_link:
        secret = json.dumps({"secret": await site.secret()}).encode()
        writer.write(bytes([0x81, 0x80 | len(secret), 0, 0, 0, 0]) + secret)
        await reader.readuntil(b"welcome")
    writer.write(FIRST_FRAGMENT + EMPTY_FRAGMENT * (limits.BYTES_AT_ONCE if has_link else 3000))
    await until_closed(reader)
    writer.close()
    assert (await (await connect(BEN)).ask("ping"))["answer"]


async def links_to_ended_games(site, count):
    secrets = []
    for _ in range(count):
        match = await site.service.lobbies.open(Place(1, 9), ANN, Options(), computers=1)
        secrets.append(await site.service.links.for_seat(match.id, ANN.id))
        await site.service.referee.end(match.id, ANN.id, is_moderator=False)
    return secrets


async def test_old_links_share_one_allowance_which_is_not_that_of_live_games(site, connect, monkeypatch):
    monkeypatch.setattr(limits, "PAGES_FOR_A_PERSON", 2)
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0.001)
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 4.5)
    one, two, three = [await connect(secret) for secret in await links_to_ended_games(site, 3)]
    assert three.welcome == Closing.TOO_MANY_PAGES
    assert [(await one.ask("ping"))["answer"] for _ in range(2)] == [True, True]
    assert await two.ask("ping") == Closing.TOO_FAST
    await site.deal()
    assert (await (await connect(ANN)).ask("ping"))["answer"]


async def test_a_crowd_that_is_slow_to_speak_waits_and_none_is_dropped(site, monkeypatch):
    monkeypatch.setattr(limits, "MOST_STRANGERS", 5)
    monkeypatch.setattr(limits, "SECONDS_BEFORE_GIVING_WAY", 1000)
    crowd = [await asyncio.open_connection("127.0.0.1", site.port) for _ in range(60)]
    for _, writer in crowd:
        writer.write(HEALTH + b"\r\n")
    assert {(await until_closed(reader))[:12] for reader, _ in crowd} == {b"HTTP/1.1 200"}
    for _, writer in crowd:
        writer.close()


async def test_a_failed_accept_does_not_close_the_port(site, monkeypatch, caplog):
    loop, failures = asyncio.get_running_loop(), [OSError(22, "The network name is no longer available")] * 2
    accept = loop.sock_accept

    async def failing(port):
        if failures:
            raise failures.pop()
        return await accept(port)

    monkeypatch.setattr(loop, "sock_accept", failing)
    assert [await status_of(site, HEALTH + b"\r\n") for _ in range(2)] == [200, 200]
    assert (failures, caplog.text.count("no longer available")) == ([], 1)
