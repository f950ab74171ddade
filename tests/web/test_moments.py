"""Banners, sounds, company and results, in Chromium. Notes and buzzes are counted, not heard."""

import time

import pytest
from playwright.async_api import expect

from tests.stored import rows

from .site import ANN, BEN, CAT

pytestmark = pytest.mark.asyncio(loop_scope="module")

SPIES = """window.heard = {notes: 0, buzzes: 0, awake: 0};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { heard.notes++; start.call(this, at) };
navigator.vibrate = () => heard.buzzes++;
navigator.wakeLock.request = async () => (heard.awake++, {release: () => heard.awake--});"""


async def heard(tab):
    """Notes and buzzes since it was last asked."""
    return await tab.page.evaluate("() => [heard.notes, heard.buzzes].map(n => (heard.notes = heard.buzzes = 0, n))")


async def test_a_turn_and_its_last_seconds_are_announced_until_it_is_muted_on_any_device(site, seated, browse):
    tab = await seated("r4 k9", "r1-3", script=SPIES)
    banner = tab.page.locator("#banner")
    await tab.press("Draw")
    await tab.reports("You drew")
    assert (await heard(tab))[1] == 0
    await site.service.turns.draw(site.id, BEN.id)
    await expect(banner).to_have_text("Your turn")
    assert (await heard(tab), await tab.page.evaluate("heard.awake")) == ([2, 1], 1)
    await tab.drag("r4", "r3")
    assert await heard(tab) == [2, 0]
    await tab.says("✓")
    view = await site.service.matches.view(site.id)
    assert (site.service.company.is_looking(view, 0), site.service.company.has_touched(view, 0)) == (True, True)
    rows(site.path, "UPDATE matches SET deadline = ?", time.time() + 15.3)
    site.service.watchers.wake()
    await expect(banner).to_contain_text("seconds left")
    assert await heard(tab) == [3, 1]

    await tab.press("Mute")
    await tab.press("Help and scores")
    await tab.page.get_by_label("letter").check()
    await tab.press("Close")
    await tab.press("Reset")
    await tab.says("Your turn")
    other = await browse(await site.link(), script=SPIES)
    await expect(other.button("Mute")).to_have_attribute("aria-pressed", "true")
    await expect(other.page.locator("body")).to_contain_class("letters")
    await other.drag("r4", "r3")
    await other.shows("seconds left")
    assert (await heard(other), await tab.page.evaluate("heard.awake")) == ([0, 0], 0)


async def test_another_player_is_seen_to_be_here_to_move_tiles_and_to_play_them_one_by_one(site, browse, connect):
    await site.deal(BEN, ANN)
    site.arrange("k1 k2 k3 o1 o9", "r9 r1 b5", table="b1-3")
    tab, ben = await browse(await site.link(), motion="no-preference"), await connect(BEN)
    chip = tab.page.locator("#players li").first
    await ben.ask("show")
    await expect(chip.get_by_role("img", name="has the table open")).to_be_visible()
    await ben.ask("lay", "b1 b2 b3, k1 k2 k3")
    await tab.reports("is moving tiles")
    await tab.has("b1 b2 b3")
    await tab.page.evaluate(
        """() => new MutationObserver(() => window.flights ??= [...air.children].map(tile => ({
            delay: tile.getAnimations()[0].effect.getTiming().delay, ...tile.getBoundingClientRect().toJSON()
        }))).observe(air, {childList: true})"""
    )
    await ben.ask("end", "b1 b2 b3, k1 k2 k3")
    await expect(chip).to_contain_class("few")
    flights, name = await tab.page.evaluate("flights"), await chip.bounding_box()
    assert [each["delay"] for each in flights] == [0, 170, 340]
    assert all(
        each["top"] < name["y"] + name["height"] and each["right"] < name["x"] + name["width"] for each in flights
    )
    await expect(tab.page.locator("#air .tile")).to_have_count(0)


@pytest.mark.parametrize(("motion", "scraps"), [("no-preference", True), ("reduce", False)])
async def test_going_out_is_celebrated(seated, motion, scraps):
    tab = await seated("r4", "r1-3", motion=motion)
    await tab.drag("r4", "r3")
    await tab.press("End turn")
    await expect(tab.page.locator("#banner")).to_have_text("Rummikub!")
    assert await tab.page.locator("#banner i").first.is_visible() is scraps
    await tab.shows("It is a rough guess until you have played 5 rated games.")
    await expect(tab.page.locator("#result")).not_to_contain_text("?")


async def test_a_matchs_result_is_in_order_of_totals(site, connect):
    await site.deal(ANN, BEN, CAT, games=2)
    secret = await site.secret()
    site.arrange("r1-3", "k13 k12", "k11")
    await site.take_turn()
    for person in site.people:
        await site.service.lobbies.ready(site.id, person.id, 1)
    while turn := site.match.game.turn:
        await site.service.turns.draw(site.id, site.people[turn].id)
    site.arrange("k1", "r1-3", "k1", pool="o1-3")
    await site.service.turns.draw(site.id, ANN.id)
    await site.take_turn()
    result = (await connect(secret)).state["result"]
    assert [(each["name"], each["score"], each["detail"], each["leads"]) for each in result["lines"]] == [
        ("Ann", "+34", "this game −2", True),
        ("Cat", "−12", "this game −1", False),
        ("Ben", "−22", "this game +3", False),
    ]


@pytest.mark.parametrize("touch", [True, False])
async def test_help_has_this_tables_rules_and_keys_only_for_a_keyboard(seated, touch):
    choices = {"name": "modern", "opening_points": 50, "joker_penalty": 25, "clock": 120}
    tab = await seated("r4", choices=choices, touch=touch)
    await tab.press("Help and scores")
    for words in ("Modern rules", "worth 50 or more", "rearranged like any other", "joker at 25", "2 minutes a turn"):
        await tab.shows(words)
    assert await tab.page.get_by_text("Shift+Enter").is_visible() is not touch
