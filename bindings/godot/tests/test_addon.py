"""Tests the addon's zip in the real engine. The projects are left in FOLDER, with the demo's picture.

usage: test_addon.py GODOT ZIP FOLDER [unittest's arguments]
"""

import os
import re
import shutil
import subprocess
import sys
import unittest
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
GODOT, ZIP, FOLDER = (Path(os.path.abspath(sys.argv.pop(1))) for _ in range(3))
# Godot starts with its default settings, which keep it offline, and leaves the user's own alone.
ENVIRONMENT = {**os.environ, **{f"XDG_{kind}_HOME": str(FOLDER / "home") for kind in ("CONFIG", "DATA", "CACHE")}}
DEMO = (HERE.parent / "demo", HERE / "demo")
PRESET = """[preset.0]
name="game"
platform="Linux"
runnable=false
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/architecture="{}"
"""


class Addon(unittest.TestCase):
    def make_project(self, name: str, *sources: Path) -> Path:
        project = FOLDER / name
        shutil.rmtree(project, ignore_errors=True)
        for source in sources:
            shutil.copytree(source, project, dirs_exist_ok=True)
        with zipfile.ZipFile(ZIP) as addon:
            addon.extractall(project)  # without permissions, as Godot's own installer does
        # Godot 4.6 aborts at the end of a headless import in which it has found a new extension.
        (project / ".godot").mkdir()
        (project / ".godot/extension_list.cfg").write_text("res://addons/npc/npc.gdextension\n", encoding="utf-8")
        return project

    def godot(self, project: Path, *arguments: str, screen: bool = False, errors: str = "(?!)") -> str:
        """It must succeed, and complain of nothing but `errors`."""
        command = ["xvfb-run", "-a", str(GODOT), "--audio-driver", "Dummy"] if screen else [str(GODOT), "--headless"]
        done = subprocess.run(
            [*command, *arguments],
            cwd=project,
            env=ENVIRONMENT,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=600,
            check=False,
        )
        output = done.stdout.decode(errors="replace")
        complaints = re.findall(r"^(?:SCRIPT ERROR|ERROR|WARNING): .*", output, re.MULTILINE)
        unexpected = [line for line in complaints if not re.search(errors, line)]
        self.assertEqual((done.returncode, unexpected), (0, []), output[-6000:])
        return output

    def test_agents_in_a_game(self) -> None:
        project = self.make_project("cases", HERE / "project")
        # The cases check their own messages, but cannot see those of Godot's exit.
        output = self.godot(project, "--fixed-fps", "60", "-s", "run.gd", errors="^(?!.*at exit)")
        self.assertRegex(output, r"\d+ passed, 0 failed")

    def test_the_demo_plays_and_is_drawn(self) -> None:
        project = self.make_project("demo", *DEMO)
        self.godot(project, "--import")
        picture = str(FOLDER / "godot.png")
        arguments = ["--disable-render-loop", "--fixed-fps", "60", "-s", "play.gd", "--", picture]
        self.assertIn("played", self.godot(project, *arguments, screen=True, errors="V-Sync"))
        subprocess.run([project / "addons/npc/compiler/bin/npcc", "test", project / "guard.npc"], check=True)

    def test_the_tutorial(self) -> None:
        project = self.make_project("tutorial", HERE.parent / "tutorial", HERE / "tutorial")
        self.godot(project, "--import")
        self.assertIn("played", self.godot(project, "--fixed-fps", "60", "-s", "play.gd"))

    def test_the_editor(self) -> None:
        project = self.make_project("the editor's $HOME `é`", *DEMO)
        settings = project / "project.godot"
        text = settings.read_text(encoding="utf-8").replace('.cfg")', '.cfg", "res://addons/probe/plugin.cfg")')
        settings.write_text(text, encoding="utf-8")
        # Without a screen, there is nothing to make a scene's thumbnail of.
        output = self.godot(project, "--editor", "res://guard.tscn", "--", "probe", errors="laed|\"t\" is null|at exit")
        self.assertIn("probed", output)
        self.assertEqual(len(re.findall(r"ERROR: res://guard.npc:\d+:10: .*laed", output)), 1, output)

    def test_an_import_follows_the_files_that_it_needs(self) -> None:
        project = self.make_project("imports", HERE / "project")
        (project / "ai").mkdir()
        shared, cat = project / "shared.npc", project / "ai/cat.npc"
        source = 'import "shared.npc"\nimport "std/sensing.npc"\n'
        source += 'behavior cat {\n  blackboard { lives: int = most }\n  state nap { }\n}'
        cat.write_bytes(b"\xef\xbb\xbf" + source.replace("\n", "\r\n").encode())
        script = 'extends SceneTree\nfunc _initialize():\n\tvar cat = NpcAgent.new()\n\tcat.pack = load("ai/cat.npc")\n'
        (project / "ask.gd").write_text(script + '\tprint("lives ", cat.get_key("lives"))\n\tcat.free()\n\tquit()\n')
        mistake = r"res://ai/cat.npc:4:29: .*most"
        for text, error, lives in (("const most = 9", "", 9), ("const moat = 8", mistake, 9), ("const most = 7", "", 7)):
            shared.write_text(text, encoding="utf-8")
            os.utime(shared, (0, 1e9 + lives + len(error)))  # Godot tells times apart by whole seconds
            self.assertRegex(self.godot(project, "--import", errors=error or "(?!)"), error or ".")
            self.assertIn(f"lives {lives}", self.godot(project, "-s", "ask.gd"))

    def test_an_exported_game_holds_only_packs_and_plays(self) -> None:
        project = self.make_project("export", *DEMO)
        shutil.rmtree(project / "addons/probe")
        library = next((project / "addons/npc/bin").iterdir())
        (project / "export_presets.cfg").write_text(PRESET.format(library.name.split(".")[2]), encoding="utf-8")
        game = FOLDER / "game"
        shutil.rmtree(game, ignore_errors=True)
        (game / "addons/npc/bin").mkdir(parents=True)
        shutil.copy(library, game / "addons/npc/bin")
        self.godot(project, "--export-pack", "game", str(game / "game.zip"))
        with zipfile.ZipFile(game / "game.zip") as exported:
            ours = {name for name in exported.namelist() if "npc" in name}
            self.assertEqual(ours, {"guard.npc.remap", "guard.npc.res", "addons/npc/npc.gdextension"})
            self.assertNotIn(b"state chase", b"".join(map(exported.read, exported.namelist())))
        self.assertIn("played", self.godot(game, "--main-pack", "game.zip", "--fixed-fps", "60", "-s", "play.gd"))

        (project / "guard.npc").write_text("behavior guard { state s { when nonsense } }", encoding="utf-8")
        output = self.godot(project, "--export-pack", "game", str(game / "broken.zip"), errors="nonsense|export")
        self.assertRegex(output, r"ERROR: npc: res://guard.npc:1:33: ")


if __name__ == "__main__":
    unittest.main()
