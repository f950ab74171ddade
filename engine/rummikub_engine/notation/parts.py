"""Reads words as the parts of a move, settling what each dash and "and" does. It knows nothing of the table or rack."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from ..errors import MoveError
from ..refusals import Reason
from ..sets import SHORTEST, read_pinned
from ..tiles import COLOURS, HIGHEST, JOKER, tile
from .clauses import split_clauses
from .doubts import Doubts
from .items import ClauseReader, Item, Part, Tally
from .move import LooseTile
from .naming import sets_in_a_row
from .vocabulary import Word
from .words import split_words


def parse_parts(text: str) -> list[Part]:
    """The parts that are not empty, with the usual meaning of any doubtful spelling."""
    parts = read_parts(split_words(text), Doubts())
    for item in (item for part in parts for item in part.items if item.colour == "none"):
        raise MoveError(Reason.NEEDS_COLOUR, number=item.tiles[0].number)
    return parts


def read_parts(words: Sequence[Word], doubts: Doubts) -> list[Part]:
    """As `parse_parts`, but numbers may be left with no colour."""
    parts: list[Part] = []
    tally, was_joined = Tally(), False
    for clause in split_clauses(words, doubts):
        for whole in ClauseReader(clause.words, doubts, tally).parts():
            for index, part in enumerate(_with_dashes_read(whole, doubts, tally)):
                may_join = bool(index or (clause.may_join and parts))
                if was_joined := may_join and _joins(parts[-1], part, was_joined, doubts):
                    parts[-1] = replace(part, items=parts[-1].items + part.items, label=parts[-1].label)
                else:
                    parts.append(part)
    return parts


def colourings(part: Part) -> Iterator[Part]:
    """Each set that a part made of numbers alone could be."""
    real = [each for each in part.tiles if each != JOKER]
    is_group = len(real) > 1 and len(set(real)) == 1
    for colours in combinations(COLOURS, len(real)) if is_group else (colour * len(real) for colour in COLOURS):
        following = iter(colours)
        items = [
            replace(
                item, tiles=[tile(next(following), t.number) if t != JOKER else t for t in item.tiles], colour="own"
            )
            for item in part.items
        ]
        if read_pinned((coloured := replace(part, items=items)).tiles, part.pins):
            yield coloured


def _with_dashes_read(part: Part, doubts: Doubts, tally: Tally) -> list[Part]:
    """The part in pieces, wherever a spaced dash does not make a run."""
    chains: list[list[Item]] = []
    for item in part.items:
        if item.dash == "tight":
            chains[-1].append(item)
        else:
            chains.append([item])
    pieces: list[list[Item]] = [[]]
    for at, chain in enumerate(chains):
        if chain[0].dash == "spaced":
            last, following = chains[at - 1], chains[at + 1 : at + 2]
            is_pair = len(last) == len(chain) == 1 and not last[0].dash and not any(c[0].dash for c in following)
            if is_pair and _are_ends(*last, *chain):
                is_upward = last[0].tiles < chain[0].tiles
                is_lone_number = chain[0].colour == "shared" and all(c[0].colour == "own" for c in following)
                if len(chains) == 2 or (is_upward and (is_lone_number or not doubts.choose())):
                    pieces[-1][-1] = _run(last[0], chain[0], tally)
                    continue
            pieces.append([])
        pieces[-1] += _chained(chain, tally)
    first, *others = [*map(Part, pieces[:-1]), replace(part, items=pieces[-1], label=None)]
    return [replace(first, label=part.label), *others]


def _chained(chain: list[Item], tally: Tally) -> list[Item]:
    """Two numbers are the ends of a run. Any more list those tiles alone."""
    tiles = [each for item in chain for each in item.tiles]
    if len(chain) == 2 and _are_ends(*chain):
        return [_run(chain[0], chain[1], tally)]
    if len(chain) == 2 and JOKER not in tiles and len({each.number for each in tiles}) > 1:
        raise MoveError(Reason.BAD_RANGE)
    if JOKER in tiles or any(item.source or item.colour == "none" for item in chain[:-1]):
        return chain
    return [replace(chain[-1], tiles=tiles, within=chain[0].within or chain[-1].within)]


def _are_ends(*ends: Item) -> bool:
    low, high = ends
    if len(low.tiles) > 1 or len(high.tiles) > 1 or low.source or (low.colour == "none") != (high.colour == "none"):
        return False
    return low.tiles[0].colour == high.tiles[0].colour != ""


def _run(start: Item, end: Item, tally: Tally) -> Item:
    (low,), (high,) = start.tiles, end.tiles
    if high < low and start.colour == "none":
        raise MoveError(Reason.NEEDS_COLOUR, number=low.number)
    if high < low:
        raise MoveError(Reason.BACKWARD_RANGE, fix=f"{high}-{low.number}")
    tally.add(high - low - 1)
    tiles = [tile(low.colour, number) for number in range(low.number, high.number + 1)]
    return replace(end, tiles=tiles, within=start.within or end.within)


def _joins(left: Part, right: Part, left_was_joined: bool, doubts: Doubts) -> bool:
    """`r7 and r8` lists tiles, and `r7-9 and kbo4` lists sets. `r7-9 and r10` could be either."""
    if left.target is not None or left.beside or right.label is not None:
        return False
    # A list that has been joined so far was split at its last whole set, so it need not be searched again.
    sets = (_is_one_set(left) if left_was_joined else _is_sets(left)) + _is_sets(right)
    if sets != 1:
        return not sets
    if not _is_one_set(Part(left.items + right.items)):
        return False
    return left_was_joined or not doubts.choose()


def _is_one_set(part: Part) -> bool:
    if len(part.items) > HIGHEST:
        return False
    if any(item.colour == "none" for item in part.items):
        return any(colourings(part))
    return bool(read_pinned(part.tiles, part.pins))


def _is_sets(part: Part) -> bool:
    """A part too long for one set gains nothing by joining another, so it is not searched."""
    if _is_one_set(part) or len(part.tiles) > HIGHEST:
        return True
    if len(part.tiles) < 2 * SHORTEST or any(item.colour == "none" for item in part.items):
        return False
    return bool(sets_in_a_row([LooseTile(*each) for each in zip(part.tiles, part.pins, strict=True)]))
