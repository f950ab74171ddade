"""The words on the panel that every owner shares: menus, and the verdict on a draft."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rummikub_engine import MoveError, Position
from rummikub_engine.judge import table_is_closed
from rummikub_engine.reading.resolve import Proposal
from rummikub_engine.refusals import Reason
from rummikub_engine.solver.assist import might_help
from rummikub_engine.table import Table
from rummikub_engine.tapping import LEFT_OVER, RACK, Pick, Placing, rack_left
from rummikub_engine.tiles import JOKER, Rack, Tile, spell

from ...model.options import Preferences
from ...service.drafting import DraftPreview
from .board import table_line
from .markup import counted, lines, quoted_move, shortened

PLACE_MENU = "Or choose where they go"
KEPT_AS_DRAFT = "Your move is kept as a draft."
FROM_A_SUGGESTION = "A suggestion can lag behind your typing, so check this draft before you end your turn."
HOW_TO_REARRANGE = "-# Pick every tile of one new set, from your rack and the table, and press Make set."

_LONGEST_SUGGESTION = 100
_SHORTEST_VERDICT = 10
_SUGGESTION = re.compile(r"#\s*[✓✗]")
_COLOURS = {"k": ("Black", "⬛"), "r": ("Red", "🟥"), "b": ("Blue", "🟦"), "o": ("Orange", "🟧")}
_IN_A_FEW_WORDS = {
    Reason.STRANDED: "leaves {tiles} alone in set {number}{others}",
    Reason.OPENING_SHORT: "{points} of the {needed} points to open",
    Reason.NO_FIT: "no place for {tiles}",
    Reason.TABLE_CLOSED: "open with sets from your rack before playing {tiles}",
    Reason.JOKER_LOCKS: "set {number} is locked until you play {faces}",
}
_MOST_SETS_IN_A_COLUMN = 8  # more would push the text box off a phone's screen


def verdict(position: Position, proposal: Proposal) -> str:
    """Only about what was typed: it never names a fix, which would be a hint."""
    if refusal := proposal.refusal:
        words = _IN_A_FEW_WORDS.get(refusal.reason)
        return f"✗ {words.format(**refusal.facts) if words else refusal.gist}"
    facts = (
        counted(len(proposal.played), "tile"),
        None if position.opened else f"{proposal.points} points",
        None if rack_left(position, proposal) else "goes out",
    )
    return f"✓ {', '.join(filter(None, facts))}"


def has_room_for_verdict(move: str) -> bool:
    return 0 < len(move) <= _LONGEST_SUGGESTION - _SHORTEST_VERDICT - len(" # ")


def suggestion(move: str, position: Position, proposal: Proposal, assisted: bool) -> str:
    if assisted and proposal.refusal and might_help(proposal.refusal, move):
        return shortened(f"{move} # ✗ not as the table lies; I'll try rearranging it", _LONGEST_SUGGESTION)
    return shortened(f"{move} # {verdict(position, proposal).replace('`', '')}", _LONGEST_SUGGESTION)


def is_suggestion(text: str) -> bool:
    """Phones can send a suggestion's name as if it were typed, so it is known by its look."""
    return bool(_SUGGESTION.search(text))


def without_verdict(text: str) -> str:
    return _SUGGESTION.split(text)[0]


def draft_lines(preview: DraftPreview, *, with_verdict: bool) -> str:
    if not preview.draft.text:
        return ""
    draft = f"Draft: {quoted_move(preview.draft.text, 120)}"
    return lines(draft, f"**{verdict(preview.position, preview.shown)}**" if with_verdict else None)


def refused_tap(refusal: MoveError, preview: DraftPreview) -> str:
    if not preview.picks:
        return refusal.gist
    if table_is_closed(preview.position):
        return f"{refusal.gist} Until you have opened, only whole sets from your rack can go down."
    what = f"There is no place for {refusal.facts['tiles']}." if refusal.reason is Reason.NO_FIT else refusal.gist
    return f"{what} Change your picks, or press Rearrange to use table tiles too."


