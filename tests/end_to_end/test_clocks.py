from datetime import timedelta

import discord
import pytest

from tests.stored import connected, rows

from .room import labels, line, text

pytestmark = pytest.mark.slow

POST = ("POST", "/channels/*/messages")


async def test_running_out_draws_a_tile_or_passes(room):
    await room.start()
    first, second = room.on_turn, room.waiting
    room.arrange("k1", "k2", pool="o1")
    assert room.seconds_left == 300
    await room.wait(minutes=4)
    assert room.on_turn is first
    await room.wait(minutes=1)
    assert f"**{first.name}** ran out of time and drew a tile" in text(room.board)
    assert line(await room.slash(first, "rack"), "Rack") == "k1 o1"
    await room.wait(minutes=5)
    assert f"**{second.name}** ran out of time and passed" in text(room.board)


async def test_alone_there_is_no_clock_unless_one_is_asked_for(room):
    await room.slash(room.ann, "rummikub new", computers=1)
    assert "runs out" not in text(room.board)
    await room.slash(room.ann, "rummikub end")
    await room.slash(room.ann, "rummikub new", computers=1, clock=120)
    await room.wait(minutes=2)
    assert "**ann** ran out of time" in text(room.board)
    assert "**ann**, your turn" in text(room.board)


@pytest.mark.parametrize(("minutes", "warning"), [(10, 2), (24 * 60, 6 * 60), (72 * 60, 24 * 60)])
async def test_a_longer_clock_reminds_once(room, minutes, warning):
    await room.start(clock=60 * minutes)
    player, board = room.on_turn, room.board
    await room.wait(minutes=minutes - warning - 1)
    assert room.public == [board]
    await room.wait(minutes=1)
    reminder = room.board
    assert (reminder.id != board.id, [user.id for user in reminder.mentions]) == (True, [player.id])
    assert "Reminder" in text(reminder)
    await room.wait(minutes=warning - 1)
    assert room.public == [reminder]
    await room.wait(minutes=1)
    assert f"**{player.name}** ran out of time" in text(room.board)


async def test_on_the_three_day_clock_a_lobby_and_ready_wait_three_days(room):
    await room.open(clock=3 * 86400, games=2)
    assert "3 days a turn" in text(room.board)
    await room.wait(days=2, minutes=23 * 60)
    await room.click(room.ann, "Start")
    await room.go_out(room.ann)
    assert room.seconds_left == 3 * 86400


async def test_a_majority_pauses_and_anyone_resumes_with_the_time_that_was_left(room):
    await room.start(room.ann, room.bob, room.cat)
    player, board = room.on_turn, room.board
    await room.wait(minutes=2)
    for _ in range(2):
        assert "1 of 2 votes" in text(await room.slash(room.ann, "rummikub pause"))
    assert "not playing" in text(await room.click(room.eve, "Pause"))
    await room.click(room.bob, "Pause")
    await room.wait(days=2)
    assert (room.board.id, room.on_turn, "paused" in text(room.board)) == (board.id, player, True)
    await room.click(room.cat, "Resume")
    assert room.seconds_left == 179
    await room.wait(minutes=3)
    assert room.on_turn is not player


async def test_a_vote_leaves_the_turns_buttons_working(room):
    await room.start()
    panel = await room.slash(room.on_turn, "rack")
    await room.slash(room.waiting, "rummikub pause")
    assert "you drew" in text(await room.click(room.on_turn, "Draw", panel))


async def test_time_that_the_bot_was_down_is_given_back_and_the_board_says_so(room):
    await room.start()
    player, board = room.on_turn, room.board
    await room.wait(minutes=3)
    await room.down_for(3600)
    assert (room.board.id, room.seconds_left) == (board.id, 119)
    await room.wait(minutes=1)
    assert room.on_turn is player
    await room.wait(minutes=1)
    assert room.on_turn is not player


async def test_a_turn_that_could_not_be_announced_is_not_charged(room):
    await room.start()
    first, second = room.on_turn, room.waiting
    room.env.inject_error(*POST, status=403, code=50013)
    await room.slash(first, "draw")
    await room.wait(minutes=42)
    await room.slash(second, "rack")
    assert (room.on_turn, room.seconds_left) == (second, 300)
    assert "ran out" not in text(room.board)


async def test_a_third_missed_turn_removes_a_player_whom_others_waited_for(room):
    await room.start(room.ann, room.bob, room.cat, clock=60)
    for missed in range(3):
        while room.on_turn is not room.ann:
            await room.slash(room.on_turn, "draw")
        assert ("means leaving" in text(room.board)) == (missed == 2)
        await room.wait(minutes=1)
    assert "**ann** was removed for missing 3 turns" in text(room.board)
    assert room.on_turn is room.bob


