"""What the viewer's tests share. Usage of each: TEST.py NPCC RECORD_TRACES chromium|firefox|none [TESTS]"""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from browser import Browser, Chromium, Firefox

NPCC = str(Path(sys.argv.pop(1)).resolve())
RECORDER = str(Path(sys.argv.pop(1)).resolve())
BROWSERS: dict[str, type[Chromium] | type[Firefox]] = {"chromium": Chromium, "firefox": Firefox}
BROWSER = BROWSERS.get(sys.argv.pop(1))
SCRATCH = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
FOLDER = Path(SCRATCH.name)
LAST_ENTITY = str(2**64 - 1)


def npcc(code: int, *arguments: str) -> "subprocess.CompletedProcess[str]":
    done = subprocess.run([NPCC, *arguments], cwd=FOLDER, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == code, done.stderr
    return done


class PageCase(unittest.TestCase):
    browser: Browser

    def setUp(self) -> None:
        self.browser.resize(1280, 800)

    def tearDown(self) -> None:
        self.assertEqual(self.browser.take_errors(), [])

    def open(self, name: str, fragment: str = "") -> None:
        npcc(0, "view", f"{name}.trace")
        self.browser.open((FOLDER / f"{name}.html").as_uri() + fragment)

    def open_test(self, code: int, source: str, fragment: str = "") -> None:
        (FOLDER / "t.npc").write_text(source)
        npcc(code, "test", "--view", "t.npc")
        self.browser.open((FOLDER / "npc-test.html").as_uri() + fragment)

    def shows(self, selector: str, *expected: str) -> None:
        self.assertEqual(self.browser.texts(selector), list(expected))

    def assert_tick(self, tick: int) -> None:
        self.assertRegex(self.browser.texts("#tick")[0], rf"^tick {tick}\b")

    def assert_in_sight(self, selector: str) -> None:
        """Nothing covers or clips its middle."""
        box = self.browser.box(selector)
        there = f"document.elementFromPoint({box['left'] + box['width'] / 2}, {box['top'] + box['height'] / 2})"
        self.assertTrue(self.browser.evaluate(f"Boolean({there}?.closest('{selector}'))"), f"{selector} at {box}")


def main() -> None:
    with SCRATCH:
        if BROWSER and not shutil.which(BROWSER.PROGRAM):
            print(f"skipped: {BROWSER.PROGRAM} is not on PATH")
            sys.exit(77)
        subprocess.run([RECORDER], cwd=FOLDER, check=True)
        if BROWSER:
            PageCase.browser = BROWSER(FOLDER / "profile")
        try:
            unittest.main()
        finally:
            if BROWSER:
                PageCase.browser.close()
