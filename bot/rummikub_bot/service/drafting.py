"""Reads and changes drafts, for a seat and for an exercise alike."""

from __future__ import annotations

import zlib
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from cachetools import TTLCache

from rummikub_engine import Position, tapping
from rummikub_engine.notation.words import LONGEST_MOVE, normalise
from rummikub_engine.reading.resolve import Proposal, propose, propose_quickly
from rummikub_engine.solver.assist import assisted_play, might_help, still_refused
from rummikub_engine.tapping import LEFT_OVER, RACK, Pick, Placing

from ..model.draft import Draft
from .errors import Cost, Declined, DeclineReason
from .limits import Limits
from .searcher import Searcher
from .tasks import steady_time


class Seen(NamedTuple):
    """What a panel showed when it was pressed. A press acts only on a draft that is still like that."""

    revision: int = 0
    picks: frozenset[Pick] | None = None  # None if they are not known
    tiles_checksum: str = ""


class Picked(NamedTuple):
    picks: frozenset[Pick]  # from every menu


class Typed(NamedTuple):
    text: str


class PlaceChosen(NamedTuple):
    choice: str | None = None  # None for the most valuable new set


class Press(Enum):
    LAY = auto()
    UNDO = auto()
    RESET = auto()
    REARRANGE = auto()


Edit = Picked | Typed | PlaceChosen | Press


@dataclass(frozen=True)
class DraftPreview:
    """A draft as it reads in the position now, which may not be the one it was made in."""

    position: Position
    draft: Draft
    shown: Proposal
    pickable: list[Pick]

    @cached_property
    def picks(self) -> list[Pick]:
        return [pick for pick in self.draft.picks if pick in self.pickable]

    @cached_property
    def placings(self) -> dict[str, Placing]:
        found = tapping.placings(self.position, self.shown, self.picks)
        return {f"{each.onto or 0} {each.set}": each for each in found}

    @property
    def readable(self) -> bool:
        return bool(self.shown.played or self.shown.stranded or self.shown.table != self.position.table)

    @property
    def playable(self) -> bool:
        return bool(self.draft.text) and not self.shown.refusal

    def check_seen(self, seen: Seen) -> None:
        if (seen.revision, seen.picks) != (self.draft.revision, frozenset(self.picks)):
            raise Declined(DeclineReason.DRAFT_CHANGED)

    @property
    def tiles_checksum(self) -> str:
        """Stands for the rack tiles that the draft plays, so that it is never played with others unseen."""
        return f"{zlib.crc32(bytes(self.shown.played)):x}"


class Drafting:
    """Saves nothing. Any call may wait for the worker, and an `asker` is charged for that against their limit."""

    def __init__(self, searcher: Searcher, limits: Limits) -> None:
        self._searcher, self._limits = searcher, limits
        self._slow: TTLCache[tuple[Position, str], Proposal] = TTLCache(200, 600, steady_time)

    async def read(self, position: Position, text: str, asker: int | None = None) -> Proposal:
        """Nearly every move is read on the spot. The few that would hold up other games go to the worker."""
        if proposal := self._slow.get((position, text)) or propose_quickly(position, text):
            return proposal
        if asker:
            self._limits.spend(Cost.SEARCH, asker)
        proposal = self._slow[position, text] = await self._searcher.run(propose, position, text)
        return proposal

    async def preview(self, position: Position, draft: Draft) -> DraftPreview:
        """Never raises for an illegal draft: the refusal is in `shown`."""
        shown = await self.read(position, draft.text) if draft.text else Proposal(position.table)
        return DraftPreview(position, draft, shown, tapping.pickable(position, shown))

    async def legal(self, position: Position, text: str, asker: int | None, assisted: bool) -> tuple[str, Proposal]:
        """The move, reworded if assistance had to rearrange the table for it. Raises MoveError."""
        proposal = await self.read(position, text, asker)
        if not (refusal := proposal.refusal):
            return text, proposal
        if not assisted or not might_help(refusal, text):
            raise refusal
        if asker:
            self._limits.spend(Cost.SEARCH, asker)
        if not (play := await self._searcher.run(assisted_play, position, text)):
            raise still_refused(refusal)
        return play.move, await self.read(position, play.move)

    async def edited(
        self, position: Position, draft: Draft, edit: Edit, seen: Seen, asker: int, assisted: bool = False
    ) -> Draft:
        """The draft after one tap. Raises Declined if it is not what was `seen`, and MoveError if tiles fit nowhere."""
        match edit:
            case Picked(picks):
                return replace(draft, picks=tuple(sorted(picks)))
            case Typed(text):
                await self.read(position, text, asker)
                return with_text(draft, text)
            case Press.REARRANGE:
                return replace(draft, rearranging=True)
            case Press.RESET if seen.revision == draft.revision:
                return replace(draft.rewritten(""), rearranging=False)
        preview = await self.preview(position, draft)
        preview.check_seen(seen)
        if isinstance(edit, PlaceChosen):
            return await self._placed(preview, edit.choice)
        return await self._laid(preview, asker, assisted) if edit is Press.LAY else draft.undone()

    async def completed(
        self, position: Position, draft: Draft, seen: Seen, asker: int, assisted: bool = False
    ) -> Draft:
        """The draft that Play or End turn means: the one that was shown, with any picked tiles put down."""
        preview = await self.preview(position, draft)
        preview.check_seen(seen)
        if seen.tiles_checksum != preview.tiles_checksum:
            raise Declined(DeclineReason.DRAFT_CHANGED)
        return draft if draft.text and not preview.picks else await self._laid(preview, asker, assisted)

    async def _placed(self, preview: DraftPreview, choice: str | None) -> Draft:
        if not preview.picks:
            raise Declined(DeclineReason.NOTHING_PICKED)
        placings = preview.placings
        if not (placing := placings.get(choice or next((key for key in placings if not placings[key].onto), ""))):
            raise Declined(DeclineReason.DRAFT_CHANGED if choice else DeclineReason.PICKS_MAKE_NO_SET)
        return preview.draft.rewritten(
            await self._searcher.run(tapping.placed, preview.position, preview.shown, preview.picks, placing)
        )

    async def _laid(self, preview: DraftPreview, asker: int, assisted: bool) -> Draft:
        """Tiles that fit nowhere raise MoveError and stay picked, ready for table tiles to be picked with them."""
        sources = {pick.source for pick in preview.picks}
        if sources - {RACK, LEFT_OVER} or not sources or (LEFT_OVER in sources and preview.placings):
            return await self._placed(preview, next(iter(preview.placings), None))
        so_far, tiles = (
            normalise(preview.draft.text).strip() if preview.readable else "",
            [pick.tile for pick in preview.picks],
        )
        text = await self._searcher.run(tapping.laid, preview.position, so_far, preview.shown, tiles)
        then = await self.read(preview.position, text)
        went_down = then.table != preview.shown.table and len(then.stranded) <= len(preview.shown.stranded)
        if not went_down:
            text, _ = await self.legal(preview.position, text, asker, assisted)
        return preview.draft.rewritten(text)


def with_text(draft: Draft, text: str) -> Draft:
    """One character over the limit is kept, so that a move that was too long is still refused as such."""
    return draft.rewritten(text.strip()[: LONGEST_MOVE + 1])
