"""What the host is told of the Cloudflare tunnel."""

from __future__ import annotations

import sys

NO_PROMISE = "Cloudflare offers it for testing, with no promise that it will work, and can read the traffic."
DROPPED = "The tunnel has lost its connection. Games go on in chat, with no Open table button until it is back."
NEVER_CONNECTED = "it could not connect"
NO_ADDRESS = "it gave no address that can be used"

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"


def not_installed() -> str:
    how = {
        "win32": "run: winget install --id Cloudflare.cloudflared\nThen start this again, in a new PowerShell window.",
        "darwin": f"run: brew install cloudflared\nWithout Homebrew, get its .pkg installer from {_DOWNLOADS}",
    }.get(
        sys.platform,
        f"download its .deb or .rpm file from {_DOWNLOADS}\n"
        "Then, in that download's folder, run: sudo apt install ./cloudflared-*.deb\n"
        "On Fedora, run: sudo dnf install ./cloudflared-*.rpm",
    )
    return f"The tunnel needs Cloudflare's program cloudflared, which is not installed here.\nTo install it, {how}"


def open_at(url: object) -> str:
    return f"The tunnel is open, so the browser table is now at {url}"


def ended(cause: str, last_words: str, seconds: float) -> str:
    said = f" Its last words were: {last_words}" if last_words else ""
    return f"The tunnel is closed, because {cause}. It is started again in {seconds:.0f} seconds.{said}"


def exited(code: int) -> str:
    return f"cloudflared stopped, with code {code}"
