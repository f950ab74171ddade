"""Someone with no Discord account, from their invitation to their erasure."""

from secrets import token_hex

import pytest

from rummikub_bot.model.options import Options
from rummikub_bot.service.errors import Declined, StorageError
from rummikub_bot.web.sockets import Closing
from tests.stored import rows

from .site import ANN, BEN, HERE, NOTHING_SEEN

pytestmark = pytest.mark.asyncio(loop_scope="module")

DAY = 24 * 60 * 60


async def test_looking_claims_nothing_and_joining_kills_the_link_for_all_but_that_browser(site, connect):
    await site.open()
    link, key = await site.invitation(), token_hex(16)
    inviter, page = await connect(link, offer=token_hex(16)), await connect(link, offer=key, language="nl-BE")
    assert page.state["cards"][0]["field"]["label"] == "Je naam"
    assert (await page.join_as("Gran"))["go"] == site.id
    assert await inviter.join_as("Gran") == Closing.LINK_IS_DEAD
    assert (await connect(link, offer=token_hex(16))).welcome == Closing.LINK_IS_DEAD
    for hello in ({"offer": key}, {"key": key, "offer": token_hex(16)}):  # a lost answer, and a later visit
        again = await connect(link, **hello)
        assert (again.welcome["signedIn"]["at"], "refusal" in await again.join_as("Gran")) == (site.id, False)
    assert ([each.name for each in site.match.seats], site.match.rated) == (["Ann", "Ben", "Gran"], False)


async def test_a_join_that_is_cut_short_is_finished_by_the_same_browser_only(site, connect, monkeypatch):
    await site.open()
    link, key = await site.invitation(), token_hex(16)

    async def failing(*_):
        raise StorageError

    with monkeypatch.context() as broken, pytest.raises(StorageError):
        broken.setattr(site.service.lobbies, "join", failing)
        await site.service.guests.accept(link[6:], key, "Gran")
    assert (await connect(link, offer=token_hex(16))).welcome == Closing.LINK_IS_DEAD
    assert (await (await connect(link, offer=key)).join_as("Gran"))["go"] == site.id
    assert rows(site.path, "SELECT count(*) FROM guests") == [(1,)]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Great\n\u202eaunt\x00  Zoe\u0308\ud800 ", "Great aunt Zoë"),
        ("👩\u200d🦳" + "x" * 29, "👩\u200d🦳" + "x" * 29),
        ("x" * 33, "too long"),
        ("", "Type your name"),
        (" \u200b\u3164\u200d\u0301", "Type your name"),
    ],
)
async def test_a_name_is_tidied_or_refused_and_the_invitation_is_not_lost(site, connect, typed, kept):
    await site.open()
    page = await connect(await site.invitation(), offer=token_hex(16))
    if refusal := (await page.join_as(typed)).get("refusal"):
        assert (kept in refusal, "go" in await page.join_as("Gran")) == (True, True)
    else:
        assert site.match.seats[2].name == kept


async def test_an_invitation_lasts_seven_days_and_seats_only_where_its_inviter_is(site, connect):
    await site.open()
    late, elsewhere, next_week = [await site.invitation() for _ in range(3)]
    for link, people, is_seated in ((elsewhere, (BEN,), False), (next_week, (BEN, ANN), True)):
        await site.service.referee.end(site.id, 9, is_moderator=True)
        await site.open(*people)
        answer = await (await connect(link, offer=token_hex(16))).join_as("Gran")
        assert (answer["go"], "notice" in answer) == (site.id * is_seated, not is_seated)
    site.skipped += 7 * DAY + 1
    assert (await connect(late, offer=token_hex(16))).welcome == Closing.LINK_IS_DEAD


async def test_a_guest_who_is_invited_again_stays_one_guest(site, connect):
    await site.open()
    gran, key = await site.guest()
    await site.service.referee.leave(site.id, gran.id)
    page = await connect(await site.invitation(), key=key, offer=token_hex(16))
    await page.join_as(page.state["cards"][0]["field"]["value"])
    assert site.match.seats[2].user_id == gran.id
    assert rows(site.path, "SELECT count(*) FROM browsers") == [(1,)]


