"""A small catalogue with one of everything that can be hidden, in Usher's own schema or in an app's."""

import asyncio
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy.ext.asyncio import create_async_engine

from usher.server.database import tables
from usher.server.database.schema import writing

NOW = datetime(2027, 3, 10, 18, tzinfo=UTC)  # Wednesday noon in Chicago. Its clocks go forward on Sunday.
READER = "usher_reader"
USERS = ["host", "guest", "waiting", "dropout", "member", "lapsed", "stranger", "pal", "asker", "foe"]


def hours(count):
    return NOW + timedelta(hours=count)


def event(id, title, start=24, length=2, **columns):
    """`start` is in hours from NOW."""
    return {
        "id": id,
        "slug": f"{id}-slug",
        "title": title,
        "startDate": hours(start),
        "endDate": hours(start + length),
        "timezone": "America/Chicago",
        "locationId": "chi",
        "locationType": "PHYSICAL",
        "isPublished": True,
        "status": "PUBLISHED",
        "hostId": "id-host",
        "createdAt": hours(-500),
    } | columns


def rsvp(event_id, user, status="CONFIRMED", ago=1):
    return {
        "id": f"{event_id}/{user}",
        "eventId": event_id,
        "userId": f"id-{user}",
        "status": status,
        "createdAt": hours(-ago),
    }


def ticket(event_id, cents, name="Entry", **columns):
    return {"id": f"{event_id}/{name}", "eventId": event_id, "name": name, "priceCents": cents} | columns


def membership(user, community, **columns):
    return {"id": f"{user}/{community}", "userId": f"id-{user}", "communityId": community} | columns


def friendship(user, friend, status):
    return {"id": f"{user}/{friend}", "userId": f"id-{user}", "friendId": f"id-{friend}", "status": status}


