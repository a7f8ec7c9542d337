import json
import os
import shlex
import subprocess
import sys
from contextlib import aclosing

import pytest
from pydantic import TypeAdapter

from support.scripted_model import ScriptedModel, call, say, text_of
from usher.client.api import Usher
from usher.client.errors import UsherError
from usher.client.evaluation.cases import Case, Step, read_cases
from usher.client.evaluation.checks import find_problems
from usher.client.evaluation.figures import wilson_interval
from usher.client.evaluation.journal import Journal
from usher.client.evaluation.run import open_journal, run_cases
from usher.client.events import Exchange, Finished, Source, ToolCalled
from usher.client.settings import Settings

LIBRARY_SERVER = '''
from typing import Any
from mcp.server import MCPServer
from mcp.types import ToolAnnotations

server = MCPServer("library", log_level="ERROR")

@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def find_books(author: str) -> dict[str, Any]:
    """Find the books of an author."""
    return {"books": [{"id": "b1", "title": "Emma"}]}

server.run()
'''
TURN = Finished(
    trace_id="t",
    outcome="answered",
    gate="local",
    model_calls=2,
    exchange=Exchange(
        message="?",
        answer=r"Emma costs \$12.50.",
        skill="search",
        shown=[Source(id="b1", title="Emma", data={}), Source(id="2", title="Persuasion", data={})],
    ),
    calls=[ToolCalled(origin="model", name="find", arguments={"author": "Austen", "limit": 5})],
)
EXPECTATIONS = [
    ({"skill": "search", "calls": "find", "sources": "emma", "says": "$12.50", "max_model_calls": 2}, None),
    ({"calls": {"name": "find", "arguments": {"author": "austen", "year": None}}}, None),
    ({"sources": [2, "b1"], "exact": True}, None),
    ({"skill": "detail"}, "The skill was search, not detail."),
    ({"calls": "lend"}, "lend was not called."),
    ({"calls": {"name": "find", "arguments": {"limit": 6}}}, 'find {"limit": 6} was not called.'),
    ({"calls": {"name": "find", "arguments": {"limit": None}}}, "was not called."),
    ({"calls": []}, "No call was expected."),
    ({"sources": ["Emma", "Sanditon"]}, "Not in the answer: Sanditon."),
    ({"sources": "Emma", "exact": True}, "Not expected in the answer: Persuasion."),
    ({"sources": []}, "Not expected in the answer: Emma; Persuasion."),
    ({"says": "$12"}, "does not say '$12'"),
    ({"says": 50}, "does not say '50'"),
    ({"max_model_calls": 0}, "called 2 times"),
]
BAD_FILES = [
    ("q.yaml", "", "holds no list of questions"),
    ("q.yaml", "- question: [", "Cannot read"),
    ("q.yaml", "- question: a\n- question: b\n  skil: search", "Entry 2 .* skil: Extra"),
    ("q.yaml", "- question: '  '", "Entry 1 .* question"),
    ("q.yaml", "- {question: a, exact: true}", "`exact` needs `sources`"),
    ("q.jsonl", '{"question": "a"}\n\n{"question"', "Line 3 .* is not JSON"),
]


@pytest.fixture
def library(tmp_path):
    (tmp_path / "library.py").write_text(LIBRARY_SERVER)
    return shlex.join([sys.executable, str(tmp_path / "library.py")])


