import re
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from rummikub_engine import Position, Rules
from rummikub_engine.events import Played
from rummikub_engine.tiles import JOKER, TILES, Rack, tile
from rummikub_images import table_png, tiles
from rummikub_images.canvas import Pen
from rummikub_images.chart import rating_png, scale
from rummikub_images.palette import CHALK, CREAM, FELT, GOLD, INKS, IVORY, PURPLE, SKY
from rummikub_images.places import Places, arrange, arrange_in_places
from rummikub_images.play import after_png, before_png
from rummikub_images.rack import rack_png
from rummikub_images.replay import Frame, replay_gif
from rummikub_images.table import _empty_place, _empty_table, _label, marked_table_png


def opened(png):
    return Image.open(BytesIO(png)).convert("RGB")


def table(text):
    return Position.parse(text, rules=Rules(players=6)).table


def pixels_of(picture, colour):
    return {each: count for count, each in picture.convert("RGB").getcolors()}.get(colour, 0)


def luminance(colour):
    linear = [(v / 12.92 if (v := level / 255) <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4) for level in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(
    ("ink", "ground"), [*((ink, face) for ink in (*INKS.values(), PURPLE) for face in (IVORY, CREAM)), (CHALK, FELT)]
)
def test_contrast_is_three_to_one_or_better(ink, ground):
    dark, light = sorted(map(luminance, (ink, ground)))
    assert (light + 0.05) / (dark + 0.05) >= 3


@pytest.mark.parametrize(("marked", "face"), [(False, IVORY), (True, CREAM)])
def test_the_palette_keeps_those_colours_exactly(marked, face):
    for each in TILES:
        picture = tiles.sprite(each, FELT, marked)
        assert pixels_of(picture, INKS.get(each.colour, PURPLE)) > 60
        assert pixels_of(picture, face) > 1000


def test_every_tile_has_its_own_shape_without_colour():
    def shape(each):
        return tiles.sprite(each, FELT).convert("L").point(lambda level: 255 * (level < 190))

    shapes = {each: shape(each) for each in TILES}
    for one, other in combinations(TILES, 2):
        assert ImageChops.difference(shapes[one], shapes[other]).histogram()[255] > 25, (one, other)


@pytest.mark.parametrize(
    "text",
    [
        "r1-13",
        "r1-3, k1-13, krbo5",
        ", ".join(f"{colours}{n}" for colours in ("krb", "rbo", "kbo") for n in range(1, 14)),
    ],
)
def test_every_tile_is_whole_and_in_its_place(text):
    sets = table(text)
    picture, (_, corners) = opened(table_png(sets)), arrange(sets)
    for each, (x, y) in zip(sets, corners, strict=True):
        for place, one in enumerate(each.tiles):
            left, top = x + place * tiles.WIDTH, y + 28
            shown = picture.crop((left, top, left + tiles.WIDTH, top + tiles.HEIGHT))
            assert shown.tobytes() == tiles.sprite(one, FELT).convert("RGB").tobytes()
    assert tiles.WIDTH * 340 / picture.width >= 22


def test_marks_locks_numbers_and_what_a_joker_stands_for_all_show():
    pictures = [
        table_png(table("r9 j j")),
        table_png(table("r9 j=b9 j")),
        table_png(table("2: r9 j j")),
        marked_table_png(table("r9 j j"), locks=True),
        marked_table_png(table("r9 j j"), {(1, 0)}),
        table_png([]),
    ]
    assert len(set(pictures)) == len(pictures)
    assert marked_table_png(table("r9-11"), locks=True) == table_png(list(table("r9-11")))


def test_changed_tiles_are_those_new_to_their_set():
    before = Position.parse("r4-7, k1 k2 j, o1-3", "k4 b4 k3")
    assert before.play("krb4, k3").table.changed_since(before.table) == {(2, 2), (2, 3), (4, 0), (4, 1), (4, 2)}


def test_only_one_of_two_twins_is_marked_as_drawn():
    seven = tile("r", 7)
    one, both = (opened(rack_png(Rack([seven, seven, JOKER]), marked=[seven] * n)) for n in (1, 2))
    assert 2 * pixels_of(one, CREAM) == pixels_of(both, CREAM) > 0


@pytest.mark.parametrize("by_number", [False, True])
def test_a_huge_rack_shows_every_tile(by_number):
    rack = Rack(TILES[:26] * 2)
    expected = sum(pixels_of(tiles.sprite(each, FELT), IVORY) for each in rack)
    assert pixels_of(opened(rack_png(rack, by_number=by_number)), IVORY) == pytest.approx(expected, rel=0.005)


def test_a_drafts_tray_adds_to_the_picture_and_covers_nothing():
    sets = table("r3-5, kbo7")
    plain, draft = (opened(marked_table_png(sets, **extra)) for extra in ({}, {"tray": TILES[:14]}))
    above = (0, 0, plain.width, plain.height - 30)
    assert draft.height > plain.height + 2 * tiles.HEIGHT
    assert not ImageChops.difference(plain.crop(above), draft.crop(above)).getbbox()
    assert pixels_of(draft, IVORY) > 3 * pixels_of(plain, IVORY)


def test_each_frame_of_a_replay_is_that_table_with_nothing_left_from_the_last():
    before, after = table("r3-8, kbo7"), table("k5 b5 j, r3-5, r7-9")
    both = Image.open(BytesIO(replay_gif([Frame(before, (3,), 10, 12), Frame(after, (0,), 11, 1), Frame(after, (0,))])))
    alone = Image.open(BytesIO(replay_gif([Frame(after, (1,), 1, 1), Frame(after, (0,))])))
    both.seek(2)
    alone.seek(1)
    assert both.n_frames == 3
    assert not ImageChops.difference(both.convert("RGB"), alone.convert("RGB")).getbbox()
    assert pixels_of(both, IVORY) > 0


def test_sets_stay_in_their_places_while_a_draft_changes_others():
    before = table("r5-7, b5-7, o5-7, k1-4, kbo9, r9-13")
    places = Places(tuple(zip(before.numbers, map(len, before), strict=True)), new=(7, 8))
    _, corners = arrange_in_places(before, places)
    assert [corners[number] for number in before.numbers] == arrange(before)[1]
    for draft in ("2: b5-7; 4: k1-3; 5: kbo9; 6: r9-13; 8: krb5", "1: r5-7; 3: o5-9; 5: krbo9; 6: r9-11; 7: krb6"):
        (width, _), now = arrange_in_places(table(draft), places)
        assert now == corners
        assert all(now[n][0] + len(each) * tiles.WIDTH < width for n, each in table(draft).numbered().items())


def test_a_set_that_outgrows_its_row_covers_no_other():
    grown = table("r1-13, b1-13, o5-7")
    (width, height), corners = arrange_in_places(grown, Places(((1, 3), (2, 3), (3, 3))))
    assert len({y for _, y in corners.values()}) == 3
    assert (width > 13 * tiles.WIDTH, height > corners[3][1] + tiles.HEIGHT) == (True, True)


def test_a_play_marks_moved_tiles_in_both_halves_and_the_racks_only_after():
    play = Played(0, (tile("k", 4),), table("r4-7, b4-7"), table("r5-7, b5-7, krb4"))
    before, after = opened(before_png(play)), opened(after_png(play))
    one_moved = pixels_of(tiles.sprite(tile("r", 4), FELT, moved=True), SKY)
    assert pixels_of(before, SKY) == pixels_of(after, SKY) == 2 * one_moved > 0
    assert (pixels_of(before, CREAM), pixels_of(after, CREAM)) == (
        0,
        pixels_of(tiles.sprite(play.tiles[0], FELT, True), CREAM),
    )
    assert before.width == after.width


def test_a_star_is_told_from_the_other_marks_without_colour():
    marks = ({}, {"marked": True}, {"moved": True}, {"starred": True})
    feet = (tiles.sprite(tile("r", 4), FELT, **mark).convert("L").crop((0, 70, 52, 80)) for mark in marks)
    assert len({foot.point(lambda level: 255 * (level > 128)).tobytes() for foot in feet}) == len(marks)


@pytest.mark.parametrize("ratings", [(1000, 1053), (1000, 947), (1000, 1000), (1000, 1800, -40), (1000, 1001) * 60])
def test_a_chart_marks_the_latest_rating_at_its_height_on_a_round_scale(ratings):
    levels, picture = scale(min(ratings), max(ratings)), opened(rating_png(ratings))
    assert levels[0] <= min(ratings) <= max(ratings) <= levels[-1]
    assert (2 <= len(levels) <= 5, levels[0] % 5) == (True, 0)
    gold = [y for y in range(picture.height) if picture.getpixel((picture.width - 48, y)) == GOLD]
    share = (ratings[-1] - levels[0]) / (levels[-1] - levels[0])
    assert (gold[0] + gold[-1]) / 2 == pytest.approx(312 - 264 * share, abs=2)


def test_no_picture_has_a_word_in_it(monkeypatch):
    written = set()
    caches = (tiles.sprite, _empty_place, _empty_table, _label)
    write = Pen.text
    monkeypatch.setattr(Pen, "text", lambda pen, x, y, text, *rest: written.add(text) or write(pen, x, y, text, *rest))
    for each in caches:
        each.cache_clear()
    before, after = table("r4-7, b4 j b6 b7, k9 r9 j"), table("r5-7, j b6 b7, krb4, k9 r9 j")
    play = Played(0, (tile("k", 4),), before, after)
    table_png(table(""))
    marked_table_png(after, locks=True, tray=TILES, places=Places(((1, 3), (2, 3), (3, 3), (4, 3)), new=(7,)))
    rack_png(Rack(TILES))
    before_png(play)
    after_png(play)
    replay_gif([Frame(before, (3,), 10, 12), Frame(after, (0, 1))])
    rating_png((1000, 1053))
    assert {"r", "1:", "+12", "1000"} <= written
    assert not [text for text in written if not re.fullmatch(r"[krboj]|[\d\W]+", text)]


def test_a_replay_marks_only_the_tiles_from_the_rack():
    frames = [Frame(table("r4-7, b4-7"), (0,), 1, 8), Frame(table("r5-7, b5-7, krb4"), (1,), 1, 1)]
    replay = Image.open(BytesIO(replay_gif(frames)))
    replay.seek(1)
    assert pixels_of(replay, CREAM) == pixels_of(tiles.sprite(tile("k", 4), FELT, True), CREAM)
