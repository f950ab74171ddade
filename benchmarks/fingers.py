"""How often an unhurried finger misses, in Chromium at 390 by 720. 12 minutes."""

import asyncio
import sys
import tempfile
from pathlib import Path
from random import Random

from playwright.async_api import async_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.web import test_fitting as tables
from tests.web.browser import CHROMIUM, QUIET, Tab, middle, spelt
from tests.web.finger import UNHURRIED
from tests.web.site import Site

TRIES = 100
SCATTER = 4  # pixels, as the standard deviation of each end of a gesture, across and down
MOST_MISSES = 2 / 100
TABLES = {
    "8 sets": (tables.EIGHT_SETS, tables.FOURTEEN_TILES),
    "25 sets": (tables.TWENTY_FIVE_SETS, tables.TWENTY_TILES),
    "48 sets": (tables.FULLEST_TABLE, tables.FULLEST_RACK),
}


async def scrolled(tab):
    return await tab.page.locator("#felt").evaluate("felt => felt.scrollTop")


async def drag_misses(tab, random):
    """A tile from the rack to a set that is wholly in view, wherever the table has been scrolled to."""
    felt = tab.page.locator("#felt")
    await felt.evaluate("(felt, share) => felt.scrollTo(0, -share * felt.scrollHeight / 2)", random.random())
    view = await felt.bounding_box()
    shown = [
        each for each in await tab.sets() if view["y"] < each[0]["y"] < view["y"] + view["height"] - each[0]["height"]
    ]
    tile, target = random.choice(await tab.rack()), random.choice(shown)
    await tab.drag(middle(tile), middle(random.choice(target)))
    await tab.says("")
    wanted = {box["id"] for box in target}
    homes = [{box["id"] for box in each} for each in await tab.sets()]
    # A twin parts its run, and a joker's own tile takes its place, so the set need not be whole.
    has_landed = any(tile["id"] in home and home & wanted for home in homes) or any(
        tile["id"] in home and len(home) == 1 and spelt([tile]) in spelt(target).split() for home in homes
    )
    await reset(tab)
    return not has_landed


async def swipe_misses(tab, random):
    """Along the strip. It must scroll the table and move no tile."""
    await tab.page.locator("#felt").evaluate("felt => felt.scrollTo(0, 0)")
    top = (await tab.page.locator("#felt").bounding_box())["y"]
    x, y = middle(await tab.page.locator("#strip").bounding_box())[0], top + random.uniform(15, 200)
    await tab.finger.drag((x, y), (x - random.uniform(0, 30), y + random.uniform(80, 160)))
    is_torn = await reset(tab)
    return is_torn or not await scrolled(tab)


async def reset(tab):
    if is_begun := await tab.button("Reset").is_enabled():
        await tab.press("Reset")
        await tab.says("Your turn")
    return is_begun


async def main():
    random, is_met = Random(1), True
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        for name, (table, rack) in TABLES.items():
            with tempfile.TemporaryDirectory() as folder:
                site = await Site(Path(folder) / "games.db").start()
                await site.deal(*tables.SIX[: 6 if name == "48 sets" else 2], clock=0)
                site.arrange(rack, table=table)
                tab = await Tab.open(browser, await site.link(), pace=UNHURRIED, motion="no-preference")
                tab.finger.scatter, tab.finger.worst = SCATTER, 10
                can_scroll = await tab.button("Scroll the table up").is_visible()
                for gesture in (drag_misses, swipe_misses)[: 1 + can_scroll]:
                    misses = 0
                    for _ in range(TRIES):
                        await asyncio.sleep(0.2)  # for tiles to settle
                        misses += await gesture(tab, random)
                    width = (await tab.rack())[0]["width"]
                    print(f"{name}, tiles {width:.1f} px wide: {gesture.__name__} {misses} in {TRIES}", flush=True)
                    is_met &= misses / TRIES < MOST_MISSES
                await tab.page.context.close()
                await site.stop()
    return is_met


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
