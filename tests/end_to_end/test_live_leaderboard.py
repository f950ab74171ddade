import discord
import pytest

from .room import menus, text
from .test_leaderboards import game
from .test_privacy import forget

pytestmark = pytest.mark.slow


class Hall:
    """The channel that is given the live leaderboard."""

    def __init__(self, room):
        self.room, self.channel = room, room.guild.create_text_channel("hall")
        self.admin = room.member("admin", manage_guild=True)

    async def choose(self, *channels):
        settings = await self.room.slash(self.admin, "rummikub settings")
        await self.room.select(self.admin, settings, list(channels), menus(settings)[0])
        return text(settings)

    @property
    def posts(self):
        return [text(each) for each in self.channel.history()]

    @property
    def requests(self):
        return [each.method for each in self.room.env.http_requests if f"/channels/{self.channel.id}/" in each.path]


@pytest.fixture
def hall(room):
    return Hall(room)


async def test_it_is_off_until_asked_for_and_then_is_edited_once_a_minute_at_most(room, hall):
    await game(room, room.ann, room.bob)
    assert hall.posts == []
    assert f"In <#{hall.channel.id}>" in await hall.choose(hall.channel)
    assert "**1053?** ann · 1 game" in hall.posts[0]
    for _ in range(3):
        await game(room, room.ann, room.bob)
    await room.wait(minutes=1)
    await room.restart()
    await room.wait(days=2)
    assert ("**4** ann · 4 games" in hall.posts[0], hall.requests) == (True, ["POST", "PATCH"])


async def test_a_deleted_message_comes_back_and_it_can_be_moved_or_stopped(room, hall):
    await hall.choose(hall.channel)
    await room.env.bot.get_channel(hall.channel.id).get_partial_message(hall.channel.history()[0].id).delete()
    await room.wait(minutes=1)
    await game(room, room.ann, room.bob)
    assert ["ann" in each for each in hall.posts] == [True]
    await hall.choose(other := room.guild.create_text_channel("other"))
    assert (hall.posts, len(other.history())) == ([], 1)
    assert "Off." in await hall.choose()
    assert not other.history()


async def test_winners_are_posted_once_when_the_month_turns_in_the_servers_time(room, hall):
    await room.slash(hall.admin, "rummikub settings", timezone="America/Chicago")
    await hall.choose(hall.channel)
    await game(room, room.ann, room.bob)  # at the stroke of the new year in UTC
    await room.wait(minutes=6 * 60 - 1)
    assert len(hall.posts) == 1
    await room.wait(minutes=1)
    await room.restart()
    await room.wait(days=33)  # through a month with no games
    live, winners = hall.posts
    assert "The winners of December 2025\n**Wins**\n` 1` **1** ann" in winners
    assert "bob" not in winners
    assert "Wins, February 2026\nNo rated games yet this month" in live


async def test_a_month_that_turns_while_the_bot_is_down_is_announced_but_not_one_from_before_it_was_asked(room, hall):
    await game(room, room.ann, room.bob)
    await room.wait(days=31)
    await hall.choose(hall.channel)
    await game(room, room.cat, room.dan)
    await room.down_for(29 * 24 * 60 * 60)
    assert [each.partition("\n")[0] for each in hall.posts[1:]] == ["## The winners of February 2026"]


async def test_someone_erased_or_taken_off_leaves_it_at_once(room, hall):
    await game(room, room.ann, room.bob)
    await hall.choose(hall.channel)
    await forget(room, room.ann)
    assert ("ann" in hall.posts[0], "bob" in hall.posts[0]) == (False, True)
    await room.click(hall.admin, "Take off the boards", await room.slash(hall.admin, "rummikub stats", player=room.bob))
    assert "bob" not in hall.posts[0]


async def test_a_channel_where_the_bot_cannot_write_is_refused_and_a_deleted_one_turns_it_off(room, hall):
    muted = {room.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    answer = await hall.choose(room.guild.create_text_channel("news", overwrites=muted))
    assert ("without **Send Messages**" in answer, "Off." in answer) == (True, True)
    await hall.choose(hall.channel)
    room.env.backend.delete_channel(hall.channel.id)
    await room.env.settle()
    assert "Off." in text(await room.slash(hall.admin, "rummikub settings"))


@pytest.mark.parametrize("command", ["rummikub settings", "rummikub leaderboard"])
async def test_a_deleted_message_comes_back_when_someone_asks(room, hall, command):
    await hall.choose(hall.channel)
    await hall.channel.history()[0].delete()
    await room.wait(minutes=1)
    await room.slash(hall.admin, command)
    assert len(hall.posts) == 1


async def test_winners_who_are_tied_beyond_the_list_are_counted(room, hall):
    await hall.choose(hall.channel)
    for number in range(12):
        await game(room, room.member(f"winner{number}"), room.member(f"loser{number}"))
    await room.wait(days=31)
    assert hall.posts[1].count("\nand 7 more") == 3
