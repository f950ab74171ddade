"""A game that a faulty version could not read."""

import pytest

from rummikub_bot.store import codec
from tests.stored import open_in

from .room import labels, text

pytestmark = pytest.mark.logs_errors


@pytest.fixture
async def match(room, monkeypatch):
    await room.start(room.ann, room.bob, room.cat)
    match = room.stored()
    monkeypatch.setattr(codec, "FORMAT", 0)
    assert "set it aside" in text(await room.slash(room.ann, "table"))
    return match


async def test_it_comes_back_whole_with_a_ping_and_a_full_clock_once_it_can_be_read(room, match, monkeypatch):
    await room.restart()
    assert not open_in(room.database, room.channel.id)
    assert "set it aside" in text(await room.slash(room.bob, "rack"))
    monkeypatch.setattr(codec, "FORMAT", 2)  # a later version, which must read today's too
    since = len(room.env.http_requests)
    await room.down_for(10 * 24 * 60 * 60)
    assert (room.stored().game, room.seconds_left) == (match.game, pytest.approx(300, abs=2))
    assert room.pings(since) == [room.on_turn.id]
    await room.click(room.on_turn, "Draw")
    assert room.stored().game.step == 1


async def test_it_leaves_a_newer_game_in_its_channel_alone(room, match, monkeypatch):
    monkeypatch.setattr(codec, "FORMAT", 1)
    await room.slash(room.dan, "rummikub new")
    await room.restart()
    assert (room.stored().id != match.id, "Join" in labels(room.board)) == (True, True)


async def test_someone_who_was_erased_meanwhile_has_left_it(room, match, monkeypatch):
    monkeypatch.setattr(codec, "FORMAT", 1)
    await room.click(room.bob, "Erase me", await room.slash(room.bob, "rummikub forget-me"))
    await room.restart()
    assert [(seat.name, seat.has_left) for seat in room.stored().seats] == [("ann", False), ("", True), ("cat", False)]
    assert room.on_turn is not room.bob
