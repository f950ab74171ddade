"""The rules of Rummikub, the move notation and a solver. Only the names in `__all__` are public."""

from .errors import MoveError
from .position import Position
from .rules import Rules
from .solver.play import best_play

__all__ = ["MoveError", "Position", "Rules", "best_play"]
