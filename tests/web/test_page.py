"""The page in Chromium, at a phone's size unless a test says otherwise."""

import asyncio
import os
import re
import time
from itertools import combinations
from random import Random

import pytest
from playwright.async_api import expect

from rummikub_bot.service.drafting import Typed
from rummikub_bot.service.lobbies import Person
from rummikub_bot.service.previews import SeenOnPanel
from rummikub_bot.web.states import of_seat
from tests.stored import rows

from .browser import corners, everything, middle, spelt
from .site import ANN, BEN

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.mark.parametrize("touch", [True, False])
async def test_three_runs_and_a_tile_become_three_groups_in_seven_drags(site, seated, touch):
    tab = await seated("k4 k9", "r4-6, b4-6, o4-6, kbo11", touch=touch)
    untouched = corners(await tab.sets())["k11 b11 o11"]
    for tile, beside in zip(
        ["b4", "o4", "k4", "r5", "o5", "r6", "b6"], ["r4"] * 3 + ["b5"] * 2 + ["o6"] * 2, strict=True
    ):
        await tab.drag(tile, beside)
    await tab.has("k4 r4 b4 o4, r5 b5 o5, r6 b6 o6, k11 b11 o11")
    assert (corners(await tab.sets())["k11 b11 o11"], tab.drags) == (untouched, 7)
    await tab.press("End turn")
    await tab.says("Waiting for")
    assert str(site.match.game.table) == "4: k11 b11 o11; 5: k4 r4 b4 o4; 6: r5 b5 o5; 7: r6 b6 o6"


async def test_inserting_splitting_holding_undoing_and_resetting(seated):
    tab = await seated("k1 k2 k3 r3 r6 o9", "r4-8")
    start = await everything(tab)
    await tab.drag("r3", "r8")
    await tab.has("r3 r4 r5 r6 r7 r8")
    await tab.drag("r6", "r4")
    await tab.has("r3 r4 r5 r6, r6 r7 r8")
    await tab.drag("k1", await tab.bare_felt(), hold=True)
    await tab.has("r3 r4 r5 r6, r6 r7 r8, k1 k2 k3", "o9")
    await tab.drag("r5", await tab.bare_felt(), hold=True)
    await tab.says("Red 5, Red 6: needs 1 more")
    await expect(tab.page.locator(".unfinished")).to_have_count(2)
    await tab.press("End turn")
    await tab.says("Finish the marked sets")
    await tab.press("Undo")
    await tab.says("✓ 5 tiles down")
    await tab.press("Reset")
    await tab.says("Your turn")
    assert await everything(tab) == start


async def test_mistakes_are_explained_and_lose_nothing(site, seated):
    tab = await seated("k1 r4 r9", "r3 j r5, b1-3")
    await expect(tab.button("Joker")).to_have_accessible_description("Stands for Red 4.")
    await tab.drag("b1", "k1")
    await tab.says("Blue 1 came from the table")
    await tab.drag("k1", "b2", finish="touchCancel")
    await tab.drag("k1", (200, 5))
    await tab.has("r3 j r5, b1 b2 b3", "k1 r4 r9")
    await tab.drag("j", await tab.bare_felt())
    await tab.says("free the joker with Red 4")
    await tab.press("Draw")
    await tab.press("Keep playing")
    await tab.has("r3, r5, j, b1 b2 b3")
    await tab.press("Draw")
    await tab.press("Draw anyway")
    await tab.has("r3 j r5, b1 b2 b3", "k1 r4 r9 o1")
    assert site.match.game.turn == 1


async def test_an_opening_is_counted_and_the_table_stays_closed(seated):
    tab = await seated("k1 k2 k3 b4", "b1-3", opened=False)
    await tab.drag("b4", "b3")
    await tab.says("First open with sets from your own rack")
    await tab.drag("k1", await tab.bare_felt(), hold=True)
    await expect(tab.page.get_by_role("img", name="Opening: 6 of 30 points")).to_be_visible()


@pytest.mark.parametrize("touch", [True, False])
async def test_a_turn_by_taps_alone(site, seated, touch):
    tab = await seated("k7 r7 b4 o1", "b1-3, o7-10", touch=touch)
    for name in ("o7", "k7", "r7"):
        await tab.tap(name)
    await tab.tap(await tab.bare_felt())
    for name in ("b4", "b1"):
        await tab.tap(name)
    await tab.has("b1 b2 b3 b4, o8 o9 o10, k7 r7 o7")
    await tab.press("End turn")
    await tab.reports("You played 3 tiles")


