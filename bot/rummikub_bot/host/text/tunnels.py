"""What the host is told of the Cloudflare tunnel."""

from __future__ import annotations

import platform
import sys

NO_PROMISE = "Cloudflare offers it for testing, with no promise that it will work, and can read the traffic."
DROPPED = "The tunnel has lost its connection. Games go on in chat, with no Open table button until it is back."
WAITING = "Waiting for it to be installed. The tunnel opens by itself as soon as it is found."
NEVER_CONNECTED = "it could not connect"
NO_ADDRESS = "it gave no address that can be used"

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"


def not_installed() -> str:
    chip = {"x86_64": "amd64", "aarch64": "arm64", "armv7l": "armhf"}.get(platform.machine(), platform.machine())
    how = {
        "win32": "run this in another window:\n  winget install --id Cloudflare.cloudflared\n"
        "Windows finds it only in new windows, so then press Ctrl+C here and start again in a new one.",
        "darwin": "run this in another window:\n  brew install cloudflared\n"
        f"If you have no Homebrew, get its .pkg installer from {_DOWNLOADS}",
    }.get(
        sys.platform,
        f"download cloudflared-linux-{chip}.deb from {_DOWNLOADS}\n"
        f"Then run this in another window, in that download's folder:\n"
        f"  sudo apt install ./cloudflared-linux-{chip}.deb\n"
        "That page also has .rpm files, for Fedora and the like.",
    )
    return f"The tunnel needs Cloudflare's program cloudflared, which is not installed here.\nTo install it, {how}"


def open_at(url: object) -> str:
    return f"The tunnel is open, so the browser table is now at {url}"


def ended(cause: str, last_words: str, seconds: float) -> str:
    said = f" Its last words were: {last_words}" if last_words else ""
    return f"The tunnel is closed, because {cause}. It is started again in {seconds:.0f} seconds.{said}"


def exited(code: int) -> str:
    return f"cloudflared stopped, with code {code}"
