"""A friend who takes the other seat of a game over HTTP."""
import re

from server import ServerTest

LINK = re.compile(r"http://127\.0\.0\.1:\d+/#token=(\w{26})")
INVITING = ("--new", "--opponent", "remote", "--colour", "white")


class FriendTest(ServerTest):
    def take_seat(self, shown):
        """With the link that a text shows."""
        self.bearer = {"Authorization": f"Bearer {LINK.search(shown)[1]}"}
        self.game = "/v1/games/" + self.request("GET", "/v1/board", None, self.bearer).body["game"]

    def arrive(self):
        """The friend is present while this stream is open."""
        connection = self.connect()
        connection.request("GET", f"{self.game}/events", headers=self.bearer)
        self.addCleanup(connection.getresponse().close)

    def friend_sends(self, path, body=None):
        answer = self.request("POST", f"{self.game}/{path}", body or {}, self.bearer)
        self.assertLess(answer.status, 300, answer.body)
        return answer.body

    def friend_plays(self, move):
        self.friend_sends("moves", {"move": move})

    def friend_acts(self, action):
        self.friend_sends("actions", {"action": action})

    def profile_names(self):
        return [profile["name"] for profile in self.ask("profiles")]
