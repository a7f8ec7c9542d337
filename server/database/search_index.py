"""The search index of Usher's own database: one narrow row an event, in order of time, with its words and tags.

Triggers only note which events a write touched. `refresh_index` then indexes them together and in order, which is
many times faster than indexing each row as it is written.
"""

from datetime import datetime, timedelta

from sqlalchemy import BigInteger, Column, Connection, Integer, MetaData, Table, Text, inspect
from sqlalchemy.dialects.postgresql import TSVECTOR

from .tables import Event

_COPIED = (
    "id", "seriesId", "title", "startDate", "endDate", "locationId", "locationType",
    "communityId", "hostId", "isPublished", "status", "visibility", "deletedAt",
)  # fmt: skip
_metadata = MetaData()

EventSearch = Table(
    "EventSearch",
    _metadata,
    Column("key", BigInteger, primary_key=True),
    *(Column(name, Event.c[name].type) for name in _COPIED),
    Column("price", Integer),  # Of the cheapest public ticket.
    Column("words", TSVECTOR),  # On PostgreSQL. SQLite has them in EventText.
)
EventText = Table("EventText", _metadata, Column("rowid", BigInteger), Column("EventText", Text))
StaleEvent = Table("StaleEvent", _metadata, Column("id", Text))
SearchVersion = Table("SearchVersion", _metadata, Column("number", BigInteger))

# A key is an event's length class, then its starting minute, then a serial number. So the events that overlap a
# time are one range of keys in each class, reaching back by the longest length in that class.
LONGEST = (timedelta(hours=25), None)
_CLASS_SHIFT, _MINUTE_SHIFT = 61, 28
TIME_BITS = (1 << _CLASS_SHIFT) - 1
_EPOCH_MINUTE = 1970 * 366 * 24 * 60

# Tags put the other filters into the full-text index, which can then intersect them with the words.
TAG_PREFIX = "0z"
CITY, CATEGORY, COMMUNITY, FORMAT, PRICE = (TAG_PREFIX + kind for kind in "lcmfp")
TAGGED_COLUMNS = {CITY: "locationId", COMMUNITY: "communityId", FORMAT: "locationType"}


def tag(kind: str, value: str) -> str:
    """An event with no city, category, community or price has the tag of the empty value."""
    return kind + value.encode().hex()


