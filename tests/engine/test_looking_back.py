from itertools import combinations
from random import Random

import pytest

from rummikub_engine import MoveError, Rules, best_play, sheet
from rummikub_engine.deal import deal
from rummikub_engine.events import Dealt, Played
from rummikub_engine.game import Game
from rummikub_engine.history import turns
from rummikub_engine.movements import movements
from rummikub_engine.notation.layout import parse_rack, parse_table
from rummikub_engine.puzzles import make_puzzle
from rummikub_engine.review import review
from rummikub_engine.views import public_view
from tests.stored import arranged

from .brute_force import can_go_out_keeping

RULES = Rules(players=2)


def log_of(racks, pool, *moves):
    log = [
        Dealt((), 0, tuple(map(parse_rack, racks)), tuple(tile for each in pool.split() for tile in parse_rack(each)))
    ]
    game = Game.start(Rules(players=len(racks)), log[0])
    for move in moves:
        if isinstance(move, int):
            log.append(game.leave(move, Random(0)))
        else:
            log.append(game.play(game.turn, move) if move else game.draw(game.turn))
        game = game.after(log[-1])
    return log


def test_each_kind_of_chance_is_told_once_and_the_best_play_is_named():
    log = log_of(
        ["k10-12 r1-4 b9", "o1 o5"],
        "k1 o7 k3 o9 o2 o11 o13 b1 b3",
        *(None, None, None, None, "k10-12", None, None, None, "r1-4"),
    )
    found = review(RULES, log, 0)
    assert [(each.round, each.chance, each.played) for each in found.moments] == [(1, "opening", 0), (3, "tiles", 3)]
    assert all(len(each.position.play(each.better.move).rack) < len(each.position.rack) for each in found.moments)
    assert (found.best[0], len(found.best[1].tiles)) == (5, 4)
    assert review(RULES, log, 1).moments == review(RULES, log, None).moments == ()


def test_a_missed_win_is_told_again_if_it_is_missed_again():
    log = log_of(["k10-13", "o1 o5"], "o7 k9 o9", "k10-12", None, None, None, "k13, k9")
    assert [(each.round, each.chance) for each in review(RULES, log, 0).moments] == [(1, "win"), (2, "win")]


def test_rounds_are_counted_as_players_leave():
    log = log_of(["k1", "k2", "k3", "k4"], "o1 o2 o3 o4 o5", None, 3, None, None, 0, None, None, None)
    assert [turn.round for turn in turns(Rules(), log)] == [1, 1, 1, 1, 2, 2, 2, 3]


def test_a_seat_that_has_left_the_match_gets_no_tiles_and_no_score():
    game = Game.start(RULES, deal(RULES, Random(1), absent=[0]))
    assert ([len(hand.rack) for hand in game.hands], len(game.pool), game.seats_dealt) == ([0, 14, 14], 78, [1, 2])
    result = game.after(game.leave(1, Random(1))).result
    assert (result.scores[0], result.winners, sum(result.scores)) == (0, [2], 0)


def test_the_publishers_score_sheet():
    games = [
        sheet.Row((24, -5, -16, -3), (0,)),
        sheet.Row((-6, -11, 22, -5), (2,)),
        sheet.Row((-32, -13, -2, 47), (3,)),
    ]
    assert sheet.totals(games) == [-14, -29, 4, 39]
    assert sheet.places(games, Rules()) == sheet.places(games, Rules.named("modern")) == [3, 4, 2, 1]
    assert sheet.places(games, Rules(), leavers=[3]) == [2, 3, 1, 4]


@pytest.mark.parametrize("grade", [2, 3, 4])
@pytest.mark.slow
def test_a_puzzle_needs_just_its_grade_and_does_not_fall_to_loose_tiles(grade):
    puzzle = make_puzzle("a day", grade)
    position = puzzle.position
    assert not position.play(puzzle.answer).rack
    with pytest.raises(MoveError):
        position.play(str(position.rack))
    sets = range(len(position.table))
    assert not any(can_go_out_keeping(position, kept) for kept in combinations(sets, len(sets) - grade + 1))
    assert any(can_go_out_keeping(position, kept) for kept in combinations(sets, len(sets) - grade))


