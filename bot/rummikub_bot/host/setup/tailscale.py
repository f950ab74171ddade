"""Switches on Tailscale Funnel, which keeps its address and needs nothing more from the bot."""

from __future__ import annotations

import json
import shutil
import subprocess
from contextlib import suppress
from typing import Any

from yarl import URL

from ..config import THIS_MACHINE, SetupError, clean_url
from ..terminal import say
from ..text import hosting
from ..text import setup as words

_FUNNEL_PORTS = (443, 8443, 10000)  # the only ones that it allows
_IN_THE_MAC_APP = "/Applications/Tailscale.app/Contents/MacOS"
_SECONDS_TO_ANSWER = 15


def is_public(url: URL) -> bool:
    """Not so for an address that Tailscale shares only among the host's own devices."""
    with suppress(SetupError):
        if url.host and url.port and url.host.endswith(".ts.net"):
            return _is_open(_asked("funnel", "status"), url.host, url.port)
    return False


def open_funnel(port: int, old_port: int) -> URL:
    """Returns the address that now leads to `port`, which is any that led to `old_port`.

    Raises SetupError with the host's next step.
    """
    match _asked("status"):
        case {"BackendState": "Running", "Self": {"DNSName": str(name)}} if clean_url(f"https://{name}"):
            name = name.rstrip(".")
        case _:
            raise SetupError(words.sign_in_to_tailscale())
    # Funnel would replace, or publish, whatever else the host shares on the same port.
    shared = _asked("funnel", "status")
    own = [each for each in _FUNNEL_PORTS if _leads_to(shared, name, each, old_port)]
    public = next(iter(own or [each for each in _FUNNEL_PORTS if str(each) not in shared.get("TCP", {})]), None)
    if not public:
        raise SetupError(words.FUNNEL_IS_TAKEN)
    if not (_leads_to(shared, name, public, port) and _is_open(shared, name, public)):
        say(words.ABOUT_FUNNEL)
        subprocess.run([_program(), "funnel", "--bg", f"--https={public}", str(port)], check=False)
        if not _is_open(_asked("funnel", "status"), name, public):  # it can give up with a code of 0
            raise SetupError(words.FUNNEL_DID_NOT_OPEN)
    return URL.build(scheme="https", host=name, port=None if public == 443 else public, path="/")


def _is_open(shared: dict[str, Any], name: str, port: int) -> bool:
    return bool(shared.get("AllowFunnel", {}).get(f"{name}:{port}"))


def _leads_to(shared: dict[str, Any], name: str, public: int, port: int) -> bool:
    """And nowhere else."""
    only_there = {"Handlers": {"/": {"Proxy": f"http://{THIS_MACHINE}:{port}"}}}
    return bool(shared.get("Web", {}).get(f"{name}:{public}") == only_there)


def _program() -> str:
    if not (program := shutil.which("tailscale") or shutil.which("Tailscale", path=_IN_THE_MAC_APP)):
        raise SetupError(words.install_tailscale())
    return program


def _asked(*command: str) -> dict[str, Any]:
    try:
        answer = subprocess.run([_program(), *command, "--json"], capture_output=True, timeout=_SECONDS_TO_ANSWER)
        if not answer.returncode:
            return json.loads(answer.stdout) or {}
        cause = answer.stderr.decode(errors="replace").strip()
    except (OSError, ValueError, subprocess.TimeoutExpired) as error:
        cause = str(error)
    raise SetupError(words.tailscale_does_not_answer(hosting.printable(cause.partition("\n")[0])))
