"""Lays the steps out over weekends."""

from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel

from .amounts import HOURS_A_WEEKEND, show_minutes
from .submission import Plan

WEEKEND = HOURS_A_WEEKEND * 60
UNTIMED_STEP = 60
MAX_WEEKENDS = 104


class TimedStep(BaseModel):
    title: str
    details: str
    time: str
    assumed: bool  # The plan gave this step no time of its own.


class Weekend(BaseModel):
    time: str
    work: list[str]


class Timeline(BaseModel):
    steps: list[TimedStep]
    weekends: list[Weekend]
    time: str
    hours_a_weekend: int = HOURS_A_WEEKEND


def lay_out(plan: Plan) -> Timeline:
    durations = _durations(plan)
    if sum(durations) > MAX_WEEKENDS * WEEKEND:
        raise ToolError(f"The steps add up to over {MAX_WEEKENDS} weekends. Give each its hours of work and resubmit.")
    weekends: list[list[tuple[str, int]]] = [[]]
    room = WEEKEND
    for number, (step, minutes) in enumerate(zip(plan.steps, durations, strict=True), 1):
        label = f"Step {number}, {step.title.rstrip('.')}"
        if room < minutes <= WEEKEND:  # Only a step that no weekend can hold is split.
            room = 0
        while minutes:
            if not room:
                weekends.append([])
                room = WEEKEND
            spent = min(minutes, room)
            weekends[-1].append((f"{label} ({show_minutes(spent)})", spent))
            minutes, room, label = minutes - spent, room - spent, f"Step {number}, continued"
    return Timeline(
        steps=[
            TimedStep(title=step.title, details=step.details, time=show_minutes(minutes), assumed=not step.minutes)
            for step, minutes in zip(plan.steps, durations, strict=True)
        ],
        weekends=[
            Weekend(time=show_minutes(sum(spent for _, spent in work)), work=[label for label, _ in work])
            for work in weekends
        ],
        time=show_minutes(sum(durations)),
    )


def _durations(plan: Plan) -> list[int]:
    """Steps with no time of their own share what is left of the estimated duration."""
    untimed = sum(not step.minutes for step in plan.steps)
    left = (plan.estimated_duration or 0) - sum(step.minutes or 0 for step in plan.steps)
    share = max(left // untimed, 0) if untimed else 0
    return [step.minutes or share or UNTIMED_STEP for step in plan.steps]
