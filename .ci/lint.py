"""The checks of `./dev lint` that follow the build: formats, clang-tidy with clang's warnings, mypy and tsc."""

import argparse
import graphlib
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NOT_WRITTEN_HERE = {"generated", "made", "node_modules"}
ENVIRONMENT = {**os.environ, "MYPYPATH": str(ROOT / "tests/support")}
Command = list[str]


def own_files() -> list[Path]:
    found: list[Path] = []
    for folder, children, names in os.walk(ROOT):
        at_top = Path(folder) == ROOT
        children[:] = [
            child
            for child in children
            if child not in NOT_WRITTEN_HERE and not (at_top and child.startswith(("build", ".git")))
        ]
        found += [Path(folder, name) for name in names]
    return sorted(found)


def by_folder(files: list[Path], suffixes: set[str]) -> dict[Path, list[str]]:
    groups: dict[Path, list[str]] = {}
    for file in files:
        if file.suffix in suffixes:
            groups.setdefault(file.parent, []).append(str(file))
    return groups


def included_folders(file: Path) -> set[Path]:
    roots = [file.parent, ROOT / "compiler", ROOT / "runtime/include", ROOT / "compiler/tools/levels/include"]
    folders: set[Path] = set()
    for name in re.findall(r'^\s*#\s*include\s*["<]([^">]+)', file.read_text(encoding="utf-8"), re.MULTILINE):
        folders.update([(root / name).resolve().parent for root in roots if (root / name).is_file()][:1])
    return folders - {file.parent}


def folders_form_no_cycle(files: list[Path]) -> bool:
    """Of runtime/ and compiler/, by what their files include."""
    includers: dict[Path, dict[Path, Path]] = {}
    for file in files:
        if file.suffix in {".c", ".h", ".cpp", ".hpp"} and file.relative_to(ROOT).parts[0] in {"runtime", "compiler"}:
            includers.setdefault(file.parent, {}).update(dict.fromkeys(included_folders(file), file))
    try:
        graphlib.TopologicalSorter(includers).prepare()
    except graphlib.CycleError as error:
        cycle: list[Path] = error.args[1]
        print("folders include each other in a cycle:")
        for included, folder in zip(cycle, cycle[1:]):
            print(f"  {includers[folder][included].relative_to(ROOT)} includes from {included.relative_to(ROOT)}")
        return False
    return True


def tidy_commands(tree: Path, files: list[Path]) -> list[Command]:
    # A file that is built into several programs is checked once.
    own = set(files)
    entries = {
        entry["file"]: entry
        for entry in json.loads((tree / "compile_commands.json").read_text(encoding="utf-8"))
        if Path(entry["file"]).resolve() in own
    }
    database = tree / "lint"
    database.mkdir(exist_ok=True)
    (database / "compile_commands.json").write_text(json.dumps(list(entries.values())), encoding="utf-8")
    slowest_first = sorted(entries, key=lambda name: str(name).endswith(".c"))
    tidy = ["clang-tidy", "--quiet", "-p", str(database), "--extra-arg=-Wno-unknown-warning-option"]
    return [[*tidy, name] for name in slowest_first]


def script_commands(tree: Path, files: list[Path]) -> list[Command]:
    """The scripts of one folder see each other. A folder may bring its own tsconfig.json."""
    commands: list[Command] = []
    for index, scripts in enumerate(by_folder(files, {".py"}).values()):
        commands.append(["mypy", "--strict", "--cache-dir", str(tree / "lint" / f"mypy{index}"), *scripts])
    for folder, scripts in by_folder(files, {".js", ".mjs", ".ts"}).items():
        config = folder / "tsconfig.json"
        subject = ["-p", str(config)] if config.exists() else ["--strict", "--target", "es2020", *scripts]
        commands.append(["tsc", "--allowJs", "--checkJs", "--noEmit", *subject])
    return commands


def csharp_commands(files: list[Path], fix: bool) -> list[Command]:
    """Only the layout: the tests compile all C# with warnings as errors."""
    sources = [str(file.relative_to(ROOT)) for file in files if file.suffix == ".cs"]
    command = ["dotnet", "format", "whitespace", "--folder", *([] if fix else ["--verify-no-changes"]), "--include"]
    return [[*command, *sources]] if shutil.which("dotnet") else []


def behavior_command(tree: Path, files: list[Path], fix: bool) -> Command:
    shipped = [str(file) for file in files if file.suffix == ".npc" and ROOT / "behaviors" in file.parents]
    return [str(tree / "bin" / "npcc"), "fmt", *([] if fix else ["--check"]), *shipped]


def passes(command: Command) -> bool:
    done = subprocess.run(
        command, cwd=ROOT, env=ENVIRONMENT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
    )
    if done.returncode != 0:
        print(f"{command[0]} failed:\n{done.stdout.decode(errors='replace')}", flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path, help="a finished build")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--fix", action="store_true", help="format the files in place")
    options = parser.parse_args()

    files = own_files()
    sources = [str(file) for file in files if file.suffix in {".c", ".h", ".cpp", ".hpp"}]
    formatted = passes(["clang-format", *(["-i"] if options.fix else ["--dry-run", "-Werror"]), *sources])
    commands = tidy_commands(options.tree, files) + script_commands(options.tree, files)
    commands += csharp_commands(files, options.fix) + [behavior_command(options.tree, files, options.fix)]
    with ThreadPoolExecutor(options.jobs) as pool:
        failures = [formatted, folders_form_no_cycle(files), *pool.map(passes, commands)].count(False)
    print(f"lint: {failures} of {len(commands) + 2} checks failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
