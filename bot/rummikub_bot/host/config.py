"""The settings, and where each was found."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import PlatformDirs
from yarl import URL

from .env_file import BadLineError, read_setting
from .text import hosting

TOKEN = "DISCORD_TOKEN"
DATABASE = "RUMMIKUB_DATABASE"
BACKUPS = "RUMMIKUB_BACKUPS"
WEB_URL = "RUMMIKUB_WEB_URL"
WEB_LISTEN = "RUMMIKUB_WEB_LISTEN"
TUNNEL, CLOUDFLARE = "RUMMIKUB_TUNNEL", "cloudflare"

_USUAL_LISTEN = "127.0.0.1:8080"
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
    def local_url(self) -> URL:
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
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
    text, source = _find(TOKEN)
    token = clean_token(text)
    if text and not token:
        raise SetupError(hosting.token_malformed(source))
    database = load_database_path()
    return Settings(token, source, database, _load_backups(database), _load_proxy(), _load_web())


def load_database_path() -> Path:
    return _path(_find(DATABASE)[0] or _FOLDERS.user_data_path / "rummikub.db")


def _load_backups(database: Path) -> Path | None:
    text = _find(BACKUPS)[0].strip(_QUOTES)
    if text.lower() in _OFF:
        return None
    return database.parent / "backups" if text.lower() in ("", *_ON) else _path(text)


def _path(text: str | Path) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 - never raises


def _load_proxy() -> Proxy | None:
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


def _load_web() -> Web | None:
    (url, url_source), (listen, listen_source), (tunnel, tunnel_source) = map(_find, (WEB_URL, WEB_LISTEN, TUNNEL))
    tunnel = tunnel.strip(_QUOTES).lower()
    has_tunnel = tunnel in (CLOUDFLARE, "cloudflared")
    if not has_tunnel and tunnel not in ("", *_OFF):
        raise SetupError(hosting.tunnel_malformed(tunnel_source))
    if url and has_tunnel:
        raise SetupError(hosting.two_addresses(url_source, tunnel_source))
    if not url and not has_tunnel:
        return None
    return Web(_web_url(url, url_source) if url else None, *_listen_address(listen or _USUAL_LISTEN, listen_source))


def _web_url(text: str, source: str) -> URL:
    """The scheme is never guessed, since either could be meant."""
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
    raise SetupError(hosting.web_url_malformed(source))


def _listen_address(text: str, source: str) -> tuple[str, int]:
    """A port alone keeps to this machine."""
    text = text.strip(_QUOTES).removeprefix("http://")
    with suppress(ValueError):
        url = URL(f"//127.0.0.1:{text}" if text.isdecimal() else f"//{text}")
        if url.raw_host and _is_host(url.raw_host) and url.explicit_port and url.path in ("", "/"):
            return url.raw_host, url.explicit_port
    raise SetupError(hosting.web_listen_malformed(source))


def _is_host(name: str | None) -> bool:
    return bool(re.fullmatch(r"[\w.:-]+", name or "", re.ASCII))


def _find(name: str, *, or_lower_case: bool = False) -> tuple[str, str]:
    """A setting and its source: the environment, else `.env` here, else `.env` in the config folder."""
    if value := os.getenv(name, "").strip() or (or_lower_case and os.getenv(name.lower(), "").strip()):
        return value, "the environment"
    for path in (Path(".env").absolute(), config_file()):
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
