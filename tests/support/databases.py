"""Empty databases on both engines. PostgreSQL is a temporary cluster, started from the installed binaries."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

import pytest


def unavailable(reason):
    """CI must run every test; a laptop may lack a program."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def postgres_binaries():
    """The folder that holds initdb, which Debian keeps off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


@dataclass
class Cluster:
    binaries: Path
    port: int

    def url(self, database, user="postgres"):
        return f"postgresql://{user}@127.0.0.1:{self.port}/{database}"

    def sql(self, url, script):
        """Run a script with psql, and return what it prints."""
        command = [self.binaries / "psql", "-XAtq", "-v", "ON_ERROR_STOP=1", url]
        done = subprocess.run(command, input=script, text=True, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def create_database(self):
        name = f"test_{uuid4().hex[:12]}"
        self.sql(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)


@contextmanager
def postgres_cluster(folder=None):
    """Run a cluster on loopback. One in a given folder is kept for the next run."""
    binaries = postgres_binaries()
    data = Path(folder or tempfile.mkdtemp(prefix="usher-postgres-"))
    data.mkdir(parents=True, exist_ok=True)
    owner = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
    if owner:
        shutil.chown(data, owner)

    def run(program, *arguments):
        subprocess.run(
            [binaries / program, "-D", data, *arguments], user=owner, cwd="/", check=True, capture_output=True
        )

    if not (data / "PG_VERSION").exists():
        run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync")
    port = free_port()
    options = f"-p {port} -h 127.0.0.1 -k {data} -c fsync=off -c full_page_writes=off"
    run("pg_ctl", "start", "--wait", "--log", data / "log", "-o", options)
    try:
        yield Cluster(binaries, port)
    finally:
        run("pg_ctl", "stop", "--mode=fast")
        if not folder:
            shutil.rmtree(data)
