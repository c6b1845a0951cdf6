"""Runs the HTTP front end on a free port of loopback."""
import json
import signal
import time
from collections import namedtuple
from contextlib import closing
from http.client import HTTPConnection

from harness import PATIENCE, ProgramTest

# `body` is parsed where it is JSON, and otherwise bytes.
Answer = namedtuple("Answer", "status headers body")


def bearer(holder):
    """The headers of whoever has that token."""
    return {"Authorization": f"Bearer {holder['token']}"}


class ServerTest(ProgramTest):
    def serve(self, *args, **options):
        """Starts a server, which must stop cleanly at the end unless the test has ended it."""
        self.log_file = self.home / "server.log"
        with self.log_file.open("ab") as log:
            self.server = self.converse("--frontend", "http", "--set", "http.port=0", *args,
                                        stderr=log, **options)
        self.addCleanup(self.stop, self.server)
        self.url = self.server.hear().removeprefix("listening on ")
        self.port = int(self.url.rsplit(":", 1)[1])

    def stop(self, server=None):
        process = (server or self.server).process
        if process.returncode is None:
            process.send_signal(signal.SIGTERM)
            self.assertEqual(process.wait(PATIENCE), 0, self.log_file.read_text()[-3000:])

    def connect(self):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        self.addCleanup(connection.close)
        return connection

    def request(self, method, path, body=None, headers=None):
        """Sends bytes as they are, and any other body as JSON."""
        raw = body if body is None or isinstance(body, bytes) else json.dumps(body)
        headers = {"Content-Type": "application/json"} | (headers or {})
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, path, raw, headers)
            response = connection.getresponse()
            content = response.read()
        if content and "json" in response.getheader("Content-Type", ""):
            content = json.loads(content)
        return Answer(response.status, response.headers, content)

    def new_game(self, **settings):
        """The path of a new game."""
        answer = self.request("POST", "/v1/games", settings)
        self.assertEqual(answer.status, 201, answer.body)
        return answer.headers["Location"]

    def events(self, path, headers=None):
        """The states of an event stream, which is open when this returns."""
        connection = self.connect()
        connection.request("GET", path, headers=headers or {})
        response = connection.getresponse()
        self.addCleanup(response.close)
        self.assertEqual(response.status, 200)
        return self._states(response, time.monotonic() + PATIENCE)

    def _states(self, stream, deadline):
        """Heartbeats keep the socket's own timeout from ever ending a vain wait."""
        for line in stream:
            if line.startswith(b"data:"):
                yield json.loads(line[5:])
            else:
                self.assertLess(time.monotonic(), deadline, "no event came")
