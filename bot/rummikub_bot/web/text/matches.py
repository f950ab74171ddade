"""What is said of players and turns."""

from __future__ import annotations

from itertools import takewhile
from typing import assert_never

from rummikub_engine.events import Drew, Happening, Left, Passed, Played, TookBack, is_missed
from rummikub_engine.sheet import totals

from ...language import Phrase, _, listed, ngettext
from ...model.views import MatchView, PlayerView
from ...wording import counts, takebacks
from ...wording.pieces import (
    FORMER_PLAYER,
    HAS_LEFT,
    HELPED,
    as_guest,
    dotted,
    drew_or_passed,
    extra_time,
    isolated,
    last_chance,
    opened_or_not,
    played_some,
    sentences,
    signed,
    stand_in_name,
    without_direction_controls,
)

FAILED = Phrase("That did not work just now. Nothing is lost, so try again.")
TURN_HAD_ENDED = Phrase("That turn had ended, so nothing was played. Your plan is still here.")
SEATED_FOR_REMATCH = Phrase("You have a seat. For its link, type /rack in the Discord channel.")


def first_game_is_dealt() -> str:
    return _("Your tiles are dealt. Go back to the Discord channel, and press {play}.", play=Phrase("Play").in_public())


def player(match: MatchView, seat: int) -> str:
    person = match.players[seat]
    if not person.computer:
        name = without_direction_controls(person.name)
        return as_guest(name, person.is_guest) if name else FORMER_PLAYER()
    return stand_in_name(match, seat)


def in_a_sentence(match: MatchView, seat: int) -> str:
    return isolated(player(match, seat))


def players(match: MatchView, but: int = 0) -> str:
    """Those who are still there, but for that person."""
    seats = (n for n, each in enumerate(match.players) if not each.has_left and each.user_id != but)
    return listed(in_a_sentence(match, seat) for seat in seats)


def role(lobby: MatchView, seat: int) -> str:
    return _("host") if seat == lobby.host else _("seated")


def standing(match: MatchView, seat: int) -> str:
    mark = "🤝 " * (seat in match.helped)
    if match.players[seat].has_left:
        return HAS_LEFT()
    if not match.game:
        return mark + role(match, seat)
    if match.not_ready:
        return _("not yet") if seat in match.not_ready else _("✓ ready")
    count = match.game.hands[seat].tiles
    has_total = bool(match.sheet and match.on_turn)
    is_crowded = len(match.players) > (2 if has_total else 4)  # on a phone
    tiles = str(count) if is_crowded else counts.tiles(count)
    total = signed(totals(match.sheet)[seat]) if has_total else None
    return mark + dotted(tiles, total)


def about(match: MatchView, seat: int) -> str:
    if not match.game or match.players[seat].has_left:
        return standing(match, seat)
    hand = match.game.hands[seat]
    total = _("total {points}", points=signed(totals(match.sheet)[seat])) if match.sheet else None
    return dotted(counts.tiles(hand.tiles), opened_or_not(hand.opened), total, HELPED() if seat in match.helped else "")


def title(view: PlayerView) -> str:
    return _("Your turn") + " · Rummikub" if view.on_turn else "Rummikub"


def status(view: PlayerView) -> str:
    game = view.match.game
    if not game or not view.match.on_turn:
        return ""
    return _("Your turn.") if view.on_turn else _("Waiting for {who}", who=named(view, game.turn)) + "."


def moving(view: PlayerView) -> str:
    game = view.match.game
    return _("{who} is moving tiles…", who=named(view, game.turn)) if game and not view.on_turn else ""


def news(view: PlayerView) -> str:
    """The last turn, after any in the round that they missed, any departure, and the last play since they moved."""
    recent = view.match.game.recent if view.match.game else ()
    since = takewhile(lambda each: each.seat != view.seat and not isinstance(each, TookBack), reversed(recent))
    last_play = next((each for each in since if isinstance(each, Played)), None)

    def matters(action: Happening) -> bool:
        is_own_miss = is_missed(action) and action.seat == view.seat
        return is_own_miss or isinstance(action, Left) or action in (last_play, recent[-1])

    return sentences(*(f"{move(view, each)}." for each in recent if matters(each)), extra_time(view.match))


def warning(view: PlayerView) -> str:
    match, game = view.match, view.match.game
    if not game or not match.on_turn:
        return ""
    parts = [
        last_chance(match) if view.on_turn else "",
        takebacks.second_try(view),
        _("Sets that your plan used have changed, so check it.") if view.draft.was_disturbed(game.table) else "",
        _("One more pass ends the game.") if game.next_pass_ends_game else "",
    ]
    return sentences(*parts)


def move(view: PlayerView, action: Happening) -> str:
    if action.seat == view.seat:
        return _own_move(action)
    who = named(view, action.seat)
    match action:
        case Played():
            return played_some(who, action)
        case Drew() | Passed():
            return drew_or_passed(who, action)
        case Left():
            return _("{who} left the game", who=who) if action.why == "left" else _("{who} was removed", who=who)
        case TookBack():
            return takebacks.took_back(who)
    assert_never(action)


def _own_move(action: Happening) -> str:
    match action:
        case Played(opening=None):
            return ngettext("You played {count} tile", "You played {count} tiles", len(action.tiles))
        case Played():
            return ngettext("You opened with {count} tile", "You opened with {count} tiles", len(action.tiles))
        case Drew(timed_out=True):
            return ngettext(
                "You ran out of time and drew a tile", "You ran out of time and drew {count} tiles", action.count
            )
        case Drew():
            return ngettext("You drew a tile", "You drew {count} tiles", action.count)
        case Passed():
            return _("You ran out of time and passed") if action.timed_out else _("You passed")
        case Left():
            return _("You left the game") if action.why == "left" else _("You were removed")
        case TookBack():
            return _("You took back a turn")
    assert_never(action)


def named(view: PlayerView, seat: int) -> str:
    return _("You") if seat == view.seat else in_a_sentence(view.match, seat)
