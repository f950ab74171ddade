"""Puts words that come in another order into the one that the rest of the reader knows."""

from __future__ import annotations

from .doubts import Doubts
from .vocabulary import SEPARATORS, TILE_WORDS, Kind, Word

_AFTER_A_NUMBER: tuple[Kind, ...] = ("onto_after", "from_after", "until")


def with_prepositions(words: list[Word], doubts: Doubts) -> list[Word]:
    """Korean says "set 2 to" and "set 2 from", either before the tiles or after them, and "3 from 5 until"."""
    if not any(word.kind in _AFTER_A_NUMBER for word in words):
        return words
    words, done = _with_sets_marked(_with_untils_read(words)), list[Word]()
    has_tiles = is_labelled = False  # since the last separator or target
    sources: dict[int, list[Word]] = {}  # by where they go
    for at, word in enumerate(words):
        done += sources.pop(at, [])
        number = Word("number", word.text, False)
        if word.kind == "onto_after" and has_tiles and not is_labelled:
            done += [word._replace(kind="onto"), number]
            has_tiles = False
        elif word.kind == "onto_after":
            done += [number._replace(kind="break"), number._replace(kind="label")]
            has_tiles, is_labelled = False, True
        elif word.kind == "from_after":
            source, end = [word._replace(kind="from"), number], _end_of_tile(words, at + 1)
            if end > at + 1 and (not has_tiles or doubts.choose()):
                sources[end] = source
            else:
                done += source
        else:
            done.append(word)
            has_tiles = word.kind in TILE_WORDS or (has_tiles and word.kind != "break")
            is_labelled = is_labelled and word.kind != "break"
    return done + sources.get(len(words), [])


def with_runs_from(words: list[Word]) -> list[Word]:
    """In "red from 3 to 5" and "from 3 to 5 red" there is no tile to come from set 3, so it is a run."""
    words = list(words)
    for at in [at for at, word in enumerate(words) if word.kind == "from"][::-1]:
        kinds = [word.kind for word in words[at + 1 : at + 6]]
        if kinds[:3] not in (["number", "to", "number"], ["number", "through", "number"]):
            continue
        before = [word.kind for word in words[max(0, at - 2) : at]]
        is_coloured = before[-1:] == ["colours"] or (kinds[3:4] == ["colours"] and kinds[4:] != ["number"])
        lead = before[:-1] if before[-1:] == ["colours"] else before
        if is_coloured and (not lead or lead[-1] in SEPARATORS):
            words[at : at + 3] = words[at + 1], words[at + 2]._replace(kind="through")
    return words


def _with_untils_read(words: list[Word]) -> list[Word]:
    read: list[Word] = []
    for word in words:
        if word.kind != "until":
            read.append(word)
            continue
        at = next((n for n in range(len(read) - 1, -1, -1) if read[n].kind not in ("colours", "number")), None)
        if at is not None and read[at].kind == "from_after":
            read[at] = read[at]._replace(kind="through")
        elif at is None or read[at].kind not in ("through", "dash"):
            read.append(word._replace(kind="through"))  # with no start, which is refused
    return read


def _with_sets_marked(words: list[Word]) -> list[Word]:
    """Each "set 2 to" as one word that holds the number. With no number it is an ordinary "to", which is refused."""
    marked: list[Word] = []
    for word in words:
        if word.kind not in _AFTER_A_NUMBER:
            marked.append(word)
            continue
        if not marked or marked[-1].kind != "number":
            marked.append(word._replace(kind="onto" if word.kind == "onto_after" else "from"))
            continue
        number = marked.pop()
        if [each.kind for each in marked[-1:]] == ["set"]:
            marked.pop()
        marked.append(number._replace(kind=word.kind))
    return marked


def _end_of_tile(words: list[Word], start: int) -> int:
    kinds = [word.kind for word in words[start : start + 2]]
    if kinds in (["colours", "number"], ["number", "colours"]):
        return start + 2
    return start + (kinds[:1] == ["joker"])
