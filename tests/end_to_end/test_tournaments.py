import json
import re

import discord
import pytest

from rummikub_bot.service import tournaments
from tests.stored import rows

from .night import Night
from .room import labels, menus, text
from .test_privacy import forget, traces

pytestmark = pytest.mark.slow


@pytest.fixture
def night(room):
    return Night(room)


async def test_an_evening_from_sign_up_to_the_title(room, night):
    await night.open(7, rounds=2, final=True, rules="modern")
    first = night.message
    assert labels(first) == ["Join", "Leave", "Start", "Manage"]
    assert re.search(r"7 players:.* ann, bob.*Modern rules.*2 minutes a turn · rated", text(first), re.DOTALL)
    assert "olga" not in text(first)
    assert "### Modern rules\nBe first" in text(await room.slash(room.ann, "rummikub rules"))
    await night.press(night.organiser, "Start")
    assert "already started" in text(
        await room.press(night.organiser, first.components[0].children[1].children[2].custom_id)
    )

    sizes = []
    for table in night.tables:
        with night.at(table) as seated:
            sizes.append(len(seated))
            assert sorted(room.pings(saying="your table")) == [each.id for each in seated]
            assert (room.stored().options.rules.name, table.name in text(room.board)) == ("modern", True)
    assert sorted(sizes) == [3, 4]
    for _ in range(2):
        await night.play_round()
        assert (night.tables, "starts <t:" in text(night.message), "final" in text(night.message)) == ([], True, True)
        await night.take_a_break()

    top_four = set(re.findall(r"` [1-4]` .*? · (\w+)", text(night.message)))  # with anyone tied for fourth
    (final,) = night.tables
    with night.at(final) as seated:
        assert (final.name, len({each.name for each in seated} & top_four)) == ("Final", 4)
    assert sorted(room.pings(saying="you are in the final")) == [each.id for each in seated]
    with night.at(final):
        await room.go_out(underdog := seated[-1])
        assert labels(room.board)[0] == "Standings"
    assert (night.message.id, labels(night.message)) == (first.id, ["Standings"])
    assert f"🏆 {underdog.name} wins the tournament" in text(night.message)
    assert (room.pings(saying="wins the tournament"), len(night.announcements)) == ([underdog.id], 3)
    assert "🏆 1 tournament won" in text(await room.slash(underdog, "rummikub stats"))
    own = text(await room.slash(room.ann, "rummikub stats"))
    assert ("3 games · 2 wins" in own, "🏆" in own) == (True, False)


async def test_only_organisers_organise_and_missing_permissions_are_named(room, night):
    assert "Manage Events" in text(await room.slash(room.ann, "rummikub tournament"))
    await night.open(2)
    for label in ("Start", "Manage"):
        assert "Manage Events" in text(await night.press(room.ann, label))
    owner = re.search(r"rk:enter:(\w+)", str(night.message.components[0].to_dict()))[1]
    for control in (
        f"cancel:{owner}:0",
        f"bar:{owner}:0:{room.bob.id}",
        f"stop:{owner}:0:{owner}",
        f"startat:{owner}:0:1",
    ):
        assert "Manage Events" in text(await room.press(room.ann, f"rk:{control}"))
    assert "at least 3" in text(await night.press(room.member("admin", manage_guild=True), "Start"))
    assert "2 players" in text(await room.slash(room.eve, "rummikub tournament"))
    assert "Manage Events" in text(await room.slash(room.ann, "rummikub tournament", rounds=5))

    denied = discord.PermissionOverwrite(create_public_threads=False, read_message_history=False)
    room.channel = room.guild.create_text_channel("bare", overwrites={room.guild.default_role: denied})
    answer = text(await room.slash(night.organiser, "rummikub tournament"))
    assert "without **Create Public Threads** and **Read Message History**" in answer
    room.channel = room.guild.create_voice_channel("voice")
    assert "ordinary text channel" in text(await room.slash(night.organiser, "rummikub tournament"))


async def test_it_starts_itself_on_time_even_across_a_restart(room, night):
    assert "can't read" in text(await room.slash(night.organiser, "rummikub tournament", start="soon"))
    assert "times of day in UTC" in text(await night.open(5, start="01:00"))
    await room.down_for(30 * 60)
    await room.wait(minutes=29)
    assert night.tables == []
    await room.wait(minutes=1)
    with night.at(*night.tables) as seated:
        assert len(seated) == 5


