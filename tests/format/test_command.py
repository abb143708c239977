"""npcc fmt: its style, and what it does to files."""

import os
import subprocess
import unittest
from pathlib import Path

from scratch_case import ScratchCase

HERE = Path(__file__).parent
MESSY = "const  a=1\n"
TIDY = "const a = 1\n"


def piped(content: bytes, *options: str) -> tuple[int, bytes]:
    done = subprocess.run([os.environ["NPCC"], "fmt", *options, "-"], input=content, capture_output=True, check=False)
    return done.returncode, done.stdout


class Format(ScratchCase):
    def test_the_style(self) -> None:
        self.maxDiff = None
        self.assertEqual(piped((HERE / "messy.txt").read_bytes())[1].decode(), (HERE / "tidy.txt").read_text("utf-8"))

    def test_line_ends_and_a_byte_order_mark_stay(self) -> None:
        self.assertEqual(
            piped(b"\xef\xbb\xbf/* a\r\n*/\r\nconst a=1"), (0, b"\xef\xbb\xbf/* a\r\n*/\r\nconst a = 1\r\n")
        )
        self.assertEqual(piped(b"\n \n"), (0, b""))

    def test_files_are_rewritten_with_their_permissions_and_links(self) -> None:
        self.write("real.npc", MESSY).chmod(0o640)
        (self.folder / "link.npc").symlink_to("real.npc")
        untouched = self.write("tidy.npc", TIDY).stat().st_ino
        self.assertEqual(self.npcc("fmt", "link.npc", "tidy.npc").stdout, "")
        self.assertEqual((self.read("real.npc"), (self.folder / "real.npc").stat().st_mode & 0o777), (TIDY, 0o640))
        self.assertTrue((self.folder / "link.npc").is_symlink())
        self.assertEqual((self.folder / "tidy.npc").stat().st_ino, untouched)
        self.assertEqual(len(list(self.folder.iterdir())), 3)

    def test_check_names_the_files_and_changes_none(self) -> None:
        self.write("a.npc", MESSY)
        self.write("b.npc", TIDY)
        self.assertEqual(self.npcc("fmt", "--check", "a.npc", "b.npc", code=1).stdout, "a.npc\n")
        self.assertEqual(self.read("a.npc"), MESSY)
        self.npcc("fmt", "--check", "b.npc")
        self.assertEqual(piped(MESSY.encode(), "--check"), (1, b"<stdin>\n"))

    def test_a_syntax_error_leaves_that_file_alone(self) -> None:
        self.write("wrong.npc", MESSY + "const b = 1 and 2\n")
        self.write("unknown.npc", "const  a=nothing\n")
        self.assertIn(
            "wrong.npc:2:13: error", self.npcc("fmt", "wrong.npc", "missing.npc", "unknown.npc", code=1).stderr
        )
        self.assertEqual(self.read("wrong.npc"), MESSY + "const b = 1 and 2\n")
        self.assertEqual(self.read("unknown.npc"), "const a = nothing\n")
        self.assertEqual(piped(b"const"), (1, b""))
        self.assertEqual(piped(TIDY.encode("utf-16")), (1, b""))

    @unittest.skipIf(os.geteuid() == 0, "root may write any file")
    def test_a_read_only_file_is_refused(self) -> None:
        self.write("a.npc", MESSY).chmod(0o444)
        self.assertIn("cannot write", self.npcc("fmt", "a.npc", code=1).stderr)
        self.assertEqual(self.read("a.npc"), MESSY)


if __name__ == "__main__":
    unittest.main()
