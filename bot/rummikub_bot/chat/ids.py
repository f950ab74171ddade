"""A control's `custom_id` says all there is to know about it, so buttons work after any restart."""

from __future__ import annotations

import re
import secrets
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from rummikub_engine.tapping.moving import Pick
from rummikub_engine.tiles import BY_NAME

from ..model.options import DAY, LIVE_CLOCKS, MOST_GAMES, Options
from ..service.errors import Declined, DeclineReason
from ..tournaments.tournament import MOST_ROUNDS, USUAL_ROUNDS, Plan


class ControlKind(StrEnum):
    """Posted buttons outlive an upgrade, so when what one carries changes its meaning, give its kind a new value."""

    # Tables
    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    ADD_COMPUTER = "add"
    REMOVE_COMPUTER = "remove"
    ASK_TO_RESERVE = "reserve"
    RESERVE = "reserved"
    ASK_WHO_TO_HELP = "hand"
    LEND_A_HAND = "helped"
    OPEN_THREAD = "thread"
    READY = "ready"
    REMATCH = "rematch"
    FORFEIT = "forfeit"
    PAUSE = "pause"
    RESUME = "resume"
    MORE_TIME = "minute"
    AGREE_TO_END = "agree"
    AGREE_TO_REMOVE = "voteout"
    KEEP_WAITING = "wait"
    # People outside the server
    INVITE = "invite"
    WITHDRAW_INVITATION = "uninvite"
    GUESTS = "guests"
    CHOOSE_GUEST = "guest"
    RESERVE_FOR_GUESTS = "expect"
    FRESH_LINK = "reinvite"
    KICK_GUEST = "kick"
    WATCH = "watch"
    CANCEL_WATCHING = "unwatch"
    # Turns
    OPEN_PANEL = "panel"
    DRAW = "draw"
    DRAW_ANYWAY = "anyway"
    ASK_TO_TAKE_BACK_TURN = "retake"
    TAKE_BACK_TURN = "rewind"  # or agree to it
    REFUSE_TAKEBACK = "playon"
    NOTIFY = "notify"
    HINT = "hint"
    HINT_TILES = "tiles"
    HINT_MOVE = "move"
    PLAY_HINT = "hinted"
    # The panel, whoever owns it
    RACK = "rack"
    MORE = "more"
    SORT_BY_COLOUR = "colour"
    SORT_BY_NUMBER = "number"
    SORT_TABLE = "sorttable"
    WORDS = "words"
    OPEN_FORM = "form"
    SUBMIT_FORM = "play"
    OPEN_DRAFT_FORM = "type"
    SUBMIT_DRAFT_FORM = "typed"
    PICK = "pick"
    PLACE = "place"
    LAY = "lay"
    UNDO = "undo"
    RESET = "reset"
    REARRANGE = "rearrange"
    STOP_REARRANGING = "back"
    OFFER = "offer"
    LIFT = "lift"
    TAKE_BACK = "return"
    FINISH = "finish"
    NEW_LINK = "relink"
    # Looking back
    HISTORY = "history"
    HISTORY_PAGE = "page"
    SEE_PLAYS = "plays"
    OTHER_PLAY = "other"
    REVIEW = "review"
    REVIEW_ANOTHER = "another"
    REVEAL = "reveal"
    TRY_IT = "try"
    REPLAY = "replay"
    # Alone, and the server
    HELP = "help"
    HELP_RULES = "rules"
    HELP_TYPING = "typing"
    LEARN = "learn"
    LEARN_ALONGSIDE = "lessons"
    PLAY_EASY = "easy"
    SOLVERS = "solvers"
    YESTERDAY = "yesterday"
    CHOOSE_PRACTICE = "howhard"
    PRACTISE = "practise"
    SHOW_ANSWER = "answer"
    SHARE = "share"
    LEADERBOARD = "ranks"
    SET_CHANNELS = "channels"
    SET_TIMEZONE = "zone"
    FORGET = "forget"
    HIDE = "hide"
    SHARE_LEADERBOARD = "shareranks"
    SET_LEADERBOARD_CHANNEL = "livechannel"
    # Tournaments
    OPEN_SIGN_UP = "signup"
    ENTER = "enter"
    WITHDRAW = "withdraw"
    SET_START = "startat"
    BEGIN = "begin"
    STANDINGS = "standings"
    MANAGE = "manage"
    ASK_TO_BAR = "askbar"
    BAR = "bar"
    ASK_TO_STOP = "askstop"
    STOP = "stop"
    ASK_TO_CANCEL = "askcancel"
    CANCEL = "cancel"


MOVE_FIELD = "move"
NO_OWNER = "0" * 16

