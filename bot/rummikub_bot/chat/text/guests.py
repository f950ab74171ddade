"""What members read about guests and their invitations."""

from __future__ import annotations

from datetime import UTC, datetime

from ...language import Phrase, _, dated, ngettext
from ...model.guests import Guest, Invitation
from ...wording.pieces import as_guest, sentences
from .markup import date_and_time, lines, name, small

WITHDRAWN = Phrase("The invitation is withdrawn. Nobody can join with it any more.")
NOTHING_TO_WITHDRAW = Phrase(
    "There is nothing to withdraw: the invitation has been used, withdrawn already, or has run out."
)


def invitation(given: Invitation) -> str:
    until = _("It works once, until {date}.", date=date_and_time(given.expires_at))
    if given.guest:
        return sentences(_("Send the link below to {who}, and nobody else.", who=_named(given.guest)), until)
    return lines(
        sentences(_("Send the link below to one person. They need only a browser, and no account."), until),
        small(_("Wait for their name to appear before you start. A table with a guest is unrated.")),
    )


def overview(has_guests: bool, unused: int) -> str:
    return lines(
        "### " + _("Guests"),
        _("A guest plays in a browser, with no Discord account."),
        _("Choose a guest to see what you can do: make them a fresh link, or remove them.")
        if has_guests
        else _("There are none yet. Before the game starts, press Invite a guest."),
        small(_("To seat someone who has played here before, use Reserve seats.")) if has_guests else None,
        ngettext("You have {count} unused invitation.", "You have {count} unused invitations.", unused)
        if unused
        else None,
    )


def last_seen(guest: Guest) -> str:
    return _("last here on {day}", day=dated(datetime.fromtimestamp(guest.seen_at, UTC), "MMMd"))


def about(guest: Guest) -> str:
    return lines(
        f"### {_named(guest)}",
        _(
            "A fresh link is for a guest who has lost theirs. It signs out their old browser, and I tell the channel, "
            "because whoever opens the link can see the guest's tiles."
        ),
    )


def reissued(issuer: str, guest: Guest) -> str:
    return _(
        "{who} made a fresh link for {guest}, whose old browser is now signed out.",
        who=name(issuer),
        guest=_named(guest),
    )


def _named(guest: Guest) -> str:
    return as_guest(name(guest.name))
