"""The languages that there are, and the one being spoken."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

CATALOGUES = Path(__file__).with_name("catalogues")


@dataclass(frozen=True)
class Language:
    code: str  # like `de` or `pt-BR`
    locale: str  # for lists, numbers and dates
    catalogue: Path | None = None

    @property
    def name(self) -> str:
        """In the language itself."""
        name = Locale.parse(self.code, sep="-").display_name or self.code
        return name[0].upper() + name[1:]

    @cached_property
    def translations(self) -> NullTranslations:
        """Compiled in memory, so that there is no build step. An empty or fuzzy entry stays English."""
        if not self.catalogue:
            return NullTranslations()
        write_mo(compiled := BytesIO(), read_po(BytesIO(self.catalogue.read_bytes()), abort_invalid=True))
        return GNUTranslations(BytesIO(compiled.getvalue()))


ENGLISH = Language("en", "en_GB")
_TRANSLATED = (Language(each.stem.replace("_", "-"), each.stem, each) for each in sorted(CATALOGUES.glob("*.po")))
LANGUAGES = {each.code: each for each in (ENGLISH, *_TRANSLATED)}

_spoken = ContextVar("languages", default=(ENGLISH, ENGLISH))  # the reader's, and their server's


def language_for(tag: str | None) -> Language:
    """A regional form like `es-419` falls back to its language, and anything unknown to English."""
    return LANGUAGES.get(tag or "") or LANGUAGES.get((tag or "").partition("-")[0], ENGLISH)


def spoken() -> Language:
    return _spoken.get()[0]


def spoken_in_public() -> Language:
    """The server's language, which its boards are in. Where `speaking` was not told it, this is the reader's."""
    return _spoken.get()[1]


@contextmanager
def speaking(language: Language, *, in_public: Language | None = None) -> Iterator[None]:
    """A task started inside keeps the language, so one that writes for someone else must choose again."""
    token = _spoken.set((language, in_public or language))
    try:
        yield
    finally:
        _spoken.reset(token)
