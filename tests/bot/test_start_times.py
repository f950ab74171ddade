from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from rummikub_bot.tournaments.start_times import StartTimeError, read_start

PARIS = ZoneInfo("Europe/Paris")
NOW = datetime(2027, 3, 19, 18, 0, tzinfo=PARIS).timestamp()  # a Friday, nine days before the clocks change
READ = {
    "19 20:30": ["20:30", " 20.30", "20h30", "8:30pm", "8:30 P.M.", "today at 20:30", "tonight 8:30", "fri 20:30"],
    "19 20:35": ["20h35min", "2035", "20:35h", "20.35 uur", "2035 hours", "in 2h35"],
    "19 20:00": ["20", "8pm", "in 2h", "2 hours", "120 min", "\uff12\uff10\uff1a\uff10\uff10", "20:00 pm"],
    "19 21:00": ["21h", "21hrs", "21 Uhr", "this friday 9pm", "9 o'clock tonight", "march 19 9pm", "friday night at 9"],
    "19 22:00": ["21:00 UTC", "9pm gmt", "23:00 GMT+2", "5pm America/New_York", "21:00 utc today", "10pm CET"],
    "19 19:00": [
        "in an hour",
        "@ 7pm!",
        "7p",
        "this evening at seven",
        "7 in the evening",
        "6pm london",
        "6pm UK time",
    ],
    "19 20:45": ["845pm", "8 45 pm", "3:45pm ET", "165 minutes from now"],
    "20 14:00": [
        "saturday afternoon at 2",
        "tmrw 2pm",
        "Sat. 2pm",
        "saturday 20th 2pm",
        "the 20th at 2pm",
        "20/3/27 2pm",
    ],
    "19 18:30": ["in half an hour"],
    "19 19:30": ["in 1 hour and 30 minutes", "in 1h30m", "90m", f"<t:{int(NOW) + 5400}:R>", "in an hour and a half"],
    "19 21:30": ["in 3.5 hours", "half past nine tonight"],
    "20 09:00": ["09:00", "9am", "tomorrow 9am", "9 am, Saturday", "2027-03-20 09:00", "0900 hrs"],
    "20 00:00": ["12am", "0:00", "midnight", "tonight at 12", "today at midnight", "friday night at midnight"],
    "20 01:00": ["tonight 1am", "tonight at 1", "01:00 tonight"],
    "20 12:00": ["noon", "tomorrow at noon", "12 noon"],
    "21 06:00": ["36h"],
    "21 18:00": ["in 2 days"],
    "26 17:00": ["Friday 5pm", "next friday 5pm"],
    "29 20:00": ["2027-3-29 8pm", "29/3 20:00", "3/29 8pm", "29.3. 20 Uhr", "Monday, March 29th, 2027 at 8 pm"],
    "06 20:00": ["april 6 8pm", "8pm on the 6th of April", "6 apr 20h", "6th 8pm"],
}
ASKED = {
    "8:30": ["19 20:30", "20 08:30"],
    "tomorrow 11:00": ["20 11:00", "20 23:00"],
    "1030": ["19 22:30", "20 10:30"],
    "today 8": ["19 20:00"],
    "2h": ["19 20:00", "20 02:00", "20 14:00"],
    "20 hours": ["19 20:00", "20 14:00"],
    "03/04 20:00": ["03 20:00"],  # or 4 March, which has passed
    "next monday 8pm": ["22 20:00", "29 20:00"],
    "tue march 29 8pm": ["29 20:00", "30 20:00"],
    "sunday midnight": ["21 00:00", "22 00:00"],
    "5pm EST": ["19 22:00", "19 23:00"],  # New York is on summer time already
    "2027-03-28 02:30": ["28 01:30", "28 03:30"],
}
REFUSED = {
    "unreadable": ["", "in", "soon", "25:00", "20:61", "2027-02-30 20:00", "20:00 am", "20:00 xyz", "7pm - 9"],
    "no_time": ["03/04", "friday", "tomorrow", "april 6"],
    "past": ["today 17:00", "2026-12-31 20:00", "in 0 minutes", "<t:5>", "tonight 5pm", "march 6 8pm"],
    "too_far": ["in 31 days", "2999-12-31 20:00", "june 1 8pm"],
}


def read(text, now=NOW):
    moments, is_sure = read_start(text, now, "Europe/Paris")
    return [f"{each.astimezone(PARIS):%d %H:%M}" for each in moments], is_sure


@pytest.mark.parametrize("meant", READ)
def test_a_time_is_read_however_it_is_typed(meant):
    assert {text: read(text) for text in READ[meant]} == dict.fromkeys(READ[meant], ([meant], True))


@pytest.mark.parametrize("text", ASKED)
def test_a_time_with_two_readings_is_never_guessed(text):
    assert read(text) == (ASKED[text], False)


@pytest.mark.parametrize("fault", REFUSED)
def test_a_refusal_names_its_cause(fault):
    for text in REFUSED[fault]:
        with pytest.raises(StartTimeError, match=fault):
            read(text)


@pytest.mark.parametrize(
    ("now", "text", "meant"),
    [
        ((2027, 3, 20, 0, 30), "tonight 1am", ["20 01:00"]),
        ((2026, 12, 29, 12, 0), "jan 2 8pm", ["02 20:00"]),
        ((2027, 10, 30, 12, 0), "tomorrow 2:30am", ["31 02:30", "31 02:30"]),
        ((2027, 3, 27, 20, 0), "in 24 hours", ["28 21:00"]),
    ],
)
def test_around_midnight_new_year_and_a_change_of_the_clocks(now, text, meant):
    assert read(text, datetime(*now, tzinfo=PARIS).timestamp())[0] == meant


@pytest.mark.slow
def test_any_jumble_is_read_or_refused():
    random = Random(0)
    words = " ".join([*(text for texts in (*READ.values(), *REFUSED.values()) for text in texts), *ASKED]).split()
    words += ["9999-12-31", "0001-01-01", "+99", "-24", "00", "next", "night", "<t:99999999999>", "9999d", "\u0663"]
    for _ in range(3000):
        try:
            moments, _ = read_start(" ".join(random.choices(words, k=random.randint(1, 4))), NOW, "Europe/Paris")
        except StartTimeError:
            continue
        assert all(NOW < each.timestamp() <= NOW + 30 * 86400 for each in moments)
