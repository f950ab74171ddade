"""How a game and a match ended."""

from __future__ import annotations

from rummikub_engine import sheet
from rummikub_engine.scoring import Result
from rummikub_engine.views import PublicView

from ...language import Phrase, _, listed, ngettext
from ...model.outcomes import ROUNDS_BEFORE_FORFEITS_PAY
from ...model.views import MatchView
from ...wording import counts
from ...wording.pieces import HAS_LEFT, dotted, game_of, signed
from .board import addressed, back_to_tournament, paused, plain, player, resumed
from .markup import lines, moment, small
from .records import rating

_LOWEST_RACK = Phrase("🏆 {who} wins with the lowest rack."), Phrase("🏆 {who} share the win with the lowest rack.")
# The title, then the sentence for one winner and for several.
_ENDINGS = {
    "out": (Phrase("Rummikub!"), Phrase("🏆 {who} wins."), Phrase("🏆 {who} share the win.")),
    "blocked": (Phrase("Everyone passed"), *_LOWEST_RACK),
    "stopped": (Phrase("Game stopped"), *_LOWEST_RACK),
    "last_left": (
        Phrase("Game over"),
        Phrase("🏆 {who} wins as the last player left."),
        Phrase("🏆 {who} share the win as the last player left."),
    ),
}


def outcome(match: MatchView, result: Result) -> str:
    title, alone, shared = _ENDINGS[result.ending]
    winners = listed(player(match, seat) for seat in result.winners)
    return lines(f"## {title()}", small(game_of(match)), (alone if len(result.winners) == 1 else shared)(who=winners))


def scores(match: MatchView, game: PublicView, result: Result) -> str:
    changes = {change.seat: change for change in match.rating_changes}

    def line(seat: int) -> str:
        tiles = str(result.racks[seat]) or _("no tiles left")
        # Translators: the player left the game, holding these tiles.
        rack = _("left with {tiles}", tiles=tiles) if game.hands[seat].has_left else tiles
        if result.ending in ("blocked", "stopped"):
            rack = _("{tiles} (worth {points})", tiles=rack, points=_worth(game, result, seat))
        rated = None
        if change := changes.get(seat):
            now = rating(change.after, provisional=change.provisional)
            rated = _("rating {rating} ({change})", rating=now, change=signed(change.after - change.before))
        return lines(dotted(f"{player(match, seat)} {signed(result.scores[seat])}", rated), small(rack))

    seats = (seat for seat, hand in enumerate(game.hands) if hand.was_dealt)
    winner = result.winners[0]
    if match.tournament:
        reward = Phrase("A win by forfeit within {rounds} rounds earns no rating, but counts in the standings.")
    else:
        reward = Phrase("A win by forfeit within {rounds} rounds earns nothing.")
    earned_nothing = match.rated and match.players[winner].user_id is not None and winner not in changes
    no_shows = (
        [plain(match, seat) for seat in match.sheet[-1].absent if game.hands[seat].was_dealt]
        if match.tournament
        else []
    )
    uncounted = ngettext(
        "{who} never took a turn, so the standings leave that rack out.",
        "{who} never took a turn, so the standings leave those racks out.",
        len(no_shows),
        who=listed(no_shows),
    )
    return lines(
        *map(line, sorted(seats, key=result.places.__getitem__)),
        small(reward(rounds=ROUNDS_BEFORE_FORFEITS_PAY)) if result.ending == "last_left" and earned_nothing else None,
        small(uncounted) if no_shows else None,
    )


def own_score(game: PublicView, result: Result, seat: int) -> str:
    """Why one player scored as they did, where going out doesn't say it."""
    if result.ending == "last_left":
        return _("Everyone else left the game.")
    if result.ending == "out":
        return ""
    why = _("The game was stopped.") if result.ending == "stopped" else _("Everyone passed.")
    own, lowest = (_worth(game, result, each) for each in (seat, result.winners[0]))
    if seat in result.winners and len(result.winners) > 1:
        words = Phrase("Your rack, worth {own}, was the lowest, so you share what the others had over that.")
    elif seat in result.winners:
        words = Phrase("Your rack, worth {own}, was the lowest, so you get what the others had over that.")
    elif own == lowest:
        words = Phrase("Your rack tied for the lowest at {own}, but the winner's had fewer tiles.")
    else:
        words = Phrase("Your rack was worth {own} and the lowest {lowest}, so you pay the difference.")
    return f"{why} {words(own=own, lowest=lowest)}"


def _worth(game: PublicView, result: Result, seat: int) -> int:
    return result.racks[seat].value(game.rules.joker_penalty)


def score_sheet(match: MatchView) -> str:
    if match.options.games == 1 or not match.sheet:
        return ""
    places, totals = match.places, sheet.totals(match.sheet)

    def line(seat: int) -> str:
        """The total leads, so that totals line up on a phone however long the names are."""
        total = dotted(
            f"**{signed(totals[seat])}** {plain(match, seat)}",
            counts.wins(sheet.games_won(match.sheet, seat)) if match.rules.name == "modern" else None,
            HAS_LEFT() if match.players[seat].has_left else None,
        )
        games = " ".join(signed(row.scores[seat]) for row in match.sheet)
        return lines(total, small(games) if len(match.sheet) > 1 else None)

    title = ngettext("After {count} game", "After {count} games", len(match.sheet))
    if winners := match.winners:
        who = listed(plain(match, seat) for seat in winners)
        title = "🏆 " + (
            _("{who} wins the match", who=who) if len(winners) == 1 else _("{who} share the match", who=who)
        )
    return lines(f"### {title}", *map(line, sorted(range(len(places)), key=places.__getitem__)))


def next_game(match: MatchView) -> str:
    if match.tournament and match.deadline:
        return _("⏱️ Game {number} is dealt {when}.", number=match.game_number + 1, when=moment(match.deadline))
    if match.closure == "finished":
        return back_to_tournament(match)
    if not match.not_ready:
        return ""
    waited_for = listed(addressed(match, seat) for seat in match.not_ready)
    limit = None
    if match.deadline and not match.solo:
        limit = small(
            _(
                "Anyone who isn't ready leaves the match {when}. For a break, `/rummikub pause`.",
                when=moment(match.deadline),
            )
        )
    return lines(
        _("Game {number} is waiting for {who} to press Ready.", number=match.game_number + 1, who=waited_for),
        paused(match) if match.paused else resumed(match),
        limit,
    )
