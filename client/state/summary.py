"""Many traces in sum: where time and money go, and what goes wrong most."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from statistics import median

from ..events import Corrected, Escalated, Failed, ModelCalled, ToolCalled
from ..trace import Trace


def p95(times: Sequence[float]) -> float:
    """By nearest rank, so that it is a time that was really seen."""
    return sorted(times)[ceil(0.95 * len(times)) - 1]


@dataclass
class Tally:
    times_ms: list[float] = field(default_factory=list)
    tokens: int = 0
    cost: float = 0

    def add(self, ms: float, tokens: int = 0, cost: float = 0) -> None:
        self.times_ms.append(ms)
        self.tokens += tokens
        self.cost += cost

    def figures(self) -> dict[str, float]:
        times = self.times_ms
        timing = {"count": len(times), "total_ms": sum(times), "median_ms": median(times), "p95_ms": p95(times)}
        return timing | {"tokens": self.tokens, "cost": self.cost}


class Summary:
    def __init__(self) -> None:
        self.outcomes: Counter[str] = Counter()
        self.model_free = 0
        self.routes: defaultdict[str, Tally] = defaultdict(Tally)
        self.steps: defaultdict[str, Tally] = defaultdict(Tally)
        self.repairs: Counter[str] = Counter()
        self.failures: Counter[str] = Counter()

    def add(self, trace: Trace) -> None:
        turn = trace.finished
        self.outcomes[turn.outcome] += 1
        self.model_free += turn.model_calls == 0
        self.routes[f"{turn.gate} → {turn.skill or 'no skill'}"].add(turn.at_ms, turn.tokens, turn.cost)
        for event in trace.events:
            match event:
                case ModelCalled():
                    self.steps[f"model {event.model} ({event.purpose})"].add(event.ms, event.usage.total, event.cost)
                case ToolCalled():
                    self.steps[f"tool {event.name}"].add(event.ms)
                    self.repairs.update(f"{event.name}: {repair}" for repair in event.repairs)
                    if event.is_error:
                        self.failures[f"tool error: {event.name}"] += 1
                case Corrected():
                    self.failures[f"correction: {event.kind}"] += 1
                case Escalated():
                    self.failures[f"escalation: {event.reason}"] += 1
                case Failed():
                    self.failures[f"{event.stage}: {event.message}"] += 1
