"""`npcc pack` and `npcc watch`."""

import os
import subprocess
import unittest

from scratch_case import ScratchCase


class PackCase(ScratchCase):
    def setUp(self) -> None:
        super().setUp()
        self.write("ai/common.npc", "const full = 6")
        self.write("ai/guard.npc",
                   'import "common.npc"\nbehavior guard { blackboard { ammo: int = full }\nstate a {} }')

    def pack(self, name: str = "ai/guard.npcpack") -> bytes:
        return (self.folder / name).read_bytes()


class Pack(PackCase):
    def test_a_pack_is_the_same_wherever_it_is_written(self) -> None:
        self.npcc("pack", "ai/guard.npc")
        self.npcc("pack", self.folder / "ai/guard.npc", "-o", "named.bin")
        self.npcc("pack", "ai/guard.npc", "ai/common.npc", "-o", "flat")
        self.npcc("pack", "ai/guard.npc", "--root", ".", "-o", "tree", "--depfile", "rule.d")
        for other in ("named.bin", "flat/guard.npcpack", "tree/ai/guard.npcpack"):
            self.assertEqual(self.pack(other), self.pack())
        self.assertIn("common.npc", self.read("rule.d"))

    def test_no_debug_leaves_the_source_text_out(self) -> None:
        self.npcc("pack", "ai/guard.npc")
        self.assertIn(b"guard.npc", self.pack())
        self.npcc("pack", "ai/guard.npc", "--no-debug")
        self.assertNotIn(b"guard.npc", self.pack())

    def test_after_a_mistake_nothing_is_written(self) -> None:
        self.write("other/guard.npc", "behavior")
        self.npcc("pack", "ai/guard.npc", "other/guard.npc", code=1)
        self.assertIn("would both be packed",
                      self.npcc("pack", "ai/guard.npc", "other/guard.npc", "-o", "x", code=2).stderr)
        self.assertIn("no behavior", self.npcc("pack", "ai/common.npc", code=1).stderr)
        self.assertEqual(list(self.folder.rglob("*.npcpack")), [])


class Watch(PackCase):
    def test_it_repacks_on_save_and_keeps_the_last_good_pack(self) -> None:
        command = [os.environ["NPCC"], "watch", "ai/guard.npc", "--interval", "5"]
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              text=True) as watch:

            def save(name: str, text: str, answer: str) -> str:
                if name:
                    self.write("draft", text).replace(self.folder / name)
                said = ""
                for line in watch.stdout or []:
                    said += line
                    if line.startswith(("packed", "left")):
                        break
                self.assertIn(answer, said)
                return said

            try:
                save("", "", "packed ai/guard.npcpack")
                first = self.pack()
                save("ai/common.npc", "const full = 7", "packed")
                second = self.pack()
                self.assertNotEqual(second, first)
                self.assertIn("common.npc:1:", save("ai/common.npc", "const full =", "left ai/guard.npcpack as it was"))
                save("ai/guard.npc", 'import "later.npc"\nbehavior guard { state b {} }', "left")
                self.assertEqual(self.pack(), second)
                save("ai/later.npc", "", "packed")
                self.assertNotEqual(self.pack(), second)
            finally:
                watch.terminate()

    def test_a_failed_write_is_tried_again_without_another_save(self) -> None:
        obstacle = self.folder / "ai/guard.npcpack"
        obstacle.mkdir()
        command = [os.environ["NPCC"], "watch", "ai/guard.npc", "--interval", "5"]
        with subprocess.Popen(command, cwd=self.folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              text=True) as watch:
            try:
                lines = iter(watch.stdout or [])
                self.assertIn("cannot write", next(lines))
                obstacle.rmdir()
                self.assertIn("packed ai/guard.npcpack\n", lines)
            finally:
                watch.terminate()
        self.npcc("pack", "ai/guard.npc", "-o", "wanted.npcpack")
        self.assertEqual(self.pack(), self.pack("wanted.npcpack"))

    def test_a_missing_file_is_an_error(self) -> None:
        self.assertIn("none.npc", self.npcc("watch", "none.npc", code=1).stderr)


if __name__ == "__main__":
    unittest.main()
