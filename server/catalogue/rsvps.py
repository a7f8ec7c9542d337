"""The viewer's own RSVPs."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from ..database.tables import Event, Rsvp
from ..database.types import choice
from .catalogue import Catalogue
from .results import ListedEvent
from .visibility import LISTED, VIEWER

_MINE = (
    select(Event.c.id, Event.c.startDate, Event.c.endDate, Rsvp.c.status)
    .join_from(Rsvp, Event, Event.c.id == Rsvp.c.eventId)
    .where(Rsvp.c.userId == VIEWER, Rsvp.c.status != choice("CANCELLED"), LISTED)
    .order_by(Rsvp.c.createdAt.desc(), Event.c.id)
)


@dataclass(frozen=True)
class Reply:
    event_id: str
    start: datetime
    end: datetime
    status: str


class RepliedEvent(ListedEvent):
    rsvp: str


async def my_replies(catalogue: Catalogue) -> list[Reply]:
    """Confirmed and waitlisted RSVPs, newest first, one an event."""
    replies: dict[str, Reply] = {}
    for row in await catalogue.rows(_MINE):
        if row["id"] not in replies or row["status"] == "CONFIRMED":
            replies[row["id"]] = Reply(*row.values())
    return list(replies.values())


async def replied_events(catalogue: Catalogue, replies: list[Reply]) -> list[RepliedEvent]:
    statuses = {reply.event_id: reply.status for reply in replies}
    return [RepliedEvent(**dict(event), rsvp=statuses[event.id]) for event in await catalogue.events(list(statuses))]
