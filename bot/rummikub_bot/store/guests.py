"""Guests, and the invitations that make them. An invitation goes by its secret's hash."""

from __future__ import annotations

from ..model.guests import Guest, Invitation
from . import people
from .database import Sql, first_row, only_row
from .people import PERSON

_GUESTS = "SELECT user_id, name, seen_at FROM guests JOIN people USING (person) JOIN names USING (name_id)"


async def find(sql: Sql, guild_id: int, user_id: int) -> Guest | None:
    row = await first_row(sql, f"{_GUESTS} WHERE guild_id = ? AND user_id = ?", (guild_id, user_id))
    return Guest(*row) if row else None


async def in_server(sql: Sql, guild_id: int, match_id: str, asker: int, most: int) -> list[Guest]:
    """Those with a place in this match first, then the asker's own, each by when they were last seen."""
    rows = await sql.execute_fetchall(
        f"""{_GUESTS} WHERE guild_id = ? ORDER BY guests.person IN
        (SELECT person FROM seats WHERE match_id = ? UNION SELECT person FROM reservations WHERE match_id = ?)
        IS 1 DESC, invited_by = {PERSON} IS 1 DESC, seen_at DESC LIMIT ?""",
        (guild_id, match_id, match_id, asker, most),
    )
    return [Guest(*row) for row in rows]


async def absent(sql: Sql, since: float) -> list[int]:
    return [row["user_id"] for row in await sql.execute_fetchall(f"{_GUESTS} WHERE seen_at < ?", (since,))]


async def counts(sql: Sql, guild_id: int, inviter_id: int, now: float) -> tuple[int, int]:
    """This person's unused invitations in the server, and their guests there with those that they still expect."""
    unused, expected, guests = await only_row(
        sql,
        """SELECT count(*), count(*) - count(guest),
        (SELECT count(*) FROM guests WHERE invited_by = :who AND guild_id = :guild)
        FROM invitations WHERE person = :who AND guild_id = :guild AND expires_at > :now""",
        {"who": await people.find(sql, inviter_id), "guild": guild_id, "now": now},
    )
    return unused, guests + expected


async def invite(sql: Sql, invitation: Invitation) -> None:
    """A fresh link replaces any other for its guest."""
    inviter = await people.numbers(sql, invitation.inviter_id, invitation.inviter)
    guest = await people.find(sql, invitation.guest.id) if invitation.guest else None
    await sql.execute("DELETE FROM invitations WHERE guest = ?", (guest,))
    await sql.execute(
        """INSERT INTO invitations
        VALUES (:id, :person, :name_id, :guild_id, :channel_id, :match_id, :guest, NULL, :expires_at)""",
        invitation._asdict() | inviter | {"guest": guest},
    )


async def invitation(sql: Sql, invitation_id: str, browser: str, now: float) -> Invitation | None:
    """Unless it has run out, or another browser has claimed it."""
    row = await first_row(
        sql,
        """SELECT hash, user_id, name, guild_id, channel_id, expires_at, match_id,
        (SELECT user_id FROM people WHERE person = guest) FROM invitations
        JOIN people USING (person) JOIN names USING (name_id)
        WHERE hash = ? AND coalesce(claimed_by = ?, 1) AND expires_at > ?""",
        (invitation_id, browser, now),
    )
    return Invitation._make((*row[:7], row[7] and await find(sql, row["guild_id"], row[7]))) if row else None


async def claim(sql: Sql, invitation: Invitation, guest: Guest, browser: str) -> None:
    """Adds the guest if they are new."""
    who = await people.numbers(sql, guest.id, guest.name)
    await sql.execute(
        f"""INSERT INTO guests VALUES (?, ?, ?, {PERSON}, ?)
        ON CONFLICT (person) DO UPDATE SET seen_at = excluded.seen_at""",
        (who["person"], who["name_id"], invitation.guild_id, invitation.inviter_id, guest.seen_at),
    )
    query = "UPDATE invitations SET guest = ?, claimed_by = ? WHERE hash = ?"
    await sql.execute(query, (who["person"], browser, invitation.id))


async def withdraw(sql: Sql, guild_id: int, inviter_id: int, beginning: str) -> int:
    """Those of this person's whose ids begin so. Returns how many there were."""
    query = f"DELETE FROM invitations WHERE person = {PERSON} AND guild_id = ? AND hash LIKE ?"
    return (await sql.execute(query, (inviter_id, guild_id, f"{beginning}%"))).rowcount


async def prune_invitations(sql: Sql, now: float) -> None:
    await sql.execute("DELETE FROM invitations WHERE expires_at <= ?", (now,))
