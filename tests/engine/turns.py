"""Random positions and legal turns, found without the code that reads moves."""

from collections import Counter
from itertools import combinations, product

from rummikub_engine import Position
from rummikub_engine.bags import bag_of, holds, lowest, size
from rummikub_engine.judge import judge
from rummikub_engine.rules import all_tiles
from rummikub_engine.sets import group, run
from rummikub_engine.table import Table
from rummikub_engine.tiles import COLOURS, JOKER, TILES, Rack, tile


def _short_sets():
    rows = [
        (run, [tile(colour, number) for number in range(low, low + length)])
        for colour, length in product(COLOURS, (3, 4, 5))
        for low in range(1, 15 - length)
    ]
    rows += [
        (group, [tile(colour, number) for colour in colours])
        for number, length in product(range(1, 14), (3, 4))
        for colours in combinations(COLOURS, length)
    ]
    return list(
        dict.fromkeys(
            make(tuple(JOKER if place in places else each for place, each in enumerate(row)))
            for make, row in rows
            for jokers in (0, 1, 2)
            for places in combinations(range(len(row)), jokers)
        )
    )


SHORT_SETS = _short_sets()
_WITH = {kind: [each for each in SHORT_SETS if kind in each.tiles] for kind in TILES}
_BY_JOKERS = [[each for each in SHORT_SETS if len(each.jokers) == jokers] for jokers in (0, 1, 2)]
_WEIGHTED = [_BY_JOKERS[jokers] for jokers in 20 * [0] + 4 * [1] + [2]]


def random_position(random, rules, sets, rack, highest=13, opened=True):
    """A low `highest` crowds the tiles together, so that twins and ties are common."""
    box = Counter(each for each in all_tiles(rules) if each.number <= highest)
    table = []
    for _ in range(200 * sets):
        each = random.choice(_WEIGHTED[int(25 * random.random())])
        if len(table) < sets and all(box[kind] >= each.tiles.count(kind) for kind in each.tiles):
            box -= Counter(each.tiles)
            table.append(each)
    return Position(Table(table), Rack(random.sample(list(box.elements()), min(rack, box.total()))), opened, rules)


def random_turn(random, position, tries=6, reach=4):
    """The table's sets after some legal play that takes apart up to `reach` sets, or None."""
    rack = bag_of(position.rack)
    for _ in range(tries):
        kept = list(position.table)
        random.shuffle(kept)
        opened_up = [kept.pop() for _ in range(random.randint(0, min(reach, len(kept)) * position.opened))]
        must = sum(each.bag for each in opened_up)
        if (built := _cover(random, must, rack, [150])) is None:
            continue
        left = must + rack - sum(each.bag for each in built)
        extras = [each for each in SHORT_SETS if holds(left, each.bag)] if size(left) >= 3 else []
        random.shuffle(extras)
        for each in extras:
            if holds(left, each.bag):
                built.append(each)
                left -= each.bag
        if not judge(position, kept + built, rack - left):
            return kept + built
    return None


def _cover(random, must, may, budget):
    if not must:
        return []
    budget[0] -= 1
    options = [each for each in _WITH[lowest(must)] if holds(must + may, each.bag)]
    random.shuffle(options)
    for each in options:
        rest_must, rest_may = must, may
        for one in (bag_of([kind]) for kind in each.tiles):
            if holds(rest_must, one):
                rest_must -= one
            else:
                rest_may -= one
        if budget[0] > 0 and (rest := _cover(random, rest_must, rest_may, budget)) is not None:
            return [each, *rest]
    return None