def key_ranges(start: datetime, end: datetime | None) -> list[tuple[int, int]]:
    """For each length class, the first and last key that an event overlapping this time can have."""

    def minute(moment: datetime) -> int:
        return int(moment.timestamp() // 60) + _EPOCH_MINUTE

    ranges = []
    for length_class, longest in enumerate(LONGEST):
        base = length_class << _CLASS_SHIFT
        first = minute(start) - longest // timedelta(minutes=1) - 1 if longest else 0
        after_last = (minute(end) + 1) << _MINUTE_SHIFT if end else 1 << _CLASS_SHIFT
        ranges.append((base + (first << _MINUTE_SHIFT), base + after_last - 1))
    return ranges


MAX_BODY = 20_000  # Characters of a description that are searched.
_COLUMNS = ", ".join(f'"{name}"' for name in _COPIED)
_ADDRESS = """coalesce("venueName", '') || ' ' || coalesce("venueAddress", '')"""
# A hidden venue and the link to join are in no index.
_PLACE = f"""CASE WHEN "locationHiddenUntilApproved" THEN '' ELSE {_ADDRESS} END"""
_BODY = f"coalesce(subtitle, '') || ' ' || substr(coalesce(description, ''), 1, {MAX_BODY})"


def _vector(text: str, weight: str) -> str:
    """Split as SQLite's tokenizer splits: without accents, and at every punctuation mark."""
    unaccented = rf"normalize(regexp_replace(normalize({text}, NFD), '([A-Za-z])[\u0300-\u036f]+', '\1', 'g'))"
    spaced = rf"regexp_replace({unaccented}, '[[:punct:]\u00a0-\u00bf\u2000-\u2bff]+', ' ', 'g')"
    # Most text needs neither step: PostgreSQL's own parser splits it alike, in a third of the time.
    tricky = r"'[^A-Za-z0-9 ,.:;!?()\n]|[.:][A-Za-z0-9]'"
    return f"setweight(to_tsvector('simple', CASE WHEN ({text}) ~ {tricky} THEN {spaced} ELSE {text} END), '{weight}')"


# An Event row's words on PostgreSQL. An app's database may have an index on this very expression.
POSTGRESQL_WORDS = f"({_vector('title', 'A')} || {_vector(_PLACE, 'B')} || {_vector(_BODY, 'D')})"


def refresh_index(connection: Connection) -> None:
    """Index the events that are marked stale, inside the caller's transaction."""
    run = connection.exec_driver_sql
    if not inspect(connection).has_table("StaleEvent") or not run('SELECT 1 FROM "StaleEvent" LIMIT 1').first():
        return
    sqlite = connection.dialect.name == "sqlite"
    stale = 'id IN (SELECT id FROM "StaleEvent")'
    if sqlite:
        run(f'DELETE FROM "EventText" WHERE rowid IN (SELECT key FROM "EventSearch" WHERE {stale})')
    else:
        run('LOCK "StaleEvent" IN EXCLUSIVE MODE')  # No mark may arrive between being read and being cleared.
        run('ANALYZE "StaleEvent"')
    run(f'DELETE FROM "EventSearch" WHERE {stale}')
    added = (_index_sqlite if sqlite else _index_postgresql)(connection, stale)
    run(f'UPDATE "SearchVersion" SET number = number + {added + 1}')
    run('DELETE FROM "StaleEvent"')


def _index_sqlite(connection: Connection, stale: str) -> int:
    run = connection.exec_driver_sql
    rows = _rows("CAST(strftime('%s', {}) AS INTEGER)", stale)
    added = run(
        f'INSERT INTO "EventSearch" (key, {_COLUMNS}, price) SELECT key, {_COLUMNS}, price FROM ({rows}) ORDER BY key'
    ).rowcount
    run(
        f"""INSERT INTO "EventText" (rowid, title, place, body, tags)
        SELECT key, e.title, {_PLACE}, {_BODY}, {_tags("hex({})", "group_concat")}
        FROM "EventSearch" s CROSS JOIN "Event" e ON e.id = s.id
        WHERE key IN (SELECT key FROM "EventSearch" WHERE {stale}) ORDER BY key"""
    )
    if _is_much(connection, added):
        run("""INSERT INTO "EventText" ("EventText") VALUES ('optimize')""")
    return added


def _index_postgresql(connection: Connection, stale: str) -> int:
    run = connection.exec_driver_sql
    rows = _rows("extract(epoch FROM {})::bigint", stale)
    tags = _tags("encode(convert_to({}, 'UTF8'), 'hex')", "string_agg")
    run("SET LOCAL work_mem = '64MB'")
    # Latest first: a search reads its matches in the table's order, and should not wade through the past to count.
    added = run(
        f"""INSERT INTO "EventSearch" (key, {_COLUMNS}, price, words)
        SELECT key, {_COLUMNS}, price, {POSTGRESQL_WORDS} || array_to_tsvector(string_to_array({tags}, ' '))
        FROM ({rows} ORDER BY key DESC) s"""
    ).rowcount
    run("SELECT gin_clean_pending_list('search_by_words')")  # Or every search would read through that list.
    if _is_much(connection, added):
        run('ANALYZE "EventSearch"')
    return added


def _rows(seconds: str, stale: str) -> str:
    """The stale events with their keys and prices. `seconds` turns a time into seconds since 1970."""
    start, end = seconds.format('"startDate"'), seconds.format('"endDate"')
    classes = " ".join(
        f"WHEN {end} - {start} <= {longest.total_seconds():.0f} THEN {number}"
        for number, longest in enumerate(LONGEST)
        if longest
    )
    serial = f'((SELECT number FROM "SearchVersion") + row_number() OVER ()) & {(1 << _MINUTE_SHIFT) - 1}'
    return f"""SELECT e.*,
        (CAST(CASE {classes} ELSE {len(LONGEST) - 1} END AS BIGINT) << {_CLASS_SHIFT})
            + ((({start} + {_EPOCH_MINUTE * 60}) / 60) << {_MINUTE_SHIFT}) + ({serial}) AS key,
        (SELECT min("priceCents") FROM "TicketTier" WHERE "eventId" = e.id AND visibility = 'PUBLIC') AS price
        FROM "Event" e WHERE {stale}"""


def _tags(hexadecimal: str, join: str) -> str:
    """The tags of the row `s`, with spaces between them."""
    tags = [
        f"'{kind}' || " + hexadecimal.format(f"""coalesce(s."{name}", '')""") for kind, name in TAGGED_COLUMNS.items()
    ]
    category = f"'{CATEGORY}' || " + hexadecimal.format('"categoryId"')
    categories = f"""SELECT {join}({category}, ' ') FROM "EventCategory" WHERE "eventId" = s.id"""
    free, paid = tag(PRICE, "free"), tag(PRICE, "paid")
    tags.append(f"CASE WHEN price = 0 THEN '{free}' WHEN price > 0 THEN '{paid}' ELSE '{PRICE}' END")
    tags.append(f"coalesce(({categories}), '{CATEGORY}')")
    return " || ' ' || ".join(tags)


def _is_much(connection: Connection, added: int) -> bool:
    """Whether this many rows are enough of the index to be worth tidying it for."""
    total: int = connection.exec_driver_sql('SELECT count(*) FROM "EventSearch"').scalar_one()
    return added * 5 >= total
