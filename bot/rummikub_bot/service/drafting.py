"""Reads and changes drafts, for a seat and for an exercise alike.

All typed text goes through `entered`, which decides whether it is played, shown first or refused. Text that cannot be
read is kept beside the draft, as `mistyped`, and never in its place.
"""

from __future__ import annotations

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from rummikub_engine import MoveError, Position
from rummikub_engine.notation.words import LONGEST_MOVE
from rummikub_engine.reading.effort import Hurry, NeedsTimeError
from rummikub_engine.reading.resolve import Proposal
from rummikub_engine.tapping import laying
from rummikub_engine.tapping.ending import outcome
from rummikub_engine.tapping.layout import Layout
from rummikub_engine.tapping.moving import RACK, Pick, Placing, moved, taken_back
from rummikub_engine.tapping.refitting import refitted
from rummikub_engine.tiles import JOKER

from ..model.draft import Draft
from .errors import Cost, Declined, DeclineReason
from .limits import Limits
from .previews import DraftPreview, Landing, SeenOnPanel
from .reader import MoveReader
from .searcher import Searcher


class Picked(NamedTuple):
    picks: frozenset[Pick]  # from every menu


class Typed(NamedTuple):
    text: str


class PlaceChosen(NamedTuple):
    choice: str | None = None  # None for the most valuable new set


class OfferTaken(NamedTuple):
    key: str


class TableTiles(NamedTuple):
    shown: bool


class Press(Enum):
    LAY = auto()
    LIFT = auto()
    TAKE_BACK = auto()
    UNDO = auto()
    RESET = auto()


Edit = Picked | PlaceChosen | OfferTaken | TableTiles | Press


class Entry(NamedTuple):
    """What typed text comes to."""

    draft: Draft  # to keep, unless the move is played
    refusal: MoveError | Declined | None = None
    sure: Proposal | None = None  # the move, if it may be played without being shown first


class Drafting:
    """Saves nothing. Any call may wait for the worker, and an `asker` is charged for that against their limit.

    Text is kept in the short notation, which is the same in every language.
    """

    def __init__(self, reader: MoveReader, searcher: Searcher, limits: Limits) -> None:
        self._reader, self._searcher, self._limits = reader, searcher, limits

    async def preview(self, position: Position, draft: Draft) -> DraftPreview:
        """Never raises for an illegal draft: the refusal is in its `outcome`."""
        if not draft.text:
            return self.unread(position, draft)
        proposal = await self._reader.read(position, draft.text)
        return DraftPreview(position, draft, Layout.proposed(position, proposal), proposal)

    async def for_panel(self, position: Position, draft: Draft, assisted: bool = False) -> DraftPreview:
        """A preview that also says where Play would put the tiles that are picked on the rack."""
        preview = await self.preview(position, draft)
        if not preview.picks or preview.table_picks:
            return preview
        layout = await self._landing(preview)
        return replace(preview, landing=Landing(layout, may_rearrange=assisted and _needs_rearranging(layout)))

    @staticmethod
    def unread(position: Position, draft: Draft) -> DraftPreview:
        """As `preview` but at once, so a typed draft moves no tiles in it."""
        if not isinstance(draft.move, Layout):
            return DraftPreview(position, draft, Layout(), Proposal(position.table))
        layout = refitted(position, draft.move)
        return DraftPreview(position, draft, layout, outcome(position, layout))

    async def layout(self, position: Position, draft: Draft) -> Layout:
        """Where the draft leaves the tiles, without the cost of judging a tapped or dragged one."""
        if isinstance(draft.move, Layout):
            return refitted(position, draft.move)
        return (await self.preview(position, draft)).layout

    async def legal(
        self, position: Position, move: str | Layout, asker: int | None, assisted: bool
    ) -> tuple[str, Proposal]:
        """The turn that a move makes, and how it could be typed. Raises MoveError."""
        if isinstance(move, str):
            proposal = await self._reader.read_with_help(position, move, asker, assisted)
        else:
            proposal = outcome(position, refitted(position, move))
        if proposal.refusal:
            raise proposal.refusal
        return move if isinstance(move, str) else await self._reader.in_short(position, proposal), proposal

    async def entered(
        self, position: Position, draft: Draft, text: str, asker: int, assisted: bool = False, *, to_play: bool
    ) -> Entry:
        """Text that cannot be read, or is the draft's own, leaves the draft as it was. Undo returns from any other."""
        text = text.strip()[: LONGEST_MOVE + 1]  # one over the limit, so that it is still refused as too long
        before = await self.preview(position, draft)
        kept, mistyped = replace(draft, mistyped=""), replace(draft, mistyped=text)
        is_unchanged = text.split() == before.as_text.split() != []
        if is_unchanged and not draft.text and (before.layout.tray or not to_play):
            return Entry(kept, before.outcome.refusal if to_play else None)  # reading it would place the tray's tiles
        try:
            proposal = await self._reader.read_with_help(position, text, asker, assisted)
        except (MoveError, Declined) as refusal:
            return Entry(mistyped, refusal)
        if proposal.refusal and not (is_unchanged or _becomes_the_draft(proposal, before, to_play=to_play)):
            return Entry(mistyped, proposal.refusal)
        if not proposal.is_sure or not (proposal.move or proposal.refusal):  # or the bot has rearranged it
            text = str(proposal.move or text) if proposal.refusal else await self._reader.in_short(position, proposal)
        after = kept if is_unchanged else replace(draft.rewritten(text), picks=before.table_picks)
        is_sure = to_play and proposal.is_sure and not proposal.refusal and before.is_kept_by(proposal)
        return Entry(after, proposal.refusal if to_play else None, proposal if is_sure else None)

    async def edited(
        self, position: Position, draft: Draft, edit: Edit, seen: SeenOnPanel, asker: int, assisted: bool = False
    ) -> Draft:
        """The draft after one tap. Raises Declined if it is not what was `seen`, and MoveError for a locked set."""
        draft = draft if edit is Press.UNDO else replace(draft, mistyped="")
        match edit:
            case Picked(picks):
                return replace(draft, picks=tuple(sorted(picks)))
            case TableTiles(shown):
                kept = tuple(pick for pick in draft.picks if shown or pick.source == RACK)
                return replace(draft, picks=kept, rearranging=shown)
            case Press.RESET if seen.revision == draft.revision:
                return replace(draft.rewritten(""), rearranging=False)
        preview = await self.preview(position, draft)
        preview.check_seen(seen)
        match edit:
            case PlaceChosen(choice):
                return _placed(preview, choice)
            case OfferTaken(key):
                return _with_offer(preview, key)
            case Press.LAY:
                return await self._laid(preview, asker, assisted)
            case Press.LIFT:
                return _lifted(preview)
            case Press.TAKE_BACK:
                return draft.rewritten(taken_back(position, preview.layout))
        return draft.undone()

    async def completed(
        self, position: Position, draft: Draft, seen: SeenOnPanel, asker: int, assisted: bool = False
    ) -> tuple[Draft, bool]:
        """The draft that Play or End turn means, and whether to play it: not if picked tiles went to the tray."""
        preview = await self.preview(position, draft := replace(draft, mistyped=""))
        preview.check_seen(seen)
        if seen.checksum != preview.checksum:
            raise Declined(DeclineReason.DRAFT_CHANGED)
        if preview.picks or not preview.is_begun:
            draft = await self._laid(preview, asker, assisted)
            replaces_text = preview.draft.text and not preview.layout  # which no longer fits the table
            return draft, not (replaces_text or (isinstance(draft.move, Layout) and draft.move.tray))
        if assisted and not draft.text and preview.outcome.stranded and JOKER not in preview.layout.tray:
            layout = await self._assisted(position, preview.layout, asker)
            return draft if layout.tray else draft.rewritten(layout), True
        return draft, True

    async def _laid(self, preview: DraftPreview, asker: int, assisted: bool) -> Draft:
        if not preview.picks or preview.table_picks:
            makes_a_set = any(not each.onto for each in preview.placings.values())
            return _placed(preview, None) if makes_a_set else _lifted(preview)
        layout = await self._landing(preview)
        if assisted and _needs_rearranging(layout):
            layout = await self._assisted(preview.position, layout, asker)
        return replace(preview.draft.rewritten(layout), rearranging=False)

    async def _landing(self, preview: DraftPreview) -> Layout:
        picked = preview.position, preview.layout, preview.picked_on_rack
        try:
            return laying.laid(*picked, Hurry())
        except NeedsTimeError:
            return await self._searcher.run(laying.laid, *picked)

    async def _assisted(self, position: Position, layout: Layout, asker: int) -> Layout:
        self._limits.spend(Cost.SEARCH, asker)
        return await self._searcher.run(laying.assisted, position, layout)


