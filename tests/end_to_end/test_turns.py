import sqlite3
from contextlib import closing

import pytest

from rummikub_bot.chat.actions import presenter
from rummikub_engine.game import Game

from .room import labels, line, nodes, text, words_in


@pytest.fixture
async def player(room):
    """The player on turn in a game with a known rack and table."""
    await room.start()
    room.arrange("k9 r7 b1 j", "k13 b13", table="r4-6, kbo7")
    return room.on_turn


async def test_the_board_tells_the_story(room, player):
    other = room.waiting
    await room.slash(player, "meld", move="r7 to 2")
    assert room.on_turn is other
    assert labels(room.board) == ["Play", "Draw", "My rack", "History", "See plays", "More time"]
    for words in (f"**{player.name}** played r7 on set 2", "3 tiles · opened", "Pool: 4 tiles", "Gold"):
        assert words in text(room.board)
    await room.click(other, "Draw")
    assert f"**{other.name}** drew a tile" in text(room.board)
    assert "Gold" not in text(room.board)


async def test_the_rack_comes_with_the_table_and_names_the_tile_drawn(room, player):
    panel = await room.click(player, "Draw")
    assert (line(panel, "Rack"), line(panel, "Table")) == ("k9 r7 b1 o1 j", "1: r4 r5 r6; 2: k7 b7 o7")
    assert "you drew **o1**" in text(panel)


async def test_sorting_is_remembered_and_leaves_the_board_current(room, player):
    panel = await room.slash(player, "rack")
    assert (await room.click(player, "Sort", panel)).response.id == panel.response.id
    await room.restart()
    assert line(await room.click(player, "Draw"), "Rack") == "b1 o1 r7 k9 j"
    assert line(await room.click(player, "Sort", panel), "Rack") == "k9 r7 b1 o1 j"


async def test_table_shows_the_board_privately_with_working_buttons(room, player):
    watched, own = await room.slash(room.eve, "table"), await room.slash(player, "table")
    assert watched.ephemeral
    assert line(watched, "Table") == "1: r4 r5 r6; 2: k7 b7 o7"
    assert "not playing" in text(await room.click(room.eve, "My rack", watched))
    await room.click(player, "Draw", own)
    assert room.on_turn is not player


async def test_a_refused_move_is_one_press_from_being_edited_in_a_form_that_repeats_the_position(room, player):
    board, refusal = room.board, await room.slash(player, "meld", move="r7, k9")
    assert refusal.ephemeral
    assert "no place for k9" in text(refusal)
    assert (room.public, line(refusal, "Rack")) == ([board], "k9 r7 b1 j")
    form, again = [await room.click(player, "Edit move", refusal) for _ in range(2)]
    assert "Rack: k9 r7 b1 j\nTable:\n**1:** r4 r5 r6\n**2:** k7 b7 o7" in words_in(form.modal)
    assert again.modal["custom_id"] != form.modal["custom_id"]
    assert [node["value"] for node in nodes(again.modal) if "value" in node] == ["r7, k9"]
    await room.submit(player, again, "r7")
    assert room.on_turn is not player
    assert not [node for node in nodes((await room.click(player, "Type", refusal)).modal) if node.get("value")]


@pytest.mark.parametrize("move", ["@everyone `x` **y**", "r7 " * 1500, "'); DROP TABLE seats; --"])
async def test_typed_rubbish_is_only_text(room, player, move):
    panel = await room.slash(player, "meld", move=move)
    refusal = text(panel)
    assert "@everyone" not in refusal
    assert refusal.count("`") % 2 == 0
    assert "move" in str((await room.click(player, "Edit move", panel)).modal)


async def test_short_private_answers(room, player):
    waiting, board = room.waiting, room.board
    answers = [
        (await room.click(waiting, "Draw"), f"not your turn: **{player.name}**"),
        (await room.slash(waiting, "meld", move="k13"), "not your turn"),
        (await room.click(room.eve, "Draw"), "not playing"),
    ]
    assert room.public == [board]
    room.channel = room.guild.create_text_channel("quiet")
    answers += [(await room.slash(player, name), "no game") for name in ("rack", "table", "draw", "rummikub end")]
    for answer, words in answers:
        assert answer.ephemeral
        assert words in text(answer)


async def test_stale_controls_only_refresh(room, player):
    panel = await room.slash(player, "meld", move="k9")
    form = await room.click(player, "Edit move", panel)
    await room.restart()  # or the panel would be deleted when the next is shown
    await room.click(player, "Draw anyway", await room.slash(player, "draw"))
    await room.slash(room.on_turn, "draw")
    board = room.board
    for answer in (await room.click(player, "Draw", panel), await room.submit(player, form, "r7")):
        assert "earlier turn" in text(answer)
        assert line(answer, "Rack") == "k9 r7 b1 o1 j"
    assert room.public == [board]


async def test_a_button_from_a_finished_game_does_not_touch_the_next(room, player):
    panel = await room.slash(player, "rack")
    await room.leave(room.waiting)
    await room.start()
    assert "over" in text(await room.click(player, "Draw", panel))
    assert "drew" not in text(room.board)


@pytest.mark.logs_errors
async def test_a_bug_gets_an_apology_and_a_log_entry_and_loses_nothing(room, player, monkeypatch, caplog):
    before = room.stored()
    with monkeypatch.context() as patch:
        patch.setattr(Game, "after", lambda *_: 1 / 0)
        answer = await room.click(player, "Draw")
    assert answer.ephemeral
    assert "Sorry" in text(answer)
    assert "ZeroDivisionError" in caplog.text
    assert before.id in caplog.text
    assert room.stored() == before


@pytest.mark.logs_errors
async def test_a_saved_move_reaches_the_board_even_if_its_answer_fails(room, player, monkeypatch):
    monkeypatch.setattr(presenter, "seat_screen", lambda *_, **__: 1 / 0)
    assert "Sorry" in text(await room.click(player, "Draw"))
    assert room.on_turn is not player


@pytest.mark.logs_errors
async def test_a_move_that_cannot_be_saved_is_not_announced(room, player):
    before, board = room.stored(), room.board
    with closing(sqlite3.connect(room.database)) as other:
        other.execute("CREATE TRIGGER broken BEFORE INSERT ON events BEGIN SELECT abs(-9223372036854775808); END")
    assert "Nothing was lost" in text(await room.click(player, "Draw"))
    assert (room.stored(), room.public) == (before, [board])


async def test_rules_are_this_tables(room):
    assert "Classic rules\n-# There is no game here" in text(await room.slash(room.ann, "rummikub rules"))
    await room.open(rules="modern")
    assert "Modern rules\nBe first" in text(await room.slash(room.eve, "rummikub rules"))


@pytest.mark.parametrize(
    ("rack", "why"),
    [
        ("k13 j", "−33\nEveryone passed. Your rack was worth 43 and the lowest 10, so you pay the difference."),
        ("k4", "+6\nEveryone passed. Your rack, worth 4, was the lowest, so you get what"),
        ("k4 k6", "0\nEveryone passed. Your rack tied for the lowest at 10, but"),
    ],
)
async def test_the_panel_explains_the_score_when_everyone_passes(room, rack, why):
    await room.start()
    room.arrange("b10", rack, pool="")
    await room.slash(room.on_turn, "draw")
    assert why in text(await room.slash(room.on_turn, "draw"))
    assert "b10 (worth 10)" in text(room.board)
