import discord
import pytest

from .room import labels, line, text


async def test_the_lobby_states_its_rules_and_lists_who_joins(room):
    await room.open(room.ann, room.bob, rules="modern")
    (lobby,) = room.public
    assert labels(lobby) == ["Join", "Leave", "Start", "Add computer", "Reserve seats", "Helping hand"]
    assert "Modern rules" in text(lobby)
    assert "2 of 6 seats taken\n- **ann** (host)\n- **bob**" in text(lobby)


async def test_the_answer_to_joining_becomes_the_rack(room):
    (joined,) = await room.open()
    assert joined.ephemeral
    assert "Rack:" not in text(joined)
    started = await room.click(room.ann, "Start")
    rack = line(joined, "Rack")
    assert rack == line(await room.slash(room.bob, "rack"), "Rack") != line(started, "Rack")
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
    await room.open(room.ann, seats=4)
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


async def test_anyone_seated_can_start_once_the_host_has_been_silent_for_five_minutes(room):
    await room.open()
    await room.wait(minutes=4)
    await room.click(room.ann, "Add computer")
    await room.wait(minutes=4)
    await room.click(room.cat, "Join")
    assert f"can from <t:{int(room.env.now().timestamp()) + 118}:t>" in text(await room.click(room.bob, "Start"))
    await room.wait(minutes=1)
    assert "don't have a seat" in text(await room.click(room.eve, "Start"))
    rack = line(await room.click(room.bob, "Start"), "Rack")
    assert rack == line(await room.slash(room.bob, "rack"), "Rack")


async def test_a_new_host_gets_five_minutes_of_their_own(room):
    await room.open(room.ann, room.bob, room.cat)
    await room.wait(minutes=10)
    await room.click(room.ann, "Leave")
    assert "Only the host, **bob**" in text(await room.click(room.cat, "Start"))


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


async def test_names_stay_text(room):
    rude = room.member("rude", nick="**@everyone** <@1> [a](b)")
    await room.start(rude, room.bob)
    assert "\\*\\*@\u200beveryone\\*\\* \\<@\u200b1\\> \\[a\\]\\(b\\)" in text(room.board)
    assert [user.id for user in room.board.mentions] == [room.on_turn.id]


async def test_people_with_one_name_are_told_apart(room):
    sams = [room.member(f"sam{n}", nick=nick) for n, nick in enumerate(("Sam", "sam\u200b", "Sam (1)"))]
    await room.open(*sams)
    numbered = ["Sam \\(2\\)", "sam\u200b \\(3\\)", "Sam \\(1\\)"]
    assert "- **{}** (host)\n- **{}**\n- **{}**".format(*numbered) in text(room.board)
    assert f"host, **{numbered[0]}**" in text(await room.click(sams[1], "Start"))
    await room.click(sams[0], "Start")
    assert f"you are **{numbered[1]}**" in text(await room.slash(sams[1], "rack"))
