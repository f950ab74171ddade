"""What the libraries really send for each thing in `undocumented`, caught by a server on loopback."""

import json
from io import BytesIO

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from discord import app_commands

from rummikub_bot import undocumented

USER = {"id": "1", "username": "bot", "discriminator": "0", "avatar": None}


@pytest.fixture
async def server(monkeypatch):
    async def note(request):
        body = (await request.post())["payload_json"] if "form" in request.content_type else await request.text()
        server.asked.append((request.method, request.raw_path, body and json.loads(body)))
        if request.method == "PATCH":
            return web.Response(status=418)
        return web.Response(body=json.dumps(USER).encode(), content_type="application/json")

    async with RawTestServer(note) as server:
        server.asked = []
        monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("")))
        yield server


async def test_any_request_can_be_made(server):
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.http.static_login("token")
        assert await undocumented.request(client, "PUT", "/a", json=[1], params={"b": 2}) == USER
    assert server.asked[-1] == ("PUT", "/a?b=2", [1])


async def test_a_first_response_is_edited_by_name_and_keeps_an_attachment(server):
    async with aiohttp.ClientSession() as session:
        webhook = discord.Webhook.partial(7, "token", session=session)
        attachments = [undocumented.KeptAttachment(5, "old.png"), discord.File(BytesIO(b"new"), "new.png")]
        with pytest.raises(discord.HTTPException):
            await webhook.edit_message(undocumented.ORIGINAL, attachments=attachments)
    ((_, path, body),) = server.asked
    assert path.partition("?")[0] == "/webhooks/7/token/messages/@original"
    assert body["attachments"] == [{"id": 5, "filename": "old.png"}, {"id": 0, "filename": "new.png"}]


async def test_commands_and_components_are_given_as_discord_takes_them():
    class Shouting(app_commands.Translator):
        async def translate(self, string, locale, context):
            return string.message.upper() if locale is discord.Locale.dutch else None

    tree = app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))

    @tree.command(description="Take a tile")
    async def draw(interaction: discord.Interaction):
        pass

    (payload,) = await undocumented.command_payloads(tree, Shouting())
    assert (payload["name"], payload["description_localizations"]) == ("draw", {"nl": "TAKE A TILE"})
    assert undocumented.component_payload(discord.ui.TextDisplay("Hello")) == {"type": 10, "content": "Hello"}


@pytest.mark.parametrize(("no_proxy", "is_proxied"), [("", True), ("*.example, 127.0.0.1", False)])
async def test_a_proxy_is_used_unless_the_host_is_listed(server, no_proxy, is_proxied):
    url = server.make_url("/a")
    async with aiohttp.ClientSession(connector=undocumented.ProxyConnector(url.origin(), no_proxy)) as session:
        await (await session.get(url)).read()
    assert server.asked[0][1] == (str(url) if is_proxied else "/a")  # a proxy is asked for the whole address
