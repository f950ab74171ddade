"""How a page that is signed in goes from table to table, in Chromium."""

import pytest
from playwright.async_api import expect

from rummikub_bot.service.lobbies import Place
from tests.stored import redeal, rows

from .site import ANN, BEN, CAT

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_reload_stays_the_bare_address_opens_my_games_and_back_returns_there(site, seated):
    tab = await seated("r4 k9", "r1-3")
    await tab.page.reload()
    await tab.has("r1 r2 r3", "k9 r4")
    await tab.page.goto("about:blank")
    await tab.page.goto(str(site.url))
    await tab.press("Go to the game")
    await tab.has("r1 r2 r3", "k9 r4")
    await tab.page.go_back()
    await tab.shows("Signed in as")
    await tab.press("Sign out")
    await tab.press(tab.page.get_by_role("dialog").get_by_role("button", name="Sign out"))
    await tab.shows("This browser is not signed in")
    assert await tab.page.evaluate("localStorage.length") == 0


async def test_it_goes_to_a_new_table_unless_its_player_is_in_a_game(site, seated):
    tab = await seated("r4 k9", "r1-3")
    first = site.id
    await site.deal(ANN, CAT, place=Place(1, 3))
    await tab.shows("is waiting for you")
    await tab.has("r1 r2 r3", "k9 r4")
    await site.service.referee.end(first, 9, is_moderator=True)
    await tab.shows("This table has closed")  # the result is not snatched away
    await site.open(BEN, ANN, place=Place(1, 4))
    await tab.shows("You have a seat")


async def test_try_it_is_reached_from_the_review_and_leads_back(site, browse):
    await site.deal(ANN, BEN, CAT)
    link = await site.link()
    await site.play_with_missed_chances()
    tab = await browse(link)
    await tab.press("Review")
    await tab.press(tab.button("Try it").first)
    await expect(tab.page.get_by_role("heading", name="Try it")).to_be_visible()
    await tab.press("Menu")
    await tab.press("Back to review")
    await tab.shows("worth another look")


async def test_a_review_stars_the_tile_that_the_winner_needed(site, browse):
    await site.deal(ANN, BEN)
    link = await site.link()
    redeal(site.path, site.match, "k10-12 r3-6 k13 b9", "o10-12 r7")
    for person, move in zip((ANN, BEN) * 2, ("k10-12, r3-5", "o10-12", "r6, k13", "r7"), strict=True):
        await site.service.turns.play(site.id, person.id, move)
    tab = await browse(link)
    await tab.press("Review")
    await tab.shows("went out with Red 7. That needed your Red 6.")
    await expect(tab.page.get_by_role("img", name="★")).to_have_accessible_name("Red 6 ★")
    await tab.shows("If you had played Black 13 like this")
    await tab.shows("cost you 9 points")


async def test_a_shared_browser_loses_nobody_and_sign_out_is_for_every_server(site, browse):
    await site.deal(ANN, CAT, place=Place(7, 8))
    tab = await browse(await site.link())
    await site.open()
    for name in ("Gran", "Grandad"):
        await tab.page.goto(f"{site.url}#{await site.invitation()}")
        await tab.page.get_by_label("Your name").fill(name)
        await tab.press("Join")
        await tab.shows("You have a seat")
    await tab.page.goto(await site.link())
    await tab.shows("when you press Start")
    await tab.press("Menu")
    await tab.press("Sign out")
    await tab.press(tab.page.get_by_role("dialog").get_by_role("button", name="Sign out"))
    await tab.shows("Signed in as \u2068Grandad")
    assert rows(site.path, "SELECT name FROM browsers JOIN names USING (name_id) ORDER BY 1") == [
        ("Gran",),
        ("Grandad",),
    ]
    await tab.press(tab.page.get_by_role("button", name="Switch to"))
    await tab.shows("Signed in as \u2068Gran\u2069")


async def test_a_double_tap_does_not_press_what_the_first_brings_under_the_finger(site, browse):
    await site.open()
    tab = await browse(await site.link())
    # Both taps are made at once, so that a slow machine cannot part them.
    await tab.page.evaluate("window.taps = [1, 2].map((detail) => new MouseEvent('click', { detail, bubbles: true }))")
    for label in ("Add computer", "Remove computer"):
        await tab.button(label).evaluate("(button) => button.dispatchEvent(taps.shift())")
    await tab.press("Start")
    await expect(tab.button("Draw")).to_be_visible()
    assert len(site.match.seats) == 3


async def test_standings_that_are_open_keep_up(site, browse):
    await site.deal_tournament()
    tab = await browse(await site.link())
    await tab.press("Menu")
    await tab.press("Standings")
    await tab.shows("0 wins")
    await site.go_out()
    await expect(tab.page.get_by_role("dialog")).to_contain_text("1 win")