async def test_a_start_with_two_readings_is_asked_about_and_the_other_options_are_kept(room, night):
    question = await room.slash(night.organiser, "rummikub tournament", start="8:30", rounds=5, final=True, clock=60)
    assert (labels(question), room.public) == (["Thu 1 Jan 08:30 UTC", "Thu 1 Jan 20:30 UTC"], [])
    await room.down_for(9 * 3600)
    assert "already passed" in text(await room.click(night.organiser, labels(question)[0], question))
    await room.click(night.organiser, labels(question)[1], question)
    assert re.search("5 rounds.*final.*1 minute a turn", text(night.message), re.DOTALL)
    question = await room.slash(night.organiser, "rummikub tournament", start="10")
    assert room.seconds_left == 11.5 * 3600
    await room.click(night.organiser, "Thu 1 Jan 22:00 UTC", question)
    assert room.seconds_left == 13 * 3600


async def test_the_start_and_options_change_until_it_begins_and_entrants_hear_of_a_new_time(room, night):
    await night.open(3, start="in 1h", rules="modern", final=True)
    entrants = [each.id for each in night.players[:3]]
    await room.slash(night.organiser, "rummikub tournament", games=2, rated=False, final=False)
    assert re.search(r"of 2 games\..*3 players.*Modern.*unrated", text(night.message), re.DOTALL)
    assert (room.seconds_left, room.pings()) == (3600, [])
    for start in ("03:00", "none", "03:00"):
        await room.slash(night.organiser, "rummikub tournament", start=start)
    assert room.pings(saying="start has changed") == entrants * 3
    await room.wait(minutes=179)
    assert night.tables == []
    await room.wait(minutes=1)
    assert "already started" in text(await room.slash(night.organiser, "rummikub tournament", rounds=5))


async def test_starting_before_the_set_time_asks_first(room, night):
    await night.open(3, start="in 1h")
    question = await night.press(night.organiser, "Start")
    assert (night.tables, "lose a rated game" in text(question)) == ([], True)
    await room.click(night.organiser, "Start now", question)
    assert (len(night.tables), labels(question)) == (1, [])


@pytest.mark.parametrize(("players", "seconds_down"), [(2, 601), (3, 3600)])
async def test_a_start_time_that_cannot_be_kept_waits_for_the_organiser(room, night, players, seconds_down):
    await night.open(players, start="in 10 minutes")
    await room.down_for(seconds_down)
    assert (night.tables, ["didn't start" in each for each in night.announcements]) == ([], [True])
    await room.wait(days=7)
    entrants = [each.id for each in night.players[:players]]
    assert (room.pings(saying="didn't start"), room.pings(saying="7 days, so it is cancelled")) == (entrants, entrants)
    assert "cancelled" in text(night.message)


async def test_late_entry_closes_halfway_but_a_leaver_may_rejoin(room, night):
    await night.start(3)
    assert "seated for round 2" in text(await room.slash(room.dan, "rummikub join"))
    assert "goes on" in text(await night.press(room.ann, "Leave"))
    assert "Use that command there" in text(await room.slash(room.ann, "draw"))
    await night.play_round()
    await night.take_a_break()
    with night.at(*night.tables) as seated:
        assert seated == [room.bob, room.cat, room.dan]
    assert "**1 win** +10 · ann · left" in text(night.message)
    assert "Entry closed" in text(await night.press(room.eve, "Join"))
    assert "seated for round 3" in text(await night.press(room.ann, "Join"))
    await night.play_round()
    await night.take_a_break()
    await night.play_round()
    assert night.ranking[:2] == [("2", "ann"), ("1", "bob")]


