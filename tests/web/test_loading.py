"""The page's files on their way to Chromium."""

import socket

import pytest
from aiohttp import web
from playwright.async_api import expect
from yarl import URL

from rummikub_bot.host.trial_page import TrialPage
from rummikub_bot.web.files import Files

pytestmark = pytest.mark.asyncio(loop_scope="module")


class Traffic:
    """The files asked for. Each name in `lost` is refused once for each time that it is there."""

    def __init__(self, monkeypatch):
        self.asked, self.lost, get = [], [], Files.get

        def noted(files, path, language):
            self.asked.append(name := path.rpartition("/")[2])
            return self.lost.remove(name) if name in self.lost else get(files, path, language)

        monkeypatch.setattr(Files, "get", noted)


@pytest.fixture
def traffic(monkeypatch):
    return Traffic(monkeypatch)


@pytest.mark.parametrize("name", ["rack.js", "tiles.css"])
async def test_a_lost_file_is_asked_for_again_and_a_second_visit_costs_one_request(site, browse, traffic, name):
    await site.deal()
    traffic.lost.append(name)
    tab = await browse(link := await site.link(), new=True)
    await expect(tab.page.locator("#slots .tile").first).to_have_css("position", "absolute")
    assert traffic.asked.count(name) == 2
    await tab.page.evaluate("document.fonts.ready")
    await tab.page.goto("about:blank")
    traffic.asked.clear()
    await tab.page.goto(link)
    await expect(tab.page.locator("#slots .tile")).to_have_count(14)
    assert [each for each in traffic.asked if not each.endswith(".svg")] == ["index.html"]  # pictures load when shown


async def test_a_page_that_cannot_load_says_so(site, browse, traffic):
    await site.deal()
    tab = await browse(await site.link())
    await tab.finger.devtools.send("Network.clearBrowserCache")
    traffic.lost += ["seat.js"] * 4
    await tab.add_script("Math.random = () => 0")  # the shortest waits
    await tab.page.reload()
    await tab.shows("The table didn't load")
    assert traffic.lost == []
    await tab.press("Try again")
    await expect(tab.page.locator("#slots .tile")).to_have_count(14)


async def test_an_open_page_takes_up_a_new_version(site, browse, monkeypatch):
    await site.deal()
    tab = await browse(await site.link())
    await site.stop()
    monkeypatch.setattr("rummikub_bot.web.files._digest", lambda data: f"new{len(data)}")
    await site.start()
    await expect(tab.page.locator("html")).to_have_attribute("data-version", Files().version)
    await expect(tab.page.locator("#slots .tile")).to_have_count(14)


async def test_an_address_that_has_lost_its_final_slash_still_opens_the_seat(site, browse):
    await site.deal()
    tab = await browse((await site.link()).replace("/#", "#"), new=True)
    await expect(tab.button("Draw")).to_be_visible()
    assert URL(tab.page.url).path == site.prefix


@pytest.mark.parametrize(("refuses_sockets", "heading"), [(False, "It works!"), (True, "Halfway there")])
async def test_set_ups_test_page_tries_its_socket(chromium, monkeypatch, refuses_sockets, heading):
    if refuses_sockets:
        monkeypatch.setattr(web.WebSocketResponse, "can_prepare", lambda *_: False)
    port, visits = socket.create_server(("127.0.0.1", 0)), []
    async with TrialPage(visits.append).served(port), await chromium.new_context(user_agent="Android") as phone:
        page = await phone.new_page()
        await page.goto(f"http://127.0.0.1:{port.getsockname()[1]}/rummikub")
        await expect(page.get_by_role("heading")).to_have_text(heading)
    assert set(visits) == {(True, False), (True, not refuses_sockets)}
