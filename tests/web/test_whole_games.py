"""The real process: one player in Chromium, through the link on their panel, and one in chat."""

import os
import signal
from random import Random

import pytest
from playwright.async_api import expect

from rummikub_engine import Position, Rules, best_play
from rummikub_engine.deal import deal
from rummikub_engine.game import Game
from rummikub_engine.tiles import spell
from tests.payloads import nodes
from tests.stored import rewrite_game
from tests.wire.host import Host, answer, line, until
from tests.wire.stand_in import FakeDiscord

from .browser import middle, spelt

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.skipif(os.name != "posix", reason="needs POSIX")]

SEEDS = {True: 33, False: 24}  # short games with rearranging in them


async def make_set(tab, wanted, finished):
    """Starts it on the felt and drags the rest in, from whatever is not in a `finished` set. Returns its tiles' ids."""
    ids = []
    for name in wanted.split():
        await tab.page.locator("[role=status]:not([aria-busy=true])").wait_for()
        groups = [*await tab.sets(), await tab.rack()]
        box = next(b for group in groups for b in group if spelt([b]) == name and b["id"] not in (*finished, *ids))
        tile = tab.page.locator(f"#table [data-id='{box['id']}']")
        await tile.scroll_into_view_if_needed()
        if not ids:
            await tab.tap(middle(await tile.bounding_box()))
            await tab.press("New set")
        else:
            last = [b for group in groups for b in group if b["id"] in ids][-1]
            last = await tab.page.locator(f"#table [data-id='{last['id']}']").bounding_box()
            await tab.drag(middle(await tile.bounding_box()), middle(last, 0.8))
        ids.append(box["id"])
    return ids


async def turn_in_browser(tab, position):
    if not (play := best_play(position)):
        return await tab.press("Draw" if await tab.button("Draw").count() else "Pass")
    wanted, finished = [spell(each.tiles) for each in position.play(play.move).table], []
    for each in await tab.sets():
        if spelt(each) in wanted:
            wanted.remove(spelt(each))
            finished += [box["id"] for box in each]
    for each in wanted:
        finished += await make_set(tab, each, finished)
    await tab.says("You can end your turn")
    return await tab.press("End turn")


@pytest.mark.parametrize("touch", [True, False])
async def test_a_whole_game_against_someone_in_chat_with_a_crash_in_it(browse, tmp_path, touch):
    async with FakeDiscord(quiet=0) as discord:
        host = Host(discord, tmp_path).hurried().forked()
        host.serve_table()
        await host.launch()
        table = await host.table().start()
        ann, ben = table.people
        rules = table.match.game.rules
        rewrite_game(host.database, table.match, Game.start(rules, deal(rules, Random(SEEDS[touch]))))
        panel = answer(await table.slash(ann, "rack"))
        (link,) = (each["url"] for each in nodes(panel.components) if each.get("label") == "Open table")
        tab = await browse(link, touch=touch, size=(390, 720) if touch else (1280, 800))
        while match := table.match:
            game = match.game
            if game.step == 10:
                await discord.crash()
                await tab.shows("Reconnecting")
                await host.launch()
            if table.on_turn is ann:
                await tab.says("Your turn")
                await tab.has(", ".join(spell(each.tiles) for each in game.table))
                assert sorted(spelt(await tab.rack()).split()) == sorted(map(str, game.hands[0].rack))
                await turn_in_browser(tab, game.position(0))
                await until(lambda step=game.step: not table.match or table.match.game.step > step)
            else:
                await table.caught_up()
                panel = answer(await table.slash(ben, "rack"))
                position = Position.parse(line(panel, "Table"), line(panel, "Rack"), game.hands[1].opened, Rules())
                play = best_play(position)
                await (table.slash(ben, "meld", move=play.move) if play else table.slash(ben, "draw"))
        await expect(tab.button("Rematch")).to_be_visible()
        await until(lambda: "Rummikub!" in table.board.text)
        assert (discord.problems, " ERROR " in host.log.read_text()) == ([], False)
        assert link.partition("#")[2] not in host.log.read_text()
        assert await discord.kill(signal.SIGTERM) == 0
