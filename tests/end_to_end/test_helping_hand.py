import pytest

from .room import labels, line, text

pytestmark = pytest.mark.slow


async def lend_a_hand(room, *people):
    return await room.select(room.ann, await room.click(room.ann, "Helping hand"), [str(each.id) for each in people])


async def deal_with_bob_helped(room, *people, **options):
    """It is then his turn."""
    await room.open(*people, **options)
    await lend_a_hand(room, room.bob)
    await room.click(room.ann, "Start")
    while room.on_turn is not room.bob:
        await room.slash(room.on_turn, "draw")


async def test_only_the_host_gives_one_and_only_in_the_lobby(room):
    await room.open(room.ann, room.bob, room.cat)
    assert "Only the host, **ann**" in text(await room.click(room.bob, "Helping hand"))
    assert "Helping hand: **bob** and **cat**" in text(await lend_a_hand(room, room.bob, room.cat))
    assert ("**cat** · 🤝 helping hand" in text(room.board), "· unrated" in text(room.board)) == (True, True)
    await lend_a_hand(room)
    assert ("🤝" in text(room.board), "· rated" in text(room.board)) == (False, True)
    menu = await room.click(room.ann, "Helping hand")
    await room.click(room.ann, "Start")
    assert "already started" in text(await room.select(room.ann, menu, [str(room.ann.id)]))


async def test_only_that_seat_has_hints_assisted_moves_and_no_clock(room):
    await deal_with_bob_helped(room)
    assert (room.seconds_left, text(room.board).count("🤝 helping hand")) == (None, 1)
    assert "helping hand gets hints" in text(await room.slash(room.ann, "rummikub rules"))
    await room.wait(minutes=60)
    table = "kro8, k5-7, r9-11, k1-5, b1-5, r1-3"
    room.arrange("o9 o10 b13", table=table)
    assert "Hint" in labels(await room.slash(room.bob, "rack"))
    assert "You can play" in text(await room.slash(room.bob, "rummikub hint"))
    await room.slash(room.bob, "meld", move="o9, o10")
    assert (room.on_turn, room.seconds_left) == (room.ann, 300)
    room.arrange("o9 o10 b13", table=table)
    assert "Hint" not in labels(await room.slash(room.ann, "rack"))
    assert "Hints are only for" in text(await room.slash(room.ann, "rummikub hint"))
    assert line(await room.slash(room.ann, "meld", move="o9, o10"), "Rack") == "b13 o9 o10"


async def test_the_game_is_unrated_and_a_rematch_keeps_the_helping_hand(room):
    await deal_with_bob_helped(room)
    await room.go_out(room.bob)
    assert "Unrated" in text(await room.slash(room.bob, "rummikub stats"))
    scores = room.board
    await room.click(room.ann, "Rematch", scores)
    assert (f"<@{room.bob.id}> · 🤝" in text(room.board), "· unrated" in text(room.board)) == (True, True)
    await room.restart()
    await room.click(room.bob, "Rematch", scores)
    assert [(seat.name, seat.is_helped) for seat in room.stored().seats] == [("ann", False), ("bob", True)]


async def test_a_rematchs_host_can_take_it_away_before_its_player_is_back(room):
    await deal_with_bob_helped(room)
    await room.go_out(room.bob)
    await room.click(room.ann, "Rematch")
    await lend_a_hand(room)
    await room.click(room.bob, "Join")
    assert (bool(room.stored().game), room.stored().rated) == (True, True)


async def test_someone_who_wanders_off_can_be_voted_out_but_not_in_a_pause(room):
    await deal_with_bob_helped(room, room.ann, room.bob, room.cat)
    assert "Give **bob** longer" in text(await room.slash(room.ann, "rummikub kick", player=room.bob))
    await room.wait(minutes=10)
    assert "can't remove anyone" in text(await room.slash(room.ann, "rummikub kick", player=room.cat))
    assert "1 of 2 votes" in text(await room.slash(room.ann, "rummikub kick", player=room.bob))
    for player in (room.ann, room.cat):
        await room.slash(player, "rummikub pause")
    assert "Agree to remove" not in labels(room.board)
    assert "paused" in text(await room.slash(room.ann, "rummikub kick", player=room.bob))
    await room.click(room.ann, "Resume")
    assert "Give **bob** longer" in text(await room.slash(room.ann, "rummikub kick", player=room.bob))
    await room.wait(minutes=10)
    await room.slash(room.ann, "rummikub kick", player=room.bob)
    await room.wait(minutes=10)
    assert "**bob** was away" in text(room.board)
    assert room.seconds_left == pytest.approx(300, abs=2)


async def test_on_a_long_clock_it_never_leaves_less_time_than_the_clock_would(room):
    await deal_with_bob_helped(room, clock=3 * 86400)
    await room.wait(days=2, minutes=23 * 60)
    assert "Give **bob** longer" in text(await room.slash(room.ann, "rummikub kick", player=room.bob))
    await room.wait(days=2)
    assert room.on_turn is room.bob
    assert "have been removed" in text(await room.slash(room.ann, "rummikub kick", player=room.bob))
