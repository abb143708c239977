"""The language server through Neovim's client, set up by editors/nvim."""

import unittest
from pathlib import Path

from neovim import needs_neovim, run_lua
from scratch_case import ScratchCase

PERSON = """\
signal damaged(amount: int)
behavior person {
  blackboard {
    /// What is left.
    health: int = 100
  }
  state idle { }
}
"""
GUARD = """\
import "person.npc"
behavior guard extends person {
on damaged { /* \U0001f408 é */ helth-=it.amount }
}
test "t" for guard {
  expect health == 0
}
"""


@needs_neovim
class Neovim(ScratchCase):
    def test_a_session_on_files_from_windows(self) -> None:
        for name, text in (("person.npc", PERSON), ("guard.npc", GUARD)):
            (self.folder / name).write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
        seen = run_lua(self, Path(__file__).with_name("neovim_session.lua").read_text("utf-8"))
        self.assertIn("What is left.", seen.pop("hover"))
        guard = GUARD.replace("on damaged", "  on damaged").replace("helth-=", "life -= ").replace("health", "life")
        wanted = {
            "filetype": ["npc", "// %s"],
            "underlined": "helth",
            "completions": ["amount"],
            "definition": [5, "health"],
            "renamed": [PERSON.replace("health", "life was health"), guard],
            "failed": "  expect life == 0",
            "servers": 1,
        }
        self.maxDiff = None
        self.assertEqual(seen, wanted)

    def test_without_npcc_it_says_how_to_get_it(self) -> None:
        script = """local said
            vim.notify = function(message) said = message end
            require("npc").setup({ cmd = { "./missing", "lsp" } })
            vim.cmd("edit new.npc")
            return said"""
        self.assertIn("./missing is not found. Install", run_lua(self, script))


if __name__ == "__main__":
    unittest.main()
