import asyncio
import sqlite3
from contextlib import closing, suppress

import pytest

from support.databases import free_port
from usher.client.errors import UsherError
from usher.client.events import Exchange
from usher.client.settings import Settings
from usher.client.state import State, StateUnavailable, writer
from usher.client.state.conversations import StoredTurn
from usher.client.state.traces import TraceFilter


@pytest.fixture
def open_state(database_url):
    return lambda **settings: State.open(Settings(state_url=database_url, **settings))


async def messages(state, **only):
    return [trace.finished.exchange.message async for trace in state.traces.each(TraceFilter(**only))]


async def test_a_trace_can_be_read_as_soon_as_it_is_saved(open_state, make_trace):
    trace = make_trace("nul \0, quote ', emoji 🎷, $1 and ?", user="nul \0")
    async with open_state() as state:
        state.traces.save(trace)
        assert await state.traces.get(trace.id) == trace
        assert await state.traces.get("unknown") is None


async def test_many_writers_starting_at_once_lose_nothing(open_state, make_trace):
    moment = make_trace().created

    async def write(name):
        async with open_state() as state:
            for number in range(60):
                state.traces.save(make_trace(f"{name} {number}").model_copy(update={"created": moment}))

    await asyncio.gather(*map(write, "abcdefgh"))
    async with open_state() as state:
        assert sorted(await messages(state)) == sorted(
            f"{name} {number}" for name in "abcdefgh" for number in range(60)
        )


async def test_a_cancelled_program_still_stores_its_traces(open_state, make_trace):
    async def interrupted():
        async with open_state() as state:
            state.traces.save(make_trace())
            asyncio.current_task().cancel()
            await asyncio.Future()

    with suppress(asyncio.CancelledError):
        await asyncio.create_task(interrupted())
    async with open_state() as state:
        assert await messages(state) == ["hello"]


async def test_filters(open_state, make_trace):
    async with open_state() as state:
        state.traces.save(make_trace("CAFÉ 100%", user="ada", trace_id="abc1", days_ago=2))
        state.traces.save(
            make_trace("100 gigs", gate="model", skill="plan", outcome="failed", at_ms=900, trace_id="b2")
        )
        assert await messages(state) == ["100 gigs", "CAFÉ 100%"]
        for only in ({"user": "ada"}, {"text": "café"}, {"text": "100%"}, {"id_prefix": "ab"}):
            assert await messages(state, **only) == ["CAFÉ 100%"], only
        recent = {"since": make_trace(days_ago=1).created}
        for only in ({"gate": "model"}, {"skill": "plan"}, {"outcome": "failed"}, {"slower_than_ms": 500}, recent):
            assert await messages(state, **only) == ["100 gigs"], only
        assert await messages(state, user="ada", gate="model") == []


async def test_traces_expire_but_a_default_never_shortens_a_chosen_lifetime(open_state, make_trace):
    async with open_state(trace_days=365) as state:
        for days in (400, 100, 1):
            state.traces.save(make_trace(str(days), days_ago=days))
    async with open_state() as state:
        assert await messages(state) == ["1", "100"]
    async with open_state(trace_days=7) as state:
        await asyncio.sleep(0)
    async with open_state(trace_days=365) as state:
        assert await messages(state) == ["1"]


async def test_conversations_keep_their_order_and_expire_only_if_told_to(open_state):
    def turn(text):
        return StoredTurn(f"q{text}", f"a{text}", Exchange(message=text, answer=""), [{"type": "text", "text": text}])

    async with open_state() as state:
        conversations = state.conversations
        for conversation, text in [("old", "1"), ("new", "2"), ("old", "3"), ("old", "4")]:
            conversations.append("ada", conversation, turn(text))
        conversations.append("visitor", "old", turn("5"), lifetime=1e-6)
        assert [past.message for past in await conversations.history("ada", "old", 2)] == ["3", "4"]
        assert [(one.id, one.title) for one in await conversations.headings("ada", 9)] == [("old", "1"), ("new", "2")]
        assert await conversations.person_given("old", "a4") == "ada"
        conversations.rewind("ada", "old", "q3")
        conversations.expire()
        assert await conversations.turns("ada", "old", 9) == [turn("1")]
        assert await conversations.headings("visitor", 9) == []


async def test_an_unanswered_confirmation_is_a_no(open_state):
    async with open_state() as state:
        question = await state.confirmations.ask("ada", seconds=0)
        assert not await state.confirmations.answer("ada", question, True)
        assert not await state.confirmations.wait(question)


async def test_spending_adds_up_across_processes(open_state):
    async with open_state() as one, open_state() as two:
        one.spending.add(0.25)
        two.spending.add(0.5)
        await two.flush()
        assert await one.spending.today() == 0.75


async def test_traces_wait_out_a_database_that_is_down(tmp_path, make_trace, monkeypatch, caplog):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.01)
    (home := tmp_path / "home").touch()
    async with State.open(Settings(home=home)) as state:
        state.traces.save(make_trace())
        await asyncio.sleep(0.05)
        with pytest.raises(StateUnavailable):
            await state.flush()
        home.unlink()
    async with State.open(Settings(home=home)) as state:
        assert await messages(state) == ["hello"]
    assert len(caplog.records) == 1
    assert (home / "state.db").stat().st_mode & 0o077 == 0


async def test_an_unreachable_server_is_one_warning_without_the_password(make_trace, caplog):
    async with State.open(Settings(state_url=f"postgres://usher:hunter2@127.0.0.1:{free_port()}/state")) as state:
        state.traces.save(make_trace())
    assert len(caplog.records) == 1 and "hunter2" not in caplog.text


async def test_a_newer_format_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "state.db")) as newer:
        newer.executescript("CREATE TABLE usher_format (version INTEGER); INSERT INTO usher_format VALUES (999)")
        async with State.open(Settings(home=tmp_path)) as state:
            with pytest.raises(StateUnavailable, match="newer release"):
                await state.check()
        assert newer.execute("SELECT name FROM sqlite_master").fetchall() == [("usher_format",)]


@pytest.mark.parametrize(
    "scheme, query", [("postgres", "?schema=public&connection_limit=5"), ("postgresql+asyncpg", "?sslmode=disable")]
)
async def test_urls_as_people_write_them(postgres, scheme, query):
    async with State.open(
        Settings(state_url=postgres.create_database().replace("postgresql", scheme) + query)
    ) as state:
        assert await messages(state) == []


@pytest.mark.parametrize("url", ["state.db", "mysql://host/state", "sqlite://", "postgresql://host:port/state"])
def test_other_urls_get_one_sentence(url):
    with pytest.raises(UsherError, match="USHER_STATE_URL must look like"):
        State(Settings(state_url=url))
