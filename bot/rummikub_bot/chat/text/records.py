"""Leaderboards and stats."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date

from ...language import Phrase, _, dated, ngettext
from ...model.ratings import PROVISIONAL_GAMES, RATED, UNRATED
from ...model.records import Leaderboard, Measure, Period, RankedRecord, RatingHistory, Record, Stats
from ...wording import counts
from ...wording.pieces import LEVEL_NAMES, dotted, sentences, signed
from .labels import MEASURES
from .markup import day, lines, mention, name, small

_LEADERS = 5
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
JUST_SHARED = Phrase("That leaderboard was posted here less than a minute ago.")
CANNOT_SHARE = Phrase("You can't send messages in this channel, so I can't post it for you here.")

_HIDDEN = Phrase("A moderator has taken you off this server's boards.")
_NO_GAMES: dict[Period, Phrase] = {
    "all": Phrase("No rated games yet."),
    "month": Phrase("No rated games yet this month."),
    "last": Phrase("No rated games last month."),
}
_NO_OWN_GAMES: dict[Period, Phrase] = {
    "all": Phrase("You have no rated games here."),
    "month": Phrase("You have no rated games this month."),
    "last": Phrase("You had no rated games last month."),
}


def place(number: int, *, medal: bool = True) -> str:
    return _MEDALS[number] if medal and number in _MEDALS else f"`{number:>2}`"


def person(their_name: str, *, is_reader: bool) -> str:
    return _("{who} (you)", who=name(their_name)) if is_reader else name(their_name)


def rating(points: int, *, provisional: bool) -> str:
    return f"{points}?" if provisional else str(points)


def leaderboard(board: Leaderboard, measure: Measure, period: Period, month: str | None) -> str:
    """For one reader, with their own place."""
    own = None
    if board.is_asker_hidden:
        own = _HIDDEN()
    elif board.rows and board.own not in board.rows:
        own = _line(board.own, measure, month, is_reader=True) if board.own else _NO_OWN_GAMES[period]()
    return lines(_ranking(board, measure, period, month), own and f"…\n{own}", _notes(board, measure, month))


def shared_leaderboard(board: Leaderboard, measure: Measure, period: Period, month: str | None) -> str:
    """Of a board that was looked up for nobody in particular."""
    return lines(_ranking(board, measure, period, month), _notes(board, measure, month))


def live(ratings: Leaderboard, wins: Leaderboard, month: str | None) -> str:
    """The message that keeps itself current: ratings, and this month's race."""
    return lines(
        _ranking(ratings, "rating", "all", None),
        _ranking(wins._replace(rows=wins.rows[:_LEADERS]), "wins", "month", month) if ratings.rows else None,
        _notes(ratings._replace(pages=1), "rating", None),
        small(_("This message keeps itself up to date.")),
    )


def winners(boards: Mapping[Measure, Leaderboard], month: str) -> str:
    """Each board must have everyone in its first three places."""

    def section(measure: Measure) -> str:
        leaders = [each for each in boards[measure].rows if each.place in _MEDALS and getattr(each.record, measure) > 0]
        more = ngettext("and {count} more", "and {count} more", len(leaders) - _LEADERS)
        listing = lines(
            *(_line(each, measure, month) for each in leaders[:_LEADERS]), more if leaders[_LEADERS:] else None
        )
        return listing and lines(f"**{_title(measure, month)}**", listing)

    return lines("## " + _("The winners of {month}", month=_month_name(month)), *map(section, boards))


def _ranking(board: Leaderboard, measure: Measure, period: Period, month: str | None) -> str:
    return lines(
        f"### {_title(measure, month)}, " + (_month_name(month) if month else _("all time")),
        *(_line(each, measure, month, is_reader=each == board.own) for each in board.rows),
        None
        if board.rows
        else sentences(_NO_GAMES[period](), _("Games between people count, unless assisted or unrated.")),
    )


def _title(measure: Measure, month: str | None) -> str:
    return _("Rating gained") if month and measure == "rating" else MEASURES[measure]()


