"""Reads a start time as an organiser would type it, in every way that it could be meant."""

from __future__ import annotations

import re
from calendar import monthrange
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from itertools import combinations, permutations
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from ..model.timezones import offset_in, plain, timezones_called

MOST_DAYS_AHEAD = 30
LONGEST_TEXT = 60
NO_START = "none"  # takes a start time away

Fault = Literal["unreadable", "no_time", "past", "too_far"]

_NIGHT_ENDS = 5  # o'clock
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTHS = "january february march april may june july august september october november december"
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve"
# Ways of speaking, and what the patterns below know them as. They are applied in this order.
_SYNONYMS = {
    r"\b(?:at|on|the|of)\b|[,!@]|(?<=[a-z]{3})\.|(?<=[a-z])\.$": " ",
    r"(.*) from now": r"in \1",
    r"\bhalf an hour\b": "30m",
    r"\ban hour and a half\b": "90m",
    r"\ban? (hour|day|week)\b": r"1 \1",
    **{rf"\b{word}\b": str(number) for number, word in enumerate(_NUMBERS.split(), 1)},
    r"\b1 week\b": "7d",
    r"^in (\d+)\.5 ?h[a-z]*$": r"in \1h30m",
    r"\bhalf past (\d+)": r"\1:30",
    r"\b(?:12 )?(?:noon|midday)\b": "12pm",
    r"\b(?:12 )?midnight\b": "12am",
    r"\btonight\b": "today night",
    r"\bthis (?=morning|afternoon|evening)": "today ",
    r"\b(?:tmrw?|tomorow|tommorr?ow)\b": "tomorrow",
    r"\bweds\b": "wed",
}

_PART_OF_DAY = re.compile(r"\b(?:in )?(morning|afternoon|evening|night)\b")
_STAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>", re.ASCII)
_WAIT = re.compile(
    r"(?P<in>in )?(?:(?P<d>\d{1,4}) ?d(?:ays?)? ?)?(?:(?P<h>\d{1,4}) ?(?P<unit>h|hrs?|hours?) ?)?"
    r"(?:(?:and )?(?P<m>\d{1,5}) ?m(?:ins?|inutes?)?|(?<=h)(?(in)(?P<bare>\d\d)|(?!)))?",
    re.ASCII,
)
_DAY = re.compile(
    r"(?P<near>today|tomorrow)"
    r"|(?:(?P<which>this|next) )?(?P<weekday>(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)? ?(?:"
    r"(?P<iso>\d{4}[-/]\d\d?[-/]\d\d?)"
    r"|(?P<either>\d\d?[-/]\d\d?(?:[-/](?:20)?\d\d)?)"
    r"|(?P<dotted>\d\d?\.\d\d?\.(?:(?:20)?\d\d)?)"
    r"|(?P<nth>\d\d?(?:st|nd|rd|th))"
    r"|(?P<words>(?:[a-z]{3,9} \d\d?(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th|\.)? [a-z]{3,9})(?: \d{4})?))?",
    re.ASCII,
)
_TIME = re.compile(
    r"(?P<hour>\d\d?)(?:(?:[:.]|h ?|(?<=\d\d)| ?(?=\d\d ?[ap]))(?P<minute>\d\d)(?:m|min)?)?"
    r"(?: ?(?:(?P<half>[ap])(?:\.?m\.?)?|h|hrs?|(?P<spelled>hours)|uhr|uur|o['’]?clock))?",
    re.ASCII,
)


class StartTimeError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class Start(NamedTuple):
    moments: list[datetime]  # the readings that are still to come, soonest first, each in the zone that was meant
    is_sure: bool  # it had just one reading, to come or not


def read_start(text: str, now: float, server_zone: str) -> Start:
    """A wait, a time of day with any day and zone, or Discord's own timestamp. Raises StartTimeError."""
    text = plain(text[:LONGEST_TEXT])
    for spoken, known in _SYNONYMS.items():
        text = " ".join(re.sub(spoken, known, text).split())
    part, text = "".join(_PART_OF_DAY.findall(text)[:1]), " ".join(_PART_OF_DAY.sub("", text).split())
    here = datetime.fromtimestamp(now, ZoneInfo(server_zone))
    if stamp := _STAMP.fullmatch(text):
        readings = [datetime.fromtimestamp(int(stamp[1]), here.tzinfo)]
    else:
        readings = [*_after_a_wait(text, here), *_on_the_clock(text, part, here)]
    # By timestamp, since the two halves of a repeated hour are equal as datetimes. A likelier zone names its moment.
    distinct = sorted({each.timestamp(): each for each in reversed(readings)}.items())
    if not distinct:
        raise StartTimeError("no_time" if _days(text, here.date()) else "unreadable")
    possible = [each for at, each in distinct if now < at <= now + timedelta(days=MOST_DAYS_AHEAD).total_seconds()]
    if not possible:
        raise StartTimeError("past" if distinct[-1][0] <= now else "too_far")
    return Start(possible, len(distinct) == 1)


def _after_a_wait(text: str, now: datetime) -> Iterator[datetime]:
    """Without "in", `20h` and `0700 hrs` are only times of day, and `2h` and `20 hours` may be either."""
    if not (wait := _WAIT.fullmatch(text)) or not any(wait[unit] for unit in "dhm"):
        return
    clock = _TIME.fullmatch(text)
    if clock and len(_times_of_day(clock)) == 1 and (clock["minute"] or not clock["spelled"]):
        return
    days, hours, minutes = int(wait["d"] or 0), int(wait["h"] or 0), int(wait["m"] or wait["bare"] or 0)
    yield (now.astimezone(UTC) + timedelta(days=days, hours=hours, minutes=minutes)).astimezone(now.tzinfo)


