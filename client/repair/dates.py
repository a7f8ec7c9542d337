"""Rewrite a date or a moment as RFC 3339, when it has only one reading."""

import unicodedata
from contextlib import suppress
from datetime import date, datetime

import regex

_MONTH_FIRST = ("%m %d %Y", "%b %d %Y", "%B %d %Y")
_DAY_FIRST = ("%d %m %Y", "%d %b %Y", "%d %B %Y")
_YEAR_FIRST = regex.compile(r"([0-9]{4})(?: ([0-9]{1,2}) ([0-9]{1,2})|([0-9]{2})([0-9]{2}))")
_PUNCTUATION = regex.compile(r"(?:(?<=\d)(?:st|nd|rd|th)\b|\bof\b|[\s,./年月日-])+")
_WEEKDAY = regex.compile(r"(?i)(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")
_MOMENT = regex.compile(
    r"(?i)(?P<day>.+?)(?:T|,? (?:at )?)(?P<hour>[0-9]{1,2}):(?P<minute>[0-9]{2})(?P<second>:[0-9]{2}(?:\.[0-9]+)?)?"
    r" ?(?P<half>[ap]m)? ?(?:(?P<utc>Z|UTC|GMT)|(?P<hours>[+-][0-9]{2}):?(?P<minutes>[0-9]{2})?)?"
)


def rewrite_date(text: str) -> str | None:
    text = _tidy(text)
    if moment := _MOMENT.fullmatch(text):
        clock = "".join(filter(None, moment.group("hour", "minute", "second", "half", "hours", "minutes")))
        if clock.strip("0:.+"):
            return None  # The time of day would be lost.
        text = moment["day"]
    day = _read_day(text)
    return day.isoformat() if day else None


def rewrite_date_time(text: str) -> str | None:
    moment = _MOMENT.fullmatch(_tidy(text))
    if not moment or not (moment["utc"] or moment["hours"]) or not (day := _read_day(moment["day"])):
        return None  # A missing time or zone is not ours to choose.
    hour = int(moment["hour"])
    if moment["half"] and 1 <= hour <= 12:
        hour = hour % 12 + 12 * (moment["half"].lower() == "pm")
    zone = "Z" if moment["utc"] else f"{moment['hours']}:{moment['minutes'] or '00'}"
    rewritten = f"{day}T{hour:02}:{moment['minute']}{moment['second'] or ':00'}{zone}"
    try:
        datetime.fromisoformat(rewritten)
    except ValueError:
        return None
    return rewritten


DATE_FORMATS = {"date": rewrite_date, "date-time": rewrite_date_time}


def _tidy(text: str) -> str:
    if len(text) > 80:
        return ""
    return regex.sub(r"[\p{Pd}−]", "-", unicodedata.normalize("NFKC", text)).strip()


def _read_day(text: str) -> date | None:
    weekday = _WEEKDAY.match(text)
    text = _PUNCTUATION.sub(" ", text[weekday.end() if weekday else 0 :]).strip()
    readings = set()
    if numbers := _YEAR_FIRST.fullmatch(text):
        with suppress(ValueError):
            readings.add(date(*map(int, filter(None, numbers.groups()))))
    else:
        for layout in (*_MONTH_FIRST, *_DAY_FIRST):
            with suppress(ValueError):
                readings.add(datetime.strptime(text, layout).date())
    if weekday:
        readings = {day for day in readings if f"{day:%a}".lower() == weekday[1].lower()}
    return readings.pop() if len(readings) == 1 else None
