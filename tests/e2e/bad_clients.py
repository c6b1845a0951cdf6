"""Clients that stall or vanish, and a view of what the server holds for them."""
import json
import os
import socket
import struct
import time
from contextlib import suppress

from harness import PATIENCE
from server import ServerTest

# The starts of requests that any number of further letters leave unfinished.
OPEN_HEADER = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nX-Slow: "
OPEN_BODY = b"POST /v1/position HTTP/1.1\r\nHost: localhost\r\nContent-Length: 200000\r\n\r\n"
REFUSED_BODY = OPEN_BODY.replace(b"200000", b"900000")

# Closing a file drops its locks, so SQLite keeps a closed connection's descriptor for the next.
# The store has two passing connections: for a checkpoint, and to look for damage.
STORE_SPARES = 2


def request_bytes(method, path, body=None):
    content = b"" if body is None else json.dumps(body).encode()
    head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(content)}\r\n\r\n"
    return head.encode() + content


class BadClient:
    """Sends its bytes and reads nothing. Its window is small, so that a little fills it."""

    def __init__(self, port, sent=b""):
        self.socket = socket.socket()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        self.socket.settimeout(PATIENCE)
        self.socket.connect(("127.0.0.1", port))
        self.socket.sendall(sent)

    def trickle(self):
        with suppress(ConnectionError):
            self.socket.send(b"a")

    def await_answer(self):
        self.socket.recv(1, socket.MSG_PEEK)

    def hang_up(self):
        """Sends a FIN. Closing with an answer unread would send an RST."""
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_WR)

    def reset(self):
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.close()

    def close(self):
        self.socket.close()


class WatchedServerTest(ServerTest):
    def serve(self, *args, **options):
        """Also counts the descriptors, once a game and a stream have opened what stays open."""
        super().serve(*args, **options)
        sockets = self.sockets()
        game = self.new_game(opponent="human")
        follower = BadClient(self.port, request_bytes("GET", game + "/events"))
        follower.await_answer()
        self.request("DELETE", game)
        follower.close()
        self.until(lambda: self.sockets() == sockets, "the first clients are still held")
        self.baseline = len(self.descriptors())

    def descriptors(self):
        """What each of the server's descriptors is open on, but for SQLite's spare ones."""
        folder = f"/proc/{self.server.process.pid}/fd"
        found = []
        for name in os.listdir(folder):
            with suppress(FileNotFoundError):
                found.append(os.readlink(f"{folder}/{name}"))
        for spare in [each for each in found if each.endswith("/games.db")][1:1 + STORE_SPARES]:
            found.remove(spare)
        return found

    def sockets(self):
        return sum(each.startswith("socket:") for each in self.descriptors())

    def until(self, condition, complaint):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline, complaint)
            time.sleep(0.02)

    def await_baseline(self, meanwhile=lambda: None):
        """Others are served all the while. Connections are accepted in order, so the first
        answer also shows that the server has met every earlier client."""
        def settled():
            meanwhile()
            self.assertEqual(self.request("GET", "/healthz").status, 200)
            time.sleep(0.02)  # or this very request would often be counted
            return len(self.descriptors()) == self.baseline

        self.until(settled, "the server still holds descriptors")
