"""Inviting someone who has no Discord account, and letting them in. The caller checks who may invite."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..model.guests import LONGEST_NAME, Guest, Invitation, new_guest_id, tidy_name
from ..model.holder import MY_GAMES, Holder
from ..model.options import DAY
from ..store import browsers
from ..store import guests as stored
from ..store.database import Database, Sql
from .errors import Declined, DeclineReason
from .limits import DAYS_INVITED, MOST_BROWSERS, MOST_GUESTS, MOST_INVITATIONS
from .lobbies import Lobbies, Person, Place, check_seat_for
from .matches import Matches
from .sign_ins import hashed, new_secret
from .watchers import Watchers

MOST_LISTED = 25


class Issued(NamedTuple):
    invitation: Invitation
    secret: str  # which is not kept


class Guests:
    def __init__(self, database: Database, matches: Matches, lobbies: Lobbies, watchers: Watchers) -> None:
        self._database, self._matches, self._lobbies, self._watchers = database, matches, lobbies, watchers
        self._now = matches.now

    async def invite(self, match_id: str, inviter: Person) -> Issued:
        """To a lobby with a seat free. It does not hold the seat."""
        async with self._matches.changing(match_id) as match:
            check_seat_for(match, None)
            if inviter.id in match.barred:
                raise Declined(DeclineReason.BARRED)
        return await self._issue(inviter, Place(match.guild_id, match.channel_id), match_id, None)

    async def reissue(self, place: Place, inviter: Person, guest_id: int) -> Issued:
        """A fresh link for a guest, whose browsers are signed out. The caller tells those whom they play with."""
        issued = await self._issue(inviter, place, None, await self.guest(place.guild_id, guest_id))
        self._watchers.wake(user_id=guest_id)
        return issued

    async def withdraw(self, guild_id: int, inviter_id: int, beginning: str = "") -> bool:
        """This person's unused invitations, or the one whose id begins so. False if there was none."""
        return bool(await self._database.write(stored.withdraw, guild_id, inviter_id, beginning))

    async def unused(self, guild_id: int, inviter_id: int) -> int:
        return (await self._database.read(stored.counts, guild_id, inviter_id, self._now()))[0]

    async def guest(self, guild_id: int, guest_id: int) -> Guest:
        if not (guest := await self._database.read_latest(stored.find, guild_id, guest_id)):
            raise Declined(DeclineReason.NO_SUCH_GUEST)
        return guest

    async def in_server(self, guild_id: int, match_id: str, asker: int) -> list[Guest]:
        """The few that this person is most likely to want at this table."""
        return await self._database.read(stored.in_server, guild_id, match_id, asker, MOST_LISTED)

    async def invitation(self, secret: str, offer: str) -> Invitation | None:
        """If it is still open to the browser that offers this key. Looking claims nothing."""
        return await self._database.read(stored.invitation, hashed(secret), hashed(offer), self._now())

    async def accept(self, secret: str, offer: str, typed_name: str, known: Sequence[Holder] = ()) -> Holder:
        """Signs the browser in as the guest, and seats them if it can. The holder has that table open, if so.

        Someone whose browser is `known` as a guest of that name stays the same guest. If this is cut short, only the
        same browser can call it again, and that does the rest.
        """

        async def claim(sql: Sql) -> tuple[Invitation, Holder]:
            now = self._now()
            if not offer or not (invitation := await stored.invitation(sql, hashed(secret), hashed(offer), now)):
                raise Declined(DeclineReason.LINK_IS_DEAD)
            name = invitation.guest.name if invitation.guest else _checked(typed_name)
            guest = invitation.guest
            for each in known:
                if not guest and (each.guild_id, each.name.casefold()) == (invitation.guild_id, name.casefold()):
                    guest = await stored.find(sql, invitation.guild_id, each.user_id)
                    await browsers.remove(sql, each.browser)  # the new key takes its place
            guest = guest._replace(seen_at=now) if guest else Guest(new_guest_id(), name, now)
            holder = Holder(guest.id, guest.name, invitation.guild_id, None, browser=hashed(offer))
            await stored.claim(sql, invitation, guest, holder.browser)
            await browsers.save(sql, holder, now, MOST_BROWSERS)
            return invitation, holder

        invitation, holder = await self._database.write(claim)
        match_id = await self._seat(invitation, Person(holder.user_id, holder.name))
        await self.withdraw(invitation.guild_id, invitation.inviter_id, invitation.id)
        return replace(holder, owner_id=match_id)

    async def _seat(self, invitation: Invitation, guest: Person) -> str:
        """An invitation outlasts most lobbies, so a later one in the channel will do if the inviter is at it."""
        with suppress(Declined):
            match = await self._matches.load(await self._matches.in_channel(invitation.channel_id))
            is_meant = match.id == invitation.match_id or match.seat_of(invitation.inviter_id) is not None
            if invitation.match_id and is_meant and invitation.inviter_id not in match.barred:
                return (await self._lobbies.join(match.id, guest)).match.id
        return MY_GAMES

    async def _issue(self, inviter: Person, place: Place, match_id: str | None, guest: Guest | None) -> Issued:
        secret, now = new_secret(), self._now()
        expires_at = now + DAYS_INVITED * DAY
        invitation = Invitation(
            hashed(secret), inviter.id, inviter.name, place.guild_id, place.channel_id, expires_at, match_id, guest
        )

        async def save(sql: Sql) -> None:
            unused, guests = await stored.counts(sql, place.guild_id, inviter.id, now)
            if guest:  # it replaces any other of theirs, so it needs no limit
                await browsers.remove_all(sql, guest.id)
            elif unused >= MOST_INVITATIONS:
                raise Declined(DeclineReason.TOO_MANY_INVITATIONS)
            elif guests >= MOST_GUESTS:
                raise Declined(DeclineReason.TOO_MANY_GUESTS)
            await stored.invite(sql, invitation)

        await self._database.write(save)
        return Issued(invitation, secret)


def _checked(typed: str) -> str:
    if not (name := tidy_name(typed)):
        raise Declined(DeclineReason.NO_NAME)
    if len(name) > LONGEST_NAME:
        raise Declined(DeclineReason.NAME_TOO_LONG)
    return name
