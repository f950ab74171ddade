"""Each way that Discord can refuse or fail gets the response that chat/delivery/failures.py gives it."""

import asyncio

import pytest

from .host import FIRST_WAIT, answer, labels, line, until

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture
def discord(running):
    return running.discord


def fail_posts(table, *how, **details):
    table.discord.fail("POST", f"/channels/{table.channel.id}/messages", *how, **details)
    return len(table.discord.requests)


async def quietly():
    """Long enough for two retries."""
    await asyncio.sleep(6 * FIRST_WAIT)


async def test_passing_failures_end_in_one_current_board_and_slow_no_other_channel(running):
    ways = [(429, False), (500, False), (503, False), (None, False), (500, True), (503, True), (None, True)]
    healthy, *tables = await asyncio.gather(*(running.table().start() for _ in range(len(ways) + 1)))
    for table, (status, applied) in zip(tables, ways, strict=True):
        fail_posts(table, status, applied=applied)
        await table.slash(table.on_turn, "draw")
    since = fail_posts(stuck := await running.table().start(), 503, times=99)
    await stuck.slash(stuck.on_turn, "draw")
    await healthy.slash(healthy.on_turn, "draw")
    await healthy.caught_up()
    for table in tables:
        await table.caught_up()
        pings = [m.pinged for m in table.discord.messages.values() if m.channel is table.channel and m.pinged]
        assert (len(pings), pings[-1]) == (2, {table.on_turn.id})
    await until(lambda: len(stuck.requests("POST", since)) > 2)
    assert {each.status for each in stuck.requests("POST", since)} == {503}


async def test_a_board_that_landed_unheard_is_replaced_if_the_game_has_moved_on(running):
    table = await running.table().start()
    fail_posts(table, 503, applied=True, times=99)
    await table.slash(table.on_turn, "draw")
    await until(lambda: len(table.public) == 2)
    await table.slash(table.on_turn, "draw")
    table.discord.mend()
    await table.caught_up()
    assert table.board.pinged == {table.on_turn.id}


async def test_a_board_that_landed_unheard_and_was_deleted_is_posted_again(running):
    table = await running.table().start()
    fail_posts(table, 503, applied=True, times=99)
    await table.slash(table.on_turn, "draw")
    await until(lambda: len(table.public) == 2)
    table.board.deleted = True
    table.discord.mend()
    await table.caught_up()
    assert table.board.pinged == {table.on_turn.id}


@pytest.mark.parametrize(("status", "applied"), [(503, True), (None, True), (503, False), (None, False)])
async def test_an_answer_to_new_that_fails_leaves_one_lobby_which_works(running, discord, status, applied):
    table, since = running.table(), len(discord.requests)
    discord.fail("POST", "/callback", status, applied=applied)
    await table.open()
    await until(lambda: "player1" in table.board.text)
    assert (len(table.public), table.requests("POST", since)) == (1, [])
    assert ["40060" in problem for problem in discord.problems] == [True] * applied
    discord.problems.clear()


@pytest.mark.parametrize("trouble", ["deleted", "archived", 30046, 50005])
async def test_a_board_that_cannot_be_edited_is_posted_anew(running, discord, trouble):
    table = await running.table(players=1, type=11, parent=discord.channel.id).open(computers=1)
    await table.caught_up()
    old = table.board
    old.deleted, table.channel.archived = trouble == "deleted", trouble == "archived"
    if trouble in (30046, 50005):
        discord.fail("PATCH", f"/channels/{table.channel.id}/", 400, trouble)
    await table.slash(table.on_turn, "draw")
    await table.caught_up()
    assert table.board is not old


@pytest.mark.parametrize("code", [10003, 10004])
async def test_a_channel_or_server_that_is_gone_closes_the_game(running, code):
    table = await running.table().start()
    fail_posts(table, 404, code)
    await table.slash(table.on_turn, "draw")
    await until(lambda: not table.match)


@pytest.mark.parametrize(
    ("status", "code", "words"),
    [
        *((403, code, "the clock stands still") for code in (50001, 50013, 160005)),
        *((status, code, "a fault on my side") for status, code in ((400, 50035), (400, 50006), (413, 40005))),
    ],
)
async def test_a_permanent_refusal_is_explained_and_not_retried_until_someone_acts(running, status, code, words):
    table = await running.table().start()
    tries = 1 if status == 403 else 2  # the second is in words
    since = fail_posts(table, status, code, times=tries)
    await table.slash(table.on_turn, "draw")
    await until(lambda: f"Match {table.match.id}: the board was not posted" in running.log.read_text())
    await quietly()
    assert len(table.requests("POST", since)) == tries
    assert words in answer(await table.slash(table.on_turn, "rack")).text
    await table.caught_up()
    assert (f"ERROR rummikub_bot.chat.delivery.publisher: Match {table.match.id}" in running.log.read_text()) == (
        status != 403
    )


async def test_no_post_is_tried_while_a_permission_is_known_to_be_missing(running):
    table = await running.table().start()
    table.channel.permissions &= ~(1 << 11)
    since = len(table.discord.requests)
    assert "Send Messages" in answer(await table.slash(table.on_turn, "draw")).text
    await quietly()
    assert not table.requests("POST", since)


