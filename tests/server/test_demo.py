"""The demo catalogue: believable, dated around today, and apart from real data."""

import asyncio
import os
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from mcp import Client, StdioServerParameters
from sqlalchemy import distinct, func, select, text

from support.catalogues import connect, titles
from support.processes import SERVER_COMMAND, run_server_command
from support.sample import NOW, SAMPLE, event, fill
from usher.server.app import create_server
from usher.server.catalogue.catalogue import LARGE
from usher.server.database.schema import writing
from usher.server.database.tables import Demo, Event, Rsvp
from usher.server.demo.writer import write_demo
from usher.server.refusal import Refusal
from usher.server.settings import Settings

QUESTIONS = [
    "free tech events this weekend",
    "jazz in Chicago",
    "what's on tonight",
    "free jazz in NYC tomorrow night",
    "plan my weekend in Chicago under $60",
]
ZONES = ["UTC", "America/Chicago", "Pacific/Honolulu", "Asia/Kolkata", "Pacific/Auckland"]


@pytest.mark.parametrize("day", [date(2027, 3, 9) + timedelta(days=n) for n in range(7)] + [date(2031, 11, 2)], ids=str)
async def test_the_readmes_questions_find_something_at_any_hour(day, tmp_path):
    settings = Settings(home=tmp_path, now=datetime.combine(day, datetime.min.time(), UTC))
    async with Client(create_server(settings)) as client:
        for hour in range(24):
            settings.now = settings.now.replace(hour=hour, minute=50)
            for question in QUESTIONS:
                zone = ZONES[(hour + day.day) % len(ZONES)]
                result = await client.call_tool(
                    "searchEvents", {"query": question, "limit": 1}, meta={"usher/timezone": zone}
                )
                assert result.structured_content["events"], (question, settings.now.astimezone(ZoneInfo(zone)))


async def test_it_says_that_it_is_fiction_and_its_user_has_a_life():
    async with connect(user="demo") as usher:
        profile = await usher.call("getUserProfile")
        assert "fictional" in profile["notice"]
        assert profile["city"] and profile["interests"] and profile["preferredCategories"]
        rsvps = await usher.call("getUserRsvps")
        assert rsvps["upcoming"] and rsvps["past"] and (await usher.call("getUserCommunities"))["communities"]
        trending = (await usher.call("getTrending"))["events"]
        assert any([(await usher.call("getFriendsAttending", eventId=event["id"]))["friends"] for event in trending])


async def test_titles_are_distinct_and_every_hidden_state_occurs(tmp_path):
    url = f"sqlite:///{tmp_path / 'demo.db'}"
    await write_demo(url, date(2027, 1, 2))
    async with writing(url) as connection:
        rows = (await connection.execute(select(Event))).all()
    assert len({row.title for row in rows}) == len({row.seriesId or row.id for row in rows})
    assert {row.status for row in rows} == {"PUBLISHED", "DRAFT", "CANCELLED"}
    assert {row.visibility for row in rows} == {"PUBLIC", "PRIVATE", "MEMBER_ONLY"}


@pytest.mark.parametrize("named", [False, True], ids=["in USHER_HOME", "in a named database"])
async def test_a_running_server_keeps_it_dated_around_today_with_the_same_ids(tmp_path, new_database, named):
    settings = Settings(home=tmp_path, now="2027-01-02T12:00Z", database_url=new_database() if named else None)
    if named:
        await write_demo(settings.database_url, settings.now.date())
    async with Client(create_server(settings)) as client:
        seen = set()
        for _ in range(3):
            first = (await client.call_tool("getEventDetails", {"eventId": "e1"})).structured_content["event"]
            assert abs(datetime.fromisoformat(first["start"]) - settings.now) < timedelta(days=49)
            seen.add(first["title"])
            settings.now += timedelta(days=200)
    assert len(seen) == 1


