"""A page sends a request again whenever its answer is lost."""

import pytest

from rummikub_bot.web.messages import Verb
from tests.stored import connected, rows

from .site import ANN, BEN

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
    (in_a_lesson, [("next",), ("next",)]),
    (in_the_last_lesson, [("keep", LAST_LESSON), ("lay", LAST_LESSON), ("undo",), ("end", LAST_LESSON), ("easy",)]),
]


async def everything_stored(site):
    for (match_id,) in rows(site.path, "SELECT id FROM matches"):
        await site.service.computers.wait_for_turns(match_id)
    with connected(site.path) as sql:
        return list(sql.iterdump())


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
    assert {verb for _, requests in CASES for verb, *_ in requests} == set(Verb)


async def test_a_late_resume_does_not_end_the_next_pause(site, connect):
    page = await connect(await paused(site))
    await page.ask("resume")
    await vote_to_pause(site)
    assert ("refusal" in await page.send(page.last_request), site.match.paused is not None) == (True, True)
