"""The `rummikub` program."""

from __future__ import annotations

import argparse
import asyncio
import logging
import signal
import sys
from contextlib import suppress
from getpass import getpass
from importlib.metadata import version
from pathlib import Path

import aiohttp
import discord

from .app import RummikubBot
from .chat.permissions import invite_link
from .config import TOKEN, SetupError, clean_token, config_file, load_settings
from .env_file import write_env
from .store.database import Database, StorageError
from .text import hosting

# From sysexits.h, so that a supervisor can tell what is worth a restart.
TRY_LATER, MISCONFIGURED = 75, 78


def main() -> int:
    parser = argparse.ArgumentParser(prog="rummikub", description=hosting.DESCRIPTION, epilog=hosting.SETTINGS)
    parser.add_argument("--version", action="version", version=version("rummikub-bot"))
    parser.parse_args()
    _start_logging()
    try:
        _host()
    except SetupError as error:
        return _fail(str(error), MISCONFIGURED)
    except discord.HTTPException as error:
        return _fail(hosting.discord_refused(f"HTTP {error.status}"), TRY_LATER)
    except (aiohttp.ClientError, OSError, TimeoutError, discord.GatewayNotFound):
        return _fail(hosting.NO_NETWORK, TRY_LATER)
    except (KeyboardInterrupt, asyncio.CancelledError):
        _tell(hosting.STOPPED)
    return 0


def _host() -> None:
    settings = load_settings()
    token = settings.token or _ask_for_token()
    try:
        asyncio.run(_serve(token, settings.database))
    except StorageError as error:
        raise SetupError(hosting.database_unusable(settings.database, error)) from None
    except (discord.LoginFailure, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code != 4004:  # 4004: reset while running
            raise
        if settings.token:
            raise SetupError(hosting.token_rejected(settings.token_source)) from None
        with suppress(OSError):
            write_env(config_file(), TOKEN, None)  # so that the next run asks again
        raise SetupError(hosting.TYPED_TOKEN_REJECTED) from None


async def _serve(token: str, database: Path) -> None:
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows has no SIGTERM to catch
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    # Tried first, so that a bad path does not use up one of the day's logins.
    await (await Database.open(database)).close()
    _tell(hosting.data_at(database))
    bot = RummikubBot(database)
    try:
        await bot.login(token)
        _tell(hosting.invite(invite_link(bot.application_id or 0)))
        await bot.connect()
    finally:
        await bot.close()


def _ask_for_token() -> str:
    """Saved at once, since Discord shows a token only once and the first login may fail."""
    misnamed = Path(".env.txt").absolute()
    steps = hosting.TOKEN_STEPS + (f"\n{hosting.misnamed_env(misnamed)}" if misnamed.is_file() else "")
    if not sys.stdin or not sys.stdin.isatty():
        raise SetupError(f"{steps}\n{hosting.where_to_put_token(config_file())}")
    _tell(steps)
    while True:
        try:
            typed = getpass(hosting.TOKEN_PROMPT).strip()
        except (EOFError, KeyboardInterrupt):
            typed = ""
        if not typed:
            raise SetupError(hosting.NO_TOKEN_GIVEN)
        if token := clean_token(typed):
            break
        _tell(hosting.NOT_A_TOKEN)
    try:
        write_env(config_file(), TOKEN, token)
    except OSError as error:
        _tell(hosting.token_not_saved(config_file(), error.strerror))
    else:
        _tell(hosting.token_saved(config_file()))
    return token


def _start_logging() -> None:
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="backslashreplace")  # a path may not fit the console's encoding
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger(__package__).setLevel(logging.INFO)
    logging.getLogger("discord.shard").addFilter(_without_network_traceback)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def _without_network_traceback(record: logging.LogRecord) -> bool:
    """discord.py reconnects by itself, so an outage needs only its one line."""
    if record.exc_info and isinstance(record.exc_info[1], (aiohttp.ClientError, OSError, discord.ConnectionClosed)):
        record.exc_info = None
    return True


def _tell(text: str) -> None:
    print(text, flush=True)


def _fail(sentence: str, code: int) -> int:
    print(sentence, file=sys.stderr)
    return code
