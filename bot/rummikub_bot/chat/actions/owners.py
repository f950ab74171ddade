"""What the panel needs of its owner, which is a seat in a match or an exercise."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from discord import Interaction

from rummikub_engine import Position

from ...model.draft import Draft
from ...model.options import Preferences
from ...service.drafting import Edit, Typed
from ...service.previews import SeenOnPanel
from ..screens.tile_menus import TileMenu
from .feedback import Feedback


class ToTypeInto(NamedTuple):
    position: Position
    draft: Draft
    preferences: Preferences
    revision: int = 0  # of a match


class PanelOwner(Protocol):
    """Each method is given the owner's id. The first four answer with the panel, even if the move is refused."""

    async def show(self, interaction: Interaction, owner_id: str, feedback: Feedback, /) -> None: ...

    async def edit(
        self,
        interaction: Interaction,
        owner_id: str,
        edit: Edit | Typed,
        seen: SeenOnPanel,
        menus: Sequence[TileMenu],
        /,
    ) -> None: ...

    async def play(self, interaction: Interaction, owner_id: str, move: str, revision: int, /) -> None: ...

    async def finish(self, interaction: Interaction, owner_id: str, seen: SeenOnPanel, /) -> None: ...

    async def to_type_into(self, interaction: Interaction, owner_id: str, /) -> ToTypeInto: ...

    async def renew_link(self, interaction: Interaction, owner_id: str, /) -> None:
        """The old link stops working, and its pages close."""
