"""The `import` and `sources` commands. The readers and the database load only when one of them runs."""

import asyncio
from typing import Annotated

import typer

sources_app = typer.Typer(help="List, refresh and remove what was imported.", invoke_without_command=True)

Sources = Annotated[list[str], typer.Argument(metavar="SOURCE", help="An id, name, file, folder or URL.")]
Quiet = Annotated[bool, typer.Option("--quiet", "-q", help="Print only what fails, as a cron job should.")]


def import_listings(
    locations: Annotated[
        list[str], typer.Argument(metavar="FILE_OR_URL", help="Files, folders, or http(s) and webcal URLs.")
    ],
    city: Annotated[str | None, typer.Option(metavar="NAME", help="The city of events that name none.")] = None,
    timezone: Annotated[str | None, typer.Option(metavar="ZONE", help="The zone of times that name none.")] = None,
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="How to read a date such as 03/04/2027.")
    ] = None,
    column: Annotated[
        list[str] | None, typer.Option(metavar="FIELD=HEADING", help="Name a column, as in title=Show. Repeatable.")
    ] = None,
    quiet: Quiet = False,
) -> None:
    """Import iCalendar, CSV, xlsx, JSON or schema.org events. Importing a source again updates it."""
    from . import console

    options = console.read_options(city, timezone, day_first, column or [])
    raise typer.Exit(asyncio.run(console.import_all(locations, options, quiet=quiet)))


@sources_app.callback()
def list_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        show()


@sources_app.command("list")
def show() -> None:
    """List the sources, with their counts of events."""
    from . import console

    asyncio.run(console.show_sources())


@sources_app.command()
def refresh(
    sources: Annotated[list[str] | None, typer.Argument(metavar="SOURCE", help="All, if none is named.")] = None,
    quiet: Quiet = False,
) -> None:
    """Import sources again with their remembered options. Exits with 1 if any fails."""
    from . import console

    raise typer.Exit(asyncio.run(console.refresh(sources or [], quiet=quiet)))


@sources_app.command()
def remove(sources: Sources) -> None:
    """Remove sources and their events."""
    from . import console

    asyncio.run(console.remove(sources))
