"""A restore does not bring back someone who asked to be forgotten."""

from contextlib import asynccontextmanager
from random import Random

import pytest

from rummikub_bot.host.text import hosting
from rummikub_bot.service import Service
from rummikub_bot.service.lobbies import Person, Place
from rummikub_bot.service.searcher import InlineSearcher
from rummikub_bot.store.backups import back_up, restore
from rummikub_bot.store.database import Database
from tests.stored import load, rows

from .tables import on_the_clock
from .test_stored_data import old_database

ZED, ANN = Person(0x1122334455667788, "Zebedee"), Person(2, "Ann")


@asynccontextmanager
async def running(path):
    database = await Database.open(path)
    await (service := Service(database, InlineSearcher(), InlineSearcher(), lambda: 1.79e9, Random(1))).start()
    try:
        yield service
    finally:
        await service.close()
        await database.close()


def people(path):
    return {user_id for (user_id,) in rows(path, "SELECT user_id FROM people")}


def holds_zed(path):
    return ZED.id.to_bytes(8) in (data := path.read_bytes()) or ZED.name.encode() in data


@pytest.fixture
async def forgotten(tmp_path):
    """A database, a backup from before Zed was erased from it, and the game that they were then playing."""
    async with running(path := tmp_path / "games.db") as service:
        match = await on_the_clock(service, people=[ZED, ANN])
        back_up(path, backup := tmp_path / "backup.db")
        await service.people.forget(ZED.id)
    assert (holds_zed(backup), holds_zed(path)) == (True, False)
    return path, backup, match.id


async def test_they_are_erased_again_however_often_it_is_restored(forgotten):
    path, backup, match_id = forgotten
    for _ in range(2):
        restored = restore(backup, path)
        assert "1 person has asked to be forgotten" in hosting.restored(path, restored, 30)
        async with running(path):
            pass
        assert (restored.gap, holds_zed(path), people(path)) == (None, False, {ANN.id})
        assert list(load(path, match_id).game.result.winners) == [1]


async def test_whoever_comes_after_them_is_not_erased_and_nor_are_they_if_they_return(forgotten, tmp_path):
    path, *_ = forgotten
    async with running(path) as service:
        await on_the_clock(service, Place(1, 5), [Person(3, "Cat"), ZED])
    back_up(path, later := tmp_path / "later.db")
    assert restore(later, path)[1:] == (0, None)


@pytest.mark.parametrize("there", ["nothing", "a ruin", "another"])
async def test_without_the_list_it_says_so_and_erases_nobody_by_mistake(forgotten, tmp_path, there):
    _, backup, _ = forgotten
    path = tmp_path / "elsewhere.db"
    if there == "a ruin":
        path.write_text("ruined")
    if there == "another":
        async with running(path) as service:
            await on_the_clock(service)
            await service.people.forget(1)
    restored = restore(backup, path)
    assert (restored.to_erase, restored.gap) == (0, "no_list")
    assert "may be back" in hosting.restored(path, restored, 30)


async def test_a_backup_from_before_the_list_loses_those_who_have_asked_since(tmp_path):
    for name in ("games.db", "backup.db"):
        old_database(tmp_path / name, 12)
    async with running(path := tmp_path / "games.db") as service:
        await service.people.forget(11)
    assert restore(tmp_path / "backup.db", path)[1:] == (1, "older_than_list")
    async with running(path):
        assert people(path) == people(tmp_path / "backup.db") - {11}
