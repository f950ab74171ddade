"""The rules for reading a move, carried out by trying everything. Slow, and plain enough to trust."""

from collections import Counter
from itertools import combinations, product

from rummikub_engine.bags import bag_of
from rummikub_engine.judge import judge
from rummikub_engine.sets import all_readings

RACK, LOOSE = "rack", "loose"


def best_readings(position, move):
    """The tiles played and the table, for every reading that the first three preferences tie on."""
    ranked = list(_readings(position, move))
    best = min((rank for rank, _, _ in ranked), default=None)
    return {(played, sets) for rank, played, sets in ranked if rank == best}


def _readings(position, move):
    table = position.table.numbered()
    slots = [(tile, index) for index, named in enumerate(move.named) for tile in named.set.tiles]
    slots += [(each.tile, LOOSE) for each in move.loose]
    places = {RACK: Counter(position.rack)} | {number: Counter(each.tiles) for number, each in table.items()}
    for sources in product(*([place for place in places if tile in places[place]] for tile, _ in slots)):
        taken = {
            place: [slot for slot, source in zip(slots, sources, strict=True) if source == place] for place in places
        }
        if not all(Counter(tile for tile, _ in taken[place]) <= places[place] for place in places):
            continue
        if not all(_only_stranded_are_loose(places[number], taken[number]) for number in table):
            continue
        rests = {n: list((places[n] - Counter(tile for tile, _ in taken[n])).elements()) for n in table}
        played = tuple(sorted(tile for tile, _ in taken[RACK]))
        loose = [each.tile for each in move.loose]
        for homes in product([None, *table], repeat=len(loose)):
            heaps = {
                number: rests.get(number, []) + [t for t, home in zip(loose, homes, strict=True) if home == number]
                for number in (*table, None)
            }
            for layouts in product(*(list(_partitions(heap)) for heap in heaps.values())):
                sets = [named.set for named in move.named] + [each for layout in layouts for each in layout]
                if judge(position, sets, bag_of(played)):
                    continue
                broken = sum(
                    _is_broken(places[number], taken[number], layout)
                    for number, layout in zip(table, layouts, strict=False)
                )
                before, after = Counter(position.table), Counter(sets)
                changed = (before - after).total() + (after - before).total()
                yield (broken, -len(played), changed), played, tuple(sorted(map(str, sets)))


def _only_stranded_are_loose(tiles, taken):
    rest = tiles - Counter(tile for tile, where in taken if where != LOOSE)
    return all(where != LOOSE for _, where in taken) or not list(_partitions(list(rest.elements())))


def _is_broken(tiles, taken, layout):
    if not taken:
        return not any(tiles <= Counter(each.tiles) for each in layout)
    return len(taken) < tiles.total() or len({where for _, where in taken}) > 1


def _partitions(tiles):
    if not tiles:
        yield []
    for length in range(3, len(tiles) + 1):
        for others in set(combinations(tiles[1:], length - 1)):
            for each in all_readings([tiles[0], *others]):
                rest = list((Counter(tiles[1:]) - Counter(others)).elements())
                yield from ([each, *sets] for sets in _partitions(rest))
