import re

import pytest

from rummikub_bot.store import erasing, servers
from rummikub_bot.store.backups import keep_spare_copy
from rummikub_bot.store.database import StorageError
from tests.payloads import nodes
from tests.stored import connected, rows

from .room import components, labels, text

pytestmark = pytest.mark.slow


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

    assert re.fullmatch(r"Done. You are erased.\n-# Backups still hold you .*", text(await forget(room, zed)))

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


@pytest.mark.parametrize("has_left", [False, True])
async def test_the_others_are_rated_as_if_someone_erased_had_only_left(room, has_left):
    boards = []
    for erases in (False, True):
        room.guild = room.env.create_guild()
        room.channel = room.guild.create_text_channel("games")
        strong, weak, third = map(room.member, ("strong", "weak", "third"))
        for _ in range(2):
            await room.start(strong, weak)
            await room.go_out(strong)
        await room.start(strong, weak, third)
        if has_left or not erases:
            await room.leave(strong)
        if erases:
            await forget(room, strong)
        await room.go_out(weak)
        boards.append(re.findall(r"\*\*(?:weak|third)\*\* .* · (rating .*)", text(room.board)))
    assert (len(boards[0]), boards[0]) == (2, boards[1])
    assert rows(room.database, "SELECT * FROM former_skills") == []


async def test_an_erased_rating_leaves_the_board_between_games(room):
    await room.start(room.ann, room.bob, room.cat, games=2)
    await room.go_out(room.ann)
    assert text(room.board).count("rating") == 3
    await forget(room, room.ann)
    assert (text(room.board).count("rating"), "**Former player** +10\n" in text(room.board)) == (2, True)


async def test_an_early_win_by_erasure_is_explained(room):
    await room.start()
    await forget(room, room.bob)
    assert "earns nothing" in text(room.board)


async def test_erasing_while_another_program_reads_says_what_is_left_and_finishes_later(room):
    await room.start(zed := room.member("Zebedee"), room.ann)
    with connected(room.database) as reader:
        reader.executescript("BEGIN; SELECT * FROM people")
        assert "database was busy" in text(await forget(room, zed))
    assert traces(room, "Zebedee")
    await room.wait(days=1)
    assert not traces(room, zed.id, "Zebedee")


@pytest.mark.logs_errors
async def test_an_erasure_that_is_cut_short_can_be_finished(room):
    await room.start(zed := room.member("Zebedee"), room.ann)
    question = await room.slash(zed, "rummikub forget-me")
    with connected(room.database) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert "couldn't finish erasing" in text(await room.click(zed, "Erase me", question))
    assert "You are erased" in text(await room.click(zed, "Erase me", question))


async def test_no_button_on_an_old_panel_stores_someone_again(room):
    await room.start(zed := room.member("Zebedee"), room.ann, room.bob)
    panels = [await room.solve_puzzle(zed), await room.click(zed, "More", await room.slash(zed, "rack"))]
    buttons = [node["custom_id"] for each in panels for node in nodes(components(each)) if node.get("type") == 2]
    assert {"Sort", "Use words", "Share"} <= {*labels(panels[0]), *labels(panels[1])}
    await forget(room, zed)
    for custom_id in buttons:
        await room.press(zed, custom_id)
    assert not traces(room, zed.id, "Zebedee")


async def test_erasing_says_when_the_last_safety_copy_goes(room):
    await room.start(zed := room.member("Zebedee"), room.ann)
    for days_ago in (0, 20):
        made = int(room.env.now().timestamp() - days_ago * 24 * 60 * 60) * 10**9
        keep_spare_copy(room.database, "upgrade").rename(f"{room.database}-before-upgrade-{made}.bak")
    answer = text(await forget(room, zed))
    days = (int(re.search(r"last one by <t:(\d+):d>", answer)[1]) - room.env.now().timestamp()) / (24 * 60 * 60)
    assert (round(days), traces(room, "Zebedee")) == (31, ["Zebedee"])
    await room.wait(days=31)
    assert not traces(room, "Zebedee")


@pytest.mark.logs_errors
async def test_erasing_a_server_is_finished_after_a_stop(room, monkeypatch):
    async def stopped(*_):
        raise StorageError("the bot is stopping")

    await room.click(zed := room.member("Zebedee"), "Sort", await room.start(zed, room.ann))
    room.env.backend.remove_guild(room.guild.id)
    await room.wait(days=29)
    with monkeypatch.context() as stopping:
        stopping.setattr(erasing, "erase_some_unused_people", stopped)
        await room.wait(days=1, minutes=1)
    assert (rows(room.database, "SELECT * FROM matches"), traces(room, zed.id)) == ([], [zed.id])
    await room.restart()
    assert traces(room, zed.id, room.guild.id) == []


@pytest.mark.logs_errors
async def test_a_storage_error_at_the_start_only_delays_the_clean_up(room, monkeypatch):
    async def failing(*_):
        raise StorageError("database is locked")

    await room.slash(room.ann, "rummikub puzzle")
    await room.env.bot.close()
    await room.env.advance_time(8 * 24 * 60 * 60)
    with monkeypatch.context() as locked:
        locked.setattr(servers, "removals", failing)
        await room.env.restart_bot(room.bot(room.database, 1, on_started=(started := []).append))
    assert (len(started), len(rows(room.database, "SELECT * FROM exercises"))) == (1, 1)
    await room.wait(minutes=1)
    assert rows(room.database, "SELECT * FROM exercises") == []
