"""The calls that routing files make before any model is asked. Each has a deadline, and none can fail the turn."""

import asyncio
import re
from collections.abc import Mapping
from urllib.parse import unquote

from ..events import Failed, Origin, Progress
from ..skills.schema import PlannedCall, Skill
from ..skills.templates import TemplateFailed
from .context import Finding, Turn

DEADLINE_SECONDS = 3


async def look_up_page_and_profile(turn: Turn) -> None:
    async def look_up(call: PlannedCall | None, parts: Mapping[str, str]) -> Finding | None:
        finding = call and await run_planned(turn, "lookup", call, parts)
        return finding if finding and not finding.result.is_error else None

    routing = turn.library.routing
    turn.page, turn.profile = await asyncio.gather(
        look_up(*_match_page(turn.question.page or "", routing.pages)), look_up(routing.profile, {})
    )


async def load_skill(turn: Turn, skill: Skill, *, make_first_call: bool = True) -> None:
    """Put a skill in force, with its first call and its prefetches, side by side."""

    async def first_call() -> None:
        for step in skill.first_call if make_first_call else ():
            turn.first = await run_planned(turn, "skill", step) or turn.first
            if turn.first and turn.first.result.is_error:
                break

    async def prefetch(name: str, call: PlannedCall) -> None:
        finding = await run_planned(turn, "skill", call)
        if finding and finding.result.is_error:
            turn.notes.append(f"Could not fetch the {name.replace('_', ' ')}: {finding.result.text[:200]}")
        elif finding:
            turn.prefetched[name] = finding

    turn.skill, turn.first, turn.prefetched = skill, None, {}
    if not skill.prefetch:
        return await first_call()
    turn.emit(Progress(phase="looking", status="Gathering what is known", percent=5))
    await asyncio.gather(first_call(), *(prefetch(name, call) for name, call in skill.prefetch.items()))
    return None


async def run_planned(
    turn: Turn,
    origin: Origin,
    call: PlannedCall,
    values: Mapping[str, object] = {},
    hurried: bool = True,
) -> Finding | None:
    """Run a routing file's call. None if its condition fails or this user has no such read-only tool."""
    tool = turn.toolbox.tools.get(call.tool)
    if not tool:
        return None
    if not tool.read_only:
        turn.emit(Failed(stage="template", message=f"A routing file calls {call.tool}, which is not marked read-only."))
        return None
    templates, values = turn.library.templates, turn.values(**values)
    try:
        if not templates.holds(call.condition, values):
            return None
        arguments = templates.arguments(call.arguments, values)
    except TemplateFailed as error:
        turn.emit(Failed(stage="template", message=str(error)))
        return None
    earlier = turn.recall(tool.name, arguments)
    return earlier or await turn.run(origin, tool, arguments, seconds=DEADLINE_SECONDS if hurried else None)


def _match_page(page: str, pages: Mapping[str, PlannedCall]) -> tuple[PlannedCall | None, dict[str, str]]:
    path = re.split("[?#]", re.sub(r"^\w+://[^/]*", "", page))[0].strip("/")
    for pattern, call in pages.items():
        if match := re.fullmatch(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(pattern.strip("/"))), path):
            return call, {name: unquote(part) for name, part in match.groupdict().items()}
    return None, {}
