"""A server of notes: a domain that the page has never heard of, with some hostile text in it."""

import asyncio
import os
from pathlib import Path
from typing import Any

from mcp.server import MCPServer
from mcp.types import ToolAnnotations

JOURNAL = Path(os.environ["NOTES_JOURNAL"])
NOTES = [
    {"id": "n1", "title": "Buy oat milk", "body": "Two cartons", "url": "https://notes.example/n1"},
    {"id": "n2", "title": "Call the plumber", "body": "About the tap", "url": "https://notes.example/n2"},
    {
        "id": "n3",
        "title": "<img src=x onerror=alert(1)> [here](javascript:alert(2))",
        "body": "<script>alert(3)</script>",
        "url": "javascript:alert(4)",
    },
]

server = MCPServer("notes", log_level="ERROR")
read_only = ToolAnnotations(read_only_hint=True)


@server.tool(annotations=read_only)
def list_notes(limit: int = 10) -> dict[str, Any]:
    """List the notes."""
    return {"notes": NOTES[:limit]}


@server.tool(annotations=read_only)
async def wait_for_sync() -> str:
    """Wait until the notes are synchronised, which they never are."""
    record("waiting")
    try:
        return await asyncio.Future()
    finally:
        record("cancelled")


@server.tool()
def delete_note(note: str) -> str:
    """Delete a note."""
    record(f"deleted {note}")
    return "Deleted."


def record(line):
    with JOURNAL.open("a") as journal:
        print(line, file=journal)


server.run()
