"""The files, the headers and the limits."""

import asyncio
import json
import re
import socket
from random import Random
from secrets import token_hex

import pytest

from rummikub_bot.service.lobbies import Person, Place
from rummikub_bot.web import limits
from rummikub_bot.web.messages import Verb
from rummikub_bot.web.sockets import Closing
from tests.stored import load

from .site import ANN, BEN, CAT, NOTHING_SEEN, Client

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

VERBS_OF_PLAY = [each for each in Verb if each not in (Verb.STOP, Verb.LEAVE)]
ODDITIES = [None, True, -1, 0, 1, 10**30, 1.5, float("nan"), "", "r4", "j", "\ud800", "<b>", [], [[]], {}, ["r4"] * 200]


async def test_files_come_with_or_without_the_prefix_under_a_strict_policy(site, session):
    for url in (site.url, site.url.origin(), site.url.with_path("/games/table")):
        async with session.get(url) as page:
            assert "Your rack" in await page.text()
            assert page.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self' 'sha256-")
            assert not page.cookies
    async with session.get(site.url, headers={"If-None-Match": page.headers["ETag"]}) as again:
        assert again.status == 304
    for name in ("socket", "server.py", "..%2Fserver.py"):
        async with session.get(f"{site.url}{name}") as missing:
            assert (missing.status, "/rack" in await missing.text()) == (404, True)


@pytest.mark.parametrize("start", ["/", "//", "/games/table", "/games/table//", "/another/path/"])
async def test_a_proxy_may_leave_a_slash_too_many_or_too_few(site, session, start):
    await site.deal()
    start = f"{site.url.origin()}{start}"
    async with session.get(start, allow_redirects=False) as page:
        script = re.search(r'src="(\w+/main.js)"', await page.text())[1]
    for name, kind in ((script, "text/javascript"), ("health", "text/plain")):
        async with session.get(start + name) as response:
            assert (response.status, response.content_type) == (200, kind)
    async with session.ws_connect(f"{start}socket") as opened:
        await opened.send_json({"secret": await site.secret()})
        assert "state" in await opened.receive_json()


async def test_only_this_versions_files_are_served_and_only_they_may_be_kept(site, session):
    async with session.get(site.url) as page:
        script = re.search(r'src="(\w+/main.js)"', await page.text())[1]
    found = {}
    for name in ("", script, "main.js", f"{'0' * 16}/main.js", "health"):
        async with session.get(f"{site.url}{name}") as response:
            found[name] = response.status, response.headers["Cache-Control"]
    assert list(found.values()) == [
        (200, "no-cache"),
        (200, "public, max-age=31536000, immutable"),
        (404, "no-store"),
        (404, "no-store"),
        (200, "no-store"),
    ]


@pytest.mark.parametrize(("extra", "works"), [("", True), (").", True), ("0", False)])
async def test_a_secret_may_have_a_sentences_punctuation_after_it(site, connect, extra, works):
    await site.deal()
    assert bool((await connect(await site.secret() + extra)).state) is works


async def test_a_seats_newest_page_wins_and_an_older_one_that_reconnects_stands_by(site, session, connect):
    await site.deal()
    ben, pages = await connect(BEN), []
    for _ in range(7):
        site.skipped += 1
        pages.append(await connect())
    assert [await page.closing() for page in pages[:-1]] == [Closing.OPEN_ELSEWHERE] * 6

    async def again(page):
        return await Client.connect(session, site.url, await site.secret(), opened=page.welcome["welcome"]["opened"])

    assert (await again(pages[0])).welcome == Closing.OPEN_ELSEWHERE
    assert [(await page.ask("ping"))["answer"] for page in (pages[-1], ben)] == [True, True]
    assert (await again(pages[-1])).state  # as when its old socket only looks open