def _on_the_clock(text: str, part: str, now: datetime) -> Iterator[datetime]:
    for clock, day, zone in _cuts(text.split()):
        if not day or _days(day, now.date()):
            for each in _zones(zone, now):
                yield from _moments(day, clock, part, now.astimezone(each))


def _cuts(words: list[str]) -> Iterator[tuple[re.Match[str], str, str]]:
    """Every way of taking the words as a time, a day and a zone. The day may come before or after the others."""
    for first, last in combinations(range(len(words) + 1), 2):
        if clock := _TIME.fullmatch(" ".join(words[first:last])):
            for cut in range(last, len(words) + 1):
                for day, zone in permutations((words[last:cut], words[cut:])):
                    yield clock, " ".join(words[:first] + day), " ".join(zone)


def _zones(text: str, now: datetime) -> list[tzinfo | None]:
    """In summer `est` is New York's time or Panama's, an hour apart."""
    if not text:
        return [now.tzinfo]
    if text.startswith(("utc", "gmt")) and (offset := offset_in(text)) is not None:  # `7pm - 9` is no offset
        return [timezone(offset)] if abs(offset) < timedelta(days=1) else []
    return list(map(ZoneInfo, timezones_called(text, now.timestamp())))


def _moments(day: str, clock: re.Match[str], part: str, now: datetime) -> Iterator[datetime]:
    for at in _times_of_day(clock, part):
        for days in _days(day, now.date()) if day else [_from(now.date(), 2)]:
            if part == "night" and at.hour < _NIGHT_ENDS:  # in the small hours, tonight is the night that is under way
                choices = [_from(now.date(), 2) if day in ("", "today") else _day_after(days)]
            elif day and clock["half"] and at == time():  # midnight may begin a day or end it
                choices = [_day_after(days)] if day == "today" else [days, _day_after(days)]
            else:
                choices = [days]
            for choice in choices:
                moments = [datetime.combine(each, at, now.tzinfo) for each in choice]
                moment = next((each for each in moments if each.replace(fold=1) > now), moments[0])
                # They differ where the clocks change, and so repeat an hour or skip it.
                yield from (datetime.fromtimestamp(moment.replace(fold=n).timestamp(), now.tzinfo) for n in (0, 1))


def _times_of_day(clock: re.Match[str], part: str = "") -> list[time]:
    hour, minute, half = int(clock["hour"]), int(clock["minute"] or 0), clock["half"]
    if not 1 <= hour <= 12 or (not half and re.match(r"0|\d{4} ?h", clock[0])):
        hours = [hour] if not half or (half == "p") == (hour > 12) else []
    elif half:
        hours = [hour % 12 + 12 * (half == "p")]
    elif part:
        hours = [hour % 12 + 12 * (hour % 12 >= _NIGHT_ENDS if part == "night" else part != "morning")]
    else:
        hours = [] if clock["spelled"] else [hour % 12, hour % 12 + 12]
    return [time(each, minute) for each in hours if each < 24 and minute < 60]


def _days(text: str, today: date) -> list[list[date]]:
    """Each reading is a list of days, and means the first of them on which the time is still to come."""
    if not text or not (found := _DAY.fullmatch(text)):
        return []
    if found["near"]:
        return [[today + timedelta(days=found["near"] == "tomorrow")]]

    def fits(day: date) -> bool:
        return _WEEKDAYS[day.weekday()].startswith(found["weekday"] or "")

    if found.lastgroup in ("iso", "either", "dotted", "nth", "words"):
        dates = list(_dates(found.lastgroup, found[found.lastgroup], today))
        # If the weekday and the date disagree, either may be the slip.
        nearby = [each for day in dates for each in _from(day - timedelta(days=3), 7) if fits(each)]
        return [[each] for each in list(filter(fits, dates)) or dates + nearby]
    if found["which"] == "next":  # this week's, or the one after
        return [[each] for each in _from(today, 14)[1:] if found["weekday"] and fits(each)]
    return [days] if found["weekday"] and (days := list(filter(fits, _from(today, 8)))) else []


def _dates(form: str, text: str, today: date) -> Iterator[date]:
    numbers = list(map(int, re.findall(r"\d+", text)))
    if form == "nth":
        numbers.append((today.month - (numbers[0] >= today.day)) % 12 + 1)
    elif form == "words":
        word = re.findall("[a-z]{3,}", text)[0]
        numbers.insert(1, next((n for n, month in enumerate(_MONTHS.split(), 1) if month.startswith(word)), 0))
    first, second, *given = reversed(numbers) if form == "iso" else numbers
    for day, month in {(first, second), (second, first) if form == "either" else (first, second)}:
        # Half a year back is a day that has passed, and not next year's.
        year = (
            given[0] + 2000 * (given[0] < 100)
            if given
            else today.year + (month < today.month - 6) - (month > today.month + 6)
        )
        if 1970 < year < 9999 and 1 <= month <= 12 and 1 <= day <= monthrange(year, month)[1]:
            yield date(year, month, day)


def _from(first: date, count: int) -> list[date]:
    return [first + timedelta(days=ahead) for ahead in range(count)]


def _day_after(days: list[date]) -> list[date]:
    return [each + timedelta(days=1) for each in days]
