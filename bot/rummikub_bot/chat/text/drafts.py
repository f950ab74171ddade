"""The words on the panel that every owner shares: menus, and the verdict on a draft."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rummikub_engine import Position
from rummikub_engine.bags import bag_of, minus, tiles_in
from rummikub_engine.judge import lock_refusal, table_is_closed
from rummikub_engine.notation.move import shorthand
from rummikub_engine.reading.resolve import Proposal
from rummikub_engine.refusals import Reason
from rummikub_engine.sets import TileSet
from rummikub_engine.solver.assist import might_help
from rummikub_engine.table import Table
from rummikub_engine.tapping.ending import outcome
from rummikub_engine.tapping.moving import RACK, TRAY, Pick, Placing, is_allowed
from rummikub_engine.tiles import JOKER, Rack, spell

from ...language import Phrase, _, listed, ngettext
from ...language.refusals import gist
from ...language.vocabulary import spoken_vocabulary
from ...model.options import Preferences
from ...service.previews import DraftPreview
from ...wording.pieces import sentences, tile_name
from . import labels
from .board import table_line
from .markup import lines, quoted_move, shortened, small
from .tables import EMPTY_TABLE, in_emoji, set_lines, with_jokers_shown, written_out

PLACE_MENU = Phrase("Or choose where they go")
KEPT_AS_DRAFT = Phrase("Your move is kept as a draft.")
FROM_A_SUGGESTION = Phrase("A suggestion can lag behind your typing, so check this draft before you end your turn.")
# Translators: "End turn" is the button.
CHECK_FIRST = Phrase("Not played yet. If this is what you meant, press **End turn**.")
HOW_TO_LIFT = Phrase("Pick the table tiles that you want to move.")

_LONGEST_MOVE_SHOWN = 300
_LONGEST_SUGGESTION = 100
_SHORTEST_VERDICT = 10
_SUGGESTION = re.compile(r"#\s*[✓✗]")
_IN_A_FEW_WORDS = {
    Reason.STRANDED: Phrase("leaves {tiles} alone in set {number}{others}"),
    Reason.OPENING_SHORT: Phrase("{points} of the {needed} points to open"),
    Reason.NO_FIT: Phrase("no place for {tiles}"),
    Reason.TABLE_CLOSED: Phrase("open with sets from your rack before playing {tiles}"),
    Reason.JOKER_LOCKS: Phrase("set {number} is locked until you play {faces}"),
}
_MOST_SETS_IN_A_COLUMN = 8  # more would push the text box off a phone's screen


def verdict(position: Position, proposal: Proposal) -> str:
    """Only about what was typed: it never names a fix, which would be a hint."""
    if refusal := proposal.refusal:
        return f"✗ {gist(refusal, _IN_A_FEW_WORDS.get(refusal.reason))}"
    facts = (
        _("plays {tiles}", tiles=spell(proposal.played)),
        None if position.opened else _("{points} points", points=proposal.points),
        # Translators: the move empties the rack, and so wins.
        _("goes out") if len(proposal.played) == len(position.rack) else None,
    )
    return f"✓ {', '.join(filter(None, facts))}"


def has_room_for_verdict(move: str) -> bool:
    return 0 < len(move) <= _LONGEST_SUGGESTION - _SHORTEST_VERDICT - len(" # ")


def suggestion(move: str, position: Position, proposal: Proposal, assisted: bool) -> str:
    if assisted and proposal.refusal and might_help(proposal.refusal, move, spoken_vocabulary()):
        return shortened(f"{move} # ✗ " + _("not as the table lies; I'll try rearranging it"), _LONGEST_SUGGESTION)
    return shortened(f"{move} # {verdict(position, proposal).replace('`', '')}", _LONGEST_SUGGESTION)


def is_suggestion(text: str) -> bool:
    """Phones can send a suggestion's name as if it were typed, so it is known by its look."""
    return bool(_SUGGESTION.search(text))


def without_verdict(text: str) -> str:
    return _SUGGESTION.split(text)[0]


