from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from rummikub_engine import MoveError, Position, Rules, best_play
from rummikub_engine.bags import bag_of
from rummikub_engine.notation.layout import parse_rack, parse_table
from rummikub_engine.reading.resolve import propose, propose_quickly
from rummikub_engine.refusals import Reason
from rummikub_engine.tapping.ending import outcome, tidied
from rummikub_engine.tapping.laying import assisted, laid
from rummikub_engine.tapping.layout import Layout
from rummikub_engine.tapping.moving import RACK, TRAY, Placing, moved, pickable, placings, taken_back
from rummikub_engine.tapping.offers import offers
from rummikub_engine.tapping.wording import quick_wording, wording
from rummikub_engine.tiles import Rack, spell

from .planner import Sight, steps
from .turns import random_position, random_turn

MODERN = Rules.named("modern")


class Hands:
    """Taps, with no panel."""

    def __init__(self, table, rack="", **details):
        self.position = Position.parse(table, rack, **details) if isinstance(table, str) else table
        self.layout = Layout()

    def picks(self, **wanted):
        """`rack="r7"`, `tray="r3"` or `set2="r5 r6"`."""
        free, picks = pickable(self.position, self.layout), []
        for where, tiles in wanted.items():
            source = int({"rack": RACK, "tray": TRAY}.get(where, where[3:]))
            for tile in parse_rack(tiles):
                picks.append(next(p for p in free if (p.source, p.tile) == (source, tile) and p not in picks))
        return picks

    def play(self, tiles):
        self.layout = laid(self.position, self.layout, parse_rack(tiles))
        return self

    def lift(self, **wanted):
        self.layout = moved(self.position, self.layout, self.picks(**wanted))
        return self

    def press(self, *labels):
        for label in labels:
            (wanted,) = parse_table(label)
            (offer,) = (each for each in self.offers if each.placing.set == wanted)
            self.layout = moved(self.position, self.layout, offer.picks, offer.placing)
        return self

    @property
    def offers(self):
        return offers(self.position, self.layout)

    @property
    def labels(self):
        return [str(each.placing.set) for each in self.offers]

    @property
    def shown(self):
        return str(self.layout.table(self.position)), spell(self.layout.tray)

    @property
    def outcome(self):
        return outcome(self.position, self.layout)

    def look(self):
        sets = self.layout.in_reach(self.position).numbered()
        return Sight(sets, self.layout.tray, [each.placing.set for each in self.offers], not self.outcome.refusal)

    def wander(self, random, presses):
        """Presses at random, and yields after each."""
        for _ in range(presses):
            with suppress(MoveError):
                if self.offers and random.random() < 0.7:
                    offer = random.choice(self.offers)
                    self.layout = moved(self.position, self.layout, offer.picks, offer.placing)
                else:
                    free = pickable(self.position, self.layout)
                    self.layout = moved(self.position, self.layout, random.sample(free, min(2, len(free))))
                yield

    def assert_no_tile_is_lost(self):
        layout, position = self.layout, self.position
        assert layout.table(position).bag + bag_of(layout.tray) == position.table.bag + bag_of(layout.played)
        assert Counter(layout.played) <= Counter(position.rack)


def assert_reachable(position, after):
    hands, earlier = Hands(position), []
    played = Counter(tile for each in after for tile in each.tiles) - Counter(
        t for s in position.table for t in s.tiles
    )
    hands.lift(rack=spell(played.elements()))
    goal = list((Counter(after) - Counter(position.table.unlike(Layout().in_reach(position)))).elements())
    for action, *details in steps(goal, hands.look, exactly=True):
        if action == "undo":
            hands.layout = earlier.pop()
            continue
        earlier.append(hands.layout)
        with suppress(MoveError):
            if action == "offer":
                hands.press(str(details[0]))
            else:
                placing = Placing(None, details[0]) if action == "make" else None
                assert not placing or placing in placings(position, hands.layout, details[-1])
                hands.layout = moved(position, hands.layout, details[-1], placing)
    assert (Counter(hands.outcome.table), hands.outcome.refusal) == (Counter(after), None)
    typed = quick_wording(position, hands.layout) or wording(position, hands.layout)
    assert Counter(position.play(typed).table) == Counter(after)


@pytest.mark.parametrize("name", ["classic", "modern"])
@pytest.mark.slow
def test_every_turn_can_be_tapped_and_then_typed(name):
    random, made = Random(name), 0
    for _ in range(50):
        rules = Rules(name=name, players=random.choice([4, 6]), table_play_in_opening=random.random() < 0.5)
        position = random_position(random, rules, 8, 9, random.choice([6, 13]), opened=random.random() < 0.8)
        best = best_play(position)
        for after in filter(None, [random_turn(random, position), best and position.play(best.move).table]):
            assert_reachable(position, list(after))
            made += 1
    assert made > 60


