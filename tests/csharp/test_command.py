"""`npcc compile --language csharp`, which needs no .NET. usage: test_command.py NPCC"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

NPCC = sys.argv.pop(1)


class CommandTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, **files: str) -> None:
        for name, text in files.items():
            path = self.folder / f"{name.replace('__', '/')}.npc"
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")

    def compile(self, *arguments: str, status: int = 0) -> str:
        command = [NPCC, "compile", "--language", "csharp", "-o", "out", *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def outputs(self) -> dict[str, str]:
        return {path.name: path.read_text(encoding="utf-8") for path in self.folder.glob("out/*")}

    def test_an_import_gives_the_same_file_whichever_file_led_to_it(self) -> None:
        self.write(base="behavior base { state s { } }", a='import "base.npc"\nsignal extra', b='import "base.npc"')
        self.compile("a.npc")
        first = self.outputs()
        self.compile("b.npc", "./b.npc", "base.npc")
        self.assertEqual(sorted(first), ["a.npc.cs", "base.npc.cs"])
        self.assertEqual(first["base.npc.cs"], self.outputs()["base.npc.cs"])

    def test_the_list_names_each_output_and_a_shipped_module_keeps_its_folder(self) -> None:
        self.write(navigation='import "std/navigation.npc"')
        self.compile("--list", "list", "navigation.npc")
        listed = (self.folder / "list").read_text(encoding="utf-8")
        self.assertEqual(listed, "out/navigation.npc.cs\nout/std.navigation.npc.cs\n")

    def test_two_files_may_declare_a_thing_alike_and_only_alike(self) -> None:
        self.write(a="task go(n: int)", b="task go(n: int)", c="\ntask go(n: float)")
        self.assertRegex(self.compile("a.npc", "c.npc", status=1), r"c.npc:2:6: .* at a.npc:1 .*\[duplicate-name\]")
        self.assertEqual(self.outputs(), {})
        self.compile("a.npc", "b.npc")
        self.assertEqual("".join(self.outputs().values()).count("class Go"), 1)

    def test_names_that_meet_in_c_sharp_are_an_error(self) -> None:
        self.write(a="task go_on()\nenum GoOn { x }", b="signal a_b\nsignal aB")
        self.assertIn("would both be 'GoOn' in C#", self.compile("a.npc", status=1))
        self.assertIn("would both be 'Signals.SendAB' in C#", self.compile("b.npc", status=1))

    def test_two_files_of_one_name_are_refused(self) -> None:
        self.write(x__a="", y__a="")
        self.assertIn("would both be compiled to a.npc.cs", self.compile("x/a.npc", "y/a.npc", status=2))

    def test_a_namespace_must_be_one(self) -> None:
        self.write(a="")
        for name in ("1a", "A..B", "A.", "A B", "A.class", "Npc", "System.X", "A;}"):
            self.assertIn("the namespace", self.compile(f"--namespace={name}", "a.npc", status=2))
        self.assertIn("use --namespace", self.compile("--prefix", "ai", "a.npc", status=2))
        self.compile("--namespace", "My_Game.Npc2", "a.npc")
        self.assertIn("namespace My_Game.Npc2\n", self.outputs()["a.npc.cs"])


if __name__ == "__main__":
    unittest.main()
