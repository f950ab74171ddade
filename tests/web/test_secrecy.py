"""Nothing that a player may not see has any effect on what their page is sent, or on My games or a watcher's.

They may see two facts about the others: who has the table open, and that the player on turn is moving tiles.
"""

import json
import re
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from rummikub_bot.service.drafting import Typed
from rummikub_bot.service.previews import SeenOnPanel
from rummikub_bot.web import limits
from rummikub_engine.tiles import Rack, spell
from tests.stored import rewrite_game

from .site import ANN, BEN, Client, Site

pytestmark = pytest.mark.asyncio(loop_scope="module")

GUEST = 1  # their seat


def shuffled(game, random):
    """With every tile that the guest cannot see dealt out again."""
    others = [seat for seat in range(len(game.hands)) if seat != GUEST]
    hidden = [*game.pool, *(tile for seat in others for tile in game.hands[seat].rack)]
    random.shuffle(hidden)
    hands = list(game.hands)
    for seat in others:
        rack = [hidden.pop() for _ in hands[seat].rack]
        hands[seat] = replace(hands[seat], rack=Rack(rack), drawn=tuple(rack[: len(hands[seat].drawn)]))
    recent = (
        replace(each, tiles=hands[each.seat].drawn) if each.seat != GUEST and hasattr(each, "count") else each
        for each in game.recent
    )
    return replace(game, hands=tuple(hands), pool=tuple(hidden), recent=tuple(recent))


async def sent_through_a_match(path, session, meddling):
    """To a guest's table, to their My games and to a watcher. A member's table is built in just the same way.

    The real tiles are put back only for the moment of each turn, so both matches are played alike.
    """
    site = await Site(path).start()
    await site.open(ANN, games=2)
    gran, key = await site.guest()
    site.people = gran, BEN, ANN
    await site.service.lobbies.join(site.id, BEN)
    await site.service.lobbies.start(site.id, ANN.id)
    connect = partial(Client.connect, session, site.url)
    page, ben = await connect("", key=key, at=site.id), await connect(await site.secret(BEN))
    others = [await connect("", key=key), await connect(await site.watch_link())]

    async def look():
        """Each state is built afresh for this, and is sent if it differs."""
        for each in (page, *others):
            await each.now()

    while not (match := site.match).closure:
        if not match.live_game:
            for person in site.people:
                await site.service.lobbies.ready(site.id, person.id, match.game_number)
                await look()
            continue
        if meddling:
            rewrite_game(path, match, game := shuffled(match.game, meddling))
            await ben.ask(meddling.choice(["show", "hide"]))
            own = meddling.sample(game.hands[2].rack, 1)
            laid = ", ".join(map(spell, [*(each.tiles for each in game.table), own]))
            assert "refusal" not in await ben.ask("lay", laid, map(str, game.hands[2].rack))
            await site.service.turns.edit(site.id, ANN.id, Typed(str(game.hands[0].rack[0])), SeenOnPanel())
        await look()
        older, page = page, await connect("", key=key, at=site.id)
        await older.closing()
        page.texts[:0] = older.texts
        rewrite_game(path, match, match.game)
        await site.take_turn()
        await look()
    await site.stop()
    return [[text.replace(site.id, "") for text in each.texts] for each in (page, *others)]


def without_company(texts):
    """A message then goes too if it says nothing new."""
    kept, last = [], None
    for text in texts:
        message = json.loads(re.sub(r'"(now|deadline|opened|key|here|moving)":([\w.]+|"[^"]*")', r'"\1":0', text))
        state = message.pop("state", last)
        if state != last:
            kept.append(last := state)
        if message != {"now": 0}:
            kept.append(message)
    return kept


@pytest.mark.slow
async def test_hidden_tiles_and_other_drafts_change_no_byte(tmp_path, session, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 10_000)
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 10_000)
    plain = await sent_through_a_match(tmp_path / "plain.db", session, None)
    assert (len(plain[0]) > 150, "the match" in str(plain[0][-2:])) == (True, True)
    meddled = await sent_through_a_match(tmp_path / "meddled.db", session, Random(1))
    assert list(map(without_company, meddled)) == list(map(without_company, plain))
    told, listed, watched = ([json.loads(text)["state"] for text in each if '"state"' in text] for each in meddled)
    assert {state["turn"] for state in told if state["moving"]} == {2}  # though he and Ann both plan at every turn
    assert {seat for state in told for seat, each in enumerate(state["players"]) if each["here"]} == {2}
    assert not re.search(r'"([krbo][0-9]+|j)"', json.dumps(listed))
    assert not [state for state in watched if state["play"]["held"] or state["play"]["drawn"] or state["moving"]]


async def test_no_rack_at_all_changes_what_a_watcher_is_sent(site, connect):
    await site.deal()
    link, sent = await site.watch_link(), []
    for racks in (("r4 k9", "b1 j"), ("o13 o13", "k2 r4")):
        site.arrange(*racks, table="r1-3")
        await site.service.turns.edit(site.id, ANN.id, Typed(racks[0].split()[0]), SeenOnPanel())
        sent.append((await connect(link)).state)
    assert sent[0] == sent[1]
