"""What a seated player reads in private."""

from __future__ import annotations

from rummikub_engine.tiles import spell
from rummikub_engine.views import PublicView, SeatView

from ...language import Phrase, _, listed
from ...model.views import MatchView, PlayerView
from ...wording import counts
from ...wording.pieces import dotted, plain_name, sentences, signed
from ...wording.rules import HELPING_HAND
from ...wording.takebacks import second_try
from . import board, labels, scores
from .drafts import opening_needed
from .markup import channel_link, lines, name, small

ENDED = Phrase("The game is ended.")
PAUSED = Phrase("The clock is paused. Any player can press Resume.")
STILL_WAITING = Phrase("The vote is off, and the table goes on waiting.")
RESUMED = Phrase("The clock is running.")
NOTIFYING = Phrase(
    "I'll send you a direct message when it is your turn at any table, if your privacy settings allow it."
)
NOT_NOTIFYING = Phrase("No more direct messages, at any table.")
LINK_RENEWED = Phrase(
    "Your old link no longer works, and all your browsers are signed out. Open table has the new one."
)
ALREADY_SEATED_HERE = Phrase("You already have a game in this channel, so here it is.")
LOBBY_IS_UP = Phrase("Your table is open in this channel.")


def voted(match: MatchView) -> str:
    lasts = _("A vote lasts for one round.") if match.on_turn else _("A vote lasts until the next deal.")
    return _ballots(match, lasts)


def _ballots(match: MatchView, lasts: str) -> str:
    return lines(board.ballots(match), small(sentences(_("The others can agree on the board."), lasts)))


def removal(match: MatchView, *, is_done: bool) -> str:
    """After a kick, or a vote for one."""
    if not is_done:
        return _ballots(match, _("The vote ends with this turn."))
    return _("They have been removed, and can't rejoin this table.")


def reserved(match: MatchView) -> str:
    if not match.reserved:
        return _("No seats are reserved. Pick people, and nobody else can take their seats.")
    return _("Seats are reserved for {who}.", who=listed(board.expected(match, each) for each in match.reserved))


def helped(match: MatchView) -> str:
    names = [f"**{name(plain_name(each.user_id, each.name))}**" for each in match.helpable if each.is_helped]
    if not names:
        return lines(HELPING_HAND(), _("Pick anyone who has joined. A child or a newcomer may be glad of it."))
    return lines(HELPING_HAND(), _("🤝 Helping hand: {who}", who=listed(names)))


def thread_name(host: str) -> str:
    return _("Rummikub with {host}", host=host)


def thread_opened(thread_id: int) -> str:
    return _("Your table is in {channel}.", channel=channel_link(thread_id))


def waiting(view: PlayerView) -> str:
    match = view.match
    if match.rematch_of and match.reserved:
        return _("You have a seat. Your rack will appear here when everyone has joined.")
    start = labels.START.in_public()
    if view.seat == match.host:
        return _("You have a seat. Your rack will appear here when you press {start}.", start=start)
    return _(
        "You have a seat. Your rack will appear here when {who} presses {start}.",
        who=board.player(match, match.host),
        start=start,
    )


def heading(view: PlayerView, game: PublicView) -> str:
    if result := game.result:
        won = view.seat in result.winners
        title = _("Game over") if not won else _("Rummikub! You win") if result.ending == "out" else _("You win")
        return lines(f"### {title}: {signed(result.scores[view.seat])}", scores.own_score(game, result, view.seat))
    if view.match.closure:
        return board.closed(view.match)
    if view.on_turn:
        return lines("### " + _("Your turn"), board.clock(view.match), small(second_try(view)))
    return "### " + _("Waiting for {who}", who=board.player(view.match, game.turn))


def news(view: PlayerView, game: PublicView) -> str:
    """Enough to play on from the panel, since a board that is edited in place soon scrolls away."""
    match = view.match
    if not match.solo:
        return ""
    return lines(board.last_moves(match, game), None if game.result else board.standing(match, game))


def footer(view: PlayerView, game: PublicView) -> str:
    match = view.match
    if game.result:
        in_full = lines(scores.scores(match, game, game.result), scores.score_sheet(match)) if match.solo else None
        return lines(in_full, scores.next_game(match))
    if match.solo:
        return ""
    return lines(
        board.pool(game) if view.on_turn and not game.pool else None,
        board.move(match, game.recent[-1]) if game.was_just_taken_back else board.takeback(match),
    )


def own_name(view: PlayerView) -> str:
    """Only for someone whose name had to be numbered."""
    is_numbered = view.match.players[view.seat].has_namesake
    return small(_("At this table you are {who}.", who=board.player(view.match, view.seat))) if is_numbered else ""


def about_rack(hand: SeatView) -> str:
    drew = _("you drew **{tiles}**", tiles=spell(hand.drawn)) if hand.drawn else None
    return dotted(counts.tiles(len(hand.position.rack)), drew, opening_needed(hand.position))


def turn_notification(match: MatchView, server: str | None) -> str:
    """As a phone shows it. The link to the channel is enough to play by if the rest never arrives."""
    call = (
        Phrase("It's your turn in {channel}")
        if match.on_turn
        else Phrase("The next game is waiting for you in {channel}")
    )
    return call(channel=channel_link(match.channel_id)) + (f" ({name(server)})" if server else "")


def turn_notice(view: PlayerView, game: PublicView, server: str | None) -> str:
    title = _("Your turn in {server}", server=name(server)) if server else _("Your turn")
    return lines(f"### {title}", board.clock(view.match), board.last_moves(view.match, game))
