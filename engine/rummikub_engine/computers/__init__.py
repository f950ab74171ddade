"""Computer players. They get their own position and the public view, as a person in their seat does."""

from __future__ import annotations

from typing import Literal

from ..position import Position
from ..solver.play import Play, as_play, best_play
from ..views import PublicView
from .casual import casual
from .easy import additions, easy
from .hard import hard

__all__ = ["Level", "additions", "choose"]

Level = Literal["easy", "casual", "normal", "hard"]


def choose(level: Level, position: Position, game: PublicView) -> Play | None:
    """The play to make, or None to draw. The same arguments always give the same answer."""
    if level == "normal":
        return best_play(position)
    sets = easy(position) if level == "easy" else {"casual": casual, "hard": hard}[level](position, game)
    # A level may look at part of its rack, but the move is read against all of it.
    return as_play(position, sets) if sets else None
