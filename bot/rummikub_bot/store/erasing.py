"""Erases a person or a server, in steps short enough that games elsewhere go on between them.

`secure_delete` is always on, so what is deleted is overwritten.

Discord's ids are only in `people`, and names only in `names`; other tables hold their row numbers. Each person also has
a random tag, which stays in `erased`. Unlike a row number, it cannot come to mean someone else after a restore.
"""

from __future__ import annotations

from ..model.draft import Draft
from . import codec, people
from .database import Sql, first_row, only_row

_MATCHES_AT_ONCE = 10
_ROWS_AT_ONCE = 100
_PEOPLE_AT_ONCE = 200
_ON_THE_PAGE = ("browsers", "invitations", "guests")
_OWN_TABLES = ("records", "hidden", "reservations", "notices", "exercises", "solves", *_ON_THE_PAGE)
_KEYS = {
    "records": "guild_id, kind, person",
    "rivals": "guild_id, person, rival",
    "solvers": "guild_id, day, person",
    "rating_history": "guild_id, person, number",
    "hidden": "guild_id, person",
    "posts": "guild_id, name",
    "tournaments": "id",
    "browsers": "hash",
    "tickets": "hash",
    "invitations": "hash",
    "guests": "person",
}


async def open_seats(sql: Sql, user_id: int) -> list[str]:
    """The open matches that know this person."""
    rows = await sql.execute_fetchall(
        """SELECT id FROM matches WHERE closure IS NULL AND id IN
        (SELECT match_id FROM seats WHERE person = :who UNION SELECT match_id FROM reservations WHERE person = :who)""",
        {"who": await people.find(sql, user_id)},
    )
    return [row["id"] for row in rows]


async def brought_back(sql: Sql) -> list[int]:
    """The ids of people who were erased, and are here again through a restore."""
    return [row[0] for row in await sql.execute_fetchall("SELECT user_id FROM people JOIN erased USING (tag)")]


async def erase_some_history(sql: Sql, user_id: int) -> bool:
    """Whatever grows with how much they have played, apart from open matches. True while there is more."""
    person = await people.find(sql, user_id)
    return person is not None and await _erase_some_history(sql, person, open_too=False)


async def erase_person(sql: Sql, user_id: int) -> None:
    """Their seats stay, with nobody in them, so that everyone else's games and totals are unchanged."""
    if (person := await people.find(sql, user_id)) is None:
        return
    while await _erase_some_history(sql, person, open_too=True):
        pass
    await sql.execute("INSERT OR IGNORE INTO erased SELECT tag FROM people WHERE person = ?", (person,))
    nobody = "person = NULL, name_id = NULL, status = iif(status = 'in', 'out', status)"
    await sql.execute(f"UPDATE entrants SET {nobody} WHERE person = ?", (person,))
    await sql.execute("UPDATE guests SET invited_by = NULL WHERE invited_by = ?", (person,))
    await sql.execute("DELETE FROM invitations WHERE guest = ?", (person,))
    for table in (*_OWN_TABLES, "names", "people"):
        await sql.execute(f"DELETE FROM {table} WHERE person = ?", (person,))
    await rebuild_people(sql)


async def erase_some_of_server(sql: Sql, guild_id: int) -> bool:
    """True while there is more. Then come `erase_some_unused_people` and `erase_server_itself`."""
    if not await first_row(sql, "SELECT 1 FROM servers WHERE guild_id = ? AND removed_at IS NOT NULL", (guild_id,)):
        return False  # the bot has just been invited back
    if await _delete_some(sql, "tournaments", most=1, guild_id=guild_id):
        return True
    query = "DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE guild_id = ? LIMIT ?)"
    if (await sql.execute(query, (guild_id, _MATCHES_AT_ONCE))).rowcount:
        return True
    # Rivals and ratings are found through records, so they go first.
    for table in ("rivals", "rating_history", "records", "solvers", "hidden", "posts", *_ON_THE_PAGE):
        if await _delete_some(sql, table, guild_id=guild_id):
            return True
    return False


async def erase_server_itself(sql: Sql, guild_id: int) -> None:
    """Last of all, since its row is what makes the next start finish an erasure that was stopped."""
    await sql.execute("DELETE FROM servers WHERE guild_id = ? AND removed_at IS NOT NULL", (guild_id,))