async def test_a_player_who_looks_for_their_game_is_told_where_or_when_it_is(room, night):
    async def answer(player, channel):
        room.channel = channel
        (said,) = {text(await room.slash(player, command)) for command in ("rack", "draw")}
        room.channel = night.hall
        return said

    await night.open(6, rounds=2)
    assert "isn't dealt yet" in await answer(room.ann, night.hall)
    await night.press(night.organiser, "Start")
    with night.at(old := night.table_of(room.ann)):
        await room.go_out(room.ann)
    assert "Other tables are still playing" in await answer(room.ann, old)
    await night.play_round()
    assert "next round starts <t:" in await answer(room.ann, night.hall)
    assert f"press Join in <#{night.hall.id}>" in await answer(night.organiser, old)
    await night.take_a_break()
    assert f"<#{night.table_of(room.ann).id}>" in await answer(room.ann, old)
    (other,) = (each for each in night.tables if each.id != night.table_of(room.ann).id)
    await room.slash(night.organiser, "rummikub new")
    for elsewhere in (other, night.hall):
        assert f"<#{night.table_of(room.ann).id}>" in await answer(room.ann, elsewhere)
    assert "lets you watch" in await answer(night.organiser, other)
    await room.slash(night.organiser, "rummikub end")
    with night.at(night.table_of(room.ann)):
        await room.go_out(room.ann)
    assert "no game to come" in await answer(room.ann, old)
    await night.play_round()
    assert "tournament is over" in await answer(room.ann, old)
    assert "no game in this channel" in await answer(room.ann, night.hall)


async def test_a_full_tournament_takes_someone_when_another_leaves(room, night, monkeypatch):
    monkeypatch.setattr(tournaments, "MOST_ENTRANTS", 3)
    await night.open(3)
    assert "is full" in text(await night.press(room.dan, "Join"))
    assert "You're in" in text(await night.press(room.ann, "Join"))
    await room.slash(room.ann, "rummikub leave")
    await night.press(room.dan, "Join")
    assert "**3 players:** bob, cat and dan" in text(night.message)


async def test_an_absentee_is_left_out_and_the_evening_ends_early_with_too_few(room, night):
    await night.start(3, clock=60)
    with night.at(*night.tables):
        while room.stored().seat_of(room.cat.id) is not None:
            await (room.wait(minutes=1) if room.on_turn is room.cat else room.slash(room.on_turn, "draw"))
        assert f"press Join in <#{night.hall.id}>" in room.notices[-1]
        assert f"press Join in <#{night.hall.id}>" in text(await room.slash(room.cat, "rack"))
        await room.go_out(room.bob)
        assert not room.pings(saying="host")
        assert "cat never took a turn" in text(room.board)
    assert "**1 win** +5 · bob\n` 2` **0 wins** −5 · ann" in text(night.message)
    assert re.search("−5 · cat.* · missed 1 round · left", text(night.message))
    assert "needs 3 players" in text(night.message)
    await night.take_a_break()
    assert re.search("bob wins the tournament\nIt ended early", text(night.message))
    assert room.pings(saying="no more games") == [room.ann.id]


async def test_a_dropped_game_and_a_deleted_thread_let_the_round_finish(room, night):
    await night.start(9, clock=60)
    played, deleted, deserted = night.tables
    with night.at(played) as seated:
        await room.go_out(seated[0])
    with night.at(deserted) as absent:
        pass
    room.env.backend.delete_channel(deleted.id)
    await room.wait(minutes=7)
    await night.take_a_break()
    assert (len(night.tables), [night.table_of(each) for each in absent]) == (2, [None] * 3)


async def test_games_follow_one_another_with_no_votes_pauses_or_ready(room, night):
    await night.start(3, rounds=1, games=2)
    with night.at(*night.tables):
        match_id = room.stored().id
        assert "Pause" not in labels(await room.click(room.ann, "More", await room.slash(room.ann, "rack")))
        assert "no votes" in text(await room.slash(room.ann, "rummikub pause"))
        for player in night.players[:3]:
            assert "Only an organiser" in text(await room.slash(player, "rummikub end"))
            assert "no votes" in text(await room.press(player, f"rk:agree:{match_id}:0"))
        await room.go_out(room.bob)
        assert ("Ready" in labels(room.board), room.seconds_left) == (False, 30)
        assert "The next is dealt <t:" in text(await room.slash(room.ann, "draw"))
        await room.wait(minutes=0.5)
        await room.go_out(room.bob)
        assert "no votes" in text(await room.press(room.bob, f"rk:rematch:{match_id}:0"))
    assert night.ranking[0] == ("2", "bob")


