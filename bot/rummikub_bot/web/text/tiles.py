"""What is said of rows, drafts and hints."""

from __future__ import annotations

from typing import cast

from rummikub_engine import MoveError, Rules
from rummikub_engine.dragging.spread import Spread
from rummikub_engine.flaws import Flaw, Unfinished
from rummikub_engine.refusals import Reason
from rummikub_engine.sets import SHORTEST, TileSet
from rummikub_engine.tiles import JOKER, Tile

from ...language import Phrase, _, either, listed, ngettext
from ...language.refusals import gist, worth
from ...service.hints import Hint, HintStage
from ...wording.pieces import tile_name

_FLAWS = {
    # Translators: each of these follows the names of a row's tiles, and a colon.
    Flaw.TOO_SHORT: Phrase("needs {short} more to make a set."),
    Flaw.ONLY_JOKERS: Phrase("a set needs one real tile."),
    Flaw.MIXED: Phrase("a run is one colour, and a group is one number."),
    Flaw.REPEATS: Phrase("has {tile} twice."),
    Flaw.TOO_LONG: Phrase("too long for a set."),
    Flaw.WRAPS: Phrase("a 1 can't follow a 13."),
    Flaw.GAP: Phrase("{tile} is missing."),
}
_REFUSALS = {
    Reason.ON_THE_TRAY: Phrase("Finish the marked sets first, or undo."),
    Reason.NO_RACK_TILE: Phrase("Put down a tile from your rack too, or draw."),
    Reason.OPENING_SHORT: Phrase("Your opening is worth {points}, and needs {needed} from your rack alone."),
    Reason.TABLE_CLOSED: Phrase("The table is closed to you until you have opened."),
    Reason.OFF_THE_TABLE: Phrase("{tile} came from the table, and must stay on it."),
    Reason.NOT_YOURS: Phrase("You have no {tile} to play."),
}


def flaw(row: Unfinished) -> str:
    return _FLAWS[row.flaw](short=SHORTEST - len(row.tiles), tile=row.culprit and tile_name(row.culprit))


def lock(locked: TileSet) -> str:
    places = (place for place, tile in enumerate(locked.tiles) if tile == JOKER)
    faces = dict.fromkeys(tile_name(face) for place in places for face in locked.stands_for(place))
    key = listed(faces) if locked.is_run else either(faces)
    return _("A joker's set can only be added to, until you free the joker with {tiles} from your rack.", tiles=key)


def closed_table(rules: Rules) -> str:
    return _(
        "First open with sets from your own rack{worth}. The table is yours from the turn after.",
        worth=worth(rules.opening_points),
    )


def refused(refusal: MoveError) -> str:
    if refusal.reason is Reason.JOKER_LOCKS:
        return lock(cast(TileSet, refusal.facts["set"]))
    facts = {name: tile_name(value) if isinstance(value, Tile) else value for name, value in refusal.facts.items()}
    return _REFUSALS[refusal.reason](**facts) if refusal.reason in _REFUSALS else gist(refusal)


def verdict(spread: Spread, *, may_end: bool) -> str:
    """Empty where an unfinished row says it better."""
    if refusal := spread.outcome.refusal:
        return "" if refusal.reason is Reason.ON_THE_TRAY else refused(refusal)
    tiles = len(spread.layout.played)
    if may_end:
        return ngettext(
            "✓ {count} tile down. You can end your turn.", "✓ {count} tiles down. You can end your turn.", tiles
        )
    return ngettext("✓ {count} tile planned for your turn.", "✓ {count} tiles planned for your turn.", tiles)


def more_to_play(tiles: int) -> str:
    return ngettext(
        "That is legal, but {count} more can go down.", "That is legal, but {count} more can go down.", tiles
    )


def hint(given: Hint) -> str:
    if not given.play:
        return _("Nothing on your rack plays this turn.") if given.position.opened else _("You can't open yet.")
    if given.stage is HintStage.WHETHER:
        if given.position.opened:
            return _("You can play this turn. Press Hint again for the tiles.")
        return _("You can open this turn. Press Hint again for the tiles.")
    if given.stage is HintStage.TILES:
        return _("{tiles} can go down. Press Hint again to see how.", tiles=", ".join(map(tile_name, given.play.tiles)))
    return _("Here is the move. Press End turn to play it.")
