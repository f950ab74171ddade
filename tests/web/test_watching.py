"""The link that shows a table to anyone."""

import pytest

from rummikub_bot.service.errors import Declined
from rummikub_bot.service.lobbies import Place
from rummikub_bot.web import limits
from rummikub_bot.web.messages import Verb
from rummikub_bot.web.sockets import Closing

from .site import ANN, BEN, HERE

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_it_follows_the_game_and_a_rematch_and_can_do_nothing(site, connect):
    await site.deal()
    site.arrange("r4 k9", "r5", table="r1-3")
    page, before = await connect(await site.watch_link()), site.match
    for verb in Verb:
        assert (await page.ask(verb, "r1 r2 r3 r4"))["answer"]
    assert (site.match, page.play["rack"], page.state["can"], page.buttons) == (before, [], [], {})
    await site.take_turn()
    assert (await page.receive())["state"]["play"]["rows"][0]["tiles"] == ["r1", "r2", "r3", "r4"]
    await site.take_turn()
    abandoned = await site.service.lobbies.rematch(site.id, HERE, BEN)
    await site.service.referee.leave(abandoned.match.id, BEN.id)
    site.id = (await site.service.lobbies.rematch(site.id, HERE, BEN)).match.id
    assert (await page.now())["result"]["title"] == "Waiting for the game to start"
    await site.service.lobbies.join(site.id, ANN)
    assert (await page.receive())["state"]["pool"] == 78


async def test_the_host_cancels_it_and_the_next_is_another(site, connect):
    await site.deal()
    link, audience = await site.service.audience.link_for(site.id), site.service.audience
    page = await connect(await site.watch_link())
    assert (await connect(link.secret)).welcome == Closing.LINK_IS_DEAD  # it is no seat's
    with pytest.raises(Declined):
        await audience.cancel(link.id, BEN.id, is_moderator=False)
    await audience.cancel(link.id, ANN.id, is_moderator=False)
    assert (await page.closing(), await site.watch_link() != f"watch-{link.secret}") == (Closing.LINK_IS_DEAD, True)


async def test_watchers_have_caps_of_their_own_and_displace_no_player(site, connect, monkeypatch):
    for name, most in (("ONLOOKERS_AT_A_TABLE", 2), ("MOST_ONLOOKERS", 3), ("PAGES_FOR_A_PERSON", 1)):
        monkeypatch.setattr(limits, name, most)
    admitted = []
    for channel_id in (2, 3):
        await site.deal(place=Place(1, channel_id))
        admitted += [(await connect(await site.watch_link())).welcome != Closing.TOO_MANY_PAGES for _ in range(3)]
    assert admitted == [True, True, False, True, False, False]
    assert (await connect(ANN)).play["rack"]
