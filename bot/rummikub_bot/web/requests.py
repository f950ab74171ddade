"""Hands each of a player's requests to the service."""

from __future__ import annotations

import logging
from contextlib import suppress

from rummikub_engine import MoveError

from ..language import speaking, spoken
from ..model.exercise import Exercise, ExerciseLink, LessonKey
from ..model.holder import Holder
from ..model.lessons import FIRST_GAME
from ..model.owners import OwnerKind
from ..model.views import PlayerView
from ..service import Service
from ..service.drafting import Typed
from ..service.errors import Declined, DeclineReason
from ..service.hints import HintStage
from ..service.lobbies import Person, Place
from ..service.previews import SeenOnPanel
from ..service.searcher import SearchError
from . import account_requests, table_requests
from .messages import Request, Verb
from .states import offers_first_game, offers_rematch
from .text import matches as words
from .text.refusals import declined
from .text.tiles import hint as hint_words
from .text.tiles import refused
from .visit import Answer, Community, Json

log = logging.getLogger(__name__)


class Requests:
    def __init__(self, service: Service, community: Community, holder: Holder) -> None:
        self._service, self._community, self._holder = service, community, holder

    async def carry_out(self, request: Request) -> Answer:
        """A refusal is an answer. It raises Declined only if their link or key no longer works."""
        service, links, holder = self._service, self._service.links, self._holder
        await links.check(holder)
        try:
            if request.verb is Verb.PREFER:
                muted, shows_letters = request.preferences.muted, request.preferences.shows_letters
                await service.people.prefer(holder.user_id, muted=muted, shows_letters=shows_letters)
                return Answer({})
            if request.verb in account_requests.VERBS:
                return Answer(await account_requests.carry_out(service, self._community, holder, request))
            if holder.owner_kind is not OwnerKind.MATCH:
                return Answer(await self._for_exercise(*await links.exercise(holder), request))
            if request.verb in (Verb.KEEP, Verb.LAY, Verb.UNDO):
                return Answer({}, await self._arrange(holder.owner_id, holder.user_id, request))
            return Answer(await self._for_seat(await links.seat(holder), holder.user_id, request))
        except MoveError as error:
            refusal = refused(error)
        except Declined as error:
            refusal = declined(error, self._service.clock())
        except SearchError as error:
            log.error("A page's %s in match %s failed: %s", request.verb.name, holder.owner_id, error)
            refusal = words.FAILED()
        return Answer({} if request.verb is Verb.KEEP else {"refusal": refusal})

    async def _arrange(self, match_id: str, user_id: int, request: Request) -> PlayerView:
        """Most requests are these, which need to load the match only once."""
        dragging = self._service.dragging
        if request.verb is Verb.KEEP:
            return await dragging.keep(match_id, user_id, request.arrangement, request.seen)
        if request.verb is Verb.LAY:
            view = await dragging.lay_out(match_id, user_id, request.arrangement, request.seen)
        else:
            view = await dragging.undo(match_id, user_id, request.draft)
        self._service.company.note_move(view)
        return view

    async def _for_seat(self, view: PlayerView, user_id: int, request: Request) -> Json:
        service, match_id, seen = self._service, view.match.id, request.seen
        match request.verb:
            case _ if _is_done_already(view, request):
                pass  # sent again because the answer was lost
            case Verb.END if (
                view.match.on_turn and seen.game == view.match.game_number and seen.revision < view.match.turn_revision
            ):
                return {"refusal": words.TURN_HAD_ENDED()}
            case Verb.END:
                await service.dragging.play(match_id, user_id, request.arrangement, seen)
            case Verb.DRAW:
                await service.turns.draw(match_id, user_id, seen.revision, sure=True)
            case Verb.HINT:
                return await self._hint(match_id, user_id, request.stage, seen.revision)
            case Verb.START:
                await service.lobbies.start(match_id, user_id)
            case Verb.READY:
                await service.lobbies.ready(match_id, user_id, seen.game)
            case Verb.RESUME:
                if view.match.paused and seen.revision != view.match.revision:  # it may be a later pause
                    raise Declined(DeclineReason.STALE)
                await service.referee.resume(match_id, user_id)
            case Verb.REMATCH:
                return await self._rematch(view, user_id)
            case _:
                return await table_requests.carry_out(service, self._holder, view, request)
        return {}

    async def _hint(self, match_id: str, user_id: int, stage: HintStage, revision: int) -> Json:
        """The last step lays the move out as the draft, and leaves playing it to the player."""
        hint = await self._service.hints.give(match_id, user_id, stage, revision)
        if hint.play and hint.stage is HintStage.MOVE:
            await self._service.turns.edit(match_id, user_id, Typed(hint.play.move), SeenOnPanel())
        tiles = hint.play.tiles if hint.play and hint.stage is HintStage.TILES else ()
        return {"notice": hint_words(hint), "hinted": list(map(str, tiles))}

    async def _rematch(self, view: PlayerView, user_id: int) -> Json:
        match = view.match
        if not offers_rematch(self._holder, view, self._service.clock()):
            raise Declined(DeclineReason.OVER)
        place = await self._community.place_for(match.guild_id, match.channel_id, user_id)
        seated = await self._service.lobbies.rematch(match.id, place, Person(user_id, view.own_name), joins_any=False)
        return self._after_seating(seated.match.id, words.SEATED_FOR_REMATCH())

    def _after_seating(self, match_id: str, notice: str) -> Json:
        """A link alone never opens another game, since it may be one that has got out."""
        return {"go": match_id} if self._holder.browser else {"notice": notice}

    async def _for_exercise(self, exercise: Exercise, link: ExerciseLink, request: Request) -> Json:
        service, person, key = self._service, Person(exercise.user_id, link.name), exercise.key
        match request.verb:
            case Verb.KEEP:
                await service.dragging.keep_exercise(exercise.id, person.id, request.arrangement, request.seen)
            case Verb.LAY:
                await service.dragging.lay_out_exercise(exercise.id, person.id, request.arrangement, request.seen)
            case Verb.UNDO:
                await service.dragging.undo_exercise(exercise.id, person.id, request.draft, request.seen)
            case Verb.END:
                if not exercise.solution:
                    await service.dragging.solve(exercise.id, link.guild_id, person, request.arrangement, request.seen)
            case Verb.NEXT if isinstance(key, LessonKey) and request.seen.game + 1 in key.course:
                await service.exercises.begin_lesson(person.id, request.seen.game + 1)
            case Verb.SHOW_ANSWER:
                await service.practice.show_answer(exercise.id, person.id, request.seen.game)
            case Verb.EASY if link.channel_id and offers_first_game(exercise, link):
                place = await self._community.place_for(link.guild_id, link.channel_id, person.id)
                match_id = await self._first_game(place, person)
                with speaking(spoken(), in_public=await service.servers.language(link.guild_id)):
                    return self._after_seating(match_id, words.first_game_is_dealt())
            case _:
                raise Declined(DeclineReason.UNKNOWN)
        return {}

    async def _first_game(self, place: Place, person: Person) -> str:
        """Or the game that they are already playing there."""
        matches, lobbies = self._service.matches, self._service.lobbies
        with suppress(Declined):
            view = await matches.view_for(await matches.in_channel(place.channel_id), person.id)
            if view.hand:
                return view.match.id
        options = await lobbies.options_for(place.guild_id, FIRST_GAME, computers=1)
        return (await lobbies.open(place, person, options, computers=1)).id


def _is_done_already(view: PlayerView, request: Request) -> bool:
    match, seen = view.match, request.seen
    if not match.game:
        return False
    if request.verb in (Verb.END, Verb.DRAW):
        return seen.revision < match.turn_revision and match.game.has_moved_since(view.seat, seen.step)
    return request.verb is Verb.START
