"""Where players find the browser table."""

from __future__ import annotations

from dataclasses import dataclass

from yarl import URL


@dataclass
class PublicAddress:
    """Read it afresh each time: a tunnel's changes while the bot runs, and is None while the tunnel is down."""

    url: URL | None
    is_tunnel: bool = False
