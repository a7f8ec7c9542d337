"""The real app over loopback, on a real MCP server of notes. Only the model is scripted."""

import os
import shlex
import shutil
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
import uvicorn
from anyio.from_thread import start_blocking_portal
from playwright.sync_api import sync_playwright

from support.databases import unavailable
from support.scripted_model import ScriptedModel, say
from support.web import JWT_SECRET, OWNER_TOKEN, eventually
from usher.client.api import Usher
from usher.client.settings import Settings
from usher.client.state import State
from usher.client.web.app import create_app
from usher.client.web.settings import WebSettings

NOTES = Path(__file__).with_name("notes")


@pytest.fixture(scope="session")
def journal(tmp_path_factory):
    """The file in which the notes server says what it did."""
    path = tmp_path_factory.mktemp("notes") / "journal"
    os.environ["NOTES_JOURNAL"] = str(path)
    yield path
    del os.environ["NOTES_JOURNAL"]


@pytest.fixture(scope="session")
def notes_command(journal):
    return shlex.join([sys.executable, str(NOTES / "server.py")])


@pytest.fixture(scope="session")
def scripted():
    with ScriptedModel() as model:
        yield model


@pytest.fixture
def model(scripted, journal):
    scripted.play(say("OK."))
    scripted.structured = {"skill": say('{"skill": "notes"}')}
    scripted.requests.clear()
    scripted.cancelled = 0
    journal.write_text("")
    return scripted


@pytest.fixture(scope="session")
def model_settings(scripted):
    return {"base_url": scripted.url, "model": "claude-sonnet-4-6", "fast_model": "fast", "api_key": "the-models-key"}


@pytest.fixture(scope="session")
def notes_process(notes_command, model_settings):
    """What `usher_serve` needs to run the same app as `serve`, in a process of its own."""
    arguments = ("--server", notes_command, "--skills", str(NOTES / "skills"))
    return arguments, model_settings | {"jwt_secret": JWT_SECRET, "owner_token": OWNER_TOKEN}


@pytest.fixture(scope="session")
def portal():
    with start_blocking_portal() as portal:
        yield portal


@pytest.fixture(scope="session")
def running_usher(portal, notes_command, model_settings):
    usher = Usher([notes_command], NOTES / "skills", Settings(**model_settings))
    with portal.wrap_async_context_manager(usher):
        portal.call(usher.warm_up)
        yield usher


@pytest.fixture
def usher(running_usher, portal, model, tmp_path, monkeypatch):
    """Started once, but with an empty state for each test."""
    settings = running_usher.settings.model_copy(update={"home": tmp_path})
    with portal.wrap_async_context_manager(State.open(settings)) as state:
        monkeypatch.setattr(running_usher, "settings", settings)
        monkeypatch.setattr(running_usher, "state", state)
        yield running_usher


@pytest.fixture
def serve(usher, portal):
    """A function that starts the app with the given settings, and returns its URL."""

    def serve(public=False, **settings):
        app = create_app(
            usher, WebSettings(**{"jwt_secret": JWT_SECRET, "owner_token": OWNER_TOKEN} | settings), public=public
        )
        config = uvicorn.Config(app, log_config=None, lifespan="off", proxy_headers=False, timeout_graceful_shutdown=1)
        server, listener = uvicorn.Server(config), socket.create_server(("127.0.0.1", 0))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        running.callback(portal.start_task_soon(server.serve, [listener]).result)
        running.callback(setattr, server, "should_exit", True)
        eventually(lambda: server.started)
        return f"http://127.0.0.1:{listener.getsockname()[1]}"

    with ExitStack() as running:
        yield serve


@pytest.fixture
def url(serve):
    return serve()


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        unavailable("Chromium is not installed (on Debian: apt install chromium)")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)
