"""The tables that concern one person in a server, as pairs of a match and its channel."""

from __future__ import annotations

from . import people
from .database import Sql


async def own(sql: Sql, guild_id: int, user_id: int) -> list[tuple[str, int]]:
    """Those on their turn first, then those that wait for their Ready, each with the soonest deadline first."""
    rows = await sql.execute_fetchall(
        """SELECT id, channel_id FROM seats CROSS JOIN matches ON id = seats.match_id
        LEFT JOIN games ON (games.match_id, number) = (id, game_number)
        WHERE person = ? AND NOT has_left AND guild_id = ? AND closure IS NULL
        ORDER BY finished_at IS NULL AND seat IS iif(json_valid(state), json_extract(state, '$.turn'), NULL) DESC,
        finished_at IS NOT NULL AND NOT ready DESC, deadline NULLS LAST""",
        (await people.find(sql, user_id), guild_id),
    )
    return [(row[0], row[1]) for row in rows]


async def lobbies(sql: Sql, guild_id: int, user_id: int) -> list[tuple[str, int]]:
    """Those with a seat that this person could take. Any reserved for them come first, and then the newest."""
    rows = await sql.execute_fetchall(
        """SELECT id, channel_id FROM matches LEFT JOIN reservations AS own ON (own.match_id, own.person) = (id, :who)
        WHERE guild_id = :guild AND closure IS NULL AND game_number = 0 AND own.barred IS NOT 1
        AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = id AND person = :who)
        AND (SELECT count(*) FROM seats WHERE match_id = id)
            + (SELECT count(*) FROM reservations WHERE match_id = id AND NOT barred AND person IS NOT :who)
            < iif(json_valid(rules), json_extract(rules, '$.players'), 0)
        ORDER BY own.barred IS NULL, created_at DESC""",
        {"guild": guild_id, "who": await people.find(sql, user_id)},
    )
    return [(row[0], row[1]) for row in rows]


async def reserved(sql: Sql, guild_id: int, user_id: int) -> list[tuple[str, int]]:
    rows = await sql.execute_fetchall(
        f"""SELECT id, channel_id FROM reservations CROSS JOIN matches ON id = match_id
        WHERE person = {people.PERSON} AND NOT barred AND guild_id = ? AND closure IS NULL ORDER BY created_at""",
        (user_id, guild_id),
    )
    return [(row[0], row[1]) for row in rows]


async def finished(sql: Sql, guild_id: int, user_id: int, most: int) -> list[tuple[str, int]]:
    """Closed ones that they stayed in and that have a score, the latest first."""
    rows = await sql.execute_fetchall(
        f"""SELECT id, channel_id FROM seats CROSS JOIN matches ON id = match_id
        WHERE person = {people.PERSON} AND NOT has_left AND guild_id = ? AND closure <> 'unreadable' AND sheet <> '[]'
        ORDER BY changed_at DESC LIMIT ?""",
        (user_id, guild_id, most),
    )
    return [(row[0], row[1]) for row in rows]
