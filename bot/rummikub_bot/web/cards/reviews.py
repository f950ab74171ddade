"""A finished game's review."""

from __future__ import annotations

from collections.abc import Sequence

from rummikub_engine.movements import movements
from rummikub_engine.table import Table
from rummikub_engine.tiles import Tile

from ...language import _, listed, ngettext
from ...service.reviews import Reviewed
from ...wording import reviews
from ...wording.pieces import dotted, game_of, sentences, tile_name
from ..messages import Verb
from ..rows import before_and_after, names, row_json, within
from ..text.matches import in_a_sentence
from ..visit import Json
from .card import button, card


def review(reviewed: Reviewed) -> list[Json]:
    match, number, moments = reviewed.match, reviewed.game.number, reviewed.review.moments
    earlier = button(_("Earlier"), Verb.REVIEW, table=match.id, game=number - 1) if number > 1 else None
    later = button(_("Later"), Verb.REVIEW, table=match.id, game=number + 1) if number < len(match.sheet) else None
    return [
        card(earlier, later, title=dotted(_("Review"), game_of(match, number)), text=reviews.verdict(reviewed)),
        *_way_out(reviewed),
        *_leftovers(reviewed),
        *(
            card(
                button(_("Try it"), Verb.TRY_IT, main=True, table=match.id, game=number, number=step),
                title=_("Round {number}", number=each.round),
                text=reviews.missed(each).replace("**", ""),
                sets=_sets_made(each.position.table, each.better.table),
                reveal=_("Show the move"),
            )
            for step, each in enumerate(moments, 1)
        ),
        _best_play(reviewed),
    ]


def _way_out(reviewed: Reviewed) -> list[Json]:
    if not (found := reviewed.review.way_out):
        return []
    who, fresh = in_a_sentence(reviewed.match, found.winning.seat), movements(found.winning).from_rack
    won = card(
        title=reviews.HOW_IT_ENDED(),
        text=reviews.way_out(found, who, _named),
        sets=[
            row_json(each, within(fresh, number)) | {"starred": within(found.marked.places, number)}
            for number, each in found.marked.sets.numbered().items()
        ],
        note=reviews.key_to_marks(found),
    )
    if not (instead := reviews.instead(found, who, _named)):
        return [won]
    return [won, card(text=instead, sets=found.other and _sets_made(found.before, found.other.table))]


def _leftovers(reviewed: Reviewed) -> list[Json]:
    if not (left := reviewed.review.leftovers):
        return []
    text = sentences(reviews.rack_cost(left), reviews.dearest(left, _named))
    return [card(title=_("Your rack"), text=text, sets=[{"tiles": names(left.rack)}])]


def _named(tiles: Sequence[Tile]) -> str:
    return listed(map(tile_name, tiles))


def _sets_made(before: Table, after: Table) -> list[Json]:
    fresh = after.played_since(before)
    return [row_json(each, within(fresh, number)) for number, each in after.unlike(before).numbered().items()]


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
