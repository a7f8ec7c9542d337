"""buildItinerary: what it sends back, and the sums and calendar that it makes."""

import json
import re
from datetime import UTC, date, datetime

import icalendar
import pytest

from support.catalogues import connect
from support.sample import NOW, PLACES_AND_PEOPLE, event, rsvp, run, ticket

WEEKEND = "plan my weekend in Chicago under $60"
SATURDAY = 60  # Hours from NOW to its start in Chicago.
EVENTS = [
    event("yoga", "Yoga", SATURDAY + 9),
    event("brunch", "Brunch", SATURDAY + 10),
    event("film", "Film; Noir, Restored", SATURDAY + 14, venueName="The Rex"),
    event("gig", "Gig", SATURDAY + 16),
    event("gala", "Gala", SATURDAY + 20),
    event("walk", "Walk", SATURDAY + 34),
    event("fair", "Fair", SATURDAY - 48, 100),
    event("monday", "Monday Talk", SATURDAY + 66),
    event("techno", "Techno", SATURDAY + 40, locationId="ber", timezone="Europe/Berlin"),
    event("off", "Called Off", SATURDAY + 12, status="CANCELLED"),
    event("over", "Over", -5),
]
PRICES = {"yoga": 2000, "brunch": 1500, "film": 1010, "gig": 2020, "gala": 5500, "fair": 0, "monday": 0}
ROWS = PLACES_AND_PEOPLE | {
    "Event": EVENTS,
    "TicketTier": [*(ticket(id, cents) for id, cents in PRICES.items()), ticket("techno", 1250, currency="EUR")],
    "Rsvp": [rsvp("yoga", "guest"), rsvp("monday", "guest"), rsvp("gig", "guest", "WAITLIST")],
}


@pytest.fixture(scope="module")
def url(catalogue_of):
    return run(catalogue_of(ROWS))


async def test_a_plan_is_laid_out_by_day_around_the_users_rsvps_with_exact_sums(url):
    async with connect(url, now=NOW, user="guest") as usher:
        ids = ["walk", "[#gig]", "film", "fair", "film"]
        plan = await usher.call("buildItinerary", title="My weekend", eventIds=ids, request=WEEKEND)
    assert [(day["label"], [(e["id"], e["time"], e["booked"]) for e in day["events"]]) for day in plan["days"]] == [
        ("Friday 12 March", [("fair", "Thu 11 Mar, 00:00 – Mon 15 Mar, 05:00", False)]),
        (
            "Saturday 13 March",
            [("yoga", "09:00–11:00", True), ("film", "14:00–16:00", False), ("gig", "16:00–18:00", False)],
        ),
        ("Sunday 14 March", [("walk", "11:00–13:00", False)]),
    ]
    assert plan["cost"] == {"totalText": "$30.30", "budgetText": "$60", "unknown": ["Walk"]}
    entries = icalendar.Calendar.from_ical(plan["ics"]).events
    assert [str(entry["summary"]) for entry in entries] == ["Fair", "Yoga", "Film; Noir, Restored", "Gig", "Walk"]
    assert (entries[2].start, entries[2]["location"]) == (datetime(2027, 3, 13, 20, tzinfo=UTC), "The Rex, Chicago")


@pytest.mark.parametrize(
    "ids, fault",
    [
        (["film", "e999"], '"e999" is not the id of an event; eventIds ["film"] would work.'),
        (["film", "brunch"], 'brunch overlaps yoga, which the user has booked; eventIds ["film"] would work.'),
        (["film", "techno"], "techno is not in Chicago;"),
        (["film", "monday"], "monday is on Mon 15 Mar"),
        (["film", "off"], "off is cancelled;"),
        (["film", "over"], "over has ended;"),
        (
            ["gala", "gig", "film"],
            'gala ($55) + gig ($20.20) + film ($10.10) breaks the budget of "under $60"; eventIds ["film", "gig"]',
        ),
        (["made", "up"], '"made" is not the id of an event; "up" is not'),
    ],
)
async def test_a_bad_plan_is_sent_back_with_a_selection_that_works(url, ids, fault):
    async with connect(url, now=NOW, user="guest") as usher:
        refusal = await usher.refusal("buildItinerary", title="Plan", eventIds=ids, request=WEEKEND)
        assert fault in refusal
        suggested = json.loads(re.search(r"eventIds (\[.*\])", refusal)[1])
        assert (await usher.call("buildItinerary", title="Plan", eventIds=suggested, request=WEEKEND))["days"]


async def test_picks_may_not_overlap_each_other(url):
    async with connect(url, now=NOW) as usher:
        refusal = await usher.refusal("buildItinerary", title="Plan", eventIds=["yoga", "brunch", "gig"])
    assert refusal == 'This plan does not work: brunch overlaps yoga; eventIds ["yoga", "gig"] would work.'


@pytest.mark.parametrize(
    "ids, words, cost",
    [
        (["yoga", "gala"], WEEKEND, {"totalText": "$55", "budgetText": "$60"}),  # Yoga is already booked.
        (["gala"], "I have a budget of $55", {"totalText": "$55", "budgetText": "$55"}),
        (["gig", "gala"], "things under $60 each", {"totalText": "$75.20"}),
        (["film", "techno"], "", {"totalText": "$10.10 + 12.50 EUR"}),
        (["techno"], "a weekend in Berlin under $60", {"totalText": "12.50 EUR"}),  # Dollars say nothing of euros.
    ],
)
async def test_costs(url, ids, words, cost):
    async with connect(url, now=NOW, user="guest") as usher:
        plan = await usher.call("buildItinerary", title="Plan", eventIds=ids, request=words)
    assert plan["cost"] == cost | {"unknown": []}


async def test_a_plan_for_a_city_that_the_catalogue_lacks_is_refused(url):
    async with connect(url, now=NOW) as usher:
        assert "Paris" in await usher.refusal(
            "buildItinerary", title="Plan", eventIds=["gig"], request="a day in Paris"
        )


async def test_an_all_day_event_is_a_date_in_the_calendar():
    async with connect(now=NOW) as usher:
        found = (await usher.call("searchEvents", query="exhibition in London tomorrow"))["events"]
        plan = await usher.call("buildItinerary", title="Plan", eventIds=[next(e["id"] for e in found if e["allDay"])])
    [entry] = icalendar.Calendar.from_ical(plan["ics"]).events
    assert (entry.start, entry.end, plan["days"][0]["events"][0]["time"]) == (
        date(2027, 3, 11),
        date(2027, 3, 12),
        "All day",
    )
    assert "fictional" in entry["description"]
