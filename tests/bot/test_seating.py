from collections import Counter
from itertools import combinations
from random import Random

import pytest

from rummikub_bot.tournaments.seating import seated, table_sizes


def evening(players, rounds, seed, staying=1):
    """Each round's ranking and tables. Each player is there for a round with the chance `staying`."""
    random, scores, earlier = Random(seed), Counter(), []
    for _ in range(rounds):
        present = [each for each in range(players) if each < 3 or random.random() < staying]
        ranking = sorted(random.sample(present, len(present)), key=lambda each: -scores[each])
        tables = seated(ranking, earlier, random)
        yield ranking, tables
        earlier += tables
        for table in tables:
            scores[random.choice(table)] += 1 + random.random() / 10


def repeats(tables):
    return sum(each - 1 for each in Counter(p for table in tables for p in combinations(sorted(table), 2)).values())


def test_every_field_has_as_many_fours_as_can_be():
    assert table_sizes(5) == [5]
    for players in set(range(3, 129)) - {5}:
        sizes = table_sizes(players)
        assert (sum(sizes), set(sizes) <= {3, 4}, sizes.count(3) < 4) == (players, True, True)


@pytest.mark.parametrize("players", [3, 4, 5, 6, 7, 9, 10, 11, 13, 17, 22, 23, 49, 126, 128])
@pytest.mark.slow
def test_everyone_sits_once_a_round_and_threes_rotate_evenly(players):
    threes = Counter(dict.fromkeys(range(players), 0))
    for ranking, tables in evening(players, 7, seed=players):
        assert sorted(each for table in tables for each in table) == sorted(ranking)
        assert sorted(map(len, tables)) == sorted(table_sizes(players))
        threes.update(each for table in tables if len(table) == 3 for each in table)
        assert max(threes.values()) - min(threes.values()) <= 1


@pytest.mark.parametrize("seed", range(5))
def test_as_people_come_and_go_a_three_takes_nobody_who_has_had_more_than_someone_at_a_four(seed):
    threes = Counter()
    for _, tables in evening(23, 6, seed, staying=0.8):
        at = {size: [each for table in tables if len(table) == size for each in table] for size in (3, 4)}
        assert all(threes[short] <= threes[full] for short in at[3] for full in at[4])
        threes.update(at[3])


@pytest.mark.parametrize(("players", "rounds"), [(9, 3), (16, 3), (20, 3), (23, 3), (32, 5), (64, 8), (128, 12)])
def test_nobody_meets_twice_where_the_field_is_large_enough(players, rounds):
    for seed in range(3):
        assert repeats([table for _, tables in evening(players, rounds, seed) for table in tables]) == 0


@pytest.mark.parametrize("players", [6, 7, 8])
def test_a_small_field_has_as_few_repeats_as_any_seating_with_the_same_rotation(players):
    (_, first), (ranking, second) = evening(players, 2, seed=players)
    had_a_three = {each for table in first if len(table) == 3 for each in table}
    seatings = [[small, tuple(set(ranking) - set(small))] for small in combinations(ranking, min(map(len, first)))]
    fair = [each for each in seatings if players != 7 or not had_a_three & set(each[0])]
    assert repeats(first + second) == min(repeats(first + each) for each in fair)


def test_neighbours_in_the_ranking_sit_together_and_only_a_repeat_parts_them():
    ranking = list(range(11))
    assert seated(ranking, [], Random(0)) == [(0, 1, 2, 3), (4, 5, 6, 7), (8, 9, 10)]
    for ranking, tables in evening(128, 3, seed=1):
        spans = [ranking.index(table[-1]) - ranking.index(table[0]) for table in tables]
        assert sum(spans) / len(spans) < 6  # 3 at best, and 77 at random
