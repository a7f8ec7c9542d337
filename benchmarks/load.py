"""`usher serve` under load, on loopback and on the demo catalogue. Needs Linux, for /proc.

python benchmarks/load.py [--turns 10000] [--state-url postgresql://...]
"""

import argparse
import asyncio
import json
import os
import re
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import aclosing, closing
from itertools import cycle, islice
from pathlib import Path
from urllib.parse import urlsplit

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.processes import run_server_command
from support.scripted_model import ScriptedModel, say, text_of
from support.web import JWT_SECRET, Streamed, chat_body, token_for, usher_serve
from usher.client.events import ToolCalled
from usher.client.settings import Settings
from usher.client.state import State
from usher.client.state.traces import TraceFilter

CONVERSATIONS, TURNS_EACH, MODEL_LATENCY = 200, 3, 1.0
CLIENTS, WARM_UP = 16, 1_000
SHORTCUTS = ["trending", "new", "popular", "upcoming"]
SEARCHES = [
    f"{what} in {city} {when}"
    for what in ("music", "free events", "tech events", "comedy")
    for city in ("Chicago", "Austin", "London", "New York")
    for when in ("this weekend", "next week", "tomorrow")
]


class Connection:
    """Just enough HTTP. A full client would take a large share of the processor from the server being measured."""

    def __init__(self, url, user=None):
        self.address = urlsplit(url)
        self.credential = (
            f"Authorization: Bearer {token_for(user)}" if user else f"X-Usher-Visitor: {os.urandom(16).hex()}"
        )
        self.reader = self.writer = None

    async def post(self, body):
        if not self.writer:
            self.reader, self.writer = await asyncio.open_connection(self.address.hostname, self.address.port)
        head = f"POST /api/chat HTTP/1.1\r\nHost: localhost\r\n{self.credential}\r\nContent-Length: {len(body)}\r\n\r\n"
        self.writer.write(head.encode() + body)
        return int((await self.reader.readuntil(b"\r\n\r\n")).split()[1])

    async def ask(self, text, conversation):
        assert await self.post(json.dumps(chat_body(text, conversation)).encode()) == 200
        body = b""
        while size := int(await self.reader.readline(), 16):
            body += (await self.reader.readexactly(size + 2))[:-2]
        await self.reader.readline()
        return Streamed(body.decode())

    async def aclose(self):
        self.writer.transport.abort()


