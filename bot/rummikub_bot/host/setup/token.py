"""Asks for the Discord token, and tries it."""

from __future__ import annotations

import asyncio
import os
from getpass import getpass

import discord

from .. import network
from ..config import TOKEN, SetupError, clean_token, load_proxy, load_token, save_settings
from ..terminal import say
from ..text import hosting
from ..text import setup as words

_CTRL_V = "\x16"  # what the classic Windows console types instead of pasting
_SECONDS_TO_LOG_IN = 15


def choose_token() -> bool:
    """True if it is the first. A new one is saved unless Discord rejects it, since Discord shows it only once."""
    try:
        old, source = load_token()
    except SetupError:
        old = None
        say(words.OLD_TOKEN_UNUSABLE)
    say(words.has_token(source) if old else hosting.token_steps())
    is_rejected = True
    while is_rejected:
        while not (token := _pasted(words.KEEP_OR_PASTE if old else words.PASTE) or old):
            print(words.NO_TOKEN_GIVEN)
        is_rejected = False
        try:
            is_rejected = not _may_work(token)
        finally:
            if token != old and not is_rejected:
                _save(token)
    return not old


def _save(token: str) -> None:
    try:
        say(words.saved(save_settings({TOKEN: token})))
    except SetupError as error:
        say(words.token_not_saved(error))
        os.environ[TOKEN] = token  # so that a first start can still run


def _pasted(prompt: str) -> str | None:
    while typed := getpass(prompt).strip():
        if token := clean_token(typed):
            return token
        print(words.NOT_PASTED if _CTRL_V in typed else words.NOT_A_TOKEN)
    return None


def _may_work(token: str) -> bool:
    try:
        say(words.token_works(hosting.printable(asyncio.run(_bots_name(token)))))
    except discord.LoginFailure:
        say(words.TOKEN_REJECTED)
        return False
    except network.FAILURES as error:
        say(words.token_untried(network.explain(error)))
    return True


async def _bots_name(token: str) -> str:
    async with network.client(load_proxy()) as client, asyncio.timeout(_SECONDS_TO_LOG_IN):
        await client.login(token)
        assert client.user
        return client.user.name
