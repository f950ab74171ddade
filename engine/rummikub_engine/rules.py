"""Every way in which one table's rules can differ from another's."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from .tiles import JOKER, TILES, Tile

RACK_SIZE = 14
HIGHEST_OPENING = 50

_CHOICES: dict[str, Sequence[object]] = {
    "name": ("classic", "modern"),
    "players": (2, 3, 4, 5, 6),
    "opening_points": range(HIGHEST_OPENING + 1),
    "table_play_in_opening": (False, True),
    "joker_penalty": (25, 30, 50),
    "timeout_draw": (1, 3),
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A named rule set, the number of players (which picks the tile set) and any house rules."""

    name: str = "classic"
    players: int = 4
    opening_points: int = 30
    table_play_in_opening: bool = False
    joker_penalty: int = 30
    timeout_draw: int = 1

    def __post_init__(self) -> None:
        for rule, choices in _CHOICES.items():
            if (value := getattr(self, rule)) not in choices:
                listed = f"one of {', '.join(map(repr, choices))}"
                allowed = f"from {choices[0]} to {choices[-1]}" if isinstance(choices, range) else listed
                raise ValueError(f"{rule} must be {allowed}, not {value!r}")

    @classmethod
    def named(cls, name: str, players: int = 4) -> Rules:
        """The "classic" or "modern" rules, with no house rules."""
        return cls(name=name, players=players)

    @property
    def jokers_lock_sets(self) -> bool:
        return self.name == "classic"


def copies(tile: Tile, rules: Rules) -> int:
    if rules.players <= 4:
        return 2
    return 4 if tile == JOKER else 3


def all_tiles(rules: Rules) -> list[Tile]:
    return [tile for tile in TILES for _ in range(copies(tile, rules))]
