"""Turns typed text into a proposal: what the move would do, and why it is refused if it is."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain

from ..bags import bag_of, count, minus, tiles_in
from ..errors import MoveError
from ..judge import judge, opening_points, table_is_closed
from ..notation.move import LooseTile, Move
from ..notation.naming import moves_from
from ..notation.short import is_short
from ..notation.vocabulary import ENGLISH, Vocabulary
from ..refusals import Reason
from ..table import Table
from ..tiles import JOKER, Tile
from ..turn_start import TurnStart
from . import explain
from .effort import STEPS, Effort, Hurry, NeedsTimeError, OutOfEffortError
from .meanings import choice_of, meanings_of
from .search import Findings, Reading, search
from .second_tries import with_stranded_listed, with_tiles_lifted
from .write import write_move

_SHARE_OF_LATER_SEARCHES = 3
_NOT_THERE = (Reason.NOT_HELD, Reason.TOO_FEW, Reason.NO_SUCH_SET)


@dataclass(frozen=True)
class Proposal:
    """The table as the move would leave it. A move that could not be read leaves it as it was."""

    table: Table
    played: tuple[Tile, ...] = ()
    stranded: tuple[Tile, ...] = ()  # in no set, whether from the table or the rack
    points: int = 0  # toward the opening
    refusal: MoveError | None = None
    move: Move | None = None  # as it was understood
    is_sure: bool = True  # all in the short notation, with no joker left for the bot to place


def propose_quickly(position: TurnStart, text: str, vocabulary: Vocabulary = ENGLISH) -> Proposal | None:
    """What `propose` gives, or None if that would take more than a few milliseconds."""
    try:
        return propose(position, text, vocabulary, hurry=Hurry())
    except NeedsTimeError:
        return None


def propose(
    position: TurnStart, text: str, vocabulary: Vocabulary = ENGLISH, *, hurry: Hurry | None = None
) -> Proposal:
    """Where the text has several meanings, the one that is legal. If more are, the refusal asks which."""
    try:
        meanings, typed = meanings_of(position, text, hurry, vocabulary)
    except MoveError as refusal:
        return Proposal(position.table, refusal=refusal, is_sure=False)
    proposals = []
    for index, parts in enumerate(meanings):
        try:
            if isinstance(parts, MoveError):
                raise parts
            proposals.append(_read(position, parts, STEPS // (len(meanings) - 1) if index else STEPS, hurry))
        except MoveError as refusal:
            proposals.append(Proposal(position.table, refusal=refusal))
    proposal = _one_of(position, proposals, hurry)
    if proposal.refusal:
        explain.advise_on_black(position, typed, proposal.refusal)
    return proposal if is_short(text, vocabulary) else replace(proposal, is_sure=False)


def _one_of(position: TurnStart, proposals: list[Proposal], hurry: Hurry | None) -> Proposal:
    legal: dict[object, Proposal] = {}
    for each in proposals:
        if not each.refusal:
            legal.setdefault((each.played, frozenset(Counter(each.table).items())), each)
    if len(legal) > 1:
        return Proposal(position.table, refusal=_which(position, Reason.TWO_MEANINGS, legal.values(), hurry))
    refused = [(each.refusal, each) for each in proposals if each.refusal]
    if best := next(chain((each for why, each in refused if why.reason is Reason.TIED), legal.values()), None):
        return best
    nearest = min(refused, key=lambda p: (not p[1].move, p[0].reason is Reason.UNCLEAR, len(p[1].stranded)))[1]
    if not nearest.move and len({str(why) for why, _ in refused if why.reason in _NOT_THERE}) > 1:
        return Proposal(position.table, refusal=MoveError(Reason.TOO_MANY_MEANINGS))  # what is missing would be a guess
    return nearest


def _which(position: TurnStart, reason: Reason, proposals: Iterable[Proposal], hurry: Hurry | None) -> MoveError:
    if hurry:
        raise NeedsTimeError  # writing the choices takes searches of its own
    return choice_of(reason, ((str(write_move(position, each.table)), each.played) for each in proposals))


def _read(position: TurnStart, parts: list[list[LooseTile]], steps: int, hurry: Hurry | None) -> Proposal:
    moves = moves_from(parts)
    if table_is_closed(position):
        _keep_off_table(position, parts)
    for spared in range(_jokers_to_spare(position, moves[0]), 0, -1):
        without = replace(position, rack=position.rack.without([JOKER] * spared))
        if (found := _search(without, moves, steps // _SHARE_OF_LATER_SEARCHES, hurry)[0]).complete and found.best:
            break
    else:
        found, moves = _search(position, moves, steps, hurry)
    if not found.complete:
        raise _too_hard(moves[0])
    steps //= _SHARE_OF_LATER_SEARCHES
    if len(found.best) > 1:
        ranked = sorted(found.best.values(), key=lambda each: each.order)
        raise _which(position, Reason.TIED, (_proposal(position, each, None) for each in ranked), hurry)
    if found.first:
        return _proposal(position, found.first, None)
    return _refused_by_classic(position, moves, Effort(steps, hurry=hurry)) or _refused(
        position, parts, moves, found, Effort(steps, hurry=hurry)
    )


def _jokers_to_spare(position: TurnStart, move: Move) -> int:
    """How many of the rack's jokers to do without, so that those which loose tiles can free are used first."""
    freed = sum(
        each.jokers_freed_by(loose.tile for loose in move.loose if loose.target in (None, number))
        for number, each in position.table.numbered().items()
    )
    typed, held = count(move.bag, JOKER), position.rack.count(JOKER)
    return max(0, held - max(0, typed - freed)) if typed and freed else 0


