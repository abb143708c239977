"""The packed extension $NPC_VSIX in real VS Code; `./dev editor` runs this. Screenshots go beside the package."""

import json
import os
import tempfile
import unittest
from contextlib import ExitStack
from pathlib import Path

from vscode_window import Window

VSIX = Path(os.environ["NPC_VSIX"])
TASKS = Path(__file__).resolve().parents[2] / "editors/vscode/example-tasks.json"
BASE = """\
signal damaged(amount: int)
task move_to(goal: vec3, speed: float = 1.5)
behavior person {
  blackboard {
    /// At 0 it is dead.
    health: int = 100
  }
  on damaged { health -= it.amount }
  select first reactive
  state dead { when health <= 0 }
}
"""
GUARD = """\
import "person.npc"

behavior guard extends person {
  state flee after dead {
    when health < 30
    do { move_to(vec3(-8, 0, 0), speed: 4); wait forever }
  }
  state patrol after flee {
    do { move_to(vec3(3, 0, 0)); wait 1s }
    on damaged -> flee
  }
}

test "it patrols" for guard {
  step
  expect in patrol
}

test "it flees" for guard {
  step
  send damaged(amount: 20)
  step
  expect in flee
}
"""
LINE = ".editor-instance .view-line"
ERROR = ".editor-instance .squiggly-error"


