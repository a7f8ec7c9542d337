"""Find the IANA time zone behind a name or an offset."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

# People write EST in July too, so an abbreviation means the region's clock.
EVERYDAY_NAMES = {
    "America/New_York": "et est edt eastern",
    "America/Chicago": "ct cst cdt central",
    "America/Denver": "mt mst mdt mountain",
    "America/Los_Angeles": "pt pst pdt pacific",
    "America/Anchorage": "akst akdt alaska",
    "Pacific/Honolulu": "hst hawaii",
    "Europe/London": "bst",
    "Europe/Berlin": "cet cest mez mesz",
    "Europe/Athens": "eet eest",
    "Asia/Kolkata": "ist",
    "Asia/Singapore": "sgt",
    "Asia/Tokyo": "jst",
    "Australia/Sydney": "aest aedt",
    "Pacific/Auckland": "nzst nzdt",
}
AMBIGUOUS_NAMES = frozenset({"CST", "IST", "BST", "PST", "Central", "Eastern"})  # Also China, Ireland and others.
UNIVERSAL = frozenset({"z", "utc", "gmt", "etc/utc", "etc/gmt", "coordinated universal time"})
OFFSET = re.compile(r"(?:utc|gmt)? ?([+−-])([01]?\d)(?::?([0-5]\d))?")
# Outlook shows zones as "(UTC-05:00) Eastern Time (US & Canada)" and "(UTC+01:00) Amsterdam, Berlin, Rome".
DISPLAY_NAME = re.compile(r"(?:\((?:utc|gmt)[^)]*\) ?)?(.+?)(?:(?: standard| daylight)? time\b.*|,.*)?")


@cache
def _zone_names() -> dict[str, str]:
    zones = sorted(available_timezones())
    names = {zone.rpartition("/")[2].lower().replace("_", " "): zone for zone in zones if "Etc/" not in zone}
    names |= {zone.lower().replace("_", " "): zone for zone in zones}
    names |= {name.lower(): zone for name, zone in WINDOWS_TO_OLSON.items()}
    return names | {name: zone for zone, spellings in EVERYDAY_NAMES.items() for name in spellings.split()}


@lru_cache(maxsize=1024)
def read_zone(text: str) -> tzinfo | None:
    """A ZoneInfo for a place's clock; a fixed offset for "UTC" or "+02:00", which say when but not where."""
    name = text.strip().lower().replace("_", " ")
    if name in UNIVERSAL:
        return UTC
    if offset := OFFSET.fullmatch(name):
        size = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(size if offset[1] == "+" else -size)
    displayed = DISPLAY_NAME.fullmatch(name)
    zone = _zone_names().get(name) or (displayed and _zone_names().get(displayed[1]))
    return ZoneInfo(zone) if zone else None


def local_zone(zone: tzinfo | None) -> ZoneInfo | None:
    """The zone, if it is a place's clock."""
    found = read_zone(zone.key) if isinstance(zone, ZoneInfo) else None
    return found if isinstance(found, ZoneInfo) else None


def zone_with_offset(moment: datetime, likely: Iterable[ZoneInfo]) -> ZoneInfo:
    """A zone whose clock shows the moment as it was written, from the likely ones if possible."""
    offset = moment.utcoffset() or timedelta()
    for zone in likely:
        if moment.astimezone(zone).utcoffset() == offset:
            return zone
    hours, rest = divmod(offset, timedelta(hours=1))
    if not rest and -12 <= hours <= 14:
        return ZoneInfo(f"Etc/GMT{-hours:+d}")  # These names have the sign reversed.
    zones = map(ZoneInfo, WINDOWS_TO_OLSON.values())
    return next((zone for zone in zones if moment.astimezone(zone).utcoffset() == offset), ZoneInfo("UTC"))
