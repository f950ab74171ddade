"""The ways in which Discord refuses or fails, by what should be done about each."""

from __future__ import annotations

import aiohttp
import discord

from ..text.markup import shortened

# On Linux, discord.py lets these through as they are.
CONNECTION_FAILURES = (aiohttp.ClientError, OSError, TimeoutError)
DISCORD_FAILURES = (discord.HTTPException, *CONNECTION_FAILURES)

# A passing failure is tried again. Any refusal that is not named here, such as lost access or a locked thread, stops
# the game's clock, and is explained and tried again when a player next acts.
CHANNEL_GONE = (10003, 10004)  # or the server; the game is closed
MESSAGE_GONE = 10008
CANNOT_EDIT = (MESSAGE_GONE, 30046, 50083, 50005)  # or too old, archived, or another bot's; a new one is posted
HAS_A_THREAD = 160004
TOO_LATE, ALREADY_ANSWERED = 10062, 40060  # the move stands, and the answer is not repeated
TOKEN_GONE = (10015, 50027)  # the channel is used instead, for public content only
ENTRY_POINT_LEFT_OUT = 50240
DMS_CLOSED = (50007, 50278)  # the board's ping must do
BLOCKED_BY_MODERATION, UPLOADS_RESTRICTED = 200000, 400001
NEEDS_PLAIN_TEXT = (BLOCKED_BY_MODERATION, UPLOADS_RESTRICTED)  # for an hour
INVALID_FORM = 50035
HARMFUL_LINK = 240000
MAY_BE_THE_LINK = (INVALID_FORM, HARMFUL_LINK, BLOCKED_BY_MODERATION)  # links are left out for an hour
OUR_FAULT = (INVALID_FORM, 50006, 40005)  # logged as a bug, and tried again in words
OUT_OF_REACH = (*CHANNEL_GONE, MESSAGE_GONE, TOO_LATE, ALREADY_ANSWERED, *TOKEN_GONE, *DMS_CLOSED)  # whatever is sent

_LONGEST_DESCRIPTION = 600  # an outage can answer with a whole web page


def code(error: BaseException) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


def is_passing(error: BaseException) -> bool:
    """Whether the same request could work later. Repeating any other gets an address banned."""
    return not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500


def objects_to_content(error: BaseException) -> bool:
    """Whether a plainer message might be taken. An oversized one can be turned away before it gets a code."""
    return code(error) in (*NEEDS_PLAIN_TEXT, *OUR_FAULT) or getattr(error, "status", None) == 413


def describe(error: BaseException) -> str:
    """Discord's own code and text, on one line. A connection error can quote an address, which can hold a token."""
    if isinstance(error, CONNECTION_FAILURES):
        return type(error).__name__
    if isinstance(error, discord.LoginFailure) and error.__cause__:
        error = error.__cause__  # discord.py's own sentence hides Discord's
    return shortened(" ".join(str(error).split()), _LONGEST_DESCRIPTION)
