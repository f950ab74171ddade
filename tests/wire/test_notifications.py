"""What a phone shows to someone who is not watching the channel."""

import pytest

from rummikub_bot.model.options import DAY

from .host import labels, line, until

pytestmark = pytest.mark.asyncio(loop_scope="module")


def notifications(table):
    here = (each for each in table.discord.messages.values() if each.channel is table.channel)
    return [(each.pinged, each.notification) for each in here if each.pinged]


def your_turn(person):
    return {person.id}, f"<@{person.id}>, it's your turn."


async def test_each_ping_on_a_24_hour_table_says_whose_turn_it_is_and_becomes_the_board(running):
    table = await running.table().start(clock=DAY)
    await running.discord.click(first := table.on_turn, table.board, "Draw")
    await table.caught_up()
    await until(lambda: len(table.public) == 1)
    assert notifications(table) == [your_turn(first), your_turn(table.on_turn)]
    assert (table.board.content, len(table.board.files)) == ("", 1)


async def test_the_wait_for_ready_is_named_too(running):
    table = await running.table().start(clock=DAY, games=2)
    table.arrange("r1-3", "k5")
    await table.slash(table.on_turn, "meld", move="r1-3")
    await until(lambda: table.board.controls and "to press Ready" in table.board.text)
    assert table.board.pinged == {each.id for each in table.people}
    assert table.board.notification.endswith("press Ready for the next game.")


async def test_so_is_a_seat_at_a_rematch(running):
    table = await running.table().start(clock=DAY)
    table.arrange("r1-3", "k5")
    await table.slash(table.on_turn, "meld", move="r1-3")
    await until(lambda: "Rematch" in labels(table.board))
    await running.discord.click(table.people[0], table.board, "Rematch")
    await until(lambda: "Join" in labels(table.board))
    other = table.people[1].id
    assert notifications(table)[-1] == ({other}, f"<@{other}>, a seat is reserved for you.")


@pytest.mark.parametrize("refused", [False, True])
async def test_notify_me_says_whose_turn_and_where_and_then_shows_the_rack(running, refused):
    discord, table = running.discord, await running.table().start()
    other = next(each for each in table.people if each is not table.on_turn)
    await discord.press(other, table.board, f"rk:notify:{table.match.id}:1")
    discord.refuse_uploads = (400, 400001) if refused else None
    await table.slash(table.on_turn, "draw")
    (sent,) = await until(lambda: [m for m in discord.seen_by(other) if m.visibility == "dm" and m.components])
    assert sent.notification == f"It's your turn in <#{table.channel.id}> (Test)"
    assert (len(line(sent, "Rack").split()), bool(sent.files)) == (14, not refused)


async def test_a_ping_is_not_repeated_while_its_board_fails_even_after_a_crash(running):
    discord, table = running.discord, await running.table().start(clock=DAY)
    discord.fail("PATCH", f"/channels/{table.channel.id}/", 503, times=99)
    since = len(discord.requests)
    await table.slash(first := table.on_turn, "draw")
    await until(lambda: table.requests("PATCH", since))
    await discord.kill()
    discord.mend()
    discord.forget_nonces()
    await discord.start_again()
    await table.caught_up()
    assert notifications(table) == [your_turn(first), your_turn(table.on_turn)]


async def test_a_ping_that_landed_unheard_is_replaced_if_the_turn_has_moved_on(running):
    table = await running.table(players=3).start(clock=DAY)
    running.discord.fail("POST", f"/channels/{table.channel.id}/messages", 503, applied=True)
    await table.slash(table.on_turn, "draw")
    await until(lambda: table.board.content)
    await table.slash(table.on_turn, "draw")
    await table.caught_up()
    await until(lambda: len(table.public) == 1)
    assert notifications(table)[2:] == [your_turn(table.on_turn)]


async def test_a_ping_that_is_deleted_at_once_is_not_sent_again(running):
    table = await running.table().start(clock=DAY)
    running.discord.fail("PATCH", f"/channels/{table.channel.id}/", 404, 10008, times=99)
    await table.slash(first := table.on_turn, "draw")
    await table.caught_up()
    assert notifications(table) == [your_turn(first), your_turn(table.on_turn)]
