"""What the channel reads of a tournament: its sign-up, its standings and its announcements."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...language import Phrase, _, listed, ngettext, pgettext
from ...model.tournament_slot import TournamentSlot
from ...tournaments.rounds import BREAK_MINUTES, finalists
from ...tournaments.standings import Score, Standing, standings
from ...tournaments.tournament import FEWEST_ENTRANTS, Tournament, TournamentTable
from ...wording import counts
from ...wording.pieces import FORMER_PLAYER, HAS_LEFT, dotted, sentences, signed
from ...wording.rules import clock
from . import rules
from .markup import channel_link, date_and_time, in_bold, lines, linked, mention, moment, name, small
from .records import place

PAGE = 16

_MOST_NAMES = 30
_MOST_WINNERS_NAMED = 10
_MOST_TABLES_LISTED = 8
_RANKING = Phrase("Ranked by games won, then points, then opponents' wins.")


def entrant(tournament: Tournament, number: int) -> str:
    return name(tournament.names[number]) if number in tournament.names else FORMER_PLAYER()


def table_name(at: TournamentSlot) -> str:
    return _("Final") if at.is_final else _("Round {round} · Table {number}", round=at.round, number=at.number)


def title_of(tournament: Tournament, table: TournamentTable) -> str:
    return table_name(tournament.place_of(table))


def seating(tournament: Tournament, table: TournamentTable) -> str:
    """The message that a table's thread hangs from."""
    return f"**{title_of(tournament, table)}:** {_some(tournament, table.entrants, _MOST_NAMES)}"


def start(tournament: Tournament) -> str:
    if at := tournament.starts_at:
        # Translators: Discord fills {date} in itself, like "28 December 2026 20:30".
        return _("It starts {date}, {when}.", date=date_and_time(at), when=moment(at))
    late = _("Its start time has passed.")
    return sentences(late if tournament.is_overdue else None, _("It starts when an organiser presses Start."))


def sign_up(tournament: Tournament) -> str:
    options, players = tournament.options, tournament.active
    rounds = ngettext("{count} round", "{count} rounds", tournament.rounds)
    # Translators: {rounds} is like "3 rounds".
    plan = ngettext("**{rounds}** of {count} game.", "**{rounds}** of {count} games.", options.games, rounds=rounds)
    if tournament.has_final:
        plan = ngettext(
            "**{rounds}** of {count} game, then a **final** of the top four.",
            "**{rounds}** of {count} games, then a **final** of the top four.",
            options.games,
            rounds=rounds,
        )
    return lines(
        "### " + _("Rummikub tournament"),
        plan,
        start(tournament),
        "\n" + (_players(tournament, players) if players else _("Nobody has joined yet.")),
        _("It needs {players} to start.", players=FEWEST_ENTRANTS) if len(players) < FEWEST_ENTRANTS else None,
        f"\n{rules.in_brief(options.rules)}",
        dotted(clock(options.clock), rules.rated_or_not(options.rated)),
        small(
            sentences(
                _("Each table plays in a thread, and I ping you when yours is dealt."),
                _RANKING(),
                _("Breaks are {minutes} minutes.", minutes=BREAK_MINUTES) if tournament.rounds_left > 1 else None,
                _("New here? Try `/rummikub help`."),
            )
        ),
    )


def progress(tournament: Tournament, page: int = 0, reader: int | None = None) -> str:
    """Once it has started or been cancelled. The `reader` is an entrant, whose line is on every page."""
    ranked = standings(tournament)
    if not any(table.sheet for table in tournament.tables):
        players = [each.entrant for each in ranked]
        return lines(_heading(tournament), _players(tournament, players) if players else None, _entry(tournament))
    shown = ranked[page * PAGE : (page + 1) * PAGE]
    own = next((each for each in ranked if each.entrant == reader and each not in shown), None)
    in_final = [each for each in shown if each.in_final]
    return lines(
        _heading(tournament),
        in_bold([_("Final")]) if in_final else None,
        *(_line(tournament, ranked, each, reader) for each in in_final),
        _("**Before the final**") if in_final and len(shown) > len(in_final) else None,
        *(_line(tournament, ranked, each, reader) for each in shown[len(in_final) :]),
        own and f"…\n{_line(tournament, ranked, own, reader)}",
        small(_("Showing {shown} of {players} players.", shown=len(shown), players=len(ranked)))
        if len(shown) < len(ranked)
        else None,
        small(
            sentences(
                _RANKING(),
                _("A tie in the final goes by the rounds before it.") if in_final else None,
                _("A missed round counts as the worst result in that round.")
                if any(each.missed for each in ranked)
                else None,
            )
        ),
        _entry(tournament),
    )


def cannot_open_tables(tournament: Tournament) -> str:
    return _(
        "⚠️ Discord won't let me open the tables. I need **Create Public Threads**, **Send Messages** and "
        "**Read Message History** here, and room for more threads. "
        "I try every minute, and give up {when}.",
        when=moment(tournament.wake_at or 0),
    )


