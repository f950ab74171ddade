"""Cuts words into clauses at their separators, except inside a list like "red 7, 8 and 9"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from ..sets import SHORTEST
from .doubts import Doubts
from .vocabulary import BEFORE_A_SET, END, SEPARATORS, TARGETS, Word

_NOT_A_TILES_NUMBER = (*BEFORE_A_SET, "pin")


@dataclass
class Clause:
    words: list[Word]
    may_join: bool  # only "and" or a bracket parts it from the clause before
    is_list: bool = False

    def __post_init__(self) -> None:
        kinds = [word.kind for word in self.words]
        after = zip(["", *kinds], kinds, strict=False)
        self.numbers = [kind for last, kind in after if last not in _NOT_A_TILES_NUMBER].count("number")
        self.has_colours = "colours" in kinds
        self.only_colours = set(kinds) == {"colours"}
        self.is_open = not set(kinds) & set(TARGETS)  # more tiles could follow
        self.is_labelled = kinds[0] == "label"
        self.is_whole = self.numbers + kinds.count("joker") + kinds.count("dash") >= SHORTEST
        self.ends_in_colour = kinds[-1] == "colours"


def split_clauses(words: Sequence[Word], doubts: Doubts) -> list[Clause]:
    """No list goes on past a full stop."""
    clauses: list[Clause] = []
    for _, sentence in groupby(words, lambda word: word.text == "."):
        clauses += _with_numbers_coloured(_with_colours_numbered(_cut(list(sentence)), doubts), doubts)
    for last, clause in pairwise(clauses):
        clause.may_join |= last.is_list and not (clause.numbers or clause.has_colours)  # "red 7, 8, joker"
    return clauses


def _cut(words: list[Word]) -> list[Clause]:
    pieces: list[tuple[list[Word], bool]] = []
    starts, may_join = True, False
    for word, second, third in zip(words, [*words[1:], END], [*words[2:], END, END], strict=False):
        if word.kind in SEPARATORS:
            starts, may_join = True, word.kind != "break" and (may_join or not starts)
            continue
        if word.kind == "colours" and second.kind == "number" and (second.glued or third.kind != "colours"):
            starts |= not word.glued and _ends_a_list(pieces)
        only_a_label = pieces and pieces[-1][0][-1].kind == "label" and word.kind != "label"
        if starts and not (pieces and (only_a_label or word.kind in BEFORE_A_SET)):
            pieces.append(([], may_join))
        pieces[-1][0].append(word._replace(glued=False) if starts else word)
        starts = False
    return [Clause(*piece) for piece in pieces]


def _ends_a_list(pieces: list[tuple[list[Word], bool]]) -> bool:
    """As the 12 of "r10,11,12 b3,4,5" does."""
    ends = (piece[-1].kind for piece, _ in reversed(pieces) if any(word.kind == "colours" for word in piece))
    return bool(pieces) and all(word.kind == "number" for word in pieces[-1][0]) and next(ends, "colours") != "colours"


def _merged(clauses: Sequence[Clause]) -> Clause:
    if len(clauses) == 1:
        return clauses[0]
    return Clause([word for clause in clauses for word in clause.words], clauses[0].may_join, is_list=True)


def _with_colours_numbered(clauses: list[Clause], doubts: Doubts) -> list[Clause]:
    """A colour alone goes on a list: "7 red, blue and black", or "red, blue and black 7"."""
    lists: list[list[Clause]] = []
    waiting: list[Clause] = []
    for clause in clauses:
        if clause.only_colours:
            waiting.append(clause)
            continue
        if waiting and lists and (last := lists[-1][-1]).numbers and (last.ends_in_colour or not last.has_colours):
            could_lead = clause.words[0].kind == "colours" or not clause.has_colours
            if not (could_lead and doubts.choose()):
                lists[-1], waiting = lists[-1] + waiting, []
        lists.append([*waiting, clause])
        waiting = []
    if waiting and lists and (lists[-1][-1].ends_in_colour or not lists[-1][-1].has_colours):
        lists[-1], waiting = lists[-1] + waiting, []
    return [_merged(each) for each in (*lists, waiting) if each]


def _with_numbers_coloured(clauses: list[Clause], doubts: Doubts) -> list[Clause]:
    """So does a number alone: "red 7, 8 and 9", "7, 8 and 9 red", or with no colour at all, "9, 10, 11"."""
    done: list[Clause] = []
    waiting: list[Clause] = []
    for clause in (*clauses, None):
        can_wait = clause and not clause.has_colours and not clause.is_whole
        if clause and can_wait and (not waiting or (waiting[-1].is_open and not clause.is_labelled)):
            waiting.append(clause)
            continue
        if numbered := [at for at, each in enumerate(waiting) if each.numbers]:
            last = done[-1] if done and done[-1].has_colours and done[-1].is_open else None
            goes_back = last and not waiting[0].is_labelled
            goes_on = clause and clause.has_colours and clause.words[0].kind == "number" and waiting[-1].is_open
            if not goes_back or (last and last.ends_in_colour and goes_on):
                back = 0
            else:
                back = len(waiting) - doubts.choose(len(waiting) + 1) if goes_on else numbered[-1] + 1
            if back:
                done[-1], waiting = _merged([done[-1], *waiting[:back]]), waiting[back:]
            if clause and goes_on:
                clause, waiting = _merged([*waiting, clause]), []
            elif not back:
                waiting = [_merged(waiting)]
        done += waiting
        waiting = [clause] if clause and can_wait else []
        done += [clause] if clause and not can_wait else []
    return done
