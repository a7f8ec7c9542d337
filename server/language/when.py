"""Putting a sentence's periods together into stretches of local time."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta, tzinfo
from functools import partial
from typing import TypeVar

from .days import FRIDAY, MONTHS, WEEKDAYS, Days, Every
from .hours import DAY, DUSK, HOUR, Hours
from .periods import FAR_FUTURE, Period
from .sentence import Piece, Sentence

# "Mornings" and "on Fridays" name no dates, so they are looked for over this many days.
HORIZON = 28
# Each day of "evenings in spring" is a condition of its own.
MAX_SEPARATE_DAYS = 125

T = TypeVar("T")
Span = tuple[datetime, datetime]  # The end is not included.

_JOINS = re.compile(r"[ ,]*(?:/|&|or|and|nor)(?: (?:on|in|for|maybe|the))* ?")
_CHOICE = re.compile(r"\b(?:or|and)\b|[/&]")

_PROPER_NAME = re.compile(rf"\b(?:{'|'.join(WEEKDAYS + MONTHS)})(?<!\bmon(?=th))[a-z]*")
# The word that goes between "events" and a time, by how the time begins.
_LEADS = {
    r"this|next|last|to|yest|right|now|later|every|except": "",
    r"(?:in|at|on|by|after)\b|from|before|between|around|until|through|since|within|during": "",
    r"weekend$": "this ",
    r"2day|tm": "",
    r"weekend of": "on the ",
    r"the (?:beginning|start|end) of": "at ",
    r"(?:the )?week(?:end|day)|christmas|halloween|thanksgiving|easter|nye|mon(?!th)|tue|wed|thu|fri|sat|sun": "on ",
    r"morning|afternoon|evening|daytime|rest|week|month": "in the ",
    r"[\d:]+ ?(?:[ap]m)? ?(?:-|to) ?\d+(?::| ?[ap]m)": "from ",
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
    # For words that name no dates, such as "evenings": their spans on any other days.
    repeated: Callable[[Days], tuple[list[Span], bool]] | None = field(default=None, compare=False)

    def windows(self, zone: tzinfo) -> list[Span]:
        return [(start.replace(tzinfo=zone), end.replace(tzinfo=zone)) for start, end in self.spans]

    def within(self, other: "When") -> "When | None":
        try:
            days = Days(other.first_day, other.last_day or FAR_FUTURE)
            spans = self.repeated(days)[0] if self.repeated else list(self.spans)
        except OverflowError:
            return None
        common = _common(spans, list(other.spans))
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
    wanted = [period for piece, period in periods if not piece.negated]
    hours = [period.hours for period in wanted if period.hours]
    by_clock = hours and all(each.by_start or each.end - each.start < 3 * HOUR for each in hours)
    today_only = by_clock and not any(period.every for period in wanted)
    resolve = partial(_resolve, sentence, periods)
    try:
        spans, agreed = resolve(Days(today, today if today_only else FAR_FUTURE))
    except OverflowError:
        return None, texts
    if not spans:
        return None, texts
    words = _words(sentence, [piece for piece, _ in periods])
    repeated = None if any(period.days for period in wanted) else resolve
    return When(words, tuple(spans), any(each.by_start for each in hours), repeated), [] if agreed else texts


def _resolve(sentence: Sentence, periods: list[tuple[Piece, Period]], default: Days) -> tuple[list[Span], bool]:
    """The spans, on the `default` days if the periods name none, and whether the periods agree."""
    wanted = [(piece, period) for piece, period in periods if not piece.negated]
    spans, agreed = _combine(sentence, wanted, default)
    for piece, period in periods:
        if piece.negated and spans:
            days = period.days or Days(spans[0][0].date(), min(spans[-1][1].date(), FAR_FUTURE))
            spans = _subtract(spans, _spans(days, _listed(period.hours), _listed(period.every)))
            if not wanted and not period.days and default.last == FAR_FUTURE:
                spans = _subtract(spans, _spans(Days(default.first + HORIZON * DAY, FAR_FUTURE), [], []))
    return spans, agreed


def _listed(item: T | None) -> list[T]:
    return [] if item is None else [item]


def _combine(sentence: Sentence, wanted: list[tuple[Piece, Period]], default: Days) -> tuple[list[Span], bool]:
    """Dates joined by "or" add up, and others narrow each other. Those that cannot are all kept, but do not agree."""
    wanted = _with_stray_hours(sentence, wanted)
    dated = [(piece, period, period.days) for piece, period in wanted if period.days]
    hours = [period.hours for _, period in wanted if period.hours and not period.days]
    every = [period.every for _, period in wanted if period.every]
    if not dated:
        return _spans(default, hours, every), True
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


def _with_stray_hours(sentence: Sentence, wanted: list[tuple[Piece, Period]]) -> list[tuple[Piece, Period]]:
    """Two times of day that are not offered as choices narrow each other: "tonight, any jazz after 10?"."""
    timed = [(piece, period, period.hours) for piece, period in wanted if period.hours]
    if len(timed) != 2:
        return wanted
    (first, one, hours), (second, other, more) = timed
    both = hours.within(more)
    if (one.days and other.days) or both.start >= both.end or _CHOICE.search(sentence.rest, first.end, second.start):
        return wanted
    return [(piece, replace(period, hours=period.hours and both)) for piece, period in wanted]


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