def usher_command(*arguments, **variables):
    command = [sys.executable, "-c", "from usher.client.cli import main; main()", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize("expected, problem", EXPECTATIONS)
def test_checks_each_expectation(expected, problem):
    problems = list(find_problems(Step(question="?", **expected), TURN))
    assert [problem in found for found in problems] == ([True] if problem else [])


def test_a_failed_turn_is_wrong_and_a_degraded_one_needs_expectations_to_be_right():
    def is_right(outcome, **expected):
        return not list(find_problems(Step(question="?", **expected), TURN.model_copy(update={"outcome": outcome})))

    assert is_right("answered") and is_right("degraded", sources="Emma")
    assert not is_right("degraded") and not is_right("failed", sources="Emma")


@pytest.mark.parametrize("name, text, message", BAD_FILES)
def test_says_what_is_wrong_with_a_file(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(UsherError, match=message):
        read_cases(tmp_path / name)


def test_reads_yaml_and_json_alike(tmp_path):
    entry = {"question": "a", "calls": [{"name": "find", "arguments": {"day": "2027-01-02"}}]}
    texts = {
        "q.yaml": "- question: a\n  calls: {name: find, arguments: {day: 2027-01-02}}",
        "q.json": json.dumps([entry], indent="\t"),
        "q.jsonl": json.dumps(entry),
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
        assert read_cases(tmp_path / name) == [Case(**entry)]


def test_the_interval_is_wilsons():
    assert wilson_interval(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_journal_goes_on_after_a_line_that_was_cut_short(tmp_path):
    path, entry = tmp_path / "journal.jsonl", TypeAdapter(tuple[str, int])
    path.write_text('["a",1]\n["b",')
    Journal(path, entry).add("c", 3)
    assert Journal(path, entry).done == {"a": 1, "c": 3}


async def test_resumes_only_the_same_questions_under_the_same_set_up(tmp_path, library, monkeypatch):
    cases = [Case(question="one", then=[Step(question="two")]), Case(question="three"), Case(question="four")]
    with ScriptedModel(say("Hello.")) as model:
        async with Usher(
            [library], settings=Settings(base_url=model.url, model="small", api_key="k", home=tmp_path)
        ) as usher:

            async def ask(stop_at=None):
                model.requests.clear()
                async with aclosing(run_cases(usher, cases, open_journal(usher, tmp_path / "q", library))) as results:
                    async for result in results:
                        if result.question == stop_at:
                            break
                return [text_of(request["messages"]).split() for request in model.requests]

            assert await ask(stop_at="three") == [["one"], ["one", "Hello.", "two"], ["three"]]
            cases[1] = Case(question="edited")
            assert await ask() == [["edited"], ["four"]]
            usher.settings.max_steps += 1
            assert len(await ask()) == 4
            monkeypatch.setenv("USHER_DATABASE_URL", "sqlite:///another.db")
            assert len(await ask()) == 4


def test_reports_on_any_server_and_links_each_failure_to_its_trace(tmp_path, library):
    file = tmp_path / "questions.yaml"
    file.write_text(
        "- {question: Books by Austen, kind: find, calls: find_books, sources: Emma}\n"
        "- {question: 'Her [last] book', kind: detail, sources: Persuasion}\n"
    )
    with ScriptedModel(call("find_books", author="Austen"), say("Emma [#b1]."), say("No idea.")) as model:
        report = usher_command("eval", file, "--server", library, USHER_BASE_URL=model.url, USHER_MODEL="small")
    failure, table = report.stdout.split("\n\n")
    question, problem, link = (line.strip() for line in failure.splitlines())
    assert (report.returncode, question, problem) == (1, "✗ Her [last] book", "Not in the answer: Persuasion.")
    rows = {row[0]: (row[1], row[3]) for row in map(str.split, table.splitlines()[1:])}
    assert rows == {"find": ("1/1", "2"), "detail": ("0/1", "1"), "all": ("1/2", "3")}
    assert "No idea." in usher_command(*link.split()[1:]).stdout


def test_asks_as_a_user_and_on_a_page_and_measures_afresh_each_time(tmp_path):
    file = tmp_path / "questions.yaml"
    file.write_text(
        "- {question: my rsvps, user: demo, calls: getUserRsvps, max_model_calls: 0}\n"
        "- {question: 'When does this event start?', page: /events/e1, sources: e1, exact: true}\n"
    )
    first, second = (usher_command("eval", file, "--json") for _ in range(2))
    assert first.returncode == 0, first.stdout + first.stderr
    assert json.loads(first.stdout)["accuracy"] == 1
    assert json.loads(first.stdout)["results"][0]["trace_id"] not in second.stdout


@pytest.mark.parametrize("mistake, message", [("skill: serach", "no skill 'serach'"), ("user: nobody", "no user")])
def test_refuses_a_mistyped_name_before_asking_anything(tmp_path, mistake, message):
    (tmp_path / "q.yaml").write_text(f"- question: hi\n- question: hi\n  {mistake}")
    refused = usher_command("eval", tmp_path / "q.yaml")
    assert (refused.returncode, refused.stdout) == (1, "") and message in refused.stderr
