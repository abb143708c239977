"""Builds and runs bench/, for `./dev csharp bench`. It runs on .NET, or with the argument `mono` on Mono."""

import sys
import tempfile
from pathlib import Path

import tools
from tools import HERE, NATIVE, NPCC, ROOT, run


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        drifter = HERE / "bench/drifter.npc"
        run(NPCC, "compile", "--output", folder, drifter)
        run(
            *("cc", "-O3", "-shared", "-fPIC", f"-I{ROOT}/runtime/include", f"-I{folder}"),
            *("-o", folder / "libbatch_in_c.so", HERE / "bench/batch_in_c.c", folder / "drifter.npc.c", NATIVE),
        )
        library = tools.build_library(folder, tools.net_standard())
        sources = [*tools.generate(folder, ROOT / "behaviors/soldier.npc", drifter), *HERE.glob("bench/*.cs")]
        program = folder / "bench.exe"
        run(*tools.csc(program, sources, [*tools.net_standard(), library]))
        command = ["mono", program] if sys.argv[1:] == ["mono"] else tools.on_dotnet(program)
        print(run(*command, LD_LIBRARY_PATH=tools.NATIVE_FOLDER), end="")


if __name__ == "__main__":
    main()
