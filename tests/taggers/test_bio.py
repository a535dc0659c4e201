import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "resources" / "taggers"))
import bio  # noqa: E402


class BioTest(unittest.TestCase):
    def test_neighbours_stay_apart_and_the_longest_is_taught(self):
        offsets = [(0, 0), (0, 3), (4, 6), (6, 8), (9, 12), (0, 0)]
        tags = bio.encode(offsets, [(0, 3, 0), (4, 6, 1), (4, 8, 0)])
        self.assertEqual(tags, [bio.IGNORED, 1, 1, 2, 0, bio.IGNORED])
        self.assertEqual(bio.decode([(offsets, tags, [1, 0.9, 0.8, 0.7, 1, 1])]), {(0, 3, 0): 0.9, (4, 8, 0): 0.7})

    def test_a_span_survives_the_edge_of_a_window(self):
        characters = [(i, i + 1) for i in range(10)]
        windows = [(part, bio.encode(part, [(4, 8, 1)]), [1] * 6) for part in (characters[:6], characters[4:])]
        self.assertEqual(list(bio.decode(windows)), [(4, 8, 1)])


if __name__ == "__main__":
    unittest.main()
