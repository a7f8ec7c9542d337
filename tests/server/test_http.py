"""Streamable HTTP, as an OAuth resource server."""

import json
import threading
import time
from contextlib import asynccontextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx2
import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from mcp import Client
from mcp.client.oauth import BearerAuth

from support.databases import free_port
from support.processes import http_server, run_server_command
from support.web import sign
from usher.server.http.serving import create_http_app
from usher.server.http.settings import HttpSettings
from usher.server.settings import Settings

URL = "https://events.example.org/mcp"
ISSUER = "https://login.example.org"
SECRET = "a secret that is long enough to sign with"
METADATA = "https://events.example.org/.well-known/oauth-protected-resource/mcp"


def token(key=SECRET, algorithm="HS256", **changes):
    claims = {"sub": "u1", "aud": URL, "iss": ISSUER, "exp": time.time() + 60} | changes
    return sign(claims, key, algorithm, {"kid": "one"})


@asynccontextmanager
async def app(**options):
    """A client that calls the ASGI app directly, with no network."""
    asgi = create_http_app(Settings(), HttpSettings(**{"jwt_secret": SECRET, "jwt_issuer": ISSUER} | options), URL)
    async with asgi.router.lifespan_context(asgi), httpx2.AsyncClient(transport=httpx2.ASGITransport(asgi)) as client:
        yield client


async def ask_profile(client, bearer=None, meta=None, **headers):
    """One request on the older protocol, with no handshake before it: any replica could answer it."""
    headers |= {"accept": "application/json, text/event-stream", "mcp-protocol-version": "2025-11-25"}
    if bearer is not None:
        headers["authorization"] = f"Bearer {bearer}"
    call = {
        "jsonrpc": "2.0",
        "id": 1,
        "method": "tools/call",
        "params": {"name": "getUserProfile", "_meta": meta or {}},
    }
    return await client.post(URL, json=call, headers=headers)


def name_in(response):
    assert response.status_code == 200 and "mcp-session-id" not in response.headers
    return response.json()["result"].get("structuredContent", {}).get("name")


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_a_real_client_is_the_tokens_user_or_anonymous(mode):
    with http_server(USHER_JWT_SECRET=SECRET) as url:
        async with Client(url, mode=mode, auth=BearerAuth(token(aud=url))) as client:
            assert (await client.call_tool("getUserProfile")).structured_content["name"] == "Demo User"
            assert not client.server_capabilities.experimental
        async with Client(url, mode=mode) as client:
            assert "getUserProfile" not in [tool.name for tool in (await client.list_tools()).tools]
            assert (await client.call_tool("getTrending")).structured_content["events"]


async def test_only_the_tokens_subject_names_the_user_and_only_by_id():
    async with app() as client:
        assert name_in(await ask_profile(client, token(), {"usher/user": "u2"})) == "Demo User"
        assert name_in(await ask_profile(client, None, {"usher/user": "u1"})) is None
        assert name_in(await ask_profile(client, token(sub="demo"))) is None


BAD_TOKENS = {
    "expired": lambda: token(exp=time.time() - 60),
    "endless": lambda: token(exp=None),
    "for another server": lambda: token(aud="https://other.example.org/mcp"),
    "for no server": lambda: token(aud=None),
    "from another issuer": lambda: token(iss="https://other.example.org"),
    "for nobody": lambda: token(sub=None),
    "wrongly signed": lambda: token(key=SECRET.upper()),
    "unsigned": lambda: token(key=None, algorithm="none"),
    "not a token": lambda: "abc",
    "empty": lambda: "",
}


@pytest.mark.parametrize("make", BAD_TOKENS.values(), ids=BAD_TOKENS)
async def test_a_bad_token_is_refused_and_told_where_to_get_one(make):
    async with app() as client:
        response = await ask_profile(client, make())
    assert response.status_code == 401
    assert f'resource_metadata="{METADATA}"' in response.headers["www-authenticate"]


async def test_with_no_key_configured_every_token_is_refused():
    async with app(jwt_secret=None) as client:
        assert (await ask_profile(client, token())).status_code == 401


async def test_a_token_can_be_required_and_the_metadata_names_the_issuer():
    async with app(require_token=True) as client:
        assert (await ask_profile(client)).status_code == 401
        metadata = (await client.get(METADATA)).json()
    assert (metadata["resource"], metadata["authorization_servers"]) == (URL, [ISSUER])


async def test_keys_come_from_a_key_set():
    key = ec.generate_private_key(ec.SECP256R1())
    published = jwt.algorithms.ECAlgorithm.to_jwk(key.public_key(), as_dict=True) | {"kid": "one"}

    class KeySet(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"keys": [published]}).encode())

    with HTTPServer(("127.0.0.1", 0), KeySet) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        keys = {"jwt_secret": None, "jwks_url": f"http://127.0.0.1:{server.server_port}/keys"}
        async with app(**keys) as client:
            assert name_in(await ask_profile(client, token(key, "ES256"))) == "Demo User"
            assert (
                await ask_profile(client, token(ec.generate_private_key(ec.SECP256R1()), "ES256"))
            ).status_code == 401
            assert (await ask_profile(client, token())).status_code == 401
    async with app(**keys) as client:  # The key set's server has now gone.
        assert (await ask_profile(client, token(key, "ES256"))).status_code == 503


async def test_host_and_origin_are_checked():
    async with app(server_origins="https://app.example.org") as client:
        assert (await ask_profile(client, host="other.example.org")).status_code == 421
        assert (await ask_profile(client, origin="https://other.example.org")).status_code == 403
        allowed = await ask_profile(client, origin="https://app.example.org")
    assert (allowed.status_code, allowed.headers["access-control-allow-origin"]) == (200, "https://app.example.org")


async def test_an_oversized_request_is_refused():
    async with app() as client:
        assert (await ask_profile(client, meta={"padding": "x" * 300_000})).status_code == 413


@pytest.mark.parametrize(
    "arguments, variables, sentence",
    [
        (["--user", "demo"], {}, "--user cannot be used with --http"),
        (["--host", "0.0.0.0"], {}, "set USHER_SERVER_URL"),
        ([], {"USHER_JWT_SECRET": "short"}, "USHER_JWT_SECRET must be at least 32 characters long."),
        ([], {"USHER_REQUIRE_TOKEN": "true"}, "needs USHER_JWT_SECRET or USHER_JWKS_URL"),
        ([], {"USHER_TIMEZONE": "Mars"}, "USHER_TIMEZONE must be an IANA time zone"),
    ],
)
def test_an_unsafe_or_mistaken_start_gets_one_sentence(arguments, variables, sentence):
    done = run_server_command("--http", "--port", str(free_port()), *arguments, **variables)
    assert done.returncode == 1 and sentence in done.stderr and done.stderr.count("\n") == 1