def test_three_runs_become_three_groups_in_three_presses():
    hands = Hands("r5-7, b5-7, o5-7", "k5").play("k5").press("krb5")
    assert hands.shown == ("3: o5 o6 o7; 4: k5 r5 b5", "r6 r7 b6 b7")
    hands.press("rbo6", "rbo7")
    assert hands.shown == ("4: k5 r5 b5; 5: r6 b6 o6; 6: r7 b7 o7", "o5")
    assert str(hands.outcome.table).startswith("4: k5 r5 b5 o5; ")
    assert not hands.outcome.refusal


def test_offers_come_as_swaps_then_additions_then_new_sets_then_jokers():
    hands = Hands("r1-3, k4 b4 j, o4-7", "r4 j", rules=MODERN).lift(rack="r4 j")
    assert hands.labels[:7] == [
        *("k4 r4 b4", "r1 r2 r3 r4", "k4 r4 b4 j"),
        *("r2 r3 r4", "k4 r4 o4", "r4 b4 o4", "j r3 r4"),
    ]
    assert all("j" in label for label in hands.labels[6:])
    assert hands.labels[-2:] == ["o4 o5 o6 o7 j", "j o4 o5 o6 o7"]


def test_a_twin_comes_from_the_tray_then_an_old_set_then_whichever_strands_fewest():
    def sources(hands, label):
        return [pick.source for pick in hands.offers[hands.labels.index(label)].picks]

    assert sources(Hands("r3-5, r5-8, b5-8", "k5").play("k5"), "k5 r5 b5") == [2, 3]
    assert sources(Hands("r5-8, b5-8", "k5 r5").lift(rack="k5 r5"), "k5 r5 b5") == [2]
    made = Hands("r3-5, b5-8", "r5-8 k5").play("r5-8").lift(rack="k5")
    assert sources(made, "k5 r5 b5") == [1, 2]


def test_offers_that_break_a_lock_are_dropped():
    table, rack = "r3 j r5, b5-8", "k5"
    assert (Hands(table, rack).play(rack).labels, Hands(table, rack, rules=MODERN).play(rack).labels) == (
        *([], ["k5 r5 b5"]),
    )
    assert "r3 r4 r5" not in Hands("r3 j r5, krbo4", "k1").lift(set2="r4").labels  # only a rack tile frees a joker


def test_offers_and_their_order_ignore_the_rack_and_whether_leftovers_have_a_home():
    random, offered = Random(7), 0
    for _ in range(150):
        position = random_position(random, Rules.named(random.choice(["classic", "modern"])), 8, 12, highest=8)
        picked = random.sample(position.rack, 2)
        hands, bare = Hands(position), Hands(replace(position, rack=Rack(picked)))
        assert hands.lift(rack=spell(picked)).offers == bare.lift(rack=spell(picked)).offers
        assert all(pick.source != RACK for offer in hands.offers for pick in offer.picks)
        offered += len(hands.offers)
    assert offered > 500
    # Only the last table has homes for r6 r7 and b6 b7, and only the second spares its 5s.
    tables = ("r5-7, b5-7, o5-8", "r5-8, b5-8, o5-7", "r5-7, b5-7, o5-8, kro6, kbo7, r8-10, b8-10")
    labels = [[each for each in Hands(table, "k5").lift(rack="k5").labels if "6" not in each] for table in tables]
    assert labels == [["k5 r5 b5", "k5 r5 o5", "k5 b5 o5"]] * 3


@pytest.mark.slow
def test_no_press_loses_a_tile_or_renumbers_a_set_that_it_leaves_alone():
    random = Random(11)
    for _ in range(60):
        hands = Hands(random_position(random, Rules.named(random.choice(["classic", "modern"])), 8, 8, highest=7))
        before, retired = hands.position.table.numbered(), set()
        for _ in hands.wander(random, 12):
            hands.assert_no_tile_is_lost()
            after = hands.layout.table(hands.position).numbered()
            assert len([number for number in before if after.get(number) != before[number]]) <= 3
            assert not retired & after.keys()
            before, retired = after, retired | before.keys() - after.keys()


@pytest.mark.parametrize(
    ("table", "tiles", "shown"),
    [
        ("r3 j r5", "r4", ("1: r3 r4 r5", "j")),
        ("r4 r5 j", "r6", ("1: r4 r5 r6", "j")),
        ("r3 j r5", "r4 k8 k9", ("1: r3 r4 r5", "k8 k9 j")),
        ("k3 r3 b3 j, k5-7", "o3", ("1: k3 r3 b3 j; 2: k5 k6 k7", "o3")),
        ("k3 r3 j", "o3", ("1: k3 r3 o3", "j")),
        ("r3 j r5", "r6", ("1: r3 j r5 r6", "")),
    ],
)
@pytest.mark.parametrize("name", ["classic", "modern"])
def test_a_freed_joker_goes_to_the_tray_and_ending_the_turn_never_places_it(table, tiles, shown, name):
    hands = Hands(table, tiles, rules=Rules.named(name)).play(tiles)
    assert hands.shown == shown
    assert bool(hands.outcome.refusal) == bool(shown[1])


