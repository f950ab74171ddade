"""How a turn begins, which is all that judging or reading a move needs to know."""

from __future__ import annotations

from dataclasses import dataclass

from .rules import Rules
from .table import Table
from .tiles import Rack


@dataclass(frozen=True)
class TurnStart:
    """A `Position` without its methods, for the code that those methods call."""

    table: Table
    rack: Rack
    opened: bool
    rules: Rules
