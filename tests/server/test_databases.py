"""URLs as people write them, databases that are not Usher's, and databases that fail."""

import asyncio
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest
from mcp import RequestTimeoutError
from sqlalchemy import inspect, text

from support.catalogues import connect, titles
from support.databases import free_port
from support.processes import run_server_command
from support.sample import NOW, READER, SAMPLE, fill, make_app_database
from usher.server.catalogue import open_catalogue
from usher.server.database.engine import writing_engine
from usher.server.database.reader import Database
from usher.server.database.schema import is_current, migrate, writing
from usher.server.database.tables import metadata
from usher.server.database.urls import asyncpg_arguments
from usher.server.settings import Settings

MANUAL = Path(__file__).parents[2] / "docs/server.md"


def documented_sql(heading):
    return re.search(rf"### {heading}\n.*?```sql\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]


def dump(postgres, url):
    """The whole of a database: its relations, functions and events."""
    return postgres.sql(url, 'SELECT relname FROM pg_class ORDER BY 1; SELECT count(*) FROM pg_proc; TABLE "Event"')


@pytest.mark.parametrize(
    "url, dsn",
    [
        ("postgres://ann:p%40ss@db/app?schema=public&connection_limit=5", "postgresql://ann:p%40ss@db/app"),
        ("postgresql+psycopg://ann@db:6543/app?sslmode=require", "postgresql://ann@db:6543/app?sslmode=require"),
        (
            "postgresql://db/app?sslcert=ca.pem&sslaccept=strict",
            "postgresql://db/app?sslmode=verify-full&sslrootcert=ca.pem",
        ),
        ("postgresql://ann@localhost/app?host=/run/pg", "postgresql://ann@/app?host=%2Frun%2Fpg&port=5432"),
    ],
)
def test_prismas_parameters_are_translated_or_left_behind(url, dsn):
    assert asyncpg_arguments(url, {})["dsn"] == dsn


@pytest.mark.parametrize(
    "query", ["schema=public&sslmode=disable", "pgbouncer=true&connect_timeout=10&socket_timeout=5"]
)
async def test_a_prisma_url_connects(postgres, query):
    _, reader = await make_app_database(postgres, SAMPLE)
    async with connect(reader.replace("postgresql:", "postgres:").partition("?")[0] + "?" + query, now=NOW) as usher:
        assert titles((await usher.call("getTrending", limit=1))["events"]) == ["Python Night"]


async def test_the_documented_indexes_apply_to_an_apps_database(postgres):
    owner, reader = await make_app_database(postgres, SAMPLE)
    postgres.sql(owner, documented_sql("Optional indexes"))
    async with connect(reader, now=NOW) as usher:
        assert titles((await usher.call("searchEvents", query="blues"))["events"]) == ["Blues Hour"]


async def test_the_documented_views_adapt_another_schema(postgres):
    url = postgres.create_database()
    postgres.sql(
        url,
        f"""
        CREATE TABLE cities (id int, name text, zone text);
        CREATE TABLE gigs (id int, name text, about text,
                           starts timestamptz, ends timestamptz, city_id int, hall text, live bool);
        INSERT INTO cities VALUES (1, 'Oslo', 'Europe/Oslo');
        INSERT INTO gigs VALUES
            (7, 'Fjord Folk', 'Fiddles.', '2027-03-12 19:00+01', '2027-03-12 21:00+01', 1, 'Barn', true),
            (8, 'Not Yet', '', '2027-03-12 19:00+01', '2027-03-12 21:00+01', 1, 'Barn', false);
        DO $$ BEGIN CREATE ROLE {READER} LOGIN; EXCEPTION WHEN duplicate_object THEN NULL; END $$;
        """,
    )
    postgres.sql(url, documented_sql("Another schema, through views"))
    async with connect(url.replace("postgres@", f"{READER}@") + "?schema=usher", now=NOW) as usher:
        [found] = (await usher.call("searchEvents", query="fiddles in Oslo on Friday"))["events"]
        assert (await usher.call("getEventDetails", eventId="7"))["event"]["start"] == "2027-03-12T19:00:00+01:00"
        assert (await usher.call("getTrending"))["events"] == [found]
        assert (await usher.call("getCategories"))["categories"] == []
        assert (await usher.call("searchCommunities"))["communities"] == []


@pytest.mark.parametrize("command", ["demo", "import"])
async def test_a_database_that_usher_did_not_create_is_never_changed(postgres, tmp_path, command):
    listing = tmp_path / "events.csv"
    listing.write_text("title,start\nQuiz,2027-03-12 19:00\n")
    owner, _ = await make_app_database(postgres, SAMPLE)
    other = tmp_path / "notes.db"
    with closing(sqlite3.connect(other)) as connection:
        connection.execute("CREATE TABLE notes (body)")
    before = dump(postgres, owner), other.read_bytes()
    for url in (owner, f"sqlite:///{other}"):
        done = run_server_command(command, *[str(listing)] * (command == "import"), USHER_DATABASE_URL=url)
        assert done.returncode == 1 and "Usher did not create the database" in done.stderr
    async with connect(owner, now=NOW) as usher:
        await usher.call("searchEvents", query="jazz")
    assert (dump(postgres, owner), other.read_bytes()) == before


async def test_the_servers_connections_cannot_write(database_url):
    await fill(database_url, SAMPLE)
    database = await Database.open(database_url)
    with pytest.raises(Exception, match=r"read-?only"):
        async with database.engine.connect() as connection:
            await connection.execute(text('DELETE FROM "Rsvp"'))
    await database.close()


async def test_the_migrations_make_every_column_that_the_code_names(database_url):
    def columns(connection):
        return {name: {column["name"] for column in inspect(connection).get_columns(name)} for name in metadata.tables}

    async with writing(database_url) as connection:
        assert await connection.run_sync(columns) == {
            name: set(table.c.keys()) for name, table in metadata.tables.items()
        }


async def test_an_older_database_is_migrated_when_opened(database_url):
    await fill(database_url, SAMPLE)
    async with writing_engine(database_url).begin() as connection:
        await connection.run_sync(migrate, "0001", down=True)
        assert not await connection.run_sync(is_current)
    async with connect(database_url, now=NOW) as usher:
        assert titles((await usher.call("searchEvents", query="blues"))["events"]) == ["Blues Hour"]


async def test_an_unusable_database_gets_one_sentence_without_the_password(postgres, tmp_path):
    (tmp_path / "text.db").write_text("not a database" * 100)
    sentences = {
        "mysql://ann:hunter2@db/app": "USHER_DATABASE_URL must look like",
        "events.db": "USHER_DATABASE_URL must look like",
        f"sqlite:///{tmp_path}/missing.db": "There is no database at",
        f"sqlite:///{tmp_path}/text.db": "file is not a database",
        f"postgresql://ann:hunter2@127.0.0.1:{free_port()}/app": "Cannot use the database",
        postgres.url("missing", "postgres:hunter2"): 'database "missing" does not exist',
        postgres.url("postgres", "ann:hunter2"): 'role "ann" does not exist',
        postgres.url("postgres") + "?sslmode=sometimes": "sslmode",
        postgres.create_database(): "is empty",
    }
    for url, sentence in sentences.items():
        async with connect(url) as usher:
            refusal = await usher.refusal("getTrending")
        assert sentence in refusal and "hunter2" not in refusal and "\n" not in refusal
    assert not (tmp_path / "missing.db").exists()


async def test_a_dropped_connection_costs_no_request(postgres):
    owner, reader = await make_app_database(postgres, SAMPLE)
    async with connect(reader, now=NOW) as usher:
        before = await usher.call("getTrending")
        ours = f"datname = current_database() AND usename = '{READER}'"
        postgres.sql(owner, f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {ours}")
        assert await usher.call("getTrending") == before


async def test_more_requests_at_once_than_there_are_connections(sample_url):
    async with connect(sample_url, now=NOW) as usher:
        await usher.tools()
        results = await asyncio.gather(*(usher.call("getTrending") for _ in range(40)))
    assert results == [results[0]] * 40


async def test_an_abandoned_query_stops_and_gives_its_connection_back(database_url):
    await fill(database_url, SAMPLE)
    database = await Database.open(database_url)
    endless = text("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n")
    async with asyncio.timeout(60):
        for _ in range(20):  # More than the pool holds.
            with pytest.raises(TimeoutError):
                async with asyncio.timeout(0.05), open_catalogue(database, Settings()) as catalogue:
                    await catalogue.rows(endless)
        async with open_catalogue(database, Settings()) as catalogue:
            assert titles(map(dict, await catalogue.events(["blues"]))) == ["Blues Hour"]
        await database.close()


async def test_a_call_that_the_host_gives_up_on_is_stopped_in_the_database(postgres):
    owner, reader = await make_app_database(postgres, SAMPLE)
    blocker = await asyncpg.connect(owner)
    async with connect(reader, now=NOW) as usher, blocker.transaction(), asyncio.timeout(20):
        await usher.call("getTrending")
        await blocker.execute('LOCK "Event"')
        with pytest.raises(RequestTimeoutError):
            await usher.client.call_tool("getTrending", read_timeout_seconds=0.5)
        while await blocker.fetchval("SELECT count(*) FROM pg_locks WHERE NOT granted"):
            await asyncio.sleep(0.05)
    await blocker.close()
