"""What the channel reads: the lobby, the board and the final scores."""

from __future__ import annotations

from typing import assert_never

from rummikub_engine.events import Action, Drew, Left, Passed, Played
from rummikub_engine.scoring import Result
from rummikub_engine.table import Table
from rummikub_engine.tiles import spell
from rummikub_engine.views import PublicView

from ..service.lobbies import FEWEST_PLAYERS
from ..service.views import MatchView
from . import rules
from .markup import counted, lines, listed, name, signed

_CLOSURES = {
    "ended_by_host": "The host ended this game, with no score.",
    "ended_by_moderator": "A moderator ended this game, with no score.",
    "deserted": "Everyone left this table.",
    "channel_gone": "This game's channel was deleted.",
}
NEW_GAME = "-# `/rummikub new` starts another game."


def player(match: MatchView, seat: int) -> str:
    return f"**{_plain(match, seat)}**"


def _plain(match: MatchView, seat: int) -> str:
    if not (level := match.players[seat].computer):
        return name(match.players[seat].name)
    computers = [number for number, each in enumerate(match.players) if each.computer]
    return f"🤖 {level.capitalize()}" + (f" {computers.index(seat) + 1}" if len(computers) > 1 else "")


def table_line(table: Table) -> str:
    return f"Table: {table}"


def lobby(match: MatchView) -> str:
    seated = len(match.players)
    waiting = "Waiting for a second player." if seated < FEWEST_PLAYERS else "The host can press Start."
    return lines(
        f"### Rummikub · {seated} of {match.rules.players} seats taken",
        *(f"- {player(match, seat)}{' (host)' * (seat == match.host)}" for seat in range(seated)),
        f"\n{rules.in_brief(match.rules)}",
        rules.ASSISTED if match.assisted else None,
        f"-# {waiting} New here? Try `/rummikub help`.",
    )


def turn_call(match: MatchView, game: PublicView) -> str:
    who = player(match, game.turn) if match.solo else f"<@{match.players[game.turn].user_id}>"
    call = f"{_plain(match, game.turn)} is playing" if match.computer_is_thinking else f"{who}, your turn"
    return lines(f"### {call}", last_moves(match, game))


def last_moves(match: MatchView, game: PublicView) -> str:
    return lines(
        _first_draw(match, game) if game.step < len(game.hands) else None,
        *(move(match, action) for action in game.recent),
    )


def move(match: MatchView, action: Action) -> str:
    return f"{player(match, action.seat)} {_did(action)}"


def _first_draw(match: MatchView, game: PublicView) -> str:
    rounds = (", ".join(f"{_plain(match, seat)} {tile}" for seat, tile in shown) for shown in game.first_draw)
    return f"-# Highest tile starts: {'; then '.join(rounds)}"


def _did(action: Action) -> str:
    match action:
        case Played(opening=int(points)) if not action.removed:
            return f"opened with {points} points: {', '.join(map(str, action.added))}"
        case Played():
            verb = "played" if action.opening is None else "opened with"
            return f"{verb} {_play(action)}"
        case Drew():
            return "drew a tile" if action.count == 1 else f"drew {action.count} tiles"
        case Passed():
            return "passed"
        case Left():
            return "left the game"
    assert_never(action)


def _play(play: Played) -> str:
    if not play.removed:
        return ", ".join(map(str, play.added))
    sets = f"set{'s' * (len(play.added) > 1)} {listed(play.added.numbers)}"
    after = play.added.numbered()
    only_added = all(
        number in after and set(old.tiles) <= set(after[number].tiles)
        for number, old in play.removed.numbered().items()
    )
    return f"{spell(play.tiles)} on {sets}" if only_added else f"{spell(play.tiles)}, rearranging to make {sets}"


def standing(match: MatchView, game: PublicView) -> str:
    def line(seat: int) -> str:
        hand = game.hands[seat]
        if hand.has_left:
            return f"{_plain(match, seat)} · left"
        who = player(match, seat) if seat == game.turn else _plain(match, seat)
        return f"{who} · {counted(hand.tiles, 'tile')} · {'opened' if hand.opened else 'not opened'}"

    return lines(*map(line, range(len(game.hands))), pool(game))


def pool(game: PublicView) -> str:
    if game.next_pass_ends_game:
        return "⚠️ The pool is empty, and **one more pass ends the game**: the lowest rack wins."
    return f"Pool: {counted(game.pool, 'tile')}" if game.pool else "The pool is empty: play or pass."


def legend(*, gold: bool, locks: bool, assisted: bool) -> str:
    keys = ["Assisted table"] * assisted + ["Gold: new since your turn"] * gold + ["🔒\u00a0add\u00a0only"] * locks
    return f"-# {' · '.join(keys)}" if keys else ""


def outcome(match: MatchView, result: Result) -> str:
    winners = listed(player(match, seat) for seat in result.winners)
    wins = "wins" if len(result.winners) == 1 else "share the win"
    if result.ending == "out":
        return f"## Rummikub!\n🏆 {winners} {wins}."
    if result.ending == "blocked":
        return f"## Everyone passed\n🏆 {winners} {wins} with the lowest rack."
    return f"## Game over\n🏆 {winners} {wins} as the last player left."


def scores(match: MatchView, game: PublicView, result: Result) -> str:
    def line(seat: int) -> str:
        rack = str(result.racks[seat]) or "no tiles left"
        left = "left with " * game.hands[seat].has_left
        return f"{player(match, seat)} {signed(result.scores[seat])}\n-# {left}{rack}"

    return lines(*map(line, sorted(range(len(result.places)), key=result.places.__getitem__)))


def closed(match: MatchView) -> str:
    return lines(_CLOSURES[str(match.closure)], NEW_GAME)
