"""Counted things that stand alone. Inside a sentence grammar can change them, so a sentence has its own plurals."""

from __future__ import annotations

from ..language import ngettext


def tiles(count: int) -> str:
    return ngettext("{count} tile", "{count} tiles", count)


def games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count)


def players(count: int) -> str:
    return ngettext("{count} player", "{count} players", count)


def wins(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count)
