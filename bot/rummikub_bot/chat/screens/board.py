"""The channel's one live message: the lobby, then the board, then the scores."""

from __future__ import annotations

from discord import ButtonStyle

from rummikub_engine.events import Played, numbered
from rummikub_engine.scoring import Result
from rummikub_engine.table import Table
from rummikub_engine.views import PublicView

from ...model.views import MatchView
from ..ids import Control, ControlKind
from ..text import board as words
from ..text import labels, scores
from ..text.markup import lines
from ..text.tables import caption
from .pictures import table_picture
from .screen import Button, Screen, button
from .tournaments import standings_button


def board_screen(match: MatchView, *, has_page: bool, for_copying: bool = False) -> Screen:
    """`for_copying` writes the table out as well."""
    game, for_outsiders = match.game, _for_outsiders(match) if has_page else []
    if game and game.result:
        return _scores(match, game, game.result).buttons(*for_outsiders)
    if match.closure:
        screen = Screen().text(lines(scores.score_sheet(match), words.closed(match)))
        if match.sheet:
            return screen.buttons(*after_game_buttons(match)).buttons(*for_outsiders)
        return screen.buttons(match.tournament and standings_button(match.tournament.tournament_id))
    if not game:
        return _lobby(match).buttons(*for_outsiders)
    since, locks = game.table_seen_by(game.turn), game.rules.jokers_lock_sets
    legend = words.legend(match, gold=game.table != since, locks=locks and any(each.jokers for each in game.table))
    return (
        _table_under(words.turn_call(match, game), game.table, since, locks)
        .text(words.table_line(game.table) if for_copying else "")
        .text(lines(words.standing(match, game), words.ballots(match), words.takeback(match), legend))
        .buttons(
            button(labels.PLAY, Control(ControlKind.OPEN_PANEL, match.id), ButtonStyle.success),
            draw_button(match, game),
            rack_button(match.id),
            history_button(match),
        )
        .buttons(see_plays_button(match), _more_time_button(match), *for_outsiders)
        .buttons(*_vote_buttons(match))
        .buttons(*takeback_answers(match))
    )


def draw_button(match: MatchView, game: PublicView) -> Button:
    style = ButtonStyle.danger if game.next_pass_ends_game else ButtonStyle.primary
    return button(labels.DRAW if game.pool else labels.PASS, Control(ControlKind.DRAW, match.id, match.revision), style)


def rack_button(match_id: str) -> Button:
    return button(labels.MY_RACK, Control(ControlKind.RACK, match_id))


def history_button(match: MatchView) -> Button:
    return button(labels.HISTORY, Control(ControlKind.HISTORY, match.id, match.game_number))


def see_plays_button(match: MatchView) -> Button | None:
    """It opens at the round's first play, or at the last of a finished game. None if the round had no play."""
    game = match.game
    if not game or not any(isinstance(action, Played) for action in game.recent):
        return None
    step = (game.step if game.result else numbered(game.recent, game.step)[0][0]) - 1
    return button(labels.SEE_PLAYS, Control(ControlKind.SEE_PLAYS, match.id, match.game_number, str(step)))


def takeback_answers(match: MatchView, *, may_allow: bool = True) -> list[Button | None]:
    if not (last := match.takeback) or not last.is_asked:
        return []
    allow = Control(ControlKind.TAKE_BACK_TURN, match.id, match.game_number, str(last.step))
    refuse = allow._replace(kind=ControlKind.REFUSE_TAKEBACK)
    return [
        button(labels.ALLOW_TAKEBACK, allow, ButtonStyle.primary) if may_allow else None,
        button(labels.REFUSE_TAKEBACK, refuse),
    ]


