# /// script
# dependencies = ["rank-bm25==0.2.2"]
# ///
"""Plain BM25 over names and descriptions, for benchmarks/routing.py. JSON in, a list of names a message out."""

import json
import re
import sys

from rank_bm25 import BM25Okapi


def words(text):
    return re.findall(r"[a-z0-9]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower())


job = json.load(sys.stdin)
names = [tool["name"] for tool in job["tools"]]
index = BM25Okapi([words(f"{tool['name']} {tool.get('description') or ''}") for tool in job["tools"]])
json.dump([index.get_top_n(words(message), names, job["limit"]) for message in job["messages"]], sys.stdout)