def draft_lines(preview: DraftPreview, *, with_verdict: bool) -> str:
    """Says only what the picture shows, so the whole tray rather than the sets that its tiles came from."""
    if not preview.is_begun:
        return ""
    refusal, tray = preview.outcome.refusal, preview.layout.tray
    about_tray = bool(refusal and refusal.reason in (Reason.ON_THE_TRAY, Reason.STRANDED))
    is_told = bool(refusal and refusal.reason is Reason.ON_THE_TRAY and not with_verdict)
    is_disturbed = preview.draft.was_disturbed(preview.position.table)
    return lines(
        _("Draft: {move}", move=quoted_move(preview.draft.text)) if preview.draft.text else None,
        small(_("Sets that your draft used have changed.")) if is_disturbed else None,
        f"**{verdict(preview.position, preview.outcome)}**" if with_verdict and not about_tray else None,
        _("On the tray: **{tiles}**", tiles=spell(tray)) if tray and not is_told and not preview.playable else None,
        # Translators: "End turn" is the button, and {additions} is like "r7 to set 2, b4 to set 3".
        small(_("End turn adds {additions}", additions=_tidying(preview))) if tray and preview.playable else None,
        small(_opening_progress(preview)),
    )


def about_mistyped(preview: DraftPreview, refusal: str) -> str:
    typed = _("You typed: {move}", move=quoted_move(preview.draft.mistyped, 120))
    return lines(typed, refusal, small(_("Your draft is as it was.")) if preview.is_begun else None)


def _tidying(preview: DraftPreview) -> str:
    before, after = preview.table.numbered(), preview.outcome.table.unlike(preview.table).numbered()
    return ", ".join(
        _("{tiles} to set {number}", tiles=spell(tiles_in(each.bag - before[n].bag)), number=n)
        for n, each in after.items()
    )


def about_landing(preview: DraftPreview, *, may_finish: bool, ends_turns: bool) -> str:
    """What the green button would do with the tiles that are picked on the rack."""
    if not preview.landing:
        return ""
    (layout, may_rearrange), position = preview.landing, preview.position
    button = (labels.PLAY if may_finish else labels.ADD_TO_DRAFT)()
    # Translators: {button} is Play or Add to draft, and To tray is the button beside it.
    otherwise = small(_("To use them another way, press To tray.")) if preview.could_go_elsewhere else None
    if may_rearrange and ends_turns:
        return lines(
            _("**{button}** rearranges the table to fit them and ends your turn, if it can.", button=button), otherwise
        )
    if may_rearrange:
        return lines(_("**{button}** rearranges the table to fit them, if it can.", button=button), otherwise)
    landed = spell(tiles_in(minus(bag_of(layout.tray), bag_of(preview.layout.tray))))
    if not (changed := layout.table(position).unlike(preview.table)):
        return _("**{button}** puts {tiles} on the tray, to make sets with.", button=button, tiles=landed)
    ends = ends_turns and not layout.tray and not outcome(position, layout).refusal
    title = _("**{button}** ends your turn with:", button=button) if ends else _("**{button}** makes:", button=button)
    sets = (
        _("Set {number}: {tile}", number=number, tile=with_jokers_shown(each))
        if number in preview.table.numbers
        else placing_label(Placing(None, each))
        for number, each in changed.numbered().items()
    )
    return lines(title, *sets, _("Tray: {tiles}", tiles=landed) if landed else None, otherwise)


def about_offers(preview: DraftPreview) -> str:
    if preview.offers:
        return small(_("Press a set to make it."))
    if table_is_closed(preview.position):
        return small(
            _("Until you have opened, only whole sets from your rack go down. Pick more tiles, or press Undo.")
        )
    return small(sentences(_("No set is on offer for that. Pick more tiles, or press Undo."), _about_jokers(preview)))


def _about_jokers(preview: DraftPreview) -> str:
    """Offers never take a joker from the table, nor any tile from a locked set."""
    position, jokers = preview.position, [each for each in preview.pickable if each.source > 0 and each.tile == JOKER]
    if any(is_allowed(position, preview.layout, [each]) for each in jokers):
        return _("To use a joker from the table, press Lift.")
    locked = (each for each in position.table if each.jokers and each in preview.table)
    return sentences(*(gist(lock_refusal(position, each)) for each in locked))


def offer_label(each: TileSet, *, in_words: bool) -> str:
    return shorthand(each) if in_words else in_emoji(shorthand(each))


def offers_title(before: int, count: int, total: int) -> str:
    return (
        ngettext("{count} more set", "{count} more sets", count)
        if before + count == total
        else _("More sets: {first}–{last} of {total}", first=before + 1, last=before + count, total=total)
    )


def could_have_typed(move: str, *, in_a_game: bool = True) -> str:
    """Nothing for a move too long to show whole, since part of one would play something else."""
    if not 0 < len(move) <= _LONGEST_MOVE_SHOWN:
        return ""
    typed = quoted_move(f"/meld {move}" if in_a_game else move, 2 * _LONGEST_MOVE_SHOWN)
    return small(_("Typed, that move is {move}", move=typed))


