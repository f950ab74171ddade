from dataclasses import replace
from random import Random

import pytest

from rummikub_engine import Position, Rules, best_play
from rummikub_engine.bags import holds
from rummikub_engine.computers import choose
from rummikub_engine.deal import deal
from rummikub_engine.game import Game
from rummikub_engine.views import public_view

from .turns import random_position

EARLY = public_view(Game.start(Rules(), deal(Rules(), Random(0))))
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


def test_hard_holds_back_until_it_can_go_out_or_the_pool_is_empty():
    assert move("hard", "r4-6", "r7 k1") is None
    assert move("hard", "r4-6", "r7 j") == "r7 j to 1"
    assert move("hard", "r4-6", "r7 k1", game=replace(EARLY, pool=0)) == "r7 to 1"


def test_hard_sheds_a_big_rack_but_keeps_its_jokers():
    assert move("hard", "r4-6", f"{AWKWARD} r7 j") == "r7 to 1"
    assert move("hard", "", "k10 k11 j b1", opened=False) == "k10 k11 j"


def test_hard_never_declines_a_play_with_more_than_22_tiles():
    rack = "k1 k4 k7 k10 r2 r5 r8 r11 b3 b6 b9 " * 2
    assert move("hard", "o1-3", rack.replace("k1 ", "", 1).replace("k4", "k13") + "j") is None
    assert move("hard", "o1-3", rack + "j") == "j to 1"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_choice_is_legal(level):
    plays = 0
    for seed in range(60):
        random = Random(seed)
        rules = Rules(name=random.choice(["classic", "modern"]), table_play_in_opening=seed % 2 == 0)
        now = random_position(random, rules, random.randint(0, 12), random.randint(1, 26), opened=seed % 3 > 0)
        if play := choose(level, now, EARLY):
            then = now.play(str(play))
            plays += 1
            if level == "easy":
                assert all(any(holds(new.bag, old.bag) for new in then.table) for old in now.table)
            if level == "normal":
                assert play == best_play(now)
    assert plays > 20
