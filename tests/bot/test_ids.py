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
    unpack_options,
    unpack_picks,
    unpack_sign_up,
)
from rummikub_bot.model.options import CLOCKS, Options
from rummikub_engine import Rules

# What each word in a posted custom_id means. Lines are only ever added.
RELEASED = {
    "wait": "KEEP_WAITING",
    "zone": "SET_TIMEZONE",
    "signup": "OPEN_SIGN_UP",
    "startat": "SET_START",
    "join": "JOIN",
    "leave": "LEAVE",
    "start": "START",
    "add": "ADD_COMPUTER",
    "remove": "REMOVE_COMPUTER",
    "reserve": "ASK_TO_RESERVE",
    "reserved": "RESERVE",
    "thread": "OPEN_THREAD",
    "ready": "READY",
    "rematch": "REMATCH",
    "forfeit": "FORFEIT",
    "pause": "PAUSE",
    "resume": "RESUME",
    "agree": "AGREE_TO_END",
    "panel": "OPEN_PANEL",
    "draw": "DRAW",
    "anyway": "DRAW_ANYWAY",
    "notify": "NOTIFY",
    "hint": "HINT",
    "tiles": "HINT_TILES",
    "move": "HINT_MOVE",
    "hinted": "PLAY_HINT",
    "rack": "RACK",
    "more": "MORE",
    "colour": "SORT_BY_COLOUR",
    "number": "SORT_BY_NUMBER",
    "words": "WORDS",
    "form": "OPEN_FORM",
    "play": "SUBMIT_FORM",
    "type": "OPEN_DRAFT_FORM",
    "typed": "SUBMIT_DRAFT_FORM",
    "pick": "PICK",
    "place": "PLACE",
    "lay": "LAY",
    "undo": "UNDO",
    "reset": "RESET",
    "rearrange": "REARRANGE",
    "finish": "FINISH",
    "relink": "NEW_LINK",
    "history": "HISTORY",
    "page": "HISTORY_PAGE",
    "review": "REVIEW",
    "another": "REVIEW_ANOTHER",
    "reveal": "REVEAL",
    "try": "TRY_IT",
    "replay": "REPLAY",
    "help": "HELP",
    "rules": "HELP_RULES",
    "typing": "HELP_TYPING",
    "learn": "LEARN",
    "lessons": "LEARN_ALONGSIDE",
    "easy": "PLAY_EASY",
    "solvers": "SOLVERS",
    "yesterday": "YESTERDAY",
    "share": "SHARE",
    "ranks": "LEADERBOARD",
    "channels": "SET_CHANNELS",
    "forget": "FORGET",
    "back": "STOP_REARRANGING",
    "offer": "OFFER",
    "lift": "LIFT",
    "sorttable": "SORT_TABLE",
    "return": "TAKE_BACK",
    "voteout": "AGREE_TO_REMOVE",
    "plays": "SEE_PLAYS",
    "other": "OTHER_PLAY",
    "hide": "HIDE",
    "shareranks": "SHARE_LEADERBOARD",
    "livechannel": "SET_LEADERBOARD_CHANNEL",
    "enter": "ENTER",
    "withdraw": "WITHDRAW",
    "begin": "BEGIN",
    "standings": "STANDINGS",
    "manage": "MANAGE",
    "askbar": "ASK_TO_BAR",
    "bar": "BAR",
    "askstop": "ASK_TO_STOP",
    "stop": "STOP",
    "askcancel": "ASK_TO_CANCEL",
    "cancel": "CANCEL",
}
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
        opening_points=st.sampled_from([0, 30, 50]),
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
        and fields[1] in RELEASED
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


@pytest.mark.parametrize(("word", "kind"), RELEASED.items())
def test_every_released_control_keeps_its_meaning(word, kind):
    for owner, detail in (("0123456789abcdef", ""), ("x123456789abcdef", "00ff00ff"), ("0" * 16, "wins.all.page")):
        custom_id = f"rk:{word}:{owner}:12:{detail}".rstrip(":")
        assert Control.parse(custom_id) == (ControlKind[kind], owner, 12, detail)
        assert str(Control.parse(custom_id)) == custom_id


def test_every_control_is_pinned():
    assert sorted(RELEASED) == sorted(ControlKind)


def test_a_released_thread_offer_and_pick_keep_their_meaning():
    rules = Rules(
        name="modern", players=5, opening_points=50, table_play_in_opening=True, joker_penalty=25, timeout_draw=3
    )
    options = Options(rules, games=7, clock=86_400, clock_when_alone=True, level="hard", assist=False, rated=False)
    assert unpack_options("modern.5.50.1.25.3.7.4.1.2.0.0") == options
    assert unpack_options("classic.6.30.0.30.1.1.3.0.1.2.1") == Options()
    assert unpack_options("classic.6.30.0.30.1.1.3.0.3.2.1") == Options(level="casual")
    assert [(each.source, each.place, str(each.tile)) for each in unpack_picks(["-1 2 j"])] == [(-1, 2, "j")]


def test_a_released_sign_up_keeps_its_meaning_and_a_damaged_one_is_unknown():
    plan = {"starts_at": 1800000000, "rounds": 12, "has_final": True}
    assert unpack_sign_up("1800000000.12.1.classic.6.30.0.30.1.1.3.0.1.2.1") == (Options(), plan)
    for damaged in ("", "1800000000.13.1.classic", "1800000000.3.1.classic.6.30.0.30.1.1.4", "1.1.1.x"):
        with pytest.raises(UnknownControlError):
            unpack_sign_up(damaged)
