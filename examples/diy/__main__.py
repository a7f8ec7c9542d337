import argparse
import os
from pathlib import Path

from .brave import API_URL, Brave
from .server import create_server

parser = argparse.ArgumentParser(
    "python -m usher.examples.diy",
    description="An MCP server, over stdio, for planning home projects. Its searches need BRAVE_API_KEY.",
)
parser.add_argument(
    "--inventory",
    type=Path,
    metavar="FILE",
    default=os.environ.get("DIY_INVENTORY") or None,
    help="a CSV file of what you own (default: $DIY_INVENTORY)",
)
inventory = parser.parse_args().inventory
brave = Brave(os.environ.get("BRAVE_API_KEY", ""), os.environ.get("BRAVE_API_URL") or API_URL)
create_server(brave, inventory and inventory.expanduser()).run()
