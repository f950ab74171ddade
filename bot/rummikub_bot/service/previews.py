"""A draft as it stands in the position now, which may not be the one it was made in.

End turn carries the draft's revision rather than the match's, and a checksum of what it showed. So a draft made while
waiting plays at the first press, unless others' turns have changed what it would do.
"""

from __future__ import annotations

import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rummikub_engine import Position
from rummikub_engine.bags import bag_of, holds
from rummikub_engine.reading.resolve import Proposal
from rummikub_engine.table import Table
from rummikub_engine.tapping import moving
from rummikub_engine.tapping.layout import Layout
from rummikub_engine.tapping.moving import RACK, Pick, Placing
from rummikub_engine.tapping.offers import Offer, offers
from rummikub_engine.tapping.wording import wording_so_far
from rummikub_engine.tiles import Tile, spell

from ..model.draft import Draft
from .errors import Declined, DeclineReason


class SeenOnPanel(NamedTuple):
    """What a panel showed when it was pressed. A press acts only on a draft that is still like that."""

    revision: int = 0
    picks: frozenset[Pick] | None = None  # None if they are not known
    checksum: str = ""


class Landing(NamedTuple):
    """Where Play would put the tiles that are picked on the rack."""

    layout: Layout
    may_rearrange: bool  # the bot would go on to look for a rearrangement that takes the tray's tiles


@dataclass(frozen=True)
class DraftPreview:
    position: Position
    draft: Draft
    layout: Layout  # empty for no draft, and for text that cannot be read
    outcome: Proposal  # of ending the turn now
    landing: Landing | None = None

    @cached_property
    def table(self) -> Table:
        return self.layout.table(self.position)

    @cached_property
    def pickable(self) -> list[Pick]:
        return moving.pickable(self.position, self.layout)

    @cached_property
    def picks(self) -> list[Pick]:
        return [pick for pick in self.draft.picks if pick in self.pickable]

    @property
    def picked_on_rack(self) -> tuple[Tile, ...]:
        return tuple(pick.tile for pick in self.picks if pick.source == RACK)

    @property
    def table_picks(self) -> tuple[Pick, ...]:
        return tuple(pick for pick in self.picks if pick.source != RACK)

    @cached_property
    def placings(self) -> dict[str, Placing]:
        found = moving.placings(self.position, self.layout, self.picks)
        return {f"{each.onto or 0} {each.set}": each for each in found}

    @cached_property
    def offers(self) -> dict[str, Offer]:
        """By a key that names the set, so that it cannot come to mean another."""
        found = offers(self.position, self.layout) if self.layout.tray else []
        return {_key(each.placing): each for each in found}

    @property
    def is_begun(self) -> bool:
        return bool(self.draft.text or self.layout)

    @property
    def playable(self) -> bool:
        return self.is_begun and not self.outcome.refusal

    @property
    def could_go_elsewhere(self) -> bool:
        """Whether To tray is worth offering beside Play, for the tiles that are picked on the rack."""
        if not self.landing or self.layout.tray or not self.layout.in_reach(self.position):
            return False
        return self.landing.may_rearrange or self.landing.layout.added != self.layout.added

    @property
    def as_text(self) -> str:
        """To go on typing from, with the tiles that are ticked on the rack."""
        so_far = self.draft.text or (wording_so_far(self.position, self.layout) if self.layout else "")
        return ", ".join(filter(None, (so_far, spell(self.picked_on_rack))))

    @property
    def checksum(self) -> str:
        """Stands for what ending the turn would do, so that a panel that others' turns have overtaken plays nothing.

        That is the tiles and sets of the draft, or with no draft the whole table, on which Play will lay tiles.
        """
        sets = self.outcome.table.unlike(self.position.table) if self.is_begun else self.position.table
        return f"{zlib.crc32(', '.join([spell(self.layout.played), *sorted(map(str, sets))]).encode()):x}"

    def is_kept_by(self, move: Proposal) -> bool:
        """Whether playing that move would lose nothing of the draft: no set that it made, and no tile that it moved."""
        has_sets = all(any(holds(new.bag, made.bag) for new in move.table) for made in self.layout.added)
        has_tiles = holds(bag_of(move.played), bag_of(self.layout.played)) and not self.layout.lifted
        return has_sets and (has_tiles or bool(self.draft.text))  # a tile that typing left over was a slip

    def check_seen(self, seen: SeenOnPanel) -> None:
        if (seen.revision, seen.picks) != (self.draft.revision, frozenset(self.picks)):
            raise Declined(DeclineReason.DRAFT_CHANGED)


def _key(placing: Placing) -> str:
    return ".".join(map(str, (placing.onto or 0, "run" if placing.set.is_run else "group", *placing.set.tiles)))
