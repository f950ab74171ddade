"""Refuses a number that may be no tile's: the count in "two red 7", or the description in "on the 4 5 6"."""

from __future__ import annotations

from ..errors import MoveError
from ..refusals import Reason
from .vocabulary import BEFORE_A_SET, END, SEPARATORS, TILE_WORDS, Word

_MOST_COPIES = 4


def refuse_lookalikes(words: list[Word]) -> None:
    words, leader = [END, END, *words, END, END], ""  # whether a colour or a number came first in this stretch
    for at, word in enumerate(words):
        if word.kind == "number":
            names_a_set = words[at - 1].kind in BEFORE_A_SET
            if _describes(words, at) if names_a_set else _counts(words, at, leader == "colours"):
                raise MoveError(Reason.UNCLEAR, word=word.said or word.text[:9])
        if word.kind == "open" and words[at - 1].kind == "joker" and "close" in [w.kind for w in words[at : at + 4]]:
            raise MoveError(Reason.UNCLEAR, word=word.text)  # `j (r8)` is one tile or two
        if word.kind in (*SEPARATORS, "label") or words[at - 1].kind in BEFORE_A_SET:
            leader = ""
        elif word.kind in ("colours", "number"):
            leader = leader or word.kind


def _describes(words: list[Word], at: int) -> bool:
    """Or else comes before its tiles, as in "blue 9, to set 2 red 7"."""
    number, second, third = words[at : at + 3]
    opener = next(word for word in reversed(words[:at]) if word.kind not in BEFORE_A_SET)
    is_bare = not (third.kind == "colours" and third.glued)
    return (opener.kind in SEPARATORS and second.kind in TILE_WORDS) or (is_bare and _step(number, second) in (0, 1))


def _counts(words: list[Word], at: int, colours_lead: bool) -> bool:
    earlier, last, number, second, third = words[at - 2 : at + 3]
    if _step(earlier if last.kind == "break" else last, number) in (-1, 0, 1) or last.kind in (
        "pin",
        "dash",
        "through",
    ):
        return False
    if (last.kind == "colours" and (colours_lead or number.glued)) or (second.kind == "colours" and second.glued):
        return False
    is_few = int(number.text[:9]) <= _MOST_COPIES and last.kind != "joker"
    if (second.kind, third.kind) == ("colours", "number"):
        end = next(word for word in words[at + 2 :] if word.kind not in ("number", "joker", "pin", "dash", "through"))
        return end.kind != "colours" and (is_few or not colours_lead)
    if second.kind == "number" and third.kind in ("colours", "end") and not colours_lead:
        return is_few and (_step(number, second) != 1 or bool(number.said) != bool(second.said))
    return is_few and second.kind == "joker" and _step(number, third) != 2


def _step(first: Word, second: Word) -> int | None:
    return int(second.text[:9]) - int(first.text[:9]) if first.kind == second.kind == "number" else None
