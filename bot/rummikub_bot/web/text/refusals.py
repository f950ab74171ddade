"""Why a page's request was declined."""

from __future__ import annotations

import re
from datetime import UTC, datetime

from ...language import Phrase, timed
from ...language.formats import from_now
from ...service.errors import Declined, DeclineReason
from ...wording.declined import worded
from ...wording.pieces import isolated, without_direction_controls

_TOO_LATE, _OVER = Phrase("The game had moved on, so nothing happened."), Phrase("This game is over.")
# Where chat's words would point to something that the page shows already, or cannot show.
_OWN_WORDS = {
    DeclineReason.STALE: _TOO_LATE,
    DeclineReason.DRAFT_CHANGED: _TOO_LATE,
    DeclineReason.ALREADY_STARTED: _TOO_LATE,
    DeclineReason.UNKNOWN: _TOO_LATE,
    DeclineReason.LINK_IS_DEAD: _TOO_LATE,
    DeclineReason.OVER: _OVER,
    DeclineReason.BETWEEN_GAMES: _OVER,
    DeclineReason.DEAL_TO_COME: _OVER,
    DeclineReason.TABLE_HAS_FINISHED: _OVER,
    DeclineReason.NOT_YOUR_TURN: Phrase("It's not your turn."),
    DeclineReason.NOT_STARTED: Phrase("The tiles are not dealt yet."),
    DeclineReason.TOO_FEW_PLAYERS: Phrase("A game needs at least 2 players."),
    DeclineReason.NOT_ASSISTED: Phrase("Hints are only for assisted tables."),
    DeclineReason.CHANNEL_TAKEN: Phrase("The channel already has another game. See it in Discord."),
    DeclineReason.ONLY_HOST_STARTS: Phrase("Only the host can start yet."),
    DeclineReason.WRONG_CHANNEL: Phrase("Games can't start in that channel. Try it in Discord, which will say where."),
}


def declined(refusal: Declined, now: float) -> str:
    """As plain text. Without words of its own, the page uses chat's."""
    if own := _OWN_WORDS.get(refusal.reason):
        return own()
    until = timed(datetime.fromtimestamp(refusal.until, UTC), "MMMd") + " UTC"
    words = worded(refusal, name="{name}", until=until, when=from_now(refusal.until - now), channels="Discord")
    # The name goes in last, so that it keeps any stars of its own.
    return re.sub("[`*]", "", words).replace("{name}", isolated(without_direction_controls(refusal.name)))
