"""Brings something in Discord up to date whenever it is woken."""

from __future__ import annotations

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

from ...service.catch_up import CatchUp
from ...service.errors import Declined, StorageError
from ...service.tasks import Tasks
from . import failures
from .failures import DISCORD_FAILURES

log = logging.getLogger(__name__)

_Key = TypeVar("_Key")


def refresher(what: str, refresh: Callable[[_Key], Awaitable[None]], tasks: Tasks) -> CatchUp[_Key]:
    """`refresh` reads the latest state for a key and shows it. A passing failure is tried again, and a refusal is not.

    `what` names such a thing in the log.
    """

    async def attempt(key: _Key) -> bool:
        try:
            await refresh(key)
        except Declined:
            pass  # it is gone
        except (*DISCORD_FAILURES, StorageError) as error:
            level = logging.ERROR if failures.code(error) in failures.OUR_FAULT else logging.WARNING
            log.log(level, "%s %s is behind: %s", what, key, failures.describe(error))
            return not failures.is_passing(error)
        return True

    return CatchUp(attempt, tasks)
