"""Splits typed text into words, forgiving what phones and pasting add."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..errors import MoveError
from ..refusals import Reason

LONGEST_MOVE = 2000

Kind = Literal["colours", "number", "joker", "dash", "pin", "to", "from", "set", "break", "end"]


class Word(NamedTuple):
    kind: Kind
    text: str  # for colours, their letters
    glued: bool  # no space came before it


_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("`'\"‘’‚‛“”„‟«»‹›", " ")
    | dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n")
    | {"、": ",", "。": "."}
)
_FULL_STOP = re.compile(r"\.(?=[\s.]|$)")  # phones also add one at a double space
_PIECE = re.compile(r"(?P<gap>[^\S\n]*)(?:(?P<letters>[^\W\d_]+)|(?P<digits>[0-9]+)|(?P<sign>-+|\S|\n))")
_NAMES = {"black": "k", "red": "r", "blue": "b", "orange": "o", "yellow": "o"}
_NAME = "|".join([*_NAMES, "joker", "from", "to", "set", "j"])
_LETTERS = re.compile(rf"{_NAME}|(?:(?!{_NAME})[krboy])+")
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(",;/|\n", "break"),
    **dict.fromkeys(("j", "joker"), "joker"),
    **dict.fromkeys(("to", ">"), "to"),
    **dict.fromkeys(("from", "<"), "from"),
    "set": "set",
    "-": "dash",
    "=": "pin",
}


def normalise(text: str) -> str:
    """Lower-case plain text, without its comment."""
    text = unicodedata.normalize("NFKC", _within_limit(text)).partition("#")[0]
    text = _within_limit(text).lower().translate(_PLAIN)  # one character can stand for eighteen
    return _FULL_STOP.sub(" ", "".join(char for char in text if unicodedata.category(char) != "Cf"))


def _within_limit(text: str) -> str:
    if len(text) > LONGEST_MOVE:
        raise MoveError(Reason.TOO_LONG, length=len(text), limit=LONGEST_MOVE)
    return text


def split_words(text: str) -> Iterator[Word]:
    text = normalise(text).rstrip()
    for piece in _PIECE.finditer(text):
        glued = not piece["gap"]
        if piece["digits"]:
            yield Word("number", piece["digits"], glued)
        elif piece["letters"]:
            yield from _letter_words(piece, glued)
        elif (sign := piece["sign"][0]) in _KINDS:
            yield Word(_KINDS[sign], sign, glued)
        else:
            raise MoveError(Reason.UNKNOWN_WORD, word=sign if sign.isprintable() else f"U+{ord(sign):04X}")


def _letter_words(piece: re.Match[str], glued: bool) -> Iterator[Word]:
    letters = piece["letters"]
    words = _LETTERS.findall(letters)
    if (doubt := letters) in ("bl", "blk") or (doubt := "bk") in words:
        after = re.match(r" *([0-9]{1,2})", piece.string[piece.end() :])
        before = re.search(r"([0-9]{1,2}) *$", piece.string[: piece.start("letters")])
        nearby = (before or after) if glued else (after or before)
        raise MoveError(Reason.BLUE_OR_BLACK, word=doubt, number=nearby[1] if nearby else 7)
    if "".join(words) != letters:
        raise MoveError(Reason.UNKNOWN_WORD, word=letters[:20])
    for word in words:
        if word in _KINDS:
            yield Word(_KINDS[word], word, glued)
        else:
            yield Word("colours", _NAMES.get(word) or word.replace("y", "o"), glued)
        glued = True
