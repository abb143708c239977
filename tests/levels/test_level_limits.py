"""`npcc deps` at its limits and past them. test_level_objects.c has those that take a large file."""

import unittest

from level_case import Json, LevelCase, thing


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
        self.deps(self.world("()()[" + "a" * 1018 + "]"))
        self.refuses(self.world("()()[" + "a" * 1019 + "]"), "limit is 1024 bytes")

    def test_the_steps_of_a_match(self) -> None:
        world = self.world(r"^(a*)*(a|aa)+\d")
        self.tmx("", name="aaaa.tmx")
        self.deps(world)
        self.tmx("", name="a" * 70 + ".tmx")
        self.refuses(world, "patterns[0]", "match limit exceeded", "a" * 70)

    def test_the_members_of_an_objects_classes(self) -> None:
        def project(*types: Json) -> None:
            self.put("a.tiled-project", {"propertyTypes": [{"useAs": ["object", "property"], **each} for each in types]})

        level = self.tmj({"type": "Rat"})
        project({"name": "Rat", "members": [{"name": f"m{i}"} for i in range(65536)]})
        self.deps(level)
        project({"name": "Rat", "members": [{"name": f"m{i}"} for i in range(65537)]})
        self.refuses(level, "a.tiled-project", "limit of 65536 members")
        doubling = [{"name": "Rat" + "+" * depth, "members": [
            {"name": name, "type": "class", "propertyType": "Rat" + "+" * (depth + 1)} for name in "ab"]}
            for depth in range(60)]
        project(*doubling)
        self.refuses(level, "limit of 65536 members")


if __name__ == "__main__":
    unittest.main()
