"""The engine's one kind of refusal."""

from __future__ import annotations

import re

from .refusals import Reason


class MoveError(ValueError):
    """A move or a position that is refused. `str()` gives the message for the player."""

    def __init__(self, reason: Reason, /, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts
        self.advice: list[str] = []

    def __str__(self) -> str:
        return " ".join([self.reason.value.format(**self.facts), *self.advice])

    @property
    def gist(self) -> str:
        """The first sentence, which says what is wrong and suggests nothing."""
        return re.split(r"(?<=[.?]) ", self.reason.value, maxsplit=1)[0].format(**self.facts)

    def advise(self, advice: Reason, /, **facts: object) -> MoveError:
        """Add a sentence that helps with the fix."""
        self.advice.append(advice.value.format(**facts))
        return self
