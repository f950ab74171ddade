"""Looks into a bot's database from outside, and sets up positions in it."""

import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace

from rummikub_bot.store import matches
from rummikub_bot.store.codec import dump_game
from rummikub_engine.notation.layout import parse_rack, parse_table


@contextmanager
def connected(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as sql:
        sql.row_factory = sqlite3.Row
        yield sql


def rows(path, query, *values):
    with connected(path) as sql:
        return [tuple(row) for row in sql.execute(query, values)]


def open_in(path, channel_id):
    with connected(path) as sql:
        return matches.open_in(sql, channel_id)


def load(path, match_id):
    with connected(path) as sql:
        sql.execute("BEGIN")
        return matches.load(sql, match_id)


def log(path, match_id, number=1):
    with connected(path) as sql:
        return matches.log(sql, match_id, number)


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