def usage(served):
    """CPU seconds and resident megabytes, of the web process and of the MCP server that it started."""
    web = served.process.pid
    for pid in (web, Path(f"/proc/{web}/task/{web}/children").read_text().split()[0]):
        stat = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        yield (
            (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK"),
            int(stat[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6,
        )


def spread(seconds):
    median, p95 = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    return f"median {median * 1000:,.0f} ms, p95 {p95 * 1000:,.0f} ms"


def row(label, *results):
    print(f"| {label} | {'; '.join(results)} |", flush=True)


def repeat_passwords(request):
    """The scripted model says whose passwords it can see, which shows any history that has crossed over."""
    return say(" ".join(re.findall(r"password\d+x\d", text_of(request["messages"]))))


async def stored_traces(settings):
    async with State.open(settings) as state:
        async for trace in state.traces.each(TraceFilter()):
            yield trace


async def conversations_at_once(served, settings, names):
    seconds, asked_by, errors, crossed = [], {}, 0, 0

    async def converse(number, user):
        nonlocal errors, crossed
        async with aclosing(Connection(served.url, user)) as connection:
            for turn in range(TURNS_EACH):
                began = time.perf_counter()
                answer = await connection.ask(f"what would you recommend for me? password{number}x{turn}", "same-id")
                seconds.append(time.perf_counter() - began)
                asked_by[answer.summary["traceId"]] = user
                errors += answer.summary["outcome"] != "answered" or not answer.summary["modelCalls"]
                crossed += set(re.findall(r"password\w+", answer.text)) != {
                    f"password{number}x{n}" for n in range(turn + 1)
                }

    assert len(names) == CONVERSATIONS
    await asyncio.gather(*(converse(number, user) for number, user in enumerate(names)))
    profiles = 0
    async for trace in stored_traces(settings):
        if user := asked_by.pop(trace.id, None):
            calls = [event for event in trace.events if isinstance(event, ToolCalled) and not event.is_error]
            seen = {call.result["name"] for call in calls if call.name == "getUserProfile"}
            profiles += len(seen)
            crossed += trace.user != user or bool(seen - {names[user]})
    label = f"{CONVERSATIONS} users at once, {TURNS_EACH} turns each, model latency {MODEL_LATENCY:g} s"
    faults = f"errors {errors}, mixed-up {crossed}, lost traces {len(asked_by)}"
    row(label, spread(seconds), faults, f"profile fetched in time in {profiles} turns")


async def model_free(served, messages, count):
    """Each client is a visitor who starts a new conversation every five turns. Returns seconds by trace id."""
    queue, seconds = enumerate(islice(cycle(messages), count)), {}

    async def visit():
        async with aclosing(Connection(served.url)) as connection:
            for turn, (_, text) in enumerate(queue):
                began = time.perf_counter()
                summary = (await connection.ask(text, f"chat-{turn // 5}")).summary
                assert (summary["outcome"], summary["modelCalls"]) == ("answered", 0), (text, summary)
                seconds[summary["traceId"]] = time.perf_counter() - began

    await asyncio.gather(*(visit() for _ in range(CLIENTS)))
    return seconds


async def throughput(served, settings, label, messages, turns):
    await model_free(served, messages, min(turns, WARM_UP))
    samples, seconds, began = [list(usage(served))], {}, time.perf_counter()
    for _ in range(4):
        seconds |= await model_free(served, messages, turns // 4)
        samples.append(list(usage(served)))
    rate = len(seconds) / (time.perf_counter() - began)
    lost = seconds.keys() - {trace.id async for trace in stored_traces(settings)}
    label = f"{len(seconds):,} {label} ({len(messages)} different messages), {CLIENTS} at once"
    row(label, f"{rate:.0f} turns a second", spread(seconds.values()), f"lost traces {len(lost)}")
    for name, process in zip(("web process", "MCP server"), zip(*samples, strict=True), strict=True):
        cpu_ms = (process[-1][0] - process[0][0]) / len(seconds) * 1000
        memory = ", ".join(f"{megabytes:.0f}" for _, megabytes in process)
        row(f"… {name}", f"{cpu_ms:.1f} ms of CPU a turn", f"{memory} MB at the start and after each quarter")


async def refusals(served):
    for label, size in (("A message of 1 MB", 10**6), ("A body of 50 MB", 50 * 10**6)):
        body = json.dumps(chat_body("x" * size)).encode()
        async with aclosing(Connection(served.url)) as connection:
            began = time.perf_counter()
            status = await connection.post(body)
            row(label, f"{status} in {(time.perf_counter() - began) * 1000:.0f} ms")


async def main(turns, state_url, home):
    catalogue = Path(home, "events.db")
    run_server_command("demo", USHER_DATABASE_URL=f"sqlite:///{catalogue}").check_returncode()
    with closing(sqlite3.connect(catalogue)) as database:
        names = dict(database.execute('SELECT id, name FROM "User" LIMIT ?', [CONVERSATIONS]))
    settings = Settings(home=home, state_url=state_url or None)
    variables = {
        "home": home,
        "state_url": state_url,
        "database_url": f"sqlite:///{catalogue}",
        "jwt_secret": JWT_SECRET,
    }
    with (
        ScriptedModel(repeat_passwords, latency=MODEL_LATENCY, record=False) as model,
        usher_serve(base_url=model.url, model="scripted", requests_per_minute=10**6, **variables) as served,
    ):
        print("| Load | Result |\n|---|---|")
        await conversations_at_once(served, settings, names)
        await throughput(served, settings, "shortcut turns", SHORTCUTS, turns)
        await throughput(served, settings, "searches with no model", SEARCHES, turns)
        await refusals(served)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=10_000)
    parser.add_argument("--state-url", default="")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(options.turns, options.state_url, folder))
