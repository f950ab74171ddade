"""The settings, and where each was found."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import PlatformDirs
from yarl import URL

from .env_file import BadLineError, read_setting, write_settings
from .text import hosting

TOKEN = "DISCORD_TOKEN"
DATABASE = "RUMMIKUB_DATABASE"
BACKUPS = "RUMMIKUB_BACKUPS"
WEB_URL = "RUMMIKUB_WEB_URL"
WEB_LISTEN = "RUMMIKUB_WEB_LISTEN"
TUNNEL, CLOUDFLARE = "RUMMIKUB_TUNNEL", "cloudflare"

THIS_MACHINE, ITS_NETWORK, USUAL_PORT = "127.0.0.1", "0.0.0.0", 8080

_LONGEST_WEB_URL = 470  # a link button holds 512 characters, secret included

_QUOTES = "\"'“”‘’"
_OFF, _ON = ("off", "no", "none", "false", "0"), ("on", "yes", "true", "1")
_FOLDERS = PlatformDirs("rummikub", appauthor=False)


class SetupError(Exception):
    """Something for the host to fix, said in one sentence."""


@dataclass(frozen=True)
class Proxy:
    url: URL = field(repr=False)  # it can hold a password
    exempt: str  # NO_PROXY


@dataclass(frozen=True)
class Web:
    url: URL | None  # as players open it, ending in a slash; None if the bot is to open a tunnel
    host: str  # this and the port are where the bot listens
    port: int

    @property
    def listen(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def local_url(self) -> URL:
        host = {ITS_NETWORK: THIS_MACHINE, "::": "::1"}.get(self.host, self.host)
        return URL.build(scheme="http", host=host, port=self.port)


@dataclass(frozen=True)
class Settings:
    token: str | None = field(repr=False)
    token_source: str
    database: Path
    backups: Path | None
    proxy: Proxy | None
    web: Web | None


def config_file() -> Path:
    return _FOLDERS.user_config_path / ".env"


def load_settings() -> Settings:
    """From the environment and the settings files. The token may be None; a malformed value raises SetupError."""
    database = load_database_path()
    return Settings(*load_token(), database, load_backups(database), load_proxy(), load_web())


def save_settings(settings: Mapping[str, str | None]) -> list[Path]:
    """Puts these in force, with None for unset, and returns the files that it changed. Raises SetupError.

    They go into `.env` in the working folder if that has the token or any of them, and otherwise the config folder's.
    """
    for name, value in settings.items():
        if os.getenv(name, "").strip() not in ("", value):
            raise SetupError(hosting.set_in_the_environment(name))
    changes: dict[Path, Mapping[str, str | None]] = {config_file(): settings}
    try:
        if _has_any(path := _file_here(), [TOKEN, *settings]):
            changes = {config_file(): {name: None for name, value in settings.items() if value is None}, path: settings}
        changed = []
        for path, each in changes.items():
            changed += [path] if write_settings(path, each) else []
    except OSError as error:
        raise SetupError(hosting.not_saved(path, error.strerror)) from None
    return changed


def _file_here() -> Path:
    return Path(".env").absolute()


def _has_any(path: Path, names: list[str]) -> bool:
    try:
        return any(read_setting(path, name) for name in names)
    except BadLineError:
        return True


def load_token() -> tuple[str | None, str]:
    """With its source."""
    text, source = _find(TOKEN)
    token = clean_token(text)
    if text and not token:
        raise SetupError(hosting.token_malformed(source))
    return token, source


def load_database_path() -> Path:
    return _path(_find(DATABASE)[0] or _FOLDERS.user_data_path / "rummikub.db")


def load_backups(database: Path) -> Path | None:
    text = _find(BACKUPS)[0].strip(_QUOTES)
    if text.lower() in _OFF:
        return None
    return database.parent / "backups" if text.lower() in ("", *_ON) else _path(text)


def _path(text: str | Path) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 - never raises


def load_proxy() -> Proxy | None:
    (text, source), (exempt, _) = (_find(name, or_lower_case=True) for name in ("HTTPS_PROXY", "NO_PROXY"))
    if not text or exempt == "*":
        return None
    with suppress(ValueError):
        url = URL(text if "://" in text else f"http://{text}")
        if (
            url.scheme in ("http", "https")
            and url.host
            and " " not in url.host
            and url.path_qs == "/"
            and not url.fragment
        ):
            return Proxy(url, exempt)
    raise SetupError(hosting.proxy_malformed(source))


def load_web() -> Web | None:
    (url, url_source), (tunnel, tunnel_source) = _find(WEB_URL), _find(TUNNEL)
    tunnel = tunnel.strip(_QUOTES).lower()
    has_tunnel = tunnel in (CLOUDFLARE, "cloudflared")
    if not has_tunnel and tunnel not in ("", *_OFF):
        raise SetupError(hosting.tunnel_malformed(tunnel_source))
    if url and has_tunnel:
        raise SetupError(hosting.two_addresses(url_source, tunnel_source))
    if not url and not has_tunnel:
        return None
    if has_tunnel:
        return Web(None, *load_listen())
    if not (address := clean_url(url)):
        raise SetupError(hosting.web_url_malformed(url_source))
    return Web(address, *load_listen())


def load_listen() -> tuple[str, int]:
    text, source = _find(WEB_LISTEN)
    if not (where := clean_listen(text or str(USUAL_PORT))):
        raise SetupError(hosting.web_listen_malformed(source))
    return where


def clean_url(text: str) -> URL | None:
    """None if players could not open it. The scheme is never guessed, since either could be meant."""
    with suppress(ValueError):
        url = URL(text.strip(_QUOTES))
        is_plain = not (url.user or url.password or url.query or url.fragment) and len(str(url)) <= _LONGEST_WEB_URL
        if (
            url.scheme in ("http", "https")
            and _is_host(url.raw_host)
            and url.host not in ("0.0.0.0", "::")
            and is_plain
        ):
            return url.with_path(f"{url.path.rstrip('/')}/")
    return None


def clean_listen(text: str) -> tuple[str, int] | None:
    """A host and a port, if it names them. A port alone keeps to this machine."""
    text = text.strip(_QUOTES).removeprefix("http://")
    with suppress(ValueError):
        url = URL(f"//{THIS_MACHINE}:{text}" if text.isdecimal() else f"//{text}")
        if url.raw_host and _is_host(url.raw_host) and url.explicit_port and url.path in ("", "/"):
            return url.raw_host, url.explicit_port
    return None


def _is_host(name: str | None) -> bool:
    return bool(re.fullmatch(r"[\w.:-]+", name or "", re.ASCII))


def _find(name: str, *, or_lower_case: bool = False) -> tuple[str, str]:
    """A setting and its source: the environment, else `.env` here, else `.env` in the config folder."""
    if value := os.getenv(name, "").strip() or (or_lower_case and os.getenv(name.lower(), "").strip()):
        return value, "the environment"
    for path in (_file_here(), config_file()):
        try:
            if value := read_setting(path, name):
                return value, str(path)
        except BadLineError as error:
            raise SetupError(hosting.unreadable_line(path, error.line)) from None
        except OSError as error:
            raise SetupError(hosting.unreadable_settings(path, error.strerror)) from None
    return "", ""


def clean_token(text: str) -> str | None:
    """The token without what was pasted along with it, or None if it cannot be one."""
    token = text.strip().strip(_QUOTES).strip().removeprefix("Bot ")
    return token if re.fullmatch(r"[\w.+/=-]+", token, re.ASCII) else None
