from dataclasses import replace
from random import Random

import pytest

from rummikub_engine import Position, Rules, best_play
from rummikub_engine.bags import holds
from rummikub_engine.computers import choose
from rummikub_engine.deal import deal
from rummikub_engine.events import Played
from rummikub_engine.game import Game
from rummikub_engine.table import Table
from rummikub_engine.tiles import JOKER
from rummikub_engine.views import public_view

from .turns import random_position

EARLY = public_view(Game.start(Rules(), deal(Rules(), Random(0))))
JUST_PLAYED = replace(EARLY, recent=(Played(EARLY.turn, (), Table(), Table()),))
NEARLY_LOST = replace(EARLY, hands=tuple(replace(hand, tiles=1) for hand in EARLY.hands))
AWKWARD = "k1 k1 k3 k3 k12 k12 b1 b1 b8 b8 b12 b12 o5 o5 o10 o10"


def move(level, table, rack, opened=True, game=EARLY):
    play = choose(level, Position.parse(table, rack, opened), game)
    return play and str(play)


def test_easy_does_one_thing_a_turn_and_never_rearranges():
    assert move("easy", "r4-6", "k1-3 r7 r8") == "k1-3"
    assert move("easy", "r4-6", "r7 r8") == "r7 to 1"
    assert move("easy", "r4-7", "k4 b4") is None
    assert move("easy", "kbo7", "r7") is None
    assert move("easy", "", "k1-3 b7-9", opened=False) == "k1-3, b7-9"


def test_casual_sees_small_rearrangements_and_misses_large_or_far_flung_ones():
    assert move("casual", "r4-7, b4-7", "k4 o13") == move("normal", "r4-7, b4-7", "k4 o13") is not None
    for table, rack in (("k1-3, r1-3, b1-3", "o1 o13"), ("r4-7, k9-11, o9-11, kro13, b4-7", "k4 o1")):
        assert (move("casual", table, rack), bool(move("normal", table, rack))) == (None, True)


def test_casual_spends_a_joker_only_to_open_to_go_out_for_many_tiles_or_near_the_end():
    assert move("casual", "r4-6", "r7 k1 k2 j o13") == "r7 to 1"
    assert move("casual", "r4-6", "k1 k2 j") == "k1 k2 j"
    assert move("casual", "", "k10 k11 j b1", opened=False) == "k10 k11 j"
    assert "j" in move("casual", "r4-6", "k1 k2 k4 k5 j o13")
    for late in (NEARLY_LOST, replace(EARLY, pool=0)):
        assert "j" in move("casual", "r4-6", "k1 k2 j o13", game=late)


def test_hard_holds_back_after_a_play_unless_it_can_go_out_or_the_pool_is_empty():
    assert move("hard", "r4-6", "r7 k1", game=JUST_PLAYED) is None
    assert move("hard", "r4-6", "r7 j", game=JUST_PLAYED) == "r7 j to 1"
    assert move("hard", "r4-6", "r7 k1", game=replace(JUST_PLAYED, pool=0)) == "r7 to 1"


def test_hard_otherwise_lets_go_the_one_tile_that_helps_least_given_the_tiles_seen():
    assert move("hard", "r4-6, b4-6", "r7 b7 r8 r8 o1") == "r7 to 1"
    assert move("hard", "r4-6, b4-6", "r7 b7 b8 b8 o1") == "b7 to 2"
    assert move("hard", "r4-6", "b1 b2 b3 j o13") is None


def test_hard_plays_all_it_can_when_an_opponent_has_one_tile():
    for opened in (True, False):
        now = Position.parse("r10-12, b2-4", "r13 b1 k6 k7 k8 o10 o11 j o1", opened)
        assert choose("hard", now, NEARLY_LOST) == best_play(now) != choose("hard", now, EARLY)


def test_hard_opens_with_no_more_than_it_needs_and_keeps_the_low_tiles():
    assert move("hard", "", "k1-3 r8-13 kbo5 o1", opened=False) == "r11-13"
    assert move("hard", "", "k1-3 r4-6 kbo5 j o13", opened=False) == "r4-6, kbo5"


def test_hard_draws_rather_than_open_with_a_joker():
    assert move("hard", "", "k10 k11 j b1", opened=False) is None


def test_a_move_made_from_part_of_the_rack_is_worded_for_all_of_it():
    rack = "k1 k5 k6 k8 k9 k13 r7 r7 r10 r13 b3 b6 b7 b8 b10 b13 o3 o4 o10 o10 o11 o13 j"
    now = Position.parse("k13 r13 j, b4-7", rack)
    play = choose("hard", now, EARLY)
    assert now.play(str(play)).rack == now.rack.without(play.tiles)
    assert JOKER not in play.tiles


def test_hard_gives_the_least_it_can_from_more_than_22_tiles():
    assert move("hard", "r4-6", f"{AWKWARD} r7 j", game=JUST_PLAYED) is None
    assert move("hard", "r4-6", f"{AWKWARD} o1 o2 r7 r9-11 j", game=JUST_PLAYED) == "r7 to 1"
    assert move("hard", "", f"{AWKWARD} b4 b4 r6-9 j", game=JUST_PLAYED) == "r7-9"
    assert move("hard", "r4-6", f"{AWKWARD} b4 b4 r6 r7 r9 r9 j", opened=False).count("j") == 1


def test_hard_never_declines_a_play_with_more_than_22_tiles():
    rack = "k1 k4 k7 k10 r2 r5 r8 r11 b3 b6 b9 " * 2
    assert move("hard", "o1-3", rack.replace("k1 ", "", 1).replace("k4", "k13") + "j") is None
    assert move("hard", "o1-3", rack + "j") == "j to 1"


@pytest.mark.parametrize("level", ["easy", "casual", "normal", "hard"])
@pytest.mark.slow
def test_every_choice_is_legal(level):
    plays = 0
    for seed in range(60):
        random = Random(seed)
        rules = Rules(name=random.choice(["classic", "modern"]), table_play_in_opening=seed % 2 == 0)
        now = random_position(random, rules, random.randint(0, 12), random.randint(1, 26), opened=seed % 3 > 0)
        if play := choose(level, now, EARLY):
            then = now.play(str(play))
            assert then.rack == now.rack.without(play.tiles)
            plays += 1
            if level == "easy":
                assert all(any(holds(new.bag, old.bag) for new in then.table) for old in now.table)
            if level == "normal":
                assert play == best_play(now)
    assert plays > 20