SECRETS = {  # All are in the Secrets category and the open community, so that any count of theirs would show.
    "draft": event("draft", "Zither Draft", status="DRAFT"),
    "unpublished": event("unpublished", "Zither Unpublished", isPublished=False),
    "deleted": event("deleted", "Zither Deleted", deletedAt=hours(-1)),
    "cancelled": event("cancelled", "Zither Called Off", status="CANCELLED"),
    "private": event("private", "Zither Private", visibility="PRIVATE"),
    "members": event("members", "Zither Members", visibility="MEMBER_ONLY"),
}
PLACES_AND_PEOPLE = {
    "Location": [
        {"id": "chi", "name": "Chicago", "slug": "chicago", "country": "US", "timezone": "America/Chicago"},
        {"id": "ny", "name": "New York City", "slug": "nyc", "country": "US", "timezone": "America/New_York"},
        {"id": "ber", "name": "Berlin", "slug": "berlin", "country": "DE", "timezone": "Europe/Berlin"},
    ],
    "User": [
        {"id": f"id-{user}", "username": user, "name": user.title(), "locationId": "chi"}
        | ({"interests": ["jazz", "maps"], "profession": "Nurse", "industry": "Health"} if user == "guest" else {})
        for user in USERS
    ],
    "Category": [{"id": name.lower(), "name": name, "slug": name.lower()} for name in ("Music", "Tech", "Secrets")],
}
SAMPLE = PLACES_AND_PEOPLE | {
    "Community": [
        {"id": "open", "name": "Lakeside Listeners", "slug": "lakeside", "description": "Jazz records and concerts."},
        {"id": "coders", "name": "Night Coders", "slug": "coders", "description": "Python for beginners."},
        {"id": "inner", "name": "Quokka Circle", "slug": "quokka", "description": "Jazz, quietly.", "isPublic": False},
    ],
    "CommunityMembership": [
        membership("member", "open", role="ADMIN", expiresAt=hours(100)),
        membership("member", "inner"),
        membership("pal", "open"),
        membership("lapsed", "open", expiresAt=hours(-1)),
        membership("lapsed", "inner", expiresAt=hours(-1)),
    ],
    "UserCategory": [
        {"userId": "id-guest", "categoryId": "music", "interestLevel": 4},
        {"userId": "id-guest", "categoryId": "tech", "interestLevel": 9},
    ],
    "Friendship": [
        friendship("guest", "pal", "ACCEPTED"),
        friendship("member", "guest", "ACCEPTED"),
        friendship("guest", "waiting", "ACCEPTED"),
        friendship("asker", "guest", "PENDING"),
        friendship("guest", "foe", "ACCEPTED"),
        friendship("foe", "guest", "BLOCKED"),
    ],
    "Event": [
        event(
            "jazz",
            "Jazz at the Pier",
            31,
            venueName="The Pier",
            description="Two sets.",
            communityId="open",
            capacity=80,
        ),
        event("blues", "Blues Hour", 100),
        event("synth", "Synth Lab", 50, locationId="ber", timezone="Europe/Berlin"),
        event("python", "Python Night", 7, locationId="ny", timezone="America/New_York", communityId="coders"),
        event("past", "Last Month's Gig", -700),
        event(
            "veiled",
            "Supper Somewhere",
            60,
            communityId="inner",
            locationType="HYBRID",
            locationHiddenUntilApproved=True,
            venueName="Xanadu Loft",
            venueAddress="9 Yarrow Street",
            onlineUrl="https://meet.example.org/wombat",
        ),
        *(row | {"communityId": "open"} for row in SECRETS.values()),
    ],
    "EventCategory": [
        *({"eventId": id, "categoryId": "music"} for id in ("jazz", "blues", "synth", "past")),
        *({"eventId": id, "categoryId": "tech"} for id in ("python", "synth")),
        *({"eventId": id, "categoryId": "secrets"} for id in SECRETS),
    ],
    "TicketTier": [
        ticket("jazz", 1200, quantityTotal=50, quantitySold=50),
        ticket("jazz", 3000, "Table", quantitySold=7),
        ticket("jazz", 0, "Ocelot list", visibility="HIDDEN"),
        ticket("jazz", 500, "Ocelot code", visibility="CODE_REQUIRED"),
        ticket("synth", 1250, currency="EUR"),
        ticket("python", 0),
    ],
    "Rsvp": [
        *(rsvp("jazz", user, ago=300) for user in ("pal", "member", "asker", "foe", "lapsed")),
        rsvp("jazz", "guest", ago=200),
        rsvp("jazz", "waiting", "WAITLIST"),
        *(rsvp("python", user) for user in ("pal", "asker", "foe")),
        rsvp("past", "guest", ago=800),
        *(rsvp(id, "guest", ago=5) for id in ("veiled", *SECRETS)),
        *(rsvp(id, "waiting", "WAITLIST") for id in ("veiled", *SECRETS)),
        *(rsvp(id, "dropout", "CANCELLED") for id in ("veiled", "jazz", *SECRETS)),
    ],
}


async def fill(url, rows):
    async with writing(url) as connection:
        await _insert(connection, rows)


async def make_app_database(postgres, rows):
    """Returns the owner's URL, and a Prisma URL for a role that can only read, and cannot read e-mail or passwords."""
    url = postgres.create_database()
    postgres.sql(url, Path(__file__).with_name("app_schema.sql").read_text())
    engine = create_async_engine(url.replace("postgresql:", "postgresql+asyncpg:"))
    async with engine.begin() as connection:
        await _insert(connection, rows)
    await engine.dispose()
    return url, url.replace(
        "postgres@", f"{READER}@"
    ) + "?schema=public&connection_limit=5&pool_timeout=10&sslmode=prefer"


def run(coroutine):
    """For fixtures that outlive a test's event loop, which must be left as it is."""
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        return runner.run(coroutine)


async def _insert(connection, rows):
    for name, records in rows.items():
        for record in records:
            await connection.execute(tables.metadata.tables[name].insert().values(record))
