"""Splits typed text into words, forgiving what phones and pasting add."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from ..errors import MoveError
from ..refusals import Reason
from ..tiles import HIGHEST
from .doubts import Doubts
from .lookalikes import refuse_lookalikes
from .vocabulary import BEFORE_A_SET, END, ENGLISH, SEPARATORS, SIGNS, Kind, Vocabulary, Word
from .word_order import with_prepositions, with_runs_from

LONGEST_MOVE = 2000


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
_POINT = re.compile(r"(?<=[0-9])\.(?=[0-9])")  # any other full stop ends a part
_APOSTROPHE = re.compile(r"(?<=[^\W\d_])['’‘`](?=[^\W\d_])")
_LETTER = r"[^\W\d_]"
_BRACKETS: dict[str, Kind] = {"Ps": "open", "Pe": "close"}
_MOST_VOCABULARIES = 32  # a worker gets a new copy with each call


def normalise(text: str) -> str:
    """Lower-case plain text."""
    text = unicodedata.normalize("NFKC", _within_limit(text))
    text = _within_limit(text).lower()  # one character can stand for eighteen
    text = _APOSTROPHE.sub("ʼ", text).translate(_PLAIN)  # that one is a letter, so the j of `j'pose` is no joker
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
    words = with_runs_from(_tidied(with_prepositions(_with_kinds_marked(words), doubts)))
    refuse_lookalikes(words)
    return words


def scan(text: str, vocabulary: Vocabulary = ENGLISH) -> list[Word | Doubtful]:
    """Raises MoveError for an unknown word."""
    text = _POINT.sub("+", _DOTS.sub("-", normalise(text).translate(_EMOJI))).rstrip()
    known = _spellings(vocabulary)
    words: list[Word | Doubtful] = []
    in_angles = False
    for piece in _pieces(vocabulary).finditer(text):
        glued, sign = not piece["gap"], piece["sign"]
        if piece["digits"]:
            words.append(Word("number", piece["digits"], glued))
        elif letters := piece["letters"]:
            is_particle = words and ("particle", letters) in known.get(letters, ())
            if not (is_particle and _ends_a_part(text, piece.end(), vocabulary)):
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
    return words


@lru_cache(_MOST_VOCABULARIES)
def _spellings(vocabulary: Vocabulary) -> dict[str, list[_Meaning]]:
    known = {word: [(kind, value or word)] for word, kind, value in (*SIGNS.listed(), *vocabulary.listed())}
    own: dict[str, list[_Meaning]] = {}
    for spelling, kind, value in vocabulary.own:
        if word := _only_letters(normalise(spelling)):
            own[word] = list(dict.fromkeys([*own.get(word, []), (kind, value or word)]))
    return known | own | {"\n": [("break", "\n")]}


@lru_cache(_MOST_VOCABULARIES)
def _pieces(vocabulary: Vocabulary) -> re.Pattern[str]:
    """Spellings like the Dutch `t/m` and `tot en met` are one piece."""
    spellings = sorted((normalise(each).strip() for each, _, _ in vocabulary.own), key=len, reverse=True)
    compounds = [" +".join(map(re.escape, each.split())) for each in spellings if each and not each.isalpha()]
    letters = "|".join([*compounds, f"{_LETTER}+"])
    signs = r"-+>?|=>|<-|\*\*|\S|\n"
    return re.compile(rf"(?P<gap>[^\S\n]*)(?:(?P<letters>{letters})(?!{_LETTER})|(?P<digits>[0-9]+)|(?P<sign>{signs}))")


@lru_cache(_MOST_VOCABULARIES)
def _run_together(vocabulary: Vocabulary) -> re.Pattern[str]:
    """Finds tiles' letters, and the words of a script like Korean, whose particles join their word."""
    words = [word for word in _spellings(vocabulary) if unicodedata.category(word[0]) == "Lo"]
    return re.compile("|".join([*sorted(words, key=len, reverse=True), "j", "[krboy]+"]))


def _only_letters(text: str) -> str:
    return "".join(filter(str.isalpha, text))


def _marks_a_set(before: list[Word | Doubtful], after: str, vocabulary: Vocabulary) -> bool:
    """Any other `#` starts a comment."""
    if not (number := re.match(r"( *)[0-9]+", after)):
        return False
    is_expected = bool(before) and before[-1].kind in BEFORE_A_SET
    return not number[1] or is_expected or _ends_a_part(after, number.end(), vocabulary)


def _ends_a_part(text: str, at: int, vocabulary: Vocabulary) -> bool:
    if not (piece := _pieces(vocabulary).match(text, at)):
        return True
    following = piece[0].removeprefix(piece["gap"])
    meanings = _spellings(vocabulary).get(_only_letters(following) or following)
    kind = meanings[0][0] if meanings else _BRACKETS.get(unicodedata.category(following[0]))
    return kind in ("break", "and", "close", "colon") or following == "!"


