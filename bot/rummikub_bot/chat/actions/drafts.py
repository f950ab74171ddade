"""Working on the panel, whether a seat or an exercise owns it."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress

from discord import Interaction, app_commands

from ...model.owners import OwnerKind
from ...service import Service
from ...service.drafting import Edit, Picked, Typed
from ...service.errors import Declined, StorageError
from ...service.previews import SeenOnPanel
from ...service.searcher import SearchError
from ..delivery.replies import ask
from ..ids import Control, ControlKind
from ..locales import speaking_to
from ..screens.form import move_form
from ..screens.tile_menus import TileMenu
from ..text import drafts as words
from ..text.panel import LINK_RENEWED
from ..ticks import Ticks, ticked
from .feedback import Feedback
from .owners import PanelOwner
from .presenter import SeatPresenter

_SECONDS_TO_CHECK = 2  # autocomplete cannot be deferred


class DraftActions:
    def __init__(
        self, service: Service, presenter: SeatPresenter, owners: Mapping[OwnerKind, PanelOwner], ticks: Ticks
    ) -> None:
        self._service, self._presenter, self._owners, self._ticks = service, presenter, owners, ticks

    async def show(self, interaction: Interaction, owner: str, feedback: Feedback) -> None:
        await self._of(owner).show(interaction, owner, feedback)

    async def edit(
        self, interaction: Interaction, control: Control, edit: Edit | Typed, menus: Sequence[TileMenu] = ()
    ) -> None:
        await self._of(control.owner).edit(interaction, control.owner, edit, self._seen(interaction, control), menus)

    async def play(self, interaction: Interaction, control: Control, move: str) -> None:
        await self._of(control.owner).play(interaction, control.owner, move, control.number)

    async def finish(self, interaction: Interaction, control: Control) -> None:
        await self._of(control.owner).finish(interaction, control.owner, self._seen(interaction, control))

    async def pick(self, interaction: Interaction, control: Control, values: list[str]) -> None:
        with self._ticks.picking(interaction, control, values) as menus:
            await self.edit(interaction, control, Picked(ticked(menus)), menus)

    async def prefer(self, interaction: Interaction, owner: str, *, more: bool = False, **changes: bool) -> None:
        await self._service.people.prefer(interaction.user.id, **changes)
        await self.show(interaction, owner, Feedback(more=more))

    async def renew_link(self, interaction: Interaction, owner: str) -> None:
        await self._of(owner).renew_link(interaction, owner)
        await self.show(interaction, owner, Feedback(LINK_RENEWED()))

    async def open_form(self, interaction: Interaction, owner: str, submit: ControlKind) -> None:
        position, draft, preferences, revision = await self._of(owner).to_type_into(interaction, owner)
        # Text is not read first: that could wait for the worker, and a form cannot be deferred.
        so_far = draft.mistyped or self._service.drafting.unread(position, draft).as_text
        await ask(interaction, move_form(Control(submit, owner, revision), position, so_far, preferences))

    async def check_typing(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        move = " ".join(words.without_verdict(typed).split())
        if not words.has_room_for_verdict(move):
            return []
        checking = asyncio.create_task(self._verdict(interaction, move))
        done, _ = await asyncio.wait([checking], timeout=_SECONDS_TO_CHECK)
        return [app_commands.Choice(name=text, value=text) for task in done if (text := task.result())]

    def _of(self, owner: str) -> PanelOwner:
        return self._owners[OwnerKind.of(owner)]

    def _seen(self, interaction: Interaction, control: Control) -> SeenOnPanel:
        return SeenOnPanel(control.number, self._ticks.seen(interaction), control.detail)

    async def _verdict(self, interaction: Interaction, move: str) -> str | None:
        with await speaking_to(interaction, self._service), suppress(Declined, StorageError, SearchError):
            admission, user_id = self._service.admission, interaction.user.id
            with admission.arrival(user_id) as arrival:
                async with admission.serving(arrival):
                    match_id = await self._presenter.match_here(interaction)
                    view, position = await self._service.turns.position(match_id, user_id)
                    proposal = await self._service.reader.read(position, move, user_id)
            return words.suggestion(move, position, proposal, view.assisted)
        return None
