"""`npcc view`, and its page in Chromium. Usage: test_viewer.py NPCC RECORD_TRACES [SUITE]"""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from browser import Browser

NPCC = str(Path(sys.argv.pop(1)).resolve())
RECORDER = str(Path(sys.argv.pop(1)).resolve())
SCRATCH = tempfile.TemporaryDirectory()
FOLDER = Path(SCRATCH.name)
LAST_ENTITY = str(2**64 - 1)


def npcc(code: int, *arguments: str) -> "subprocess.CompletedProcess[str]":
    done = subprocess.run([NPCC, *arguments], cwd=FOLDER, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == code, done.stderr
    return done


class ViewCommand(unittest.TestCase):
    def test_text_has_a_line_for_each_record_and_no_control_characters(self) -> None:
        lines = npcc(0, "view", "--text", "story.trace").stdout
        self.assertIn("tick 5: guard 1: calm -> combat.attack: on go -> combat (fixture.npc:8)\n", lines)
        self.assertNotIn("\x1b", lines)

    def test_one_entity_can_be_chosen(self) -> None:
        lines = npcc(0, "view", "--text", "--entity", LAST_ENTITY, "story.trace").stdout
        self.assertIn(f"guard {LAST_ENTITY}: destroy", lines)
        self.assertNotIn("guard 1:", lines)
        self.assertIn("no record of entity 5", npcc(1, "view", "--entity", "5", "story.trace").stderr)

    def test_what_is_no_trace_leaves_the_old_page_alone(self) -> None:
        (FOLDER / "bad.html").write_text("old")
        story = (FOLDER / "story.trace").read_bytes()
        newer = story[:8] + b"\3" + story[9:]
        damaged = [(b"", "empty"), (b"hello", "does not start"), (story[:-1], "cut short"), (newer, "another format")]
        for content, message in damaged:
            (FOLDER / "bad.trace").write_bytes(content)
            self.assertIn(message, npcc(1, "view", "bad.trace").stderr)
        self.assertEqual((FOLDER / "bad.html").read_text(), "old")

    def test_a_trace_cut_by_a_crash_is_shown_up_to_the_cut(self) -> None:
        story = (FOLDER / "story.trace").read_bytes()
        (FOLDER / "crash.trace").write_bytes(story + story[:100])
        done = npcc(1, "view", "--text", "crash.trace")
        self.assertIn(f"from byte {len(story)}: it is cut short", done.stderr)
        self.assertEqual(done.stdout, npcc(0, "view", "--text", "story.trace").stdout)

    def test_records_up_to_the_limit_are_shown_and_one_more_is_refused(self) -> None:
        with (FOLDER / "limit.trace").open("wb", buffering=0) as trace:
            trace.write((FOLDER / "thousand.trace").read_bytes() * 1000)
            self.assertEqual(npcc(0, "view", "--text", "limit.trace").stdout.count("\n"), 1000000)
            trace.write((FOLDER / "one.trace").read_bytes())
        self.assertIn("limit of 1000000 records", npcc(1, "view", "--text", "limit.trace").stderr)

    def test_a_file_up_to_the_limit_is_read_and_a_larger_one_is_refused(self) -> None:
        with (FOLDER / "huge.trace").open("wb") as trace:
            trace.truncate(96 << 20)
            self.assertIn("does not start", npcc(1, "view", "huge.trace").stderr)
            trace.truncate((96 << 20) + 1)
        self.assertIn(str(96 << 20), npcc(1, "view", "huge.trace").stderr)


class Page(unittest.TestCase):
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = Browser(FOLDER / "profile")
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self) -> None:
        errors, self.browser.errors = self.browser.errors, []
        self.assertEqual(errors, [])

    def open(self, name: str, fragment: str = "") -> None:
        npcc(0, "view", f"{name}.trace")
        self.browser.open((FOLDER / f"{name}.html").as_uri() + fragment)

    def shows(self, selector: str, *expected: str) -> None:
        self.assertEqual(self.browser.texts(selector), list(expected))

    def assert_tick(self, tick: int) -> None:
        self.assertRegex(self.browser.texts("#tick")[0], rf"^tick {tick}\b")

    def test_a_move_shows_its_path_cause_line_keys_memories_and_tasks(self) -> None:
        self.open("story")
        self.shows("#tree .active .name", "guard", "calm")
        self.browser.press("m")
        self.shows("#move > *", "calm → combat.attack", "on go -> combat", "transition", "tick 5 · fixture.npc:8")
        self.shows("#keys tr:first-child", "ammo 6")
        self.browser.press("ArrowRight")
        self.assert_tick(6)
        self.shows("#tree .active .name", "guard", "combat", "attack")
        self.shows("#keys tr:first-child", "ammo 5 tick 5")
        self.shows("#memories tr", "sight entity(9), confidence: 0.5 until 10")
        self.shows("#tasks td:first-child", "watch", "aim")
        self.browser.press("m", "ArrowRight")
        self.shows("#memories tr", "none")
        self.browser.press("M", "M", shift=True)
        self.assert_tick(5)

    def test_keys_step_through_ticks_and_events_and_stop_at_the_ends(self) -> None:
        self.open("story")
        self.browser.press("ArrowLeft", "ArrowDown")
        self.shows("#events .current .grow", "watch")
        self.browser.press("ArrowDown", "ArrowDown", "ArrowUp")
        self.shows("#events .current .grow", "walk")
        self.browser.press("ArrowRight", shift=True)
        self.assert_tick(11)
        self.browser.press("End", "ArrowRight", "ArrowDown")
        self.assert_tick(15)
        self.browser.press("Home")
        self.assert_tick(0)

    def test_the_timeline_is_scrubbed_and_zoomed(self) -> None:
        self.open("story")
        self.browser.click("#timeline", 0.99)
        self.assert_tick(15)
        self.browser.press("+")
        self.browser.click("#timeline", 0.11)
        self.assert_tick(7)
        self.browser.press("0")
        self.browser.click("#timeline", 0.11)
        self.assert_tick(0)

    def test_agents_are_searched_by_entity_and_by_state(self) -> None:
        self.open("story", "#tick=6")
        self.browser.press("/")
        self.browser.call("Input.insertText", text="attack")
        self.shows("#agents .who", "guard 1")
        self.browser.evaluate("document.getElementById('search').select()")
        self.browser.call("Input.insertText", text="guard 1844")
        self.browser.press("Enter", "End")
        self.shows("#agents .current .who", f"guard {LAST_ENTITY}")
        self.shows("#path", "not there")

    def test_problems_stand_out_and_can_be_visited(self) -> None:
        self.open("story", f"#entity={LAST_ENTITY}")
        self.shows(".chip", "1 fault", "2 rollbacks", "3 spent budgets")
        self.browser.press("p")
        self.shows("#events .current.problem .kind", "fault")
        self.browser.click(".chip:nth-child(2)")
        self.shows("#events .current .grow", "broken · failed")
        self.browser.press("[")
        self.assertIn("1 dropped signal", self.browser.texts(".chip"))
        self.browser.click("#filter")
        self.browser.call("Input.insertText", text="dropped")
        self.shows("#events .row", "7 dropped jam")

    def test_text_from_the_game_stays_text_and_nothing_is_fetched(self) -> None:
        self.open("story")
        self.assertIn("<img src=x onerror='window.ran = 1'> <!-- &amp; /*SCRIPT*/", self.browser.texts("#keys")[0])
        self.assertEqual(self.browser.evaluate("[window.ran, document.images.length]"), [None, 0])
        self.assertEqual(self.browser.requests, [(FOLDER / "story.html").as_uri()])

    def test_a_checkpoint_takes_agents_back_while_the_timeline_goes_on(self) -> None:
        self.open("rewind")
        self.browser.press("End")
        self.assert_tick(2)
        self.shows("#agents .row", "guard 1 calm", "guard 2")
        self.shows("#keys tr:first-child", "ammo 6")
        self.shows("#memories tr", "none")
        self.browser.press("ArrowLeft")
        self.shows("#agents .row", "guard 1 attack", "guard 2 calm")

    def test_after_overwritten_records_the_state_is_worked_out_from_the_end(self) -> None:
        self.open("overwritten")
        self.assertIn("overwritten", self.browser.texts("#summary")[0])
        self.shows("#path", "combat.attack")
        self.shows("#keys td:nth-child(2)", "(overwritten)", "37", '"Bo"')
        self.shows("#memories td:first-child", "sight")
        self.shows("#tasks td:first-child", "watch", "aim")

    def test_a_large_trace_has_elements_only_for_what_is_in_sight(self) -> None:
        self.open("large")
        self.assertRegex(self.browser.texts("#summary")[0], r"250 agents · 1\d\d,\d\d\d records$")
        self.browser.press("End")
        self.shows("#events .current .grow", "ammo = 8299 · by the game")
        self.assertLess(self.browser.evaluate("document.querySelectorAll('*').length"), 1000)

    def test_a_failing_test_opens_at_its_end_with_its_failure_and_one_agent(self) -> None:
        (FOLDER / "t.npc").write_text(
            "behavior b { state x { after 1s -> y }; state y { } }\n"
            'test "<b>late</b>" for b { step; reload; step 2s; expect in x }\n'
        )
        npcc(1, "test", "--view", "t.npc")
        self.browser.open((FOLDER / "npc-test.html").as_uri())
        self.shows("#title", 'test "<b>late</b>"')
        self.assertIn("the agent is in y, not in x", self.browser.texts("#banner")[0])
        self.shows("#agents .row", "b 1 y")
        self.assert_tick(21)
        self.browser.press("M", shift=True)
        self.shows("#tick", "tick 11 · 1.10s")


if __name__ == "__main__":
    with SCRATCH:
        if "Page" in sys.argv and not shutil.which("chromium"):
            print("skipped: chromium is not on PATH")
            sys.exit(77)
        subprocess.run([RECORDER], cwd=FOLDER, check=True)
        unittest.main()
