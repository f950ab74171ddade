"""Only what the player saw is played."""

import asyncio
from dataclasses import replace

import pytest

from .host import answer, labels

pytestmark = pytest.mark.asyncio(loop_scope="module")

RUN = ("Red 1", "Red 2", "Red 3")


class Seat:
    def __init__(self, table):
        self.table, self.discord, self.player = table, table.discord, table.on_turn

    async def panel(self):
        return answer(await self.table.slash(self.player, "rack"))

    async def tick(self, panel, *labels):
        await self.discord.tick(self.player, panel, *labels)

    async def click(self, panel, label):
        await self.discord.click(self.player, panel, label)

    @property
    def sets(self):
        return str(self.table.match.game.table)


def ticked(panel):
    menus = (each for each in panel.controls if "options" in each)
    return [value.split()[-1] for menu in menus for value in panel.ticked(menu)]


async def seated(running, rack, table="k4-6"):
    started = await running.table().start()
    started.arrange(rack, "k13 b13", table=table)
    return Seat(started)


async def two_panels(seat, *first_picks):
    """A restart is what usually leaves the first in place."""
    old = await seat.panel()
    await seat.tick(old, *first_picks)
    seat.discord.fail("DELETE", "/webhooks/", 404, 10015, times=9)
    return old, await seat.panel()


@pytest.mark.parametrize("presses", [["Reset"], ["Make set"], ["Make set", "Undo"], ["Draw"], ["Play"]])
async def test_no_tick_outlives_the_press_that_used_it(running, presses):
    seat = await seated(running, "r1-3 r1-3 o9")
    panel = await seat.panel()
    await seat.tick(panel, *RUN)
    for label in presses:
        await seat.click(panel, label)
        assert ticked(panel) == []


async def test_a_twin_does_not_go_down_with_the_next_turns_tile(running):
    seat = await seated(running, "r7 r7 o9", table="r4-6, kbo7, o6-8")
    panel = await seat.panel()
    for label in ("Red 7", "Orange 9"):
        await seat.tick(panel, label)
        await seat.click(panel, "Play")
        await seat.table.slash(seat.table.on_turn, "draw")
        await seat.click(panel, "Refresh")
    assert [str(hand.rack) for hand in seat.table.match.game.hands].count("r7") == 1


async def test_play_on_a_panel_with_other_ticks_only_refreshes(running):
    seat = await seated(running, "r1-3 j o9")
    old, new = await two_panels(seat, *RUN)
    await seat.discord.select(seat.player, new, "Pick from your rack", ["0 0 j"])
    await asyncio.gather(seat.click(old, "Play"), seat.click(old, "Play"))
    assert (seat.sets, ticked(old)) == ("1: k4 k5 k6", ["j"])
    assert "nothing happened" in old.text


@pytest.mark.parametrize("label", ["Make set", "Add to draft"])
async def test_nor_do_other_presses_use_ticks_from_elsewhere(running, label):
    seat = await seated(running, "r1-4 o9")
    await seat.table.slash(seat.player, "draw")
    old, new = await two_panels(seat, *RUN)
    await seat.tick(new, "Red 4")
    await seat.click(old, label)
    assert ("End turn" in labels(old), ticked(old)) == (False, ["r1", "r2", "r3", "r4"])


async def test_a_new_panel_shows_the_picks_so_far_and_plays_them(running):
    seat = await seated(running, "r1-3 o9")
    _, new = await two_panels(seat, *RUN)
    assert ticked(new) == ["r1", "r2", "r3"]
    await seat.click(new, "Play")
    assert seat.sets == "1: k4 k5 k6; 2: r1 r2 r3"


async def test_a_pick_never_takes_up_ticks_from_another_panels_other_menu(running):
    seat = await seated(running, "k1-13 r1-13 o1-3", table="")
    old, new = await two_panels(seat)
    await seat.tick(new, "Orange 1", "Orange 2", "Orange 3")
    await asyncio.gather(seat.tick(old, "Black 1", "Black 2", "Black 3"), seat.click(old, "Play"))
    assert seat.sets == "1: k1 k2 k3"


async def test_quick_picks_in_two_menus_and_play_all_count(running):
    seat = await seated(running, "k1-13 r1-13 o1-3", table="")
    panel = await seat.panel()
    ids = [each["custom_id"] for each in panel.controls if "options" in each]
    black, orange = ([f"{name} {number}" for number in (1, 2, 3)] for name in ("Black", "Orange"))
    await asyncio.gather(seat.tick(panel, *black), seat.tick(panel, *orange), seat.click(panel, "Play"))
    assert seat.sets == "1: k1 k2 k3; 2: o1 o2 o3"
    assert [each["custom_id"] for each in panel.earlier[-1].controls if "options" in each] == ids


async def test_a_pick_on_a_menu_that_has_been_redrawn_is_shown_before_it_is_played(running):
    seat = await seated(running, "r1-4 o9")
    panel = await seat.panel()
    await seat.tick(panel, *RUN)
    lagging = replace(panel)
    await seat.click(panel, "More")
    await asyncio.gather(seat.tick(lagging, "Red 4"), seat.click(lagging, "Play"))
    assert (seat.sets, ticked(panel)) == ("1: k4 k5 k6", ["r1", "r2", "r3", "r4"])


@pytest.mark.parametrize("quickly", [False, True])
async def test_play_after_a_pick_whose_answer_failed_only_refreshes(running, quickly):
    seat = await seated(running, "r1-3 o9")
    panel = await seat.panel()
    seat.discord.fail("PATCH", "/webhooks/", 400, 50035, times=3)  # with the table kept, uploaded, and in words
    taps = seat.tick(panel, *RUN), seat.click(panel, "Play")
    for step in [asyncio.gather(*taps)] if quickly else taps:
        await step
    assert (seat.sets, ticked(panel), "Make set" in labels(panel)) == ("1: k4 k5 k6", ["r1", "r2", "r3"], True)
    await seat.click(panel, "Play")
    assert seat.sets == "1: k4 k5 k6; 2: r1 r2 r3"


def uploads(panel):
    """Each upload has an id of its own."""
    return {each.name: each.id for each in panel.files}


async def test_a_tap_uploads_only_the_pictures_that_changed(running):
    seat = await seated(running, "r1-3 k9")
    panel = await seat.panel()
    first = uploads(panel)
    await seat.tick(panel, *RUN)
    picked = uploads(panel)
    assert (picked["table.png"] == first["table.png"], picked["rack.png"] == first["rack.png"]) == (True, False)
    await seat.click(panel, "Play")
    assert "r1 r2 r3" in seat.sets
    assert not set(uploads(panel).values()) & set(picked.values())


async def test_pictures_that_discord_no_longer_has_are_uploaded_again(running):
    seat = await seated(running, "r1-3 k9")
    panel = await seat.panel()
    panel.files.clear()
    await seat.tick(panel, *RUN)
    assert (set(uploads(panel)), len(ticked(panel))) == ({"table.png", "rack.png"}, 3)
    assert "attachment://table.png was not uploaded" in seat.discord.problems.pop()
