"""The rules for reading and making a move, carried out by trying everything. Slow, and plain enough to trust."""

from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations, product

from rummikub_engine.bags import ONE, bag_of, kinds, lowest, subsets, tiles_in
from rummikub_engine.judge import judge, table_is_closed
from rummikub_engine.sets import all_readings
from rummikub_engine.tiles import JOKER

RACK, LOOSE = "rack", "loose"


def best_readings(position, move):
    """The tiles played and the table, for every reading that the first three preferences tie on."""
    loose = [each.tile for each in move.loose]
    typed = [*loose, *(tile for named in move.named for tile in named.set.tiles)].count(JOKER)
    freed = min(typed, sum(each.jokers_freed_by(loose) for each in position.table))
    held = position.rack.count(JOKER)
    for own in [*(range(typed - freed, held) if freed else ()), held]:
        start = replace(position, rack=position.rack.without([JOKER] * (held - own)))
        if ranked := list(_readings(start, move)) or list(_readings_with_stranded_added(start, move)):
            break
    best = min((rank for rank, _, _ in ranked), default=None)
    return {(played, sets) for rank, played, sets in ranked if rank == best}


def _readings_with_stranded_added(position, move):
    """The one exception: any tiles may be listed as stranded, if each then only extends a set."""
    borrowed = {tile for named in move.named for tile in named.set.tiles}
    there = [tile for each in position.table if borrowed & set(each.tiles) for tile in each.tiles]
    there = [tile for tile in there if sum(_is_akin(tile, each) for each in position.table) > 1]
    extras = {extra for length in range(1, 4) for extra in combinations(sorted(there), length)}
    for extra in extras:
        yield from _readings(position, move, extra)


def _is_akin(tile, each):
    return tile == JOKER or (tile.colour == each.colour if each.is_run else tile.number == each.low)


def _readings(position, move, unlisted=()):
    table = position.table.numbered()
    slots = [(tile, index) for index, named in enumerate(move.named) for tile in named.set.tiles]
    slots += [(each.tile, LOOSE) for each in move.loose] + [(tile, LOOSE) for tile in unlisted]
    places = {RACK: Counter(position.rack)} | {number: Counter(each.tiles) for number, each in table.items()}
    for sources in product(*([place for place in places if tile in places[place]] for tile, _ in slots)):
        if RACK in sources[len(slots) - len(unlisted) :]:
            continue
        taken = {
            place: [slot for slot, source in zip(slots, sources, strict=True) if source == place] for place in places
        }
        if not all(Counter(tile for tile, _ in taken[place]) <= places[place] for place in places):
            continue
        if not all(_only_stranded_are_loose(places[number], taken[number]) for number in table):
            continue
        rests = {n: list((places[n] - Counter(tile for tile, _ in taken[n])).elements()) for n in table}
        played = tuple(sorted(tile for tile, _ in taken[RACK]))
        loose = [*(each.tile for each in move.loose), *unlisted]
        for homes in product([None, *table], repeat=len(loose)):
            extended = set(homes[len(move.loose) :])
            if any(home == source for home, source in zip(homes[::-1], sources[::-1][: len(unlisted)], strict=False)):
                continue
            if None in extended or not all(all_readings(rests[number]) for number in extended):
                continue
            heaps = {
                number: rests.get(number, []) + [t for t, home in zip(loose, homes, strict=True) if home == number]
                for number in (*table, None)
            }
            for layouts in product(*(_partitions(tuple(sorted(heap))) for heap in heaps.values())):
                sets = [named.set for named in move.named] + [each for layout in layouts for each in layout]
                after = dict(zip(table, layouts, strict=False))
                if not all(_lies_as_before(table[number], rests[number], after[number]) for number in extended):
                    continue
                if judge(position, sets, bag_of(played)):
                    continue
                broken = sum(
                    _is_broken(places[number], taken[number], layout)
                    for number, layout in zip(table, layouts, strict=False)
                )
                before, after = Counter(position.table), Counter(sets)
                changed = (before - after).total() + (after - before).total()
                yield (broken, -len(played), changed), played, tuple(sorted(map(str, sets)))


def _lies_as_before(old, rest, layout):
    return len(layout) == 1 and (Counter(old.jokers) & Counter(layout[0].jokers)).total() >= rest.count(JOKER)


def _only_stranded_are_loose(tiles, taken):
    rest = tiles - Counter(tile for tile, where in taken if where != LOOSE)
    return all(where != LOOSE for _, where in taken) or not _partitions(tuple(sorted(rest.elements())))


def _is_broken(tiles, taken, layout):
    if not taken:
        return not any(tiles <= Counter(each.tiles) for each in layout)
    return len(taken) < tiles.total() or len({where for _, where in taken}) > 1


@lru_cache(maxsize=50_000)
def _partitions(tiles):
    """Every way to make sets of all these tiles, which are sorted."""
    return (
        [
            [each, *sets]
            for length in range(3, len(tiles) + 1)
            for others in set(combinations(tiles[1:], length - 1))
            for each in all_readings([tiles[0], *others])
            for sets in _partitions(tuple(sorted((Counter(tiles[1:]) - Counter(others)).elements())))
        ]
        if tiles
        else [[]]
    )


def can_go_out_keeping(position, kept):
    """Whether a rack with no jokers can all go down while the `kept` sets, by index, are only added to."""
    loose = [*position.rack, *(t for index, each in enumerate(position.table) if index not in kept for t in each.tiles)]

    @cache
    def extend(index, tiles):
        if index == len(kept):
            return splits(tiles)
        old = position.table[kept[index]].tiles
        return any(extend(index + 1, rest) for rest in after_growing(old, tiles))

    def after_growing(old, tiles):
        yield tiles
        for each in set(tiles):
            if all_readings([*old, each]):
                yield from after_growing((*old, each), without(tiles, [each]))

    def without(tiles, some):
        return tuple(sorted((Counter(tiles) - Counter(some)).elements()))

    @cache
    def splits(tiles):
        if not tiles:
            return True
        near = [each for each in set(tiles[1:]) if each.number == tiles[0].number or 0 < each - tiles[0] < 5]
        firsts = ((tiles[0], *more) for size in (2, 3, 4) for more in combinations(near, size))
        return any(all_readings(first) and splits(without(tiles, first)) for first in firsts)

    return extend(0, tuple(sorted(loose)))


def every_play(position, played=None):
    """The tiles played and the sets afterwards, for every legal play, or for every play of just these tiles."""
    closed = tuple(position.table) if table_is_closed(position) else ()
    table = 0 if closed else position.table.bag
    for tiles in [played] if played else subsets(bag_of(position.rack)):
        yield from (
            (tiles, closed + each) for each in layouts(table + tiles) if not judge(position, closed + each, tiles)
        )


@lru_cache(maxsize=50_000)
def layouts(bag):
    """As `_partitions`, but quick enough for a dozen tiles."""
    if not bag:
        return [()]
    first = lowest(bag)
    akin = [each for each in kinds(bag) if each == JOKER or each.colour == first.colour or each.number == first.number]
    near = bag_of(each for each in tiles_in(bag) if each in akin)
    return [(each, *rest) for each in _sets_with_lowest(near) for rest in layouts(bag - each.bag)]


@lru_cache(maxsize=50_000)
def _sets_with_lowest(bag):
    first = ONE[lowest(bag)]
    return [each for others in subsets(bag - first) for each in _sets_of(first + others)]


@lru_cache(maxsize=50_000)
def _sets_of(bag):
    return all_readings(tiles_in(bag))
