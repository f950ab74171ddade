"""The short notation: what the bot prints, and the only text that is sure enough to end a turn unseen.

No grammar covers speech. When a sentence is misread, prefer refusing it to adding grammar.
"""

from __future__ import annotations

import re

from .vocabulary import Vocabulary
from .words import Doubtful, normalise, scan

_NUMBER = "(?:1[0-3]|[1-9])"
_TILES = "|".join(
    (
        rf"[krboy]+{_NUMBER}(?:-[krboy]?{_NUMBER})?(?:[krboy]{_NUMBER})*",
        rf"(?:{_NUMBER}[krboy]?-)?{_NUMBER}[krboy]+",
        rf"j(?:=(?:[krboy]?{_NUMBER}|{_NUMBER}[krboy]))?",
    )
)
_SET = r"(?: *[<>] *| +(?:to|from) *(?:set *)?)[1-9][0-9]*"
_SHORT = re.compile(rf"(?:/meld(?: +move:)?)?(?:[\s,;/|]|(?:{_TILES})(?:{_SET})*(?=[\s,;/|.]|$))*+[\s.]*")


def is_short(text: str, vocabulary: Vocabulary) -> bool:
    """For text that can be read. Letters that are also a word of the language, like the Spanish `y`, do not count."""
    plain = normalise(text).strip()
    return bool(_SHORT.fullmatch(plain)) and not any(isinstance(word, Doubtful) for word in scan(text, vocabulary))
