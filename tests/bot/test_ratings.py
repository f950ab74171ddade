from hypothesis import given
from hypothesis import strategies as st

from rummikub_bot.model.ratings import Finish, Skill, rate
from rummikub_bot.model.records import month_of

SKILLS = st.lists(st.builds(Skill, st.floats(0, 50), st.floats(1, 8.4)), min_size=2, max_size=6)


def finishes(count, leavers=0):
    return [Finish(seat, seat, "", seat + 1, 0, left=seat >= count - leavers) for seat in range(count)]


@given(SKILLS, st.integers(1, 5))
def test_every_leaver_loses_rating_whoever_else_was_playing(skills, leavers):
    leavers = min(leavers, len(skills) - 1)
    after = rate(skills, finishes(len(skills), leavers))
    assert all(new.rating < old.rating for old, new in zip(skills[-leavers:], after[-leavers:], strict=True))


@given(SKILLS)
def test_the_winner_never_falls_and_the_last_never_rises(skills):
    after = rate(skills, finishes(len(skills)))
    assert after[0].rating >= skills[0].rating
    assert after[-1].rating <= skills[-1].rating


def test_a_tie_between_equals_changes_nothing_and_a_shared_last_place_loses():
    def ratings(*places):
        placed = [Finish(seat, seat, "", place, 0) for seat, place in enumerate(places)]
        return [each.rating for each in rate([Skill()] * len(places), placed)]

    assert ratings(1, 1) == [1000, 1000]
    assert max(ratings(1, 2, 2)[1:]) < 1000


def test_last_month_crosses_the_new_year_in_the_servers_time():
    new_year = 1_798_761_600  # 2027 in UTC
    months = [
        month_of(new_year, zone, before=before) for zone in ("UTC", "America/Chicago") for before in (False, True)
    ]
    assert months == ["2027-01", "2026-12", "2026-12", "2026-11"]
