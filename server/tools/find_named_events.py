"""The first call of a question about particular events: which ones it means, and what it asks of them."""

from typing import Annotated

from pydantic import Field

from ..catalogue import Catalogue
from ..catalogue.results import Result
from ..finding import events_titled, titles_containing
from ..itinerary.rules import overlaps
from ..language.references import Asks, Mentions
from .get_event_details import DetailedEvent, get_event_details

MAX_EVENTS = 4


class NamedEvents(Result):
    events: list[DetailedEvent]
    asks: Asks
    complete: bool  # It names one thing, and asks nothing that the details leave open.
    certain: bool = False  # An event is pointed at, or named by the whole of a title of several words.
    comparison: list[str] = []


async def find_named_events(
    catalogue: Catalogue,
    text: str,
    page: Annotated[str | None, Field(description="The id of the event that the user is looking at")] = None,
    shown: Annotated[tuple[str, ...], Field(description="The ids in the last answer, in order", max_length=100)] = (),
) -> NamedEvents:
    """Get the details of the events that a sentence names, by title or as "this" or "the second one"."""
    mentions = Mentions(text)
    exact = await events_titled(catalogue, mentions.spans())
    titles = mentions.claim_titles({event.title for event in exact})
    certain = any(" " in title for title in titles)
    for words in mentions.leftovers()[:MAX_EVENTS]:
        if len(near := await titles_containing(catalogue, words)) == 1:
            mentions.claim(words)
            titles += near
            exact += await events_titled(catalogue, near)

    ids = [event.id for event in await catalogue.events(mentions.pointed_at(page, shown, named=bool(titles)))]
    subjects, certain = len(ids) + len(titles), certain or bool(ids)
    for title in titles:
        namesakes = [event for event in exact if event.title == title]
        meant = [event for event in namesakes if event.city and mentions.claim(event.city)]
        ids += [event.id for event in meant or [event for event in namesakes if event.id in shown] or namesakes]

    ids = list(dict.fromkeys(ids))
    events = [(await get_event_details(catalogue, event_id)).event for event_id in ids[:MAX_EVENTS]]
    complete = subjects == 1 and len(ids) <= (MAX_EVENTS if mentions.asks == "details" else 1)
    return NamedEvents(
        events=events,
        asks=mentions.asks,
        certain=certain,
        complete=bool(events) and complete and mentions.is_plain(),
        comparison=_compare(events) if subjects > 1 and len(events) > 1 else [],
    )


def _compare(events: list[DetailedEvent]) -> list[str]:
    """The comparisons that people ask for, worked out here because small models get them wrong."""
    measures: dict[str, list[float]] = {
        "Starts first": [event.start.timestamp() for event in events],
        "Most people going": [-event.going for event in events],
    }
    prices = [float(event.price) for event in events if event.price is not None]
    if len(prices) == len(events) and len({event.currency for event in events if event.price}) <= 1:
        measures = {"Cheapest": prices} | measures
    facts = []
    for label, values in measures.items():
        best = [event.title for event, value in zip(events, values, strict=True) if value == min(values)]
        facts.append(f"{label}: {'a tie' if len(best) == len(events) else ' and '.join(best)}.")
    if len(events) == 2:
        first, second = events
        facts.append("Their times overlap." if overlaps(first, second) else "No overlap.")
    return facts
