"""Where a match stands in a tournament.

It reads from the tournament whether that goes on, so a table cannot deal on because it missed a change.
"""

from __future__ import annotations

from typing import NamedTuple


class TournamentSlot(NamedTuple):
    """What a match knows of the tournament that it is played for."""

    tournament_id: str
    channel_id: int  # the tournament's
    round: int
    number: int
    is_final: bool
    goes_on: bool = False  # to a later round; this and the next are read from the tournament, and not saved
    is_cancelled: bool = False
