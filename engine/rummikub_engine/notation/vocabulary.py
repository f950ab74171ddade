"""The words and signs that a move is typed in. Another language adds its own words to English."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Kind = Literal[
    "colours",
    "number",
    "joker",
    "pin",  # says what a joker stands for
    "dash",  # makes a run, lists tiles, or with spaces separates parts
    "through",  # as a dash, but never between parts
    "to",  # goes before a set's number, or between the ends of a run
    "onto",  # only goes before a set's number
    "in",  # goes before a set's number, or a colour
    "from",
    "onto_after",  # as onto, but follows the set's number
    "from_after",
    "particle",  # ignored at the end of a part, whatever it means elsewhere
    "until",  # follows the last number of a run
    "set",  # with no number, a set of either kind
    "run",
    "group",
    "colon",
    "label",  # a set's number and its colon
    "and",  # joins tiles, or separates sets
    "open",
    "close",
    "break",
    "filler",
    "refused",  # as an unknown word is, though it looks like colour letters or English
    "end",
]
SEPARATORS: tuple[Kind, ...] = ("break", "and", "open", "close")
TILE_WORDS: tuple[Kind, ...] = ("colours", "number", "joker")
TARGETS: tuple[Kind, ...] = ("to", "onto", "in", "set")  # the number after one says where tiles go
BEFORE_A_SET: tuple[Kind, ...] = (*TARGETS, "from")


class Word(NamedTuple):
    kind: Kind
    text: str  # for colours, their letters, and for a number, its digits
    glued: bool  # no space came before it
    said: str = ""  # as it was typed, unless that was in figures, signs or colour letters
    within: tuple[Kind, str] | None = None  # the kind of set that a number was said to be in, and in what word


END = Word("end", "", False)


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Each string lists lower-case spellings, with spaces between them."""

    colours: Mapping[str, str]  # by the colour's letter
    numbers: str  # from 1
    words: Mapping[Kind, str]
    own: tuple[tuple[str, Kind, str], ...] = ()

    def listed(self) -> Iterator[tuple[str, Kind, str]]:
        """Each spelling, its kind, and for a colour its letter or for a number its digits."""
        yield from ((word, kind, "") for kind, words in self.words.items() for word in words.split())
        yield from ((word, "colours", letter) for letter, words in self.colours.items() for word in words.split())
        yield from ((word, "number", str(number)) for number, word in enumerate(self.numbers.split(), 1))

    def with_words(self, words: Iterable[tuple[str, Kind, str]]) -> Vocabulary:
        """A spelling may be several words. It replaces the English one, and if given twice is read both ways."""
        return replace(self, own=tuple(dict.fromkeys(words)))


ENGLISH = Vocabulary(
    colours={"k": "black", "r": "red", "b": "blue", "o": "orange yellow"},
    numbers="one two three four five six seven eight nine ten eleven twelve thirteen",
    words={
        "joker": "joker wild",
        "pin": "as for",
        "through": "through thru",
        "to": "to",
        "onto": "on onto into",
        "in": "in",
        "from": "from",
        "set": "set",
        "and": "and plus with",
        "break": "then",
        "run": "run",
        "group": "group",
        "filler": "a add also an down i iʼll lay make meld move my new of place play played please put take the tile"
        " tiles use will",
        "refused": "by ob ok or",
    },
)

# These mean the same in every language, as do the colours' letters and any brackets.
SIGNS = Vocabulary(
    colours={"k": "⬛ ⚫ ◼ ◾ 🖤", "r": "🟥 🔴 ❤", "b": "🟦 🔵 💙", "o": "🟧 🟠 🧡 🟨 🟡 💛"},
    numbers="",
    words={
        "joker": "j 🃏",
        "pin": "=",
        "dash": "-",
        "through": "~ 〜",
        "onto": "> -> => → ⇒ ➡",
        "from": "< <- ←",
        "set": "#",
        "colon": ":",
        "and": "& +",
        "break": ", ; / | .",
        "filler": "! ¡ ** 🔒",
    },
)
