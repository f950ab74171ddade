"""Seeded properties of typing: nothing is played unseen, and no draft is lost."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from rummikub_bot.language import LANGUAGES, speaking
from rummikub_bot.language.vocabulary import spoken_vocabulary
from rummikub_bot.model.draft import Draft
from rummikub_bot.service.drafting import Drafting, Press
from rummikub_bot.service.limits import Limits
from rummikub_bot.service.previews import SeenOnPanel
from rummikub_bot.service.reader import MoveReader
from rummikub_bot.service.searcher import InlineSearcher
from rummikub_engine import Position, Rules, best_play
from rummikub_engine.notation.vocabulary import ENGLISH
from rummikub_engine.reading.resolve import propose
from rummikub_engine.tapping.moving import pickable
from tests.engine.test_tapping import Hands
from tests.engine.turns import random_position

SHORT_WORDS = ("to", "from", "set", "j")


@pytest.fixture
def drafting():
    return Drafting(MoveReader(InlineSearcher(), Limits()), InlineSearcher(), Limits())


def plays(random, count):
    positions = (random_position(random, Rules(), random.randint(2, 6), 10) for _ in range(count))
    return [(position, play) for position in positions if (play := best_play(position))]


def half_drafts(random, count):
    for _ in range(count):
        rules = Rules.named(random.choice(["classic", "modern"]))
        hands = Hands(random_position(random, rules, random.randint(1, 6), 10, highest=8, opened=random.random() < 0.9))
        for _ in hands.wander(random, 5):
            picks = sorted(random.sample(pickable(hands.position, hands.layout), random.randint(0, 2)))
            yield hands.position, Draft(hands.layout, ("",), tuple(picks))


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.slow
async def test_no_text_with_a_word_in_it_ends_a_turn_unseen(drafting, code):
    random, outcomes = Random(code), Counter()
    moves = plays(random, 25)
    with speaking(LANGUAGES[code]):
        words = {word for word, _, _ in (*ENGLISH.listed(), *spoken_vocabulary().own)} - set(SHORT_WORDS)
        for word in sorted(words):
            position, play = random.choice(moves)
            pieces = play.move.split()
            at = random.randint(0, len(pieces))
            pieces[at : at + random.randint(0, 1)] = [word]
            text = " ".join(pieces)
            entry = await drafting.entered(position, Draft(), text, 1, to_play=True)
            assert not entry.sure, text
            outcomes[bool(entry.refusal)] += 1
            if not entry.refusal:  # what is shown is the move that was read, and it can be typed back
                again = await drafting.entered(position, entry.draft, entry.draft.text, 1, to_play=True)
                assert Counter(again.sure.table) == Counter(propose(position, text, spoken_vocabulary()).table), text
        for position, play in moves:
            assert (await drafting.entered(position, Draft(), play.move, 1, to_play=True)).sure, play.move
    assert min(outcomes[True], outcomes[False]) > 7


@pytest.mark.slow
async def test_unchanged_text_changes_nothing_and_unreadable_text_leaves_the_draft(drafting):
    tried = 0
    for position, draft in half_drafts(Random(1), 100):
        if text := (await drafting.preview(position, draft)).as_text:
            tried += 1
            assert await drafting.entered(position, draft, f" {text}\n", 1, to_play=False) == (draft, None, None)
        for to_play in (False, True):
            after, refusal, _ = await drafting.entered(position, draft, f"{text} r77", 1, to_play=to_play)
            assert (after, bool(refusal)) == (replace(draft, mistyped=f"{text} r77".strip()), True)
            assert replace(after.undone(), revision=0) == draft
    assert tried > 300


@pytest.mark.slow
async def test_undo_returns_to_the_draft_whatever_was_typed(drafting):
    random, replaced = Random(2), 0
    for position, draft in half_drafts(random, 60):
        text = " ".join(map(str, random.sample(position.rack, random.randint(1, 2))))
        after, _, sure = await drafting.entered(position, draft, text, 1, to_play=random.random() < 0.5)
        if sure:
            assert Counter(draft.move.played) <= Counter(sure.played), text
        elif after.move != draft.move:
            replaced += 1
            while after.move != draft.move:  # the first press unticks any table tiles
                seen = SeenOnPanel(after.revision, frozenset((await drafting.preview(position, after)).picks))
                assert after.earlier[-1] == draft.move
                after = await drafting.edited(position, after, Press.UNDO, seen, 1)
    assert replaced > 50


async def test_a_typed_draft_survives_a_change_of_language(drafting):
    position = Position.parse("r4-6, kbo7", "r7 b9 k1")
    for said, refused in (("rode 7 bij set 2", False), ("rode 7 bij set 2 en blauwe 9", True)):
        with speaking(LANGUAGES["nl"]):
            draft = (await drafting.entered(position, Draft(), said, 1, to_play=True)).draft
        with speaking(LANGUAGES["ko"]):
            preview = await drafting.preview(position, draft)
        assert (str(preview.layout.added), bool(preview.outcome.refusal)) == ("2: k7 r7 b7 o7", refused)
