"""The positions that teach the game, in order."""

from __future__ import annotations

from typing import NamedTuple

from rummikub_engine import Position

from .options import Choices


class Lesson(NamedTuple):
    topic: str  # front ends find their words by this
    position: Position
    goal: int  # tiles to play


LESSONS = (
    Lesson("open", Position.parse("", "k5 k11 r6 r7 r8 b5 o2 o5", opened=False), goal=6),
    Lesson("add", Position.parse("b4-6, k9 r9 o9", "k2 b7 b9 o12"), goal=2),
    Lesson("split", Position.parse("o4-8", "k1 b12 o6"), goal=1),
    Lesson("borrow", Position.parse("r4-7, b4-7", "k4 o10 o13"), goal=1),
    Lesson("joker", Position.parse("r3 j r5", "k8 k9 r4 b1"), goal=3),
    Lesson("win", Position.parse("kro8, k5-7, r9-11", "o9 o10"), goal=2),
)
# What the last lesson offers, against one computer.
FIRST_GAME: Choices = {"level": "easy", "games": 1}