async def test_a_turn_by_keys_alone(site, seated):
    tab = await seated("k1 k2 k3 b4 o1 o5", "b1-3", touch=False)
    await tab.page.get_by_role("group", name="Your rack").get_by_role("button", name="Black 1").focus()
    for key in ("Shift+Enter", "n"):
        await tab.page.keyboard.press(key)
    await tab.has("b1 b2 b3, k1 k2 k3")
    await expect(tab.button("Black 1")).to_be_focused()
    for key in ["Tab"] * 3 + ["Enter", "ArrowUp", "ArrowUp", "Space"]:
        await tab.page.keyboard.press(key)
    await tab.has("b1 b2 b3 b4, k1 k2 k3")
    await tab.button("Orange 1").focus()
    await tab.page.keyboard.press("Shift+ArrowRight")
    await tab.has(rack="o5 o1")


async def test_a_screen_reader_has_named_sets_and_needs_only_clicks(seated):
    tab = await seated("k1 b4", "b1-3")
    await tab.button("Blue 4").dispatch_event("click")
    await expect(tab.button("Blue 4")).to_have_attribute("aria-pressed", "true")
    await expect(tab.button("Blue 2")).to_have_accessible_description("Press to put the picked tiles in this set.")
    for name in ("Blue 2", "Black 1", "New set", "Black 1"):
        await tab.button(name).dispatch_event("click")
    await expect(tab.page.get_by_role("group", name="Blue 1, Blue 2, Blue 3, Blue 4")).to_be_visible()
    await tab.button("To rack").dispatch_event("click")
    await tab.has("b1 b2 b3 b4", "k1")


async def test_order_gaps_and_layout_go_with_the_player_to_their_newest_page(site, seated, browse):
    tab = await seated("k1 k5 r5 b5 b6 o2", "r1-3, kbo9")
    await tab.press("Sort by number, for groups")
    await tab.has(rack="k1 o2 k5 r5 b5 b6")
    await tab.drag("r1", await tab.bare_felt(), hold=True)
    for name in ("b5", "b6"):
        await tab.drag(name, "b5" if name == "b6" else await tab.bare_felt())
    first = await tab.find("k1")
    await tab.drag("k1", (300, first["bottom"] + 20))
    await tab.has("r1 r2 r3, k9 b9 o9, b5 b6", "o2 k5 r5 k1")
    while len(site.match.seats[0].arrangement.rack) < 15:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    before = await everything(tab)
    other = await browse(await site.link())
    assert await everything(other) == before
    await tab.shows("open somewhere else")
    await other.press("Sort by colour, for runs")
    await other.press("Reset")
    await other.says("Your turn")
    await tab.press("Play here")
    await other.shows("open somewhere else")
    await tab.has("r1 r2 r3, k9 b9 o9", spelt(await other.rack()))


async def test_a_plan_made_while_waiting_outlasts_another_turn_and_is_not_played(site, seated):
    tab = await seated("r4 k9", "r1-3, b1-3", others=["b4 k13"])
    await tab.press("Draw")
    await tab.says("Waiting")
    await tab.drag("r4", "r3")
    await tab.says("planned")
    await tab.drag("k9", await tab.bare_felt(), finish=None)
    await site.take_turn()
    await tab.finger.send("touchEnd")
    await tab.has("r1 r2 r3 r4, b1 b2 b3 b4, k9")
    await site.service.turns.edit(site.id, ANN.id, Typed("r4"), SeenOnPanel())
    await tab.says("You can end your turn")
    assert (site.match.game.turn, len(site.match.game.hands[0].rack)) == (0, 3)


async def test_computers_turns_slide_in_one_at_a_time(site, browse):
    await site.deal(ANN, computers=2)
    site.arrange("k9 k11", "r4 k13", "b4 k13", table="r1-3, b1-3")
    tab = await browse(await site.link(), motion="no-preference")
    await tab.page.evaluate(
        """() => { window.seen = new Map(); new MutationObserver(() => seen.set(
            document.querySelectorAll("#sets button").length,
            document.getAnimations().some(a => a.effect.target.ariaLabel))
        ).observe(document.getElementById("sets"), {childList: true}) }"""
    )
    await tab.press("Draw")
    await tab.has("r1 r2 r3 r4, b1 b2 b3 b4")
    assert (await tab.page.evaluate("() => [...seen]"))[-2:] == [[7, True], [8, True]]
    await expect(tab.page.locator("#sets .new")).to_have_count(2)
    await tab.drag("k9", await tab.bare_felt())
    await tab.says("needs 2 more")
    await expect(tab.button("Scroll the table down")).to_be_hidden()


