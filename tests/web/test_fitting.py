"""The size of tiles and of everything around them, in Chromium."""

import pytest
from playwright.async_api import expect

from rummikub_bot.service.lobbies import Person
from rummikub_engine.rules import Rules, all_tiles

from .browser import corners, everything, middle, spelt
from .finger import UNHURRIED
from .site import ANN

pytestmark = pytest.mark.asyncio(loop_scope="module")

EIGHT_SETS = "kro8, k5-7, r9-11, b4-7, r4-7, o1 j o3, kb12 j, o9-11"
FOURTEEN_TILES = "k1 k2 k3 k11 r1 r12 r13 b1 b8 b9 b13 o4 o6 o12"
TWENTY_SETS = (
    "k1-3, r1-4, b1-3, o1-5, kbo7, r5 j r7, k9-13, rbo13, b5-8, o8-10, krb10, krbo12, k4-6, r8-10, b9-11, rbo11, "
    "krb2, kro3, kbo4, k8 b8 j"
)
TWENTY_TILES = "k1 k5 k6 k7 k8 k11 r4 r6 r7 r9 r12 r13 b1 b3 b6 b12 o2 o5 o6 o13"
TWENTY_FIVE_SETS = f"{TWENTY_SETS}, b2-4, o6-8, o9-11, r9-11, k2-4"
FULLEST_TABLE = ", ".join([f"{colour}{span}" for colour in "krbo" for span in ("1-3", "4-6", "7-9", "10-12")] * 3)
FULLEST_RACK = " ".join(str(tile) for tile in all_tiles(Rules(players=6)) if tile.number in (0, 13))
SIX = [Person(number, f"{number} Wolfeschlegelsteinhausenberger") for number in range(1, 7)]
CUT_OFF = """() => [...document.querySelectorAll("#table :is(bdi, small, p, strong, button:not(.tile))")]
    .filter(each => each.checkVisibility()).filter(each => {
        const box = each.getBoundingClientRect();
        return box.right > innerWidth || box.bottom > innerHeight || box.top < 0 || (
            each.clientWidth && (each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 5));
    }).map(each => each.textContent)"""


async def widths(tab):
    return {round(box["width"], 1) for group in (await tab.rack(), *await tab.sets()) for box in group}


@pytest.mark.parametrize(
    ("size", "table", "rack", "least"),
    [
        ((390, 720), EIGHT_SETS, FOURTEEN_TILES, 38),
        ((390, 720), TWENTY_FIVE_SETS, TWENTY_TILES, 28),
        ((390, 720), f"{TWENTY_FIVE_SETS}, k5-7, r4-6, b6-8, o11-13, k9-11, b10-12, kro7", TWENTY_TILES, 24),
        ((844, 390), TWENTY_SETS, TWENTY_TILES, 28),
        ((1280, 720), TWENTY_SETS, TWENTY_TILES, 38),
    ],
    ids=["8 sets", "25 sets", "32 sets", "on its side", "desktop"],
)
async def test_tiles_are_as_big_as_fits_with_no_scrolling(seated, size, table, rack, least):
    tab = await seated(rack, table, size=size)
    boxes = [*await tab.rack(), *(box for each in await tab.sets() for box in each)]
    assert min(await widths(tab)) >= least
    points = [(*middle(box), box["id"]) for box in boxes]
    assert await tab.page.evaluate(
        "all => all.every(([x, y, id]) => document.elementFromPoint(x, y).dataset.id === id)", points
    )
    overflow = "() => [...document.querySelectorAll('html, #felt, #shelf')].map(e => e.scrollHeight - e.clientHeight)"
    assert await tab.page.evaluate(overflow) == [0, 0, 0]


