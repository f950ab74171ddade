"""What the service makes of a page's requests."""

import time
from datetime import date

import pytest

from rummikub_bot.model.exercise import MomentKey
from rummikub_bot.service.drafting import Press, Typed
from rummikub_bot.service.lobbies import Place
from rummikub_bot.service.previews import SeenOnPanel
from rummikub_bot.store import matches
from rummikub_bot.store.backups import back_up, restore
from rummikub_bot.web.sockets import Closing
from rummikub_engine import best_play
from rummikub_engine.tiles import spell
from tests.stored import rows

from .site import ANN, BEN, CAT

pytestmark = pytest.mark.asyncio(loop_scope="module")


def solved(position):
    return ", ".join(spell(each.tiles) for each in position.play(best_play(position).move).table)


@pytest.mark.parametrize(
    ("laid", "refusal"),
    [
        ("r1 r2 r3 r4 r5", "You have no Red 5"),
        ("r2 r3 r4", "Red 1 came from the table"),
        ("r1 r2 r3, r4", "Finish the marked sets"),
        ("r1 r2 r3", "Put down a tile from your rack"),
    ],
)
async def test_an_illegal_table_is_refused_and_changes_nothing(site, connect, laid, refusal):
    await site.deal()
    site.arrange("r4 k9", table="r1-3")
    before = (page := await connect()) and site.match
    assert refusal in (await page.ask("end", laid))["refusal"]
    assert site.match == before


async def test_nothing_is_played_out_of_turn_or_twice(site, connect):
    await site.deal()
    site.arrange("r4 r5 k9", "r4 k2", table="r1-3")
    ann, ben = await connect(ANN), await connect(BEN)
    assert "not your turn" in (await ben.ask("end", "r1 r2 r3 r4"))["refusal"]
    seen = ann.state["seen"]
    await ann.ask("end", "r1 r2 r3 r4")
    await ben.ask("ping")
    await ben.ask("draw")
    before = site.match
    for verb, laid in (("end", "r1 r2 r3 r4"), ("draw", None)):
        assert "refusal" not in await ann.ask(verb, laid, seen=seen)
    assert "moved on" in (await ann.ask("lay", "r1 r2 r3 r4", seen=seen))["refusal"]
    assert site.match == before


async def test_the_draft_is_shared_with_chat(site, connect):
    await site.deal()
    site.arrange("r4 k9 k10 b9 o1", table="r1-3")
    page = await connect()
    await page.ask("lay", "r4 r1 r2 r3, k9 b9, k10")
    draft = site.match.seats[0].draft
    assert (str(draft.move.added), spell(draft.move.tray)) == ("1: r1 r2 r3 r4", "k9 k10 b9")
    page = await connect()
    assert page.rows == ["r1 r2 r3 r4", "k9 b9", "k10"]
    await site.service.turns.edit(site.id, ANN.id, Press.TAKE_BACK, SeenOnPanel(draft.revision, frozenset()))
    await page.receive()
    assert page.rows == ["r1 r2 r3 r4"]
    await site.service.turns.edit(site.id, ANN.id, Typed("o1"), SeenOnPanel())
    await page.receive()
    await page.ask("keep", "r1 r2 r3 r4")
    assert (page.rows, site.match.seats[0].draft.text) == (["r1 r2 r3", "o1"], "o1")


async def test_a_draft_for_a_table_that_has_changed_is_carried_over(site, connect):
    await site.deal()
    site.arrange("r4 k9", "b1 b2 b3", table="r1-3")
    ben = await connect(BEN)
    seen = ben.state["seen"]
    await site.take_turn()
    await ben.ask("lay", "r1 r2 r3, b1 b2 b3", seen=seen)
    assert (ben.rows, ben.play["playable"]) == (["r1 r2 r3 r4", "b1 b2 b3"], True)
    assert (
        "moved on"
        in (await ben.ask("end", "r1 r2 r3, b1 b2 b3", seen=seen | {"revision": site.match.revision}))["refusal"]
    )


async def test_moves_that_arrive_after_a_missed_turn_are_kept_but_not_played(site, connect):
    await site.deal()
    site.arrange("r4 k9", "b4 b5 k1", table="r1-3, b1-3")
    seen = (await connect()).state["seen"]
    for tile in ("b4", "b5"):
        await site.miss_turn()
        await site.service.turns.play(site.id, BEN.id, tile)
    page = await connect()
    assert "refusal" not in await page.ask("lay", "r1 r2 r3 r4, b1 b2 b3", seen=seen)
    assert "plan is still here" in (await page.ask("end", "r1 r2 r3 r4, b1 b2 b3", seen=seen))["refusal"]
    assert (page.rows, page.play["playable"]) == (["r1 r2 r3 r4", "b1 b2 b3 b4 b5"], True)


