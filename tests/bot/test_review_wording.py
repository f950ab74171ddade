"""A review says what was proved, and no more."""

import pytest

from rummikub_bot.service.reviews import Reviewed
from rummikub_bot.wording import reviews
from rummikub_engine.hindsight.leftovers import LastChance, Leftovers
from rummikub_engine.hindsight.way_out import way_out
from rummikub_engine.notation.layout import parse_rack
from rummikub_engine.review import Review
from rummikub_engine.tiles import spell
from tests.engine.test_hindsight import ending_of

RACK = parse_rack("k9 r9")


@pytest.mark.parametrize(
    ("dearest", "chance", "is_thorough", "expected"),
    [
        (RACK[:1], LastChance(RACK[0], 4), True, "Your last chance to play the costliest tile, k9, was in round 4."),
        (RACK, LastChance(RACK[1], 4), True, "Your last chance to play one of the costliest tiles was in round 4: r9."),
        (RACK, None, True, "You never had a chance to play the costliest tiles, k9 r9."),
        (RACK, None, False, ""),
    ],
)
def test_the_dearest_tile(dearest, chance, is_thorough, expected):
    assert reviews.dearest(Leftovers(RACK, 18, 0, dearest, chance, is_thorough), spell) == expected


def test_a_lone_tile_is_not_called_the_costliest():
    left = Leftovers(RACK[:1], 9, 0, RACK[:1], LastChance(RACK[0], 4), True)
    assert reviews.dearest(left, spell) == "Your last chance to play it was in round 4."


def test_someone_who_never_opened_is_told_that_and_not_that_a_tile_had_no_place():
    assert "never opened" in reviews.dearest(Leftovers(RACK, 18, 0, RACK, None, True, had_opened=False), spell)


def test_a_cost_that_is_a_difference_shows_its_working():
    said = reviews.rack_cost(Leftovers(RACK, 13, 5, RACK, None, True))
    assert said == "Your rack came to 18 and the winner's to 5, so you lost the difference: 13."


def test_a_search_that_was_cut_short_does_not_say_that_nothing_was_missed():
    said = reviews.verdict(Reviewed(None, None, 0, Review((), None, False, None, None)))
    assert said == "There was too much to search, so I could not look at every turn."


def test_a_play_that_would_have_won_is_not_called_a_delay():
    found = way_out(ending_of("r4-6", ["r7 r3", "r8"], "r7", "r8"), 0)
    assert reviews.instead(found, "Ben", spell).endswith("You could have gone out yourself, like this:")


def test_a_tile_that_was_one_of_several_is_used_and_not_needed():
    found = way_out(ending_of("k1-3", ["krb7 b1", "o7"], "krb7", "o7"), 0)
    assert reviews.way_out(found, "Ben", spell).endswith("Ben went out with o7. That used your k7 r7 b7.")
    assert reviews.instead(found, "Ben", spell).endswith("Any play that you could make would have left a way out.")


def test_the_lock_is_named_when_only_the_layout_differs():
    found = way_out(ending_of("r4-6, k1-3", ["j b1", "r8"], "r4 r5 r6 j", "r8"), 0)
    assert reviews.instead(found, "Ben", spell).count("A set with a joker can't be broken up.") == 1


def test_nothing_would_surely_have_stopped_it_if_the_next_player_held_the_same_tile():
    found = way_out(ending_of("r4-6", ["r7 b1", "r7 b1", "r8"], "r7", None, "r8"), 0)
    assert reviews.instead(found, "Cat", spell) == ""
