"""Finds a loser's last tiles on the table as the winner left it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..bags import Bag, common, size, tiles_in
from ..events import Played
from ..movements import Places, movements
from ..table import Table
from ..tiles import Tile


class Marked(NamedTuple):
    sets: Table  # those that the winning play made, and any other with a marked tile
    places: Places
    were_needed: bool  # or else they are merely in the winning play's sets

    @property
    def tiles(self) -> list[Tile]:
        sets = self.sets.numbered()
        return sorted(sets[number].tiles[place] for number, place in self.places)


def marked(plays: Sequence[Played], table: Table, needed: Bag) -> Marked:
    """Of the first play's tiles, the `needed`, or failing any, those that the last play used."""
    own = movements(plays[0]).from_rack
    for play in plays[1:]:
        own = _followed(own, play)
    sets, made = table.numbered(), plays[-1].added.numbers
    places = {each for each in own if each[0] in made}
    if needed:
        wanted, places = Counter(tiles_in(needed)), set()
        for number, place in sorted(own, key=lambda each: (each[0] not in made, each)):
            if wanted[tile := sets[number].tiles[place]]:
                wanted[tile] -= 1
                places.add((number, place))
    shown = {*made, *(number for number, _ in places)}
    return Marked(Table({number: sets[number] for number in shown}), frozenset(places), bool(needed))


def _followed(places: Places, play: Played) -> Places:
    """Twins are alike, so a tile is taken to be the one with most of its old set still beside it."""
    before, after = play.removed.numbered(), play.added.numbered()
    free = {(number, place) for number, each in after.items() for place in range(len(each))}
    free -= movements(play).from_rack
    found = {each for each in places if each[0] not in before}
    for number, place in sorted(places - found):
        old = before[number]
        homes = (each for each in free if after[each[0]].tiles[each[1]] == old.tiles[place])
        _, home = max((size(common(old.bag, after[each[0]].bag)), each) for each in homes)
        free.remove(home)
        found.add(home)
    return frozenset(found)
