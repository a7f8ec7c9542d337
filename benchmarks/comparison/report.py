"""The scored answers as Markdown tables."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import inf
from statistics import median

from usher.client.evaluation.figures import Figures, by_kind
from usher.client.models.tiers import DEFAULT_MODEL

from .scoring import STOPPED, Scored

Results = Mapping[str, Sequence[Scored]]

NAMES = {"A": "pydantic-ai", "B": "classic router", "C": "Usher", "D": "Usher, no templates"}
RESAMPLES = 2_000


@dataclass(frozen=True)
class Measure:
    """Less is better in each. A target is the most that a system may have, as a share of the better baseline's."""

    name: str
    of: Callable[[Sequence[Scored]], float]
    show: Callable[[float], str]
    targets: Mapping[str, int]  # 3 stands for a third.


def _count(value: float) -> str:
    return f"{value:,.0f}"


def _duration(ms: float) -> str:
    return f"{ms:.0f} ms" if ms < 1000 else f"{ms / 1000:.1f} s"


WRONG = Measure("wrong answers", lambda all: sum(bool(one.problems) for one in all), _count, {"C": 3, "D": 2})
CALLS = Measure("model calls", lambda all: sum(one.model_calls for one in all), _count, {"C": 3})
TOKENS = Measure("tokens", lambda all: sum(one.tokens for one in all), _count, {"C": 4})
COST = Measure("cost", lambda all: sum(one.cost for one in all), "${:.4f}".format, {"C": 4})
FIRST = Measure("first useful result, median", lambda all: median(one.first_ms for one in all), _duration, {"C": 5})
WHOLE = Measure("whole answer, median", lambda all: median(one.ms for one in all), _duration, {})
MEASURES = [WRONG, CALLS, TOKENS, COST, FIRST, WHOLE]


def write_report(results: Results, model: str) -> str:
    priced = (
        "its list prices" if model.startswith("claude-") else f"the list prices of {DEFAULT_MODEL}, with no caching"
    )
    count = len(next(iter(results.values())))
    systems = [f"{system}: {NAMES[system]}" for system in results]
    totals = [[measure.name, *(measure.show(measure.of(all)) for all in results.values())] for measure in MEASURES]
    stopped = [str(sum(one.outcome == STOPPED for one in all)) for all in results.values()]
    totals.append(["turns stopped and counted as right", *stopped])
    parts = [
        f"{count} questions on {model}. Cost is at {priced}. Intervals, in brackets, are 95%.",
        _table(["In all", *systems], totals),
        _table(["Right answers", *systems], _accuracy_rows(results)),
        _table(["Model calls; first useful result", *systems], _effort_rows(results)),
    ]
    if {"A", "B"} <= results.keys() and (ushers := [system for system in "CD" if system in results]):
        rows = [[measure.name, *(_ratio_cell(results, system, measure) for system in ushers)] for measure in MEASURES]
        parts += [_table(["As a share of the better of A and B", *ushers], rows), *_losses(results, ushers)]
    return "\n\n".join(parts)


def _accuracy_rows(results: Results) -> list[list[str]]:
    columns = [by_kind(all) | {"all": Figures.of(all)} for all in results.values()]
    return [[kind, *(column[kind].score for column in columns)] for kind in columns[0]]


def _effort_rows(results: Results) -> list[list[str]]:
    def cell(all: Sequence[Scored], kind: str) -> str:
        some = [one for one in all if one.kind == kind]
        return f"{CALLS.of(some)}; {_duration(FIRST.of(some))}"

    return [[kind, *(cell(all, kind) for all in results.values())] for kind in by_kind(next(iter(results.values())))]


def _ratio_cell(results: Results, system: str, measure: Measure) -> str:
    """The interval is a bootstrap over questions, which draws the same ones for every system."""

    def ratio(picks: Sequence[int]) -> float:
        own, *baselines = (measure.of([results[name][pick] for pick in picks]) for name in (system, "A", "B"))
        return own / min(baselines) if min(baselines) else inf if own else 1.0

    everything, dice = range(len(results[system])), random.Random(0)
    drawn = sorted(ratio(dice.choices(everything, k=len(everything))) for _ in range(RESAMPLES))
    value, tail = ratio(everything), RESAMPLES // 40
    cell = f"{value:.2g} ({drawn[tail]:.2g}–{drawn[-tail - 1]:.2g})"
    if target := measure.targets.get(system):
        cell += f", target 1/{target} {'met' if value <= 1 / target else '**missed**'}"
    return cell


def _losses(results: Results, ushers: Sequence[str]) -> Iterable[str]:
    for system in ushers:
        answers = zip(results[system], results["A"], results["B"], strict=True)
        lost = [
            f"{own.trace_id} ({own.kind})" for own, a, b in answers if own.problems and not (a.problems and b.problems)
        ]
        yield f"{system} is wrong where A or B is right: {', '.join(lost) or 'nowhere'}."


def _table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [heading, ["---"] * len(heading), *rows])
