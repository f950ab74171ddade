"""Finds the best readings of a move, in the order of preference that docs/notation.md gives."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..bags import Bag, bag_of, common, count, holds, minus, size, tiles_in
from ..errors import MoveError
from ..judge import judge, opening_points, table_is_closed
from ..notation.move import Move
from ..numbering import Claim, number_sets
from ..refusals import AnyColour, Reason
from ..sets import Pin, TileSet, all_readings
from ..table import Table
from ..tiles import JOKER
from ..turn_start import TurnStart
from .building import Builder, Piece
from .effort import Effort, OutOfEffortError
from .sources import Rank, Sources, Taking
from .splits import joker_height


@dataclass(frozen=True)
class Reading:
    """One way to carry out a move."""

    move: Move
    takings: tuple[Taking, ...]
    pieces: tuple[Piece, ...]
    sets: tuple[TileSet, ...]  # the whole table afterwards
    played: Bag
    rank: Rank
    sets_changed: int
    preference: tuple[object, ...]  # settles ties between readings that play the same tiles
    refusal: MoveError | None

    @property
    def order(self) -> tuple[object, ...]:
        return self.rank, self.sets_changed, self.preference

    def numbered(self, before: Table) -> Table:
        """The table afterwards. Twins are told apart, since a reading knows which set gave each tile."""
        old, named = before.numbered(), [each.set for each in self.move.named]
        new, claims = list(named), []
        for piece in self.pieces:
            for each in piece.sets:
                if piece.number:
                    claims.append(Claim(len(new), piece.number, old[piece.number], old[piece.number].bag))
                new.append(each)
        for taking in self.takings:
            heirs = range(len(named)) if taking.inside is None else [taking.inside]
            claims += [Claim(index, taking.number, old[taking.number], taking.named) for index in heirs]
        rebuilt = {piece.number for piece in self.pieces}
        unfinished = {
            piece.number for piece in self.pieces if piece.number and piece.stranded
        }  # a draft's refusal names these
        return number_sets({n: each for n, each in old.items() if n not in rebuilt}, new, claims, unfinished)

    def places_a_joker(self, table: Table) -> bool:
        """Whether it frees or moves a table joker that the move gave no place to."""
        sets, taken = table.numbered(), {each.number: each.bag for each in self.takings}
        for piece in self.pieces:
            if piece.number and (old := sets[piece.number]).jokers:
                given = taken.get(piece.number, 0)
                added = minus(sum(each.bag for each in piece.sets), old.bag - given)
                moved = Counter(old.jokers) - Counter(joker for each in piece.sets for joker in each.jokers)
                if max(old.jokers_freed_by(tiles_in(added)), moved.total()) > count(given, JOKER):
                    return True
        is_adrift = any(each.tile == JOKER and not each.target for each in self.move.loose)
        return is_adrift and any(count(each.loose, JOKER) for each in self.takings)


@dataclass
class Findings:
    best: dict[Bag, Reading] = field(default_factory=dict)  # by the tiles played; several is a tie
    refused: Reading | None = None  # the best that made legal sets but broke a rule of the turn
    complete: bool = True

    @property
    def first(self) -> Reading | None:
        return min(self.best.values(), key=lambda each: each.order, default=None)


def search(position: TurnStart, moves: Iterable[Move], effort: Effort, *, lenient: bool = False) -> Findings:
    """With `lenient`, the readings that leave fewest tiles over, legal or not."""
    searcher = _Searcher(position, effort, lenient)
    try:
        for move in moves:
            searcher.read(move)
    except OutOfEffortError:
        searcher.findings.complete = False
    return searcher.findings


class _Searcher:
    def __init__(self, position: TurnStart, effort: Effort, lenient: bool) -> None:
        self._position, self._effort, self._lenient = position, effort, lenient
        self._all_sets = position.table.numbered()
        self._table = {} if table_is_closed(position) else self._all_sets
        self._rack = bag_of(position.rack)
        self._standard: tuple[Rank, int] | None = None
        self.findings = Findings()

    def read(self, move: Move) -> None:
        locks = self._position.rules.jokers_lock_sets and not self._lenient
        redeemers = common(self._rack, move.bag) if locks else None
        builder = Builder(self._table, move, self._effort, redeemers, self._lenient)
        if not self._lenient and builder.has_homeless_tile():
            return
        for takings in Sources(self._table, self._rack, move, builder, self._effort, self._can_win).choices():
            played = move.bag - sum(each.bag for each in takings)
            broken = sum(each.breaks for each in takings)
            rests = {each.number: self._table[each.number].bag - each.bag for each in takings}
            # Most moves break no further set, and looking only for those is far cheaper.
            done = self._build(move, takings, played, builder.buildings(rests, may_break=False))
            if not done and move.loose and self._can_win((0, broken + 1, -size(played))):
                self._build(move, takings, played, builder.buildings(rests, may_break=True))

    def _can_win(self, rank: Rank) -> bool:
        return self._standard is None or rank <= self._standard[0]

    def _build(self, move: Move, takings: tuple[Taking, ...], played: Bag, buildings: Iterable[list[Piece]]) -> bool:
        """Keep the first acceptable building, and say whether it placed every tile."""
        for pieces in buildings:
            if move.unlisted and not self._only_extends(move, pieces):
                continue
            reading = self._reading(move, takings, played, pieces)
            if not self._can_win(reading.rank):
                return False
            if self._lenient or not reading.refusal:
                self._keep(reading)
                return reading.rank[0] == 0
            self._keep_refused(reading)
            if not played:
                return True
        return False

    def _only_extends(self, move: Move, pieces: list[Piece]) -> bool:
        """Whether every unlisted tile went onto a set that was legal without any loose tile, and moved no joker."""
        self._effort.spend(20 + 4 * len(pieces))
        added = 0
        for piece in pieces:
            if piece.number and piece.used and len(piece.sets) == 1:
                sent = bag_of(each.tile for each in move.loose if each.target == piece.number)
                own = tiles_in(piece.sets[0].bag - piece.used - sent)
                unmoved = Counter(self._table[piece.number].jokers) & Counter(piece.sets[0].jokers)
                if all_readings(own) and unmoved.total() >= own.count(JOKER):
                    added += piece.used
        return holds(added, move.unlisted)

    def _keep(self, reading: Reading) -> None:
        standard = reading.rank, reading.sets_changed
        if self._standard is None or standard < self._standard:
            self._standard, self.findings.best = standard, {}
        if standard == self._standard:
            rival = self.findings.best.setdefault(reading.played, reading)
            if reading.order < rival.order:
                self.findings.best[reading.played] = reading

    def _keep_refused(self, reading: Reading) -> None:
        def nearness(each: Reading) -> tuple[object, ...]:
            points = 0 if self._position.opened else opening_points(self._position, each.sets, each.played)
            return not each.played, -points, each.order

        self.findings.refused = min(self.findings.refused or reading, reading, key=nearness)

    def _reading(self, move: Move, takings: tuple[Taking, ...], played: Bag, pieces: list[Piece]) -> Reading:
        self._effort.spend(80 + 8 * len(pieces) + len(self._all_sets))
        numbers = {piece.number for piece in pieces if piece.number}
        touched = [piece.number for piece in pieces if piece.number and piece.sets != (self._table[piece.number],)]
        old = [self._table[number] for number in numbers]
        new = (*(named.set for named in move.named), *(each for piece in pieces for each in piece.sets))
        sets = (*(each for number, each in self._all_sets.items() if number not in numbers), *new)
        difference = Counter(old)
        difference.subtract(new)
        moved = Counter(j for each in old for j in each.jokers) - Counter(j for each in new for j in each.jokers)
        rank = (
            sum(size(piece.stranded + piece.unplaced) for piece in pieces) if self._lenient else 0,
            sum(each.breaks for each in takings) + sum(piece.breaks for piece in pieces),
            -size(played),
        )
        preference = moved.total(), sorted(touched), joker_height(tuple(old)) - joker_height(new)
        refusal = self._unmet_pin(move, pieces) or judge(self._position, sets, played)
        changed = sum(map(abs, difference.values()))
        return Reading(move, takings, tuple(pieces), sets, played, rank, changed, preference, refusal)

    def _unmet_pin(self, move: Move, pieces: list[Piece]) -> MoveError | None:
        """A loose `j=` joker must add a joker standing for its tile, in the set it was sent to if any."""
        pins = Counter((each.pin, each.target) for each in move.loose if each.pin)
        for (face, target), wanted in pins.items():
            gained = 0
            for piece in pieces:
                if target in (None, piece.number):
                    before = _standing_for(face, [self._table[piece.number]]) if piece.number else 0
                    gained += max(0, _standing_for(face, piece.sets) - before)
            if gained < wanted:
                return MoveError(Reason.PIN_UNMET, tile=face if face.colour else AnyColour(face.number))
        return None


def _standing_for(pin: Pin, sets: Iterable[TileSet]) -> int:
    return sum(
        any(face.number == pin.number and pin.colour in ("", face.colour) for face in each.stands_for(place))
        for each in sets
        for place, tile in enumerate(each.tiles)
        if tile == JOKER
    )
