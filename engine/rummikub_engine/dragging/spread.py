"""The whole table as a player has spread it out, judged."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..bags import bag_of, holds
from ..errors import MoveError
from ..flaws import Unfinished
from ..jokers import broken_lock, keeps_a_joker
from ..judge import judge, lock_refusal, opening_points, table_is_closed
from ..numbering import Claim, number_sets
from ..position import Position
from ..reading.explain import closed_table
from ..reading.resolve import Proposal
from ..refusals import Reason
from ..sets import TileSet, read_set
from ..table import Table
from ..tapping.layout import Layout
from ..tiles import Tile, spell
from .rows import Row, Tiles, piles, tidied


@dataclass(frozen=True)
class Spread:
    sets: Table
    unfinished: tuple[Unfinished, ...]
    layout: Layout  # the same as a draft, with the unfinished rows on its tray
    outcome: Proposal  # of ending the turn on exactly these rows

    def keeps_lock(self, new: TileSet) -> bool:
        """Whether it is a joker's set from the table that has only been added to, and its joker not freed."""
        played = bag_of(self.layout.played)
        kept = (old for old in self.layout.removed if old.jokers and holds(new.bag, old.bag))
        return any(keeps_a_joker(old, played) for old in kept)


def spread(position: Position, rows: Sequence[Tiles], known: Table | None = None) -> Spread:
    """Reads rows that should hold the whole table and any of the rack. `known` is the table as last drafted.

    Raises MoveError if a tile has come from nowhere or gone missing, or a closed table was touched. Any other fault
    is only a step on the way, and is in the `outcome`.
    """
    played = _played(position, rows)
    known = known or position.table
    unmatched = [*known, *position.table.unlike(known)]
    read: list[Row] = []
    for tiles in rows:
        # A row that has not changed keeps what its jokers stand for.
        if same := next((each for each in unmatched if each.tiles == tiles), None):
            unmatched.remove(same)
        read += [same] if same else tidied(tiles, (*known, *position.table))
    table = _numbered(position, known, [row for row in read if isinstance(row, TileSet)])
    unfinished = tuple(row for row in read if isinstance(row, Unfinished))
    tray = bag_of(tile for row in unfinished for tile in row.tiles)
    layout = Layout.of(position, table.numbered(), tray, bag_of(played))
    layout = replace(layout, rows=tuple(sorted(row.tiles for row in unfinished)))
    if layout.removed and table_is_closed(position):
        raise closed_table(position, layout.played or layout.removed[0].tiles)
    points = 0 if position.opened else opening_points(position, table, bag_of(played))
    refusal = _refusal(position, table, layout, unfinished)
    return Spread(table, unfinished, layout, Proposal(table, layout.played, layout.tray, points, refusal))


def spread_out(position: Position, layout: Layout, earlier: Sequence[Tiles]) -> Spread:
    """A draft as rows. Its tray goes back into its own rows, or else the unfinished `earlier` ones, if it can."""
    table, tray = layout.table(position), Counter(layout.tray)
    sets, loose = [each.tiles for each in table], []
    for row in (row for tiles in layout.rows or earlier if tray and tiles not in sets for row in tidied(tiles)):
        if isinstance(row, Unfinished) and (kept := tuple(_taken(row.tiles, tray))):
            loose.append(kept)
    for pile in piles(tray.elements()):  # another player may have added it to a set that one of the rows came from
        if finished := next((row for row in loose if read_set(row + pile)), ()):
            loose.remove(finished)
        sets.append(finished + pile)
    return spread(position, [*sets, *loose], table)


def _taken(tiles: Tiles, tray: Counter[Tile]) -> list[Tile]:
    taken = []
    for each in tiles:
        if tray[each]:
            tray[each] -= 1
            taken.append(each)
    return taken


def _played(position: Position, rows: Sequence[Tiles]) -> list[Tile]:
    """Counted without bags, which could overflow on rows that are not yet known to be real."""
    laid = Counter(tile for row in rows for tile in row)
    table = Counter(tile for each in position.table for tile in each.tiles)
    if missing := table - laid:
        raise MoveError(Reason.OFF_THE_TABLE, tile=min(missing))
    if extra := laid - table - Counter(position.rack):
        raise MoveError(Reason.NOT_YOURS, tile=min(extra))
    return list((laid - table).elements())


def _numbered(position: Position, known: Table, new: list[TileSet]) -> Table:
    """A set may live on from the turn's start or from the draft, so no number from the start goes to a new one."""
    kept: dict[int, TileSet] = {}
    earlier = [*position.table.numbered().items(), *known.numbered().items()]
    for number, old in earlier:
        if number not in kept and old in new:
            kept[number] = new.pop(new.index(old))
    claims = (Claim(index, number, old, old.bag) for index in range(len(new)) for number, old in earlier)
    return number_sets(kept, new, claims, position.table.numbers)


def _refusal(position: Position, table: Table, layout: Layout, unfinished: Sequence[Unfinished]) -> MoveError | None:
    played = bag_of(layout.played)
    if played and not unfinished:
        return judge(position, table, played)
    # A locked set that lies whole in an unfinished row may only be half way to being added to.
    parted = [old for old in layout.removed if not any(holds(bag_of(row.tiles), old.bag) for row in unfinished)]
    if position.rules.jokers_lock_sets and (locked := broken_lock(parted, layout.added, played)):
        return lock_refusal(position, locked)
    return MoveError(Reason.ON_THE_TRAY, tiles=spell(layout.tray)) if unfinished else judge(position, table, played)
