"""The slow tests, which `./dev csharp` runs after `dotnet pack`: Mono, the NuGet package and the Unity package."""

import json
import shutil
import tempfile
import unittest
from pathlib import Path

import tools
from tools import DOTNET, HERE, NATIVE, NPCC, ROOT, attempt, csc, run

BUILT = ROOT / "build/csharp"
MONO = [Path("/usr/lib/mono/4.5", f"{name}.dll") for name in ("mscorlib", "System", "System.Core", "System.Numerics")]


class Scratch(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()


class MonoTest(Scratch):
    def test_the_suite_passes(self) -> None:
        tools.build_library(self.folder, MONO)
        print(run("mono", tools.build_suite(self.folder, MONO), self.folder, LD_LIBRARY_PATH=tools.NATIVE_FOLDER))

    def test_the_suite_passes_with_the_assembly_for_net_standard(self) -> None:
        tools.build_library(self.folder, tools.net_standard())
        suite = tools.build_suite(self.folder, tools.net_standard())
        run("mono", suite, self.folder, LD_LIBRARY_PATH=tools.NATIVE_FOLDER)

    def test_the_suite_passes_with_the_runtime_in_the_process(self) -> None:
        tools.build_library(self.folder, MONO, "-define:NPC_STATIC")
        suite = tools.build_suite(self.folder, MONO)
        self.assertIn("EntryPointNotFound", attempt("mono", suite, self.folder, LD_LIBRARY_PATH=tools.NATIVE_FOLDER)[1])
        run("mono", suite, self.folder, LD_PRELOAD=str(NATIVE))


class UnityTest(Scratch):
    def test_the_package_compiles_and_its_importer_runs_against_stand_ins(self) -> None:
        package = self.folder / "Packages/npc.runtime"
        shutil.copytree(BUILT / "unity", package)
        version = json.loads((package / "package.json").read_text(encoding="utf-8"))["version"]
        self.assertIn(version, run(NPCC, "--version"))
        self.assertTrue((package / "Plugins" / NATIVE.name).is_file())
        sources = [*package.rglob("*.cs"), HERE / "UnityStandIns.cs"]
        options = ("-unsafe", "-nullable:annotations", "-define:UNITY_2021_2_OR_NEWER")
        run(*csc(self.folder / "editor.exe", sources, tools.net_standard(), *options))
        importing = tools.on_dotnet(self.folder / "editor.exe")

        generated = self.folder / "Assets/NpcGenerated"
        generated.mkdir(parents=True)
        (generated / "gone.npc.cs").touch()
        source = self.folder / "Assets/my guard.npc"
        source.write_text('import "std/sensing.npc"\n', encoding="utf-8")
        self.assertEqual(run(*importing, cwd=self.folder), "")
        self.assertEqual(sorted(path.name for path in generated.iterdir()), ["my guard.npc.cs", "std.sensing.npc.cs"])
        source.write_text("\nbehaviour b { }\n", encoding="utf-8")
        self.assertIn("Assets/my guard.npc(2,1): error", run(*importing, cwd=self.folder))


class NuGetTest(Scratch):
    def setUp(self) -> None:
        super().setUp()
        self.game = self.folder / "my game"
        shutil.copytree(ROOT / "examples/csharp", self.game)
        sources = f'<packageSources><clear /><add key="npc" value="{BUILT / "packages"}" /></packageSources>'
        (self.game / "nuget.config").write_text(f"<configuration>{sources}</configuration>", encoding="utf-8")

    def dotnet(self, *arguments: str) -> tuple[int, str]:
        return attempt(DOTNET, *arguments, cwd=self.game, NUGET_PACKAGES=str(self.folder / "installed"))

    def edit(self, name: str, before: str, after: str) -> None:
        path = self.game / name
        path.write_text(path.read_text(encoding="utf-8").replace(before, after, 1), encoding="utf-8")

    def test_a_project_outside_the_checkout_installs_it_and_follows_edits(self) -> None:
        self.assertEqual(self.dotnet("run"), (0, tools.EXAMPLE_OUTPUT))
        assembly = self.game / "obj/Debug/net8.0/Game.dll"
        built = assembly.stat().st_mtime_ns
        self.assertEqual(self.dotnet("build")[0], 0)
        self.assertEqual(assembly.stat().st_mtime_ns, built)

        self.edit("guard.npc", "Help!", "Run!")
        self.assertIn("guard 1: Run!", self.dotnet("run")[1])
        self.edit("guard.npc", "when health", "when helth")
        status, output = self.dotnet("build")
        self.assertNotEqual(status, 0)
        self.assertRegex(output, r"my game/guard\.npc\(14,10\): error : .*helth.*Game\.csproj")

    def test_items_have_namespaces_and_any_file_name_and_the_packages_imports(self) -> None:
        odd = self.game / "it's $HOME `x` & (é).npc"
        odd.write_text('import "soldier.npc"\nbehavior sniper extends soldier { }\n', encoding="utf-8")
        (self.game / "other.npc").write_text("task walk(other: int)\n", encoding="utf-8")
        items = '<NpcSource Update="it*.npc" Namespace="Army" /><NpcSource Update="other.npc" Namespace="Other" />'
        self.edit("Game.csproj", "</ItemGroup>", f"{items}</ItemGroup>")
        self.edit("Program.cs", "using var world", "Console.WriteLine(Army.Sniper.Behavior); using var world")
        self.assertEqual(self.dotnet("run"), (0, f"sniper\n{tools.EXAMPLE_OUTPUT}"))

        npcc = next(self.folder.glob("installed/npc/*/tools/*/bin/npcc"))
        run(npcc, "compile", "--depfile", "read.d", "--language", "csharp", odd, cwd=self.folder)
        self.assertNotIn(str(ROOT), (self.folder / "read.d").read_text(encoding="utf-8"))

        odd.unlink()
        self.assertRegex(self.dotnet("build")[1], r"Program\.cs.*error CS0103.*Army")


if __name__ == "__main__":
    unittest.main()