async def test_undo_goes_back_by_single_steps_through_a_reset_and_anothers_play(site, connect):
    await site.deal()
    site.arrange("r4 k13", "k9 b9 b1", table="r1-3")
    ben = await connect(BEN)
    for laid in ("r1 r2 r3, k9", "r1 r2 r3, k9, b9", "r1 r2 r3, k9 b9", "r1, r2 r3, k9 b9", "r1 r2 r3"):
        await ben.ask("lay", laid)
    await site.take_turn()
    ben = await connect(BEN)
    for rows_then in (
        "r1, r2 r3 r4, k9 b9",
        "r1 r2 r3 r4, k9 b9",
        "r1 r2 r3 r4, k9, b9",
        "r1 r2 r3 r4, k9",
        "r1 r2 r3 r4",
    ):
        await ben.ask("undo")
        assert sorted(ben.rows) == sorted(rows_then.split(", "))
    assert ben.play["undos"] == 0


async def test_the_others_see_who_is_here_and_for_a_while_that_tiles_are_moving(site, connect):
    await site.deal()
    site.arrange("r4 k9", table="r1-3")
    ann, ben = await connect(ANN), await connect(BEN)

    async def seen_by_ben(*request):
        await ann.ask(*request)
        await ben.ask("ping")
        return ben.state["players"][0]["here"], bool(ben.state["moving"])

    assert await seen_by_ben("show") == (True, False)
    assert await seen_by_ben("keep", "r1 r2 r3", ["k9", "r4"]) == (True, False)
    assert await seen_by_ben("lay", "r1 r2 r3 r4") == (True, True)
    site.skipped += 11
    assert await seen_by_ben("hide") == (False, False)
    assert await seen_by_ben("show") == (True, False)
    await ann.socket.close()
    assert not (await ben.receive())["state"]["players"][0]["here"]


async def test_the_clock_follows_a_pause_and_the_time_given_back_after_an_outage(site, connect):
    await site.deal()
    page = await connect()
    for person in (ANN, BEN):
        await site.service.referee.vote(site.id, person.id, "pause")
    await page.ask("ping")
    assert page.state["paused"]
    await page.ask("resume")
    deadline = page.state["deadline"]
    site.service.timekeeper.hold()
    site.skipped += 100
    await site.service.timekeeper.release()
    await page.receive()
    assert page.state["deadline"] == site.match.deadline > deadline + 99


async def test_a_link_from_the_lobby_lasts_into_the_game(site, connect):
    await site.open(ANN, BEN, CAT)
    ann, cat = await connect(ANN), await connect(CAT)
    assert (await cat.ask("start"))["refusal"] == "Only the host can start yet."
    await site.service.referee.leave(site.id, BEN.id)
    await ann.ask("start")
    await cat.ask("ping")
    assert " ".join(cat.play["rack"]) == str(site.match.game.hands[1].rack)


ENDINGS = {
    "leaving": lambda site: site.service.referee.leave(site.id, BEN.id, asked_in=1),
    "a kick": lambda site: site.service.referee.kick(site.id, 99, BEN.id, is_moderator=True),
    "forget-me": lambda site: site.service.people.forget(BEN.id),
    "New link": lambda site: site.service.links.for_seat(site.id, BEN.id, renew=True),
}


@pytest.mark.parametrize("stage", ["open", "deal"])
@pytest.mark.parametrize("ending", ENDINGS)
async def test_a_link_stops_working_open_pages_included(site, connect, ending, stage):
    await getattr(site, stage)(ANN, BEN, CAT)
    secret = await site.secret(BEN)
    ben, ann = await connect(secret), await connect(ANN)
    await ENDINGS[ending](site)
    why = Closing.REMOVED if ending == "a kick" else Closing.LINK_IS_DEAD
    assert (await ben.closing(), len(ben.texts)) == (why, 1)
    if stage == "open" and ending != "a kick":
        await site.service.lobbies.join(site.id, BEN)
    why = Closing.LINK_IS_DEAD if stage == "open" else why  # a lobby keeps no seat for those who have gone
    assert ((await connect(secret)).welcome, (await ann.ask("ping"))["answer"]) == (why, True)


