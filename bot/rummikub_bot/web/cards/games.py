"""My games, and the offer of the next one that is waiting."""

from __future__ import annotations

from collections.abc import Sequence

from ...language import Phrase, _, ngettext
from ...language.formats import from_now
from ...model.guests import is_guest
from ...model.holder import Holder
from ...model.lessons import STRATEGY
from ...model.views import MatchView
from ...wording.pieces import dotted, isolated
from ..messages import Verb
from ..text.matches import in_a_sentence, players
from ..visit import Community, Json
from .card import button, card, way_to

MY_GAMES = Phrase("My games")


def my_games(
    holder: Holder, tables: Sequence[MatchView], finished: Sequence[MatchView], community: Community, now: float
) -> list[Json]:
    def about(match: MatchView, *parts: str) -> str:
        channel = "" if is_guest(holder.user_id) else community.channel_name(match.channel_id)
        return dotted(*parts, channel and isolated(f"#{channel}"))

    def entry(match: MatchView) -> Json:
        title = _company(holder, match)
        if holder.user_id in match.reserved:
            return card(_join(match), decline(match), title=title, text=about(match, _("A seat is reserved for you")))
        is_awaited = match.awaits(holder.user_id)
        has_countdown = is_awaited and match.deadline and match.turn_clock
        until = _("time runs out {when}", when=from_now((match.deadline or 0) - now)) if has_countdown else ""
        text = about(match, _stage(holder, match), _("paused") if match.paused else until)
        return card(way_to(_("Go to the game"), match.id, main=is_awaited), title=title, text=text)

    def urgency(match: MatchView) -> int:
        return 0 if match.awaits(holder.user_id) else 1 if holder.user_id in match.reserved else 2

    how = _("Open or join a table in Discord, and it will appear here.")
    if is_guest(holder.user_id):
        how = _("To play, ask whoever invited you to reserve you a seat. It will appear here.")
    nothing = card(title=_("You have no games just now"), text=how)
    alone = card(
        button(_("Today's puzzle"), Verb.PUZZLE),
        button(_("Practice"), Verb.PRACTISE),
        button(_("Lessons"), Verb.LEARN),
        button(_("Strategy"), Verb.LEARN, number=STRATEGY[0]),
        title=_("On your own"),
    )
    past = (
        card(
            way_to(_("Result"), each.id),
            review(each),
            title=_company(holder, each),
            text=about(each, _("finished {when}", when=from_now(min(-60, each.changed_at - now)))),
        )
        for each in finished
    )
    return [*([entry(each) for each in sorted(tables, key=urgency)] or [nothing]), alone, *past]


def next_game(holder: Holder, tables: Sequence[MatchView], *, has_time: bool) -> Json | None:
    """A slow game is offered only to someone who `has_time`, and one against computers never."""
    for match in (each for each in tables if not each.solo and (has_time or not each.options.is_slow)):
        who = players(match, but=holder.user_id)
        if match.awaits(holder.user_id):
            text = _("Another game, with {who}, is waiting for you.", who=who)
            return card(way_to(_("Go to the game"), match.id, main=True), text=text)
        if holder.user_id in match.reserved:
            return card(_join(match), decline(match), text=_("A seat is reserved for you, with {who}.", who=who))
    return None


def review(match: MatchView) -> Json:
    """Of the last game that has a score."""
    return button(_("Review"), Verb.REVIEW, table=match.id, game=len(match.sheet))


def decline(lobby: MatchView) -> Json:
    return button(_("Decline"), Verb.DECLINE, table=lobby.id, confirm=_("Give up your seat?"))


def _join(lobby: MatchView) -> Json:
    return button(_("Join"), Verb.JOIN, main=True, table=lobby.id)


def _company(holder: Holder, match: MatchView) -> str:
    who = players(match, but=holder.user_id)
    return _("With {who}", who=who) if who else _("Only you")


def _stage(holder: Holder, match: MatchView) -> str:
    if not match.game:
        return ngettext(
            "waiting to start, with {count} player", "waiting to start, with {count} players", len(match.players)
        )
    if not match.on_turn:
        return _("between games")
    if match.awaits(holder.user_id):
        return _("Your turn")
    return _("waiting for {who}", who=in_a_sentence(match, match.game.turn))
