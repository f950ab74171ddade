"""What a review says of its reader's turns. It may use **bold**."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rummikub_engine.hindsight.leftovers import Leftovers
from rummikub_engine.hindsight.way_out import WayOut
from rummikub_engine.review import Moment
from rummikub_engine.tiles import Tile

from ..language import Phrase, _, ngettext
from ..service.reviews import Reviewed
from .pieces import dotted, sentences

HOW_IT_ENDED = Phrase("How it ended")

Naming = Callable[[Sequence[Tile]], str]  # chat names tiles as they are typed, and the page in full


def verdict(reviewed: Reviewed) -> str:
    review = reviewed.review
    if reviewed.seat is None:
        return _("You weren't in this game, so you have no turns to look at.")
    if not review.is_thorough:
        partly = _("There was too much to search, so I could not look at every turn.")
        return sentences(_worth_a_look(len(review.moments)) if review.moments else None, partly)
    if review.moments:
        return _worth_a_look(len(review.moments))
    if review.way_out:
        return _("From what you could see, you never passed up a win, an opening or a much bigger play.")
    return _("You never passed up a win, an opening or a much bigger play.")


def _worth_a_look(turns: int) -> str:
    return ngettext("You have {count} turn worth another look.", "You have {count} turns worth another look.", turns)


def missed(found: Moment) -> str:
    did = (
        ngettext("You played {count} tile.", "You played {count} tiles.", found.played)
        if found.played
        else _("You played nothing.")
    )
    could = {
        "win": _("**A missed win:** you could have gone out."),
        "opening": _("You could have opened."),
        "tiles": ngettext(
            "You could have played {count} tile.", "You could have played {count} tiles.", len(found.better.tiles)
        ),
    }[found.chance]
    return f"{did} {could}"


def rack_cost(left: Leftovers) -> str:
    if left.less:
        return _(
            "Your rack came to {total} and the winner's to {lowest}, so you lost the difference: {cost}.",
            total=left.cost + left.less,
            lowest=left.less,
            cost=left.cost,
        )
    return ngettext(
        "What was left on your rack cost you {count} point.",
        "What was left on your rack cost you {count} points.",
        left.cost,
    )


def dearest(left: Leftovers, named: Naming) -> str:
    if not (left.last_chance or left.had_opened):
        return _("You never opened, so you still had every tile.")
    if not left.last_chance:
        return _never_played(left, named(left.dearest)) if left.is_thorough else ""
    tile, number = named([left.last_chance.tile]), left.last_chance.round
    if len(left.rack) == 1:
        return _("Your last chance to play it was in round {number}.", number=number)
    if len(left.dearest) == 1:
        return _(
            "Your last chance to play the costliest tile, {tile}, was in round {number}.", tile=tile, number=number
        )
    return _(
        "Your last chance to play one of the costliest tiles was in round {number}: {tile}.", tile=tile, number=number
    )


def _never_played(left: Leftovers, tiles: str) -> str:
    if len(left.rack) == 1:
        return _("You never had a chance to play it.")
    return ngettext(
        "You never had a chance to play the costliest tile, {tiles}.",
        "You never had a chance to play the costliest tiles, {tiles}.",
        len(left.dearest),
        tiles=tiles,
    )


def gave_way_out(found: WayOut, who: str) -> str:
    return _("In hindsight, your play in round {number} gave {who} a way out.", number=found.round, who=who)


def way_out(found: WayOut, who: str, named: Naming) -> str:
    """A paragraph that leads up to the winning play."""
    marked = found.marked
    yours = None
    if marked.were_needed:
        yours = _("That needed your {tiles}.", tiles=named(marked.tiles))
    elif marked.places:
        yours = _("That used your {tiles}.", tiles=named(marked.tiles))
    return sentences(
        gave_way_out(found, who),
        _("You couldn't see their rack at the time."),
        _("{who} went out with {tiles}.", who=who, tiles=named(found.winning.tiles)),
        yours,
    )


def key_to_marks(found: WayOut) -> str:
    return dotted(_("Gold: from the rack"), _("★: from your last play") if found.marked.places else None)


def instead(found: WayOut, who: str, named: Naming) -> str:
    """Only what was proved, so it may be empty. It leads up to the other play, if there is one."""
    waiting = {
        "draw": _("If you had drawn instead, {who} could not have gone out on that turn.", who=who),
        "pass": _("If you had passed instead, {who} could not have gone out on that turn.", who=who),
        "end": _("Passing instead would have ended the game, with the lowest rack winning."),
        "win": _("Passing instead would have ended the game, and you would have won."),
        None: None,
    }[found.waiting]
    other = None
    if found.other_wins:
        other = _("You could have gone out yourself, like this:")
    elif found.other and found.other.tiles == found.played:
        other = _(
            "A set with a joker can't be broken up. So if you had laid the same tiles like this, "
            "{who} could not have gone out on that turn:",
            who=who,
        )
    elif found.other:
        other = _(
            "If you had played {tiles} like this, {who} could not have gone out on that turn:",
            tiles=named(found.other.tiles),
            who=who,
        )
    elif found.had_no_other:
        other = _("Any play that you could make would have left a way out.")
    return sentences(waiting, other)
