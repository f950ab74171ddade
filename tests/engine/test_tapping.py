from collections import Counter
from random import Random

import pytest

from rummikub_engine import Position, Rules, best_play
from rummikub_engine.notation.layout import parse_rack
from rummikub_engine.reading.resolve import Proposal, propose, propose_quickly
from rummikub_engine.tapping import LEFT_OVER, RACK, laid, pickable, placed, placings
from rummikub_engine.tiles import spell

from .turns import next_set_to_make, random_position, random_turn


def shown_by(position, draft):
    return propose(position, draft) if draft else Proposal(position.table)


def pick(position, draft, **wanted):
    """`rack="r7"`, `left_over="r3"` or `set2="r5 r6"`."""
    free, picks = pickable(position, shown_by(position, draft)), []
    for where, tiles in wanted.items():
        source = {"rack": RACK, "left_over": LEFT_OVER}.get(where, where[3:])
        for tile in parse_rack(tiles):
            picks.append(next(p for p in free if (p.source, p.tile) == (int(source), tile) and p not in picks))
    return picks


def make(position, draft, choice=0, **wanted):
    shown, picks = shown_by(position, draft), pick(position, draft, **wanted)
    return placed(position, shown, picks, placings(position, shown, picks)[choice])


def assert_reachable(position, after):
    draft = ""
    for _ in range(len(after) + 2):
        shown = shown_by(position, draft)
        if not (step := next_set_to_make(after, shown.table, pickable(position, shown))):
            break
        target, picks = step
        (placing,) = (each for each in placings(position, shown, picks) if each == (None, target))
        draft = placed(position, shown, picks, placing)
    assert Counter(position.play(draft).table) == Counter(after)


@pytest.mark.parametrize("name", ["classic", "modern"])
def test_every_turn_can_be_made_a_set_at_a_time(name):
    random, made = Random(name), 0
    for _ in range(60):
        rules = Rules(name=name, players=random.choice([4, 6]), table_play_in_opening=random.random() < 0.5)
        position = random_position(random, rules, 8, 9, random.choice([6, 13]), opened=random.random() < 0.8)
        best = best_play(position)
        for after in filter(None, [random_turn(random, position), best and position.play(best.move).table]):
            assert_reachable(position, list(after))
            made += 1
    assert made > 70


def test_a_broken_draft_shows_what_is_left_over_and_can_be_mended():
    position = Position.parse("r3-5, k2 b2 o2", "k5 b5 r2")
    draft = make(position, "", rack="k5 b5", set1="r5")
    assert (draft, spell(propose(position, draft).stranded)) == ("krb5", "r3 r4")
    assert not position.play(make(position, draft, rack="r2", left_over="r3 r4")).rack
    assert not position.play(laid(position, draft, propose(position, draft), parse_rack("r2"))).rack


def test_a_joker_offers_each_meaning_and_each_set_it_could_join():
    position = Position.parse("r3-5, k2 b2 o2", "r9 j j")
    choices = placings(position, shown_by(position, ""), pick(position, "", rack="r9 j j"))
    assert [(each.set.is_run, each.set.points) for each in choices] == [(True, 30), (True, 27), (False, 27), (True, 24)]
    alone = placings(position, shown_by(position, ""), pick(position, "", rack="j"))
    assert [(each.onto, str(each.set)) for each in alone] == [(1, "r3 r4 r5 j"), (1, "j r3 r4 r5"), (2, "k2 b2 o2 j")]


def test_a_tapped_tile_can_join_a_set_that_the_draft_made():
    position = Position.parse("", "k10-13", opened=False)
    assert laid(position, "k10-12", propose(position, "k10-12"), parse_rack("k13")) == "k10-13"


def test_a_closed_table_cannot_be_picked_from():
    position = Position.parse("r3-5", "k10-13", opened=False)
    assert {each.source for each in pickable(position, propose(position, "k10-12"))} == {RACK, 2}


def test_taking_from_a_drafts_own_set_returns_the_rest_to_the_rack():
    position = Position.parse("", "r3-5 k5 b5")
    assert make(position, "r3-5", rack="k5 b5", set1="r5") == "krb5"


def test_a_whole_big_rack_goes_down_at_once():
    position = Position.parse("k1-3, b1-3, o1-3", "r1-13 r1-13 k4-13 b4-13 o4-9")
    assert len(position.rack) == 52
    assert not position.play(laid(position, "", shown_by(position, ""), position.rack)).rack


def test_a_quick_reading_is_the_full_one_or_none():
    random, quick = Random(3), Counter()
    for _ in range(60):
        position = random_position(random, Rules(), 12, random.choice([2, 11]))
        move = ", ".join(map(str, position.rack))
        read, full = propose_quickly(position, move), propose(position, move)
        quick[bool(read)] += 1
        assert not read or (read.table, read.played, str(read.refusal)) == (full.table, full.played, str(full.refusal))
    assert min(quick[True], quick[False]) > 5
