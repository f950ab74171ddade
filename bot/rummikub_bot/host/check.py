"""`rummikub check`: finds what would keep the bot from working."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timedelta
from pathlib import Path

import discord

from ..chat import permissions
from ..chat.delivery import failures
from ..chat.memberships import memberships
from ..chat.registration import unregistered
from ..store import inspection
from ..store.daily_backups import DailyBackups
from ..store.files import StorageError, in_use_since
from ..store.inspection import Claim, DamagedError, Totals
from ..wording.pieces import sentences
from . import network, table_address
from .config import Settings, SetupError, Web, config_file, load_database_path, load_settings
from .ownership import objection
from .text import checks, hosting

_TIME_FOR_A_BACKUP = timedelta(minutes=20)


class Check:
    """Safe beside a running bot: it only reads, and never joins the gateway, so it uses none of the day's logins."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self.needs_fixing = self.was_cut_off = False

    def run(self) -> None:
        since = _running_since()
        self._tell(checks.title(since))
        settings = self._settings()
        claim, totals = self._database()
        if settings:
            self._backups(settings, claim, since)
        if settings and settings.token:
            asyncio.run(self._connect(settings, claim))
        else:
            self._skip(checks.TOKEN, checks.COMMANDS, checks.SERVERS)
        if settings:
            self._table(settings.web, is_running=bool(since))
        self._tell(checks.counts(*totals) if totals else checks.NO_COUNTS)

    def _settings(self) -> Settings | None:
        try:
            settings = load_settings()
        except SetupError as error:
            self._fault(checks.SETTINGS, str(error))
            return None
        if settings.token:
            self._ok(checks.SETTINGS, checks.settings_found(settings.token_source, bool(settings.proxy)))
        else:
            self._fault(checks.SETTINGS, checks.no_token(config_file()))
        return settings

    def _database(self) -> tuple[Claim, Totals | None]:
        try:
            path = load_database_path()
            survey, claim = inspection.survey(path), inspection.claim(path)
        except SetupError as error:
            self._fault(checks.DATABASE, str(error))
        except DamagedError as error:
            self._fault(checks.DATABASE, checks.database_damaged(path, error))
        except StorageError as error:
            self._fault(checks.DATABASE, hosting.database_unusable(path, error))
        else:
            if obstacle := _not_writable(path):
                self._fault(checks.DATABASE, checks.not_writable(obstacle))
            elif survey:
                self._ok(checks.DATABASE, checks.database_whole(path, survey.is_old))
            else:
                self._ok(checks.DATABASE, checks.no_database_yet(path))
            return claim, survey.totals if survey else Totals()
        return Claim(), None

    def _backups(self, settings: Settings, claim: Claim, running_since: datetime | None) -> None:
        if not settings.backups:
            self._tell(checks.line("-", checks.BACKUPS, checks.BACKUPS_ARE_OFF))
            return
        backups = DailyBackups(settings.database, settings.backups, claim.owner.user_id if claim.owner else 0)
        made: dict[date, Path] = {}
        try:
            made = backups.made()
            backups.require_room()
            obstacle = _not_writable(settings.backups / "next")
            trouble = checks.not_writable(obstacle) if obstacle else checks.unreadable_backups(backups.unreadable())
        except StorageError as error:
            trouble = checks.cannot_back_up(error)
        lately = datetime.now() - _TIME_FOR_A_BACKUP
        if running_since and running_since < lately and max(made, default=date.min) < lately.date():
            trouble = trouble or checks.BACKUP_IS_LATE
        report = sentences(checks.last_backup(made, settings.backups), trouble)
        (self._fault if trouble else self._ok)(checks.BACKUPS, report)

    async def _connect(self, settings: Settings, claim: Claim) -> None:
        async with network.client(settings.proxy) as client:
            await self._discord(client, settings, claim)

    async def _discord(self, client: discord.Client, settings: Settings, claim: Claim) -> None:
        topic = checks.TOKEN
        try:
            await client.login(settings.token or "")
            await self._bot(client, settings.database, claim)
            topic = checks.COMMANDS
            await self._commands(client)
            topic = checks.SERVERS
            await self._servers(client)
        except discord.LoginFailure as error:
            self._fault(topic, hosting.token_rejected(settings.token_source, failures.describe(error)))
        except network.FAILURES as error:
            self.was_cut_off = True
            self._tell(checks.line("FAULT", topic, network.explain(error)))
        if not client.application:
            self._skip(checks.COMMANDS, checks.SERVERS)

    async def _bot(self, client: discord.Client, database: Path, claim: Claim) -> None:
        assert client.user and client.application
        if trouble := await objection(claim, database, client):
            self._fault(checks.TOKEN, trouble)
        else:
            self._ok(checks.TOKEN, checks.logged_in(hosting.named(client.user.name, client.user.id)))
        if client.application.interactions_endpoint_url:
            self._fault(checks.COMMANDS, checks.ENDPOINT_SET)
        if client.application.bot_require_code_grant:
            self._fault(checks.SERVERS, checks.CODE_GRANT)

    async def _commands(self, client: discord.Client) -> None:
        if missing := await unregistered(client):
            self._fault(checks.COMMANDS, checks.unregistered(missing))
        else:
            self._ok(checks.COMMANDS, checks.ALL_REGISTERED)

    async def _servers(self, client: discord.Client) -> None:
        servers, link = await memberships(client), permissions.invite_link(client.application_id or 0)
        if not servers:
            self._fault(checks.SERVERS, checks.no_servers(link))
        lacking = {each: names for each in servers if (names := permissions.missing_in_server(each.permissions))}
        for server, names in lacking.items():
            self._fault(checks.SERVERS, checks.lacks_permissions(hosting.named(server.name, server.id), names, link))
        if healthy := len(servers) - len(lacking):
            self._ok(checks.SERVERS, checks.permitted(healthy))

    def _table(self, web: Web | None, *, is_running: bool) -> None:
        if not web:
            self._tell(checks.line("-", checks.TABLE, hosting.how_to_switch_on("It")))
            return
        try:
            url = asyncio.run(table_address.working_address(web, is_running=is_running))
        except SetupError as error:
            self._fault(checks.TABLE, str(error))
        else:
            self._ok(checks.TABLE, checks.table_answers(url) if url else checks.TUNNEL_CAN_OPEN)

    def _ok(self, topic: str, text: str) -> None:
        self._tell(checks.line("ok", topic, text))

    def _fault(self, topic: str, text: str) -> None:
        self.needs_fixing = True
        self._tell(checks.line("FAULT", topic, text))

    def _skip(self, *topics: str) -> None:
        for topic in topics:
            self._tell(checks.line("-", topic, checks.NOT_CHECKED))


def _running_since() -> datetime | None:
    with suppress(SetupError):  # which the report comes to next
        if since := in_use_since(load_database_path()):
            return datetime.fromtimestamp(since)
    return None


def _not_writable(database: Path) -> Path | None:
    """The file or folder that is in the way. SQLite needs the folder too, for its side files."""
    folder = next(each for each in database.resolve().parents if each.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        return folder
    return database if database.exists() and not os.access(database, os.W_OK) else None
