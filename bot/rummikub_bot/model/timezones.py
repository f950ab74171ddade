"""Finds a time zone as a person would name it: by city, country, abbreviation or offset.

Only places are found. `EST` and `GMT` are zones too, but never change for summer, and `Etc/GMT+2` is UTC-2.
"""

from __future__ import annotations

import re
import unicodedata
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale

# Dozens of cities share an offset, and a list holds 25. These come first, with names for them that tzdata lacks.
_BEST_KNOWN = {
    "UTC": "",
    "Europe/London": "uk great britain british england scotland wales manchester",
    "Europe/Paris": "",
    "America/New_York": "usa et eastern nyc city boston washington florida",
    "America/Chicago": "usa ct central texas houston dallas",
    "America/Denver": "usa mt mountain",
    "America/Los_Angeles": "usa pt pacific la california san francisco seattle",
    "America/Phoenix": "usa",
    "Europe/Berlin": "deutschland munich",
    "Europe/Amsterdam": "holland nederland",
    "Europe/Madrid": "espana barcelona",
    "Europe/Athens": "",
    "America/Toronto": "montreal ottawa",
    "America/Mexico_City": "",
    "America/Sao_Paulo": "rio",
    "Asia/Seoul": "",
    "Asia/Tokyo": "",
    "Asia/Shanghai": "",
    "Asia/Singapore": "",
    "Asia/Kolkata": "mumbai new delhi",
    "Asia/Jerusalem": "tel aviv",
    "Asia/Dubai": "uae",
    "Australia/Sydney": "",
    "Pacific/Auckland": "wellington",
    "Africa/Johannesburg": "cape town",
    "Africa/Lagos": "",
    "Europe/Istanbul": "turkey",
    "Europe/Moscow": "",
}
_OFFSET = re.compile(r"(?:etc/)?(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?:[:.]?([0-5][0-9]))?")
_LONGEST_NAME = 100


class _Clock(NamedTuple):
    offset: timedelta
    abbreviation: str


class _City(NamedTuple):
    names: tuple[str, str]  # its own and its country's
    words: list[str]  # all that find it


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
    typed = _typed(text)
    if typed in _places():
        return [_places()[typed]]
    if (offset := offset_in(typed)) is not None:
        clocks = _clocks(_hour(now))
        in_winter = (zone for zone, each in clocks.items() if min(each).offset == offset != each[0].offset)
        return [*(zone for zone, each in clocks.items() if each[0].offset == offset), *in_winter]
    wanted = _words(typed)
    whole = [zone for zone, city in _cities().items() if set(wanted) <= set(city.words)]
    begun = (z for z, city in _cities().items() if all(any(w.startswith(each) for w in city.words) for each in wanted))
    older = (zone for name, zone in _places().items() if name.endswith(f"/{typed}"))
    return abbreviated_as(typed, now) or list(dict.fromkeys([*whole, *begun])) or list(older) or _misspelt(typed)


def abbreviated_as(typed: str, now: float) -> list[str]:
    """The cities whose time has this abbreviation, in summer or in winter."""
    return [zone for zone, clocks in _clocks(_hour(now)).items() if any(typed == each.abbreviation for each in clocks)]


def timezone_meant(text: str) -> str | None:
    """None unless it is the whole name of one zone, one city, or a country that has only one."""
    typed = _typed(text)
    named = [zone for zone, city in _cities().items() if typed in city.names]
    return _places().get(typed) or (named[0] if len(named) == 1 else None)


def timezones_called(typed: str, now: float) -> list[str]:
    """Those that a time followed by this could be in, as in `8pm est`, `8pm london` or `8pm uk time`."""
    name = " ".join(_words(typed))
    if place := timezone_meant(typed) or timezone_meant(name):
        return [place]
    return abbreviated_as(name, now) or [zone for zone, others in _BEST_KNOWN.items() if name in others.split()]


def _typed(text: str) -> str:
    return plain(text[:_LONGEST_NAME].partition("·")[0])  # an app can send a suggestion's label, with its time


def _words(typed: str) -> list[str]:
    return [each for each in re.findall(r"\w+", typed) if each not in ("the", "time", "standard")]


def _misspelt(typed: str) -> list[str]:
    close = get_close_matches(typed, {name for city in _cities().values() for name in city.names}, cutoff=0.8)
    return [zone for zone, city in _cities().items() if not set(close).isdisjoint(city.names)]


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
def _cities() -> dict[str, _City]:
    """One zone for each part of each country."""
    countries, found = Locale("en").territories, {"UTC": _City(("utc", "utc"), ["utc"])}
    for code, _, zone, *region in (line.split("\t") for line in _tzdata("zoneinfo/zone.tab") if line[0] != "#"):
        country = plain(countries.get(code, code))
        words = _words(plain(" ".join([zone, code, country, *region, _BEST_KNOWN.get(zone, "")])))
        found[zone] = _City((plain(zone.rpartition("/")[2]), country), words)
    return {zone: found[zone] for zone in (*_BEST_KNOWN, *sorted(found)) if zone in found}


@cache
def _places() -> dict[str, str]:
    """By their plain names. Older ones like `US/Eastern` and `Asia/Calcutta` are here too."""
    return {plain(zone): zone for zone in ("UTC", *_tzdata("zones")) if re.match(r"UTC$|(?!Etc/).*/", zone)}


def _tzdata(name: str) -> list[str]:
    return files("tzdata").joinpath(name).read_text("utf-8").splitlines()
