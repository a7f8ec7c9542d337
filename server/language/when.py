"""Putting a sentence's periods together into stretches of local time."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from typing import TypeVar

from .days import FRIDAY, MONTHS, WEEKDAYS, Days, Every
from .hours import DUSK, HOUR, Hours
from .periods import DAY, FAR_FUTURE, Period
from .sentence import Piece, Sentence

# "Mornings" and "on Fridays" name no dates, so they are looked for over this many days.
HORIZON = 28
# Each day of "evenings in spring" is a condition of its own.
MAX_SEPARATE_DAYS = 125

T = TypeVar("T")
Span = tuple[datetime, datetime]  # The end is not included.

_JOINS = re.compile(r"[ ,]*(?:/|&|or|and|nor)(?: (?:on|in|for|maybe|the))* ?")

_PROPER_NAME = re.compile(rf"\b(?:{'|'.join(WEEKDAYS + MONTHS)})(?<!\bmon(?=th))[a-z]*")
# The word that goes between "events" and a time, by how the time begins.
_LEADS = {
    r"this|next|last|to|yest|right|now|later|every|except": "",
    r"(?:in|at|on|by|after)\b|from|before|between|around|until|through|since|within|during": "",
    r"weekend$": "this ",
    r"2day|tm": "",
    r"weekend of": "on the ",
    r"(?:the )?week(?:end|day)|christmas|halloween|thanksgiving|easter|nye|mon(?!th)|tue|wed|thu|fri|sat|sun": "on ",
    r"morning|afternoon|evening|daytime|rest|week|month": "in the ",
    r"night|lunch|noon|\d+(?::| ?[ap]m)": "at ",
    r"(?:the )?(?:next|coming|rest|early|mid|late|spring|summer|fall|autumn|winter)": "in ",
    r"20\d\d$|[a-z]+(?: 20\d\d)?$": "in ",
    r"": "on ",
}


@dataclass(frozen=True)
class When:
    words: str
    spans: tuple[Span, ...]  # On the wall clock, with no zone: the city's or the viewer's gives them one.
    by_start: bool = False  # An event must start in a span, not merely overlap one.

    def windows(self, zone: tzinfo) -> list[Span]:
        return [(start.replace(tzinfo=zone), end.replace(tzinfo=zone)) for start, end in self.spans]

    def within(self, other: "When") -> "When | None":
        common = _common(list(self.spans), list(other.spans))
        return When(self.words, tuple(common), self.by_start) if common else None

    @property
    def wording(self) -> str:
        """The words as they follow "events": "on Friday", "in March", "tonight"."""
        words = _PROPER_NAME.sub(lambda name: name[0].title(), self.words)
        return next(lead for pattern, lead in _LEADS.items() if re.match(pattern, words.lower())) + words

    @property
    def first_day(self) -> date:
        return self.spans[0][0].date()

    @property
    def last_day(self) -> date | None:
        """The day that the last night belongs to, or None when there is no end."""
        start, end = self.spans[-1]
        last = max(start, end - 4 * HOUR - timedelta(seconds=1)).date()
        return None if last >= FAR_FUTURE else last


def read_when(sentence: Sentence, pieces: Sequence[Piece], today: date) -> tuple[When | None, list[str]]:
    """The time asked for, and the words about time that could not be made to fit together."""
    periods = [(piece, piece.meaning) for piece in pieces if isinstance(piece.meaning, Period)]
    if not periods:
        return None, []
    texts = [piece.text for piece, _ in periods]
    wanted = [(piece, period) for piece, period in periods if not piece.negated]
    try:
        spans, agreed = _combine(sentence, wanted, today)
        for piece, period in periods:
            if piece.negated and spans:
                days = period.days or Days(spans[0][0].date(), min(spans[-1][1].date(), FAR_FUTURE))
                spans = _subtract(spans, _spans(days, _listed(period.hours), _listed(period.every)))
                if not wanted and not period.days:
                    spans = _subtract(spans, _spans(Days(today + HORIZON * DAY, FAR_FUTURE), [], []))
    except OverflowError:
        return None, texts
    if not spans:
        return None, texts
    by_start = any(period.hours and period.hours.by_start for _, period in wanted)
    return When(_words(sentence, [piece for piece, _ in periods]), tuple(spans), by_start), [] if agreed else texts


def _listed(item: T | None) -> list[T]:
    return [] if item is None else [item]


def _combine(sentence: Sentence, wanted: list[tuple[Piece, Period]], today: date) -> tuple[list[Span], bool]:
    """Dates joined by "or" add up, and others narrow each other. Those that cannot are all kept, but do not agree."""
    dated = [(piece, period, period.days) for piece, period in wanted if period.days]
    hours = [period.hours for _, period in wanted if period.hours and not period.days]
    every = [period.every for _, period in wanted if period.every]
    if not dated:
        by_clock = hours and not every and all(each.by_start or each.end - each.start < 3 * HOUR for each in hours)
        return _spans(Days(today, today if by_clock else FAR_FUTURE), hours, every), True
    if not any(period.hours for _, period, _ in dated[:-1]):
        hours += _listed(dated[-1][1].hours)  # "Friday or Saturday night"
    spans: list[Span] = []
    agreed, last_end = True, 0
    for piece, period, days in dated:
        own = _spans(days, hours if period.hours in (None, *hours) else _listed(period.hours), every)
        gap, last_end = sentence.rest[last_end : piece.start], piece.end
        if spans and not _JOINS.fullmatch(gap):
            if common := _common(spans, own):
                spans = common
                continue
            agreed = agreed and gap.strip() == ","
        spans = _merge([*spans, *own])
    return spans, agreed


def _spans(days: Days, hours: list[Hours], every: list[Every]) -> list[Span]:
    first, last = datetime.combine(days.first, time()), datetime.combine(days.last, time())
    if not hours and not every:
        return _merge([(first + DUSK * days.weekend, last + DAY)])
    count = HORIZON if days.last == FAR_FUTURE else (last - first).days + 1
    if count > MAX_SEPARATE_DAYS:
        raise OverflowError
    spans = []
    for day in (first + offset * DAY for offset in range(count)):
        fitting = [each for each in every if day.weekday() in each.weekdays]
        if fitting or not every:
            from_dusk = day.weekday() == FRIDAY and (days.weekend or any(each.weekend for each in fitting))
            for part in hours or [Hours(timedelta(), DAY)]:
                spans.append((day + max(part.start, DUSK * from_dusk), day + part.end))
    return _merge(spans)


def _merge(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(span for span in spans if span[0] < span[1]):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def _subtract(spans: list[Span], others: list[Span]) -> list[Span]:
    for low, high in others:
        spans = _merge(part for start, end in spans for part in ((start, min(end, low)), (max(start, high), end)))
    return spans


def _common(spans: list[Span], others: list[Span]) -> list[Span]:
    return _merge((max(start, low), min(end, high)) for start, end in spans for low, high in others)


def _words(sentence: Sentence, pieces: list[Piece]) -> str:
    words, last_end = "", 0
    for piece in pieces:
        gap, last_end = sentence.rest[last_end : piece.start], piece.end
        link = gap if words and _JOINS.fullmatch(gap) else " except " if piece.negated else " "
        words += link + piece.text.removesuffix("'s")
    return words.strip()
