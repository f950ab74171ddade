"""Decides from a page's first message who it is for."""

from __future__ import annotations

from dataclasses import replace

from ..service import Service
from ..service.sign_ins import hashed
from .messages import Hello
from .players import PlayerVisit
from .visit import Community, Visit


async def visit_for(service: Service, community: Community, hello: Hello) -> Visit:
    """Raises Declined if it opens nothing."""
    if not (link := hello.link):
        holder = replace(await service.sign_ins.holder(hashed(hello.key)), owner_id=hello.at)
    else:
        holder = await service.links.holder(link.secret)
        holder = await service.sign_ins.redeem(holder, link.ticket, hello.key, hello.offer)
    return PlayerVisit(service, community, holder, hello)
