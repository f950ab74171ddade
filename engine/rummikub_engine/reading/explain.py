"""Says what is wrong with a move that has no legal reading, and how to fix it."""

from __future__ import annotations

from collections.abc import Sequence

from ..bags import ONE, Bag, bag_of, common, lowest, minus, tiles_in
from ..errors import MoveError
from ..flaws import Flaw, diagnosed
from ..jokers import keeps_a_joker
from ..judge import lock_refusal, table_is_closed
from ..notation.move import LooseTile, Move, NamedSet, shorthand
from ..notation.naming import sets_in_a_row
from ..refusals import AlsoStranded, Reason, Worth
from ..sets import SHORTEST, TileSet, all_readings, most_valuable
from ..tiles import JOKER, Tile, spell, tile
from ..turn_start import TurnStart
from .search import Reading


def closed_table(position: TurnStart, tiles: Sequence[Tile]) -> MoveError:
    return MoveError(Reason.TABLE_CLOSED, tiles=spell(tiles), worth=Worth(position.rules.opening_points))


def not_loose(position: TurnStart, move: Move) -> MoveError:
    """No choice of sources exists, so a loose tile is neither in the rack nor stranded."""
    stated = bag_of(each.tile for each in move.loose if each.source)
    rack = bag_of(position.rack)
    lacking = stated or minus(move.loose_bag, rack) or common(move.loose_bag, minus(move.bag, rack))
    missing = lowest(lacking or move.loose_bag)
    holders = [each for each in position.table if missing in each.tiles]
    if holders and all(_stays_locked(position, each, common(rack, move.bag)) for each in holders):
        return lock_refusal(position, holders[0])
    return MoveError(Reason.NOT_LOOSE, tile=missing)


def taken_from_lock(position: TurnStart, reading: Reading) -> MoveError | None:
    """No home for the leftovers can mend a move that breaks a locked set, so that is said first."""
    broken = (position.table.numbered()[taking.number] for taking in reading.takings if taking.breaks)
    locked = next((each for each in broken if _stays_locked(position, each, reading.played)), None)
    return lock_refusal(position, locked) if locked else None


def _stays_locked(position: TurnStart, each: TileSet, played: Bag) -> bool:
    return position.rules.jokers_lock_sets and keeps_a_joker(each, played)


def left_over(position: TurnStart, parts: Sequence[Sequence[LooseTile]], reading: Reading) -> MoveError:
    """Explains the tiles that the best attempt at a move could not put in sets."""
    unplaced = sum(piece.unplaced for piece in reading.pieces)
    if not unplaced:
        pieces = sorted((piece for piece in reading.pieces if piece.stranded), key=lambda piece: piece.number or 0)
        (left, number), *others = ((spell(tiles_in(piece.stranded)), piece.number or 0) for piece in pieces)
        refusal = MoveError(Reason.STRANDED, tiles=left, number=number, others=AlsoStranded(tuple(others)))
        if joined := _joined(reading.move.named, pieces[0].stranded):
            return refusal.advise(Reason.TRY_SET, fix=shorthand(joined[1]))
        return refusal.advise(Reason.NAME_A_HOME)
    for tiles in (unplaced, *(ONE[each] for each in tiles_in(unplaced))):
        if joined := _joined(reading.move.named, tiles):
            named, fix = map(shorthand, joined)
            return MoveError(Reason.BESIDE_NAMED_SET, tiles=spell(tiles_in(tiles)), set=named, fix=fix)
    if joker_left := _joker_left(position, reading.move, tiles_in(unplaced)):
        return joker_left
    for piece in reading.pieces:
        if piece.unplaced and piece.number:
            old = position.table.numbered()[piece.number]
            tiles_sent = spell(tiles_in(piece.unplaced))
            return MoveError(Reason.NO_FIT_THERE, number=piece.number, set=old, tiles=tiles_sent)
    for part in parts:
        typed = [each.tile for each in part]
        here = common(bag_of(typed), unplaced)
        if here and not sets_in_a_row(part) and (flaw := _flaw_as_set(position, typed, here)):
            return flaw
    if table_is_closed(position):
        return closed_table(position, tiles_in(unplaced))
    return MoveError(Reason.NO_FIT, tiles=spell(tiles_in(unplaced)))


