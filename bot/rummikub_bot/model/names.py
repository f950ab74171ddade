"""Tells apart the people at one table."""

from __future__ import annotations

import unicodedata
from collections import Counter
from itertools import count

from .match import Match


def names_at(match: Match) -> list[str]:
    """By seat, and empty where no person sits. Names that look alike are numbered: Sam (1), Sam (2)."""
    uses = Counter(_look(seat.name) for seat in match.seats if seat.name)
    names = []
    for seat in match.seats:
        name = seat.name
        if name and uses[_look(name)] > 1:
            name = next(each for n in count(1) if _look(each := f"{seat.name} ({n})") not in uses)
            uses[_look(name)] = 1
        names.append(name)
    return names


def _look(name: str) -> str:
    visible = (char for char in unicodedata.normalize("NFKC", name) if unicodedata.category(char) != "Cf")
    return " ".join("".join(visible).casefold().split())
