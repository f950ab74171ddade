"""What a tournament's players and organisers read in private."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime

from ...language import Phrase, _, listed, ngettext, timed
from ...model.views import MatchView
from ...tournaments.rounds import BREAK_MINUTES, finalists
from ...tournaments.start_times import MOST_DAYS_AHEAD, Fault
from ...tournaments.tournament import Tournament, TournamentTable
from ...wording import counts
from ...wording.pieces import FORMER_PLAYER, sentences, without_direction_controls
from . import labels
from .markup import channel_link, date_and_time, in_bold, lines, mention, moment, shortened, small
from .servers import reading_times_in
from .standings import entrant, table_name, title_of

NEEDS_A_TEXT_CHANNEL = Phrase("A tournament opens a thread for each table, so start it in an ordinary text channel.")
STARTED = Phrase("The tournament has started. Each player is pinged in their table's thread.")
DEALT_SINCE = Phrase("A new game has been dealt since I asked, so I have done nothing yet.")
CANCELLED = Phrase("The tournament is cancelled.")

_HOW_TO_CHANGE = Phrase(
    "To change the start or an option, use `/rummikub tournament` again with the new value. Everyone stays signed up."
)
_START_FAULTS: dict[Fault, Phrase] = {
    "unreadable": Phrase("I can't read that start time. Try `20:30`, `8:30pm`, `friday 8pm`, `19:00 UTC` or `in 45m`."),
    "no_time": Phrase("At what time on that day? Add it, like `friday 8pm`."),
    "past": Phrase("That start time has already passed."),
    "too_far": Phrase("A tournament can start at most {days} days from now."),
}


def bad_start(fault: Fault, timezone: str, now: float) -> str:
    why = sentences(_START_FAULTS[fault](days=MOST_DAYS_AHEAD), _("Nothing was set up or changed."))
    return lines(why, reading_times_in(timezone, now))


def missing_permissions(missing: Sequence[str]) -> str:
    return _(
        "I can't run a tournament here without {permissions}. Allow that for me in this channel, and try again.",
        permissions=in_bold(missing),
    )


def set_up(tournament: Tournament, timezone: str, *, is_new: bool) -> str:
    opened = _(
        "Sign-up is open in this channel. Press **{join}** there if you are playing too.", join=labels.JOIN.in_public()
    )
    at = tournament.starts_at
    return lines(
        opened if is_new else _("The sign-up is up to date, and everyone keeps their place."),
        _("It starts {date} by your own clock, {when}.", date=date_and_time(at), when=moment(at)) if at else None,
        reading_times_in(timezone, tournament.changed_at) if at else None,
        small(_HOW_TO_CHANGE()) if is_new else None,
    )


def which_start(timezone: str, now: float, *, is_new: bool) -> str:
    return lines(
        "### " + _("Which start time do you mean?"),
        _("Sign-up opens when you pick one.") if is_new else _("The start changes when you pick one."),
        reading_times_in(timezone, now),
    )


def start_choice(at: datetime) -> str:
    """The zone tells apart two readings that differ in nothing else."""
    zone = at.tzname() or ""
    return f"{timed(at, 'MMMEd')} {'' if zone[:1].isalpha() else 'UTC'}{zone}"


def joined(tournament: Tournament, user_id: int) -> str:
    if tournament.stage == "signing_up":
        return _("You're in. I'll ping you in a thread when your table is dealt.")
    if not tournament.rounds_left:
        ahead = _("You are already in.")
    elif named := finalists(tournament):
        is_named = tournament.entrant_of(user_id) in named
        ahead = _("You're in the final.") if is_named else _("You're in, but only the top four play the final.")
    elif tournament.is_final(tournament.round + 1):
        ahead = _("You're in. The top four play the final.")
    else:
        ahead = _("You're in, and will be seated for round {number}.", number=tournament.round + 1)
    return sentences(ahead, own_table(tournament, user_id))


def left(tournament: Tournament, user_id: int) -> str:
    if tournament.entrant_of(user_id) is None:
        return _("You have left the tournament.")
    thread_id = tournament.thread_of(user_id)
    return sentences(
        _("You won't be seated again, and your results stay."),
        _("{join} brings you back.", join=labels.JOIN.in_public()) if tournament.rounds_left else None,
        _("Your game in {channel} goes on: finish it, or use `/rummikub leave` there.", channel=channel_link(thread_id))
        if thread_id
        else None,
    )


def own_table(tournament: Tournament, user_id: int) -> str:
    return (
        _("You are playing in {channel}.", channel=channel_link(thread_id))
        if (thread_id := tournament.thread_of(user_id))
        else ""
    )


def managing(tournament: Tournament) -> str:
    title = "### " + _("Manage the tournament")
    if tournament.stage == "signing_up":
        return lines(title, _HOW_TO_CHANGE())
    follow = None
    if tournament.rounds_left:
        follow = _("Rounds follow by themselves, after a {minutes}-minute break.", minutes=BREAK_MINUTES)
    return lines(
        title,
        # Translators: {players} is like "12 players".
        ngettext(
            "{players} in, {count} table playing.",
            "{players} in, {count} tables playing.",
            len(tournament.live_tables),
            players=counts.players(len(tournament.active)),
        ),
        small(sentences(follow, _("Each choice here asks first. Your own game is for another organiser to manage."))),
    )


def table_option(tournament: Tournament, table: TournamentTable) -> tuple[str, str]:
    """For a menu, which shows no markup."""
    seated = (each for seat, each in enumerate(table.entrants) if seat not in table.leavers)
    names = (without_direction_controls(tournament.names.get(each, "")) or FORMER_PLAYER() for each in seated)
    return title_of(tournament, table), shortened(listed(names), 100)


def confirm_starting(tournament: Tournament) -> str:
    at = tournament.starts_at or 0
    return sentences(
        _(
            "It is set to start {date}, {when}. Deal everyone's tiles now instead?",
            date=date_and_time(at),
            when=moment(at),
        ),
        _("Anyone who isn't here will miss their turns, and lose a rated game.")
        if tournament.options.rated
        else _("Anyone who isn't here will miss their turns, and lose."),
    )


def confirm_cancelling(tournament: Tournament) -> str:
    if not tournament.round:
        return _("Cancel the tournament? The sign-ups are lost, and I'll tell everyone who has joined.")
    if tournament.live_tables:
        return _(
            "Cancel the tournament? Any game under way can be finished, but no more are dealt and it has no winner."
        )
    return _("Cancel the tournament? No more rounds are played, and nobody wins.")


def confirm_removing(tournament: Tournament, number: int) -> str:
    thread_id = tournament.thread_of(tournament.entrants[number].user_id or 0)
    return sentences(
        _("Remove **{who}** for good? They leave the standings, and can't rejoin.", who=entrant(tournament, number)),
        _("They lose any game that they are playing in {channel}.", channel=channel_link(thread_id))
        if thread_id
        else None,
    )


def removed(user_id: int) -> str:
    return _("{who} is out of the tournament, and can't rejoin.", who=mention(user_id))


def confirm_stopping(match: MatchView) -> str:
    assert match.tournament and match.game
    table = table_name(match.tournament)
    if not match.on_turn:
        return _(
            "Stop **{table}**? It is between games. It keeps its scores, and plays no more this round.", table=table
        )
    return sentences(
        _(
            "Stop **{table}**? The lowest rack wins its game, which counts in the standings but is "
            "not rated. The table plays no more this round.",
            table=table,
        ),
        None if match.game.step else _("**Nobody has taken a turn yet**, so the luck of the deal would decide it."),
    )


def stopped(match: MatchView) -> str:
    if match.was_stopped_in_mid_game:
        return _("The table is stopped, and scored by the racks as they were.")
    return _("The table is stopped. It was between games, so nothing more was scored.")
