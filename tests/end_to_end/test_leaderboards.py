import re

import discord
import pytest

from tests.stored import rows

from .room import labels, message_of, text

pytestmark = pytest.mark.slow


async def game(room, winner, loser, rack="k5", **options):
    await room.start(winner, loser, **options)
    await room.go_out(winner, {loser: rack})


async def ranking(room, asker=None, **options):
    board = text(await room.slash(asker or room.eve, "rummikub leaderboard", **options))
    return re.findall(r"\*\*(\S+)\*\* (\w+)", board)


async def test_the_end_of_a_game_shows_each_rating_change(room):
    await game(room, room.ann, room.bob)
    assert "**ann** +5 · rating 1053? (+53)" in text(room.board)
    assert "**bob** −5 · rating 947? (−53)" in text(room.board)
    await room.restart()
    assert await ranking(room) == [("1053?", "ann"), ("947?", "bob")]


async def test_ranking_by_rating_wins_or_points(room):
    for _ in range(4):
        await game(room, room.ann, room.bob)
    await game(room, room.cat, room.ann, "j")
    assert await ranking(room, by="wins") == [("4", "ann"), ("1", "cat"), ("0", "bob")]
    assert await ranking(room, by="points") == [("+30", "cat"), ("−10", "ann"), ("−20", "bob")]
    assert {name: rating.endswith("?") for rating, name in await ranking(room)} == {
        "ann": False,
        "bob": True,
        "cat": True,
    }


async def test_a_month_begins_in_the_servers_time_zone_and_ranks_rating_gained(room):
    await room.slash(room.member("admin", manage_guild=True), "rummikub settings", timezone="America/Chicago")
    await game(room, room.ann, room.bob)  # at the stroke of the new year in UTC
    await room.wait(minutes=6 * 60)
    await game(room, room.bob, room.ann)
    assert await ranking(room, period="last") == [("+53", "ann"), ("−53", "bob")]
    board = await room.slash(room.ann, "rummikub leaderboard")
    await room.click(room.ann, "This month", board)
    assert re.search(r"Rating gained, January 2026\n` 1` \*\*\+6\d\*\* bob · 1 game", text(board))


async def test_pages_always_show_the_askers_place(room):
    for number in range(6):
        await game(room, room.member(f"winner{number}"), room.member(f"loser{number}"), f"k{number + 5}")
    await game(room, room.ann, room.bob, "j")
    board = await room.slash(room.bob, "rummikub leaderboard", by="points")
    assert "…\n`14` **−30** bob (you)" in text(board)
    await room.click(room.bob, "Next", board)
    assert ("…" in text(board), "Page 2 of 2" in text(board), labels(board)[0]) == (False, True, "Previous")
    await room.click(room.bob, "Wins", board)
    assert text(board).count("` 1`") == 7
    assert "` 8` **0** bob (you)" in text(board)


async def test_medals_need_five_games_and_a_win_and_every_period_has_the_latest_name(room):
    for _ in range(5):
        await game(room, room.ann, room.bob)
    await room.wait(days=31)
    assert "No rated games yet this month" in text(await room.slash(room.ann, "rummikub leaderboard", period="month"))
    room.env.backend.get_member(room.guild.id, room.ann.id).nick = "annie"
    await game(room, room.cat, room.dan)
    await game(room, room.ann, room.dan)
    boards = {
        period: text(await room.slash(room.eve, "rummikub leaderboard", by="wins", period=period))
        for period in ("all", "month", "last")
    }
    for board in boards.values():
        assert re.findall(r"([🥇🥈🥉]) \S+ (\w+)", board) == [("🥇", "annie")]
        assert "Medals need" in board
    assert "You have no rated games this month" in boards["month"]


async def test_stats(room):
    for winner, loser in ((room.ann, room.bob), (room.ann, room.bob), (room.cat, room.ann), (room.ann, room.bob)):
        await game(room, winner, loser)
    stats = text(await room.slash(room.cat, "rummikub stats", player=room.ann))
    assert "4 games · 3 wins · +10 points\nWinning streak 1, best 2\nBiggest play: 3 tiles" in stats
    assert stats.endswith("0–1 against cat\n3–0 against bob")


async def test_each_server_has_its_own(room):
    await game(room, room.ann, room.bob)
    elsewhere = room.env.create_guild("Elsewhere")
    room.channel, ann = elsewhere.create_text_channel("games"), elsewhere.add_member(room.ann.user)
    assert await ranking(room, ann) == []


