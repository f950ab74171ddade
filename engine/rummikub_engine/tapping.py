"""Turns taps into the notation. Players pick from the table as their draft shows it, and get a new draft."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from .bags import Bag, bag_of, minus
from .computers import additions
from .judge import judge, table_is_closed
from .notation.move import shorthand
from .position import Position
from .reading.resolve import Proposal, propose, propose_quickly
from .reading.write import shorter_wordings, spell_out, write_move
from .refusals import Reason
from .sets import SHORTEST, TileSet, all_readings, group, most_valuable, run
from .table import Table
from .tiles import JOKER, Rack, Tile, spell

RACK, LEFT_OVER = 0, -1


class Pick(NamedTuple):
    source: int  # a set's number, RACK or LEFT_OVER
    place: int  # in its set; elsewhere, which copy of a twin
    tile: Tile


class Placing(NamedTuple):
    """Somewhere for the picked tiles to go."""

    onto: int | None  # the set that they extend, or None for a new one
    set: TileSet


def rack_left(position: Position, shown: Proposal) -> Rack:
    return position.rack.without(shown.played)


def pickable(position: Position, shown: Proposal) -> list[Pick]:
    in_sets = (
        Pick(number, place, tile)
        for number, each in _in_reach(position, shown).numbered().items()
        for place, tile in enumerate(each.tiles)
    )
    return [*_copies(RACK, rack_left(position, shown)), *_copies(LEFT_OVER, shown.stranded), *in_sets]


def placings(position: Position, shown: Proposal, picks: Sequence[Pick]) -> list[Placing]:
    """Each new set that the picks make, the most valuable first, and then each set that they extend."""
    if not (tiles := [pick.tile for pick in picks]):
        return []
    found = [Placing(None, each) for each in _best_first(all_readings(tiles))]
    for number, old in _in_reach(position, shown).numbered().items():
        if all(pick.source != number for pick in picks):
            longer = _best_first(all_readings([*old.tiles, *tiles]))
            found += [Placing(number, each) for each in longer if not Counter(old.jokers) - Counter(each.jokers)]
    return found


def placed(position: Position, shown: Proposal, picks: Sequence[Pick], placing: Placing) -> str:
    """The draft once the picked tiles have moved. Rack tiles that this leaves in no set go back to the rack."""
    sets = [placing.set]
    for number, each in shown.table.numbered().items():
        if number != placing.onto:
            sets += _what_stands(each, {pick.place for pick in picks if pick.source == number})
    played = bag_of(shown.played) + bag_of(pick.tile for pick in picks if pick.source == RACK)
    return _wording(position, sets, played)


def laid(position: Position, draft: str, shown: Proposal, tiles: Sequence[Tile]) -> str:
    """The draft with these tiles put down wherever they fit. If they fit nowhere, reading it says why."""
    whole_set = most_valuable(all_readings(tiles))
    plain = ", ".join(filter(None, [draft, shorthand(whole_set) if whole_set else spell(sorted(tiles))]))
    first = propose(position, plain)
    if not first.refusal or shown.stranded:
        return plain
    apart = ", ".join(map(str, sorted(tiles)))
    if not draft and not propose(position, apart).refusal:
        return apart
    if not draft and first.refusal.reason is not Reason.NAME_THE_SETS:
        return plain
    # Typed loose tiles never join a set that the draft names, but someone tapping sees only sets.
    reach = _in_reach(position, shown)
    as_shown = replace(position, table=reach, rack=Rack(tiles), opened=True)
    then = propose(as_shown, apart)
    if then.refusal and (play := additions(as_shown)) and len(play.tiles) == len(tiles):
        then = propose(as_shown, play.move)  # too many to read loose, but they need no rearranging
    if then.refusal:
        return plain
    return _wording(position, [*shown.table.unlike(reach), *then.table], bag_of([*shown.played, *tiles]))


def _in_reach(position: Position, shown: Proposal) -> Table:
    return shown.table.unlike(position.table) if table_is_closed(position) else shown.table


def _copies(source: int, tiles: Iterable[Tile]) -> Iterator[Pick]:
    for tile, twins in groupby(sorted(tiles)):
        yield from (Pick(source, copy, tile) for copy, _ in enumerate(twins))


def _best_first(readings: list[TileSet]) -> list[TileSet]:
    return sorted(readings, key=lambda each: (each.points, each.is_run), reverse=True)


def _what_stands(each: TileSet, taken: set[int]) -> list[TileSet]:
    """The legal sets that remain, just as they lie, when the tiles in these places are lifted."""
    places = range(len(each))
    if each.is_run:
        stretches = [list(stretch) for lifted, stretch in groupby(places, taken.__contains__) if not lifted]
    else:
        stretches = [[place for place in places if place not in taken]]
    pieces = (tuple(each.tiles[place] for place in stretch) for stretch in stretches)
    return [(run if each.is_run else group)(p) for p in pieces if len(p) >= SHORTEST and min(p) != JOKER]


def _wording(position: Position, sets: list[TileSet], played: Bag) -> str:
    old, new = Counter(position.table), Counter(sets)
    lifted, needed = (sum(each.bag for each in some.elements()) for some in (old - new, new - old))
    stranded = lifted - minus(needed, played)
    if not stranded and not judge(position, sets, needed - lifted):
        return str(write_move(position, sets))
    full = spell_out(position, sets, stranded)
    meant = propose(position, str(full))
    if meant.refusal and meant.refusal.reason in (Reason.SAY_FROM, Reason.TOO_LONG):
        raise meant.refusal  # better than a draft that cannot be shown
    for move in map(str, shorter_wordings(position, full)):
        if (read := propose_quickly(position, move)) and _outcome(read) == _outcome(meant):
            return move
    return str(full)


def _outcome(proposal: Proposal) -> object:
    return Counter(proposal.table), proposal.played, proposal.stranded
