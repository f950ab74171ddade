"""Tells apart people whose names look alike."""

from __future__ import annotations

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import count

from .guests import is_guest


def told_apart(names: Mapping[int, str]) -> dict[int, str]:
    """By user id. Namesakes are numbered in that order, so two Sams keep their numbers at any table or on any board."""
    # A guest is marked as one, so a namesake among the guests does not change a member's name.
    looks = {user_id: (is_guest(user_id), _look(names[user_id])) for user_id in sorted(names)}
    uses, found = Counter(looks.values()), dict(names)
    numbers: defaultdict[tuple[bool, str], Iterator[int]] = defaultdict(lambda: count(1))
    for user_id, look in looks.items():
        if uses[look] > 1:
            numbered = (f"{names[user_id]} ({n})" for n in numbers[look])
            found[user_id] = next(each for each in numbered if (look[0], _look(each)) not in uses)
    return found


def _look(name: str) -> str:
    visible = (char for char in unicodedata.normalize("NFKC", name) if unicodedata.category(char) != "Cf")
    return " ".join("".join(visible).casefold().split())
