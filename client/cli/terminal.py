"""Shows a turn in the terminal: rendered Markdown on a screen, plain Markdown into a pipe."""

import json
import re
import sys
from collections.abc import Sequence
from contextlib import aclosing

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.markdown import Markdown
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text as Plain

from ..api import Usher
from ..events import Finished, JsonObject, Progress, Report, Text
from ..question import Question
from .lines import read_line

# Control characters in a listing or a model's text could otherwise drive the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

_out, _aside = Console(), Console(stderr=True)
_live = Live(console=_out if _out.is_terminal else _aside, transient=True, redirect_stdout=False)


async def show_turn(usher: Usher, question: Question) -> Finished:
    answer = ""
    progress: Progress | None = None
    async with aclosing(usher.stream(question)) as events:
        try:
            async for event in events:
                if isinstance(event, Text | Report):
                    text = _CONTROL.sub("", event.text if isinstance(event, Text) else event.markdown)
                    answer, progress = answer + text, None
                    if not _out.is_terminal:
                        _live.stop()
                        print(text, end="", flush=True)
                elif isinstance(event, Progress) and _live.console.is_terminal and (_out.is_terminal or not answer):
                    progress = event
                    _live.start()
                if _live.is_started:
                    _live.update(Group(Markdown(answer), *([_bar(progress)] if progress else [])))
        finally:
            _live.stop()
    assert isinstance(event, Finished)
    _out.print(Markdown(answer)) if _out.is_terminal else print(flush=True)
    if _aside.is_terminal:
        show_suggestions(event.follow_ups)
        _aside.print(_how(event), style="dim", markup=False, highlight=False)
    return event


def show_suggestions(questions: Sequence[str]) -> None:
    lines = "".join(f"\n  {number}. {_CONTROL.sub('', question)}" for number, question in enumerate(questions, 1))
    _aside.print(lines, style="cyan", markup=False, highlight=False)


async def prompt(text: str) -> str:
    print(text, end="", file=sys.stderr, flush=True)
    return await read_line()


async def confirm(tool: str, arguments: JsonObject) -> bool:
    _live.stop()
    answer = await prompt(f"\n{tool} may change something. Run it with {json.dumps(arguments)}? [y/N] ")
    return answer.strip().lower() in ("y", "yes")


def _bar(progress: Progress) -> RenderableType:
    row = Table.grid(padding=(0, 1))
    row.add_row(ProgressBar(completed=progress.percent, width=24), Plain(progress.status, style="dim"))
    return row


def _how(turn: Finished) -> str:
    calls = f"{turn.model_calls} model call{'s' * (turn.model_calls != 1)}" if turn.model_calls else "no model"
    time = f"{turn.at_ms:.0f} ms" if turn.at_ms < 1000 else f"{turn.at_ms / 1000:.1f} s"
    return " · ".join(filter(None, [turn.gate, turn.skill, calls, time, f"trace {turn.trace_id}"]))
