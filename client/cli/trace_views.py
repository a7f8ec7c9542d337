"""Traces as tables for people, or as JSON for programs."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import tzinfo

from pydantic import JsonValue
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from ..state.summary import Summary, Tally
from ..state.timeline import timeline
from ..trace import Trace
from .display import duration, printable

COMMONEST = 10
SHORT_ID = 8
UNLIMITED_WIDTH = 200
_NOTHING = "No traces match. Every turn of `usher ask`, `usher chat` and `usher serve` leaves one."


class JsonView:
    def one(self, trace: Trace) -> None:
        print(json.dumps({"id": trace.id, **trace.model_dump(mode="json")}))

    def many(self, traces: Sequence[Trace]) -> None:
        for trace in traces:
            self.one(trace)

    def summary(self, summary: Summary) -> None:
        counts = {"turns": summary.outcomes.total(), "model_free": summary.model_free, "outcomes": summary.outcomes}
        figures = {"routes": _figures(summary.routes), "steps": _figures(summary.steps)}
        faults = {"repairs": dict(summary.repairs.most_common()), "failures": dict(summary.failures.most_common())}
        print(json.dumps(counts | figures | faults))


class TerminalView:
    def __init__(self, zone: tzinfo | None, full: bool) -> None:
        self._zone = zone
        self._full = full
        self._console = Console(highlight=False, markup=False, emoji=False)
        if not self._console.is_terminal:
            self._console.width = UNLIMITED_WIDTH

    def many(self, traces: Sequence[Trace]) -> None:
        if not traces:
            self._console.print(_NOTHING)
            return
        table = _table("id", "when", "route", _figure("time"), _figure("cost"), "message")
        for trace in traces:
            turn = trace.finished
            message = _plain(" ".join(turn.exchange.message.split()))
            message.truncate(80, overflow="ellipsis")
            if turn.outcome != "answered":
                message = Text.assemble((f"{turn.outcome}: ", "red"), message)
            if trace.user:
                message.append(_plain(f" ({trace.user})", "dim"))
            when = f"{trace.created.astimezone(self._zone):%d %b %H:%M}"
            route = _plain(f"{turn.gate} → {turn.skill or '-'}")
            table.add_row(trace.id[:SHORT_ID], when, route, duration(turn.at_ms), _dollars(turn.cost), message)
        self._console.print(table)

    def one(self, trace: Trace) -> None:
        turn, show = trace.finished, self._console.print
        show(_plain(turn.exchange.message, "bold"))
        facts = {"trace": trace.id, "user": trace.user, "conversation": trace.conversation, "page": trace.page}
        when = f"{trace.created.astimezone(self._zone):%Y-%m-%d %H:%M:%S %Z}"
        show(_plain(" · ".join([when, *(f"{name} {fact}" for name, fact in facts.items() if fact)]), "dim"))
        spent = f"model calls {turn.model_calls}, tokens {turn.tokens:,}, cost {_dollars(turn.cost)}"
        show(f"{turn.outcome} in {duration(turn.at_ms)}: {spent}\n")
        table = _table(_figure("at"), _figure("took"), "step", Column("what", overflow="fold"))
        for step in timeline(trace):
            what = _plain(step.title, "red" if step.failed else "bold").append(_plain(f"  {step.note}", "not bold"))
            lines = Text("\n").join([what, *_lines(step.details), *_lines(step.contents if self._full else {}, 2)])
            table.add_row(duration(step.start_ms), duration(step.ms) if step.ms else "", step.kind, lines)
        show(table)
        show(_plain(f"\n{turn.answer}"))

    def summary(self, summary: Summary) -> None:
        if not summary.outcomes:
            self._console.print(_NOTHING)
            return
        outcomes = ", ".join(f"{count:,} {outcome}" for outcome, count in summary.outcomes.most_common())
        cost = _dollars(sum(tally.cost for tally in summary.routes.values()))
        self._console.print(f"Turns: {outcomes}. Without a model: {summary.model_free:,}. Cost: {cost}.")
        self._tallies("route", summary.routes)
        self._tallies("step", summary.steps)
        self._commonest("commonest repairs", summary.repairs)
        self._commonest("commonest failures", summary.failures)

    def _tallies(self, heading: str, tallies: Mapping[str, Tally]) -> None:
        table = _table(Column(heading), *map(_figure, ("count", "total", "median", "p95", "tokens", "cost")))
        for name, row in _figures(tallies).items():
            times = (duration(row[figure]) for figure in ("total_ms", "median_ms", "p95_ms"))
            table.add_row(_plain(name), f"{row['count']:,}", *times, f"{row['tokens']:,}", _dollars(row["cost"]))
        self._section(table)

    def _commonest(self, heading: str, counts: Counter[str]) -> None:
        table = _table(_figure("count"), heading)
        for name, count in counts.most_common(COMMONEST):
            table.add_row(f"{count:,}", _plain(name))
        self._section(table)

    def _section(self, table: Table) -> None:
        if table.row_count:
            self._console.print("", table)


def _figures(tallies: Mapping[str, Tally]) -> dict[str, dict[str, float]]:
    """The most time-consuming first."""
    rows = {name: tally.figures() for name, tally in tallies.items()}
    return dict(sorted(rows.items(), key=lambda row: -row[1]["total_ms"]))


def _table(*columns: Column | str) -> Table:
    """Only the last column wraps."""
    *fixed, last = columns
    unwrapped = (Column(column, no_wrap=True) if isinstance(column, str) else column for column in fixed)
    return Table(*unwrapped, last, box=None, pad_edge=False, header_style="dim")


def _figure(heading: str) -> Column:
    return Column(heading, justify="right", no_wrap=True)


def _lines(details: Mapping[str, JsonValue], indent: int | None = None) -> list[Text]:
    return [
        _plain(f"{name}: {value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=indent)}")
        for name, value in details.items()
    ]


def _plain(text: str, style: str = "") -> Text:
    return Text(printable(text, "\ufffd"), style)


def _dollars(cost: float) -> str:
    return f"${cost:.4f}" if cost else "$0"
