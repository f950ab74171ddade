"""What a tournament's entrants are pinged with, in its channel."""

from __future__ import annotations

from collections.abc import Sequence

from ...language import Address, _, listed
from ...tournaments.notices import TournamentTopic
from ...tournaments.rounds import DAYS_OF_SIGNING_UP
from ...tournaments.tournament import FEWEST_ENTRANTS, Tournament
from ...wording.pieces import sentences
from .markup import linked, mention
from .standings import early_end, start

_NOTICES: dict[TournamentTopic, Address] = {
    # Translators: in tournament_notices.py, {who} mentions one person in the singular, and several in the plural.
    "rescheduled": Address("{who}, the tournament's start has changed."),
    "overdue": Address("{who}, you are still signed up. I'll ping you when an organiser presses Start."),
    "lapsed": Address("{who}, nobody started the tournament for {days} days, so it is cancelled."),
    "cancelled": Address("{who}, the tournament is cancelled."),
    "ended_early": Address("{who}, the tournament has no more games."),
    "removed": Address("{who}, you were removed from the tournament, and can't rejoin it."),
    "unseated": Address("{who}, your table could not be played this round. That doesn't count against you."),
    "finalist": Address("{who}, you are in the final."),
    "displaced": Address("{who}, someone ranked above you has come back, so you are no longer in the final."),
}


def notice(topic: TournamentTopic, people: Sequence[int], tournament: Tournament, link: str) -> str:
    """The `link` is to the live message."""
    told = _NOTICES[topic](len(people), who=listed(mention(each) for each in people), days=DAYS_OF_SIGNING_UP)
    match topic:
        case "overdue":
            return sentences(_why_late(tournament), told, linked(_("Sign-up"), link))
        case "rescheduled":
            return sentences(told, start(tournament), linked(_("Sign-up"), link))
        case "cancelled" if tournament.live_tables:
            return sentences(told, _("Any game under way can be finished."))
        case "ended_early":
            return sentences(told, early_end(tournament))
    return told


def _why_late(tournament: Tournament) -> str:
    if len(tournament.active) < FEWEST_ENTRANTS:
        return _("The tournament didn't start on time, because it needs {players} players.", players=FEWEST_ENTRANTS)
    return _("The tournament didn't start on time, because I was offline.")
