import pytest

from tests.stored import rows

from .room import labels, text

pytestmark = pytest.mark.slow


async def test_a_vote_to_end_lapses_after_a_round(room):
    await room.start()
    await room.slash(room.ann, "rummikub end")
    for _ in range(2):
        await room.slash(room.on_turn, "draw")
    assert "Agree to end" not in labels(room.board)
    assert "1 of 2 votes" in text(await room.slash(room.bob, "rummikub end"))


async def test_voting_again_renews_a_vote(room):
    await room.start()
    for _ in range(2):
        await room.slash(room.ann, "rummikub end")
        await room.slash(room.on_turn, "draw")
    await room.click(room.bob, "Agree to end")
    assert "agreed to end" in text(room.board)


@pytest.mark.parametrize("turns", [0, 2])
async def test_a_vote_to_end_is_recounted_when_the_one_against_it_leaves(room, turns):
    await room.start(room.ann, room.bob, room.cat)
    for player in (room.ann, room.bob):
        await room.slash(player, "rummikub end")
    for _ in range(turns):
        await room.slash(room.on_turn, "draw")
    await room.leave(room.cat)
    assert "agreed to end this game, with no score. **cat** had left, so it counts as their loss" in text(room.board)
    assert "1 game · 0 wins" in text(await room.slash(room.cat, "rummikub stats"))


async def test_a_vote_to_pause_is_recounted_too(room):
    await room.start(room.ann, room.bob, room.cat, room.dan)
    for player in (room.ann, room.bob):
        await room.slash(player, "rummikub pause")
    assert "2 of 3 votes" in text(room.board)
    await room.leave(room.dan)
    assert ("paused" in text(room.board), "votes" in text(room.board)) == (True, False)


async def test_between_games_a_vote_to_end_is_counted_before_the_next_deal(room):
    await room.start(room.ann, room.bob, room.cat, games=2)
    await room.go_out(room.ann)
    for player in (room.ann, room.bob):
        await room.click(player, "Ready")
        await room.slash(player, "rummikub end")
    await room.leave(room.cat)
    assert "agreed to end" in text(room.board)


async def test_a_vote_that_an_earlier_version_left_uncounted_is_carried_out(room):
    await room.start()
    await room.down_for(
        1,
        lambda: rows(room.database, "UPDATE matches SET votes = ?, wake_at = changed_at", '[["end",0,0],["end",1,0]]'),
    )
    assert "agreed to end" in text(room.board)


async def test_a_third_friend_who_asks_for_a_pause_does_not_end_it(room):
    await room.start(room.ann, room.bob, room.cat)
    for player in room.players:
        answer = await room.slash(player, "rummikub pause")
    assert ("is paused" in text(answer), labels(answer)) == (True, ["Resume"])
    await room.wait(minutes=60)
    assert "paused" in text(room.board)
    await room.click(room.cat, "Resume", answer)
    assert "**cat** resumed the clock" in text(room.board)
    await room.slash(room.on_turn, "draw")
    assert "resumed" not in text(room.board)


async def test_the_wait_for_ready_can_be_paused_and_keeps_the_time_that_was_left(room):
    await room.start(games=2)
    await room.go_out(room.ann)
    await room.click(room.ann, "Ready")
    await room.wait(minutes=10)
    await room.slash(room.ann, "rummikub pause")
    await room.click(room.bob, "Pause")
    await room.wait(days=1)
    assert ("paused" in text(room.board), room.seconds_left) == (True, None)
    await room.click(room.ann, "Resume")
    assert ("**ann** resumed" in text(room.board), room.seconds_left) == (True, 20 * 60 - 1)
    await room.wait(minutes=20)
    assert "ann wins the match" in text(room.board)


async def test_a_pause_outlasts_the_end_of_a_game_and_the_next_deal(room):
    await room.start(games=2)
    for player in room.players:
        await room.slash(player, "rummikub pause")
    await room.go_out(room.ann)
    await room.wait(minutes=60)
    for player in room.players:
        await room.click(player, "Ready")
    assert ("Game 2 of 2" in text(room.board), "paused" in text(room.board)) == (True, True)
    await room.click(room.bob, "Resume")
    assert room.seconds_left == 300


async def kick(room, voter, target):
    return text(await room.slash(voter, "rummikub kick", player=target))


async def with_ann_on_turn(room, *players, **options):
    await room.start(room.ann, *players, **{"clock": 0, "rated": False, **options})
    while room.on_turn is not room.ann:
        await room.slash(room.on_turn, "draw")


