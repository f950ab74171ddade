"""Bounds a search by counting steps, so that a move gets the same answer on every machine."""

# A step is about a microsecond of work; benchmarks/moves.py shows what this comes to.
STEPS = 100_000
_STEPS_IN_A_HURRY = 8_000


class OutOfEffortError(Exception):
    pass


class NeedsTimeError(Exception):
    """A search in a hurry stopped early. It says nothing about the move."""


class Effort:
    def __init__(self, steps: int = STEPS, *, hurry: bool = False) -> None:
        self._left = min(steps, _STEPS_IN_A_HURRY) if hurry else steps
        self._error = NeedsTimeError if self._left < steps else OutOfEffortError

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise self._error
