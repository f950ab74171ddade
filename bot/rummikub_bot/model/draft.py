"""A private move in the making."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rummikub_engine.table import Table
from rummikub_engine.tapping.layout import Layout
from rummikub_engine.tapping.moving import Pick

_MOST_UNDOS = 40


@dataclass(frozen=True)
class Draft:
    move: str | Layout = ""  # in the short notation, or as taps have laid it out
    earlier: tuple[str | Layout, ...] = ()
    picks: tuple[Pick, ...] = ()
    rearranging: bool = False  # the table's tiles can be picked too
    revision: int = 0  # counts changes to the move, so that a doubled press does nothing
    mistyped: str = ""  # text that was refused and left the move as it was, kept to be corrected

    @property
    def text(self) -> str:
        return self.move if isinstance(self.move, str) else ""

    def was_disturbed(self, table: Table) -> bool:
        """Whether someone else has changed a set that its taps or drags had used."""
        return isinstance(self.move, Layout) and bool(self.move.removed.unlike(table))

    def rewritten(self, move: str | Layout) -> Draft:
        earlier = self.earlier if move == self.move else (*self.earlier, self.move)[-_MOST_UNDOS:]
        return Draft(move, earlier, (), self.rearranging, self.revision + 1)

    def undone(self) -> Draft:
        if self.mistyped:
            return replace(self, mistyped="", revision=self.revision + 1)
        if self.picks or not self.earlier:
            return replace(self, picks=(), revision=self.revision + 1)
        return Draft(self.earlier[-1], self.earlier[:-1], (), self.rearranging, self.revision + 1)

    def spent(self) -> Draft:
        return Draft(revision=self.revision + 1)
