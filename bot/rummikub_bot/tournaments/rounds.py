"""How a tournament moves on. These only compute the next tournament."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from ..model.match import Match
from .seating import seated
from .standings import Score, standings
from .tournament import FEWEST_ENTRANTS, FINALISTS, Entrant, Tournament, TournamentTable

BREAK_MINUTES = 2
MINUTES_TO_OPEN_TABLES = 15  # Discord is reported to hold up new threads for as long as five
MINUTES_LATE_TO_START = 30
DAYS_OF_SIGNING_UP = 7  # with nothing happening


def joined(tournament: Tournament, user_id: int, name: str) -> Tournament:
    number = tournament.entrant_of(user_id) or max(tournament.entrants, default=0) + 1
    return replace(tournament, entrants=tournament.entrants | {number: Entrant(user_id, name)})


def withdrawn(tournament: Tournament, entrants: Iterable[int]) -> Tournament:
    """They keep their results. Someone who was never seated has none, and is struck off."""
    seated_ever = {each for table in tournament.tables for each in table.entrants}
    for number in entrants:
        if tournament.entrants[number].status != "in":
            continue
        if number in seated_ever:
            tournament = tournament.with_entrant(number, status="out")
        else:
            tournament = replace(tournament, entrants={n: e for n, e in tournament.entrants.items() if n != number})
    return tournament


def after_table_change(tournament: Tournament, match: Match, before: Match) -> Tournament:
    """Whoever has just gone from a table is out of later rounds, and so is everyone whose game was dropped."""
    table = next(each for each in tournament.tables if each.match_id == match.id)
    gone = [seat for seat in before.players if seat not in match.players or match.closure == "dropped"]
    return withdrawn(tournament, (table.entrants[seat] for seat in gone))


def next_round(tournament: Tournament, random: Random, now: float) -> Tournament:
    """Seated at random wherever the standings have a tie, and so wholly at random in the first round."""
    if len(active := tournament.active) < FEWEST_ENTRANTS:
        return _finished(tournament)
    number = tournament.round + 1
    ranking = finalists(tournament) or _ranked(tournament, random.sample(active, len(active)))
    earlier = (table.entrants for table in tournament.tables if table.match_id)
    seating = seated(ranking, earlier, random)
    tables = (*tournament.tables, *(TournamentTable(number, at, entrants) for at, entrants in enumerate(seating, 1)))
    return replace(tournament, stage="playing", round=number, tables=tables, wake_at=now + 60 * MINUTES_TO_OPEN_TABLES)


def finalists(tournament: Tournament) -> list[int]:
    """In the break before a final, whom it would seat. A tie is settled by a lot that comes out the same each time."""
    is_next = tournament.stage == "break" and tournament.is_final(tournament.round + 1)
    if not is_next or len(tournament.active) < FEWEST_ENTRANTS:
        return []
    by_lot = sorted(tournament.active, key=lambda entrant: Random(f"{tournament.id} {entrant}").random())
    return _ranked(tournament, by_lot)[:FINALISTS]


def cancelled(tournament: Tournament) -> Tournament:
    """Games under way go on."""
    return replace(_undealt_given_up(tournament), stage="cancelled", wake_at=None)


def when_due(tournament: Tournament, random: Random, now: float) -> Tournament:
    if tournament.wake_at is None or now < tournament.wake_at:
        return tournament
    if tournament.stage == "break":
        return next_round(tournament, random, now)
    if tournament.stage == "playing":  # it wakes again, in case a table is set aside as unreadable
        return replace(_undealt_given_up(tournament), wake_at=now + 60 * MINUTES_TO_OPEN_TABLES)
    if not tournament.starts_at:
        return cancelled(tournament)
    if len(tournament.active) < FEWEST_ENTRANTS or now > tournament.starts_at + 60 * MINUTES_LATE_TO_START:
        return replace(tournament, starts_at=None, is_overdue=True)
    return next_round(tournament, random, now)


def settled(tournament: Tournament, now: float) -> Tournament:
    """What follows from a tournament as it stands. Every change goes through this."""
    if tournament.stage == "signing_up":
        return replace(tournament, wake_at=tournament.starts_at or now + DAYS_OF_SIGNING_UP * 24 * 60 * 60)
    if tournament.stage != "playing" or tournament.live_tables:
        return tournament
    if tournament.was_dealt and tournament.rounds_left:
        return replace(tournament, stage="break", wake_at=now + 60 * BREAK_MINUTES)
    return _finished(tournament)


def _ranked(tournament: Tournament, entrants: list[int]) -> list[int]:
    places = {each.entrant: each.place for each in standings(tournament)}
    return sorted(entrants, key=places.__getitem__)


def _undealt_given_up(tournament: Tournament) -> Tournament:
    return replace(tournament, tables=tuple(replace(each, given_up=not each.match_id) for each in tournament.tables))


def _finished(tournament: Tournament) -> Tournament:
    """A title needs a game won."""
    for each in standings(tournament):
        if each.place == 1 and (each.score.wins or (each.in_final or Score()).wins):
            tournament = tournament.with_entrant(each.entrant, won=True)
    return replace(tournament, stage="finished", wake_at=None)
