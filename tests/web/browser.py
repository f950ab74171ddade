"""A player at the page, who knows only what it shows and uses a real finger or mouse."""

import asyncio
import shutil

from playwright.async_api import expect
from yarl import URL

from rummikub_bot.wording.pieces import tile_name
from rummikub_engine.tiles import BY_NAME

CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]

_NOTATION = {tile_name(tile): name for name, tile in BY_NAME.items()}
_READ = """selector => [...document.querySelectorAll(selector)].map(group => [...group.querySelectorAll("button")].map(
    tile => ({label: tile.ariaLabel, id: tile.dataset.id, ...tile.getBoundingClientRect().toJSON()})))"""

expect.set_options(timeout=8_000)


def middle(box, across=0.5):
    return box["x"] + across * box["width"], box["y"] + box["height"] / 2


def spelt(boxes):
    return " ".join(_NOTATION[box["label"]] for box in boxes)


class Tab:
    @classmethod
    async def open(cls, browser, link, *, touch=True, size=(390, 720), motion="reduce"):
        tab, viewport = cls(), dict(zip(("width", "height"), size, strict=True))
        context = await browser.new_context(viewport=viewport, has_touch=touch, is_mobile=touch, reduced_motion=motion)
        tab.page = page = await context.new_page()
        tab.touch, tab.faults, tab.drags, tab.devtools = touch, [], 0, await context.new_cdp_session(page)
        page.on("pageerror", lambda error: tab.faults.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and tab.faults.append(line.text))
        page.on("request", lambda sent: URL(sent.url).origin() != URL(link).origin() and tab.faults.append(sent.url))
        await page.goto(link)
        await expect(page.get_by_text("Connecting…", exact=True).filter(visible=True)).to_have_count(0)
        return tab

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def press(self, name):
        await (self.button(name).tap() if self.touch else self.button(name).click())

    async def says(self, words):
        await expect(self.page.locator("[role=status]:not([aria-busy=true])")).to_contain_text(words)

    async def shows(self, words):
        await expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()

    async def sets(self):
        """Each a list of its tiles' boxes."""
        return await self.page.evaluate(_READ, "[aria-label='The table'] [role=group]")

    async def rack(self):
        return (await self.page.evaluate(_READ, "[aria-label='Your rack']"))[0]

    async def has(self, table=None, rack=None):
        """Waits for these sets, in any order, and this rack, in order."""
        for _ in range(400):
            found = sorted(map(spelt, await self.sets())), spelt(await self.rack())
            wanted = found[0] if table is None else sorted(filter(None, table.split(", "))), rack or found[1]
            if found == wanted:
                return
            await asyncio.sleep(0.03)
        raise AssertionError(f"{found} is not {wanted}")

    async def find(self, name, beside=None):
        """A tile on the rack, or else on the table, or in the set that has `beside`."""
        groups = [*([] if beside else [await self.rack()]), *await self.sets()]
        holders = (group for group in groups if not beside or beside in spelt(group).split())
        return next(box for group in holders for box in group if spelt([box]) == name)

    async def bare_felt(self):
        """A point on the line below every set."""
        felt = await self.page.get_by_role("region", name="The table").bounding_box()
        lowest = max((box["bottom"] for each in await self.sets() for box in each), default=felt["y"])
        return felt["x"] + 80, lowest + 24

    async def tap(self, point):
        await (self.page.touchscreen.tap(*point) if self.touch else self.page.mouse.click(*point))

    async def drag(self, start, end, *, hold=False, finish="touchEnd"):
        """Each is a point or a tile's name. The finger stays down if `finish` is None."""
        start, end = [middle(await self.find(at)) if isinstance(at, str) else at for at in (start, end)]
        path = [((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 - 10), end]
        self.drags += 1
        if self.touch:
            await self.finger("touchStart", start)
        else:
            await self.page.mouse.move(*start)
            await self.page.mouse.down()
        if hold:
            await self.page.locator("#hand .tile").first.wait_for()
        for point in path:
            await (self.finger("touchMove", point) if self.touch else self.page.mouse.move(*point))
        if finish:
            await (self.finger(finish) if self.touch else self.page.mouse.up())

    async def finger(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        await self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
