import pytest

from rummikub_bot.chat.ids import Control, ControlKind
from rummikub_engine.events import Dealt
from rummikub_engine.notation.layout import parse_rack

from .room import labels, line, menus, text


@pytest.fixture
async def panel(room, monkeypatch):
    """Ann has just played r8, and the computer has answered by borrowing two tiles."""
    racks = parse_rack("r4-8 b4-7 o13"), parse_rack("k4 k10-12 o1 o2")
    monkeypatch.setattr("rummikub_bot.model.flow.deal", lambda *_: Dealt((), 0, racks, parse_rack("k1 o3 o9 o9")))
    await room.slash(room.ann, "rummikub new", computers=1)
    await room.slash(room.ann, "meld", move="r4-7, b4-7")
    return await room.slash(room.ann, "meld", move="r8")


async def test_a_player_sees_their_own_move_and_the_computers_then_returns_to_their_rack(room, panel):
    await room.restart()
    await room.click(room.ann, "See plays", panel)
    assert "ann played 1 tile" in text(panel)
    assert (line(panel, "Before"), line(panel, "After")) == ("1: r4 r5 r6 r7", "1: r4 r5 r6 r7 r8")
    await room.click(room.ann, "Next", panel)
    assert "🤖 Normal played 1 tile" in text(panel)
    assert line(panel, "Before") == "1: r4 r5 r6 r7 r8; 2: b4 b5 b6 b7"
    assert line(panel, "After") == "1: r5 r6 r7 r8; 2: b5 b6 b7; 4: k4 r4 b4"
    assert "Next" not in labels(panel)
    await room.click(room.ann, "My rack", panel)
    assert line(panel, "Rack") == "o13"


async def test_in_words_it_names_the_tiles_that_moved(room, panel):
    for label in ("More", "Use words", "See plays", "Next"):
        await room.click(room.ann, label, panel)
    assert line(panel, "Moved") == "r4 from 1, b4 from 2"


async def test_an_onlooker_sees_plays_privately_from_the_board_and_from_history(room, panel):
    seen = await room.click(room.bob, "See plays")
    assert seen.followups[-1].ephemeral
    assert labels(seen) == ["Previous", "Next", "History"]
    assert "o13" not in text(seen)
    await room.click(room.bob, "History", seen)
    await room.choose(room.bob, seen, menus(seen)[0]["options"][-1]["label"])
    assert "k4 r4 b4" in line(seen, "After")


async def test_the_winning_play_can_be_seen_without_losing_the_result(room, panel):
    for _ in range(2):
        await room.click(room.ann, "Draw", panel)
    seen = await room.click(room.ann, "See plays", panel)
    assert line(seen, "After") == "5: o1 o2 o3"
    assert "Rematch" in labels(panel)


async def test_a_round_of_draws_has_nothing_to_see(room):
    await room.start()
    await room.click(room.on_turn, "Draw")
    assert "See plays" not in labels(room.board)
    assert "Nobody has played" in text(await room.press(room.ann, Control(ControlKind.SEE_PLAYS, room.stored().id, 1)))
