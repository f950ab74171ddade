"""A server's settings, a person's language, and erasing a person."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from ...language import Language, Phrase, _, language_for, ngettext, spoken, timed
from ...model.options import ServerSettings
from ...service.people import Traces
from ...wording.pieces import LEVEL_NAMES, dotted, sentences
from . import rules
from .markup import channel_link, day, in_bold, lines, name, small

CONFIRM_FORGETTING = Phrase(
    "### Erase you from this bot?\n"
    "In every server, this forfeits any game that you are playing, and erases your name, id, ratings, stats and "
    "puzzle streak. It can't be undone.\n"
    "-# Others keep their results. Messages already posted stay, and so do the host's backups until they expire."
)
UNKNOWN_TIMEZONE = Phrase(
    "I don't know that time zone, so nothing was changed. Try your country or its capital, in English, or an "
    "offset like `GMT+2`."
)
WHICH_CITY = Phrase(
    "### Which city has your time?\n"
    "The time zone changes when you pick one. A city tells me when your clocks change for summer."
)
NOT_ALL_FORGOTTEN = Phrase(
    "I couldn't finish erasing you, because I can't reach my saved games right now. "
    "Press **Erase me** again in a moment."
)


def forgotten(traces: Traces) -> str:
    left = []
    if traces.in_old_pages:
        left.append(_("My database was busy, so the last traces on its disk go in my next daily clean-up."))
    if until := traces.in_copies_until:
        left.append(
            _("A safety copy of my database may still hold you. I delete the last one by {date}.", date=day(until))
        )
    backups = _(
        "Backups still hold you until they are deleted. I make one each day and keep the last seven, "
        "unless the host has arranged otherwise."
    )
    return lines(_("Done. You are erased."), *map(small, left), small(backups))


def timezone_option(timezone: str, now: float) -> str:
    return dotted(_spelled(timezone), _time_in(timezone, now))


def reading_times_in(timezone: str, now: float) -> str:
    where = _(
        "I read times of day in {timezone}, where it is now {time}.",
        timezone=name(_spelled(timezone)),
        time=_time_in(timezone, now),
    )
    return small(sentences(where, _("`/rummikub settings` changes that.")))


def _spelled(timezone: str) -> str:
    return timezone.replace("_", " ")


def _time_in(timezone: str, now: float) -> str:
    return timed(datetime.fromtimestamp(now, ZoneInfo(timezone)), "E")


def settings(current: ServerSettings, now: float) -> str:
    defaults = current.defaults
    channels = ", ".join(channel_link(each) for each in current.channels)
    return lines(
        "### " + _("New tables in this server"),
        rules.in_brief(defaults.rules),
        dotted(
            rules.terms(defaults.games, defaults.clock, defaults.rated),
            ngettext("{count} seat", "{count} seats", defaults.rules.players),
        ),
        _("Computers play at **{level}**.", level=LEVEL_NAMES[defaults.level]()),
        _(
            "Months and start times go by **{timezone}**, where it is now {time}.",
            timezone=name(_spelled(current.timezone)),
            time=_time_in(current.timezone, now),
        ),
        _("Messages that everyone sees are in **{language}**.", language=language_for(current.language).name),
        _("Games start in {channels}, or their threads.", channels=channels)
        if channels
        else _("Games start in any channel."),
        small(_("To change a default, add it to this command as an option. Tables already open keep their rules.")),
    )


def live_leaderboard(current: ServerSettings) -> str:
    state = _("Off. Pick a channel for one message that stays current, and each month's winners.")
    if live := current.leaderboard:
        state = _("In {channel}, with each month's winners. Untick to stop.", channel=channel_link(live.channel_id))
    return lines("### " + _("Live leaderboard"), state)


def cannot_keep_leaderboard(channel_id: int, missing: Sequence[str]) -> str:
    return _(
        "⚠️ I can't keep a leaderboard in {channel} without {permissions}. Allow that for me, and pick it again.",
        channel=channel_link(channel_id),
        permissions=in_bold(missing),
    )


def own_language(*, is_chosen: bool, of_server: Language) -> str:
    if is_chosen:
        own = _("I use **{language}** with you, as you chose.", language=spoken().name)
    else:
        own = _("I use **{language}** with you, going by your Discord language.", language=spoken().name)
    public = _("Messages that everyone sees are in **{language}**.", language=of_server.name)
    return lines(
        own,
        small(_("To change that, add `language` to this command as an option.")),
        small(sentences(public, _("`/rummikub settings` changes that."))),
    )
