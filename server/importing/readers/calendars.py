"""Read iCalendar. Each VEVENT is parsed apart, so that a broken one is reported with its line and spoils no other."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from io import BytesIO
from typing import NamedTuple

import icalendar
from icalendar import Event
from icalendar.timezone import tzp

from ..decoding import as_text
from ..errors import ListingError
from ..listing import Listing
from ..record import BadRow, Record, Rows
from ..values.prices import read_price
from ..values.text import public_name
from ..values.zones import AMBIGUOUS_NAMES, local_zone, read_zone
from .recurrence import MAX_OCCURRENCES, count_occurrences, expand, is_before, is_recurring, moment

# Many writers fold lines by bytes, in the middle of a character.
FOLD_IN_CHARACTER = re.compile(rb"(\r?\n[ \t])([\x80-\xbf]+)")
BOUNDARY = re.compile(r"^(BEGIN|END):(VEVENT|VTIMEZONE|VCALENDAR)[ \t]*$", re.I | re.M)
TZID = re.compile(r';TZID=("[^"\n]*"|[^:;\n]*)')
UNUSABLE_END = "Some events end before they start, or at an unreadable time, and were stored with no end."
EMPTY_PROPERTY = re.compile(r"^[\w-]+(?:;[^:\n]*)?:[ \t]*\n", re.M)
TIME_PROPERTIES = ("DTSTART", "RECURRENCE-ID", "RRULE", "EXDATE", "RDATE")
# The libraries let all of these out. An OSError is a zone name such as "America", which is a folder.
PARSER_ERRORS = (ValueError, TypeError, AttributeError, LookupError, OverflowError, AssertionError, OSError)


class Entry(NamedTuple):
    where: str
    event: Event


def read_calendar(listing: Listing) -> Rows:
    mended = BytesIO(FOLD_IN_CHARACTER.sub(rb"\2\1", listing.read_bytes()))
    text = re.sub(r"\r+\n?", "\n", as_text(mended).read())
    if text.upper().rfind("END:VCALENDAR") <= text.upper().rfind("\nBEGIN:V"):
        raise ListingError("it is cut short: a calendar ends with END:VCALENDAR.")
    _read_header(listing, text)
    defined = _define_zones(text)
    by_uid = defaultdict(list)
    for line, block in _blocks(text, "VEVENT"):
        block = EMPTY_PROPERTY.sub("", re.sub(r"\n[ \t]", "", block))
        entry = _parse(listing, f"line {line}", _with_iana_zones(block, defined))
        if isinstance(entry, BadRow):
            yield entry
        else:
            by_uid[_text(entry.event, "UID") or line].append(entry)
    groups = [group for entries in by_uid.values() for group in _separate(entries)]
    yield from _occurrences(listing, groups)


def _read_header(listing: Listing, text: str) -> None:
    header = re.split(r"^BEGIN:V(?!CALENDAR)", text, maxsplit=1, flags=re.I | re.M)[0]
    listing.name = public_name(_property(header, "X-WR-CALNAME") or _property(header, "NAME") or "")
    listing.zone = local_zone(read_zone(_property(text, "X-WR-TIMEZONE") or ""))


def _define_zones(text: str) -> set[str]:
    """Register the calendar's own zones with the parser. Returns those to be trusted over a known name."""
    tzp.use("zoneinfo")  # Forgets the zones that other files defined.
    defined = set()
    for _, block in _blocks(text, "VTIMEZONE"):
        with suppress(*PARSER_ERRORS):  # A broken definition matters only if its name is unknown too.
            defined.add(str(icalendar.Timezone.from_ical(block)["TZID"]))
    return defined & AMBIGUOUS_NAMES


def _with_iana_zones(block: str, defined: set[str]) -> str:
    def rename(tzid: re.Match[str]) -> str:
        name = tzid[1].strip('"')
        zone = None if name in defined else local_zone(read_zone(name))
        return f";TZID={zone.key}" if zone else tzid[0]

    return TZID.sub(rename, block)


def _property(text: str, name: str) -> str | None:
    """A property's text, from where there is no parsed component to ask."""
    found = re.search(rf"^{name}(?:;[^:\n]*)?:(.*(?:\n[ \t].*)*)", text, re.I | re.M)
    return re.sub(r"\n[ \t]|\\(?=[,;])", "", found[1]).strip() if found else None


def _blocks(text: str, kind: str) -> Iterator[tuple[int, str]]:
    """Each component of a kind, with the line that it starts on."""
    line, counted = 1, 0
    opening = None
    for boundary in BOUNDARY.finditer(text):
        if opening:
            line += text.count("\n", counted, opening.start())
            counted = opening.start()
            yield line, f"BEGIN:{kind}{text[opening.end() : boundary.start()]}END:{kind}\n"
        opening = boundary if boundary[0].upper().rstrip() == f"BEGIN:{kind}" else None


def _parse(listing: Listing, where: str, block: str) -> Entry | BadRow:
    try:
        with warnings.catch_warnings(action="ignore"):
            event = Event.from_ical(block)
        assert isinstance(event, Event)
        _check_times(listing, event)
        if not isinstance(event.get("SEQUENCE", 0), int):
            del event["SEQUENCE"]
    except PARSER_ERRORS as error:
        return BadRow(where, str(error)[:200], _property(block, "SUMMARY"), _property(block, "UID"))
    return Entry(where, event)


