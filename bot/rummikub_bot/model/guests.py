"""People with no Discord account. Each belongs to one server, and plays only on the browser's table."""

from __future__ import annotations

import secrets
import unicodedata
from typing import NamedTuple

LONGEST_NAME = 32  # as in Discord
_JOINERS = "\u200c\u200d"  # which some scripts and emoji need
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that show nothing


class Guest(NamedTuple):
    id: int
    name: str
    seen_at: float


class Invitation(NamedTuple):
    id: str  # its secret's hash
    inviter_id: int
    inviter: str
    guild_id: int
    channel_id: int
    expires_at: float
    match_id: str | None = None  # None for a fresh link, which gives no seat
    guest: Guest | None = None  # whom it signs in, once that is known


def new_guest_id() -> int:
    """Below zero, where Discord has none. It is random, so that no button from before a restore names someone else."""
    return -1 - secrets.randbits(62)


def is_guest(user_id: int | None) -> bool:
    return (user_id or 0) < 0


def tidy_name(typed: str) -> str:
    """On one line, with nothing hidden in it. Empty if nothing in it would show."""
    hidden = ("Cc", "Cf", "Cs")
    kept = (c for c in typed if c.isspace() or c in _JOINERS or not (unicodedata.category(c) in hidden or c in _BLANKS))
    name = " ".join(unicodedata.normalize("NFC", "".join(kept)).split())
    return name if any(c not in _JOINERS and unicodedata.category(c)[0] not in "MZ" for c in name) else ""
