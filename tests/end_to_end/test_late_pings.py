"""Someone who is looking at the browser's table is pinged only if they leave it untouched."""

import pytest

from .room import labels
from .test_clocks import notify


def company(room):
    return room.env.bot.service.company


async def pings_after(room, seconds):
    since = len(room.env.http_requests)
    await room.env.advance_time(seconds)
    return room.pings(since)


@pytest.mark.parametrize("clock", [60, 86400])
@pytest.mark.parametrize("touches", [True, False])
async def test_the_ping_and_the_direct_message_wait_twenty_seconds_for_a_touch(room, touches, clock):
    await room.start(clock=clock)
    first, second, match_id = room.on_turn, room.waiting, room.stored().id
    await notify(room, second)
    with company(room).visiting(match_id, second.id, is_visible=True):
        company(room).note_touch(match_id, second.id, room.stored().revision)  # before their turn
        since = len(room.env.http_requests)
        await room.slash(first, "draw")
        deadline = room.stored().deadline
        assert (room.on_turn, room.pings(since), await pings_after(room, 18)) == (second, [], [])
        assert not second.user.dm_channel.history()
        if touches:
            company(room).note_touch(match_id, second.id, room.stored().revision)
        assert await pings_after(room, 3) == ([] if touches else [second.id])
        assert (await pings_after(room, 30), len(second.user.dm_channel.history())) == ([], 0 if touches else 1)
    assert (len(room.public), "Draw" in labels(room.board), room.stored().deadline) == (1, True, deadline)


async def test_a_hidden_page_is_pinged_at_once(room):
    await room.start()
    first, second, since = room.on_turn, room.waiting, len(room.env.http_requests)
    with company(room).visiting(room.stored().id, second.id, is_visible=False):
        await room.slash(first, "draw")
    assert room.pings(since) == [second.id]


async def test_a_ping_that_was_held_back_outlasts_a_restart_but_not_its_turn(room):
    await room.start()
    first, second = room.on_turn, room.waiting
    with company(room).visiting(room.stored().id, second.id, is_visible=True):
        await room.slash(first, "draw")
        await room.slash(second, "draw")
        assert await pings_after(room, 30) == []
        await room.slash(first, "draw")
    await room.restart()
    assert await pings_after(room, 30) == [second.id]


async def test_only_those_who_are_not_looking_are_asked_to_press_ready(room):
    await room.start(games=2)
    with company(room).visiting(room.stored().id, room.bob.id, is_visible=True):
        since = len(room.env.http_requests)
        await room.go_out(room.ann)
        assert room.bob.id not in room.pings(since)
        assert await pings_after(room, 21) == [room.bob.id]


async def test_a_resumed_clock_waits_for_a_touch_too(room):
    await room.start()
    mover, match_id = room.on_turn, room.stored().id
    with company(room).visiting(match_id, mover.id, is_visible=True):
        company(room).note_touch(match_id, mover.id, room.stored().revision)
        for player in room.players:
            await room.slash(player, "rummikub pause")
        await room.wait(minutes=5)
        since = len(room.env.http_requests)
        await room.click(room.ann, "Resume")
        assert (room.pings(since), await pings_after(room, 21)) == ([], [mover.id])
