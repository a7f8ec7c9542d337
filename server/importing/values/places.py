"""Find the city in an address or a city field, and give it one identity however it is spelt."""

import re
from functools import lru_cache
from typing import NamedTuple

from .gazetteer import City, Region, cities_also_named, cities_named, regions_named, zones_in
from .text import fold

POSTCODE = r"(?:\d{4,5}(?:-\d{4})?(?: ?[A-Z]{2}(?= \w))?|[A-Z]\d[A-Z] ?\d[A-Z]\d|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2})"
EDGE_POSTCODE = re.compile(rf"^{POSTCODE}(?: |$)| {POSTCODE}$")
SEPARATOR = re.compile(r"\s*(?:[,\n|()]|\s[-–—]\s)\s*")
# What comes just before the town in "5101 N Roxboro Street Durham NC".
BEFORE_TOWN = re.compile(
    r"^in |^.*(?:\d\w*| (?:in|street|st|road|rd|avenue|ave|drive|dr|blvd|lane|ln|way)\.?) (?=\D+$)", re.I
)
BOROUGHS = frozenset({"manhattan", "brooklyn", "queens", "bronx", "staten island"})
NOT_A_TOWN = re.compile(
    r"\d|\b(?:street|road|rd|avenue|ave|blvd|room|suite|floor|hall|cent(?:er|re)|library|museum|hotel|school|theat(?:er|re)"
    r"|stadium|arena|club|church|campus|university|online|virtual|tb[acd])\b|\b(?:st|dr|ln|way)\.?$",
    re.I,
)


class Place(NamedTuple):
    city: City
    spelling: str
    is_certain: bool  # Its state or country was given.

    @property
    def name(self) -> str:
        """As the listing wrote it, since its readers will ask for Cologne and not Köln; but not "NYC" or "boston"."""
        if not (self.spelling.isupper() or self.spelling.islower()):
            return self.spelling
        return self.city.name if self.city.geonames_id else self.spelling.title()


Found = tuple[Place, int, int]  # With the first and last of the address's parts that name it.


@lru_cache(maxsize=4096)
def read_city(text: str, zone: str | None) -> Place | None:
    """Read "Portland", "Portland, ME" or "Köln, Germany". The zone chooses among cities of one name."""
    parts = _parts(text)
    if not parts:
        return None
    if len(parts) == 1 and not cities_named(parts[0]) and _regions(parts[0].rpartition(" ")[2]):
        parts = parts[0].rsplit(" ", 1)  # Durham NC
    town = parts[0]
    regions = _narrowest(parts[1:])
    return _listed(town, regions, zone) or _small_town(town, regions, zone)


@lru_cache(maxsize=4096)
def split_address(text: str, zone: str | None) -> tuple[str, Place | None]:
    """The venue and the city in a line such as "The Big Easy, 128 American Alley, Petaluma, CA, 94952"."""
    parts = _parts(text)
    found = _before_region(parts, zone) or _last_city(parts, zone, has_postcode=bool(re.search(POSTCODE, text)))
    if found is None:
        return _venue(text), None
    place, first, last = found
    if first > 0 or not parts[0].startswith(place.spelling):
        return _venue(text[: text.rindex(place.spelling)]), place
    # Sports feeds put the city first: "Durham, N.C., Cameron Indoor Stadium".
    return ", ".join(part for part in parts[last + 1 :] if not regions_named(part)), place


def city_of_borough(name: str) -> Place | None:
    """New York's listings name only the borough."""
    return read_city("New York, NY", None) if fold(name).removeprefix("the ") in BOROUGHS else None


def _parts(text: str) -> list[str]:
    parts = (EDGE_POSTCODE.sub("", part) for part in SEPARATOR.split(text.strip()))
    return [part for part in parts if part]


def _venue(text: str) -> str:
    """The name before the street address, or else the street address."""
    name = re.split(r"\n|(?:,| [-–—]| at) (?=\d)|, (?=[^,–-]*\d|[^,]* (?:St|Street|Rd|Road)\b)", text, maxsplit=1)[0]
    return re.sub(rf", {POSTCODE}$", "", name.strip(" ,-–—|(")).removesuffix(" in").strip(" ,")


def _before_region(parts: list[str], zone: str | None) -> Found | None:
    """The town that comes before a state or country."""
    guess = None
    for index, part in enumerate(parts):
        rest, _, last_word = part.rpartition(" ")
        # The state is a part of its own, or the last word of one: "Durham, NC" or "Durham NC".
        if index > 0 and _regions(part):
            before, first, region = parts[index - 1], index - 1, part
        elif rest and last_word.isupper() and _regions(last_word):
            before, first, region = rest, index, last_word
        else:
            continue
        regions = _narrowest([region, *parts[index + 1 : index + 2]])
        town = BEFORE_TOWN.sub("", before)
        endings = [" ".join(before.split()[-count:]) for count in (3, 2, 1) if town != before]
        if place := next(filter(None, (_listed(name, regions, zone) for name in (before, *endings))), None):
            return place, first, index
        if first > 0 and not regions[0].state and (place := _listed(parts[first - 1], regions, zone)):
            return place, first - 1, index  # Leeds, West Yorkshire, UK
        # An unlisted town needs more to go on. "Blue Note, New York", "The Crown, UK" and "Urban Grind NE" name none.
        if first < index:
            is_marked = first > 0 or (regions[0].state and region not in ("New York", "Washington"))
        else:
            is_marked = regions[0].state and region != "NE" and (town != before or first > 0)
        is_town = town[0].isupper() and len(town.split()) <= 3 and not NOT_A_TOWN.search(town)
        if is_marked and is_town and guess is None and not (first > 0 and _regions(town)):
            guess = _small_town(town, regions, zone), first, index
    return guess


def _narrowest(names: list[str]) -> list[Region]:
    """What the first region among these may be, given the country after it: "WA, Australia" is not Washington."""
    named = [regions for name in names if (regions := _regions(name))]
    if not named:
        return []
    return [region for region in named[0] if len(named) > 1 and Region(region.country) in named[-1]] or named[0]


def _small_town(name: str, regions: list[Region], zone: str | None) -> Place:
    if not regions:
        return Place(City(name), name, is_certain=False)
    region = next((region for region in regions if zone in zones_in(region)), regions[0])
    zones = zones_in(region)
    return Place(City(name, *region, zone if zone in zones else zones[0]), name, is_certain=True)


def _regions(name: str) -> list[Region]:
    # "in", "or" and "me" are words, and "Bar" and "Gym" are not country codes.
    regions = regions_named(name)
    if len(name) <= 3 and not name.isupper():
        return [region for region in regions if region.state and name.istitle()]
    return regions


def _last_city(parts: list[str], zone: str | None, has_postcode: bool) -> Found | None:
    """A listed city that ends the address: "Barbican, London". It must fit the zone, as a room may be "Paris"."""
    place = _listed(parts[-1], [], zone) if parts and len(parts[-1]) > 2 and not NOT_A_TOWN.search(parts[-1]) else None
    if place and (place.city.zone == zone or (len(parts) > 1 and (has_postcode or zone is None))):
        return place, len(parts) - 1, len(parts) - 1
    return None


def _listed(name: str, regions: list[Region], zone: str | None) -> Place | None:
    for find in (cities_named, cities_also_named):
        cities = [city for region in regions for city in find(name) if city.lies_in(region)] if regions else find(name)
        if cities:
            city = next((city for city in cities if city.zone == zone), cities[0])
            return Place(city, name, is_certain=bool(regions))
    return None