def _joker_left(position: TurnStart, move: Move, unplaced: Sequence[Tile]) -> MoveError | None:
    """A tile that a joker stands for always has a place, so it is the joker that has none."""
    if move.named or table_is_closed(position):
        return None
    for number, each in position.table.numbered().items():
        sent = [loose.tile for loose in move.loose if loose.target in (None, number) and loose.tile in unplaced]
        if each.jokers_freed_by(sent) == len(unplaced):
            return MoveError(Reason.JOKER_LEFT, tiles=spell(unplaced), number=number)
    return None


def _joined(named: Sequence[NamedSet], tiles: Bag) -> tuple[TileSet, TileSet] | None:
    """A named set that has room for these tiles, and what it would become."""
    for each in named:
        longer = all_readings([*each.set.tiles, *tiles_in(tiles)])
        if best := most_valuable(longer):
            return each.set, best
    return None


def _flaw_as_set(position: TurnStart, typed: list[Tile], unplaced: Bag) -> MoveError | None:
    """Why loose tiles that look like an attempt at a set are not one."""
    tiles = spell(typed)
    if len(typed) < SHORTEST:
        is_pair = len(typed) == 2 and bool(all_readings([*typed, JOKER]))
        return MoveError(Reason.SET_TOO_SHORT, tiles=tiles) if is_pair and not table_is_closed(position) else None
    if all_readings(typed):
        return None
    found, real = diagnosed(typed), sorted(each for each in typed if each != JOKER)
    is_group = len({each.number for each in real}) == 1
    match found.flaw:
        case Flaw.ONLY_JOKERS:
            return MoveError(Reason.ONLY_JOKERS, tiles=tiles)
        case Flaw.MIXED:
            return MoveError(Reason.MIXED, tiles=tiles, unplaced=spell(tiles_in(unplaced)))
        case Flaw.WRAPS:
            numbers = {each.number for each in real}
            low = [each for each in real if numbers >= set(range(1, each.number))]
            high = real[len(low) :]
            keeps_low = len(low) >= SHORTEST and len(low) > len(high)
            return MoveError(Reason.RUN_WRAPS, tiles=tiles, tile=spell(high if keeps_low else low))
        case _ if found.lacking > 1:
            return None  # so far apart that they were surely meant for different sets
        case Flaw.REPEATS:
            return MoveError(Reason.GROUP_REPEATS if is_group else Reason.RUN_REPEATS, tiles=tiles, tile=found.culprit)
        case Flaw.GAP:
            return MoveError(Reason.RUN_GAP, tiles=tiles, tile=found.culprit)
    return MoveError(Reason.GROUP_TOO_LONG, tiles=tiles) if is_group else None


def advise_on_opening(position: TurnStart, move: Move, refusal: MoveError, points: int) -> None:
    """A short opening may only need its jokers written at the high end."""
    named = [each.set for each in move.named]
    better = [most_valuable(all_readings(each.tiles)) or each for each in named]
    points += sum(each.points for each in better) - sum(each.points for each in named)
    if points >= position.rules.opening_points:
        fix = Move(tuple(map(NamedSet, better)), move.loose)
        refusal.advise(Reason.TRY_ORDER, fix=fix, points=points)
    else:
        refusal.advise(Reason.ADD_OR_DRAW)


def advise_on_black(position: TurnStart, typed: Sequence[Tile], refusal: MoveError) -> None:
    """`b` for black is the likeliest slip, so suggest the black tile. It is never played unasked."""
    if "choices" in refusal.facts or refusal.reason in (Reason.SET_OR_RUN, Reason.NO_SUCH_SET, Reason.UNCLEAR):
        return
    blue = dict.fromkeys(each for each in typed if each.colour == "b" and each not in position.rack)
    black = [twin for each in blue if (twin := tile("k", each.number)) in position.rack and twin not in typed]
    if black:
        refusal.advise(Reason.TRY_BLACK, tile=spell(black))
