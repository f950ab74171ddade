from itertools import pairwise
from random import Random

import pytest

from rummikub_bot.model.match import Match, Seat
from rummikub_bot.model.options import Options
from rummikub_bot.model.ratings import RATED, Finish, Outcome
from rummikub_bot.store import erasing, matches, people, records
from tests.stored import call, filling, rows


@pytest.mark.slow
def test_no_trace_stays_in_a_file_whose_pages_have_been_split_and_rewritten(tmp_path):
    random = Random(1)
    everyone = {random.getrandbits(62) | 1 << 60: f"Name{random.getrandbits(40):x}!" for _ in range(150)}
    with filling(tmp_path / "games.db") as sql:
        sql.commit()
        sql.execute("PRAGMA synchronous = OFF")
        for _ in range(1200):
            seats = tuple(Seat(*each) for each in random.sample(list(everyone.items()), 3))
            finished(sql, random.getrandbits(62), *seats)
        for user_id, name in list(everyone.items())[:15]:
            call(sql, erasing.erase_person, user_id)
            sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            data = b"".join(path.read_bytes() for path in tmp_path.iterdir())
            assert (user_id.to_bytes(8) in data, name.encode() in data) == (False, False)
        assert all(name.encode() in data for name in list(everyone.values())[15:])


def finished(sql, number, *seats, guild_id=1):
    match = Match(f"{number:016x}", guild_id, number, Options(), seats, 0, closure="finished")
    call(sql, matches.create, match, None)
    finishes = tuple(Finish(n, each.user_id, each.name, n + 1, 100 * n) for n, each in enumerate(seats))
    call(sql, records.add, match, Outcome(RATED, finishes))


def test_no_step_of_erasing_someone_grows_with_their_games(tmp_path):
    largest = []
    for games in (200, 1000):
        with filling(tmp_path / f"{games}.db") as sql:
            for number in range(games):
                finished(sql, number, Seat(1, "Ann"), Seat(2 + number, "someone"))
            counts = [sql.total_changes]
            while call(sql, erasing.erase_some_history, 1):
                counts.append(sql.total_changes)
            assert sql.execute("SELECT count(*), count(person) FROM seats").fetchone()[:] == (2 * games, games)
            assert sql.execute("SELECT count(*) FROM rivals").fetchone()[0] == 0
            assert sql.execute("SELECT count(*) FROM rating_history").fetchone()[0] == games
            largest.append(max(after - before for before, after in pairwise(counts)))
    assert largest[0] == largest[1]


def test_erasing_a_stranger_writes_nothing(tmp_path):
    with filling(tmp_path / "games.db") as sql:
        finished(sql, 1, Seat(1, "Ann"), Seat(2, "Ben"))
        before = sql.total_changes
        assert not call(sql, erasing.erase_some_history, 3)
        call(sql, erasing.erase_person, 3)
        assert sql.total_changes == before


@pytest.mark.parametrize(("server_erased", "kept"), [(False, [1, 3, 5]), (True, [1, 3])])
def test_ids_and_names_go_with_the_last_thing_that_used_them(tmp_path, server_erased, kept):
    with filling(path := tmp_path / "games.db") as sql:
        finished(sql, 1, Seat(1, "Ann there"), Seat(2, "Ben"), guild_id=1)
        finished(sql, 2, Seat(1, "Ann here"), Seat(3, "Cat"), guild_id=2)
        call(sql, people.number, 4)
        call(sql, people.number, 5)
        call(sql, people.prefer, 5, {"in_words": True})
        sql.execute("UPDATE servers SET removed_at = 0 WHERE guild_id = 1")
        while call(sql, erasing.erase_some_of_server, 1):
            pass
        after = 0
        while after is not None:
            after = call(sql, erasing.erase_some_unused_people, after, server_erased)
    assert rows(path, "SELECT user_id FROM people ORDER BY 1") == [(each,) for each in kept]
    assert rows(path, "SELECT name FROM names ORDER BY 1") == [("Ann here",), ("Cat",)]
