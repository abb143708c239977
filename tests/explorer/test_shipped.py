"""`npcc explore` on the shipped behaviors."""

import unittest

from scratch_case import ROOT, ScratchCase


class ShippedBehaviors(ScratchCase):
    def test_nothing_is_found_in_them_and_all_is_reached(self) -> None:
        for path in sorted((ROOT / "behaviors").glob("*.npc")):
            with self.subTest(path.name):
                done = self.npcc("explore", "--work", 100000, "--agents", 2 if path.stem == "squad" else 1, path)
                self.assertEqual(done.stdout, "")
                # The boss overrides `can_be_grabbed` with false.
                missed = [line for line in done.stderr.splitlines() if ": never " in line]
                self.assertEqual([line for line in missed if path.stem != "boss" or "grabbed" not in line], [])


if __name__ == "__main__":
    unittest.main()
