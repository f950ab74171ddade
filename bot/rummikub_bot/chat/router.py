"""Sends every button press and submitted form to its action."""

from __future__ import annotations

from typing import Any, assert_never

import discord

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
                await actions.join(interaction, match_id)
            case Do.LEAVE:
                await actions.leave(interaction, match_id)
            case Do.START:
                await actions.start(interaction, match_id)
            case Do.FORFEIT:
                await actions.forfeit(interaction, match_id)
            case Do.RACK:
                await actions.rack(interaction, match_id)
            case Do.SORT_BY_COLOUR | Do.SORT_BY_NUMBER:
                await actions.sort(interaction, match_id, by_number=do is Do.SORT_BY_NUMBER)
            case Do.OPEN_FORM:
                await actions.open_form(interaction, match_id)
            case Do.SUBMIT_FORM:
                await actions.play(interaction, match_id, _typed_move(data), revision)
            case Do.DRAW:
                await actions.draw(interaction, match_id, revision)
            case _:
                assert_never(do)


def _typed_move(form: dict[str, Any]) -> str:
    fields = (label.get("component", {}) for label in form.get("components", []))
    return next((field.get("value") or "" for field in fields if field.get("custom_id") == MOVE_FIELD), "")
