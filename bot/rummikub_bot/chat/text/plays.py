"""One play, as before and after."""

from __future__ import annotations

from rummikub_engine.events import Played
from rummikub_engine.movements import movements
from rummikub_engine.table import Table
from rummikub_engine.tiles import spell

from ...language import Phrase, _
from ...model.views import MatchView
from ...wording.pieces import dotted, game_of, played_some
from . import board
from .markup import lines, shortened, small

BEFORE, AFTER = Phrase("Before"), Phrase("After")
MENU = Phrase("See a play before and after")


def heading(match: MatchView, number: int, round_number: int, play: Played) -> str:
    return lines(
        f"### {played_some(board.plain(match, play.seat), play)}",
        dotted(game_of(match, number), _("Round {number}", number=round_number), spell(play.tiles)),
    )


def alt_text(title: str, sets: Table) -> str:
    return f"{title}: {sets}"


def legend(play: Played, *, in_words: bool) -> str:
    sets = play.removed.numbered()
    # Translators: {number} is the set that the tile came from.
    moved = [
        _("{tile} from {number}", tile=sets[number].tiles[place], number=number)
        for number, place in sorted(movements(play).left)
    ]
    if in_words:
        return _("Moved: {tiles}", tiles=", ".join(moved)) if moved else ""
    return small(dotted(_("Gold: from the rack"), _("Blue: moved") if moved else None, _("Other sets did not change")))


def option(match: MatchView, round_number: int, play: Played) -> tuple[str, str]:
    """For a menu, which shows no markup."""
    who = board.unmarked(match, play.seat)
    return shortened(_("Round {number}: {who}", number=round_number, who=who), 100), shortened(spell(play.tiles), 100)
