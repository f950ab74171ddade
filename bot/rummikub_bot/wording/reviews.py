"""What a review says of its reader's turns. It may use **bold**."""

from __future__ import annotations

from rummikub_engine.review import Moment

from ..language import _, ngettext
from ..service.reviews import Reviewed


def verdict(reviewed: Reviewed) -> str:
    review = reviewed.review
    if reviewed.seat is None:
        return _("You weren't in this game, so you have no turns to look at.")
    if review.moments:
        return ngettext(
            "You have {count} turn worth another look.",
            "You have {count} turns worth another look.",
            len(review.moments),
        )
    return _("You never passed up a win, an opening or a much bigger play.")


def missed(found: Moment) -> str:
    did = (
        ngettext("You played {count} tile.", "You played {count} tiles.", found.played)
        if found.played
        else _("You played nothing.")
    )
    could = {
        "win": _("**A missed win:** you could have gone out."),
        "opening": _("You could have opened."),
        "tiles": _("You could have played {number}.", number=len(found.better.tiles)),
    }[found.chance]
    return f"{did} {could}"
