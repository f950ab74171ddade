import asyncio

import pytest

from rummikub_bot.service.searcher import InlineSearcher, SearchError

from .room import labels, line, text

pytestmark = pytest.mark.slow


async def solo(room, **options):
    room.players = [room.ann]
    return await room.slash(room.ann, "rummikub new", **{"computers": 1, **options})


@pytest.mark.parametrize(("level", "computers"), [("easy", 3), ("normal", 5), ("hard", 3)])
async def test_a_whole_game_alone_by_following_hints(room, level, computers):
    panel = await solo(room, level=level, computers=computers)
    board, played = room.board, 0
    while "Rematch" not in labels(panel):
        assert "Your turn" in text(panel)
        assert text(room.board).count(f"**🤖 {level.capitalize()}") >= computers * (played > 0)
        await room.click(room.ann, "Hint", panel)
        if "Which tiles?" in labels(panel.response):
            for label in ("Which tiles?", "Show the move", "Play it"):
                await room.click(room.ann, label, panel)
            played += 1
        else:
            await room.click(room.ann, labels(panel.response)[0], panel)
    assert played
    assert [message.id for message in room.channel.history(viewer=room.ann)] == [panel.response.id, board.id]
    assert "🏆" in text(room.board)
    sent = [each.json for each in room.env.http_requests if each.path.startswith("/channels/")]
    assert not any(body["allowed_mentions"].get("users") or body["allowed_mentions"]["parse"] for body in sent)


async def test_computers_fill_a_lobby_and_their_turns_come_on_the_next_board(room):
    await room.open(level="hard", seats=4)
    assert "Only the host" in text(await room.click(room.bob, "Add computer"))
    assert "🤖" in text(await room.click(room.ann, "Add computer", await room.slash(room.ann, "table")))
    for label in ("Remove computer", "Add computer", "Add computer"):
        await room.click(room.ann, label)
    assert "- **🤖 Hard 1**\n- **🤖 Hard 2**" in text(room.board)
    assert "Add computer" not in labels(room.board)
    await room.click(room.ann, "Start")
    before = len(room.env.http_requests)
    for _ in range(2):
        await room.click(room.on_turn, "Draw")
    assert len([each for each in room.env.http_requests[before:] if each.path.endswith("/messages")]) == 2
    assert all(f"**🤖 Hard {number}** " in text(room.board) for number in (1, 2))
    assert "Assisted" not in text(room.board)


async def test_a_restart_resumes_a_computers_turn(room):
    await solo(room)
    room.arrange("r1-3 o9", "k1 k5", turn=1)
    await room.restart()
    assert "**🤖 Normal** played r1 r2 r3" in text(room.board)


async def test_a_slow_search_is_acknowledged_first_and_answered_later(room, monkeypatch):
    async def slowly(self, function, *arguments):
        await asyncio.sleep(1.2)
        return function(*arguments)

    await solo(room)
    room.arrange("k1 k5", "o9")
    monkeypatch.setattr(InlineSearcher, "run", slowly)
    answer = await room.slash(room.ann, "meld", move="k1")
    assert answer.ephemeral
    assert "No rearrangement" in text(answer)
    await room.click(room.ann, "Hint", answer)
    assert "Nothing on your rack plays" in text(answer)
    assert [each.json["type"] for each in room.env.http_requests if each.path.endswith("/callback")][-2:] == [5, 6]


@pytest.mark.logs_errors
async def test_a_computer_whose_search_fails_draws(room, monkeypatch, caplog):
    async def broken(*_):
        raise SearchError("no worker")

    await solo(room)
    monkeypatch.setattr(InlineSearcher, "run", broken)
    assert "**🤖 Normal** drew a tile" in text(await room.slash(room.ann, "draw"))
    assert "no worker" in caplog.text


async def test_computers_do_not_play_on_once_the_last_person_leaves(room):
    await solo(room, computers=2)
    await room.click(room.ann, "Leave and lose", await room.slash(room.ann, "rummikub leave"))
    assert "Everyone left" in text(room.board)


async def test_a_hint_gives_away_one_step_at_a_time(room):
    await solo(room)
    room.arrange("k4 o13", table="r4-7, b4-7")
    steps = [await room.slash(room.ann, "rummikub hint") for _ in range(3)]
    assert all(step.ephemeral for step in steps)
    assert text(steps[0]).startswith("💡 You can play this turn.\n")
    assert "1 tile: **k4**" in text(steps[1])
    assert "krb4" not in text(steps[1])
    assert "`krb4`" in text(steps[2])
    await room.slash(room.ann, "draw")
    assert "earlier turn" in text(await room.click(room.ann, "Play it", steps[2]))
    assert "**" not in text(await room.slash(room.ann, "rummikub hint"))


async def test_an_assisted_table_says_so_and_rearranges_for_loose_tiles(room):
    await room.open(assist=True)
    assert "**Assisted.**" in text(room.board)
    await room.click(room.ann, "Start")
    assert "Assisted table" in text(room.board)
    room.arrange("k4 r8 o13", table="r4-7, b4-7")
    player = room.on_turn
    assert "not your turn" in text(await room.slash(room.waiting, "rummikub hint"))
    assert "No rearrangement" in text(await room.slash(player, "meld", move="k4, o13"))
    assert line(await room.slash(player, "meld", move="k4"), "Rack") == "r8 o13"


async def test_other_tables_get_neither_hints_nor_rearranging(room):
    panel = await solo(room, assist=False)
    room.arrange("k4 o13", table="r4-7, b4-7")
    assert "Hint" not in labels(panel)
    assert "only for assisted tables" in text(await room.slash(room.ann, "rummikub hint"))
    assert "no place for k4" in text(await room.slash(room.ann, "meld", move="k4"))
