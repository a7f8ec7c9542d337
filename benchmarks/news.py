"""How often the model reaches the news items that a question needs, with and without the news skills.

    USHER_BASE_URL=... USHER_MODEL=... python benchmarks/news.py [--log FILE] [--minutes N] [--tuning]

An item is *reached* when its headline is in a request to the model, and *cited* when the model writes its id.
Each turn is appended to the log, and a later run skips what is already there. Needs `npm install --prefix tests/node`.
"""

import argparse
import asyncio
import json
import re
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.news import HEADLINES, SKILLS, memory_server
from usher.client.api import Usher
from usher.client.events import Finished, ModelCalled
from usher.client.question import Question
from usher.client.settings import Settings

# The needed items are model-labelled, from the graph, before any run. No question is among the skills' examples.
QUESTIONS = {
    "What risks is Voltmere facing?": "n21 n31 n33",
    "Why did Skyhaul stop flying, and what followed?": "n17 n18 n29",
    "How are things going for Greenstack?": "n25 n32 n35",
    "Which is the safer bet, Tidewrack or Orlo Marine?": "n2 n7 n22 n30",
    "Compare Greenstack with Fernhollow": "n4 n9 n25 n28",
    "Give me the lay of the land in cargo drones": "n10 n17 n18 n24 n36",
    "What is going on in the battery industry?": "n11 n23 n27 n33",
    "How is the company that recycles cells doing?": "n11",
    "Has there been a recall or a strike anywhere?": "n17 n32",
    "What happened in August 2026?": "n21 n22 n23",
}
TUNING = {
    "Why did Aquilon put off its second plant?": "n22 n34",
    "Voltmere or Kessarine: who had the better year?": "n1 n5 n13 n23",
    "Did a flood or a storm hit anyone?": "n21 n22",
}
CONDITIONS = {"with the skills": SKILLS, "without": None}


async def ask(usher: Usher, question: str) -> dict:
    events = [event async for event in usher.stream(Question(question))]
    finished = events[-1]
    assert isinstance(finished, Finished)
    calls = [event for event in events if isinstance(event, ModelCalled)]
    sent = json.dumps([call.request for call in calls])
    written = " ".join(str(block.get("text", "")) for call in calls for block in call.reply)
    return {
        "reached": [item for item, headline in HEADLINES.items() if headline in sent],
        "cited": re.findall(r"\bn\d+\b", written),
        "skill": finished.skill,
        "outcome": finished.outcome,
        "calls": [[call.origin, call.name, call.arguments] for call in finished.calls],
        "model_calls": finished.model_calls,
        "seconds": round(finished.at_ms / 1000, 1),
        "answer": finished.answer,
    }


def read_log(log: Path) -> list[dict]:
    return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []


async def run(questions: dict[str, str], log: Path, minutes: float) -> None:
    stop = time.monotonic() + minutes * 60
    done = {(turn["condition"], turn["question"]) for turn in read_log(log)}
    for condition, skills in CONDITIONS.items():
        with tempfile.TemporaryDirectory() as scratch:
            async with Usher([memory_server(Path(scratch))], skills, Settings()) as usher:
                if not usher.has_model:
                    sys.exit("This benchmark needs a model: set USHER_BASE_URL and USHER_MODEL, or ANTHROPIC_API_KEY.")
                for question in questions:
                    if (condition, question) not in done and time.monotonic() < stop:
                        turn = {"condition": condition, "question": question} | await ask(usher, question)
                        with log.open("a") as file:
                            print(json.dumps(turn), file=file)


def print_table(questions: dict[str, str], log: Path) -> None:
    print("| | All needed items reached | Needed items reached | Cited | Items read, median | Seconds, median |")
    print("|---|---|---|---|---|---|")
    for condition in CONDITIONS:
        turns = [turn for turn in read_log(log) if turn["condition"] == condition and turn["question"] in questions]
        if not turns:
            continue
        pairs = [(set(questions[turn["question"]].split()), turn) for turn in turns]
        whole = sum(needed <= set(turn["reached"]) for needed, turn in pairs)
        total = sum(len(needed) for needed, _ in pairs)
        reached, cited = (sum(len(needed & set(turn[key])) for needed, turn in pairs) for key in ("reached", "cited"))
        read, seconds = median(len(turn["reached"]) for turn in turns), median(turn["seconds"] for turn in turns)
        print(
            f"| {condition} | {whole} of {len(turns)} questions | {reached} of {total} | {cited} of {total} "
            f"| {read:g} of {len(HEADLINES)} | {seconds:.0f} |"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--log", type=Path, help="keep the turns here, and resume from it")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="start no new turn after this long")
    parser.add_argument("--tuning", action="store_true", help="ask the questions that the skills were tuned on")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        chosen, path = TUNING if options.tuning else QUESTIONS, options.log or Path(folder, "turns.jsonl")
        asyncio.run(run(chosen, path, options.minutes))
        print_table(chosen, path)
