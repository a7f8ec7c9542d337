"""The harness's own time for a two-step turn, on an instant scripted model: Usher beside pydantic-ai.

    python benchmarks/harness.py [--turns 300] [--profile]

In each turn the model calls one tool and then streams an answer. Both use the same MCP server over stdio and the same
scripted model, each in a process of its own, and take turns, so that a busy moment hits both. The elapsed time has the
server and the scripted model in it; the CPU time is the harness's process alone, with all its threads. The floor is
the same three requests made with the bare SDKs, on which both are built.
"""

import argparse
import asyncio
import cProfile
import multiprocessing
import pstats
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median

from anthropic import AsyncAnthropic
from mcp import Client, StdioServerParameters

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from comparison.answer_key import USER, read_key
from comparison.baselines import STRATEGY, connect, make_agent, stream_turn
from comparison.setting import Setting, shared_settings

from support.scripted_model import ScriptedModel, call, say
from usher.client.api import Usher

# No template can answer this, so Usher routes it, makes its first call, and then goes to the model.
MESSAGE = "Find jazz in Chicago tomorrow, but nothing that is too loud"
ARGUMENTS = {"query": "jazz in Chicago tomorrow", "limit": 3}
CALL = call("searchEvents", **ARGUMENTS)
ANSWER = "There is one jazz night in Chicago tomorrow. It starts at 21:45 in the Foundry Room, and tickets are $20."
WARM_UP_TURNS = 20

Turn = Callable[[], Awaitable[None]]


def play(pipe: Connection) -> None:
    def reply(request: dict) -> object:
        return say(ANSWER) if "tool_result" in str(request["messages"][-1]) else CALL

    with ScriptedModel(reply, thinking=False, record=False) as model:
        pipe.send(model.url)
        pipe.recv()


@contextmanager
def scripted_model() -> Iterator[str]:
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.Process(target=play, args=(theirs,), daemon=True)
    process.start()
    yield ours.recv()
    ours.send("stop")
    process.join()


async def time_turns(turns: dict[str, Turn], count: int) -> dict[str, tuple[float, float]]:
    """The median elapsed and CPU milliseconds of each."""
    samples: dict[str, list[tuple[float, float]]] = {name: [] for name in turns}
    for _ in range(WARM_UP_TURNS + count):
        for name, turn in turns.items():
            started, cpu = time.perf_counter(), time.process_time()
            await turn()
            elapsed = time.perf_counter() - started
            await asyncio.sleep(0.02)  # Work left for the background, such as storing the trace, counts as CPU time.
            samples[name].append((elapsed * 1000, (time.process_time() - cpu) * 1000))
    return {name: tuple(map(median, zip(*taken[WARM_UP_TURNS:], strict=True))) for name, taken in samples.items()}


@asynccontextmanager
async def bare_sdks(setting: Setting) -> AsyncIterator[Turn]:
    server = StdioServerParameters(command=setting.server.command, args=setting.server.args, env=setting.server.env)
    async with (
        AsyncAnthropic(base_url=setting.settings.base_url, api_key="no-key") as model,
        Client(server, validate_tool_results=False) as tools,
    ):
        [tool] = [tool for tool in (await tools.list_tools()).tools if tool.name == "searchEvents"]
        declared = [{"name": tool.name, "input_schema": tool.input_schema}]

        async def ask(messages: list[dict]) -> None:
            request = {"model": setting.model, "max_tokens": 300, "tools": declared, "messages": messages}
            async with await model.messages.create(**request, stream=True) as events:
                async for _ in events:
                    pass

        async def turn() -> None:
            await ask(messages := [{"role": "user", "content": MESSAGE}])
            text = (await tools.call_tool(tool.name, ARGUMENTS)).content[0].text
            used = {"type": "tool_use", "id": "call", "name": tool.name, "input": ARGUMENTS}
            result = {"type": "tool_result", "tool_use_id": "call", "content": text}
            await ask([*messages, {"role": "assistant", "content": [used]}, {"role": "user", "content": [result]}])

        yield turn


async def measure(setting: Setting, count: int, profile: bool) -> None:
    user = read_key(setting.catalogue()).profile
    async with (
        connect(setting) as tools,
        Usher([setting.server], settings=setting.settings) as usher,
        bare_sdks(setting) as bare_turn,
    ):
        agent = make_agent(setting, tools, STRATEGY, user)
        await usher.warm_up()

        async def agent_turn() -> None:
            answer, _ = await stream_turn(agent, MESSAGE, [])
            assert (answer.text, len(answer.usage), len(answer.held)) == (ANSWER, 2, 1), answer

        async def usher_turn() -> None:
            turn = await usher.ask(MESSAGE, user=USER)
            last = turn.calls[-1]
            assert ANSWER in turn.answer and (turn.model_calls, last.origin, last.is_error) == (2, "model", False), turn

        times = await time_turns({"A: pydantic-ai": agent_turn, "C: Usher": usher_turn, "The floor": bare_turn}, count)
        print(f"| Median of {count} turns | Elapsed | CPU of the harness |\n| --- | --- | --- |")
        for name, (elapsed, cpu) in times.items():
            print(f"| {name} | {elapsed:.1f} ms | {cpu:.1f} ms |")
        shares = [f"{own / theirs:.2f}" for theirs, own, _ in zip(*times.values(), strict=True)]
        print(f"| C as a share of A (target 0.5) | {' | '.join(shares)} |")
        shares = [f"{(own - floor) / (theirs - floor):.2f}" for theirs, own, floor in zip(*times.values(), strict=True)]
        print(f"| The same, above the floor | {' | '.join(shares)} |")

        if profile:
            with cProfile.Profile(time.thread_time) as profiler:
                for _ in range(count):
                    await usher_turn()
            pstats.Stats(profiler).sort_stats("cumulative").print_stats(100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--turns", type=int, default=300)
    parser.add_argument("--profile", action="store_true", help="also show where Usher's time goes")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, scripted_model() as url:
        state = f"sqlite:///{folder}/state.db"
        settings = shared_settings(base_url=url, model="scripted", fast_model=None, api_key=None, state_url=state)
        asyncio.run(measure(Setting(Path(folder), settings), options.turns, options.profile))


if __name__ == "__main__":
    main()