def _search(position: TurnStart, moves: list[Move], steps: int, hurry: Hurry | None) -> tuple[Findings, list[Move]]:
    """Also gives the moves by which to explain a refusal. A second try that runs out of effort finds nothing."""
    found = search(position, moves, Effort(steps, hurry=hurry))
    if found.best or not found.complete or table_is_closed(position):
        return found, moves
    effort = Effort(steps // _SHARE_OF_LATER_SEARCHES, hurry=hurry)
    with suppress(OutOfEffortError):
        if lifted := [each for move in moves for each in with_tiles_lifted(position, move, effort)]:
            if not (again := search(position, lifted, effort)).complete:
                return found, moves
            found, moves = again, lifted
    if not found.best and (moves[0].named or any(each.lifted for each in moves[0].loose)):
        again = search(position, with_stranded_listed(position, moves, effort), effort)
        if again.complete and again.best:
            return again, moves
    return found, moves


def _keep_off_table(position: TurnStart, parts: list[list[LooseTile]]) -> None:
    typed = [each for part in parts for each in part]
    aimed = [each.tile for each in typed if each.source or each.target]
    lacking = tiles_in(minus(bag_of(each.tile for each in typed), bag_of(position.rack)))
    if lacking or aimed:
        raise explain.closed_table(position, lacking or aimed)


def _too_hard(move: Move) -> MoveError:
    return MoveError(Reason.NAME_THE_SETS if move.loose else Reason.SAY_FROM)


def _refused_by_classic(position: TurnStart, moves: list[Move], effort: Effort) -> Proposal | None:
    """The refusal of a move that only the classic joker rule stands in the way of."""
    if not position.rules.jokers_lock_sets or not any(each.jokers for each in position.table):
        return None
    modern = replace(position, rules=replace(position.rules, name="modern"))
    found = search(modern, moves, effort)
    if not found.first or not (refusal := judge(position, found.first.sets, found.first.played)):
        return None
    if found.complete and len(found.best) == 1:
        refusal.advise(Reason.MODERN_ALLOWS)
    return _proposal(position, found.first, refusal)


def _refused(
    position: TurnStart, parts: list[list[LooseTile]], moves: list[Move], found: Findings, effort: Effort
) -> Proposal:
    if (reading := found.refused) and (refusal := reading.refusal):
        proposal = _proposal(position, reading, refusal)
        if refusal.reason is Reason.OPENING_SHORT:
            explain.advise_on_opening(position, reading.move, refusal, proposal.points)
        return proposal
    attempts = search(position, moves[:1], effort, lenient=True)
    if not (reading := attempts.first):
        raise explain.not_loose(position, moves[0]) if attempts.complete else _too_hard(moves[0])
    if reading.rank[0]:
        return _proposal(
            position, reading, explain.taken_from_lock(position, reading) or explain.left_over(position, parts, reading)
        )
    return _proposal(position, reading, reading.refusal or _too_hard(moves[0]))


def _proposal(position: TurnStart, reading: Reading, refusal: MoveError | None) -> Proposal:
    return Proposal(
        reading.numbered(position.table),
        tiles_in(reading.played),
        tiles_in(sum(piece.stranded + piece.unplaced for piece in reading.pieces)),
        0 if position.opened else opening_points(position, reading.sets, reading.played),
        refusal,
        reading.move,
        not reading.places_a_joker(position.table),
    )
