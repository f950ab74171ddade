"""The exact search. It goes through the numbers 1 to 13, remembering only which runs are open.

It first treats a joker that is not needed as played, which is faster and nearly always true, since most
sets have room for one. If a spare joker then finds no home, it searches again, placing every joker itself.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import product
from typing import NamedTuple, cast

from ..bags import count, of_colour
from ..reading.effort import Effort
from ..sets import SHORTEST, TileSet
from ..tiles import COLOURS, HIGHEST, JOKER
from .assemble import NumberChoice, assemble, house_jokers
from .groups import Gaps, GroupSteps, forget_if_large, group_steps, lacking_colours
from .problem import Problem
from .runs import RunSteps, column
from .states import (
    COLOUR_BITS,
    JOKERS_AT,
    LOSS_AT,
    NEW_RUNS,
    OFFERS,
    OVER_LIMIT,
    PLEDGED_AT,
    RUNS_AT,
    START,
    jokers_used,
    slack,
    undominated,
)

# How many states each pass keeps. Every pass looks only for better than the last, and the final one keeps all.
_BEAMS = (4, 64, None)
_QUICK_BEAMS = (12,)
_FEW_STATES = 12
_STEPS_A_STATE = 10
_CARRIED = 31 << JOKERS_AT | 255 << LOSS_AT
_HALF = 2 * COLOUR_BITS
_ONE_COLOUR, _TWO_COLOURS = (1 << COLOUR_BITS) - 1, (1 << _HALF) - 1
_COLOURS_AT = [RUNS_AT + COLOUR_BITS * colour for colour in range(len(COLOURS))]

_Layer = tuple[tuple[RunSteps, ...], GroupSteps]
_Path = tuple[int, list[int]]  # tiles unplayed, and the state before and after each number


class Found(NamedTuple):
    unplayed: int
    sets: Callable[[], list[TileSet]]  # put off, because most answers are only compared


def solve(
    problem: Problem, limit: int, *, floor: int = 0, quick: bool = False, effort: Effort | None = None
) -> Found | None:
    """The fewest tiles left unplayed, if that is `limit` or less, and the sets which do it.

    The caller knows that `floor` cannot be beaten. A `quick` search is bounded, and may miss the best.
    """
    for thrifty in (True, False):
        sweep = _Sweep(problem, thrifty)
        best = None
        for beam in _QUICK_BEAMS if quick else _BEAMS:
            found, cut = sweep.run(best[0] - 1 if best else limit, beam, effort)
            best = found or best
            if not cut or (best and best[0] <= floor):
                break
        if not best:
            return None
        floor, path = best
        sets = cache(partial(sweep.sets, path))
        if sweep.surely_houses_jokers(path) or sets() is not None:
            return Found(floor, cast("Callable[[], list[TileSet]]", sets))
    return None


class _Sweep:
    def __init__(self, problem: Problem, thrifty: bool) -> None:
        self._problem, self._thrifty = problem, thrifty
        self._jokers, self._table_jokers = count(problem.most, JOKER), count(problem.least, JOKER)
        self._layers = _layers(problem, self._jokers, thrifty)

    def run(self, limit: int, beam: int | None, effort: Effort | None) -> tuple[_Path | None, bool]:
        """The best path found, and whether the beam dropped any that might have been better."""
        room = slack(self._jokers, limit)
        states: tuple[int, ...] = (START,)
        cut = False
        parents = []
        for layer in self._layers:
            step = _remembered_step if len(states) <= _FEW_STATES else _step
            if not (reached := step(states, layer, room, self._thrifty)):
                return None, cut
            if effort:
                effort.spend(_STEPS_A_STATE * (len(states) + len(reached)))
            parents.append(reached)
            states = tuple(reached)
            if beam and len(states) > beam:
                states, cut = tuple(sorted(states, key=_promise)[:beam]), True
        endings = [(state >> LOSS_AT, state) for state in states]
        if not self._thrifty:
            endings = [
                (loss + self._jokers - jokers_used(state), state)
                for loss, state in endings
                if jokers_used(state) >= self._table_jokers
            ]
        if not endings or min(endings)[0] > limit:
            return None, cut
        loss, *path = min(endings)
        for reached in reversed(parents):
            path.append(reached[path[-1]])
        return (loss, path[::-1]), cut

    def surely_houses_jokers(self, path: list[int]) -> bool:
        """A cheap test that saves laying out the sets. Three jokers could be in a row by themselves."""
        if self._jokers >= SHORTEST:
            return False
        all_placed = not self._thrifty or jokers_used(path[-1]) == self._jokers
        # A run that starts at 3 or above has room for two below it.
        return all_placed or any(state & NEW_RUNS for state in path[3:])

    def sets(self, path: list[int]) -> list[TileSet] | None:
        steps = [_choice_between(path[index], path[index + 1], layer) for index, layer in enumerate(self._layers)]
        jokers = self._jokers if self._thrifty else jokers_used(path[-1])
        return house_jokers(self._problem, assemble(self._problem, steps), jokers)


def _promise(state: int) -> int:
    return (state >> LOSS_AT) + (state >> PLEDGED_AT & 31)


def _carried(state: int) -> int:
    return (state & _CARRIED) + (jokers_used(state) << PLEDGED_AT)


def _step(states: tuple[int, ...], layer: _Layer, room: int, thrifty: bool) -> dict[int, int]:
    """The states worth keeping after the next number, each with a state it comes from."""
    reached = _advance(states, layer, room)
    if thrifty:
        kept = undominated(reached)
    else:  # having used fewer jokers is no advantage when each must find a place
        counts = {jokers_used(state) for state in reached}
        kept = [state for used in counts for state in undominated(s for s in reached if jokers_used(s) == used)]
    return {state: reached[state] for state in kept}


# Tidying asks many questions that differ in a set or two, so most of their steps are the same.
_remembered_step = lru_cache(maxsize=512)(_step)


def _advance(states: tuple[int, ...], layer: _Layer, room: int) -> dict[int, int]:
    """Every state that the next number can lead to, with a state it comes from. This is the hot loop."""
    (black, red, blue, orange), groups = layer
    lefts: dict[int, list[int]] = {}
    rights: dict[int, list[int]] = {}
    reached = {}
    for state in states:
        left, right = state >> RUNS_AT & _TWO_COLOURS, state >> RUNS_AT + _HALF & _TWO_COLOURS
        if left not in lefts:
            lefts[left] = [a + b for a in black[left & _ONE_COLOUR] for b in red[left >> COLOUR_BITS]]
        if right not in rights:
            rights[right] = [a + b for a in blue[right & _ONE_COLOUR] for b in orange[right >> COLOUR_BITS]]
        base, others = _carried(state) + room, rights[right]
        for first in lefts[left]:
            if (half := base + first) & OVER_LIMIT:
                continue
            for second in others:
                if (runs := half + second) & OVER_LIMIT:
                    continue
                for step in groups[runs & OFFERS]:
                    if not (after := runs + step) & OVER_LIMIT:
                        reached[after - room] = state
    forget_if_large(groups)
    return reached


def _choice_between(before: int, after: int, layer: _Layer) -> NumberChoice:
    colours, groups = layer
    open_runs = [before >> at & _ONE_COLOUR for at in _COLOURS_AT]
    options = [
        [step for step in steps[packed] if not (step ^ after) >> at & _ONE_COLOUR]
        for steps, packed, at in zip(colours, open_runs, _COLOURS_AT, strict=True)
    ]
    for chosen in product(*options):
        runs = _carried(before) + sum(chosen)
        if after - runs in groups[runs & OFFERS]:
            choices = tuple(map(RunSteps.choice, colours, open_runs, chosen))
            return NumberChoice(choices, groups.groupings(runs & OFFERS)[after - runs])
    raise AssertionError("the sweep reached a state by no step")


def _layers(problem: Problem, jokers: int, thrifty: bool) -> list[_Layer]:
    spans: dict[str, list[tuple[int, int]]] = {colour: [] for colour in COLOURS}
    gaps: list[Gaps] = [()] * HIGHEST
    for block in problem.blocks:
        if block.is_run:
            spans[block.colour].append((block.low, len(block.tiles)))
        elif len(block.tiles) < len(COLOURS):
            gaps[block.low - 1] = tuple(sorted((*gaps[block.low - 1], lacking_colours(block))))
    columns = [
        column(index, of_colour(problem.least, index), of_colour(problem.most, index), (*runs,), jokers, thrifty)
        for index, runs in enumerate(spans.values())
    ]
    return [
        (runs, group_steps(gap, jokers, thrifty)) for gap, runs in zip(gaps, zip(*columns, strict=True), strict=True)
    ]
