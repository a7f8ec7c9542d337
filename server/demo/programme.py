"""Which events the demo holds, and on which days.

The calendar is a loop of whole weeks. An event keeps its place in the loop, and so its id, title and weekday, and takes
whichever date puts the loop around today. An id in a conversation therefore means the same event tomorrow.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta

from .material import CITIES, TOPICS, City, Dice

_FRIDAY, _SATURDAY = 4, 5
_ANY_TOPIC = [name for name in TOPICS if name not in ("hackathon", "exhibition")] + ["tech", "concert"]
_DAYTIME = ["art", "family", "food", "stage", "books", "tech"]
_EVENING = ["comedy", "concert", "social", "business"]


@dataclass(frozen=True)
class Slot:
    """One event on every day."""

    city: str
    topics: list[str]
    start: float | None = None
    free: bool = False
    dependable: bool = False  # Always public and going ahead, as the README's questions count on it.
    weekly: bool = False


_CHICAGO_MORNING = Slot("chicago", ["wellness", "outdoors"], dependable=True)
_FREE_TECH = Slot("san-francisco", ["tech"], free=True, dependable=True)
SLOTS = [
    Slot("nyc", ["jazz"], free=True, dependable=True),
    Slot("chicago", ["jazz"], start=21.75, dependable=True),  # Past midnight, so a weekend is never empty early.
    _FREE_TECH,
    _CHICAGO_MORNING,
    Slot("chicago", _DAYTIME, start=14, dependable=True),
    Slot("chicago", _EVENING, start=18.5, dependable=True),
    Slot("nyc", ["party"], dependable=True),
    Slot("london", ["exhibition"], dependable=True),
    Slot("austin", ["tech", "concert"], free=True, dependable=True),
    Slot("nyc", ["tech", "business"]),
    Slot("seattle", ["social", "outdoors", "books"], weekly=True, dependable=True),
    *(Slot(city, _ANY_TOPIC) for city in ["nyc", "chicago", "san-francisco", "london"] * 2),
    *(Slot(city, _ANY_TOPIC) for city in ["austin", "los-angeles", "berlin", "toronto"] * 2),
    *(Slot(city, _ANY_TOPIC) for city in ["nyc", "san-francisco", "seattle"]),
]
DEFAULT_EVENTS = len(SLOTS) * 7 * 7


@dataclass(frozen=True)
class Booking:
    number: int
    day: date
    slot: Slot
    series: str | None
    demo_user_goes: bool


def cities_for(events: int) -> list[City]:
    return [city for city in CITIES.values() if city.areas or _weeks(events) * 7 * len(SLOTS) * 2 <= events]


def bookings(events: int, today: date) -> Iterator[Booking]:
    days = 7 * _weeks(events)
    first = today - timedelta(days=days // 5)
    dice, cities = Dice(2), cities_for(events)
    for number in range(events):
        turn, place = divmod(number, days)
        day = first + timedelta(days=(place - first.toordinal()) % days)
        slot = SLOTS[turn] if turn < len(SLOTS) else Slot(cities[dice.rank(len(cities))].slug, _ANY_TOPIC)
        goes = slot is _CHICAGO_MORNING and (day.weekday() == _SATURDAY or place % 10 == 0)
        if slot is _FREE_TECH and day.weekday() == _FRIDAY:
            slot = replace(slot, topics=["hackathon"])  # Lasts until the weekend is over in every time zone.
        yield Booking(number + 1, day, slot, f"s{turn}d{place % 7}" if slot.weekly else None, goes)


def _weeks(events: int) -> int:
    return max(1, min(52, events // (7 * len(SLOTS))))
