"""Structured logs: one line a step and one a turn, joined by the trace id.

Lines say what happened and what it cost. What people asked and what tools returned is only in the trace.
"""

import json
import logging
from collections.abc import Callable
from datetime import UTC, datetime

from .events import Corrected, Escalated, Event, Failed, Finished, JsonObject, ModelCalled, Routed, ToolCalled

logger = logging.getLogger("usher")


def log_event(trace_id: str, event: Event) -> None:
    if logger.isEnabledFor(logging.INFO) and (step := _describe(event)):
        name, fields = step
        logger.info(name, extra={"fields": {"trace_id": trace_id, **fields}})


def log_as_json(redact: Callable[[str], str]) -> None:
    """Send Usher's steps, and every library's warnings, to standard error as JSON lines."""
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines(redact))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logger.setLevel(logging.INFO)


def _describe(event: Event) -> tuple[str, JsonObject] | None:
    match event:
        case Routed():
            return "route", {"gate": event.gate, "skill": event.skill, "ms": round(event.at_ms, 1)}
        case ModelCalled():
            call: JsonObject = {"purpose": event.purpose, "model": event.model, "failed": event.error is not None}
            return "model", call | {"tokens": event.usage.total, "cost": event.cost, "ms": round(event.ms, 1)}
        case ToolCalled():
            call = {"tool": event.name, "origin": event.origin, "repairs": len(event.repairs)}
            return "tool", call | {"failed": event.is_error, "ms": round(event.ms, 1)}
        case Corrected():
            return "correction", {"kind": event.kind}
        case Escalated():
            return "escalation", {"model": event.model}
        case Failed():
            return "failure", {"stage": event.stage, "fatal": event.fatal, "reason": event.message}
        case Finished():
            turn: JsonObject = {"outcome": event.outcome, "gate": event.gate, "skill": event.skill}
            turn |= {"tool_calls": len(event.calls), "model_calls": event.model_calls, "tokens": event.tokens}
            return "turn", turn | {"cost": event.cost, "ms": round(event.at_ms, 1)}
    return None


class _JsonLines(logging.Formatter):
    def __init__(self, redact: Callable[[str], str]) -> None:
        super().__init__()
        self._redact = redact

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        line = {"time": time, "level": record.levelname.lower(), "event": record.getMessage()}
        line |= getattr(record, "fields", {})
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return self._redact(json.dumps(line, ensure_ascii=False))