def could_have_typed(move: str, *, in_a_game: bool = True) -> str:
    typed = f"/meld {move}" if in_a_game else move
    return f"-# Typed, that move is {quoted_move(typed, 200)}"


def opening_caption(preview: DraftPreview) -> str:
    needed = preview.position.rules.opening_points
    return (
        f"{preview.shown.points} of {needed} points to open"
        if needed and preview.readable and not preview.position.opened
        else ""
    )


def rack_line(rack: Rack, preferences: Preferences) -> str:
    return f"Rack: {spell(rack.by_number() if preferences.sorts_by_number else rack)}"


def rack_in_words(preview: DraftPreview, preferences: Preferences) -> str:
    """`Rack:` and `Table:` are always the real ones, whatever the draft would do."""
    after = (
        f"Left after your draft: {rack_left(preview.position, preview.shown) or 'nothing'}"
        if preview.shown.played
        else None
    )
    return lines(rack_line(preview.position.rack, preferences), after)


def table_in_words(preview: DraftPreview, since: Table) -> str:
    table, shown = preview.position.table, preview.shown
    news, made = table.unlike(since), shown.table.unlike(table)
    return lines(
        table_line(table),
        f"Your draft makes {made}" if made else None,
        f"Left over: {spell(shown.stranded)}" if shown.stranded else None,
        f"Changed since your turn: set {', '.join(map(str, news.numbers))}" if news else None,
    )


def opening_needed(position: Position) -> str:
    if position.opened:
        return ""
    points = position.rules.opening_points
    return f"open with {points} points from your rack" if points else "open with a set from your rack"


def form(position: Position, preferences: Preferences) -> str:
    """A form hides the chat, so it repeats what the pictures show."""
    locks = position.rules.jokers_lock_sets
    sets = (
        f"**{number}:** {each} 🔒" if locks and each.jokers else f"**{number}:** {each}"
        for number, each in position.table.numbered().items()
    )
    between = "\n" if len(position.table) <= _MOST_SETS_IN_A_COLUMN else "; "
    return lines(
        rack_line(position.rack, preferences),
        f"-# {needed.capitalize()}." if (needed := opening_needed(position)) else None,
        f"Table:\n{between.join(sets)}" if position.table else "Table: empty",
    )


def tile_name(tile: Tile) -> str:
    return "Joker" if tile == JOKER else f"{_COLOURS[tile.colour][0]} {tile.number}"


def tile_emoji(tile: Tile) -> str:
    return "🃏" if tile == JOKER else _COLOURS[tile.colour][1]


def pick_label(pick: Pick) -> str:
    if pick.source == RACK:
        return tile_name(pick.tile)
    return f"{'Left over' if pick.source == LEFT_OVER else f'Set {pick.source}'}: {tile_name(pick.tile)}"


def menu_title(picks: Sequence[Pick], *, alone: bool) -> str:
    first, last = picks[0], picks[-1]
    if first.source == RACK:
        return "Pick from your rack" if alone else f"Pick from your rack: {first.tile} to {last.tile}"
    if alone:
        return "Pick from the table"
    numbers = [pick.source for pick in picks if pick.source != LEFT_OVER]
    if not numbers:
        return "Pick from left over"
    sets = f"set {numbers[0]}" if numbers[0] == numbers[-1] else f"sets {numbers[0]}–{numbers[-1]}"
    return f"Pick from left over and {sets}" if first.source == LEFT_OVER else f"Pick from {sets}"


def placing_label(placing: Placing) -> str:
    each = placing.set
    faces = (
        (f"j={each.stands_for(place)[0]}" if each.is_run else f"j={each.low}") if tile == JOKER else str(tile)
        for place, tile in enumerate(each.tiles)
    )
    where = f"Add to set {placing.onto}" if placing.onto else f"New {'run' if each.is_run else 'group'}"
    return f"{where}: {' '.join(faces)}"
