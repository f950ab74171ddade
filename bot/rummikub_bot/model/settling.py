"""What follows from a table as it stands, however it came to stand so. Every visible change goes through this."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from . import flow, notices, votes
from .flow import Change
from .match import Match
from .schedule import deadline_from, time_allowed


def settled(before: Match, change: Change, random: Random, now: float) -> list[Change]:
    """The change and all that follows from it, in as few steps as will hold their events. The last has every notice."""
    done: list[Change] = []
    match, event, told = change
    if before.warned:  # something has happened since, so a pause has all its days again
        match = replace(match, warned=False)
    while following := next_change(match, random, now):
        if event and following.event:
            done.append(Change(match, event))
        match, event, told = following.match, following.event or event, (*told, *following.notices)
    told = (*told, *notices.of_new_places(before, match), *notices.of_new_votes(before, match))
    if told and not match.game:  # so that the lobby's buttons are under the ping
        match = replace(match, post_revision=match.revision + 1)
    return [*done, Change(match, event, told)]


def next_change(match: Match, random: Random, now: float) -> Change | None:
    """None once the match is waiting for someone."""
    if match.closure or not match.game:
        return None
    if flow.cannot_go_on(match):
        return Change(flow.closed(match, "finished"))
    if match.tournament and match.tournament.is_cancelled and not match.live_game:
        return Change(flow.closed(match, "cancelled"))
    if votes.is_carried(match, "end"):
        return Change(flow.closed(match, "ended_by_all"))
    if votes.is_carried(match, "remove"):
        return flow.without(match, match.game.turn, "voted", random, now)
    if (timed := _with_clock(match, now)) != match:
        return Change(timed)
    if not match.live_game and all(match.seats[seat].ready for seat in match.people):
        return flow.dealt(match, random, now)
    return None


def _with_clock(match: Match, now: float) -> Match:
    """Running, paused or gone, as the people and their votes now have it."""
    if not match.can_pause:
        match = replace(votes.dropped(match, "pause"), paused=None, resumed_by=None)
    elif votes.is_carried(match, "pause"):
        left = match.deadline - now if match.deadline else time_allowed(match)
        match = replace(votes.dropped(match, "pause", "remove"), paused=left, resumed_by=None)
    fresh = deadline_from(match, now)
    return replace(match, deadline=fresh and (match.deadline or fresh))