def _month_name(month: str) -> str:
    return dated(date.fromisoformat(f"{month}-01"), "yMMMM")


def _line(ranked: RankedRecord, measure: Measure, month: str | None, *, is_reader: bool = False) -> str:
    record = ranked.record
    score = {
        "rating": signed(record.rating) if month else _rating(record),
        "wins": str(record.wins),
        "points": signed(record.points),
    }[measure]
    who = person(record.name, is_reader=is_reader)
    return f"{place(ranked.place, medal=ranked.earns_a_medal)} **{score}** {who} · {counts.games(record.games)}"


def _notes(board: Leaderboard, measure: Measure, month: str | None) -> str:
    withheld = any(each.place in _MEDALS and not each.earns_a_medal for each in board.rows)
    provisional = not month and measure == "rating" and any(each.record.provisional for each in board.rows)
    return lines(
        small(
            dotted(
                _("Page {page} of {pages}", page=board.page + 1, pages=board.pages) if board.pages > 1 else None,
                _("? is provisional: under {games} games", games=PROVISIONAL_GAMES) if provisional else None,
            )
        ),
        small(_("Medals need {games} rated games in all, and a win on this board.", games=PROVISIONAL_GAMES))
        if withheld
        else None,
    )


def stats(who: str, found: Stats) -> str:
    rated = found.records.get(RATED)
    return lines(
        f"### {name(who)}",
        _rated(rated, found.place) if rated else _("No rated games in this server yet."),
        ngettext("🏆 {count} tournament won", "🏆 {count} tournaments won", found.titles) if found.titles else None,
        small(_("Taken off this server's boards by a moderator.")) if found.is_hidden else None,
    )


def hiding(user_id: int, *, hidden: bool) -> str:
    if hidden:
        return _(
            "{who} is off this server's leaderboards and puzzle board. Their games are still rated.",
            who=mention(user_id),
        )
    return _("{who} is back on this server's boards.", who=mention(user_id))


def chart(history: RatingHistory) -> str:
    ratings = history.ratings
    return _(
        "A chart of the rating, from {first} to {last}. It stays between {lowest} and {highest}.",
        first=ratings[0],
        last=ratings[-1],
        lowest=min(ratings),
        highest=max(ratings),
    )


def chart_caption(history: RatingHistory) -> str:
    return small(
        _(
            "Rating game by game, {first_day} to {last_day}",
            first_day=day(history.first_game_at),
            last_day=day(history.last_game_at),
        )
    )


def other_records(found: Stats) -> str:
    records = found.records
    apart = [
        (_("Against {level}", level=named()), records[level])
        for level, named in LEVEL_NAMES.items()
        if level in records
    ]
    apart += [(_("Unrated games"), records[UNRATED])] if UNRATED in records else []
    return lines(
        "\n" + _("**Head to head** (ahead–behind)") if found.rivals else None,
        *(
            _("{ahead}–{behind} against {who}", ahead=rival.ahead, behind=rival.behind, who=name(rival.name))
            for rival in found.rivals
        ),
        # Translators: over the records that do not count toward the rating.
        "\n" + _("**Kept apart**") if apart else None,
        *(f"{what}: {_tally(record)}" for what, record in apart),
    )


def _rated(record: Record, rank: int | None) -> str:
    return lines(
        dotted(
            _("Rating **{rating}**", rating=_rating(record)),
            _("place {rank}", rank=rank) if rank else None,
            _("provisional") if record.provisional else None,
        ),
        _tally(record),
        _("Winning streak {streak}, best {best}", streak=record.streak, best=record.best_streak),
        ngettext("Biggest play: {count} tile", "Biggest play: {count} tiles", record.biggest_play),
    )


def _tally(record: Record) -> str:
    return dotted(
        counts.games(record.games), counts.wins(record.wins), _("{points} points", points=signed(record.points))
    )


def _rating(record: Record) -> str:
    return rating(record.rating, provisional=record.provisional)
