"""Puts people's own text into Discord's markdown so that it stays text."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterable

# Beyond emphasis, these start mentions, links, emoji, quotes, headings and lists.
_MARKUP = re.compile(r"[\\*_~|`<>\[\]()#:-]|(?<=\d)\.|\.(?=\w)")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def name(text: str) -> str:
    text = " ".join(_DIRECTION_CONTROLS.sub("", text).split()) or "?"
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


def listed(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def lines(*parts: str | None) -> str:
    """One line for each part that is not empty."""
    return "\n".join(filter(None, parts))


def sentences(*parts: str | None) -> str:
    """One paragraph of the parts that are not empty."""
    return " ".join(filter(None, parts))


def small(text: str) -> str:
    return f"-# {text}" if text else ""


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def date_and_time(timestamp: float) -> str:
    """Each reader's Discord shows this in their own time zone."""
    return f"<t:{int(timestamp)}:f>"


def time_from(timestamp: float) -> str:
    """The next whole minute, in each reader's own time. A countdown would go on to say "2 minutes ago"."""
    return f"<t:{60 * math.ceil(timestamp / 60)}:t>"


def moment(timestamp: float) -> str:
    """Each reader's Discord shows this as a countdown."""
    return f"<t:{int(timestamp)}:R>"
