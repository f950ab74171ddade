"""Lessons, the daily puzzle and practice."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, timedelta

from discord import Interaction

from ...language import speaking
from ...model.exercise import LessonKey, MomentKey, PracticeKey, PuzzleKey
from ...service import Service
from ...service.drafting import Edit, Typed
from ...service.previews import SeenOnPanel
from ..delivery.replies import post, say, send, show
from ..ids import UnknownControlError
from ..screens.exercises import (
    answer_screen,
    difficulty_screen,
    lesson_screen,
    practice_screen,
    puzzle_screen,
    try_it_screen,
)
from ..screens.screen import Screen
from ..screens.tile_menus import TileMenu
from ..table_links import TableLinks
from ..text import drafts
from ..text import puzzles as words
from .feedback import NO_FEEDBACK, TYPED, Feedback, about_edit, feedback_on
from .owners import ToTypeInto
from .presenter import person


class ExerciseActions:
    """An exercise's `PanelOwner`."""

    def __init__(self, service: Service, links: TableLinks) -> None:
        self._servers, self._reader = service.servers, service.reader
        self._links = links
        self._exercises, self._puzzles, self._practice = service.exercises, service.puzzles, service.practice
        self._drafting, self._people, self._matches = service.drafting, service.people, service.matches

    async def show(self, interaction: Interaction, exercise_id: str, feedback: Feedback = NO_FEEDBACK) -> None:
        await show(interaction, await self._screen(interaction, exercise_id, feedback))

    async def edit(
        self,
        interaction: Interaction,
        exercise_id: str,
        edit: Edit | Typed,
        seen: SeenOnPanel,
        menus: Sequence[TileMenu],
    ) -> None:
        feedback = await feedback_on(
            self._exercises.edit(exercise_id, interaction.user.id, edit, seen), about_edit(edit)
        )
        await self.show(interaction, exercise_id, feedback._replace(menus=menus))

    async def to_type_into(self, interaction: Interaction, exercise_id: str) -> ToTypeInto:
        exercise, preferences = await self._exercises.view(exercise_id, interaction.user.id)
        return ToTypeInto(exercise.position, exercise.draft, preferences)

    async def renew_link(self, interaction: Interaction, exercise_id: str) -> None:
        await self._links.renew_for_exercise(interaction, exercise_id)

    async def play(self, interaction: Interaction, exercise_id: str, move: str, _revision: int) -> None:
        attempt = self._exercises.play(exercise_id, interaction.guild_id or 0, person(interaction), move)
        feedback = await feedback_on(attempt, TYPED)
        await self.show(
            interaction, exercise_id, Feedback(drafts.CHECK_FIRST()) if feedback is NO_FEEDBACK else feedback
        )

    async def finish(self, interaction: Interaction, exercise_id: str, seen: SeenOnPanel) -> None:
        attempt = self._exercises.finish(exercise_id, interaction.guild_id or 0, person(interaction), seen)
        await self.show(interaction, exercise_id, await feedback_on(attempt))

    async def learn(self, interaction: Interaction, number: int) -> None:
        await self.show(interaction, await self._exercises.begin_lesson(interaction.user.id, number))

    async def learn_alongside(self, interaction: Interaction, match_id: str) -> None:
        """Leaves the rack in place. It needs a seat, so that an old panel stores nobody who has been erased."""
        await self._matches.view_for(match_id, interaction.user.id)
        lesson = await self._exercises.begin_lesson(interaction.user.id, 0)
        await send(interaction, await self._screen(interaction, lesson))

    async def puzzle(self, interaction: Interaction) -> None:
        await self.show(interaction, await self._puzzles.begin(interaction.guild_id or 0, person(interaction)))

    async def choose_practice(self, interaction: Interaction, *, in_place: bool) -> None:
        await (show if in_place else send)(interaction, difficulty_screen())

    async def practise(self, interaction: Interaction, grade: int, leaving: int) -> None:
        await self.show(interaction, await self._practice.begin(interaction.user.id, grade, leaving))

    async def show_answer(self, interaction: Interaction, exercise_id: str, number: int) -> None:
        feedback = await feedback_on(self._practice.show_answer(exercise_id, interaction.user.id, number))
        await self.show(interaction, exercise_id, feedback)

    async def solvers(self, interaction: Interaction, ordinal: int) -> None:
        day = self._day(ordinal)
        found = await self._puzzles.solvers(interaction.guild_id or 0, day)
        await send(interaction, Screen().text(words.solvers(day, found, interaction.user.id)))

    async def yesterday(self, interaction: Interaction) -> None:
        day = self._puzzles.today() - timedelta(days=1)
        puzzle = await self._puzzles.of(day)
        after = (await self._reader.read(puzzle.position, puzzle.answer)).table
        await send(interaction, answer_screen(day, puzzle, after, await self._people.preferences(interaction.user.id)))

    async def share(self, interaction: Interaction, ordinal: int) -> None:
        day, guild_id, who = self._day(ordinal), interaction.guild_id or 0, person(interaction)
        if not (solve := await self._puzzles.join_board(guild_id, day, who)):
            await say(interaction, words.NOTHING_TO_SHARE())
        elif not await self._puzzles.mark_shared(guild_id, day, who.id):
            await say(interaction, words.ALREADY_SHARED())
        else:
            try:
                with speaking(await self._servers.language(guild_id)):
                    await post(interaction, Screen().text(words.shared(day, await self._puzzles.of(day), solve)))
            except Exception:
                await self._puzzles.mark_shared(guild_id, day, who.id, False)
                raise

    async def _screen(self, interaction: Interaction, exercise_id: str, feedback: Feedback = NO_FEEDBACK) -> Screen:
        exercise, preferences = await self._exercises.view(exercise_id, interaction.user.id)
        link = await self._links.for_exercise(interaction, exercise_id)
        preview = await self._drafting.for_panel(exercise.position, exercise.draft)
        panel = feedback.panel(exercise_id, preview, preferences, link)
        match key := exercise.key:
            case LessonKey():
                screen = lesson_screen(exercise, key, panel)
            case MomentKey():
                screen = try_it_screen(exercise, key, panel)
            case PracticeKey():
                screen = practice_screen(exercise, key, panel)
            case PuzzleKey(day):
                streak, puzzle = await self._puzzles.running_streak(exercise.user_id, day), await self._puzzles.of(day)
                solve = await self._puzzles.solve_of(day, person(interaction)) if exercise.solution else None
                screen = puzzle_screen(exercise, day, panel, puzzle, streak, solve)
        return screen

    def _day(self, ordinal: int) -> date:
        if not 1 <= ordinal <= self._puzzles.today().toordinal():
            raise UnknownControlError
        return date.fromordinal(ordinal)
