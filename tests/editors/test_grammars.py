"""The editors' own grammars take the same words for keywords as the compiler does."""

import re
import unittest

from lsp_client import ServerCase
from neovim import needs_neovim, run_lua
from scratch_case import ROOT
from test_editors import scopes_of

NAMESAKES = """\
behavior namesakes {
  blackboard { take: int = 1; latest: int = 2; by: int = 3; tokens: int = 4; layer: int = 5; always: int = 6 }
  state resume {
    when latest > by && margin == to
    on enter { while -= 1; take = latest; repeat(2); try(1); break(); restart += of; assume = 1; record.group = 2 }
    do { if latest { steps = by }; wait until latest }
    on changed -> restart
  }
}
test "t" for namesakes { join = 1; interval = 2; destroy = 3; expect called == argument; with.spawn = 1 }
"""
SAMPLES = [ROOT / "tests/syntax/everything.npc", ROOT / "behaviors/soldier.npc"]
TEXT = "".join(file.read_text("utf-8") for file in SAMPLES) + NAMESAKES
KEYWORDS = set(re.findall(r'\{"(\w+)", TK_', (ROOT / "compiler/syntax/tokens.c").read_text("utf-8")))
# These have colours of their own.
KEYWORDS -= {"true", "false", "none", "it", "perception"}


class Keywords(ServerCase):
    def expect_agreement(self, marked: list[list[bool]]) -> None:
        """`marked` tells of each character of each line whether the grammar takes it for part of a keyword."""
        known = {(at["line"], at["character"]): word for at, word, kind, _ in self.colours(TEXT) if kind == "keyword"}
        self.assertNotIn("syntax", [found["code"] for found in self.diagnostics()])
        self.assertEqual(KEYWORDS - set(known.values()), set(), "the samples lack these")
        wrong = [
            f"`{word[0]}` in `{line.strip()}`"
            for number, line in enumerate(TEXT.splitlines())
            for word in re.finditer(r"\w+", line)
            if word[0] in KEYWORDS and marked[number][word.start()] != ((number, word.start()) in known)
        ]
        self.maxDiff = None
        self.assertEqual(wrong, [])

    def test_textmate(self) -> None:
        self.expect_agreement(
            [[scope.startswith(("keyword", "storage")) for scope in line] for line in scopes_of(TEXT)]
        )

    @needs_neovim
    def test_neovim(self) -> None:
        self.write("all.npc", TEXT)
        script = """vim.cmd("edit all.npc")
            local lines = {}
            for number, line in ipairs(vim.fn.getline(1, "$")) do
              lines[number] = vim.tbl_map(function(place)
                return vim.fn.synIDattr(vim.fn.synID(number, vim.fn.byteidx(line, place) + 1, 1), "name")
              end, vim.fn.range(vim.fn.strchars(line)))
            end
            return lines"""
        self.expect_agreement(
            [[group in ("npcKeyword", "npcDeclaration") for group in line] for line in run_lua(self, script)]
        )


if __name__ == "__main__":
    unittest.main()
