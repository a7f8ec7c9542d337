"""Finding the events that meet a reading, without ever ranking or counting more than about a thousand of them."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import BigInteger, ColumnElement, Executable, and_, bindparam, false, func, null, or_, select

from ..catalogue import Catalogue
from ..catalogue.visibility import listed
from ..database.search_index import key_ranges
from ..database.types import Instant
from ..language.prices import Price
from ..language.question import Reading
from ..language.when import Span
from .criteria import PRICE_TAGS, unwanted_by, wanted_by, windows_by_cities
from .indexes import Source, source_for

EXACT_UP_TO = 1000

_listed = cache(listed)
_LOW, _HIGH, _CAP = (bindparam(name, type_=BigInteger) for name in ("low", "high", "cap"))
_SINCE = bindparam("since", type_=Instant)
_MAX_CENTS = 2**31 - 1


@dataclass(frozen=True)
class Page:
    ids: list[str]
    total: int  # A lower bound when it is above EXACT_UP_TO.
    has_more: bool


class _Row(NamedTuple):
    order: int  # By start.
    id: str
    series: str | None
    is_over: bool
    in_title: bool


class Matches:
    """One reading's query. `now` stays that of the first page, so that later pages follow on from it."""

    def __init__(self, catalogue: Catalogue, reading: Reading, now: datetime) -> None:
        self._catalogue, self._reading, self._now = catalogue, reading, now
        windows = windows_by_cities(reading, catalogue.zone)
        spans = [span for each in windows.values() for span in each]
        self._start, self._end = min((s for s, _ in spans), default=now), max((e for _, e in spans), default=None)
        source = self._source = source_for(catalogue, wanted_by(reading), unwanted_by(reading))
        events = source.events
        self._is_over = events.c.endDate <= _SINCE
        times = or_(*(_during(source, reading, *each) for each in windows.items())) if windows else ~self._is_over
        # With no dates asked for, a series stands once, at the first of its dates that matches.
        series = events.c.seriesId if catalogue.own and not windows else null()
        self._query = (
            select(source.order, events.c.id, series, self._is_over, _in_title(source, reading))
            .select_from(source.rows)
            .where(*source.conditions, *_priced(source, reading.price), times, _listed(events))
            .where(*([] if source.key is None else [source.key.between(_LOW, _HIGH)]))
            .limit(_CAP)
        )

    async def count(self, most: int = EXACT_UP_TO + 1) -> int:
        return min(most, len(await self._gather(self._query, most, self._start)))

    async def page(self, offset: int, limit: int) -> Page:
        """Soonest first, but events that are over come last, and a short list starts with matches in the title."""
        rows = await self._gather(self._query, EXACT_UP_TO + 1, self._start)
        if (total := len(rows)) <= EXACT_UP_TO:
            rows.sort(key=lambda row: (row.is_over, not row.in_title))
        else:
            ordered, wanted = self._query.order_by(*self._source.sorting), offset + limit + 1
            rows = await self._gather(ordered.where(~self._is_over), wanted, max(self._start, self._now), soonest=True)
            if len(rows) < wanted and self._reading.when:
                rows += await self._gather(ordered.where(self._is_over), wanted, self._start, soonest=True)
            total = max(EXACT_UP_TO + 1, min(len(rows), wanted))
        return Page([row.id for row in rows[offset : offset + limit]], total, len(rows) > offset + limit)

    async def _gather(self, query: Executable, wanted: int, start: datetime, *, soonest: bool = False) -> list[_Row]:
        """All the distinct matches, or at least `wanted` of them, which are the `soonest` only if that is asked for."""
        reading = self._reading
        if (reading.places and not reading.cities) or any(not host.communities for host in reading.hosts):
            return []
        ranges = [(0, 0)] if self._source.key is None else key_ranges(start, self._end)
        cap = wanted + wanted // 10
        while True:
            rows: list[_Row] = []
            for low, high in ranges:
                found = await self._catalogue.run(query, low=low, high=high, cap=cap, since=self._now)
                part = list(map(_Row._make, found.all()))
                rows += part
                if len(part) == cap and len({row.series or row.id for row in part}) < wanted:
                    break  # The cap was spent on the dates of a few series.
                if len(part) == cap and not soonest:
                    return _distinct(rows)
            else:
                return _distinct(rows)
            cap *= 4


def _distinct(rows: list[_Row]) -> list[_Row]:
    first: dict[str, _Row] = {}
    for row in sorted(rows, key=attrgetter("order", "id")):
        first.setdefault(row.series or row.id, row)
    return list(first.values())


def _priced(source: Source, price: Price | None) -> list[ColumnElement[bool]]:
    """Free and paid are tags. Any other bound is checked row by row."""
    if not price or price in PRICE_TAGS:
        return []
    most = _MAX_CENTS if price.max_cents is None else price.max_cents
    return [source.price.between(min(price.min_cents, _MAX_CENTS), min(most, _MAX_CENTS))]


def _during(source: Source, reading: Reading, cities: tuple[str, ...], windows: list[Span]) -> ColumnElement[bool]:
    start, end = source.events.c.startDate, source.events.c.endDate
    by_start = reading.when and reading.when.by_start
    # An event with no stated end is an instant, and belongs to the window that it opens.
    overlaps = or_(
        *(and_(start < high, start >= low if by_start else or_(end > low, start >= low)) for low, high in windows)
    )
    return and_(source.events.c.locationId.in_(cities), overlaps) if cities else overlaps


def _in_title(source: Source, reading: Reading) -> ColumnElement[bool]:
    """Roughly, as it only orders the list: a title that holds each keyword, whatever its ending."""
    stems = [
        [term.text.removesuffix("s") for term in terms if not term.is_category]
        for topic in reading.topics
        for terms in topic
    ]
    title = func.lower(source.events.c.title)
    found = [title.contains(stem, autoescape=True) for each in stems for stem in each]
    if not found:
        return false()
    return or_(*found) if any(len(topic) > 1 for topic in reading.topics) else and_(*found)
