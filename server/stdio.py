"""Serving over standard input and output."""

import signal
import sys

from mcp import stdio_server

from .app import check_ready, create_server
from .settings import Settings


async def serve_stdio(settings: Settings, user: str | None) -> None:
    if sys.stdin.isatty():  # A host hears of a fault in the reply to its first request. A person sends none.
        await check_ready(settings, user)
        print(
            "Waiting for an MCP host on standard input. To ask a question, use `usher ask`.",
            file=sys.stderr,
        )
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handling would wait for the next line of input.
    server = create_server(settings, user=user)
    async with stdio_server() as (reader, writer):
        await server.run(reader, writer, server.create_initialization_options())
