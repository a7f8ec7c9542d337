"""The real command, in processes of its own."""

import json
import os
import re
import shlex
import shutil
import socket
import sqlite3
import subprocess
from contextlib import ExitStack, closing

import pytest

from support.databases import free_port, unavailable
from support.processes import SERVER_COMMAND
from support.scripted_model import Reply, call, say, text_of
from support.turns import write_skill
from support.web import (
    JWT_SECRET,
    OWNER,
    OWNER_TOKEN,
    USHER,
    Caller,
    eventually,
    next_data,
    signed_in,
    token_for,
    usher_serve,
)


def usher_command(*arguments, **variables):
    return subprocess.run([USHER, *arguments], env=os.environ | variables, capture_output=True, text=True, timeout=120)


def test_the_printed_link_opens_the_demo_with_no_model(tmp_path):
    with usher_serve(home=tmp_path, embedding_model=tmp_path) as served:
        assert served.url.startswith("http://127.0.0.1:")
        visitor = Caller(served.url)
        assert visitor.get("/health").json()["status"] == "ok"
        assert "<title>Usher</title>" in visitor.get("/").text
        assert len(visitor.ask("trending").data("source")) == 10
        assert visitor.get("/api/session").json()["sampleUsers"] == []
        assert visitor.get("/api/session", headers={"X-Usher-User": "demo"}).status_code == 403

        owner = Caller(served.url, {"Authorization": f"Bearer {served.token}", "X-Usher-User": "demo"})
        trace_id = owner.ask("trending").summary["traceId"]
        assert owner.get(f"/api/traces/{trace_id}").json()["user"] == "demo"


def test_nobody_is_served_as_the_servers_own_user_or_as_a_namesake(tmp_path, subtests):
    variables = {"home": tmp_path, "embedding_model": tmp_path, "database_url": f"sqlite:///{tmp_path / 'events.db'}"}
    subprocess.run([*SERVER_COMMAND, "demo"], env=os.environ | {"USHER_DATABASE_URL": variables["database_url"]})
    with closing(sqlite3.connect(tmp_path / "events.db")) as database, database:
        database.execute("""UPDATE "User" SET username = 'u9999', name = 'Namesake' WHERE id = 'u20'""")
        database.execute("""UPDATE "User" SET username = 'u1', name = 'Pretender' WHERE id = 'u21'""")
    people = {
        "a visitor": ({}, None),
        "the owner": (OWNER, None),
        "an unknown id": (signed_in("nobody"), None),
        "an id that is only a username": (signed_in("u9999"), None),
        "an id that is also a username": (signed_in("u1"), "Demo User"),
        "an id": (signed_in("u20"), "Namesake"),
        "a sample user": (signed_in("demo"), "Demo User"),
    }
    whoami = "shortcuts: [{say: whoami, call: {tool: getUserProfile}, reply: '{{ result.name }}'}]"
    write_skill(tmp_path / "skills", "whoami", "getUserProfile", whoami)
    arguments = ("--server", shlex.join([*SERVER_COMMAND, "--user", "demo"]), "--skills", str(tmp_path / "skills"))
    with usher_serve(*arguments, jwt_secret=JWT_SECRET, owner_token=OWNER_TOKEN, **variables) as served:
        for who, (headers, name) in people.items():
            with subtests.test(who):
                answer = Caller(served.url, headers).ask("whoami").text
                assert re.findall("Demo User|Namesake|Pretender", answer) == ([name] if name else [])
    assert "Demo User" in usher_command("ask", "whoami", *arguments).stdout


def test_stopping_ends_open_streams_and_history_outlasts_it(notes_process, model, tmp_path):
    arguments, variables = notes_process
    with usher_serve(*arguments, home=tmp_path, **variables) as served:
        ada = Caller(served.url, signed_in("ada"))
        ada.ask("my cat is called Pixel")
        model.play(say("Too late.", delay=600))
        with ada.asking("are you there?") as chunks:
            eventually(lambda: len(model.requests) == 2)
            served.process.terminate()
            assert [chunk["type"] for chunk in chunks][-2:] == ["error", "finish"]
        assert served.process.wait(60) == 0
    listed = usher_command("traces", "--json", USHER_HOME=str(tmp_path)).stdout.splitlines()
    assert [json.loads(line)["finished"]["outcome"] for line in listed] == ["abandoned", "answered"]

    model.play(say("Pixel."))
    with usher_serve(*arguments, home=tmp_path, **variables) as served:
        Caller(served.url, signed_in("ada")).ask("what is my cat called?")
    assert "called Pixel" in text_of(model.requests[-1])


