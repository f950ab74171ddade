"""Works out which tiles a player sees ticked on the panel that they pressed.

A press brings Discord's copy of its message, which has the ticks that the bot last sent. The player's app shows their
own ticks instead, for as long as a menu keeps its id. So those are remembered here by that id.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import discord
from cachetools import TTLCache

from rummikub_engine.tapping.moving import Pick

from ..service.tasks import steady_time
from .delivery.replies import TOKEN_SECONDS
from .ids import Control, ControlKind, unpack_picks
from .screens.tile_menus import TileMenu


class Ticks:
    def __init__(self) -> None:
        self._made: TTLCache[tuple[int, str], TileMenu] = TTLCache(2000, TOKEN_SECONDS, steady_time)
        self._missed: TTLCache[tuple[int, str], bool] = TTLCache(2000, TOKEN_SECONDS, steady_time)

    def seen(self, interaction: discord.Interaction) -> frozenset[Pick] | None:
        """None if that cannot be known, because a pick on this panel went unanswered."""
        menus = self._menus(interaction.message)
        return ticked(menus) if all(menu.is_certain for menu in menus) else None

    def note_missed(self, interaction: discord.Interaction) -> None:
        """It was turned away. If it was a pick, its menu shows ticks that the bot never took."""
        if interaction.message and interaction.data and "values" in interaction.data:
            self._missed[interaction.message.id, str(interaction.data.get("custom_id"))] = True

    @contextmanager
    def picking(
        self, interaction: discord.Interaction, control: Control, values: list[str]
    ) -> Iterator[list[TileMenu]]:
        """The panel's menus with this pick made. It stays uncertain unless the block, which answers it, succeeds."""
        menus, chosen = self._menus(interaction.message), frozenset(unpack_picks(values))
        used = next((menu for menu in menus if menu.custom_id == str(control)), None)
        key = interaction.message.id if interaction.message else 0, str(control)
        if not used:  # the panel has been redrawn since, and its other ticks with it
            for menu in menus:
                self._made[key[0], menu.custom_id] = menu._replace(is_certain=False)
            yield [TileMenu(str(control), (), chosen)]
            return
        self._made[key] = used._replace(is_certain=False)
        picked = used._replace(ticked=chosen, is_certain=True)
        yield [picked if menu is used else menu for menu in menus]
        self._made[key] = picked

    def _menus(self, message: discord.Message | None) -> list[TileMenu]:
        if not message:
            return []
        menus = (self._made.get((message.id, menu.custom_id)) or menu for menu in _tile_menus(message))
        return [
            menu._replace(is_certain=False) if (message.id, menu.custom_id) in self._missed else menu for menu in menus
        ]


def ticked(menus: list[TileMenu]) -> frozenset[Pick]:
    return frozenset(pick for menu in menus for pick in menu.ticked)


def _tile_menus(message: discord.Message) -> Iterator[TileMenu]:
    parts: list[discord.Component] = list(message.components)
    for part in parts:
        parts += getattr(part, "children", [])
        if (
            isinstance(part, discord.SelectMenu)
            and (control := Control.parse(part.custom_id))
            and control.kind is ControlKind.PICK
        ):
            offered = unpack_picks([option.value for option in part.options])
            defaults = unpack_picks([option.value for option in part.options if option.default])
            yield TileMenu(part.custom_id, offered, frozenset(defaults))
