"""The plays so far, and a finished game's review and replay."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import discord
from discord import ButtonStyle, ui

from rummikub_engine.events import Played
from rummikub_engine.hindsight.way_out import WayOut
from rummikub_engine.movements import Places, movements
from rummikub_engine.table import Table
from rummikub_images.play import marked_sets_png

from ...model.options import Preferences
from ...model.records import FinishedGame
from ...model.views import MatchView
from ...service.reviews import Entry, Reviewed
from ...wording.reviews import HOW_IT_ENDED
from ..ids import Control, ControlKind
from ..text import hints, labels, plays
from ..text import reviews as words
from ..text.tables import set_lines
from .board import rack_button
from .exercises import position_screen
from .pictures import table_picture
from .screen import Screen, button

WAY_OUT = "end"  # a review's control has this in place of a moment's number

_ENTRIES_A_PAGE = 10


def history_screen(match: MatchView, number: int, entries: Sequence[Entry], page: int, *, has_rack: bool) -> Screen:
    """Page 0 has the latest plays."""
    pages = max(1, -(-len(entries) // _ENTRIES_A_PAGE))
    page = min(page, pages - 1)
    end = len(entries) - page * _ENTRIES_A_PAGE
    shown = entries[max(0, end - _ENTRIES_A_PAGE) : end]
    screen = Screen(card=False).text(words.history(match, number, shown, page, pages))
    options = [
        discord.SelectOption(label=label, description=tiles, value=str(each.step))
        for each in shown
        if isinstance(each.action, Played)
        for label, tiles in [plays.option(match, each.round, each.action)]
    ]
    if options:
        control = Control(ControlKind.OTHER_PLAY, match.id, number)
        screen.menu(ui.Select(custom_id=control.unique(), placeholder=plays.MENU(), options=options))
    return screen.buttons(
        button(labels.EARLIER, Control(ControlKind.HISTORY_PAGE, match.id, number, str(page + 1)))
        if page + 1 < pages
        else None,
        button(labels.LATER, Control(ControlKind.HISTORY_PAGE, match.id, number, str(page - 1))) if page else None,
        rack_button(match.id) if has_rack else None,
    )


def summary_screen(reviewed: Reviewed, recent: Sequence[tuple[FinishedGame, MatchView]]) -> Screen:
    match_id, number = reviewed.match.id, reviewed.game.number
    begin = button(labels.NEXT, Control(ControlKind.REVIEW, match_id, number, "1"), ButtonStyle.primary)
    ending = button(HOW_IT_ENDED, Control(ControlKind.REVIEW, match_id, number, WAY_OUT), ButtonStyle.primary)
    screen = Screen().text(words.summary(reviewed))
    screen.buttons(
        begin if reviewed.review.moments else None,
        ending if reviewed.review.way_out else None,
        button(labels.REPLAY, Control(ControlKind.REPLAY, match_id, number)),
        button(labels.HISTORY, Control(ControlKind.HISTORY, match_id, number)),
    )
    options = [
        discord.SelectOption(
            label=label, description=when, value=str(Control(ControlKind.REVIEW, game.match_id, game.number))
        )
        for game, match in recent
        if (game.match_id, game.number) != (match_id, number)
        for label, when in [words.game_label(game, match)]
    ]
    if options:
        screen.menu(
            ui.Select(
                custom_id=Control(ControlKind.REVIEW_ANOTHER).unique(),
                placeholder=labels.REVIEW_MENU(),
                options=options,
            )
        )
    return screen


def moment_screen(reviewed: Reviewed, step: int, preferences: Preferences, after: Table | None) -> Screen:
    """The better move, and the table `after` it, stay hidden until asked for, so as not to spoil Try it."""
    moments = reviewed.review.moments
    moment = moments[step - 1]

    def at(kind: ControlKind, step: int) -> Control:
        return Control(kind, reviewed.match.id, reviewed.game.number, str(step))

    screen = position_screen(words.moment(moment, step, len(moments)), moment.position, preferences)
    if after is not None:
        screen.text(words.better_move(moment))
        screen.picture("better.png", table_picture(after, moment.position.table), hints.table_after(after))
    return screen.buttons(
        button(labels.TRY_IT, at(ControlKind.TRY_IT, step), ButtonStyle.success),
        button(labels.HINT_MOVE, at(ControlKind.REVEAL, step), ButtonStyle.primary) if after is None else None,
    ).buttons(
        button(labels.PREVIOUS, at(ControlKind.REVIEW, step - 1)),
        button(labels.NEXT, at(ControlKind.REVIEW, step + 1)) if step < len(moments) else None,
    )


def way_out_screen(reviewed: Reviewed, found: WayOut, preferences: Preferences) -> Screen:
    """The winning play's sets, and then those of a play that would have stopped it."""
    screen = Screen(pictures=not preferences.in_words).text(words.way_out(reviewed.match, found))

    def show(filename: str, sets: Table, played: Places, starred: Places) -> None:
        draw = partial(marked_sets_png, sets, played, starred)
        screen.picture(filename, draw, hints.table_after(sets), "\n".join(set_lines(sets, False)))

    show("won.png", found.marked.sets, movements(found.winning).from_rack, found.marked.places)
    screen.text("" if preferences.in_words else words.key_to_marks(found)).text(words.instead(reviewed.match, found))
    if found.other:
        after = found.other.table
        show("instead.png", after.unlike(found.before), after.played_since(found.before), frozenset())
    back = Control(ControlKind.REVIEW, reviewed.match.id, reviewed.game.number, "0")
    return screen.buttons(button(labels.BACK_TO_REVIEW, back))


def replay_screen(match: MatchView, game: FinishedGame, picture: bytes) -> Screen:
    return Screen().text(words.replay(match, game)).picture("replay.gif", lambda: picture, words.REPLAY_IN_WORDS())
