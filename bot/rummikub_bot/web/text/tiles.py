"""What is said of rows, drafts and hints."""

from __future__ import annotations

from typing import cast

from rummikub_engine import MoveError, Rules
from rummikub_engine.dragging.rows import Flaw, Unfinished
from rummikub_engine.dragging.spread import Spread
from rummikub_engine.refusals import Reason
from rummikub_engine.sets import SHORTEST, TileSet
from rummikub_engine.tiles import JOKER, Tile

from ...model.wording import counted, tile_name
from ...service.hints import Hint, HintStage

_FLAWS = {
    Flaw.TOO_SHORT: "needs {short} more to make a set.",
    Flaw.ONLY_JOKERS: "a set needs one real tile.",
    Flaw.MIXED: "a run is one colour, and a group is one number.",
    Flaw.REPEATS: "has {tile} twice.",
    Flaw.GROUP_TOO_LONG: "too long for a set.",
    Flaw.WRAPS: "a 1 can't follow a 13.",
    Flaw.GAP: "{tile} is missing.",
}
_REFUSALS = {
    Reason.ON_THE_TRAY: "Finish the marked sets first, or undo.",
    Reason.NO_RACK_TILE: "Put down a tile from your rack too, or draw.",
    Reason.OPENING_SHORT: "Your opening is worth {points}, and needs {needed} from your rack alone.",
    Reason.TABLE_CLOSED: "The table is closed to you until you have opened.",
    Reason.OFF_THE_TABLE: "{tile} came from the table, and must stay on it.",
    Reason.NOT_YOURS: "You have no {tile} to play.",
}


def flaw(row: Unfinished) -> str:
    return _FLAWS[row.flaw].format(short=SHORTEST - len(row.tiles), tile=row.culprit and tile_name(row.culprit))


def lock(locked: TileSet) -> str:
    places = (place for place, tile in enumerate(locked.tiles) if tile == JOKER)
    faces = dict.fromkeys(tile_name(face) for place in places for face in locked.stands_for(place))
    key = (" and " if locked.is_run else " or ").join(faces)
    return f"A joker's set can only be added to, until you free the joker with {key} from your rack."


def closed_table(rules: Rules) -> str:
    worth = f", worth {rules.opening_points} or more" if rules.opening_points else ""
    return f"First open with sets from your own rack{worth}. The table is yours from the turn after."


def refused(refusal: MoveError) -> str:
    if refusal.reason is Reason.JOKER_LOCKS:
        return lock(cast(TileSet, refusal.facts["set"]))
    facts = {name: tile_name(value) if isinstance(value, Tile) else value for name, value in refusal.facts.items()}
    return _REFUSALS[refusal.reason].format(**facts) if refusal.reason in _REFUSALS else refusal.gist


def verdict(spread: Spread, *, may_end: bool) -> str:
    """Empty where an unfinished row says it better."""
    if refusal := spread.outcome.refusal:
        return "" if refusal.reason is Reason.ON_THE_TRAY else refused(refusal)
    tiles = counted(len(spread.layout.played), "tile")
    return f"✓ {tiles} down. You can end your turn." if may_end else f"✓ {tiles} planned for your turn."


def more_to_play(tiles: int) -> str:
    return f"That is legal, but {tiles} more can go down."


def hint(given: Hint) -> str:
    if not given.play:
        return "Nothing on your rack plays this turn." if given.position.opened else "You can't open yet."
    if given.stage is HintStage.WHETHER:
        return f"You can {'play' if given.position.opened else 'open'} this turn. Press Hint again for the tiles."
    if given.stage is HintStage.TILES:
        return f"{', '.join(map(tile_name, given.play.tiles))} can go down. Press Hint again to see how."
    return "Here is the move. Press End turn to play it."
