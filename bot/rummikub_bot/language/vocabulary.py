"""The words that a move can be typed in, which each catalogue lists for its language."""

from __future__ import annotations

import unicodedata
from functools import cache

from rummikub_engine.notation.vocabulary import ENGLISH, Kind, Vocabulary

from .languages import Language, speaking, spoken, spoken_in_public
from .phrases import Phrase

_NONE = "-"
_COLOURS = {
    # Translators: each "typing" entry lists what players may type in a move: every spelling and inflection, with
    # commas between them, or a single - for none. English words, and spellings without accents, work unlisted.
    "k": Phrase("words for black", "typing"),
    "r": Phrase("words for red", "typing"),
    "b": Phrase("words for blue", "typing"),
    "o": Phrase("words for orange or yellow", "typing"),
}
# Translators: exactly thirteen, in order, or a single - for none. Put a / between two spellings of one number.
# Leave out plurals, since "the sevens" is no tile.
_NUMBERS = Phrase("words for 1 to 13", "typing")
_WORDS: dict[Kind, Phrase] = {
    "joker": Phrase("words for a joker", "typing"),
    "pin": Phrase("words for the 'as' of 'joker as red 7'", "typing"),
    "and": Phrase("words for 'and'", "typing"),
    "break": Phrase("words for 'then'", "typing"),
    "set": Phrase("words for the 'set' of 'set 2'", "typing"),
    # Translators: put a word that can mean either kind of set under both.
    "run": Phrase("words for a run", "typing"),
    "group": Phrase("words for a group", "typing"),
    "through": Phrase("words only for the 'to' of a run, 'red 3 to 5'", "typing"),
    "onto": Phrase("words only for the 'to' of 'red 7 to set 2'", "typing"),
    "to": Phrase("words for both kinds of 'to'", "typing"),
    "in": Phrase("words for the 'in' of '7 in red' and 'in set 2'", "typing"),
    "from": Phrase("words for the 'from' of 'joker from set 2'", "typing"),
    "onto_after": Phrase("words for 'to' that follow a set's number", "typing"),
    "from_after": Phrase("words for 'from' that follow a set's number", "typing"),
    "until": Phrase("words for 'up to' that follow a run's last number", "typing"),
    "particle": Phrase("words to ignore only at the end, like the 'down' of 'put red 7 down'", "typing"),
    # Translators: only words that can never change which tiles go where. Anything unlisted is refused by name.
    "filler": Phrase("words to ignore, like 'the', 'play' and 'please'", "typing"),
    "refused": Phrase(
        "words to refuse that look like English or like colour letters, such as a short word for 'or'", "typing"
    ),
}


def spoken_vocabulary() -> Vocabulary:
    """The player's words, and the server's too, since the board prints moves in those."""
    return vocabulary_of(spoken(), spoken_in_public())


@cache
def vocabulary_of(language: Language, second: Language | None = None) -> Vocabulary:
    """Its own words, beside the English ones. A spelling that it shares with a second language is read both ways."""
    if not second or second == language:
        return ENGLISH.with_words(_words_of(language)) if language.catalogue else ENGLISH
    return ENGLISH.with_words([*(_words_of(language) or ENGLISH.listed()), *_words_of(second)])


def _words_of(language: Language) -> list[tuple[str, Kind, str]]:
    with speaking(language):
        meanings: list[tuple[list[str], Kind, str]] = [
            *((_listed(words), "colours", letter) for letter, words in _COLOURS.items()),
            *((words.split("/"), "number", str(number)) for number, words in enumerate(_listed(_NUMBERS), 1)),
            *((_listed(words), kind, "") for kind, words in _WORDS.items()),
        ]
    return [(each, kind, value) for words, kind, value in meanings for word in words for each in _spellings(word)]


def _listed(words: Phrase) -> list[str]:
    return [] if (text := words().strip()) in (_NONE, words.english) else list(filter(None, text.split(",")))


def _spellings(word: str) -> tuple[str, ...]:
    """As listed, without its accents, and with a space for its apostrophe."""
    letters = unicodedata.normalize("NFD", word := word.strip().lower())
    plain = unicodedata.normalize("NFC", "".join(each for each in letters if not unicodedata.combining(each)))
    return word, plain, word.replace("'", " "), plain.replace("'", " ")
