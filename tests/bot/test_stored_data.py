"""A database from every schema version must open whole and play on. Add a file to `databases/`; never edit one."""

import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

import pytest

from rummikub_bot.model.exercise import LessonKey, PracticeKey
from rummikub_bot.model.options import LiveLeaderboard
from rummikub_bot.service import Service
from rummikub_bot.service.lobbies import Person
from rummikub_bot.service.searcher import InlineSearcher
from rummikub_bot.service.sign_ins import hashed
from rummikub_bot.store import boards, exercises, files, inspection, posts, schema, tournaments
from rummikub_bot.store.backups import restore
from rummikub_bot.store.database import Database, only_row
from rummikub_bot.tournaments.standings import standings
from rummikub_engine import Position
from rummikub_engine.history import turns
from rummikub_engine.tiles import spell
from tests.stored import call, connected, load, log, rows

pytestmark = pytest.mark.slow

VERSIONS = range(1, len(files.migrations()) + 1)
LOBBY, UNDER_WAY, FINISHED, BETWEEN_GAMES, THINNED = 1, 2, 3, 4, 5  # channels


def old_database(path, version):
    with closing(sqlite3.connect(path)) as old:
        old.executescript((Path(__file__).parent / f"databases/version-{version}.sql").read_text("utf-8"))
        return dict(old.execute("SELECT channel_id, id FROM matches"))


@pytest.fixture(scope="module", params=VERSIONS)
def upgraded(request, tmp_path_factory):
    ids = old_database(path := tmp_path_factory.mktemp("upgraded") / "old.db", request.param)
    schema.upgrade(path)
    return path, ids


@pytest.fixture
async def stored(upgraded, tmp_path):
    path, ids = upgraded
    database = await Database.open(shutil.copy(path, tmp_path / "old.db"))
    service = Service(database, InlineSearcher(), InlineSearcher(), lambda: 1.8e9, Random(0))
    yield service, database.path, ids
    await service.close()
    await database.close()


async def test_games_load_and_their_logs_replay_to_the_same_state(stored):
    _, path, ids = stored
    under_way, finished = load(path, ids[UNDER_WAY]), load(path, ids[FINISHED])
    assert str(under_way.game.table).startswith("1: k2 b2 o2; 2: r10 o10 j; 3: k1 r1 b1 o1")
    assert (under_way.people, under_way.seats[3].computer) == ([0, 1], "easy")
    assert (under_way.clock, under_way.rated) == (0, False)
    assert (finished.options.rules.name, finished.game.result.scores) == ("modern", (-14, 40, -7, -19))
    for match in (under_way, finished):
        replayed = list(turns(*log(path, match.id)))[-1].after
        # After a departure, earlier versions kept more than a round.
        assert replayed == replace(match.game, recent=match.game.recent[-len(replayed.recent) :])


async def test_play_goes_on_and_old_games_can_be_reviewed(stored):
    service, path, ids = stored
    assert (await service.lobbies.start(ids[LOBBY], 10)).match.game.pool == 78
    before = await service.matches.view(await service.matches.in_channel(UNDER_WAY))
    after = await service.turns.draw(before.id, before.on_turn.user_id, before.revision, sure=True)
    assert after.match.game.pool == before.game.pool - 1
    finished = load(path, ids[FINISHED])
    assert finished.id in [game.match_id for game, _ in await service.reviews.recent(finished.guild_id, 10)]
    assert (await service.reviews.review(finished.id, 1, 10)).review.best


async def test_an_upgrade_keeps_drafts_sorting_and_boards_to_delete(tmp_path):
    ids = old_database(path := tmp_path / "old.db", 1)
    rows(path, "UPDATE seats SET draft = ?, sorts_by_number = 1 WHERE seat = 0", 'r7 "ü"')
    rows(path, "UPDATE boards SET message_id = 7, old_message_ids = '[5, 6]' WHERE match_id = ?", ids[UNDER_WAY])
    rows(path, "UPDATE games SET state = '{damaged' WHERE match_id = ?", ids[FINISHED])
    await (await Database.open(path)).close()
    seat = load(path, ids[UNDER_WAY]).seats[0]
    assert (seat.draft.text, seat.preferences.sorts_by_number) == ('r7 "ü"', True)
    assert rows(path, "SELECT * FROM old_boards") == [(5, UNDER_WAY), (6, UNDER_WAY)]
    assert rows(path, "SELECT message_id FROM boards WHERE message_id") == [(7,)]