def _becomes_the_draft(refused: Proposal, before: DraftPreview, *, to_play: bool) -> bool:
    """Text that is `to_play` is a move of its own, so when refused it does not replace a draft worth keeping."""
    if not before.is_begun:
        return bool(refused.move) or (refused.is_sure and not to_play)  # its tile or set may yet turn up
    is_worth_keeping = before.playable or not before.draft.text
    return bool(refused.move) and not (to_play and is_worth_keeping)


def _needs_rearranging(landed: Layout) -> bool:
    """A freed joker is the player's to place, even at an assisted table."""
    return bool(landed.tray) and landed.tray.count(JOKER) <= landed.played.count(JOKER)


def _placed(preview: DraftPreview, choice: str | None) -> Draft:
    placings = preview.placings
    placing = placings.get(choice or next((key for key in placings if not placings[key].onto), ""))
    if preview.picks and not placing:
        raise Declined(DeclineReason.DRAFT_CHANGED if choice else DeclineReason.PICKS_MAKE_NO_SET)
    return _lifted(preview, placing)


def _lifted(preview: DraftPreview, placing: Placing | None = None) -> Draft:
    """Once there is a tray, the table's menus make way for its offers."""
    if not preview.picks:
        raise Declined(DeclineReason.NOTHING_PICKED)
    layout = moved(preview.position, preview.layout, preview.picks, placing)
    return replace(preview.draft.rewritten(layout), rearranging=preview.draft.rearranging and not layout.tray)


def _with_offer(preview: DraftPreview, key: str) -> Draft:
    """An offer leaves the rack alone, so tiles picked there stay picked."""
    if not (offer := preview.offers.get(key)):
        raise Declined(DeclineReason.DRAFT_CHANGED)
    layout = moved(preview.position, preview.layout, offer.picks, offer.placing)
    return replace(preview.draft.rewritten(layout), picks=tuple(p for p in preview.picks if p.source == RACK))