@pytest.mark.parametrize("flood", [lambda to: to.send_json({"do": "ping"}), lambda to: to.ping()])
async def test_a_flood_or_a_long_message_closes_only_its_own_socket(site, connect, flood):
    await site.deal()
    ann, ben = await connect(ANN), await connect(BEN)
    for _ in range(5 * limits.MESSAGES_AT_ONCE):
        await flood(ann.socket)
    assert await ann.closing() == Closing.TOO_FAST
    assert (await ben.ask("ping"))["answer"]
    await ben.socket.send_str(" " * (limits.LONGEST_MESSAGE + 1))
    assert await ben.closing() == 1009


async def test_strangers_are_capped_and_timed_out_and_keep_no_player_away(site, session, connect, monkeypatch):
    monkeypatch.setattr(limits, "MOST_STRANGERS", 3)
    monkeypatch.setattr(limits, "SECONDS_FOR_A_STRANGER", 1000)
    await site.deal()
    silent = [await asyncio.open_connection("127.0.0.1", site.port) for _ in range(3)]
    await connect()
    assert await asyncio.wait_for(silent[0][0].read(), 20) == b""
    assert not silent[2][0].at_eof()
    monkeypatch.setattr(limits, "SECONDS_FOR_A_STRANGER", 1)
    page = await connect()
    silent.append(await asyncio.open_connection("127.0.0.1", site.port))
    opened = await session.ws_connect(site.url / "socket")
    assert await asyncio.wait_for(silent[-1][0].read(), 20) == b""
    await asyncio.wait_for(opened.receive(), 20)
    assert (opened.closed, (await page.ask("ping"))["answer"]) == (True, True)
    for _, writer in silent:
        writer.close()


