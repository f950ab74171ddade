"""Reads what a page sends. Anything that our own page would not send raises BadMessageError.

A request holds the whole arrangement, and names the game, step, revisions and hint stage that it was made for. So it
can be sent again after any failure, and sending it twice changes nothing more.
"""

from __future__ import annotations

import json
import re
from enum import StrEnum, auto
from typing import NamedTuple

from rummikub_engine.tiles import BY_NAME, Tile

from ..language import Language, language_for
from ..model.arrangement import UNARRANGED, Arrangement, PlacedRow
from ..model.holder import LinkKind
from ..model.options import Preferences
from ..service.dragging import SeenOnPage
from ..service.hints import HintStage

_MOST_TILES = 160
_MOST_SLOTS = 2 * _MOST_TILES
_FURTHEST = 400
_MOST_KEYS = 8
_LARGEST_COUNT = 10**9
_LATEST_TIME = 10**14  # milliseconds
_LINK = re.compile(rf"(?:({'|'.join(LinkKind)})-)?([0-9a-f]{{32}})(?:-([0-9a-f]{{32}}))?(?![0-9a-z])")
_KEY, _OWNER_ID, _MATCH_ID, _NAME = "[0-9a-f]{32}", "[0-9a-fx][0-9a-f]{15}", "[0-9a-f]{16}", "(?s).{1,500}"


class BadMessageError(Exception):
    pass


class Verb(StrEnum):
    PING = auto()
    SHOW = auto()  # this and the next are of the page itself, as when its tab is changed
    HIDE = auto()
    TOUCH = auto()
    PREFER = auto()
    KEEP = auto()
    LAY = auto()
    UNDO = auto()
    END = auto()
    DRAW = auto()
    HINT = auto()
    START = auto()
    READY = auto()
    RESUME = auto()
    REMATCH = auto()
    NEXT = auto()
    EASY = auto()
    PAUSE = auto()
    MORE_TIME = auto()
    TAKE_BACK = auto()  # or agree to it
    PLAY_ON = auto()
    STOP = auto()
    VOTE_TO_END = auto()
    REMOVE = auto()
    VOTE_TO_REMOVE = auto()
    KEEP_WAITING = auto()
    LEAVE = auto()
    COMPUTERS = auto()
    HELPING_HAND = auto()
    NOTIFY = auto()
    STANDINGS = auto()
    ACCEPT = auto()  # an invitation
    SHOW_ANSWER = auto()
    JOIN = auto()  # this and the rest need a browser that is signed in
    DECLINE = auto()
    REVIEW = auto()
    TRY_IT = auto()
    PUZZLE = auto()
    PRACTISE = auto()
    LEARN = auto()
    SIGN_OUT = auto()
    ERASE = auto()


class Link(NamedTuple):
    kind: str = ""  # a LinkKind, or empty for a player's own
    secret: str = ""  # empty if it cannot be one
    ticket: str = ""


class Hello(NamedTuple):
    link: Link | None  # in the page's address
    keys: tuple[str, ...]  # one for each person and server that the browser is signed in for, the latest first
    offer: str  # a new one, in case the link signs it in
    at: str  # what the first key is to open, if there is no link
    opened: int  # as the page's first welcome gave it, or 0 if this is its first
    is_visible: bool
    language: Language  # the browser's, for someone who has no Discord to go by


class Request(NamedTuple):
    verb: Verb
    seen: SeenOnPage
    arrangement: Arrangement = UNARRANGED
    stage: HintStage = HintStage.WHETHER
    draft: int = 0  # the revision that Undo is to take back
    preferences: Preferences = Preferences()
    table: str = ""  # this and the rest are given by the button that was pressed
    game: int = 0
    turn: int = 0  # the revision at which it began
    number: int = 0
    name: str = ""


def read_hello(text: str) -> Hello:
    """A link that was copied from a sentence may have brought its punctuation along."""
    match _parsed(text):
        case {"secret": str(secret), **rest}:
            found = _LINK.match(secret.lower())
            link = Link(*found.groups("")) if found else Link() if secret else None
            keys, offer = _keys(rest.get("keys", [])), _matching(rest.get("offer", ""), _KEY)
            at, opened = _matching(rest.get("at", ""), _OWNER_ID), _number(rest.get("opened", 0), _LATEST_TIME)
            return Hello(
                link,
                keys,
                offer,
                at,
                opened,
                rest.get("visible") is True,
                language_for(_matching(rest.get("language", ""), _NAME)),
            )
    raise BadMessageError


def read_request(text: str) -> Request:
    match _parsed(text):
        case {"do": "ping" | "show" | "hide" as name}:
            return Request(Verb(name), SeenOnPage())
        case {"do": "prefer", "muted": bool(muted), "letters": bool(letters)}:
            return Request(Verb.PREFER, SeenOnPage(), preferences=Preferences(muted=muted, shows_letters=letters))
        case {"do": "prefer"}:
            pass
        case {"do": str(name), "seen": {"game": game, "step": step, "revision": revision}, **rest} if name in tuple(
            Verb
        ):
            seen = SeenOnPage(*(_number(each, _LARGEST_COUNT) for each in (game, step, revision)))
            if name in (Verb.KEEP, Verb.LAY, Verb.END):
                return Request(Verb(name), seen, _arrangement(rest.get("arrangement")))
            if name == Verb.UNDO:
                return Request(Verb.UNDO, seen, draft=_number(rest.get("draft"), _LARGEST_COUNT))
            if name == Verb.HINT:
                return Request(Verb.HINT, seen, stage=HintStage(_number(rest.get("stage"), max(HintStage), least=1)))
            game, turn, number = (_number(rest.get(each, 0), _LARGEST_COUNT) for each in ("game", "turn", "number"))
            table, who = _matching(rest.get("table", ""), _MATCH_ID), _matching(rest.get("name", ""), _NAME)
            return Request(Verb(name), seen, table=table, game=game, turn=turn, number=number, name=who)
    raise BadMessageError


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise BadMessageError from None


def _keys(data: object) -> tuple[str, ...]:
    if not isinstance(data, list) or len(data) > _MOST_KEYS:
        raise BadMessageError
    return tuple(_matching(each, _KEY) for each in data)


def _arrangement(data: object) -> Arrangement:
    match data:
        case {"columns": columns, "rows": list(rows), "rack": list(rack)} if len(rack) <= _MOST_SLOTS:
            placed = tuple(map(_row, rows))
            if sum(len(row.tiles) for row in placed) <= _MOST_TILES:
                slots = tuple(None if name is None else _tile(name) for name in rack)
                return Arrangement(_number(columns, _FURTHEST), placed, slots)
    raise BadMessageError


def _row(data: object) -> PlacedRow:
    match data:
        case {"x": x, "y": y, "tiles": list(tiles)} if tiles:
            return PlacedRow(_number(x, _FURTHEST), _number(y, _FURTHEST), tuple(map(_tile, tiles)))
    raise BadMessageError


def _tile(name: object) -> Tile:
    if not isinstance(name, str) or name not in BY_NAME:
        raise BadMessageError
    return BY_NAME[name]


def _number(value: object, most: int, least: int = 0) -> int:
    if type(value) is not int or not least <= value <= most:
        raise BadMessageError
    return value


def _matching(value: object, pattern: str) -> str:
    """Or empty."""
    if not isinstance(value, str) or (value and not re.fullmatch(pattern, value)):
        raise BadMessageError
    return value
