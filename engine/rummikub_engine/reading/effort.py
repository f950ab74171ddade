"""Bounds a search by counting steps, so that a move gets the same answer on every machine."""

# A step is about a microsecond of work; benchmarks/moves.py shows what this comes to.
STEPS = 100_000


class OutOfEffortError(Exception):
    pass


class Effort:
    def __init__(self, steps: int = STEPS) -> None:
        self._left = steps

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise OutOfEffortError
