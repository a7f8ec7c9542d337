"""The `usher-server` command. Each subcommand imports what it needs, so that serving starts quickly."""

import asyncio
import gc
import sys
from typing import Annotated

import typer

from .importing.commands import import_listings, sources_app
from .refusal import Refusal
from .settings import load_settings

MAX_DEMO_EVENTS = 10_000_000

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command("import")(import_listings)
app.add_typer(sources_app, name="sources")


@app.callback(invoke_without_command=True)
def serve(
    context: typer.Context,
    user: Annotated[str | None, typer.Option(metavar="NAME", help="Answer as this user: an id or a username.")] = None,
) -> None:
    """Serve an events catalogue over MCP."""
    if context.invoked_subcommand:
        return
    gc.disable()  # Importing makes many objects and no garbage.
    from .stdio import serve_stdio

    gc.freeze()
    gc.enable()
    asyncio.run(serve_stdio(load_settings(), user))


@app.command()
def demo(
    events: Annotated[
        int | None, typer.Option(min=1, max=MAX_DEMO_EVENTS, metavar="N", help="How many events.")
    ] = None,
) -> None:
    """Write a fictional catalogue into USHER_DATABASE_URL."""
    from rich.console import Console
    from rich.progress import Progress

    from .database.urls import describe
    from .demo.writer import write_demo

    settings = load_settings()
    if not (url := settings.database_url):
        raise Refusal("Set USHER_DATABASE_URL to say where the demo goes, such as sqlite:///demo.db.")
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Writing the demo", total=events)
        written = asyncio.run(write_demo(url, settings.clock().date(), events, lambda n: bar.update(task, completed=n)))
    typer.echo(f"Wrote {written:,} fictional events to {describe(url)}.")


def main() -> None:
    try:
        app(prog_name="usher-server")
    except Refusal as refusal:
        sys.exit(str(refusal))