async def test_a_copy_is_made_before_an_upgrade_and_kept_30_days(tmp_path):
    old_database(path := tmp_path / "old.db", 1)
    for _ in range(2):
        await (await Database.open(path)).close()
    (spare,) = tmp_path.glob("*.bak")
    assert (rows(spare, "PRAGMA user_version"), len(rows(spare, "SELECT * FROM matches"))) == ([(1,)], 3)
    (own := tmp_path / "old.db-before-christmas.bak").touch()
    for days, is_kept in ((29, True), (31, False)):
        files.prune_spare_copies(path, time.time() + days * 24 * 60 * 60)
        assert (spare.exists(), own.exists()) == (is_kept, True)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_backup_from_any_version_can_be_restored(tmp_path, version):
    ids = old_database(tmp_path / "backup.db", version)
    restore(tmp_path / "backup.db", tmp_path / "new" / "games.db")
    assert load(tmp_path / "new" / "games.db", ids[UNDER_WAY]).live_game


@pytest.mark.parametrize("upgraded", VERSIONS[1:], indirect=True)
async def test_matches_records_settings_and_puzzles_open(stored):
    service, path, ids = stored
    match = load(path, ids[BETWEEN_GAMES])
    assert (len(match.sheet), match.seats[0].ready, len(match.rating_changes)) == (1, True, 3)
    assert (await service.servers.stats(match.guild_id, 10, 11)).records["rated"].games == 1
    assert (await service.servers.settings(match.guild_id)).timezone == "Europe/Paris"
    assert (await service.lobbies.ready(match.id, 11, 1)).match.game_number == 2
    query = "SELECT id, key FROM exercises JOIN people USING (person) WHERE user_id = 11 AND kind = 'puzzle'"
    ((exercise_id, day),) = rows(path, query)
    assert (await service.exercises.view(exercise_id, 11)).exercise.draft.picks
    answer = (await service.puzzles.of(date.fromisoformat(day))).answer
    await service.exercises.play(exercise_id, match.guild_id, Person(11, "Bob"), answer)
    assert [each.user_id for each in await service.puzzles.solvers(match.guild_id, date.fromisoformat(day))] == [10]


@pytest.mark.parametrize("upgraded", VERSIONS[5:], indirect=True)
async def test_a_tapped_draft_and_a_sorted_table_open(stored):
    service, _, ids = stored
    view = await service.matches.view_for(ids[UNDER_WAY], 11)
    preview = await service.drafting.preview(view.hand.position, view.draft)
    assert (len(preview.layout.played), len(preview.layout.tray), view.preferences.sorts_table) == (1, 4, True)
    assert view.draft.undone().move.tray == preview.layout.played


@pytest.mark.parametrize("upgraded", VERSIONS[6:], indirect=True)
async def test_removals_and_a_vote_for_another_open(stored):
    _, path, ids = stored
    match = load(path, ids[THINNED])
    assert [action.why for action in match.game.recent] == ["voted", "idle"]
    assert (match.votes, match.resumed_by, match.waiting_since) == ((("remove", 1, 2),), 1, 1.79e9)


async def test_a_draft_that_was_tapped_as_text_goes_on_with_offers(stored):
    service, path, ids = stored
    position = Position.parse("r3-5, k1-3", "k5 b5 r2")
    draft = '{"format":1,"text":"krb5","earlier":[""],"picks":[[-1,0,"r3"]],"rearranging":false,"revision":1}'
    rows(path, "UPDATE seats SET draft = ?", draft)
    preview = await service.drafting.preview(position, load(path, ids[UNDER_WAY]).seats[0].draft)
    assert (spell(preview.layout.tray), [str(pick.tile) for pick in preview.picks]) == ("r3 r4", ["r3"])
    assert [str(offer.placing.set) for offer in preview.offers.values()] == ["r3 r4 r5"]


