"""What a person is told about their place at a table. A phone shows these as they are, so they have no markup."""

from __future__ import annotations

from collections.abc import Sequence

from ...language import Address, listed
from ...model.notices import Topic
from ...model.schedule import IDLE_DAYS, MINUTES_BEFORE_REMOVAL, MISSED_TURNS_ALLOWED
from ...model.tournament_slot import TournamentSlot
from ...wording.pieces import sentences
from .markup import channel_link, mention

_NOTICES: dict[Topic, Address] = {
    # Translators: in notices.py, {who} mentions one person in the singular, and several in the plural.
    "reserved": Address("{who}, a seat is reserved for you."),
    "host": Address("{who}, you are now the host of this table."),
    "kicked": Address("{who}, you were removed from this table, and can't rejoin it."),
    "away": Address("{who}, you missed {missed} turns in a row, so you are out of the game."),
    "idle": Address("{who}, your turn waited for {days} days, so you are out of the game."),
    "voted": Address("{who}, you were away, so the others voted to play on without you."),
    "unready": Address("{who}, you didn't press Ready in time, so you are out of the match."),
    "seated": Address("{who}, this is your table, and the tiles are dealt. Press Play to see your rack."),
    "dropped": Address("{who}, nobody was taking their turns, so this game was dropped."),
    "vote": Address(
        "{who}, there is a vote to play on without the player on turn. It passes in {minutes} minutes, "
        "unless they take their turn or someone presses Keep waiting."
    ),
    "takeback": Address("{who}, someone asked to take back a turn. The board has the question until the next move."),
    "closing": Address(
        "{who}, this table is still paused, and closes in a day. To keep it, press Resume on its board."
    ),
}
_REMOVED_FROM_TOURNAMENT = Address("{who}, you were removed from the tournament, and can't rejoin it.")
_REJOIN = Address("You won't be seated again unless you press Join in {channel}.")


def notice(topic: Topic, people: Sequence[int], at: TournamentSlot | None) -> str:
    words = _REMOVED_FROM_TOURNAMENT if at and topic == "kicked" else _NOTICES[topic]
    who = listed(mention(user_id) for user_id in people)
    return sentences(
        words(len(people), who=who, missed=MISSED_TURNS_ALLOWED + 1, days=IDLE_DAYS, minutes=MINUTES_BEFORE_REMOVAL),
        _REJOIN(len(people), channel=channel_link(at.channel_id))
        if at and at.goes_on and topic in ("away", "dropped")
        else None,
    )
