"""The three places that events are searched in: Usher's index on each engine, and an app's own tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement, FromClause, and_, cast, exists, func, literal_column, not_, or_, select
from sqlalchemy.dialects.postgresql import TSQUERY

from ..catalogue import Catalogue
from ..catalogue.visibility import PUBLIC_TICKET
from ..database.search_index import CATEGORY, POSTGRESQL_WORDS, TIME_BITS, EventSearch, EventText, tag
from ..database.tables import Event, EventCategory, TicketTier
from ..language.topics import Scope
from .criteria import UNCATEGORISED, AllOf, AnyOf, Match, Tagged, Words

_FTS5_COLUMNS = {Scope.NAMES: "{title place}", Scope.PLACE: "place"}
_WEIGHTS = {Scope.ANYWHERE: "", Scope.NAMES: ":AB", Scope.PLACE: ":B"}
_PRICE = select(func.min(TicketTier.c.priceCents)).where(TicketTier.c.eventId == Event.c.id, PUBLIC_TICKET)
_APP_ORDER = func.extract("epoch", Event.c.startDate)
_TEXT_FIRST = EventText.join(EventSearch, EventSearch.c.key == literal_column('+"EventText".rowid'))


@dataclass(frozen=True)
class Source:
    """Where a query's rows come from."""

    rows: FromClause
    events: FromClause  # The part of `rows` with the columns that the visibility rule and the filters read.
    price: ColumnElement[int]
    key: ColumnElement[int] | None  # See `key_ranges`.
    conditions: list[ColumnElement[bool]]

    @property
    def order(self) -> ColumnElement[int]:
        """A number that grows with an event's start."""
        return _APP_ORDER if self.key is None else self.key.bitwise_and(TIME_BITS)

    @property
    def sorting(self) -> Sequence[ColumnElement[object]]:
        """The same order within one range of keys, in the form that an index gives."""
        return [Event.c.startDate, Event.c.id.collate("C")] if self.key is None else [self.key]


def source_for(
    catalogue: Catalogue, wanted: Sequence[Match], unwanted: Sequence[Match], facets: Sequence[Match]
) -> Source:
    """Rows that match all of `wanted` and none of `unwanted`. `facets` repeat filters that the caller applies itself."""
    if not catalogue.own:
        conditions = [*map(_app_condition, wanted), *(not_(_app_condition(each)) for each in unwanted)]
        return Source(Event, Event, _PRICE.correlate(Event).scalar_subquery(), None, conditions)
    if catalogue.dialect == "postgresql":
        parts = [*map(_tsquery, [*wanted, *(facets if wanted else ())]), *(f"!{_tsquery(each)}" for each in unwanted)]
        conditions = [_matches(EventSearch.c.words, " & ".join(parts))] if parts else []
        return Source(EventSearch, EventSearch, EventSearch.c.price, EventSearch.c.key, conditions)
    if not (wanted or unwanted or facets):
        return Source(EventSearch, EventSearch, EventSearch.c.price, EventSearch.c.key, [])
    # FTS5 can only subtract from something, so `facets` must not be empty when only `unwanted` is given.
    query = " NOT ".join(map(_fts5, [AllOf((*wanted, *facets)), *unwanted]))
    return Source(
        _TEXT_FIRST, EventSearch, EventSearch.c.price, EventText.c.rowid, [EventText.c.EventText.op("MATCH")(query)]
    )


def _expression(match: Match, words: Callable[[Words], str], both: str, either: str) -> str:
    if isinstance(match, Words):
        return f"({words(match)})"
    if isinstance(match, Tagged):
        return f"({either.join(tag(match.kind, value) for value in match.values)})"
    parts = [_expression(part, words, both, either) for part in match.parts]
    return parts[0] if len(parts) == 1 else f"({(both if isinstance(match, AllOf) else either).join(parts)})"


# Phrases hold only letters, digits and spaces, so they need no escaping in either language.
def _fts5(match: Match) -> str:
    def words(leaf: Words) -> str:
        phrases = " OR ".join(f'"{phrase}"' for phrase in leaf.phrases)
        return phrases if leaf.scope is Scope.ANYWHERE else f"{_FTS5_COLUMNS[leaf.scope]}: ({phrases})"

    return _expression(match, words, " AND ", " OR ")


def _tsquery(match: Match) -> str:
    def words(leaf: Words) -> str:
        weights = _WEIGHTS[leaf.scope]
        return " | ".join(" <-> ".join(f"'{word}'{weights}" for word in phrase.split()) for phrase in leaf.phrases)

    return _expression(match, words, " & ", " | ")


def _matches(words: ColumnElement[str], query: str) -> ColumnElement[bool]:
    return words.bool_op("@@")(cast(query, TSQUERY))


def _app_condition(match: Match) -> ColumnElement[bool]:
    if isinstance(match, Words):
        return _matches(literal_column(POSTGRESQL_WORDS), _tsquery(match))
    if isinstance(match, AllOf | AnyOf):
        return (and_ if isinstance(match, AllOf) else or_)(*map(_app_condition, match.parts))
    if match.kind != CATEGORY:
        return func.coalesce(Event.c.communityId, "").in_(match.values)
    categorised = exists().where(EventCategory.c.eventId == Event.c.id)
    return ~categorised if match == UNCATEGORISED else categorised.where(EventCategory.c.categoryId.in_(match.values))
