"""Why the service declines a request. The words for each reason are in `wording.declined`."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto

from ..store.database import StorageError

__all__ = ["Cost", "DeclineReason", "Declined", "StorageError", "Unserved"]


class DeclineReason(Enum):
    NO_GAME = auto()
    CHANNEL_TAKEN = auto()
    OVER = auto()
    NOT_SEATED = auto()
    ONLY_WATCHING = auto()
    TABLE_FULL = auto()
    ALREADY_STARTED = auto()
    NOT_STARTED = auto()
    TOO_FEW_PLAYERS = auto()
    ONLY_HOST_STARTS = auto()
    ONLY_HOST_SEATS_COMPUTERS = auto()
    ONLY_HOST_HELPS = auto()
    TOO_MANY_COMPUTERS = auto()
    NOT_ASSISTED = auto()
    ONLY_HOST_ENDS = auto()
    NOT_YOUR_TURN = auto()
    STALE = auto()
    SET_ASIDE = auto()
    WRONG_CHANNEL = auto()
    HOSTING_TOO_MANY = auto()
    HOSTING_TOO_MANY_SLOW = auto()
    SERVER_FULL = auto()
    TOO_OFTEN = auto()
    BARRED = auto()
    SEATS_RESERVED = auto()
    ONLY_HOST_RESERVES = auto()
    TOO_MANY_RESERVED = auto()
    ONLY_PLAYERS_REMATCH = auto()
    BETWEEN_GAMES = auto()
    CANNOT_KICK = auto()
    PLAYERS_CANNOT_KICK = auto()
    NOR_CAN_PLAYING_MODERATORS = auto()
    OUT_AT_THE_DEADLINE = auto()
    KICKING_ONESELF = auto()
    NOT_HOLDING_UP = auto()
    TOO_SOON_TO_REMOVE = auto()
    PAUSED = auto()
    NOT_TOLD_YET = auto()
    VOTE_IS_ABOUT_YOU = auto()
    VOTE_IS_OVER = auto()
    NOT_THEIR_TABLE = auto()
    NO_CLOCK = auto()
    TOO_LATE_FOR_MORE_TIME = auto()
    NO_TIME_FOR_ONESELF = auto()
    NO_MORE_TIME = auto()
    TURN_STANDS = auto()
    ALREADY_TAKEN_BACK = auto()
    DRAFT_CHANGED = auto()
    DRAFT_WOULD_GO = auto()
    NOTHING_PICKED = auto()
    PICKS_MAKE_NO_SET = auto()
    NOT_ENOUGH_TILES = auto()
    BETTER_PLAY = auto()
    EXERCISE_GONE = auto()
    STILL_PLAYING = auto()
    LINK_IS_DEAD = auto()
    SIGNED_OUT = auto()
    NOT_A_MEMBER = auto()
    DISCORD_IS_AWAY = auto()
    MAY_NOT_INVITE = auto()
    TOO_MANY_INVITATIONS = auto()
    TOO_MANY_GUESTS = auto()
    NO_SUCH_GUEST = auto()
    NO_NAME = auto()
    NAME_TOO_LONG = auto()
    NOT_FOR_GUESTS = auto()
    ONLY_HOST_CANCELS_WATCHING = auto()
    NO_TOURNAMENT = auto()
    START_HAS_PASSED = auto()
    TOURNAMENT_HERE = auto()
    TOO_MANY_TOURNAMENTS = auto()
    TOURNAMENT_OVER = auto()
    TOURNAMENT_STARTED = auto()
    TOURNAMENT_FULL = auto()
    TOO_FEW_ENTRANTS = auto()
    ENTRY_CLOSED = auto()
    NO_ROUNDS_LEFT = auto()
    BARRED_FROM_TOURNAMENT = auto()
    NOT_ENTERED = auto()
    NOT_AN_ENTRANT = auto()
    NOT_AN_ORGANISER = auto()
    TABLE_HAS_FINISHED = auto()
    OWN_GAME = auto()
    ONLY_ORGANISERS_STOP = auto()
    NOT_IN_TOURNAMENTS = auto()
    AT_ANOTHER_TABLE = auto()
    SITTING_OUT = auto()
    TABLE_TO_COME = auto()
    NO_TABLE_TO_COME = auto()
    BETWEEN_ROUNDS = auto()
    ROUND_GOES_ON = auto()
    DEAL_TO_COME = auto()
    BUSY = auto()
    STOPPING = auto()
    CUT_SHORT = auto()
    NO_PAGE = auto()
    UNKNOWN = auto()  # no such lesson, moment or day


class Cost(Enum):
    """What one person may ask for only so often."""

    HINT = auto()
    SEARCH = auto()
    TABLE = auto()
    REVIEW = auto()
    REPLAY = auto()
    PUZZLE = auto()
    ERASURE = auto()


class Declined(Exception):
    """A request that was not carried out: a `reason` and its facts, for a front end to word.

    `name` is the person whom the answer should mention, such as the player on turn. A computer has none.
    `until` is when the same request would no longer be too soon.
    """

    def __init__(
        self,
        reason: DeclineReason,
        name: str = "",
        *,
        channels: Sequence[int] = (),
        cost: Cost | None = None,
        until: float = 0,
    ) -> None:
        super().__init__(reason.name)
        self.reason, self.name, self.channels, self.cost = reason, name, channels, cost
        self.until = until


class Unserved(Declined):
    """Declined for the bot's own trouble, so the same request is worth sending again."""
