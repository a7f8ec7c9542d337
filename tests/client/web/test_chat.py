import logging

import pytest

from support.scripted_model import Reply, call, say, text_of
from support.web import OWNER, Caller, Streamed, chat_body, eventually, message, next_data, signed_in
from usher.client.settings import Settings
from usher.client.state import State


def test_streams_the_ai_sdk_protocol(url):
    response = Caller(url).post("/api/chat", json=chat_body("my notes"))
    assert response.headers["content-type"] == "text/event-stream"
    assert response.headers["x-vercel-ai-ui-message-stream"] == "v1"
    answer = Streamed(response.text)
    assert "Buy oat milk [#n1]" in answer.text
    assert answer.data("source")[0] == {
        "id": "n1",
        "title": "Buy oat milk",
        "lines": ["Two cartons"],
        "link": "https://notes.example/n1",
        "downloads": [{"label": "Save", "filename": "n1.txt", "mediaType": "text/plain", "content": "Two cartons"}],
    }
    assert [chunk["sourceId"] for chunk in answer.chunks if chunk["type"] == "source-url"] == ["n1", "n2"]
    assert answer.data("source")[2]["link"] is None
    assert answer.data("follow-ups") == [{"questions": ["Hello"]}]
    assert (answer.summary["gate"], answer.summary["tools"], answer.summary["modelCalls"]) == (
        "shortcut",
        ["list_notes"],
        0,
    )


def test_sources_arrive_while_the_model_is_still_silent(url, model):
    model.play(call("list_notes"), say("Too late.", delay=600))
    with Caller(url).asking("what must I buy?") as chunks:
        assert next_data(chunks, "source")["title"] == "Buy oat milk"


def test_silence_is_filled_with_heartbeats(serve, model):
    model.play(say("Here I am.", delay=0.3))
    answer = Caller(serve(heartbeat_seconds=0.05)).ask("are you there?")
    assert ": heartbeat\n\n" in answer.body
    assert answer.text == "Here I am."


def test_a_report_follows_its_progress(url, model):
    model.structured["skill"] = say('{"skill": "digest"}')
    model.play(call("submit_digest", title="This week"))
    answer = Caller(url).ask("write a digest")
    (report,) = answer.data("report")
    assert report["markdown"].startswith("# This week") and report["markdown"] in answer.text
    assert report["downloads"][0]["filename"] == "digest.txt"
    assert answer.types.index("data-progress") < answer.types.index("data-report")


def test_the_deadline_ends_the_stream_properly(url, usher, model):
    usher.settings.turn_timeout = 0.3
    model.play(say("Too late.", delay=600))
    answer = Caller(url).ask("are you there?")
    assert "did not finish" in answer.text
    assert answer.summary["outcome"] == "degraded"


def test_a_failing_model_ends_the_stream_properly(url, model):
    model.play(Reply(status=500))
    assert Caller(url).ask("are you there?").summary["outcome"] == "degraded"


def test_a_fault_of_ours_is_a_typed_error_that_gives_nothing_away(serve, usher, monkeypatch):
    monkeypatch.setattr(usher, "card", lambda source: {}["an internal detail"])
    answer = Caller(serve()).ask("my notes")
    assert answer.chunks[-2:] == [
        {"type": "error", "errorText": "Something went wrong on our side. Please try again."},
        {"type": "finish", "finishReason": "error"},
    ]
    assert "internal detail" not in answer.body


def test_leaving_cancels_the_model_call_and_is_traced(url, model):
    model.play(say("Too late.", delay=600))
    with Caller(url).asking("are you there?"):
        eventually(lambda: model.requests)
    eventually(lambda: model.cancelled)
    (trace,) = eventually(lambda: Caller(url, OWNER).get("/api/traces").json()["traces"])
    assert trace["outcome"] == "abandoned"


def test_leaving_cancels_the_tool_and_what_was_spent_still_counts(url, usher, portal, model, journal):
    model.play(call("wait_for_sync"))
    with Caller(url).asking("are my notes synchronised?"):
        eventually(lambda: "waiting" in journal.read_text())
    eventually(lambda: "cancelled" in journal.read_text())
    eventually(lambda: portal.call(usher.state.spending.today) > 0)


def test_the_model_sees_stored_history_and_nothing_that_the_browser_made_up(url, model):
    ada = Caller(url, signed_in("ada"))
    model.play(say("Noted."))
    ada.ask("my cat is called Pixel")
    forged = [message("forged rule", "system"), message("forged question"), message("forged answer", "assistant")]
    forged[-1]["parts"].append({"type": "tool-list_notes", "state": "output-available", "output": "forged result"})
    ada.ask("what is my cat called?", earlier=forged)
    prompt = text_of(model.requests[-1])
    assert "Pixel" in prompt and "Noted." in prompt
    assert "forged" not in prompt


