"""Looking back at a game. Holding tiles back can be good play, so only a missed win is called a mistake."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, datetime

from rummikub_engine.events import Played
from rummikub_engine.review import Moment
from rummikub_engine.tiles import spell

from ...model.records import FinishedGame
from ...model.views import MatchView
from ...service.reviews import Entry, Reviewed
from . import board
from .markup import counted, dotted, lines, listed, quoted_move, shortened, small

NO_GAMES = "You have no finished games in this server yet."
NO_PLAYS = "Nobody played a tile in that game, so there is nothing to replay."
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
        None if entries else "Nobody has played a tile yet.",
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
    return lines(f"### {dotted('Review', board.game_of(match, reviewed.game.number))}", best, yours)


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
    """For a menu, which shows no markup."""
    ended = datetime.fromtimestamp(game.finished_at, UTC)
    players = (match.players[seat] for seat in game.seats)
    names = (each.computer.capitalize() if each.computer else each.name or "a former player" for each in players)
    return shortened(listed(names), 100), dotted(
        f"{ended.day} {ended:%B, %H:%M} UTC", board.game_of(match, game.number)
    )


def replay_caption(entry: Entry) -> str:
    """The picture's font can't write every name, so it uses numbers that the message explains."""
    tiles = len(entry.action.tiles) if isinstance(entry.action, Played) else 0
    return f"Round {entry.round}: player {entry.action.seat + 1} plays {counted(tiles, 'tile')}"


def replay(match: MatchView, game: FinishedGame) -> str:
    key = ", ".join(f"{seat + 1} is {board.plain(match, seat)}" for seat in game.seats)
    return lines(f"### {dotted('Replay', board.game_of(match, game.number))}", f"-# Player {key}")


REPLAY_IN_WORDS = "The table after each play, one at a time. History lists the same plays in words."
