"""Decides from a page's first message who it is for."""

from __future__ import annotations

from dataclasses import replace

from ..model.guests import is_guest
from ..model.holder import Holder, LinkKind
from ..model.owners import OwnerKind
from ..service import Service
from ..service.errors import Declined, DeclineReason
from ..service.sign_ins import hashed
from .invitations import InvitationVisit
from .messages import Hello
from .onlookers import OnlookerVisit
from .players import PlayerVisit
from .visit import Community, Visit


async def visit_for(service: Service, community: Community, hello: Hello) -> Visit:
    """Raises Declined if it opens nothing."""
    if not (link := hello.link):
        holder = replace(await service.sign_ins.holder(hashed(hello.key)), owner_id=hello.at)
        return PlayerVisit(service, community, holder, hello)
    if link.kind == LinkKind.WATCH:
        return OnlookerVisit(service, link.secret, (await service.audience.view(link.secret)).id, hello)
    guest = await _guest_by(service, hello.key)
    if link.kind != LinkKind.GUEST:
        holder = await service.links.holder(link.secret)
        if holder.owner_kind is OwnerKind.MATCH:
            await service.links.seat(holder)  # someone who was removed still has their secret
        holder = await service.sign_ins.redeem(holder, link.ticket, hello.key, hello.offer)
        # A guest has no other way back, so a member who borrows their browser must not sign them out.
        return PlayerVisit(service, community, holder, hello, is_for_this_tab=bool(guest))
    if await service.guests.invitation(link.secret, hello.offer):
        return InvitationVisit(service, link.secret, guest, hello)
    # It has been used, perhaps by this browser: people find their way back through the message that it came in.
    if not (guest := await _guest_by(service, hello.offer) or guest):
        raise Declined(DeclineReason.LINK_IS_DEAD)
    return PlayerVisit(service, community, replace(guest, owner_id=await service.directory.first_table(guest)), hello)


async def _guest_by(service: Service, key: str) -> Holder | None:
    holder = await service.sign_ins.find(hashed(key)) if key else None
    return holder if holder and is_guest(holder.user_id) else None
