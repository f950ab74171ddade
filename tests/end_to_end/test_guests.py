"""Guests and watchers, as the channel sees them."""

from secrets import token_hex

import discord
import pytest
from yarl import URL

from rummikub_bot.chat.community import Community
from rummikub_bot.model.public_address import PublicAddress
from rummikub_bot.service.errors import Declined
from tests.stored import rows

from .conftest import SEED
from .room import Room, labels, menus, text

ADDRESS = "https://games.example.org/"


@pytest.fixture
def simcord_bot(simcord_bot, new_database, request):
    return Room.bot(new_database, SEED, address=getattr(request, "param", PublicAddress(URL(ADDRESS))))


@pytest.fixture
def room(room):
    """Discord gives everyone Create Invite by default, and simcord does not."""
    room.ann, room.cat = (room.member(name, create_instant_invite=True) for name in ("ann", "cat"))
    return room


def forbid_inviting(room):
    """A new channel, in which only someone with a role for it may."""
    inviter = room.member("inviter", administrator=True)
    denied = {room.guild.default_role: discord.PermissionOverwrite(create_instant_invite=False)}
    room.channel = room.guild.create_text_channel("closed", overwrites=denied)
    return inviter


async def accept(room, answer, name="Gran"):
    address, _, secret = text(answer).partition("#guest-")
    assert (address, answer.followups[-1].ephemeral) == (ADDRESS, True)
    guest = await room.env.bot.service.guests.accept(secret, token_hex(16), name)
    await room.wait()
    return guest


async def about_the_guest(room, player):
    screen = await room.click(player, "Guests")
    await room.select(player, screen, [menus(screen)[0]["options"][0]["value"]])
    return screen


@pytest.mark.parametrize("simcord_bot", [None], indirect=True)
async def test_with_no_page_there_are_no_such_buttons(room):
    await room.open()
    assert not {"Invite a guest", "Guests", "Watch"} & set(labels(room.board))
    assert "not available" in text(await room.press(room.ann, f"rk:invite:{room.stored().id}:0"))


async def test_inviting_needs_create_invite_and_so_does_a_fresh_link_but_a_host_kicks_without_it(room):
    inviter = forbid_inviting(room)
    await room.open()
    assert "**Create Invite**" in text(await room.click(room.ann, "Invite a guest"))
    await accept(room, await room.click(inviter, "Invite a guest"))
    assert len(menus(await room.click(room.ann, "Reserve seats"))) == 1
    screen = await about_the_guest(room, room.ann)
    assert "**Create Invite**" in text(await room.click(room.ann, "Make a fresh link", screen))
    assert "Only a moderator" in text(
        await room.click(room.bob, "Remove from this table", await about_the_guest(room, room.bob))
    )
    await room.click(room.ann, "Remove from this table", screen)
    assert ("Gran" in text(room.board), room.stored().rated) == (False, True)


async def test_an_invitation_is_withdrawn_from_its_message_or_under_guests(room):
    await room.open()
    first, *_ = [await room.click(room.ann, "Invite a guest") for _ in range(3)]
    await room.click(room.ann, "Withdraw", first.response)
    with pytest.raises(Declined):
        await accept(room, first)
    assert "Withdraw" not in labels(await room.click(room.bob, "Guests"))
    screen = await room.click(room.ann, "Guests")
    assert "2 unused invitations" in text(screen)
    await room.click(room.ann, "Withdraw", screen)
    assert rows(room.database, "SELECT * FROM invitations") == []


