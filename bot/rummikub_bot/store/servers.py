"""Each server's settings, and whether the bot is still in it."""

from __future__ import annotations

from collections.abc import Callable

from ..model.options import ServerSettings
from . import codec, people
from .database import Sql, first_row
from .people import PERSON

NOT_HIDDEN = "person NOT IN (SELECT person FROM hidden WHERE guild_id = ?)"


async def mark_present(sql: Sql, guild_id: int) -> None:
    """The bot is in this server, so its data is not to be erased."""
    await sql.execute(
        "INSERT INTO servers (guild_id) VALUES (?) ON CONFLICT (guild_id) DO UPDATE SET removed_at = NULL", (guild_id,)
    )


async def add_if_new(sql: Sql, guild_id: int, first: ServerSettings) -> None:
    query = "INSERT OR IGNORE INTO servers (guild_id, settings) VALUES (?, ?)"
    await sql.execute(query, (guild_id, codec.dump_settings(first)))


async def settings(sql: Sql, guild_id: int) -> ServerSettings:
    row = await first_row(sql, "SELECT settings FROM servers WHERE guild_id = ?", (guild_id,))
    return codec.load_settings(row[0]) if row and row[0] else ServerSettings()


async def change_settings(
    sql: Sql, guild_id: int, change: Callable[[ServerSettings], ServerSettings]
) -> ServerSettings:
    await mark_present(sql, guild_id)
    changed = change(await settings(sql, guild_id))
    await sql.execute("UPDATE servers SET settings = ? WHERE guild_id = ?", (codec.dump_settings(changed), guild_id))
    return changed


async def with_live_leaderboards(sql: Sql) -> list[int]:
    """Also those whose message has yet to be taken down."""
    rows = await sql.execute_fetchall(
        """SELECT guild_id FROM servers WHERE json_extract(settings, '$.leaderboard') IS NOT NULL
        OR EXISTS (SELECT 1 FROM posts WHERE (guild_id, name) = (servers.guild_id, 'leaderboard'))"""
    )
    return [row[0] for row in rows]


async def is_present(sql: Sql, guild_id: int) -> bool:
    return bool(await first_row(sql, "SELECT 1 FROM servers WHERE guild_id = ? AND removed_at IS NULL", (guild_id,)))


async def set_hidden(sql: Sql, guild_id: int, user_id: int, hidden: bool) -> None:
    """Takes someone off the server's boards, even before their first game, or puts them back."""
    await mark_present(sql, guild_id)
    if hidden:
        await sql.execute("INSERT OR IGNORE INTO hidden VALUES (?, ?)", (guild_id, await people.number(sql, user_id)))
    else:
        await sql.execute(f"DELETE FROM hidden WHERE guild_id = ? AND person = {PERSON}", (guild_id, user_id))


async def is_hidden(sql: Sql, guild_id: int, user_id: int) -> bool:
    return bool(
        await first_row(sql, f"SELECT 1 FROM hidden WHERE guild_id = ? AND person = {PERSON}", (guild_id, user_id))
    )


async def removals(sql: Sql) -> dict[int, float | None]:
    """Every server with data here, and when the bot was removed from it."""
    return {row[0]: row[1] for row in await sql.execute_fetchall("SELECT guild_id, removed_at FROM servers")}


async def mark_removed(sql: Sql, guild_id: int, now: float) -> None:
    await sql.execute("UPDATE servers SET removed_at = coalesce(removed_at, ?) WHERE guild_id = ?", (now, guild_id))


async def open_matches(sql: Sql, guild_id: int) -> dict[int, str]:
    """By channel."""
    rows = await sql.execute_fetchall(
        "SELECT channel_id, id FROM matches WHERE guild_id = ? AND closure IS NULL", (guild_id,)
    )
    return {row[0]: row[1] for row in rows}
