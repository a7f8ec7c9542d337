"""One reader for each format. Contents decide which is used, since a feed's address says nothing about it."""

import re

from ..errors import ListingError
from ..listing import MEGABYTE, Listing
from ..record import Rows
from .calendars import read_calendar
from .documents import read_json, read_page
from .tables import read_csv, read_workbook

ZIP = b"PK\x03\x04"


def read(listing: Listing) -> Rows:
    with listing.path.open("rb") as file:
        if file.read(len(ZIP)) == ZIP:
            return read_workbook(listing)
    with listing.open(errors="ignore") as opening:  # The marks of a format are all ASCII.
        text = opening.read(MEGABYTE).lstrip()
    if not text:
        raise ListingError("it is empty.")
    if text.startswith("<"):
        return read_page(listing)
    if re.match(r"\{|\[\s*(?:[\]{]|$)", text):
        return read_json(listing)
    if re.search(r"^BEGIN:V(?:CALENDAR|EVENT)\b", text[:1000], re.I | re.M):
        return read_calendar(listing)
    return read_csv(listing)
