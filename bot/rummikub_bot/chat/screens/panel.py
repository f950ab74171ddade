"""The private panel on which a move is made, whether for a seat, a lesson, a review or a puzzle."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import discord
from discord import ButtonStyle, ui

from rummikub_engine.table import Table
from rummikub_engine.tapping.moving import RACK
from rummikub_engine.tiles import Tile

from ...language import Phrase
from ...model.options import Preferences
from ...service.previews import DraftPreview
from ..ids import Control, ControlKind
from ..text import drafts as words
from ..text import labels
from ..text.markup import lines, small
from ..text.tables import caption
from .offers import add_offers
from .pictures import draft_picture, rack_picture, set_order
from .screen import MOST_COMPONENTS, MOST_OPTIONS, Button, Menu, Screen, TableLink, button
from .tile_menus import TileMenu, tile_menus

_COMPONENTS_AROUND = 11  # two passages, two pictures, the owner's row of five buttons, and a warning
_COMPONENTS_FOR_A_LINK = 2
_BUTTONS_ACROSS_A_PHONE = 4


@dataclass(frozen=True)
class Panel:
    owner: str
    preview: DraftPreview
    preferences: Preferences
    notice: str = ""
    refused: bool = False  # the notice says what is wrong with the draft
    typed: bool = False  # a move that was typed to be played has just been refused
    more: bool = False
    menus: Sequence[TileMenu] = ()  # on the panel that this one replaces, if it answers a pick
    link: TableLink | None = None

    def begin(
        self, heading: str, since: Table | None = None, marked: tuple[Tile, ...] = (), gold_since: Table | None = None
    ) -> Screen:
        """The heading, then the table and rack as the draft has them."""
        preview, preferences = self.preview, self.preferences
        position = preview.position
        since = position.table if since is None or preview.layout else since
        order = (*set_order(position.table, preferences), *preview.layout.new_numbers(position))
        table = draft_picture(preview, since if gold_since is None else gold_since, preferences)
        screen = Screen(pictures=not preferences.in_words).text(heading)
        table_words, written = words.table_in_words(preview, since), words.table_written_out(preview, since, order)
        rack_words = words.rack_in_words(preview, preferences)
        if not (rack := preview.layout.rack(position)):
            held = rack_words if position.rack else None
            return screen.picture("table.png", table, lines(held, table_words), lines(written, held))
        picked = preview.picked_on_rack
        screen.picture("table.png", table, table_words, written, "" if preview.layout else caption(position.table))
        return screen.picture("rack.png", rack_picture(rack, preferences.sorts_by_number, picked or marked), rack_words)

    def add_verdict(self, screen: Screen) -> Screen:
        """It sits beside the controls, because on a phone the top of the panel is often out of sight."""
        return screen.text(lines(words.draft_lines(self.preview, with_verdict=not self.refused), self.notice))

    def add_controls(
        self, screen: Screen, *, may_finish: bool, ends_turns: bool, when_idle: Button | None = None
    ) -> Screen:
        """`when_idle` takes the room of the buttons that only a draft needs."""
        preview, by_number = self.preview, self.preferences.sorts_by_number
        lifting = preview.draft.rearranging or bool(preview.table_picks)
        self.add_verdict(screen).text(words.about_landing(preview, may_finish=may_finish, ends_turns=ends_turns))
        menus = tile_menus(self.owner, preview, self.menus, by_number=by_number, with_table=lifting)
        menus += [] if self.more else self._place_menu()
        rows = self._draft_buttons(lifting, may_finish)
        if when_idle and not (lifting or preview.is_begun or preview.picks):
            rows[-1].append(when_idle)
        if lifting:
            screen.text("" if self.notice or preview.picks else small(words.HOW_TO_LIFT()))
        elif preview.layout.tray and not self.more:
            room = MOST_COMPONENTS - _COMPONENTS_AROUND - 2 * len(menus) - sum(1 + len(row) for row in rows)
            room -= _COMPONENTS_FOR_A_LINK if self.link else 0
            screen.text("" if preview.playable else words.about_offers(preview))
            add_offers(screen, self.owner, preview, room, in_words=self.preferences.in_words)
        for menu in menus:
            screen.menu(menu)
        for row in rows:
            screen.buttons(*row)
        return screen

    def typing_button(self, *, to_play: bool) -> Button:
        if to_play:
            return button(labels.EDIT_MOVE if self.typed else labels.TYPE, Control(ControlKind.OPEN_FORM, self.owner))
        return button(labels.TYPE, Control(ControlKind.OPEN_DRAFT_FORM, self.owner))

    def sort_button(self) -> Button:
        kind = ControlKind.SORT_BY_COLOUR if self.preferences.sorts_by_number else ControlKind.SORT_BY_NUMBER
        return button(labels.SORT, Control(kind, self.owner))

    def more_button(self) -> Button:
        return button(
            labels.LESS if self.more else labels.MORE, Control(ControlKind.MORE, self.owner, int(not self.more))
        )

    def preference_buttons(self) -> list[Button]:
        in_words, is_sorted = self.preferences.in_words, self.preferences.sorts_table
        return [
            button(
                labels.UNSORT_TABLE if is_sorted else labels.SORT_TABLE,
                Control(ControlKind.SORT_TABLE, self.owner, int(not is_sorted)),
            ),
            button(
                labels.PICTURES if in_words else labels.WORDS, Control(ControlKind.WORDS, self.owner, int(not in_words))
            ),
        ]

    def add_link(self, screen: Screen) -> Screen:
        return screen.table_link(self.link, renewable=self.more)

    def _draft_buttons(self, lifting: bool, may_finish: bool) -> list[list[Button]]:
        preview, draft, layout = self.preview, self.preview.draft, self.preview.layout
        picks, green, grey = preview.picks, ButtonStyle.success, ButtonStyle.secondary

        def press(label: Phrase, kind: ControlKind, style: ButtonStyle = grey, detail: str = "") -> Button:
            return button(label, Control(kind, self.owner, draft.revision, detail), style)

        # The main button is there before anything is picked, so that it can be pressed without waiting for the panel.
        if preview.table_picks:
            main = press(labels.TO_TRAY, ControlKind.LIFT, green)
        elif preview.is_begun and not picks:
            main = press(labels.END_TURN, ControlKind.FINISH, green if preview.playable else grey, preview.checksum)
        elif may_finish:
            main = press(labels.PLAY, ControlKind.FINISH, green, preview.checksum)
        else:
            main = press(labels.ADD_TO_DRAFT, ControlKind.LAY, green)
        onward = [main]
        if not self.more:
            if preview.landing and (lifting or preview.could_go_elsewhere):
                onward.append(press(labels.TO_TRAY, ControlKind.LIFT))
            if any(not each.onto for each in preview.placings.values()):
                onward.append(press(labels.MAKE_SET, ControlKind.PLACE, ButtonStyle.primary))
            if layout.added and layout.own_on_tray and not (picks or preview.playable):
                onward.append(press(labels.TAKE_BACK, ControlKind.TAKE_BACK))
        others = []
        if lifting:
            others.append(press(labels.BACK, ControlKind.STOP_REARRANGING))
        elif any(pick.source != RACK for pick in preview.pickable):
            others.append(press(labels.LIFT, ControlKind.REARRANGE))
        if draft.earlier or (draft.mistyped and preview.is_begun):
            others.append(press(labels.UNDO, ControlKind.UNDO))
        if preview.is_begun or picks:
            others.append(press(labels.RESET, ControlKind.RESET))
        return [onward + others] if len(onward + others) <= _BUTTONS_ACROSS_A_PHONE else [onward, others]

    def _place_menu(self) -> list[Menu]:
        """Not needed when the only choice is the one that Make set takes."""
        placings = self.preview.placings
        if len(placings) <= 1 and not any(each.onto for each in placings.values()):
            return []
        options = [
            discord.SelectOption(label=words.placing_label(each), value=key)
            for key, each in islice(placings.items(), MOST_OPTIONS)
        ]
        control = Control(ControlKind.PLACE, self.owner, self.preview.draft.revision)
        return [ui.Select(custom_id=control.unique(), placeholder=words.PLACE_MENU(), options=options)]
