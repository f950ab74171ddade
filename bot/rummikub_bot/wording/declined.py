"""The words for each reason that the service has to decline a request. They may use `code` and **bold**."""

from __future__ import annotations

from ..language import Phrase, _
from ..model.guests import LONGEST_NAME
from ..model.schedule import MINUTES_BEFORE_REMOVAL, MOST_EXTRA_MINUTES
from ..service.errors import Cost, Declined, DeclineReason
from ..service.limits import (
    MOST_GUESTS,
    MOST_HOSTED,
    MOST_HOSTED_SLOW,
    MOST_IN_A_SERVER,
    MOST_INVITATIONS,
    MOST_TOURNAMENTS,
    WINDOW_MINUTES,
)
from ..tournaments.tournament import FEWEST_ENTRANTS, MOST_ENTRANTS
from .lessons import BETTER_PLAY

_DECLINED = {
    DeclineReason.NO_GAME: Phrase("There is no game in this channel. Start one with `/rummikub new`."),
    DeclineReason.CHANNEL_TAKEN: Phrase("This channel already has a game: `/table` shows it."),
    DeclineReason.OVER: Phrase(
        "That game is over. `/table` shows the one in this channel, and `/rummikub new` starts one."
    ),
    DeclineReason.NOT_SEATED: Phrase("You don't have a seat at this table. Take one with `/rummikub join`."),
    DeclineReason.ONLY_WATCHING: Phrase("You are not playing in this game, but `/table` lets you watch."),
    DeclineReason.TABLE_FULL: Phrase("This table is full. You can start another in a thread, with `/rummikub new`."),
    DeclineReason.ALREADY_STARTED: Phrase("This game has already started. `/table` shows it."),
    DeclineReason.NOT_STARTED: Phrase("The tiles are not dealt yet. Waiting for {name} to press {start}."),
    DeclineReason.TOO_FEW_PLAYERS: Phrase(
        "A game needs at least 2 players. Ask a friend to press {join}, or add a computer."
    ),
    # Translators: {until} is a time of day, like 20:30.
    DeclineReason.ONLY_HOST_STARTS: Phrase(
        "Only the host, {name}, can start yet. If they stay silent, you can from {until}."
    ),
    DeclineReason.ONLY_HOST_SEATS_COMPUTERS: Phrase("Only the host, {name}, can add or remove computers."),
    DeclineReason.ONLY_HOST_HELPS: Phrase("Only the host, {name}, can give someone a helping hand."),
    DeclineReason.TOO_MANY_COMPUTERS: Phrase("There are not enough seats for that many computers and you."),
    DeclineReason.NOT_ASSISTED: Phrase(
        "Hints are only for assisted tables, and for players who were given a helping hand in the lobby. "
        "`/rummikub new assist:True` opens an assisted table."
    ),
    DeclineReason.ONLY_HOST_ENDS: Phrase("Only the host, {name}, or a moderator (Manage Messages) can end the game."),
    DeclineReason.NOT_YOUR_TURN: Phrase("It's not your turn: {name} is playing."),
    DeclineReason.STALE: Phrase("That was from an earlier turn, so nothing happened. Here is the game as it stands."),
    DeclineReason.SET_ASIDE: (
        Phrase(
            "Sorry, I can't read this game, so I have set it aside. I'll try it again whenever I restart, "
            "unless another game is under way here. `/rummikub new` starts one."
        )
    ),
    DeclineReason.BUSY: (
        Phrase("Sorry, I'm too busy just now, so nothing was played. Try again in a moment. Lost time is given back.")
    ),
    DeclineReason.STOPPING: (
        Phrase("Sorry, I'm going offline, so nothing was played. Try again when I'm back. Lost time is given back.")
    ),
    DeclineReason.CUT_SHORT: Phrase(
        "Sorry, I had to go offline before I could finish that. When I'm back, `/table` shows whether it was played."
    ),
    DeclineReason.WRONG_CHANNEL: (
        Phrase(
            "In this server, games start in {channels}. Someone with Manage Server can change that in `/rummikub "
            "settings`."
        )
    ),
    DeclineReason.HOSTING_TOO_MANY: Phrase("You already host {limit} tables. Finish, leave or end one of them first."),
    DeclineReason.HOSTING_TOO_MANY_SLOW: Phrase(
        "You already host {limit} tables with a day or more a turn, or no clock. "
        "Finish, leave or end one of them first."
    ),
    DeclineReason.SERVER_FULL: Phrase("This server has {limit:,} tables open, which is the most I hold for one."),
    DeclineReason.TOO_OFTEN: Phrase("Try again in {limit} minutes."),
    DeclineReason.BARRED: Phrase("You were removed from this table, so you can't rejoin it."),
    DeclineReason.SEATS_RESERVED: Phrase(
        "The remaining seats are reserved. You can start another table with `/rummikub new`."
    ),
    DeclineReason.ONLY_HOST_RESERVES: Phrase("Only the host, {name}, can reserve seats."),
    DeclineReason.TOO_MANY_RESERVED: Phrase("There are not that many free seats."),
    DeclineReason.ONLY_PLAYERS_REMATCH: (
        Phrase("A rematch is for those who finished that game. `/rummikub new` starts a table.")
    ),
    DeclineReason.BETWEEN_GAMES: Phrase("That game is over. The next is dealt when everyone has pressed {ready}."),
    DeclineReason.CANNOT_KICK: Phrase(
        "Only a moderator (Manage Messages) can remove a player, or the host before the deal."
    ),
    DeclineReason.PLAYERS_CANNOT_KICK: (
        Phrase(
            "You were dealt into this game, so you can't remove anyone. A moderator (Manage Messages) who wasn't can."
        )
    ),
    DeclineReason.NOR_CAN_PLAYING_MODERATORS: (
        Phrase("You were dealt into this game, so you can't remove anyone. Ask another moderator.")
    ),
    DeclineReason.OUT_AT_THE_DEADLINE: Phrase(
        "Players can't remove anyone here, but if {name} stays away, they are out {when}."
    ),
    DeclineReason.KICKING_ONESELF: Phrase("That is you. To give up your seat, use `/rummikub leave`."),
    DeclineReason.NOT_HOLDING_UP: Phrase(
        "It isn't their turn. Players can vote out only someone who has been on turn for {limit} minutes."
    ),
    DeclineReason.TOO_SOON_TO_REMOVE: Phrase(
        "Give {name} longer. If it is still their turn, you can ask again {when}."
    ),
    DeclineReason.PAUSED: Phrase("The clock is paused. Any player can press Resume."),
    DeclineReason.NOT_TOLD_YET: Phrase(
        "I haven't been able to tell {name} that it is their turn, so they can't be removed."
    ),
    DeclineReason.VOTE_IS_ABOUT_YOU: Phrase("That vote is about you. Take your turn, and it is over."),
    DeclineReason.VOTE_IS_OVER: Phrase("That turn is over, and so is the vote."),
    DeclineReason.NOT_THEIR_TABLE: Phrase("They are not playing at this table."),
    DeclineReason.NO_CLOCK: Phrase("No clock is running here, so there is nothing to pause."),
    DeclineReason.TOO_LATE_FOR_MORE_TIME: Phrase("That turn is over, so no time was added."),
    DeclineReason.NO_TIME_FOR_ONESELF: Phrase("It is your own turn. Only the others can give you more time."),
    DeclineReason.NO_MORE_TIME: Phrase("Time can be added only while the clock runs, and {limit} minutes at most."),
    DeclineReason.TURN_STANDS: Phrase("That turn can no longer be taken back."),
    DeclineReason.ALREADY_TAKEN_BACK: Phrase("That turn has already been taken back."),
    DeclineReason.DRAFT_CHANGED: (
        Phrase("Things had changed since that was shown, so nothing happened. Here is how they stand.")
    ),
    DeclineReason.DRAFT_WOULD_GO: Phrase("Give up your draft? Drawing or passing throws it away."),
    DeclineReason.NOTHING_PICKED: Phrase("First pick some tiles from the menu."),
    DeclineReason.PICKS_MAKE_NO_SET: (
        Phrase("Those tiles don't make a run or a group. Pick every tile of the new set, and no others.")
    ),
    DeclineReason.NOT_ENOUGH_TILES: Phrase("That is legal, but more tiles can go down. Keep going."),
    DeclineReason.BETTER_PLAY: BETTER_PLAY,
    DeclineReason.EXERCISE_GONE: Phrase("That one has been put away. Open it again from its command."),
    DeclineReason.STILL_PLAYING: Phrase("That game isn't finished, so there is nothing to look back on yet."),
    DeclineReason.LINK_IS_DEAD: Phrase("That link no longer works. `/rack` has a new one."),
    DeclineReason.SIGNED_OUT: Phrase("This browser is not signed in"),
    DeclineReason.NOT_A_MEMBER: Phrase("Discord no longer lets you play in that channel."),
    DeclineReason.DISCORD_IS_AWAY: Phrase("Discord did not answer, so nothing happened. Try again in a moment."),
    DeclineReason.MAY_NOT_INVITE: Phrase(
        "That lets in someone from outside the server, so it needs the **Create Invite** permission in this channel."
    ),
    DeclineReason.TOO_MANY_INVITATIONS: Phrase(
        "You have {limit} unused invitations. Withdraw them under Guests first."
    ),
    DeclineReason.TOO_MANY_GUESTS: Phrase(
        "You have invited {limit} guests to this server, which is the most for one person. "
        "You can still reserve seats for them."
    ),
    DeclineReason.NO_SUCH_GUEST: Phrase("That guest has been erased. Invite them afresh."),
    DeclineReason.NO_NAME: Phrase("Type your name first, so that the others know who you are."),
    DeclineReason.NAME_TOO_LONG: Phrase("That name is too long. It can have up to {limit} characters."),
    DeclineReason.NOT_FOR_GUESTS: Phrase("A guest can't open a table. Ask someone in the server to."),
    DeclineReason.ONLY_HOST_CANCELS_WATCHING: Phrase(
        "Only the host, or a moderator (Manage Messages), can cancel that link."
    ),
    DeclineReason.NO_TOURNAMENT: Phrase(
        "This channel has no tournament under way. `/rummikub tables` lists the server's. "
        "Setting one up needs **Manage Events** or **Manage Server**."
    ),
    DeclineReason.START_HAS_PASSED: Phrase("That start time has already passed."),
    DeclineReason.TOURNAMENT_HERE: Phrase("This channel already has a tournament: `/rummikub tournament` shows it."),
    DeclineReason.TOO_MANY_TOURNAMENTS: Phrase("This server has {limit} tournaments open. Cancel one first."),
    DeclineReason.TOURNAMENT_OVER: Phrase("That tournament is over."),
    DeclineReason.TOURNAMENT_STARTED: Phrase("The tournament has already started."),
    DeclineReason.TOURNAMENT_FULL: Phrase("The tournament is full, with {limit} players."),
    DeclineReason.TOO_FEW_ENTRANTS: Phrase("A tournament needs at least {limit} players. Ask people to press {join}."),
    DeclineReason.ENTRY_CLOSED: Phrase(
        "Entry closed halfway through the tournament. You can watch any table in its thread."
    ),
    DeclineReason.NO_ROUNDS_LEFT: Phrase("The last round has been seated, so there is nothing left to join."),
    DeclineReason.BARRED_FROM_TOURNAMENT: Phrase("You were removed from this tournament, so you can't rejoin it."),
    DeclineReason.NOT_ENTERED: Phrase("You are not in this tournament, or have already left it."),
    DeclineReason.NOT_AN_ENTRANT: Phrase("They are not in this tournament."),
    DeclineReason.NOT_AN_ORGANISER: Phrase(
        "That is for organisers: people with **Manage Events** or **Manage Server**."
    ),
    DeclineReason.TABLE_HAS_FINISHED: Phrase("That table has already finished."),
    DeclineReason.OWN_GAME: Phrase(
        "That is your own game, so you can't stop it or remove its players. Ask another organiser."
    ),
    DeclineReason.ONLY_ORGANISERS_STOP: (
        Phrase("Only an organiser or a moderator can stop a tournament's table. To give up, use `/rummikub leave`.")
    ),
    DeclineReason.NOT_IN_TOURNAMENTS: Phrase("A tournament keeps its own time, so it has no votes or pauses."),
    DeclineReason.AT_ANOTHER_TABLE: Phrase("Your tournament game is in {channels}. Use that command there."),
    DeclineReason.SITTING_OUT: Phrase("You have no seat in the tournament. To get one, press {join} in {channels}."),
    DeclineReason.TABLE_TO_COME: Phrase("Your tournament table isn't dealt yet. I'll ping you when it is."),
    DeclineReason.NO_TABLE_TO_COME: Phrase(
        "You have no game to come in this tournament. The standings are in {channels}."
    ),
    DeclineReason.BETWEEN_ROUNDS: Phrase("The tournament's next round starts {when}. I'll ping you at your table."),
    DeclineReason.ROUND_GOES_ON: Phrase(
        "Other tables are still playing. After they finish and a short break, I'll ping you if you have a table."
    ),
    DeclineReason.DEAL_TO_COME: Phrase("That game is over. The next is dealt {when}."),
    DeclineReason.NO_PAGE: Phrase(
        "The browser table is not available just now. Try again in a few minutes, or ask whoever runs the bot."
    ),
    DeclineReason.UNKNOWN: Phrase("That button no longer works."),
}
_LIMITS = {
    DeclineReason.HOSTING_TOO_MANY: MOST_HOSTED,
    DeclineReason.HOSTING_TOO_MANY_SLOW: MOST_HOSTED_SLOW,
    DeclineReason.TOO_MANY_INVITATIONS: MOST_INVITATIONS,
    DeclineReason.TOO_MANY_GUESTS: MOST_GUESTS,
    DeclineReason.NAME_TOO_LONG: LONGEST_NAME,
    DeclineReason.SERVER_FULL: MOST_IN_A_SERVER,
    DeclineReason.TOO_OFTEN: WINDOW_MINUTES,
    DeclineReason.NOT_HOLDING_UP: MINUTES_BEFORE_REMOVAL,
    DeclineReason.NO_MORE_TIME: MOST_EXTRA_MINUTES,
    DeclineReason.TOO_MANY_TOURNAMENTS: MOST_TOURNAMENTS,
    DeclineReason.TOURNAMENT_FULL: MOST_ENTRANTS,
    DeclineReason.TOO_FEW_ENTRANTS: FEWEST_ENTRANTS,
}
_TOO_MANY = {
    Cost.HINT: Phrase("That is a lot of hints."),
    Cost.SEARCH: Phrase("That is a lot of long moves to read."),
    Cost.TABLE: Phrase("That is a lot of new tables."),
    Cost.REVIEW: Phrase("That is a lot of reviews."),
    Cost.REPLAY: Phrase("That is a lot of replays."),
    Cost.PUZZLE: Phrase("That is a lot of puzzles."),
    Cost.ERASURE: Phrase("That is a lot of erasures."),
}


def worded(refusal: Declined, *, name: str, until: str, when: str, channels: str) -> str:
    """Given its facts as the front end shows them: `until` is a time of day, and `when` is like "in 2 minutes"."""
    words = _DECLINED[refusal.reason](
        limit=_LIMITS.get(refusal.reason),
        name=name if refusal.name else _("a computer"),
        until=until,
        when=when,
        channels=channels,
        join=Phrase("Join").in_public(),
        ready=Phrase("Ready").in_public(),
        start=Phrase("Start").in_public(),
    )
    return f"{_TOO_MANY[refusal.cost]()} {words}" if refusal.cost else words
