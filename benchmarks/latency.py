"""How long answers with no model take on the demo, through each way in, cold and warm.

python benchmarks/latency.py [--rounds 20]
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.processes import http_server
from support.web import USHER
from usher.client.api import Usher

SEARCHES = [
    "free tech events this weekend",
    "jazz in Chicago",
    "what's on tonight",
    "I'm looking for comedy in London next week",
    "anything under $20 in Austin on Saturday?",
    "yoga tomorrow morning",
    "film events in Berlin this month",
]


def report(label: str, milliseconds: list[float]) -> None:
    p95 = quantiles(milliseconds, n=20, method="inclusive")[-1]
    print(f"| {label} | {median(milliseconds):,.1f} ms | {p95:,.1f} ms |", flush=True)


async def time_each(ask: Callable[[str], Awaitable[object]], messages: list[str], rounds: int) -> list[float]:
    times = []
    for message in messages * (rounds + 1):
        started = time.perf_counter()
        await ask(message)
        times.append((time.perf_counter() - started) * 1000)
        await asyncio.sleep(0.01)
    return times[len(messages) :]


async def without_a_model(usher: Usher, message: str) -> None:
    turn = await usher.ask(message)
    assert (turn.outcome, turn.model_calls) == ("answered", 0), message


async def warm(servers: list[str] | None, transport: str, rounds: int) -> None:
    async with Usher(servers) as usher:
        details = [f"tell me about {source.title}" for source in (await usher.ask("trending")).shown[:5]]
        kinds = {
            "Greeting": ["hi"],
            "Shortcut with a call": ["trending", "new"],
            "Search": SEARCHES,
            "Details": details,
        }
        for kind, messages in kinds.items():
            times = await time_each(partial(without_a_model, usher), messages, rounds)
            report(f"{kind}: Python API, MCP over {transport}", times)


def through_a_pipe(rounds: int) -> None:
    with subprocess.Popen(
        [USHER, "ask", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:

        async def ask(message: str) -> None:
            print(message, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["outcome"] == "answered"

        report("Search: a line through `usher ask --json`", asyncio.run(time_each(ask, SEARCHES, rounds)))


def cold(message: str) -> None:
    async def run(message: str) -> None:
        subprocess.run([USHER, "ask", message], check=True, capture_output=True)

    report(f'The whole process: `usher ask "{message}"`', asyncio.run(time_each(run, [message], 5)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=20)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as home:
        for name in [name for name in os.environ if name.startswith(("USHER_", "ANTHROPIC_"))]:
            del os.environ[name]
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Users' Python keeps its bytecode.
        os.environ["USHER_HOME"] = home
        print("| Answer | Median | 95th percentile |\n| --- | --- | --- |")
        asyncio.run(warm(None, "stdio", rounds))
        with http_server() as url:
            asyncio.run(warm([url], "HTTP", rounds))
        through_a_pipe(rounds)
        cold("trending")
        cold(SEARCHES[0])


if __name__ == "__main__":
    main()