async def test_taking_a_turn_clears_the_count(room):
    await room.start(clock=60)
    player, other = room.on_turn, room.waiting
    for takes_it in (False, False, True, False, False):
        await (room.slash(player, "draw") if takes_it else room.wait(minutes=1))
        await room.slash(other, "draw")
    assert room.on_turn is player


async def test_a_game_that_everyone_has_abandoned_is_dropped_without_a_result(room):
    await room.start(clock=60)
    await room.wait(minutes=5)
    assert (labels(room.board), "dropped" in text(room.board)) == ([], True)
    assert "No rated games yet" in text(await room.slash(room.ann, "rummikub leaderboard"))
    assert not (await room.slash(room.cat, "rummikub new")).ephemeral


@pytest.mark.parametrize(("begin", "days", "minutes"), [("open", 0, 29), ("start", 2, 24 * 60 - 1)])
async def test_idle_lobbies_and_unrated_clockless_games_expire(room, begin, days, minutes):
    await getattr(room, begin)(clock=0, rated=False)
    await room.wait(minutes, days)
    assert labels(room.board)
    await room.wait(minutes=1)
    assert "has closed" in text(room.board)
    assert not (await room.slash(room.cat, "rummikub new")).ephemeral


async def test_stalling_a_rated_game_with_no_clock_is_leaving_it_after_a_days_warning(room):
    await room.start(clock=0)
    staller, board = room.on_turn, room.board
    await room.wait(days=1)
    await room.slash(staller, "rummikub end")  # which buys no time
    assert (room.board.id, room.seconds_left) == (board.id, None)
    await room.wait(days=1)
    assert (room.board.id != board.id, [user.id for user in room.board.mentions]) == (True, [staller.id])
    assert abs(room.seconds_left - 24 * 60 * 60) < 5
    await room.wait(days=1)
    assert f"**{staller.name}** was removed for leaving a turn untaken for 3 days" in text(room.board)
    assert "Rating **947?**" in text(await room.slash(staller, "rummikub stats"))


@pytest.mark.parametrize("mended", [True, False])
async def test_nobody_loses_by_a_warning_that_could_not_be_posted(room, mended):
    await room.start(clock=0)
    staller = room.on_turn
    room.env.inject_error(*POST, status=403, code=50013)
    await room.wait(days=2, minutes=23 * 60)
    if mended:
        await room.slash(room.ann, "table")
        assert room.seconds_left == 24 * 60 * 60
    else:
        await room.wait(days=3)
        assert rows(room.database, "SELECT closure FROM matches") == [("expired",)]
        assert "No rated games" in text(await room.slash(staller, "rummikub stats"))


async def notify(room, player):
    panel = await room.click(player, "More", await room.slash(player, "rack"))
    return await room.click(player, "Notify me", panel)


async def test_notify_me_sends_the_rack_the_table_and_a_link(room):
    await room.start()
    first, second = room.on_turn, room.waiting
    panel = await notify(room, second)
    rack = line(panel, "Rack")
    await room.slash(first, "draw")
    (notice,) = second.user.dm_channel.history()
    assert (line(notice, "Rack"), line(notice, "Table"), labels(notice)) == (rack, "empty", ["Go to the game"])
    await room.click(second, "Stop notifying", panel)
    for player in (second, first):
        await room.slash(player, "draw")
    assert len(second.user.dm_channel.history()) == 1


async def test_notify_me_lasts_into_the_persons_next_table_from_its_first_turn(room):
    await room.start(rated=False)
    for player in room.players:
        await notify(room, player)
    await room.slash(room.ann, "rummikub end")
    await room.start()
    assert [len(each.user.dm_channel.history()) for each in (room.on_turn, room.waiting)] == [1, 0]


async def test_closed_dms_change_nothing_else_and_are_not_tried_again(room):
    await room.start()
    first, second = room.on_turn, room.waiting
    await notify(room, second)
    path = f"/channels/{second.user.dm_channel.id}/messages"
    room.env.inject_error("POST", path, status=403, code=50007, times=5)
    for player in (first, second, first):
        await room.slash(player, "draw")
    assert [user.id for user in room.board.mentions] == [second.id]
    assert [each.path for each in room.env.http_requests].count(path) == 1


@pytest.fixture
def jump(monkeypatch):
    """Moves the wall clock and no timer, as a correction of the machine's time does."""

    def by(minutes):
        utcnow = discord.utils.utcnow
        monkeypatch.setattr(discord.utils, "utcnow", lambda: utcnow() + timedelta(minutes=minutes))

    return by


@pytest.mark.parametrize("minutes", [10, -10, 3 * 24 * 60])
@pytest.mark.parametrize("then_a_vote", [False, True])
async def test_a_turn_keeps_its_real_time_when_the_wall_clock_jumps(room, jump, minutes, then_a_vote):
    await room.start()
    player = room.on_turn
    await room.wait(minutes=2)
    jump(minutes)
    if then_a_vote:
        await room.slash(room.ann, "rummikub pause")
    await room.wait(minutes=2)
    assert room.on_turn is player
    await room.wait(minutes=1)
    assert f"**{player.name}** ran out of time" in text(room.board)


