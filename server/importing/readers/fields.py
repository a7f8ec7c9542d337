"""Make records from rows of named fields, whether they came from a table, JSON or schema.org markup."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache

from ..errors import ListingError
from ..listing import Listing
from ..record import BadRow, Price, Record, Rows
from ..values.dates import NOTHING, AmbiguousDateError, Moment, read_duration, read_moments, shows_day_first
from ..values.prices import currency_in, read_price
from ..values.text import PLACEHOLDERS, fold
from ..values.zones import local_zone, read_zone
from .columns import END_FIELDS, START_FIELDS, Columns

Fields = dict[str, str]
FieldRows = Iterator[tuple[str, Fields] | BadRow]  # Each with where it is: "line 12".

YES = frozenset(
    {"true", "yes", "y", "1", "1.0", "x", "✓", "✔", "ja", "wahr", "oui", "vrai", "online", "virtual", "hybrid"}
)
NO = frozenset({"false", "no", "n", "0"})
PUBLIC = re.compile(r"public|(?:open to )?(?:all|everyone|anyone)|open|default|normal|visible|listed|published")
UNLISTED = re.compile(
    r"private|confidential|personal|secret|internal|restricted|draft|hidden|unlisted|unpublished"
    r"|(?:members?|invite|invitation|staff) ?only"
)
MAX_DATE_LENGTH = 120


class FieldPicker:
    """Takes the fields out of the rows under one set of headings."""

    def __init__(self, headings: Sequence[str], columns: Columns) -> None:
        self._columns = columns
        # A heading may say what its cells leave out: "Price (EUR)", "Start (UTC)", "Duration (min)".
        heading = {field: headings[position] for field, position in columns.items()}
        zones = (
            zone
            for field in START_FIELDS
            for zone in re.findall(r"UTC\b|utc$|(?<=\()[\w/]+(?=\))", heading.get(field, ""))
        )
        implied = {
            "currency": currency_in(heading.get("price", "")),
            "timezone": next(filter(read_zone, zones), None),
            "duration_unit": "".join(re.findall(r"[(\[](?:in )?(min|h|day)", heading.get("duration", "").lower())),
        }
        if "end.date" in headings and "htmlLink" in headings:  # Google Calendar's JSON gives the day after the last.
            implied["end_time"] = "00:00"
        self._implied = {field: value for field, value in implied.items() if value}

    def __call__(self, cells: Sequence[str]) -> Fields:
        fields = dict(self._implied)
        for field, position in self._columns.items():
            value = cells[position].strip() if position < len(cells) else ""
            if value and (field == "title" or len(value) > 4 or value.lower() not in PLACEHOLDERS):
                fields[field] = value
        return fields


def read_fields(listing: Listing, rows: Callable[[], FieldRows]) -> Rows:
    """`rows` is called a second time if a date is ambiguous, to look for one that is not."""
    day_first = listing.options.day_first
    for row in rows():
        if isinstance(row, BadRow):
            yield row
            continue
        where, fields = row
        try:
            try:
                yield _record(listing, where, fields, day_first)
            except AmbiguousDateError as error:
                day_first = _order_of_dates(rows(), where, str(error))
                yield _record(listing, where, fields, day_first)
        except (ValueError, OverflowError) as error:
            # A total or a note, with no title and no date, was never an event.
            is_dated = any(re.search(r"\d", fields.get(name, "")) for name in START_FIELDS)
            yield BadRow(where, str(error), fields.get("title", None if is_dated else ""), fields.get("id"))


def _order_of_dates(rows: FieldRows, where: str, example: str) -> bool:
    cells = (
        row[1].get(field, "") for row in rows if not isinstance(row, BadRow) for field in START_FIELDS + END_FIELDS
    )
    orders = {shows_day_first(cell) for cell in cells if cell}
    if (True in orders) == (False in orders):
        cause = "its dates are in both orders" if True in orders else "no other date settles it"
        raise ListingError(
            f"the date {example!r} ({where}) is ambiguous: the day or the month could come first, and {cause}. "
            "Add --day-first or --month-first."
        )
    return True in orders


def _record(listing: Listing, where: str, fields: Fields, day_first: bool | None) -> Record:
    get = fields.get
    if "title" not in fields:
        raise ValueError("it has no title")
    zone = read_zone(fields["timezone"]) if "timezone" in fields else None
    if "timezone" in fields and zone is None:
        raise ValueError(f"the time zone {fields['timezone']!r} is unknown; write one such as America/Chicago")
    start, end = _span(fields, day_first, zone)
    status = get("status", "").lower()
    return Record(
        where=where,
        title=fields["title"],
        start=start,
        end=end,
        zone=local_zone(zone) or local_zone(getattr(start, "tzinfo", None)),
        key=get("id"),
        description=get("description", ""),
        venue=get("venue", ""),
        address=get("address", ""),
        district=get("district", ""),
        city=get("city", ""),
        state=get("state", ""),
        country=get("country", ""),
        categories=_categories(get("category", "")),
        community=get("community", ""),
        organizer=get("organizer", ""),
        price=_price(listing, where, fields),
        url=get("link", ""),
        online=get("online", "").lower() in YES,
        cancelled=get("cancelled", "").lower() in YES or "cancel" in status or "postponed" in status,
        private=_is_private(listing, fields),
    )


def _is_private(listing: Listing, fields: Fields) -> bool:
    stated = (fields[name] for name in ("visibility", "private", "public", "status", "class") if name in fields)
    if any(UNLISTED.fullmatch(fold(value)) for value in stated):
        return True
    # Hiding an event by mistake can be undone, and publishing one cannot.
    if (visibility := fields.get("visibility")) and not PUBLIC.fullmatch(fold(visibility)):
        listing.note(
            f"The visibility {visibility[:60]!r} is unknown, so it counts as private. Write public to show it."
        )
        return True
    return fields.get("private", "").lower() in YES or fields.get("public", "").lower() in NO


def _span(fields: Fields, day_first: bool | None, zone: tzinfo | None) -> tuple[date, date | None]:
    start, until = _gather(fields, START_FIELDS, day_first)
    end = _fill(_gather(fields, END_FIELDS, day_first)[0], until)
    if start.day is None:
        raise ValueError("it has no start date")
    last_day = end.day or start.day
    # Exports write a whole day as midnight to 23:59.
    fills_days = start.clock == time() and end.clock is not None and end.clock >= time(23, 59)
    if start.clock is None or fills_days or fields.get("all_day", "").lower() in YES:
        ends_at_midnight = (
            end.clock == time() and (start.clock is not None or "end_time" in fields) and last_day > start.day
        )
        return start.day, last_day - timedelta(days=ends_at_midnight)
    begins = datetime.combine(start.day, start.clock, start.zone or end.zone or zone)
    if end.clock is not None:
        ends = datetime.combine(last_day, end.clock, end.zone or begins.tzinfo)
        runs_overnight = last_day == start.day and ends < begins and (end.day is None or end.clock < time(6))
        return begins, ends + timedelta(days=runs_overnight)
    if last_day != start.day:
        return begins, last_day
    duration = "duration" in fields and read_duration(fields["duration"], fields.get("duration_unit", ""))
    return begins, begins + duration if duration else None


def _gather(fields: Fields, names: Sequence[str], day_first: bool | None) -> tuple[Moment, Moment]:
    """One moment from the columns that each hold a part of it, and the end if one of them is a range."""
    moment = until = NOTHING
    for name in names:
        if (text := fields.get(name)) is None or (name == "date" and moment.day):
            continue
        try:
            first, last = read_moments(text[:MAX_DATE_LENGTH], day_first)
        except AmbiguousDateError:
            raise
        except ValueError:
            example = "19:30" if name.endswith("_time") else "2027-03-25 19:30"
            raise ValueError(
                f"cannot read the {name.replace('_', ' ')} {text[:60]!r}; write it like {example}"
            ) from None
        # A column of times beats the midnight that a column of dates may carry.
        is_better = moment is not NOTHING and (name.endswith("_time") or moment.clock == time.min)
        moment = _fill(first._replace(day=moment.day or first.day), moment) if is_better else _fill(moment, first)
        until = _fill(until, last)
    return moment, until


def _fill(moment: Moment, other: Moment) -> Moment:
    if other is NOTHING or moment is NOTHING:
        return moment if other is NOTHING else other
    return Moment(
        moment.day or other.day, other.clock if moment.clock is None else moment.clock, moment.zone or other.zone
    )


def _price(listing: Listing, where: str, fields: Fields) -> Price | None:
    if fields.get("free", "").lower() in YES:
        return Price(0)
    if "price" not in fields:
        return None
    text = " ".join(fields["price"][:200].split())
    price = read_price(text)
    if price is None and re.search(r"\d", text):
        listing.note(
            f"The price {text!r} ({where}) is unclear, so it is left unknown. Write it like $1200 or 12.50 EUR."
        )
    if price and price.currency in (None, "$") and (currency := fields.get("currency")):
        return Price(price.cents, currency if re.fullmatch("[A-Z]{3}", currency) else currency_in(currency))
    return price


@lru_cache(maxsize=1024)
def _categories(text: str) -> tuple[str, ...]:
    return tuple(re.split(r"[,;|\n]", text))