async def test_commits_reach_the_disk_on_macos_too(tmp_path):
    database = await Database.open(tmp_path / "games.db")
    assert (await database.write(only_row, "PRAGMA fullfsync"))[0] == 1
    await database.close()


def test_the_owner_and_a_ping_that_is_not_yet_a_board_open(tmp_path):
    ids = old_database(path := tmp_path / "old.db", 3)
    assert inspection.claim(path).owner == (100, "Rummikub")
    schema.upgrade(path)
    with connected(path) as sql:
        assert call(sql, boards.load, ids[UNDER_WAY])[:3] == (8, 0, 26)


@pytest.mark.parametrize("upgraded", VERSIONS[2:], indirect=True)
async def test_a_board_that_was_posted_counts_as_announcing_its_turn(stored):
    _, path, _ = stored
    query = "SELECT announced_revision, boards.revision FROM matches JOIN boards ON match_id = id WHERE closure IS NULL"
    assert all(announced == posted for announced, posted in rows(path, query))
    assert max(rows(path, query)) > (0, 0)


async def test_moving_ids_and_names_into_their_own_tables_changes_no_row(tmp_path):
    old_database(path := tmp_path / "old.db", 4)
    rows(path, "INSERT INTO guests SELECT id, 77, 1 FROM matches")
    rows(path, "UPDATE seats SET name = 'renamed' WHERE user_id = 10 AND match_id = (SELECT min(id) FROM matches)")
    named, known = "LEFT JOIN people USING (person) LEFT JOIN names USING (name_id)", "JOIN people USING (person)"
    joins = {"people": "", "guests": known, "exercises": known, "solves": known}
    joins |= {"seats": named, "records": named, "solvers": named}
    joins["rivals"] = f"{known} JOIN (SELECT person AS rival, user_id AS rival_id FROM people) USING (rival)"
    before = {}
    for table in joins:
        columns = [name for (name,) in rows(path, "SELECT name FROM pragma_table_info(?)", table) if name != "notify"]
        compared = {"name": "coalesce(name, '')", "draft": "json_extract(draft, '$.text', '$.layout')"}
        listed = ", ".join(compared.get(name, name) for name in columns)
        before[table] = listed, set(rows(path, f"SELECT {listed} FROM {table}"))
    await (await Database.open(path)).close()
    for table, (listed, old) in before.items():
        new = set(rows(path, f"SELECT {listed} FROM {table.replace('guests', 'reservations')} {joins[table]}"))
        assert old
        assert old <= new if table == "people" else old == new


async def test_someone_from_before_an_upgrade_leaves_no_trace_in_the_file(stored):
    service, path, _ = stored
    await service.people.forget(10)
    data = b"".join(each.read_bytes() for each in path.parent.iterdir() if each.suffix != ".bak")
    assert (b"player 0" in data, b"player 1" in data) == (False, True)
    assert rows(path, "SELECT 1 FROM people WHERE user_id = 10") == []


@pytest.mark.parametrize("upgraded", VERSIONS[7:], indirect=True)
async def test_links_and_arrangements_open(stored):
    service, _, ids = stored
    view = await service.links.seat(await service.links.holder("a" * 32))
    assert (view.match.id, view.arrangement.columns, view.arrangement.rack[1]) == (ids[UNDER_WAY], 13, None)
    assert (view.arrangement.rows[0].x, spell(view.arrangement.rows[0].tiles)) == (3, "k2 b2 o2")
    exercise, link = await service.links.exercise(await service.links.holder("b" * 32))
    assert (exercise.user_id, link.name, exercise.arrangement.columns) == (11, "player 1", 20)


@pytest.mark.parametrize("upgraded", VERSIONS[:8], indirect=True)
async def test_nobody_from_before_the_welcome_is_a_newcomer(stored):
    service, _, _ = stored
    assert (await service.people.preferences(10)).knows_of_lessons


