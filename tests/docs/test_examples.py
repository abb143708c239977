"""The checker of the manual's examples notices each kind of wrong one.

usage: test_examples.py NPCC
"""

import sys
import tempfile
import unittest
from pathlib import Path

from examples import check_page

NPCC = Path(sys.argv.pop())
BEHAVIOR = "behavior b { blackboard { n: int = 1 }; state s { } }\n"


class Examples(unittest.TestCase):
    def expect_faults(self, count: int, text: str) -> None:
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder)
            (root / "game.c").write_text("first();\n    second();\nthird();\n", encoding="utf-8")
            (root / "page.md").write_text(text, encoding="utf-8")
            faults = check_page(NPCC, root, root / "page.md")
        self.assertEqual(len(faults), count, faults)

    def test_a_behavior_must_compile_and_pass(self) -> None:
        self.expect_faults(0, f'```npc\n{BEHAVIOR}test "t" for b {{ expect n == 1 }}\n```\n')
        self.expect_faults(1, f'```npc\n{BEHAVIOR}test "t" for b {{ expect n == 2 }}\n```\n')
        self.expect_faults(1, "- item\n\n  ```npc\n  behavior\n  ```\n")

    def test_a_promised_error_must_come(self) -> None:
        self.expect_faults(0, "```npc error=syntax\nbehavior\n```\n")
        self.expect_faults(1, "```npc error=cycle\nbehavior\n```\n")
        self.expect_faults(1, f"```npc warning=unused\n{BEHAVIOR}```\n")

    def test_an_excerpt_must_stand_in_its_file_in_order(self) -> None:
        self.expect_faults(0, "<!-- from: game.c -->\n```c\nsecond();\n...\nthird();\n```\n")
        self.expect_faults(1, "<!-- from: game.c -->\n```c\nthird();\nfirst();\n```\n")
        self.expect_faults(1, "<!-- from: gone.c -->\n```c\nfirst();\n```\n")
        self.expect_faults(1, "```c\nfirst();\n```\n")

    def test_commands_must_succeed_and_see_earlier_files(self) -> None:
        self.expect_faults(0, f"```npc file=b.npc\n{BEHAVIOR}```\n```sh\nnpcc check b.npc\n```\n")
        self.expect_faults(1, "```sh\nnpcc check b.npc\ntrue\n```\n")

    def test_a_link_must_lead_somewhere(self) -> None:
        self.expect_faults(0, "# The `top` line\n[a](game.c) [b](page.md#the-top-line) [c](https://example.org)\n")
        self.expect_faults(2, "[a](gone.md) [b](#nowhere)\n")


if __name__ == "__main__":
    unittest.main()
