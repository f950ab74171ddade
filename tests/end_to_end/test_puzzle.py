from rummikub_bot.chat.ids import NO_OWNER, Control, ControlKind
from rummikub_bot.service import puzzles
from rummikub_engine import Rules, best_play
from tests.stored import rows

from .room import labels, line, position_in, text
from .tapper import make_turn


async def test_everyone_gets_the_same_puzzle_and_an_upgrade_does_not_change_it(room, monkeypatch):
    first = await room.slash(room.ann, "rummikub puzzle")
    assert first.ephemeral
    assert "Thursday 1 January · fair" in text(first)
    monkeypatch.setattr(puzzles, "make_puzzle", None)
    await room.restart()
    assert position_in(await room.slash(room.bob, "rummikub puzzle"), Rules()) == position_in(first, Rules())


async def test_the_whole_rack_loose_does_not_solve_it_but_tapping_does(room):
    panel = await room.slash(room.ann, "rummikub puzzle")
    position = position_in(panel, Rules())
    await room.submit(room.ann, await room.click(room.ann, "Type", panel), line(panel, "Rack"))
    assert "Solved" not in text(panel)
    await room.click(room.ann, "Reset", panel)
    await room.env.advance_time(151)
    await make_turn(room, room.ann, panel, position, best_play(position))
    assert "Solved in **2:31**" in text(panel)
    assert position_in(await room.slash(room.ann, "rummikub puzzle"), Rules()) == position


async def test_a_shared_result_has_no_spoiler_and_is_posted_once(room):
    panel = await room.solve_puzzle(room.ann)
    await room.click(room.ann, "Share", panel)
    assert "already shared" in text(await room.click(room.ann, "Share", panel))
    (shared,) = room.public
    assert "**ann** solved it in" in text(shared)
    assert not shared.attachments
    assert not set(text(shared).split()) & set(line(panel, "Rack").split())


async def test_streaks_todays_solvers_and_yesterdays_answer(room):
    yesterday = position_in(await room.solve_puzzle(room.ann), Rules())
    await room.solve_puzzle(room.cat)
    await room.wait(days=1)
    slow = await room.slash(room.bob, "rummikub puzzle")
    assert "streak of 2" in text(await room.slash(room.ann, "rummikub puzzle"))
    assert "2 days in a row" in text(await room.solve_puzzle(room.ann))
    await room.wait(minutes=1)
    await room.solve_puzzle(room.bob)
    board = text(await room.click(room.bob, "Solvers", slow))
    assert board.splitlines()[1:] == ["🥇 ann · **0:00** · 🔥 2 days in a row", "🥈 bob (you) · **1:01**"]
    answer = text(await room.click(room.bob, "Yesterday", slow)).partition("One answer: `")[2].partition("`")[0]
    assert not yesterday.play(answer).rack
    await room.wait(days=1)
    assert "in a row" not in text(await room.solve_puzzle(room.cat))


async def test_solving_after_the_answer_is_out_does_not_count(room):
    panel = await room.slash(room.ann, "rummikub puzzle")
    await room.wait(days=1)
    await room.submit(room.ann, await room.click(room.ann, "Type", panel), best_play(position_in(panel, Rules())).move)
    assert ("doesn't count" in text(panel), "Share" in labels(panel)) == (True, False)


async def test_solvers_is_for_the_day_of_the_puzzle_that_it_is_pressed_on(room):
    panel = await room.solve_puzzle(room.ann)
    await room.wait(days=1)
    later = await room.solve_puzzle(room.bob)
    assert "Thursday 1 January: 1\n🥇 ann" in text(await room.click(room.ann, "Solvers", panel))
    assert "Friday 2 January: 1\n🥇 bob" in text(await room.click(room.bob, "Solvers", later))


async def test_practice_is_endless_and_counts_toward_nothing(room):
    daily = await room.solve_puzzle(room.ann)
    before = [rows(room.database, f"SELECT * FROM {table}") for table in ("puzzles", "solves", "solvers")]
    choice = await room.click(room.ann, "Another", daily)
    assert (labels(choice), "Share" in labels(daily)) == (["Gentle", "Fair", "Tricky", "Tough", "Hard"], True)
    panel = await room.click(room.ann, "Gentle", choice)
    assert ("Practice 1 · gentle" in text(panel), "breaking up 2 sets" in text(panel)) == (True, True)
    first = position_in(panel, Rules())
    for _ in range(2):  # a doubled press skips only one
        second = position_in(await room.press(room.ann, Control(ControlKind.PRACTISE, NO_OWNER, 2, "1")), Rules())
    await room.restart()
    assert "Things had changed" in text(await room.click(room.ann, "Show the move", panel))
    assert ("Practice 2" in text(panel), position_in(panel, Rules())) == (True, second)
    assert first != second
    await room.click(room.ann, "Show the move", panel)
    assert "✓ Solved" in text(await room.click(room.ann, "End turn", panel))
    await room.click(room.ann, "Difficulty", panel)
    assert "Practice 3 · fair" in text(await room.click(room.ann, "Fair", panel))
    assert [rows(room.database, f"SELECT * FROM {table}") for table in ("puzzles", "solves", "solvers")] == before
