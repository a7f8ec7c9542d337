"""How fast `usher-server import` reads CSV, and whether its memory grows with the file.

    python benchmarks/importing.py [--events 50000 500000] [--engines sqlite postgresql]

Each figure is a whole process, start-up included, writing to an empty database with every index in place.
"""

import argparse
import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import datetime, timedelta
from itertools import accumulate, product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.databases import postgres_cluster

CITIES = ["Chicago", "New York, NY", "Austin, TX", "Seattle", "Portland, OR", "Boston", "Denver", "London", "Berlin"]
CATEGORIES = ["Music", "Tech", "Food", "Sports", "Art", "Family", "Comedy", "Film", "Music; Art", ""]
PRICES = ["Free", "$12", "$25.50", "12,50 €", "$10-$20", ""]
SYLLABLES = [consonant + vowel for consonant in "bdklmnprst" for vowel in "aeo"]
WORDS = ["".join(parts) for parts in product(SYLLABLES, repeat=3)]
FREQUENCIES = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))  # As in real text, a few are common.


def write_listing(path: Path, events: int) -> None:
    rng = random.Random(1)

    def words(count: int) -> str:
        return " ".join(rng.choices(WORDS, cum_weights=FREQUENCIES, k=count)).capitalize()

    venues = [f"{words(2)} Hall" for _ in range(2000)]
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["Title", "Start", "End", "City", "Venue", "Category", "Price", "Description", "Link"])
        for number in range(events):
            start = datetime(2027, 1, 1) + timedelta(minutes=15 * rng.randrange(35_000))
            times = [f"{moment:%Y-%m-%d %H:%M}" for moment in (start, start + timedelta(hours=2))]
            facts = [rng.choice(choices) for choices in (CITIES, venues, CATEGORIES, PRICES)]
            table.writerow([words(4), *times, *facts, f"{words(25)}.", f"https://example.org/events/{number}"])


def run_import(path: Path, url: str, expected: str) -> tuple[float, float, float]:
    """Seconds, the importing process's CPU seconds, and its peak memory in MB."""
    command = [sys.executable, "-m", "usher.server", "import", str(path)]
    began = time.perf_counter()
    with subprocess.Popen(command, env=os.environ | {"USHER_DATABASE_URL": url}, stdout=subprocess.PIPE) as process:
        summary = process.stdout.read().decode()
        usage = os.wait4(process.pid, 0)[2]
    assert expected in summary, summary
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--events", type=int, nargs="+", default=[50_000, 500_000])
    parser.add_argument("--engines", nargs="+", choices=["sqlite", "postgresql"], default=["sqlite", "postgresql"])
    arguments = parser.parse_args()
    print("| Engine | Events | File | Import | Events a second | CPU | Peak memory | Again, unchanged |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(postgres_cluster()) if "postgresql" in arguments.engines else None
        for engine, events in product(arguments.engines, arguments.events):
            path = folder / f"{events}.csv"
            if not path.exists():
                write_listing(path, events)
            url = cluster.create_database() if engine == "postgresql" else f"sqlite:///{folder}/{events}.db"
            seconds, cpu, memory = run_import(path, url, f"{events:,} added")
            again, _, memory_again = run_import(path, url, "no changes")
            print(
                f"| {engine} | {events:,} | {path.stat().st_size / 1e6:.0f} MB | {seconds:.1f} s "
                f"| {events / seconds:,.0f} | {cpu:.1f} s | {memory:.0f} MB | {again:.1f} s, {memory_again:.0f} MB |",
                flush=True,
            )


if __name__ == "__main__":
    main()