async def test_someone_who_was_removed_while_away_is_told_so_until_they_are_erased(site, connect):
    await site.deal(ANN, BEN, CAT)
    secret = await site.secret()
    while not site.match.seats[0].has_left:
        await (site.take_turn() if site.match.game.turn else site.miss_turn())
    assert (await connect(secret)).welcome == Closing.REMOVED
    await site.service.people.forget(ANN.id)
    assert ((await connect(secret)).welcome, site.match.seats[0].secret) == (Closing.LINK_IS_DEAD, "")


async def test_a_restore_cancels_every_link(site, connect, tmp_path):
    await site.deal()
    lesson = await site.service.exercises.begin_lesson(ANN.id, 0)
    secrets = [await site.secret(), await site.service.links.for_exercise(lesson, 1, ANN), await site.watch_link()]
    playing = site.id
    await site.open(place=Place(1, 3))
    secrets.append(await site.invitation())
    site.id = playing
    back_up(site.path, tmp_path / "backup.db")
    await site.stop()
    restore(tmp_path / "backup.db", site.path)
    await site.start()
    assert [(await connect(each)).welcome for each in secrets] == [Closing.LINK_IS_DEAD] * 4
    assert (await connect(ANN)).play["rack"]


async def test_a_closed_match_shows_only_what_is_public_until_its_player_is_erased(site, connect):
    await site.deal(rated=False)
    site.arrange("r4 k9", table="r1-3")
    page = await connect(secret := await site.secret())
    await page.ask("lay", "r1 r2 r3 r4", ["k9"])
    await site.service.referee.end(site.id, ANN.id, is_moderator=False)
    await page.ask("keep", "r1 r2 r3 r4", ["k9"])
    later = await connect(secret)
    assert (later.rows, "k9" in later.texts[0], "r4" in later.texts[0]) == (["r1 r2 r3"], False, False)
    await site.service.people.forget(ANN.id)
    assert await later.closing() == Closing.LINK_IS_DEAD
    assert rows(site.path, "SELECT DISTINCT secret, arrangement FROM seats") == [(None, None)]


async def test_rematch_takes_a_seat_but_by_a_link_alone_opens_nothing_and_lapses(site, connect):
    await site.deal()
    site.arrange("r1-3")
    ann, ben = await connect(ANN), await connect(BEN)
    await ann.ask("end", "r1 r2 r3")
    assert "go" not in await ann.ask("rematch")
    site.id = await site.service.matches.in_channel(2)
    assert (site.match.seats[0].name, site.match.seats[0].secret) == ("Ann", "")
    site.skipped += 3601
    assert "over" in (await ben.ask("rematch"))["refusal"]


async def test_a_tournaments_table_offers_neither_ready_nor_rematch(site, connect):
    await site.deal_tournament(games=2)
    await site.go_out()
    page = await connect()
    assert (page.state["can"], page.state["result"]["note"]) == ([], "Game 2 of 2 is dealt in a moment.")
    await site.service.referee.stop(site.id, 9, 1)
    assert "refusal" in await page.ask("rematch")
    assert (page.state["can"], "wins the tournament" in page.state["result"]["note"]) == ([], True)


async def test_three_players_totals_leave_out_the_word_that_would_not_fit(site, connect):
    await site.deal(ANN, BEN, CAT, games=2)
    site.arrange("r1-3", "k5", "k6")
    await site.take_turn()
    for person in site.people:
        await site.service.lobbies.ready(site.id, person.id, 1)
    assert [each["detail"] for each in (await connect()).state["players"]] == ["14 · +11", "14 · −5", "14 · −6"]


async def test_a_puzzle_solved_on_the_page_is_listed_where_its_link_was_shown(site, connect):
    site.skipped = 1_798_000_000 - site.service.clock()  # a Wednesday
    puzzle = await site.service.puzzles.begin(7, ANN)
    page = await connect(await site.service.links.for_exercise(puzzle, 7, ANN))
    laid = solved((await site.service.puzzles.of(day := site.service.puzzles.today())).position)
    for _ in range(2):
        assert "refusal" not in await page.ask("end", laid)
    assert (page.state["result"]["title"][:11], day) == ("Solved in 0", date(2026, 12, 23))
    assert [each.name for each in await site.service.puzzles.solvers(7, day)] == ["Ann"]