def _letter_words(piece: re.Match[str], glued: bool, vocabulary: Vocabulary) -> Iterator[Word | Doubtful]:
    letters, known = _only_letters(piece["letters"]), _spellings(vocabulary)
    before, after = piece.string[: piece.start("letters")], piece.string[piece.end() :]
    words = [letters] if letters in known else _run_together(vocabulary).findall(letters)
    if (doubt := letters) in ("bl", "blk") or (doubt := "bk") in words:
        numbers = re.search(r"([0-9]{1,2}) *$", before), re.match(r" *([0-9]{1,2})", after)
        number = next((int(each[1]) for each in numbers[:: 1 if glued else -1] if each), 0)
        raise MoveError(Reason.BLUE_OR_BLACK, word=doubt, number=number if 1 <= number <= HIGHEST else 7)
    touches = before[-1:].isdigit() or after[:1].isdigit()
    if "".join(words) != letters or (letters not in known and _is_a_word(letters, touches)):
        raise _unknown(before, piece["letters"], after)
    for word in words:
        said = piece["letters"] if word == letters else word
        read = [Word(*each, glued, said) for each in known.get(word, ()) if each[0] not in ("refused", "particle")]
        if word == "j" or not word.strip("krboy"):
            plain = Word("joker", word, glued) if word == "j" else Word("colours", word.replace("y", "o"), glued)
            others = [each for each in read if each.kind != plain.kind] if word == letters else []
            if touches:  # the Spanish `y8` and the French `j12` can be a word too
                read = [*others, plain] if glued and word != "j" else [plain, *others]
            elif word == "j" or word not in known:
                read = [plain]
        if not read:
            raise _unknown(before, piece["letters"], after)
        yield Doubtful(word, tuple(read)) if len(read) > 1 else read[0]
        glued = True


def _unknown(before: str, letters: str, after: str) -> MoveError:
    stem = "" if after[:1].isdigit() else before[len(before.rstrip("0123456789")) :]  # the 7 of `7s`
    return MoveError(Reason.UNKNOWN_WORD, word=(stem + letters)[:20].replace("ʼ", "'"))


def _is_a_word(letters: str, touches_a_digit: bool) -> bool:
    """Tells `rojo`, `job` and `book` from tiles. Away from its number, a row of letters names no colour twice."""
    if touches_a_digit:
        return bool(re.search("[krboy]j+[krboy]", letters))
    colours = re.findall("[krbo]", letters.replace("y", "o"))
    return bool(colours) and ("j" in letters or len(set(colours)) < len(colours))


def _with_kinds_marked(words: list[Word]) -> list[Word]:
    """The `run` of "a run of red 7 8 9" goes on the nearest number, to be checked once the sets are known."""
    words, numbers = list(words), [at for at, word in enumerate(words) if word.kind == "number"]
    pairs = enumerate(pairwise([*(word.kind for word in words), "end"]))
    kinds = {at for at, pair in pairs if pair[0] in ("run", "group", "set") and pair != ("set", "number")}
    stretch = list(accumulate(word.kind in SEPARATORS for word in words))
    for at in sorted(kinds) if numbers else ():
        either_side = numbers[max(0, (after := bisect(numbers, at)) - 1) : after + 1]
        near = min(either_side, key=lambda n: (abs(stretch[n] - stretch[at]), n < at - 1, abs(n - at)))
        words[near] = words[near]._replace(within=(words[at].kind, words[at].said or words[at].text))
    return [word for at, word in enumerate(words) if at not in kinds]


def _tidied(words: list[Word]) -> list[Word]:
    """Settles the words whose meaning depends only on their neighbours."""
    tidy: list[Word] = []
    for word, following, third in zip(words, [*words[1:], END], [*words[2:], END, END], strict=False):
        kind, last = word.kind, tidy[-1].kind if tidy else "end"
        if kind == "colon":
            if last == "number" and not (tidy[-1].glued and len(tidy) > 1 and tidy[-2].kind == "colours"):
                label = tidy.pop()
                while tidy and tidy[-1].kind in BEFORE_A_SET:
                    tidy.pop()
                tidy += [Word("break", "", False), Word("label", label.text, False)]
        elif kind == "in" and following.kind == "colours" and not (third.kind == "number" and third.glued):
            continue  # "7 8 9 in red"
        elif kind == "number" and last == "joker" and word.glued:
            tidy += [Word("pin", "", True), word]
        else:
            tidy.append(word)
    return tidy
