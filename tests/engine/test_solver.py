"""The answers in positions.jsonl come from an integer program; the small positions are checked by brute force."""

import doctest
import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import rummikub_engine.solver.play
from rummikub_engine import MoveError, Position, Rules, best_play
from rummikub_engine.bags import ONE, bag_of, holds, kinds, lowest, size
from rummikub_engine.judge import judge, table_is_closed
from rummikub_engine.sets import group, run
from rummikub_engine.solver.assist import assisted_play, might_help
from rummikub_engine.solver.most import most_tiles
from rummikub_engine.table import Table
from rummikub_engine.tiles import COLOURS, JOKER, Rack, tile

from .turns import SHORT_SETS, random_position

CASES = [json.loads(line) for line in (Path(__file__).parent / "cases/positions.jsonl").read_text().splitlines()]


def tiles_played(position):
    """Goes through the printed move, so the judge has the last word."""
    play = best_play(position)
    if play is None:
        return 0
    assert position.rack.without(position.play(str(play)).rack) == play.tiles
    return len(play.tiles)


@pytest.mark.parametrize("name", ["classic", "modern"])
@pytest.mark.slow
def test_every_known_answer(name):
    found = {
        case["id"]: tiles_played(
            Position.parse(", ".join(case["table"]), case["rack"], case["opened"], Rules.named(name, case["players"]))
        )
        for case in CASES
    }
    assert found == {case["id"]: case[name] for case in CASES}


def most_by_brute_force(position):
    closed = list(position.table) if table_is_closed(position) else []
    table, rack = 0 if closed else position.table.bag, bag_of(position.rack)
    options = [each for each in every_set(table + rack) if holds(table + rack, each.bag)]
    options_with = {kind: [each for each in options if kind in each.tiles] for kind in kinds(table + rack)}

    def best(left, sets, skipped, floor):
        if size(rack - skipped) <= floor:
            return floor
        if not left:
            return floor if judge(position, closed + sets, rack - skipped) else size(rack - skipped)
        first = lowest(left)
        for each in options_with[first]:
            if holds(left, each.bag):
                floor = best(left - each.bag, [*sets, each], skipped, floor)
        if holds(rack, skipped + ONE[first]):
            floor = best(left - ONE[first], sets, skipped + ONE[first], floor)
        return floor

    return best(table + rack, [], 0, 0)


def every_set(bag):
    """Runs of any length, since a locked run cannot be split."""
    for colour in COLOURS:
        for low in range(1, 12):
            rows = [()]
            for number in range(low, 14):
                rows = [
                    (*row, each)
                    for row in rows
                    for each in (tile(colour, number), JOKER)
                    if holds(bag, bag_of((*row, each)))
                ]
                yield from (run(row) for row in rows if len(row) >= 3 and min(row) != JOKER)
    yield from (group((each, JOKER, JOKER, JOKER)) for each in kinds(bag) if each != JOKER)
    yield from (each for each in SHORT_SETS if not each.is_run)


def small_position(seed):
    random = Random(seed)
    rules = Rules(
        name=random.choice(["classic", "modern"]),
        players=random.choice([4, 6]),
        opening_points=random.choice([0, 30, 50, random.randrange(51)]),
        table_play_in_opening=random.random() < 0.5,
    )
    opened = random.random() < 0.6
    position = random_position(random, rules, random.randint(0, 3), random.randint(1, 5 if opened else 9), 6, opened)
    shift = random.choice([0, 4, 7])  # up to the 13s, where runs must end

    def moved(tiles):
        return tuple(each if each == JOKER else tile(each.colour, each.number + shift) for each in tiles)

    if any(each.low + (len(each) - 1) * each.is_run + shift > 13 for each in position.table):
        return position
    table = Table((run if each.is_run else group)(moved(each.tiles)) for each in position.table)
    return replace(position, table=table, rack=Rack(moved(position.rack)))


@pytest.mark.slow
def test_small_positions_under_every_house_rule():
    counts = Counter()
    for seed in range(600):
        position = small_position(seed)
        counts[position.opened, (found := tiles_played(position)) > 0] += 1
        assert found == most_by_brute_force(position), position
    assert min(counts.values()) > 40


@pytest.mark.parametrize(
    ("table", "rack", "classic", "modern"),
    [
        ("k7 r7 b7 j", "o7", 0, 0),
        ("krbo7", "j", 0, 0),
        ("krbo7", "j j", 2, 2),
        ("krbo7", "j k7", 2, 2),
        ("krbo7, krbo10", "j", 0, 0),
        ("krbo7, krbo8", "j", 1, 1),
        ("r1-13", "j", 1, 1),
        ("r1 j r3-13", "j", 0, 1),
        ("k7 r7 b7 j", "j j j", 0, 3),
        ("", "j j j j", 0, 0),
        ("", "r1 j j j j", 5, 5),
        ("r4-6, r5 r6 j, o2-5", "k2 r2", 2, 2),
    ],
)
def test_jokers_need_homes(table, rack, classic, modern):
    found = [tiles_played(Position.parse(table, rack, rules=Rules.named(name, 6))) for name in ("classic", "modern")]
    assert found == [classic, modern]


def test_a_tile_gives_way_to_a_joker_that_must_be_played():
    found = most_tiles(Position.parse("kbo13", "r13 j"), required=ONE[JOKER])
    assert list(map(str, found.sets)) == ["k13 b13 o13 j"]


@pytest.mark.parametrize(
    ("table", "rack", "move"),
    [
        ("r4-6, b4-6, k4-6", "r7 o1", "r7 to 1"),
        ("r4-6, b4-6, k4-6, kbo9", "r2 r3 r9 o1-3", "o1-3, r2 r3 to 1, r9 to 4"),
        ("r4-8, kbo8, o1-3", "k4 b4", "krb4"),
        ("r4-8", "r6", "r6 to 1"),
    ],
)
def test_moves_are_plain(table, rack, move):
    assert str(best_play(Position.parse(table, rack))) == move


def test_the_example():
    assert doctest.testmod(rummikub_engine.solver.play) == (0, 2)


@pytest.mark.parametrize(
    ("table", "rack", "move", "played"),
    [
        ("r4-7, b4-7", "k4 r8", "k4", "k4"),
        ("o5-7, r5-7, k5-9", "k10 b5", "b5 k10", "k10 b5"),
        ("o5-7, r5-7, k5-7", "b5 b6", "krbo5", "b5"),
        ("r3 j r5, r4-7, b4-7", "r6 k4", "r3 j r5 r6, k4", "k4 r6"),
        ("r4-7, b4-7", "k4 o13", "k4 o13", None),
        ("r4-7, b4-7, o1-3", "k4", "k4 o1", None),
        ("r4-7, b4 j b6 b7", "k4", "k4", None),
        ("r4-7, b4-7", "k4 r8 r9", "r8 to 1, k4", None),
    ],
)
def test_an_assisted_table_places_just_what_was_typed(table, rack, move, played):
    now = Position.parse(table, rack)
    with pytest.raises(MoveError) as refusal:
        now.play(move)
    play = assisted_play(now, move) if might_help(refusal.value, move) else None
    assert (play and str(now.rack.without(now.play(str(play)).rack))) == played


@pytest.mark.parametrize(
    ("table", "rack", "required"),
    [("r1 r2 j r4-12", "r13 j k1", "j"), ("r2 j r4-13, k12 r12 b12 j", "r1 o12", "o12")],
)
def test_a_joker_that_must_be_placed_takes_a_place_that_a_real_tile_could_have_had(table, rack, required):
    assert most_tiles(Position.parse(table, rack), required=bag_of(Position.parse(rack=required).rack))
