"""Seeded properties of reading and writing moves."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rummikub_engine import MoveError, Position, Rules
from rummikub_engine.bags import bag_of, holds, minus, tiles_in
from rummikub_engine.notation.move import LooseTile, Move, NamedSet
from rummikub_engine.reading.resolve import propose
from rummikub_engine.reading.write import spell_out, write_move
from rummikub_engine.refusals import Reason

from .brute_force import best_readings
from .turns import SHORT_SETS, random_position, random_turn

both_rules = pytest.mark.parametrize("name", ["classic", "modern"])


def tiles_of(position):
    return Counter(position.rack) + Counter(tile for each in position.table for tile in each.tiles)


def abridged_turn(random, position):
    """A legal turn with some of its sets left for the bot to build, which it may or may not be able to."""
    modern = replace(position, rules=Rules.named("modern"))
    new = spell_out(position, random_turn(random, modern) or position.table).named
    named = [NamedSet(each.set) for each in new if random.random() < 0.6][:2]
    loose = [tile for each in new if NamedSet(each.set) not in named for tile in tiles_in(each.unsourced)]
    return Move(tuple(named), tuple(map(LooseTile, loose[:3]))) if named or loose else None


def random_move(random, position):
    pool = bag_of(position.rack) + position.table.bag
    named = []
    for _ in range(random.randint(0, 2)):
        if options := [each for each in SHORT_SETS if holds(pool, each.bag) and len(each.jokers) < 2]:
            weights = [1 if each.jokers else 6 for each in options]
            named.append(NamedSet(random.choices(options, weights)[0]))
            pool -= named[-1].set.bag
    spare = tiles_in(pool if random.random() < 0.3 else minus(pool, position.table.bag))
    loose = random.sample(spare, min(len(spare), random.randint(0 if named else 1, 2)))
    return Move(tuple(named), tuple(map(LooseTile, loose)))


def compare_with_brute_force(seed, name):
    random = Random(seed)
    position = random_position(random, Rules.named(name), sets=3, rack=random.randint(4, 12), highest=5)
    move = (seed % 3 and abridged_turn(random, position)) or random_move(random, position)
    expected = best_readings(position, move)
    proposal = propose(position, str(move))
    story = f"{position.table} | {position.rack} | {move} | {proposal.refusal}"
    choices = {played for played, _ in expected}
    if len(choices) == 1:
        assert not proposal.refusal, story
        assert (proposal.played, tuple(sorted(map(str, proposal.table)))) in expected, story
        return "legal"
    assert proposal.refusal, story
    assert (proposal.refusal.reason is Reason.TIED) == bool(choices), story
    if choices:
        offered = [propose(position, text) for text in re.findall("- `(.*?)`", str(proposal.refusal))]
        assert all(each.is_sure for each in offered), story
        assert {each.played for each in offered if not each.refusal} <= choices, story
        assert len({each.played for each in offered if not each.refusal}) == min(len(choices), 4), story
    return proposal.refusal.reason


@both_rules
@pytest.mark.slow
def test_the_search_agrees_with_trying_every_reading(name):
    outcomes = Counter(compare_with_brute_force(seed, name) for seed in range(125))
    assert outcomes["legal"] > 15
    assert outcomes[Reason.STRANDED] > 3


@both_rules
@pytest.mark.parametrize("players", [4, 6])
@pytest.mark.slow
def test_any_legal_turn_can_be_typed(name, players):
    typed = 0
    for seed in range(60):
        random = Random(seed)
        position = random_position(random, Rules.named(name, players), random.randint(1, 20), random.randint(5, 35))
        if after := random_turn(random, position, reach=12):
            for move in (write_move(position, after), spell_out(position, after)):
                then = position.play(str(move))
                assert Counter(then.table) == Counter(after), f"{position.table} | {position.rack} | {move}"
                assert tiles_of(then) == tiles_of(position)
                assert propose(position, str(move)).is_sure, f"{position.table} | {position.rack} | {move}"
            typed += 1
    assert typed > 40


def test_every_short_set_reads_back_as_itself():
    for each in SHORT_SETS:
        assert Position.parse(table=str(each)).table[0] == each


@given(st.randoms(use_true_random=True), st.sampled_from([4, 6]))
@pytest.mark.slow
def test_positions_read_back_as_themselves(random, players):
    position = random_position(random, Rules(players=players), random.randint(0, 3), random.randint(0, 30))
    assert Position.parse(str(position.table), str(position.rack), rules=position.rules) == position


BUSY = Position.parse(
    table="r3 r4 r5 r6 r7 r8, k7 b7 o7, b3 j b5, k4 r4 b4 o4", rack="k3 k4 k5 r2 r6 r7 r9 b4 b6 o3 o5 j"
)
FRAGMENTS = [*"rkboyj345670-=,<>#.`３– \n\u00a0", "13", "14", "to", "from", "bl", "red", "r7", "k3-5", "j=r9"]


@given(
    st.one_of(
        st.text(),
        st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("".join),
        st.lists(st.sampled_from([*map(str, tiles_of(BUSY)), ",", ",", "to 1", "from 3"]), max_size=7).map(" ".join),
    ),
    st.booleans(),
)
def test_any_text_gives_a_move_or_a_move_error(text, opened):
    position = replace(BUSY, opened=opened)
    try:
        then = position.play(text)
    except MoveError as refusal:
        message = str(refusal)
        assert 0 < len(message) < 1500
        assert message.count("`") % 2 == 0
    else:
        assert tiles_of(then) == tiles_of(position)
        assert len(then.rack) < len(position.rack)
