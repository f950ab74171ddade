"""A player's page: one seat, one exercise or My games, with the way to their other tables if they are signed in."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import ExitStack, contextmanager

from ..language import Language
from ..model.guests import is_guest
from ..model.holder import MY_GAMES, Holder
from ..model.options import LONG_CLOCKS
from ..model.owners import OwnerKind
from ..model.views import MatchView, PlayerView
from ..service import Service
from ..service.admission import Arrival
from ..service.sign_ins import hashed
from . import limits, states
from .cards import games, menus
from .messages import Hello, Request, Verb
from .requests import Requests
from .visit import Answer, Community, Current, Json, tag


class PlayerVisit:
    def __init__(
        self, service: Service, community: Community, holder: Holder, hello: Hello, known: Mapping[str, Holder]
    ) -> None:
        """`known` has everyone whom the browser was signed in as, by key."""
        self._known = known
        self._service, self._community, self._holder, self._hello = service, community, holder, hello
        self._requests = Requests(service, community, holder)
        self.user_id, self.owner_id = holder.user_id, holder.owner_id
        # An ended game's link cannot be renewed, so one that got out must not use up a live game's allowance.
        self.account: Hashable = holder.user_id, holder.is_over
        self.most_pages: Mapping[Hashable, int] = {self.account: limits.PAGES_FOR_A_PERSON}
        self._others: list[MatchView] = []
        self._are_others_stale = bool(holder.browser)

    @contextmanager
    def attending(self, wake: Callable[[], None]) -> Iterator[None]:
        service, owner_id = self._service, self._holder.owner_id

        def note_change(match_id: str) -> None:
            if match_id != owner_id:
                self._are_others_stale = True
                wake()

        with ExitStack() as stack:
            if owner_id:
                stack.enter_context(service.company.visiting(owner_id, self.user_id, is_visible=self._hello.is_visible))
            if self._holder.browser:
                stack.enter_context(service.watchers.following(self.user_id, note_change))
            stack.enter_context(service.watchers.watching(owner_id, self.user_id, wake))
            yield

    async def language(self) -> Language:
        return self._hello.language if is_guest(self.user_id) else await self._service.languages.of(self.user_id)

    async def welcome(self) -> Json:
        holder, preferences = self._holder, await self._service.people.preferences(self.user_id)
        keys = (*self._hello.keys, self._hello.offer)
        signed_in = {
            "at": holder.owner_id,
            "key": next((tag(key) for key in keys if hashed(key) == holder.browser), ""),
            "dead": [tag(key) for key in self._hello.keys if key not in self._known],
        }
        settings = {"muted": preferences.muted, "letters": preferences.shows_letters}
        return {"welcome": {"settings": settings}} | ({"signedIn": signed_in} if holder.browser else {})

    async def current(self, view: PlayerView | None) -> Current:
        service, holder = self._service, self._holder
        others, account = await self._other_tables(), menus.account(holder, self._known, self._community)
        seated = [each for each in others if holder.user_id not in each.reserved]
        # The page goes to a table whose stage is new to it. A deal that gives them a day is no reason to.
        stages = {each.id: 0 if each.clock in LONG_CLOCKS else each.game_number for each in seated}
        if holder.owner_kind is OwnerKind.MATCH:
            if not view or holder.secret not in ("", view.secret):
                view = await service.links.seat(holder)
            current, match = await states.of_seat(service, holder, view), view.match
            has_time = bool(match.closure) or (match.options.is_slow and not match.awaits(holder.user_id))
            is_busy = bool(match.game) and not has_time
            if rematch := [each for each in others if each.rematch_of == match.id and not each.game]:
                others, has_time = [each for each in others if each not in rematch], False  # the result offers it
        elif holder.owner_kind is OwnerKind.EXERCISE:
            current = await states.of_exercise(service, holder, *await service.links.exercise(holder))
            is_busy, has_time = False, bool(current.state["result"])
        else:
            await service.links.check(holder)
            finished = await service.directory.finished(holder.guild_id, holder.user_id)
            cards = games.my_games(holder, others, finished, self._community, service.clock())
            cards.insert(0 if menus.others_in(self._known, holder) else len(cards), account)  # whose are they?
            return Current({"title": games.MY_GAMES(), "cards": cards, "tables": stages, "busy": False})
        state = current.state
        state["menu"].append(account)
        state["prompt"] = state["prompt"] or games.next_game(holder, others, has_time=has_time)
        return current._replace(state=state | {"tables": stages, "busy": is_busy})

    async def carry_out(self, request: Request, arrival: Arrival) -> Answer:
        company, owner_id = self._service.company, self._holder.owner_id
        if request.verb in (Verb.SHOW, Verb.HIDE):
            company.note_visible(owner_id, self.user_id, request.verb is Verb.SHOW)
        if request.verb is Verb.TOUCH:
            company.note_touch(owner_id, self.user_id, request.seen.revision)
        if request.verb in (Verb.PING, Verb.SHOW, Verb.HIDE, Verb.TOUCH, Verb.ACCEPT):  # the last was sent twice
            return Answer({})
        async with self._service.admission.serving(arrival):
            if request.verb is Verb.SIGN_OUT and self._holder.browser:
                return await self._sign_out()
            return await self._requests.carry_out(request)

    async def _sign_out(self) -> Answer:
        """In every server. The page then shows whoever else uses this browser."""
        for each in (*self._known.values(), self._holder):
            if each.user_id == self.user_id:
                await self._service.sign_ins.sign_out(each)
        return Answer({"go": MY_GAMES})

    async def _other_tables(self) -> list[MatchView]:
        if self._are_others_stale:
            self._are_others_stale, holder = False, self._holder
            self._others = await self._service.directory.own(holder.guild_id, holder.user_id, but=holder.owner_id)
        return self._others
