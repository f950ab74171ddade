"""What the sweep knows after one number, packed into an integer so that a step is one addition.

Every field is better when lower, and has a spare top bit, so one subtraction compares all of them.

    bits 0-15   while a step is being put together: the tiles that each colour offers to groups
    bits 16-21  jokers used, plus those that the open runs are sure to need
    bits 22-27  jokers used
    bits 28-75  for each colour: open runs of 1 tile, of 1 or 2 tiles, and 7 minus all its open runs
    bits 76-84  rack tiles left unplayed
"""

from __future__ import annotations

from collections.abc import Iterable

OFFERS = 0xFFFF
PLEDGED_AT, JOKERS_AT, RUNS_AT, LOSS_AT = 16, 22, 28, 76
ONE_JOKER = 1 << PLEDGED_AT | 1 << JOKERS_AT
COLOUR_BITS = 12
NEW_RUNS = 0x007_007_007_007 << RUNS_AT
OVER_LIMIT = 32 << PLEDGED_AT | 256 << LOSS_AT

_GUARDS = OVER_LIMIT | 32 << JOKERS_AT | 0x888_888_888_888 << RUNS_AT


def pack_runs(ones: int, twos: int, long: int) -> int:
    return ones | ones + twos << 4 | max(0, 7 - ones - twos - long) << 8


def unpack_runs(packed: int) -> tuple[int, int, int]:
    ones, short = packed & 7, packed >> 4 & 7
    return ones, short - ones, 7 - (packed >> 8) - short


START = sum(pack_runs(0, 0, 0) << RUNS_AT + COLOUR_BITS * colour for colour in range(4))


def slack(jokers: int, loss: int) -> int:
    """Adding this to a state sets an `OVER_LIMIT` bit if it needs more jokers or leaves more tiles."""
    return 31 - jokers << PLEDGED_AT | 255 - loss << LOSS_AT


def jokers_used(state: int) -> int:
    return state >> JOKERS_AT & 31


def undominated(states: Iterable[int]) -> list[int]:
    """Drops each state that another beats or equals in every field, and so can copy whatever it goes on to do."""
    kept: list[int] = []
    for state in sorted(states):
        guarded = state | _GUARDS
        for other in kept:
            if guarded - other & _GUARDS == _GUARDS:
                break
        else:
            kept.insert(0, state)  # the next few are most like this one
    return kept


class Steps(dict[int, list[int]]):
    """A table of additions to a state, filled in on demand. It is known by its identity, so it can key a cache."""

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__
