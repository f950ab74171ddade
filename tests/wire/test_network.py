"""Certificates and proxies, with the stand-in on TLS and a proxy of our own, both on loopback."""

import asyncio
import shutil
import socket
import ssl
import subprocess
from base64 import b64encode
from contextlib import suppress

import pytest

from rummikub_bot.host.cli import TRY_LATER

from .host import Host, until
from .stand_in import FakeDiscord

pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")

LOGIN = "me:s3cret"


@pytest.fixture
async def host(tmp_path):
    """Its certificate is trusted, and is for 127.0.0.1 but not for localhost."""
    command = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=stand-in -addext"
    arguments = ["openssl", *command.split(), "subjectAltName=IP:127.0.0.1"]
    await asyncio.to_thread(subprocess.run, arguments, cwd=tmp_path, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    async with FakeDiscord(quiet=0, tls=tls) as discord:
        host = Host(discord, tmp_path)
        host.settings["SSL_CERT_FILE"] = str(tmp_path / "cert.pem")
        yield host


class Proxy:
    """Tunnels to the stand-in and nowhere else."""

    def __init__(self, discord):
        self.discord, self.asked_for, self.tunnels = discord, [], []

    async def serve(self, reader, writer):
        request = (await reader.readuntil(b"\r\n\r\n")).decode()
        self.asked_for.append(request.split()[1].partition(":")[0])
        if f"Basic {b64encode(LOGIN.encode()).decode()}" not in request:
            writer.write(b"HTTP/1.1 407 Who are you\r\nContent-Length: 0\r\n\r\n")
            return writer.close()
        their_reader, their_writer = await asyncio.open_connection("127.0.0.1", self.discord.port)
        self.tunnels.append(their_writer.get_extra_info("sockname")[1])
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        return await asyncio.gather(pipe(reader, their_writer), pipe(their_reader, writer))


async def pipe(reader, writer):
    with suppress(ConnectionError, asyncio.CancelledError):
        while data := await reader.read(1 << 16):
            writer.write(data)
    writer.close()


@pytest.fixture
async def proxy(host):
    proxy = Proxy(host.discord)
    server = await asyncio.start_server(proxy.serve, "127.0.0.1", 0)
    host.settings["HTTPS_PROXY"] = f"http://{LOGIN}@127.0.0.1:{server.sockets[0].getsockname()[1]}"
    yield proxy
    server.close()


async def test_a_certificate_that_is_not_trusted_is_named_with_its_cure(host):
    del host.settings["SSL_CERT_FILE"]
    said, code = await host.run()
    assert (code, "signed certificate" in said, "SSL_CERT_FILE" in said) == (TRY_LATER, True, True)
    assert "internet connection" not in said


async def test_requests_answers_and_the_gateway_all_go_through_the_proxy(host, proxy):
    table = host.table()
    await host.launch()
    await table.start()
    assert host.discord.callers == set(proxy.tunnels)
    assert "s3cret" not in host.log.read_text()


async def test_no_proxy_is_applied_to_each_host_and_the_gateways_certificate_is_explained_too(host, proxy):
    host.settings["no_proxy"], host.discord.gateway_host = "*.example, 127.0.0.1", "localhost"
    await host.launch(wait=False)
    await until(lambda: "The certificate of localhost could not be verified" in host.log.read_text())
    assert (set(proxy.asked_for), "Traceback" in host.log.read_text()) == ({"localhost"}, False)


async def test_a_proxy_that_refuses_or_is_not_there_is_named(host, proxy):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for address, cause in (
            (host.settings["HTTPS_PROXY"].replace("me:", "you:"), "(HTTP 407); check the name and password"),
            (f"{LOGIN}@127.0.0.1:{closed.getsockname()[1]}", "proxy in HTTPS_PROXY could not be reached"),
        ):
            host.settings["HTTPS_PROXY"] = address
            said, code = await host.run()
            assert (code, cause in said, "s3cret" in said) == (TRY_LATER, True, False)
