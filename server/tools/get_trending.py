from collections import defaultdict
from datetime import timedelta
from functools import cache, partial
from typing import Literal

from sqlalchemy import ColumnElement, Executable, Integer, Subquery, bindparam, case, func, select, true, union

from ..catalogue import Catalogue
from ..catalogue.catalogue import LONG_AGO
from ..catalogue.results import ListedEvent, Result
from ..catalogue.visibility import CONFIRMED, MY_CIRCLE, MY_COMMUNITIES, upcoming
from ..catalogue.wording import clip
from ..database.tables import Event, Rsvp
from ..database.types import Instant, among
from ..refusal import Refusal
from ..search import find_cities
from .arguments import Limit

RECENT = timedelta(days=7)
_LEADERS = 40  # Twice the largest limit, as some may have ended by the time that they are asked for.
_IS_RECENT = Rsvp.c.createdAt > bindparam("since", type_=Instant)


class Trending(Result):
    events: list[ListedEvent]
    city: str | None = None
    ranked_by: Literal["rsvps", "date"]


async def get_trending(catalogue: Catalogue, city: str | None = None, limit: Limit = 10) -> Trending:
    """List the upcoming events with the most recent RSVPs, in one city or everywhere."""
    name, places = await _city(catalogue, city) if city else (None, None)
    candidates = await _leaders(catalogue, places, RECENT)
    if len(candidates) < _LEADERS:
        candidates += await _leaders(catalogue, places, None)
        start = await catalogue.scan_from()
        candidates += [
            row["id"] for row in await catalogue.rows(_soonest(catalogue.own, bool(city)), places=places, start=start)
        ]
    ranking = _ranking(catalogue.own, bool(city), bool(catalogue.viewer))
    rows = await catalogue.rows(ranking, ids=candidates, places=places, since=catalogue.now - RECENT, limit=limit)
    events = await catalogue.events([row["id"] for row in rows], series_once=True)
    return Trending(events=events, city=name, ranked_by="rsvps" if any(event.going for event in events) else "date")


async def _city(catalogue: Catalogue, name: str) -> tuple[str, list[str]]:
    """The city's name in the catalogue, and its ids."""
    if not (cities := await find_cities(catalogue, name)):
        raise Refusal(f'The catalogue has no city "{clip(name, 60)}": name another, or leave city out for everywhere.')
    return " or ".join(dict.fromkeys(city.name for city in cities)), [city.id for city in cities]


async def _leaders(catalogue: Catalogue, places: list[str] | None, span: timedelta | None) -> list[str]:
    """The public events with the most RSVPs in the span, in these places or anywhere."""
    by_place = await catalogue.overview(("trending", span), partial(_load_leaders, span=span))
    return [id for place in places or [""] for id in by_place.get(place, ())]


async def _load_leaders(public: Catalogue, span: timedelta | None) -> dict[str | None, list[str]]:
    rows = await public.rows(_leaders_by_place(public.own), since=public.now - span if span else LONG_AGO)
    by_place: dict[str | None, list[str]] = defaultdict(list)
    for row in rows:
        by_place[row["locationId"]].append(row["id"])
    return by_place | {"": [row["id"] for row in rows[:_LEADERS]]}


def _rsvp_counts(*conditions: ColumnElement[bool]) -> Subquery:
    counts = select(Rsvp.c.eventId, func.count(case((_IS_RECENT, 1))).label("recent"), func.count().label("total"))
    return counts.where(CONFIRMED, *conditions).group_by(Rsvp.c.eventId).subquery()


def _in_places(one_city: bool) -> ColumnElement[bool]:
    return among(Event.c.locationId, "places") if one_city else true()


@cache
def _leaders_by_place(own: bool) -> Executable:
    counts = _rsvp_counts(_IS_RECENT)
    order = (counts.c.recent.desc(), Event.c.startDate, Event.c.id)
    position = func.row_number().over(partition_by=Event.c.locationId, order_by=order).label("position")
    ranked = (
        select(*Event.c["id", "locationId", "startDate"], counts.c.recent, position)
        .join_from(counts, Event, Event.c.id == counts.c.eventId)
        .where(upcoming(own))
        .subquery()
    )
    leaders = select(ranked.c.id, ranked.c.locationId).where(ranked.c.position <= _LEADERS)
    return leaders.order_by(ranked.c.recent.desc(), ranked.c.startDate, ranked.c.id)


@cache
def _soonest(own: bool, one_city: bool) -> Executable:
    starting = Event.c.startDate >= bindparam("start", type_=Instant)
    soonest = select(Event.c.id).where(starting, upcoming(own), _in_places(one_city))
    return soonest.order_by(Event.c.startDate, Event.c.id).limit(_LEADERS)


@cache
def _ranking(own: bool, one_city: bool, signed_in: bool) -> Executable:
    pool = select(Event.c.id).where(among(Event.c.id, "ids"))
    candidates = select((union(pool, *MY_CIRCLE.selects) if signed_in else pool).cte("candidates"))
    counts = _rsvp_counts(Rsvp.c.eventId.in_(candidates))
    return (
        select(Event.c.id)
        .outerjoin(counts, counts.c.eventId == Event.c.id)
        .where(Event.c.id.in_(candidates), upcoming(own), _in_places(one_city))
        .order_by(
            case((Event.c.communityId.in_(MY_COMMUNITIES), 0), else_=1),
            func.coalesce(counts.c.recent, 0).desc(),
            func.coalesce(counts.c.total, 0).desc(),
            Event.c.startDate,
            Event.c.id,
        )
        .limit(bindparam("limit", type_=Integer))
    )
