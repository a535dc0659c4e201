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

    def test_offsets_that_count_the_space_before_a_word_give_the_same_spans(self):
        text = "We met  Osk Tave in\nIldra"
        offsets = bio.trimmed(text, [(0, 0), (0, 2), (2, 6), (6, 7), (7, 11), (11, 16), (16, 19), (19, 20), (20, 25)])
        spans = [(8, 11, 0), (12, 16, 0), (20, 25, 1)]
        tags = bio.encode(offsets, spans)
        self.assertEqual(tags, [bio.IGNORED, 0, 0, bio.IGNORED, 1, 1, 0, bio.IGNORED, 3])
        self.assertEqual(list(bio.decode([(offsets, tags, [1] * 9)])), spans)

    def test_a_token_of_white_space_does_not_end_a_span(self):
        offsets = bio.trimmed("Osk  Tave", [(0, 3), (3, 4), (4, 9)])
        self.assertEqual(list(bio.decode([(offsets, [1, 0, 2], [1] * 3)])), [(0, 9, 0)])


if __name__ == "__main__":
    unittest.main()
