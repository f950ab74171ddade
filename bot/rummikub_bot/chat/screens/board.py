"""The channel's one live message: the lobby, then the board, then the scores."""

from __future__ import annotations

from discord import ButtonStyle

from rummikub_engine.scoring import Result
from rummikub_engine.views import PublicView
from rummikub_images.table import marked_table_png

from ...service.views import MatchView
from ...text import board as words
from ...text import labels
from ...text.markup import lines
from ..ids import Control, Do
from .screen import Button, Screen, button


def board_screen(match: MatchView, *, in_words: bool = False) -> Screen:
    """`in_words` writes the table out as well, for copying."""
    game = match.game
    if game and game.result:
        return _scores(match, game, game.result)
    if match.closure:
        return Screen().text(words.closed(match))
    if not game:
        return _lobby(match)
    screen = Screen().text(words.turn_call(match, game))
    legend = show_table(screen, match, game, game.turn)
    return (
        screen.text(words.table_line(game.table) if in_words else "")
        .text(lines(words.standing(match, game), legend))
        .buttons(button(labels.MY_RACK, Control(Do.RACK, match.id)), *turn_buttons(match, game), *hint_button(match))
    )


def show_table(screen: Screen, match: MatchView, game: PublicView, seat: int) -> str:
    """Adds the table, marked for this seat, and returns the key to its marks."""
    changed = game.table.changed_since(game.table_seen_by(seat))
    locks = game.rules.jokers_lock_sets and any(each.jokers for each in game.table)
    screen.picture("table", marked_table_png(game.table, changed, locks), words.table_line(game.table))
    return words.legend(gold=bool(changed), locks=locks, assisted=match.assisted)


def turn_buttons(match: MatchView, game: PublicView) -> tuple[Button, Button]:
    draw_style = ButtonStyle.danger if game.next_pass_ends_game else ButtonStyle.primary
    return (
        button(labels.PLAY, Control(Do.OPEN_FORM, match.id), ButtonStyle.success),
        button(labels.DRAW if game.pool else labels.PASS, Control(Do.DRAW, match.id, match.revision), draw_style),
    )


def hint_button(match: MatchView) -> list[Button]:
    return [button(labels.HINT, Control(Do.HINT, match.id))] if match.assisted else []


def _lobby(match: MatchView) -> Screen:
    screen = Screen().text(words.lobby(match))
    screen.buttons(
        button(labels.JOIN, Control(Do.JOIN, match.id), ButtonStyle.primary),
        button(labels.LEAVE, Control(Do.LEAVE, match.id)),
        button(labels.START, Control(Do.START, match.id), ButtonStyle.success),
    )
    computers = []
    if len(match.players) < match.rules.players:
        computers.append(button(labels.ADD_COMPUTER, Control(Do.ADD_COMPUTER, match.id)))
    if any(each.computer for each in match.players):
        computers.append(button(labels.REMOVE_COMPUTER, Control(Do.REMOVE_COMPUTER, match.id)))
    return screen.buttons(*computers)


def _scores(match: MatchView, game: PublicView, result: Result) -> Screen:
    screen = Screen().text(lines(words.outcome(match, result), words.move(match, game.recent[-1])))
    last_play = game.table.changed_since(game.table_before(1))
    screen.picture("table", marked_table_png(game.table, last_play), words.table_line(game.table))
    return screen.text(words.scores(match, game, result)).text(words.NEW_GAME)
