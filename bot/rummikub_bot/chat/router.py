"""Sends every press, selection and submitted form to its action."""

from __future__ import annotations

from collections.abc import Awaitable
from contextlib import nullcontext
from typing import Any, assert_never, cast

import discord

from ..model.records import Measure, Period
from ..service.drafting import PlaceChosen, Press, Typed
from ..service.exercises import is_exercise
from ..service.hints import HintStage
from .actions import Actions
from .actions.notes import Note
from .delivery.replies import answering, pressed_in_private
from .ids import MOVE_FIELD, Control, Do, UnknownControlError, unpack_options
from .text import labels

_PRESSES = {Do.LAY: Press.LAY, Do.UNDO: Press.UNDO, Do.RESET: Press.RESET, Do.REARRANGE: Press.REARRANGE}
_FORMS = (Do.OPEN_FORM, Do.OPEN_DRAFT_FORM)  # these cannot be deferred, and leave their panel as it is


async def route(actions: Actions, interaction: discord.Interaction) -> None:
    """Answers a control, whatever goes wrong. Those on one private message are taken in the order they came."""
    if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
        return
    data: dict[str, Any] = dict(interaction.data or {})
    control = Control.parse(data.get("custom_id", ""))
    async with answering(interaction, f"{control.do.name} in match {control.owner}" if control else "A control"):
        if not control:
            raise UnknownControlError
        panel = interaction.message if pressed_in_private(interaction) and control.do not in _FORMS else None
        async with actions.panels.lock(panel.id) if panel else nullcontext():
            await _action(actions, interaction, control, data)


def _action(actions: Actions, it: discord.Interaction, control: Control, data: dict[str, Any]) -> Awaitable[None]:
    do, owner, number, detail = control
    values: list[str] = data.get("values", [])
    player = actions.exercises if is_exercise(owner) else actions.turns
    match do:
        case Do.JOIN:
            return actions.lobby.join(it, owner)
        case Do.START:
            return actions.lobby.start(it, owner)
        case Do.ADD_COMPUTER | Do.REMOVE_COMPUTER:
            return actions.lobby.seat_computer(it, owner, add=do is Do.ADD_COMPUTER)
        case Do.ASK_TO_RESERVE | Do.RESERVE:
            return actions.lobby.reserve(it, owner, _people(data) if do is Do.RESERVE else None)
        case Do.OPEN_THREAD:
            return actions.lobby.open_thread(it, unpack_options(detail), number)
        case Do.READY:
            return actions.lobby.ready(it, owner, number)
        case Do.REMATCH:
            return actions.lobby.rematch(it, owner)

        case Do.LEAVE:
            return actions.referee.leave(it, owner)
        case Do.FORFEIT:
            return actions.referee.forfeit(it, owner)
        case Do.PAUSE:
            return actions.referee.pause(it, owner)
        case Do.RESUME:
            return actions.referee.resume(it, owner)
        case Do.AGREE_TO_END:
            return actions.referee.agree_to_end(it, owner)

        case Do.RACK | Do.OPEN_PANEL:
            return actions.looks.rack(it, owner, to_play=do is Do.OPEN_PANEL)
        case Do.DRAW | Do.DRAW_ANYWAY:
            return actions.turns.draw(it, owner, number, sure=do is Do.DRAW_ANYWAY)
        case Do.NOTIFY:
            return actions.turns.set_notify(it, owner, bool(number))
        case Do.HINT:
            return actions.turns.hint(it, owner)
        case Do.HINT_TILES | Do.HINT_MOVE:
            return actions.turns.hint(it, owner, HintStage.TILES if do is Do.HINT_TILES else HintStage.MOVE, number)
        case Do.PLAY_HINT:
            return actions.turns.play_hint(it, owner, number)

        case Do.MORE:
            return actions.drafts.show(it, owner, Note(more=bool(number)))
        case Do.SORT_BY_COLOUR | Do.SORT_BY_NUMBER:
            return actions.drafts.prefer(it, owner, sorts_by_number=do is Do.SORT_BY_NUMBER)
        case Do.WORDS:
            return actions.drafts.prefer(it, owner, in_words=bool(number))
        case Do.OPEN_FORM | Do.OPEN_DRAFT_FORM:
            return actions.drafts.open_form(it, owner, Do.SUBMIT_FORM if do is Do.OPEN_FORM else Do.SUBMIT_DRAFT_FORM)
        case Do.SUBMIT_FORM if is_exercise(owner):
            return actions.exercises.play(it, owner, _typed_move(data))
        case Do.SUBMIT_FORM:
            return actions.turns.play(it, owner, _typed_move(data), number)
        case Do.SUBMIT_DRAFT_FORM:
            return actions.drafts.edit(it, control, Typed(_typed_move(data)))
        case Do.PICK:
            return actions.drafts.pick(it, control, values)
        case Do.PLACE:
            return actions.drafts.edit(it, control, PlaceChosen(*values[:1]))
        case Do.LAY | Do.UNDO | Do.RESET | Do.REARRANGE:
            return actions.drafts.edit(it, control, _PRESSES[do])
        case Do.FINISH:
            return player.finish(it, owner, actions.drafts.seen(it, control))

        case Do.HISTORY | Do.HISTORY_PAGE:
            return actions.reviews.history(it, owner, number, control.step if do is Do.HISTORY_PAGE else None)
        case Do.REVIEW | Do.REVEAL:
            return actions.reviews.step(it, control, reveal=do is Do.REVEAL)
        case Do.REVIEW_ANOTHER:
            if not (game := Control.parse("".join(values))):
                raise UnknownControlError
            return actions.reviews.summary(it, game.owner, game.number, in_place=True)
        case Do.TRY_IT:
            return actions.reviews.try_it(it, control)
        case Do.REPLAY:
            return actions.reviews.replay(it, owner, number)

        case Do.LEARN:
            return actions.exercises.learn(it, number)
        case Do.SOLVERS:
            return actions.exercises.solvers(it)
        case Do.YESTERDAY:
            return actions.exercises.yesterday(it)
        case Do.SHARE:
            return actions.exercises.share(it, number)

        case Do.LEADERBOARD:
            measure, period, *_ = *detail.split("."), "", ""
            if measure not in labels.MEASURES or period not in labels.PERIODS:
                raise UnknownControlError
            return actions.servers.leaderboard(it, cast(Measure, measure), cast(Period, period), number)
        case Do.SET_CHANNELS:
            return actions.servers.settings(it, {}, channels=tuple(map(int, values)))
        case Do.FORGET:
            return actions.servers.forget(it)
    assert_never(do)


def _typed_move(form: dict[str, Any]) -> str:
    fields = (label.get("component", {}) for label in form.get("components", []))
    return next((field.get("value") or "" for field in fields if field.get("custom_id") == MOVE_FIELD), "")


def _people(selection: dict[str, Any]) -> list[int]:
    users = selection.get("resolved", {}).get("users", {})
    return [int(each) for each in selection.get("values", []) if not users.get(each, {}).get("bot")]
