"""Whether a loser's last play let the winner go out, and what would have stopped that."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from ..bags import ONE, Bag, bag_of, count, kinds
from ..events import Drew, Left, Played
from ..history import Turn
from ..position import Position
from ..reading.effort import Effort, OutOfEffortError
from ..solver.play import Play
from ..table import Table
from ..tiles import Tile
from .marks import Marked, marked
from .other_plays import OtherPlays
from .proofs import might_go_out

STEPS = 250_000

# What playing nothing would have done: held the winner up with a draw or a pass, or ended the game.
Waiting = Literal["draw", "pass", "end", "win"]


@dataclass(frozen=True)
class WayOut:
    round: int  # of the loser's play
    before: Table  # that play
    played: tuple[Tile, ...]  # in that play
    winning: Played
    marked: Marked
    waiting: Waiting | None = None  # None if nothing is proved
    other: Play | None = None  # after which the winner could not have gone out on that turn
    other_wins: bool = False  # it is the whole rack
    had_no_other: bool = False  # proved, unlike a mere lack of `other`


def way_out(game: Sequence[Turn], seat: int) -> WayOut | None:
    """None unless the winner's rack could not go out before this seat's last turn, and could straight after it."""
    if not (ending := _since_last_play(game, seat)):
        return None
    last, win = ending[0], ending[-1]
    assert isinstance(last.action, Played) and isinstance(win.action, Played)
    winner, effort, found = win.action.seat, Effort(STEPS), None
    stuck = last.before.position(winner)
    plays = [each.action for each in ending if isinstance(each.action, Played)]
    with suppress(OutOfEffortError):
        if might_go_out(stuck, 0, effort) or not might_go_out(last.after.position(winner), 0, effort):
            return None
        needed = _needed(stuck, bag_of(last.action.tiles), sum(bag_of(each.tiles) for each in plays[1:-1]), effort)
        marks = marked(plays, win.after.table, needed)
        found = WayOut(last.round, stuck.table, tuple(sorted(last.action.tiles)), win.action, marks)
        # Those who play in between might have answered another table with any of their tiles.
        others = sum(bag_of(last.after.hands[each].rack) for each in _seats_between(last, winner))
        found = replace(found, waiting=_waiting(last, stuck, others, effort))
        position = last.before.position(seat)

        def stops(table: Table, played: Bag) -> bool:
            return played == bag_of(position.rack) or not might_go_out(replace(stuck, table=table), others, effort)

        search = OtherPlays(position, stops, effort)
        other = search.find(needed)
        wins = bool(other and len(other.tiles) == len(position.rack))
        found = replace(found, other=other, other_wins=wins, had_no_other=not (other or others or search.missed_some))
    return found


def _since_last_play(game: Sequence[Turn], seat: int) -> list[Turn]:
    """From this seat's play to the win, if someone else went out and had no other turn since."""
    turns = [each for each in game if not isinstance(each.action, Left)]
    if not turns or turns[-1].after.hands[winner := turns[-1].action.seat].rack:
        return []
    for at in range(len(turns) - 2, -1, -1):
        action = turns[at].action
        if action.seat in (winner, seat):
            return turns[at:] if action.seat != winner and isinstance(action, Played) else []
    return []


def _seats_between(last: Turn, winner: int) -> list[int]:
    game = last.after
    in_order = sorted(game.seats_in_play, key=lambda seat: (seat - game.turn) % len(game.hands))
    return list(takewhile(lambda seat: seat != winner, in_order))


def _needed(stuck: Position, played: Bag, later: Bag, effort: Effort) -> Bag:
    """The tiles without any one of which there was no way out, whatever became of the rest."""
    return sum(
        ONE[tile]
        for tile in kinds(played)
        for fewer in range(1, count(played, tile) + 1)
        if not might_go_out(stuck, played - fewer * ONE[tile] + later, effort)
    )


def _waiting(last: Turn, stuck: Position, others: Bag, effort: Effort) -> Waiting | None:
    seat = last.action.seat
    action = last.before.draw(seat)
    if result := last.before.after(action).result:
        return "win" if result.winners == [seat] else "end"
    if others and might_go_out(stuck, others, effort):
        return None
    return "draw" if isinstance(action, Drew) else "pass"
