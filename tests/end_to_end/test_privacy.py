from tests.stored import rows

from .room import text


def traces(room, *wanted):
    data = b"".join(path.read_bytes() for path in room.database.parent.glob("games.db*"))
    return [each for each in wanted if (each.to_bytes(8) if isinstance(each, int) else each.encode()) in data]


async def forget(room, player):
    return await room.click(player, "Erase me", await room.slash(player, "rummikub forget-me"))


async def test_forget_me_erases_a_person_from_the_file_and_nobody_elses_history(room):
    zed, first = room.member("Zebedee"), room.channel
    for winner in (zed, room.ann):
        await room.start(zed, room.ann)
        await room.go_out(winner)
    await room.start(zed, room.bob, room.cat)
    await room.click(zed, "Use words", await room.click(zed, "More", await room.slash(zed, "meld", move="my secret")))
    await room.solve_puzzle(zed)
    room.channel = room.guild.create_text_channel("second")
    await room.open(room.dan)
    await room.select(room.dan, await room.click(room.dan, "Reserve seats"), [zed])
    before = text(await room.slash(room.ann, "rummikub stats")).partition("\n\n")[0]
    assert len(traces(room, zed.id, "Zebedee", "my secret")) == 3

    assert "nothing about you" in text(await forget(room, zed))

    assert traces(room, zed.id, str(zed.id), "Zebedee", "my secret") == []
    assert (
        text(await room.slash(room.ann, "rummikub stats")).partition("\n\n")[0].splitlines()[2:]
        == before.splitlines()[2:]
    )
    assert before.splitlines()[1].partition(" · ")[0] in text(await room.slash(room.ann, "rummikub stats"))
    assert "reserved" not in text(room.board)
    room.channel, room.players = first, [room.bob, room.cat]
    assert "**Former player** left the game" in text(room.board)
    await room.go_out(room.bob)
    assert "1 game · 1 win" in text(await room.slash(room.bob, "rummikub stats"))
    assert traces(room, zed.id, "Zebedee") == []


async def test_a_servers_data_is_erased_30_days_after_the_bot_is_removed(room):
    await room.start(room.member("Zebedee"), room.ann)
    await room.go_out(room.ann)
    removed = room.guild
    room.guild = room.env.create_guild("Staying")
    room.channel = room.guild.create_text_channel("games")
    await room.start(room.member("Yolanda"), winner := room.member("Xavier"))
    await room.go_out(winner)
    room.env.backend.remove_guild(removed.id)
    await room.wait(days=29)
    assert traces(room, "Zebedee", removed.id) == ["Zebedee", removed.id]
    await room.wait(days=1, minutes=1)
    assert traces(room, "Zebedee", removed.id, "Yolanda") == ["Yolanda"]


async def test_inviting_the_bot_back_in_time_keeps_everything(room):
    await room.start()
    await room.go_out(room.ann)
    rows(room.database, "UPDATE servers SET removed_at = 0")
    await room.restart()
    await room.wait(days=2)
    assert "1 game · 1 win" in text(await room.slash(room.ann, "rummikub stats"))
