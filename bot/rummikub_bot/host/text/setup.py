"""What `rummikub setup` asks and says. It is read by someone who is not a programmer."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path

from yarl import URL

from .hosting import printable, program
from .tunnels import NO_PROMISE

NEEDS_A_TERMINAL = (
    "Set-up asks questions, so it needs a terminal. To do without, write the settings in .env, as .env.example shows."
)
WELCOME = "Let's set up Rummikub. There are two things to settle, and you can change both later. Ctrl+C stops."

PASTE = "Paste the token (it stays hidden), then press Enter: "
KEEP_OR_PASTE = "Press Enter to keep it, or paste a new one (it stays hidden): "
NO_TOKEN_GIVEN = "Nothing was pasted. Try again, or press Ctrl+C to stop."
NOT_A_TOKEN = "That is not a token, which has no spaces or unusual characters; copy it again."
NOT_PASTED = "This window does not paste with Ctrl+V. Right-click in it instead, then press Enter."
OLD_TOKEN_UNUSABLE = "The token that you had cannot be read, so a new one will replace it."
TOKEN_REJECTED = (
    "Discord rejected that token. On your application's Bot page, press Reset Token, and paste the new one. "
    "The Application ID, Public Key and Client Secret look similar, but will not do."
)

WHO_WILL_PLAY = (
    "Who will play?\n"
    "Everyone can play in Discord's chat. With any answer but the first, they can also drag tiles in a phone's browser."
)
AUDIENCES = (
    "Only in Discord's chat",
    "People on this Wi-Fi",
    "Friends anywhere, with no account (through Cloudflare)",
    "Friends anywhere, at an address that lasts (a free Tailscale account)",
    "I have an address",
)
NUMBER = "Type a number"

ONLY_IN_CHAT = "Games will be played only in Discord's chat, and nothing can connect to this computer."

WHICH_NETWORK = "This computer is on several networks. Which is the one that your phone is on?"
NO_HOME_NETWORK = (
    "This computer does not seem to be on a home network. Connect it and try again, or choose another way."
)

ABOUT_THE_TUNNEL = (
    f"The bot will open a tunnel through Cloudflare whenever it runs. {NO_PROMISE}\n"
    "The address changes at each start. Players then press Open table again, but guests with no Discord account "
    "need a new link. If you will have regular guests, choose the address that lasts."
)
OPENING_THE_TUNNEL = (
    "Next, the tunnel is opened and tried with your phone. Wait for a QR code, or press Enter to skip the test."
)

ABOUT_FUNNEL = (
    "Switching on Tailscale Funnel, which makes the table public, and nothing else on this computer. "
    "If Tailscale shows a link below, open it and allow Funnel."
)
FUNNEL_IS_TAKEN = (
    "Tailscale already shares other things on all three of Funnel's ports. Free one, or choose another way."
)
FUNNEL_DID_NOT_OPEN = (
    "Funnel is not on yet. Do what Tailscale says above, in another window, and then choose this again."
)

ABOUT_OWN_ADDRESS = (
    "This is for those who have a web server or a tunnel of their own. What web address will players open? "
    "For example: https://games.example.org/rummikub"
)
BACK = "back"
ADDRESS = "Address"
NOT_AN_ADDRESS = "Start it with https:// or http://, and leave out any spaces, password, ? or #. Or type back."
CHOOSE_AGAIN = "Choose another way, then."
ABOUT_LISTENING = (
    "Where does that address lead on this computer? With a proxy here, the bot listens on 127.0.0.1 and a port. "
    "For other machines to reach the bot directly, it listens on 0.0.0.0 and a port."
)
LISTEN_ON = "Listen on"
NOT_A_PORT = "Write it like 127.0.0.1:8080 or 0.0.0.0:8080."

SCAN_THIS = "Now try it. Point your phone's camera at this code, and open the link."


def prompt(text: str, usual: str) -> str:
    return f"{text}, or press Enter for {usual}: " if usual else f"{text}: "


def menu(question: str, choices: Sequence[str]) -> str:
    return "\n".join([question, *(f"  {number}. {choice}" for number, choice in enumerate(choices, 1))])


def not_a_choice(choices: Sequence[str]) -> str:
    return f"Type just one number, from 1 to {len(choices)}."


def has_token(source: str) -> str:
    return f"You already have a Discord token, in {source}"


def token_works(name: str) -> str:
    return f"The token works, and your bot is called {name}."


def token_untried(cause: str) -> str:
    return f"The token could not be tried, so it is taken on trust. {cause}"


def token_not_saved(fault: object) -> str:
    return f"{fault} Keep the token somewhere safe, since the bot will not have it next time."


def saved(paths: Sequence[Path]) -> str:
    return f"Saved in {' and '.join(map(str, paths))}" if paths else "Your settings stay as they were."


def will_be_replaced(fault: object) -> str:
    return f"{fault}\nYour next answer will put that right."


def port_is_taken(old: int, new: int) -> str:
    return f"Another program now has the table's port, {old}. The next free one is {new}."


def adapter(address: str, name: str) -> str:
    return f"{address} ({printable(name)})"


def on_wifi(url: URL | None, port: int) -> str:
    firewall = {
        "win32": "If Windows asks whether Python may get through the firewall, allow it on private networks.",
        "darwin": "If the firewall asks whether Python may accept incoming connections, allow it.",
    }.get(
        sys.platform,
        f"If this computer has a firewall, let that port through. With ufw, run:\n  sudo ufw allow {port}/tcp",
    )
    return (
        f"On your Wi-Fi, the table will be at {url}\n{firewall}\n"
        "If your router ever gives this computer another address, run set-up again."
    )


def install_tailscale() -> str:
    reopen = " Windows finds it only in a new window, so run set-up again there." if sys.platform == "win32" else ""
    return (
        "This needs Tailscale, which is free for personal use and is not installed here. "
        f"Get it from https://tailscale.com/download and sign in. Then choose this again.{reopen}"
    )


def sign_in_to_tailscale() -> str:
    how = "In another window, run:\n  sudo tailscale up" if sys.platform == "linux" else "Open its app, and sign in."
    return f"Tailscale is installed, but is not connected. {how}\nThen choose this again."


def tailscale_does_not_answer(cause: str) -> str:
    return f"Tailscale is installed, but does not answer ({cause}). Start it, and then choose this again."


def funnel_is_still_on(port: int | None) -> str:
    command = f"tailscale funnel --https={port} off"
    return f"Tailscale Funnel is still on at your old address. To switch it off, run:\n  {command}"


def cannot_try(fault: object) -> str:
    return f"{fault}\nTo do that, run:\n  {program()} setup"


def waiting_for_a_phone(url: URL) -> str:
    return f"Or type this into its browser: {url}\nWaiting for the phone… Enter skips the test."


def visited(is_phone: bool, opened_socket: bool) -> str:
    if not opened_socket:
        return f"{'A phone' if is_phone else 'A browser'} has reached the page…"
    if is_phone:
        return "…and has opened its socket, which carries the moves. It works!"
    return "…and it works there. That seems to be a computer or a tablet, so try a phone too, or press Enter."


def no_phone_yet(url: URL) -> str:
    if url.scheme == "http":
        advice = (
            "Check that the phone is on the same Wi-Fi, and not on a guest network or a VPN. Then check the firewall."
        )
    else:
        advice = "A new address can take a few minutes to work. If you use a proxy, check where it sends that address."
    return f"Nothing has arrived yet. {advice}"


def skipped() -> str:
    return f"No phone has tried it. To try again, or to choose another way, run:\n  {program()} setup"


def stopped() -> str:
    return f"\nSet-up was stopped. What it has saved is kept. To finish, run:\n  {program()} setup"


def start_it() -> str:
    return f"That is everything. To start the bot, run:\n  {program()}"


def restart_it() -> str:
    return (
        "The bot is running with the settings that it started with, so any change counts once you restart it. "
        f"To try the table's address after that, run:\n  {program()} check"
    )
