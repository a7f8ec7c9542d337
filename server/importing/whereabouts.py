"""Sort out what a record says about where it is: a venue, an address, a city, a meeting's link."""

import re
from functools import lru_cache
from typing import NamedTuple

from .record import Record
from .values import text
from .values.gazetteer import countries
from .values.places import Place, read_city, split_address

SERVICE = r"(?:zoom|(?:microsoft |ms )?teams|google meet|webex|youtube|twitch|discord|jitsi)"
ONLINE = re.compile(
    rf"(?:online|virtual|remote|webinar|livestream|(?:on |via )?{SERVICE})"
    rf"(?: (?:event|meeting|only|call|webinar|live))?(?:\W+(?:(?:on|via) )?{SERVICE}\W*)?",
    re.I,
)
WEB_ADDRESS = re.compile(r"https?://\S+", re.I)
MEETING = re.compile(r"zoom\.|meet\.|teams\.|webex\.|whereby\.|discord\.|youtu|twitch\.", re.I)


class Whereabouts(NamedTuple):
    venue: str
    address: str
    place: Place | None
    join_url: str | None
    online: bool


def whereabouts(record: Record, zone: str | None) -> Whereabouts:
    """The zone chooses among cities of one name."""
    location, join_url, online = _without_links(record.venue)
    address = text.line(record.address)
    city_is_online = ONLINE.fullmatch(record.city) is not None
    names_city = record.city and not city_is_online
    is_only_a_name = not location or (names_city and (address or not re.search(r"\d", location)))
    venue, place = (location, None) if is_only_a_name else split_address(location, zone)
    if names_city:
        country = countries().get(record.country, (record.country,))[0]  # Among countries, "DE" is not Delaware.
        place = read_city(text.line(f"{record.city}, {record.state}, {country}"), zone)
    elif address:
        place = split_address(address, zone)[1] or place
    if not address and venue != location:
        address = location
    if record.district:
        address = f"{(address or location)[: text.MAX_LINE - 50]}, {record.district}".strip(", ")
    return Whereabouts(text.line(venue), text.line(address), place, join_url, online or city_is_online or record.online)


@lru_cache(maxsize=4096)
def _without_links(location: str) -> tuple[str, str | None, bool]:
    """What is left of a location that may be "Zoom" or a meeting's address, that address, and whether it is online."""
    location = text.paragraphs(location).replace("\n-", " -").replace("\n", ", ")[:1000]
    meeting = next(filter(MEETING.search, WEB_ADDRESS.findall(location)), None)
    rest = WEB_ADDRESS.sub("", location).replace("()", "").strip(" ,;:-–—")
    if rest.lower() in text.PLACEHOLDERS or ONLINE.fullmatch(rest):
        return "", meeting and text.link(meeting), bool(meeting or ONLINE.fullmatch(rest))
    return rest, meeting and text.link(meeting), meeting is not None