@pytest.mark.parametrize("picks", [{"set1": "j"}, {"set1": "r5"}, {"rack": "k8 k9", "set1": "j"}])
def test_lifting_from_a_locked_set_names_the_tile_that_frees_it(picks):
    with pytest.raises(MoveError, match=r"^Set 1 \(r3 j r5\) is locked .* r4 from your rack"):
        Hands("r3 j r5", "k8 k9 r4").lift(**picks)


@pytest.mark.parametrize(
    ("table", "tray", "after"),
    [
        ("kbo7, r4-6", "r7 r8", "1: k7 b7 o7; 2: r4 r5 r6 r7 r8"),
        ("kbo7, r4-6", "r3 r7 r7", "1: k7 r7 b7 o7; 2: r3 r4 r5 r6 r7"),
        ("r8-10, r4-6", "r7 r8", "1: r8 r9 r10; 2: r4 r5 r6 r7 r8"),
        ("k7 b7 j, kbo7", "r7 o7", "1: k7 b7 o7 j; 2: k7 r7 b7 o7"),
        ("r4-6", "r7 k1", None),
        ("r4-8", "r6", None),
        ("", "r1-3", None),
    ],
)
def test_ending_the_turn_adds_tray_tiles_that_simply_extend_a_set(table, tray, after):
    hands = Hands(table, tray).lift(rack=tray)
    if after:
        assert (str(hands.outcome.table), hands.outcome.refusal) == (after, None)
    else:
        assert (tidied(hands.position, hands.layout), hands.outcome.refusal.reason) == (
            hands.layout,
            Reason.ON_THE_TRAY,
        )


def test_more_tiles_join_the_tray_and_ones_own_can_go_back():
    hands = Hands("r3-5, b5-8, o1-3", "k5 o4 k13").play("k5 k13").press("krb5").play("o4")
    assert hands.shown[1] == "k13 r3 r4 o4"
    layout = taken_back(hands.position, hands.layout)
    assert (spell(layout.tray), str(layout.rack(hands.position))) == ("r3 r4", "k13 o4")


def test_a_joker_has_each_meaning_and_each_set_it_could_join():
    hands = Hands("r3-5, k2 b2 o2", "r9 j j")
    choices = placings(hands.position, Layout(), hands.picks(rack="r9 j j"))
    assert [(each.set.is_run, each.set.points) for each in choices] == [(True, 30), (True, 27), (False, 27), (True, 24)]
    alone = placings(hands.position, Layout(), hands.picks(rack="j"))
    assert [(each.onto, str(each.set)) for each in alone] == [(1, "r3 r4 r5 j"), (1, "j r3 r4 r5"), (2, "k2 b2 o2 j")]


def test_before_opening_only_ones_own_sets_are_in_reach():
    hands = Hands("r3-5, b10-13", "k10-13 r6 r10", opened=False).play("k10-12").play("k13")
    assert hands.shown == ("1: r3 r4 r5; 2: b10 b11 b12 b13; 3: k10 k11 k12 k13", "")
    assert {each.source for each in pickable(hands.position, hands.layout)} == {RACK, 3}
    assert (hands.play("r6 r10").labels, hands.outcome.refusal.reason) == ([], Reason.ON_THE_TRAY)


def test_a_short_opening_keeps_its_fix():
    hands = Hands("", "r9 r10 j", opened=False).lift(rack="r9 r10 j").press("j r9 r10")
    assert "`r9 r10 j` makes 30" in str(hands.outcome.refusal)


def test_a_whole_big_rack_goes_down_at_once():
    rack = "r1-13 r1-13 k4-13 b4-13 o4-9"
    hands = Hands("k1-3, b1-3, o1-3", rack).play(rack)
    assert (len(hands.outcome.played), hands.outcome.refusal) == (52, None)


def test_assistance_places_the_whole_tray_or_nothing():
    hands = Hands("r4-7, b4-7", "k4 o13").play("k4")
    assert str(assisted(hands.position, hands.layout).added) == "1: r5 r6 r7; 2: b5 b6 b7; 3: k4 r4 b4"
    assert assisted(hands.position, hands.play("o13").layout) == hands.layout


def test_a_quick_reading_is_the_full_one_or_none():
    random, quick = Random(3), Counter()
    for _ in range(60):
        position = random_position(random, Rules(), 12, random.choice([2, 11]))
        move = ", ".join(map(str, position.rack))
        read, full = propose_quickly(position, move), propose(position, move)
        quick[bool(read)] += 1
        assert not read or (read.table, read.played, str(read.refusal)) == (full.table, full.played, str(full.refusal))
    assert min(quick[True], quick[False]) > 5


def test_no_set_that_is_offered_is_then_refused():
    random, tried = Random(5), 0
    for _ in range(120):
        hands = Hands(random_position(random, Rules(players=6), 6, 10, highest=5))
        for _ in hands.wander(random, 4):
            picks = random.sample(pickable(hands.position, hands.layout), random.randint(1, 3))
            chosen = [(each, picks) for each in placings(hands.position, hands.layout, picks)]
            for placing, taken in (*chosen, *hands.offers):
                assert placing.set in moved(hands.position, hands.layout, taken, placing).table(hands.position)
                tried += 1
    assert tried > 1000
