"""Short private answers for when a request is not carried out."""

from __future__ import annotations

from collections.abc import Sequence

from ...language import Phrase, _
from ...service.errors import Declined
from ...wording.declined import worded
from ...wording.pieces import sentences
from .markup import channel_link, in_bold, moment, name, time_from

SERVERS_ONLY = Phrase("Rummikub is played in a server's channel.")
NEEDS_MANAGE_SERVER = Phrase("Only someone with **Manage Server** can see or change the settings.")
NEEDS_A_MODERATOR = Phrase("Only a moderator (Manage Messages or Manage Server) can change who is on the boards.")
NO_THREADS_HERE = Phrase("For another, open a new post or thread and use `/rummikub new` there.")
NOT_IN_THREAD = Phrase(
    "I can't run a game here, because I'm not in this private thread. @mention me in it, then try again."
)
THREAD_LOCKED = Phrase(
    "I can't run a game here, because this thread is locked. Ask a moderator to unlock it, or use another."
)
FORM_TOO_LATE = Phrase("That took me too long, so I couldn't open the form. Press the button again.")
BOARD_REJECTED = Phrase(
    "⚠️ Discord rejected the board, which is a fault on my side. Until it is back, `/table` shows it."
)
NOT_SAVED = Phrase(
    "Sorry, I can't reach my saved games right now. Nothing was lost; try again in a moment. You get the time back."
)
APOLOGY = Phrase("Sorry, something went wrong on my side. The game is safe: `/table` shows where it stands.")


def declined(refusal: Declined) -> str:
    return worded(
        refusal,
        name=f"**{name(refusal.name)}**",
        until=time_from(refusal.until),
        when=moment(refusal.until),
        channels=", ".join(channel_link(each) for each in refusal.channels),
    )


def missing_for_thread(missing: Sequence[str]) -> str:
    return _("I could start another in a thread, if I had {permissions}.", permissions=in_bold(missing))


def missing_permissions(missing: Sequence[str]) -> str:
    return _(
        "I can't run a game here without {permissions}. Ask a moderator to allow that for me in this channel.",
        permissions=in_bold(missing),
    )


def cannot_post(missing: Sequence[str]) -> str:
    if missing:
        fault = _("⚠️ I can't post the board here: I need {permissions}.", permissions=in_bold(missing))
    else:
        fault = _(
            "⚠️ I can't post the board here: if this is a locked or private thread, unlock it or @mention me in it."
        )
    return sentences(fault, _("Until then, `/table` shows it and the clock stands still."))
