"""Leaderboards, stats, settings, and the question before someone is erased."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import discord
from discord import ButtonStyle, ChannelType, ui

from rummikub_images.chart import rating_png

from ...language import Phrase
from ...model.options import ServerSettings
from ...model.records import Leaderboard, Measure, Period, Stats
from ...service.lobbies import Person
from ..ids import NO_OWNER, Control, ControlKind
from ..text import labels, records
from ..text import servers as words
from .screen import MOST_OPTIONS, Button, Menu, Screen, button


def leaderboard_screen(board: Leaderboard, measure: Measure, period: Period, month: str | None) -> Screen:
    def to(label: Phrase, row: str, measure: str, period: str, page: int = 0, *, current: bool = False) -> Button:
        control = Control(ControlKind.LEADERBOARD, NO_OWNER, page, f"{measure}.{period}.{row}")
        return button(label, control, ButtonStyle.primary if current else ButtonStyle.secondary)

    share = Control(ControlKind.SHARE_LEADERBOARD, NO_OWNER, board.page, f"{measure}.{period}")
    return (
        Screen(card=False)
        .text(records.leaderboard(board, measure, period, month))
        .buttons(
            to(labels.PREVIOUS, "page", measure, period, board.page - 1) if board.page else None,
            to(labels.NEXT, "page", measure, period, board.page + 1) if board.page + 1 < board.pages else None,
            button(labels.SHARE, share) if board.rows else None,
        )
        .buttons(*(to(label, "by", key, period, current=key == measure) for key, label in labels.MEASURES.items()))
        .buttons(*(to(label, "in", measure, key, current=key == period) for key, label in labels.PERIODS.items()))
    )


def shared_leaderboard_screen(text: str, measure: Measure = "rating", period: Period = "all") -> Screen:
    own_place = Control(ControlKind.LEADERBOARD, NO_OWNER, 0, f"{measure}.{period}")
    return Screen().text(text).buttons(button(labels.MY_PLACE, own_place))


def stats_screen(who: Person, found: Stats, *, for_moderator: bool) -> Screen:
    screen = Screen().text(records.stats(who.name, found))
    if history := found.history:
        screen.picture("rating.png", partial(rating_png, history.ratings), records.chart(history))
        screen.text(records.chart_caption(history))
    screen.text(records.other_records(found))
    return screen.buttons(_hide_button(who.id, hidden=found.is_hidden) if for_moderator else None)


def hiding_screen(user_id: int, *, hidden: bool) -> Screen:
    return Screen().text(records.hiding(user_id, hidden=hidden)).buttons(_hide_button(user_id, hidden=hidden))


def _hide_button(user_id: int, *, hidden: bool) -> Button:
    control = Control(ControlKind.HIDE, NO_OWNER, int(not hidden), str(user_id))
    return button(labels.UNHIDE if hidden else labels.HIDE, control)


def cities_screen(timezones: Sequence[str], now: float) -> Screen:
    options = [discord.SelectOption(label=words.timezone_option(each, now), value=each) for each in timezones]
    menu: Menu = ui.Select(
        custom_id=Control(ControlKind.SET_TIMEZONE).unique(), placeholder=labels.TIMEZONE_MENU(), options=options
    )
    return Screen().text(words.WHICH_CITY()).menu(menu)


def settings_screen(settings: ServerSettings, now: float, warning: str = "") -> Screen:
    for_games: ui.ChannelSelect[ui.LayoutView] = ui.ChannelSelect(
        custom_id=Control(ControlKind.SET_CHANNELS).unique(),
        placeholder=labels.CHANNELS_MENU(),
        channel_types=[ChannelType.text, ChannelType.news, ChannelType.forum, ChannelType.voice],
        min_values=0,
        max_values=MOST_OPTIONS,
        default_values=[discord.Object(each) for each in settings.channels],
    )
    for_leaderboard: ui.ChannelSelect[ui.LayoutView] = ui.ChannelSelect(
        custom_id=Control(ControlKind.SET_LEADERBOARD_CHANNEL).unique(),
        placeholder=labels.LEADERBOARD_MENU(),
        channel_types=[ChannelType.text, ChannelType.news],
        min_values=0,
        default_values=[discord.Object(settings.leaderboard.channel_id)] if settings.leaderboard else [],
    )
    screen = Screen().text(words.live_leaderboard(settings)).text(warning).menu(for_leaderboard)
    return screen.text(words.settings(settings, now)).menu(for_games)


def forgetting_screen() -> Screen:
    confirm = button(labels.FORGET_ME, Control(ControlKind.FORGET), ButtonStyle.danger)
    return Screen().text(words.CONFIRM_FORGETTING()).buttons(confirm)
