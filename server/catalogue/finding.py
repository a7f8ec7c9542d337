"""From an id, a slug or a title to the event that it names."""

import re
from collections.abc import Sequence
from functools import cache

from sqlalchemy import Executable, RowMapping, Text, bindparam, func, or_, select, union_all

from ..database.tables import Event
from ..database.types import choice
from ..refusal import Refusal
from .catalogue import Catalogue
from .listing import own_column
from .results import ListedEvent
from .visibility import LISTED, NOT_ENDED, VISIBLE
from .wording import clip

MAX_CHOICES = 4
_NEIGHBOURS = 150
_LIKENESS = 70

_REFERENCE = bindparam("reference", type_=Text)
_TITLE, _WANTED = func.lower(Event.c.title), func.lower(_REFERENCE)
_BY_KEY = (
    select(Event.c.id)
    .where(or_(Event.c.id == _REFERENCE, Event.c.slug == _REFERENCE), VISIBLE)
    .order_by((Event.c.id == _REFERENCE).desc())
)
_ALL_TITLES = select(Event.c.title).where(LISTED).group_by(Event.c.title).order_by(func.max(Event.c.endDate).desc())
_NEARBY_TITLES = union_all(
    *(
        select(select(Event.c.title).where(side, LISTED).order_by(order).limit(_NEIGHBOURS).subquery())
        for side, order in ((_TITLE >= _WANTED, _TITLE), (_TITLE < _WANTED, _TITLE.desc()))
    )
)


async def find_event(catalogue: Catalogue, reference: str) -> ListedEvent:
    """An event that the viewer may not see gets the same refusal as one that does not exist."""
    events = await catalogue.events([reference]) or await catalogue.events([await _identify(catalogue, reference)])
    return events[0]


async def _identify(catalogue: Catalogue, reference: str) -> str:
    if rows := await catalogue.rows(_BY_KEY, reference=bare_id(reference)):
        return str(rows[0]["id"])
    if found := await _with_title(catalogue, reference):
        return found
    titles = await _nearest_titles(catalogue, reference)
    if titles and _plain(titles[0]) == _plain(reference) and (found := await _with_title(catalogue, titles[0])):
        return found
    nearest = await catalogue.events([row["id"] for title in titles for row in (await _titled(catalogue, title))[:1]])
    advice = f"the nearest are {choices_text(nearest)}" if nearest else "find its id with searchEvents"
    raise Refusal(f'No event matches "{clip(reference, 80)}": {advice}.')


def bare_id(reference: str) -> str:
    """Answers cite an event as [#id], and models copy that back."""
    return reference.strip("[]# ")


def choices_text(events: Sequence[ListedEvent]) -> str:
    return "; ".join(f'{e.id} ("{clip(e.title, 80)}", {", ".join(filter(None, (e.when, e.city)))})' for e in events)


async def _with_title(catalogue: Catalogue, title: str) -> str | None:
    rows = await _titled(catalogue, title)
    if len({row["seriesId"] or row["id"] for row in rows}) > 1:
        choices = await catalogue.events([row["id"] for row in rows[:MAX_CHOICES]])
        raise Refusal(f'Several events are called "{clip(title, 80)}", so send one id: {choices_text(choices)}.')
    return rows[0]["id"] if rows else None


async def _titled(catalogue: Catalogue, title: str) -> Sequence[RowMapping]:
    for statement in _by_title(catalogue.own):
        if rows := await catalogue.rows(statement, reference=title):
            return rows
    return []


@cache
def _by_title(own: bool) -> list[Executable]:
    """A title means an upcoming event, else a cancelled one, else a past one."""
    titled = select(Event.c.id, own_column("seriesId", own)).where(_TITLE == _WANTED, VISIBLE).limit(100)
    return [
        titled.where(NOT_ENDED, Event.c.status == choice("PUBLISHED")).order_by(Event.c.endDate),
        titled.where(NOT_ENDED).order_by(Event.c.endDate),
        titled.order_by(Event.c.endDate.desc()),
    ]


async def _nearest_titles(catalogue: Catalogue, reference: str) -> list[str]:
    from rapidfuzz import fuzz, process

    statement = _NEARBY_TITLES if await catalogue.is_large() else _ALL_TITLES
    titles = list(dict.fromkeys(row["title"] for row in await catalogue.rows(statement, reference=reference)))
    near = process.extract(reference, titles, scorer=fuzz.WRatio, processor=_plain, score_cutoff=_LIKENESS, limit=50)
    # WRatio gives many titles that share one word the same score.
    near.sort(key=lambda match: -(match[1] + fuzz.token_set_ratio(reference, match[0], processor=_plain)))
    return [title for title, _score, _position in near[:MAX_CHOICES]]


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", text.casefold())))
