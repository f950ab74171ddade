"""The requests with which a seated player runs their table: votes, seats and leaving."""

from __future__ import annotations

from ..model.holder import MY_GAMES, Holder
from ..model.views import PlayerView
from ..service import Service
from ..service.errors import Declined, DeclineReason
from ..wording import endings
from .cards import menus, standings
from .messages import Request, Verb
from .visit import Json


async def carry_out(service: Service, holder: Holder, view: PlayerView, request: Request) -> Json:
    match, user_id, referee = view.match, holder.user_id, service.referee
    match request.verb:
        case Verb.STOP | Verb.VOTE_TO_END if match.closure:
            pass
        case Verb.PAUSE if match.resumed_by is not None and request.seen.revision < match.post_revision:
            pass  # that pause has come and gone
        case Verb.STOP:
            await referee.end(match.id, user_id, is_moderator=False)
        case Verb.PAUSE | Verb.VOTE_TO_END:
            await referee.vote(match.id, user_id, "pause" if request.verb is Verb.PAUSE else "end")
        case Verb.TAKE_BACK | Verb.PLAY_ON:
            answer = service.takebacks.agree if request.verb is Verb.TAKE_BACK else service.takebacks.refuse
            await answer(match.id, user_id, request.game, request.number)
        case Verb.MORE_TIME:
            await referee.give_time(match.id, user_id, request.turn, request.number)
        case Verb.VOTE_TO_REMOVE | Verb.KEEP_WAITING if request.turn != match.turn_revision:
            pass  # that turn is over, perhaps by this very vote
        case Verb.VOTE_TO_REMOVE:
            await referee.agree_to_remove(match.id, user_id, request.turn)
        case Verb.KEEP_WAITING:
            await referee.keep_waiting(match.id, user_id, request.turn)
        case Verb.REMOVE:
            for target in filter(None, (each.user_id for each in match.players if str(each.user_id) == request.name)):
                await referee.kick(match.id, user_id, target, is_moderator=False)
        case Verb.COMPUTERS:
            if more := request.number - sum(bool(each.computer) for each in match.players):
                await (service.lobbies.add_computer if more > 0 else service.lobbies.remove_computer)(match.id, user_id)
        case Verb.HELPING_HAND if not request.name:
            return {"sheet": [menus.helping_hand(match)]}
        case Verb.HELPING_HAND:
            wanted = {
                p.user_id: request.number if str(p.user_id) == request.name else p.is_helped for p in match.helpable
            }
            await service.lobbies.lend_a_hand(match.id, user_id, [who for who, gets in wanted.items() if gets])
        case Verb.LEAVE:
            if not (await referee.leave(match.id, user_id, asked_in=request.seen.game)).has_left:
                return {"refusal": endings.DEALT_SINCE()}
            left = endings.FORFEITED() if match.game else endings.LEFT_LOBBY()
            return {"go": MY_GAMES, "notice": left} if holder.browser else {}
        case Verb.NOTIFY if not match.closure:
            await service.people.prefer(user_id, notify=bool(request.number))
        case Verb.STANDINGS if match.tournament:
            tournament = await service.tournaments.to_show(match.tournament.tournament_id)
            return {"sheet": standings.ranking(tournament, user_id)}
        case _:
            raise Declined(DeclineReason.UNKNOWN)
    return {}
