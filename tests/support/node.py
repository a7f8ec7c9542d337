"""The Node programs pinned in tests/node/package.json."""

import os
from pathlib import Path

from support.databases import unavailable

NODE_FOLDER = Path(__file__).parent.parent / "node"
_PROGRAMS = NODE_FOLDER / "node_modules" / ".bin"


def node_program(name):
    """The path of a program such as "node" or "mcp-server-memory". Run it with `node_environment()`."""
    if not (_PROGRAMS / name).exists():
        unavailable(f"{name} is not installed (run: npm install --prefix tests/node)")
    return str(_PROGRAMS / name)


def node_environment():
    """The environment with the pinned Node first on the PATH."""
    return os.environ | {"PATH": f"{_PROGRAMS}{os.pathsep}{os.environ['PATH']}"}
