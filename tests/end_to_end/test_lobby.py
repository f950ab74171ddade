import discord
import pytest

from .room import labels, line, text


async def test_the_lobby_states_its_rules_and_lists_who_joins(room):
    await room.open(room.ann, room.bob, rules="modern")
    (lobby,) = room.public
    assert labels(lobby) == ["Join", "Leave", "Start", "Add computer"]
    assert "Modern rules" in text(lobby)
    assert "2 of 4 seats taken\n- **ann** (host)\n- **bob**" in text(lobby)


async def test_the_answer_to_joining_becomes_the_rack(room):
    (joined,) = await room.open()
    assert joined.ephemeral
    assert "Rack:" not in text(joined)
    started = await room.click(room.ann, "Start")
    assert line(joined, "Rack") == line(await room.slash(room.bob, "rack"), "Rack") != line(started, "Rack")
    assert "Highest tile starts: ann " in text(room.board)


@pytest.mark.parametrize("gap", ["expiry", "restart"])
async def test_an_answer_that_cannot_be_edited_still_opens_the_rack(room, gap):
    (joined,) = await room.open()
    await (room.restart() if gap == "restart" else room.env.advance_time(16 * 60))
    await room.click(room.ann, "Start")
    assert not [each for each in room.env.http_requests if each.path.endswith("@original")]
    assert len(line(await room.click(room.bob, "My rack", joined), "Rack").split()) == 14


async def test_commands_do_what_the_buttons_do(room):
    await room.slash(room.ann, "rummikub new")
    for player in (room.bob, room.bob, room.cat):
        await room.slash(player, "rummikub join")
    await room.slash(room.cat, "rummikub leave")
    await room.slash(room.ann, "rummikub start")
    assert text(room.board).count("14 tiles") == 2


async def test_who_may_join_and_start(room):
    await room.open(room.ann)
    assert "at least 2" in text(await room.click(room.ann, "Start"))
    assert "don't have a seat" in text(await room.click(room.bob, "Leave"))
    for player in (room.bob, room.cat, room.dan):
        await room.click(player, "Join")
    assert "full" in text(await room.click(room.eve, "Join"))
    assert "Only the host, **ann**" in text(await room.click(room.bob, "Start"))
    assert "not dealt yet" in text(await room.slash(room.bob, "draw"))
    assert "already has a game" in text(await room.slash(room.eve, "rummikub new"))
    await room.click(room.ann, "Start")
    assert "already started" in text(await room.slash(room.eve, "rummikub join"))


async def test_the_host_role_passes_on_and_an_empty_lobby_frees_the_channel(room):
    await room.open()
    await room.click(room.ann, "Leave")
    assert "**bob** (host)" in text(room.board)
    await room.click(room.bob, "Leave")
    assert (labels(room.board), "Everyone left" in text(room.board)) == ([], True)
    assert not (await room.slash(room.cat, "rummikub new")).ephemeral


async def test_a_deleted_lobby_is_posted_again(room):
    await room.open()
    await room.board.delete()
    await room.slash(room.cat, "rummikub join")
    assert "**cat**" in text(room.board)


async def test_missing_permissions_are_named_at_the_start(room):
    denied = discord.PermissionOverwrite(attach_files=False)
    room.channel = room.guild.create_text_channel("plain", overwrites={room.env.bot.user: denied})
    answer = await room.slash(room.ann, "rummikub new")
    assert answer.ephemeral
    assert "without **Attach Files**." in text(answer)
    assert "no game" in text(await room.slash(room.ann, "table"))


async def test_only_the_host_or_a_moderator_ends_a_game(room):
    role = room.guild.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    for ender, who in ((room.ann, "The host"), (room.member("mod", roles=[role]), "A moderator")):
        await room.start()
        assert "Only the host" in text(await room.slash(room.bob, "rummikub end"))
        await room.slash(ender, "rummikub end")
        assert f"{who} ended this game" in text(room.board)
    assert [labels(message) for message in room.public] == [[], []]


async def test_leaving_a_dealt_game_asks_first_and_the_rest_play_on(room):
    await room.start(room.ann, room.bob, room.cat)
    question = await room.slash(room.ann, "rummikub leave")
    assert "left" not in text(room.board)
    await room.click(room.ann, "Leave and lose", question)
    assert "ann · left" in text(room.board)
    assert "Pool: 78 tiles" in text(room.board)
    assert "not playing" in text(await room.slash(room.ann, "rack"))
    assert "Only the host, **bob**" in text(await room.slash(room.ann, "rummikub end"))


async def test_names_stay_text(room):
    rude = room.member("rude", nick="**@everyone** <@1> [a](b)")
    await room.start(rude, room.bob)
    assert "\\*\\*@\u200beveryone\\*\\* \\<@\u200b1\\> \\[a\\]\\(b\\)" in text(room.board)
    assert [user.id for user in room.board.mentions] == [room.on_turn.id]
