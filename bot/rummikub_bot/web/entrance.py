"""Decides from a page's first message who it is for."""

from __future__ import annotations

from dataclasses import replace

from ..model.guests import is_guest
from ..model.holder import MY_GAMES, LinkKind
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
    link = hello.link
    if link and link.kind == LinkKind.WATCH:
        return OnlookerVisit(service, link.secret, (await service.audience.view(link.secret)).id, hello)
    found = {key: await service.sign_ins.find(hashed(key)) for key in filter(None, (hello.offer, *hello.keys))}
    known = {key: holder for key, holder in found.items() if holder}
    guests = [each for each in known.values() if is_guest(each.user_id)]
    if not link:
        usable = [known[key] for key in (hello.keys[:1] if hello.at else hello.keys) if key in known]
        if not usable:
            raise Declined(DeclineReason.SIGNED_OUT)
        holder = replace(usable[0], owner_id=hello.at)
    elif link.kind != LinkKind.GUEST:
        holder = await service.links.holder(link.secret)
        if holder.owner_kind is OwnerKind.MATCH:
            await service.links.seat(holder)  # someone who was removed still has their secret
        holder = await service.sign_ins.redeem(holder, link.ticket, hello.keys, hello.offer)
    elif await service.guests.invitation(link.secret, hello.offer):
        return InvitationVisit(service, link.secret, guests, hello)
    elif guests:  # it has been used, and people find their way back through the message that it came in
        is_theirs = len(guests) == 1 or hello.offer in known
        holder = replace(guests[0], owner_id=await service.directory.first_table(guests[0]) if is_theirs else MY_GAMES)
    else:
        raise Declined(DeclineReason.LINK_IS_DEAD)
    return PlayerVisit(service, community, holder, hello, known)
