"""Reads a game's log back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from .events import Action, Dealt, Event, Left, TookBack
from .game import Game
from .rules import Rules


@dataclass(frozen=True)
class Turn:
    round: int  # from 1; a round ends when play comes back to the first seat
    before: Game
    action: Action
    after: Game


@dataclass(frozen=True)
class Rewind:
    round: int  # of the turn that was taken back
    before: Game
    action: TookBack
    after: Game


def turns(rules: Rules, log: Sequence[Event]) -> list[Turn]:
    """The game as it stood, without the turns that were taken back."""
    return [each for each in timeline(rules, log) if isinstance(each, Turn)]


def timeline(rules: Rules, log: Sequence[Event]) -> list[Turn | Rewind]:
    """As `turns`, with each takeback in the place of what it undid."""
    dealt, *events = log
    assert isinstance(dealt, Dealt)
    game, number = Game.start(rules, dealt), 1
    stood: list[Turn | Rewind] = []

    def order(seat: int) -> int:
        return (seat - dealt.first) % len(dealt.racks)

    for event in events:
        assert not isinstance(event, Dealt)
        if isinstance(event, TookBack):
            at = [each.before.step for each in stood].index(event.step)
            number, after = stood[at].round, game.rewound(stood[at].before, event)
            stood[at:] = [Rewind(number, game, event, after)]
        else:
            after = game.after(event)
            stood.append(Turn(number, game, event, after))
            stays = isinstance(event, Left) and event.seat != game.turn
            number += not stays and order(after.turn) <= order(game.turn)
        game = after
    return stood
