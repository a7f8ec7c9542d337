"""Every tool's time through MCP on large demo catalogues, and keyword search beside the obvious query.

    USHER_DATABASE_URL=sqlite:///million.db usher-server demo --events 1000000
    python benchmarks/scale.py sqlite:///million.db postgresql://localhost/million [--calls 200] [--slowest 10]

Each database gets a server process of its own, over stdio. Each tool is warmed up on a few
arguments and timed on others, drawn with a fixed seed. Half of the calls to public tools are made signed in.
"""

import argparse
import asyncio
import random
import sys
import time
from collections import Counter
from dataclasses import dataclass
from statistics import median, quantiles

from mcp import Client, StdioServerParameters
from sqlalchemy import func, or_, select

from usher.server.database.reader import Database
from usher.server.database.tables import Category, Community, Event, Location, Rsvp
from usher.server.language.lexicon import FILLER, UNREADABLE
from usher.server.language.sentence import words_of

WARM_UP = 10
SAMPLE = 3000
TIMES = ["today", "tonight", "tomorrow", "this weekend", "on Friday night", "next week", "next month", "on the 15th"]
QUESTIONS = [
    "{common}",
    "{rare}",
    "{common} {other}",
    "{common} in {city}",
    "{rare} in {city}",
    "{common} {when}",
    "{common} or {other} {when}",
    "{common} in {city} {when}",
    "what's on {when}",
    "things to do in {city}",
    "I'm bored, find me something fun in {city} {when}",
    "{category} events",
    "free {category} events {when}",
    "free {category} events in {city}",
    "{category} in {city} under $20 {when}",
    "online {category} events",
    "{category} events in {city} but no {common}",
    "events hosted by {community}",
    "{typo} {when}",
    "zorbing in {city}",
]
NEED_USER = {"getUserProfile", "getUserRsvps", "getUserCommunities", "getFriendsAttending"}


@dataclass
class Material:
    """What questions are made of, sampled from the catalogue."""

    size: int
    events: list[dict]
    common: list[str]  # The hundred words that most titles have.
    rare: list[str]  # Words of one sampled title only.
    cities: list[str]
    categories: list[str]
    communities: list[str]


async def sample(database: Database, dice: random.Random) -> Material:
    async with database.engine.connect() as connection:
        size = await connection.scalar(select(func.count()).select_from(Event))
        ids = [f"e{dice.randint(1, size)}" for _ in range(SAMPLE)]
        public = (Event.c.visibility == "PUBLIC", Event.c.status == "PUBLISHED", Event.c.isPublished)
        chosen = select(*Event.c["id", "slug", "title"]).where(
            Event.c.id.in_(ids), Event.c.deletedAt.is_(None), *public
        )
        events = [dict(row) for row in (await connection.execute(chosen.order_by(Event.c.id))).mappings()]
        names = [
            list(await connection.scalars(query.order_by("name")))
            for query in (
                select(Location.c.name),
                select(Category.c.name),
                select(Community.c.name).where(Community.c.isPublic),
            )
        ]
    words = Counter(word for event in events for word in words_of(event["title"]) if len(word) > 3)
    ranked = [word for word, _ in words.most_common() if word not in FILLER | UNREADABLE]
    return Material(size, events, ranked[:100], ranked[-200:], *names)


def arguments_for(tool: str, material: Material, dice: random.Random) -> dict:
    common, city, event = dice.choice(material.common), dice.choice(material.cities), dice.choice(material.events)
    question = dice.choice(QUESTIONS).format(
        common=common,
        other=dice.choice(material.common),
        rare=dice.choice(material.rare),
        typo=common[:2] + common[3] + common[2] + common[4:],
        city=city,
        when=dice.choice(TIMES),
        category=dice.choice(material.categories).lower(),
        community=dice.choice(material.communities),
    )
    reference = {"eventId": event[dice.choice(["id", "slug"])]}
    return {
        "searchEvents": {"query": question},
        "searchCommunities": {"query": dice.choice([common, city, dice.choice(material.communities)])},
        "getTrending": dice.choice([{}, {"city": city}]),
        **dict.fromkeys(["getEventDetails", "getSimilarEvents", "getFriendsAttending"], reference),
    }.get(tool, {})