async def test_a_guest_is_marked_stays_text_is_never_pinged_and_keeps_a_seat(room):
    await room.open(room.ann, clock=24 * 60 * 60)
    guest = await accept(room, await room.click(room.ann, "Invite a guest"), "**@everyone <@1>")
    shown = "\\*\\*@\u200beveryone \\<@\u200b1\\> (guest)"
    assert (shown in text(room.board), "unrated" in text(room.board)) == (True, True)
    await room.click(room.ann, "Start")
    if "<@" + str(room.ann.id) in text(room.board):
        await room.slash(room.ann, "draw")
    assert f"**{shown}**, your turn" in text(room.board)
    await room.slash(room.ann, "rummikub end")
    await room.slash(room.ann, "rummikub new")
    screen = await room.click(room.ann, "Reserve seats")
    await room.select(room.ann, screen, [str(-guest.user_id)], menus(screen)[1])
    await room.select(room.ann, screen, [room.bob], menus(screen)[0])
    assert (f"reserved for {shown}" in text(room.board), len(room.stored().reserved)) == (True, 2)
    assert set(room.pings()) - {room.ann.id} == {room.bob.id}
    assert "<@-" not in str([each.json for each in room.env.http_requests])


async def test_a_fresh_link_is_announced_wherever_the_guest_plays(room):
    await room.open()
    guest, playing = await accept(room, await room.click(room.ann, "Invite a guest")), room.channel
    room.channel = room.guild.create_text_channel("quiet")
    await room.open(room.cat)
    answer = await room.click(room.cat, "Make a fresh link", await about_the_guest(room, room.cat))
    for channel in (room.channel, playing):
        assert any("cat made a fresh link for Gran (guest)" in each.content for each in channel.history())
    assert (await accept(room, answer, "")).user_id == guest.user_id


async def test_a_fresh_link_that_cannot_be_announced_is_not_made(room):
    await room.open()
    await accept(room, await room.click(room.ann, "Invite a guest"))
    screen = await about_the_guest(room, room.ann)
    room.env.inject_error("POST", f"/channels/{room.channel.id}/messages", status=403, code=50013, times=1)
    assert "#guest" not in text(await room.click(room.ann, "Make a fresh link", screen))
    assert rows(room.database, "SELECT count(*) FROM browsers") == [(1,)]


async def test_watch_needs_create_invite_and_the_host_can_cancel_it_without(room):
    inviter = forbid_inviting(room)
    await room.start(room.bob, room.dan)
    assert "**Create Invite**" in text(await room.click(room.bob, "Watch"))
    answer, again = [await room.click(inviter, "Watch") for _ in range(2)]
    address, _, secret = text(answer).partition("#watch-")
    assert (address, answer.followups[-1].ephemeral, text(again)) == (ADDRESS, True, text(answer))
    assert "**Create Invite**" in text(await room.click(room.dan, "Watch"))
    await room.go_out(room.bob)
    as_host = await room.click(room.bob, "Watch")
    assert secret not in text(as_host)
    await room.click(room.bob, "Cancel this link", as_host)
    assert rows(room.database, "SELECT * FROM watch_links") == []


async def test_a_watch_link_goes_a_week_after_its_last_game(room):
    await room.open()
    await room.click(room.ann, "Watch")
    await room.slash(room.ann, "rummikub end")
    for days, links in ((6, 1), (2, 0)):
        await room.wait(days=days)
        assert rows(room.database, "SELECT count(*) FROM watch_links") == [(links,)]


async def test_a_guest_is_erased_after_90_days_away(room):
    await room.open()
    await accept(room, await room.click(room.ann, "Invite a guest"))
    for days, names in ((89, ["Gran", "ann", "bob"]), (2, ["ann", "bob"])):
        await room.down_for(days * 24 * 60 * 60)
        await room.wait()
        assert [name for (name,) in rows(room.database, "SELECT name FROM names ORDER BY 1")] == names


async def test_the_page_asks_discord_whether_someone_can_still_see_the_channel(room):
    community, hidden = (
        Community(room.env.bot),
        {room.guild.default_role: discord.PermissionOverwrite(view_channel=False)},
    )
    private = room.guild.create_text_channel("private", overwrites=hidden)
    room.guild.remove_member(room.bob)
    await room.wait()
    assert (await community.place_for(room.guild.id, room.channel.id, room.ann.id)).channel_id == room.channel.id
    for channel, player in ((room.channel, room.bob), (private, room.ann)):
        with pytest.raises(Declined, match="NOT_A_MEMBER"):
            await community.place_for(room.guild.id, channel.id, player.id)
