"""How a table ends, pauses or loses a player."""

from __future__ import annotations

from collections.abc import Callable

from ..language import Phrase, _, listed
from ..model.views import Ballot, MatchView
from .pieces import sentences

LEFT_LOBBY = Phrase("You have left the table.")
FORFEITED = Phrase("You have left the game.")
DEALT_SINCE = Phrase("A new game has been dealt since I asked, so you have not left yet.")
_CLOSURES = {
    "finished": Phrase("This match is over."),
    "ended_by_host": Phrase("The host ended this game, with no score."),
    "ended_by_moderator": Phrase("A moderator ended this game, with no score."),
    "ended_by_all": Phrase("The players agreed to end this game, with no score."),
    "deserted": Phrase("Everyone left this table."),
    "dropped": Phrase("Nobody was taking their turns, so this game was dropped, with no score."),
    "expired": Phrase("Nothing happened here for a long time, so this table has closed."),
    "channel_gone": Phrase("This game's channel was deleted."),
    "unreadable": Phrase("This game's saved data is damaged, so it has been set aside."),
    "stopped": Phrase("An organiser stopped this table. A stopped game counts in the standings, but is not rated."),
    "stuck": Phrase("This table was stuck, so I stopped it. A stopped game counts in the standings, but is not rated."),
    "cancelled": Phrase("The tournament was cancelled, so this table plays no more games."),
}
_CLOSURES_BETWEEN_GAMES = _CLOSURES | {
    "ended_by_host": Phrase("The host ended this match early."),
    "ended_by_moderator": Phrase("A moderator ended this match early."),
    "ended_by_all": Phrase("The players agreed to end this match early."),
    "stopped": Phrase("An organiser stopped this table, so it plays no more games."),
    "stuck": Phrase("This table was stuck, so I stopped it."),
}


def closure(match: MatchView) -> str:
    return (_CLOSURES_BETWEEN_GAMES if was_between_games(match) else _CLOSURES)[str(match.closure)]()


def was_between_games(match: MatchView) -> bool:
    return bool(match.game and match.game.result) and not match.was_stopped_in_mid_game


def tally(match: MatchView, ballot: Ballot, player: Callable[[int], str]) -> str:
    if ballot.motion == "pause":
        # Translators: {voters} is one name or several, in each of these.
        words = Phrase("🗳️ {voters} asked to pause ({votes} of {needed} votes).")
    elif ballot.motion == "remove" and match.game:
        words = Phrase("🗳️ {voters} asked to play on without {who} ({votes} of {needed} votes).")
    elif not match.on_turn:
        words = Phrase("🗳️ {voters} asked to end the match early ({votes} of {needed} votes).")
    else:
        words = Phrase("🗳️ {voters} asked to end with no score ({votes} of {needed} votes).")
    voters = listed(player(seat) for seat in ballot.voters)
    who = match.game and player(match.game.turn)
    return words(voters=voters, votes=len(ballot.voters), needed=ballot.needed, who=who)


def confirm_forfeit(match: MatchView) -> str:
    more_games = match.game_number < match.options.games
    goes_on = match.tournament and match.tournament.goes_on
    later = _("You would sit out later rounds, unless you join again.") if goes_on else None
    if not match.on_turn:
        return sentences(_("Leave this match? You could not win it, and the others would play on."), later)
    return sentences(
        _("Leave this game? You would come last and pay the value of your whole rack."),
        _("You would be out of the match too.") if more_games else None,
        later,
    )
