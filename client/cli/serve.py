"""`usher serve`."""

from typing import Annotated

import typer

from .options import AllowTool, Config, Server, Skills, build_usher


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="By default 8000, or the next free one.")] = None,
    server: Server = None,
    config: Config = None,
    skills: Skills = None,
    allow_tool: AllowTool = None,
) -> None:
    """Serve the chat page and its API, and print a link to it."""
    from ..web.server import run
    from ..web.settings import WebSettings

    run(build_usher(server, config, skills, allow_tool), WebSettings(), host, port)
