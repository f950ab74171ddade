"""Gives another try to matches that could not be read, since the fault may have been in the bot and not in them."""

from __future__ import annotations

import logging
from random import Random

from ..model import flow
from ..store import matches as stored
from ..store.database import Database
from .matches import Matches

log = logging.getLogger(__name__)


async def bring_back_matches(database: Database, matches: Matches, random: Random) -> None:
    """Each starts its turn afresh, with a new board."""
    for match_id in await database.read_latest(stored.aside):
        try:
            if await database.write(stored.bring_back, match_id, matches.now()):
                log.info("Match %s can be read again, so it goes on", match_id)
                await _carry_on(matches, match_id, random)
            else:
                log.info("Match %s can be read again, but its channel or its tournament has moved on", match_id)
        except stored.UnreadableError as error:
            log.warning("Match %s still cannot be read (%s), so it stays set aside", match_id, error)
        except Exception:  # one match must not keep the bot from starting
            log.exception("Match %s could not be brought back", match_id)


async def _carry_on(matches: Matches, match_id: str, random: Random) -> None:
    async with matches.changing(match_id) as match:
        match = await matches.commit(match, flow.new_turn(match, matches.now()))
        # Someone who was erased meanwhile left only an empty seat.
        while not match.closure and (empty := [seat for seat in match.people if not match.seats[seat].user_id]):
            match = await matches.commit(match, *flow.without(match, empty[0], "left", random, matches.now()))
