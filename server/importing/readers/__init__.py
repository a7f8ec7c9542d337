"""One reader for each format. Contents decide which is used, since a feed's address says nothing about it."""

import re

from ..options import ListingError
from ..record import Listing, Rows, encoding_of
from .calendars import read_calendar
from .documents import read_json, read_page
from .tables import read_csv, read_workbook

ZIP = b"PK\x03\x04"


def read(listing: Listing) -> Rows:
    head = listing.head()
    if head.startswith(ZIP):
        return read_workbook(listing)
    encoding = encoding_of(head)
    if encoding is None:
        raise ListingError("it is not iCalendar, CSV, xlsx, JSON or a web page. Save it as one of those.")
    text = head.decode(encoding, errors="ignore").lstrip()
    if not text:
        raise ListingError("it is empty.")
    if text.startswith("<"):
        return read_page(listing)
    if re.match(r"\{|\[\s*(?:[\]{]|$)", text):
        return read_json(listing)
    if re.search(r"^BEGIN:V(?:CALENDAR|EVENT)\b", text[:1000], re.I | re.M):
        return read_calendar(listing)
    return read_csv(listing)
