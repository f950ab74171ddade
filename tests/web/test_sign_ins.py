"""A link signs in one browser, once, and a key then opens only what is its person's."""

from secrets import token_hex

import pytest

from rummikub_bot.service.lobbies import Place
from rummikub_bot.store.backups import back_up, restore
from rummikub_bot.web.sockets import Closing
from tests.stored import rows

from .site import ANN, BEN, CAT, NOTHING_SEEN

pytestmark = pytest.mark.asyncio(loop_scope="module")

DAY = 24 * 60 * 60


def is_signed_in(page):
    return "signedIn" in page.welcome


async def test_a_link_signs_in_one_browser_which_may_ask_twice_and_then_opens_only_its_seat(site, connect):
    await site.deal()
    link, key = await site.ticket(), token_hex(16)
    assert [is_signed_in(await connect(link, offer=key)) for _ in range(2)] == [True, True]
    later = await connect(link, offer=(second := token_hex(16)))
    assert (is_signed_in(later), bool(later.play["rack"]), "My games" in later.buttons) == (False, True, False)
    assert "not signed in" in (await later.ask("puzzle"))["refusal"]
    assert (await connect("", key=second)).welcome == Closing.SIGNED_OUT
    assert is_signed_in(await connect(await site.ticket(), offer=second))
    stored = b"".join(each.read_bytes() for each in site.path.parent.glob(f"{site.path.name}*"))
    assert [each.encode() in stored for each in (key, link[-32:], link[:32])] == [False, False, True]


async def test_a_ticket_lasts_a_day_goes_with_its_own_secret_and_is_spent_even_if_not_needed(site, connect, signed_in):
    await site.deal(clock=0, rated=False)
    key, (old, unneeded, bens) = (await signed_in()).key, [await site.ticket(each) for each in (ANN, ANN, BEN)]
    assert (await connect(unneeded, key=key, offer=token_hex(16))).welcome["signedIn"]["key"] == key[:8]
    for link in (unneeded, old[:33] + bens[33:]):
        assert not is_signed_in(await connect(link, offer=token_hex(16)))
    assert not is_signed_in(await connect(bens[:32], key=key, offer=token_hex(16)))
    site.skipped += DAY + 1
    assert not is_signed_in(await connect(old, offer=token_hex(16)))


async def test_a_key_lapses_after_90_days_unused(site, connect, signed_in):
    await site.open()
    key = (await signed_in()).key
    for days, works in ((89, True), (89, True), (91, False)):
        site.skipped += days * DAY
        assert bool((await connect("", key=key)).state) is works


async def new_link_on_a_lesson(site, _):
    lesson = await site.service.exercises.begin_lesson(ANN.id, 0)
    await site.service.links.for_exercise(lesson, 7, ANN, renew=True)


async def a_restore(site, folder):
    back_up(site.path, folder / "backup.db")
    await site.stop()
    restore(folder / "backup.db", site.path)
    await site.start()


@pytest.mark.parametrize(
    "ending",
    [
        lambda site, _: site.service.links.for_seat(site.id, ANN.id, renew=True),
        lambda site, _: site.service.people.forget(ANN.id),
        new_link_on_a_lesson,
        a_restore,
    ],
)
async def test_every_browser_is_signed_out_and_no_earlier_link_signs_in(site, connect, signed_in, tmp_path, ending):
    await site.deal(ANN, BEN, CAT)
    keys, unused = [(await signed_in()).key for _ in range(2)], await site.ticket()
    pages = [await connect("", key=keys[0]), await connect("", key=keys[1], at=site.id)]
    await ending(site, tmp_path)
    assert {await page.closing() for page in pages} <= {None, Closing.SIGNED_OUT, Closing.LINK_IS_DEAD}
    await connect(unused, offer=(late := token_hex(16)))
    assert {(await connect("", key=key)).welcome for key in (*keys, late)} == {Closing.SIGNED_OUT}


async def test_sign_out_is_for_that_browser_alone(site, connect, signed_in):
    await site.deal()
    other, page = await signed_in(), await signed_in()
    await page.press("Sign out")
    assert [bool((await connect("", key=each.key)).state) for each in (page, other)] == [False, True]


async def test_a_key_opens_nothing_of_anyone_elses_or_in_another_server_and_takes_no_seat(site, connect, signed_in):
    await site.deal()
    page = await connect("", key=(key := (await signed_in()).key))
    others = [await site.service.exercises.begin_lesson(BEN.id, 0)]
    for people, place in (((BEN, CAT), Place(1, 3)), ((ANN, CAT), Place(5, 6))):
        await site.deal(*people, place=place)
        await site.go_out()
        others.append(site.id)
    await site.open(BEN, CAT, place=Place(1, 4))
    for each in [*others, site.id]:
        assert (await connect("", key=key, at=each)).welcome == Closing.LINK_IS_DEAD
    for each in [*others[1:], site.id]:
        for verb in ("join", "review", "try_it"):
            assert "refusal" in await page.send({"do": verb, "seen": NOTHING_SEEN, "table": each, "game": 1})
    assert len((await page.now())["tables"]) == 1


