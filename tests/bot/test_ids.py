from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from rummikub_bot.chat.ids import Control, ControlKind, UnknownControlError, pack_options, unpack_options, unpack_picks
from rummikub_bot.model.options import CLOCKS, Options
from rummikub_engine import Rules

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
        opening_points=st.sampled_from([0, 30, 50]),
        table_play_in_opening=st.booleans(),
        joker_penalty=st.sampled_from([25, 30, 50]),
        timeout_draw=st.sampled_from([1, 3]),
    ),
    st.integers(1, 12),
    st.sampled_from(CLOCKS),
    st.booleans(),
    st.sampled_from(["easy", "normal", "hard"]),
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
    control = Control.parse(text)
    assert control is None or (Control.parse(str(control)) == control and control.step >= 0)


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
def test_damaged_picks_are_dropped(values):
    assert len(unpack_picks(values)) <= len(values)


def test_buttons_posted_by_the_first_release_still_read():
    assert Control.parse("rk:play:0123456789abcdef:12:00ff00ff") == (
        ControlKind.SUBMIT_FORM,
        "0123456789abcdef",
        12,
        "00ff00ff",
    )
    old = "join leave start add remove forfeit rack colour number form play draw hint tiles move hinted"
    assert all(Control.parse(f"rk:{kind}:0123456789abcdef:0") for kind in old.split())