def _check_times(listing: Listing, event: Event) -> None:
    for name, reason in event.errors:
        if name in ("DTEND", "DURATION"):
            event.pop(name, None)
            listing.note(UNUSABLE_END)
        elif name in TIME_PROPERTIES:
            raise ValueError(f"cannot read its {name} ({reason})")
    if "DTSTART" not in event and "RECURRENCE-ID" in event:
        event["DTSTART"] = event["RECURRENCE-ID"]  # A cancellation may name only the date that it cancels.
    for name in ("DTSTART", *(name for name in ("DTEND", "RECURRENCE-ID") if name in event)):
        value, tzid = moment(event, name), event.get(name).params.get("TZID")
        if isinstance(value, datetime) and value.tzinfo is None and tzid:
            listing.note(f"The time zone {tzid!r} is unknown, so its times were read as local. See --timezone.")
    if "DTEND" in event and is_before(moment(event, "DTEND"), moment(event, "DTSTART")):
        del event["DTEND"]
        listing.note(UNUSABLE_END)


def _separate(entries: list[Entry]) -> Iterator[list[Entry]]:
    """One UID should be one event or series, but some feeds reuse it. Only a higher SEQUENCE replaces an event."""
    overrides = [entry for entry in entries if "RECURRENCE-ID" in entry.event]
    masters = [entry for entry in entries if "RECURRENCE-ID" not in entry.event]
    newest = max((_sequence(entry) for entry in masters), default=0)
    masters = sorted((e for e in masters if _sequence(e) == newest), key=lambda entry: not is_recurring(entry.event))
    yield masters[:1] + overrides
    yield from ([master] for master in masters[1:])


def _sequence(entry: Entry) -> int:
    return int(entry.event.get("SEQUENCE", 0))


def _occurrences(listing: Listing, groups: list[list[Entry]]) -> Rows:
    # Count first, so that a calendar past the limit is refused before the slow part.
    total, sound = 0, []
    for group in groups:
        try:
            total += sum(count_occurrences(entry.event, listing.now) for entry in group)
            sound.append(group)
        except PARSER_ERRORS as error:
            yield _bad_row(group[0], error)
        if total > MAX_OCCURRENCES:
            raise ListingError(f"its events repeat more than {MAX_OCCURRENCES:,} times in all. Split the calendar.")
    for group in sound:
        try:
            yield from _records(listing, group)
        except PARSER_ERRORS as error:
            yield _bad_row(group[0], error)


def _bad_row(entry: Entry, error: Exception) -> BadRow:
    return BadRow(entry.where, str(error)[:200], _text(entry.event, "SUMMARY"), _text(entry.event, "UID") or None)


def _records(listing: Listing, group: list[Entry]) -> Iterator[Record]:
    where, master = group[0]
    uid = _text(master, "UID") or None
    if len(group) == 1 and not is_recurring(master) and "RECURRENCE-ID" not in master:
        yield _record(listing, where, master, master, uid)
        return
    series = uid or f"{_text(master, 'SUMMARY')} {moment(master, 'DTSTART')}"
    for occurrence in expand([entry.event for entry in group], listing):
        # The date that the rule gave it, without the time: moving the series by an hour keeps every occurrence's id.
        record = _record(listing, where, occurrence, master, f"{series}/{moment(occurrence, 'RECURRENCE-ID'):%Y%m%d}")
        record.series = series
        yield record


def _record(listing: Listing, where: str, event: Event, master: Event, key: str | None) -> Record:
    start, end = _span(event)
    # A private or cancelled series stays so on the dates that it overrides.
    both = (event, master) if "RECURRENCE-ID" not in master else (event,)
    organizer = event.get("ORGANIZER")
    return Record(
        where=where,
        title=_text(event, "SUMMARY") or _text(master, "SUMMARY") or "Untitled event",
        start=start,
        end=end,
        zone=local_zone(getattr(start, "tzinfo", None)),
        key=key,
        description=_text(event, "DESCRIPTION") or _text(event, "X-ALT-DESC"),
        venue=_text(event, "LOCATION"),
        categories=tuple(event.categories),
        community=listing.name,
        organizer=str(getattr(organizer, "params", {}).get("CN", "")),
        price=read_price(cost[:200]) if (cost := _text(event, "X-COST")) else None,
        url=_text(event, "URL"),
        cancelled=any(_text(one, "STATUS").upper() == "CANCELLED" for one in both),
        # RFC 5545 says to treat an unknown class as private.
        private=any(_text(one, "CLASS").upper() not in ("", "PUBLIC") for one in both),
    )


def _span(event: Event) -> tuple[date, date | None]:
    start = moment(event, "DTSTART")
    end = moment(event, "DTEND") if "DTEND" in event else event.end if "DURATION" in event else None
    if _text(event, "X-MICROSOFT-CDO-ALLDAYEVENT").upper() == "TRUE":  # Outlook writes these as two midnights.
        start, end = _day(start), end and _day(end)
    if end is not None and not isinstance(end, datetime):  # The day after its last, though some feeds give the first.
        end = end - timedelta(days=1) if end > _day(start) else None
    return start, end


def _day(value: date) -> date:
    return value.date() if isinstance(value, datetime) else value


def _text(event: Event, name: str) -> str:
    value = event.get(name, "")
    return str(value[0] if isinstance(value, list) else value).strip()
