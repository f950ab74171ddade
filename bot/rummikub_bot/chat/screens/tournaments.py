"""A tournament's one live message, its standings in full, and the organiser's screens."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from functools import partial

import discord
from discord import ButtonStyle, ui

from ...language import Phrase
from ...tournaments.standings import standings
from ...tournaments.tournament import Tournament, TournamentTable
from ..ids import Control, ControlKind
from ..text import labels
from ..text import standings as public
from ..text import tournaments as words
from .screen import MOST_OPTIONS, Button, Menu, Screen, button

_MOST_START_TIMES = 12  # each takes two of a message's components


def tournament_screen(tournament: Tournament, notice: str = "") -> Screen:
    """The sign-up, and then the standings."""
    screen = Screen().text(notice)
    if tournament.stage == "signing_up":
        screen.text(public.sign_up(tournament))
        third: Button | None = button(labels.START, Control(ControlKind.BEGIN, tournament.id), ButtonStyle.success)
    else:
        screen.text(public.progress(tournament))
        third = standings_button(tournament.id) if tournament.tables else None
    can_manage = tournament.is_open or tournament.live_tables
    return screen.buttons(
        _join_button(tournament),
        _leave_button(tournament),
        third,
        button(labels.MANAGE, Control(ControlKind.MANAGE, tournament.id)) if can_manage else None,
    )


def start_times_screen(question: str, times: Sequence[datetime], answers: Sequence[Control]) -> Screen:
    screen = Screen().text(question)
    for at, control in zip(times[:_MOST_START_TIMES], answers, strict=False):
        screen.buttons(button(partial(words.start_choice, at), control, ButtonStyle.primary))
    return screen


def standings_button(tournament_id: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
    return button(labels.STANDINGS, Control(ControlKind.STANDINGS, tournament_id), style)


def standings_screen(tournament: Tournament, page: int, user_id: int) -> Screen:
    def to(label: Phrase, page: int) -> Button:
        return button(label, Control(ControlKind.STANDINGS, tournament.id, page))

    has_results = any(table.sheet for table in tournament.tables)
    last = max(0, len(standings(tournament)) - 1) // public.PAGE if has_results else 0
    page, reader = min(page, last), tournament.entrant_of(user_id)
    return (
        Screen()
        .text(public.progress(tournament, page, reader))
        .text(words.own_table(tournament, user_id))
        .buttons(
            to(labels.PREVIOUS, page - 1) if page else None,
            to(labels.NEXT, page + 1) if page < last else None,
            to(labels.REFRESH, page) if tournament.is_open else None,
            _leave_button(tournament) if reader in tournament.active else None,
            _join_button(tournament) if tournament.may_join(user_id) else None,
        )
    )


def managing_screen(tournament: Tournament, notice: str = "") -> Screen:
    players: ui.UserSelect[ui.LayoutView] = ui.UserSelect(
        custom_id=Control(ControlKind.ASK_TO_BAR, tournament.id).unique(), placeholder=labels.BAR_MENU()
    )
    screen = Screen().text(words.managing(tournament)).text(notice).menu(players)
    dealt = [table for table in tournament.live_tables if table.match_id]
    for first in range(0, len(dealt), MOST_OPTIONS):
        screen.menu(_tables_menu(tournament, dealt[first : first + MOST_OPTIONS], is_only=len(dealt) <= MOST_OPTIONS))
    cancel = button(labels.CANCEL_TOURNAMENT, Control(ControlKind.ASK_TO_CANCEL, tournament.id), ButtonStyle.danger)
    return screen.buttons(cancel if tournament.is_open else None)


def confirming_screen(question: str, label: Phrase, control: Control, *, back: bool) -> Screen:
    to_manage = button(labels.BACK, Control(ControlKind.MANAGE, control.owner)) if back else None
    return Screen().text(question).buttons(button(label, control, ButtonStyle.danger), to_manage)


def _tables_menu(tournament: Tournament, tables: list[TournamentTable], *, is_only: bool) -> Menu:
    options = []
    for table in tables:
        label, players = words.table_option(tournament, table)
        options.append(discord.SelectOption(label=label, value=str(table.match_id), description=players))
    return ui.Select(
        custom_id=Control(ControlKind.ASK_TO_STOP, tournament.id).unique(),
        placeholder=labels.STOP_MENU() if is_only else f"{tables[0].number}–{tables[-1].number}: {labels.STOP_MENU()}",
        options=options,
    )


def _join_button(tournament: Tournament) -> Button | None:
    control = Control(ControlKind.ENTER, tournament.id)
    return button(labels.JOIN, control, ButtonStyle.primary) if tournament.rounds_left else None


def _leave_button(tournament: Tournament) -> Button | None:
    return button(labels.LEAVE, Control(ControlKind.WITHDRAW, tournament.id)) if tournament.rounds_left else None
