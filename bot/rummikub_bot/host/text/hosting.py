"""What the person running the bot reads in their terminal."""

from __future__ import annotations

import sys
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from ...store.backups import Restored
from ...store.daily_backups import DAYS_KEPT
from . import tunnels

VERSION = version("rummikub-bot")
DESCRIPTION = "Run the Rummikub bot for Discord."
SETTINGS = (
    "Settings: DISCORD_TOKEN, RUMMIKUB_DATABASE, RUMMIKUB_BACKUPS, RUMMIKUB_WEB_URL, RUMMIKUB_WEB_LISTEN, "
    "RUMMIKUB_TUNNEL, HTTPS_PROXY and NO_PROXY, from the environment, then .env in this folder, then .env in your "
    "config folder."
)
NO_NETWORK = "Discord could not be reached; check this machine's internet connection and try again."
PROXY_UNREACHABLE = "The proxy in HTTPS_PROXY could not be reached; check its address, or unset it."
ADOPT_HELP = "run with a database that was another bot's; games close in servers that this bot is not in"
SETUP_HELP = "answer a few questions to set the token and switch on the browser table, or to change them"
CHECK_HELP = "look for faults in the set-up, and count the games; safe while the bot runs"
BACKUP_HELP = "copy the database to a new file; safe while the bot runs"
RESTORE_HELP = "replace the games with a backup's, once the bot is stopped; with no FILE, list the backups"
DEMO_HELP = "play against the computer in your browser, with no token"
NAME_A_BACKUP = "Nothing was restored, because no backup was named."
STARTING = "Starting the bot. Leave this window open while people play, and press Ctrl+C to stop it."
STOPPED = "Stopped. Every game is saved."


def program() -> str:
    """How this program was started, since the README's install does not put it on the PATH."""
    if Path(sys.argv[0]).name == "__main__.py":
        return f"{_as_typed(sys.executable)} -m rummikub_bot"
    return _as_typed(sys.argv[0])


def _as_typed(path: str) -> str:
    return f'"{path}"' if " " in path else path


def token_steps() -> str:
    misnamed = Path(".env.txt").absolute()
    return """\
The bot needs a Discord token, which is its password. To get one:
  1. Open https://discord.com/developers/applications
  2. Press New Application, and give your bot a name.
  3. On its Bot page, press Reset Token and copy the token.
Nothing else there needs changing. To try a game first, with no token, use the demo in README.md.""" + (
        f"\n{misnamed} is not read under that name: rename it to .env" if misnamed.is_file() else ""
    )


def demo_not_installed() -> str:
    install = f'{_as_typed(sys.executable)} -m pip install -c constraints.txt -e ".[demo]"'
    return f"The demo is an optional extra. In the project's folder, install it with: {install}"


def where_to_put_token(config_file: Path) -> str:
    return f"Then set DISCORD_TOKEN, or put a line DISCORD_TOKEN=your-token in .env here or in {config_file}"


def token_is_in(source: object) -> str:
    return f"The DISCORD_TOKEN that was used is in {source}"


def not_saved(path: Path, cause: object) -> str:
    return f"The settings could not be saved in {path} ({cause})."


def set_in_the_environment(name: str) -> str:
    return f"Nothing was saved, because {name} is set in the environment, which comes first; change or unset it there."


def token_rejected(source: str, cause: object) -> str:
    return (
        f"Discord rejected the DISCORD_TOKEN in {source} ({cause}); press Reset Token on your application's Bot page, "
        f"and put the new one there or give it to: {program()} setup"
    )


def token_malformed(source: str) -> str:
    return (
        f"The DISCORD_TOKEN in {source} has spaces or unusual characters in it; "
        f"copy it again, and put it there or give it to: {program()} setup"
    )


def unreadable_settings(path: Path, cause: object) -> str:
    return f"The settings in {path} could not be read ({cause})."


def unreadable_line(path: Path, line: int) -> str:
    return f"Line {line} of {path} could not be read; write it as NAME=value, with both quotes or none."


def database_unusable(path: Path, cause: object) -> str:
    return f"The database {path} cannot be used ({cause}); fix that, or set RUMMIKUB_DATABASE to another file."


def discord_refused(cause: object) -> str:
    return f"Discord would not let the bot connect ({cause}); try again later."


def bad_certificate(host: str, cause: object) -> str:
    if sys.platform == "darwin":
        cure = "run Install Certificates.command, in Python's folder under Applications"
    else:
        cure = "run Windows Update" if sys.platform == "win32" else "install the ca-certificates package"
    return (
        f"The certificate of {host} could not be verified ({cause}); {cure}, and check this machine's date. "
        "If a proxy or antivirus inspects traffic, set the environment variable SSL_CERT_FILE to its certificate."
    )


def proxy_malformed(source: str) -> str:
    return (
        f"The HTTPS_PROXY in {source} cannot be used; write it as http://host:port or "
        "http://user:password@host:port, or set NO_PROXY=* to do without it. SOCKS is not supported."
    )


def web_url_malformed(source: str) -> str:
    return (
        f"The RUMMIKUB_WEB_URL in {source} cannot be used; write the address that players will open, starting with "
        "https:// or http://, like https://games.example.org/rummikub or http://192.168.1.20:8080"
    )


def web_listen_malformed(source: str) -> str:
    return (
        f"The RUMMIKUB_WEB_LISTEN in {source} cannot be used; write 127.0.0.1:8080 for this machine alone, "
        "or 0.0.0.0:8080 for its network too."
    )


