"""The `rummikub` program."""

from __future__ import annotations

import argparse
import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from pathlib import Path

import discord
from yarl import URL

from ..app import RummikubBot
from ..chat.delivery import failures
from ..chat.permissions import invite_link
from ..model.public_address import PublicAddress
from ..service.tasks import Tasks
from ..store import inspection
from ..store.backups import BadFileError, back_up, restore
from ..store.files import DAYS_COPIES_ARE_KEPT, InUseError, StorageError, sole_use
from . import network, table_address, terminal
from .check import Check
from .config import Settings, SetupError, config_file, load_backups, load_database_path, load_settings, load_token
from .demo import run_demo
from .logs import RedactingFormatter, start_logging
from .ownership import AnotherBotsError, open_own
from .setup import say_what_next, set_up
from .text import hosting
from .text.checks import INDENT
from .text.tunnels import open_at
from .tunnel import Tunnel

log = logging.getLogger(__name__)

# From sysexits.h, so that a supervisor can tell what is worth a restart.
TRY_LATER, MISCONFIGURED = 75, 78
INTERRUPTED = 130


def main() -> int:
    """Runs the command in `sys.argv` and returns its exit code. A fault in the set-up is explained, not raised."""
    arguments = _parser().parse_args()
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="backslashreplace")  # a path may not fit the console's encoding
    log_format = start_logging()
    try:
        match arguments.command:
            case "setup":
                set_up()
                say_what_next()
            case "demo":
                asyncio.run(_until_stopped(run_demo(_tell)))
            case "check":
                return _check()
            case "backup":
                _back_up(arguments.file)
            case "restore":
                _restore(arguments.file)
            case _:
                _host(log_format, adopt=arguments.adopt)
    except SetupError as error:
        return _fail(str(error), MISCONFIGURED)
    except network.FAILURES as error:
        return _fail(network.explain(error), TRY_LATER)
    except (KeyboardInterrupt, asyncio.CancelledError):
        if arguments.command != "demo":
            return INTERRUPTED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="rummikub", description=hosting.DESCRIPTION, epilog=hosting.SETTINGS)
    parser.add_argument("--version", action="version", version=hosting.VERSION)
    parser.add_argument("--adopt", action="store_true", help=hosting.ADOPT_HELP)
    commands = parser.add_subparsers(dest="command", title="instead of running the bot")
    commands.add_parser("setup", help=hosting.SETUP_HELP)
    commands.add_parser("demo", help=hosting.DEMO_HELP)
    commands.add_parser("check", help=hosting.CHECK_HELP)
    commands.add_parser("backup", help=hosting.BACKUP_HELP).add_argument("file", metavar="FILE", type=Path)
    commands.add_parser("restore", help=hosting.RESTORE_HELP).add_argument("file", metavar="FILE", type=Path, nargs="?")
    return parser


def _check() -> int:
    logging.getLogger("discord.client").setLevel(logging.ERROR)  # it would warn of what the report says better
    (check := Check(partial(_tell, indent=INDENT))).run()
    return MISCONFIGURED if check.needs_fixing else TRY_LATER if check.was_cut_off else 0


def _back_up(target: Path) -> None:
    database = load_database_path()
    try:
        back_up(database, target)
    except StorageError as error:
        raise SetupError(
            hosting.not_backed_up(target if isinstance(error, BadFileError) else database, error)
        ) from None
    _tell(hosting.backed_up(database, target))


def _restore(source: Path | None) -> None:
    database = load_database_path()
    if not source:
        raise SetupError(hosting.NAME_A_BACKUP + _backups_to_hand(database))
    try:
        restored = restore(source, database)
    except InUseError:
        raise SetupError(hosting.in_use(database)) from None
    except BadFileError as error:
        raise SetupError(hosting.not_restored(source, error) + _backups_to_hand(database)) from None
    except StorageError as error:
        raise SetupError(hosting.no_room_to_restore(database, error)) from None
    _tell(hosting.restored(database, restored, DAYS_COPIES_ARE_KEPT))


def _backups_to_hand(database: Path) -> str:
    """Not only this bot's, since the database that would say which those are may be what was lost."""
    with suppress(OSError):
        if folder := load_backups(database):
            return hosting.ways_to_restore(sorted((each.stat().st_mtime, each) for each in folder.glob("*.db")))
    return ""


def _host(log_format: RedactingFormatter, *, adopt: bool) -> None:
    if not load_token()[0] and terminal.is_present():
        set_up()
        terminal.say(hosting.STARTING)
    settings = load_settings()
    if not settings.token:
        raise SetupError(f"{hosting.token_steps()}\n{hosting.where_to_put_token(config_file())}")
    token = log_format.token = settings.token
    try:
        with sole_use(settings.database):
            inspection.claim(settings.database)  # so that a bad file is named even with no network
            asyncio.run(_until_stopped(_serve(token, settings, adopt=adopt)))
    except (KeyboardInterrupt, asyncio.CancelledError):
        _tell(hosting.STOPPED)
    except AnotherBotsError as error:
        raise SetupError(f"{error}\n{hosting.token_is_in(settings.token_source)}") from None
    except InUseError:
        raise SetupError(hosting.in_use(settings.database)) from None
    except StorageError as error:
        raise SetupError(hosting.database_unusable(settings.database, error)) from None
    except (discord.LoginFailure, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code != 4004:  # 4004: reset while running
            raise
        raise SetupError(hosting.token_rejected(settings.token_source, failures.describe(error))) from None


async def _until_stopped(work: Awaitable[None]) -> None:
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows has no SIGTERM to catch
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    await work


async def _serve(token: str, settings: Settings, *, adopt: bool) -> None:
    _tell(hosting.data_at(settings.database, settings.backups))
    web = settings.web
    listener = table_address.listen(web) if web else None  # first, so that a port in use costs no login
    address, tunnels = PublicAddress(web.url, is_tunnel=not web.url) if web else None, Tasks()
    bot = RummikubBot(
        settings.database,
        address=address,
        backups=settings.backups,
        connector=network.connector(settings.proxy),
        open_database=partial(open_own, adopt=adopt),
        on_started=_say_connected,
    )
    try:
        await bot.login(token)
        _tell(hosting.invite(invite_link(bot.application_id or 0)))
        if web and listener and address:
            bot.serve_table(listener)
            _tell(hosting.table_at(web.url, web.host, web.port))
            if not web.url:
                tunnels.start(Tunnel(web.local_url, partial(_move, address), log.warning).keep_open())
        else:
            _tell(hosting.how_to_switch_on())
        gc.freeze()  # or each full collection would stall every game to look through the libraries
        await bot.connect()
    finally:
        try:
            await bot.close()
        finally:
            await tunnels.close()


def _move(address: PublicAddress, url: URL | None) -> None:
    address.url = url
    if url:
        log.info("%s", open_at(url))


def _say_connected(bot: discord.Client) -> None:
    assert bot.user
    _tell(hosting.connected(bot.user.name, len(bot.guilds)))


def _tell(text: str, indent: str = "") -> None:
    print(terminal.wrapped(text, indent), flush=True)


def _fail(sentence: str, code: int) -> int:
    print(terminal.wrapped(sentence), file=sys.stderr)
    return code
