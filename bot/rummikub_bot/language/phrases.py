"""Looks English up in the catalogue, and fills in its `{placeholders}`.

Pass literals, and make no call inside an f-string, or `update` will not find them.
"""

from __future__ import annotations

from dataclasses import dataclass
from string import Formatter

from .formats import number
from .languages import speaking, spoken, spoken_in_public


class _Filler(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        return number(value) if format_spec == "," and isinstance(value, int) else format(value, format_spec)


_fill = _Filler().format


def _(message: str, /, **values: object) -> str:
    return _fill(spoken().translations.gettext(message), **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For English that means different things in different places."""
    return _fill(spoken().translations.pgettext(context, message), **values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """In the form that goes with `count`, which fills in `{count}`."""
    return _fill(spoken().translations.ngettext(singular, plural, count), count=number(count), **values)


@dataclass(frozen=True)
class Phrase:
    """For a constant, which is written before its reader is known. Calling it translates it."""

    english: str
    context: str = ""

    def __call__(self, /, **values: object) -> str:
        return pgettext(self.context, self.english, **values) if self.context else _(self.english, **values)

    def in_public(self) -> str:
        """As a public message has it, for private text that sends its reader to a button there."""
        with speaking(spoken_in_public()):
            return self()


@dataclass(frozen=True)
class Address:
    """A `Phrase` that says "you" to `count` people, which many languages say differently to one and to several."""

    english: str

    def __call__(self, count: int, /, **values: object) -> str:
        return ngettext(self.english, self.english, count, **values)
