"""Recognise a table's headings, or a JSON object's keys."""

import re
from collections.abc import Sequence

from ..errors import ListingError, NotAListingError
from ..values.text import fold

# For each field, its usual names, best first: in lower case, without spaces or a leading "event".
USUAL_NAMES = {
    "id": "uid id identifier guid uuid",
    "title": "title name summary subject event nametext titlerendered headline what activity titel titre titulo",
    "start_date": "startdate startday datestart begindate fromdate datefrom starton startson startingdate",
    "start": "startdatetime startdateandtime startlocal startdatelocal start starts startsat startat dtstart begin"
    " begins startdateutc startutc from beginn",
    "start_time": "starttime timestart begintime fromtime timefrom time times localtime hours uhrzeit heure hora",
    "date": "datetime dateandtime date dates localdate when datum fecha day",
    "end_date": "enddate endday dateend finishdate todate dateto endson endingdate",
    "end": "enddatetime enddateandtime endlocal enddatelocal end ends endsat endat dtend finish finishes enddateutc"
    " endutc until to ende",
    "end_time": "endtime timeend finishtime totime timeto",
    "duration": "duration length",
    "all_day": "allday alldayevent isallday",
    "timezone": "timezone tz tzid zone starttimezone timezonename",
    "venue": "venuename venue venuevenue locationname location placename place where room ort lieu lugar",
    "address": "address fulladdress streetaddress venueaddress locationaddress venueaddressaddress1 address1"
    " street adresse",
    "district": "borough district neighborhood neighbourhood",
    "city": "city cityname town citytown towncity citystate venuecity locationcity addresscity venueaddresscity"
    " locationaddresscity locality stadt ville ciudad",
    "state": "state province stateprovince region venuestate locationstate addressstate venueaddressregion",
    "country": "country countrycode venuecountry locationcountry addresscountry venueaddresscountry",
    "category": "category categories categoryname type genre genres tags topic topics kategorie categorie categoria",
    "price": "price prices cost ticketprice ticketcost minprice pricemin pricefrom priceamount pricerange admission"
    " entryfee fee entry preis prix precio",
    "currency": "currency pricecurrency currencycode",
    "free": "free isfree",
    "description": "description descriptiontext details desc about summary notes info body beschreibung descripcion",
    "link": "url link website htmllink permalink webpage weblink web homepage ticketurl ticketlink registrationurl"
    " registrationlink moreinfo",
    "online": "online isonline onlineevent virtual isvirtual",
    "status": "status",
    "cancelled": "cancelled canceled iscancelled iscanceled",
    "private": "private isprivate",
    "public": "public ispublic",
    "visibility": "visibility privacy sensitivity",
    "class": "class",  # iCalendar's word for visibility, but a timetable's for a lesson.
    "community": "community communityname group groupname calendar",
    "organizer": "organizer organiser organizername host hostname hostedby organization organisation presenter",
}
START_FIELDS = ("start_date", "start", "start_time", "date")
END_FIELDS = ("end_date", "end", "end_time")
REMARK = re.compile(r"\s*[(\[].*[)\]]|\s(?:in\s)?(?:[$€£]|USD|EUR|GBP|UTC)$")

Columns = dict[str, int]  # Each field's position.


def find_columns(headings: Sequence[str], chosen: dict[str, str]) -> Columns:
    """Where each field is: in the column that the user chose for it, or else under its best usual name."""
    columns = {}
    written = [fold(heading) for heading in headings]
    for field, heading in chosen.items():
        if fold(heading) in written:
            columns[field] = written.index(fold(heading))
    names = [_plain(heading) for heading in headings]
    chose_start = any(field in chosen for field in ("start", "start_date", "date"))
    for field, usual in USUAL_NAMES.items():
        if field in chosen or (chose_start and field in ("start", "start_date", "date")):
            continue
        found = (names.index(name) for name in usual.split() if name in names)
        if (position := next((at for at in found if at not in columns.values()), None)) is not None:
            columns[field] = position
    return columns


def describes_events(columns: Columns) -> bool:
    return "title" in columns and any(field in columns for field in START_FIELDS)


def check_columns(headings: Sequence[str], chosen: dict[str, str]) -> None:
    """Refuse headings that lack a title, a start or a column that the user chose."""
    columns = find_columns(headings, chosen)
    found = ", ".join(repr(heading[:40]) for heading in headings[:20] if heading) or "none"
    for field, heading in chosen.items():
        if field not in columns:
            raise ListingError(f"it has no column {heading!r} for the {field}. Its columns are {found}.")
    if not describes_events(columns):
        field = "start" if "title" in columns else "title"
        raise NotAListingError(f"no column looks like the {field} (found {found}). Name it: --column {field}=HEADING.")


def _plain(heading: str) -> str:
    name = fold(REMARK.sub("", heading[:100])).replace(" ", "")
    return name.removeprefix("event") or name
