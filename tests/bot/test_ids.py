import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rummikub_bot.chat.ids import (
    Control,
    ControlKind,
    UnknownControlError,
    pack_options,
    pack_sign_up,
    unpack_options,
    unpack_picks,
    unpack_sign_up,
)
from rummikub_bot.model.options import CLOCKS, Options
from rummikub_engine import Rules

SOUND_PICK = r"(-1|[0-9]{1,2}) [0-9]{1,2} (j|[krbo]([1-9]|1[0-3]))"
CONTROLS = st.builds(
    Control,
    st.sampled_from(ControlKind),
    st.from_regex(r"[0-9a-fx][0-9a-f]{15}", fullmatch=True),
    st.integers(0, 10**9 - 1),
    st.text("09az.", max_size=60),
)
OPTIONS = st.builds(
    Options,
    st.builds(
        Rules,
        name=st.sampled_from(["classic", "modern"]),
        players=st.integers(2, 6),
        opening_points=st.integers(0, 50),
        table_play_in_opening=st.booleans(),
        joker_penalty=st.sampled_from([25, 30, 50]),
        timeout_draw=st.sampled_from([1, 3]),
    ),
    st.integers(1, 12),
    st.sampled_from(CLOCKS),
    st.booleans(),
    st.sampled_from(["easy", "casual", "normal", "hard"]),
    st.sampled_from([None, False, True]),
    st.booleans(),
)


@st.composite
def damaged(draw, texts):
    text = draw(texts)
    start = draw(st.integers(0, len(text)))
    return (
        text[:start]
        + draw(st.text(max_size=5) | st.text("0123456789.:-٣²", max_size=12))
        + text[start + draw(st.integers(0, 5)) :]
    )


@given(CONTROLS)
def test_a_control_reads_back_and_fits_discords_limit(control):
    assert Control.parse(str(control)) == control
    assert len(str(control)) <= 100


@given(damaged(CONTROLS.map(str)) | st.text(max_size=100))
def test_any_id_is_unknown_or_a_well_formed_control(text):
    fields = text.split(":")
    is_sound = (
        len(fields) in (4, 5)
        and fields[0] == "rk"
        and fields[1] in tuple(ControlKind)
        and re.fullmatch("[0-9a-fx][0-9a-f]{15}", fields[2])
        and re.fullmatch("[0-9]{1,9}", fields[3])
        and all(re.fullmatch("[0-9a-z.]{1,60}", detail) for detail in fields[4:])
    )
    expected = (fields[1], fields[2], int(fields[3]), "".join(fields[4:])) if is_sound else None
    assert Control.parse(text) == expected


@given(OPTIONS)
def test_a_thread_offer_carries_every_option(options):
    assert (
        unpack_options(Control.parse(str(Control(ControlKind.OPEN_THREAD, detail=pack_options(options)))).detail)
        == options
    )


@given(damaged(OPTIONS.map(pack_options)))
def test_damaged_options_are_unknown_or_allowed(text):
    with suppress(UnknownControlError):
        assert 1 <= unpack_options(text).games <= 12


@given(st.lists(damaged(st.just("3 2 r7")), max_size=3))
def test_damaged_picks_are_dropped_and_sound_ones_kept(values):
    def numbers_and_tile(value):
        source, place, tile = value.split(" ")
        return int(source), int(place), tile

    sound = [each for each in dict.fromkeys(values) if re.fullmatch(SOUND_PICK, each)]
    picks = [(pick.source, pick.place, str(pick.tile)) for pick in unpack_picks(values)]
    assert picks == [numbers_and_tile(each) for each in sound]


def test_options_with_one_too_few_or_too_many_are_unknown():
    packed = pack_options(Options())
    for text in (packed.rpartition(".")[0], f"{packed}.0"):
        with pytest.raises(UnknownControlError):
            unpack_options(text)


def test_a_sign_up_reads_back_and_a_damaged_one_is_unknown():
    plan = {"starts_at": 1800000000, "rounds": 12, "has_final": True}
    packed = pack_sign_up(Options(), plan)
    assert unpack_sign_up(packed) == (Options(), plan)
    for damaged in ("", packed.replace(".12.", ".13."), pack_sign_up(Options(clock=86_400), plan), "1.1.1.x"):
        with pytest.raises(UnknownControlError):
            unpack_sign_up(damaged)
