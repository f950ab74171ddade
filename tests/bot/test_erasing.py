from random import Random

from rummikub_bot.model.match import Match, Seat
from rummikub_bot.model.options import Options
from rummikub_bot.model.ratings import RATED, Finish, Outcome
from rummikub_bot.store import erasing, matches, records
from tests.stored import call, filling


def test_no_trace_stays_in_a_file_whose_pages_have_been_split_and_rewritten(tmp_path):
    random = Random(1)
    people = {random.getrandbits(62) | 1 << 60: f"Name{random.getrandbits(40):x}!" for _ in range(150)}
    with filling(tmp_path / "games.db") as sql:
        sql.commit()
        sql.execute("PRAGMA synchronous = OFF")
        for number in range(1200):
            seats = tuple(Seat(*each) for each in random.sample(list(people.items()), 3))
            match = Match(f"{random.getrandbits(64):016x}", 1, number, Options(), seats, 0, closure="finished")
            call(sql, matches.create, match, None)
            finishes = tuple(Finish(n, each.user_id, each.name, n + 1, 100 * n) for n, each in enumerate(seats))
            call(sql, records.add, match, Outcome(RATED, finishes))
        for user_id, name in list(people.items())[:15]:
            call(sql, erasing.erase_person, user_id)
            call(sql, erasing.scrub)
            data = b"".join(path.read_bytes() for path in tmp_path.iterdir())
            assert (user_id.to_bytes(8) in data, name.encode() in data) == (False, False)
        assert all(name.encode() in data for name in list(people.values())[15:])
