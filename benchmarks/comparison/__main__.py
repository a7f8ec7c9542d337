"""Usher beside the alternatives, on the same server, questions, step budget and model.

    python -m benchmarks.comparison run [A B C D] [--fresh]    ask what is not yet answered, then report
    python -m benchmarks.comparison report [--chart FILE]      score the saved answers; needs no model
    python -m benchmarks.comparison wrong [A B C D]            show each wrong answer, and where its trace is

A: pydantic-ai with all ten tools. B: the classic router. C: Usher. D: Usher with template answers off.
The model is Usher's: ANTHROPIC_API_KEY, or USHER_BASE_URL and USHER_MODEL. Install with `uv sync --group benchmarks`.
scoring.py states the rule, and setting.py the budgets.
"""

import argparse
import asyncio
import re
import shutil
import sys
from functools import partial
from pathlib import Path

from pydantic import TypeAdapter
from pydantic_core import to_json

from usher.client.evaluation.journal import Journal

from .answer_key import QUESTIONS, AnswerKey, read_key
from .baselines import all_tools, classic_router
from .chart import draw_chart
from .report import write_report
from .scoring import Answer, Scored, score
from .setting import Setting, model_name, shared_settings
from .ushers import usher

HERE = Path(__file__).parent
SYSTEMS = {"A": all_tools, "B": classic_router, "C": usher, "D": partial(usher, template_answers=False)}


def saved_answers(folder: Path, system: str) -> Journal[list[Answer]]:
    """By the id of each conversation's first question."""
    return Journal(folder / system / "answers.jsonl", TypeAdapter(tuple[str, list[Answer]]))


def trace_path(folder: Path, system: str, question: str) -> Path:
    return folder / system / "traces" / f"{question}.json"


async def run(setting: Setting, key: AnswerKey, system: str) -> None:
    journal = saved_answers(setting.folder, system)
    if not (waiting := [conversation for conversation in key.conversations if conversation[0].id not in journal.done]):
        return
    async with SYSTEMS[system](setting, key) as converse:
        for conversation in waiting:
            turns = await converse(conversation)
            for question, (answer, trace) in zip(conversation, turns, strict=True):
                path = trace_path(setting.folder, system, question.id)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(to_json(trace, indent=1))
                print(f"{system} {question.id}: {answer.ms / 1000:.1f} s, {len(answer.usage)} calls", file=sys.stderr)
            journal.add(conversation[0].id, [answer for answer, _ in turns])


def scored_answers(folder: Path, key: AnswerKey, system: str, model: str) -> list[Scored]:
    done = saved_answers(folder, system).done
    return [
        score(question, answer, key.titles, model)
        for conversation in key.conversations
        for question, answer in zip(conversation, done.get(conversation[0].id, ()), strict=False)
    ]


def show_wrong(folder: Path, system: str, results: list[Scored]) -> None:
    for result in results:
        if result.problems:
            print(f"## {system}: {result.question}", " ".join(result.problems), result.answer, sep="\n\n")
            print(f"\nTrace: {trace_path(folder, system, result.trace_id)}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("action", choices=["run", "report", "wrong"])
    parser.add_argument("systems", nargs="*", help="by default all four")
    parser.add_argument("--results", type=Path, help="by default results/MODEL beside this script")
    parser.add_argument("--questions", type=Path, default=QUESTIONS, help="needs its own --results")
    parser.add_argument("--fresh", action="store_true", help="set aside these systems' saved answers first")
    parser.add_argument("--patience", type=float, help="stop a turn of A or B after these seconds, and count it right")
    parser.add_argument("--chart", type=Path, help="where to write the chart, as SVG")
    options = parser.parse_args()
    systems = options.systems or [*SYSTEMS]
    if set(systems) - set(SYSTEMS):
        parser.error("the systems are A, B, C and D")
    if options.questions != QUESTIONS and not options.results:
        parser.error("--questions needs its own --results")

    settings = shared_settings()
    folder = options.results or HERE / "results" / re.sub(r"[^\w.-]", "-", model_name(settings))
    setting, label = Setting(folder, settings, options.patience), folder / "model.txt"
    key = read_key(setting.catalogue(), options.questions)
    if options.action == "run":
        if label.exists() and label.read_text() != setting.model:
            parser.error(f"{folder} holds the answers of {label.read_text()}: give another --results")
        label.write_text(setting.model)
        for system in systems:
            if options.fresh and (folder / system).exists():
                shutil.move(folder / system, folder / f"{system}-run{len([*folder.glob(f'{system}-run*')]) + 1}")
            asyncio.run(run(setting, key, system))
    elif not label.exists():
        parser.error(f"{folder} holds no answers yet")

    model = label.read_text()
    results = {system: scored_answers(folder, key, system, model) for system in SYSTEMS}
    if options.action == "wrong":
        for system in systems:
            show_wrong(folder, system, results[system])
        return
    complete = {system: scored for system, scored in results.items() if len(scored) == len(key.questions)}
    for system in results.keys() - complete.keys():
        print(f"{system} is left out: {len(results[system])} of {len(key.questions)} answered.", file=sys.stderr)
    if complete:
        print(write_report(complete, model))
        if options.chart:
            options.chart.write_text(draw_chart(complete, model), "utf-8")


main()
