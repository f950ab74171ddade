"""What one player has to work with on a turn."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

from .errors import MoveError
from .notation.layout import parse_rack, parse_table
from .reading.resolve import propose
from .refusals import Reason
from .rules import Rules, copies
from .turn_start import TurnStart


@dataclass(frozen=True)
class Position(TurnStart):
    """The table, one rack, and whether its owner has opened.

    >>> now = Position.parse(table="r4 r5 r6, k7 b7 o7", rack="r7 k1 j")
    >>> then = now.play("r7 to 2")
    >>> str(then.table), str(then.rack)
    ('1: r4 r5 r6; 2: k7 r7 b7 o7', 'k1 j')
    """

    @classmethod
    def parse(cls, table: str = "", rack: str = "", opened: bool = True, rules: Rules | None = None) -> Position:
        """Read a position from the notation. Raises MoveError if no game could reach it."""
        rules = rules or Rules()
        position = cls(parse_table(table), parse_rack(rack), opened, rules)
        seen = Counter(position.rack) + Counter(tile for each in position.table for tile in each.tiles)
        for tile, found in seen.items():
            if found > (limit := copies(tile, rules)):
                raise MoveError(Reason.TOO_MANY_COPIES, tile=tile, found=found, players=rules.players, limit=limit)
        return position

    def play(self, move: str) -> Position:
        """The position after a typed move. Raises MoveError, with a message for the player, if refused."""
        proposal = propose(self, move)
        if proposal.refusal:
            raise proposal.refusal
        return replace(self, table=proposal.table, rack=self.rack.without(proposal.played), opened=True)
