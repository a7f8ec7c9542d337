"""`usher route` and `usher repair`: one part of the turn on its own."""

import asyncio
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Annotated

import typer

from .lines import next_line, print_json, read_lines
from .options import Config, Server, Skills, User, build_usher


def route(
    skills: Skills = None,
    tools: Annotated[Path | None, typer.Option(metavar="FILE", help="A JSON list of MCP tools to choose from.")] = None,
    user: User = None,
    server: Server = None,
    config: Config = None,
) -> None:
    """Show how each line of standard input would be routed. With --skills or --tools, no server is started."""
    from ..router.explain import Explainer

    async def run() -> None:
        async with AsyncExitStack() as stack:
            if (skills or tools) and not (server or config):
                explainer = await stack.enter_async_context(Explainer.from_files(skills, tools))
            else:
                usher = await stack.enter_async_context(build_usher(server, config, skills, None))
                listed = (await usher.hub.toolbox(user)).tools
                explainer = Explainer(usher.library, usher.local, usher.models, listed)
            async for message in read_lines():
                print_json(await explainer.explain(message))

    asyncio.run(run())


def repair() -> None:
    """Repair the tool call on each line of standard input: JSON with `tools`, and `call` or `text`."""
    from ..repair.lines import repair_line

    while line := next_line():
        if line.strip():
            print_json(repair_line(line))
