"""What a plan must satisfy, and a selection that does."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from ..catalogue.results import ListedEvent
from ..catalogue.wording import money_text
from ..language.prices import Price
from ..money import DOLLARS

Window = tuple[datetime, datetime]

_DROP_IN = timedelta(hours=20)  # People come and go at an exhibition or a festival, so it blocks nothing.
_MOMENT = timedelta(minutes=1)  # An event with no stated end still clashes with what is on at its start.


@dataclass(frozen=True)
class Rules:
    now: datetime
    cities: Sequence[str]  # Empty for any.
    windows: Sequence[Window]  # Empty for any time.
    days: str  # The words that the windows were read from.
    budget: Price | None
    budget_is_for_each: bool  # For each event, not for their sum.
    booked: Sequence[ListedEvent]  # The user's confirmed RSVPs.

    def faults(self, picks: Sequence[ListedEvent]) -> list[str]:
        """Each way in which the picks break the rules, as a clause that names the ids."""
        faults = []
        for position, pick in enumerate(picks):
            if unfit := self._unfit(pick):
                faults.append(f"{pick.id} {unfit}")
            elif not self.is_booked(pick):
                others = [*self.booked, *(other for other in picks[:position] if not self._unfit(other))]
                if clash := next((other for other in others if overlaps(pick, other)), None):
                    faults.append(
                        f"{pick.id} overlaps {clash.id}" + ", which the user has booked" * self.is_booked(clash)
                    )
        return faults + self._overspending([pick for pick in picks if not self._unfit(pick)])

    def workable(self, options: Iterable[ListedEvent]) -> list[ListedEvent]:
        """As many of the options as fit, taking the cheapest first where there is a budget."""
        kept: list[ListedEvent] = []
        for option in sorted(options, key=cents) if self.budget else options:
            if not self.faults([*kept, option]):
                kept.append(option)
        return sorted(kept, key=lambda event: event.start)

    def is_booked(self, event: ListedEvent) -> bool:
        return any(event.id == other.id for other in self.booked)

    def totals(self, picks: Iterable[ListedEvent]) -> Counter[str]:
        """Cents by currency, for what is still to be paid."""
        totals: Counter[str] = Counter()
        for pick in picks:
            if pick.price and not self.is_booked(pick):
                totals[pick.currency or ""] += cents(pick)
        return totals

    def budget_text(self, picks: Iterable[ListedEvent]) -> str | None:
        """The budget, if it is one for the whole plan and every price could be compared with it."""
        totals = self.totals(picks)
        if (
            not self.budget
            or not self.budget.stated_max
            or self.budget_is_for_each
            or not all(map(self._comparable, totals))
        ):
            return None
        return money_text(round(self.budget.stated_max * 100), next(iter(totals), self.budget.currency))

    def _unfit(self, event: ListedEvent) -> str | None:
        if event.end <= self.now:
            return "has ended"
        if self.is_booked(event) and (not self.windows or during(event, self.windows)):
            return None
        if self.cities and event.city not in self.cities:
            return f"is not in {' or '.join(self.cities)}"
        if self.windows and not during(event, self.windows):
            return f'is on {event.when}, not "{self.days}"'
        return None

    def _overspending(self, picks: Sequence[ListedEvent]) -> list[str]:
        if not self.budget or self.budget.max_cents is None:
            return []
        paid = [pick for pick in picks if pick.price and not self.is_booked(pick) and self._comparable(pick.currency)]
        return [
            " + ".join(f"{pick.id} ({money_text(cents(pick), pick.currency)})" for pick in group)
            + f' breaks the budget of "{self.budget.words}"'
            for group in ([[pick] for pick in paid] if self.budget_is_for_each else [paid])
            if sum(map(cents, group)) > self.budget.max_cents
        ]

    def _comparable(self, currency: str | None) -> bool:
        """Nothing is converted. "$" means whichever dollar the events are priced in."""
        assert self.budget
        asked = self.budget.currency
        return not asked or not currency or asked == currency or (asked == "USD" and currency in DOLLARS)


def cents(event: ListedEvent) -> int:
    return round((event.price or 0) * 100)


def during(event: ListedEvent, windows: Iterable[Window]) -> bool:
    return any(event.start < end and start < _end(event) for start, end in windows)


def overlaps(one: ListedEvent, other: ListedEvent) -> bool:
    if any(event.all_day or event.end - event.start >= _DROP_IN for event in (one, other)):
        return False
    return during(one, [(other.start, _end(other))])


def _end(event: ListedEvent) -> datetime:
    return max(event.end, event.start + _MOMENT)
