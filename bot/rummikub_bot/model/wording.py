"""Small pieces of English that every front end must say alike. None has any markup."""

from __future__ import annotations

import re
from collections.abc import Iterable

from rummikub_engine.tiles import JOKER, Tile

from .views import MatchView

_COLOURS = {"k": "Black", "r": "Red", "b": "Blue", "o": "Orange"}
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")

# What to remember from each lesson once it is solved, by topic.
TAKEAWAYS = {
    "open": "In a game, when you cannot play, you draw: you take a tile from the pool of unused ones.",
    "add": "One tile is enough for a turn.",
    "split": "Each half needs at least 3 tiles.",
    "borrow": "You can borrow any tiles, if every one ends in a set.",
    "joker": "Tiles left on your rack count against you, and a joker most of all.",
    "win": "Your rack is empty, so you would have won. Easy is a gentle first opponent.",
}


def tile_name(tile: Tile) -> str:
    return "Joker" if tile == JOKER else f"{_COLOURS[tile.colour]} {tile.number}"


def stand_in_name(match: MatchView, seat: int) -> str:
    """For a computer, or someone who was erased. Several of a kind are numbered."""
    level = match.players[seat].computer
    alike = [n for n, each in enumerate(match.players) if each.user_id is None and bool(each.computer) == bool(level)]
    number = f" {alike.index(seat) + 1}" if len(alike) > 1 else ""
    return f"🤖 {level.capitalize()}{number}" if level else f"Former player{number}"


def without_direction_controls(name: str) -> str:
    """On one line, and unable to turn the words after it around."""
    return " ".join(_DIRECTION_CONTROLS.sub("", name).split())


def listed(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    return f"{minutes}:{seconds:02}" if minutes < 60 else f"{minutes // 60} h {minutes % 60} min"
