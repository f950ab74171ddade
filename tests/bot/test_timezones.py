from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from rummikub_bot.model.timezones import timezone_meant, timezones_like

WINTER, SUMMER = (datetime(2027, month, 15, tzinfo=UTC).timestamp() for month in (1, 7))


@pytest.mark.parametrize("typed", ["GMT+2", "utc +2", "+02:00", "Etc/GMT+2"])
def test_an_offset_finds_cities_that_are_that_far_ahead(typed):
    found = timezones_like(typed, WINTER)
    assert found[0] == "Europe/Athens"
    assert {f"{datetime.fromtimestamp(WINTER, ZoneInfo(each)):%z}" for each in found} == {"+0200"}
    in_summer = timezones_like(typed, SUMMER)
    assert (in_summer[0], "Europe/Athens" in in_summer) == ("Europe/Paris", True)


@pytest.mark.parametrize("now", [WINTER, SUMMER])
@pytest.mark.parametrize(
    ("typed", "first"),
    [
        *[("EST", "America/New_York"), ("pdt", "America/Los_Angeles"), ("MST", "America/Denver")],
        *[("GMT", "Europe/London"), ("CET", "Europe/Paris"), ("UTC+5:30", "Asia/Kolkata"), ("KST", "Asia/Seoul")],
        *[("germany", "Europe/Berlin"), ("United States", "America/New_York"), ("", "UTC")],
        *[("Central", "America/Chicago"), ("pacific time", "America/Los_Angeles"), ("ET", "America/New_York")],
        *[("UK", "Europe/London"), ("USA", "America/New_York"), ("us", "America/New_York"), ("lond", "Europe/London")],
        *[("Paris, France", "Europe/Paris"), ("Beijing", "Asia/Shanghai"), ("calcutta", "Asia/Calcutta")],
        *[("Chicgo", "America/Chicago"), ("Sidney", "Australia/Sydney"), ("Victoria", "Australia/Melbourne")],
    ],
)
def test_anything_but_one_place_offers_cities_and_is_not_taken_as_it_is(typed, first, now):
    assert (timezones_like(typed, now)[0], timezone_meant(typed)) == (first, None)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[("utc", "UTC"), ("Paris", "Europe/Paris"), ("São Paulo", "America/Sao_Paulo"), ("Japan", "Asia/Tokyo")],
        *[("US/Eastern", "US/Eastern"), ("America/New York · 8 PM", "America/New_York")],
    ],
)
def test_one_place_is_taken_however_it_is_typed(typed, meant):
    assert timezone_meant(typed) == meant
