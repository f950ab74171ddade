"""Nothing that a player may not see has any effect on what their page is sent.

They may see two facts about the others: who has the table open, and that the player on turn is moving tiles.
"""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from rummikub_bot.service.drafting import Typed
from rummikub_bot.service.previews import SeenOnPanel
from rummikub_bot.web import limits
from rummikub_engine.tiles import Rack, spell
from tests.stored import rewrite_game

from .site import ANN, BEN, CAT, Client, Site

pytestmark = pytest.mark.asyncio(loop_scope="module")


def shuffled(game, random):
    """With every tile that the first seat cannot see dealt out again."""
    hidden = [*game.pool, *(tile for hand in game.hands[1:] for tile in hand.rack)]
    random.shuffle(hidden)
    hands = [game.hands[0]]
    for hand in game.hands[1:]:
        rack = [hidden.pop() for _ in hand.rack]
        hands.append(replace(hand, rack=Rack(rack), drawn=tuple(rack[: len(hand.drawn)])))
    recent = (
        replace(each, tiles=hands[each.seat].drawn) if each.seat and hasattr(each, "count") else each
        for each in game.recent
    )
    return replace(game, hands=tuple(hands), pool=tuple(hidden), recent=tuple(recent))


async def sent_through_a_match(path, session, meddling):
    """The real tiles are put back only for the moment of each turn, so both matches are played alike."""
    site = await Site(path).start()
    await site.deal(ANN, BEN, CAT, games=2)
    ann, ben = [await Client.connect(session, site.url, await site.secret(each)) for each in (ANN, BEN)]
    while not (match := site.match).closure:
        if not match.live_game:
            for person in site.people:
                await site.service.lobbies.ready(site.id, person.id, match.game_number)
                await ann.ask("ping")
            continue
        if meddling:
            rewrite_game(path, match, game := shuffled(match.game, meddling))
            await ben.ask(meddling.choice(["show", "hide"]))
            own = meddling.sample(game.hands[1].rack, 1)
            laid = ", ".join(map(spell, [*(each.tiles for each in game.table), own]))
            assert "refusal" not in await ben.ask("lay", laid, map(str, game.hands[1].rack))
            await site.service.turns.edit(site.id, CAT.id, Typed(str(game.hands[2].rack[0])), SeenOnPanel())
        await ann.ask("ping")  # the state is built afresh for this, and is sent if it differs
        older, ann = ann, await Client.connect(session, site.url, await site.secret(ANN))
        await older.closing()
        ann.texts[:0] = older.texts
        rewrite_game(path, match, match.game)
        await site.take_turn()
        await ann.ask("ping")
    await site.stop()
    return ann.texts


def without_company(texts):
    """A message then goes too if it says nothing new."""
    kept, last = [], None
    for text in texts:
        message = json.loads(re.sub(r'"(now|deadline|opened|here|moving)":([\w.]+|"[^"]*")', r'"\1":0', text))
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
    assert (len(plain) > 150, "the match" in str(plain[-2:])) == (True, True)
    meddled = await sent_through_a_match(tmp_path / "meddled.db", session, Random(1))
    assert without_company(meddled) == without_company(plain)
    told = [json.loads(text)["state"] for text in meddled if '"state"' in text]
    assert {state["turn"] for state in told if state["moving"]} == {1}  # though he and Cat both plan at every turn
    assert {seat for state in told for seat, each in enumerate(state["players"]) if each["here"]} == {1}
