import asyncio
import json

import pytest
from typer.testing import CliRunner

from usher.client.cli import app
from usher.client.events import Corrected, Failed, ModelCalled, Routed, SentCall, ToolCalled, Usage
from usher.client.settings import Settings
from usher.client.state import State

STEPS = [
    Routed(gate="model", skill="search", at_ms=5),
    ModelCalled(
        purpose="answer",
        model="m",
        request={"system": "Be brief."},
        usage=Usage(input_tokens=90),
        cost=0.5,
        ms=800,
        at_ms=810,
    ),
    Corrected(kind="guard", message="Load a skill.", at_ms=811),
    ToolCalled(
        origin="model",
        name="find",
        arguments={"limit": 2},
        sent=SentCall(name="Find", arguments={"limit": "2"}),
        repairs=["limit became a number"],
        result={"found": "a result"},
        ms=20,
        at_ms=840,
    ),
    Failed(stage="deadline", message="Too slow.", at_ms=900),
]


@pytest.fixture(autouse=True)
def _stored(tmp_path, monkeypatch, make_trace):
    async def store():
        async with State.open(Settings()) as state:
            for name in ("aa1", "aa2"):
                spent = {"model_calls": 1, "tokens": 90, "cost": 0.5, "at_ms": 900}
                state.traces.save(make_trace("jazz", *STEPS, trace_id=name, gate="model", user="ada", **spent))
            state.traces.save(make_trace("[bold]x[/oops] \x1b]0;title\x07", trace_id="bb", outcome="abandoned"))

    monkeypatch.setenv("USHER_HOME", str(tmp_path))
    asyncio.run(store())


def traces(*arguments):
    result = CliRunner().invoke(app, ["traces", *arguments])
    return str(result.exception) if result.exception else result.stdout


def test_lists_the_latest_first_and_filters():
    assert [line.split()[0] for line in traces().splitlines()] == ["id", "bb", "aa2", "aa1"]
    assert [json.loads(line)["id"] for line in traces("--user", "ada", "--limit", "1", "--json").splitlines()] == [
        "aa2"
    ]
    assert traces("--slower-than", "1").startswith("No traces match")


def test_shows_each_call_as_sent_and_as_repaired_and_prompts_on_request():
    shown = traces("aa1")
    for fact in ('as sent: Find {"limit": "2"}', "limit became a number", 'arguments: {"limit": 2}', "$0.5000"):
        assert fact in shown
    assert "Be brief." not in shown
    assert "Be brief." in traces("aa1", "--full") and "a result" in traces("aa1", "--full")


def test_an_id_must_name_one_trace():
    assert traces("aa").startswith("Several traces match 'aa'")
    assert traces("zz").startswith("No trace matches 'zz'")


@pytest.mark.parametrize("arguments", [(), ("last",)])
def test_a_strangers_text_cannot_steer_the_terminal(arguments):
    assert "[bold]x[/oops]" in traces(*arguments) and "\x1b" not in traces(*arguments)


def test_sums_up_time_money_repairs_and_failures():
    summary = json.loads(traces("--summary", "--json"))
    assert (summary["turns"], summary["model_free"], summary["outcomes"]) == (3, 1, {"answered": 2, "abandoned": 1})
    assert list(summary["steps"]) == ["model m (answer)", "tool find"]
    figures = {"count": 2, "total_ms": 1600, "median_ms": 800, "p95_ms": 800, "tokens": 180, "cost": 1}
    assert summary["steps"]["model m (answer)"] == figures
    assert summary["repairs"] == {"find: limit became a number": 2}
    assert summary["failures"] == {"correction: guard": 2, "deadline: Too slow.": 2}
    assert "Cost: $1.0000" in traces("--summary")
