import re
from functools import cache

from sqlalchemy import Executable, Integer, Text, bindparam, case, func, select, true, union

from ..catalogue import Catalogue
from ..catalogue.catalogue import LARGE
from ..catalogue.listing import own_column
from ..catalogue.results import ListedEvent, Result
from ..catalogue.visibility import upcoming
from ..database.tables import Event, EventCategory
from ..database.types import Instant
from ..finding import find_event
from .arguments import EventRef, Limit

# In a large catalogue, only the next few hundred events in the same city and anywhere are compared.
_NEARBY, _ANYWHERE = 600, 200
_SHORTLIST = 200
_CATEGORY, _CITY = 2, 3  # One shared category nearby beats two that are a journey away.


class SimilarEvents(Result):
    events: list[ListedEvent]
    similar_to: str


async def get_similar_events(catalogue: Catalogue, event_id: EventRef, limit: Limit = 5) -> SimilarEvents:
    """List upcoming events like a given one."""
    event = await find_event(catalogue, event_id)
    [original] = await catalogue.rows(_original(catalogue.own), id=event.id)
    nearby, anywhere = (_NEARBY, _ANYWHERE) if await catalogue.is_large() else (2 * LARGE, 2 * LARGE)
    rows = await catalogue.rows(
        _shortlist(catalogue.own),
        id=event.id,
        place=original["locationId"],
        series=original["seriesId"] or "",
        start=await catalogue.scan_from(),
        nearby=nearby,
        anywhere=anywhere,
    )
    words = _words(event.title)

    def likeness(title: str, shared: int, near: int) -> tuple[bool, int, int]:
        # Titles settle ties, and are all there is to go by in a calendar that has no categories.
        return shared > 0, _CATEGORY * shared + _CITY * near, len(words & _words(title))

    scored = [(likeness(row["title"], row["shared"], row["near"]), row["id"]) for row in rows]
    scored.sort(key=lambda each: each[0], reverse=True)
    best = [id for score, id in scored if any(score)][:limit]
    return SimilarEvents(events=await catalogue.events(best, series_once=True), similar_to=event.title)


def _words(title: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{4,}", title.casefold())) - {"with", "from"}


@cache
def _original(own: bool) -> Executable:
    return select(Event.c.locationId, own_column("seriesId", own)).where(Event.c.id == bindparam("id"))


@cache
def _shortlist(own: bool) -> Executable:
    original = bindparam("id", type_=Text)
    same_place = Event.c.locationId == bindparam("place", type_=Text)
    other_series = func.coalesce(Event.c.seriesId, "-") != bindparam("series", type_=Text) if own else true()
    soonest = (
        select(*Event.c["id", "title", "startDate"], case((same_place, 1), else_=0).label("near"))
        .where(
            Event.c.startDate >= bindparam("start", type_=Instant), upcoming(own), Event.c.id != original, other_series
        )
        .order_by(Event.c.startDate)
    )
    pool = union(
        select(soonest.where(same_place).limit(bindparam("nearby", type_=Integer)).subquery()),
        select(soonest.limit(bindparam("anywhere", type_=Integer)).subquery()),
    ).subquery()
    categories = select(EventCategory.c.categoryId).where(EventCategory.c.eventId == original).correlate(None)
    shared = (
        select(func.count())
        .where(EventCategory.c.eventId == pool.c.id, EventCategory.c.categoryId.in_(categories))
        .scalar_subquery()
    )
    scored = select(pool, shared.label("shared")).cte("scored").prefix_with("MATERIALIZED")
    return (
        select(scored.c.id, scored.c.title, scored.c.shared, scored.c.near)
        .order_by(
            (scored.c.shared > 0).desc(),
            (_CATEGORY * scored.c.shared + _CITY * scored.c.near).desc(),
            scored.c.startDate,
            scored.c.id,
        )
        .limit(_SHORTLIST)
    )
