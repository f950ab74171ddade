"""Lists, numbers and dates, as the language being spoken writes them."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, datetime, time

from babel.dates import format_skeleton, format_time, format_timedelta
from babel.lists import format_list
from babel.numbers import format_decimal

from .languages import spoken

# CLDR ends a Korean list with 및, which belongs in official documents.
_LISTED_WITH_COMMAS = {"ko"}


def listed(items: Iterable[object]) -> str:
    words, locale = [str(each) for each in items], spoken().locale
    return ", ".join(words) if locale in _LISTED_WITH_COMMAS else format_list(words, locale=locale)


def either(items: Iterable[object]) -> str:
    return format_list([str(each) for each in items], "or", spoken().locale)


def number(value: int) -> str:
    return str(value) if 0 <= value < 1000 else format_decimal(value, locale=spoken().locale)


def dated(day: date, fields: str) -> str:
    """`fields` is a CLDR skeleton, like `MMMd` for a short month and its day."""
    return format_skeleton(fields, datetime.combine(day, time()), locale=spoken().locale)


def timed(moment: datetime, fields: str) -> str:
    """By its own zone's clock, after the `fields` of its day."""
    return f"{dated(moment.date(), fields)} {format_time(moment.time(), 'short', locale=spoken().locale)}"


def from_now(seconds: float) -> str:
    """Like "in 2 minutes"."""
    return format_timedelta(round(seconds), add_direction=True, locale=spoken().locale)
