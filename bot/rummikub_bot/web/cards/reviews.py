"""A finished game's review."""

from __future__ import annotations

from rummikub_engine.review import Moment

from ...language import _, ngettext
from ...service.reviews import Reviewed
from ...wording import reviews
from ...wording.pieces import dotted, game_of
from ..messages import Verb
from ..rows import before_and_after, row_json, within
from ..text.matches import in_a_sentence
from ..visit import Json
from .card import button, card


def review(reviewed: Reviewed) -> list[Json]:
    match, number, moments = reviewed.match, reviewed.game.number, reviewed.review.moments
    earlier = button(_("Earlier"), Verb.REVIEW, table=match.id, game=number - 1) if number > 1 else None
    later = button(_("Later"), Verb.REVIEW, table=match.id, game=number + 1) if number < len(match.sheet) else None
    return [
        card(earlier, later, title=dotted(_("Review"), game_of(match, number)), text=reviews.verdict(reviewed)),
        *(
            card(
                button(_("Try it"), Verb.TRY_IT, main=True, table=match.id, game=number, number=step),
                title=_("Round {number}", number=each.round),
                text=reviews.missed(each).replace("**", ""),
                sets=_better(each),
                reveal=_("Show the move"),
            )
            for step, each in enumerate(moments, 1)
        ),
        _best_play(reviewed),
    ]


def _better(moment: Moment) -> list[Json]:
    """The sets that it makes."""
    before, after = moment.position.table, moment.better.table
    kept, fresh = before.numbered(), after.played_since(before)
    return [row_json(each, within(fresh, n)) for n, each in after.numbered().items() if kept.get(n) != each]


def _best_play(reviewed: Reviewed) -> Json:
    if not reviewed.review.best:
        return card(text=_("Nobody played a tile."))
    number, play = reviewed.review.best
    text = ngettext(
        "{count} tile by {who} in round {number}",
        "{count} tiles by {who} in round {number}",
        len(play.tiles),
        who=in_a_sentence(reviewed.match, play.seat),
        number=number,
    )
    return card(title=_("Best play"), text=text, sets=before_and_after(play)["added"])
