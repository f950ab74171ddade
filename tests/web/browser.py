"""A player at the page, who knows only what it shows and uses a real finger or mouse."""

import asyncio
import json
import math
import shutil
import time

from playwright.async_api import expect
from yarl import URL

from rummikub_bot.wording.pieces import tile_name
from rummikub_engine.tiles import BY_NAME

from .finger import BRISK, Finger

CHROMIUM = shutil.which("chromium-headless-shell") or shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
UNSEEN = [*QUIET, "--force-gpu-mem-available-mb=0"]  # lays out and animates as usual, but a screenshot would be blank

_NOTATION = {tile_name(tile): name for name, tile in BY_NAME.items()}
# As JSON, since Playwright is slow to pass many objects.
_READ = """selector => JSON.stringify([...document.querySelectorAll(selector)].map(
    group => [...group.querySelectorAll("button")].map(
        tile => ({label: tile.ariaLabel, id: tile.dataset.id, ...tile.getBoundingClientRect().toJSON()}))))"""
_HAS_A_REAL_CLOCK = "String(setTimeout).includes('[native code]')"
_STORED = "cookies,local_storage"

expect.set_options(timeout=8_000)


def middle(box, across=0.5):
    return box["x"] + across * box["width"], box["y"] + box["height"] / 2


def spelt(boxes):
    return " ".join(_NOTATION[box["label"]] for box in boxes)


def corners(sets):
    return {spelt(each): (each[0]["x"], each[0]["y"]) for each in sets}


async def everything(tab):
    return corners(await tab.sets()), corners([box] for box in await tab.rack())


class Tab:
    @classmethod
    async def open(cls, browser, link, *, touch=True, **options):
        """In a browser profile of its own."""
        tab, context = cls(), await browser.new_context(has_touch=touch, is_mobile=touch)
        tab.page = page = await context.new_page()
        tab.touch, tab.has_scripts, tab.devtools = touch, False, await context.new_cdp_session(page)
        page.on("pageerror", lambda error: tab.faults.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and tab.faults.append(line.text))
        page.on("request", lambda sent: URL(sent.url).origin() != tab.origin and tab.faults.append(sent.url))
        return await tab.visit(link, **options)

    async def visit(self, link, *, size=(390, 720), motion="reduce", pace=BRISK, script=""):
        self.origin, self.faults, self.drags = URL(link).origin(), [], 0
        self.pressed_at, self.pressed_when, self.finger = (0, 0), 0, Finger(self.devtools, pace=pace)
        await self.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        await self.page.emulate_media(reduced_motion=motion)
        if script:
            await self.add_script(script)
        await self.page.goto(link)
        await expect(self.page.get_by_text("Connecting…", exact=True).filter(visible=True)).to_have_count(0)
        return self

    async def add_script(self, script):
        """To run before each page from now on. Use this, not the page's own method, or the next test may get it too."""
        self.has_scripts = True
        await self.page.add_init_script(script)

    async def wipe(self):
        """Forgets all but the files in its cache, and says whether that has made it as good as new."""
        if not self.touch or self.finger.is_down or self.has_scripts or self.page.is_closed():
            return False
        await self.page.goto("about:blank")
        await self.devtools.send("Page.resetNavigationHistory")
        await self.devtools.send("Storage.clearDataForOrigin", {"origin": str(self.origin), "storageTypes": _STORED})
        return await self.page.evaluate(_HAS_A_REAL_CLOCK)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def press(self, name):
        """A button or its name. Never so soon after a press in the same place that it would be a double tap."""
        button = self.button(name) if isinstance(name, str) else name
        await button.wait_for()
        if (box := await button.bounding_box()) and math.dist(middle(box), self.pressed_at) < 60:
            await asyncio.sleep(self.pressed_when + 0.65 - time.monotonic())
        await (button.tap() if self.touch else button.click())
        self.pressed_at, self.pressed_when = middle(box) if box else self.pressed_at, time.monotonic()

    async def says(self, words):
        await expect(self.page.locator("[role=status]:not([aria-busy=true])")).to_contain_text(words)

    async def reports(self, words):
        await expect(self.page.get_by_role("log")).to_contain_text(words)

    async def shows(self, words):
        await expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()

    async def sets(self):
        """Each a list of its tiles' boxes."""
        return json.loads(await self.page.evaluate(_READ, "[aria-label='The table'] [role=group]"))

    async def rack(self):
        return json.loads(await self.page.evaluate(_READ, "[aria-label='Your rack']"))[0]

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
        """A point on the empty line that is nearest to the rack."""
        felt, tile = (
            await self.page.locator("#felt").bounding_box(),
            await self.page.locator("button.tile").last.bounding_box(),
        )
        boxes, y = (
            [box for each in await self.sets() for box in each],
            felt["y"] + felt["height"] - tile["height"] / 2 - 5,
        )
        while any(box["top"] < y < box["bottom"] for box in boxes):
            y -= tile["height"] / 0.92
        return felt["x"] + 80, y

    async def point(self, at):
        return middle(await self.find(at)) if isinstance(at, str) else at

    async def tap(self, at):
        """A point, or a tile's name. So are `drag`'s."""
        await (self.finger.tap(await self.point(at)) if self.touch else self.page.mouse.click(*await self.point(at)))

    async def drag(self, start, end, *, hold=False, finish="touchEnd"):
        """The finger stays down if `finish` is None."""
        start, end = await self.point(start), await self.point(end)
        lifted = self.page.locator("#hand .tile").first.wait_for if hold else None
        self.drags += 1
        if self.touch:
            return await self.finger.drag(start, end, when_down=lifted, finish=finish)
        await self.page.mouse.move(*start)
        await self.page.mouse.down()
        if lifted:
            await lifted()
        await self.page.mouse.move(*end, steps=2)
        return finish and await self.page.mouse.up()
