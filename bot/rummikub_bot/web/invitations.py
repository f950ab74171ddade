"""The page that an invitation opens, until its guest presses Join."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext

from ..language import Language, _
from ..model.guests import Invitation
from ..model.holder import Holder
from ..model.views import PlayerView
from ..service import Service
from ..service.admission import Arrival
from ..service.errors import Declined, DeclineReason
from ..wording.pieces import isolated, without_direction_controls
from . import limits
from .cards.card import button, card
from .messages import Hello, Request, Verb
from .text.refusals import declined
from .visit import Answer, Current, Json, tag


class InvitationVisit:
    """`known` has the guests that this browser is signed in as already."""

    def __init__(self, service: Service, secret: str, known: Sequence[Holder], hello: Hello) -> None:
        self._service, self._secret, self._known, self._hello = service, secret, known, hello
        self.user_id, self.owner_id = 0, ""
        self.account: Hashable = secret
        self.most_pages: Mapping[Hashable, int] = {secret: limits.PAGES_FOR_AN_INVITATION}

    def attending(self, wake: Callable[[], None]) -> AbstractContextManager[object]:
        return nullcontext()

    async def language(self) -> Language:
        return self._hello.language

    async def welcome(self) -> Json:
        return {}

    async def current(self, view: PlayerView | None) -> Current:
        invitation, join = await self._invitation(), button(_("Join"), Verb.ACCEPT, main=True)
        if invitation.guest:
            title = _("Welcome back, {who}", who=isolated(invitation.guest.name))
            return Current({"title": "Rummikub", "cards": [card(join, title=title)]})
        form = card(
            join,
            title=_("{who} invites you to play", who=_inviter(invitation)),
            text=_(
                "You need no account. The other players, and their Discord channel, will see the name that you give."
            ),
            field={"label": _("Your name"), "value": self._known[0].name if self._known else ""},
        )
        kept = _("This browser will remember you. You can erase yourself at any time, from the menu.")
        return Current({"title": "Rummikub", "cards": [form, card(text=kept)]})

    async def carry_out(self, request: Request, arrival: Arrival) -> Answer:
        if request.verb is not Verb.ACCEPT:
            return Answer({})
        service = self._service
        async with service.admission.serving(arrival):
            invitation = await self._invitation()
            try:
                guest = await service.guests.accept(self._secret, self._hello.offer, request.name, self._known)
            except Declined as error:
                return Answer({"refusal": declined(error, service.clock())})
            at = guest.owner_id or await service.directory.first_table(guest)
        words: Json = {"go": at, "signedIn": {"at": at, "key": tag(self._hello.offer), "dead": []}}
        if invitation.match_id and not guest.owner_id:
            words["notice"] = _(
                "That table is full, or is no longer waiting for players. Ask {who} to reserve you a seat at the next.",
                who=_inviter(invitation),
            )
        return Answer(words)

    async def _invitation(self) -> Invitation:
        if not (invitation := await self._service.guests.invitation(self._secret, self._hello.offer)):
            raise Declined(DeclineReason.LINK_IS_DEAD)
        return invitation


def _inviter(invitation: Invitation) -> str:
    return isolated(without_direction_controls(invitation.inviter))
