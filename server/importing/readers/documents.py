"""Read JSON, JSON Lines, and the JSON-LD inside a web page."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from pydantic import JsonValue
from selectolax.lexbor import LexborHTMLParser

from ..errors import ListingError, NotAListingError
from ..listing import MEGABYTE, Listing
from ..record import BadRow, Rows
from .columns import check_columns, describes_events, find_columns
from .fields import FieldPicker, FieldRows, read_fields
from .schema_org import JsonObject, marked_up_events

MAX_DEPTH = 4  # Of the envelope around a list of events, and of the objects inside an event.


def read_json(listing: Listing) -> Rows:
    if _is_json_lines(listing):
        return read_fields(listing, lambda: _rows(listing, _lines(listing)))
    try:
        document = _parse(listing.read_text())
    except json.JSONDecodeError as error:
        raise ListingError(f"it is not valid JSON, or is cut short ({error.msg}: line {error.lineno}).") from error
    if marked_up := list(marked_up_events(document, listing.site)):
        return read_fields(listing, lambda: ((f"event {n}", fields) for n, fields in enumerate(marked_up, 1)))
    items = _items(document, listing.options.columns)
    return read_fields(listing, lambda: _rows(listing, ((f"item {n}", item) for n, item in enumerate(items, 1))))


def read_page(listing: Listing) -> Rows:
    text = listing.read_text()
    listing.cut_short = "<html" in text[:5000].lower() and "</html" not in text.lower()
    scripts = LexborHTMLParser(text).css('script[type*="ld+json" i]')
    documents = []
    for number, script in enumerate(scripts, 1):
        try:
            documents.append(_parse(script.text().strip().removeprefix("//<![CDATA[").removesuffix("//]]>")))
        except json.JSONDecodeError as error:
            yield BadRow(f"JSON-LD block {number}", f"it is not valid JSON ({error.msg})")
    events = list(marked_up_events(documents, listing.site))
    if not events:
        raise NotAListingError("it is a web page with no schema.org events. Look on it for an iCal or export link.")
    yield from read_fields(listing, lambda: ((f"event {n}", fields) for n, fields in enumerate(events, 1)))


def _parse(text: str) -> JsonValue:
    try:
        document: JsonValue = json.loads(text, strict=False, parse_int=str)  # Pages leave raw line breaks in strings.
    except RecursionError as error:
        raise ListingError("its JSON is nested too deeply to be a list of events.") from error
    return document


def _is_json_lines(listing: Listing) -> bool:
    """Whether its first lines each open an object, which no indented document's do."""
    with listing.open() as file:
        lines = list(islice(filter(str.strip, re.split("[\r\n]", file.read(MEGABYTE))), 2))
    return len(lines) == 2 and all(line.lstrip().startswith("{") for line in lines)


def _lines(listing: Listing) -> Iterator[tuple[str, JsonValue] | BadRow]:
    with listing.open() as file:
        for number, line in enumerate(file, 1):
            try:
                if line.strip():
                    yield f"line {number}", _parse(line.rstrip().removesuffix(","))
            except json.JSONDecodeError as error:
                listing.cut_short = not line.endswith(("\n", "\r"))
                yield BadRow(f"line {number}", f"it is not valid JSON ({error.msg})")


def _items(document: JsonValue, chosen: dict[str, str]) -> list[JsonValue]:
    """The list of events, which an API wraps in an envelope: {"data": {"events": [...]}}."""

    def likeness(items: list[JsonValue]) -> tuple[bool, int]:
        sample = (find_columns(list(_flatten(item)), chosen) for item in items[:10] if isinstance(item, dict))
        return any(map(describes_events, sample)), len(items)

    return max(_lists(document, MAX_DEPTH), key=likeness)


def _lists(value: JsonValue, depth: int) -> Iterator[list[JsonValue]]:
    if isinstance(value, list):
        yield value
    elif isinstance(value, dict) and depth:
        yield [value]
        yield list(value.values())  # Events keyed by their ids.
        for inner in value.values():
            yield from _lists(inner, depth - 1)


def _rows(listing: Listing, items: Iterable[tuple[str, JsonValue] | BadRow]) -> FieldRows:
    chosen = listing.options.columns
    seen: dict[str, None] = {}

    @lru_cache(maxsize=256)
    def picker(keys: tuple[str, ...]) -> FieldPicker:
        seen.update(dict.fromkeys(keys if len(seen) < 1000 else ()))
        return FieldPicker(keys, find_columns(keys, chosen))

    for entry in items:
        if isinstance(entry, BadRow):
            yield entry
            continue
        where, item = entry
        if not isinstance(item, dict):
            yield BadRow(where, "it is not an object")
        elif "@type" in item:
            yield from ((where, fields) for fields in marked_up_events(item, listing.site))
        else:
            cells = _flatten(item)
            yield where, picker(tuple(cells))(list(cells.values()))
    if seen:
        check_columns(list(seen), chosen)


def _flatten(item: JsonObject, prefix: str = "", depth: int = MAX_DEPTH) -> dict[str, str]:
    """Make {"venue": {"city": "Oslo"}} a column "venue.city", and a list its members' names."""
    cells: dict[str, str] = {}
    for key, value in item.items():
        if isinstance(value, dict):
            cells |= _flatten(value, f"{prefix}{key}.", depth - 1) if depth else {}
        elif isinstance(value, list):
            names = (member.get("name") if isinstance(member, dict) else member for member in value)
            cells[prefix + key] = ", ".join(name for name in names if isinstance(name, str))
        elif value is not None:
            cells[prefix + key] = str(value)
    return cells