@pytest.mark.parametrize(("code", "names"), [(400001, True), (200000, False), (50035, True), (40005, True)])
async def test_a_blocked_board_falls_back_to_plain_text(running, code, names):
    table = await running.table().start()
    fail_posts(table, 400, code)
    for _ in range(2):
        await table.slash(table.on_turn, "draw")
        await table.caught_up()
        assert (table.board.files, line(table.board, "Table"), "player0" in table.board.text) == ([], "empty", names)


@pytest.mark.parametrize("refusal", [(400, 400001), (400, 50035), (413, 40005), (413, 0), (403, 50013)])
async def test_whatever_refuses_a_picture_the_answer_comes_in_words_and_the_log_says_why(running, discord, refusal):
    table = await running.table().open()
    waiting = answer(await table.slash(table.people[1], "rack"))
    discord.refuse_uploads, since = refusal, len(running.log.read_text())
    started = answer(await table.slash(table.people[0], "rummikub start"))
    await until(lambda: "Rack:" in waiting.text)
    await discord.click(table.people[0], started, "More")
    assert "Less" in labels(started)
    for panel in (started, waiting):
        assert (panel.files, len(line(panel, "Rack").split())) == ([], 14)
    assert f"in words: {refusal[0]} " in running.log.read_text()[since:]
    assert f"(error code: {refusal[1]}): injected" in running.log.read_text()[since:]


async def test_a_slow_upload_never_costs_the_acknowledgement(running, discord):
    table = await running.table(players=3).start()
    typing, tapping, pressing = table.people
    panel = answer(await table.slash(tapping, "rack"))
    discord.upload_seconds = [3.1] * 3
    asked = await asyncio.gather(
        table.slash(typing, "rack"),
        discord.click(tapping, panel, "More"),
        discord.click(pressing, table.board, "My rack"),
    )
    assert [(each.ack_seconds is not None, len(answer(each).files)) for each in asked] == [(True, 2)] * 3
    assert "Less" in labels(panel)


@pytest.mark.parametrize(("status", "code", "requests"), [(404, 10062, 1), (400, 40060, 2)])
async def test_a_late_or_doubled_acknowledgement_is_not_retried_and_the_move_stands(
    running, discord, status, code, requests
):
    table = await running.table().start()
    discord.fail("POST", "/callback", status, code)
    since, drawing = len(discord.requests), asyncio.create_task(table.slash(table.on_turn, "draw"))
    await until(lambda: table.match.game.step)
    await table.caught_up()
    await quietly()
    drawing.cancel()
    sent = [each.path for each in discord.requests[since:] if "/secret-" in each.path]
    assert (len(sent), len(set(sent))) == (requests, requests)


@pytest.mark.parametrize(("status", "applied"), [(None, False), (None, True), (500, True)])
async def test_a_draw_whose_acknowledgement_fails_still_shows_the_tile_once(running, discord, status, applied):
    table = await running.table().start()
    discord.fail("POST", "/callback", status, applied=applied)
    drawing = await discord.click(table.on_turn, table.board, "Draw")
    await until(lambda: drawing.followups)
    await table.caught_up()
    assert ("you drew" in answer(drawing).text, table.match.game.step) == (True, 1)
    assert all("40060" in problem for problem in discord.problems)
    discord.problems.clear()


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027)])
async def test_with_a_dead_token_the_channel_gets_the_board_and_never_the_rack(running, discord, status, code):
    table = await running.table().start()
    for method in ("POST", "DELETE"):
        discord.fail(method, "/webhooks/", status, code, times=3)
    since = len(discord.requests)
    drawing = asyncio.create_task(discord.click(table.on_turn, table.board, "Draw"))  # it is never answered
    await until(lambda: any(each.method == "POST" and each.status == status for each in discord.requests[since:]))
    await table.caught_up()
    await quietly()
    drawing.cancel()
    assert (table.match.game.step, [each for each in table.public if "Rack" in each.text]) == (1, [])


@pytest.mark.parametrize(("code", "tries"), [(50007, 1), (50278, 1), (40003, 2)])
async def test_a_refused_direct_message_leaves_the_mention(running, discord, code, tries):
    table = await running.table().start()
    first = table.on_turn
    other = next(each for each in table.people if each is not first)
    await discord.press(other, table.board, f"rk:notify:{table.match.id}:1")
    discord.fail("POST", "/users/@me/channels", 400 if code == 40003 else 403, code, times=5)
    since = len(discord.requests)
    for player in (first, other, first):
        await table.slash(player, "draw")
        await table.caught_up()
        await quietly()
    assert table.board.pinged == {other.id}
    assert len([each for each in discord.requests[since:] if each.path.startswith("/users")]) == tries


async def test_the_log_names_games_and_holds_no_token_or_rack(running, discord):
    table = await running.table().start()
    rack = line(answer(await table.slash(table.on_turn, "rack")), "Rack")
    discord.fail("POST", "/callback", None, times=2)
    await table.slash(table.on_turn, "rack")
    logged = running.log.read_text()
    assert "did not take the answer" in logged
    assert not [secret for secret in ("secret-", running.settings["DISCORD_TOKEN"], rack[:8]) if secret in logged]
