"""The words that the page's scripts show. It fills in their placeholders itself."""

from __future__ import annotations

from ...language import Phrase, spoken
from ...wording.pieces import TILE_NAMES

NOT_FOUND = Phrase(
    "There is nothing here. For a link to your game, type /rack in its Discord channel and press Open table."
)

_WORDS = {
    **TILE_NAMES,
    "draw": Phrase("Draw"),
    "pass": Phrase("Pass"),
    "drawAnyway": Phrase("Draw anyway"),
    "passAnyway": Phrase("Pass anyway"),
    "paused": Phrase("Paused"),
    "emptyFelt": Phrase("Drag tiles here, or tap them and then tap here"),
    "offline": Phrase("Reconnecting… Keep going: your moves are kept."),
    "offlineAfterTurn": Phrase("Reconnecting… Your turn ends as soon as the connection is back."),
    "failing": Phrase(
        "Still no connection. The address may have changed, so get a new link from Discord, or try another browser."
    ),
    "yourTurn": Phrase("Your turn"),
    # Translators: a banner, always with 15 seconds or a few less.
    "hurry": Phrase("{seconds} seconds left"),
    # Translators: beside a player's name.
    "here": Phrase("has the table open"),
    "busy": Phrase("The bot is having trouble, so nothing is played yet. You get the time back. Trying again…"),
    "wait": Phrase("One moment…"),
    "connecting": Phrase("Connecting…"),
    "crowded": Phrase("You have too many pages open. Close one of them."),
    "fullHouse": Phrase("Too many people are watching. This page keeps trying."),
    "freedJoker": Phrase("A freed joker must be played that same turn."),
    "putHere": Phrase("Press to put the picked tiles in this set."),
    "you": Phrase("You"),
    "before": Phrase("Before"),
    "after": Phrase("After"),
    "fromRack": Phrase("from the rack"),
    "moved": Phrase("moved"),
    # Translators: a row of tiles, as in "Red 3 to Red 7".
    "span": Phrase("{first} to {last}"),
    "standsFor": Phrase("Stands for {tiles}."),
    # Translators: {tiles} names one tile or several.
    "staysOnTable": Phrase("{tiles} came from the table, and can't go to your rack."),
    # Translators: always two tiles or more.
    "picked": Phrase("{number} picked"),
    "opening": Phrase("Opening: {points} of {needed} points"),
    # Translators: hours left on the clock, in very little room.
    "hours": Phrase("{hours} h"),
}


def for_scripts() -> dict[str, str]:
    return {key: spoken().translations.gettext(words.english) for key, words in _WORDS.items()}
