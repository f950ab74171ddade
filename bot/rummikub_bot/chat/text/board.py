"""What the channel reads while a table fills and plays."""

from __future__ import annotations

from functools import partial, reduce
from typing import assert_never

from rummikub_engine.events import Drew, Happening, Left, Passed, Played, TookBack
from rummikub_engine.sheet import totals
from rummikub_engine.table import Table
from rummikub_engine.tiles import spell
from rummikub_engine.views import PublicView

from ...language import Address, Phrase, _, listed, ngettext
from ...model.guests import is_guest
from ...model.options import FEWEST_PLAYERS
from ...model.schedule import IDLE_DAYS, MINUTES_A_HOST_IS_AWAITED, MISSED_TURNS_ALLOWED
from ...model.views import Ballot, MatchView
from ...wording import counts, endings, takebacks
from ...wording.pieces import (
    HAS_LEFT,
    HELPED,
    as_guest,
    dotted,
    drew_or_passed,
    extra_time,
    game_of,
    last_chance,
    opened_or_not,
    sentences,
    signed,
    stand_in_name,
    without_direction_controls,
)
from ...wording.rules import HELPING_HAND
from . import rules
from .markup import channel_link, date_and_time, lines, mention, moment, name, small
from .standings import table_name
from .tables import EMPTY_TABLE, as_additions, numbered_sets

_PARTINGS = {
    "left": Phrase("{who} left the game"),
    "kicked": Phrase("{who} was removed by a moderator"),
    "away": Phrase("{who} was removed for missing {missed} turns"),
    "idle": Phrase("{who} was removed for leaving a turn untaken for {days} days"),
    "voted": Phrase("{who} was away, and the others voted to play on without them"),
}
_MOST_SETS_LISTED = 3
STAND_IN_NAME = Phrase("Player {number}")


def player(match: MatchView, seat: int) -> str:
    return f"**{plain(match, seat)}**"


def addressed(match: MatchView, seat: int) -> str:
    """A person whose action is awaited."""
    person = match.players[seat]
    if match.solo or person.is_guest:
        return player(match, seat)
    pinged = mention(person.user_id or 0)
    # Translators: two players share a name, as in "@Sam as Sam (2)".
    return _("{mention} as {name}", mention=pinged, name=plain(match, seat)) if person.has_namesake else pinged


def plain(match: MatchView, seat: int) -> str:
    person = match.players[seat]
    return stand_in_name(match, seat) if person.user_id is None else as_guest(name(person.name), person.is_guest)


def unmarked(match: MatchView, seat: int) -> str:
    """For a menu, which shows no markup."""
    person = match.players[seat]
    if person.user_id is None:
        return stand_in_name(match, seat)
    return as_guest(without_direction_controls(person.name), person.is_guest)


def expected(match: MatchView, user_id: int) -> str:
    """Someone whose seat is reserved."""
    return as_guest(name(match.reserved[user_id])) if is_guest(user_id) else mention(user_id)


def table_line(table: Table) -> str:
    return _("Table: {sets}", sets=table) if table else EMPTY_TABLE()


def lobby(match: MatchView) -> str:
    seated = len(match.players)
    if match.rematch_of and match.reserved:
        waiting = _("The tiles are dealt when everyone has joined.")
    else:
        waiting = _("Waiting for a second player.") if seated < FEWEST_PLAYERS else _("The host can press Start.")
    if sum(not each.computer for each in match.players) > 1:
        silent = _(
            "If the host is silent for {minutes} minutes, anyone seated can start.", minutes=MINUTES_A_HOST_IS_AWAITED
        )
        waiting = sentences(waiting, silent)
    return lines(
        "### " + dotted(_("Rematch") if match.rematch_of else "Rummikub", seats_taken(match)),
        *(f"- {_in_the_lobby(match, seat)}" for seat in range(seated)),
        *(f"- {_reserved(match, user_id)}" for user_id in match.reserved),
        f"\n{rules.in_brief(match.rules)}",
        rules.terms(match.options.games, match.clock, match.rated),
        rules.ASSISTED() if match.assisted else None,
        small(HELPING_HAND()) if match.helped or match.reserved_helped else None,
        small(sentences(waiting, _("New here? Try `/rummikub help`."))),
    )


def _in_the_lobby(match: MatchView, seat: int) -> str:
    who = _("{who} (host)", who=player(match, seat)) if seat == match.host else player(match, seat)
    return dotted(who, HELPED() if seat in match.helped else None)


def _reserved(match: MatchView, user_id: int) -> str:
    who = _("reserved for {who}", who=expected(match, user_id))
    return dotted(who, HELPED() if user_id in match.reserved_helped else None)


def seats_taken(match: MatchView) -> str:
    return _("{taken} of {seats} seats taken", taken=len(match.players), seats=match.rules.players)


def turn_call(match: MatchView, game: PublicView) -> str:
    if match.computer_is_thinking:
        call = _("{who} is playing", who=plain(match, game.turn))
    else:
        call = _("{who}, your turn", who=addressed(match, game.turn))
    return lines(f"### {call}", clock(match), last_moves(match, game))


def notification(match: MatchView, people: list[int]) -> str:
    """As a phone shows it, so with no markup."""
    who = listed(mention(user_id) for user_id in people)
    if not match.on_turn and match.reminded:
        return Address("{who}, press Ready soon, or you leave the match.")(len(people), who=who)
    if not match.on_turn:
        return Address("{who}, press Ready for the next game.")(len(people), who=who)
    if match.reminded:
        return _("{who}, it's still your turn, and time is running out.", who=who)
    return _("{who}, it's your turn.", who=who)