async def erase_some_unused_people(sql: Sql, after: int, server_erased: bool) -> int | None:
    """The ids and names that nothing refers to, among the next few people. Returns where to go on from, if anywhere.

    After a server is erased, those who now sit and solve nowhere lose their preferences and solves as well.
    """
    query = "SELECT max(person) FROM (SELECT person FROM people WHERE person > ? ORDER BY person LIMIT ?)"
    last: int | None = (await only_row(sql, query, (after, _PEOPLE_AT_ONCE)))[0]
    these, span = "person > ? AND person <= ?", (after, last)
    if server_erased:
        gone = f"person IN (SELECT person FROM people WHERE {these} AND {_unused('people', 'seats', 'solvers')})"
        await sql.execute(f"DELETE FROM solves WHERE {gone}", span)
        defaults = "sorts_by_number = 0, in_words = 0, sorts_table = 0, notify = 0, chosen_language = NULL"
        await sql.execute(f"UPDATE people SET {defaults} WHERE {gone}", span)
    unused = _unused("names", "seats", "records", "solvers", "exercises", "entrants", "reservations", *_ON_THE_PAGE)
    await sql.execute(f"DELETE FROM names WHERE {these} AND {unused}", span)
    unused = _unused("people", "names", "hidden", "reservations", "notices", "exercises", "solves", "tickets")
    unused += " AND NOT EXISTS (SELECT 1 FROM guests WHERE invited_by = people.person)"
    prefers_nothing = "NOT (sorts_by_number OR in_words OR sorts_table OR notify OR chosen_language IS NOT NULL)"
    await sql.execute(f"DELETE FROM people WHERE {these} AND {prefers_nothing} AND {unused}", span)
    return last


async def rebuild_people(sql: Sql) -> None:
    """Splitting a page leaves copies of rows in its unused space, where `secure_delete` does not reach.

    Dropping a table does overwrite its pages, and these two do not grow with the games played.
    """
    for table in ("people", "names"):
        query = "SELECT sql FROM sqlite_master WHERE tbl_name = ? AND sql IS NOT NULL ORDER BY type DESC"
        create, *indexes = (row[0] for row in await sql.execute_fetchall(query, (table,)))
        for statement in (
            f"CREATE TEMP TABLE kept AS SELECT * FROM {table}",
            f"DROP TABLE {table}",
            create,
            f"INSERT INTO {table} SELECT * FROM kept",
            "DROP TABLE kept",
            *indexes,
        ):
            await sql.execute(statement)


async def _erase_some_history(sql: Sql, person: int, *, open_too: bool) -> bool:
    if seats := await sql.execute_fetchall(
        """SELECT match_id, seat FROM seats CROSS JOIN matches ON id = match_id
        WHERE person = ? AND (closure IS NOT NULL OR ?) LIMIT ?""",
        (person, open_too, _ROWS_AT_ONCE),
    ):
        await sql.executemany("DELETE FROM results WHERE match_id = ? AND seat = ?", seats)
        await sql.executemany(
            """UPDATE seats SET person = NULL, name_id = NULL, draft = ?, arrangement = NULL, secret = NULL
            WHERE match_id = ? AND seat = ?""",
            [(codec.dump_draft(Draft()), *seat) for seat in seats],
        )
        return True
    if rivals := await sql.execute_fetchall(
        """SELECT guild_id, rival FROM rivals
        WHERE guild_id IN (SELECT guild_id FROM records WHERE person = :who) AND person = :who LIMIT :most""",
        {"who": person, "most": _ROWS_AT_ONCE},
    ):
        both_ways = [(guild, *pair) for guild, rival in rivals for pair in ((person, rival), (rival, person))]
        await sql.executemany("DELETE FROM rivals WHERE guild_id = ? AND person = ? AND rival = ?", both_ways)
        return True
    for (guild_id,) in await sql.execute_fetchall("SELECT DISTINCT guild_id FROM records WHERE person = ?", (person,)):
        if await _delete_some(sql, "rating_history", guild_id=guild_id, person=person):
            return True
    return await _delete_some(sql, "solvers", person=person) or await _delete_some(sql, "tickets", person=person)


async def _delete_some(sql: Sql, table: str, most: int = _ROWS_AT_ONCE, **values: int) -> bool:
    key, matching = _KEYS[table], " AND ".join(f"{column} = ?" for column in values)
    query = f"DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {table} WHERE {matching} LIMIT ?)"
    return bool((await sql.execute(query, (*values.values(), most))).rowcount)


def _unused(table: str, *users: str) -> str:
    """A condition on a row of `people` or `names`: that none of these tables refers to it."""
    same = f"person = {table}.person" + (" AND name_id = names.name_id" if table == "names" else "")
    return " AND ".join(f"NOT EXISTS (SELECT 1 FROM {user} WHERE {same})" for user in users)
