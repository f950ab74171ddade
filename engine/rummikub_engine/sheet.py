"""The score sheet of a match of several games."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from .rules import Rules


class Row(NamedTuple):
    """One finished game."""

    scores: tuple[int, ...]  # by seat
    winners: tuple[int, ...]
    absent: tuple[int, ...] = ()  # seats that took no part: not dealt in, or gone or timed out before any turn


def totals(sheet: Sequence[Row]) -> list[int]:
    return [sum(column) for column in zip(*(row.scores for row in sheet), strict=True)]


def games_won(sheet: Sequence[Row], seat: int) -> int:
    return sum(seat in row.winners for row in sheet)


def places(sheet: Sequence[Row], rules: Rules, leavers: Collection[int] = ()) -> list[int]:
    """By seat, from 1, shared on a tie. Whoever left comes after everyone who stayed."""
    merits = [
        (seat not in leavers, games_won(sheet, seat) if rules.name == "modern" else 0, points)
        for seat, points in enumerate(totals(sheet))
    ]
    return [1 + sum(other > merit for other in merits) for merit in merits]
