from functools import partial

import discord
import pytest

from .room import labels, line, menus, text

pytestmark = pytest.mark.slow


@pytest.fixture
def admin(room):
    return room.member("admin", manage_guild=True)


@pytest.mark.parametrize(("players", "pool"), [(4, 50), (5, 90), (6, 76)])
async def test_five_or_six_players_use_160_tiles(room, players, pool):
    await room.start(*[room.member(f"player{number}") for number in range(players)])
    assert f"Pool: {pool} tiles" in text(room.board)


async def test_house_rules_are_stated_and_applied(room):
    await room.open(opening=0, table_play=True, joker_penalty=50, timeout_draw=3, clock=60)
    for words in ("Open with any set", "use the table on your opening", "costs 50", "draws 3 tiles", "1 minute a turn"):
        assert words in text(room.board)
    await room.click(room.ann, "Start")
    await room.wait(minutes=1)
    assert "ran out of time and drew 3 tiles" in text(room.board)
    room.arrange("k1-3 r7", "j", table="r4-6", opened=False)
    assert "You win: +50" in text(await room.slash(room.on_turn, "meld", move="k1-3, r7"))


async def test_settings_are_for_managers_and_an_open_table_keeps_its_rules(room, admin):
    assert "Manage Server" in text(await room.slash(room.ann, "rummikub settings", rules="modern"))
    await room.start()
    settings = await room.slash(admin, "rummikub settings", rules="modern", games=4, timezone="america/new york")
    assert "America/New York**, where it is now" in text(settings)
    assert "Classic rules" in text(await room.slash(room.ann, "rummikub rules"))
    assert "don't know that time zone" in text(await room.slash(admin, "rummikub settings", timezone="../etc", games=9))
    await room.restart()
    room.channel = room.guild.create_text_channel("more")
    await room.open(clock=0)
    assert "Modern rules" in text(room.board)
    assert "4 games · no clock · rated" in text(room.board)
    suggested = await admin.autocomplete(room.channel, "rummikub settings", "timezone", "pari")
    assert "Europe/Paris" in [each["value"] for each in suggested]


async def test_a_time_zone_is_a_city_and_is_shown_with_its_time(room, admin):
    suggested = await admin.autocomplete(room.channel, "rummikub settings", "timezone", "GMT+2")
    assert suggested[0] == {"name": "Europe/Athens · Thu 02:00", "value": "Europe/Athens"}
    question = await room.slash(admin, "rummikub settings", timezone="EST", games=4)
    assert "**UTC**" in text(await room.slash(admin, "rummikub settings"))
    await room.select(admin, question, ["America/New_York"])
    assert ("4 games" in text(question), "York**, where it is now Wed 19:00" in text(question)) == (True, True)


async def test_a_stored_zone_that_is_no_city_keeps_working_and_shows_its_time(room, admin):
    await room.env.bot.service.servers.change_settings(room.guild.id, {}, "Etc/GMT+2")
    assert "Etc/GMT+2**, where it is now Wed 22:00" in text(await room.slash(admin, "rummikub settings", games=2))
    answer = text(await room.slash(admin, "rummikub tournament", start="23:00"))
    assert f"<t:{int(room.env.now().timestamp()) + 3600}:f>" in answer
    assert "Etc/GMT+2, where it is now Wed 22:00" in answer


async def test_games_start_only_in_the_chosen_channels_and_their_threads(room, admin):
    settings = await room.slash(admin, "rummikub settings")
    await room.select(admin, settings, [room.channel])
    games, room.channel = room.channel, room.guild.create_text_channel("chat")
    assert f"games start in {games.mention}" in text(await room.slash(room.ann, "rummikub new"))
    room.channel = games
    await room.open()
    await room.click(room.cat, "Start one in a thread", await room.slash(room.cat, "rummikub new"))
    assert len(games.threads) == 1
    await room.select(admin, settings, [])
    assert "any channel" in text(settings)


