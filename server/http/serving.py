"""The ASGI app and its listener. It keeps no sessions, so any replica can answer any request."""

import socket
import sys
from urllib.parse import urlsplit

import jwt
import uvicorn
from mcp.server.auth.middleware.auth_context import AuthContextMiddleware
from mcp.server.auth.middleware.bearer_auth import BearerAuthBackend, RequireAuthMiddleware
from mcp.server.auth.routes import build_resource_metadata_url, create_protected_resource_routes
from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from pydantic import AnyHttpUrl
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.middleware.authentication import AuthenticationMiddleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from ..app import check_ready, create_server
from ..identity import Bearer
from ..refusal import Refusal
from ..settings import Settings, from_environment
from .settings import HttpSettings
from .tokens import JwtVerifier

PATH = "/mcp"
MAX_REQUEST_BYTES = 256 * 1024
_LOOPBACK = ["127.0.0.1", "localhost", "[::1]"]


async def serve_http(settings: Settings, host: str, port: int) -> None:
    http = from_environment(HttpSettings)
    name = f"[{host}]" if ":" in host else host
    if name not in _LOOPBACK and not http.server_url:
        raise Refusal(
            f"To listen on {host}, set USHER_SERVER_URL to the URL that hosts will use, such as https://example.org/mcp."
        )
    url = str(http.server_url or f"http://{name}:{port}{PATH}")
    app = create_http_app(settings, http, url)
    await check_ready(settings)
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise Refusal(
            f"Cannot listen on {name}:{port} ({error.strerror}): choose another with --host or --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"Serving MCP at {url}", file=sys.stderr, flush=True)
    await uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=5)).serve([listener])


def create_http_app(settings: Settings, http: HttpSettings, url: str) -> Starlette:
    """`url` is how hosts reach the server, and so the audience that a token must name."""
    if http.require_token and not (http.jwt_secret or http.jwks_url):
        raise Refusal("USHER_REQUIRE_TOKEN needs USHER_JWT_SECRET or USHER_JWKS_URL to check tokens with.")
    manager = StreamableHTTPSessionManager(
        create_server(settings, identity=Bearer()),
        stateless=True,
        json_response=True,
        json_cancel_on_disconnect=True,
        security_settings=_hosts_and_origins(url, http.origins),
        max_request_body_size=MAX_REQUEST_BYTES,
    )
    # RFC 9728: where a host learns who issues this server's tokens.
    metadata = create_protected_resource_routes(AnyHttpUrl(url), [http.jwt_issuer]) if http.jwt_issuer else []
    metadata_url = build_resource_metadata_url(AnyHttpUrl(url)) if metadata else None
    endpoint = _Gate(StreamableHTTPASGIApp(manager), metadata_url, anonymous=not http.require_token)
    authentication = [
        Middleware(AuthenticationMiddleware, BearerAuthBackend(JwtVerifier(http, url))),
        Middleware(AuthContextMiddleware),
    ]
    cors = Middleware(CORSMiddleware, http.origins, ["POST"], ["*"], expose_headers=["WWW-Authenticate"])
    return Starlette(
        # Only POST: with no sessions and nothing to announce, a GET's stream would only hold a connection open.
        routes=[Route(PATH, endpoint, methods=["POST"], middleware=authentication), *metadata],
        middleware=[cors] if http.origins else [],
        exception_handlers={jwt.PyJWKClientConnectionError: _keys_unavailable},
        lifespan=lambda _app: manager.run(),
    )


class _Gate:
    """A request with no credentials is anonymous. One with bad credentials is refused, never taken as anonymous."""

    def __init__(self, app: StreamableHTTPASGIApp, metadata_url: AnyHttpUrl | None, *, anonymous: bool) -> None:
        self._open, self._guarded = app, RequireAuthMiddleware(app, [], metadata_url)
        self._anonymous = anonymous

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        anonymous = self._anonymous and "authorization" not in Headers(scope=scope)
        await (self._open if anonymous else self._guarded)(scope, receive, send)


def _hosts_and_origins(url: str, origins: list[str]) -> TransportSecuritySettings:
    public = urlsplit(url)
    hosts = [*_LOOPBACK, *(f"{name}:*" for name in _LOOPBACK)]
    local_pages = [f"http://{host}" for host in hosts] if public.netloc.rsplit(":", 1)[0] in _LOOPBACK else []
    return TransportSecuritySettings(
        allowed_hosts=[public.netloc, *hosts],
        allowed_origins=[f"{public.scheme}://{public.netloc}", *local_pages, *origins],
    )


async def _keys_unavailable(_request: Request, _error: Exception) -> Response:
    return PlainTextResponse("The keys that verify tokens cannot be fetched. Try again shortly.", 503)