async def test_an_organiser_stops_a_table_but_not_their_own(room, night):
    night.players.insert(0, night.organiser)
    await night.start(6)
    own = night.table_of(night.organiser)
    (other,) = (each for each in night.tables if each.id != own.id)
    with night.at(own) as seated:
        assert "your own game" in text(await room.slash(night.organiser, "rummikub end"))
        assert "your own game" in text(await room.slash(night.organiser, "rummikub kick", player=seated[1]))
        await room.leave(night.organiser)
        assert "your own game" in text(await room.slash(night.organiser, "rummikub end"))
    manage = await night.press(night.organiser, "Manage")
    assert "your own game" in text(await room.choose(night.organiser, manage, own.name))
    with night.at(other):
        lowest = room.on_turn
        room.arrange("k1 k2", "r9", "j")
    await room.choose(night.organiser, manage, other.name)
    await room.click(night.organiser, "Stop and score", manage)
    await room.restart()

    assert f"**1 win** +33 · {lowest.name}" in text(night.message)
    assert rows(room.database, "SELECT * FROM records") == []
    room.channel = other
    assert f"**{lowest.name}** wins with the lowest rack" in text(room.board)
    assert "Nobody played a tile" in text(await room.click(lowest, "Review"))


async def test_stopping_asks_again_if_a_game_was_dealt_meanwhile_and_claims_no_scoring_between_games(room, night):
    await night.start(3, games=3)
    with night.at(table := night.tables[0]):
        await room.go_out(room.ann)
    manage = await night.press(night.organiser, "Manage")
    await room.choose(night.organiser, manage, table.name)
    await room.wait(minutes=0.5)
    await room.click(night.organiser, "Stop the table", manage)
    assert (len(night.tables), "Nobody has taken a turn yet" in text(manage)) == (1, True)
    with night.at(table):
        await room.go_out(room.ann)
    await room.click(night.organiser, "Stop and score", manage)
    assert ("nothing more was scored" in text(manage), night.ranking[0]) == (True, ("2", "ann"))
    room.channel = table
    assert ("stopped this table" in text(room.board), "A stopped game" in text(room.board)) == (True, False)


async def test_a_kick_in_a_thread_asks_first_and_names_the_table_of_whoever_it_is(room, night):
    await night.start(6)
    mod, (here, there) = room.member("mod", manage_messages=True), night.tables
    with night.at(there) as (target, *_):
        pass
    assert "Manage Events" in text(await room.slash(mod, "rummikub kick", player=target))
    with night.at(here):
        question = await room.slash(mod, "rummikub kick", player=target)
        assert (f"<#{there.id}>" in text(question), night.table_of(target).id) == (True, there.id)
        await room.click(mod, "Remove for good", question)
    assert (night.table_of(target), labels(question), menus(question)) == (None, [], [])
    with night.at(here):
        question = await room.slash(mod, "rummikub end")
        assert (len(night.tables), labels(question)) == (2, ["Stop and score"])
        await room.click(mod, "Stop and score", question)
    assert len(night.tables) == 1


async def test_a_removal_that_would_now_cost_a_game_is_asked_again(room, night):
    await night.open(4)
    question = await room.slash(night.organiser, "rummikub kick", player=room.dan)
    await night.press(night.organiser, "Start")
    await room.click(night.organiser, "Remove for good", question)
    assert ("They lose any game" in text(question), bool(night.table_of(room.dan))) == (True, True)


async def test_an_organiser_removes_a_player_for_good(room, night):
    await night.start(4)
    manage = await night.press(night.organiser, "Manage")
    assert "not in this tournament" in text(await room.select(night.organiser, manage, [room.eve], menus(manage)[0]))
    await room.select(night.organiser, manage, [room.dan], menus(manage)[0])
    await room.click(night.organiser, "Remove for good", manage)
    with night.at(*night.tables) as seated:
        assert (room.dan in seated, room.pings(saying="removed from the tournament")) == (False, [room.dan.id])
    await night.play_round()
    assert "can't rejoin" in text(await night.press(room.dan, "Join"))
    assert [name for _, name in night.ranking] == ["ann", "bob", "cat"]


async def test_cancelling_lets_running_games_finish_and_frees_the_channel(room, night):
    await night.start(3)
    question = await room.slash(night.organiser, "rummikub end")
    await room.click(night.organiser, "Cancel tournament", question)
    await night.play_round()
    await room.wait(minutes=20)
    assert (night.tables, night.ranking[0], "cancelled" in text(night.message)) == ([], ("1", "ann"), True)
    own = text(await room.slash(room.ann, "rummikub stats"))
    assert ("1 game · 1 win" in own, "🏆" in own) == (True, False)
    assert "Sign-up is open" in text(await room.slash(night.organiser, "rummikub tournament"))


