"""Whatever the bot prints as a move, a set or a fix can be typed back, and means the same."""

import re
from collections import Counter
from random import Random

import pytest

from rummikub_bot.chat.text import drafts, tables
from rummikub_engine import MoveError, Position, Rules, best_play
from rummikub_engine.notation.layout import parse_table
from rummikub_engine.notation.move import shorthand
from rummikub_engine.notation.parts import parse_parts
from rummikub_engine.reading.resolve import propose
from rummikub_engine.refusals import Reason
from rummikub_engine.sets import run
from rummikub_engine.tapping.layout import Layout
from rummikub_engine.tapping.wording import quick_wording, wording, wording_so_far
from rummikub_engine.tiles import COLOURS, JOKER, tile
from tests.engine.test_tapping import Hands
from tests.engine.turns import SHORT_SETS, random_position, random_turn

both_rules = pytest.mark.parametrize("name", ["classic", "modern"])


@pytest.mark.slow
def test_every_way_of_printing_a_set():
    random = Random(1)
    long_runs = [
        run(tuple(JOKER if random.random() < 0.2 and n != low else tile(colour, n) for n in range(low, high)))
        for colour in COLOURS
        for low in range(1, 8)
        for high in range(low + 6, 15)
    ]
    for each in (*SHORT_SETS, *long_runs):
        labels = (drafts.offer_label(each, in_words=in_words) for in_words in (False, True))
        for printed in (str(each), shorthand(each), tables.with_jokers_shown(each), *labels):
            assert list(parse_table(printed)) == [each], printed


def turns(name, count):
    random = Random(name)
    for _ in range(count):
        position = random_position(random, Rules.named(name), random.randint(1, 14), random.randint(3, 14))
        best, other = best_play(position), random_turn(random, position)
        for move in filter(None, (best and best.move, other and wording(position, _layout(position, other)))):
            yield position, move, position.play(move)


def _layout(position, sets):
    return Layout.of(position, dict(enumerate(sets, 1)), 0, sum(each.bag for each in sets) - position.table.bag)


@both_rules
@pytest.mark.slow
def test_every_way_of_printing_a_move(name):
    additions = 0
    for position, move, then in turns(name, 75):
        proposal = propose(position, move)
        layout = Layout.proposed(position, proposal)
        typed = quick_wording(position, layout) or wording(position, layout)
        on_the_board = tables.as_additions(layout.removed, layout.added)
        additions += " on set " in on_the_board
        printed = [
            *re.findall("`(.*)`", drafts.could_have_typed(typed)),
            wording_so_far(position, layout),
            drafts.suggestion(move, position, proposal, False) if drafts.has_room_for_verdict(move) else "",
            on_the_board,
        ]
        for text in filter(None, printed):
            again = position.play(text)
            assert (Counter(again.table), again.rack) == (Counter(then.table), then.rack), (position, text)
        assert parse_table("\n".join(tables.set_lines(then.table, True))) == then.table
    assert additions > 10


@both_rules
@pytest.mark.slow
def test_an_unfinished_draft_opens_as_text_that_names_the_sets_it_has_made(name):
    random, named = Random(name), 0
    for _ in range(40):
        hands = Hands(random_position(random, Rules.named(name), 8, 8, highest=8))
        list(hands.wander(random, 4))
        text = wording_so_far(hands.position, hands.layout)
        if read := propose(hands.position, text).move:
            assert not Counter(each.set for each in read.named) - Counter(hands.layout.added), text
            named += len(read.named)
        assert parse_parts(text) or not hands.layout.played
    assert named > 20


LOW_SETS = [each for each in SHORT_SETS if len(each) == 3 and each.low < 6 and not each.jokers]
SLIPS = (
    "r7-3",
    "bl",
    "bk",
    "blk",
    "blue black",
    "red red",
    "green",
    "99",
    "0",
    "-",
    " - ",
    "=",
    "j=",
    "j1",
    " to ",
    " from ",
)


def slip(random, position):
    """A move with some tiles right, and often something wrong."""
    if random.random() < 0.2:
        return f"{random.choice(position.rack)} {random.randint(1, 4)}"
    tiles = [*position.rack, *(tile for each in position.table for tile in each.tiles)]
    words = [str(each) for each in sorted(random.sample(tiles, random.randint(1, 4)), reverse=random.random() < 0.3)]
    if random.random() < 0.5:
        words = [*random.choice(LOW_SETS).words(), ",", *words[:1]]
    for _ in range(random.randint(0, 2)):
        words.insert(random.randint(0, len(words)), random.choice([*SLIPS, *map(str, range(1, 9))]))
    return random.choice([" ", ""]).join(words)


@pytest.mark.slow
def test_every_fix_can_be_read_and_every_choice_can_be_played():
    random, seen = Random(2), Counter()
    for _ in range(150):
        position = random_position(random, Rules(), 4, 20, highest=7, opened=random.random() < 0.8)
        for text in (slip(random, position) for _ in range(30)):
            if not (refusal := propose(position, text).refusal):
                continue
            seen[refusal.reason] += 1
            for choice, tiles in re.findall("^- `(.*)`(?: plays (.*))?", str(refusal), re.MULTILINE):
                assert not tiles or " ".join(map(str, propose(position, choice).played)) == tiles, (text, choice)
            is_quoting = refusal.reason in (Reason.UNKNOWN_WORD, Reason.UNCLEAR, Reason.BLUE_OR_BLACK)
            for fix in re.findall("`(.*?)`", str(refusal))[is_quoting:]:
                assert not re.search(r"\d", fix) or parse_parts(fix), (text, fix)
    assert min(seen[each] for each in (Reason.BLUE_OR_BLACK, Reason.UNCLEAR, Reason.BACKWARD_RANGE)) > 10
    assert min(seen[each] for each in (Reason.TWO_MEANINGS, Reason.BESIDE_NAMED_SET, Reason.STRANDED)) > 0


@pytest.mark.parametrize(
    ("table", "rack", "text"),
    [("", "kbr7", "r b k"), ("", "r3-5", "r3 to 5"), ("", "r3-6", "r3-5, r6"), ("", "r3-5", "r5-3")],
)
def test_a_fix_for_a_whole_move_plays(table, rack, text):
    position = Position.parse(table, rack)
    with pytest.raises(MoveError) as refusal:
        position.play(text)
    fixes = [fix for fix in re.findall("`(.*?)`", str(refusal.value)) if re.search(r"\d", fix)]
    assert [str(position.play(fix).rack) for fix in fixes] == [""]
