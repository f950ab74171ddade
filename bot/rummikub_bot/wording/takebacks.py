"""Asking to take back a turn. Each front end says how it shows a `player`."""

from __future__ import annotations

from collections.abc import Callable

from ..language import _, listed
from ..model.views import MatchView, PlayerView
from .pieces import LEVEL_NAMES, sentences


def took_back(who: str) -> str:
    return _("{who} took back a turn", who=who)


def confirm(match: MatchView) -> str:
    has_others = bool(match.takeback and len(match.takeback.awaited) > 1)
    question = _("Ask the others to let you take back your turn?") if has_others else _("Take back your turn?")
    return sentences(question, price(match))


def second_try(view: PlayerView) -> str:
    is_again = view.on_turn and view.match.game and view.match.game.was_just_taken_back
    return _("This time, your turn is final.") if is_again else ""


def price(match: MatchView) -> str:
    """Empty if a takeback would cost nothing."""
    level = next((each.computer for each in match.players if each.computer), None)
    if not level or not match.game or match.game.had_takeback:
        return ""
    # Translators: {level} is the name of a computer player, such as Easy.
    return _("This game would then not count toward the record against {level}.", level=LEVEL_NAMES[level]())


def standing(match: MatchView, player: Callable[[int], str]) -> str:
    """The question, or its refusal. Empty if nobody has asked."""
    if not (last := match.takeback) or last.seat in last.awaited:
        return ""
    if last.refused_by is not None:
        return _("↩️ {who} would rather play on, so the last turn stands.", who=player(last.refused_by))
    awaited = listed(map(player, last.awaited))
    asks = _("↩️ {who} asks to take back a turn. Still to agree: {others}.", who=player(last.seat), others=awaited)
    return sentences(asks, price(match))