async def test_a_cancelled_tournaments_tables_deal_no_more_games(room, night):
    await night.start(6, games=3)
    between, playing = night.tables
    with night.at(between) as seated:
        await room.go_out(seated[0])
    await room.click(night.organiser, "Cancel tournament", await room.slash(night.organiser, "rummikub end"))
    assert [each.id for each in night.tables] == [playing.id]
    with night.at(playing) as seated:
        await room.go_out(seated[0])
        assert ("plays no more games" in text(room.board), "ping" in text(room.board)) == (True, False)
    await room.wait(minutes=1)
    assert (night.tables, len(rows(room.database, "SELECT 1 FROM games"))) == ([], 2)


async def test_a_break_is_not_used_up_while_the_bot_is_down(room, night):
    await night.start(3)
    await night.play_round()
    await room.down_for(3600)
    assert (night.tables, room.seconds_left) == ([], 120)
    await night.take_a_break()
    assert (len(night.tables), len(night.announcements)) == (1, 1)


async def test_a_tournaments_table_is_not_one_that_its_players_host(room, night):
    await night.start(3)
    for number in range(3):
        room.channel = room.guild.create_text_channel(f"side{number}")
        for player in night.players[:3]:
            await room.slash(player, "rummikub new")
            room.channel = room.guild.create_text_channel(f"side{number}{player.name}")
    assert len(rows(room.database, "SELECT 1 FROM matches WHERE closure IS NULL")) == 10


async def test_forget_me_covers_tournaments_past_and_present(room, night):
    night.players.insert(0, zed := room.member("Zebedee"))
    await night.start(3, rounds=1)
    await night.play_round()
    room.channel = night.hall = room.guild.create_text_channel("second")
    await night.start(4, rounds=2)
    await night.play_round()
    await night.take_a_break()
    await forget(room, zed)
    assert "Former player" not in text(night.message)
    await night.play_round(room.bob)
    assert room.pings(saying="wins the tournament") == [room.bob.id]
    await room.wait(days=1)  # through the daily clean-up, which must keep the names that the standings use
    assert traces(room, zed.id, "Zebedee") == []
    assert "bob (you)" in text(await night.press(room.bob, "Standings"))


async def test_a_deleted_channel_or_a_removed_bot_ends_it_and_its_data_goes_with_the_servers(room, night):
    night.players.insert(0, room.member("Zebedee"))
    await night.open(3)
    room.env.backend.delete_channel(night.hall.id)
    room.channel = night.hall = room.guild.create_text_channel("second")
    await night.start(3)
    await room.wait(minutes=0)
    room.env.backend.remove_guild(room.guild.id)
    await room.wait(days=1)
    assert rows(room.database, "SELECT stage FROM tournaments") == [("cancelled",)] * 2
    await room.wait(days=30)
    assert traces(room, "Zebedee", room.guild.id) == []


async def test_a_table_whose_board_cannot_be_posted_is_stopped_after_ten_minutes(room, night):
    await night.start(3)
    with night.at(table := night.tables[0]):
        room.env.inject_error("POST", f"/channels/{table.id}/messages", status=403, code=160005, times=None)
        await room.slash(room.on_turn, "draw")
    await room.wait(minutes=9)
    assert len(night.tables) == 1
    await room.wait(minutes=1)
    assert (night.ranking[0][0], "Round 2 starts" in text(night.message), "left" in text(night.message)) == (
        "1",
        True,
        False,
    )


@pytest.mark.parametrize("refusals", [2, None])
async def test_refused_threads_are_explained_and_tried_every_minute_for_a_while(room, night, refusals):
    room.env.inject_error("POST", "/channels/*/messages/*/threads", status=403, code=50013, times=refusals)
    await night.start(7)
    assert "won't let me open the tables" in text(night.message)
    for _ in range(2 if refusals else 15):
        await room.wait(minutes=1)
    assert (len(night.tables), "won't let me" in text(night.message)) == (2 if refusals else 0, False)
    assert ("no table could be opened" in text(night.message)) == (not refusals)
    assert sum(each.path.endswith("/threads") for each in room.env.http_requests) <= 16


async def test_a_name_that_moderation_blocks_holds_nothing_up(room, night):
    await night.open(3)
    room.env.inject_error("POST", f"/channels/{night.hall.id}/messages", status=400, code=200000)
    await night.press(night.organiser, "Start")
    assert (len(night.tables), "Player 1" in room.notices[0]) == (1, True)


