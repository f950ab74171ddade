"""The rules of Rummikub and the move notation. Only the names in `__all__` are public."""

from .errors import MoveError
from .position import Position
from .rules import Rules

__all__ = ["MoveError", "Position", "Rules"]
