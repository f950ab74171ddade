"""Votes, seats, leaving and standings on the page. Whatever it offers is carried out."""

import pytest

from rummikub_bot.web.sockets import Closing
from tests.stored import rows

from .site import ANN, BEN, CAT

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_the_lobby_lists_who_is_in_it_and_only_its_host_changes_that(site, connect):
    await site.open(ANN, BEN, CAT, players=4)
    ann, ben = await connect(ANN), await connect(BEN)
    assert list(ben.buttons) == ["Leave", "Notify me"]
    for request in ({"do": "computers", "number": 1}, {"do": "remove", "name": str(CAT.id)}, {"do": "stop"}):
        assert "refusal" in await ben.send(request | {"seen": ben.state["seen"]})
    await ann.press("Add computer")
    assert "Add computer" not in ann.buttons
    await ann.press("Remove \u2068Ben\u2069")
    assert await ben.closing() == Closing.REMOVED
    assert [each["name"] for each in ann.state["result"]["lines"]] == ["Ann", "Cat", "🤖 Normal"]
    await ann.press("End the game")
    assert ann.state["result"]["note"] == "The host ended this game, with no score."


@pytest.mark.parametrize(("asking", "agreeing"), [("Pause", "Pause"), ("Ask to end", "Agree to end")])
async def test_a_vote_is_shown_to_the_others_who_can_agree(site, connect, asking, agreeing):
    await site.deal()
    ann, ben = await connect(ANN), await connect(BEN)
    assert "End the game" not in ann.buttons  # it is rated
    await ann.press(asking)
    assert (ann.state["prompt"]["buttons"], "1 of 2 votes" in (await ben.now())["prompt"]["text"]) == ([], True)
    await ben.press(agreeing)
    assert (ben.state["paused"], site.match.closure) in [(True, None), (False, "ended_by_all")]
    assert ben.state["paused"] == (asking == "Pause")


async def test_someone_who_is_away_can_be_voted_out_after_ten_minutes(site, connect, signed_in):
    await site.deal(ANN, BEN, CAT, clock=0, rated=False)
    ann, ben, cat, ask = (
        await signed_in(),
        await connect(BEN),
        await connect(CAT),
        "Ask to play on without \u2068Ann\u2069",
    )
    for answer in ("Keep waiting", "Agree to remove"):
        await ben.now()
        assert ask not in ben.buttons
        await site.keep_waiting()
        await ben.press(ask)
        await cat.press(answer)
    assert await ann.closing() == Closing.REMOVED


async def test_leaving_is_asked_again_if_a_game_was_dealt_meanwhile(site, connect, signed_in):
    await site.open(ANN, BEN, CAT)
    ben = await signed_in(BEN)
    in_the_lobby = ben.state["seen"]
    await site.service.lobbies.start(site.id, ANN.id)
    assert "not left yet" in (await ben.ask("leave", seen=in_the_lobby))["refusal"]
    assert "whole rack" in ben.buttons["Leave"]["confirm"]
    assert ((await ben.press("Leave"))["go"], site.match.people) == ("", [0, 2])
    assert (await connect("", key=ben.key, at=site.id)).welcome == Closing.LINK_IS_DEAD


async def test_a_tournaments_table_has_standings_and_no_votes(site, connect):
    await site.deal_tournament()
    page = await connect()
    assert list(page.buttons) == ["Standings", "Leave", "Notify me"]
    await site.go_out()
    winner = site.match.seats[site.match.game.result.winners[0]].name
    (sheet,) = (await page.press("Standings"))["sheet"]
    assert (sheet["lines"][0]["name"], len(sheet["lines"])) == (f"1. \u2068{winner}\u2069", 3)


async def test_more_time_is_offered_to_those_waiting_when_time_is_short(site, connect):
    await site.deal(BEN, ANN, clock=60)
    ann, ben = await connect(await site.secret()), await connect(await site.secret(BEN))
    assert (ann.state["prompt"], "More time" in ann.buttons, "More time" in ben.buttons) == (None, True, False)
    rows(site.path, "UPDATE matches SET deadline = ?", deadline := site.service.clock() + 19)
    site.service.watchers.wake()
    assert "running out of time" in (await ann.now())["prompt"]["text"]
    await ann.press("More time")
    assert (site.match.deadline, (await ann.now())["prompt"]) == (deadline + 60, None)
    assert "1 extra minute" in (await ben.now())["news"]


async def test_a_tournament_has_no_more_time(site, connect):
    await site.deal_tournament()
    waiting = next(each for each in (ANN, BEN) if each.id != site.match.seats[site.match.game.turn].user_id)
    page = await connect(await site.secret(waiting))
    assert "More time" not in page.buttons
    request = {"do": "more_time", "seen": page.state["seen"], "turn": site.match.turn_revision, "number": 1}
    assert "keeps its own time" in (await page.send(request))["refusal"]