_PATTERN = re.compile(
    rf"rk:({'|'.join(ControlKind)}):([0-9a-fx][0-9a-f]{{15}}):([0-9]{{1,9}})(?::([0-9a-z.]{{1,60}}))?"
)
_PICK = re.compile(r"(-1|[0-9]{1,2}) ([0-9]{1,2}) (\w+)")
_SIGN_UP = re.compile(r"([0-9]{1,11})\.([0-9]{1,2})\.([01])\.(.+)")
_NUMBER, _FLAG = range(100), (False, True)
# A button carries each option as its place among these values, so a new one goes last.
_PACKED_OPTIONS: dict[str, Sequence[object]] = {
    "players": _NUMBER,
    "opening_points": _NUMBER,
    "table_play_in_opening": _FLAG,
    "joker_penalty": _NUMBER,
    "timeout_draw": _NUMBER,
    "games": _NUMBER,
    "clock": (60, 120, 180, 300, DAY, 0, 600, 3 * DAY),
    "clock_when_alone": _FLAG,
    "level": ("easy", "normal", "hard", "casual"),
    "assist": (False, True, None),
    "rated": _FLAG,
}


class UnknownControlError(Declined):
    def __init__(self) -> None:
        super().__init__(DeclineReason.UNKNOWN)


class Control(NamedTuple):
    kind: ControlKind
    owner: str = NO_OWNER  # the id of a match or an exercise
    number: int = 0  # the revision of what it changes, or which game, page, lesson or day
    detail: str = ""

    def __str__(self) -> str:
        return f"rk:{self.kind}:{self.owner}:{self.number}" + (f":{self.detail}" if self.detail else "")

    def unique(self) -> str:
        """For forms and menus, since apps keep the old text or ticks when an id is reused."""
        return str(self._replace(detail=secrets.token_hex(4)))

    @property
    def step(self) -> int:
        """For those whose detail is a second number."""
        return int(self.detail) if self.detail.isdecimal() else 0

    @property
    def user_id(self) -> int:
        """For those whose detail is a person. Raises UnknownControlError."""
        if not 0 < self.step < 1 << 63:
            raise UnknownControlError
        return self.step

    @classmethod
    def parse(cls, custom_id: str) -> Control | None:
        found = _PATTERN.fullmatch(custom_id)
        return cls(ControlKind(found[1]), found[2], int(found[3]), found[4] or "") if found else None


def pack_guest(guest_id: int) -> str:
    return str(-guest_id)


def unpack_guest(text: str) -> int:
    """Raises UnknownControlError."""
    return -Control(ControlKind.CHOOSE_GUEST, detail=text).user_id


def pack_pick(pick: Pick) -> str:
    return f"{pick.source} {pick.place} {pick.tile}"


def unpack_picks(values: list[str]) -> tuple[Pick, ...]:
    found = filter(None, map(_PICK.fullmatch, dict.fromkeys(values)))
    return tuple(Pick(int(each[1]), int(each[2]), BY_NAME[each[3]]) for each in found if each[3] in BY_NAME)


def pack_options(options: Options) -> str:
    chosen = vars(options) | vars(options.rules)
    return ".".join([options.rules.name, *(str(values.index(chosen[key])) for key, values in _PACKED_OPTIONS.items())])


def pack_sign_up(options: Options, plan: Plan) -> str:
    """For a button that opens a tournament. The plan must have a start."""
    rounds, has_final = plan.get("rounds", USUAL_ROUNDS), plan.get("has_final", False)
    return f"{int(plan['starts_at'] or 0)}.{rounds}.{has_final:d}.{pack_options(options)}"


def unpack_sign_up(text: str) -> tuple[Options, Plan]:
    """Raises UnknownControlError for anything that is not an allowed tournament."""
    if not (found := _SIGN_UP.fullmatch(text)):
        raise UnknownControlError
    options, rounds = unpack_options(found[4]), int(found[2])
    if options.clock not in LIVE_CLOCKS or not 1 <= rounds <= MOST_ROUNDS:
        raise UnknownControlError
    return options, Plan(starts_at=int(found[1]), rounds=rounds, has_final=found[3] == "1")


def unpack_options(text: str) -> Options:
    """Raises UnknownControlError for anything that is not an allowed table."""
    name, *places = text.split(".")
    try:
        chosen = {key: values[int(at)] for (key, values), at in zip(_PACKED_OPTIONS.items(), places, strict=True)}
        options = Options().but({"name": name, **chosen})
    except (ValueError, IndexError):
        raise UnknownControlError from None
    if not 1 <= options.games <= MOST_GAMES:
        raise UnknownControlError
    return options
