from collections import Counter
from random import Random

import pytest

from rummikub_engine import MoveError, Position, Rules, best_play
from rummikub_engine.dragging.rows import tidied
from rummikub_engine.dragging.spread import spread, spread_out
from rummikub_engine.flaws import Flaw
from rummikub_engine.refusals import Reason
from rummikub_engine.tapping.ending import outcome
from rummikub_engine.tapping.layout import Layout
from rummikub_engine.tapping.offers import offers
from rummikub_engine.tapping.wording import wording_so_far
from rummikub_engine.tiles import BY_NAME, spell

from .test_solver import CASES


def rows(text):
    return [tuple(BY_NAME[name] for name in row.split()) for row in text.split(",")]


@pytest.mark.parametrize(
    ("dropped", "lies"),
    [
        ("r4 r5 r6 r3", "r3 r4 r5 r6"),
        ("o7 k7 b7", "k7 b7 o7"),
        ("j r9 r10", "j r9 r10"),
        ("r9 r10 j", "r9 r10 j"),
        ("r12 r13 j", "j r12 r13"),
        ("r6 r4 r5 r6 r7 r8", "r4 r5 r6, r6 r7 r8"),
        ("r3 j r5 r6 r7 r5", "r3 j r5, r5 r6 r7"),
        ("r4 r5 r6 r5", "r4 r5, r5 r6"),
        ("r9 j b2 k5", "b2 j k5 r9"),
    ],
)
def test_a_row_falls_into_order_and_a_twin_splits_a_run(dropped, lies):
    assert ", ".join(spell(row.tiles) for row in tidied(*rows(dropped))) == lies


@pytest.mark.parametrize(
    ("row", "flaw", "culprit"),
    [
        ("r4", Flaw.TOO_SHORT, "None"),
        ("r4 j", Flaw.TOO_SHORT, "None"),
        ("r4 r6", Flaw.GAP, "r5"),
        ("r2 j r4 r6", Flaw.GAP, "r5"),
        ("r12 r13 r1", Flaw.WRAPS, "None"),
        ("r4 b4 r4", Flaw.REPEATS, "r4"),
        ("k4 r4 b4 o4 j", Flaw.TOO_LONG, "None"),
        ("j j j", Flaw.ONLY_JOKERS, "None"),
        ("r4 b5", Flaw.MIXED, "None"),
    ],
)
def test_an_unfinished_row_has_its_reason(row, flaw, culprit):
    (found,) = tidied(*rows(row))
    assert (found.flaw, str(found.culprit)) == (flaw, culprit)


def test_a_joker_keeps_its_meaning_wherever_a_tile_is_dropped():
    position = Position.parse("j r3 r4, j=k5 b5 j", "r5 o9", rules=Rules(players=6))
    laid = spread(position, rows("r5 j r3 r4, b5 j j"))
    assert (laid.outcome.refusal, laid.sets[0].low, laid.sets[1].is_run) == (None, 2, False)


@pytest.mark.parametrize(
    ("laid", "reason"),
    [("r1 r2", Reason.OFF_THE_TABLE), ("r1 r2 r3 r5", Reason.NOT_YOURS), ("r1 r2 r3," + " r4" * 9, Reason.NOT_YOURS)],
)
def test_tiles_are_conserved(laid, reason):
    with pytest.raises(MoveError) as refused:
        spread(Position.parse("r1-3", "r4"), rows(laid))
    assert refused.value.reason is reason


def test_a_closed_table_cannot_be_touched():
    position = Position.parse("r10-12", "r13 k10 k11 k12", opened=False)
    with pytest.raises(MoveError, match="first open"):
        spread(position, rows("r10 r11 r12 r13, k10 k11 k12"))
    assert spread(position, rows("k10 k11 k12, r10 r11 r12, r13")).outcome.points == 33


@pytest.mark.parametrize(
    ("laid", "reason"),
    [
        ("r3 j r5 r7", Reason.ON_THE_TRAY),
        ("r3, j, r5", Reason.JOKER_LOCKS),
        ("r3 r4 r5, j", Reason.ON_THE_TRAY),
        ("r3 j r5", Reason.NO_RACK_TILE),
    ],
)
def test_a_lock_is_blamed_only_when_it_is_broken(laid, reason):
    assert spread(Position.parse("r3 j r5", "r4 r6 r7"), rows(laid)).outcome.refusal.reason is reason


def test_a_tray_that_would_extend_a_set_is_not_played_unasked():
    assert spread(Position.parse("r1-3", "r4"), rows("r1 r2 r3, r4")).outcome.refusal.reason is Reason.ON_THE_TRAY


def test_a_set_that_is_put_back_is_no_part_of_the_move():
    position = Position.parse("1: r1-3; 4: b1-3", "")
    apart = spread(position, rows("r1 b1, r2 b2, r3 b3"))
    assert not spread(position, rows("b3 b1 b2, r1 r2 r3"), apart.sets).layout


@pytest.mark.parametrize("rules", ["classic", "modern"])
@pytest.mark.slow
def test_the_solvers_plays_are_legal_as_rows_and_any_muddle_is_a_draft_that_chat_can_show(rules):
    random = Random(1)
    for case in random.sample(CASES, 80):
        position = Position.parse(
            ", ".join(case["table"]), case["rack"], case["opened"], Rules.named(rules, case["players"])
        )
        if not (play := best_play(position)):
            continue
        after = position.play(play.move)
        laid = spread(position, random.sample([each.tiles for each in after.table], len(after.table)), after.table)
        assert (laid.outcome.refusal, Counter(laid.sets)) == (None, Counter(after.table))
        muddle = [list(each.tiles) for each in after.table]
        for _ in range(3 * position.opened):
            source = random.choice([row for row in muddle if row])
            random.choice(muddle).append(source.pop(random.randrange(len(source))))
        laid = spread(position, muddle := [tuple(row) for row in muddle if row])
        shown = spread_out(position, laid.layout, muddle)
        assert (shown.layout, Counter(shown.unfinished)) == (laid.layout, Counter(laid.unfinished))
        assert spread_out(position, laid.layout, []).layout.played == laid.layout.played
        assert outcome(position, laid.layout).played == play.tiles
        assert isinstance(wording_so_far(position, laid.layout), str)
        assert isinstance(offers(position, laid.layout), list)
        assert not spread_out(position, Layout(), muddle).layout


@pytest.mark.parametrize(
    ("row", "flaw", "reason"),
    [
        ("r1 r2 r3 r4 r12 r13", Flaw.WRAPS, Reason.RUN_WRAPS),
        ("r1 r2 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13", Flaw.GAP, Reason.RUN_GAP),
        ("r4 r5 r5", Flaw.REPEATS, Reason.RUN_REPEATS),
        ("r4 b4 b4", Flaw.REPEATS, Reason.GROUP_REPEATS),
    ],
)
def test_a_row_has_the_same_flaw_dragged_or_typed(row, flaw, reason):
    position = Position.parse(rack=row)
    (dragged,) = tidied(position.rack)
    with pytest.raises(MoveError) as typed:
        position.play(row)
    assert (dragged.flaw, typed.value.reason) == (flaw, reason)