def _opening_progress(preview: DraftPreview) -> str:
    """Unless the verdict gives the points."""
    needed, refusal = preview.position.rules.opening_points, preview.outcome.refusal
    is_told = not refusal or refusal.reason is Reason.OPENING_SHORT
    is_opening = needed and preview.layout and not preview.position.opened and not is_told
    return _("{points} of {needed} points to open", points=preview.outcome.points, needed=needed) if is_opening else ""


def rack_line(rack: Rack, preferences: Preferences) -> str:
    return _("Rack: {tiles}", tiles=_sorted(rack, preferences))


def _sorted(rack: Rack, preferences: Preferences) -> str:
    return spell(rack.by_number() if preferences.sorts_by_number else rack)


def rack_in_words(preview: DraftPreview, preferences: Preferences) -> str:
    """`Rack:` and `Table:` are always the real ones, whatever the draft would do."""
    left = preview.layout.rack(preview.position)
    after = (
        _("Left after your draft: {tiles}", tiles=_sorted(left, preferences))
        if left
        else _("Left after your draft: nothing")
    )
    return lines(rack_line(preview.position.rack, preferences), after if preview.layout.played else None)


def table_in_words(preview: DraftPreview, since: Table) -> str:
    layout = preview.layout
    gone = [number for number in layout.removed.numbers if number not in layout.added.numbers]
    return lines(
        table_line(preview.position.table),
        _("Your draft makes {sets}", sets=layout.added) if layout.added else None,
        _("Your draft takes apart set {numbers}", numbers=listed(gone)) if gone else None,
        _("Tray: {tiles}", tiles=spell(layout.tray)) if layout.tray else None,
        _news(preview, since),
    )


def table_written_out(preview: DraftPreview, since: Table, order: Sequence[int]) -> str:
    title = _("Table with your draft:") if preview.layout else ""
    sets = written_out(preview.table, preview.position.rules.jokers_lock_sets, order, title)
    return lines(sets, _news(preview, since))


def _news(preview: DraftPreview, since: Table) -> str:
    news = preview.position.table.unlike(since)
    return _("Changed since your turn: set {numbers}", numbers=", ".join(map(str, news.numbers))) if news else ""


def opening_needed(position: Position) -> str:
    if position.opened:
        return ""
    if not (points := position.rules.opening_points):
        return _("open with a set from your rack")
    return ngettext("open with {count} point from your rack", "open with {count} points from your rack", points)


def form(position: Position, preferences: Preferences) -> str:
    """A form hides the chat, so it repeats what the pictures show."""
    sets = set_lines(position.table, position.rules.jokers_lock_sets)
    between = "\n" if len(position.table) <= _MOST_SETS_IN_A_COLUMN else "; "
    return lines(
        rack_line(position.rack, preferences),
        small(f"{needed[0].upper()}{needed[1:]}.") if (needed := opening_needed(position)) else None,
        lines(_("Table:"), between.join(sets)) if position.table else EMPTY_TABLE(),
    )


def pick_label(pick: Pick) -> str:
    if pick.source == RACK:
        return tile_name(pick.tile)
    if pick.source == TRAY:
        return _("Tray: {tiles}", tiles=tile_name(pick.tile))
    return _("Set {number}: {tile}", number=pick.source, tile=tile_name(pick.tile))


def menu_title(picks: Sequence[Pick], *, alone: bool) -> str:
    first, last = picks[0], picks[-1]
    if first.source == RACK:
        # Translators: a phone cuts off the end of a menu's title, so in these keep the tiles or numbers first.
        part = _("{first} to {last}: pick from your rack", first=first.tile, last=last.tile)
        return _("Pick from your rack") if alone else part
    if alone:
        return _("Pick from the table")
    numbers = [pick.source for pick in picks if pick.source != TRAY]
    if not numbers:
        return _("Pick from the tray")
    low, high = numbers[0], numbers[-1]
    count, span = high - low + 1, low if low == high else f"{low}–{high}"
    if first.source == TRAY:
        return ngettext("Set {span} and tray: pick tiles", "Sets {span} and tray: pick tiles", count, span=span)
    return ngettext("Set {span}: pick tiles", "Sets {span}: pick tiles", count, span=span)


def placing_label(placing: Placing) -> str:
    tiles = with_jokers_shown(placing.set)
    if placing.onto:
        return _("Add to set {number}: {tiles}", number=placing.onto, tiles=tiles)
    return _("New run: {tiles}", tiles=tiles) if placing.set.is_run else _("New group: {tiles}", tiles=tiles)