def after_game_buttons(match: MatchView) -> list[Button]:
    """For the last game that was finished."""
    number = match.game_number - (not (match.game and match.game.result))
    if match.tournament:
        onward = standings_button(match.tournament.tournament_id, ButtonStyle.primary)
    elif match.closure:
        onward = button(labels.REMATCH, Control(ControlKind.REMATCH, match.id), ButtonStyle.success)
    else:
        onward = button(labels.READY, Control(ControlKind.READY, match.id, match.game_number), ButtonStyle.success)
    return [
        onward,
        button(labels.REVIEW, Control(ControlKind.REVIEW, match.id, number)),
        button(labels.REPLAY, Control(ControlKind.REPLAY, match.id, number)),
        *filter(None, [see_plays_button(match) if number == match.game_number else None]),
    ]


def _more_time_button(match: MatchView) -> Button | None:
    control = Control(ControlKind.MORE_TIME, match.id, match.turn_revision, str(match.extra_minutes + 1))
    return button(labels.MORE_TIME, control) if match.takes_extra_time else None


def _for_outsiders(match: MatchView) -> list[Button | None]:
    has_guests = any(each.is_guest and not each.has_left for each in match.players)
    return [
        button(labels.INVITE, Control(ControlKind.INVITE, match.id)) if match.has_free_seat else None,
        button(labels.GUESTS, Control(ControlKind.GUESTS, match.id)) if has_guests or not match.game else None,
        button(labels.WATCH, Control(ControlKind.WATCH, match.id)),
    ]


def _vote_buttons(match: MatchView) -> list[Button]:
    choices = {
        "pause": (labels.PAUSE, Control(ControlKind.PAUSE, match.id)),
        "end": (labels.AGREE_TO_END, Control(ControlKind.AGREE_TO_END, match.id)),
        "remove": (labels.AGREE_TO_REMOVE, Control(ControlKind.AGREE_TO_REMOVE, match.id, match.turn_revision)),
    }
    offered = [choices[ballot.motion] for ballot in match.ballots]
    if any(ballot.motion == "remove" for ballot in match.ballots):
        offered.append((labels.KEEP_WAITING, Control(ControlKind.KEEP_WAITING, match.id, match.turn_revision)))
    if match.paused:
        offered.append((labels.RESUME, Control(ControlKind.RESUME, match.id)))
    return [button(*each) for each in offered]


def _lobby(match: MatchView) -> Screen:
    free = match.rules.players - len(match.players)
    has_computers = any(each.computer for each in match.players)
    return (
        Screen()
        .text(words.lobby(match))
        .buttons(
            button(labels.JOIN, Control(ControlKind.JOIN, match.id), ButtonStyle.primary),
            button(labels.LEAVE, Control(ControlKind.LEAVE, match.id)),
            button(labels.START, Control(ControlKind.START, match.id), ButtonStyle.success),
        )
        .buttons(
            button(labels.ADD_COMPUTER, Control(ControlKind.ADD_COMPUTER, match.id)) if match.has_free_seat else None,
            button(labels.REMOVE_COMPUTER, Control(ControlKind.REMOVE_COMPUTER, match.id)) if has_computers else None,
            button(labels.RESERVE, Control(ControlKind.ASK_TO_RESERVE, match.id)) if free else None,
            button(labels.HELPING_HAND, Control(ControlKind.ASK_WHO_TO_HELP, match.id)),
        )
    )


def _table_under(heading: str, table: Table, since: Table, locks: bool = False) -> Screen:
    draw = table_picture(table, since, locks)
    return Screen().text(heading).picture("table.png", draw, words.table_line(table), caption=caption(table))


def _scores(match: MatchView, game: PublicView, result: Result) -> Screen:
    heading = lines(scores.outcome(match, result), *(words.move(match, last) for last in game.recent[-1:]))
    return (
        _table_under(heading, game.table, game.table_before(1))
        .text(scores.scores(match, game, result))
        .text(scores.score_sheet(match))
        .text(lines(scores.next_game(match), words.ballots(match)))
        .text(words.closed(match) if match.closure not in (None, "finished") else "")
        .buttons(*after_game_buttons(match))
        .buttons(*_vote_buttons(match))
    )
