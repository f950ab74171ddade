"""The requests that reach beyond one seat, and so need a browser that is signed in."""

from __future__ import annotations

from contextlib import suppress

from ..model.exercise import MomentKey
from ..model.guests import is_guest
from ..model.holder import Holder
from ..service import Service
from ..service.errors import Declined, DeclineReason
from ..service.lobbies import Person
from .cards import exercises, reviews
from .messages import Request, Verb
from .visit import Community, Json

VERBS = (Verb.JOIN, Verb.DECLINE, Verb.REVIEW, Verb.TRY_IT, Verb.PUZZLE, Verb.PRACTISE, Verb.LEARN, Verb.ERASE)


async def carry_out(service: Service, community: Community, holder: Holder, request: Request) -> Json:
    if not holder.browser:
        raise Declined(DeclineReason.SIGNED_OUT)
    person, table = Person(holder.user_id, holder.name), request.table
    match request.verb:
        case Verb.JOIN:
            lobby = await service.matches.view(table)
            if lobby.guild_id != holder.guild_id:
                raise Declined(DeclineReason.UNKNOWN)
            await community.place_for(lobby.guild_id, lobby.channel_id, person.id)
            await service.lobbies.join(table, person, only_if_reserved=True)
            return {"go": table}
        case Verb.DECLINE:
            with suppress(Declined):  # it has gone already
                await service.lobbies.decline(table, person.id)
        case Verb.REVIEW:
            await service.links.seat(holder, table)
            return {"sheet": reviews.review(await service.reviews.review(table, request.game, person.id))}
        case Verb.TRY_IT:
            await service.links.seat(holder, table)
            return {"go": await service.reviews.try_it(MomentKey(table, request.game, request.number), person.id)}
        case Verb.PUZZLE:
            return {"go": await service.puzzles.begin(holder.guild_id, person)}
        case Verb.PRACTISE if not request.number:
            return {"sheet": [exercises.difficulties()]}
        case Verb.PRACTISE:
            exercise_id = await service.practice.begin(person.id, request.number, leaving=request.game)
            return {} if exercise_id == holder.owner_id else {"go": exercise_id}
        case Verb.LEARN:
            return {"go": await service.exercises.begin_lesson(person.id, request.number)}
        case Verb.ERASE if is_guest(person.id):
            await service.people.forget(person.id)
        case _:
            raise Declined(DeclineReason.UNKNOWN)
    return {}
