"""What takes the rack's place whenever no game is under way."""

from __future__ import annotations

from typing import Any

from rummikub_engine.scoring import Result
from rummikub_engine.sheet import games_won, totals

from ...language import Phrase, _, listed, ngettext
from ...model.options import FEWEST_PLAYERS
from ...model.ratings import PROVISIONAL_GAMES
from ...model.views import NO_SEAT, MatchView, PlayerView
from ...wording import counts, endings
from ...wording.pieces import HELPED, dotted, plain_name, sentences, signed
from .matches import in_a_sentence, named, player, role

BOOKMARK = Phrase("Bookmark this page. Whenever a seat is reserved for you, it will be here.")
IF_A_REMATCH = Phrase("If someone asks for a rematch, you can join it here.")
_ENDINGS = {
    "blocked": Phrase("Everyone passed, so the lowest rack won."),
    "last_left": Phrase("Everyone else left."),
    "stopped": Phrase("The table was stopped, so the lowest rack won."),
}


def result(view: PlayerView, *, may_start: bool) -> dict[str, Any]:
    match, game = view.match, view.match.game
    if game and game.result:
        places = match.places if len(match.sheet) > 1 else game.result.places
        seats = (n for n, hand in enumerate(game.hands) if hand.was_dealt or len(match.sheet) > 1)
        heading = _wins_match(view, match.winners) if match.winners and len(match.sheet) > 1 else ""
        ending = _ENDINGS.get(game.result.ending)
        return {
            "cheer": _("Rummikub!") if game.result.ending == "out" else "",
            "title": heading or _wins(view, game.result.winners),
            "lines": [
                _score(match, game.result, seat) | {"leads": places[seat] == min(places)}
                for seat in sorted(seats, key=places.__getitem__)
            ],
            "note": sentences(ending() if ending else "", _next_game(view)),
            "rating": _rating(view),
        }
    if match.closure:
        return {
            "title": _("This table has closed"),
            "lines": [],
            "note": endings.closure(match),
        }
    if match.rematch_of and match.reserved:
        note = _("Your tiles will appear here when everyone has joined.")
    elif len(match.players) < FEWEST_PLAYERS:
        note = _("Waiting for a second player.")
    elif may_start:
        note = _("Your tiles will appear here when you press Start.")
    else:
        note = _("Your tiles will appear here when {who} starts the game.", who=named(view, match.host))
    lines = [
        {"name": player(match, seat), "detail": dotted(role(match, seat), HELPED() if each.is_helped else "")}
        for seat, each in enumerate(match.players)
    ]
    lines += [
        {"name": _expected(who, name), "detail": dotted(_("not yet"), HELPED() if who in match.reserved_helped else "")}
        for who, name in match.reserved.items()
    ]
    if view.seat == NO_SEAT:
        return {"title": _("Waiting for the game to start"), "lines": lines, "note": ""}
    note = f"{note} {BOOKMARK()}" if match.players[view.seat].is_guest else note
    return {"title": _("You have a seat"), "lines": lines, "note": note}


def rematch(lobby: MatchView) -> str:
    who = [in_a_sentence(lobby, seat) for seat, each in enumerate(lobby.players) if not each.computer]
    if lobby.game:
        return _("The rematch has started.")
    return ngettext("{who} wants a rematch.", "{who} want a rematch.", len(who), who=listed(who))


def _expected(user_id: int, name: str) -> str:
    return plain_name(user_id, name) if name else _("A reserved seat")


def _score(match: MatchView, scored: Result, seat: int) -> dict[str, Any]:
    details = []
    if len(match.sheet) > 1:
        # Translators: small, beside a player's total for the match.
        details.append(_("this game {points}", points=signed(scored.scores[seat])))
        details += [counts.wins(games_won(match.sheet, seat))] * (match.rules.name == "modern")
    return {
        "name": player(match, seat),
        "score": signed(totals(match.sheet)[seat]),
        "detail": " · ".join(details),
        "tiles": list(map(str, scored.racks[seat])),
    }


def _rating(view: PlayerView) -> str:
    if not (change := next((each for each in view.match.rating_changes if each.seat == view.seat), None)):
        return ""
    by = signed(change.after - change.before)
    now = _("Your rating in this server is now {rating} ({change}).", rating=change.after, change=by)
    rough = _("It is a rough guess until you have played {games} rated games.", games=PROVISIONAL_GAMES)
    return f"{now} {rough}" if change.provisional else now


def _wins(view: PlayerView, winners: list[int]) -> str:
    who = listed(named(view, seat) for seat in winners)
    if len(winners) > 1:
        # Translators: one of the names may be "You".
        return _("{who} share the win", who=who)
    return _("You win!") if winners == [view.seat] else _("{who} wins", who=who)


def _wins_match(view: PlayerView, winners: list[int]) -> str:
    who = listed(named(view, seat) for seat in winners)
    if len(winners) > 1:
        # Translators: one of the names may be "You".
        return _("{who} share the match", who=who)
    return _("You win the match!") if winners == [view.seat] else _("{who} wins the match", who=who)


def _next_game(view: PlayerView) -> str:
    match = view.match
    if match.closure:
        return "" if match.closure == "finished" else endings.closure(match)
    if match.tournament:
        return _(
            "Game {number} of {games} is dealt in a moment.", number=match.game_number + 1, games=match.options.games
        )
    if not match.not_ready:
        return ""
    return _(
        "Game {number} of {games} is dealt when everyone is ready.",
        number=match.game_number + 1,
        games=match.options.games,
    )
