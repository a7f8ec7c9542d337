"""Days and runs of days: "next Friday", "the 5th", "March 3-7", "the second weekend in June"."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial

from dateutil.relativedelta import relativedelta

from .holidays import HOLIDAYS, Rule
from .numbers import COUNT, ORDINAL_WORD, number_in
from .sentence import Sentence, Unread, phrase

FRIDAY, SATURDAY = 4, 5
WEEK = timedelta(7)


@dataclass(frozen=True)
class Days:
    first: date
    last: date
    weekend: bool = False  # Its Friday counts from 17:00.
    repeat: timedelta | relativedelta | None = None  # When it comes round again, where the words leave that open.
    holiday: bool = False

    def later(self) -> "Days":
        return replace(self, first=self.first + self.repeat, last=self.last + self.repeat) if self.repeat else self


@dataclass(frozen=True)
class Every:
    """Days of any week: "on Fridays", "weekends"."""

    weekdays: tuple[int, ...]
    weekend: bool = False


_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_SEASONS = {"spring": 3, "summer": 6, "fall": 9, "autumn": 9, "winter": 12}
_LONG_MONTH = "january|february|april|june|july|august|september|october|november|december"
_MONTH = rf"(?P<month>{_LONG_MONTH}|march|sept|{'|'.join(_MONTHS)})\b"
_LONG_WEEKDAY = "monday|tuesday|wednesday|thursday|friday|saturday|sunday"
_WEEKDAY = rf"(?P<weekday>{_LONG_WEEKDAY}|tues|weds|thurs?|{'|'.join(_WEEKDAYS)})"
_NAMED = rf"(?:{_WEEKDAY}\.?,? )?(?:the )?"  # The weekday that may come before a date.
_ORDINAL = rf"\d\d?(?:st|nd|rd|th)|{ORDINAL_WORD}"
_DAY = rf"(?:{_ORDINAL}|\d\d?(?!\d| ?[ap]\.?m\b|:\d))"
_DAYS = rf"(?P<day>{_DAY})(?:(?: ?- ?| (?:to|through|thru|until|till) )(?:the )?(?P<to>{_DAY}))?"
_YEAR = r"(?:,? (?:of )?(?P<year>(?:19|20)\d\d|(?:this|next|last) year))?"
_WHICH = r"(?:the )?(?P<which>this coming|this past|this|next|last|coming|upcoming|current)"
_OF_MONTH = rf"(?:{_MONTH}{_YEAR}|(?P<which>this|the|next|last) month)"
_LEAD = "".join(
    f"(?<={word} )|" for word in ["in", "for", "during", "of", "on", "from", "to", "until", "through", "by", "before", "after", "and", "or"]
)[:-1]
_STEPS = {"next": 1, "last": -1, "this past": -1}


def claim_days(sentence: Sentence, today: date, day_first: bool) -> None:
    """`day_first` says how to read 3/5."""
    for pattern, read in _READERS:
        sentence.claim(pattern, partial(_safely, read, today))
    sentence.claim(_SLASHED, partial(_safely, partial(_slashed, day_first), today))


Parts = dict[str, str]
Reader = Callable[[Parts, date], object]


def _safely(read: Reader, today: date, match: re.Match[str]) -> object:
    try:
        return read({name: text for name, text in match.groupdict().items() if text}, today)
    except (ValueError, OverflowError):  # The 30th of February, or a Friday that falls on a Tuesday.
        return Unread()


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())


def _weekend(day: date) -> Days:
    return Days(_monday(day) + timedelta(FRIDAY), _monday(day) + timedelta(6), weekend=True)


def _months(first: date, count: int = 1) -> Days:
    return Days(first, first + relativedelta(months=count, days=-1))


def _step(parts: Parts) -> int:
    return _STEPS.get(parts.get("which", ""), 0)


def _in_year(parts: Parts, today: date, days_in: Callable[[int], Days]) -> Days:
    """In the year that the words name, or else the first time that is not over."""
    if year := parts.get("year"):
        return days_in(int(year) if year.isdigit() else today.year + _STEPS.get(year.split()[0], 0))
    upcoming = next(year for year in range(today.year - 1, today.year + 3) if days_in(year).last >= today)
    under_way = days_in(upcoming).first <= today
    return days_in(upcoming + (_step(parts) if under_way else min(0, _step(parts))))


def _in_month(parts: Parts, today: date, days_in: Callable[[date], Days]) -> Days:
    """`days_in` takes the first of the month that the words name."""
    if "month" not in parts:
        return days_in(today + relativedelta(day=1, months=_step(parts)))
    month = int(parts["month"]) if parts["month"].isdigit() else _MONTHS.index(parts["month"][:3]) + 1
    found = _in_year(parts, today, lambda year: days_in(date(year, month, 1)))
    return found if "year" in parts else replace(found, repeat=relativedelta(years=1))


def _date(parts: Parts, today: date) -> Days:
    day, to = number_in(parts["day"]), number_in(parts.get("to", parts["day"]))

    def days_in(month: date) -> Days:
        return Days(month + timedelta(day - 1), month + relativedelta(months=to < day, days=to - 1))

    if "month" in parts or "which" in parts:
        days = _in_month(parts, today, days_in)
    else:
        coming = [days_in(today + relativedelta(day=1, months=ahead)) for ahead in range(3)]
        days = next((days for days in coming if days.last >= today and days.first.day == day), coming[0])
        days = replace(days, repeat=relativedelta(months=1))
    named = parts.get("weekday", _WEEKDAYS[days.first.weekday()])
    if (days.first.day, days.last.day, _WEEKDAYS[days.first.weekday()]) != (day, to, named[:3]):
        raise ValueError
    return days


def _slashed(day_first: bool, parts: Parts, today: date) -> Days:
    month, day = parts["a"], parts["b"]
    if int(month) > 12 or (day_first and int(day) <= 12):
        month, day = day, month
    year = {"year": parts["year"].rjust(3, "0").rjust(4, "2")} if "year" in parts else {}
    return _date(parts | year | {"month": month, "day": day}, today)


def _weekday(parts: Parts, today: date) -> Days:
    index = _WEEKDAYS.index(parts["weekday"][:3])
    if "week" not in parts and _step(parts) == -1:
        day = today - timedelta((today.weekday() - index) % 7 or 7)
    elif "week" in parts or _step(parts):
        day = _monday(today) + _step(parts) * WEEK + timedelta(index)
    else:
        day = today + timedelta((index - today.weekday()) % 7)
    return Days(day, day, repeat=None if "which" in parts else WEEK)


def _unit(unit: str, day: date) -> Days:
    """The day, weekend, week, month or year that a day is in."""
    return {
        "day": Days(day, day),
        "weekend": _weekend(day),
        "week": Days(_monday(day), _monday(day) + timedelta(6)),
        "month": _months(day.replace(day=1)),
        "year": _months(day.replace(month=1, day=1), 12),
    }[unit]


def _length(unit: str, count: int) -> relativedelta:
    days = {"day": 1, "weekend": 7, "week": 7, "fortnight": 14}.get(unit, 0)
    return relativedelta(days=count * days, months=count * {"month": 1, "year": 12}.get(unit, 0))


def _relative(parts: Parts, today: date) -> Days:
    days = _unit(parts["unit"], today + _length(parts["unit"], 2 if "after" in parts else _step(parts)))
    return replace(days, first=today, weekend=False) if "rest" in parts and days.first < today else days


def _ahead(parts: Parts, today: date) -> Days:
    """ "In two weeks" is that week; "two weeks from today" is one day."""
    day = today + _length(parts["unit"], number_in(parts["count"]))
    return _unit("day" if "exact" in parts else parts["unit"], day)


def _coming(parts: Parts, today: date) -> Days:
    count = number_in(parts.get("count", "1"))
    return Days(today, max(today, today + _length(parts["unit"], count) - timedelta(1)))


def _nth(parts: Parts, today: date) -> Days:
    def days_in(month: date) -> Days:
        whole = [month + timedelta(offset) for offset in range(_months(month).last.day)]
        last = parts["nth"] == "last"
        if parts.get("unit") == "week":
            first = whole[-7] if last else month + (number_in(parts["nth"]) - 1) * WEEK
            return Days(first, first + timedelta(6))
        wanted = _WEEKDAYS.index(parts["weekday"][:3]) if "weekday" in parts else SATURDAY
        fitting = [day for day in whole if day.weekday() == wanted]
        day = fitting[-1] if last else fitting[0] + (number_in(parts["nth"]) - 1) * WEEK
        return Days(day, day) if "weekday" in parts else _weekend(day)

    return _in_month(parts, today, days_in)


def _part_of_month(parts: Parts, today: date) -> Days:
    first, last = {"mid": (11, 20), "middle": (11, 20), "late": (21, 31), "end": (21, 31)}.get(parts["part"], (1, 10))
    return _in_month(parts, today, lambda month: Days(month.replace(day=first), month + relativedelta(day=last)))


def _around(day: date, unit: str) -> Days:
    """The week or weekend of a date. A Monday's weekend is the one that it ends."""
    days = _unit(unit, day - timedelta(unit == "weekend" and day.weekday() == 0))
    return replace(
        days, first=min(days.first, day), last=max(days.last, day), weekend=days.weekend and day >= days.first
    )


