"""What one player reads in private."""

from __future__ import annotations

from rummikub_engine.tiles import spell
from rummikub_engine.views import PublicView, SeatView

from ..service.views import PlayerView
from . import board
from .markup import counted, lines, signed

LEFT_LOBBY = "You have left the table."
CONFIRM_FORFEIT = "Leave this game? You would come last and pay the value of your whole rack."
FORFEITED = "You have left the game."
ENDED = "The game is ended."

_MOST_SETS_IN_A_COLUMN = 8  # more would push the text box off a phone's screen


def waiting(view: PlayerView) -> str:
    match = view.match
    who = "you press" if view.seat == match.host else f"{board.player(match, match.host)} presses"
    return f"You have a seat. Your rack will appear here when {who} Start."


def rack_line(view: PlayerView, hand: SeatView) -> str:
    rack = hand.position.rack
    return f"Rack: {spell(rack.by_number() if view.sorts_by_number else rack)}"


def heading(view: PlayerView, game: PublicView) -> str:
    if result := game.result:
        won = view.seat in result.winners
        title = "Game over" if not won else "Rummikub! You win" if result.ending == "out" else "You win"
        return f"### {title}: {signed(result.scores[view.seat])}"
    if view.match.closure:
        return board.closed(view.match)
    return "### Your turn" if view.on_turn else f"### Waiting for {board.player(view.match, game.turn)}"


def news(view: PlayerView, game: PublicView) -> str:
    """Enough to play on from the panel, since a board that is edited in place soon scrolls away."""
    return board.last_moves(view.match, game) if view.match.solo else ""


def footer(view: PlayerView, game: PublicView) -> str:
    if game.result:
        return board.scores(view.match, game, game.result)
    if view.match.solo:
        return board.standing(view.match, game)
    return board.pool(game) if view.on_turn and not game.pool else ""


def about_rack(hand: SeatView) -> str:
    notes = [counted(len(hand.position.rack), "tile")]
    if hand.drawn:
        notes.append(f"you drew **{spell(hand.drawn)}**")
    if needed := opening_needed(hand):
        notes.append(needed)
    return " · ".join(notes)


def opening_needed(hand: SeatView) -> str:
    if hand.position.opened:
        return ""
    points = hand.position.rules.opening_points
    return f"open with {f'{points} points' if points else 'a set'} from your rack"


def form(view: PlayerView, hand: SeatView) -> str:
    """A form hides the chat, so it repeats what the pictures show."""
    position = hand.position
    locks = position.rules.jokers_lock_sets
    sets = (
        f"**{number}:** {each}{' 🔒' * (locks and bool(each.jokers))}"
        for number, each in position.table.numbered().items()
    )
    between = "\n" if len(position.table) <= _MOST_SETS_IN_A_COLUMN else "; "
    return lines(
        rack_line(view, hand),
        f"-# {needed.capitalize()}." if (needed := opening_needed(hand)) else None,
        f"Table:\n{between.join(sets)}" if position.table else "Table: empty",
    )
