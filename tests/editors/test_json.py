"""--diagnostics json."""

import json
import os
import unittest
from typing import Any

from scratch_case import ScratchCase


class Json(ScratchCase):
    def objects(self, *words: object, code: int = 1) -> list[Any]:
        return [json.loads(line) for line in self.npcc(*words, "--diagnostics=json", code=code).stderr.splitlines()]

    def test_an_error_has_its_place_in_characters_and_its_fix(self) -> None:
        self.write("a.npc", "behavior cat {\n  /* \U0001f408 */ state nap { on done -> npa }\n}\n")
        (found,) = self.objects("check", "a.npc")
        wanted = {"file": "a.npc", "line": 2, "column": 34, "end_line": 2, "end_column": 37, "severity": "error"}
        wanted |= {"code": "unknown-name", "message": "unknown state `npa`", "fix": "did you mean `nap`?", "notes": []}
        self.assertEqual({name: found[name] for name in wanted}, wanted)

    def test_notes_end_with_the_chain_of_uses(self) -> None:
        self.write("a.npc", "template t { state s { }\nstate s { } }\nbehavior b { use t }\n")
        notes = [(note["line"], note["message"]) for note in self.objects("check", "a.npc")[0]["notes"]]
        self.assertEqual(notes, [(1, "the other `s` is here"), (3, "in the template `t`, used here")])

    def test_werror_changes_the_severity(self) -> None:
        self.write("a.npc", "const spare = 1\nbehavior b { state s { } }\n")
        self.assertEqual(self.objects("check", "a.npc", code=0)[0]["severity"], "warning")
        self.assertEqual(self.objects("check", "-Werror", "--color=always", "a.npc")[0]["severity"], "error")

    def test_text_stays_text(self) -> None:
        name = os.fsdecode(b'q"\\\n\xff.npc')
        self.write(name, "const a = 'x\t\"\\'\n")
        found = self.objects("check", name)[0]
        self.assertEqual(found["file"], 'q"\\\n\ufffd.npc')
        self.assertIn("x\t\"\\", found["message"])

    def test_failed_tests_and_other_failures_are_objects_too(self) -> None:
        self.write("a.npc", 'behavior b { state s { } }\ntest "t" for b {\nstep\nexpect 1 > 2\n}\n')
        (failure,) = self.objects("test", "a.npc")
        self.assertEqual((failure["code"], failure["line"]), ("test", 4))
        found = self.objects("test", "missing.npc")
        self.assertEqual([(each["file"], each["code"]) for each in found], [(None, "unknown-name"), (None, None)])

    def test_more_errors_than_are_kept_end_with_a_notice(self) -> None:
        self.write("a.npc", "".join(f"const c{i} = nothing\n" for i in range(1002)))
        found = self.objects("check", "a.npc")
        self.assertEqual((len(found), found[-1]["code"]), (1001, "limit"))


if __name__ == "__main__":
    unittest.main()