def marks(table, rack, move):
    start = Game.start(RULES, deal(RULES, Random(0)))
    game = arranged(start, rack, table=table)
    play = game.play(game.turn, move)
    halves = (play.removed, play.added, play.added)
    return [
        " ".join(f"{number}:{sets.numbered()[number].tiles[place]}" for number, place in sorted(places))
        for sets, places in zip(halves, movements(play), strict=True)
    ]


@pytest.mark.parametrize(
    ("table", "rack", "move", "left", "arrived", "from_rack"),
    [
        ("r4-6", "r7 k1-3", "r7, k1-3", "", "", "1:r7 2:k1 2:k2 2:k3"),
        ("r4-7, b4-7", "k4", "krb4", "1:r4 2:b4", "3:r4 3:b4", "3:k4"),
        ("r3 j r5", "r4 k8 k9", "r4, k8 k9 j", "1:j", "2:j", "1:r4 2:k8 2:k9"),
        ("r4-7", "r4 k4 k4 b4 b4", "krb4, krb4", "1:r4", "3:r4", "2:k4 2:r4 2:b4 3:k4 3:b4"),
    ],
)
def test_a_plays_moved_tiles_are_told_from_the_racks(table, rack, move, left, arrived, from_rack):
    assert marks(table, rack, move) == [left, arrived, from_rack]


def test_every_tile_that_leaves_a_set_is_marked_where_it_arrives():
    def tiles(sets, places):
        return sorted(sets.numbered()[number].tiles[place] for number, place in places)

    moved = 0
    for seed in range(4):
        game = Game.start(rules := Rules(name=("classic", "modern")[seed % 2]), deal(rules, Random(seed)))
        while not game.result:
            best = best_play(game.position(game.turn))
            game = game.after(play := game.play(game.turn, best.move) if best else game.draw(game.turn))
            if best:
                left, arrived, from_rack = movements(play)
                assert tiles(play.removed, left) == tiles(play.added, arrived)
                assert tiles(play.added, from_rack) == sorted(play.tiles)
                moved += len(left)
    assert moved > 50


@pytest.mark.parametrize(
    ("before", "after", "played"),
    [
        ("r4-6", "r4-6", ""),
        ("r4-6", "2: r4-6", ""),
        ("r4-7, b4-7", "r5-7, b5-7, krb4", "3:k4"),
        ("r1-3, r4-6", "r1-7", "1:r7"),
        ("k1 k2 j", "k1 k2 k3 j", "1:k3"),
        ("r4-6", "r4-6, r4-6", "2:r4 2:r5 2:r6"),
        ("2: r4-6", "r4-6, r4-6", "1:r4 1:r5 1:r6"),
        ("r1-7", "r1-4, r5-7, krb7", "3:k7 3:r7 3:b7"),
        ("r1-7", "r1-4, krb7, r5-7", "2:k7 2:r7 2:b7"),
        ("k1 k2 j", "k1 k2 k3 j, r8 r9 j", "1:k3 2:r8 2:r9 2:j"),
        ("r1-7, krbo7", "r1-4, kbo7, r5-7, r5-7, r7-9", "3:r5 3:r6 3:r7 5:r8 5:r9"),
    ],
)
def test_only_tiles_from_racks_count_as_played_and_a_twin_that_kept_its_neighbours_moved(before, after, played):
    before, after = parse_table(before), parse_table(after)
    sets = after.numbered()
    assert " ".join(f"{n}:{sets[n].tiles[place]}" for n, place in sorted(after.played_since(before))) == played


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_the_tiles_played_since_any_turn_of_the_round_are_those_that_left_the_racks(seed):
    rules = Rules.named(("classic", "modern")[seed % 2], players=(2, 4, 6)[seed % 3])
    game, moved = Game.start(rules, deal(rules, Random(seed))), 0
    while not game.result:
        best = best_play(game.position(game.turn))
        game = game.after(game.play(game.turn, best.move) if best else game.draw(game.turn))
        view, sets, played = public_view(game), game.table.numbered(), []
        for back, action in enumerate(reversed(view.recent), 1):
            played += action.tiles if isinstance(action, Played) else ()
            places = game.table.played_since(earlier := view.table_before(back))
            assert sorted(sets[number].tiles[place] for number, place in places) == sorted(played)
            if back == 1 and best:
                assert places == movements(action).from_rack
            moved += len(game.table.changed_since(earlier) - places)
    assert moved > 0
