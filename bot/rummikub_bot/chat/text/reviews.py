"""Looking back at a game. Holding tiles back can be good play, so only a missed win is called a mistake."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, datetime

from rummikub_engine.events import Played
from rummikub_engine.hindsight.leftovers import Leftovers
from rummikub_engine.hindsight.way_out import WayOut
from rummikub_engine.review import Moment
from rummikub_engine.tiles import spell

from ...language import Phrase, _, dated, listed, ngettext
from ...model.records import FinishedGame
from ...model.views import MatchView
from ...service.reviews import Entry, Reviewed
from ...wording import reviews
from ...wording.pieces import dotted, game_of, in_one_turn, sentences
from . import board
from .markup import date_and_time, lines, quoted_move, shortened, small

NO_GAMES = Phrase("You have no finished games in this server yet.")
NO_PLAYS = Phrase("Nobody played a tile in that game, so there is nothing to replay.")
NO_PLAYS_YET = Phrase("Nobody has played a tile yet.")
NO_UPLOADS = Phrase("I can't upload pictures here, so I can't show the replay. History lists every play.")

_SEAT_MARKS = "①②③④⑤⑥"
_LONGEST_ENTRY = 380  # so that a page of them fits in a message


def history(match: MatchView, number: int, entries: Sequence[Entry], page: int, pages: int) -> str:
    def entry(each: Entry) -> str:
        action = each.action
        made = small(str(action.added)) if isinstance(action, Played) and action.removed else None
        return shortened(lines(f"`{each.round:>2}` {board.move(match, action)}", made), _LONGEST_ENTRY)

    return lines(
        "### " + dotted(_("Plays by round"), game_of(match, number)),
        *map(entry, entries),
        None if entries else NO_PLAYS_YET(),
        small(_("Page {page} of {pages}", page=pages - page, pages=pages)) if pages > 1 else None,
    )


def summary(reviewed: Reviewed) -> str:
    match, review = reviewed.match, reviewed.review
    best = _("Nobody played a tile.")
    if review.best:
        number, play = review.best
        who = board.player(match, play.seat)
        best = ngettext(
            "⭐ **Best play:** {count} tile by {who} in round {number}: {tiles}",
            "⭐ **Best play:** {count} tiles by {who} in round {number}: {tiles}",
            len(play.tiles),
            who=who,
            number=number,
            tiles=spell(play.tiles),
        )
    players = listed(board.plain(match, seat) for seat in reviewed.game.seats)
    return lines(
        _heading(_("Review"), match, reviewed.game),
        _("Played by {players}.", players=players),
        _winners(match, reviewed.game),
        best,
        reviews.verdict(reviewed),
        _leftovers(review.leftovers) if review.leftovers else None,
        reviews.gave_way_out(found, board.player(match, found.winning.seat)) if (found := review.way_out) else None,
    )


def _leftovers(left: Leftovers) -> str:
    return lines(_("Rack: {tiles}", tiles=left.rack), sentences(reviews.rack_cost(left), reviews.dearest(left, spell)))


def way_out(match: MatchView, found: WayOut) -> str:
    who = board.player(match, found.winning.seat)
    return lines(f"### {reviews.HOW_IT_ENDED()}", reviews.way_out(found, who, spell))


def key_to_marks(found: WayOut) -> str:
    return small(reviews.key_to_marks(found))


def instead(match: MatchView, found: WayOut) -> str:
    return reviews.instead(found, board.player(match, found.winning.seat), spell)


def _heading(title: str, match: MatchView, game: FinishedGame) -> str:
    return lines(f"### {dotted(title, game_of(match, game.number))}", small(date_and_time(game.finished_at)))


def _winners(match: MatchView, game: FinishedGame) -> str:
    return f"🏆 {_won([board.player(match, seat) for seat in game.winners])}."


def _won(winners: Sequence[str]) -> str:
    return ngettext("{who} won", "{who} won", len(winners), who=listed(winners))


def moment(found: Moment, step: int, steps: int) -> str:
    title = dotted(_("Round {number}", number=found.round), _("{step} of {steps}", step=step, steps=steps))
    return f"### {title}\n{reviews.missed(found)}"


def better_move(found: Moment) -> str:
    return _("This plays {tiles}: {move}", tiles=spell(found.better.tiles), move=quoted_move(found.better.move, 1500))


def challenge(goal: int, rack: int, *, solved: bool) -> str:
    task = _("Go out in one turn.") if goal == rack else in_one_turn(goal)
    return lines("### " + _("Try it"), _("✓ You found it.") if solved else task)


def game_label(game: FinishedGame, match: MatchView) -> tuple[str, str]:
    """For a menu, which shows no markup, and so cannot give the reader's own time."""

    def names(seats: Sequence[int]) -> list[str]:
        return [board.unmarked(match, seat) for seat in seats]

    ended = datetime.fromtimestamp(game.finished_at, UTC)
    details = dotted(
        f"{dated(ended, 'MMMd')}, {ended:%H:%M} UTC", game_of(match, game.number), _won(names(game.winners))
    )
    return shortened(listed(names(game.seats)), 100), shortened(details, 100)


def replay(match: MatchView, game: FinishedGame) -> str:
    """The picture has no words, so this is the key to its numbers."""
    players = ", ".join(f"{_SEAT_MARKS[seat]} {board.plain(match, seat)}" for seat in game.seats)
    key = _("Under the table: the round, who played, and how many tiles.")
    return lines(_heading(_("Replay"), match, game), _winners(match, game), small(key), small(players))


REPLAY_IN_WORDS = Phrase("The table after each play, one at a time. History lists the same plays in words.")
