"""`npcc view` on the command line."""

import shutil
import unittest
from pathlib import Path

from harness import FOLDER, LAST_ENTITY, main, npcc

FIXTURES = Path(__file__).resolve().parent / "fixtures"


class ViewCommand(unittest.TestCase):
    def test_text_has_a_line_for_each_record_and_no_control_characters(self) -> None:
        lines = npcc(0, "view", "--text", "story.trace").stdout
        self.assertIn("tick 5: guard 1: calm -> combat.attack: on go -> combat (fixture.npc:8)\n", lines)
        self.assertNotIn("\x1b", lines)

    def test_a_trace_of_format_1_opens_as_it_did(self) -> None:
        shutil.copy(FIXTURES / "format1.trace", FOLDER)
        self.assertEqual(npcc(0, "view", "--text", "format1.trace").stdout, (FIXTURES / "format1.txt").read_text())

    def test_text_has_the_reasons_as_they_change(self) -> None:
        lines = npcc(0, "view", "--text", "--entity", "7", "paused.trace").stdout
        reason = "guard 7: why not calm? guard: the agent is paused; "
        self.assertEqual([line.split(":")[0] for line in lines.splitlines() if reason in line], ["tick 3"])

    def test_options_of_follow_and_of_files_do_not_mix(self) -> None:
        self.assertIn("neither --text nor", npcc(2, "view", "--follow", "--text", "story.trace").stderr)
        self.assertIn("belong to --follow", npcc(2, "view", "--port", "8000", "story.trace").stderr)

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


if __name__ == "__main__":
    main()