async def timed(client: Client, tool: str, arguments: dict, user: str | None = None) -> float:
    started = time.perf_counter()
    result = await client.call_tool(tool, arguments, meta={"usher/user": user} if user else None)
    elapsed = (time.perf_counter() - started) * 1000
    if result.is_error:
        raise SystemExit(f"{tool} refused {arguments}: {result.content[0].text}")
    return elapsed


async def obvious(database: Database, word: str) -> float:
    """ILIKE on title and description, ordered by a count of RSVPs. It is spared MCP and the visibility rule."""
    going = select(func.count()).where(Rsvp.c.eventId == Event.c.id).scalar_subquery()
    like = "like" if database.engine.name == "sqlite" else "ilike"  # SQLite's LIKE ignores case.
    found = or_(*(getattr(column, like)(f"%{word}%") for column in Event.c["title", "description"]))
    async with database.engine.connect() as connection:
        started = time.perf_counter()
        (
            await connection.execute(select(Event.c.id, Event.c.title).where(found).order_by(going.desc()).limit(10))
        ).all()
        return (time.perf_counter() - started) * 1000


async def measure(url: str, options: argparse.Namespace) -> None:
    dice = random.Random(options.seed)
    database = await Database.open(url)
    material = await sample(database, dice)
    environment = {
        "USHER_DATABASE_URL": url,
        "USHER_NOW": f"{database.demo_day}T15:00Z",
        "USHER_TIMEZONE": "America/Chicago",
    }
    server = StdioServerParameters(command=sys.executable, args=["-m", "usher.server"], env=environment)
    print(f"\n| {database.engine.name}, {material.size:,} events | Median | 95th percentile | Slowest |")
    print("| --- | --- | --- | --- |")
    calls = []
    async with Client(server) as client:
        listed = [tool.name for tool in (await client.list_tools(meta={"usher/user": "demo"})).tools]
        for tool in options.tool or [name for name in listed if name != "use_skill"]:
            times = []
            for number in range(-WARM_UP, options.calls):
                user = f"u{dice.randint(1, material.size // 10)}" if tool in NEED_USER or number % 2 else None
                arguments = arguments_for(tool, material, dice)
                elapsed = await timed(client, tool, arguments, user)
                if number >= 0:
                    times.append(elapsed)
                    calls.append((elapsed, tool, arguments, user))
            print(
                f"| {tool} | {median(times):.1f} ms | {quantiles(times, n=20)[-1]:.1f} ms | {max(times):.0f} ms |",
                flush=True,
            )
        for kind in ("common", "rare") if options.words else ():
            words = dice.sample(getattr(material, kind), options.words)
            ours = median([await timed(client, "searchEvents", {"query": word}) for word in words])
            theirs = median([await obvious(database, word) for word in words])
            print(f"| A {kind} word: searchEvents; ILIKE | {ours:.1f} ms; {theirs:.0f} ms ({theirs / ours:.1f}×) | | |")
    await database.close()
    for call in sorted(calls, key=lambda call: -call[0])[: options.slowest]:
        print("{:.0f} ms: {} {} as {}".format(*call), file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("urls", nargs="+", metavar="DATABASE_URL")
    parser.add_argument("--calls", type=int, default=200, help="timed calls a tool")
    parser.add_argument("--words", type=int, default=10, help="common and rare words to compare with ILIKE")
    parser.add_argument("--tool", action="append", help="time only this tool")
    parser.add_argument("--slowest", type=int, default=0, help="also list this many of the slowest calls")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for url in options.urls:
        asyncio.run(measure(url, options))


if __name__ == "__main__":
    main()
