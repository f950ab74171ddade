"""Splits typed text into words, forgiving what phones and pasting add."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..errors import MoveError
from ..refusals import Reason
from ..tiles import HIGHEST
from .doubts import Doubts
from .letters import COLOUR_LETTERS, is_a_small_word, is_a_word
from .vocabulary import ENGLISH, SEPARATORS, SIGNS, TARGETS, Kind, Vocabulary
from .word_order import with_prepositions, with_runs_from

LONGEST_MOVE = 2000


class Word(NamedTuple):
    kind: Kind
    text: str  # for colours, their letters, and for a number, its digits
    glued: bool  # no space came before it


class Doubtful(NamedTuple):
    """A spelling with several meanings, the usual one first."""

    spelling: str
    meanings: tuple[Word, ...]
    kind: Kind = "filler"


_Meaning = tuple[Kind, str]


_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("`'\"‘’‚‛“”„‟«»‹›", " ")
    | dict.fromkeys("\r\x0b\x0c\x85\u2028\u2029", "\n")
    | {"、": ",", "。": "."}
)
_EMOJI = str.maketrans({"🔟": "10"} | dict.fromkeys("\ufe0e\ufe0f\u20e3", ""))  # those three only style one
_DOTS = re.compile(r"(?<!\.)(?:\.\.(?= *\w)|\.\.\.(?=\w))")
_FULL_STOP = re.compile(r"\.(?=[\s.]|$)")  # phones also add one at a double space
_PIECE = re.compile(
    r"(?P<gap>[^\S\n]*)(?:(?P<letters>[^\W\d_]+)|(?P<digits>[0-9]+)|(?P<sign>-+>?|=>|<-|\*\*|\S|\n))",
)
_BRACKETS: dict[str, Kind] = {"Ps": "open", "Pe": "close"}
_BEFORE_A_SET_NUMBER = (*TARGETS, "from")
_LETTERS = frozenset("krboj")  # the same in every language
_MOST_VOCABULARIES = 32  # a worker gets a new copy with each call


def normalise(text: str) -> str:
    """Lower-case plain text."""
    text = unicodedata.normalize("NFKC", _within_limit(text))
    text = _within_limit(text).lower().translate(_PLAIN)  # one character can stand for eighteen
    return "".join([char for char in text if unicodedata.category(char) != "Cf"])


def _within_limit(text: str) -> str:
    if len(text) > LONGEST_MOVE:
        raise MoveError(Reason.TOO_LONG, length=len(text), limit=LONGEST_MOVE)
    return text


def split_words(text: str, vocabulary: Vocabulary = ENGLISH) -> list[Word]:
    """The words that matter, up to any comment, each with its usual meaning."""
    return settled(scan(text, vocabulary), Doubts())


def settled(scanned: Sequence[Word | Doubtful], doubts: Doubts) -> list[Word]:
    """A doubtful spelling has one meaning throughout a move."""
    chosen: dict[tuple[str, int], int] = {}
    words = []
    for word in scanned:
        if isinstance(word, Doubtful):
            if (key := (word.spelling, len(word.meanings))) not in chosen:
                chosen[key] = doubts.choose(len(word.meanings))
            word = word.meanings[chosen[key]]
        if word.kind != "filler":
            words.append(word)
    return with_runs_from(_tidied(with_prepositions(words, doubts)))


def scan(text: str, vocabulary: Vocabulary = ENGLISH) -> list[Word | Doubtful]:
    """Raises MoveError for an unknown word."""
    text = _FULL_STOP.sub(" ", _DOTS.sub("-", normalise(text).translate(_EMOJI))).rstrip()
    known, particles = _spellings(vocabulary), _particles(vocabulary)
    if compounds := _compounds(vocabulary):
        text = compounds.sub(lambda found: _only_letters(found[0]), text)
    words: list[Word | Doubtful] = []
    unlisted: dict[int, str] = {}  # by where they are in `words`
    in_angles = False
    for piece in _PIECE.finditer(text):
        glued, sign = not piece["gap"], piece["sign"]
        if piece["digits"]:
            words.append(Word("number", piece["digits"], glued))
        elif words and piece["letters"] in particles and _ends_a_part(text, piece.end(), vocabulary):
            continue
        elif letters := piece["letters"]:
            if letters not in known:
                unlisted[len(words)] = letters
            words += _letter_words(piece, glued, vocabulary)
        elif sign == "#" and not _marks_a_set(words, text[piece.end() :], vocabulary):
            break
        elif sign == ">" if in_angles else sign == "<" and (not words or words[-1].kind in SEPARATORS):
            words.append(Word("close" if in_angles else "open", sign, glued))
            in_angles = not in_angles
        elif meaning := known.get(sign) or known.get(sign.lstrip("-") or "-"):
            words.append(Word(*meaning[0], glued))
        elif bracket := _BRACKETS.get(unicodedata.category(sign)):
            words.append(Word(bracket, sign, glued))
        else:
            raise MoveError(Reason.UNKNOWN_WORD, word=sign if sign.isprintable() else f"U+{ord(sign):04X}")
    _refuse_small_words(words, unlisted)
    return words


def _refuse_small_words(words: list[Word | Doubtful], unlisted: dict[int, str]) -> None:
    kinds = [word.kind for word in words]
    for at, letters in unlisted.items():
        if is_a_small_word(letters, kinds[max(0, at - 2) : at], kinds[at + 1 : at + 2]):
            raise MoveError(Reason.UNKNOWN_WORD, word=letters)


@lru_cache(_MOST_VOCABULARIES)
def _spellings(vocabulary: Vocabulary) -> dict[str, list[_Meaning]]:
    known: dict[str, list[_Meaning]] = {"\n": [("break", "\n")]}
    for each in (SIGNS, vocabulary):
        known |= {word: [(kind, word)] for kind, words in each.words.items() for word in words.split()}
        known |= {word: [("colours", letter)] for letter, words in each.colours.items() for word in words.split()}
        known |= {word: [("number", str(number))] for number, word in enumerate(each.numbers.split(), 1)}
    own: dict[str, list[_Meaning]] = {}
    for spelling, kind, value in vocabulary.own:
        if (word := _only_letters(normalise(spelling))) and word not in _LETTERS and kind != "particle":
            own[word] = list(dict.fromkeys([*own.get(word, []), (kind, value or word)]))
    return known | own


@lru_cache(_MOST_VOCABULARIES)
def _particles(vocabulary: Vocabulary) -> set[str]:
    """Like the German `an` of `leg die 7 an`."""
    return {normalise(spelling) for spelling, kind, _ in vocabulary.own if kind == "particle"} - _LETTERS


@lru_cache(_MOST_VOCABULARIES)
def _compounds(vocabulary: Vocabulary) -> re.Pattern[str] | None:
    """Finds spellings like the Dutch `t/m` and `tot en met`."""
    spellings = sorted((normalise(each).strip() for each, _, _ in vocabulary.own), key=len, reverse=True)
    patterns = [" +".join(map(re.escape, each.split())) for each in spellings if each and not each.isalpha()]
    return re.compile(rf"(?<![^\W\d_])(?:{'|'.join(patterns)})(?![^\W\d_])") if patterns else None


@lru_cache(_MOST_VOCABULARIES)
def _run_together(vocabulary: Vocabulary) -> re.Pattern[str]:
    """Finds the words in `jfrom` or `redblue`, and any in a script like Korean, whose particles join their word.

    Short words of other languages are left out, since they would be found inside longer ones.
    """
    own = {spelling for spelling, _, _ in vocabulary.own}
    names = [
        word
        for word, ((kind, _), *_) in _spellings(vocabulary).items()
        if word.isalpha()
        and (
            kind in ("colours", "joker")
            or (kind in ("to", "from", "set") and (word not in own or word == "set"))
            or unicodedata.category(word[0]) == "Lo"
        )
    ]
    name = "|".join(sorted(names, key=len, reverse=True))
    return re.compile(rf"{name}|(?:(?!{name})[krboy])+")


def _only_letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def _marks_a_set(before: list[Word | Doubtful], after: str, vocabulary: Vocabulary) -> bool:
    """Any other `#` starts a comment."""
    if not (number := re.match(r" *[0-9]+", after)):
        return False
    if "#" in after or (before and before[-1].kind in _BEFORE_A_SET_NUMBER):
        return True
    return _ends_a_part(after, number.end(), vocabulary, "open", "colon", "dash", "from")


def _ends_a_part(text: str, at: int, vocabulary: Vocabulary, *also: Kind) -> bool:
    if not (piece := _PIECE.match(text, at)):
        return True
    following = piece[0].removeprefix(piece["gap"])
    meanings = _spellings(vocabulary).get(following)
    kind = meanings[0][0] if meanings else _BRACKETS.get(unicodedata.category(following[0]))
    return kind in ("break", "and", "close", *also) or following == "!"


def _letter_words(piece: re.Match[str], glued: bool, vocabulary: Vocabulary) -> Iterator[Word | Doubtful]:
    letters, known = piece["letters"], _spellings(vocabulary)
    words = [letters] if letters in known else _run_together(vocabulary).findall(letters)
    if (doubt := letters) in ("bl", "blk") or (doubt := "bk") in words:
        after = re.match(r" *([0-9]{1,2})", piece.string[piece.end() :])
        before = re.search(r"([0-9]{1,2}) *$", piece.string[: piece.start("letters")])
        nearby = (before or after) if glued else (after or before)
        number = int(nearby[1]) if nearby else 0
        raise MoveError(Reason.BLUE_OR_BLACK, word=doubt, number=number if 1 <= number <= HIGHEST else 7)
    start, end = piece.span("letters")
    digits_beside = piece.string[:start][-1:].isdigit() + piece.string[end : end + 1].isdigit()
    if "".join(words) != letters or (letters not in known and is_a_word(letters, digits_beside)):
        raise MoveError(Reason.UNKNOWN_WORD, word=letters[:20])
    for word in words:
        as_letters: list[_Meaning] = [("colours", word.replace("y", "o"))]
        meanings = known.get(word, as_letters)
        if word in known and COLOUR_LETTERS.fullmatch(word):  # as the Spanish for "and" is
            if len(words) > 1:
                meanings = as_letters
            elif digits_beside:
                meanings = meanings + as_letters if glued else as_letters + meanings
        read = tuple(Word(*each, glued) for each in meanings)
        yield Doubtful(word, read) if len(read) > 1 else read[0]
        glued = True


def _tidied(words: list[Word]) -> list[Word]:
    """Settles the words whose meaning depends only on their neighbours."""
    tidy: list[Word] = []
    end = Word("end", "", False)
    for word, following, third in zip(words, [*words[1:], end], [*words[2:], end, end], strict=False):
        kind, last = word.kind, tidy[-1].kind if tidy else "end"
        if kind == "colon":
            if last == "number" and not (tidy[-1].glued and len(tidy) > 1 and tidy[-2].kind == "colours"):
                label = tidy.pop()
                while tidy and tidy[-1].kind in _BEFORE_A_SET_NUMBER:
                    tidy.pop()
                tidy += [Word("break", "", False), Word("label", label.text, False)]
        elif kind == "in" and following.kind == "colours" and not (third.kind == "number" and third.glued):
            continue  # "7 8 9 in red"
        elif kind == "set" and following.kind != "number":
            continue  # "a new set of red 7 8 9"
        elif kind == "number" and last == "joker" and word.glued:
            tidy += [Word("pin", "", True), word]
        else:
            tidy.append(word)
    return tidy