class InVsCode(unittest.TestCase):
    window: Window
    project: Path

    @classmethod
    def setUpClass(cls) -> None:
        cleanup = ExitStack()
        cls.addClassCleanup(cleanup.close)
        scratch = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        cls.project = scratch / "game"
        (cls.project / ".vscode").mkdir(parents=True)
        for name, text in {
            "person.npc": BASE,
            "guard.npc": GUARD,
            ".vscode/tasks.json": TASKS.read_text("utf-8"),
        }.items():
            (cls.project / name).write_text(text, "utf-8")
        cls.window = Window(cleanup, scratch, cls.project, VSIX)
        cls.window.see(".notification-toast", "npcc is not on PATH. Install a package of npc")
        cls.shoot("no-npcc")
        (cls.window.bin / "npcc").symlink_to(os.environ["NPCC"])
        cls.window.command("npc: Restart Server")

    @classmethod
    def shoot(cls, name: str) -> None:
        VSIX.with_name(f"{name}.png").write_bytes(cls.window.browser.screenshot())

    def setUp(self) -> None:
        self.addCleanup(self.shoot_and_close)
        self.window.command("Notifications: Clear All Notifications")
        self.window.open("guard.npc")
        self.window.see(".codelens-decoration", "Run test")

    def shoot_and_close(self) -> None:
        self.shoot(self.id().split(".test_")[-1].replace("_", "-"))
        self.window.press("Escape")
        if self.window.find(".part.panel .composite.title"):
            self.window.press("Control+J")
        while tabs := len(self.window.find(".tab")):
            self.window.command("View: Revert and Close Editor")
            self.window.see_fewer(".tab", tabs)

    def test_a_quick_fix_cures_a_mistake(self) -> None:
        window = self.window
        window.go_to(10, 23)
        window.type("t")
        window.see(ERROR)
        window.press("Escape")
        window.press("Control+Period")
        window.see(".action-widget .focused", "flee")
        self.shoot("quick-fix")
        window.press("Enter")
        window.see_no(ERROR)
        window.see_no(LINE, "fleet")

    def test_completion_and_signatures_in_a_half_typed_line(self) -> None:
        window = self.window
        window.go_to(10, 23)
        window.type("\non damaged if it.")
        window.see(".suggest-widget .focused", "amount")
        self.shoot("completion")
        window.press("Enter")
        window.type(" > min(1,")
        window.see(".parameter-hints-widget .parameter.active", "b")

    def test_hover_and_definition_reach_the_base(self) -> None:
        window = self.window
        window.go_to(5, 12)
        window.command("Show or Focus Hover")
        window.see(".monaco-hover", "At 0 it is dead. Key inherited from person")
        self.shoot("hover")
        window.press("F12")
        window.see(".tab.active", "person.npc")
        window.see_cursor(6, 5)

    def test_renaming_offers_the_was(self) -> None:
        window = self.window
        window.go_to(5, 12)
        window.press("F2")
        window.see(".rename-input:focus")
        window.type("life")
        window.press("Enter")
        window.see(".bulk-edit-panel", "was health")
        window.see(".notification-toast", "to keep old saves working")
        self.shoot("rename")
        window.click(".bulk-edit-panel .edit-checkbox:not(:checked)")
        window.see_no(".bulk-edit-panel .edit-checkbox:not(:checked)")
        window.click(".bulk-edit-panel .monaco-button", "Apply")
        window.see_no(".bulk-edit-panel")
        window.open("person.npc")
        window.see(LINE, "life was health: int = 100")

    def test_formatting(self) -> None:
        window = self.window
        window.go_to(2, 1)
        window.type("const a=1+2")
        window.command("Format Document")
        window.see(LINE, "const a = 1 + 2")

    def test_a_lens_shows_a_failure_on_its_line(self) -> None:
        window = self.window
        window.click(".codelens-decoration a", "Run test")
        window.see(".codelens-decoration", "(passed)")
        last = window.find(".codelens-decoration a", "Run test")[-1]
        window.browser.click_at(last["x"], last["y"])
        window.see(".codelens-decoration", "(failed)")
        self.assertAlmostEqual(window.see(ERROR)["y"], window.see(LINE, "expect in flee")["y"], delta=4)

    def test_the_explorer_runs_tests_and_debugs_the_failing_one(self) -> None:
        window = self.window
        window.command("Testing: Focus on Test Explorer View")
        window.click(".test-explorer .monaco-list-row .monaco-tl-twistie")
        window.command("Test: Run All Tests")
        window.see(".result-summary", "1/2")
        window.see(".test-explorer .monaco-list-row", "it flees")
        self.shoot("test-explorer")
        window.command("Test: Debug Failed Tests")
        window.see(".tab.active", "Debug: it flees")
        window.see("#banner", "expect in flee")
        window.see("#keys", "health 80")
        window.see("#source", "on damaged")

    def test_the_graph_follows_the_cursor_and_edits_and_leads_back(self) -> None:
        window = self.window
        window.go_to(5, 5)
        window.command("npc: Show Graph")
        window.see(".node.lit", "flee")
        window.go_to(9, 5)
        window.see(".node.lit", "patrol")
        window.go_to(11, 4)
        window.type("\nstate nap after patrol { when health > ")
        window.see(".node.lit", "nap")
        window.type("90")
        window.see(".node.lit", "health > 90")
        self.shoot("graph")
        window.click("#fit")
        window.click(".node[aria-label=flee]")
        window.see_cursor(4, 13)
        window.click(".node[aria-label=dead]")
        window.see(".tab.active", "person.npc")
        window.see_cursor(10, 13)
        window.see(".node", "patrol")

    def test_the_setting_names_npcc_for_the_server_and_for_tasks(self) -> None:
        window = self.window
        settings = self.project / ".vscode/settings.json"
        settings.write_text(json.dumps({"npc.path": "my tools/npcc"}), "utf-8")
        window.see(".notification-toast", "my tools/npcc, which is no program")
        window.pick("task npcc test", "npcc test")
        window.see(".xterm-rows", "Install a package of npc")
        self.shoot("task-without-npcc")
        (self.project / "my tools").mkdir()
        (self.project / "my tools/npcc").symlink_to(os.environ["NPCC"])
        window.see_no(".codelens-decoration")
        window.command("npc: Restart Server")
        window.see(".codelens-decoration", "Run test")
        window.pick("task npcc test", "npcc test")
        window.see(".xterm-rows", "1 failed")
        window.see(ERROR)


if __name__ == "__main__":
    unittest.main()
