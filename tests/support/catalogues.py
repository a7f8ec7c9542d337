"""A real MCP client on an in-memory Usher server."""

from contextlib import asynccontextmanager
from dataclasses import dataclass

from mcp import Client

from usher.server.app import create_server
from usher.server.settings import Settings


@dataclass
class Usher:
    client: Client
    meta: dict

    def asked_by(self, user):
        return Usher(self.client, self.meta | {"usher/user": user})

    async def call(self, tool, /, **arguments):
        """The structured result of a call that must succeed."""
        result = await self.client.call_tool(tool, arguments, meta=self.meta)
        assert not result.is_error, result.content[0].text
        return result.structured_content

    async def refusal(self, tool, /, **arguments):
        """The sentence from a call that must be refused."""
        result = await self.client.call_tool(tool, arguments, meta=self.meta)
        assert result.is_error, result.structured_content
        return result.content[0].text

    async def tools(self):
        return {tool.name: tool for tool in (await self.client.list_tools(meta=self.meta)).tools}


@asynccontextmanager
async def connect(url=None, *, user=None, timezone="UTC", **settings):
    """Without a URL, the server uses the imports or the demo in USHER_HOME. `settings` are such as now= and home=."""
    server = create_server(Settings(database_url=url, timezone=timezone, **settings), user=user)
    async with Client(server) as client:
        yield Usher(client, {"usher/routing": True})


def titles(events):
    return [event["title"] for event in events]
