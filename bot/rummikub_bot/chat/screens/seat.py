"""A seated player's private screens: the panel with their game around it, and the questions it asks."""

from __future__ import annotations

from discord import ButtonStyle, ui

from ...model.allowed import Act
from ...model.views import MatchView, PlayerView
from ...service.previews import DraftPreview
from ...wording import endings, takebacks
from ..ids import Control, ControlKind
from ..text import drafts, labels
from ..text import panel as words
from ..text.markup import lines, small
from .board import after_game_buttons, draw_button, history_button, rack_button, see_plays_button, takeback_answers
from .panel import Panel
from .screen import Button, Screen, TableLink, button


def waiting_screen(view: PlayerView, notice: str, link: TableLink | None) -> Screen:
    screen = Screen().text(lines(notice, words.waiting(view), words.own_name(view)))
    return screen.buttons(rack_button(view.match.id)).table_link(link, renewable=True)


def seat_screen(view: PlayerView, panel: Panel, *, asking_to_draw: bool = False, just_moved: bool = False) -> Screen:
    match, game, hand = view.match, view.match.game, view.hand
    assert game and hand
    heading = lines(words.heading(view, game), words.own_name(view), words.news(view, game))
    if game.result and not match.solo:  # the channel has the table and the scores
        screen = Screen().text(lines(heading, words.footer(view, game), panel.notice))
        onward, *looking_back = after_game_buttons(match)
        screen.buttons(rack_button(match.id) if match.players[view.seat].ready else onward, *looking_back)
        return screen.table_link(panel.link, renewable=True)
    # Straight after their turn nothing is new to them, so the picture is the new board's and is drawn once.
    gold_since = game.table_seen_by(game.turn) if just_moved and not match.solo else None
    screen = panel.begin(heading, game.table_seen_by(view.seat), hand.drawn, gold_since)
    is_plain = not panel.preview.is_begun and not view.preferences.in_words and hand.position.rack
    in_words = small(drafts.rack_line(hand.position.rack, view.preferences)) if is_plain else None
    screen.text(
        lines(
            in_words,
            small(words.about_rack(hand)) if match.on_turn and not panel.preview.layout else None,
            words.footer(view, game),
        )
    )
    if not match.on_turn:
        screen.text(panel.notice).buttons(*after_game_buttons(match) if game.result else ())
        return screen.table_link(panel.link, renewable=True)
    if asking_to_draw:
        label = labels.DRAW_ANYWAY if game.pool else labels.PASS_ANYWAY
        return panel.add_verdict(screen).buttons(
            button(labels.KEEP_DRAFT, Control(ControlKind.RACK, match.id), ButtonStyle.success),
            button(label, Control(ControlKind.DRAW_ANYWAY, match.id, match.revision), ButtonStyle.danger),
        )
    panel.add_controls(screen, may_finish=view.on_turn, ends_turns=view.on_turn, when_idle=see_plays_button(match))
    screen.buttons(
        draw_button(match, game) if view.on_turn else button(labels.REFRESH, Control(ControlKind.RACK, match.id)),
        panel.typing_button(to_play=panel.typed and view.on_turn),
        button(labels.HINT, Control(ControlKind.HINT, match.id)) if Act.HINT in view.may else None,
        panel.sort_button(),
        panel.more_button(),
    )
    preview = panel.preview
    is_crowded = preview.draft.rearranging or preview.table_picks or (preview.layout.tray and not panel.more)
    if not is_crowded:  # the table's menus, or the tray's offers, can fill the message
        screen.buttons(*_takeback_buttons(view))
    if panel.more:
        screen.buttons(*panel.preference_buttons(), *_table_buttons(view))
    return panel.add_link(screen)


def turn_notice_screen(view: PlayerView, preview: DraftPreview, server: str | None, link: TableLink | None) -> Screen:
    match, game = view.match, view.match.game
    assert game and view.hand
    heading = words.turn_notice(view, game, server)
    screen = Panel(match.id, preview, view.preferences).begin(heading, game.table_seen_by(view.seat), view.hand.drawn)
    # To the channel rather than the board, which is replaced at the next turn.
    return screen.buttons(
        ui.Button(label=labels.GO_TO_GAME(), url=f"https://discord.com/channels/{match.guild_id}/{match.channel_id}")
    ).table_link(link)


def forfeit_screen(match: MatchView, *, again: bool = False) -> Screen:
    confirm = button(labels.FORFEIT, Control(ControlKind.FORFEIT, match.id, match.game_number), ButtonStyle.danger)
    return (
        Screen()
        .text(endings.DEALT_SINCE() if again else "")
        .text(endings.confirm_forfeit(match))
        .buttons(confirm, button(labels.STAY, Control(ControlKind.RACK, match.id)))
    )


def takeback_screen(match: MatchView, game: int, step: int) -> Screen:
    return (
        Screen()
        .text(takebacks.confirm(match))
        .buttons(
            button(
                labels.TAKE_BACK_TURN,
                Control(ControlKind.TAKE_BACK_TURN, match.id, game, str(step)),
                ButtonStyle.primary,
            ),
            button(labels.BACK, Control(ControlKind.RACK, match.id)),
        )
    )


def paused_screen(match: MatchView) -> Screen:
    return Screen().text(words.PAUSED()).buttons(button(labels.RESUME, Control(ControlKind.RESUME, match.id)))


def _takeback_buttons(view: PlayerView) -> list[Button | None]:
    match = view.match
    if match.takeback and Act.TAKE_BACK in view.may:
        ask = Control(ControlKind.ASK_TO_TAKE_BACK_TURN, match.id, match.game_number, str(match.takeback.step))
        return [button(labels.TAKE_BACK_TURN, ask)]
    return takeback_answers(match, may_allow=Act.ALLOW_TAKEBACK in view.may)


def _table_buttons(view: PlayerView) -> list[Button | None]:
    match = view.match
    notify = view.preferences.notify
    toggle = button(
        labels.STOP_NOTIFYING if notify else labels.NOTIFY, Control(ControlKind.NOTIFY, match.id, int(not notify))
    )
    return [
        None if match.solo else toggle,
        history_button(match),
        button(labels.PAUSE, Control(ControlKind.PAUSE, match.id)) if Act.PAUSE in view.may else None,
        button(labels.RESUME, Control(ControlKind.RESUME, match.id)) if Act.RESUME in view.may else None,
    ]
