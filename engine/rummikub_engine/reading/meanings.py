"""Everything that typed text could mean in a position. Nearly always that is one move."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from ..errors import MoveError
from ..notation.doubts import Doubts, each_meaning
from ..notation.move import LooseTile
from ..notation.parts import read_parts
from ..notation.vocabulary import ENGLISH, Vocabulary
from ..notation.words import scan, settled
from ..refusals import Choices, Reason
from ..tiles import Tile, spell
from ..turn_start import TurnStart
from .effort import Hurry
from .lookup import look_up

_STEPS_A_WORD, _STEPS_A_TILE = 20, 50
_MOST_SHOWN = 4


class Meanings(NamedTuple):
    found: list[list[list[LooseTile]] | MoveError]  # each one's parts, the usual meaning first
    typed: list[Tile]  # in the usual meaning


def meanings_of(
    position: TurnStart, text: str, hurry: Hurry | None = None, vocabulary: Vocabulary = ENGLISH
) -> Meanings:
    """Raises MoveError for text that is not made of known words, or has too many meanings."""
    words = scan(text, vocabulary)
    meanings = Meanings([], [])

    def read(doubts: Doubts) -> list[list[LooseTile]]:
        if hurry and meanings.found:
            hurry.spend(_STEPS_A_WORD * len(words) + _STEPS_A_TILE * len(meanings.typed))
        parts = read_parts(settled(words, doubts), doubts)
        if not meanings.found:
            items = (item for part in parts for item in part.items if item.colour != "none")
            meanings.typed.extend([tile for item in items for tile in item.tiles])
        return look_up(position, parts, doubts)

    for each in each_meaning(read):
        meanings.found.append(each)
    return meanings


def choice_of(reason: Reason, plays: Iterable[tuple[str, Sequence[Tile]]]) -> MoveError:
    """Asks the player to choose between moves, each given with the rack tiles that it plays."""
    shown = tuple((move, spell(tiles)) for move, tiles in islice(plays, _MOST_SHOWN))
    return MoveError(reason, choices=Choices(shown))
