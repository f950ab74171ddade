"""What is stored stays as released, letter for letter."""

from dataclasses import fields

import pytest

from rummikub_bot.model.draft import Draft
from rummikub_bot.model.match import Vote
from rummikub_bot.model.options import LiveLeaderboard, Options, ServerSettings
from rummikub_bot.store import codec, schema
from rummikub_engine import Rules
from rummikub_engine.events import TookBack
from rummikub_engine.notation.layout import parse_rack, parse_table
from rummikub_engine.tapping.layout import Layout
from rummikub_engine.tapping.moving import Pick
from rummikub_engine.tiles import JOKER
from tests.stored import rows

from .test_stored_data import BETWEEN_GAMES, old_database


@pytest.mark.parametrize(
    ("table", "column", "kind"),
    [
        ("matches", "rules", "rules"),
        ("matches", "sheet", "sheet"),
        ("games", "state", "game"),
        ("events", "event", "event"),
        ("exercises", "draft", "draft"),
        ("exercises", "position", "position"),
        ("servers", "settings", "settings"),
    ],
)
def test_released_json_is_written_back_unchanged(tmp_path, table, column, kind):
    newest = old_database(path := tmp_path / "old.db", 2)[BETWEEN_GAMES]
    if table in ("games", "events"):  # the others were written before there were timeouts
        rows(path, f"DELETE FROM {table} WHERE match_id != ?", newest)
    stored = [text for (text,) in rows(path, f"SELECT {column} FROM {table} WHERE {column} IS NOT NULL")]
    load, dump = getattr(codec, f"load_{kind}"), getattr(codec, f"dump_{kind}")
    assert stored
    assert [dump(load(text)) for text in stored] == stored


@pytest.mark.parametrize(
    ("table", "column", "kind"), [("games", "state", "game"), ("events", "event", "event"), ("seats", "draft", "draft")]
)
def test_the_first_versions_rows_are_migrated_to_what_is_written_now(tmp_path, table, column, kind):
    old_database(path := tmp_path / "old.db", 1)
    before = rows(path, f"SELECT {column} FROM {table}")
    schema.upgrade(path)
    stored = [text for (text,) in rows(path, f"SELECT {column} FROM {table}")]
    load, dump = getattr(codec, f"load_{kind}"), getattr(codec, f"dump_{kind}")
    assert len(stored) == len(before) > 1
    assert [dump(load(text)) for text in stored] == stored


def test_votes_are_stored_as_released():
    votes = (Vote(motion="end", seat=1, step=7),)
    assert (codec.dump_votes(votes), codec.load_votes('[["end", 1, 7]]')) == ('[["end", 1, 7]]', votes)


def test_a_takeback_is_stored_as_released():
    event, text = TookBack(1, 7, (JOKER,)), '{"format":1,"kind":"took_back","seat":1,"step":7,"pool":"j"}'
    assert (codec.dump_event(event), codec.load_event(text)) == (text, event)


RULES = Rules(name="modern", players=3, opening_points=50, table_play_in_opening=True, joker_penalty=25, timeout_draw=3)
OPTIONS = Options(rules=RULES, games=2, clock=60, clock_when_alone=True, level="hard", assist=True, rated=False)
SETTINGS = ServerSettings(
    defaults=OPTIONS, timezone="Asia/Seoul", channels=(5,), leaderboard=LiveLeaderboard(6, "2026-12"), language="ko"
)
LAYOUT = Layout(
    parse_table("r3 j r5"), parse_table("r3-5"), (JOKER,), tuple(parse_rack("r4")), highest=2, rows=((JOKER,),)
)
DRAFT = Draft(
    move=LAYOUT, earlier=("", "r7", LAYOUT), picks=(Pick(2, 1, JOKER),), rearranging=True, revision=3, mistyped="r77"
)


def test_no_field_is_left_out():
    for value in (RULES, OPTIONS, SETTINGS, DRAFT, LAYOUT):  # a new field must be set above, to other than its default
        assert [field.name for field in fields(value) if getattr(value, field.name) == field.default] == []
    assert codec.load_settings(codec.dump_settings(SETTINGS)) == SETTINGS
    assert codec.load_draft(codec.dump_draft(DRAFT)) == DRAFT
