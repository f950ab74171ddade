import asyncio

import pytest

from rummikub_bot.store.database import Database, StorageError, only_row

READ = "SELECT at FROM last_stop"


@pytest.fixture
async def database(tmp_path):
    yield (database := await Database.open(tmp_path / "games.db"))
    await database.close()


async def add_one(sql, then=None):
    (old,) = await only_row(sql, READ)
    await sql.execute("UPDATE last_stop SET at = ?", (old + 1,))
    if then:
        await then()


async def test_transactions_never_interleave(database):
    await asyncio.gather(*(database.write(add_one) for _ in range(20)))
    assert (await database.read(only_row, READ))[0] == 20


async def test_a_view_does_not_wait_for_a_transaction_and_cancelling_undoes_it(database):
    written = asyncio.Event()

    async def hang():
        written.set()
        await asyncio.Event().wait()

    writing = asyncio.create_task(database.write(add_one, hang))
    await written.wait()
    assert (await database.read(only_row, READ))[0] == 0
    writing.cancel()
    await database.write(add_one)
    assert (await database.read_latest(only_row, READ))[0] == 1


async def test_the_connection_for_views_cannot_write(database):
    with pytest.raises(StorageError, match="readonly"):
        await database.read(add_one)


async def test_a_move_waits_for_the_disk_even_after_a_write_that_did_not(database):
    writes = (database.write, database.write_unsynced, database.write)
    assert [(await write(only_row, "PRAGMA synchronous"))[0] for write in writes] == [2, 1, 2]


async def test_a_closed_database_says_so(database):
    await database.close()
    for use in (database.read, database.read_latest, database.write):
        with pytest.raises(StorageError, match="stopping"):
            await use(only_row, READ)
