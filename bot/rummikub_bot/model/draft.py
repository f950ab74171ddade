"""A private move in the making."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rummikub_engine.tapping import Pick

_MOST_UNDOS = 40


@dataclass(frozen=True)
class Draft:
    text: str = ""
    earlier: tuple[str, ...] = ()
    picks: tuple[Pick, ...] = ()
    rearranging: bool = False  # the table's tiles are on offer too
    revision: int = 0  # counts changes to the text, so that a doubled press does nothing

    def rewritten(self, text: str) -> Draft:
        earlier = self.earlier if text == self.text else (*self.earlier, self.text)[-_MOST_UNDOS:]
        return Draft(text, earlier, (), self.rearranging, self.revision + 1)

    def undone(self) -> Draft:
        if self.picks or not self.earlier:
            return replace(self, picks=(), revision=self.revision + 1)
        return Draft(self.earlier[-1], self.earlier[:-1], (), self.rearranging, self.revision + 1)

    def spent(self) -> Draft:
        return Draft(revision=self.revision + 1)
