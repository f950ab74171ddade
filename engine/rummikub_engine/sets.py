"""Runs and groups, and which one a row of tiles makes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from .bags import Bag, bag_of
from .tiles import COLOURS, HIGHEST, JOKER, Tile, tile

SHORTEST = 3

# What a joker stands for: a colour and a number. The colour is empty in a group, where any it lacks will do.
Standing = tuple[str, int]


class Pin(NamedTuple):
    """What a player says that a joker stands for. They may leave out the colour."""

    colour: str
    number: int

    def __str__(self) -> str:
        return f"{self.colour}{self.number}"


@dataclass(frozen=True, slots=True)
class TileSet:
    """A legal set. A run ascends with its jokers in place; a group is in rack order."""

    tiles: tuple[Tile, ...]
    is_run: bool
    colour: str = field(compare=False)  # empty for a group
    low: int = field(compare=False)
    bag: Bag = field(compare=False)
    jokers: tuple[Standing, ...] = field(compare=False)

    def __len__(self) -> int:
        return len(self.tiles)

    def __str__(self) -> str:
        return " ".join(self.words())

    def __repr__(self) -> str:
        return f"<{self}>"

    @property
    def points(self) -> int:
        length = len(self.tiles)
        return self.low * length + (length * (length - 1) // 2 if self.is_run else 0)

    def stands_for(self, place: int) -> tuple[Tile, ...]:
        """The tiles that the joker at `place` could be swapped for."""
        if self.is_run:
            return (tile(self.colour, self.low + place),)
        return tuple(each for colour in COLOURS if (each := tile(colour, self.low)) not in self.tiles)

    def jokers_freed_by(self, tiles: Iterable[Tile]) -> int:
        """How many of its jokers these tiles could be swapped for."""
        faces = {face for place, each in enumerate(self.tiles) if each == JOKER for face in self.stands_for(place)}
        return min(len(self.jokers), len(faces.intersection(tiles)))

    def keeps_jokers_of(self, old: TileSet) -> bool:
        """Whether each of that set's jokers stands for the same here."""
        return not old.jokers or not Counter(old.jokers) - Counter(self.jokers)

    def words(self) -> list[str]:
        """One word a tile, with `j=` where the plain form would read back as another set."""
        words = [str(each) for each in self.tiles]
        if self.jokers and read_set(self.tiles) != self:
            place = self.tiles.index(JOKER)
            faces = self.stands_for(place)
            words[place] = f"j={next((face for face in faces if face > min(self.tiles)), faces[0])}"
        return words


@lru_cache(maxsize=8192)
def run(tiles: tuple[Tile, ...]) -> TileSet:
    """The run of these tiles, which the caller knows to be legal in this order."""
    real = min(tiles)
    low = real.number - tiles.index(real)
    jokers = tuple((real.colour, low + place) for place, each in enumerate(tiles) if each == JOKER)
    return TileSet(tiles, True, real.colour, low, bag_of(tiles), jokers)


def group(tiles: Iterable[Tile]) -> TileSet:
    """The group of these tiles, which the caller knows to be legal."""
    ordered = tuple(sorted(tiles))
    number = ordered[0].number
    return TileSet(ordered, False, "", number, bag_of(ordered), (("", number),) * ordered.count(JOKER))


def read_set(tiles: Sequence[Tile], faces: Sequence[Tile] | None = None) -> TileSet | None:
    """The set that a player means by these tiles, or None if they make none.

    `faces` repeats the tiles, with each `j=` joker replaced by the tile it stands for.
    The order written wins whenever it is legal, so `j r9 r10` is 8 to 10 though 9 to 11 is worth more.
    """
    faces = faces or tiles
    readings = all_readings(tiles, faces)
    in_order = [each for each in readings if not each.is_run or _is_in_order(faces, each.low)]
    return most_valuable(in_order or readings)


def read_pinned(tiles: Sequence[Tile], pins: Sequence[Pin | None]) -> TileSet | None:
    """As `read_set`, with a pin or None for each tile."""
    if not any(pins):
        return read_set(tiles)
    real = min(tiles)
    if real == JOKER or len(tiles) > HIGHEST:
        return None
    taken = {each.colour for each in (*tiles, *pins) if each}
    spare = [colour for colour in COLOURS if colour not in taken]

    def face(pin: Pin) -> Tile:
        in_group = pin.number == real.number and spare
        return tile(pin.colour or (spare.pop() if in_group else real.colour), pin.number)

    return read_set(tiles, [face(pin) if pin else each for each, pin in zip(tiles, pins, strict=True)])


def most_valuable(readings: Iterable[TileSet]) -> TileSet | None:
    return max(readings, key=lambda each: (each.points, each.is_run), default=None)


def all_readings(tiles: Sequence[Tile], faces: Sequence[Tile] | None = None) -> list[TileSet]:
    """Every set that these tiles make in any order."""
    known = [face for face in faces or tiles if face != JOKER]
    length = len(tiles)
    if length < SHORTEST or min(tiles) == JOKER or len(set(known)) < len(known):
        return []
    numbers = [face.number for face in known]
    readings = []
    if length <= len(COLOURS) and len(set(numbers)) == 1:
        readings.append(group(tiles))
    if len({face.colour for face in known}) == 1:
        real = {each.number: each for each in tiles if each != JOKER}
        for low in range(max(1, max(numbers) - length + 1), min(*numbers, HIGHEST - length + 1) + 1):
            readings.append(run(tuple(real.get(number, JOKER) for number in range(low, low + length))))
    return readings


def _is_in_order(faces: Sequence[Tile], low: int) -> bool:
    return all(face == JOKER or face.number == low + place for place, face in enumerate(faces))
