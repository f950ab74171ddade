"""Looks into a bot's database from outside, and sets up positions in it."""

import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace

from rummikub_bot.store import matches, schema
from rummikub_bot.store.codec import dump_event, dump_game
from rummikub_engine.events import Dealt
from rummikub_engine.game import Game
from rummikub_engine.notation.layout import parse_rack, parse_table

_KEPT_OPEN = {}


@contextmanager
def connected(path):
    if sql := _KEPT_OPEN.get(path):
        try:
            yield sql
        finally:
            sql.rollback()
        return
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        sql.row_factory = sqlite3.Row
        yield sql


@contextmanager
def kept_open(path):
    """Meanwhile everything here shares one connection to it, since a new one must read the whole schema."""
    with connected(path) as _KEPT_OPEN[path]:
        try:
            yield
        finally:
            del _KEPT_OPEN[path]


def rows(path, query, *values):
    with connected(path) as sql:
        return [tuple(row) for row in sql.execute(query, values)]


class Blocking:
    """A plain connection for the store's functions, so that a test can call them from anywhere without awaiting."""

    def __init__(self, sql):
        self.sql = sql

    async def execute(self, query, values=()):
        return self.sql.execute(query, values)

    async def executemany(self, query, values):
        return self.sql.executemany(query, values)

    async def execute_fetchall(self, query, values=()):
        return self.sql.execute(query, values).fetchall()


def call(sql, job, *arguments):
    try:
        job(Blocking(sql), *arguments).send(None)
    except StopIteration as finished:
        return finished.value
    raise AssertionError(f"{job.__name__} waited for something other than SQL")


@contextmanager
def filling(path):
    """A new database, in one transaction with the bot's own settings."""
    schema.upgrade(path)
    with connected(path) as sql, sql:
        sql.executescript(f"{schema.SETTINGS}; BEGIN")
        yield sql


def open_in(path, channel_id):
    with connected(path) as sql:
        return call(sql, matches.open_in, channel_id)


def load(path, match_id):
    with connected(path) as sql:
        return call(sql, matches.load, match_id)


def log(path, match_id, number=1):
    with connected(path) as sql:
        return call(sql, matches.log, match_id, number)


def arranged(game, *racks, table="", pool="o1 o2 o3 o4", opened=True):
    hands = list(game.hands)
    for offset, rack in enumerate(racks):
        if rack:
            seat = (game.turn + offset) % len(hands)
            hands[seat] = replace(hands[seat], rack=parse_rack(rack), opened=opened)
    return replace(game, hands=tuple(hands), table=parse_table(table), pool=tuple(parse_rack(pool)))


def rewrite_game(path, match, game):
    query = "UPDATE games SET state = ? WHERE match_id = ? AND number = ?"
    rows(path, query, dump_game(game), match.id, match.game_number)


def redeal(path, match, *racks, pool="o1 o2 o3 o4"):
    """Begins the game again with the racks in order from the player on turn, and a log that agrees."""
    game = arranged(match.game, *racks, pool=pool)
    dealt = Dealt(game.first_draw, game.turn, tuple(hand.rack for hand in game.hands), game.pool)
    rows(path, "DELETE FROM events WHERE match_id = ? AND game = ? AND step > 0", match.id, match.game_number)
    query = "UPDATE events SET event = ? WHERE match_id = ? AND game = ?"
    rows(path, query, dump_event(dealt), match.id, match.game_number)
    rewrite_game(path, match, Game.start(game.rules, dealt))


def open_match(path, channel_id):
    with connected(path) as sql:
        match_id = call(sql, matches.open_in, channel_id)
        return match_id and call(sql, matches.load, match_id)
