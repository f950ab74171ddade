"""Whose votes count, and how many a motion needs."""

from __future__ import annotations

from dataclasses import replace

from .match import Match, Motion, Vote


def voters(match: Match, motion: Motion) -> list[int]:
    return sorted(vote.seat for vote in _standing(match) if vote.motion == motion)


def needed(match: Match, motion: Motion) -> int:
    """Everyone to end, a majority to pause, and a majority of the others to remove someone."""
    people = len(match.people)
    return {"end": people, "pause": people // 2 + 1, "remove": (people - 1) // 2 + 1}[motion]


def is_carried(match: Match, motion: Motion) -> bool:
    return len(voters(match, motion)) >= needed(match, motion)


def cast(match: Match, motion: Motion, seat: int) -> Match:
    """Voting again renews a vote."""
    assert match.game
    vote = Vote(motion, seat, match.game.step)
    others = (each for each in match.votes if (each.motion, each.seat) != (motion, seat))
    return match if vote in match.votes else replace(match, votes=(*others, vote))


def dropped(match: Match, *motions: Motion) -> Match:
    return replace(match, votes=tuple(vote for vote in match.votes if vote.motion not in motions))


def across_departure(match: Match) -> tuple[Vote, ...]:
    """A departure adds a step and shortens the round, and neither may use up a vote."""
    assert match.game
    return tuple(vote._replace(step=min(vote.step + 2, match.game.step + 1)) for vote in _standing(match))


def _standing(match: Match) -> list[Vote]:
    """A vote lapses after a round, or one cast while losing could be used by whoever is losing later."""
    step = match.game.step if match.game else 0
    return [vote for vote in match.votes if step - vote.step < len(match.players) and vote.seat in match.people]
