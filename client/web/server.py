"""Listens, prints the owner's link, and stops without losing a trace."""

import asyncio
import errno
import signal
import socket
import sys
from collections.abc import Sequence
from ipaddress import ip_address

import uvicorn

from ..api import Usher
from ..errors import UsherError
from ..logs import log_as_json
from .app import create_app
from .settings import WebSettings

DEFAULT_PORTS = range(8000, 8020)
GRACE_SECONDS = 5


def run(usher: Usher, settings: WebSettings, host: str, port: int | None) -> None:
    with _listen(host, DEFAULT_PORTS if port is None else [port]) as listener:
        asyncio.run(_serve(usher, settings, listener))


def _listen(host: str, ports: Sequence[int]) -> socket.socket:
    port, *others = ports
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if others and error.errno == errno.EADDRINUSE:
            return _listen(host, others)
        reason = str(error.strerror).partition(" (")[0].lower()
        raise UsherError(f"Cannot listen on {host} port {port} ({reason}): choose another --port or --host.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or small chunks wait 40 ms for each other.
    return listener


async def _serve(usher: Usher, settings: WebSettings, listener: socket.socket) -> None:
    host, port = listener.getsockname()[:2]
    async with usher:
        await usher.state.check()
        await usher.warm_up()
        config = uvicorn.Config(
            create_app(usher, settings, public=not ip_address(host).is_loopback),
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
        server = uvicorn.Server(config)
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)  # uvicorn raises it again at the end, with traces still unsaved.
        log_as_json(usher.state.redactor.redact)
        _announce(settings, host, port, usher.has_model)
        await server.serve([listener])
        for request in server.server_state.tasks:  # A second Ctrl+C leaves them running.
            request.cancel()
        await asyncio.gather(*server.server_state.tasks, return_exceptions=True)


def _announce(settings: WebSettings, host: str, port: int, has_model: bool) -> None:
    if ip_address(host).is_unspecified:
        host = "::1" if ":" in host else "127.0.0.1"
    link = f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
    # Browsers never send a fragment, so the token reaches no proxy's log. One that was configured is already known.
    configured = "owner_token" in settings.model_fields_set and not sys.stdout.isatty()
    token = "$USHER_OWNER_TOKEN" if configured else settings.owner_token.get_secret_value()
    lines = [
        "Usher is ready. This link makes you its owner, so keep it to yourself:",
        "",
        f"    {link}#token={token}",
        "",
    ]
    if not has_model:
        lines.append(
            "It has no model, and answers what it can without one. Set ANTHROPIC_API_KEY or USHER_BASE_URL for more."
        )
    print(*lines, "Press Ctrl+C to stop.", sep="\n", flush=True)
