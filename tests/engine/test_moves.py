"""The rules of a turn and the choice between readings, beyond the worked cases."""

import pytest

from rummikub_engine import MoveError, Position, Rules
from rummikub_engine.reading.resolve import propose
from rummikub_engine.reading.write import spell_out
from rummikub_engine.refusals import Reason
from rummikub_engine.tiles import spell


def after(table, rack, move, opened=True, **rules):
    return str(Position.parse(table, rack, opened, Rules(**rules)).play(move).table)


def refusal(table, rack, move, opened=True, **rules):
    with pytest.raises(MoveError) as caught:
        after(table, rack, move, opened, **rules)
    return caught.value


@pytest.mark.parametrize(
    ("table", "rack", "move", "expected"),
    [
        ("r4-6", "j", "j", "1: r4 r5 r6 j"),
        ("r11-13, k1-3", "j", "j", "1: j r11 r12 r13; 2: k1 k2 k3"),
        ("r4-6", "j", "j=r3", "1: j r4 r5 r6"),
        ("k1-3, r4-6", "j", "j=r7", "1: k1 k2 k3; 2: r4 r5 r6 j"),
        ("r4-8, kbo6", "r6", "r6", "1: r4 r5 r6 r7 r8; 2: k6 r6 b6 o6"),
        ("r4-8, kbo6", "r6", "r6>1", "1: r4 r5 r6; 2: k6 b6 o6; 3: r6 r7 r8"),
        ("r4 r5 j, kbo6", "r6", "r6", "1: r4 r5 j; 2: k6 r6 b6 o6"),
        ("r4 r5 j", "r6", "r6", "1: r4 r5 r6 j"),
        ("r4-6", "r7-9", "r7-9", "1: r4 r5 r6; 2: r7 r8 r9"),
        ("r4-6", "r7-9", "r7-9 to 1", "1: r4 r5 r6 r7 r8 r9"),
        ("r4-6, r4-6", "r3 r7", "r3>2, r7>1", "1: r4 r5 r6 r7; 2: r3 r4 r5 r6"),
        ("r4-6, kbo7", "r3 r7", "r3 to 1 r7 to 2", "1: r3 r4 r5 r6; 2: k7 r7 b7 o7"),
        ("r4-6, r4-6", "r7", "r4-7 from 2", "1: r4 r5 r6; 2: r4 r5 r6 r7"),
        ("r4-7, r1-4", "kb4", "krb4 from 2", "1: r4 r5 r6 r7; 2: r1 r2 r3; 3: k4 r4 b4"),
        ("r3 b3 j", "k3 k10 k11", "k3, k10 k11", "1: k3 r3 b3; 2: k10 k11 j"),
        ("r1-7", "kb4", "krb4", "1: r1 r2 r3; 2: k4 r4 b4; 3: r5 r6 r7"),
        ("", "r3-5 j k7 b7", "r3 r4 r5 j k7 b7", "1: r3 r4 r5; 2: k7 b7 j"),
        ("r4-7, kbo7", "r3", "r3, r7 to 2", "1: r3 r4 r5 r6; 2: k7 r7 b7 o7"),
        ("r4-7, kbo7", "r3 r7", "r3, r7 from 1 to 2", "1: r3 r4 r5 r6; 2: k7 r7 b7 o7"),
        ("r5-7, r4-7, kbo7", "r8", "r8, r7 to 3", "1: r5 r6 r7 r8; 2: r4 r5 r6; 3: k7 r7 b7 o7"),
        ("r3-6, kbo3", "r7", "r4-7", "1: r4 r5 r6 r7; 2: k3 r3 b3 o3"),
        ("b6-8, b2-4", "kob5 ko8", "kbo8, b5 to 2", "1: k8 b8 o8; 2: b2 b3 b4 b5 b6 b7"),
        ("b7-9, b6-8, b3-5", "ko8", "kbo8", "1: b7 b8 b9; 2: k8 b8 o8; 3: b3 b4 b5 b6 b7"),
        ("j r4 r5", "k1-3 r6", "k1 k2 k3 j r4 r5 r6", "1: j r4 r5 r6; 2: k1 k2 k3"),
    ],
)
def test_the_reading_that_a_player_expects(table, rack, move, expected):
    assert after(table, rack, move) == expected


def test_sets_keep_their_numbers_and_new_sets_fill_the_gaps():
    merged = Position.parse("r1-3, r5-7, kbo9", "r4 r9 k1-3 o1").play("r1-7")
    assert str(merged.table) == "1: r1 r2 r3 r4 r5 r6 r7; 3: k9 b9 o9"
    assert str(merged.play("r9 to 3, k1-3").table).endswith("2: k1 k2 k3; 3: k9 r9 b9 o9")


