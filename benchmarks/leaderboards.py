"""Times the leaderboard and stats queries with 100,000 games and 5,000 players in one server. The target is 50 ms."""

import statistics
import sys
import tempfile
import time
from dataclasses import replace
from itertools import accumulate, product
from pathlib import Path
from random import Random

from rummikub_bot.model.match import Match, Seat
from rummikub_bot.model.options import Options
from rummikub_bot.model.ratings import RATED, Finish, Outcome
from rummikub_bot.model.records import month_of
from rummikub_bot.store import matches, records

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.stored import call, filling

GAMES, PLAYERS, SERVER, NOW = 100_000, 5_000, 1, 1_800_000_000


def user_id(rank):
    """Eight bytes, in no order, as Discord's are."""
    return Random(rank).getrandbits(60) | 1 << 60


def fill(sql, games=GAMES, players=PLAYERS):
    """Through the bot's own recording. All in one month, and a few people play very often, which is the worst case."""
    random = Random(1)
    everyone = [Seat(user_id(rank), f"player {rank}!") for rank in range(1, players + 1)]
    weights = list(accumulate(1 / rank for rank in range(1, players + 1)))
    with sql:
        for number in range(games):
            people = {number % players}
            while len(people) < 2 + number % 3:
                people.update(random.choices(range(players), cum_weights=weights))
            seats = tuple(everyone[each] for each in random.sample(sorted(people), len(people)))
            match = Match(f"{random.getrandbits(64):016x}", SERVER, number, Options(), seats, NOW, closure="finished")
            losses = sorted(random.randint(1, 60) for _ in seats[1:])
            scores = [sum(losses), *(-each for each in losses)]
            finishes = tuple(Finish(n, s.user_id, s.name, n + 1, scores[n], 5) for n, s in enumerate(seats))
            call(sql, matches.create, match, None)
            call(sql, records.add, replace(match, game_number=1), Outcome(RATED, finishes))


def timed(job, sql, *arguments):
    start = time.perf_counter()
    call(sql, job, *arguments)
    return 1000 * (time.perf_counter() - start)


def main():
    with tempfile.TemporaryDirectory() as folder:
        with filling(path := Path(folder) / "games.db") as sql:
            fill(sql)
        with filling(path) as sql:
            askers = [user_id(rank) for rank in (1, 2, 50, 2_500, PLAYERS)]
            views = product([RATED, month_of(NOW, "UTC")], ["rating", "wins", "points"], [0, 250, 499], askers)
            times = {
                "leaderboard": [timed(records.leaderboard, sql, SERVER, *view) for view in views],
                "stats": [timed(records.stats, sql, SERVER, *pair) for pair in product(askers, askers)],
            }
            busiest = call(sql, records.stats, SERVER, askers[0], askers[0]).records[RATED].games
    print(f"{GAMES:,} games, {PLAYERS:,} players, the busiest with {busiest:,} games")
    for name, each in times.items():
        print(f"{name}: median {statistics.median(each):.1f} ms, worst {max(each):.1f} ms of {len(each)}")
    return max(map(max, times.values())) < 50


if __name__ == "__main__":
    sys.exit(not main())
