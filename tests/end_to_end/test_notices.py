"""People are told, once, of what a board would not ping them for."""

import pytest

from tests.stored import rows

from .room import labels, text

POST = ("POST", "/channels/*/messages")


def told(player, words):
    return f"{player.mention}, {words}"


async def test_each_reserved_person_is_pinged_once_with_the_lobby_underneath(room):
    await room.open(room.ann)
    reserving = await room.click(room.ann, "Reserve seats")
    await room.select(room.ann, reserving, [room.bob])
    await room.select(room.ann, reserving, [room.bob, room.cat])
    await room.click(room.dan, "Join")
    await room.restart()
    assert room.notices == [told(each, "a seat is reserved for you.") for each in (room.bob, room.cat)]
    assert (len(room.public), "Join" in labels(room.public[-1])) == (3, True)
    assert room.pings() == [room.bob.id, room.cat.id]


async def test_a_new_host_and_a_kicked_player_are_told(room):
    await room.open(room.ann, room.bob, room.cat, room.dan, room.eve)
    await room.click(room.ann, "Leave")
    await room.slash(room.bob, "rummikub kick", player=room.cat)
    await room.click(room.bob, "Start")
    await room.slash(room.member("mod", manage_messages=True), "rummikub kick", player=room.bob)
    host, kicked = "you are now the host of this table.", "you were removed from this table, and can't rejoin it."
    assert room.notices == [told(room.bob, host), told(room.cat, kicked), told(room.bob, kicked), told(room.dan, host)]
    assert room.pings()[:2] == [room.bob.id, room.cat.id]


async def test_so_is_someone_whom_the_next_game_did_not_wait_for(room):
    await room.start(room.ann, room.bob, room.cat, games=2)
    await room.go_out(room.ann)
    for player in (room.ann, room.bob):
        await room.click(player, "Ready")
    await room.wait(minutes=30)
    assert room.notices == [told(room.cat, "you didn't press Ready in time, so you are out of the match.")]


async def test_a_notice_that_could_not_be_posted_survives_a_restart(room):
    await room.open()
    room.env.inject_error(*POST, status=403, code=50013)
    await room.click(room.ann, "Leave")
    assert not room.notices
    await room.restart()
    assert room.notices == [told(room.bob, "you are now the host of this table.")]


async def test_a_notice_that_moderation_blocks_does_not_hold_up_the_board(room):
    await room.open()
    room.env.inject_error(*POST, status=400, code=200000)
    await room.click(room.ann, "Leave")
    assert (room.notices, "**bob** (host)" in text(room.board)) == ([], True)


@pytest.mark.slow
async def test_a_full_disk_does_not_repeat_a_notice(room):
    await room.open()
    rows(room.database, "CREATE TRIGGER full BEFORE DELETE ON notices BEGIN SELECT abs(-9223372036854775808); END")
    await room.click(room.ann, "Leave")
    await room.wait(minutes=10)
    rows(room.database, "DROP TRIGGER full")
    await room.wait(minutes=3)
    assert (room.pings(), "**bob** (host)" in text(room.board)) == ([room.bob.id], True)
