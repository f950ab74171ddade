"""Requests that arrive together: exactly one takes effect, and every one is answered."""

import asyncio
from random import Random

import pytest

from rummikub_bot.chat.ids import Control, ControlKind

from .host import answer, labels, until

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def together(*actions):
    interactions = await asyncio.gather(*actions)
    assert all(each.ack_seconds is not None for each in interactions)
    return interactions


async def test_a_doubled_draw(running):
    table = await running.table().start()
    await together(*(running.discord.click(table.on_turn, table.board, "Draw") for _ in range(3)))
    await table.caught_up()
    assert table.match.game.step == 1


async def test_two_moves_at_once(running):
    table = await running.table().start()
    table.arrange("r1-3 k1-3 o9", "k5")
    player = table.on_turn
    await together(
        table.slash(player, "meld", move="r1-3"), table.slash(player, "meld", move="k1-3"), table.slash(player, "draw")
    )
    await table.caught_up()
    assert table.match.game.step == 1


async def test_doubled_taps_alone_where_the_turn_comes_straight_back(running):
    discord, table = running.discord, running.table(players=1)
    await table.open(computers=1)
    table.arrange("r1-7 o9", "k5")
    player = table.people[0]
    panel = answer(await table.slash(player, "rack"))
    for values, label, left in ((["0 0 r1", "0 0 r2", "0 0 r3"], "Play", 5), (["0 0 r4"], "Play", 4)):
        await discord.select(player, panel, "Pick from your rack", values)
        await together(*(discord.click(player, panel, label) for _ in range(3)))
        assert len(table.match.game.hands[0].rack) == left


@pytest.mark.parametrize("upload", [0, 0.5])
async def test_a_pick_and_play_that_do_not_wait_for_the_panel(running, upload):
    discord, table = running.discord, await running.table().start()
    table.arrange("r1-3 o9", "k5")
    player = table.on_turn
    panel = answer(await table.slash(player, "rack"))
    discord.upload_seconds = [upload]
    picking = discord.select(player, panel, "Pick from your rack", ["0 0 r1", "0 0 r2", "0 0 r3"])
    await together(picking, discord.click(player, panel, "Play"))
    assert str(table.match.game.table) == "1: r1 r2 r3"
    assert panel.text.startswith("### Waiting for")


async def test_a_press_on_the_old_panel_as_a_new_one_opens_leaves_one_of_them(running):
    discord, table = running.discord, await running.table().start()
    old = answer(await table.slash(table.on_turn, "rack"))
    discord.upload_seconds = [0.5]
    pressing = asyncio.create_task(discord.click(table.on_turn, old, "Sort"))
    await until(lambda: not discord.upload_seconds)
    new = answer(await table.slash(table.on_turn, "rack"))
    await pressing
    await until(lambda: new.deleted)
    assert ("Sort" in labels(old), old.deleted) == (True, False)


async def test_stale_buttons_and_forms(running):
    discord, table = running.discord, await running.table().start()
    table.arrange("r1-3 o9", "k5")
    player, old_board = table.on_turn, table.board
    form = await discord.click(player, answer(await table.slash(player, "meld", move="r14")), "Edit move")
    for _ in range(2):
        await table.slash(table.on_turn, "draw")
    await table.caught_up()
    late = await together(
        discord.press(player, old_board, old_board.controls[1]["custom_id"]), discord.submit(form, {"move": "r1-3"})
    )
    assert all("earlier turn" in answer(each).text for each in late)
    assert table.match.game.step == 2


async def test_a_rush_for_the_last_seat(running):
    table = await running.table().open(seats=3)
    rivals = [running.discord.add_user(f"rival{number}") for number in range(5)]
    joins = await together(*(running.discord.click(each, table.board, "Join") for each in rivals))
    assert sorted("is full" in answer(each).text for each in joins) == [False, True, True, True, True]
    assert len(table.match.seats) == 3


async def test_everyone_presses_rematch_at_once(running):
    table = await running.table(players=3).start()
    table.arrange("r1-3", "k5", "k6")
    await table.slash(table.on_turn, "meld", move="r1-3")
    scores = await until(lambda: "Rematch" in labels(table.board) and table.board)
    await together(*(running.discord.click(each, scores, "Rematch") for each in table.people * 2))
    await table.caught_up()
    await until(lambda: [each for each in table.public if labels(each)] == [scores, table.board])
    assert ["reserved for you" in each.text for each in table.public if not labels(each)] == [True]
    assert len(table.match.seats) == 3


async def test_a_doubled_offer_opens_one_thread(running):
    table = await running.table().open()
    other = running.discord.add_user("other")
    offer = answer(await table.slash(other, "rummikub new"))
    await together(*(running.discord.click(other, offer, "Start one in a thread") for _ in range(2)))
    assert len([each for each in running.discord.channels.values() if each.parent == table.channel.id]) == 1


async def test_every_control_is_answered_whatever_its_id_says(running):
    random, table = Random(1), await running.table().start()
    owners = [table.match.id, "0" * 16, "x" + "0" * 15]
    for kind in ControlKind:
        for owner in owners:
            control = Control(
                kind, owner, random.choice([0, 1, 4, 999_999_999]), random.choice(["", "7", "a.b", "9" * 60])
            )
            pressed = await running.discord.press(random.choice(table.people), table.board, str(control))
            assert "went wrong" not in getattr(answer(pressed), "text", ""), control
    assert " ERROR " not in running.log.read_text()


async def test_many_games_at_once_make_at_most_two_counted_requests_a_turn(running):
    tables = await asyncio.gather(*(running.table().start() for _ in range(12)))
    since = len(running.discord.requests)
    for on_the_board in (True, False):
        await together(
            *(
                running.discord.click(t.on_turn, t.board, "Draw") if on_the_board else t.slash(t.on_turn, "draw")
                for t in tables
            )
        )
        for table in tables:
            await table.caught_up()
    for table in tables:
        posts, deletions, edits = (len(table.requests(method, since)) for method in ("POST", "DELETE", "PATCH"))
        assert (posts, edits) == (2, 0)
        assert deletions <= 2
