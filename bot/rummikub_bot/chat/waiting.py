"""Turns each private answer to joining into that player's rack when the tiles are dealt."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from datetime import datetime, timedelta

import discord

from ..service import Service
from ..service.errors import Declined
from .replies import DISCORD_FAILURES, describe
from .screens.panel import panel_screen

log = logging.getLogger(__name__)

_TOKEN_LIFE = timedelta(minutes=14, seconds=50)


class WaitingRoom:
    """Tokens are not stored. After a restart or a long wait, the answer's My rack button does the job."""

    def __init__(self, service: Service) -> None:
        self._matches = service.matches
        self._answers: dict[tuple[str, int], tuple[datetime, discord.Interaction]] = {}

    def remember(self, match_id: str, interaction: discord.Interaction) -> None:
        self._forget_expired()
        self._answers[match_id, interaction.user.id] = discord.utils.utcnow() + _TOKEN_LIFE, interaction

    async def show_racks(self, match_id: str) -> None:
        self._forget_expired()
        answers = [self._answers.pop(key)[1] for key in list(self._answers) if key[0] == match_id]
        await asyncio.gather(*(self._show_rack(match_id, answer) for answer in answers))

    def _forget_expired(self) -> None:
        now = discord.utils.utcnow()
        self._answers = {key: answer for key, answer in self._answers.items() if answer[0] > now}

    async def _show_rack(self, match_id: str, interaction: discord.Interaction) -> None:
        try:
            with suppress(Declined):  # they left before the deal
                screen = panel_screen(await self._matches.view_for(match_id, interaction.user.id))
                await interaction.edit_original_response(view=screen.view(), attachments=screen.files())
        except DISCORD_FAILURES as error:
            log.info("Match %s: an answer to joining could not be updated: %s", match_id, describe(error))
