"""The steps that actions share: finding the match and showing a player's panel."""

from __future__ import annotations

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from discord import Interaction, Thread

from rummikub_engine import MoveError

from ...language import speaking
from ...model.views import MatchView, PlayerView
from ...service import Service
from ...service.errors import Declined, DeclineReason
from ...service.lobbies import Person, Place
from ...service.tournaments import whereabouts
from ...tournaments.tournament import Tournament
from .. import permissions
from ..delivery import failures
from ..delivery.board_deleter import BoardDeleter
from ..delivery.panels import Panels
from ..delivery.publisher import Publisher
from ..delivery.replies import acknowledge, pressed_in_private, show
from ..screens.board import board_screen
from ..screens.help import pointing_to_lessons
from ..screens.screen import Screen
from ..screens.seat import seat_screen, waiting_screen
from ..table_links import TableLinks
from ..text import drafts, refusals
from .feedback import NO_FEEDBACK, SHOWN_ON_THE_PANEL, Feedback

TableAction = Callable[[Interaction, str], Awaitable[None]]

_NO_SEAT_HERE = (
    DeclineReason.NO_GAME,
    DeclineReason.NOT_SEATED,
    DeclineReason.ONLY_WATCHING,
    DeclineReason.ALREADY_STARTED,
)


def person(interaction: Interaction) -> Person:
    return Person(interaction.user.id, interaction.user.display_name)


def place(interaction: Interaction) -> Place:
    parent_id = interaction.channel.parent_id if isinstance(interaction.channel, Thread) else None
    return Place(interaction.guild_id or 0, interaction.channel_id or 0, parent_id)


