"""Tests `npcc explain` and `npcc stats`: test_commands.py NPCC SOURCE_FOLDER."""

import re
import subprocess
import sys
import tempfile
import textwrap
import unittest
from pathlib import Path

NPCC, ROOT = sys.argv[1], Path(sys.argv[2])
SLEEPERS = str(ROOT / "tests/analysis/sleepers.npc")


def npcc(*arguments: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([NPCC, *arguments], capture_output=True, encoding="utf-8", errors="replace", check=False)


def run_example(source: str) -> "subprocess.CompletedProcess[str]":
    """Bytes that are not UTF-8 are written as escapes in the manual."""
    content = re.sub(rb"\\x([0-9a-f]{2})", lambda escape: bytes([int(escape[1], 16)]), textwrap.dedent(source).encode())
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "example.npc")
        path.write_bytes(content)
        return npcc("test" if b'test "' in content else "check", "-Werror", str(path))


class Explain(unittest.TestCase):
    def test_every_code_that_the_compiler_reports_is_explained(self) -> None:
        sources = "".join(path.read_text("utf-8") for path in ROOT.glob("compiler/**/*.c"))
        used = re.findall(r'(?:report_error|report_warning|add_finding)\([^";]*"([a-z-]+)",|code\[\] = "(.*)"', sources)
        codes = {direct or named for direct, named in used}
        self.assertGreater(len(codes), 12)
        self.assertLessEqual(codes, set(npcc("explain").stdout.split()))

    def test_the_wrong_example_gets_its_code_and_the_right_one_none(self) -> None:
        for code in npcc("explain").stdout.split():
            with self.subTest(code):
                _, wrong, right = re.split(r"^(?:Wrong|Right):$", npcc("explain", code).stdout, flags=re.MULTILINE)
                refused, accepted = run_example(wrong), run_example(right)
                self.assertEqual(set(re.findall(r" \[([a-z-]+)\]$", refused.stderr, re.MULTILINE)), {code})
                self.assertEqual((accepted.returncode, accepted.stderr), (0, ""))

    def test_a_misspelt_code_is_a_usage_error_with_the_nearest(self) -> None:
        result = npcc("explain", "unreachible")
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn("did you mean 'unreachable'", result.stderr)


class Stats(unittest.TestCase):
    def number(self, label: str, *arguments: str) -> int:
        return int(re.findall(rf"^  {label} +(\d+)", npcc("stats", SLEEPERS, *arguments).stdout, re.MULTILINE)[0])

    def test_each_leaf_is_said_to_sleep_or_what_keeps_it_awake(self) -> None:
        result = npcc("stats", SLEEPERS, "--behavior", "sleepers")
        self.assertIn("12, of which 3 can sleep, and 3 more at times", result.stdout)
        leaves = dict(re.findall(r"^    (\S+) +(.*)$", npcc("stats", SLEEPERS).stdout, re.MULTILINE))
        for path, verdict in leaves.items():
            self.assertEqual("awake" in path, verdict.startswith("awake"), path)
        self.assertEqual(leaves["ticks.walks"], "sleeps, but for the ticks of look, walk")
        self.assertRegex(leaves["awake_every"], r"every 0s \(.*sleepers.npc:14\)")
        self.assertRegex(leaves["awake_transition"], r"asks clear \(.*sleepers.npc:9\) at times; otherwise sleeps$")
        self.assertRegex(leaves["reacting.awake_own"], r"asks clear \(.*sleepers.npc:22\)$")
        self.assertRegex(leaves["watching.awake_changed"], r"asks clear \(.*\)$")
        self.assertRegex(leaves["awake_looping"], r"loops without waiting \(.*\) at times; otherwise sleeps")
        self.assertRegex(leaves["timed.sleeps_between"],
                         r"ticks of look, and for every 250ms \(.*npc:\d+\), every 1s \* n \(.*npc:\d+\)$")

    def test_sizes_follow_the_behavior_and_the_world(self) -> None:
        self.assertEqual((self.number("states", "-b", "tiny"), self.number("states")), (1, 16))
        self.assertLess(self.number("table bytes", "-b", "tiny"), self.number("table bytes"))
        self.assertLess(self.number("bytes per agent"), self.number("bytes per agent", "--signal-queue", "64"))

    def test_mistakes_print_no_figures(self) -> None:
        for status, *arguments in [
            ("1", SLEEPERS, "-b", "absent"),
            ("1", str(ROOT / "behaviors/common.npc")),
            ("1", str(ROOT / "absent.npc")),
            ("2", SLEEPERS, "--signal-queue", "0"),
        ]:
            result = npcc("stats", *arguments)
            self.assertEqual((result.returncode, result.stdout), (int(status), ""))
            self.assertIn("error", result.stderr)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