@pytest.mark.parametrize("upgraded", VERSIONS[8:], indirect=True)
async def test_a_newcomer_and_a_lessons_channel_open(stored):
    service, _, _ = stored
    assert [(await service.people.preferences(each)).knows_of_lessons for each in (10, 11)] == [False, True]
    exercise, link = await service.links.exercise(await service.links.holder("c" * 32))
    assert (exercise.key.number, link.channel_id) == (5, 6)


@pytest.mark.parametrize("upgraded", VERSIONS[1:], indirect=True)
async def test_a_rating_history_reaches_back_before_an_upgrade(stored):
    service, path, ids = stored
    stats = await service.servers.stats(load(path, ids[BETWEEN_GAMES]).guild_id, 10, 10)
    assert stats.history.ratings == [1000, stats.records["rated"].rating]


@pytest.mark.parametrize("upgraded", VERSIONS[9:], indirect=True)
async def test_a_live_leaderboard_and_someone_taken_off_it_open(stored):
    service, path, _ = stored
    assert (await service.servers.settings(1)).leaderboard == LiveLeaderboard(7, "2026-09")
    board, _ = await service.servers.leaderboard(1, "rating", "all", 0, 12)
    assert ([row.record.user_id for row in board.rows], board.is_asker_hidden) == ([11, 10], True)
    with connected(path) as sql:
        assert call(sql, posts.load, 1, "leaderboard") == (7, 70, 536870999)


@pytest.mark.parametrize("upgraded", VERSIONS[10:], indirect=True)
async def test_a_title_a_stopped_game_and_a_tournament_in_mid_round_open(stored):
    service, path, ids = stored
    stopped = load(path, ids[21])
    assert (stopped.closure, stopped.game.result.ending) == ("stopped", "stopped")
    assert stopped.tournament[1:5] == (20, 1, 1, False)
    winner = stopped.seats[stopped.game.result.winners[0]].user_id
    assert (await service.servers.stats(1, winner, winner)).titles == 1
    tournament = await service.tournaments.view((await service.tournaments.open_in(1))[30])
    assert (tournament.options.rules.name, tournament.has_final, len(tournament.active)) == ("modern", True, 6)
    await service.tournaments.deal(tournament.id, tournament.tables[1], 32)
    for channel_id in (31, 32):
        await service.referee.stop(await service.matches.in_channel(channel_id), 99, 1)
    assert (await service.tournaments.view(tournament.id)).stage == "break"


@pytest.mark.parametrize("upgraded", VERSIONS, indirect=True)
async def test_languages_open_and_everyone_known_before_them_has_english(stored, request):
    service, path, ids = stored
    server = await service.servers.language(load(path, ids[UNDER_WAY]).guild_id)
    found = [server.code, (await service.languages.of(10)).code, (await service.languages.of(11)).code]
    assert found == (["fr", "ko", "nl"] if request.node.callspec.params["upgraded"] >= 12 else ["en"] * 3)


@pytest.mark.parametrize("upgraded", VERSIONS[12:], indirect=True)
async def test_the_list_of_erasures_opens(stored):
    _, path, _ = stored
    assert rows(path, "SELECT tag FROM erased") == [("5D1E0C77A3B94F62",)]


@pytest.mark.parametrize("upgraded", VERSIONS[13:], indirect=True)
async def test_a_no_show_and_a_warning_open(stored):
    _, path, ids = stored
    assert load(path, ids[BETWEEN_GAMES]).sheet[0].absent == (2,)
    under_way = load(path, ids[THINNED])
    assert (under_way.warned, under_way.seats[0].has_moved, under_way.seats[1].has_moved) == (True, False, True)


@pytest.mark.parametrize("upgraded", VERSIONS[15:], indirect=True)
async def test_the_pages_settings_and_a_ping_that_is_owed_open(stored):
    service, path, _ = stored
    one, other = [await service.people.preferences(user_id) for user_id in (10, 11)]
    assert (one.muted, one.shows_letters, other.muted, other.shows_letters) == (True, False, False, True)
    with connected(path) as sql:
        assert call(sql, boards.load, "0aa777062b91fa35").unpinged == {1}