async def test_a_majority_of_the_others_removes_someone_who_has_been_on_turn_for_ten_minutes(room):
    await with_ann_on_turn(room, room.bob, room.cat, room.dan)
    await room.wait(minutes=9)
    await room.down_for(3600)
    too_soon = await kick(room, room.bob, room.ann)
    assert ("Give **ann** longer" in too_soon, too_soon.endswith("0:R>.")) == (True, True)
    await room.wait(minutes=1)
    assert "isn't their turn" in await kick(room, room.bob, room.cat)
    assert "Only a moderator" in await kick(room, room.eve, room.ann)
    assert "without **ann** (1 of 2 votes)" in await kick(room, room.bob, room.ann)
    assert "about you" in text(await room.click(room.ann, "Agree to remove"))
    assert "not playing" in text(await room.click(room.eve, "Agree to remove"))
    assert "have been removed" in text(await room.click(room.cat, "Agree to remove"))
    assert (room.on_turn, "voted to play on without them" in text(room.board)) == (room.bob, True)
    assert f"{room.ann.mention}, you were away" in room.notices[1]


async def test_a_vote_that_nobody_answers_passes_so_that_two_absentees_cannot_hold_a_table(room):
    await with_ann_on_turn(room, room.bob, room.cat)
    for absent in (room.ann, room.bob):
        await room.wait(minutes=10)
        await kick(room, room.cat, absent)
        if absent is room.ann:
            assert (room.pings(saying="there is a vote"), room.seconds_left) == ([room.ann.id, room.bob.id], 600)
            await room.down_for(3600)
            await room.wait(minutes=9)
            assert room.on_turn is room.ann
            await room.wait(minutes=1)
    assert "**cat** wins as the last player left" in text(room.board)


async def test_another_player_can_call_that_vote_off(room):
    await with_ann_on_turn(room, room.bob, room.cat)
    await room.wait(minutes=10)
    await kick(room, room.cat, room.ann)
    assert "about you" in text(await room.click(room.ann, "Keep waiting"))
    await room.click(room.bob, "Keep waiting")
    assert "Give **ann** longer" in await kick(room, room.cat, room.ann)
    await room.wait(days=1)
    assert (room.on_turn, "vote" in text(room.board)) == (room.ann, False)


async def test_taking_the_turn_ends_the_vote(room):
    await with_ann_on_turn(room, room.bob, room.cat)
    await room.wait(minutes=10)
    await kick(room, room.bob, room.ann)
    old = await room.slash(room.cat, "table")
    await room.slash(room.ann, "draw")
    await room.wait(minutes=10)
    assert "Agree to remove" not in labels(room.board)
    assert "turn is over" in text(await room.click(room.cat, "Agree to remove", old))


async def test_a_departure_can_carry_a_removal_and_so_end_the_game(room):
    await with_ann_on_turn(room, room.bob, room.cat)
    await room.wait(minutes=10)
    await kick(room, room.bob, room.ann)
    await room.leave(room.cat)
    assert "**bob** wins as the last player left" in text(room.board)
    assert "Best play" not in text(await room.click(room.bob, "Review"))
    for loser in (room.ann, room.cat):
        assert "Unrated games: 1 game · 0 wins" in text(await room.slash(loser, "rummikub stats"))


@pytest.mark.parametrize("options", [{"rated": True}, {"clock": 86400}])
async def test_nobody_is_voted_off_a_rated_table_or_one_with_a_clock(room, options):
    await with_ann_on_turn(room, room.bob, **options)
    await room.wait(minutes=10)
    answer, deadline = await kick(room, room.bob, room.ann), int(room.stored().deadline)
    assert ("can't remove anyone" in answer, f"out <t:{deadline}:R>" in answer) == (True, "rated" in options)


async def test_nobody_is_voted_out_for_a_turn_that_they_were_not_told_of(room):
    await with_ann_on_turn(room, room.bob)
    room.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await room.slash(room.ann, "draw")
    await room.wait(minutes=10)
    assert "haven't been able to tell" in await kick(room, room.ann, room.bob)
    assert "Give **bob** longer" in await kick(room, room.ann, room.bob)


async def test_a_pause_shows_when_it_will_close_the_table_and_warns_a_day_before(room):
    await room.start()
    for player in room.players:
        await room.slash(player, "rummikub pause")
    closes = int(room.env.now().timestamp()) + 7 * 86400
    assert f"closes <t:{closes}:f>" in text(room.board)
    await room.wait(days=6)
    assert (room.pings(saying="closes in a day"), f"<t:{closes}:f>" in text(room.board)) == (
        [room.ann.id, room.bob.id],
        True,
    )
    await room.slash(room.on_turn, "draw")
    await room.wait(days=6)
    assert len(room.pings(saying="closes in a day")) == 4
    await room.wait(days=1)
    assert "has closed" in text(room.board)
