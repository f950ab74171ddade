import pytest

from tests.stored import redeal, rows

from .site import ANN, BEN

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def deal(site):
    """Gives whoever starts, and the other."""
    await site.open(table_play_in_opening=True)
    await site.service.lobbies.start(site.id, ANN.id)
    redeal(site.path, site.match, "r10-12 k1", "b10-12 r13 k5")
    return (BEN, ANN) if site.match.game.turn else (ANN, BEN)


async def test_a_plan_survives_the_takeback_of_the_set_that_it_used(site, connect):
    first, second = await deal(site)
    mover, planner = await connect(await site.secret(first)), await connect(await site.secret(second))
    await mover.ask("end", "r10 r11 r12")
    await planner.now()
    await planner.ask("lay", "r10 r11 r12 r13, b10 b11 b12")
    await mover.press("Take back turn")
    await planner.press("Allow it")
    assert (sorted(planner.rows), planner.state["news"].endswith("took back a turn.")) == (["b10 b11 b12", "r13"], True)
    assert (await mover.now())["play"]["rack"] == ["k1", "r10", "r11", "r12"]


async def test_a_drop_made_before_a_takeback_is_stale(site, connect):
    first, second = await deal(site)
    mover, planner = await connect(await site.secret(first)), await connect(await site.secret(second))
    await mover.ask("draw")
    seen = (await planner.now())["seen"]
    await mover.press("Take back turn")
    await planner.press("Allow it")
    assert "had moved on" in (await planner.ask("lay", "b10 b11 b12", seen=seen))["refusal"]


async def test_a_slip_is_taken_back_with_a_finger(site, browse):
    first, second = await deal(site)
    mover, other = await browse(await site.link(first)), await browse(await site.link(second))
    await mover.press("Draw")
    await mover.has(rack="k1 r10 r11 r12 o1")
    await mover.press("Take back turn")
    await mover.press(mover.page.locator("#sure"))
    await other.shows("asks to take back a turn")
    await other.press("Allow it")
    await mover.has(rack="k1 r10 r11 r12")
    await mover.says("Your turn")
    await other.reports("took back a turn")


async def test_a_question_can_be_withdrawn_and_then_does_not_hide_more_time(site, connect):
    first, _ = await deal(site)
    mover = await connect(await site.secret(first))
    await mover.ask("draw")
    await mover.press("Take back turn")
    assert [each["label"] for each in mover.state["prompt"]["buttons"]] == ["Play on"]
    rows(site.path, "UPDATE matches SET deadline = ?", site.service.clock() + 19)
    await mover.press("Play on")
    assert "the last turn stands" in mover.state["prompt"]["text"]
    assert [each["label"] for each in mover.state["prompt"]["buttons"]] == ["More time"]