async def test_servers_that_start_together_share_one_file(tmp_path):
    command, *arguments = SERVER_COMMAND
    server = StdioServerParameters(command=command, args=arguments, env=os.environ | {"USHER_HOME": str(tmp_path)})

    async def trending():
        async with Client(server) as client:
            return titles((await client.call_tool("getTrending")).structured_content["events"])

    first, *others = await asyncio.gather(trending(), trending(), trending())
    assert first and others == [first, first]
    assert len(list(tmp_path.rglob("*.db"))) == 1


async def test_it_gives_way_to_imports_in_a_running_server_and_returns_when_they_go(tmp_path):
    listing = tmp_path / "events.csv"
    listing.write_text("title,start\nReal Quiz,2027-03-12 19:00\n")
    async with connect(home=tmp_path, now="2027-03-10T12:00Z") as usher:
        assert "notice" in await usher.call("getTrending")
        assert run_server_command("import", str(listing), "--timezone", "UTC", USHER_HOME=str(tmp_path)).returncode == 0
        real = await usher.call("getTrending")
        assert titles(real["events"]) == ["Real Quiz"] and "notice" not in real
        assert run_server_command("sources", "remove", str(listing), USHER_HOME=str(tmp_path)).returncode == 0
        assert "notice" in await usher.call("getTrending")


async def test_it_is_never_written_over_real_data(database_url):
    await fill(database_url, SAMPLE)
    with pytest.raises(Refusal, match="holds real data"):
        await write_demo(database_url, date(2027, 1, 2))


async def test_an_event_added_to_a_demo_is_not_lost_when_its_dates_go_stale(database_url):
    await write_demo(database_url, date(2027, 1, 2), 10)
    await fill(database_url, {"Event": [event("mine", "My Own", hostId=None, locationId=None)]})
    async with connect(database_url, now=NOW) as usher:
        assert titles((await usher.call("getTrending"))["events"]) == ["My Own"]


EDITS = {
    "a user": """INSERT INTO "User" (id) VALUES ('mine')""",
    "an RSVP": """INSERT INTO "Rsvp" (id, "eventId", "createdAt") VALUES ('mine', 'e1', '2027-01-02')""",
    "a title": """UPDATE "Event" SET title = 'My Own' WHERE id = 'e1'""",
    "a removal": """DELETE FROM "Event" WHERE id = 'e1'""",
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=list(EDITS))
async def test_an_edited_demo_is_never_rewritten(database_url, edit):
    day = date(2027, 1, 2)
    await write_demo(database_url, day, 10)
    async with writing(database_url) as connection:
        await connection.execute(text(edit))
    async with connect(database_url, now=NOW) as usher:
        await usher.call("getTrending")
    with pytest.raises(Refusal, match="holds real data"):
        await write_demo(database_url, day)
    async with writing(database_url) as connection:
        assert await connection.scalar(select(Demo.c.day)) == day


async def test_it_is_not_written_over_a_database_that_has_only_users(database_url):
    async with writing(database_url) as connection:
        await connection.execute(text(EDITS["a user"]))
    with pytest.raises(Refusal, match="holds real data"):
        await write_demo(database_url, date(2027, 1, 2))


async def test_a_scaled_demo_replaces_an_earlier_one_and_is_served_as_a_large_catalogue(database_url):
    today, size = datetime.now(UTC).date(), LARGE + 1234
    await write_demo(database_url, today, 10)
    await write_demo(database_url, today, size)
    async with writing(database_url) as connection:
        assert await connection.scalar(select(func.count()).select_from(Event)) == size
        assert await connection.scalar(select(func.count(distinct(Rsvp.c.eventId)))) > size * 0.9
    async with connect(database_url, user="demo") as usher:
        first, *_ = trending = (await usher.call("getTrending", city="Chicago"))["events"]
        assert {event["city"] for event in trending} == {"Chicago"} and len(trending) == 10
        similar = (await usher.call("getSimilarEvents", eventId=first["id"]))["events"]
        assert len(similar) == 5 and all(set(event["categories"]) & set(first["categories"]) for event in similar)
        assert first["title"] in await usher.refusal(
            "getEventDetails", eventId=first["title"].split(" ", 1)[1] + " tickets"
        )
