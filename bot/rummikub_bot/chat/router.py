"""Sends every press, selection and submitted form to its action."""

from __future__ import annotations

from collections.abc import Awaitable
from contextlib import nullcontext
from typing import Any, assert_never, cast

import discord

from ..model.records import Measure, Period
from ..service.drafting import OfferTaken, PlaceChosen, Press, TableTiles, Typed
from ..service.errors import Declined, DeclineReason
from ..service.hints import HintStage
from .actions import Actions
from .actions.feedback import Feedback
from .delivery.replies import pressed_in_private
from .ids import (
    MOVE_FIELD,
    NO_OWNER,
    Control,
    ControlKind,
    UnknownControlError,
    unpack_guest,
    unpack_options,
    unpack_sign_up,
)
from .text import labels

_PRESSES = {
    ControlKind.LAY: Press.LAY,
    ControlKind.UNDO: Press.UNDO,
    ControlKind.RESET: Press.RESET,
    ControlKind.LIFT: Press.LIFT,
    ControlKind.TAKE_BACK: Press.TAKE_BACK,
}
_FORMS = (
    ControlKind.OPEN_FORM,
    ControlKind.OPEN_DRAFT_FORM,
)  # these cannot be deferred, and leave their panel as it is


async def route(actions: Actions, interaction: discord.Interaction) -> None:
    """Answers a control, whatever goes wrong. Those on one private message are taken in the order they came.

    One that is not understood, such as another version's, shows its presser the present state.
    """
    if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
        return
    data: dict[str, Any] = dict(interaction.data or {})
    control = Control.parse(data.get("custom_id", ""))

    async def act(it: discord.Interaction) -> None:
        panel = it.message if pressed_in_private(it) and not (control and control.kind in _FORMS) else None
        async with actions.panels.lock(panel.id) if panel else nullcontext():
            try:
                if not control:
                    raise UnknownControlError
                await _action(actions, it, control, data)
            except Declined as refusal:
                if refusal.reason is not DeclineReason.UNKNOWN:
                    raise
                await actions.info.present_state(it, refusal)

    await actions.answer(interaction, f"{control.kind.name} in match {control.owner}" if control else "A control", act)


