"""A tournament's ranking.

It is worked out from the matches' own score sheets, so no result is lost or counted twice. A sheet names the seats that
were absent: their racks are left out here, while the game's own scores and ratings stay as the rules have them.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import reduce
from itertools import groupby, permutations
from typing import NamedTuple

from rummikub_engine.sheet import Row

from .tournament import Tournament, TournamentTable


class Score(NamedTuple):
    wins: int = 0
    points: int = 0

    def plus(self, other: Score) -> Score:
        return Score(self.wins + other.wins, self.points + other.points)


class Standing(NamedTuple):
    place: int  # from 1, and shared on a tie
    entrant: int
    score: Score  # before any final
    opponents_wins: int
    in_final: Score | None
    missed: int  # rounds


def standings(tournament: Tournament) -> list[Standing]:
    """By games won, then points, then opponents' wins. A final's players come first, in the order that it gives.

    Someone who has left keeps their place. Someone removed for good has none, but still counts as an opponent.
    """
    scores, in_final = dict.fromkeys(tournament.entrants, Score()), {}
    missed: Counter[int] = Counter()
    meetings, left_final = [], set()
    for number, same_round in groupby(tournament.tables, lambda table: table.round):
        tables = list(same_round)
        if not (played := _played(tables)):
            continue
        worst = Score(0, min(0, *(each.points for each in played.values())))
        if tournament.is_final(number):
            in_final = {each: played.get(each, worst) for table in tables for each in table.entrants}
            left_final = {table.entrants[seat] for table in tables for seat in table.leavers}
            continue
        absent = scores.keys() - played.keys() - _without_a_result(tables) if tournament.counts_missed_rounds else set()
        missed.update(absent)
        for entrant, score in (played | dict.fromkeys(absent, worst)).items():
            scores[entrant] = scores[entrant].plus(score)
        meetings += [
            pair for table in tables if table.sheet for pair in permutations(table.entrants, 2) if pair[0] in played
        ]
    opponents_wins: Counter[int] = Counter()
    for entrant, opponent in meetings:
        opponents_wins[entrant] += scores[opponent].wins

    def merit(entrant: int) -> tuple[int, ...]:
        final = entrant in in_final, entrant not in left_final, *in_final.get(entrant, Score())
        return *final, *scores[entrant], opponents_wins[entrant]

    ranked = sorted((n for n, each in tournament.entrants.items() if each.status != "barred"), key=merit, reverse=True)
    places: dict[tuple[int, ...], int] = {}
    return [
        Standing(places.setdefault(merit(n), line), n, scores[n], opponents_wins[n], in_final.get(n), missed[n])
        for line, n in enumerate(ranked, 1)
    ]


def _played(tables: Iterable[TournamentTable]) -> dict[int, Score]:
    """One round's scores for all who took part in it. A game that one of them missed counts as its worst result."""
    scores: dict[int, Score] = {}
    for table in tables:
        games = list(map(_in_game, table.sheet))
        for seat in {seat for game in games for seat in game}:
            own = (game.get(seat, Score(0, min(each.points for each in game.values()))) for game in games)
            scores[table.entrants[seat]] = reduce(Score.plus, own)
    return scores


def _in_game(row: Row) -> dict[int, Score]:
    """By seat, as if the absent had not been dealt in."""
    lost = {seat: points for seat, points in enumerate(row.scores) if seat not in (*row.winners, *row.absent)}
    share, odd = divmod(-sum(lost.values()), len(row.winners))
    won = {seat: Score(1, share + (order < odd)) for order, seat in enumerate(row.winners)}
    return won | {seat: Score(0, points) for seat, points in lost.items()}


def _without_a_result(tables: Iterable[TournamentTable]) -> set[int]:
    """Through no fault of theirs: their table is still playing, or could not play."""
    unscored = (table for table in tables if not table.is_over or not (table.sheet or table.is_dropped))
    return {each for table in unscored for seat, each in enumerate(table.entrants) if seat not in table.leavers}
