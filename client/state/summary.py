"""Many traces in sum: where time and money go, and what goes wrong most."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from math import ceil

from ..events import Corrected, Escalated, Failed, ModelCalled, ToolCalled
from ..trace import Trace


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
        times = sorted(self.times_ms)
        median, p95 = (times[ceil(share * len(times)) - 1] for share in (0.5, 0.95))
        timing = {"count": len(times), "total_ms": sum(times), "median_ms": median, "p95_ms": p95}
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
