"""How a tournament stands, and what comes next in it."""

from __future__ import annotations

from ...language import _, listed
from ...model.holder import Holder
from ...service.errors import DeclineReason
from ...service.tournaments import whereabouts
from ...tournaments.standings import Standing, standings
from ...tournaments.tournament import Tournament
from ...wording import counts
from ...wording.pieces import FORMER_PLAYER, dotted, isolated, sentences, signed, without_direction_controls
from ..visit import Json
from .card import card


def ranking(tournament: Tournament, user_id: int) -> list[Json]:
    def line(each: Standing) -> Json:
        score = each.in_final or each.score
        return {
            "name": f"{each.place}. {_entrant(tournament, each.entrant)}",
            "score": signed(score.points),
            "detail": dotted(_("Final") if each.in_final else None, counts.wins(score.wins)),
            "leads": each.entrant == tournament.entrant_of(user_id),
        }

    rule = _("Ranked by games won, then points, then opponents' wins.")
    return [
        card(
            title=_("Standings"),
            text=sentences(_winners(tournament), rule),
            lines=list(map(line, standings(tournament))),
        )
    ]


def what_next(holder: Holder, tournament: Tournament) -> str:
    """For someone whose table has finished."""
    match whereabouts(tournament, holder.user_id).reason:
        case DeclineReason.TOURNAMENT_OVER:
            return _winners(tournament) or _("That tournament is over.")
        case DeclineReason.SITTING_OUT | DeclineReason.NO_TABLE_TO_COME:
            return _("You have no game to come in this tournament.")
        case DeclineReason.ROUND_GOES_ON:
            now = _("Other tables are still playing.")
        case DeclineReason.BETWEEN_ROUNDS:
            now = _("The next round starts after a short break.")
        case _:
            now = _("The next round has begun.")
    onward = _("Your next table will open here.") if holder.browser else _("Your next table's link is in Discord.")
    return f"{now} {onward}"


def _winners(tournament: Tournament) -> str:
    who = listed(_entrant(tournament, each) for each in tournament.winners)
    if len(tournament.winners) > 1:
        return _("🏆 {who} share the tournament!", who=who)
    return who and _("🏆 {who} wins the tournament!", who=who)


def _entrant(tournament: Tournament, number: int) -> str:
    return isolated(without_direction_controls(tournament.names.get(number, "")) or FORMER_PLAYER())
