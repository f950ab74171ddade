"""Bounds a search by counting steps, so that a move gets the same answer on every machine."""

# A step is about a microsecond of work; benchmarks/moves.py shows what this comes to.
STEPS = 100_000
_STEPS_IN_A_HURRY = 8_000


class OutOfEffortError(Exception):
    pass


class NeedsTimeError(Exception):
    """A search in a hurry stopped early. It says nothing about the move."""


class Hurry:
    """The few steps that all the searches for one move have between them, when it must be read at once."""

    def __init__(self) -> None:
        self._left = _STEPS_IN_A_HURRY

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise NeedsTimeError


class Effort:
    def __init__(self, steps: int = STEPS, *, hurry: Hurry | None = None) -> None:
        self._left, self._hurry = steps, hurry

    def spend(self, steps: int) -> None:
        if self._hurry:
            self._hurry.spend(steps)
        self._left -= steps
        if self._left < 0:
            raise OutOfEffortError