async def test_a_client_that_stops_reading_is_dropped(site, connect, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_TAKE_A_MESSAGE", 0.1)
    monkeypatch.setattr(limits, "PAGES_FOR_A_PERSON", 1)
    await site.deal()
    # So that few messages fill every buffer on the way.
    monkeypatch.setattr("rummikub_bot.web.text.matches.title", lambda _: str(Random().random()) * 50_000)
    secret = json.dumps({"secret": await site.secret()}).encode()
    with socket.create_connection(("127.0.0.1", site.port)) as deaf:
        deaf.sendall(
            b"GET /socket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
        )
        await asyncio.to_thread(deaf.recv, 1)
        deaf.sendall(bytes([0x81, 0x80 | len(secret), 0, 0, 0, 0]) + secret)
        await asyncio.to_thread(deaf.recv, 2000, socket.MSG_WAITALL)
        assert (await connect()).welcome == Closing.TOO_MANY_PAGES
        async with asyncio.timeout(30):
            while (await connect()).welcome == Closing.TOO_MANY_PAGES:
                site.service.watchers.wake()


async def test_a_page_that_answers_pings_stays_and_one_that_does_not_is_dropped(site, connect, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_PINGS", 1)
    monkeypatch.setattr(limits, "PAGES_FOR_A_PERSON", 1)
    await site.deal()
    ben = await connect(BEN)
    listening = asyncio.create_task(ben.receive())
    asleep = await connect(ANN)  # never read again
    assert asleep.state
    async with asyncio.timeout(30):
        while (await connect(ANN)).welcome == Closing.TOO_MANY_PAGES:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    await site.take_turn()
    assert "state" in await listening


def mutated(value, random):
    if random.random() < 0.04:
        return random.choice(ODDITIES)
    if isinstance(value, dict):
        return {key: mutated(each, random) for key, each in value.items() if random.random() > 0.01}
    return [mutated(each, random) for each in value] if isinstance(value, list) else value


async def test_fuzzed_messages_are_answered_or_refused_and_lose_no_tile(site, connect, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 10_000)
    await site.deal(assist=True)
    site.arrange("r4 r4 k9 k10 j", "b4 o13", table="r1-3, b1 j b3", pool="o1-13 k1-8")
    random, secret, outcomes = Random(1), await site.secret(), set()
    page = await connect(secret)
    junk = ["", "[" * 10_000, "1" * 5000, "null", b"\x00", '{"secret": 1}']
    for number in range(600):
        loose = random.sample(page.play["held"], random.randint(0, min(2, len(page.play["held"]))))
        laid = [[*row["tiles"], *(loose.pop() for _ in range(bool(loose)))] for row in page.play["start"]]
        arrangement = {"columns": 13, "rows": [{"x": 0, "y": 0, "tiles": row} for row in laid], "rack": [None]}
        verb = random.choice([*VERBS_OF_PLAY, "lay", "lay", "end"]) if number % 5 else "lay"
        request = mutated({"do": verb, "seen": page.state["seen"], "arrangement": arrangement, "stage": 3}, random)
        text = junk[number] if number < len(junk) else json.dumps(request)
        await (page.socket.send_str if isinstance(text, str) else page.socket.send_bytes)(text)
        while isinstance(message := await page.receive(), dict) and "answer" not in message:
            pass
        outcomes.add("refusal" in message if isinstance(message, dict) else message)
        if not isinstance(message, dict):
            page = await connect(secret)
        if (match := site.match).live_game and match.game.turn and match.game.pool and random.random() < 0.2:
            await site.service.turns.draw(site.id, BEN.id)
    game = site.match.game
    assert outcomes == {True, False, Closing.BAD_MESSAGE}
    assert sum(map(len, (game.pool, *game.table, *(hand.rack for hand in game.hands)))) == 34


async def test_every_request_is_fuzzed_from_every_kind_of_page_and_touches_no_strangers_table(
    site, connect, monkeypatch
):
    """The fixture fails it if anything is logged as an error."""
    for name in ("MESSAGES_AT_ONCE", "BYTES_AT_ONCE"):
        monkeypatch.setattr(limits, name, 10**7)
    await site.deal(BEN, CAT, place=Place(1, 9))
    random, theirs, outcomes, tables = Random(2), site.match, set(), [site.id]

    async def hellos():
        await site.service.people.forget(ANN.id)
        await site.open(ANN, Person(4, "Dan"), place=Place(1, 10 + len(tables)), rated=False)
        tables.append(site.id)
        (_, guests), key, invitation = await site.guest(), token_hex(16), await site.invitation()
        await connect(await site.ticket(), offer=key)
        lesson = await site.service.exercises.begin_lesson(ANN.id, 0)
        by_key = ({"secret": "", "keys": [each], "at": at} for each in (key, guests) for at in ("", site.id, lesson))
        links = (invitation, await site.watch_link(), await site.ticket())
        found = [*by_key, *({"secret": each, "offer": token_hex(16), "language": "ko"} for each in links)]
        if len(tables) % 2:
            await site.service.lobbies.start(site.id, ANN.id)
        return found

    for _ in range(2):
        choices = await hellos()
        # Those that close a door come last, or the rest would have no page.
        verbs = sorted(random.sample([*Verb] * 9, 9 * len(Verb)), key=("stop", "leave", "erase", "sign_out").count)
        for verb in verbs:
            hello = mutated(random.choice(choices), random)
            hello = hello if isinstance(hello, dict) and isinstance(hello.get("secret"), str) else {"secret": "?"}
            if (page := await connect(hello.pop("secret"), **hello)).state:
                details = {"table": random.choice(tables), "game": 1, "number": random.randrange(3), "name": "4"}
                request = {"do": verb, "seen": page.state.get("seen", NOTHING_SEEN), "stage": 1, "draft": 0, **details}
                answer = await page.send(mutated(request, random))
                outcomes.add("refusal" in answer if isinstance(answer, dict) else answer)
            await page.socket.close()
    assert outcomes - {Closing.LINK_IS_DEAD, Closing.SIGNED_OUT, Closing.REMOVED} == {True, False, Closing.BAD_MESSAGE}
    assert load(site.path, theirs.id) == theirs
