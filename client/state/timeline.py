"""A trace as a list of steps, for the terminal and the page alike."""

import json
from typing import Literal

from pydantic import BaseModel, JsonValue

from ..events import Corrected, Escalated, Event, Failed, ModelCalled, Routed, SentCall, ToolCalled
from ..trace import Trace


class Step(BaseModel):
    kind: Literal["route", "model", "tool", "correction", "escalation", "failure"]
    title: str
    note: str = ""
    start_ms: float
    ms: float = 0
    failed: bool = False
    details: dict[str, JsonValue] = {}  # Short enough to show always.
    contents: dict[str, JsonValue] = {}  # Prompts, replies and results.


def timeline(trace: Trace) -> list[Step]:
    return sorted(filter(None, map(_step, trace.events)), key=lambda step: step.start_ms)


def _step(event: Event) -> Step | None:
    match event:
        case Routed():
            note = f"by the {event.gate} gate" + (
                f", guess {event.guess}" if event.guess not in (None, event.skill) else ""
            )
            note = f"{len(event.tools)} tools offered to the model" if event.tools else note
            tools: dict[str, JsonValue] = {"tools": ", ".join(event.tools)} if event.tools else {}
            return Step(kind="route", title=event.skill or "no skill", note=note, start_ms=event.at_ms, details=tools)
        case ModelCalled():
            usage = event.usage
            tokens = f"{usage.total - usage.output_tokens:,} tokens in ({usage.cache_read_tokens:,} cached)"
            return Step(
                kind="model",
                title=f"{event.model} ({event.purpose.replace('_', '-')})",
                note=event.error or f"{tokens}, {usage.output_tokens:,} out, ${event.cost:.4f}",
                start_ms=max(0, event.at_ms - event.ms),
                ms=event.ms,
                failed=event.error is not None,
                contents={**event.request, "reply": list(event.reply), "stop reason": event.stop_reason},
            )
        case ToolCalled():
            details: dict[str, JsonValue] = {"arguments": event.arguments}
            if event.repairs:
                details = _as_sent(event.sent) | {"repairs": "; ".join(event.repairs)} | details
            return Step(
                kind="tool",
                title=event.name,
                note=str(event.result) if event.is_error else f"called by the {event.origin}",
                start_ms=max(0, event.at_ms - event.ms),
                ms=event.ms,
                failed=event.is_error,
                details=details,
                contents={"result": event.result},
            )
        case Corrected():
            sent = _as_sent(event.sent)
            return Step(kind="correction", title=event.kind, note=event.message, start_ms=event.at_ms, details=sent)
        case Escalated():
            return Step(kind="escalation", title=event.model, note=event.reason, start_ms=event.at_ms)
        case Failed():
            return Step(kind="failure", title=event.stage, note=event.message, start_ms=event.at_ms, failed=True)
    return None


def _as_sent(call: SentCall | None) -> dict[str, JsonValue]:
    return {"as sent": f"{call.name} {json.dumps(call.arguments, ensure_ascii=False)}"} if call else {}
