"""Small pieces of wording that every front end must say alike. None has any markup."""

from __future__ import annotations

import re
from datetime import date

from rummikub_engine.events import Drew, Passed, Played
from rummikub_engine.tiles import Tile

from ..language import Phrase, _, dated, ngettext
from ..model import guests
from ..model.schedule import MISSED_TURNS_ALLOWED
from ..model.views import MatchView

TILE_NAMES = {
    # Translators: a tile's name, in menus and for screen readers.
    "k": Phrase("Black {number}"),
    "r": Phrase("Red {number}"),
    "b": Phrase("Blue {number}"),
    "o": Phrase("Orange {number}"),
    "j": Phrase("Joker"),
}
LEVEL_NAMES = {
    # Translators: the computer players are named after their levels.
    "easy": Phrase("Easy"),
    "casual": Phrase("Casual"),
    "normal": Phrase("Normal"),
    "hard": Phrase("Hard"),
}
FORMER_PLAYER = Phrase("Former player")
# Translators: beside the name of a player who has gone.
HAS_LEFT = Phrase("left")
# Translators: beside the name of a player who gets hints and assisted moves, and has no clock.
HELPED = Phrase("🤝 helping hand")
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def tile_name(tile: Tile) -> str:
    return TILE_NAMES[tile.colour or "j"](number=tile.number)


def last_chance(match: MatchView) -> str:
    """What it would cost to miss this turn, if it would be more than a tile."""
    if not match.turn_clock or not match.on_turn or match.on_turn.missed < MISSED_TURNS_ALLOWED:
        return ""
    if match.on_turn.waited_for:
        return _("Missing this turn means leaving the game.")
    return _("If this turn is missed too, the game is dropped.")


def extra_time(match: MatchView) -> str:
    minutes = match.extra_minutes if match.on_turn else 0
    given = ngettext("This turn was given {count} extra minute.", "This turn was given {count} extra minutes.", minutes)
    return given if minutes else ""


def stand_in_name(match: MatchView, seat: int) -> str:
    """For a computer, or someone who was erased. Several of a kind are numbered."""
    level = match.players[seat].computer
    alike = [n for n, each in enumerate(match.players) if each.user_id is None and bool(each.computer) == bool(level)]
    number = f" {alike.index(seat) + 1}" if len(alike) > 1 else ""
    return f"🤖 {LEVEL_NAMES[level]()}{number}" if level else f"{FORMER_PLAYER()}{number}"


def as_guest(name: str, is_guest: bool = True) -> str:
    return _("{who} (guest)", who=name) if is_guest else name


def plain_name(user_id: int, name: str) -> str:
    return as_guest(without_direction_controls(name), guests.is_guest(user_id))


def opened_or_not(has_opened: bool) -> str:
    # Translators: beside a name: whether the player has made their first play.
    return _("opened") if has_opened else _("not opened")


def drew_or_passed(who: str, action: Drew | Passed) -> str:
    if isinstance(action, Passed):
        return _("{who} ran out of time and passed", who=who) if action.timed_out else _("{who} passed", who=who)
    if action.timed_out:
        return ngettext(
            "{who} ran out of time and drew a tile",
            "{who} ran out of time and drew {count} tiles",
            action.count,
            who=who,
        )
    return ngettext("{who} drew a tile", "{who} drew {count} tiles", action.count, who=who)


def played_some(who: str, play: Played) -> str:
    if play.opening is None:
        return ngettext("{who} played {count} tile", "{who} played {count} tiles", len(play.tiles), who=who)
    return ngettext("{who} opened with {count} tile", "{who} opened with {count} tiles", len(play.tiles), who=who)


def in_one_turn(goal: int) -> str:
    """The task of a review's Try it, where a `goal` of 1 tile means any opening."""
    if goal == 1:
        return _("Open in one turn.")
    return ngettext("Play {count} tile in one turn.", "Play {count} tiles in one turn.", goal)


def without_direction_controls(name: str) -> str:
    """On one line, and unable to turn the words after it around."""
    return " ".join(_DIRECTION_CONTROLS.sub("", name).split())


def isolated(name: str) -> str:
    """Or a right-to-left name would pull the words beside it along."""
    return f"\u2068{name}\u2069"


def sentences(*parts: str | None) -> str:
    """One paragraph of the parts that are not empty."""
    return " ".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def game_of(match: MatchView, number: int | None = None) -> str:
    games = match.options.games
    return _("Game {number} of {games}", number=number or match.game_number, games=games) if games > 1 else ""


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return _("{hours} h {minutes} min", hours=minutes // 60, minutes=minutes % 60)


def weekday_and_date(day: date) -> str:
    return dated(day, "MMMMEEEEd")