def clock(match: MatchView) -> str:
    if match.paused:
        return paused(match)
    if not match.deadline or not match.on_turn:
        return ""
    when = moment(match.deadline)
    if not match.turn_clock:
        # Translators: Discord fills every {when} in itself, in the reader's language: "in 5 minutes", with the "in".
        return _("⏰ Take your turn, or you leave the game and lose {when}.", when=when) if match.reminded else ""
    return sentences(
        resumed(match),
        _("⏰ Reminder: time runs out {when}.", when=when)
        if match.reminded
        else _("⏱️ Time runs out {when}.", when=when),
        extra_time(match),
        last_chance(match),
    )


def paused(match: MatchView) -> str:
    closes = _("If nothing happens, this table closes {date}.", date=date_and_time(match.expires_at))
    return lines(_("⏸️ The clock is paused."), small(closes))


def resumed(match: MatchView) -> str:
    return "" if match.resumed_by is None else _("▶️ {who} resumed the clock.", who=player(match, match.resumed_by))


def ballots(match: MatchView) -> str:
    def line(ballot: Ballot) -> str:
        passes = _("If nobody objects, it passes {when}.", when=moment(match.deadline or 0))
        return sentences(
            endings.tally(match, ballot, partial(player, match)),
            passes if ballot.motion == "remove" and match.deadline else None,
        )

    return lines(*map(line, match.ballots))


def takeback(match: MatchView) -> str:
    return takebacks.standing(match, partial(player, match))


def last_moves(match: MatchView, game: PublicView) -> str:
    return lines(
        _first_draw(match, game) if game.step < len(game.hands) else None,
        *(move(match, action) for action in game.recent),
    )


def move(match: MatchView, action: Happening) -> str:
    who = player(match, action.seat)
    match action:
        case Played():
            return _play(who, action)
        case Drew() | Passed():
            return drew_or_passed(who, action)
        case Left():
            return _PARTINGS[action.why](who=who, missed=MISSED_TURNS_ALLOWED + 1, days=IDLE_DAYS)
        case TookBack():
            return takebacks.took_back(who)
    assert_never(action)


def _first_draw(match: MatchView, game: PublicView) -> str:
    rounds = (", ".join(f"{plain(match, seat)} {tile}" for seat, tile in shown) for shown in game.first_draw)
    # Translators: after a tie for the highest tile, players draw again.
    draws = reduce(lambda first, second: _("{first}; then {second}", first=first, second=second), rounds)
    return small(_("Highest tile starts: {draws}", draws=draws))


def _play(who: str, play: Played) -> str:
    is_opening = play.opening is not None
    if not play.removed:
        laid = ", ".join(map(str, play.added))
        points = sum(each.points for each in play.added)
        if is_opening:
            return _("{who} opened with {points} points: {tiles}", who=who, points=points, tiles=laid)
        return _("{who} played {tiles}", who=who, tiles=laid)
    if additions := as_additions(play.removed, play.added):
        if is_opening:
            return _("{who} opened with {tiles}", who=who, tiles=additions)
        return _("{who} played {tiles}", who=who, tiles=additions)
    tiles, sets = spell(play.tiles), numbered_sets(play.added.numbers)
    if len(play.added) > _MOST_SETS_LISTED:
        sets = ngettext("{count} set", "{count} sets", len(play.added))
    if is_opening:
        return _("{who} opened with {tiles}, rearranging to make {sets}", who=who, tiles=tiles, sets=sets)
    # Translators: {sets} is "set 2", "sets 2 and 5" or "4 sets".
    return _("{who} played {tiles}, rearranging to make {sets}", who=who, tiles=tiles, sets=sets)


def standing(match: MatchView, game: PublicView) -> str:
    def line(seat: int) -> str:
        hand = game.hands[seat]
        if hand.has_left:
            return dotted(plain(match, seat), HAS_LEFT())
        who = player(match, seat) if seat == game.turn else plain(match, seat)
        so_far = signed(totals(match.sheet)[seat]) if match.sheet else None
        helped = HELPED() if seat in match.helped else None
        return dotted(who, counts.tiles(hand.tiles), opened_or_not(hand.opened), so_far, helped)

    return lines(*(line(seat) for seat, hand in enumerate(game.hands) if hand.was_dealt), pool(game))


def pool(game: PublicView) -> str:
    if game.next_pass_ends_game:
        return _("⚠️ The pool is empty, and **one more pass ends the game**: the lowest rack wins.")
    return (
        ngettext("Pool: {count} tile", "Pool: {count} tiles", game.pool)
        if game.pool
        else _("The pool is empty: play or pass.")
    )


def legend(match: MatchView, *, gold: bool, locks: bool) -> str:
    keys = (
        _("Assisted table") if match.assisted else None,
        _("Gold: new since your turn") if gold else None,
        # Translators: the key to the padlock: such a set can be added to, but not broken up.
        _("🔒 add only").replace(" ", "\u00a0") if locks else None,
    )
    return small(dotted(match.tournament and table_name(match.tournament), game_of(match), *keys))


def closed(match: MatchView) -> str:
    hands = match.game.hands if match.game and not endings.was_between_games(match) else ()
    leavers = [player(match, seat) for seat, hand in enumerate(hands) if hand.was_dealt and hand.has_left]
    lost = ngettext(
        "{who} had left, so it counts as their loss.",
        "{who} had left, so it counts as a loss for each.",
        len(leavers),
        who=listed(leavers),
    )
    return lines(
        sentences(endings.closure(match), lost if leavers else None),
        back_to_tournament(match) or small(_("`/rummikub new` starts another game.")),
    )


def back_to_tournament(match: MatchView) -> str:
    """For a tournament's table that has closed."""
    if not match.tournament:
        return ""
    where = _("The standings are in {channel}.", channel=channel_link(match.tournament.channel_id))
    return small(sentences(where, _("If you have another table, I'll ping you.") if match.tournament.goes_on else None))
