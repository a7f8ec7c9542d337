from ..catalogue import Catalogue
from ..catalogue.results import Result
from ..catalogue.rsvps import RepliedEvent, my_replies, replied_events
from .arguments import Limit


class Rsvps(Result):
    upcoming: list[RepliedEvent]
    past: list[RepliedEvent]
    upcoming_total: int
    past_total: int


async def get_user_rsvps(catalogue: Catalogue, limit: Limit = 10) -> Rsvps:
    """List the events that the user is going to, and those they went to."""
    replies = sorted(await my_replies(catalogue), key=lambda reply: reply.start)
    upcoming = [reply for reply in replies if reply.end > catalogue.now]
    past = [reply for reply in reversed(replies) if reply.end <= catalogue.now]
    events = await replied_events(catalogue, upcoming[:limit] + past[:limit])
    return Rsvps(
        upcoming=[event for event in events if event.end > catalogue.now],
        past=[event for event in events if event.end <= catalogue.now],
        upcoming_total=len(upcoming),
        past_total=len(past),
    )
