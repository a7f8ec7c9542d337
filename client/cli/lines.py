"""Line-by-line input and output."""

import asyncio
import json
import sys
import threading
from collections.abc import AsyncIterator, Mapping
from concurrent.futures import Future
from functools import cache
from typing import BinaryIO


@cache
def _stdin() -> BinaryIO:
    # Not sys.stdin.buffer: Python aborts at exit if a waiting thread still holds its lock.
    return open(sys.stdin.fileno(), "rb", closefd=False)


def next_line() -> str:
    """A line of standard input, or "" at its end."""
    return _stdin().readline().decode("utf-8-sig", errors="replace")


async def read_line() -> str:
    """A daemon thread waits for the next line, so Ctrl-C still ends the program."""
    line: Future[str] = Future()

    def read() -> None:
        text = next_line()
        if line.set_running_or_notify_cancel():
            line.set_result(text)

    threading.Thread(target=read, daemon=True).start()
    return await asyncio.wrap_future(line)


async def read_lines() -> AsyncIterator[str]:
    while line := await read_line():
        if line.strip():
            yield line.strip()


def print_json(value: Mapping[str, object]) -> None:
    print(json.dumps(value), flush=True)
