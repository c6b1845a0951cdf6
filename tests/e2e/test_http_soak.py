"""The short form of tests/bench/soak.py. Under ASan, a leak spoils the server's exit status."""
import mixed_play


class Soak(mixed_play.MixedPlay):
    def test_mixed_play_leaves_nothing_behind(self):
        self.begin(seed=1)
        for activity, weight in self.weights.items():
            for _ in range(1 if weight < 2 else 12):
                self.act(activity)
                self.act(self.play_move)
        self.come_to_rest()
        self.stop()
