"""The private screens for inviting guests and looking after them."""

from __future__ import annotations

from collections.abc import Container, Sequence

import discord
from discord import ButtonStyle, ui

from ...model.guests import Guest, Invitation
from ...model.names import told_apart
from ...model.views import MatchView
from ..ids import NO_OWNER, Control, ControlKind, pack_guest
from ..text import guests as words
from ..text import labels
from .screen import Screen, button


def invitation_screen(invitation: Invitation) -> Screen:
    withdraw = Control(ControlKind.WITHDRAW_INVITATION, invitation.id[: len(NO_OWNER)])
    return Screen().text(words.invitation(invitation)).buttons(button(labels.WITHDRAW, withdraw))


def guests_screen(match: MatchView, guests: Sequence[Guest], unused: int) -> Screen:
    screen = Screen().text(words.overview(bool(guests), unused))
    screen.buttons(button(labels.WITHDRAW, Control(ControlKind.WITHDRAW_INVITATION)) if unused else None)
    if guests:
        custom_id = Control(ControlKind.CHOOSE_GUEST, match.id).unique()
        screen.menu(ui.Select(custom_id=custom_id, placeholder=labels.GUESTS_MENU(), options=guest_options(guests)))
    return screen


def guest_screen(match: MatchView, guest: Guest) -> Screen:
    is_seated = match.is_seated(guest.id)
    fresh, kick = (
        Control(kind, match.id, 0, pack_guest(guest.id)) for kind in (ControlKind.FRESH_LINK, ControlKind.KICK_GUEST)
    )
    return (
        Screen()
        .text(words.about(guest))
        .buttons(
            button(labels.FRESH_LINK, fresh), button(labels.KICK_GUEST, kick, ButtonStyle.danger) if is_seated else None
        )
    )


def guest_options(guests: Sequence[Guest], ticked: Container[int] = ()) -> list[discord.SelectOption]:
    names = told_apart({each.id: each.name for each in guests})
    return [
        discord.SelectOption(
            label=names[each.id],
            value=pack_guest(each.id),
            description=words.last_seen(each),
            default=each.id in ticked,
        )
        for each in guests
    ]