@pytest.mark.parametrize(
    ("table", "rack", "move", "reason", "mentions"),
    [
        ("r4-6", "r3 r4 r5", "r3 to 5", Reason.SET_OR_RUN, "`r3-5`"),
        ("r4-6", "r3 r4 r5", "r3>5", Reason.NO_SUCH_SET, "set 5"),
        ("r4-6", "k1-3", "k1-3 to 1", Reason.NO_FIT_THERE, "Set 1 is r4 r5 r6"),
        ("r4-7", "kb4", "k4 from 1 b4 r4", Reason.NOT_IN_SET, "k4"),
        ("r4-6", "r7", "r7 r7", Reason.TOO_FEW, "r7 2 times"),
        ("r4-7, kbo7", "k1 r3", "r3, r7 from 1", Reason.NOT_LOOSE, "name the whole set"),
        ("r4-7, kbo7", "k1 r3", "r3, r7 to 1", Reason.NOT_LOOSE, "name the whole set"),
        ("r4-7, kbo7", "k1", "r7 to 2", Reason.NO_RACK_TILE, "nothing from your rack"),
        ("r5-7, kbo7, k1-3", "k4", "k4, r7 to 2", Reason.STRANDED, "r5 r6 alone in set 1"),
        ("b3-5, b1-7", "k5 o5", "k5 b5 from 1 o5", Reason.STRANDED, "b3 b4 alone in set 1"),
        (
            "b3-6, k3-6, o3-6",
            "r4-6",
            "rkbo4, rkbo5, rkbo6",
            Reason.STRANDED,
            "b3 alone in set 1, k3 in set 2, o3 in set 3",
        ),
        ("r4-6", "r7 r8", "r4-7, r8 to 1", Reason.BESIDE_NAMED_SET, "`r4-8`"),
        ("r3-5", "kb4", "krb4", Reason.STRANDED, "r3 r5 alone in set 1"),
        ("", "r3 r5 r6", "r3 r5 r6", Reason.RUN_GAP, "r4 is missing"),
        ("k7 r7 b7 j", "o7 k1", "o7", Reason.JOKER_LEFT, "o7 would free the joker in set 1"),
        ("k7 r7 b7 j", "o7 k1", "o7 to 1", Reason.JOKER_LEFT, "o7 would free the joker in set 1"),
        ("k7 b7 j", "r7 o7 k1", "r7 o7", Reason.JOKER_LEFT, "would free the joker in set 1"),
        ("r4-6", "r3 r7 r11", "r3 r7 r11", Reason.NO_FIT, "no place for r11"),
        ("", "r13 r1 r2", "r13 r1 r2", Reason.RUN_WRAPS, "Leave out r1 r2"),
        ("", "r12 r13 r1-4", "r1 r2 r3 r4 r12 r13", Reason.RUN_WRAPS, "Leave out r12 r13"),
        ("", "r3 r4 r4 r5", "r3 r4 r4 r5", Reason.RUN_REPEATS, "r4 twice"),
        ("", "krbo3 j", "krbo3 j", Reason.GROUP_TOO_LONG, "4 tiles at most"),
        ("", "r3 b4 r5", "r3 b4 r5", Reason.MIXED, "one colour"),
        ("r4-6", "j", "j=k9", Reason.PIN_UNMET, "k9"),
        ("b7-9", "k7 ro7", "b7 r7 o7", Reason.STRANDED, "`k7`"),
    ],
)
def test_refusals(table, rack, move, reason, mentions):
    caught = refusal(table, rack, move)
    assert caught.reason is reason
    assert mentions in str(caught)


def test_a_stranded_tile_never_moves_a_joker_to_fit():
    assert refusal("j r4 r5, r7-10", "r11", "r8-11", name="modern").reason is Reason.STRANDED


def test_a_tie_offers_moves_that_can_be_typed():
    table, rack = "rbo5, krb5", "k5 o5"
    message = str(refusal(table, rack, "krbo5"))
    assert "`k5 to 1` plays k5" in message
    assert "`o5 to 2` plays o5" in message
    assert after(table, rack, "o5 to 2") == "1: r5 b5 o5; 2: k5 r5 b5 o5"


def test_a_refused_proposal_still_shows_the_table():
    proposal = propose(Position.parse("r3-6", "r7 k1"), "r4-7, k1")
    assert (str(proposal.table), spell(proposal.stranded)) == ("1: r4 r5 r6 r7", "k1 r3")


