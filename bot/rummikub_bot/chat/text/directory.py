"""What `/rummikub tables` says."""

from __future__ import annotations

from ...language import _, ngettext
from ...model.views import MatchView
from ...service.directory import MOST_LISTED, Listing
from ...tournaments.tournament import Tournament
from ...wording import counts
from ...wording.pieces import dotted
from ...wording.rules import NAMES
from . import board, labels, rules
from .markup import in_bold, lines, moment, small


def listing(found: Listing, user_id: int) -> str:
    own, lobbies, tournaments = found
    return lines(
        "### " + _("Your games") if own else None,
        *(dotted(f"<#{each.channel_id}> {_own(each, user_id)}", _("paused") if each.paused else None) for each in own),
        "### " + _("Open tables"),
        *(_lobby(each, user_id) for each in lobbies),
        None if lobbies else _("No table has a seat free for you. `/rummikub new` opens one."),
        "### " + _("Tournaments") if tournaments else None,
        *(_tournament(each) for each in tournaments),
        small(_("I list at most {most} of each.", most=MOST_LISTED))
        if MOST_LISTED in (len(own), len(lobbies))
        else None,
    )


def _own(match: MatchView, user_id: int) -> str:
    if not match.game:
        return ngettext(
            "waiting to start, with {count} player", "waiting to start, with {count} players", len(match.players)
        )
    until = _("time runs out {when}", when=moment(match.deadline)) if match.deadline and match.turn_clock else None
    if match.on_turn and match.on_turn.user_id == user_id:
        return dotted(in_bold([_("Your turn")]), until)
    if match.on_turn:
        return _("waiting for {who}", who=board.plain(match, match.game.turn))
    is_awaited = match.awaits(user_id)
    return dotted(_("**Press {ready}**", ready=labels.READY.in_public()), until) if is_awaited else _("between games")


def _lobby(match: MatchView, user_id: int) -> str:
    return lines(
        dotted(f"<#{match.channel_id}> {board.plain(match, match.host)}", board.seats_taken(match)),
        small(
            dotted(
                _("A seat is reserved for you") if user_id in match.reserved else None,
                NAMES[match.rules.name](),
                rules.terms(match.options.games, match.clock, match.rated),
            )
        ),
    )


def _tournament(tournament: Tournament) -> str:
    if tournament.round:
        state = _("under way")
    else:
        state = _("starts {when}", when=moment(tournament.starts_at)) if tournament.starts_at else _("signing up")
    return dotted(f"<#{tournament.channel_id}> {state}", counts.players(len(tournament.active)))
