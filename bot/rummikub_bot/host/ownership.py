"""Keeps a database to one bot. Another would find none of its servers, close their games and later erase them."""

from __future__ import annotations

import asyncio
import logging
from pathlib import Path

import discord

from ..chat.memberships import memberships
from ..chat.permissions import invite_link
from ..store import inspection, owner
from ..store.backups import keep_spare_copy
from ..store.database import Database
from ..store.files import DAYS_COPIES_ARE_KEPT
from ..store.inspection import Claim
from .config import SetupError
from .text import hosting

log = logging.getLogger(__name__)


class AnotherBotsError(SetupError):
    pass


async def open_own(path: Path, client: discord.Client, *, adopt: bool) -> Database:
    """Opens the database for a bot that has logged in. Another's is refused, untouched, unless `adopt`."""
    assert client.user
    claim = await asyncio.to_thread(inspection.claim, path)
    if (trouble := await objection(claim, path, client)) and not adopt:
        raise AnotherBotsError(trouble)
    database = await Database.open(path)
    try:
        kept = await asyncio.to_thread(keep_spare_copy, path, "adoption") if trouble else None
        await database.write(owner.hand_over if trouble else owner.save, owner.Owner(client.user.id, client.user.name))
        before = await database.write(owner.swap_version, hosting.VERSION)
    except BaseException:
        await database.close()
        raise
    if before and before != hosting.VERSION:
        log.info("%s", hosting.upgraded(before))
    if kept:
        log.info("Adopted the database. It is kept as it was for %d days as %s", DAYS_COPIES_ARE_KEPT, kept)
    return database


async def objection(claim: Claim, path: Path, client: discord.Client) -> str | None:
    """Why this bot should not use the database, and what to do. One that names no bot is judged by its servers."""
    assert client.user
    if claim.owner:
        is_ours = claim.owner.user_id == client.user.id
    else:
        is_ours = not claim.servers or any(each.id in claim.servers for each in await memberships(client))
    if is_ours:
        return None
    theirs = claim.owner and hosting.named(claim.owner.name, claim.owner.user_id)
    ours = hosting.named(client.user.name, client.user.id)
    return hosting.another_bots(path, theirs, ours, invite_link(client.application_id or 0))
