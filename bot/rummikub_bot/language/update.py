"""`python -m rummikub_bot.language.update` brings the template and every catalogue up to date with the source.

New English gets an empty entry, and English that has gone loses its entry. Changed English keeps its old translation,
marked fuzzy, which is not used until someone has checked it and taken the mark off.
"""

from __future__ import annotations

from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from rummikub_engine.refusals import Reason

from .languages import CATALOGUES
from .marked_html import marked_in

TEMPLATE = CATALOGUES / "messages.pot"

_SOURCE = CATALOGUES.parent.parent
# Which arguments of each function are its English, its plural and its context.
_KEYWORDS: dict[str, Any] = {
    "_": None,
    "Address": (1, 1),
    "ngettext": (1, 2),
    "pgettext": ((1, "c"), 2),
    "Phrase": {1: (1,), 2: (1, (2, "c"))},
}
_HEADER = "# Rummikub for Discord. docs/translating.md says how to correct or add a language."
_FIRST_MADE = datetime(2026, 12, 28, tzinfo=UTC)  # fixed, or every run would change every file

_Message = tuple[str, str | tuple[str, ...], list[str], str | None]  # its file, English, comments and context


def template() -> Catalog:
    """Everything that players read, as the source has it now."""
    found = Catalog(project="rummikub-bot", version="0", header_comment=_HEADER, creation_date=_FIRST_MADE, fuzzy=False)
    for file, message, comments, context in _messages():
        found.add(message, locations=[(file, 0)], auto_comments=comments, context=context)
    return found


def as_text(catalogue: Catalog) -> bytes:
    write_po(text := BytesIO(), catalogue, width=120, include_lineno=False, ignore_obsolete=True)
    return text.getvalue()


def _messages() -> Iterator[_Message]:
    in_python = extract_from_dir(_SOURCE, keywords=_KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True)
    for file, _line, message, comments, context in in_python:
        yield Path(file).as_posix(), message, [" ".join(comments)] if comments else [], context
    for english in marked_in((_SOURCE / "web" / "page" / "index.html").read_text("utf-8")):
        yield "web/page/index.html", english, [], None
    for reason in Reason:
        for english in filter(None, (reason.short, reason.fix)):
            yield "rummikub_engine/refusals.py", english, [reason.name], None


def main() -> None:
    TEMPLATE.write_bytes(as_text(source := template()))
    for path in sorted(CATALOGUES.glob("*.po")):
        catalogue = read_po(BytesIO(path.read_bytes()), abort_invalid=True)
        catalogue.update(source)
        path.write_bytes(as_text(catalogue))


if __name__ == "__main__":
    main()
