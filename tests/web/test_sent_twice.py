"""A page sends a request again whenever its answer is lost."""

from secrets import token_hex

import pytest

from rummikub_bot.service.lobbies import Person, Place
from rummikub_bot.web.messages import Verb
from rummikub_bot.web.sockets import Closing
from tests.stored import connected, rows

from .site import ANN, BEN, CAT, Site

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def in_a_game(site, rack="k4 k9"):
    await site.deal(assist=True, games=2)
    site.arrange(rack, "k1", table="r4-7, b4-7")
    return await site.secret()


async def about_to_go_out(site):
    return await in_a_game(site, "r8")


async def in_a_lobby(site):
    await site.open()
    return await site.secret()


async def between_games(site):
    await about_to_go_out(site)
    await site.take_turn()
    await site.service.lobbies.ready(site.id, BEN.id, 1)
    return await site.secret()


async def paused(site):
    secret = await in_a_game(site)
    await vote_to_pause(site)
    return secret


async def vote_to_pause(site):
    for person in (ANN, BEN):
        await site.service.referee.vote(site.id, person.id, "pause")


async def after_a_match(site):
    await site.deal()
    site.arrange("r1-3")
    secret = await site.secret()
    await site.take_turn()
    return secret


async def in_the_last_lesson(site, number=5):
    return await site.service.links.for_exercise(await site.service.exercises.begin_lesson(ANN.id, number), 7, ANN, 9)


async def in_a_lesson(site):
    return await in_the_last_lesson(site, 2)


async def in_practice(site):
    return await site.service.links.for_exercise(await site.service.practice.begin(ANN.id, 2), 7, ANN)


PLAYED, LAST_LESSON = "r5 r6 r7, b5 b6 b7, k4 r4 b4", "k5 k6 k7 k8, r8 r9 r10 r11, o8 o9 o10"
CASES = [
    (
        in_a_game,
        [
            ("ping",),
            ("show",),
            ("hide",),
            ("touch",),
            ("prefer",),
            ("keep", "r4 r5 r6 r7, b4 b5 b6 b7"),
            ("lay", PLAYED),
            ("end", PLAYED),
        ],
    ),
    (in_a_game, [("lay", "r4 r5 r6 r7, b4 b5 b6 b7, k4"), ("lay", PLAYED), ("undo",)]),
    (in_a_game, [("hint",), ("hint",), ("hint",), ("draw",)]),
    (about_to_go_out, [("end", "r4 r5 r6 r7 r8, b4 b5 b6 b7")]),
    (in_a_lobby, [("start",)]),
    (between_games, [("ready",)]),
    (paused, [("resume",)]),
    (after_a_match, [("rematch",)]),
    (in_practice, [("show_answer",)]),
    (in_a_lesson, [("next",), ("next",)]),
    (in_the_last_lesson, [("keep", LAST_LESSON), ("lay", LAST_LESSON), ("undo",), ("end", LAST_LESSON), ("easy",)]),
]


async def everything_stored(site):
    for (match_id,) in rows(site.path, "SELECT id FROM matches"):
        await site.service.computers.wait_for_turns(match_id)
    with connected(site.path) as sql:
        return list(sql.iterdump())


async def lobby_of_namesakes(site):
    await site.open(ANN, BEN, CAT._replace(name="Ben"), Person(4, "Ben"))


async def dealt(site):
    await site.deal(ANN, BEN, CAT)


async def on_bens_clock(site):
    await site.deal(BEN, ANN)


async def just_drew(site):
    await site.deal()
    await site.service.turns.draw(site.id, ANN.id)


async def asked_by_ben(site):
    await site.deal(BEN, ANN)
    await site.service.turns.draw(site.id, BEN.id)
    await site.service.takebacks.agree(site.id, BEN.id, 1, site.match.game.step - 1)


async def waiting_for_ben(site):
    await site.deal(BEN, ANN, CAT, clock=0, rated=False)
    await site.keep_waiting()


async def with_a_seat_reserved(site):
    await site.open(BEN, CAT, place=Place(1, 9))
    await site.service.lobbies.reserve(site.id, BEN.id, [ANN.id])
    await site.open()


async def with_a_game_to_review(site):
    await dealt(site)
    await site.secret()
    await site.play_with_missed_chances()


