"""Repair on a file of cases: the share right, the wrong calls and the time a case takes.

python benchmarks/repair.py DATA, where DATA holds repair/cases.jsonl or is itself such a file.
"""

import argparse
import json
import statistics
import time
from pathlib import Path

from usher.client.repair import Correction, Repairer, ToolSpec

REPEATS = 20


def run(repairer, case):
    return repairer.repair(**case["call"]) if "call" in case else repairer.rescue(case["text"])


def measure(case):
    """Return whether the outcome is right, whether it runs a wrong call, and the first and the usual time in ms."""
    tools = [
        ToolSpec(tool["name"], tool["inputSchema"], tool.get("annotations", {}).get("readOnlyHint", False))
        for tool in case["tools"]
    ]
    repairer, times = Repairer(tools), []
    for _ in range(REPEATS):
        start = time.process_time()
        outcome = run(repairer, case)
        times.append((time.process_time() - start) * 1000)
    calls = None if isinstance(outcome, Correction) else [{"name": c.name, "arguments": c.arguments} for c in outcome]
    # Compared as JSON, because in Python 1 equals True.
    right = json.dumps(calls, sort_keys=True) == json.dumps(case["expect"].get("calls"), sort_keys=True)
    if not right:
        print(f"Missed {case['id']}: {outcome}")
    return right, bool(calls) and not right, times[0], statistics.median(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    path = data / "repair" / "cases.jsonl" if data.is_dir() else data
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    right, wrong, first, usual = zip(*map(measure, cases), strict=True)
    print("| Cases | Right | Wrong calls | Median CPU time | Slowest case | Median on a tool's first call |")
    print("|---|---|---|---|---|---|")
    print(
        f"| {len(cases)} | {sum(right)} ({sum(right) / len(cases):.1%}) | {sum(wrong)} "
        f"| {statistics.median(usual):.2f} ms | {max(usual):.2f} ms | {statistics.median(first):.2f} ms |"
    )


if __name__ == "__main__":
    main()
