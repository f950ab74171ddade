"""Finds a time zone as a person would name it: by city, country, abbreviation or offset.

Only places are found. `EST` and `GMT` are zones too, but never change for summer, and `Etc/GMT+2` is UTC-2.
"""

from __future__ import annotations

import re
import unicodedata
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale

# Dozens of cities share an offset, and a list holds 25. These come first, in this order.
_BEST_KNOWN = """UTC Europe/London Europe/Paris Europe/Berlin Europe/Amsterdam Europe/Madrid Europe/Athens
America/New_York America/Chicago America/Denver America/Los_Angeles America/Phoenix America/Toronto America/Mexico_City
America/Sao_Paulo Asia/Seoul Asia/Tokyo Asia/Shanghai Asia/Singapore Asia/Kolkata Asia/Jerusalem Asia/Dubai
Australia/Sydney Pacific/Auckland Africa/Johannesburg Africa/Lagos Europe/Istanbul Europe/Moscow"""
_OFFSET = re.compile(r"(?:etc/)?(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?:[:.]?([0-5][0-9]))?")
_LONGEST_NAME = 100


class _Clock(NamedTuple):
    offset: timedelta
    abbreviation: str


def plain(text: str) -> str:
    """Without what differs between two people who type the same thing."""
    letters = (char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return " ".join("".join(letters).lower().replace("_", " ").replace("−", "-").replace("–", "-").split())


def offset_in(typed: str) -> timedelta | None:
    """Of plain text like `gmt+2` or `-03:30`."""
    if not (found := _OFFSET.fullmatch(typed)):
        return None
    offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
    return -offset if found[1] == "-" else offset


def timezones_like(text: str, now: float) -> list[str]:
    """The likeliest first. Just one, if `text` is a place's whole name."""
    typed = plain(text[:_LONGEST_NAME].partition("·")[0])  # an app can send a suggestion's label, with its time
    if typed in _places():
        return [_places()[typed]]
    if (offset := offset_in(typed)) is not None:
        clocks = _clocks(_hour(now))
        in_winter = (zone for zone, each in clocks.items() if min(each).offset == offset != each[0].offset)
        return [*(zone for zone, each in clocks.items() if each[0].offset == offset), *in_winter]
    cities = [zone for zone, words in _cities().items() if typed in words]
    return abbreviated_as(typed, now) or cities or [zone for name, zone in _places().items() if typed in name]


def abbreviated_as(typed: str, now: float) -> list[str]:
    """The cities whose time has this abbreviation, in summer or in winter."""
    return [zone for zone, clocks in _clocks(_hour(now)).items() if any(typed == each.abbreviation for each in clocks)]


def timezone_meant(text: str, now: float) -> str | None:
    """None unless it names one place. An abbreviation or an offset never does."""
    found = timezones_like(text, now)
    is_vague = len(found) != 1 or offset_in(plain(text)) is not None or abbreviated_as(plain(text), now)
    return found[0] if not is_vague or found == ["UTC"] else None


def _hour(now: float) -> int:
    return int(now // 3600)


@lru_cache(1)
def _clocks(hour: int) -> dict[str, list[_Clock]]:
    """Each city's, at this hour and then in each other season."""
    moments = [datetime.fromtimestamp(3600 * hour, UTC) + timedelta(days=days) for days in (0, 91, 182, 273)]
    local = {zone.key: [each.astimezone(zone) for each in moments] for zone in _zones()}
    return {
        name: [_Clock(each.utcoffset() or timedelta(), plain(each.tzname() or "")) for each in times]
        for name, times in local.items()
    }


@cache
def _zones() -> list[ZoneInfo]:
    return list(map(ZoneInfo, _cities()))


@cache
def _cities() -> dict[str, str]:
    """One zone for each part of each country, with the words that find it."""
    countries = Locale("en").territories
    rows = (line.split("\t") for line in _tzdata("zoneinfo/zone.tab") if not line.startswith("#"))
    found = {zone: plain(f"{zone} {countries.get(country, '')}") for country, _, zone, *_ in rows} | {"UTC": "utc"}
    return {zone: found[zone] for zone in (*_BEST_KNOWN.split(), *sorted(found))}


@cache
def _places() -> dict[str, str]:
    """By their plain names. Older ones like `US/Eastern` and `Asia/Calcutta` are here too."""
    return {plain(zone): zone for zone in ("UTC", *_tzdata("zones")) if re.match(r"UTC$|(?!Etc/).*/", zone)}


def _tzdata(name: str) -> list[str]:
    return files("tzdata").joinpath(name).read_text("utf-8").splitlines()
