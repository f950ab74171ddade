"""A plan on the page outlasts others' plays, a reload and a lost connection."""

import pytest
from playwright.async_api import expect

from .browser import everything
from .site import ANN, BEN, CAT

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_four_moves_outlast_a_play_and_are_undone_one_at_a_time_after_a_reload(site, seated):
    tab = await seated("o9 o10 k1", "k8 r8 o8, k5-7, r9-11, b4-7, r4-7", others=["r12 k13"])
    await site.service.turns.draw(site.id, ANN.id)
    await tab.says("Waiting")
    for start, end in (("k8", "k7"), ("r8", "r9"), ("o9", "o8"), ("o10", "o8")):
        await tab.drag(start, end)
    await tab.says("✓ 2 tiles planned")
    await site.service.turns.play(site.id, BEN.id, "r12 to 3")
    await tab.reports("played 1 tile. Sets that your plan used have changed")
    await tab.says("You can end your turn")
    rest = "k5 k6 k7 k8, r8 r9 r10 r11 r12, b4 b5 b6 b7, r4 r5 r6 r7"
    await tab.has(f"{rest}, o8 o9 o10")
    await tab.press("Undo")
    await tab.has(f"{rest}, o8 o9")
    await tab.press("Reset")
    await tab.says("Your turn")
    await tab.page.reload()
    for row in ("o8 o9", "o8"):
        await tab.press("Undo")
        await tab.has(f"{rest}, {row}")


async def test_moves_made_offline_outlast_missed_turns_and_the_news_is_not_hidden(site, seated):
    tab = await seated("r4 r5 k9", "r1-3, b1-3", others=["b4 b5 k13", "o13"])
    await tab.page.clock.install()
    await site.server.close()
    await tab.shows("your moves are kept")
    for name in ("r4", "r5", "k9"):
        await tab.drag(name, "r3")
    await tab.press("Undo")
    await tab.has("r1 r2 r3 r4 r5, b1 b2 b3")
    await expect(tab.page.locator("#status")).to_be_empty()
    await tab.page.clock.fast_forward(20_000)
    await tab.shows("get a new link from Discord")
    for tile in ("b4", "b5"):
        await site.miss_turn()
        await site.service.turns.play(site.id, BEN.id, tile)
        await site.service.turns.draw(site.id, CAT.id)
    await site.stop()
    await site.start()
    await tab.page.evaluate("dispatchEvent(new Event('online'))")
    await tab.has("r1 r2 r3 r4 r5, b1 b2 b3 b4 b5")
    await tab.says("✓ 2 tiles down")
    await tab.reports(
        "You ran out of time and drew a tile. \u2068Ben\u2069 played 1 tile. "
        "\u2068Cat\u2069 drew a tile. Missing this turn means leaving"
    )
    await site.miss_turn()
    await tab.shows("You were removed from this table")
    await expect(tab.page.locator("button.tile")).to_have_count(0)


async def test_a_players_own_tile_is_told_from_its_twin_and_goes_back_to_its_gap_after_a_reload(seated):
    tab = await seated("k1 r6 b9 o2", "r4-8")
    before = await everything(tab)
    own = await tab.find("r6")
    await tab.drag("r6", "r5")
    await tab.has("r4 r5 r6, r6 r7 r8")
    await expect(tab.page.locator(".own")).to_have_attribute("data-id", own["id"])
    await tab.tap("r8")
    await expect(tab.button("To rack")).to_be_hidden()
    await tab.press("Put the picked tiles back")
    await tab.says("✓")
    await tab.page.reload()
    await tab.press("Reset")
    await tab.says("Your turn")
    assert (await everything(tab))[1] == before[1]