async def test_a_deleted_standings_message_is_posted_again(room, night):
    await night.start(3)
    await night.message.delete()
    await night.play_round()
    assert night.ranking[0] == ("1", "ann")


async def test_a_finalist_who_loses_their_seat_to_a_returning_leader_is_told(room, night):
    await night.start(5, rounds=1, final=True)
    await night.press(room.ann, "Leave")
    with night.at(*night.tables):
        await room.go_out(room.ann, {room.bob: "k9"})
    assert "In the final: " in text(night.message)
    await night.press(room.ann, "Join")
    assert (room.pings(saying="no longer in"), room.pings(saying="are in the final")[4:]) == (
        [room.bob.id],
        [room.ann.id],
    )


async def test_cancelling_a_large_sign_up_pings_everyone_once_across_a_restart(room, night):
    await night.open(60)
    await room.click(night.organiser, "Cancel tournament", await room.slash(night.organiser, "rummikub end"))
    await room.restart()
    assert room.pings(saying="is cancelled") == [each.id for each in night.players]
    assert max(map(len, room.notices)) <= 2000


async def test_someone_removed_in_a_break_is_told(room, night):
    await night.start(4)
    await night.play_round()
    await room.click(
        night.organiser, "Remove for good", await room.slash(night.organiser, "rummikub kick", player=room.dan)
    )
    assert room.pings(saying="removed from the tournament") == [room.dan.id]


async def test_those_whose_table_is_given_up_are_told_and_lose_nothing(room, night):
    await night.start(6)
    await night.play_round()
    room.env.inject_error("POST", "/channels/*/messages/*/threads", status=403, code=50013)
    await night.take_a_break()
    alone, *others = (
        night.players[n - 1] for n in json.loads(rows(room.database, "SELECT entrants FROM tournament_tables")[-1][0])
    )
    for player in others:
        await night.press(player, "Leave")
    await room.wait(minutes=1)
    await night.play_round()
    assert room.pings(saying="could not be played") == [alone.id]
    assert [each.endswith("left") for each in text(night.message).splitlines() if "missed 1" in each] == [True] * 2


async def test_in_the_last_round_nothing_speaks_of_joining_a_final_or_another_table(room, night):
    await night.start(3, rounds=1, clock=60)
    assert "final" not in text(await room.slash(room.ann, "rummikub join"))
    with night.at(*night.tables):
        assert "join" not in text(await room.slash(room.ann, "rummikub leave"))
        await room.wait(minutes=7)
        assert ("dropped" in room.notices[-1], "Join" in room.notices[-1], "ping" in text(room.board)) == (
            True,
            False,
            False,
        )


async def test_a_rounds_threads_are_archived_when_the_next_begins_and_the_last_soon_after_the_end(room, night):
    def archived():
        return [each.path.split("/")[2] for each in room.env.http_requests if each.json == {"archived": True}]

    await night.start(6, rounds=2)
    threads = [str(each.id) for each in night.tables]
    await night.play_round()
    assert archived() == []
    await night.take_a_break()
    assert archived() == threads
    threads += [str(each.id) for each in night.tables]
    await night.play_round()
    assert archived() == threads[:2]
    await room.wait(minutes=2)
    assert archived() == threads


async def test_a_deleted_sign_up_comes_back_when_anyone_asks_for_it(room, night):
    await night.open(3)
    await night.message.delete()
    for _ in range(2):
        await room.slash(room.eve, "rummikub tournament")
        assert "3 players" in text(night.message)


async def test_a_channel_that_was_deleted_while_the_bot_was_down_ends_its_tournament(room, night):
    await night.open(3, start="in 20 days")
    await room.down_for(60, lambda: room.env.backend.delete_channel(night.hall.id))
    assert rows(room.database, "SELECT stage FROM tournaments") == [("cancelled",)]


async def test_namesakes_are_numbered_in_the_standings(room, night):
    night.players[:2] = room.member("sam1", nick="Sam"), room.member("sam2", nick="Sam")
    await night.start(3)
    await night.play_round(night.players[1])
    assert re.findall(r"Sam \\\((\d)", text(night.message)) == ["2", "1"]


async def test_a_final_that_is_dropped_says_that_the_rounds_decide(room, night):
    await night.start(3, rounds=1, final=True, clock=60)
    await night.play_round()
    await night.take_a_break()
    await room.wait(minutes=7)
    assert "ann wins the tournament\nThe final had no result" in text(night.message)
