"""Every command, flag, route, JSON member and bundled name of a release is still there."""
import surface
from releases import frozen


class FrozenSurface(surface.SurfaceTest):
    def test_nothing_is_gone(self):
        now = self.surface()
        for path in frozen("surface.txt"):
            self.assertEqual([fact for fact in path.read_text().splitlines() if fact not in now],
                             [])