def _action(actions: Actions, it: discord.Interaction, control: Control, data: dict[str, Any]) -> Awaitable[None]:
    kind, owner, number, detail = control
    values: list[str] = data.get("values", [])
    match kind:
        case ControlKind.JOIN:
            return actions.lobby.join(it, owner)
        case ControlKind.START:
            return actions.lobby.start(it, owner)
        case ControlKind.ADD_COMPUTER | ControlKind.REMOVE_COMPUTER:
            return actions.lobby.seat_computer(it, owner, add=kind is ControlKind.ADD_COMPUTER)
        case ControlKind.ASK_TO_RESERVE | ControlKind.RESERVE:
            return actions.lobby.reserve(it, owner, _people(data) if kind is ControlKind.RESERVE else None)
        case ControlKind.ASK_WHO_TO_HELP | ControlKind.LEND_A_HAND:
            return actions.lobby.lend_a_hand(it, owner, values if kind is ControlKind.LEND_A_HAND else None)
        case ControlKind.OPEN_THREAD:
            return actions.lobby.open_thread(it, unpack_options(detail), number)
        case ControlKind.READY:
            return actions.lobby.ready(it, owner, number)
        case ControlKind.REMATCH:
            return actions.lobby.rematch(it, owner)

        case ControlKind.LEAVE:
            return actions.referee.leave(it, owner)
        case ControlKind.FORFEIT:
            return actions.referee.forfeit(it, owner, number)
        case ControlKind.PAUSE:
            return actions.referee.pause(it, owner)
        case ControlKind.RESUME:
            return actions.referee.resume(it, owner)
        case ControlKind.MORE_TIME:
            return actions.referee.give_time(it, owner, number, control.step)
        case ControlKind.AGREE_TO_END:
            return actions.referee.agree_to_end(it, owner)
        case ControlKind.AGREE_TO_REMOVE:
            return actions.referee.agree_to_remove(it, owner, number)
        case ControlKind.KEEP_WAITING:
            return actions.referee.keep_waiting(it, owner, number)

        case ControlKind.INVITE:
            return actions.guests.invite(it, owner)
        case ControlKind.WITHDRAW_INVITATION:
            return actions.guests.withdraw(it, "" if owner == NO_OWNER else owner)
        case ControlKind.GUESTS:
            return actions.guests.show_all(it, owner)
        case ControlKind.CHOOSE_GUEST:
            return actions.guests.show_one(it, owner, unpack_guest("".join(values)))
        case ControlKind.RESERVE_FOR_GUESTS:
            return actions.lobby.reserve_for_guests(it, owner, list(map(unpack_guest, values)))
        case ControlKind.FRESH_LINK:
            return actions.guests.reissue(it, unpack_guest(detail))
        case ControlKind.KICK_GUEST:
            return actions.referee.kick(it, owner, unpack_guest(detail))
        case ControlKind.WATCH:
            return actions.audience.share(it, owner)
        case ControlKind.CANCEL_WATCHING:
            return actions.audience.cancel(it, owner)

        case ControlKind.RACK | ControlKind.OPEN_PANEL:
            return actions.info.rack(it, owner, to_play=kind is ControlKind.OPEN_PANEL)
        case ControlKind.DRAW | ControlKind.DRAW_ANYWAY:
            return actions.turns.draw(it, owner, number, sure=kind is ControlKind.DRAW_ANYWAY)
        case ControlKind.ASK_TO_TAKE_BACK_TURN:
            return actions.turns.ask_to_take_back(it, owner, number, control.step)
        case ControlKind.TAKE_BACK_TURN | ControlKind.REFUSE_TAKEBACK:
            return actions.turns.answer_takeback(
                it, owner, number, control.step, agrees=kind is ControlKind.TAKE_BACK_TURN
            )
        case ControlKind.NOTIFY:
            return actions.turns.set_notify(it, owner, bool(number))
        case ControlKind.HINT:
            return actions.turns.hint(it, owner, HintStage.WHETHER)
        case ControlKind.HINT_TILES | ControlKind.HINT_MOVE:
            return actions.turns.hint(
                it, owner, HintStage.TILES if kind is ControlKind.HINT_TILES else HintStage.MOVE, number
            )
        case ControlKind.PLAY_HINT:
            return actions.turns.play_hint(it, owner, number)

        case ControlKind.MORE:
            return actions.drafts.show(it, owner, Feedback(more=bool(number)))
        case ControlKind.SORT_BY_COLOUR | ControlKind.SORT_BY_NUMBER:
            return actions.drafts.prefer(it, owner, sorts_by_number=kind is ControlKind.SORT_BY_NUMBER)
        case ControlKind.SORT_TABLE:
            return actions.drafts.prefer(it, owner, more=True, sorts_table=bool(number))
        case ControlKind.WORDS:
            return actions.drafts.prefer(it, owner, more=True, in_words=bool(number))
        case ControlKind.OPEN_FORM | ControlKind.OPEN_DRAFT_FORM:
            return actions.drafts.open_form(
                it, owner, ControlKind.SUBMIT_FORM if kind is ControlKind.OPEN_FORM else ControlKind.SUBMIT_DRAFT_FORM
            )
        case ControlKind.SUBMIT_FORM:
            return actions.drafts.play(it, control, _typed_move(data))
        case ControlKind.SUBMIT_DRAFT_FORM:
            return actions.drafts.edit(it, control, Typed(_typed_move(data)))
        case ControlKind.PICK:
            return actions.drafts.pick(it, control, values)
        case ControlKind.PLACE:
            return actions.drafts.edit(it, control, PlaceChosen(*values[:1]))
        case ControlKind.OFFER:
            return actions.drafts.edit(it, control, OfferTaken(values[0] if values else detail))
        case ControlKind.REARRANGE | ControlKind.STOP_REARRANGING:
            return actions.drafts.edit(it, control, TableTiles(shown=kind is ControlKind.REARRANGE))
        case ControlKind.LAY | ControlKind.LIFT | ControlKind.TAKE_BACK | ControlKind.UNDO | ControlKind.RESET:
            return actions.drafts.edit(it, control, _PRESSES[kind])
        case ControlKind.NEW_LINK:
            return actions.drafts.renew_link(it, owner)
        case ControlKind.FINISH:
            return actions.drafts.finish(it, control)

        case ControlKind.HISTORY | ControlKind.HISTORY_PAGE:
            return actions.reviews.history(
                it, owner, number, control.step if kind is ControlKind.HISTORY_PAGE else None
            )
        case ControlKind.SEE_PLAYS | ControlKind.OTHER_PLAY:
            step = control._replace(detail=values[0]).step if values else control.step
            return actions.reviews.play(it, owner, number, step, is_paging=kind is ControlKind.OTHER_PLAY)
        case ControlKind.REVIEW | ControlKind.REVEAL:
            return actions.reviews.step(it, control, reveal=kind is ControlKind.REVEAL)
        case ControlKind.REVIEW_ANOTHER:
            if not (game := Control.parse("".join(values))):
                raise UnknownControlError
            return actions.reviews.summary(it, game.owner, game.number, in_place=True)
        case ControlKind.TRY_IT:
            return actions.reviews.try_it(it, control)
        case ControlKind.REPLAY:
            return actions.reviews.replay(it, owner, number)

        case ControlKind.HELP:
            return actions.info.help(it)
        case ControlKind.HELP_RULES:
            return actions.info.help_rules(it)
        case ControlKind.HELP_TYPING:
            return actions.info.help_typing(it)
        case ControlKind.LEARN:
            return actions.exercises.learn(it, number)
        case ControlKind.LEARN_ALONGSIDE:
            return actions.exercises.learn_alongside(it, owner)
        case ControlKind.PLAY_EASY:
            return actions.lobby.play_easy(it)
        case ControlKind.SOLVERS:
            return actions.exercises.solvers(it, number)
        case ControlKind.YESTERDAY:
            return actions.exercises.yesterday(it)
        case ControlKind.CHOOSE_PRACTICE:
            return actions.exercises.choose_practice(it, in_place=bool(number))
        case ControlKind.PRACTISE:
            return actions.exercises.practise(it, number, control.step)
        case ControlKind.SHOW_ANSWER:
            return actions.exercises.show_answer(it, owner, number)
        case ControlKind.SHARE:
            return actions.exercises.share(it, number)

        case ControlKind.LEADERBOARD:
            return actions.servers.leaderboard(it, *_ranking(detail), number)
        case ControlKind.SHARE_LEADERBOARD:
            return actions.servers.share_leaderboard(it, *_ranking(detail), number)
        case ControlKind.SET_CHANNELS:
            return actions.servers.settings(it, {}, channels=tuple(map(int, values)))
        case ControlKind.SET_TIMEZONE:
            return actions.servers.settings(it, {}, timezone="".join(values))
        case ControlKind.SET_LEADERBOARD_CHANNEL:
            return actions.servers.set_leaderboard_channel(it, int(values[0]) if values else None)
        case ControlKind.HIDE:
            return actions.servers.set_hidden(it, control.user_id, hidden=bool(number))
        case ControlKind.FORGET:
            return actions.servers.forget(it)

        case ControlKind.OPEN_SIGN_UP:
            return actions.sign_ups.open_sign_up(it, *unpack_sign_up(detail))
        case ControlKind.ENTER:
            return actions.tournaments.join(it, owner)
        case ControlKind.WITHDRAW:
            return actions.tournaments.leave(it, owner)
        case ControlKind.SET_START:
            return actions.sign_ups.choose_start(it, owner, control.step)
        case ControlKind.BEGIN:
            return actions.sign_ups.start(it, owner, early=bool(number))
        case ControlKind.STANDINGS:
            return actions.tournaments.standings(it, owner, number)
        case ControlKind.MANAGE:
            return actions.tournaments.manage(it, owner)
        case ControlKind.ASK_TO_BAR:
            return actions.tournaments.ask_to_remove(it, owner, control._replace(detail="".join(values)).user_id)
        case ControlKind.BAR:
            return actions.tournaments.remove(it, owner, control.user_id, number)
        case ControlKind.ASK_TO_STOP:
            return actions.tournaments.ask_to_stop(it, owner, "".join(values))
        case ControlKind.STOP:
            return actions.tournaments.stop(it, owner, detail, number)
        case ControlKind.ASK_TO_CANCEL:
            return actions.tournaments.ask_to_cancel(it, owner)
        case ControlKind.CANCEL:
            return actions.tournaments.cancel(it, owner)
    assert_never(kind)


def _ranking(detail: str) -> tuple[Measure, Period]:
    measure, period, *_ = *detail.split("."), "", ""
    if measure not in labels.MEASURES or period not in labels.PERIODS:
        raise UnknownControlError
    return cast(Measure, measure), cast(Period, period)


def _typed_move(form: dict[str, Any]) -> str:
    fields = (label.get("component", {}) for label in form.get("components", []))
    return next((field.get("value") or "" for field in fields if field.get("custom_id") == MOVE_FIELD), "")


def _people(selection: dict[str, Any]) -> list[int]:
    users = selection.get("resolved", {}).get("users", {})
    return [int(each) for each in selection.get("values", []) if not users.get(each, {}).get("bot")]
