"""Signs a browser in as one person in one server.

Each link that is shown carries a ticket of its own, which works once. The browser makes its own key and offers it with
the ticket, so it can ask again if the answer is lost. No whole key is ever sent back.
"""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from ..model.holder import Holder
from ..model.options import DAY
from ..store import browsers as stored
from ..store.database import Database, Sql, StorageError
from .errors import Declined, DeclineReason
from .limits import DAYS_SIGNED_IN, MOST_BROWSERS
from .watchers import Watchers

_SECRET_BYTES = 16
_SECONDS_BETWEEN_MARKS = 60 * 60


def new_secret() -> str:
    return secrets.token_hex(_SECRET_BYTES)  # nothing in hex is markdown, or gets cut off the end of a link


def hashed(secret: str) -> str:
    """A secret is random and long, so it needs no salt or slow hash."""
    return hashlib.sha256(secret.encode()).hexdigest()


class SignIns:
    def __init__(self, database: Database, watchers: Watchers, clock: Callable[[], float]) -> None:
        self._database, self._watchers, self._now = database, watchers, clock

    async def with_ticket(self, secret: str, user_id: int, guild_id: int) -> str:
        """What follows the # in a link. The ticket works for a day, and only beside this secret in this server."""
        ticket = new_secret()
        with suppress(StorageError):  # it then opens only its seat
            await self._database.write_unsynced(
                stored.add_ticket, _ticket_id(secret, ticket, guild_id), user_id, self._now()
            )
        return f"{secret}-{ticket}"

    async def redeem(self, link: Holder, ticket: str, keys: Sequence[str], offer: str) -> Holder:
        """The link's owner, opened by one of the browser's `keys` if it is this person's, or else by the new `offer`.

        If none is theirs and the ticket is no good, it is the link alone. A ticket is spent even if it is not
        needed, since it stays in the browser's history.
        """

        async def redeem(sql: Sql) -> Holder:
            now = self._now()
            is_fresh = await stored.spend_ticket(sql, _ticket_id(link.secret, ticket, link.guild_id), now - DAY)
            for each in (*keys, offer):
                found = await stored.find(sql, hashed(each), now - DAYS_SIGNED_IN * DAY)
                is_theirs = found and (found[0].user_id, found[0].guild_id) == (link.user_id, link.guild_id)
                if is_theirs or (is_fresh and each == offer):
                    channel_id = link.channel_id or (found[0].channel_id if found and is_theirs else None)
                    holder = replace(link, channel_id=channel_id, secret="", browser=hashed(each), is_over=False)
                    await stored.save(sql, holder, now, MOST_BROWSERS)
                    return holder
            return link

        with suppress(StorageError):  # the page asks again when it next connects
            return await self._database.write(redeem) if offer else link
        return link

    async def find(self, browser: str) -> Holder | None:
        """By the hash of its key. Asking counts as using it."""
        now = self._now()
        if not (found := await self._database.read(stored.find, browser, now - DAYS_SIGNED_IN * DAY)):
            return None
        holder, used_at = found
        if now - used_at > _SECONDS_BETWEEN_MARKS:
            with suppress(StorageError):  # the next use will do
                await self._database.write_unsynced(stored.mark_used, holder, now)
        return holder

    async def holder(self, browser: str) -> Holder:
        """Raises Declined if it is not signed in."""
        if not (holder := await self.find(browser)):
            raise Declined(DeclineReason.SIGNED_OUT)
        return holder

    async def sign_out(self, holder: Holder) -> None:
        await self._database.write(stored.remove, holder.browser)
        self._watchers.wake(user_id=holder.user_id)

    async def sign_out_everywhere(self, user_id: int) -> None:
        """In every server. No link that has been shown signs anyone in afterwards."""
        await self._database.write(stored.remove_all, user_id)
        self._watchers.wake(user_id=user_id)


def _ticket_id(secret: str, ticket: str, guild_id: int) -> str:
    return hashed(f"{secret}{ticket}{guild_id}")
