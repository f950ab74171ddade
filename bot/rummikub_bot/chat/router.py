"""Sends every button press and submitted form to its action."""

from __future__ import annotations

from typing import Any, assert_never

import discord

from ..service.hints import Step
from ..text import refusals
from .actions import Actions
from .ids import MOVE_FIELD, Control, Do
from .replies import answering, say


async def route(actions: Actions, interaction: discord.Interaction) -> None:
    if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
        return
    data: dict[str, Any] = dict(interaction.data or {})
    control = Control.parse(data.get("custom_id", ""))
    async with answering(interaction, f"{control.do.name} in match {control.match_id}" if control else "A control"):
        if not control:
            await say(interaction, refusals.UNKNOWN_CONTROL)
            return
        do, match_id, revision = control
        match do:
            case Do.JOIN:
                await actions.lobby.join(interaction, match_id)
            case Do.LEAVE:
                await actions.lobby.leave(interaction, match_id)
            case Do.START:
                await actions.lobby.start(interaction, match_id)
            case Do.ADD_COMPUTER | Do.REMOVE_COMPUTER:
                await actions.lobby.seat_computer(interaction, match_id, add=do is Do.ADD_COMPUTER)
            case Do.FORFEIT:
                await actions.lobby.forfeit(interaction, match_id)
            case Do.RACK:
                await actions.looks.rack(interaction, match_id)
            case Do.SORT_BY_COLOUR | Do.SORT_BY_NUMBER:
                await actions.looks.sort(interaction, match_id, by_number=do is Do.SORT_BY_NUMBER)
            case Do.OPEN_FORM:
                await actions.turns.open_form(interaction, match_id)
            case Do.SUBMIT_FORM:
                await actions.turns.play(interaction, match_id, _typed_move(data), revision)
            case Do.DRAW:
                await actions.turns.draw(interaction, match_id, revision)
            case Do.HINT:
                await actions.turns.hint(interaction, match_id)
            case Do.HINT_TILES:
                await actions.turns.hint(interaction, match_id, Step.TILES, revision)
            case Do.HINT_MOVE:
                await actions.turns.hint(interaction, match_id, Step.MOVE, revision)
            case Do.PLAY_HINT:
                await actions.turns.play_hint(interaction, match_id, revision)
            case _:
                assert_never(do)


def _typed_move(form: dict[str, Any]) -> str:
    fields = (label.get("component", {}) for label in form.get("components", []))
    return next((field.get("value") or "" for field in fields if field.get("custom_id") == MOVE_FIELD), "")
