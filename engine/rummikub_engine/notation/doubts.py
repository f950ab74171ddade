"""Some spellings have two natural meanings. This reads the text once for each, so that none is guessed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from ..errors import MoveError
from ..refusals import Reason

MOST_MEANINGS = 16

_Meaning = TypeVar("_Meaning")


class Doubts:
    """Answers the doubts met in one pass over the text: as `answers` says, and then with the usual meaning."""

    def __init__(self, answers: Sequence[int] = ()) -> None:
        self._answers = answers
        self.met: list[int] = []  # how many meanings each had

    def choose(self, meanings: int = 2) -> int:
        """0 is the usual meaning."""
        self.met.append(meanings)
        return self._answers[len(self.met) - 1] if len(self.met) <= len(self._answers) else 0


def each_meaning(read: Callable[[Doubts], _Meaning]) -> Iterator[_Meaning | MoveError]:
    """What `read` returns or raises for each way of answering its doubts, the usual way first."""
    waiting: list[tuple[int, ...]] = [()]
    for answers in waiting:
        doubts = Doubts(answers)
        try:
            yield read(doubts)
        except MoveError as refusal:
            yield refusal
        for usual, meanings in enumerate(doubts.met[len(answers) :]):
            waiting += [(*answers, *[0] * usual, other) for other in range(1, meanings)]
            if len(waiting) > MOST_MEANINGS:
                raise MoveError(Reason.TOO_MANY_MEANINGS)