def test_keys_and_tokens_reach_neither_logs_nor_traces(notes_process, model, tmp_path):
    arguments, variables = notes_process
    secrets = [token_for("ada"), OWNER_TOKEN, variables["api_key"], variables["jwt_secret"]]
    model.play(say("OK."), Reply(status=401))
    with usher_serve(*arguments, home=tmp_path, **variables) as served:
        Caller(served.url, {"Authorization": f"Bearer {secrets[0]}"}).ask(f"are these safe? {' '.join(secrets)}")
        Caller(served.url, OWNER).ask("are you there?", page=f"/?token={OWNER_TOKEN}")
        Caller(served.url).get(f"/missing?token={OWNER_TOKEN}")
        served.stop()
        log = served.log.read_text()
    traces = usher_command("traces", "--json", USHER_HOME=str(tmp_path)).stdout
    assert [json.loads(line)["event"] for line in log.splitlines()].count("turn") == 2
    assert "are these safe? [hidden]" in traces
    assert [secret for secret in secrets if secret in log + traces] == []


@pytest.fixture
def redis_url(tmp_path):
    if not shutil.which("redis-server"):
        unavailable("Redis is not installed (on Debian: apt install redis-server)")
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as redis:
        assert any("Ready to accept" in line for line in redis.stdout)
        yield f"redis://127.0.0.1:{port}"
        redis.terminate()


def test_two_processes_share_postgresql_and_redis(notes_process, postgres, redis_url, model, journal, tmp_path):
    arguments, variables = notes_process
    shared = {"state_url": postgres.create_database(), "redis_url": redis_url}
    limits = {"user_turns_per_hour": 2, "requests_per_minute": 10}
    with ExitStack() as stack:
        one, two = (
            stack.enter_context(usher_serve(*arguments, home=tmp_path / name, **variables, **shared, **limits)).url
            for name in ("one", "two")
        )
        first = Caller(one, signed_in("ada")).ask("my cat is called Pixel")
        assert not Caller(two, signed_in("ada")).ask("what is my cat called?").data("limit")
        assert "called Pixel" in text_of(model.requests[-1])
        assert Caller(one, signed_in("ada")).ask("and my dog?").data("limit")
        assert Caller(two, OWNER).get(f"/api/traces/{first.summary['traceId']}").json()["user"] == "ada"

        statuses = [Caller(url, signed_in("bob")).get("/api/session").status_code for url in (one, two) * 6]
        assert statuses == [200] * 10 + [429] * 2

        model.play(call("delete_note", note="n1"), say("Deleted."))
        with Caller(one, OWNER).asking("delete note n1") as chunks:
            asked = next_data(chunks, "confirm")
            Caller(two, OWNER).post(f"/api/confirmations/{asked['id']}", json={"approved": True})
            next_data(chunks, "summary")
        assert journal.read_text() == "deleted n1\n"


def test_a_busy_port_gets_one_sentence():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        done = usher_command("serve", "--port", str(busy.getsockname()[1]))
    assert done.returncode == 1 and done.stderr.count("\n") == 1
    assert "already in use" in done.stderr


@pytest.mark.parametrize("name", ["USHER_JWT_SECRET", "USHER_TRUSTED_PROXIES", "USHER_REDIS_URL", "USHER_STATE_URL"])
def test_a_bad_setting_gets_one_sentence_without_its_value(notes_command, name):
    done = usher_command("serve", "--port", "0", "--server", notes_command, **{name: "hunter2"})
    assert done.returncode == 1 and done.stderr.count("\n") == 1
    assert name in done.stderr and "hunter2" not in done.stderr