async def test_a_rematch_shows_who_asked_and_is_only_for_those_still_in_the_server(site, signed_in):
    await site.deal(ANN, BEN, CAT)
    ann, ben, cat = [await signed_in(each) for each in site.people]
    await site.go_out()
    site.skipped += DAY
    site.community.gone = {ANN.id}
    assert "no longer lets you" in (await ann.ask("rematch"))["refusal"]
    site.id = (await ben.ask("rematch"))["go"]
    assert "Ben\u2069 wants a rematch" in (await cat.now())["result"]["note"]
    assert "refusal" in await ann.ask("rematch")
    await ann.press("Decline")
    assert ((await cat.ask("rematch"))["go"], len(site.match.live_game.hands)) == (site.id, 2)


async def test_a_page_cannot_join_other_peoples_rematch(site, signed_in):
    await site.deal()
    ann = await signed_in()
    await site.go_out()
    await site.deal(BEN, CAT)
    ben = await signed_in(BEN)
    await site.go_out()
    await ben.ask("rematch")
    assert "another game" in (await ann.ask("rematch"))["refusal"]


async def test_my_games_has_their_turn_first_and_a_slow_game_offers_the_next(site, connect, signed_in):
    ids = []
    for number, people in enumerate([(BEN, ANN), (ANN, CAT), (ANN, BEN, CAT)]):
        await site.deal(*people, place=Place(1, 10 + number), clock=DAY)
        ids.append(site.id)
    page = await signed_in()
    home = await connect("", key=page.key)
    assert [each["buttons"][0]["go"] for each in home.state["cards"][:3]] == [ids[1], ids[2], ids[0]]
    assert (page.state["prompt"], page.state["busy"]) == (None, True)
    await page.ask("draw")
    assert (page.state["prompt"]["buttons"][0]["go"], page.state["busy"]) == (ids[1], False)
    assert [each["text"][:9] for each in (await home.now())["cards"][:2]] == ["Your turn", "waiting f"]


async def test_a_live_game_is_interrupted_by_no_slow_one(site, signed_in):
    await site.deal(ANN, CAT, place=Place(1, 10), clock=DAY)
    await site.deal()
    page = await signed_in()
    await page.ask("draw")
    assert (page.state["prompt"], page.state["busy"]) == (None, True)
    await site.deal(ANN, CAT, place=Place(1, 11))
    assert (await page.now())["prompt"]["buttons"][0]["go"] == site.id


async def test_the_lessons_begin_in_my_games_and_end_in_a_game(site, connect, signed_in):
    await site.deal()
    key = (await signed_in()).key
    await site.go_out()
    no_channel = await site.service.links.for_exercise(await site.service.exercises.begin_lesson(ANN.id, 0), 1, ANN)
    await connect(no_channel, key=key, offer=token_hex(16))
    rows(site.path, "DELETE FROM exercises")
    lesson = (await (await connect("", key=key)).press("Lessons"))["go"]
    await site.service.exercises.begin_lesson(ANN.id, 5)
    page = await connect("", key=key, at=lesson)
    await page.ask("end", "k5 k6 k7 k8, r8 r9 r10 r11, o8 o9 o10")
    assert len((await connect("", key=key, at=(await page.ask("easy"))["go"])).play["rack"]) == 14


async def test_a_person_keeps_only_their_latest_browsers(site, signed_in, monkeypatch):
    monkeypatch.setattr("rummikub_bot.service.sign_ins.MOST_BROWSERS", 2)
    await site.open()
    for _ in range(3):
        await signed_in()
    assert rows(site.path, "SELECT count(*) FROM browsers") == [(2,)]


async def test_no_ticket_works_for_a_removed_player_or_in_another_server(site, connect):
    await site.deal(ANN, BEN, CAT)
    removed, lesson = await site.ticket(BEN), await site.service.exercises.begin_lesson(ANN.id, 0)
    await site.service.referee.kick(site.id, 9, BEN.id, is_moderator=True)
    elsewhere = await site.service.sign_ins.with_ticket(
        await site.service.links.for_exercise(lesson, 7, ANN), ANN.id, 7
    )
    await site.service.links.for_exercise(lesson, 1, ANN)
    for link in (removed, elsewhere):
        await connect(link, offer=token_hex(16))
    assert rows(site.path, "SELECT * FROM browsers") == []
