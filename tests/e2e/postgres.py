"""A PostgreSQL of its own, on loopback in a temporary folder.

postgres.py PROGRAM... runs each with its URL in ROOKERY_TEST_DATABASE.
"""
import os
import pwd
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

PASSWORD = "tempo-and-space"
TOOLS = Path(subprocess.run(["pg_config", "--bindir"], capture_output=True, text=True,
                            check=True).stdout.strip())


class Cluster:
    def __init__(self, durable=False):
        self.folder = Path(tempfile.mkdtemp(prefix="rookery-postgres-"))
        nobody = pwd.getpwnam("nobody")  # PostgreSQL does not run as root
        self.account = {"user": nobody.pw_uid, "group": nobody.pw_gid} if os.geteuid() == 0 else {}
        if self.account:
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        self.run("initdb", "--no-sync", "--encoding=UTF8", "--locale=C", "--username=rookery",
                 "--auth=scram-sha-256", "--pwfile=password", "data")
        self.options = (f"-h 127.0.0.1 -p {self.port} -k '' " + ("" if durable else "-F"))

    def run(self, tool, *args):
        subprocess.run([TOOLS / tool, *args], cwd=self.folder, check=True,
                       stdout=subprocess.DEVNULL,
                       **self.account)

    def url(self, port=None, password=PASSWORD):
        place = f"127.0.0.1:{port or self.port}"
        return f"postgresql://rookery:{password}@{place}/postgres?sslmode=disable"

    def sql(self, text):
        return subprocess.run([TOOLS / "psql", "-qAt", self.url(), "-c", text], check=True,
                              text=True,
                              capture_output=True).stdout.strip()

    def start(self):
        self.run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", self.options)

    def stop(self, mode="immediate"):
        """By default as abruptly as a crash."""
        self.run("pg_ctl", "stop", "--wait", "-D", "data", f"--mode={mode}")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class Cable:
    """Passes connections on to a cluster, until it is told to misbehave."""

    def __init__(self, cluster):
        self.cluster = cluster
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = cluster.url(self.listener.getsockname()[1])
        self.speaks = threading.Event()  # while it is clear, nothing gets through
        self.speaks.set()
        self.cut_after = None  # bytes, the answer to which is lost with its connection
        self.cuts = 0
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while True:
                near = self.listener.accept()[0]
                threading.Thread(target=self.connect, args=[near], daemon=True).start()

    def connect(self, near):
        with suppress(OSError), near, socket.create_connection(("127.0.0.1",
                                                                self.cluster.port)) as far:
            doomed = threading.Event()
            threading.Thread(target=self.carry_questions, args=[near, far, doomed],
                             daemon=True).start()
            for end in near, far:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            while (answer := far.recv(1 << 16)) and not doomed.is_set():
                self.speaks.wait()
                near.sendall(answer)
            near.shutdown(socket.SHUT_RDWR)

    def carry_questions(self, near, far, doomed):
        with suppress(OSError):
            while question := near.recv(1 << 16):
                self.speaks.wait()
                if self.cut_after and self.cut_after in question:
                    self.cut_after = None
                    self.cuts += 1
                    doomed.set()
                far.sendall(question)
            far.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.speaks.set()
        self.listener.close()


if __name__ == "__main__":
    with Cluster() as cluster:
        env = os.environ | {"ROOKERY_TEST_DATABASE": cluster.url(),
                            "PATH": f"{TOOLS}:{os.environ['PATH']}"}
        sys.exit(any([subprocess.run([program], env=env).returncode for program in sys.argv[1:]]))