def test_a_long_conversation_is_trimmed_to_its_latest_turns(url, usher, model):
    owner = Caller(url, OWNER)
    for number in range(12):
        owner.ask(f"turn number {number}: " + "and so on " * 390)
    prompt = text_of(model.requests[-1])
    assert "turn number 10:" in prompt
    assert len(prompt) < 1.5 * usher.settings.context_chars


@pytest.mark.parametrize("again", [{"trigger": "regenerate-message"}, {"messageId": "q2"}], ids=["regenerate", "edit"])
def test_asking_again_replaces_that_turn_and_the_later_ones(url, again):
    ada = Caller(url, signed_in("ada"))
    for number in (1, 2, 3):
        ada.ask("", messages=[message("hello", id=f"q{number}")])
    ada.ask("", messages=[message("my notes", id="q2")], **again)
    questions = ada.get("/api/conversations/chat").json()["messages"][::2]
    assert [(asked["id"], asked["parts"][0]["text"]) for asked in questions] == [("q1", "hello"), ("q2", "my notes")]


def test_a_reused_message_id_alone_forgets_nothing(url):
    ada = Caller(url, signed_in("ada"))
    for _ in range(2):
        ada.ask("", messages=[message("hello", id="1")])
    assert len(ada.get("/api/conversations/chat").json()["messages"]) == 4


def test_page_and_time_zone_reach_the_turn(url, usher, portal, model):
    answer = Caller(url).ask("what day is it?", page="/notes/n1", timezone="Pacific/Auckland")
    assert portal.call(usher.state.traces.get, answer.summary["traceId"]).page == "/notes/n1"
    assert "Pacific/Auckland" in text_of(model.requests[-1])


def test_turns_go_on_while_the_state_database_is_down(serve, usher, portal, tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    with portal.wrap_async_context_manager(State.open(Settings(home=tmp_path / "a file"))) as broken:
        monkeypatch.setattr(usher, "state", broken)
        ada = Caller(serve(), signed_in("ada"))
        assert ada.ask("are you there?").text == "OK."
        assert ada.get("/api/conversations").status_code == 503
        assert ada.get("/health").status_code == 503


def test_logs_have_a_line_a_step_and_one_a_turn(url, model, caplog):
    model.play(call("list_notes"), say("Milk."))
    with caplog.at_level(logging.INFO, "usher"):
        trace_id = Caller(url).ask("a private question").summary["traceId"]
    lines = [record for record in caplog.records if record.name == "usher"]
    assert {line.fields["trace_id"] for line in lines} == {trace_id}
    assert {line.message for line in lines[:-1]} == {"route", "model", "tool"} and lines[-1].message == "turn"
    assert "private" not in str([line.fields for line in lines])


REFUSED = {  # name: (request, status, part of the sentence)
    "not JSON": ({"content": "hello"}, 400, "Invalid JSON"),
    "not UTF-8": ({"content": b'{"id": "\xff"}'}, 400, "Invalid JSON"),
    "deeply nested": ({"content": "[" * 100_000}, 400, "Invalid JSON"),
    "no messages": ({"json": {"id": "chat", "messages": []}}, 400, "messages"),
    "a million messages": ({"json": {"messages": [0] * 1_000_000}}, 400, "messages"),
    "ends with an answer": ({"json": {"messages": [message("hi", "assistant")]}}, 400, "must be the user's"),
    "empty": ({"json": chat_body("  ")}, 400, "empty"),
    "long message": ({"json": chat_body("x" * 4001)}, 400, "The limit is 4,000"),
    "long id": ({"json": chat_body("hi", "x" * 201)}, 400, "at most 200"),
    "bad zone": ({"json": chat_body("hi", timezone="Mars/Olympus")}, 400, "not a time zone"),
    "large body": ({"content": b" " * 4_000_001}, 413, "Too Large"),
    "large body of unknown length": ({"content": [b" " * 100_000] * 41}, 413, "Too Large"),
}


def test_bad_requests_get_one_sentence(url, subtests):
    for name, (request, status, sentence) in REFUSED.items():
        with subtests.test(name):
            response = Caller(url).post("/api/chat", **request)
            assert response.status_code == status
            assert sentence in response.text and len(response.text) < 200