def cannot_listen(host: str, port: int, error: OSError) -> str:
    cause = (error.strerror or str(error)).partition(" (")[0]
    return f"The browser table cannot listen on {host}, port {port} ({cause}); choose another in RUMMIKUB_WEB_LISTEN."


def how_to_switch_on(table: str = "The drag-and-drop table") -> str:
    return f"{table} is off. Switch it on with: {program()} setup"


def tunnel_malformed(source: str) -> str:
    return (
        f"The RUMMIKUB_TUNNEL in {source} cannot be used; write cloudflare, or off. "
        "For any other tunnel, put its address in RUMMIKUB_WEB_URL instead."
    )


def two_addresses(url_source: str, tunnel_source: str) -> str:
    return (
        f"The browser table can have only one address, but RUMMIKUB_WEB_URL is set in {url_source} and "
        f"RUMMIKUB_TUNNEL in {tunnel_source}; remove one of them."
    )


def table_at(url: object, host: str, port: int) -> str:
    if not url:
        return f"The browser table listens on {host}, port {port}, and its tunnel is opening. {tunnels.NO_PROMISE}"
    return f"The browser table is at {url} and listens on {host}, port {port}."


def proxy_refused(status: int) -> str:
    cure = "check the name and password in it" if status == 407 else "it must allow discord.com and *.discord.gg"
    return f"The proxy in HTTPS_PROXY refused to connect (HTTP {status}); {cure}."


def printable(name: str) -> str:
    """A name that someone else chose, with nothing in it that could steer a terminal."""
    return "".join(char if char.isprintable() else "\ufffd" for char in name)


def named(name: str, id_: int) -> str:
    return f"{printable(name)} ({id_})"


def another_bots(path: Path, theirs: str | None, ours: str, link: str) -> str:
    if theirs:
        fault = f"The database {path} belongs to the bot {theirs}, but this token is for {ours}."
    else:
        fault = f"The database {path} seems to be another bot's, since {ours} is in none of its servers."
    return (
        f"{fault} It has not been changed.\n"
        "Use its own bot's token, or set RUMMIKUB_DATABASE to another file.\n"
        f"To move its games to this bot, first invite this bot to their servers: {link}\n"
        f"Then run: {program()} --adopt\n"
        "In any server that this bot is not in, that closes the games and erases their data after 30 days."
    )


def data_at(database: Path, backups: Path | None) -> str:
    daily = f"They are backed up each day in {backups}" if backups else "Daily backups are switched off."
    return f"Games are saved in {database}\n{daily}"


def upgraded(before: str) -> str:
    return f"This is version {VERSION}, and the last to run was {before}. CHANGELOG.md says what has changed."


def invite(link: str) -> str:
    return f"To play, type /rummikub new in a channel. If the bot is not in your server yet, add it here:\n{link}"


def connected(name: str, servers: int) -> str:
    return f"Rummikub {VERSION} is connected as {printable(name)}, in {counted(servers, 'server')}."


def in_use(path: Path) -> str:
    return f"The bot is already running, perhaps in another window. Stop it first. It is using {path}"


def not_backed_up(path: Path, cause: object) -> str:
    return f"No backup was made, because {path} cannot be used ({cause})."


def backed_up(database: Path, target: Path) -> str:
    return f"Copied {database} to {target}"


def not_restored(path: Path, cause: object) -> str:
    return f"Nothing was restored, because {path} cannot be used ({cause})."


def ways_to_restore(backups: list[tuple[float, Path]]) -> str:
    return "".join(
        f"\nTo go back to {datetime.fromtimestamp(made):%d %B at %H:%M}, and lose what was played since, run:"
        f"\n  {program()} restore {_as_typed(str(path))}"
        for made, path in backups[-DAYS_KEPT:]
    )


def no_room_to_restore(database: Path, cause: object) -> str:
    return (
        f"Nothing was restored, because {database} could not be written ({cause}); "
        "check its folder's free space and permissions."
    )


_WHY_ERASURES_ARE_MISSING = {
    "no_list": "They are listed in the database that the backup was made from, which is not here or cannot be read.",
    "older_than_list": "The backup is from before version 0.4, and nobody who asked before you upgraded is listed.",
}


def restored(database: Path, outcome: Restored, days: int) -> str:
    lines = [f"Restored {database}", "Games and records are now as they were when that backup was made."]
    if count := outcome.to_erase:
        who = "1 person has" if count == 1 else f"{count} people have"
        lines.append(f"{who} asked to be forgotten since this backup. The bot erases them again as it starts.")
    if outcome.gap:
        lines.append(
            "People who have asked to be forgotten since this backup may be back. "
            f"{_WHY_ERASURES_ARE_MISSING[outcome.gap]} They can use /rummikub forget-me again."
        )
    if outcome.kept:
        lines.append(f"The database that was there is kept for {days} days. To undo this, run:")
        lines.append(f"  {program()} restore {_as_typed(str(outcome.kept))}")
    return "\n".join(lines)


DEMO_WELCOME = (
    "This is a pretend Discord, with the game that is on your table. **Play** shows your tiles. To use a slash "
    "command, type `/` and **pick it from the pop-up**: text that is only typed and sent does nothing. For another "
    "game, use `/rummikub end` and then `/rummikub new`."
)


def demo_at(address: str, chat: str) -> str:
    return (
        f"The demo is running. If your browser did not open, go to:\n{address}\n"
        f"The same game as Discord would show it:\n{chat}\nPress Ctrl+C to stop. Nothing is kept."
    )


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"
