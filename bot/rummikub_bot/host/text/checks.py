"""What `rummikub check` reports. Each fault comes with its fix."""

from __future__ import annotations

from datetime import date, datetime
from pathlib import Path

from yarl import URL

from ...chat.text.labels import COMMANDS as ALL_COMMANDS
from ...language import listed
from ...wording.pieces import sentences
from .hosting import VERSION, counted, program

INDENT = " " * 7
SETTINGS, TOKEN, DATABASE, COMMANDS, SERVERS = "Settings", "Token", "Database", "Commands", "Servers"
BACKUPS, TABLE = "Backups", "Browser table"
BACKUPS_ARE_OFF = "They are switched off in RUMMIKUB_BACKUPS."
BACKUP_IS_LATE = "Today's is missing, and the bot's log should say why."
NEEDS_RESTART = "The bot is not serving the table with these settings. If you have changed them, restart it."
TUNNEL_CAN_OPEN = "cloudflared is installed, and the bot opens the tunnel when it starts."
TUNNEL_IS_DOWN = "The tunnel is not open. The bot keeps trying, and within minutes its log should say what is wrong."
NO_ANSWER = "nothing answers there"
NO_SOCKETS = "the page loads, but its WebSocket does not get through"
BAD_CERTIFICATE = "its certificate could not be verified"
NOT_CHECKED = "Not checked, since the bot could not log in."
ENDPOINT_SET = (
    "Discord sends commands to a web address instead of to this bot; "
    "clear Interactions Endpoint URL on your application's General Information page."
)
CODE_GRANT = "The invite link cannot work; switch off Requires OAuth2 Code Grant on your application's Bot page."
NO_COUNTS = "Games are not counted, since the database could not be read."
ALL_REGISTERED = "Every slash command is registered."


def title(running_since: datetime | None) -> str:
    if not running_since:
        return f"Rummikub {VERSION} is not running. To start it, run: {program()}"
    return f"Rummikub {VERSION} is running, since {running_since:%H:%M} on {_day(running_since)}."


def _day(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def line(mark: str, topic: str, text: str) -> str:
    return f"{mark:<6} {topic}: {text}".replace("\n", f"\n{INDENT}")


def settings_found(token_source: str, has_proxy: bool) -> str:
    return sentences(f"DISCORD_TOKEN is in {token_source}.", "HTTPS_PROXY is in use." if has_proxy else None)


def no_token(config_file: Path) -> str:
    return f"There is no DISCORD_TOKEN; run {program()} setup and paste it, or put it in {config_file}"


def logged_in(bot: str) -> str:
    return f"It is for the bot {bot}."


def database_whole(path: Path, is_old: bool) -> str:
    return sentences(f"{path} is whole.", "It will be upgraded at the next start." if is_old else None)


def no_database_yet(path: Path) -> str:
    return f"{path} will be made at the first start. If the bot has run, use its user and RUMMIKUB_DATABASE."


def database_damaged(path: Path, cause: object) -> str:
    return f"{path} cannot be used ({cause}); stop the bot and run: {program()} restore YOUR-BACKUP"


def not_writable(path: Path) -> str:
    return f"This user cannot write to {path}; run this as the bot's user, or change its permissions."


def last_backup(made: dict[date, Path], folder: Path) -> str:
    if not made:
        return f"There is none yet in {folder}. The bot makes one on each day that it runs."
    return f"The last is from {_day(max(made))}. {counted(len(made), 'backup')} in all, in {folder}."


def unreadable_backups(paths: list[Path]) -> str:
    names = [each.name for each in paths]
    return f"The bot cannot read {listed(names)}, and leaves that to you to move or delete." if paths else ""


def cannot_back_up(cause: object) -> str:
    return f"No more can be made there ({cause}); fix that, or name another folder in RUMMIKUB_BACKUPS."


def unregistered(names: list[str]) -> str:
    missing = (
        "any of the slash commands" if len(names) == len(ALL_COMMANDS) else f"these slash commands: {listed(names)}"
    )
    return f"Discord does not have {missing}; start or restart the bot, and read its log if they stay missing."


def no_servers(link: str) -> str:
    return f"The bot is in no server; add it with {link}"


def lacks_permissions(server: str, names: list[str], link: str) -> str:
    return f"In {server} the bot lacks {listed(names)}; tick that on its role, or add it again with {link}"


def permitted(servers: int) -> str:
    return f"The bot has its permissions in {counted(servers, 'server')}. A channel can still withhold them."


def table_answers(url: URL) -> str:
    if url.host in ("localhost", "127.0.0.1", "::1"):
        return f"{url} answers, but only on this machine. Friends need an address that their phones can reach."
    return f"{url} answers from this machine. Try it from a phone too."


def something_else_answers(status: int) -> str:
    return f"something else answers there, with status {status}"


def table_unreachable(url: URL, cause: str, host: str, port: int) -> str:
    return (
        f"{url} does not work: {cause}. The bot listens on {host}, port {port}; send that address and its WebSockets "
        f"there. If the address has changed, run: {program()} setup"
    )


def tunnel_unreachable(url: URL, cause: str) -> str:
    return f"The tunnel is open, but {url} does not work from this machine: {cause}. Try again in a few minutes."


def counts(open_games: int, finished_games: int, size: int, set_aside: int) -> str:
    games = [counted(open_games, "open game"), counted(finished_games, "finished game")]
    games += [f"{set_aside} set aside as unreadable (the log says why)"] if set_aside else []
    return f"{', '.join(games)}, database {size / 1e6:.1f} MB"