class SeatPresenter:
    def __init__(
        self, service: Service, publisher: Publisher, deleter: BoardDeleter, panels: Panels, links: TableLinks
    ) -> None:
        self._links, self.has_page = links, links.has_page
        self._seating: list[tuple[int | None, int]] = []  # channels and people
        self._service, self._publisher, self._deleter, self._panels = service, publisher, deleter, panels

    async def match_here(self, interaction: Interaction) -> str:
        try:
            return await self._service.matches.in_channel(interaction.channel_id or 0)
        except Declined:
            if await self._service.matches.is_set_aside_in(interaction.guild_id or 0, interaction.channel_id or 0):
                raise Declined(DeclineReason.SET_ASIDE) from None
            raise

    async def act_here(
        self, interaction: Interaction, at_table: TableAction, in_tournament: TableAction | None
    ) -> None:
        """At the channel's table. For someone with no seat there, in its tournament, or else says where they play."""
        try:
            return await at_table(interaction, await self.match_here(interaction))
        except Declined as refusal:
            if refusal.reason not in _NO_SEAT_HERE or not (held := await self.tournament_here(interaction)):
                raise
            is_for_it = in_tournament and held.has_thread(interaction.channel_id or 0)
            if not (is_for_it or refusal.reason is DeclineReason.NO_GAME or held.entrant_of(interaction.user.id)):
                raise
        if not in_tournament:
            raise whereabouts(held, interaction.user.id)
        return await in_tournament(interaction, held.id)

    async def tournament_here(self, interaction: Interaction) -> Tournament | None:
        return await self._service.tournaments.held_in(place(interaction))

    async def show_current(self, interaction: Interaction, match_id: str, feedback: Feedback = NO_FEEDBACK) -> None:
        await self.show_panel(
            interaction, await self._service.matches.view_for(match_id, interaction.user.id), feedback
        )

    async def show_panel(self, interaction: Interaction, view: PlayerView, feedback: Feedback = NO_FEEDBACK) -> None:
        match_id, view = view.match.id, await self._after_computers(view)
        screen = (await self._screen(view, feedback)).text(self.warning(interaction, match_id))
        self._panels.shown(match_id, interaction.user.id, await show(interaction, screen))
        if not view.match.on_turn and not view.match.closure:
            now = await self._service.matches.view(match_id)
            if now.game_number != view.match.game_number:  # dealt while that answer was on its way
                self._show_rack(match_id, interaction.user.id)

    async def show_seat(self, interaction: Interaction, seating: Awaitable[PlayerView]) -> None:
        """After an action that may deal the tiles. Its own answer has their rack, so their old panel needs none."""
        self._seating.append(who := (interaction.channel_id, interaction.user.id))
        try:
            view = await seating
        finally:
            self._seating.remove(who)
        await self.show_panel(interaction, view)

    def on_change(self, match: MatchView) -> None:
        """After a deal, however it came about, waiting panels become racks. So does one whose turn was given back."""
        game = match.game
        if not (game and match.on_turn and match.revision == match.turn_revision):
            return
        if not game.step:
            for user_id in filter(None, (each.user_id for each in match.players if not each.has_left)):
                if (match.channel_id, user_id) not in self._seating:
                    self._show_rack(match.id, user_id)
        elif not match.solo and match.on_turn.user_id and game.was_just_taken_back:
            self._show_rack(match.id, match.on_turn.user_id)

    @asynccontextmanager
    async def showing_refusals(
        self, interaction: Interaction, match_id: str, about: Feedback = NO_FEEDBACK, *, keeps_draft: bool = False
    ) -> AsyncIterator[None]:
        """A refusal that the player can put right is answered with their panel. Any other is raised."""
        try:
            yield
        except MoveError as refusal:
            await self.show_current(interaction, match_id, about._replace(refusal=refusal))
        except Declined as refusal:
            notice = refusals.declined(refusal)
            if keeps_draft and refusal.reason is DeclineReason.NOT_YOUR_TURN:
                notice = f"{notice} {drafts.KEPT_AS_DRAFT()}"
            elif refusal.reason not in SHOWN_ON_THE_PANEL:
                raise
            feedback = Feedback(notice, asking_to_draw=refusal.reason is DeclineReason.DRAFT_WOULD_GO)
            await self.show_current(interaction, match_id, feedback)

    async def keep_board_token(self, interaction: Interaction, match: MatchView) -> None:
        """The board that was pressed is about to be replaced, and this press's token can delete it for nothing."""
        if interaction.message and not pressed_in_private(interaction) and not match.solo:
            await acknowledge(interaction)
            self._deleter.offer(interaction)

    def board(self, match: MatchView, *, for_copying: bool = False) -> Screen:
        return board_screen(match, has_page=self.has_page, for_copying=for_copying)

    def warning(self, interaction: Interaction, match_id: str) -> str:
        missing, refusal = permissions.missing(interaction), self._publisher.refusal(match_id)
        if refusal in (*failures.OUR_FAULT, *failures.NEEDS_PLAIN_TEXT):
            return refusals.BOARD_REJECTED()
        return refusals.cannot_post(missing) if missing or refusal else ""

    async def _after_computers(self, view: PlayerView) -> PlayerView:
        if not view.match.computer_is_thinking:
            return view
        await self._service.computers.wait_for_turns(view.match.id)
        return await self._service.matches.refreshed(view)

    async def _screen(self, view: PlayerView, feedback: Feedback) -> Screen:
        link = await self._links.for_seat(view)
        if not view.hand:
            return waiting_screen(view, feedback.text, link)
        draft = view.draft if view.match.on_turn else view.draft.spent()
        preview = await self._service.drafting.for_panel(view.hand.position, draft, view.assisted)
        panel = feedback.panel(view.match.id, preview, view.preferences, link)
        screen = seat_screen(
            view, panel, asking_to_draw=feedback.asking_to_draw and view.on_turn, just_moved=feedback.just_moved
        )
        if view.preferences.knows_of_lessons or not view.match.game:
            return screen
        # It lasts until their first move, because a panel may be replaced before anyone has read it.
        if view.match.game.has_moved_since(view.seat, 0):
            await self._service.people.end_welcome(view.match.players[view.seat].user_id or 0)
        elif view.match.on_turn and not panel.preview.is_begun:  # a draft's offers can fill the message
            return pointing_to_lessons(screen, view)
        return screen

    def _show_rack(self, match_id: str, user_id: int) -> None:
        async def make_screen() -> Screen:
            view = await self._after_computers(await self._service.matches.view_for(match_id, user_id))
            in_public = await self._service.servers.language(view.match.guild_id)
            with speaking(await self._service.languages.of(user_id), in_public=in_public):
                return await self._screen(view, NO_FEEDBACK)

        self._panels.refill(match_id, user_id, make_screen)