def widen(days: Days, unit: str) -> Days:
    """ "The weekend of March 5"."""
    return _around(days.first, unit) if days.first == days.last else days


def _holiday(rule: Rule, parts: Parts, today: date) -> Days:
    days = _in_year(parts, today, lambda year: _around(rule(year), parts.get("unit", "day")))
    return replace(days, holiday=True, repeat=None if "year" in parts else relativedelta(years=1))


def _season(parts: Parts, today: date) -> Days:
    return _in_year(parts, today, lambda year: _months(date(year, _SEASONS[parts["season"]], 1), 3))


def _offset(days: int) -> Reader:
    return lambda parts, today: _unit("day", today + timedelta(days))


_SLASHED = phrase(
    rf"(?<![/.]){_NAMED}(?!24/7)(?P<a>\d\d?)(?:/|\.(?=\d\d?\.\d))(?P<b>\d\d?)(?:[/.](?P<year>(?:20)?\d\d))?"
)
_UNIT = "(?P<unit>weekend|week|month|year)"
_PATTERNS: list[tuple[str, Reader]] = [
    (r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)", _date),
    *(
        (rf"(?:{_WHICH} )?(?:{name})(?: (?P<unit>weekend|week))?{_YEAR}", partial(_holiday, rule))
        for name, rule in HOLIDAYS.items()
    ),
    (rf"(?:the )?(?P<nth>[1-4](?:st|nd|rd|th)|first|second|third|fourth|last) (?:{_WEEKDAY}|(?P<unit>weekend|week)) (?:of|in) {_OF_MONTH}", _nth),
    (rf"{_NAMED}{_DAYS}(?: day)? ?(?:of )?{_OF_MONTH}", _date),
    (rf"{_NAMED}{_MONTH}\.? ?(?:the )?{_DAYS}{_YEAR}", _date),
    (rf"(?P<which>this|next) month,? on the {_DAYS}", _date),
    (rf"(?:the )?(?P<part>early|beginning|start|mid|middle|late|end)(?: of |[- ]){_OF_MONTH}", _part_of_month),
    (rf"(?:{_WEEKDAY},? (?:the )?|the |(?:{_LEAD}))(?=\d\d?(?:st|nd|rd|th)){_DAYS}(?! (?:annual|st|street|ave|avenue|floor|century|grade|birthday|anniversary|one|event)\b)", _date),
    (rf"(?:{_WEEKDAY},? |on )the (?={ORDINAL_WORD}){_DAYS}(?! (?:day|night|floor|one|event)\b)", _date),
    (r"(?:the )?day after tomorrow", _offset(2)),
    (rf"(?:in )?(?P<count>{COUNT}) (?P<unit>day|weekend|week|month)s? from (?:now|(?P<exact>today))", _ahead),
    (rf"in (?!a (?:few|couple))(?P<count>{COUNT}) (?P<unit>day|week|month)s?(?:'? time)?", _ahead),
    (rf"(?:(?:the )?(?:next|coming|upcoming)|within|in) (?P<count>{COUNT}) (?P<unit>day|week|month)s?", _coming),
    (r"(?:(?<=in )|(?<=over )|(?<=for ))the next (?P<unit>week|fortnight|month|year)", _coming),
    (rf"{_WEEKDAY},? (?:of )?{_WHICH} (?P<week>week)(?:end)?", _weekday),
    (rf"{_WHICH} (?P<week>week)(?:end)?(?:'s|,? on|,)? {_WEEKDAY}", _weekday),
    (rf"(?:the )?{_UNIT} (?P<after>after next)", _relative),
    (rf"(?P<rest>(?:the )?(?:rest|remainder) of|later) (?:the|this) {_UNIT}", _relative),
    (rf"{_WHICH} {_UNIT}", _relative),
    (rf"(?P<weekday>{_LONG_WEEKDAY})s|every {_WEEKDAY.replace('weekday', 'each')}", lambda parts, today: Every((_WEEKDAYS.index(parts.get("weekday", parts.get("each", ""))[:3]),))),
    (r"weekends|every weekend", lambda parts, today: Every((4, 5, 6), weekend=True)),
    (r"week ?days?|during the week|week(?=nights?\b)", lambda parts, today: Every((0, 1, 2, 3, 4))),
    (rf"{_WHICH} {_WEEKDAY}", _weekday),
    (rf"(?:(?!sun\b|wed\b)|{_LEAD}|(?<=-)|(?=\w+ (?:night|morning|afternoon|evening))|(?=\w+$)(?<!the )){_WEEKDAY}", _weekday),
    (r"today|todays|2day", _offset(0)),
    (r"tom+or+ows?|tmrw?|tmw", _offset(1)),
    (r"yesterday", _offset(-1)),
    (r"(?:the )?(?P<unit>weekend)(?! of\b)|(?:(?<=for )|(?<=of ))(?:the|my) (?P<whole>week|month)(?! of\b)", lambda parts, today: _unit(parts.get("unit") or parts["whole"], today)),
    (rf"(?:{_WHICH} |(?:the )?month of |{_LEAD}|^(?=\w+$)|(?=\w+ 20\d\d)|(?={_LONG_MONTH})){_MONTH}(?! i\b){_YEAR}", lambda parts, today: _in_month(parts, today, _months)),
    (rf"(?:{_WHICH} |(?:(?<=in )|(?<=during )|(?<=over )|(?<=for ))(?:the )?|(?=\w+ 20\d\d))(?P<season>{'|'.join(_SEASONS)})(?! break| boot){_YEAR}", _season),
    (rf"(?:{_LEAD})(?P<year>20\d\d)", lambda parts, today: _unit("year", date(int(parts["year"]), 1, 1))),
]  # fmt: skip
_READERS = [(phrase(pattern), read) for pattern, read in _PATTERNS]
