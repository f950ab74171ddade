"""What a tournament's entrants must be told, since no table would ping them about it.

They come from comparing each change with what went before, and are saved with it. So no action has to remember whom it
leaves waiting, and a crash loses no ping.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from .rounds import finalists
from .tournament import Tournament

TournamentTopic = Literal[
    "rescheduled", "overdue", "lapsed", "cancelled", "ended_early", "removed", "unseated", "finalist", "displaced"
]


class TournamentNotice(NamedTuple):
    topic: TournamentTopic
    entrant: int


def of_change(before: Tournament, after: Tournament) -> Iterator[TournamentNotice]:
    """Every change goes through this, so nobody is left waiting for a table that will not come."""
    for number, each in before.entrants.items():
        is_removed = number in after.entrants and after.entrants[number].status == "barred" != each.status
        if is_removed and each.user_id and not before.thread_of(each.user_id):  # or else their table tells them
            yield TournamentNotice("removed", number)
    if topic := _for_everyone(before, after):
        yield from (TournamentNotice(topic, each) for each in after.active if each not in after.winners)
        return
    given_up = {table for table in after.tables if table.given_up} - set(before.tables)
    yield from (
        TournamentNotice("unseated", each) for table in given_up for each in table.entrants if each in after.active
    )
    if named := finalists(after):
        were = finalists(before)
        yield from (TournamentNotice("displaced", each) for each in were if each not in named and each in after.active)
        yield from (TournamentNotice("finalist", each) for each in named if each not in were)


def still_holds(topic: TournamentTopic, tournament: Tournament) -> bool:
    """After an outage, a notice may have been overtaken."""
    if topic in ("rescheduled", "overdue"):
        return tournament.stage == "signing_up"
    return topic != "finalist" or tournament.stage == "break"


def _for_everyone(before: Tournament, after: Tournament) -> TournamentTopic | None:
    if after.stage == "signing_up" and after.starts_at != before.starts_at:
        return "overdue" if after.is_overdue else "rescheduled"
    if after.is_open or not before.is_open:
        return None
    if after.stage == "cancelled":
        has_lapsed = before.stage == "signing_up" and not before.starts_at and after.changed_at >= (before.wake_at or 0)
        return "lapsed" if has_lapsed else "cancelled"
    return "ended_early" if after.ended_early else None
