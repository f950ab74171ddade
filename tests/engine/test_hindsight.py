"""Each thing that a review says in hindsight, against every play of small endings."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from rummikub_engine import Rules, review
from rummikub_engine.bags import ONE, bag_of, count, holds, kinds, subsets, tiles_in
from rummikub_engine.events import Drew, Played
from rummikub_engine.game import Game, Hand
from rummikub_engine.hindsight import leftovers, way_out
from rummikub_engine.history import Turn, turns
from rummikub_engine.notation.layout import parse_rack, parse_table
from rummikub_engine.sets import group, run
from rummikub_engine.table import Table
from rummikub_engine.tiles import JOKER, TILES, Rack, spell

from .brute_force import every_play
from .test_looking_back import RULES, log_of
from .turns import random_position

ENDINGS = [*range(45), 73]  # the last is the first in which a pass would have won
GAMES = 200


def small_game(random):
    """The last seat has few tiles. Only five numbers are dealt, so that most tiles have some use."""
    rules = Rules(
        name=random.choice(["classic", "classic", "modern"]),
        players=random.choice([4, 4, 6]),  # which only picks the tiles
        opening_points=random.choice([0, 30, 50]),
        table_play_in_opening=random.random() < 0.5,
        joker_penalty=random.choice([25, 30, 50]),
    )
    sizes = [random.randint(2, 4), *random.choice([[], [], [2]]), random.randint(1, 2), random.choice([0, 2])]
    position = random_position(random, rules, random.randint(1, 2), sum(sizes), 5)
    room = min(14 - each.low - (len(each) if each.is_run else 1) for each in position.table)
    shift = random.choice([0, min(room, 8)])  # high enough to open with

    def moved(tiles):
        return tuple(each if each == JOKER else TILES[each + shift] for each in tiles)

    table = Table((run if each.is_run else group)(moved(each.tiles)) for each in position.table)
    tiles = random.sample(moved(position.rack), len(position.rack))
    *racks, pool = ([tiles.pop() for _ in range(size)] for size in sizes)
    hands = tuple(Hand(Rack(rack), opened=random.random() < 0.8) for rack in racks)
    passes = 0 if pool else random.randrange(len(hands))
    return Game(rules, (), hands, tuple(pool), 0, table, passes=passes)


def actions(game):
    """Every one but leaving, with the draw first."""
    yield game.draw(game.turn)
    for tiles, sets in every_play(game.position(game.turn)):
        yield as_action(game, tiles, sets)


def as_action(game, tiles, sets):
    kept = {number: each for number, each in game.table.numbered().items() if each in sets}
    kept = dict({each: (number, each) for number, each in kept.items()}.values())
    new = (Counter(sets) - Counter(kept.values())).elements()
    added = Table(dict(enumerate(new, max(game.table.numbers) + 1)))
    return Played(game.turn, tiles_in(tiles), game.table.unlike(Table(kept)), added)


def ways_out(position):
    return list(every_play(position, bag_of(position.rack)))


def outcomes(game, winner):
    """Whether the winner can go out on their next turn, for everything that those before them might do."""
    if game.result or game.turn == winner:
        return {not game.result and bool(ways_out(game.position(winner)))}
    return {outcome for action in actions(game) for outcome in outcomes(game.after(action), winner)}


def small_ending(seed):
    """One round in which the first seat plays and the last goes out."""
    random = Random(seed)
    while True:
        game, ending = small_game(random), []
        while not game.result and len(ending) < len(game.hands):
            if game.turn < len(game.hands) - 1:
                choices = list(actions(game))[game.turn == 0 :]
            else:
                choices = [as_action(game, *each) for each in ways_out(game.position(game.turn))]
            if not choices:
                break
            action = random.choice(choices)
            ending.append(Turn(1, game, action, game := game.after(action)))
        if len(ending) == len(game.hands):
            return ending


@pytest.mark.slow
def test_every_claim_about_the_way_out():
    seen = Counter()
    for seed in ENDINGS:
        ending = small_ending(seed)
        last, winner = ending[0], len(ending) - 1
        found = way_out.way_out(ending, 0)
        gave = not ways_out(last.before.position(winner)) and ways_out(last.after.position(winner))
        assert bool(found) == bool(gave), seed
        assert not way_out.way_out(ending, winner)
        seen.update([*checked_marks(found, ending), *checked_stops(found, ending)] if found else ["not given"])
    assert seen.keys() == {
        *("not given", "needed", "used", "draw", "pass", "end", "win", "waiting unproved"),
        *("other tiles", "same tiles", "no other", "other unproved"),
    }


def checked_marks(found, ending):
    last, win, marked = ending[0], ending[-1], found.marked
    own, tiles = bag_of(last.action.tiles), bag_of(marked.tiles)
    assert holds(own, tiles)
    assert not marked.sets.unlike(win.after.table)
    assert not win.action.added.unlike(marked.sets)
    later = sum(bag_of(turn.action.tiles) for turn in ending[1:-1] if isinstance(turn.action, Played))
    stuck = last.before.position(win.action.seat)

    def is_enough(some):
        return ways_out(replace(stuck, rack=Rack([*stuck.rack, *tiles_in(some)]), opened=stuck.opened or bool(some)))

    enough = [some for some in subsets(own + later) if is_enough(some)]
    needed = sum(
        ONE[tile] * max(0, min(count(some, tile) for some in enough) - count(later, tile)) for tile in kinds(own)
    )
    assert needed == (tiles if marked.were_needed else 0)
    if not needed:
        assert {number for number, _ in marked.places} <= set(win.action.added.numbers)
    yield "needed" if needed else "used"


def checked_stops(found, ending):
    game, winner = ending[0].before, len(ending) - 1
    wait, *plays = actions(game)
    if result := game.after(wait).result:
        assert found.waiting == ("win" if result.winners == [0] else "end")
    elif found.waiting or winner == 1:
        assert found.waiting == ("draw" if isinstance(wait, Drew) else "pass")
        assert outcomes(game.after(wait), winner) == {False}
    yield found.waiting or "waiting unproved"
    if found.other:
        assert outcomes(game.after(game.play(0, found.other.move)), winner) == {False}
        assert not found.had_no_other
        assert found.other_wins == (not game.after(game.play(0, found.other.move)).hands[0].rack)
        is_same = found.other.tiles == found.played
        assert not is_same or (game.rules.jokers_lock_sets and count(found.other.table.bag, JOKER))
        yield "same tiles" if is_same else "other tiles"
    elif winner == 1:
        assert found.had_no_other
        assert all(outcomes(game.after(play), winner) == {True} for play in plays)
        yield "no other"
    else:
        assert not found.had_no_other
        yield "other unproved"


@pytest.mark.slow
def test_every_claim_about_the_tiles_left():
    seen = Counter()
    for seed in range(GAMES):
        random = Random(seed)
        game, played = small_game(random), []
        while not game.result and len(played) < 6:
            action = game.leave(game.turn, random) if random.random() < 0.05 else random.choice(list(actions(game))[:3])
            played.append(Turn(1 + len(played), game, action, game := game.after(action)))
        end = game if game.result else game.stopped()
        own = [turn for turn in played if turn.action.seat == 0 and 0 not in turn.after.leavers]
        found = leftovers.leftovers(end, own, 0)
        assert (found is None) == (0 in end.result.winners)
        if not found:
            continue
        rack, penalty = end.hands[0].rack, end.rules.joker_penalty
        less = 0 if 0 in end.leavers else end.hands[end.result.winners[0]].rack.value(penalty)
        assert (found.rack, found.cost, found.less) == (rack, rack.value(penalty) - less, less)
        highest = 0 if JOKER in rack else max(tile.number for tile in rack)
        assert found.dearest == tuple(sorted({tile for tile in rack if tile.number == highest}))
        chances = [(turn.round, tile) for tile in found.dearest for turn in own if could_have_gone(tile, turn, own)]
        chance = found.last_chance
        assert found.is_thorough
        assert found.had_opened == (played[0].before.hands[0].opened or any(isinstance(t.action, Played) for t in own))
        assert ((chance.round, chance.tile) in chances and chance.round == max(chances)[0]) if chance else not chances
        seen.update([end.result.ending, "chance" if chance else "never", "tie" if found.dearest[1:] else "one"])
    assert seen.keys() == {"out", "blocked", "stopped", "last_left", "chance", "never", "tie", "one"}


def could_have_gone(tile, turn, own):
    """A copy that stayed on the rack from this turn to the end."""

    def played(each):
        return each.action.tiles.count(tile) if isinstance(each.action, Played) else 0

    stayed = all(each.before.hands[0].rack.count(tile) > played(each) for each in own if each.round >= turn.round)
    twins = min(
        sum(played(each) for each in own if each.round >= turn.round), turn.before.hands[0].rack.count(tile) - 1
    )
    return stayed and any(count(tiles, tile) > twins for tiles, _ in every_play(turn.before.position(0)))


def ending_of(table, racks, *moves):
    hands = tuple(Hand(parse_rack(rack), opened=True) for rack in racks)
    game = Game(Rules(players=len(racks)), (), hands, tuple(parse_rack("o13 b13")), 0, parse_table(table))
    ending = []
    for move in moves:
        if isinstance(move, int):
            action = game.leave(move, Random(0))
        else:
            action = game.play(game.turn, move) if move else game.draw(game.turn)
        ending.append(Turn(1, game, action, game := game.after(action)))
    return ending


def marks(found):
    sets = found.marked.sets.numbered()
    return " ".join(f"{number}:{sets[number].tiles[place]}" for number, place in sorted(found.marked.places))


@pytest.mark.parametrize(
    ("table", "racks", "moves", "expected"),
    [
        ("r4-6", ["r3 r7 b1", "r8"], ["r3 r7", "r8"], "1:r7"),
        ("krb7, r4-6", ["r7 b1", "r8"], ["r7 to 2", "r8"], "2:r7"),
        ("r4-6, k1-3", ["r7 b1", "k7 b7"], ["r7", "krb7"], "3:r7"),
        ("r3 j r5, k1-3", ["r4 b1", "k5"], ["r4, k1 k2 k3 j", "k5"], "1:r4"),
        ("r4-6", ["r7 b1", "r8 b1", "r9"], ["r7", "r8", "r9"], None),
        ("r4-6", ["r7 b1", "k1", "r8"], ["r7", 0, None, "r8"], "1:r7"),
        ("r4-6", ["r7 b1", "r8"], ["r7", 0], None),
        ("r4-6, b10-12", ["r7 b1", "r8"], ["r7", None, None, "r8, b13"], None),
    ],
)
def test_which_tiles_are_marked(table, racks, moves, expected):
    found = way_out.way_out(ending_of(table, racks, *moves), 0)
    assert (found and marks(found)) == expected


def test_a_chance_to_play_a_twin_that_went_down_later_is_no_chance():
    game = ending_of("k10-12", ["k13 k13", "r1"], None, None, "k13 to 1", 0)
    found = leftovers.leftovers(game[-1].after, game[:3:2], 0)
    assert (found.dearest, found.last_chance) == (parse_rack("k13 b13"), None)


def lost_game():
    return log_of(["k10-12 r3-6 k13 b9", "o10-12 r7"], "o1 o2", "k10-12, r3-5", "o10-12", "r6 k13", "r7")


def test_a_review_has_both_parts_for_the_loser_alone():
    found = review.review(RULES, lost_game(), 0)
    assert (found.way_out.round, marks(found.way_out), spell(found.way_out.other.tiles)) == (2, "2:r6", "k13")
    assert (found.leftovers.cost, found.is_thorough) == (9, True)
    for seat in (1, None):
        found = review.review(RULES, lost_game(), seat)
        assert (found.way_out, found.leftovers) == (None, None)


def test_a_game_stopped_before_any_turn_costs_the_difference():
    found = review.review(RULES, log_of(["k10 j", "o1 o5"], "o2"), 0).leftovers
    assert (found.cost, found.less, found.dearest, found.last_chance) == (34, 6, (JOKER,), None)


def test_nothing_is_claimed_for_want_of_steps(monkeypatch):
    game, claims = list(turns(RULES, lost_game())), []
    for steps in range(0, 8000, 200):
        monkeypatch.setattr(way_out, "STEPS", steps)
        found = way_out.way_out(game, 0)
        claims.append(found and (marks(found), found.waiting, bool(found.other), found.had_no_other))
    assert list(dict.fromkeys(claims)) == [None, ("2:r6", "draw", False, False), ("2:r6", "draw", True, False)]
    for module in (review, leftovers):
        monkeypatch.setattr(module, "STEPS", 0)
    found = review.review(RULES, lost_game(), 0)
    assert (found.moments, found.is_thorough, found.leftovers.is_thorough) == ((), False, False)


def test_a_missed_win_is_found_even_when_the_steps_for_other_chances_have_run_out(monkeypatch):
    monkeypatch.setattr(review, "STEPS", 0)
    found = review.review(RULES, log_of(["k10 k11 k12", "r10 r11 r12"], "o2 o3", None, "r10-12"), 0)
    assert ([each.chance for each in found.moments], found.is_thorough) == (["win"], False)
