"""The positions that teach the game, in order."""

from __future__ import annotations

from typing import NamedTuple

from rummikub_engine import Position
from rummikub_engine.notation.layout import parse_rack
from rummikub_engine.tiles import Rack

from .options import Choices


class Lesson(NamedTuple):
    topic: str  # front ends find their words by this
    position: Position
    goal: int  # tiles to play
    keep: Rack = Rack()  # tiles that a good player would not play here


LESSONS = (
    Lesson("open", Position.parse("", "k5 k11 r6 r7 r8 b5 o2 o5", opened=False), goal=6),
    Lesson("add", Position.parse("b4-6, k9 r9 o9", "k2 b7 b9 o12"), goal=2),
    Lesson("split", Position.parse("o4-8", "k1 b12 o6"), goal=1),
    Lesson("borrow", Position.parse("r4-7, b4-7", "k4 o10 o13"), goal=1),
    Lesson("joker", Position.parse("r3 j r5", "k8 k9 r4 b1"), goal=3),
    Lesson("win", Position.parse("kro8, k5-7, r9-11", "o9 o10"), goal=2),
    Lesson("hold", Position.parse("k9 b9 o9, o3-5", "k2 r5 r9 b11 b12 b13"), goal=3, keep=parse_rack("r9")),
    Lesson("spend", Position.parse("o4-6, kro8", "k12 k13 b2 b3 j"), goal=3, keep=parse_rack("b2 b3")),
)
BASICS, STRATEGY = range(6), range(6, len(LESSONS))
# What the last of the basics offers, against one computer.
FIRST_GAME: Choices = {"level": "easy", "games": 1}
