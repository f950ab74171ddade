"""Puts people's own text into Discord's markdown so that it stays text."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterable

from ...language import listed
from ...wording.pieces import without_direction_controls

# Beyond emphasis, these start mentions, links, emoji, quotes, headings and lists.
_MARKUP = re.compile(r"[\\*_~|`<>\[\]()#:-]|(?<=\d)\.|\.(?=\w)")


def name(text: str) -> str:
    text = without_direction_controls(text) or "?"
    escaped = _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return f"\u2068{escaped}\u2069"  # or a right-to-left name would pull the numbers beside it along
    return escaped


def quoted_move(text: str, longest: int = 300) -> str:
    """On one line of code, which nothing inside can close."""
    text = " ".join(text.replace("`", " ").replace("\n", ", ").replace("@", "@\u200b").split())
    return f"`{shortened(text, longest)}`" if text else ""


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def lines(*parts: str | None) -> str:
    """One line for each part that is not empty."""
    return "\n".join(filter(None, parts))


def bullets(*parts: str | None) -> str:
    return lines(*(f"- {each}" for each in parts if each))


def in_bold(items: Iterable[str]) -> str:
    return listed(f"**{each}**" for each in items)


def small(text: str) -> str:
    return f"-# {text}" if text else ""


def date_and_time(timestamp: float) -> str:
    """Each reader's Discord shows this in their own time zone."""
    return f"<t:{int(timestamp)}:f>"


def day(timestamp: float) -> str:
    return f"<t:{int(timestamp)}:d>"


def time_from(timestamp: float) -> str:
    """The next whole minute, in each reader's own time. A countdown would go on to say "2 minutes ago"."""
    return f"<t:{60 * math.ceil(timestamp / 60)}:t>"


def moment(timestamp: float) -> str:
    """Each reader's Discord shows this as a countdown."""
    return f"<t:{int(timestamp)}:R>"


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def channel_link(channel_id: int) -> str:
    return f"<#{channel_id}>"


def linked(words: str, url: str) -> str:
    """With no preview."""
    return f"[{words}](<{url}>)"