async def test_a_hint_ends_with_the_move_laid_out_and_not_played(site, seated):
    tab = await seated("k4 k9", "r4-7, b4-7", choices={"assist": True})
    for words in ("You can play", "Black 4 can go down", "Here is the move"):
        await tab.press("Hint")
        await tab.says(words)
    await tab.has("r5 r6 r7, b5 b6 b7, k4 r4 b4")
    assert not await tab.page.evaluate("() => document.getAnimations().length")
    assert site.match.game.turn == 0


async def test_moves_made_during_a_restart_arrive_once(site, seated):
    tab = await seated("r4 r5 k9", "r1-3")
    step = site.match.game.step
    await site.stop()
    await tab.shows("Reconnecting")
    for name in ("r5", "r4"):
        await tab.drag(name, "r3")
    await tab.press("End turn")
    await site.start()
    await tab.reports("You played 2 tiles")
    assert (str(site.match.game.table), site.match.game.step) == ("1: r1 r2 r3 r4 r5", step + 1)


async def test_a_socket_that_died_in_sleep_is_replaced_and_a_draw_is_not_doubled(site, seated):
    tab = await seated("r4 k9", "r1-3")
    step = site.match.game.step
    await tab.add_script(
        """const Real = WebSocket; window.WebSocket = class extends Real {
        constructor(url) { super(url); window.last = this } }"""
    )
    await tab.page.reload()
    await tab.says("Your turn")
    await tab.page.evaluate("() => { last.onmessage = null }")
    await tab.press("Draw")
    while site.match.game.turn == 0:  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    await site.service.turns.draw(site.id, BEN.id)
    await tab.page.evaluate("() => document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    await tab.reports("drew a tile")
    assert site.match.game.step == step + 2


async def test_ready_scores_and_rematch(site, seated):
    tab = await seated("r4", "r1-3", choices={"games": 2})
    await tab.drag("r4", "r3")
    await tab.press("End turn")
    await tab.shows("You win!")
    await tab.shows("+14")
    await site.service.lobbies.ready(site.id, BEN.id, 1)
    await tab.press("Ready")
    await expect(tab.page.get_by_role("group", name="Your rack").get_by_role("button")).to_have_count(14)
    await site.service.referee.leave(site.id, BEN.id, asked_in=2)
    await tab.shows("You win the match!")
    await tab.press("Rematch")
    await tab.shows("You have a seat")
    assert await site.service.matches.in_channel(2) != site.id


async def test_a_refusal_does_not_outlast_the_game(site, seated):
    tab = await seated("k1 r9", "b1-3")
    await tab.drag("b1", "k1")
    await tab.says("Blue 1 came from the table")
    await site.service.referee.end(site.id, 9, is_moderator=True)
    await expect(tab.page.locator("#result")).to_be_visible()
    await expect(tab.page.locator("#status")).not_to_contain_text("Blue 1")


async def test_a_dead_or_broken_link_says_how_to_get_another(site, seated, browse):
    tab = await seated("r4", "r1-3")
    await site.service.links.for_seat(site.id, ANN.id, renew=True)
    for each in (tab, await browse(f"{site.url}#nonsense"), await browse(str(site.url).rstrip("/"))):
        await each.shows(re.compile("type /rack .*and press Open table"))
        await expect(each.page.get_by_role("button")).to_have_count(0)


async def test_a_name_is_only_text(site, browse):
    await site.deal(ANN, Person(2, name := "<img src=x onerror=alert(1)>"))
    tab = await browse(await site.link())
    await tab.shows(name)
    await expect(tab.page.locator("img")).to_have_count(0)


async def test_see_plays_shows_ones_own_move_and_the_reply_before_and_after(site, seated):
    tab = await seated("r8 o13", "r4-7, b4-7")
    await expect(tab.button("See plays")).to_be_hidden()
    site.arrange("r8 o13", "k4 k13", table="r4-7, b4-7")
    await site.take_turn()
    await site.take_turn()
    await tab.says("Your turn")
    await tab.press("See plays")
    await expect(tab.page.locator("#log li")).to_have_count(2)
    own, reply = await tab.page.locator("#log li").all()
    await expect(own.get_by_role("img", name="from the rack")).to_have_accessible_name("Red 8, from the rack")
    await expect(reply.get_by_role("img", name="from the rack")).to_have_accessible_name("Black 4, from the rack")
    await expect(reply.get_by_role("img", name="moved")).to_have_text(["4"] * 4)


async def test_a_lesson_is_solved_and_leads_to_the_next(site, browse):
    lesson = await site.service.exercises.begin_lesson(ANN.id, 2)
    tab = await browse(link := f"{site.url}#{await site.service.links.for_exercise(lesson, 1, ANN)}")
    await tab.drag("o6", "o7")
    await tab.press("End turn")
    await tab.press("Next lesson")
    await tab.shows("4 of 6: Borrow tiles")
    table = ", ".join(map(spelt, await tab.sets()))
    again = await browse(link)
    await again.shows("4 of 6: Borrow tiles")
    await again.has(table, spelt(await tab.rack()))


@pytest.mark.parametrize("seed", range(int(os.getenv("FIDGETS", "1"))))
async def test_random_fidgeting_loses_no_tile_and_covers_none(site, browse, seed):
    random = Random(seed)
    await site.deal(ANN, BEN)
    for _ in range(30 + seed):
        await site.take_turn()
    tab = await browse(await site.link(), touch=not seed % 2)
    for _ in range(40):
        boxes = [*await tab.rack(), *(box for each in await tab.sets() for box in each)]
        anywhere = random.choice([middle(random.choice(boxes)), (random.uniform(8, 382), random.uniform(85, 480))])
        match random.choices(["drag", "tap", "press", "turn"], [8, 4, 2, 1])[0]:
            case "drag":
                await tab.drag(middle(random.choice(boxes)), anywhere)
            case "tap":
                await tab.tap(anywhere)
            case "press":
                await tab.tap(middle(await tab.button(random.choice(["Undo", "Undo", "Reset"])).bounding_box()))
            case "turn" if site.match.live_game and site.match.game.step < 45:
                await site.take_turn()
                await asyncio.sleep(1.5)
        await tab.says("")
        holder = await site.service.links.holder(await site.secret())
        play = (await of_seat(site.service, holder, await site.service.links.seat(holder))).state["play"]
        await tab.has(", ".join(" ".join(row["tiles"]) for row in play["rows"]))
        assert sorted(spelt(await tab.rack()).split()) == sorted(play["rack"])
        boxes = [*await tab.rack(), *(box for each in await tab.sets() for box in each)]
        assert len({box["id"] for box in boxes}) == len(boxes)
        assert all(box["left"] >= 0 and box["right"] <= 390 for box in boxes)
        for one, other in combinations([box for each in await tab.sets() for box in each], 2):
            assert abs(one["x"] - other["x"]) > one["width"] - 1 or abs(one["y"] - other["y"]) > 0.8 * one["height"]


async def test_a_turn_that_the_bot_is_too_busy_for_stays_on_the_felt_and_is_sent_again(site, seated, monkeypatch):
    tab = await seated("r7 k1", "r4-6")
    with monkeypatch.context() as overloaded:
        overloaded.setattr("rummikub_bot.service.admission._LONGEST_EXPECTED_WAIT", -1)
        await tab.drag("r7", "r6")
        await tab.shows("nothing is played yet")
        await tab.has(rack="k1")
        await expect(tab.page.locator("#clock")).to_be_empty()
        assert not site.match.seats[0].draft.move
    await tab.has("r4 r5 r6 r7", "k1")
    await expect(tab.page.get_by_text("nothing is played yet")).to_be_hidden()
    await expect(tab.page.locator("#clock")).to_be_empty()  # until the time has been given back


async def test_a_game_that_cannot_be_read_is_not_blamed_on_the_link(seated, monkeypatch, caplog):
    tab = await seated("r7 k1", "r4-6")
    monkeypatch.setattr("rummikub_bot.store.codec.FORMAT", 0)
    with caplog.at_level("CRITICAL", "rummikub_bot.service.matches"):
        await tab.press("Draw")
        await tab.shows("The bot can't read this game")


async def test_a_double_tap_on_hint_takes_one_step(site, seated):
    tab = await seated("k4 k9", "r4-7, b4-7", choices={"assist": True})
    await tab.page.clock.install()
    await tab.page.clock.pause_at(time.time() + 1)
    for _ in range(2):
        await tab.tap(middle(await tab.button("Hint").bounding_box()))
        await tab.page.clock.run_for(150)
        await tab.says("You can play")
    await tab.page.clock.resume()
    await tab.press("Hint")
    await tab.says("Black 4 can go down")
    assert site.match.seats[0].hint_step == 2


async def test_a_double_tap_on_start_does_not_draw(site, browse):
    await site.open()
    rows(site.path, "UPDATE matches SET waiting_since = ?", time.time() - 400)
    tab = await browse(await site.link(BEN))  # this seed deals to him first
    await tab.page.clock.install()
    await tab.page.clock.pause_at(time.time() + 1)
    await tab.tap(start := middle(await tab.button("Start").bounding_box()))
    await tab.page.clock.run_for(300)
    await tab.says("Your turn")
    await tab.tap(start)
    await expect(tab.button("Draw")).to_be_disabled()
    await tab.page.clock.resume()
    await expect(tab.button("Draw")).to_be_enabled()
    assert site.match.game.step == 0
