"""A player who knows the table that they want, and otherwise only what a panel shows. It never looks a step ahead."""

from collections import Counter
from typing import NamedTuple

from rummikub_engine.tapping.moving import TRAY, Pick
from rummikub_engine.tiles import JOKER


class Sight(NamedTuple):
    sets: dict  # those that may be touched, by number
    tray: tuple
    offers: list
    can_end: bool


def _shared(wanted, each):
    """The places in `each` that already lie as in the `wanted` set, if they would stand by themselves."""
    if wanted.colour != each.colour or (not wanted.is_run and wanted.low != each.low):
        return []
    if wanted.is_run:
        stretches, by_number = [[]], dict(enumerate(wanted.tiles, wanted.low))
        for place, tile in enumerate(each.tiles):
            stretches += [[*stretches[-1], place] if by_number.get(each.low + place) == tile else []]
        places = max(stretches, key=len)
    else:
        places = [
            at for at, tile in enumerate(each.tiles) if each.tiles[: at + 1].count(tile) <= wanted.tiles.count(tile)
        ]
    return places if len(places) >= 3 and any(each.tiles[place] != JOKER for place in places) else []


class Plan:
    """How far the sets in sight have got toward the goal."""

    def __init__(self, goal, sight):
        self.goal, self.sight, self.begun = goal, sight, {}
        pairs = [
            (at, number, _shared(wanted, each)) for at, wanted in enumerate(goal) for number, each in sight.sets.items()
        ]
        pairs.sort(key=lambda p: (goal[p[0]] != sight.sets[p[1]], -len(p[2]), len(sight.sets[p[1]])))
        used = set()
        for at, number, places in pairs:
            if places and at not in self.begun and number not in used:
                self.begun[at] = [Pick(number, place, sight.sets[number].tiles[place]) for place in places]
                used.add(number)
        settled = {pick for picks in self.begun.values() for pick in picks}
        every = (Pick(n, place, tile) for n, each in sight.sets.items() for place, tile in enumerate(each.tiles))
        self.spare = [pick for pick in every if pick not in settled]
        self.progress = len(settled) - sum(pick.tile == JOKER for pick in self.spare)
        self.unfinished = [at for at, wanted in enumerate(goal) if len(self.begun.get(at, ())) < len(wanted)]

    def useful_offers(self):
        """Swaps first, and additions last, since End turn may make those."""
        loose_jokers = [self.sight.sets[pick.source] for pick in self.spare if pick.tile == JOKER]

        def is_swap(offer):
            alike = (
                old for old in loose_jokers if (old.colour, old.low, len(old)) == (offer.colour, offer.low, len(offer))
            )
            return any(list(Counter(old.tiles) - Counter(offer.tiles)) == [JOKER] for old in alike)

        def advances(offer, at):
            return len(_shared(self.goal[at], offer)) == len(offer) > len(self.begun.get(at, ()))

        offers = self.sight.offers
        swaps = [each for each in offers if is_swap(each)]
        parts = [each for each in offers if any(advances(each, at) for at in self.unfinished)]
        return [*swaps, *sorted(parts, key=lambda each: len(each) > 3)]

    def from_table(self, tiles):
        """Spare table tiles for those that the tray lacks."""
        lacking, picks = Counter(tiles) - Counter(self.sight.tray), []
        for pick in self.spare:
            if lacking[pick.tile] > 0:
                lacking[pick.tile] -= 1
                picks.append(pick)
        return picks

    def missing(self, at):
        return list((Counter(self.goal[at].tiles) - Counter(pick.tile for pick in self.begun.get(at, ()))).elements())

    def to_lift(self):
        """What no offer takes from the table: jokers, and tiles for sets that are already begun."""
        wanted = [tile for at in self.unfinished for tile in self.missing(at) if at in self.begun or tile == JOKER]
        return self.fewest(self.from_table(wanted) or self.from_table(self.missing(self.unfinished[0]))[:1])

    def fewest(self, picks):
        """Lifting one tile from a set of three brings the other two."""
        firsts = {pick.source: pick for pick in reversed(picks)}
        return [pick for pick in picks if len(self.sight.sets[pick.source]) > 3 or firsts[pick.source] == pick]

    def whole_set(self):
        at = self.unfinished[0]
        lifted = self.from_table(self.missing(at))
        on_tray = Counter(self.missing(at)) - Counter(pick.tile for pick in lifted)
        from_tray = [Pick(TRAY, copy, tile) for tile, copies in on_tray.items() for copy in range(copies)]
        return self.goal[at], [*self.begun.get(at, ()), *lifted, *from_tray]


def steps(goal, look, *, exactly=False):
    """Yields ("offer", set), ("lift", picks), ("make", set, picks) or ("undo",), calling `look` after each.

    It stops when the turn can end, or with `exactly`, when the table is the goal.
    """
    tried = set()

    def is_new(sight, step):
        key = frozenset(Counter(sight.sets.values()).items()), sight.tray, step
        return key not in tried and not tried.add(key)

    for _ in range(200):
        plan = Plan(goal, sight := look())
        is_new(sight, "reached")
        if not plan.unfinished or (sight.can_end and not exactly):
            return
        if offer := next((each for each in plan.useful_offers() if is_new(sight, each)), None):
            yield "offer", offer
            # The wrong twin is usually mended by remaking the set that lost it, unless that goes round in a circle.
            if not is_new(look(), "reached"):
                yield ("undo",)
                if len(offer) == 3 and (twins := plan.from_table(offer.tiles)):
                    yield "lift", plan.fewest(twins)
        elif (picks := plan.to_lift()) and is_new(sight, "lift"):
            yield "lift", picks
        else:
            plan.unfinished.append(plan.unfinished.pop(0))  # another set first, if this one is refused
            while not is_new(sight, plan.unfinished[0]):
                plan.unfinished.pop(0)
            yield "make", *plan.whole_set()
    raise AssertionError("the goal was not reached")
