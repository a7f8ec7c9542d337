"""What settings and server entries come to."""

import json

import pytest

from usher.client.api import Usher
from usher.client.errors import UsherError
from usher.client.servers.config import parse_server, read_config
from usher.client.settings import Settings


def test_a_bad_variable_is_an_usher_error(monkeypatch):
    monkeypatch.setenv("USHER_MAX_STEPS", "abc")
    with pytest.raises(UsherError, match="USHER_MAX_STEPS is not valid"):
        Usher()


def test_a_list_is_separated_by_commas_or_spaces(monkeypatch):
    monkeypatch.setenv("USHER_ALLOW_TOOLS", "a, b c")
    assert Settings().allow_tools == {"a", "b", "c"}


async def test_ushers_own_server_shares_the_clock_and_the_folder(tmp_path):
    async with Usher(settings=Settings(home=tmp_path, now="2031-05-06T23:30", timezone="Asia/Tokyo")) as usher:
        turn = await usher.ask("trending")
    assert turn.calls[0].result["today"] == "2031-05-06"
    assert list(tmp_path.rglob("demo*"))


@pytest.mark.parametrize(
    "command, given",
    [("npx some-server", False), ("usher-server --user demo", True), ("python -m usher.server", True)],
)
def test_the_databases_password_goes_to_ushers_server_alone(monkeypatch, command, given):
    monkeypatch.setenv("USHER_DATABASE_URL", "postgresql://app:hunter2@localhost/events")
    assert ("USHER_DATABASE_URL" in parse_server(command, Settings()).env) == given


def test_variables_are_expanded_in_a_working_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PROJECT", str(tmp_path))
    (file := tmp_path / "mcp.json").write_text(json.dumps({"servers": {"a": {"command": "a", "cwd": "${PROJECT}/a"}}}))
    assert read_config(file)[0].cwd == tmp_path / "a"
