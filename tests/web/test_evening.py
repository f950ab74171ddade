"""The real process: a family's whole evening in Chromium, from one link each."""

import os
from collections import Counter
from dataclasses import replace

import pytest
from playwright.async_api import expect

from rummikub_bot.store.codec import dump_event
from rummikub_engine.game import Game
from rummikub_engine.notation.layout import parse_rack
from rummikub_engine.rules import all_tiles
from rummikub_engine.tiles import Rack
from tests.payloads import nodes
from tests.stored import load, log, rewrite_game, rows
from tests.wire.host import Host, answer, until
from tests.wire.stand_in import FakeDiscord
from tests.wire.stand_in.model import USUAL
from tests.wire.tournament import MANAGE_EVENTS

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.skipif(os.name != "posix", reason="needs POSIX")]


async def finish_the_game(host, tabs):
    """It is dealt again so that the next two players could go out. The first draws, and is returned.

    Each must be at the table already.
    """
    ((match_id,),) = await until(
        lambda: rows(host.database, "SELECT id FROM matches WHERE closure IS NULL AND game_number")
    )
    match = load(host.database, match_id)
    seats = [(match.game.turn + n) % len(match.seats) for n in range(len(match.seats))]
    first, second = (tabs[match.seats[seat].name] for seat in seats[:2])
    await first.says("Your turn")
    rules, (dealt,) = log(host.database, match_id)
    winning = [parse_rack(f"{colour}1-13 j") for colour in "rb"]
    rest = list((Counter(all_tiles(rules)) - Counter([*winning[0], *winning[1]])).elements())
    racks = dict(zip(seats, [*winning, *(Rack(rest.pop() for _ in range(14)) for _ in seats[2:])], strict=True))
    dealt = replace(dealt, racks=tuple(racks[seat] for seat in sorted(racks)), pool=tuple(rest))
    rows(host.database, "UPDATE events SET event = ? WHERE match_id = ?", dump_event(dealt), match_id)
    rewrite_game(host.database, match, Game.start(rules, dealt))
    await first.press("Draw")
    await second.says("Your turn")
    await second.press("Sort by colour, for runs")
    for tiles in (("b1", "b2", "b3", "b4", "b5", "b6", "b7", "b8", "b9", "b10"), ("b11", "b12", "b13", "j")):
        for tile in tiles:
            await second.tap(tile)
        await second.press("New set")
    await second.press("End turn")
    await second.shows("You win")
    return first


async def test_a_match_with_a_guest_a_pause_a_rematch_a_review_and_two_rounds(browse, tmp_path):
    async with FakeDiscord(quiet=0) as discord:
        host = Host(discord, tmp_path).hurried().forked()
        address, table = host.serve_table(), host.table(players=3)
        await host.launch()

        # The one visit to Discord.
        organiser, tabs = discord.add_user("organiser", permissions=USUAL | MANAGE_EVENTS), {}
        await discord.slash(organiser, "rummikub tournament", rounds=2)
        await table.open()
        for person in table.people:
            await discord.slash(person, "rummikub join")
            panel = answer(await table.slash(person, "rack"))
            (link,) = (each["url"] for each in nodes(panel.components) if each.get("label") == "Open table")
            tabs[person.name] = await browse(link)
        ann, ben, cat = tabs.values()
        gran = tabs["Gran"] = await browse(await table.invitation())

        await gran.page.get_by_label("Your name").fill("Gran")
        await gran.press("Join")
        await ann.shows("Gran (guest)")
        await ann.press("Start")
        await expect(gran.button("Draw")).to_be_visible()
        await gran.press("Menu")
        for tab in (gran, ben, cat):
            await tab.press("Pause")
        await ann.shows("Paused")
        await ann.press("Resume")
        await expect(ben.button("Resume")).to_be_hidden()
        await finish_the_game(host, tabs)

        await ben.press("Rematch")
        for tab in (gran, cat, ann):
            await tab.shows("a rematch.")
            await tab.press("Rematch")
        reviewer = await finish_the_game(host, tabs)
        await reviewer.press("Review")
        await reviewer.shows("A missed win")
        await reviewer.press("Try it")
        await reviewer.shows("Play every tile on your rack")

        await discord.slash(organiser, "rummikub start")
        await finish_the_game(host, tabs)
        await cat.shows("Your next table will open here")
        await cat.press("Standings")
        await cat.shows("1 win")
        await discord.crash()  # which also cuts the break short
        rows(host.database, "UPDATE tournaments SET wake_at = changed_at")
        await host.launch()
        await finish_the_game(host, tabs)
        await ann.shows("the tournament!")

        assert {tab.page.url for tab in tabs.values()} == {address}
        await gran.page.goto("about:blank")
        await gran.page.goto(address)
        await gran.shows("My games")
        await expect(gran.button("Result")).to_have_count(2)
        key = await gran.page.evaluate("Object.values(localStorage)[0]")
        assert (discord.problems, " ERROR " in host.log.read_text(), key in host.log.read_text()) == ([], False, False)
        assert await gran.page.context.cookies() == []