@pytest.mark.parametrize("minutes", [10, 60, -10])
async def test_after_a_jump_a_new_game_times_out_and_old_boards_are_corrected(room, jump, minutes):
    await room.start()
    first = room.channel
    jump(minutes)
    room.channel = room.guild.create_text_channel("second")
    await room.start(room.cat, room.dan, clock=60)
    await room.wait(minutes=1)
    assert "ran out of time" in text(room.board)
    room.channel = first
    assert room.seconds_left == 239 + 60 * minutes


async def test_a_stop_straight_after_a_jump_times_nobody_out(room, jump):
    await room.start()
    player = room.on_turn
    jump(10)
    await room.down_for(60)
    await room.wait(minutes=4)
    assert room.on_turn is player


async def test_a_stop_just_after_a_board_is_noted_does_not_stop_its_clock(room):
    await room.start()
    rows(room.database, "UPDATE matches SET announced_revision = 0")
    await room.restart()
    await room.wait(minutes=6)
    assert "ran out" in text(room.board)


async def test_the_countdown_to_ready_stays_true_through_presses_and_downtime(room):
    await room.start(room.ann, room.bob, room.cat, games=2)
    await room.go_out(room.ann)
    await room.wait(minutes=10)
    await room.click(room.ann, "Ready")
    await room.down_for(3600)
    assert room.seconds_left == 20 * 60 - 1
    await room.wait(minutes=19)
    assert "Ready" in labels(room.board)
    await room.wait(minutes=1)
    assert "ann wins the match" in text(room.board)


async def test_nobody_leaves_a_match_for_scores_that_could_not_be_posted(room):
    await room.start(games=2)
    room.arrange("r1-3", "k5")
    room.env.inject_error(*POST, status=403, code=50013)
    await room.slash(room.on_turn, "meld", move="r1-3")
    await room.wait(minutes=100)
    await room.slash(room.ann, "rack")
    assert room.seconds_left == 30 * 60


@pytest.mark.logs_errors
async def test_time_lost_to_a_locked_database_counts_from_the_first_refused_move(room):
    await room.start()
    player = room.on_turn
    await room.env.advance_time(200)
    with connected(room.database) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Nothing was lost" in text(await room.slash(player, "draw"))
        await room.env.advance_time(25)
    await room.env.advance_time(90)
    assert (room.on_turn, room.seconds_left) == (player, pytest.approx(20, abs=6))


async def test_when_everyone_is_away_the_board_says_that_the_game_will_be_dropped(room):
    await room.start(clock=60)
    await room.wait(minutes=4)
    assert ("the game is dropped" in text(room.board), "leaving" in text(room.board)) == (True, False)
    await room.wait(minutes=1)
    assert "was dropped" in text(room.board)


async def test_anyone_waiting_gives_the_player_on_turn_a_minute(room):
    await room.start(clock=60)
    player, first_minute = room.on_turn, await room.slash(room.waiting, "table")
    assert "Only the others" in text(await room.click(player, "More time"))
    assert "not playing" in text(await room.click(room.eve, "More time"))
    for board in (room.board, first_minute):  # the second shows the same minute
        await room.click(room.waiting, "More time", board)
    assert (room.seconds_left, "given 1 extra minute" in text(room.board)) == (120, True)
    late = await room.slash(player, "table")
    await room.restart()
    await room.wait(minutes=1)
    assert room.on_turn is player
    await room.wait(minutes=1)
    assert (room.on_turn is player, room.seconds_left <= 60, "extra" in text(room.board)) == (False, True, False)
    assert "no time was added" in text(await room.click(player, "More time", late))


async def test_a_turn_takes_ten_extra_minutes_at_most(room):
    await room.start(clock=60)
    while "More time" in labels(room.board):
        await room.click(room.waiting, "More time")
    assert room.seconds_left == 660


@pytest.mark.parametrize("options", [{"clock": 0}, {"clock": 86400}, {"clock": 60, "computers": 1}])
async def test_more_time_needs_a_live_clock_and_someone_waiting(room, options):
    await (room.slash(room.ann, "rummikub new", **options) if "computers" in options else room.start(**options))
    assert ("Draw" in labels(room.board), "More time" in labels(room.board)) == (True, False)


async def test_extra_minutes_go_with_the_clock_when_a_player_is_left_alone(room):
    await room.open()
    await room.click(room.ann, "Add computer")
    await room.click(room.ann, "Start")
    await room.click(room.waiting, "More time")
    await room.leave(room.waiting)
    assert room.stored().deadline is None