# Each is pressed at the table, or else in My games.
PRESSES = [
    (lobby_of_namesakes, {"Add computer": "computers", "Remove \u2068Ben (1)\u2069": "remove", "End the game": "stop"}),
    (Site.open, {"Helping hand": "helping_hand", "Help \u2068Ben\u2069": "helping_hand"}),
    (on_bens_clock, {"More time": "more_time"}),
    (just_drew, {"Take back turn": "take_back"}),
    (asked_by_ben, {"Allow it": "take_back"}),
    (asked_by_ben, {"Play on": "play_on"}),
    (dealt, {"Practice": "practise", "Gentle": "practise"}),
    (dealt, {"Pause": "pause", "Ask to end": "vote_to_end", "Notify me": "notify", "Leave": "leave"}),
    (waiting_for_ben, {"Ask to play on without \u2068Ben\u2069": "vote_to_remove", "Keep waiting": "keep_waiting"}),
    (Site.deal_tournament, {"Standings": "standings", "Today's puzzle": "puzzle", "Lessons": "learn"}),
    (with_a_seat_reserved, {"Join": "join"}),
    (with_a_seat_reserved, {"Decline": "decline", "Sign out": "sign_out"}),
    (with_a_game_to_review, {"Review": "review", "Try it": "try_it"}),
]


@pytest.mark.parametrize(("arrange", "presses"), PRESSES, ids=lambda each: getattr(each, "__name__", ""))
@pytest.mark.slow
async def test_a_repeated_press_changes_nothing(site, connect, arrange, presses):
    await arrange(site)
    key, sheet = token_hex(16), None
    link = (
        await site.service.sign_ins.with_ticket(site.match.seats[0].secret, ANN.id, 1) if site.match.closure else None
    )
    await connect(link or await site.ticket(), offer=key)
    for label, verb in presses.items():
        page = await connect("", key=key, at=site.id)
        page.sheet = sheet
        page = page if label in page.buttons else await connect("", key=key)
        first, before = await page.press(label), await everything_stored(site)
        sent, sheet = page.last_request, page.sheet
        assert (sent["do"], "refusal" in str(first)) == (verb, False)
        again = await connect("", key=key, at=page.welcome["signedIn"]["at"])
        if verb in ("leave", "sign_out"):
            assert again.welcome in (Closing.LINK_IS_DEAD, Closing.SIGNED_OUT)  # so it cannot be sent again
        elif verb == "try_it":
            assert "go" in await again.send(sent)  # it starts afresh, and the first was never seen
        else:
            assert (said(await again.send(sent)), await everything_stored(site)) == (said(first), before)


def said(answer):
    return {name: value for name, value in answer.items() if name not in ("state", "now")}


@pytest.mark.parametrize(("arrange", "requests"), CASES, ids=lambda each: getattr(each, "__name__", ""))
@pytest.mark.slow
async def test_a_repeat_changes_nothing_and_gets_the_same_answer(site, connect, arrange, requests):
    page = await connect(secret := await arrange(site))
    for request in requests:
        first, before = await page.ask(*request), await everything_stored(site)
        assert first["answer"]
        assert "refusal" not in first
        await page.socket.close()
        page, sent = await connect(secret), page.last_request
        assert (said(await page.send(sent)), await everything_stored(site)) == (said(first), before)


async def test_every_request_has_a_case():
    pressed = {verb for _, presses in PRESSES for verb in presses.values()}
    pressed |= {"accept", "erase"}  # after which they cannot be sent again, as test_guests.py shows
    assert pressed | {verb for _, requests in CASES for verb, *_ in requests} == set(Verb)


async def test_a_late_resume_does_not_end_the_next_pause(site, connect):
    page = await connect(await paused(site))
    await page.ask("resume")
    await vote_to_pause(site)
    assert ("refusal" in await page.send(page.last_request), site.match.paused is not None) == (True, True)


async def test_a_late_pause_does_not_follow_a_resume(site, connect):
    page = await connect(await in_a_game(site))
    await site.service.referee.vote(site.id, BEN.id, "pause")
    await page.press("Pause")
    await site.service.referee.resume(site.id, BEN.id)
    await page.send(page.last_request)
    assert (site.match.paused, site.match.votes) == (None, ())


async def test_a_late_draw_is_not_played_again_after_it_was_taken_back(site, connect):
    await site.deal(ANN, computers=1)
    page = await connect(await site.secret())
    await page.ask("draw")
    draw = page.last_request
    await page.press("Take back turn")
    before = await everything_stored(site)
    await page.send(draw)
    assert (site.match.game.had_takeback, await everything_stored(site)) == (True, before)
