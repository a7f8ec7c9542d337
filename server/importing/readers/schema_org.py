"""Find schema.org Event objects in JSON-LD, and name their fields as a table would."""

import re
from collections.abc import Iterator

from pydantic import JsonValue

from ..values.prices import read_price
from .fields import Fields

JsonObject = dict[str, JsonValue]

# The kinds of Event that say something a visitor would search for.
CATEGORIES = {
    "BusinessEvent": "Business", "ChildrensEvent": "Family", "ComedyEvent": "Comedy", "ConferenceEvent": "Conference",
    "CourseInstance": "Education", "DanceEvent": "Dance", "EducationEvent": "Education",
    "ExhibitionEvent": "Exhibition", "Festival": "Festival", "FoodEvent": "Food", "Hackathon": "Hackathon",
    "LiteraryEvent": "Literature", "MusicEvent": "Music", "ScreeningEvent": "Film", "SocialEvent": "Social",
    "SportsEvent": "Sports", "TheaterEvent": "Theater", "VisualArtsEvent": "Art",
}  # fmt: skip


def marked_up_events(document: JsonValue, site: str) -> Iterator[Fields]:
    """Every event, however deep: in a @graph, an ItemList, a venue's `event` or a festival's `subEvent`."""
    nodes = list(_nodes(document))
    graph = Graph({node["@id"]: node for node in nodes if isinstance(node.get("@id"), str) and len(node) > 2})
    for node in nodes:
        types = [re.split("[/:]", name)[-1] for name in graph.texts(node, "@type")]
        is_event = any(name.endswith("Event") or name in CATEGORIES for name in types)
        is_mention = "startDate" not in node and "location" not in node  # Such as a `superEvent` with only a name.
        if is_event and not is_mention:
            yield {name: value for name, value in _fields(node, types, graph, site).items() if value}


class Graph:
    """Reads properties, each of which may be a value, a list, an object or a reference to one."""

    def __init__(self, by_id: dict[JsonValue, JsonObject]) -> None:
        self._by_id = by_id

    def objects(self, node: JsonObject, name: str) -> list[JsonObject]:
        """A plain string stands for an object of that name."""
        value = node.get(name)
        members = (member for member in (value if isinstance(value, list) else [value]) if member is not None)
        found: list[JsonObject] = [member if isinstance(member, dict) else {"name": member} for member in members]
        return [self._by_id.get(str(member.get("@id")), {}) | member for member in found]

    def texts(self, node: JsonObject, name: str) -> list[str]:
        values = (member.get("name", member.get("@value", member.get("@id"))) for member in self.objects(node, name))
        return [str(value).strip() for value in values if isinstance(value, str | float | bool)]

    def text(self, node: JsonObject, name: str) -> str:
        return next(iter(self.texts(node, name)), "")


def _nodes(document: JsonValue) -> Iterator[JsonObject]:
    pending = [document]
    while pending:
        value = pending.pop()
        if isinstance(value, dict):
            yield value
            pending += reversed(value.values())
        elif isinstance(value, list):
            pending += reversed(value)


def _fields(event: JsonObject, types: list[str], graph: Graph, site: str) -> Fields:
    text = graph.text
    locations = graph.objects(event, "location")
    places = [place for place in locations if "VirtualLocation" not in text(place, "@type")]
    place = next(iter(places), {})
    address = next(iter(graph.objects(place, "address")), place)
    url = text(event, "url")
    return {
        "id": text(event, "@id") or text(event, "identifier"),
        "title": text(event, "name"),
        "start": text(event, "startDate"),
        "end": text(event, "endDate"),
        "duration": text(event, "duration"),
        "description": text(event, "description"),
        "venue": text(place, "name"),
        "address": text(address, "streetAddress") or ("" if address is place else text(address, "name")),
        "city": text(address, "addressLocality"),
        "state": text(address, "addressRegion"),
        "country": text(address, "addressCountry"),
        "category": ",".join(CATEGORIES[name] for name in types if name in CATEGORIES),
        "organizer": text(event, "organizer"),
        "link": site + url if re.match("/[^/]", url) else url,
        "online": str(places != locations or bool(re.search("Online|Mixed", text(event, "eventAttendanceMode")))),
        "status": text(event, "eventStatus"),
        "free": text(event, "isAccessibleForFree"),
    } | _cheapest_offer(event, graph)


def _cheapest_offer(event: JsonObject, graph: Graph) -> Fields:
    offers = []
    for offer in graph.objects(event, "offers"):
        for priced in (offer, *graph.objects(offer, "priceSpecification"), *graph.objects(offer, "offers")):
            amount = graph.text(priced, "lowPrice") or graph.text(priced, "price")
            if price := read_price(amount[:200]):
                offers.append((price.cents, amount, graph.text(priced, "priceCurrency")))
    return dict(zip(("price", "currency"), min(offers)[1:], strict=True)) if offers else {}
