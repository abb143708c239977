"""Compiling and running C# for the tests. The environment names the programs: NPCC, NPC_NATIVE and DOTNET."""

import json
import os
import subprocess
from pathlib import Path
from typing import Sequence

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
NPCC = os.environ["NPCC"]
NATIVE = Path(os.environ["NPC_NATIVE"])
DOTNET = Path(os.environ["DOTNET"]).resolve()
LIBRARY_SOURCES = sorted((ROOT / "bindings/csharp/Npc").rglob("*.cs"))

# No telemetry, and no server that outlives a test.
ENVIRONMENT = {
    **os.environ,
    "DOTNET_ROOT": str(DOTNET.parent),
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "0",
    "DOTNET_NOLOGO": "1",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
    "MSBUILDDISABLENODEREUSE": "1",
    "UseSharedCompilation": "false",
}
NATIVE_FOLDER = str(NATIVE.parent)


def attempt(*command: object, cwd: Path = ROOT, **variables: str) -> tuple[int, str]:
    done = subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env={**ENVIRONMENT, **variables},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    return done.returncode, done.stdout.decode(errors="replace")


def run(*command: object, cwd: Path = ROOT, **variables: str) -> str:
    status, output = attempt(*command, cwd=cwd, **variables)
    if status != 0:
        raise AssertionError(f"{command[0]} ended with {status}:\n{output}")
    return output


def in_sdk(pattern: str) -> Path:
    return max(DOTNET.parent.glob(pattern))


def net_standard() -> list[Path]:
    """Compiling against it shows that the code makes only calls of .NET Standard 2.1."""
    return [in_sdk("packs/NETStandard.Library.Ref/2.1.0/ref/netstandard2.1/netstandard.dll")]


def csc(output: Path, sources: Sequence[Path], references: Sequence[Path], *options: str) -> list[object]:
    """The command for C# 9, with every warning as an error."""
    return [
        *(DOTNET, "exec", in_sdk("sdk/*/Roslyn/bincore/csc.dll"), "-nologo", "-nostdlib", "-optimize"),
        *("-langversion:9", "-warn:9999", "-warnaserror", f"-out:{output}", *options),
        "-target:library" if output.suffix == ".dll" else "-target:exe",
        *(f"-reference:{reference}" for reference in references),
        *sources,
    ]


def build_library(folder: Path, references: Sequence[Path], *options: str) -> Path:
    library = folder / "Npc.dll"
    documented = (f"-doc:{folder / 'Npc.xml'}", "-nowarn:1591")
    run(*csc(library, LIBRARY_SOURCES, references, "-unsafe", "-nullable:enable", *documented, *options))
    return library


def generate(folder: Path, *arguments: object) -> list[Path]:
    listing = folder / "outputs.txt"
    run(NPCC, "compile", "--language", "csharp", "--output", folder, "--list", listing, *arguments)
    return [Path(line) for line in listing.read_text(encoding="utf-8").splitlines()]


def on_dotnet(program: Path) -> list[object]:
    framework = {"name": "Microsoft.NETCore.App", "version": in_sdk("shared/Microsoft.NETCore.App/*").name}
    settings = json.dumps({"runtimeOptions": {"framework": framework}})
    program.with_suffix(".runtimeconfig.json").write_text(settings, encoding="utf-8")
    return [DOTNET, "exec", program]


def build_suite(folder: Path, references: Sequence[Path]) -> Path:
    """The tests in suite/, with the packs that they load. The folder has the library already."""
    subject = HERE / "suite/subject.npc"
    edited = subject.read_text(encoding="utf-8")
    for before, after in (("speed: float = 1.5", ""), ("int = 100", "int = 7"), ("calm, angry", "sad, angry, calm")):
        edited = edited.replace(before, after)
    (folder / "edited.npc").write_text(edited, encoding="utf-8")
    porter = HERE / "suite/porter.npc"
    edited = porter.read_text(encoding="utf-8").replace("rest: duration = 2s", "more: int = 0; rest: duration = 2s")
    (folder / "edited_porter.npc").write_text(edited, encoding="utf-8")
    run(NPCC, "pack", "--output", f"{folder}/", subject, folder / "edited.npc", folder / "edited_porter.npc")
    sources = generate(folder / "namesake", "--namespace", "Namesake", folder / "edited.npc")
    sources += [*generate(folder / "generated", subject, porter), *sorted(subject.parent.glob("*.cs"))]
    run(*csc(folder / "suite.exe", sources, [*references, folder / "Npc.dll"]))
    return folder / "suite.exe"


EXAMPLE_OUTPUT = """\
flee: health < 30 is false: health = 100 (guard.npc:14)
guard 1: Help!
Flee with health 20
restored in Flee
"""
