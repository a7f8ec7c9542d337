"""What every reader is given, and what it yields."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple, TextIO
from zoneinfo import ZoneInfo

import chardet

from .options import ListingError, Options

MEGABYTE = 1_000_000
MAX_BYTES_IN_MEMORY = 100 * MEGABYTE
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


class Price(NamedTuple):
    cents: int
    currency: str | None = None  # A code, "$" for the local dollar, or None for the local currency.


@dataclass(slots=True, kw_only=True)
class Record:
    """One occurrence of an event, as its source states it."""

    where: str  # "line 12"
    title: str
    start: datetime | date  # A date is all day. A naive datetime is local to wherever the event turns out to be.
    end: datetime | date | None = None  # A date is the last day, included.
    zone: ZoneInfo | None = None  # The event's own time zone.
    key: str | None = None  # What the source calls it: a UID, an id column.
    series: str | None = None
    description: str = ""
    venue: str = ""  # May hold the whole address, as an iCalendar LOCATION does.
    address: str = ""
    district: str = ""
    city: str = ""
    state: str = ""
    country: str = ""
    categories: tuple[str, ...] = ()
    community: str = ""
    organizer: str = ""
    price: Price | None = None
    url: str = ""
    online: bool = False
    cancelled: bool = False
    private: bool = False


class BadRow(NamedTuple):
    """A row that was skipped. Its title or key protects the event that it was; with neither, it protects all."""

    where: str
    reason: str
    title: str | None = None
    key: str | None = None


Rows = Iterator[Record | BadRow]


@dataclass
class Listing:
    """A file being read, and what its reader learns about it as a whole."""

    path: Path
    options: Options
    now: datetime
    site: str = ""  # Where it was downloaded from, for relative links.
    name: str = ""
    zone: ZoneInfo | None = None
    cut_short: bool = False  # It ends as an interrupted download would.
    notes: dict[str, None] = field(default_factory=dict)

    def note(self, sentence: str) -> None:
        """Tell the user something in the summary, once."""
        if len(self.notes) < 10:
            self.notes[sentence] = None

    def head(self) -> bytes:
        with self.path.open("rb") as file:
            return file.read(MEGABYTE)

    def open(self) -> TextIO:
        return self.path.open(encoding=encoding_of(self.head()), newline="")

    def read_bytes(self) -> bytes:
        """The whole file, for the formats that cannot be read a row at a time."""
        if self.path.stat().st_size > MAX_BYTES_IN_MEMORY:
            limit = MAX_BYTES_IN_MEMORY // MEGABYTE
            raise ListingError(f"it is over the {limit} MB limit for its format. Split it, or use CSV or JSON Lines.")
        return self.path.read_bytes()


def encoding_of(data: bytes) -> str | None:
    return chardet.detect(data, include_encodings=ENCODINGS, max_bytes=MEGABYTE)["encoding"]


def decode(data: bytes) -> str:
    return data.decode(encoding_of(data) or "utf-8", errors="replace")
