"""Taking a turn, with or without a hint, and taking one back."""

from __future__ import annotations

from collections.abc import Sequence

from discord import Interaction

from ...model.allowed import Act
from ...model.views import PlayerView
from ...service import Service
from ...service.drafting import Edit, Typed
from ...service.hints import HintStage
from ...service.previews import SeenOnPanel
from ...wording import takebacks
from ..delivery.replies import show
from ..screens.hint import hint_screen
from ..screens.seat import takeback_screen
from ..screens.tile_menus import TileMenu
from ..table_links import TableLinks
from ..text import drafts
from ..text import panel as words
from .feedback import MOVED, TYPED, Feedback, about_edit
from .owners import ToTypeInto
from .presenter import SeatPresenter


class TurnActions:
    """A seat's `PanelOwner`."""

    def __init__(self, service: Service, presenter: SeatPresenter, links: TableLinks) -> None:
        self._links, self._people = links, service.people
        self._matches, self._takebacks = service.matches, service.takebacks
        self._turns, self._hints, self._presenter = service.turns, service.hints, presenter

    async def show(self, interaction: Interaction, match_id: str, feedback: Feedback) -> None:
        await self._presenter.show_current(interaction, match_id, feedback)

    async def edit(
        self, interaction: Interaction, match_id: str, edit: Edit | Typed, seen: SeenOnPanel, menus: Sequence[TileMenu]
    ) -> None:
        async with self._presenter.showing_refusals(interaction, match_id, about_edit(edit)):
            view = await self._turns.edit(match_id, interaction.user.id, edit, seen)
            await self._presenter.show_panel(interaction, view, Feedback(menus=menus))

    async def to_type_into(self, interaction: Interaction, match_id: str) -> ToTypeInto:
        view, position = await self._turns.position(match_id, interaction.user.id)
        return ToTypeInto(position, view.draft, view.preferences, view.match.revision)

    async def renew_link(self, interaction: Interaction, match_id: str) -> None:
        await self._links.renew_for_seat(interaction, match_id)

    async def meld(self, interaction: Interaction, match_id: str, move: str) -> None:
        if not drafts.is_suggestion(move):
            return await self.play(interaction, match_id, move)
        async with self._presenter.showing_refusals(interaction, match_id, TYPED):
            view = await self._turns.edit(
                match_id, interaction.user.id, Typed(drafts.without_verdict(move)), SeenOnPanel()
            )
            return await self._presenter.show_panel(interaction, view, Feedback(drafts.FROM_A_SUGGESTION()))

    async def play(self, interaction: Interaction, match_id: str, move: str, revision: int | None = None) -> None:
        async with self._presenter.showing_refusals(interaction, match_id, TYPED, keeps_draft=True):
            view = await self._turns.play(match_id, interaction.user.id, move, revision)
            await self._presenter.show_panel(interaction, view, _after_playing(view))

    async def finish(self, interaction: Interaction, match_id: str, seen: SeenOnPanel) -> None:
        async with self._presenter.showing_refusals(interaction, match_id, keeps_draft=True):
            view, move = await self._turns.finish(match_id, interaction.user.id, seen)
            await self._presenter.show_panel(
                interaction, view, Feedback(drafts.could_have_typed(move), just_moved=bool(move))
            )

    async def draw(
        self, interaction: Interaction, match_id: str, revision: int | None = None, *, sure: bool = False
    ) -> None:
        async with self._presenter.showing_refusals(interaction, match_id):
            view = await self._turns.draw(match_id, interaction.user.id, revision, sure=sure)
            await self._presenter.keep_board_token(interaction, view.match)
            await self._presenter.show_panel(interaction, view, MOVED)

    async def ask_to_take_back(self, interaction: Interaction, match_id: str, game: int, step: int) -> None:
        """It needs confirming only if it would cost the game its place in their record."""
        view = await self._matches.view_for(match_id, interaction.user.id)
        if Act.TAKE_BACK in view.may and takebacks.price(view.match):
            await show(interaction, takeback_screen(view.match, game, step))
        else:
            await self.answer_takeback(interaction, match_id, game, step, agrees=True)

    async def answer_takeback(
        self, interaction: Interaction, match_id: str, game: int, step: int, *, agrees: bool
    ) -> None:
        async with self._presenter.showing_refusals(interaction, match_id):
            answer = self._takebacks.agree if agrees else self._takebacks.refuse
            await self._presenter.show_panel(interaction, await answer(match_id, interaction.user.id, game, step))

    async def play_hint(self, interaction: Interaction, match_id: str, revision: int) -> None:
        async with self._presenter.showing_refusals(interaction, match_id):
            view = await self._hints.play(match_id, interaction.user.id, revision)
            await self._presenter.show_panel(interaction, view, _after_playing(view))

    async def hint(
        self, interaction: Interaction, match_id: str, stage: HintStage | None = None, revision: int | None = None
    ) -> None:
        async with self._presenter.showing_refusals(interaction, match_id):
            await show(interaction, hint_screen(await self._hints.give(match_id, interaction.user.id, stage, revision)))

    async def set_notify(self, interaction: Interaction, match_id: str, notify: bool) -> None:
        await self._people.prefer(interaction.user.id, notify=notify)
        await self._presenter.show_current(
            interaction, match_id, Feedback(words.NOTIFYING() if notify else words.NOT_NOTIFYING(), more=True)
        )


def _after_playing(view: PlayerView) -> Feedback:
    """A draft that is still there was not played, but is to be shown first."""
    return Feedback(drafts.CHECK_FIRST()) if view.draft.move else MOVED