def announcement(tournament: Tournament, link: str) -> str:
    """For a break or the end."""
    see = linked(_("Standings"), link)
    if tournament.stage == "break":
        over = _("Round {number} is over.", number=tournament.round)
        following = _(
            "{round} starts after a {minutes}-minute break.", round=_next_round(tournament), minutes=BREAK_MINUTES
        )
        return sentences(over, following, _too_few(tournament), see)
    winners = [tournament.entrants[each].user_id for each in tournament.winners]
    if not winners:
        return sentences(_("The tournament is over, with no winner."), see)
    who = listed(mention(each) if each else _("a former player") for each in winners)
    won = (
        _("🏆 {who} wins the tournament!", who=who)
        if len(winners) == 1
        else _("🏆 {who} share the tournament!", who=who)
    )
    return sentences(won, see)


def _heading(tournament: Tournament) -> str:
    tables = _tables(tournament.live_tables)
    if tournament.stage == "cancelled":
        return lines("### " + _("Tournament · cancelled"), tables)
    to_come = tournament.has_final and tournament.rounds_left
    final = _("The top four after round {number} play a final.", number=tournament.rounds) if to_come else None
    if tournament.stage == "playing":
        title = _("Tournament · round {number} of {rounds}", number=tournament.round, rounds=tournament.rounds)
        title = _("Tournament · the final") if tournament.is_final(tournament.round) else title
        return lines(f"### {title}", tables, final)
    if tournament.stage == "break":
        named = _some(tournament, finalists(tournament), _MOST_NAMES)
        return lines(
            "### "
            + _("Tournament · after round {number} of {rounds}", number=tournament.round, rounds=tournament.rounds),
            _("⏱️ {round} starts {when}.", round=_next_round(tournament), when=moment(tournament.wake_at or 0)),
            _too_few(tournament) or (_("In the final: {who}", who=named) if named else final),
        )
    winners, who = tournament.winners, _some(tournament, tournament.winners, _MOST_WINNERS_NAMED)
    won = (
        _("🏆 {who} wins the tournament", who=who) if len(winners) == 1 else _("🏆 {who} share the tournament", who=who)
    )
    title = won if winners else _("Tournament · over")
    if tournament.ended_early:
        return lines(f"### {title}", early_end(tournament))
    is_unscored = tournament.has_final and not tournament.tables[-1].sheet
    return lines(f"### {title}", _("The final had no result, so the rounds before it decide.") if is_unscored else None)


def early_end(tournament: Tournament) -> str:
    if not tournament.was_dealt:
        return _("It ended early, because no table could be opened.")
    return _("It ended early, with fewer than {players} players left.", players=FEWEST_ENTRANTS)


def _too_few(tournament: Tournament) -> str:
    is_short = len(tournament.active) < FEWEST_ENTRANTS
    return _("It needs {players} players, or the tournament ends then.", players=FEWEST_ENTRANTS) if is_short else ""


def _next_round(tournament: Tournament) -> str:
    number = tournament.round + 1
    # Translators: this or "Round 2" fills {round}, as the subject of "{round} starts…".
    return _("The final") if tournament.is_final(number) else pgettext("tournament", "Round {number}", number=number)


def _players(tournament: Tournament, entrants: Sequence[int]) -> str:
    return f"**{counts.players(len(entrants))}:** {_some(tournament, entrants, _MOST_NAMES)}"


def _tables(live: Sequence[TournamentTable]) -> str:
    threads = [channel_link(table.thread_id) for table in live if table.thread_id]
    return lines(
        _("Playing: {tables}", tables=_cut(threads, _MOST_TABLES_LISTED)) if threads else None,
        _("Opening the tables…") if len(threads) < len(live) else None,
    )


def _entry(tournament: Tournament) -> str:
    if not tournament.rounds_left:
        return ""
    if tournament.takes_newcomers:
        return small(_("Anyone can still join, until round {number} starts.", number=tournament.rounds // 2 + 1))
    return small(_("Entry has closed, but anyone who left can rejoin."))


def _line(tournament: Tournament, ranked: Sequence[Standing], own: Standing, reader: int | None) -> str:
    wins, points = own.in_final or own.score
    is_tied = own.score != Score() and any(e.score == own.score and e.place != own.place for e in ranked)
    who = entrant(tournament, own.entrant)
    medal = tournament.stage == "finished" and bool(tournament.winners)
    return dotted(
        f"{place(own.place, medal=medal)} **{counts.wins(wins)}** {signed(points)}",
        _("{who} (you)", who=who) if own.entrant == reader else who,
        # Translators: the tie-break: how many games this player's opponents won.
        _("opponents won {games}", games=own.opponents_wins) if is_tied and not (own.in_final or own.missed) else None,
        ngettext("missed {count} round", "missed {count} rounds", own.missed)
        if own.missed and not own.in_final
        else None,
        HAS_LEFT() if tournament.entrants[own.entrant].status == "out" else None,
    )


def _some(tournament: Tournament, entrants: Iterable[int], most: int) -> str:
    return _cut([entrant(tournament, each) for each in entrants], most)


def _cut(items: Sequence[str], most: int) -> str:
    if not items:
        return ""
    # Translators: ends a list, as in "Ann, Bo and 3 more".
    return listed(
        [*items[:most], ngettext("{count} more", "{count} more", len(items) - most)] if len(items) > most else items
    )
