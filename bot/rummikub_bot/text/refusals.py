"""Short private answers for when a request is not carried out."""

from __future__ import annotations

from collections.abc import Sequence

from rummikub_engine import MoveError

from ..service.errors import Declined, Why
from .markup import lines, listed, name, quoted_move

_DECLINED = {
    Why.NO_GAME: "There is no game in this channel. Start one with `/rummikub new`.",
    Why.CHANNEL_TAKEN: "This channel already has a game: `/table` shows it. For another, use a thread.",
    Why.OVER: "That game is over. `/table` shows the one in this channel, and `/rummikub new` starts one.",
    Why.NOT_SEATED: "You don't have a seat at this table. Take one with `/rummikub join`.",
    Why.ONLY_WATCHING: "You are not playing in this game, but `/table` lets you watch.",
    Why.TABLE_FULL: "This table is full. You can start another in a thread, with `/rummikub new`.",
    Why.ALREADY_STARTED: "This game has already started. `/table` shows it.",
    Why.NOT_STARTED: "The tiles are not dealt yet. Waiting for {name} to press Start.",
    Why.TOO_FEW_PLAYERS: "A game needs at least 2 players. Ask a friend to press Join, or add a computer.",
    Why.ONLY_HOST_STARTS: "Only the host, {name}, can start the game.",
    Why.ONLY_HOST_SEATS_COMPUTERS: "Only the host, {name}, can add or remove computers.",
    Why.TOO_MANY_COMPUTERS: "There are not enough seats for that many computers and you.",
    Why.NOT_ASSISTED: "Hints are only for assisted tables. Open one with `/rummikub new assist:True`.",
    Why.ONLY_HOST_ENDS: "Only the host, {name}, or a moderator (Manage Messages) can end the game.",
    Why.NOT_YOUR_TURN: "It's not your turn: {name} is playing.",
    Why.STALE: "That was from an earlier turn, so nothing happened. Here is the game as it stands.",
}

SERVERS_ONLY = "Rummikub is played in a server's channel."
UNKNOWN_CONTROL = "That button no longer works. `/table` shows the game as it stands."
NOT_SAVED = "Sorry, I can't reach my saved games right now. Nothing was lost; try again in a moment."
APOLOGY = "Sorry, something went wrong on my side. The game is safe: `/table` shows where it stands."


def declined(refusal: Declined) -> str:
    return _DECLINED[refusal.why].format(name=f"**{name(refusal.name)}**" if refusal.name else "a computer")


def refused_move(refusal: MoveError, move: str) -> str:
    typed = quoted_move(move)
    return lines(str(refusal), f"-# {f'You typed {typed}. ' if typed else ''}It is still your turn.")


def missing_permissions(missing: Sequence[str]) -> str:
    needed = listed(f"**{each}**" for each in missing)
    return f"I can't run a game here without {needed}. Ask a moderator to allow that for me in this channel."


def cannot_post(missing: Sequence[str]) -> str:
    if missing:
        fix = f"I need {listed(f'**{each}**' for each in missing)}"
    else:
        fix = "if this is a locked or private thread, unlock it or @mention me in it"
    return f"⚠️ I can't post the board here: {fix}. Until then, `/table` shows it."
