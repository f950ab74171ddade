"""What an unhurried finger means, in Chromium at a phone's size."""

import asyncio
import time

import pytest
from playwright.async_api import expect

from .browser import everything, middle
from .finger import UNHURRIED
from .site import ANN

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def picked(tab):
    return await tab.page.locator(".tile[aria-pressed=true]").evaluate_all("all => all.map(each => each.ariaLabel)")


async def test_a_hesitation_lifts_one_tile_which_lands_where_it_is_seen(seated):
    tab = await seated("k1 k2 k3", "r1-3", pace=UNHURRIED)
    await tab.finger.drag(await tab.point("k1"), (250, 200), when_down=lambda: asyncio.sleep(0.55), finish=None)
    seen = middle(await tab.page.locator("#hand .tile").bounding_box())
    await tab.finger.send("touchEnd")
    await tab.has("r1 r2 r3, k1", "k2 k3")
    landed = await tab.find("k1")
    assert (landed["left"] < seen[0] < landed["right"], landed["top"] < seen[1] < landed["bottom"]) == (True, True)


async def test_a_tap_may_slide_within_its_tile_and_reaches_a_gap_or_the_felt_just_below_a_set(seated):
    tab = await seated("k1 k2 k3 b9 o1 o5", "r1-3", pace=UNHURRIED)
    x, y = await tab.point("o5")
    await tab.finger.drag((x, y + 12), (x, y - 12))
    assert await picked(tab) == ["Orange 5"]
    await tab.tap(middle(await tab.find("k3"), 1.5))
    await tab.has(rack="k1 k2 k3 o5 b9 o1")
    await tab.tap("b9")
    two = await tab.find("r2")
    await tab.tap((middle(two)[0], two["bottom"] + 12))
    await tab.has("r1 r2 r3, b9")


async def test_a_pinch_moves_no_tile(seated):
    tab = await seated("k1 k9", "r1-6", pace=UNHURRIED)
    before, (x, y), (far, _) = await everything(tab), await tab.point("r3"), await tab.point("r5")
    await tab.finger.send("touchStart", (x, y))
    await tab.finger.send("touchMove", (x - 14, y))
    await tab.finger.send("touchStart", (x - 14, y), (far, y))
    await tab.finger.send("touchMove", (x - 40, y - 90), (far + 60, y + 60))
    await tab.finger.send("touchEnd")
    assert (await everything(tab), await picked(tab)) == (before, [])


async def test_a_tile_joins_a_parted_run_and_takes_its_jokers_place(seated):
    tab = await seated("o4 k8 k9", "r1-7, o3 j o5, krbo4")
    await tab.drag(middle(await tab.find("o4", beside="k4")), "j")
    await tab.says("free the joker with Orange 4 from your rack")
    await tab.press("Undo")
    gap = middle(await tab.find("r4", beside="r1"))
    await tab.drag(gap, await tab.bare_felt())
    await tab.has("k4 r4 b4 o4, r1 r2 r3, r5 r6 r7, r4, o3 j o5")
    await tab.drag(middle(next(each for each in await tab.sets() if len(each) == 1)[0]), gap)
    await tab.has("k4 r4 b4 o4, r1 r2 r3 r4 r5 r6 r7, o3 j o5")
    await tab.drag("o4", "j")
    await tab.has("k4 r4 b4 o4, r1 r2 r3 r4 r5 r6 r7, o3 o4 o5, j")
    await tab.says("A freed joker must be played")
    for at in ("k8", "k9", (300, 150)):
        await tab.tap(at)
    await tab.has("k4 r4 b4 o4, r1 r2 r3 r4 r5 r6 r7, o3 o4 o5, j k8 k9")
    await tab.says("✓ 3 tiles down")


async def test_taps_pick_from_the_rack_and_several_sets_and_a_hold_picks_from_one_that_fits(seated):
    tab = await seated("k4 o9 k1", "r4-7, b4-7, krb9")
    await tab.drag("r4", await tab.bare_felt())
    for at in ("k4", "r4", "b4", await tab.bare_felt()):
        await tab.tap(at)
    await tab.has("k4 r4 b4, r5 r6 r7, b5 b6 b7, k9 r9 b9")
    await tab.tap("o9")
    await expect(tab.page.locator(".takes")).to_have_accessible_name("Black 9, Red 9, Blue 9")
    await tab.drag("r9", "r9", hold=True)
    assert await picked(tab) == ["Red 9", "Orange 9"]


async def test_two_taps_on_draw_within_a_second_draw_once(site, browse):
    await site.deal(ANN, computers=1)
    site.arrange("k1", "k13", table="r1-3")
    tab, step = await browse(await site.link()), site.match.game.step
    await expect(tab.button("Draw")).not_to_have_class("main")
    await tab.page.clock.install()
    await tab.page.clock.pause_at(time.time() + 1)
    await tab.tap(draw := middle(await tab.button("Draw").bounding_box()))
    await tab.page.clock.run_for(100)
    await tab.reports("drew a tile")
    await site.service.computers.wait_for_turns(site.id)
    await tab.page.clock.run_for(850)
    await tab.says("Your turn")
    await tab.tap(draw)
    await tab.page.clock.resume()
    await expect(tab.button("Draw")).to_be_enabled()
    assert site.match.game.step == step + 2


async def test_shortcuts_work_on_a_keyboard_of_another_alphabet(seated):
    tab = await seated("k1 b4", "b1-3", touch=False)
    await tab.button("Black 1").dispatch_event("keydown", {"key": "т", "code": "KeyN"})
    await tab.has("b1 b2 b3, k1")
    await tab.button("Black 1").dispatch_event("keydown", {"key": "я", "code": "KeyZ", "ctrlKey": True})
    await tab.has("b1 b2 b3", "k1 b4")
