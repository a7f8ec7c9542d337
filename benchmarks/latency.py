"""How long each feature takes with no model, through each way in, cold and warm.

    python benchmarks/latency.py [--events N] [--questions 40] [--seed 0]

The questions are drawn at random from the catalogue, and each way in hears each of them once. Every way gets new
processes. A cell has the median and the 95th percentile, and in brackets the first, cold answer of that kind.
"""

import argparse
import asyncio
import json
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles
from uuid import uuid4

from mcp import Client, StdioServerParameters

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.processes import SERVER_COMMAND, http_server
from support.web import USHER, Caller, usher_serve
from usher.client.api import Usher

TOPICS = ["jazz", "tech events", "comedy", "yoga", "free events", "film", "things to do", "food events under $40"]
TIMES = ["tonight", "tomorrow", "this weekend", "next week", "on Friday", "next month", ""]
PROCESS_RUNS = 5


@dataclass(frozen=True)
class Ask:
    """A question, and the call that an MCP host's model would make for it."""

    message: str
    tool: str | None = None
    arguments: dict[str, object] = field(default_factory=dict)


Asker = Callable[[Ask], Awaitable[bool]]  # False if this way in has no such feature.


def draw_questions(catalogue: Path, count: int, dice: random.Random) -> dict[str, list[Ask]]:
    with closing(sqlite3.connect(catalogue)) as database:
        cities = [name for (name,) in database.execute("select name from Location")]
        upcoming = "visibility = 'PUBLIC' and status = 'PUBLISHED' and isPublished and startDate > datetime('now')"
        events = database.execute(f"select id, title from Event where {upcoming} and deletedAt is null").fetchall()

    def search() -> Ask:
        query = f"{dice.choice(TOPICS)} in {dice.choice(cities)} {dice.choice(TIMES)}".strip()
        return Ask(query, "searchEvents", {"query": query})

    def about(frame: str, tool: str) -> Ask:
        event_id, title = dice.choice(events)
        return Ask(frame.format(title), tool, {"eventId": event_id})

    kinds = {
        "Greeting": lambda: Ask("hi"),
        "Trending": lambda: Ask("trending", "getTrending"),
        "Search": search,
        "Details": lambda: about("tell me about {}", "getEventDetails"),
        "Similar events": lambda: about("events similar to {}", "getSimilarEvents"),
        "Comparison": lambda: Ask("compare {} and {}".format(*(title for _, title in dice.sample(events, 2)))),
        "Recommendation": lambda: Ask(f"what would I like in {dice.choice(cities)}, going by my profile?"),
        "Plan": lambda: Ask(f"plan my weekend in {dice.choice(cities)} under {dice.randrange(40, 120)}"),
    }
    return {kind: [draw() for _ in range(count + 1)] for kind, draw in kinds.items()}


@asynccontextmanager
async def python_api() -> AsyncIterator[Asker]:
    async with Usher() as usher:

        async def ask(question: Ask) -> bool:
            assert (await usher.ask(question.message)).outcome != "failed"
            return True

        yield ask


@asynccontextmanager
async def terminal() -> AsyncIterator[Asker]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([USHER, "ask", "--json"], text=True, **pipes) as process:

        async def ask(question: Ask) -> bool:
            print(question.message, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["outcome"] != "failed"
            return True

        await ask(Ask("hello"))  # Its start-up ends here.
        yield ask


@asynccontextmanager
async def web_chat() -> AsyncIterator[Asker]:
    with usher_serve(requests_per_minute=10**6) as served, Caller(served.url) as visitor:

        async def ask(question: Ask) -> bool:
            assert visitor.ask(question.message, uuid4().hex).summary["outcome"] != "failed"
            return True

        yield ask


@asynccontextmanager
async def mcp_host(server: StdioServerParameters | str) -> AsyncIterator[Asker]:
    async with Client(server) as client:

        async def ask(question: Ask) -> bool:
            if question.tool:
                assert not (await client.call_tool(question.tool, question.arguments)).is_error
            return bool(question.tool)

        await client.list_tools()
        yield ask


def mcp_stdio() -> AbstractAsyncContextManager[Asker]:
    return mcp_host(StdioServerParameters(command=SERVER_COMMAND[0], args=SERVER_COMMAND[1:], env=dict(os.environ)))


@asynccontextmanager
async def mcp_http() -> AsyncIterator[Asker]:
    with http_server() as url:
        async with mcp_host(url) as ask:
            yield ask


WAYS = {
    "Python API": python_api,
    "`ask --json`": terminal,
    "`/api/chat`": web_chat,
    "MCP, stdio": mcp_stdio,
    "MCP, HTTP": mcp_http,
}


async def time_way(way: AbstractAsyncContextManager[Asker], questions: dict[str, list[Ask]]) -> list[str]:
    started = time.perf_counter()
    async with way as ask:
        cells = [f"{_since(started):,.0f}"]
        for asks in questions.values():
            times = []
            for question in asks:
                started = time.perf_counter()
                if await ask(question):
                    times.append(_since(started))
                    await asyncio.sleep(0.01)  # The trace is stored meanwhile, as between a person's questions.
            cells.append(_cell(times[0], times[1:]) if times else "")
    return cells


def time_process(asks: list[Ask]) -> str:
    times = []
    for question in asks[:PROCESS_RUNS]:
        started = time.perf_counter()
        subprocess.run([USHER, "ask", question.message], check=True, capture_output=True)
        times.append(_since(started))
    return f"{median(times):,.0f}"


def _cell(cold: float, warm: list[float]) -> str:
    return f"{median(warm):,.1f} / {quantiles(warm, n=20, method='inclusive')[-1]:,.1f} ({cold:,.0f})"


def _since(started: float) -> float:
    return (time.perf_counter() - started) * 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--events", type=int, help="the catalogue's size; by default the demo's")
    parser.add_argument("--questions", type=int, default=40, help="of each kind")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        for name in [name for name in os.environ if name.startswith(("USHER_", "ANTHROPIC_"))]:
            del os.environ[name]
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Users' Python keeps its bytecode.
        catalogue = Path(home, "catalogue.db")
        os.environ |= {"USHER_HOME": home, "USHER_DATABASE_URL": f"sqlite:///{catalogue}"}
        size = ["--events", str(options.events)] if options.events else []
        subprocess.run([*SERVER_COMMAND, "demo", *size], check=True, capture_output=True)
        subprocess.run([USHER, "ask", "anything on?"], check=True, capture_output=True)  # Trains the local gate, once.

        questions = draw_questions(catalogue, options.questions, random.Random(options.seed))
        columns = {name: asyncio.run(time_way(way(), questions)) for name, way in WAYS.items()}
        columns["A whole `usher ask`"] = ["", *map(time_process, questions.values())]
        rows = zip(["Start-up", *questions], *columns.values(), strict=True)
        for row in [["Milliseconds", *columns], ["---"] * (len(columns) + 1), *rows]:
            print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
