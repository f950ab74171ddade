"""One play, as before and after."""

from __future__ import annotations

from rummikub_engine.events import Played
from rummikub_engine.movements import movements
from rummikub_engine.table import Table
from rummikub_engine.tiles import spell

from ...model.views import MatchView
from ...model.wording import counted
from . import board
from .markup import dotted, lines, shortened, small

BEFORE, AFTER = "Before", "After"
MENU = "See a play before and after"


def heading(match: MatchView, number: int, round_number: int, play: Played) -> str:
    did = "played" if play.opening is None else "opened with"
    return lines(
        f"### {board.plain(match, play.seat)} {did} {counted(len(play.tiles), 'tile')}",
        dotted(board.game_of(match, number), f"Round {round_number}", spell(play.tiles)),
    )


def alt_text(title: str, sets: Table) -> str:
    return f"{title}: {sets}"


def legend(play: Played, *, in_words: bool) -> str:
    sets = play.removed.numbered()
    moved = [f"{sets[number].tiles[place]} from {number}" for number, place in sorted(movements(play).left)]
    if in_words:
        return f"Moved: {', '.join(moved)}" if moved else ""
    return small(dotted("Gold: from the rack", "Blue: moved" if moved else None, "Other sets did not change"))


def option(match: MatchView, round_number: int, play: Played) -> tuple[str, str]:
    """For a menu, which shows no markup."""
    who = board.unmarked(match, play.seat)
    return shortened(f"Round {round_number}: {who}", 100), shortened(spell(play.tiles), 100)
