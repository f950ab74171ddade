"""Says things in the reader's language: English in the source, and a gettext catalogue for each other one.

Whatever prepares a message runs inside `speaking`. Outside it everything is English, as the host's messages are.
"""

from .formats import dated, either, listed, timed
from .languages import ENGLISH, LANGUAGES, Language, language_for, speaking, spoken, spoken_in_public
from .phrases import Address, Phrase, _, ngettext, pgettext

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "Address",
    "Language",
    "Phrase",
    "_",
    "dated",
    "either",
    "language_for",
    "listed",
    "ngettext",
    "pgettext",
    "speaking",
    "spoken",
    "spoken_in_public",
    "timed",
]
