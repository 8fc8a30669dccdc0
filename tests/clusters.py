"""A throw-away PostgreSQL on loopback, which a test may stop and start."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path


def find_postgres():
    """The folder that holds the server's programs. Debian keeps them off PATH."""
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    return Path(found[-1]).parent if found[-1] else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class Cluster:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self.user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL will not run as root.
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")

    def _run(self, program, *args):
        command = [find_postgres() / program, "--pgdata", self.folder / "data", *args]
        done = subprocess.run(command, user=self.user, cwd="/", capture_output=True, text=True)
        assert done.returncode == 0, done.stderr

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync=off"
        self._run("pg_ctl", "--log", self.folder / "log", "--options", options, "--wait", "start")

    def stop(self):
        self._run("pg_ctl", "--mode", "fast", "--wait", "stop")

    @contextmanager
    def down(self):
        self.stop()
        try:
            yield
        finally:
            self.start()


@contextmanager
def running_cluster():
    # Not under pytest's folder, which another user cannot enter.
    with tempfile.TemporaryDirectory(prefix="fk-postgres-") as folder:
        cluster = Cluster(Path(folder))
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
