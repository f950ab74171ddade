import asyncio
import os
import shutil
import sqlite3
from datetime import date, timedelta
from threading import Event
from types import SimpleNamespace

import pytest

from rummikub_bot.service import backups as schedule
from rummikub_bot.store import files, inspection, owner
from rummikub_bot.store.daily_backups import DailyBackups
from rummikub_bot.store.database import Database
from rummikub_bot.store.files import StorageError
from tests.stored import connected, rows

TODAY = date(2030, 1, 20)


@pytest.fixture
def backups(new_database, tmp_path):
    return DailyBackups(new_database, tmp_path / "backups", 7)


def plant(backups, *days_ago, bot=7, of="games"):
    backups.folder.mkdir(exist_ok=True)
    names = [f"{of}-{TODAY - timedelta(each)}-bot{bot}.db" for each in days_ago]
    return [shutil.copy(backups.database, backups.folder / name) for name in names]


def there(backups):
    return set(backups.folder.iterdir())


def test_a_day_gets_one_private_backup_and_the_last_seven_are_kept_however_old(backups):
    old = plant(backups, 1, 2, 3, 30, 60, 90, 120, 150)
    new = backups.catch_up(TODAY, Event())
    assert (new.name, backups.catch_up(TODAY, Event())) == ("games-2030-01-20-bot7.db", None)
    assert there(backups) == {new, *old[:6]}
    assert os.name == "nt" or new.stat().st_mode & 0o777 == 0o600


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links")
def test_only_its_own_files_are_deleted(backups):
    own, from_the_future = plant(backups, *range(1, 8)), plant(backups, *range(-8, 0))
    text, link, folder = plant(backups, 20, 21, 22)
    text.write_text("not a backup")
    link.unlink(), link.symlink_to(own[0])
    folder.unlink(), folder.mkdir()
    by_hand = [shutil.copy(own[0], backups.folder / name) for name in ("2020-01-01.db", f"{own[0].stem} copy.db")]
    others = {text, link, folder, *by_hand, *from_the_future, *plant(backups, 0, 25, bot=77)}
    others |= {*plant(backups, 0, 26, of="trial")}
    own[0].with_suffix(".db.part").write_text("left by a crash")
    assert {backups.catch_up(TODAY, Event()), *own[:6], *others} == there(backups)


def in_the_way(backups, monkeypatch):
    plant(backups, 0)[0].write_text("mine")


def nearly_full(backups, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=200_000_000))


def damaged(backups, monkeypatch):
    rows(backups.database, "DROP TABLE events")


@pytest.mark.parametrize(
    ("trouble", "cause"), [(in_the_way, "in the way"), (nearly_full, "200 MB free"), (damaged, "lacks the table")]
)
def test_a_backup_that_cannot_be_made_leaves_nothing_and_displaces_nothing(backups, monkeypatch, trouble, cause):
    plant(backups, *range(1, 8))
    trouble(backups, monkeypatch)
    before = {path: path.read_bytes() for path in there(backups)}
    with pytest.raises(StorageError, match=cause):
        backups.catch_up(TODAY, Event())
    assert {path: path.read_bytes() for path in there(backups)} == before


def test_stopping_calls_it_off(backups):
    (stopping := Event()).set()
    with pytest.raises(StorageError, match="stopping"):
        backups.catch_up(TODAY, stopping)
    assert not there(backups)


def test_writes_go_through_during_a_copy_which_holds_the_moment_that_it_began(backups, monkeypatch, tmp_path):
    monkeypatch.setattr(files, "_PAGES_A_STEP", 10)
    steps = []
    with connected(backups.database) as writer, inspection.opened(backups.database) as sql:

        def write():
            steps.append(
                writer.executescript(f"PRAGMA busy_timeout = 0; REPLACE INTO bot VALUES (1, {len(steps)}, '')")
            )
            assert len(steps) < 50, "it keeps starting over"

        files.copy(sql, tmp_path / "copy.db", between_steps=write)
    assert (len(steps) > 3, rows(tmp_path / "copy.db", "SELECT * FROM bot")) == (True, [])


async def test_an_erasure_waits_for_a_backup_and_keeps_no_move_waiting_behind_it(backups):
    database = await Database.open(backups.database)
    async with database.copying:
        reader = sqlite3.connect(backups.database)
        reader.executescript("BEGIN; PRAGMA schema_version")
        scrubbing = asyncio.create_task(database.scrub())
        for _ in range(2):
            await database.write(owner.save, owner.Owner(7, "bot"))
        assert not scrubbing.done()
        reader.close()
    await scrubbing
    assert files.beside(backups.database, "-wal").stat().st_size == 0
    await database.close()


async def test_each_new_day_is_backed_up_and_a_failure_is_logged_and_tried_again(backups, monkeypatch, caplog):
    for name in ("_SECONDS_BETWEEN_LOOKS", "_SECONDS_AFTER_FAILING"):
        monkeypatch.setattr(schedule, name, 0)

    def catch_up(*arguments):
        assert database.copying.locked()
        return backups.catch_up(*arguments)

    def days():
        backups.folder.touch()
        yield TODAY
        backups.folder.unlink()
        yield from (TODAY, TODAY, TODAY + timedelta(1))
        raise EOFError

    database, watched = SimpleNamespace(copying=asyncio.Lock()), SimpleNamespace(catch_up=catch_up, folder="")
    with pytest.raises(EOFError):
        await schedule.keep_backing_up(database, watched, days().__next__)
    assert list(backups.made()) == [TODAY, TODAY + timedelta(1)]
    assert caplog.text.count("failed, and is tried again") == 1