@pytest.mark.parametrize("while_down", [False, True])
async def test_deleting_the_only_chosen_channel_lets_games_start_anywhere(room, admin, while_down):
    chosen = [room.guild.create_text_channel(name) for name in ("one", "two")]
    await room.select(admin, await room.slash(admin, "rummikub settings"), chosen)
    for channel in chosen:
        assert f"games start in {channel.mention}" in text(await room.slash(room.ann, "rummikub new"))
        delete = partial(room.env.backend.delete_channel, channel.id)
        if while_down:
            await room.down_for(60, delete)
        else:
            delete()
            await room.env.settle()
    await room.open()
    assert "any channel" in text(await room.slash(admin, "rummikub settings"))


async def test_a_taken_channel_offers_a_thread_with_the_options_that_were_asked_for(room):
    await room.open()
    offer = await room.slash(room.cat, "rummikub new", rules="modern", games=2, clock=120, rated=False, opening=50)
    await room.click(room.cat, "Start one in a thread", offer)
    parent, (room.channel,) = room.channel, room.channel.threads
    assert room.channel.mention in text(offer)
    for words in ("**cat** (host)", "Modern rules", "worth 50", "2 games · 2 minutes a turn · unrated"):
        assert words in text(room.board)
    await room.click(room.dan, "Start one in a thread", await room.slash(room.dan, "rummikub new", computers=1))
    room.channel = next(thread for thread in parent.threads if thread.id != room.channel.id)
    assert "**dan**, your turn" in text(room.board)


async def test_no_thread_is_offered_without_the_permission(room):
    denied = discord.PermissionOverwrite(create_public_threads=False)
    room.channel = room.guild.create_text_channel("plain", overwrites={room.env.bot.user: denied})
    await room.open()
    offer = await room.slash(room.cat, "rummikub new")
    assert (labels(offer), "**Create Public Threads**" in text(offer)) == ([], True)


async def test_reserved_seats_are_kept_until_taken_or_declined(room):
    await room.open(room.ann, seats=3)
    assert "Only the host" in text(await room.click(room.bob, "Reserve seats"))
    reserving = await room.click(room.ann, "Reserve seats")
    assert menus(reserving)
    assert "not that many" in text(await room.select(room.ann, reserving, [room.bob, room.cat, room.dan]))
    await room.select(room.ann, reserving, [room.ann, room.bob, room.cat])
    assert "reserved" in text(await room.click(room.eve, "Join"))
    await room.click(room.bob, "Join")
    await room.click(room.cat, "Leave")
    await room.click(room.eve, "Join")
    assert "3 of 3 seats" in text(room.board)


@pytest.mark.parametrize("option", [{"rated": False}, {"assist": True}])
async def test_unrated_and_assisted_games_are_kept_off_the_leaderboard(room, option):
    await room.start(**option)
    await room.go_out(room.ann)
    assert "rating" not in text(room.board)
    assert "No rated games yet" in text(await room.slash(room.ann, "rummikub leaderboard"))
    assert "Unrated games: 1 game · 1 win" in text(await room.slash(room.ann, "rummikub stats"))


async def test_history_lists_the_plays_in_pages_and_no_secrets(room):
    await room.start()
    assert "Nobody has played" in text(await room.click(room.eve, "History"))
    await room.play_until(lambda plays: plays == 11)
    history = await room.click(room.eve, "History")
    assert history.ephemeral
    assert (text(history).count("` **"), "drew" in text(history)) == (10, False)
    await room.click(room.eve, "Earlier", history)
    assert (text(history).count("` **"), labels(history)) == (1, ["Later"])
    assert "opened with" in text(history)
    assert line(await room.slash(room.eve, "table"), "Table") != "empty"


@pytest.mark.parametrize(
    ("opening", "move", "points"), [(0, "k10-12", 33), (30, "k10-12, rbo4", 45), (30, "k10-12, krb13", 72)]
)
async def test_an_opening_is_counted_in_full_where_the_table_may_be_used(room, opening, move, points):
    await room.start(opening=opening, table_play=True)
    room.arrange("k10-13 rb13 rbo4 o1", "k5", table="k11-13", opened=False)
    (suggestion,) = await room.on_turn.autocomplete(room.channel, "meld", "move", move)
    assert f"{points} points" in suggestion["name"]
    await room.slash(room.on_turn, "meld", move=move)
    assert f"opened with {points} points" in text(room.board)
