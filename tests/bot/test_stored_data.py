"""A database from every schema version must open whole and play on. Add a file to `databases/`; never edit one."""

import sqlite3
from contextlib import closing
from functools import reduce
from pathlib import Path
from random import Random

import pytest

import rummikub_bot.store
from rummikub_bot.service import Service
from rummikub_bot.store.database import Database
from rummikub_bot.store.matches import MatchStore
from rummikub_engine.game import Game
from tests.end_to_end.room import InProcess

VERSIONS = range(1, len(list((Path(rummikub_bot.store.__file__).parent / "migrations").glob("*.sql"))) + 1)
LOBBY, UNDER_WAY, FINISHED = 1, 2, 3  # channels


@pytest.fixture(params=VERSIONS)
async def stored(request, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((Path(__file__).parent / f"databases/version-{request.param}.sql").read_text())
        ids = dict(old.execute("SELECT channel_id, id FROM matches"))
    database = await Database.open(tmp_path / "old.db")
    yield database, ids
    await database.close()


async def test_games_load_and_their_logs_replay_to_the_same_state(stored):
    store, ids = MatchStore(stored[0]), stored[1]
    under_way, finished = await store.load(ids[UNDER_WAY]), await store.load(ids[FINISHED])
    assert str(under_way.game.table).startswith("1: k2 b2 o2; 2: r10 o10 j; 3: k1 r1 b1 o1")
    assert (under_way.people, under_way.seats[3].computer) == ([0, 1], "easy")
    assert (finished.rules.name, finished.game.result.scores) == ("modern", (-14, 40, -7, -19))
    for match in (under_way, finished):
        dealt, *actions = await store.log(match.id, 1)
        assert reduce(Game.after, actions, Game.start(match.rules, dealt)) == match.game


async def test_play_goes_on(stored):
    service, ids = Service(stored[0], InProcess(), lambda: 0.0, Random(0)), stored[1]
    assert (await service.lobbies.start(ids[LOBBY], 10)).match.game.pool == 78
    before = await service.matches.view(await service.matches.in_channel(UNDER_WAY))
    assert (await service.turns.draw(before.id, before.on_turn.user_id)).match.game.pool == before.game.pool - 1
