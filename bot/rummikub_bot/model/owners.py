"""What a draft, a panel or a link belongs to."""

from __future__ import annotations

import secrets
from enum import Enum


class OwnerKind(Enum):
    """Each value is how its ids begin. The rest is hex."""

    MATCH = ""
    EXERCISE = "x"

    @classmethod
    def of(cls, owner_id: str) -> OwnerKind:
        return cls.EXERCISE if owner_id.startswith(cls.EXERCISE.value) else cls.MATCH

    def new_id(self) -> str:
        """Random, so that buttons from before a restored backup never point at something else."""
        return (self.value + secrets.token_hex(8))[:16]
