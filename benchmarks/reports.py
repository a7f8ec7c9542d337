"""How long the DIY planner's report takes to build, once the model has submitted its plan.

    python benchmarks/reports.py [--runs 50]

The client and the server are real, in two processes, with a scripted model and a stand-in for the search API.
The time runs from the accepted submission to the report: the call that does the sums, over stdio, and the template.
"""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.diy import KEY, PLAN, REQUEST, RESEARCH, BraveMock, diy_server
from support.scripted_model import ScriptedModel, call
from usher.client.api import Usher
from usher.client.events import Report, ToolCalled
from usher.client.question import Question
from usher.client.settings import Settings

SIZES = {"usual": (12, 25, 50), "ten times that": (120, 250, 500)}  # Steps, items, and rows in the inventory.


def plan_of(steps: int, items: int) -> dict:
    things = [
        {"name": f"Size {n} part{'abcdefg'[n % 7]}", "category": f"Group {n % 4}", "quantity": n + 1, "unitPrice": 4.35}
        for n in range(items)
    ]
    details = "Mark the studs, drill each in its middle, and protect the cable as NEC 210.8(A) and NEC 300.4 say."
    return PLAN | {
        "steps": [{"title": f"Do part {n}", "details": details, "hours": 1.5} for n in range(steps)],
        "materials": things[: items * 2 // 3],
        "tools": things[items * 2 // 3 :],
    }


async def time_one(usher: Usher) -> tuple[float, float]:
    events = [event async for event in usher.stream(Question(REQUEST))]
    calls = {event.name: event for event in events if isinstance(event, ToolCalled)}
    [report] = [event for event in events if isinstance(event, Report)]
    return report.at_ms - calls["submit_plan_results"].at_ms, calls["build_report"].ms


async def main(runs: int, home: Path) -> None:
    inventory = home / "inventory.csv"
    print("| Plan | Steps, items, inventory | Median ms | Of that, the server's call | p95 ms | First report |")
    print("|---|---|---|---|---|---|")
    with BraveMock() as brave, ScriptedModel(record=False) as model:
        server = diy_server(BRAVE_API_KEY=KEY, BRAVE_API_URL=brave.url, DIY_INVENTORY=str(inventory))
        for name, (steps, items, owned) in SIZES.items():
            inventory.write_text(
                "name,quantity\n" + "".join(f"Size {n} part{'abcde'[n % 5]},3\n" for n in range(owned))
            )
            times = []
            async with Usher([server], settings=Settings(home=home, base_url=model.url, model="scripted")) as usher:
                for _ in range(runs + 1):
                    model.play(RESEARCH, call("submit_plan_results", plan_of(steps, items)))
                    times.append(await time_one(usher))
            whole, sums = zip(*times[1:], strict=True)
            figures = median(whole), median(sums), quantiles(whole, n=20)[-1], times[0][0]
            print(f"| {name} | {steps}, {items}, {owned} | {' | '.join(f'{figure:.1f}' for figure in figures)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=50)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(parser.parse_args().runs, Path(folder)))
