# /// script
# dependencies = ["semantic-router==1.1.1"]
# ///
"""semantic-router at its default settings, for benchmarks/routing.py. JSON in, a [skill, score] a message out."""

import json
import sys

from semantic_router import IndexedRouter, Route
from semantic_router.encoders import DenseEncoder

job = json.load(sys.stdin)


class GivenVectors(DenseEncoder):
    """Looks up the vectors of Usher's encoder, so that only the routing differs."""

    def __call__(self, docs):
        return [job["vectors"][text] for text in docs]


routes = [Route(name=name, utterances=examples) for name, examples in job["examples"].items()]
router = IndexedRouter(GivenVectors(name="given"), routes)
json.dump([(choice.name, choice.confidence) for choice in map(router, job["messages"])], sys.stdout)
