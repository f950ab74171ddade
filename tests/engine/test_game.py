import doctest
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import rummikub_engine.position
from rummikub_engine import MoveError, Position, Rules
from rummikub_engine.deal import deal
from rummikub_engine.events import Drew, Passed
from rummikub_engine.game import Game, Hand
from rummikub_engine.notation.layout import parse_rack
from rummikub_engine.reading.write import write_move
from rummikub_engine.rules import all_tiles
from rummikub_engine.sets import all_readings
from rummikub_engine.tiles import JOKER
from rummikub_engine.views import public_view

from .turns import random_turn


def game_with(*racks, pool="", **rules):
    hands = tuple(Hand(parse_rack(rack), opened=True) for rack in racks)
    return Game(Rules(players=len(racks), **rules), (), hands, tuple(parse_rack(pool)), turn=0)


def all_pass(game):
    while not game.result:
        game = game.after(game.draw(game.turn))
    return game.result


def test_the_position_example():
    assert doctest.testmod(rummikub_engine.position) == (0, 3)


@pytest.mark.parametrize(("players", "tiles", "jokers"), [(2, 106, 2), (4, 106, 2), (5, 160, 4), (6, 160, 4)])
def test_the_deal(players, tiles, jokers):
    dealt = deal(Rules(players=players), Random(1))
    assert [len(rack) for rack in dealt.racks] == [14] * players
    everything = [*dealt.pool, *(tile for rack in dealt.racks for tile in rack)]
    assert (len(everything), everything.count(JOKER)) == (tiles, jokers)


def test_the_highest_tile_starts_and_ties_and_jokers_draw_again():
    deals = [deal(Rules(), Random(seed)) for seed in range(200)]
    for dealt in deals:
        seats = [0, 1, 2, 3]
        for shown in dealt.first_draw:
            real = [(seat, tile.number) for seat, tile in shown if tile != JOKER]
            assert [seat for seat, _ in real] == seats
            seats = [seat for seat, number in real if number == max(number for _, number in real)]
        assert seats == [dealt.first]
    assert any(len(dealt.first_draw) > 1 for dealt in deals)
    assert any(len(dealt.first_draw[0]) > 4 for dealt in deals)


def test_going_out_wins_the_other_racks():
    game = game_with("r1-3", "k5", "k7 k9", "b3")
    result = game.after(game.play(0, "r1-3")).result
    assert (result.ending, result.scores, result.places) == ("out", (24, -5, -16, -3), (1, 3, 4, 2))


@pytest.mark.parametrize("penalty", [25, 30, 50])
def test_a_joker_left_on_a_rack(penalty):
    game = game_with("r1-3", "j k1", joker_penalty=penalty)
    assert game.after(game.play(0, "r1-3")).result.scores == (penalty + 1, -penalty - 1)


@pytest.mark.parametrize(
    ("racks", "scores", "places"),
    [
        (("k10", "k10 r10", "j"), (30, -10, -20), (1, 2, 3)),
        (("k4 k6", "r10", "b13"), (0, 3, -3), (2, 1, 3)),
        (("b13", "k10", "r10"), (-3, 2, 1), (3, 1, 1)),
        (("k10", "r10"), (0, 0), (1, 1)),
    ],
)
def test_when_everyone_passes(racks, scores, places):
    result = all_pass(game_with(*racks))
    assert (result.ending, result.scores, result.places) == ("blocked", scores, places)


def test_a_play_restarts_the_passes_and_the_last_pass_is_flagged():
    game = game_with("k9", "r1-3 k1")
    assert not public_view(game).next_pass_ends_game
    game = game.after(game.draw(0))
    assert public_view(game).next_pass_ends_game
    game = game.after(game.play(1, "r1-3"))
    assert not game.after(game.draw(0)).result


def test_a_timeout_draws_what_the_house_rule_says_or_what_is_left():
    game = game_with("k9", "k1", pool="r1 r2 r3 r4", timeout_draw=3)
    assert game.draw(0).count == 1
    game = game.after(game.draw(0, timed_out=True))
    assert (len(game.hands[0].rack), game.draw(1, timed_out=True).count) == (4, 1)
    assert game.after(game.draw(1)).draw(0, timed_out=True) == Passed(0, timed_out=True)


def test_a_leaver_comes_last_and_owes_their_whole_rack():
    game = game_with("k10", "k1", "k12", "k2")
    game = game.after(game.leave(1, Random(0)))
    assert (game.turn, str(game.pool)) == (0, "(k1,)")
    game = game.after(game.leave(0, Random(0)))
    assert game.turn == 2
    result = all_pass(replace(game, pool=()))
    assert (result.scores, result.places) == ((-10, -1, -10, 21), (3, 4, 2, 1))


def test_the_last_player_left_wins():
    game = game_with("k10", "j")
    result = game.after(game.leave(0, Random(0))).result
    assert (result.ending, result.scores) == ("last_left", (-10, 10))


def test_only_the_player_on_turn_acts_and_only_until_the_end():
    game = game_with("r1-3", "k1-3")
    with pytest.raises(MoveError, match="not your turn"):
        game.play(1, "k1-3")
    with pytest.raises(MoveError, match="over"):
        game.after(game.play(0, "r1-3")).draw(0)


def test_the_public_view_hides_what_was_drawn():
    game = game_with("k9", "k1", "k2", pool="o13 o12")
    game = game.after(game.draw(0))
    view = public_view(game.after(game.leave(1, Random(0))))
    assert view.recent[0] == Drew(0, 1)
    assert not any(tile in repr(view) for tile in ("k9", "k1", "k2", "o13", "o12"))


@pytest.mark.parametrize("seed", range(16))
@pytest.mark.slow
def test_random_games_keep_every_tile_a_legal_table_and_zero_sum_scores(seed):
    random = Random(seed)
    rules = Rules(
        name=("classic", "modern")[seed % 2],
        players=2 + seed % 5,
        opening_points=random.choice([0, 30, 50]),
        table_play_in_opening=seed % 3 == 0,
    )
    game = Game.start(rules, deal(rules, random))
    while not game.result:
        position = game.position(game.turn)
        if random.random() < 0.004:
            action = game.leave(random.choice(game.seats_in_play), random)
        elif after := random_turn(random, position, tries=3):
            action = game.play(game.turn, str(write_move(position, after)))
        else:
            action = game.draw(game.turn)
        game = game.after(action)
        heaps = [
            game.pool,
            *(each.tiles for each in game.table),
            *(game.hands[s].rack for s in game.seats_in_play),
        ]
        assert Counter(tile for heap in heaps for tile in heap) == Counter(all_tiles(rules))
        assert all(each in all_readings(each.tiles) for each in game.table)
    assert sum(game.result.scores) == 0


def test_a_stopped_game_is_scored_by_the_racks_with_a_leaver_last():
    hands = tuple(Hand(parse_rack(rack)) for rack in ("k1", "r9 b3", "k2 k3", "j"))
    result = Game(Rules(), (), hands, (), turn=1, leavers=(0,)).stopped().result
    assert (result.ending, result.places, result.scores) == ("stopped", (4, 2, 1, 3), (-1, -7, 33, -25))


def test_an_opening_may_need_any_points_from_0_to_50():
    position = Position.parse(rack="r7-9 k5 b5 o5 k1", opened=False, rules=Rules(opening_points=24))
    assert position.play("r7-9").opened
    with pytest.raises(MoveError, match="25"):
        replace(position, rules=Rules(opening_points=25)).play("r7-9")
    for points in (-1, 51, 2.5):
        with pytest.raises(ValueError, match="from 0 to 50"):
            Rules(opening_points=points)