class TestClassicJokers:
    @pytest.mark.parametrize(
        ("table", "rack", "move"),
        [
            ("r3 j r5, r7-9", "r6", "r3 j r5 r6 r7 r8 r9"),
            ("r3 b3 j", "k3", "k3"),
            ("r3 j j r6", "r4 k1 k2", "r3 r4 j r6, k1 k2 j"),
            ("r9 j=b9 j", "k9 o9 k1 k2 b1 b2", "kro9, k1 k2 j, b1 b2 j"),
            ("r3 j r5 r6", "r4 kb3 kb4 j", "krb3, krb4, r5 r6 j j"),
        ],
    )
    def test_allowed(self, table, rack, move):
        assert after(table, rack, move) == after(table, rack, move, name="modern")

    @pytest.mark.parametrize(
        ("table", "rack", "move", "fix"),
        [
            ("j r4 r5", "r7", "r7", "playing r3"),
            ("r9 j=b9 j", "r12", "r9 j j r12", "k9 or b9 or o9"),
            ("k3 r3 b3 j", "r4 r5", "r3-5", "playing o3"),
            ("r3 j j r6", "r4 r7 r8 k1 k2", "r3 r4 j, r6-8, k1 k2 j", "r4 and r5"),
            ("r3 j r5, k4 b4 j, r4-7", "r4 k1 k2 o1 o2", "r3-5, krb4, k1 k2 j, o1 o2 j", "from your rack"),
        ],
    )
    def test_refused_with_word_that_modern_allows_it(self, table, rack, move, fix):
        caught = refusal(table, rack, move)
        assert caught.reason is Reason.JOKER_LOCKS
        assert fix in str(caught)
        assert "`modern` rules allow" in str(caught)
        assert after(table, rack, move, name="modern")

    @pytest.mark.parametrize("move", ["k8 k9 j", "krb5", "k8, k9, j", "k7, j to 2", "k7, j from 1 to 2"])
    def test_taking_from_a_locked_set_says_so_first(self, move):
        assert str(refusal("r3 j r5, k4-6", "k7-9 kb5", move)).startswith(
            "Set 1 (r3 j r5) is locked until you free its joker by playing r4 from your rack."
        )

    def test_a_freed_set_is_not_called_locked(self):
        assert refusal("r3 j r5", "r4 k8 k9 kb5", "r4, k8 k9 j, krb5").reason is not Reason.JOKER_LOCKS

    def test_modern_is_not_offered_for_a_move_it_refuses_too(self):
        assert "modern" not in str(refusal("r3 j r5", "kb5", "krb5"))


class TestOpening:
    def test_loose_tiles_are_arranged_to_reach_the_points(self):
        assert after("", "r9 r10 j", "j, r9, r10", opened=False) == "1: r9 r10 j"

    def test_a_twin_on_the_table_does_not_count(self):
        assert refusal("k10-13", "k11 k12", "k11-13", opened=False).reason is Reason.TABLE_CLOSED

    def test_house_openings(self):
        assert after("", "r1-3", "r1-3", opened=False, opening_points=0) == "1: r1 r2 r3"
        assert "needs 50" in str(refusal("", "k11-13", "k11-13", opened=False, opening_points=50))

    def test_table_play_needs_the_points_from_the_rack_alone(self):
        house = {"opened": False, "table_play_in_opening": True}
        assert after("r4-6", "k10-12 r7", "k10-12, r7", **house) == "1: r4 r5 r6 r7; 2: k10 k11 k12"
        assert refusal("k7-9", "k10-12", "k10-12 to 1", **house).facts["points"] == 0


class TestEffort:
    def test_a_whole_52_tile_rack_plays_by_naming_its_sets(self):
        rack = "k1-13 r1-13 b1-13 o1-13"
        table = ", ".join(f"krbo{number}" for number in range(1, 14))
        assert not Position.parse(table, rack).play(rack.replace(" ", ", ")).rack

    def test_too_many_loose_tiles_asks_for_the_sets(self):
        table = ", ".join(f"{colour}1-13" for colour in "krbo")
        rack = " ".join(f"{colour}{number}" for number in range(1, 14, 2) for colour in "krbo") + " j j"
        assert refusal(table, rack, rack.replace(" ", ",")).reason is Reason.NAME_THE_SETS

    def test_too_many_readings_asks_for_from_and_from_settles_it(self):
        runs = ", ".join(f"{colour}1-13" for colour in "krbo")
        now = Position.parse(f"{runs}, {runs}", "k1-13", rules=Rules(players=6))
        groups = ", ".join(f"krbo{number}" for number in range(1, 14))
        wanted = Position.parse(f"{groups}, {runs}, k1-6, k7-13", rules=now.rules).table
        assert propose(now, f"{groups}, k1-6, r1-6, b1-6, o1-6").refusal.reason is Reason.SAY_FROM
        assert sorted(map(str, now.play(str(spell_out(now, wanted))).table)) == sorted(map(str, wanted))


@pytest.mark.parametrize("name", ["classic", "modern"])
@pytest.mark.parametrize(
    ("table", "move", "jokers_played"),
    [
        ("r3 j r5", "r4, k8 k9 j", 0),
        ("r3 j r5, kbo4", "r4, k8 k9 j", 0),
        ("k4 b4 j", "r4, k8 k9 j", 0),
        ("r3 j r5, b1-3", "r4, j to 2", 0),
        ("r3 j r5, b1-3", "r4, k8 k9 j, j to 2", 1),
        ("r3 j r5, kbo4", "r4 to 2, k8 k9 j", 1),
        ("r3 j r5", "r3 r4 r5 j, k8 k9 j", 1),
        ("r3 j r5", "k8 k9 j", 1),
    ],
)
def test_a_joker_that_the_move_frees_is_used_before_ones_own(name, table, move, jokers_played):
    rack = Position.parse(table, "r4 k8 k9 k1 j", rules=Rules.named(name)).play(move).rack
    assert 1 - str(rack).count("j") == jokers_played