async def test_tiles_change_size_only_between_turns_and_a_long_run_is_squeezed_until_then(seated):
    tab = await seated("r10 r11 r12 k1", "r1-9, b1-3")
    before, other = await widths(tab), corners(await tab.sets())["b1 b2 b3"]
    for name in ("r10", "r11", "r12"):
        await tab.drag(name, "r5")
    await tab.says("✓ 3 tiles down")
    assert ((await tab.find("r12"))["right"] <= 390, corners(await tab.sets())["b1 b2 b3"]) == (True, other)
    assert max(await widths(tab)) == max(before)
    await tab.press("End turn")
    await tab.reports("You played 3 tiles")
    (after,) = await widths(tab)
    assert 28 < after < min(before)


async def test_the_fullest_table_scrolls_by_its_strip_or_by_a_pause_at_its_edge(site, browse):
    await site.deal(*SIX)
    site.arrange(FULLEST_RACK, table=FULLEST_TABLE)
    tab = await browse(await site.link(), pace=UNHURRIED)
    felt, strip = tab.page.locator("#felt"), await tab.page.locator("#strip").bounding_box()
    box, scrolled = await felt.bounding_box(), lambda: felt.evaluate("felt => -felt.scrollTop")
    assert (min(await widths(tab)) >= 24, strip["width"] >= 38) == (True, True)
    sets, x = sorted(map(spelt, await tab.sets())), middle(strip)[0]
    await tab.finger.drag(middle(await tab.button("Scroll the table up").bounding_box()), (x, 330))
    assert (await scrolled() > 40, sorted(map(spelt, await tab.sets()))) == (True, sets)

    before = await scrolled()
    target = next(each for each in await tab.sets() if spelt(each) == "o10 o11 o12" and each[0]["y"] > box["y"])
    await tab.drag("o13", middle(target[-1]))
    await tab.says("✓ 1 tile down")
    assert await scrolled() == before
    await tab.drag("j", (100, box["y"] + box["height"] + 20), finish=None)
    await expect(tab.button("Scroll the table down")).to_be_hidden()
    await tab.finger.send("touchCancel")
    await tab.press("Scroll the table up")
    assert await scrolled() > 40


async def test_turning_the_phone_keeps_the_racks_gaps(seated):
    tab = await seated("k1 k2 k3 k9 r5 r6 r7 b1 b9 b10 b11 o2 o7 o12", "r1-3")
    await tab.drag("k9", (370, middle(await tab.find("o12"))[1]))
    before, order = await everything(tab), spelt(await tab.rack())
    await tab.page.set_viewport_size({"width": 844, "height": 390})
    await expect(tab.page.locator("#rack")).to_have_css("--lines", "1")
    three, five = await tab.find("k3"), await tab.find("r5")
    assert (spelt(await tab.rack()), five["left"] - three["right"] > 20) == (order, True)
    await tab.page.set_viewport_size({"width": 390, "height": 720})
    await expect(tab.page.locator("#rack")).to_have_css("--lines", "2")
    assert (await everything(tab))[1] == before[1]


async def test_nothing_is_cut_off_with_six_long_names_or_a_long_refusal(site, browse):
    await site.service.languages.choose(ANN.id, "de")
    await site.deal(*SIX, games=2)
    site.arrange("r4 k9 k10", "k1", "k2", "k3", "k4", "k5", table="k8 b8 j", opened=False)
    tab = await browse(await site.link())
    for size in ((390, 720), (844, 390), (320, 568)):
        await tab.page.set_viewport_size({"width": size[0], "height": size[1]})
        await tab.page.evaluate("() => new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        await tab.drag(
            *[middle(await tab.page.locator(f"#{area} .tile").first.bounding_box()) for area in ("slots", "sets")]
        )
        await expect(tab.page.locator("#status.fault")).to_be_visible()
        assert await tab.page.evaluate(CUT_OFF) == []


async def test_a_small_phone_shows_a_big_racks_score_on_one_line_and_the_button_below(site, browse):
    await site.deal(*SIX, games=2)
    site.arrange("r1-3", "k1-13 b1-13", "k1", "k2", "k3", "k4")
    tab = await browse(await site.link(), size=(320, 568))
    await site.take_turn()
    await expect(tab.button("Ready")).to_be_in_viewport(ratio=1)
    assert (await tab.page.get_by_text("−182", exact=True).bounding_box())["height"] < 30
