"""Reads a game's log back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .events import Action, Dealt, Event, Left
from .game import Game
from .rules import Rules


@dataclass(frozen=True)
class Turn:
    round: int  # from 1; a round ends when play comes back to the first seat
    before: Game
    action: Action
    after: Game


def turns(rules: Rules, log: Sequence[Event]) -> Iterator[Turn]:
    dealt, *actions = log
    assert isinstance(dealt, Dealt)
    game, number = Game.start(rules, dealt), 1

    def order(seat: int) -> int:
        return (seat - dealt.first) % len(dealt.racks)

    for action in actions:
        assert not isinstance(action, Dealt)
        after = game.after(action)
        yield Turn(number, game, action, after)
        stays = isinstance(action, Left) and action.seat != game.turn
        number += not stays and order(after.turn) <= order(game.turn)
        game = after
