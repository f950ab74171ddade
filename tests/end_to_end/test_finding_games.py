import re

import discord

from .room import message_of, text


async def listed(room, player):
    """The channels under each heading."""
    answer = await room.slash(player, "rummikub tables")
    assert message_of(answer).ephemeral
    parts = (part.partition("\n") for part in text(answer).split("### ")[1:])
    return {heading: list(map(int, re.findall(r"<#(\d+)>", body))) for heading, _, body in parts}


def move_to(room, name, **options):
    room.channel = room.guild.create_text_channel(name, **options)
    return room.channel.id


async def test_ones_own_games_come_with_ones_turn_first(room):
    channels = {}
    for name in ("lobby", "theirs", "ready", "mine", "left"):
        channels[name] = move_to(room, name)
        await (room.open if name == "lobby" else room.start)(room.member(name), room.ann, room.bob, games=2)
        if name == "ready":
            await room.go_out(room.bob)
        elif name == "left":
            await room.leave(room.ann)
        while name in ("theirs", "mine") and (room.on_turn is room.ann) != (name == "mine"):
            await room.slash(room.on_turn, "draw")
    own = [channels[name] for name in ("mine", "ready", "theirs", "lobby")]
    assert await listed(room, room.ann) == {"Your games": own, "Open tables": []}
    assert re.findall(r"\*\*(.*?)\*\*", text(await room.slash(room.ann, "rummikub tables"))) == [
        "Your turn",
        "Press Ready",
    ]


async def test_only_lobbies_with_a_seat_for_the_asker_are_listed(room):
    free = move_to(room, "free")
    await room.open(room.ann)
    move_to(room, "full")
    await room.open(room.ann, room.bob, seats=2)
    kept = move_to(room, "kept")
    await room.open(room.ann, seats=2)
    await room.select(room.ann, await room.click(room.ann, "Reserve seats"), [room.cat])
    barred = move_to(room, "barred")
    await room.open(room.bob, room.cat)
    await room.slash(room.bob, "rummikub kick", player=room.cat)
    await room.slash(room.member("olga", manage_events=True), "rummikub tournament")
    assert await listed(room, room.cat) == {"Open tables": [kept, free], "Tournaments": [barred]}
    assert sorted((await listed(room, room.eve))["Open tables"]) == [free, barred]


async def test_no_channel_is_shown_that_the_asker_cannot_see(room):
    lounge, staff = room.channel, room.member("staff", administrator=True)
    allowed = discord.PermissionOverwrite(view_channel=True)
    overwrites = {room.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    overwrites |= {room.ann: allowed, room.env.bot.user: allowed}
    hidden = move_to(room, "hidden", overwrites=overwrites)
    await room.open(room.ann)
    await room.slash(staff, "rummikub tournament")
    threads = []
    for parent, kind in ((room.channel, "public"), (lounge, "private"), (lounge, "public")):
        channel = room.env.bot.get_channel(parent.id)
        thread = await channel.create_thread(name=kind, type=getattr(discord.ChannelType, f"{kind}_thread"))
        await thread.add_user(discord.Object(room.bob.id))
        room.channel = next(each for each in parent.threads if each.id == thread.id)
        await room.open(staff)
        threads.append(thread.id)
    await thread.edit(archived=True)
    await room.restart()
    room.channel = lounge
    assert await listed(room, room.eve) == {"Open tables": threads[2:]}
    assert sorted((await listed(room, room.bob))["Open tables"]) == threads[1:]
    assert await listed(room, staff) | {"Your games": []} == {
        "Your games": [],
        "Open tables": [hidden],
        "Tournaments": [hidden],
    }


async def test_a_paused_table_is_listed_as_paused_for_all_of_its_players(room):
    await room.start(games=2)
    for player in room.players:
        await room.slash(player, "rummikub pause")
    for _ in ("in a game", "between two"):
        assert ["paused" in text(await room.slash(each, "rummikub tables")) for each in room.players] == [True] * 2
        await (room.go_out(room.ann) if room.stored().live_game else room.wait())
