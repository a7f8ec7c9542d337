"""`usher traces`."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

import typer

from ..events import Gate, Outcome

MAX_HOURS = 1_000_000


def traces(
    trace_id: Annotated[str | None, typer.Argument(help="Show one turn: its id, the start of it, or 'last'.")] = None,
    summary: Annotated[bool, typer.Option("--summary", help="Sum up time, cost, repairs and failures.")] = False,
    user: Annotated[str | None, typer.Option(help="Only this user's turns.")] = None,
    conversation: Annotated[str | None, typer.Option(help="Only this conversation.")] = None,
    gate: Annotated[Gate | None, typer.Option(help="Only turns routed by this gate.")] = None,
    skill: Annotated[str | None, typer.Option(help="Only turns of this skill.")] = None,
    outcome: Annotated[Outcome | None, typer.Option(help="Only turns that ended this way.")] = None,
    text: Annotated[str | None, typer.Option(help="Only messages that contain this.")] = None,
    hours: Annotated[float | None, typer.Option(min=0, max=MAX_HOURS, help="Only the last so many hours.")] = None,
    slower_than: Annotated[float | None, typer.Option(min=0, help="Only turns longer than this, in seconds.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="How many turns to list.")] = 20,
    full: Annotated[bool, typer.Option("--full", help="With an id: also prompts, replies and results.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")] = False,
) -> None:
    """List recent turns, show how one was answered, or sum them up."""
    import asyncio

    from ..errors import UsherError
    from ..settings import Settings
    from ..state import State
    from ..state.summary import Summary
    from ..state.traces import TraceFilter
    from .trace_views import JsonView, TerminalView

    settings = Settings()
    view = JsonView() if as_json else TerminalView(settings.local_time().tzinfo, full)
    only = TraceFilter(
        id_prefix=None if trace_id == "last" else trace_id,
        user=user,
        conversation=conversation,
        gate=gate,
        skill=skill,
        outcome=outcome,
        text=text,
        since=None if hours is None else datetime.now(UTC) - timedelta(hours=hours),
        slower_than_ms=slower_than and slower_than * 1000,
    )

    async def show() -> None:
        async with State.open(settings) as state:
            if summary:
                total = Summary()
                async for trace in state.traces.each(only):
                    total.add(trace)
                view.summary(total)
            elif trace_id:
                found = await state.traces.latest(only, 1 if trace_id == "last" else 2)
                if len(found) != 1:
                    problem = "Several traces match" if found else "No trace matches"
                    raise UsherError(f"{problem} {trace_id!r}: `usher traces` lists their ids.")
                view.one(found[0])
            else:
                view.many(await state.traces.latest(only, limit))

    asyncio.run(show())
