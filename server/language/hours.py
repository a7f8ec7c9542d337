"""Parts of a day: "evening", "after 7pm", "from 2 to 4pm", "right now"."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from .numbers import COUNT, number_in
from .sentence import CLAIMED, Sentence, Unread, phrase

HOUR = timedelta(hours=1)
DAWN, NOON, DUSK, NIGHT_END = 5 * HOUR, 12 * HOUR, 17 * HOUR, 28 * HOUR


@dataclass(frozen=True)
class Hours:
    """Times on the wall clock, counted from a day's midnight."""

    start: timedelta
    end: timedelta
    day: int | None = None  # Days from today, where the words imply one: "tonight".
    by_start: bool = False  # An event must start in these hours, not merely overlap them.


_PARTS = {
    "morning": (DAWN, NOON),
    "afternoon": (NOON, DUSK),
    "evening": (DUSK, NIGHT_END),
    "night": (DUSK, NIGHT_END),
    "after work": (DUSK, NIGHT_END),
    "lunchtime": (NOON, 14 * HOUR),
    "daytime": (DAWN, DUSK),
    "during the day": (DAWN, DUSK),
}
_EXACT = r"(?:\d\d?(?:[:.]\d\d)? ?(?:[ap]m|[ap]\.m\.?|o'?clock)|\d\d?:\d\d|noon|midday|midnight)"
_CLOCK = rf"(?:{_EXACT}|\d\d?(?![\w/]| (?:people|years?|days?|weeks?|hours?|min)))"

_NOW = phrase(
    r"right now|at the moment|at this moment"
    r"|(?:(?<=happening )|(?<=on )|(?<=events )|(?<=do )|(?<=\0 ))now(?! ?,? (?:i|can|could|find)\b)|^now$"
)
_SOON = phrase(rf"(?:in|within) (?:the next (?:({COUNT}) )?|({COUNT}) )hours?")
_RANGE = phrase(
    rf"(?:between |from )?({_CLOCK}) ?(?:-|to|and|until|till) ?({_EXACT})|between ({_CLOCK}) and ({_CLOCK})"
)
_BOUND = phrase(
    rf"(after|later than|before|earlier than|at|around|@) ({_CLOCK})|(from|by|until|till|) ?\b({_EXACT})(?<!midnight)"
)
_TONIGHT = phrase(r"tonight|tonights|tonite|2nite|(last) night")
# "Night" alone is usually part of a name: "trivia night".
_PART = phrase(
    rf"(this )?(?:(morning|afternoon|evening)s?|(after[- ]work|lunchtime|daytime|during the day))"
    rf"|(?:(this )|(?<={CLAIMED} )|(?<=at )|(?<=the )|(?<=or )|^(?=\w+$|\w+ events))night(?:s|time)?"
)


def claim_hours(sentence: Sentence, now: datetime) -> None:
    clock = timedelta(hours=now.hour, minutes=now.minute)
    sentence.claim(_SOON, lambda match: Hours(clock, clock + number_in(match[1] or match[2] or "1") * HOUR, day=0))
    sentence.claim(_NOW, Hours(clock, clock + HOUR / 60, day=0))
    morning = "morning" in sentence.rest
    sentence.claim(_RANGE, partial(_range, morning))
    sentence.claim(_BOUND, partial(_bound, morning))
    sentence.claim(_TONIGHT, lambda match: Hours(DUSK, NIGHT_END, day=-1 if match[1] else 0))
    sentence.claim(_PART, _part)


def _part(match: re.Match[str]) -> Hours:
    name = (match[2] or match[3] or "night").replace("-", " ")
    return Hours(*_PARTS[name], day=0 if match[1] or match[4] else None)


def _range(morning: bool, match: re.Match[str]) -> Hours | Unread:
    first, last = (text for text in match.groups() if text)
    start, end = _time(first, morning), _time(last, morning)
    if start is None or end is None:
        return Unread()
    if start >= end and start >= NOON and "p" not in first:  # "9 to 11am"
        start -= NOON
    return Hours(start, end if end > start else end + 24 * HOUR)


def _bound(morning: bool, match: re.Match[str]) -> Hours | Unread:
    word, time = match[1] or match[3], _time(match[2] or match[4], morning)
    if time is None:
        return Unread()
    if word in ("after", "later than", "from"):
        return Hours(time, NIGHT_END, by_start=True)
    if word in ("before", "earlier than", "by", "until", "till"):
        return Hours(timedelta(), time, by_start=True)
    return Hours(time - HOUR, time + HOUR) if word == "around" else Hours(time, time + HOUR / 2)


def _time(text: str, morning: bool) -> timedelta | None:
    if not text[0].isdigit():
        return 24 * HOUR if text == "midnight" else NOON
    hour, minute = [*map(int, re.findall(r"\d+", text)), 0][:2]
    if hour > 23 or minute > 59:
        return None
    if "a" in text:
        hour %= 12
    elif "p" in text or (hour < 10 and not morning and not text.startswith("0")):  # Few people go out at 7 am.
        hour = hour % 12 + 12
    return timedelta(hours=hour, minutes=minute)
