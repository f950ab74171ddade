"""The panel's menus of tiles to pick."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import discord
from discord import ui

from rummikub_engine.tapping.moving import RACK, Pick

from ...service.previews import DraftPreview
from ..ids import Control, ControlKind, pack_pick
from ..text import drafts as words
from ..text.tables import tile_emoji
from .screen import MOST_OPTIONS, Menu

_MOST_MENUS = 8  # enough for all 160 tiles, and with the rest of the panel still under 40 components


class TileMenu(NamedTuple):
    """A menu as the player's app shows it."""

    custom_id: str
    offered: tuple[Pick, ...]
    ticked: frozenset[Pick]
    is_certain: bool = True


def tile_menus(
    owner: str, preview: DraftPreview, shown: Sequence[TileMenu], *, by_number: bool, with_table: bool
) -> list[Menu]:
    """Only a new id changes a menu's ticks. One that is `shown` right already keeps its own, since it may be open."""
    rack = [pick for pick in preview.pickable if pick.source == RACK]
    if by_number:
        order = preview.position.rack.by_number()
        rack.sort(key=lambda pick: order.index(pick.tile))
    table = [pick for pick in preview.pickable if pick.source != RACK] if with_table else []
    rack_menus, table_menus = _evenly(rack), _by_set(table)
    if len(rack_menus) + len(table_menus) > _MOST_MENUS:
        table_menus = _evenly(table)
    menus: list[Menu] = []
    for number, picks in enumerate([*rack_menus, *table_menus]):
        ticked = frozenset(preview.picks).intersection(picks)
        unchanged = (menu.custom_id for menu in shown if menu == TileMenu(menu.custom_id, tuple(picks), ticked))
        alone = len(rack_menus if picks[0].source == RACK else table_menus) == 1
        menus.append(
            ui.Select(
                custom_id=next(unchanged, None) or Control(ControlKind.PICK, owner, number).unique(),
                placeholder=words.menu_title(picks, alone=alone),
                options=[_option(pick, pick in ticked) for pick in picks],
                min_values=0,
                max_values=len(picks),
            )
        )
    return menus


def _option(pick: Pick, is_ticked: bool) -> discord.SelectOption:
    label, emoji = words.pick_label(pick), tile_emoji(pick.tile)
    return discord.SelectOption(label=label, value=pack_pick(pick), emoji=emoji, default=is_ticked)


def _evenly(picks: Sequence[Pick]) -> list[Sequence[Pick]]:
    menus = -(-len(picks) // MOST_OPTIONS)
    return [picks[len(picks) * number // menus : len(picks) * (number + 1) // menus] for number in range(menus)]


def _by_set(picks: Sequence[Pick]) -> list[Sequence[Pick]]:
    menus: list[Sequence[Pick]] = []
    for _, tiles in groupby(picks, lambda pick: pick.source):
        for together in _evenly(list(tiles)):
            if menus and len(menus[-1]) + len(together) <= MOST_OPTIONS:
                menus[-1] = [*menus[-1], *together]
            else:
                menus.append(together)
    return menus
