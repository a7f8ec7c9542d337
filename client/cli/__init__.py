"""The `usher` command. Each command imports what it needs when it runs, to start quickly."""

import sys

import typer

from ..errors import UsherError
from .ask import ask, chat
from .evaluate import evaluate
from .inspect import repair, route
from .serve import serve
from .traces import traces

app = typer.Typer(
    help="Answers plain-language questions from a live events database, or from any MCP server.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (ask, chat, serve, traces, route, repair):
    app.command()(command)
app.command("eval")(evaluate)


def main() -> None:
    try:
        app()
    except UsherError as error:
        sys.exit(str(error))