async def test_a_result_and_its_last_move_are_saved_together_or_not_at_all(room, caplog):
    await room.start()
    room.arrange("r1-3", "k5")
    player = room.on_turn
    rows(room.database, "CREATE TRIGGER broken BEFORE INSERT ON rivals BEGIN SELECT abs(-9223372036854775808); END")
    assert "Nothing was lost" in text(await room.slash(player, "meld", move="r1-3"))
    assert (await ranking(room), room.stored().game.result) == ([], None)
    rows(room.database, "DROP TRIGGER broken")
    for _ in range(2):
        await room.slash(player, "meld", move="r1-3")
    assert [wins for wins, _ in await ranking(room, by="wins")] == ["1", "0"]
    caplog.clear()


async def test_stats_draws_the_rating_over_time(room):
    assert "chart" not in text(await room.slash(room.ann, "rummikub stats"))
    await game(room, room.ann, room.bob)
    await room.wait(days=2)
    await game(room, room.bob, room.ann)
    stats = await room.slash(room.ann, "rummikub stats")
    now = re.search(r"Rating \*\*(\d+)", text(stats))[1]
    assert f"from 1000 to {now}. It stays between {now} and 1053" in text(stats)
    first, last = map(int, re.findall(r"<t:(\d+):d>", text(stats)))
    assert round((last - first) / 3600) == 48
    assert [each.filename for each in message_of(stats).attachments] == ["rating.png"]


async def test_a_moderator_takes_someone_off_the_boards_and_puts_them_back(room):
    moderator = room.member("mod", manage_messages=True)
    await game(room, room.ann, room.bob)
    await room.solve_puzzle(room.ann)
    solved = await room.solve_puzzle(room.bob)
    assert labels(await room.slash(room.bob, "rummikub stats", player=room.ann)) == []
    assert "Only a moderator" in text(await room.press(room.bob, f"rk:hide:{'0' * 16}:1:{room.ann.id}"))
    stats = await room.slash(moderator, "rummikub stats", player=room.ann)
    await room.click(moderator, "Take off the boards", stats)

    await game(room, room.ann, room.bob)
    for period in ("all", "month"):
        board = text(await room.slash(room.ann, "rummikub leaderboard", period=period))
        assert re.findall(r"`( \d)` \S+ (\w+)", board) == [(" 1", "bob")]
        assert "A moderator has taken you off" in board
    assert "place 1" in text(await room.slash(room.bob, "rummikub stats"))
    assert "place" not in text(await room.slash(room.ann, "rummikub stats"))
    assert re.findall("ann|bob", text(await room.click(room.bob, "Solvers", solved))) == ["bob"]

    await room.click(moderator, "Put back on the boards", stats)
    assert await ranking(room, by="wins") == [("2", "ann"), ("0", "bob")]


async def test_share_posts_the_page_once_for_everyone(room):
    await game(room, room.ann, room.bob)
    board, before = await room.slash(room.bob, "rummikub leaderboard", by="points"), len(room.public)
    await room.click(room.bob, "Share", board)
    assert "less than a minute ago" in text(await room.click(room.bob, "Share", board))
    assert len(room.public) == before + 1
    assert "Points, all time\n` 1` **+5** ann · 1 game\n` 2` **−5** bob · 1 game" in text(room.board)
    assert "**+5** ann (you)" in text(await room.click(room.ann, "My place"))
    assert "(you)" not in text(room.board)


async def test_share_is_no_way_to_write_in_a_read_only_channel(room):
    await game(room, room.ann, room.bob)
    muted = {room.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    room.channel = room.guild.create_text_channel("news", overwrites=muted)
    answer = await room.click(room.ann, "Share", await room.slash(room.ann, "rummikub leaderboard"))
    assert ("can't send messages" in text(answer), room.public) == (True, [])


async def test_someone_taken_off_the_boards_before_their_first_game_stays_off(room):
    moderator = room.member("mod", manage_messages=True)
    await room.click(moderator, "Take off the boards", await room.slash(moderator, "rummikub stats", player=room.ann))
    await room.wait(days=1)  # through the daily clean-up
    await game(room, room.ann, room.bob)
    assert await ranking(room) == [("947?", "bob")]


async def test_namesakes_keep_their_numbers_at_a_table_on_every_page_and_as_rivals(room):
    first, second = room.member("sam1", nick="Sam"), room.member("sam2", nick="sam")
    await game(room, second, first)
    assert "**sam \\(2\\)** wins" in text(room.board)
    await game(room, second, room.ann)
    await game(room, room.ann, first)
    for number in range(5):
        await game(room, room.member(f"winner{number}"), room.member(f"loser{number}"))
    board = await room.slash(room.eve, "rummikub leaderboard")
    assert re.findall(r"(?i)sam \S+", text(board)) == ["sam \\(2\\)"]
    await room.click(room.eve, "Next", board)
    assert re.findall(r"(?i)sam \S+", text(board)) == ["Sam \\(1\\)"]
    assert "1–0 against Sam \\(1\\)" in text(await room.slash(room.ann, "rummikub stats"))