async def test_a_lesson_needs_its_whole_goal_and_one_link_follows_every_lesson(site, connect):
    lesson = await site.service.exercises.begin_lesson(ANN.id, 1)
    page = await connect(await site.service.links.for_exercise(lesson, 7, ANN))
    assert "more tiles" in (await page.ask("end", "b4 b5 b6 b7, k9 r9 o9"))["refusal"]
    assert "1 more" in page.play["verdict"]
    seen = page.state["seen"]
    assert await site.service.exercises.begin_lesson(ANN.id, 2) == lesson
    await page.receive()
    assert ("3 of 6" in page.state["title"], page.play["begun"]) == (True, False)
    assert "moved on" in (await page.ask("lay", "b4 b5 b6 b7, k9 r9 o9", seen=seen))["refusal"]


@pytest.mark.parametrize(("channel_id", "can"), [(9, ["easy"]), (None, [])])
async def test_the_last_lesson_starts_a_game_if_its_channel_can_hold_one(site, connect, channel_id, can):
    await site.service.servers.change_settings(7, {}, language="fr")
    lesson = await site.service.exercises.begin_lesson(ANN.id, 5)
    page = await connect(await site.service.links.for_exercise(lesson, 7, ANN, channel_id))
    assert "refusal" in await page.ask("easy")
    await page.ask("end", "k5 k6 k7 k8, r8 r9 r10 r11, o8 o9 o10")
    assert page.state["can"] == can
    answer = await page.ask("easy")
    assert "go" not in answer
    if can:
        match = await site.service.matches.view(await site.service.matches.in_channel(9))
        assert (match.options.level, len(match.game.hands)) == ("easy", 2)
        assert answer["notice"].endswith("and press Jouer.")  # as the server's board has it
    else:
        assert "refusal" in answer
        assert "/rummikub new" in page.state["result"]["note"]


async def test_try_it_opens_by_its_own_link(site, connect):
    await site.deal(ANN, BEN, CAT)
    await site.play_with_missed_chances()
    exercise = await site.service.reviews.try_it(key := MomentKey(site.id, 1, 1), ANN.id)
    page = await connect(await site.service.links.for_exercise(exercise, 1, ANN))
    await page.ask("end", solved((await site.service.reviews.moment(key, ANN.id))[1].position))
    assert page.state["result"]["title"] == "You found it"


async def test_only_tiles_from_racks_are_gold_and_the_turn_has_those_that_moved(site, connect):
    await site.deal()
    site.arrange("k4 k9", "k2", table="r4-7, b4-7")
    await (await connect(ANN)).ask("end", "r5 r6 r7, b5 b6 b7, k4 r4 b4")
    ben = await connect(BEN)
    assert [row["tiles"][at] for row in ben.play["rows"] for at in row.get("fresh", ())] == ["k4"]
    made = ben.state["turns"][-1]["added"][-1]
    assert (made["fresh"], made["moved"]) == ([0], [1, 2])


def counting(monkeypatch, owner, name):
    calls, original = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: calls.append(arguments) or original(*arguments))
    return calls


async def test_moves_and_secrets_wait_for_the_disk_and_drafts_do_not(site, connect, monkeypatch):
    await site.deal()
    site.arrange("r4 k9", table="r1-3")
    syncs = counting(monkeypatch, site.database, "write")
    page, counts = await connect(), [len(syncs)]
    await site.service.turns.edit(site.id, ANN.id, Typed("k9"), SeenOnPanel())
    for request in (("keep", "r1 r2 r3", ["k9", "r4"]), ("lay", "r1 r2 r3 r4"), ("end", "r1 r2 r3 r4")):
        assert "refusal" not in await page.ask(*request)
        counts.append(len(syncs))
    assert counts == [1, 1, 1, 2]


async def test_a_drop_loads_its_match_once(site, connect, monkeypatch):
    await site.deal()
    site.arrange("r4 k9", table="r1-3")
    page, loads = await connect(), counting(monkeypatch, matches, "load")
    for request in (("keep", "r1 r2 r3", ["k9", "r4"]), ("lay", "r1 r2 r3 r4"), ("ping",)):
        await page.ask(*request)
    assert (len(loads), page.rows) == (3, ["r1 r2 r3 r4"])


async def test_anyone_seated_is_offered_start_once_the_host_has_been_silent_for_five_minutes(site, connect):
    await site.open()
    page = await connect(BEN)
    assert page.state["can"] == []
    rows(site.path, "UPDATE matches SET waiting_since = ?", time.time() - 5 * 60 + 1)
    await page.ask("ping")
    while "start" not in page.state["can"]:  # with no change to the match, and no request
        await page.receive()
    assert page.state["result"]["note"] == "Your tiles will appear here when you press Start."
    assert "refusal" not in await page.ask("start")
    assert site.match.live_game
