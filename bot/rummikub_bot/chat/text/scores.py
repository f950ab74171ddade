"""How a game and a match ended."""

from __future__ import annotations

from rummikub_engine import sheet
from rummikub_engine.scoring import Result
from rummikub_engine.views import PublicView

from ...model.options import LONG_CLOCK
from ...model.outcomes import ROUNDS_BEFORE_FORFEITS_PAY
from ...model.views import MatchView
from .board import game_of, plain, player
from .markup import counted, dotted, lines, listed, moment, signed, small


def outcome(match: MatchView, result: Result) -> str:
    winners = listed(player(match, seat) for seat in result.winners)
    wins = "wins" if len(result.winners) == 1 else "share the win"
    title, how = {
        "out": ("Rummikub!", ""),
        "blocked": ("Everyone passed", " with the lowest rack"),
        "last_left": ("Game over", " as the last player left"),
    }[result.ending]
    return lines(f"## {title}", small(game_of(match)), f"🏆 {winners} {wins}{how}.")


def scores(match: MatchView, game: PublicView, result: Result) -> str:
    changes = {change.seat: change for change in match.rating_changes}

    def line(seat: int) -> str:
        rack = "left with " * game.hands[seat].has_left + (str(result.racks[seat]) or "no tiles left")
        rating = None
        if change := changes.get(seat):
            rating = f"rating {change.after}{'?' * change.provisional} ({signed(change.after - change.before)})"
        return lines(dotted(f"{player(match, seat)} {signed(result.scores[seat])}", rating), small(rack))

    seats = (seat for seat, hand in enumerate(game.hands) if hand.was_dealt)
    earned_nothing = result.ending == "last_left" and changes and result.winners[0] not in changes
    return lines(
        *map(line, sorted(seats, key=result.places.__getitem__)),
        f"-# A win by forfeit within {ROUNDS_BEFORE_FORFEITS_PAY} rounds earns nothing." if earned_nothing else None,
    )


def score_sheet(match: MatchView) -> str:
    if match.options.games == 1 or not match.sheet:
        return ""
    leavers = [seat for seat, each in enumerate(match.players) if each.has_left]
    places, totals = sheet.places(match.sheet, match.rules, leavers), sheet.totals(match.sheet)

    def line(seat: int) -> str:
        won = f"{counted(sheet.games_won(match.sheet, seat), 'game')} won" * (match.rules.name == "modern")
        games = f" ({', '.join(signed(row.scores[seat]) for row in match.sheet)})" * (len(match.sheet) > 1)
        return dotted(f"{plain(match, seat)} **{signed(totals[seat])}**{games}", won, "left" * (seat in leavers))

    title = f"After {counted(len(match.sheet), 'game')}"
    if match.closure == "finished" and (winners := [s for s, p in enumerate(places) if p == 1 and s not in leavers]):
        verb = "wins" if len(winners) == 1 else "share"
        title = f"🏆 {listed(plain(match, seat) for seat in winners)} {verb} the match"
    return lines(f"### {title}", *map(line, sorted(range(len(places)), key=places.__getitem__)))


def next_game(match: MatchView) -> str:
    if not match.not_ready:
        return ""
    waited_for = listed(
        f"<@{match.players[seat].user_id}>" if match.clock == LONG_CLOCK else player(match, seat)
        for seat in match.not_ready
    )
    limit = "" if match.solo else f"Anyone who isn't ready leaves the match {moment(match.expiry)}."
    return lines(f"Game {match.game_number + 1} is waiting for {waited_for} to press Ready.", small(limit))
