"""Serving over standard input and output."""

from mcp import stdio_server

from .app import create_server
from .settings import Settings


async def serve_stdio(settings: Settings, user: str | None) -> None:
    server = create_server(settings, user=user)
    async with stdio_server() as (reader, writer):
        await server.run(reader, writer, server.create_initialization_options())
