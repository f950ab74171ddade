"""A control's `custom_id` says all there is to know about it, so buttons work after any restart."""

from __future__ import annotations

import re
import secrets
from enum import StrEnum
from typing import NamedTuple


class Do(StrEnum):
    """The values are on buttons already posted, so they never change."""

    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    ADD_COMPUTER = "add"
    REMOVE_COMPUTER = "remove"
    FORFEIT = "forfeit"
    RACK = "rack"
    SORT_BY_COLOUR = "colour"
    SORT_BY_NUMBER = "number"
    OPEN_FORM = "form"
    SUBMIT_FORM = "play"
    DRAW = "draw"
    HINT = "hint"
    HINT_TILES = "tiles"
    HINT_MOVE = "move"
    PLAY_HINT = "hinted"


MOVE_FIELD = "move"

_PATTERN = re.compile(rf"rk:({'|'.join(Do)}):([0-9a-f]{{16}}):([0-9]{{1,9}})(?::[0-9a-f]+)?")


class Control(NamedTuple):
    do: Do
    match_id: str
    revision: int = 0  # read only by controls that take a turn

    def __str__(self) -> str:
        return f"rk:{self.do}:{self.match_id}:{self.revision}"

    def unique(self) -> str:
        """For forms, since phones refill a form with stale text when its id is reused."""
        return f"{self}:{secrets.token_hex(4)}"

    @classmethod
    def parse(cls, custom_id: str) -> Control | None:
        found = _PATTERN.fullmatch(custom_id)
        return cls(Do(found[1]), found[2], int(found[3])) if found else None
