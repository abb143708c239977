"""The library and the generated code on .NET, through the SDK's compiler alone, which is quick."""

import tempfile
import unittest
from pathlib import Path

import tools
from tools import HERE, NPCC, ROOT, attempt, csc, generate, run


class DotnetTest(unittest.TestCase):
    folder: Path
    references: list[Path]

    @classmethod
    def setUpClass(cls) -> None:
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        cls.references = [*tools.net_standard(), tools.build_library(cls.folder, tools.net_standard())]

    def test_the_suite_passes(self) -> None:
        suite = tools.build_suite(self.folder, tools.net_standard())
        print(run(*tools.on_dotnet(suite), self.folder, LD_LIBRARY_PATH=tools.NATIVE_FOLDER))
        run(NPCC, "view", self.folder / "run.npctrace", "--output", self.folder / "run.html")

    def test_the_example_runs_beside_awkward_names_and_the_shipped_behaviors(self) -> None:
        example = ROOT / "examples/csharp"
        breaks = self.folder / "breaks.npc"
        breaks.write_text('/// a\u2028b\u0085c\nconst text = "a\u2029b"\n', encoding="utf-8")
        sources = [example / "Program.cs", *generate(self.folder / "example", example / "guard.npc")]
        sources += generate(self.folder / "awkward", "--namespace", "Game.Agent", HERE / "awkward/names.npc", breaks)
        for name in ("soldier", "boss", "villager", "shotgunner"):  # apart, though they share imports
            sources += generate(self.folder / "shipped", "--namespace", "Shipped", ROOT / f"behaviors/{name}.npc")
        program = self.folder / "example.exe"
        run(*csc(program, sorted(set(sources)), self.references, f"-doc:{self.folder / 'example.xml'}"))
        self.assertEqual(run(*tools.on_dotnet(program), LD_LIBRARY_PATH=tools.NATIVE_FOLDER), tools.EXAMPLE_OUTPUT)

    def test_a_misspelt_name_is_a_compile_error(self) -> None:
        sources = generate(self.folder / "misspelt", ROOT / "examples/csharp/guard.npc")
        mistakes = ["g.Helth = 1", "g.SendHrut(1)", "g.In(Guard.State.Fele)", 'g.SendHurt("1")', "_ = Wlak.Args"]
        game = self.folder / "misspelt/game.cs"
        lines = ["using Ai; class Game { void Play(Guard g) {", *(f"{line};" for line in mistakes), "g.Health = 1; } }"]
        game.write_text("\n".join(lines), encoding="utf-8")
        _, output = attempt(*csc(self.folder / "misspelt.dll", [*sources, game], self.references))
        self.assertEqual([line.split("game.cs(")[1][0] for line in output.splitlines()], list("23456"), output)


if __name__ == "__main__":
    unittest.main()
