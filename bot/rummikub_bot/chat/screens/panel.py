"""The private panel on which a move is made, whether for a seat, a lesson, a review or a puzzle."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from typing import NamedTuple

import discord
from discord import ButtonStyle, ui

from rummikub_engine import Position
from rummikub_engine.notation.words import LONGEST_MOVE
from rummikub_engine.table import Table
from rummikub_engine.tapping import RACK, Pick, rack_left
from rummikub_engine.tiles import Tile

from ...model.draft import Draft
from ...model.options import Preferences
from ...service.drafting import DraftPreview
from ..ids import MOVE_FIELD, Control, ControlKind, pack_pick
from ..text import drafts as words
from ..text import labels
from ..text.markup import lines
from .pictures import rack_picture, table_picture
from .screen import MOST_OPTIONS, Button, Screen, button

_MOST_MENUS = 8  # enough for all 160 tiles, and with the rest of the panel still under 40 components


class TileMenu(NamedTuple):
    """A menu as the player's app shows it."""

    custom_id: str
    offered: tuple[Pick, ...]
    ticked: frozenset[Pick]
    is_certain: bool = True


@dataclass(frozen=True)
class Panel:
    owner: str
    preview: DraftPreview
    preferences: Preferences
    notice: str = ""
    refused: bool = False  # the notice says what is wrong with the draft
    typed: bool = False  # and the draft was typed just now
    more: bool = False
    menus: Sequence[TileMenu] = ()  # on the panel that this one replaces, if it answers a pick

    def begin(
        self, heading: str, since: Table | None = None, marked: tuple[Tile, ...] = (), gold_since: Table | None = None
    ) -> Screen:
        """The heading, then the table and rack as the draft would leave them."""
        preview, preferences = self.preview, self.preferences
        position, shown = preview.position, preview.shown
        since = position.table if since is None or preview.readable else since
        locks = position.rules.jokers_lock_sets
        table = table_picture(
            shown.table,
            since if gold_since is None else gold_since,
            locks,
            shown.stranded,
            words.opening_caption(preview),
        )
        screen = Screen(pictures=not preferences.in_words).text(heading)
        table_words, rack_words = words.table_in_words(preview, since), words.rack_in_words(preview, preferences)
        if not (rack := rack_left(position, shown)):
            return screen.picture("table.png", table, lines(rack_words if position.rack else None, table_words))
        picked = tuple(pick.tile for pick in preview.picks if pick.source == RACK)
        screen.picture("table.png", table, table_words)
        return screen.picture("rack.png", rack_picture(rack, preferences.sorts_by_number, picked or marked), rack_words)

    def add_controls(self, screen: Screen, *, may_finish: bool = True) -> Screen:
        """The notice sits beside the controls, because on a phone the top of the panel is often out of sight."""
        preview = self.preview
        rearranging = bool(
            preview.draft.rearranging or preview.shown.stranded or any(p.source != RACK for p in preview.picks)
        )
        how = words.HOW_TO_REARRANGE if rearranging and not preview.draft.text and not self.notice else None
        screen.text(lines(words.draft_lines(preview, with_verdict=not self.refused), self.notice, how))
        self._add_tile_menus(screen, rearranging)
        self._add_place_menu(screen)
        *forward, undo, reset = self._draft_buttons(rearranging, may_finish)
        if undo and reset and not preview.picks and any(forward[1:]):  # too wide for one row of a phone
            return screen.buttons(*forward).buttons(undo, reset)
        return screen.buttons(*forward, undo, reset)

    def typing_button(self, *, to_play: bool) -> Button:
        if to_play:
            return button(labels.EDIT_MOVE if self.typed else labels.TYPE, Control(ControlKind.OPEN_FORM, self.owner))
        return button(labels.TYPE, Control(ControlKind.OPEN_DRAFT_FORM, self.owner))

    def more_button(self) -> Button:
        return button(
            labels.LESS if self.more else labels.MORE, Control(ControlKind.MORE, self.owner, int(not self.more))
        )

    def preference_buttons(self) -> list[Button]:
        by_number, in_words = self.preferences.sorts_by_number, self.preferences.in_words
        sort = (
            (labels.SORT_BY_COLOUR, ControlKind.SORT_BY_COLOUR)
            if by_number
            else (labels.SORT_BY_NUMBER, ControlKind.SORT_BY_NUMBER)
        )
        return [
            button(sort[0], Control(sort[1], self.owner)),
            button(
                labels.PICTURES if in_words else labels.WORDS, Control(ControlKind.WORDS, self.owner, int(not in_words))
            ),
        ]

    def _draft_buttons(self, rearranging: bool, may_finish: bool) -> list[Button | None]:
        preview, draft = self.preview, self.preview.draft
        picks = preview.picks

        def press(
            label: str, kind: ControlKind, style: ButtonStyle = ButtonStyle.secondary, detail: str = ""
        ) -> Button:
            return button(label, Control(kind, self.owner, draft.revision, detail), style)

        # Play is there before anything is picked, so that it can be pressed without waiting for the panel.
        if draft.text and not picks:
            main = press(
                labels.END_TURN,
                ControlKind.FINISH,
                ButtonStyle.success if preview.playable else ButtonStyle.secondary,
                preview.tiles_checksum,
            )
        elif may_finish:
            main = press(labels.PLAY, ControlKind.FINISH, ButtonStyle.success, preview.tiles_checksum)
        else:
            main = press(labels.ADD_TO_DRAFT, ControlKind.LAY, ButtonStyle.success)
        can_rearrange = not rearranging and any(pick.source != RACK for pick in preview.pickable)
        makes_a_set = any(not each.onto for each in preview.placings.values())
        return [
            main,
            press(labels.MAKE_SET, ControlKind.PLACE, ButtonStyle.primary)
            if makes_a_set or (rearranging and picks)
            else None,
            press(labels.REARRANGE, ControlKind.REARRANGE) if can_rearrange else None,
            press(labels.UNDO, ControlKind.UNDO) if draft.earlier else None,
            press(labels.RESET, ControlKind.RESET) if draft.text or picks or rearranging else None,
        ]

    def _add_tile_menus(self, screen: Screen, rearranging: bool) -> None:
        rack = [pick for pick in self.preview.pickable if pick.source == RACK]
        if self.preferences.sorts_by_number:
            order = self.preview.position.rack.by_number()
            rack.sort(key=lambda pick: order.index(pick.tile))
        table = [pick for pick in self.preview.pickable if pick.source != RACK] if rearranging else []
        rack_menus, table_menus = _evenly(rack), _by_set(table)
        if len(rack_menus) + len(table_menus) > _MOST_MENUS:
            table_menus = _evenly(table)
        picked = frozenset(self.preview.picks)
        for number, picks in enumerate([*rack_menus, *table_menus]):
            options = [
                discord.SelectOption(
                    label=words.pick_label(pick),
                    value=pack_pick(pick),
                    emoji=words.tile_emoji(pick.tile),
                    default=pick in picked,
                )
                for pick in picks
            ]
            alone = len(rack_menus if picks[0].source == RACK else table_menus) == 1
            screen.menu(
                ui.Select(
                    custom_id=self._menu_id(number, tuple(picks), picked.intersection(picks)),
                    placeholder=words.menu_title(picks, alone=alone),
                    options=options,
                    min_values=0,
                    max_values=len(options),
                )
            )

    def _menu_id(self, number: int, offered: tuple[Pick, ...], ticked: frozenset[Pick]) -> str:
        """Only a new id changes a menu's ticks. One that is right already keeps its own, since it may be open."""
        unchanged = (menu.custom_id for menu in self.menus if menu == TileMenu(menu.custom_id, offered, ticked))
        return next(unchanged, None) or Control(ControlKind.PICK, self.owner, number).unique()

    def _add_place_menu(self, screen: Screen) -> None:
        """Not needed when the only choice is the one that Make set takes."""
        placings = self.preview.placings
        if len(placings) > 1 or any(each.onto for each in placings.values()):
            options = [
                discord.SelectOption(label=words.placing_label(each), value=key)
                for key, each in islice(placings.items(), MOST_OPTIONS)
            ]
            control = Control(ControlKind.PLACE, self.owner, self.preview.draft.revision)
            screen.menu(ui.Select(custom_id=control.unique(), placeholder=words.PLACE_MENU, options=options))


def move_form(control: Control, position: Position, draft: Draft, preferences: Preferences) -> ui.Modal:
    move: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id=MOVE_FIELD,
        style=discord.TextStyle.paragraph,
        placeholder=labels.FORM_EXAMPLE,
        default=draft.text[:LONGEST_MOVE] or None,
        max_length=LONGEST_MOVE,
    )
    title = labels.FORM_TITLE if control.kind is ControlKind.SUBMIT_FORM else labels.DRAFT_FORM_TITLE
    form = ui.Modal(title=title, custom_id=control.unique())
    form.add_item(ui.TextDisplay(words.form(position, preferences)))
    form.add_item(ui.Label(text=labels.FORM_MOVE, description=labels.FORM_HELP, component=move))
    form.stop()  # as for a Screen: the router reads the answer
    return form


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
