"""`npcc deps` at its limits and past them. test_level_objects.c has those that take a large file."""

import unittest

from level_case import LevelCase, thing


class Limits(LevelCase):
    def world(self, pattern: str) -> str:
        return self.put("a.world", {"patterns": [{"regexp": pattern}]})

    def test_a_path(self) -> None:
        self.assertEqual(self.paths(self.tmj(thing("Rat", treePath="a" * 1023))), ["a" * 1023])
        self.refuses(self.tmj(thing("Rat", treePath="a" * 1024)), "limit of 1023")

    def test_the_name_of_a_class(self) -> None:
        self.assertIn("a" * 1023, self.deps(self.tmj({"type": "a" * 1023}), "--json").stdout)
        self.refuses(self.tmj({"type": "a" * 1024}), "limit of 1023")

    def test_folders_of_prefabs(self) -> None:
        self.write("prefabs/" + "d/" * 256 + "note.txt", "")
        self.deps(self.tmj())
        self.write("prefabs/" + "d/" * 257 + "note.txt", "")
        self.refuses(self.tmj(), "limit of 256")

    def test_the_bytes_of_a_pattern(self) -> None:
        self.deps(self.world("[" + "a" * 1022 + "]"))
        self.refuses(self.world("[" + "a" * 1023 + "]"), "too large")

    def test_the_steps_of_a_pattern(self) -> None:
        self.deps(self.world("a{1024}"))
        self.refuses(self.world("a{1025}"), "too large")

    def test_the_groups_of_a_pattern(self) -> None:
        self.deps(self.world("(?:" * 32 + "a" + ")" * 32))
        self.refuses(self.world("(?:" * 33 + "a" + ")" * 33), "nest too deep")


if __name__ == "__main__":
    unittest.main()
