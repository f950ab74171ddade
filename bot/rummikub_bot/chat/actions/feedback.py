"""What a panel says about the action that led to it."""

from __future__ import annotations

from collections.abc import Awaitable, Sequence
from typing import NamedTuple

from rummikub_engine import MoveError

from ...language.refusals import in_full
from ...model.options import Preferences
from ...service.drafting import Edit, Typed
from ...service.errors import Declined, DeclineReason
from ...service.previews import DraftPreview
from ..screens.panel import Panel
from ..screens.screen import TableLink
from ..screens.tile_menus import TileMenu
from ..text import drafts, refusals

# These are answered with the panel as it stands, rather than with a message of their own.
SHOWN_ON_THE_PANEL = (
    *(DeclineReason.STALE, DeclineReason.DRAFT_CHANGED, DeclineReason.DRAFT_WOULD_GO),
    *(DeclineReason.NOTHING_PICKED, DeclineReason.PICKS_MAKE_NO_SET, DeclineReason.NOT_ENOUGH_TILES),
    *(DeclineReason.BETTER_PLAY, DeclineReason.TURN_STANDS, DeclineReason.ALREADY_TAKEN_BACK),
)


class Feedback(NamedTuple):
    """What a panel should say this once."""

    text: str = ""
    refusal: MoveError | None = None
    typed: bool = False  # the refusal is of text that was typed just now
    to_draft: bool = False  # and only into the draft
    more: bool = False
    asking_to_draw: bool = False
    just_moved: bool = False
    menus: Sequence[TileMenu] = ()

    def panel(self, owner: str, preview: DraftPreview, preferences: Preferences, link: TableLink | None) -> Panel:
        notice = f"✗ {in_full(self.refusal)}" if self.refusal else self.text
        refused = bool(self.refusal) and (self.typed or not preview.picks)
        to_play_again = refused and self.typed and not self.to_draft
        if refused and self.typed and preview.draft.mistyped:
            notice, refused = drafts.about_mistyped(preview, notice), False
        return Panel(owner, preview, preferences, notice, refused, to_play_again, self.more, self.menus, link)


NO_FEEDBACK, MOVED = Feedback(), Feedback(just_moved=True)
TYPED, TYPED_AS_DRAFT = Feedback(typed=True), Feedback(typed=True, to_draft=True)


def about_edit(edit: Edit | Typed) -> Feedback:
    return TYPED_AS_DRAFT if isinstance(edit, Typed) else NO_FEEDBACK


async def feedback_on(attempt: Awaitable[object], about: Feedback = NO_FEEDBACK) -> Feedback:
    try:
        await attempt
    except MoveError as refusal:
        return about._replace(refusal=refusal)
    except Declined as refusal:
        if refusal.reason not in SHOWN_ON_THE_PANEL:
            raise
        return Feedback(refusals.declined(refusal))
    return NO_FEEDBACK
