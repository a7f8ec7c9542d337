"""Talking to the chat backend as `useChat` does, and the real `usher serve` as a child process."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

import httpx2
import jwt

USHER = str(Path(sys.executable).with_name("usher"))
JWT_SECRET = "a-secret-that-the-host-app-shares-with-usher"
OWNER_TOKEN = "the-owners-own-token"
OWNER = {"Authorization": f"Bearer {OWNER_TOKEN}"}


def sign(claims, key, algorithm="HS256", headers=None):
    """A JWT of the claims that are not None."""
    claims = {name: value for name, value in claims.items() if value is not None}
    return jwt.encode(claims, key and jwt.Key.load(key, algorithm), algorithm, headers)


def token_for(user, key=JWT_SECRET, algorithm="HS256", headers=None, **claims):
    claims = {"sub": user, "aud": "usher", "exp": time.time() + 3600} | claims
    return sign(claims, key, algorithm, headers)


def signed_in(user, **options):
    return {"Authorization": f"Bearer {token_for(user, **options)}"}


def message(text, role="user", id=None):
    return {"id": id or uuid4().hex, "role": role, "parts": [{"type": "text", "text": text}]}


def chat_body(text, conversation="chat", earlier=(), **more):
    return {"id": conversation, "messages": [*earlier, message(text)], "trigger": "submit-message"} | more


def chunks_in(lines):
    return (json.loads(line.removeprefix("data: ")) for line in lines if line.startswith("data: {"))


class Streamed:
    """A whole answer, which must have ended properly."""

    def __init__(self, body):
        self.body = body
        self.chunks = list(chunks_in(body.split("\n")))
        self.types = [chunk["type"] for chunk in self.chunks]
        assert body.endswith("data: [DONE]\n\n") and (self.types[0], self.types[-1]) == ("start", "finish"), body
        self.id = self.chunks[0]["messageId"]
        self.text = "".join(chunk["delta"] for chunk in self.chunks if chunk["type"] == "text-delta")

    def data(self, kind):
        return [chunk["data"] for chunk in self.chunks if chunk["type"] == f"data-{kind}"]

    @property
    def summary(self):
        return self.data("summary")[0]


class Caller(httpx2.Client):
    """One person, with their own cookies."""

    def __init__(self, url, headers=None):
        super().__init__(base_url=url, headers=headers, timeout=60, verify=False, trust_env=False)

    def ask(self, text, conversation="chat", **more):
        return Streamed(self.post("/api/chat", json=chat_body(text, conversation, **more)).text)

    @contextmanager
    def asking(self, text, conversation="chat"):
        """The answer's chunks as they come. Leaving closes the connection."""
        with self.stream("POST", "/api/chat", json=chat_body(text, conversation)) as response:
            yield chunks_in(response.iter_lines())


def next_data(chunks, kind):
    return next(chunk["data"] for chunk in chunks if chunk["type"] == f"data-{kind}")


def eventually(check, seconds=20):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


@dataclass
class Served:
    process: subprocess.Popen
    url: str
    token: str
    log: Path = field(repr=False)

    def stop(self):
        self.process.terminate()
        return self.process.wait(60)


@contextmanager
def usher_serve(*arguments, **variables):
    with tempfile.TemporaryDirectory() as folder, (log := Path(folder, "log")).open("w") as errors:
        command = [USHER, "serve", "--port", "0", *arguments]
        environment = os.environ | {f"USHER_{name.upper()}": str(value) for name, value in variables.items()}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=errors, text=True) as process:
            try:
                link = next(filter(None, (re.search(r"(http\S+)/#token=(\S+)", line) for line in process.stdout)), None)
                assert link, log.read_text()
                yield Served(process, link[1], link[2], log)
            finally:
                process.terminate()