async def test_a_guest_opens_no_table_and_takes_only_a_seat_that_is_kept_for_them(site, connect, signed_in):
    await site.open()
    gran, key = await site.guest()
    await site.service.lobbies.start(site.id, ANN.id)
    page, ann = await connect("", key=key, at=site.id), await signed_in()
    await site.go_out()
    assert "rematch" not in (await page.now())["can"]
    assert "guest can't open" in (await page.ask("rematch"))["refusal"]
    site.id = (await ann.ask("rematch"))["go"]
    assert ("rematch" in (await page.now())["can"], site.match.rated) == (True, False)
    await site.service.lobbies.reserve_for_guests(site.id, ANN.id, [])
    assert ("refusal" in await page.ask("rematch"), site.match.rated) == (True, True)
    assert "wants" not in page.state["result"]["note"]
    await site.service.lobbies.reserve_for_guests(site.id, ANN.id, [gran])
    assert (await (await connect("", key=key)).press("Join"))["go"] == site.id
    assert rows(site.path, "SELECT DISTINCT user_id FROM records JOIN people USING (person) ORDER BY 1") == [(1,), (2,)]


async def test_a_guest_is_never_a_lobbys_host_nor_on_the_solvers_board(site):
    await site.open(ANN)
    gran, _ = await site.guest()
    await site.service.lobbies.join(site.id, BEN)
    await site.service.referee.leave(site.id, ANN.id)
    assert site.match.seats[site.match.host].name == "Ben"
    await site.service.referee.leave(site.id, BEN.id)
    assert site.match.closure == "deserted"
    with pytest.raises(Declined):
        await site.service.lobbies.open(HERE, gran, Options())
    site.skipped = 1_798_000_000 - site.service.clock()
    puzzles = site.service.puzzles
    await site.service.exercises.play(await puzzles.begin(1, gran), 1, gran, (await puzzles.of(puzzles.today())).answer)
    assert (bool(await puzzles.solve_of(puzzles.today(), gran)), await puzzles.solvers(1, puzzles.today())) == (
        True,
        [],
    )


async def test_a_fresh_link_signs_out_the_old_browser_and_leads_back_to_the_rack(site, connect):
    await site.open()
    gran, key = await site.guest()
    await site.service.lobbies.start(site.id, ANN.id)
    old = await connect("", key=key, at=site.id)
    first, second = [(await site.service.guests.reissue(HERE, BEN, gran.id)).secret for _ in range(2)]
    assert await old.closing() == Closing.SIGNED_OUT
    assert (await connect(f"guest-{first}", offer=token_hex(16))).welcome == Closing.LINK_IS_DEAD
    answer = await (await connect(f"guest-{second}", offer=(key := token_hex(16)))).join_as("")
    assert (await connect("", key=key, at=answer["go"])).play["rack"] == old.play["rack"]


@pytest.mark.parametrize("by_choice", [True, False])
async def test_an_erased_guest_leaves_no_name_and_their_table_stays_unrated(site, connect, by_choice):
    await site.open(clock=0)
    _, key = await site.guest("Wilhelmina")
    await site.service.lobbies.start(site.id, ANN.id)
    if by_choice:
        assert await (await connect("", key=key)).press("Erase me") == Closing.SIGNED_OUT
    for days in () if by_choice else (89, 89, 91):
        assert (await connect("", key=key)).state
        site.skipped += days * DAY
        await site.service.people.forget_absent_guests()
    assert (await connect("", key=key)).welcome == Closing.SIGNED_OUT
    assert b"Wilhelmina" not in b"".join(each.read_bytes() for each in site.path.parent.glob(f"{site.path.name}*"))
    assert (site.match.seats[2].has_left, site.match.rated) == (True, False)


async def test_a_member_cannot_be_erased_from_a_page(site, signed_in):
    await site.open()
    assert "refusal" in await (await signed_in()).send({"do": "erase", "seen": NOTHING_SEEN})


async def test_one_persons_invitations_and_guests_are_limited(site, monkeypatch):
    monkeypatch.setattr("rummikub_bot.service.guests.MOST_GUESTS", 11)
    await site.open()
    for _ in range(10):
        await site.invitation()
    with pytest.raises(Declined, match="TOO_MANY_INVITATIONS"):
        await site.invitation()
    await site.service.guests.withdraw(1, ANN.id)
    for _ in range(11):
        await site.service.referee.leave(site.id, (await site.guest())[0].id)
    with pytest.raises(Declined, match="TOO_MANY_GUESTS"):
        await site.invitation()
    assert await site.invitation(BEN)


async def test_someone_who_was_kicked_cannot_come_back_as_their_own_guest(site, connect):
    await site.open()
    page = await connect(await site.invitation(BEN), offer=token_hex(16))
    await site.service.referee.kick(site.id, ANN.id, BEN.id, is_moderator=False)
    assert ((await page.join_as("Ben"))["go"], len(site.match.seats)) == ("", 1)


async def test_a_guest_with_a_members_name_is_told_apart_by_the_mark(site, connect):
    await site.open()
    await site.guest("Ann")
    assert [each["name"] for each in (await connect(BEN)).state["players"]] == ["Ann", "Ben", "Ann (guest)"]
