"""What a player can do besides moving tiles."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from ...language import Phrase, _
from ...model.allowed import Act
from ...model.guests import is_guest
from ...model.holder import MY_GAMES, Holder
from ...model.views import Helpable, MatchView, PlayerView
from ...wording import endings, takebacks
from ...wording.pieces import as_guest, dotted, isolated, plain_name, sentences, without_direction_controls
from ...wording.rules import HELPING_HAND
from ..messages import Verb
from ..text.matches import in_a_sentence, named
from ..text.results import BOOKMARK
from ..visit import Community, Json, tag
from . import games
from .card import button, card, way_to

_SECONDS_SHORT = 20


def of_table(view: PlayerView, now: float) -> list[Json]:
    match, may = view.match, {act for act, start in view.may.items() if start <= now}
    if match.closure:
        return []
    voted = {each.motion for each in match.ballots}  # their own card has the answers
    end = None
    if Act.STOP in may:
        end = button(
            _("End the game"), Verb.STOP, confirm=_("End this table for everyone, with no score for this game?")
        )
    elif Act.VOTE_TO_END in may and "end" not in voted:
        end = button(_("Ask to end"), Verb.VOTE_TO_END)
    actions = card(
        take_back(view),
        _more_time(match) if Act.GIVE_TIME in may else None,
        button(_("Pause"), Verb.PAUSE) if Act.PAUSE in may and "pause" not in voted else None,
        button(_("Standings"), Verb.STANDINGS) if match.tournament else None,
        *_removals(view, may),
        end,
        _leave(match),
        title=_("This table"),
    )
    can_be_told = not (match.solo or match.players[view.seat].is_guest)
    return list(filter(None, [vote(view), actions, _notify(view) if can_be_told else None]))


def vote(view: PlayerView) -> Json | None:
    match, answers = view.match, _takeback_answers(view)
    # A refusal is news only to whoever asked.
    is_told = match.takeback and (match.takeback.is_asked or match.takeback.seat == view.seat)
    question = takebacks.standing(match, partial(in_a_sentence, match)) if is_told else ""
    if not (match.ballots or question):
        return None
    for motion, voters, _needed in match.ballots:
        if motion == "pause" and view.seat not in voters:
            answers.append(button(_("Pause"), Verb.PAUSE, main=True))
        elif motion == "end" and view.seat not in voters:
            answers.append(button(_("Agree to end"), Verb.VOTE_TO_END))
        elif motion == "remove" and not view.on_turn:
            agree = button(_("Agree to remove"), Verb.VOTE_TO_REMOVE, turn=match.turn_revision)
            answers += [agree] * (view.seat not in voters)
            answers.append(button(_("Keep waiting"), Verb.KEEP_WAITING, turn=match.turn_revision))
    tallies = (endings.tally(match, each, partial(in_a_sentence, match)) for each in match.ballots)
    return card(*answers, text=sentences(question, *tallies))


def take_back(view: PlayerView) -> Json | None:
    """It always asks first, since it appears where other buttons were."""
    match = view.match
    if not match.takeback or Act.TAKE_BACK not in view.may:
        return None
    question, step = takebacks.confirm(match), match.takeback.step
    return button(_("Take back turn"), Verb.TAKE_BACK, confirm=question, game=match.game_number, number=step)


def time_is_short_from(view: PlayerView) -> float | None:
    """When to offer More time unasked, if this player could give it."""
    return view.match.deadline - _SECONDS_SHORT if view.match.deadline and Act.GIVE_TIME in view.may else None


def prompt(view: PlayerView, now: float) -> Json | None:
    """What is worth covering a little of the felt for."""
    match, short_from, asked = view.match, time_is_short_from(view), vote(view)
    if not (match.game and short_from and now >= short_from):
        return asked
    answers, question = (asked["buttons"], asked["text"]) if asked else ([], "")
    hurry = _("{who} is running out of time.", who=named(view, match.game.turn))
    return card(*answers, _more_time(match), text=sentences(question, hurry))


def under_result(holder: Holder, view: PlayerView, rematch: MatchView | None) -> list[Json]:
    match = view.match
    if not match.game and not match.closure:
        return [*_computers(match), button(_("Helping hand"), Verb.HELPING_HAND)] * (Act.MANAGE_SEATS in view.may)
    offered = [button(_("Standings"), Verb.STANDINGS)] if match.tournament else []
    if holder.browser:
        offered += [games.decline(rematch)] if rematch and holder.user_id in rematch.reserved else []
        offered += [games.review(match)] if match.sheet else []
        offered += [way_to(games.MY_GAMES(), MY_GAMES)] if match.closure else []
    return offered


def helping_hand(lobby: MatchView) -> Json:
    def toggle(person: Helpable) -> Json:
        words = Phrase("Stop helping {who}") if person.is_helped else Phrase("Help {who}")
        label = words(who=isolated(plain_name(person.user_id, person.name)))
        return button(label, Verb.HELPING_HAND, name=str(person.user_id), number=int(not person.is_helped))

    return card(*map(toggle, lobby.helpable), title=_("Helping hand"), text=HELPING_HAND())


def of_onlooker() -> Json:
    return card(
        title=_("You are watching"), text=_("You see the table, but no racks. This page goes on to any rematch.")
    )


def account(holder: Holder, known: Mapping[str, Holder], community: Community) -> Json:
    who = isolated(without_direction_controls(holder.name))
    if not holder.browser:
        return card(
            title=_("This browser is not signed in"),
            text=_(
                "You are playing as {who}, by a link that opens nothing else. To sign in, so that your next games "
                "open by themselves, type /rack in Discord and press Open table.",
                who=who,
            ),
        )
    home = way_to(games.MY_GAMES(), MY_GAMES, main=True) if holder.owner_id else None
    switches = [_switch(key, each, community) for key, each in others_in(known, holder).items()]
    if is_guest(holder.user_id):
        sign_out = _("Sign out? To get back to your games, you would have to ask for a fresh link.")
        erase = _("Erase your name and everything else about you? You would leave any game. This can't be undone.")
        return card(
            home,
            *switches,
            button(_("Sign out"), Verb.SIGN_OUT, confirm=sign_out),
            button(_("Erase me"), Verb.ERASE, confirm=erase),
            title=_("Signed in as {who}", who=as_guest(who)),
            text=BOOKMARK(),
        )
    return card(
        home,
        *switches,
        button(
            _("Sign out"),
            Verb.SIGN_OUT,
            confirm=_("Sign out? Your games go on. To sign in again, press Open table in Discord."),
        ),
        title=_("Signed in as {who}", who=who),
        text=community.server_name(holder.guild_id),
    )


def others_in(known: Mapping[str, Holder], holder: Holder) -> dict[str, Holder]:
    return {key: each for key, each in known.items() if each.browser != holder.browser}


def _switch(key: str, other: Holder, community: Community) -> Json:
    who = as_guest(isolated(without_direction_controls(other.name)), is_guest(other.user_id))
    label = dotted(_("Switch to {who}", who=who), community.server_name(other.guild_id))
    return way_to(label, MY_GAMES) | {"key": tag(key)}


def _takeback_answers(view: PlayerView) -> list[Json]:
    match = view.match
    if not match.takeback or Act.REFUSE_TAKEBACK not in view.may:
        return []
    answer = partial(button, game=match.game_number, number=match.takeback.step)
    allow = answer(_("Allow it"), Verb.TAKE_BACK, main=True)
    return [*[allow] * (Act.ALLOW_TAKEBACK in view.may), answer(_("Play on"), Verb.PLAY_ON)]


def _more_time(match: MatchView) -> Json:
    return button(_("More time"), Verb.MORE_TIME, turn=match.turn_revision, number=match.extra_minutes + 1)


def _leave(match: MatchView) -> Json:
    if not match.game:
        return button(_("Leave"), Verb.LEAVE, confirm=_("Give up your seat?"))
    return button(_("Leave"), Verb.LEAVE, confirm=endings.confirm_forfeit(match))


def _removals(view: PlayerView, may: set[Act]) -> list[Json]:
    match = view.match
    if match.game and Act.VOTE_TO_REMOVE in may and all(each.motion != "remove" for each in match.ballots):
        label = _("Ask to play on without {who}", who=named(view, match.game.turn))
        return [button(label, Verb.VOTE_TO_REMOVE, turn=match.turn_revision)]
    return [
        button(
            _("Remove {who}", who=in_a_sentence(match, seat)),
            Verb.REMOVE,
            confirm=_("Remove {who}? They can't rejoin this table.", who=in_a_sentence(match, seat)),
            name=str(each.user_id),  # namesakes are numbered afresh when one goes
        )
        for seat, each in enumerate(match.players)
        if Act.MANAGE_SEATS in may and each.user_id and seat != view.seat
    ]


def _computers(lobby: MatchView) -> list[Json]:
    count = sum(bool(each.computer) for each in lobby.players)
    add, remove = (
        button(_("Add computer"), Verb.COMPUTERS, number=count + 1),
        button(_("Remove computer"), Verb.COMPUTERS, number=count - 1),
    )
    return [add] * lobby.has_free_seat + [remove] * bool(count)


def _notify(view: PlayerView) -> Json:
    is_on = view.preferences.notify
    return card(
        button(_("Stop notifying") if is_on else _("Notify me"), Verb.NOTIFY, number=int(not is_on)),
        text=_("The bot can send you a direct message in Discord on each of your turns, at every table."),
    )
