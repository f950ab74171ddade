from collections import Counter
from dataclasses import replace
from random import Random

from rummikub_bot.model.options import Options
from rummikub_bot.tournaments import rounds
from rummikub_bot.tournaments.standings import standings
from rummikub_bot.tournaments.tournament import Entrant, Tournament, TournamentTable
from rummikub_engine.sheet import Row


def tournament(*tables, players=8, rounds=2):
    entrants = {number: Entrant(number, f"p{number}") for number in range(1, players + 1)}
    last = max((table.round for table in tables), default=0)
    return Tournament(
        "t", 1, 1, Options(), rounds, True, 0, stage="playing", round=last, entrants=entrants, tables=tables
    )


def played(round_number, scores, leavers=(), absent=()):
    row = Row(tuple(scores.values()), tuple(seat for seat, each in enumerate(scores.values()) if each > 0), absent)
    return TournamentTable(round_number, 1, tuple(scores), "m", sheet=(row,), leavers=leavers, is_closed=True)


def order(of):
    return [(each.place, each.entrant) for each in standings(of)]


def test_wins_come_before_points_and_points_before_opponents_wins():
    two_rounds = tournament(
        *(played(1, {1: 3, 2: -1, 3: -2}), played(1, {4: 90, 5: -1, 6: -89})),
        *(played(2, {1: 4, 4: -3, 2: -1}), played(2, {6: 3, 5: -1, 3: -2})),
        players=6,
    )
    assert order(two_rounds) == [(1, 1), (2, 4), (3, 6), (4, 2), (5, 5), (6, 3)]
    assert [each.opponents_wins for each in standings(two_rounds)[3:5]] == [5, 3]


def test_equals_share_a_place_and_a_title():
    level = tournament(played(1, {1: 4, 2: -2, 3: -2}), played(1, {4: 4, 5: -1, 6: -3}), players=6, rounds=1)
    assert order(level) == [(1, 1), (1, 4), (3, 5), (4, 2), (4, 3), (6, 6)]
    assert rounds.settled(replace(level, has_final=False), 0).winners == [1, 4]


def test_a_final_orders_its_players_above_everyone_else_with_a_leaver_last():
    first = played(1, {1: 60, 2: -10, 3: -20, 4: -30}), played(1, {5: 9, 6: -2, 7: -3, 8: -4})
    final = played(2, {1: -1, 5: -8, 6: 17, 7: -8}, leavers=(0,))
    assert [entrant for _, entrant in order(tournament(*first, final, rounds=1))] == [6, 5, 7, 1, 8, 2, 3, 4]
    dropped = replace(final, sheet=())
    assert order(tournament(*first, dropped, rounds=1)) == order(tournament(*first, rounds=1))


def test_a_leaver_keeps_their_place_but_not_their_seat_and_someone_removed_has_neither():
    first = tournament(played(1, {1: 60, 2: -10, 3: -20, 4: -30}), played(1, {5: 9, 6: -2, 7: -3, 8: -4}), rounds=1)
    thinned = rounds.withdrawn(first, [1]).with_entrant(5, status="barred")
    assert order(thinned)[:2] == [(1, 1), (2, 6)]
    assert rounds.next_round(replace(thinned, stage="break"), Random(0), 0).tables[-1].entrants == (6, 7, 8, 2)


def scores(of):
    return {each.entrant: tuple(each.score) for each in standings(of)}


def test_a_missed_round_counts_as_its_worst_result_unless_the_tournament_was_over_before_that_rule():
    first = tournament(played(1, {1: 30, 2: -10, 3: -20}), played(1, {4: 9, 5: -2, 6: -7}), players=7, rounds=1)
    assert (order(first)[-2:], scores(first)[7]) == ([(6, 3), (7, 7)], (0, -20))
    assert 7 not in rounds.finalists(rounds.settled(first, 0))
    assert order(replace(first, counts_missed_rounds=False))[2] == (3, 7)


def test_a_round_is_missed_by_a_table_that_was_dropped_but_not_by_one_that_could_not_be_played():
    unscored = TournamentTable(1, 2, (4, 5, 6), "n", leavers=(2,))
    for table, points in ((unscored, [0, 0, -20]), (replace(unscored, is_closed=True, is_dropped=True), [-20] * 3)):
        found = scores(tournament(played(1, {1: 30, 2: -10, 3: -20}), table, players=6))
        assert [found[each][1] for each in table.entrants] == points


def test_a_no_shows_rack_goes_to_nobody_and_they_have_missed_the_round():
    lucky = played(1, {1: 115, 2: -10, 3: -105}, leavers=(2,), absent=(2,))
    first = tournament(lucky, played(1, {4: 29, 5: -2, 6: -27}), players=6)
    assert [scores(first)[each] for each in (1, 2, 3)] == [(1, 10), (0, -10), (0, -27)]
    assert [entrant for _, entrant in order(first)] == [4, 1, 5, 2, 6, 3]


def test_someone_who_missed_a_game_but_is_still_at_the_table_has_not_yet_missed_the_round():
    table = replace(played(1, {1: 115, 2: -10, 3: -105}, absent=(2,)), is_closed=False)
    assert [each.missed for each in standings(tournament(table, players=3))] == [0, 0, 0]


def test_leaving_after_one_game_of_a_round_does_not_beat_playing_on():
    table = played(1, {1: 9, 2: -4, 3: -5}, leavers=(2,))
    table = replace(table, sheet=(*table.sheet, Row((20, -20, 0), (0,), (2,))))
    assert scores(tournament(table, players=3)) == {1: (2, 29), 2: (0, -24), 3: (0, -25)}


def test_the_first_round_is_random():
    seatings = (rounds.next_round(tournament(players=7), Random(seed), 0).tables for seed in range(700))
    at_the_three = Counter(each for tables in seatings for each in tables[1].entrants)
    assert all(250 < at_the_three[entrant] < 350 for entrant in range(1, 8))
