"""The Open table button."""

import re

import pytest
from yarl import URL

from rummikub_bot.model.public_address import PublicAddress
from tests.payloads import nodes
from tests.stored import rows

from .conftest import SEED
from .room import Room, components, labels, text

ADDRESS = "https://games.example.org/rummikub/"


@pytest.fixture
def simcord_bot(simcord_bot, tmp_path, request):
    return Room.bot(tmp_path / "games.db", SEED, address=getattr(request, "param", PublicAddress(URL(ADDRESS))))


def link(message, whole=False):
    (url,) = (node["url"] for node in nodes(components(message)) if node.get("label") == "Open table")
    assert re.fullmatch(f"{ADDRESS}#[0-9a-f]{{32}}-[0-9a-f]{{32}}", url)
    return url if whole else url[:-33]


@pytest.mark.parametrize("simcord_bot", [None], indirect=True)
async def test_with_no_address_there_is_no_button_and_no_secret(room):
    assert "Open table" not in labels(await room.start())
    assert rows(room.database, "SELECT DISTINCT secret FROM seats") == [(None,)]


async def test_each_seat_has_one_link_which_only_its_player_is_ever_shown(room):
    (waiting,) = await room.open(games=2)
    bobs, anns = link(waiting), link(await room.click(room.ann, "Start"))
    assert anns != bobs == link(await room.slash(room.bob, "rack"))
    assert len({link(await room.slash(room.bob, "rack"), whole=True) for _ in range(2)}) == 2
    assert link(await room.go_out(room.ann)) == anns
    for player in room.players:
        await room.click(player, "Ready")
    assert link(await room.slash(room.ann, "rack")) == anns
    await room.go_out(room.ann)
    assert link(await room.click(room.ann, "Rematch")) != anns
    history = [each for each in room.env.http_requests if each.path.startswith("/channels/")]
    assert (len(history) > 5, ADDRESS in str([each.json for each in history])) == (True, False)
    assert all(each.flags.ephemeral for each in room.channel.history() if ADDRESS in str(components(each)))


@pytest.mark.parametrize("command", ["rack", "rummikub puzzle"])
async def test_new_link_replaces_it(room, command):
    await room.start()
    old = link(panel := await room.slash(room.ann, command))
    await room.click(room.ann, "More", panel)
    assert link(panel) == old
    await room.click(room.ann, "New link", panel)
    assert ("no longer works" in text(panel), link(panel) != old) == (True, True)


async def test_a_full_tray_leaves_room_for_the_link(room):
    await room.start()
    room.arrange("k1-13 r1-13 b1-4 j", table="k1-13, r1-13, b1-13, o1-13")
    panel = await room.slash(player := room.on_turn, "rack")
    await room.pick(player, panel, "Black 1", "Black 13", "Red 4", "Red 9", "Blue 2", "Joker")
    await room.click(player, "Lift", panel)
    for label in ("To tray", "More"):
        await room.click(player, label, panel)
        assert link(panel)


@pytest.mark.logs_errors
@pytest.mark.parametrize("code", [50035, 200000, 240000])
async def test_a_link_that_discord_refuses_is_left_out_and_logged_without_its_secret(room, caplog, code):
    secret = link(await room.start()).partition("#")[2]
    room.env.inject_error("PATCH", "/webhooks/*", status=400, code=code, message=f"Not a URL: {secret}", times=1)
    for _ in range(2):
        panel = await room.slash(room.ann, "rack")
        assert ("Open table" in labels(panel), "Sort" in labels(panel)) == (False, True)
    assert (caplog.text.count("Check RUMMIKUB_WEB_URL"), secret in caplog.text) == (1, False)
    elsewhere = Room(room.env, room.database, SEED)
    assert link(await elsewhere.slash(elsewhere.ann, "rummikub new", computers=1))
    await room.wait(minutes=60)
    assert link(await room.slash(room.ann, "rummikub puzzle"))


async def test_the_link_gives_way_on_the_fullest_panel(room):
    await room.start(*(room.member(f"player{number}") for number in range(6)), assist=True)
    room.arrange("o1-13 o1-13 j j j j", table=", ".join(f"{colour}1-13" for colour in "krbkrbkrbo"), pool="")
    panel = await room.slash(player := room.on_turn, "rack")
    await room.click(player, "Lift", panel)
    await room.pick(player, panel, "Orange 1", "Orange 2", "Orange 3")
    await room.click(player, "Make set", panel)
    await room.pick(player, panel, "Orange 4", "Joker", "Joker")
    await room.click(player, "More", panel)
    assert ("Less" in labels(panel), "Open table" in labels(panel)) == (True, False)
