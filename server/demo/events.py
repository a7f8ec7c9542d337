"""The demo's events, with their categories, tickets and RSVPs."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from ..database.batch import Batch
from ..database.tables import Event, EventCategory, Rsvp, TicketTier
from .material import CATEGORIES, CITIES, PLACES, TOPICS, Dice
from .people import DEMO_USER, Population, slugify
from .programme import DEFAULT_EVENTS, Booking, Slot

# Of the events that nothing depends on, two in a hundred are in each unusual state.
_STATES = [*["CANCELLED", "DRAFT", "DELETED", "PRIVATE", "MEMBER_ONLY", "HIDDEN_VENUE", "UNPRICED"] * 2, *[""] * 86]


@dataclass(frozen=True)
class Listing:
    """What the occurrences of a series have in common."""

    topic: str
    title: str
    description: str
    venue: str
    address: str
    start: float
    price: int


class EventMaker:
    def __init__(self, population: Population, events: int, anchor: datetime, batch: Batch) -> None:
        self._population, self._anchor, self._batch = population, anchor, batch
        self._dice = Dice(3)
        self._surnames = events // 20 if events > DEFAULT_EVENTS else 0
        self._titles: set[str] = set()
        self._series: dict[str, Listing] = {}

    def add(self, booking: Booking) -> None:
        dice, slot, id = self._dice, booking.slot, f"e{booking.number}"
        listing = self._draw(slot)
        if booking.series:
            listing = self._series.setdefault(booking.series, listing)
        city, topic = CITIES[slot.city], TOPICS[listing.topic]
        state = "" if slot.dependable else dice.pick(_STATES)
        local = datetime.combine(booking.day, time(), ZoneInfo(city.timezone)) + timedelta(hours=listing.start)
        start, end = local.astimezone(UTC), (local + timedelta(hours=topic.hours)).astimezone(UTC)
        place = dice.pick(["PHYSICAL", "PHYSICAL", "HYBRID", "ONLINE"]) if topic.online else "PHYSICAL"
        communities = self._population.communities[slot.city, listing.topic]
        host, *guests = self._crowd(slot.city)
        if booking.demo_user_goes:
            guests.append(DEMO_USER)
        statuses = ["WAITLIST" if guest != DEMO_USER and dice.chance(0.05) else "CONFIRMED" for guest in guests]
        going = statuses.count("CONFIRMED")
        capacity = dice.pick([None, 60, 120, 250])
        announced = min(start, self._anchor) - timedelta(days=1 + 40 * dice.random())
        self._batch.add(
            Event,
            id=id,
            slug=f"{slugify(listing.title)}-{booking.number}",
            title=listing.title,
            description=listing.description,
            startDate=start,
            endDate=end,
            timezone=city.timezone,
            allDay=topic.hours == 24,
            locationId=slot.city,
            locationType=place,
            venueName=None if place == "ONLINE" else listing.venue,
            venueAddress=None if place == "ONLINE" else listing.address,
            onlineUrl=None if place == "PHYSICAL" else f"https://meet.example.org/{id}",
            locationHiddenUntilApproved=state == "HIDDEN_VENUE",
            capacity=capacity,
            isPublished=state != "DRAFT",
            status=state if state in ("DRAFT", "CANCELLED") else "PUBLISHED",
            visibility=state if state in ("PRIVATE", "MEMBER_ONLY") else "PUBLIC",
            hostId=host,
            communityId=dice.pick(communities) if dice.chance(0.4) or state == "MEMBER_ONLY" else None,
            rsvpCount=going,
            createdAt=announced,
            deletedAt=announced if state == "DELETED" else None,
            seriesId=booking.series,
        )
        for category in topic.categories:
            self._batch.add(EventCategory, eventId=id, categoryId=CATEGORIES[category])
        if state != "UNPRICED":
            self._add_tickets(id, listing.price, city.currency, capacity, going)
        on_sale = min(start, self._anchor) - announced
        for guest, status in zip(guests, statuses, strict=True):
            made = announced + on_sale * dice.random()
            self._batch.add(Rsvp, id=id + guest, eventId=id, userId=guest, status=status, createdAt=made)

    def _draw(self, slot: Slot) -> Listing:
        dice, city = self._dice, CITIES[slot.city]
        name = dice.pick(slot.topics)
        topic = TOPICS[name]
        while True:
            surname = dice.surname(self._surnames)
            words = {
                "subject": dice.pick(topic.subjects),
                "area": dice.pick(city.areas or PLACES.districts),
                "person": f"{dice.pick(PLACES.first_names)} {surname}",
                "surname": surname,
            }
            title = dice.pick(topic.titles).format_map(words)
            if title not in self._titles:
                break
        if not self._surnames:  # A scaled demo repeats titles, as a real catalogue of that size does.
            self._titles.add(title)
        return Listing(
            topic=name,
            title=title,
            description=f"{dice.pick(topic.about).format_map(words)} {dice.pick(PLACES.closings)}",
            venue=f"{dice.pick(PLACES.venue_names)} {dice.pick(topic.venues)}",
            address=f"{dice.rank(900) + 1} {dice.pick(PLACES.streets)}, {words['area']}",
            start=slot.start or dice.pick(topic.starts),
            price=0 if slot.free else dice.pick(topic.prices),
        )

    def _crowd(self, city: str) -> list[str]:
        """A host and the guests: a few for most events, and dozens for some."""
        others = self._population.residents[city]
        size = min(int(2.5 * self._dice.paretovariate(2)), 50)
        return list(dict.fromkeys(others[1 + int(self._dice.random() * (len(others) - 1))] for _ in range(size)))

    def _add_tickets(self, event: str, price: int, currency: str, capacity: int | None, going: int) -> None:
        tiers = [("General admission", price, capacity, going, "PUBLIC")]
        if price and self._dice.chance(0.3):
            tiers.append(("Reserved seat", price * 2, 10, self._dice.pick([2, 7, 10]), "PUBLIC"))
        if price and self._dice.chance(0.05):
            tiers.append(("Guest list", 0, 10, 0, "CODE_REQUIRED"))
        for number, (name, units, total, sold, visibility) in enumerate(tiers):
            self._batch.add(
                TicketTier,
                id=f"{event}t{number}",
                eventId=event,
                name=name,
                priceCents=units * 100,
                currency=currency,
                quantityTotal=total,
                quantitySold=sold,
                visibility=visibility,
            )