@pytest.mark.parametrize("version", VERSIONS[10:13])
async def test_an_upgrade_keeps_a_finished_tournaments_order_and_ranks_an_open_one_anew(tmp_path, version):
    old_database(path := tmp_path / "old.db", version)
    rows(path, "INSERT INTO entrants SELECT id, 99, NULL, NULL, 'out', 0 FROM tournaments")
    await (await Database.open(path)).close()
    with connected(path) as sql:
        finished, playing = (call(sql, tournaments.load, call(sql, tournaments.latest_in, 1, at)) for at in (20, 30))
    assert [(each.entrant, each.score.points) for each in standings(finished)] == [(1, 33), (99, 0), (2, -7), (3, -26)]
    assert (finished.winners, playing.counts_missed_rounds, playing.entrants[99].status) == ([1], True, "barred")


@pytest.mark.parametrize(("channel", "is_kept"), [(UNDER_WAY, True), (FINISHED, False)])
def test_notify_me_passes_from_an_open_table_to_its_player(tmp_path, channel, is_kept):
    ids = old_database(path := tmp_path / "old.db", 16)
    rows(path, "UPDATE seats SET notify = (match_id, seat) = (?, 0)", ids[channel])
    schema.upgrade(path)
    assert [seat.preferences.notify for seat in load(path, ids[UNDER_WAY]).seats[:2]] == [is_kept, False]


@pytest.mark.parametrize("upgraded", VERSIONS[16:], indirect=True)
async def test_a_persons_notify_me_opens(stored):
    service, _, _ = stored
    assert (await service.people.preferences(11)).notify


@pytest.mark.parametrize("upgraded", VERSIONS[17:], indirect=True)
async def test_a_browser_and_a_ticket_open(stored):
    service, _, _ = stored
    assert (await service.sign_ins.holder(hashed("d" * 32))).user_id == 11
    assert (await service.sign_ins.redeem(await service.links.holder("a" * 32), "e" * 32, (), "f" * 32)).browser


@pytest.mark.parametrize("upgraded", VERSIONS[18:], indirect=True)
async def test_a_guest_their_reserved_seat_and_an_invitation_open(stored):
    service, _, _ = stored
    gran = await service.sign_ins.holder(hashed("9" * 32))
    assert [each.reserved for each in await service.directory.own(1, gran.user_id)] == [{gran.user_id: "Gran"}]
    assert (await service.guests.invitation("8" * 32, "")).inviter_id == 11


@pytest.mark.parametrize("upgraded", VERSIONS[19:], indirect=True)
async def test_a_watch_link_opens(stored):
    service, _, ids = stored
    assert (await service.audience.view("7" * 32)).id == ids[UNDER_WAY]


@pytest.mark.parametrize("upgraded", VERSIONS[21:], indirect=True)
def test_a_helping_hand_and_extra_minutes_open(upgraded):
    path, ids = upgraded
    assert [seat.is_helped for seat in load(path, ids[LOBBY]).seats] == [False, True]
    assert load(path, ids[UNDER_WAY]).extra_minutes == 2


@pytest.mark.parametrize("upgraded", VERSIONS[21:], indirect=True)
def test_a_strategy_lesson_and_a_practice_puzzle_open(upgraded):
    with connected(upgraded[0]) as sql:
        keys = [call(sql, exercises.load, "x" + digit * 15).key for digit in "56"]
    assert keys == [LessonKey(6), PracticeKey(2, 3)]


@pytest.mark.parametrize(
    ("upgraded", "version"),
    [(1, "0.1.0"), (12, "0.2.0 or 0.3.0"), (15, "0.5.1"), (20, "0.7.0"), (21, "0.8.0")],
    indirect=["upgraded"],
)
def test_the_version_that_last_ran_is_known(upgraded, version):
    assert rows(upgraded[0], "SELECT version FROM last_run") == [(version,)]


def test_a_new_database_was_upgraded_from_nothing(new_database):
    assert rows(new_database, "SELECT version FROM last_run") == []
