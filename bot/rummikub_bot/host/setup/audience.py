"""Asks who will play, and works out the browser table's settings from that."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from enum import IntEnum, auto
from ipaddress import ip_address

import ifaddr
from yarl import URL

from .. import config, table_address, tunnel
from ..config import ITS_NETWORK, THIS_MACHINE, USUAL_PORT, SetupError, Web
from ..terminal import ask, choose, say
from ..text import setup as words
from ..text import tunnels
from . import tailscale

_PORTS_TO_TRY = 20


class Audience(IntEnum):
    """In the order of `words.AUDIENCES`."""

    CHAT = 0
    WIFI = auto()
    TUNNEL = auto()
    FUNNEL = auto()
    OWN_ADDRESS = auto()


def choose_table(*, is_first: bool, is_running: bool) -> Web | None:
    """Returns what it has saved. After an answer that cannot be had, it says why and asks again."""
    try:
        old = config.load_web()
        in_force = _settings_for(old)
    except SetupError as error:
        old, in_force = None, {}
        say(words.will_be_replaced(error))
    was = _audience_of(old)
    audience = None if is_first and not old else was  # or a second Enter after the token would choose
    while True:
        audience = Audience(choose(words.WHO_WILL_PLAY, words.AUDIENCES, audience))
        try:
            web = _table_for(audience, old, is_running)
            changes = {
                name: value for name, value in _settings_for(web).items() if (name, value) not in in_force.items()
            }
            if web and (web.host, web.port) != _listening():
                changes[config.WEB_LISTEN] = web.listen
            say(words.saved(config.save_settings(changes)))
            break
        except SetupError as error:
            say(str(error))
    if was is Audience.FUNNEL and old and old.url and old.url != (web and web.url):
        say(words.funnel_is_still_on(old.url.port))
    return web


def _settings_for(web: Web | None) -> dict[str, str | None]:
    return {
        config.WEB_URL: str(web.url) if web and web.url else None,
        config.TUNNEL: config.CLOUDFLARE if web and not web.url else None,
    }


def _listening() -> tuple[str, int] | None:
    with suppress(SetupError):
        return config.load_listen()
    return None


def _audience_of(web: Web | None) -> Audience:
    if not web or not web.url:
        return Audience.TUNNEL if web else Audience.CHAT
    if tailscale.is_public(web.url):
        return Audience.FUNNEL
    is_wifi = _is_on_a_home_network(web.url.host or "") and web == _on_wifi(web.url.host or "", web.port)
    return Audience.WIFI if is_wifi else Audience.OWN_ADDRESS


def _table_for(audience: Audience, old: Web | None, is_running: bool) -> Web | None:
    if audience is Audience.CHAT:
        say(words.ONLY_IN_CHAT)
        return None
    port = old_port = (_listening() or (THIS_MACHINE, USUAL_PORT))[1]
    if not (old and is_running):  # or it is the bot that has the port
        port = _free_port(ITS_NETWORK if audience is Audience.WIFI else THIS_MACHINE, old_port)
    if old and port != old_port:
        say(words.port_is_taken(old_port, port))
    match audience:
        case Audience.WIFI:
            web = _on_wifi(_this_machines_address(old.url.host if old and old.url else None), port)
            say(words.on_wifi(web.url, port))
            return web
        case Audience.TUNNEL:
            say(words.ABOUT_THE_TUNNEL)
            if is_running and not tunnel.installed():  # otherwise the test says so
                say(tunnels.not_installed())
            return Web(None, THIS_MACHINE, port)
        case Audience.FUNNEL:
            return Web(tailscale.open_funnel(port, old_port if old else port), THIS_MACHINE, port)
        case Audience.OWN_ADDRESS:
            return _own_address(old, port)


def _on_wifi(address: str, port: int) -> Web:
    return Web(URL.build(scheme="http", host=address, port=port, path="/"), ITS_NETWORK, port)


def _this_machines_address(old: str | None) -> str:
    """Not the one by which it reaches the internet, which may be a VPN's. Home routers mostly give out 192.168."""
    found = {ip.ip: ip.nice_name for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)}
    addresses = sorted(filter(_is_on_a_home_network, found), key=lambda ip: (ip != old, not ip.startswith("192.168.")))
    if not addresses:
        raise SetupError(words.NO_HOME_NETWORK)
    choices = [words.adapter(each, found[each]) for each in addresses]
    return addresses[choose(words.WHICH_NETWORK, choices) if len(choices) > 1 else 0]


def _is_on_a_home_network(host: str) -> bool:
    with suppress(ValueError):
        address = ip_address(host)
        return address.is_private and not (address.is_loopback or address.is_link_local or address.is_unspecified)
    return False


def _own_address(old: Web | None, port: int) -> Web:
    say(words.ABOUT_OWN_ADDRESS)
    url = ask(words.ADDRESS, str(old.url) if old and old.url else "", _url_or_back, words.NOT_AN_ADDRESS)
    if old and old.url == url:
        usual = replace(old, port=port)
    elif url.scheme == "http" and not url.is_default_port():  # which is seldom a proxy
        usual = Web(url, ITS_NETWORK, url.port or port)
    else:
        usual = Web(url, THIS_MACHINE, port)
    say(words.ABOUT_LISTENING)
    return Web(url, *ask(words.LISTEN_ON, usual.listen, config.clean_listen, words.NOT_A_PORT))


def _url_or_back(text: str) -> URL | None:
    if text.lower() == words.BACK:
        raise SetupError(words.CHOOSE_AGAIN)
    return config.clean_url(text)


def _free_port(host: str, first: int) -> int:
    for port in range(first, min(first + _PORTS_TO_TRY, 2**16)):
        with suppress(SetupError), table_address.listen(Web(None, host, port)):
            return port
    return first
