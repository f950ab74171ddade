"""The page, in its player's language."""

import pytest
from playwright.async_api import expect

from rummikub_bot.language import LANGUAGES
from tests.pseudo import PUBLIC as PSEUDO
from tests.pseudo import latin_words
from tests.translated import said

from .site import ANN, BEN

pytestmark = pytest.mark.asyncio(loop_scope="module")

# Hidden dialogs too, and what only a screen reader says.
EVERY_WORD = """() => [document.title, ...[...document.body.querySelectorAll(':not(script, noscript)')]
  .flatMap(each => [
    ...[...each.childNodes].filter(node => node.nodeType === Node.TEXT_NODE).map(node => node.data),
    ...['aria-label', 'aria-description', 'title', 'alt'].map(name => each.getAttribute(name) ?? ''),
])].join('\\n')"""
OVERFLOWING = """() => [...document.querySelectorAll('button, a')]
    .filter(each => each.checkVisibility() && !each.matches('.tile, .tile *'))
    .filter(each => each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > innerWidth)
    .map(each => each.textContent)"""


@pytest.mark.parametrize(("header", "code"), [("de-AT,de;q=0.9", "de"), ("ja", "en"), ("<script>", "en")])
async def test_before_the_player_is_known_it_is_the_browsers(site, session, header, code):
    async with session.get(site.url) as english, session.get(site.url, headers={"Accept-Language": header}) as page:
        assert f'<html lang="{code}"' in await page.text()
        assert (page.headers["ETag"] == english.headers["ETag"]) is (code == "en")


async def test_an_open_page_follows_a_change_and_keeps_its_draft(site, browse):
    await site.deal()
    site.arrange("r7 k1", "k13", table="r4-6")
    tab = await browse(await site.link())
    await tab.drag("r7", "r6")
    await tab.says("You can end your turn")
    await site.service.languages.choose(ANN.id, "ko")
    await expect(tab.button(said("ko", "End turn"))).to_be_enabled()
    await expect(tab.page.locator("#sets .tile")).to_have_count(4)


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])
async def test_no_label_overflows_on_a_phone(site, browse, code):
    await site.service.languages.choose(ANN.id, code)
    await site.deal(assist=True)
    site.arrange("r1-3 k5 k9", "b1-3 k7")
    for _ in range(2):
        await site.take_turn()
    tab = await browse(await site.link())
    await expect(tab.button(said(code, "See plays"))).to_be_visible()
    assert await tab.page.evaluate(OVERFLOWING) == []
    await tab.page.locator("#slots .tile").first.tap()
    assert await tab.page.evaluate(OVERFLOWING) == []


async def test_no_word_of_a_whole_game_bypasses_the_catalogue(site, browse, tmp_path, monkeypatch):
    monkeypatch.setitem(LANGUAGES, PSEUDO.code, PSEUDO.language(tmp_path))
    await site.service.languages.choose(ANN.id, PSEUDO.code)
    await site.deal(computers=1, assist=True, games=2)
    tab, seen = await browse(await site.link()), set()
    await expect(tab.button(said(PSEUDO.code, "Draw"))).to_be_visible()
    for control in ("#slots .tile", "#new-set", "#hint", "#hint", "#undo"):
        await tab.page.locator(control).first.tap(force=True)
        await expect(tab.page.locator("#status")).not_to_have_attribute("aria-busy", "true")
        seen |= set((await tab.page.evaluate(EVERY_WORD)).splitlines())
    while not site.match.game.result:
        await site.take_turn()
        await site.service.computers.wait_for_turns(site.id)
        seen |= set((await tab.page.evaluate(EVERY_WORD)).splitlines())
    await expect(tab.button(said(PSEUDO.code, "Ready"))).to_be_visible(timeout=20_000)
    seen |= set((await tab.page.evaluate(EVERY_WORD)).splitlines())
    allowed = {ANN.name, BEN.name, "Rummikub", *site.community.server_name(1).split()}
    assert {word: line for line in seen for word in latin_words(line) - allowed} == {}
    assert len(seen) > 100
