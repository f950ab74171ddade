"""Turns the sweep's choices into sets, and finds homes for the jokers that it did not need."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..sets import TileSet, group, run
from ..tiles import COLOURS, HIGHEST, JOKER, Tile, tile
from .groups import JOKER_FILLS, Grouping, lacking_colours
from .problem import Problem
from .runs import RunChoice


class NumberChoice(NamedTuple):
    """What happens at one number."""

    runs: tuple[RunChoice, ...]  # by colour
    grouping: Grouping


def assemble(problem: Problem, steps: list[NumberChoice]) -> list[TileSet]:
    """A row of nothing but jokers is left out, which makes them spare."""
    sets = []
    for index, colour in enumerate(COLOURS):
        rows = _runs(problem, colour, [step.runs[index] for step in steps])
        sets += [run(tuple(row)) for row in rows if min(row) != JOKER]
    for number, step in enumerate(steps, 1):
        sets += [group(row) for row in _groups(problem, number, step.grouping) if min(row) != JOKER]
    return sets


def _runs(problem: Problem, colour: str, choices: list[RunChoice]) -> list[list[Tile]]:
    blocks = [block for block in problem.blocks if block.colour == colour]
    rows: list[list[Tile]] = []
    ending_at: list[list[list[Tile]]] = [[] for _ in range(HIGHEST + 1)]
    joining: list[int] = []  # the lengths of the open runs that lead into blocks
    for number, choice in enumerate(choices, 1):
        if not choice.tiles and not blocks:
            continue
        open_rows = sorted(ending_at[number - 1], key=len)
        for block in blocks:
            if block.low == number:
                if joining:
                    row = open_rows.pop([*map(len, open_rows)].index(joining.pop()))
                else:
                    rows.append(row := [])
                row += block.tiles
                ending_at[number + len(block) - 1].append(row)
        started: list[list[Tile]] = [[] for _ in range(choice.tiles - len(open_rows))]
        rows += started
        real = tile(colour, number)
        # Every set needs a real tile, so rows without one are served first.
        growing = sorted(open_rows[: choice.tiles] + started, key=lambda row: min(row, default=JOKER) != JOKER)
        for place, row in enumerate(growing):
            row.append(real if place < choice.tiles - choice.jokers else JOKER)
        ending_at[number] += growing
        joining = [1] * choice.ones_joining + [2] * choice.twos_joining
    return rows


def _groups(problem: Problem, number: int, grouping: Grouping) -> Iterator[list[Tile]]:
    tiles = [tile(colour, number) for colour in COLOURS]
    blocks = [block for block in problem.blocks if not block.is_run and block.low == number]
    yield from (list(block.tiles) for block in blocks if len(block) == len(COLOURS))
    with_gap = [block for block in blocks if len(block) < len(COLOURS)]
    with_gap.sort(key=lacking_colours)
    for block, fill in zip(with_gap, grouping.fills, strict=True):
        yield [*block.tiles, *([] if fill is None else [JOKER if fill == JOKER_FILLS else tiles[fill]])]
    # Dealing in turn keeps twins apart and the groups even.
    dealt = [each for each, copies in zip(tiles, grouping.counts, strict=True) for _ in range(copies)]
    dealt += [JOKER] * grouping.jokers
    yield from (dealt[first :: grouping.groups] for first in range(grouping.groups))


def house_jokers(problem: Problem, sets: list[TileSet], jokers: int) -> list[TileSet] | None:
    """The sets with all these `jokers` in them, besides those in blocks, or None if there is no room."""
    spare = jokers + sum(len(block.jokers) for block in problem.blocks) - sum(len(each.jokers) for each in sets)
    sets = list(sets)
    for _ in range(spare):
        # A set that is changing anyway makes the best home, and a high place is worth most in an opening.
        homes = [(old in problem.blocks, old.points - new.points, index, new) for index, old, new in _extended(sets)]
        if not homes:
            return None
        _, _, index, new = min(homes, key=lambda home: home[:3])
        sets[index] = new
    return sets


def _extended(sets: list[TileSet]) -> Iterator[tuple[int, TileSet, TileSet]]:
    for index, each in enumerate(sets):
        if not each.is_run:
            if len(each) < len(COLOURS):
                yield index, each, group((*each.tiles, JOKER))
        elif each.low + len(each) <= HIGHEST:
            yield index, each, run((*each.tiles, JOKER))
        elif each.low > 1:
            yield index, each, run((JOKER, *each.tiles))
