"""Looking back at a game. Holding tiles back can be good play, so only a missed win is called a mistake."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, datetime

from rummikub_engine.events import Played
from rummikub_engine.review import Moment
from rummikub_engine.tiles import spell

from ...model.records import FinishedGame
from ...model.views import MatchView
from ...model.wording import counted, listed
from ...service.reviews import Entry, Reviewed
from . import board
from .markup import date_and_time, dotted, lines, quoted_move, shortened, small

NO_GAMES = "You have no finished games in this server yet."
NO_PLAYS = "Nobody played a tile in that game, so there is nothing to replay."
NO_PLAYS_YET = "Nobody has played a tile yet."
NO_UPLOADS = "I can't upload pictures here, so I can't show the replay. History lists every play."

_LONGEST_ENTRY = 380  # so that a page of them fits in a message


def history(match: MatchView, number: int, entries: Sequence[Entry], page: int, pages: int) -> str:
    def entry(each: Entry) -> str:
        action = each.action
        made = small(str(action.added)) if isinstance(action, Played) and action.removed else None
        return shortened(lines(f"`{each.round:>2}` {board.move(match, action)}", made), _LONGEST_ENTRY)

    return lines(
        f"### {dotted('Plays by round', board.game_of(match, number))}",
        *map(entry, entries),
        None if entries else NO_PLAYS_YET,
        small(f"Page {pages - page} of {pages}") if pages > 1 else None,
    )


def summary(reviewed: Reviewed) -> str:
    match, review = reviewed.match, reviewed.review
    best = "Nobody played a tile."
    if review.best:
        number, play = review.best
        who = board.player(match, play.seat)
        best = f"⭐ **Best play:** {counted(len(play.tiles), 'tile')} by {who} in round {number}: {spell(play.tiles)}"
    if reviewed.seat is None:
        yours = "You weren't in this game, so you have no turns to look at."
    elif review.moments:
        yours = f"You have {counted(len(review.moments), 'turn')} worth another look."
    else:
        yours = "You never passed up a win, an opening or a much bigger play."
    players = listed(board.plain(match, seat) for seat in reviewed.game.seats)
    return lines(
        _heading("Review", match, reviewed.game), f"Played by {players}.", _winners(match, reviewed.game), best, yours
    )


def _heading(title: str, match: MatchView, game: FinishedGame) -> str:
    return lines(f"### {dotted(title, board.game_of(match, game.number))}", small(date_and_time(game.finished_at)))


def _winners(match: MatchView, game: FinishedGame) -> str:
    return f"🏆 {listed(board.player(match, seat) for seat in game.winners)} won."


def moment(found: Moment, step: int, steps: int) -> str:
    did = f"You played {counted(found.played, 'tile')}" if found.played else "You played nothing"
    could = {
        "win": "**A missed win:** you could have gone out.",
        "opening": "You could have opened.",
        "tiles": f"You could have played {len(found.better.tiles)}.",
    }[found.chance]
    return f"### Round {found.round} · {step} of {steps}\n{did}. {could}"


def better_move(found: Moment) -> str:
    return f"This plays {spell(found.better.tiles)}: {quoted_move(found.better.move, 1500)}"


def challenge(goal: int, rack: int, *, solved: bool) -> str:
    if solved:
        return "### Try it\n✓ You found it."
    if goal == rack:
        return "### Try it\nGo out in one turn."
    return "### Try it\nOpen in one turn." if goal == 1 else f"### Try it\nPlay {goal} tiles in one turn."


def game_label(game: FinishedGame, match: MatchView) -> tuple[str, str]:
    """For a menu, which shows no markup, and so cannot give the reader's own time."""

    def names(seats: Sequence[int]) -> str:
        return listed(board.unmarked(match, seat) for seat in seats)

    ended = datetime.fromtimestamp(game.finished_at, UTC)
    details = dotted(
        f"{ended.day} {ended:%b, %H:%M} UTC", board.game_of(match, game.number), f"{names(game.winners)} won"
    )
    return shortened(names(game.seats), 100), shortened(details, 100)


def replay_caption(entry: Entry | FinishedGame) -> str:
    """The picture's font can't write every name, so it uses numbers that the message explains."""
    if isinstance(entry, FinishedGame):
        winners = listed(seat + 1 for seat in entry.winners)
        return f"Player {winners} wins" if len(entry.winners) == 1 else f"Players {winners} win"
    tiles = len(entry.action.tiles) if isinstance(entry.action, Played) else 0
    return f"Round {entry.round}: player {entry.action.seat + 1} plays {counted(tiles, 'tile')}"


def replay(match: MatchView, game: FinishedGame) -> str:
    key = ", ".join(f"{seat + 1} is {board.plain(match, seat)}" for seat in game.seats)
    return lines(_heading("Replay", match, game), _winners(match, game), f"-# Player {key}")


REPLAY_IN_WORDS = "The table after each play, one at a time. History lists the same plays in words."
