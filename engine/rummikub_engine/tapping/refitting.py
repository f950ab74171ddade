"""Carries a layout that was made while waiting over to the table as it is now.

The layout's sets are made again from wherever their tiles now lie, less any that a takeback has removed. That may break
up the other player's work, or a locked set. Then the layout gives way instead, one changed set at a time.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from ..bags import ONE, bag_of, common, count, holds, minus, size, tiles_in
from ..jokers import broken_lock
from ..position import Position
from ..sets import TileSet
from ..tiles import JOKER, Tile
from .layout import Layout
from .moving import extensions, what_stands

_FEWEST_TO_BE_THE_SAME_SET = 2


def refitted(position: Position, layout: Layout) -> Layout:
    """Keeps every move that is still possible, and plays the same rack tiles. What has no place is on the tray."""
    if not holds(bag_of(position.rack), bag_of(layout.played)):
        return Layout()
    changed = layout.removed.unlike(position.table)
    if not changed and not set(layout.added.numbers) & set(position.table.numbers) - set(layout.removed.numbers):
        return layout

    def replayed(given_up: Collection[int]) -> Layout:
        return replace(_Replay(position, layout, given_up).layout(), rows=layout.rows)

    def harm(new: Layout) -> tuple[bool, int]:
        breaks_a_lock = position.rules.jokers_lock_sets and _breaks_a_lock(new) and not _breaks_a_lock(layout)
        return breaks_a_lock, size(minus(bag_of(new.tray), bag_of(layout.tray)))

    exact = replayed(())
    if not any(harm(exact)):
        return exact
    best = replayed(given_up := set(changed.numbers))
    for number in changed.numbers:
        if harm(trial := replayed(given_up - {number})) < harm(best):
            best, given_up = trial, given_up - {number}
    return min(best, exact, key=harm)


class _Replay:
    """Makes a layout's sets on another table, except for what it did with the changed sets that are `given_up`."""

    def __init__(self, position: Position, old: Layout, given_up: Collection[int]) -> None:
        changed = old.removed.unlike(position.table)
        self._position, self._old, self._changed = position, old, changed.numbered()
        self._given_up = [self._changed[number] for number in given_up]
        self._found = position.table.unlike(old.removed).numbered()
        self._unchanged = old.removed.unlike(changed)
        self._loose = self._unchanged.bag + bag_of(old.played)
        self._taken: dict[int, set[int]] = {}  # places, by the number of a set that was found

    def layout(self) -> Layout:
        made = [(number, part) for number, each in self._old.added.numbered().items() for part in self._remade(each)]
        heirs = {self._heir(number) for number in self._changed} - {None}
        tray = bag_of(tile for tile in self._old.tray if self._take(tile, among=heirs))
        for number, each in self._found.items():
            if taken := self._taken.get(number):
                made[:0] = [(number, part) for part in self._rest(each, taken, made)]  # first, to keep their numbers
            elif number in heirs:
                made.insert(0, (number, each))
        self._place_loose(made)
        sets = {n: each for n, each in self._found.items() if n not in heirs and n not in self._taken}
        numbers = self._old.free_numbers(self._position, sets)
        for number, each in made:
            sets[next(numbers) if number in sets else number] = each
        return Layout.of(self._position, sets, tray + self._loose, bag_of(self._old.played), self._old.highest)

    def _remade(self, each: TileSet) -> list[TileSet]:
        """The set, or as much of it as stands without the tiles that cannot be had."""
        base = next((old.bag for old in self._unchanged if holds(each.bag, old.bag)), 0)  # whose twins are no sign
        shares = (common(each.bag - base, old.bag) for old in self._given_up)
        left_alone = sum(share for share in shares if size(share) >= _FEWEST_TO_BE_THE_SAME_SET)
        missing = {at for at, tile in enumerate(each.tiles) if count(left_alone, tile) or not self._take(tile)}
        parts = what_stands(each, missing)
        self._loose += each.bag - bag_of(each.tiles[at] for at in missing) - sum(part.bag for part in parts)
        return parts

    def _take(self, tile: Tile, among: Collection[int | None] | None = None) -> bool:
        """From the loose tiles, or else from the set that is most like the one in which it lay."""
        if count(self._loose, tile):
            self._loose -= ONE[tile]
            return True
        sources = [number for number, each in self._changed.items() if tile in each.tiles]
        places = [
            (self._likeness(sources, number), number, at)
            for number, each in self._found.items()
            for at, held in enumerate(each.tiles)
            if held == tile and at not in self._taken.get(number, ()) and (among is None or number in among)
        ]
        if not places:
            return False
        _, number, at = max(places)
        is_locked = self._position.rules.jokers_lock_sets and self._found[number].jokers
        if is_locked and any(tile in old.tiles for old in self._given_up):
            return False
        self._taken.setdefault(number, set()).add(at)
        return True

    def _likeness(self, changed: Iterable[int], found: int) -> tuple[int, bool]:
        shares = ((size(common(self._changed[n].bag, self._found[found].bag)), n == found) for n in changed)
        return max(shares, default=(0, False))

    def _heir(self, changed: int) -> int | None:
        return max(self._found, key=lambda found: self._likeness([changed], found), default=None)

    def _rest(self, each: TileSet, taken: set[int], made: list[tuple[int, TileSet]]) -> list[TileSet]:
        """What is left of a set follows its neighbours into a `made` set, or stands alone, or comes loose."""
        places = range(len(each))
        stretches = [list(run) for is_taken, run in groupby(places, taken.__contains__) if not is_taken]
        for stretch in stretches:
            if _extend(made, [each.tiles[at] for at in stretch], each):
                taken = taken | set(stretch)
        parts = what_stands(each, taken)
        self._loose += bag_of(each.tiles[at] for at in places if at not in taken) - sum(part.bag for part in parts)
        return parts

    def _place_loose(self, made: list[tuple[int, TileSet]]) -> None:
        """Beside tiles that each was with, for either player. A joker is the player's to place."""
        sources = [*self._old.added, *(self._found[number] for number in self._taken)]
        for tile in tiles_in(self._loose):
            if tile != JOKER and any(tile in each.tiles and _extend(made, [tile], each) for each in sources):
                self._loose -= ONE[tile]
                return self._place_loose(made)  # it may have made room for another
        return None


def _extend(sets: list[tuple[int, TileSet]], tiles: Sequence[Tile], source: TileSet) -> bool:
    """Adds tiles from a `source` to the set that has most of its others, of those that they fit."""
    shares = sorted(((size(common(each.bag, source.bag)), at) for at, (_, each) in enumerate(sets)), reverse=True)
    for shared, at in shares:
        number, each = sets[at]
        if shared and (longer := extensions(each, tiles)):
            sets[at] = number, next((new for new in longer if new.keeps_jokers_of(source)), longer[0])
            return True
    return False


def _breaks_a_lock(layout: Layout) -> bool:
    return bool(broken_lock(layout.removed, layout.added, bag_of(layout.played)))
