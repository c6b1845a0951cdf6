"""GET /metrics, and what /healthz says of a file."""
import re
import sqlite3
from contextlib import closing

from openapi import DocumentedTest

SAMPLE = re.compile(r'(rookery_\w+(?:\{(?:\w+="[^"\\]*",?)+\})?) ([0-9.e+-]+)')


class Metrics(DocumentedTest):
    def samples(self):
        lines = self.expect(200, "GET", "/metrics").decode().splitlines()
        found = [SAMPLE.fullmatch(line) for line in lines
                 if not re.match("# (HELP|TYPE) rookery_", line)]
        self.assertNotIn(None, found)
        return {match[1]: float(match[2]) for match in found}

    def test_it_counts_by_route_and_status(self):
        self.serve()
        game = self.new_game(opponent="human")
        self.events(game + "/events")
        for move in "e4", "e4", "e5":
            self.request("POST", game + "/moves", {"move": move})
        self.request("GET", '/a"b')
        samples = self.samples()
        moves = 'rookery_requests_total{method="POST",route="/v1/games/{id}/moves",status="%d"}'
        self.assertEqual((samples[moves % 200], samples[moves % 422]), (2, 1))
        self.assertEqual(samples['rookery_request_seconds_bucket{le="+Inf"}'], 5)
        self.assertEqual([samples["rookery_" + name] for name in ("games", "streams", "store_up")],
                         [1, 1, 1])

    def test_health_fails_while_the_file_does(self):
        self.serve()
        game = self.new_game(opponent="human")
        with closing(sqlite3.connect(self.store)) as other:
            other.execute("BEGIN IMMEDIATE")
            self.expect(503, "POST", game + "/moves", {"move": "e4"})
            self.expect(503, "GET", "/healthz")
        self.expect(200, "GET", "/healthz")
