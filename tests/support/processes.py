"""The real `usher-server` command, as a child process."""

import os
import subprocess
import sys
from contextlib import contextmanager

from support.databases import free_port

SERVER_COMMAND = [sys.executable, "-m", "usher.server"]


def run_server_command(*arguments, **variables):
    environment = os.environ | variables
    return subprocess.run(
        [*SERVER_COMMAND, *arguments], env=environment, input="", capture_output=True, text=True, timeout=120
    )


@contextmanager
def http_server(**variables):
    """Yields the server's own URL on loopback."""
    port = free_port()
    command = [*SERVER_COMMAND, "--http", "--port", str(port)]
    with subprocess.Popen(command, env=os.environ | variables, stderr=subprocess.PIPE, text=True) as process:
        try:
            greeting = process.stderr.readline()
            assert greeting.startswith("Serving MCP at "), greeting
            yield f"http://127.0.0.1:{port}/mcp"
        finally:
            process.terminate()
            process.communicate(timeout=30)
