"""A plan made while waiting, after someone else's play."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from rummikub_engine import Position, Rules, best_play
from rummikub_engine.bags import bag_of, common, holds
from rummikub_engine.dragging.spread import spread
from rummikub_engine.judge import judge
from rummikub_engine.sets import all_readings
from rummikub_engine.table import Table
from rummikub_engine.tapping.moving import extensions, within_locks
from rummikub_engine.tapping.refitting import refitted
from rummikub_engine.tiles import JOKER, Rack, spell

from .test_dragging import rows
from .test_tapping import Hands
from .turns import random_position, random_turn

FIVE = "k8 r8 o8, k5-7, r9-11, b4-7, r4-7"
FOUR_MOVES = "k5 k6 k7 k8, r8 r9 r10 r11, o8 o9 o10, b4 b5 b6 b7, r4 r5 r6 r7"
BORROWED = "r5 r6 r7, b5 b6 b7, k4 r4 b4, o1 o2 o3 o4"


@pytest.mark.parametrize(
    ("table", "plan", "now", "kept", "tray"),
    [
        (FIVE, FOUR_MOVES, FIVE.replace("9-11", "9-12"), FOUR_MOVES.replace("r11", "r11 r12"), ""),
        (FIVE, FOUR_MOVES, FIVE.replace("o8", "b8 o8"), FOUR_MOVES, "b8"),
        ("r4-7, b4-7, o1-3", BORROWED, "r4-7, b4-7, o1-3, k9-11", f"{BORROWED}, k9 k10 k11", ""),
        ("r4-7, b4-7, o1-3", BORROWED, "r4-8, b4-7, o1-3", BORROWED.replace("r7", "r7 r8"), ""),
        ("r4-7, b4-7, o1-3", BORROWED, "r3-7, b4-7, o1-3", BORROWED, "r3"),
        ("r4-7, b4-7, o1-3", BORROWED, "r4-7, b4-7, o1-4", BORROWED, "o4"),
        ("r4-7, b4-7, o1-3", BORROWED, "r4-6, b4-7, o1-3, kro7", "b5 b6 b7, k4 r4 b4, o1 o2 o3 o4, k7 r7 o7", "r5 r6"),
        ("r4-7, b4-7, o1-3", BORROWED, "r4-7 j, b4-7, o1-3", "r4 r5 r6 r7 j, b5 b6 b7, o1 o2 o3 o4", "k4 b4"),
        ("o5-8", "o5 o6 o7 o8 o9", "o6-8, kbo5", "o6 o7 o8 o9, k5 b5 o5", ""),
        ("o5-8", "o5 o6 o7 o8 o9", "o5-10", "o5 o6 o7 o8 o9 o10", "o9"),
        ("o5-8", "o5 o6 o7 o8 o9", "j o5-8", "j o5 o6 o7 o8 o9", ""),
        ("o3 j o5", "o3 o4 o5, o9 o10 j", "o3 j o5 o6", "o3 o4 o5 o6, o9 o10 j", ""),
    ],
)
def test_it_keeps_what_is_possible_and_puts_the_rest_on_the_tray(table, plan, now, kept, tray):
    before, after = (Position.parse(each, "k4 o4 o9 o10") for each in (table, now))
    layout = refitted(after, spread(before, rows(plan)).layout)
    assert (Counter(each.tiles for each in layout.table(after)), spell(layout.tray)) == (Counter(rows(kept)), tray)


def two_players(random):
    both = random_position(random, Rules.named(random.choice(["classic", "modern"])), 6, 16, highest=8)
    tiles = random.sample(both.rack, len(both.rack))
    return replace(both, rack=Rack(tiles[:8])), replace(both, rack=Rack(tiles[8:]))


def tapped(random, position):
    list((hands := Hands(position)).wander(random, 6))
    return hands.layout


def dragged(random, position):
    table = random_turn(random, position) or position.table
    return spread(position, [each.tiles for each in table], Table(table)).layout


@pytest.mark.slow
@pytest.mark.parametrize("planned", [tapped, dragged])
def test_no_tile_is_lost_and_nothing_is_undone_that_the_other_player_left_alone(planned):
    random, disturbed, kept = Random(5), 0, 0
    for _ in range(120):
        own, other = two_players(random)
        if not (play := best_play(other)):
            continue
        plan, hands = planned(random, own), Hands(now := replace(own, table=other.play(play.move).table))
        hands.layout = layout = within_locks(now, refitted(now, plan))
        hands.assert_no_tile_is_lost()
        assert (layout.played, refitted(now, layout)) == (plan.played, layout)
        assert set(layout.added.numbers) <= {*now.table.numbers, *layout.new_numbers(now)}
        changed = {tile for each in plan.removed.unlike(now.table) for tile in each.tiles}
        for each in (each for each in plan.added if not changed & set(each.tiles)):
            assert any(holds(new.bag, each.bag) for new in layout.table(now))
            kept += bool(changed)
        assert Counter(tile for tile in plan.tray if tile not in changed) <= Counter(layout.tray)
        disturbed += bool(changed)
    assert (disturbed > 40, kept > 15) == (True, True)


@pytest.mark.slow
def test_a_finished_plan_stays_finished_if_the_other_tiles_fit_beside_their_neighbours():
    random, still_legal = Random(7), 0
    for _ in range(250):
        own, other = two_players(random)
        plan = dragged(random, own)
        for tile, (number, old) in product(set(other.rack) - {JOKER}, plan.removed.numbered().items()):
            if not (longer := extensions(old, [tile])):
                continue
            now, sets = replace(own, table=Table(own.table.numbered() | {number: longer[0]})), list(plan.table(own))
            endings = (
                [*sets[:at], new, *sets[at + 1 :]]
                for at, each in enumerate(sets)
                for new in all_readings([*each.tiles, tile])
                if each in plan.added and common(each.bag, old.bag) and new.keeps_jokers_of(each)
            )
            if any(not judge(now, ending, bag_of(plan.played)) for ending in endings):
                layout = refitted(now, plan)
                assert (layout.tray, judge(now, layout.table(now), bag_of(layout.played))) == ((), None)
                still_legal += 1
    assert still_legal > 30


@pytest.mark.slow
@pytest.mark.parametrize("planned", [tapped, dragged])
def test_no_tile_is_lost_or_gained_when_the_play_that_a_plan_built_on_is_taken_back(planned):
    random, disturbed = Random(9), 0
    for _ in range(80):
        own, other = two_players(random)
        if play := best_play(other):
            plan, hands = planned(random, replace(own, table=play.table)), Hands(own)
            hands.layout = layout = within_locks(own, refitted(own, plan))
            hands.assert_no_tile_is_lost()
            assert (layout.played, refitted(own, layout)) == (plan.played, layout)
            disturbed += bool(plan.removed.unlike(own.table))
    assert disturbed > 25
