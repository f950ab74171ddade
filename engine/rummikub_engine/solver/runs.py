"""What one colour can do with its runs at one number."""

from __future__ import annotations

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ..bags import Bag, count
from ..tiles import HIGHEST, TILES
from .states import COLOUR_BITS, ONE_JOKER, PLEDGED_AT, RUNS_AT, Steps, pack_runs, unpack_runs

_NUMBERS_LEFT = [min(HIGHEST - number, 3) for number in range(1, HIGHEST + 1)]


class Cell(NamedTuple):
    """One kind of tile, and what lies just above it in its colour."""

    least: int  # copies that must be placed
    most: int
    next: int  # copies of the next number
    after_next: int
    blocks_ending: int  # runs that are kept whole, and can be added to at either end
    blocks_next: int  # that start at the next number
    blocks_after_next: int
    numbers_left: int  # counted up to 3
    jokers: int
    thrifty: bool  # use a joker only where nothing else will do


class RunChoice(NamedTuple):
    tiles: int  # that go into runs, jokers included
    ones_joining: int  # open runs of one tile that end by joining a block
    twos_joining: int
    jokers: int  # among the `tiles`; one may take the place of a real tile that need not be played


class RunSteps(Steps):
    """For each state of one colour's open runs, what each choice adds to the sweep's state."""

    def __init__(self, colour: int, cell: tuple[int, ...]) -> None:
        self._colour, self._cell = colour, cell

    def __missing__(self, packed: int) -> list[int]:
        runs_at, offer_at = RUNS_AT + COLOUR_BITS * self._colour, 4 * self._colour
        steps = self[packed] = [
            (runs << runs_at) + jokers + (offer << offer_at) for _, runs, jokers, offer in _choices(self._cell, packed)
        ]
        return steps

    def choice(self, packed: int, step: int) -> RunChoice:
        return _choices(self._cell, packed)[self[packed].index(step)][0]


_run_steps = lru_cache(maxsize=4096)(RunSteps)


@lru_cache(maxsize=256)
def column(
    colour: int, least: Bag, most: Bag, blocks: tuple[tuple[int, int], ...], jokers: int, thrifty: bool
) -> list[RunSteps]:
    """The steps for each number of one colour. `blocks` has the lowest number and the length of each."""
    musts, mays = _copies(least), _copies(most)
    starts, ends = [0] * (HIGHEST + 2), [0] * HIGHEST
    for low, length in blocks:
        starts[low - 1] += 1
        ends[low + length - 2] += 1
    cells = zip(musts, mays, mays[1:], mays[2:], ends, starts[1:], starts[2:], _NUMBERS_LEFT, strict=False)
    return [_run_steps(colour, (*cell, jokers, thrifty)) for cell in cells]


@lru_cache(maxsize=64)
def _copies(bag: Bag) -> list[int]:
    """Of each number, and then of two beyond the highest."""
    return [count(bag, each) for each in TILES[: HIGHEST + 2]]


@lru_cache(maxsize=16384)
def _choices(fields: tuple[int, ...], packed: int) -> list[tuple[RunChoice, int, int, int]]:
    """Each choice, with the open runs it leaves, the jokers it costs and the tiles it offers to groups."""
    cell = Cell._make(fields)
    ones, twos, long = unpack_runs(packed)
    short = ones + twos
    top = cell.most + cell.jokers
    # A thrifty joker opens a run only as the 11 of 11-13: anywhere else it could go at the other end.
    # And it extends a long run only to reach a tile just beyond.
    if cell.thrifty and cell.numbers_left != 2:
        top = min(top, max(cell.most, min(short + long, max(short, cell.most) + cell.next)))
    bridges = min(cell.jokers, cell.after_next) if cell.thrifty else cell.jokers
    choices = []
    for tiles, displaced in product(range(short, top + 1), range(1 if cell.thrifty else cell.most + 1)):
        if (real := min(tiles, cell.most) - displaced) < 0:
            continue
        extended = min(long, tiles - short)  # never worse than starting a new run
        started = tiles - short - extended
        jokers = tiles - real
        offer = max(0, cell.least - real) | (cell.most - real) << 2
        for ones_joining in range(min(started, cell.blocks_next) + 1):
            for twos_joining in range(min(ones, cell.blocks_next - ones_joining) + 1):
                new_ones, new_twos = started - ones_joining, ones - twos_joining
                if (owed := _jokers_owed(new_ones, new_twos, cell)) is None or jokers + owed > cell.jokers:
                    continue
                if new_ones and not (cell.most or cell.next or cell.after_next):
                    continue  # it would be nothing but jokers
                # Long runs that cannot go on are forgotten, so that more states are alike.
                can_go_on = max(0, cell.next - new_ones - new_twos) + bridges if cell.numbers_left else 0
                runs = pack_runs(new_ones, new_twos, min(twos + extended + cell.blocks_ending, can_go_on))
                cost = jokers * ONE_JOKER + (owed << PLEDGED_AT)
                choices.append((RunChoice(tiles, ones_joining, twos_joining, jokers), runs, cost, offer))
    return choices


def _jokers_owed(ones: int, twos: int, cell: Cell) -> int | None:
    """None if the short runs cannot reach three tiles at all."""
    if (cell.numbers_left < 2 and ones) or (cell.numbers_left < 1 and twos):
        return None
    return max(0, ones + twos - cell.next) + max(0, ones - cell.blocks_after_next - cell.after_next)
