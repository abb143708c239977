"""Real levels from Olympe Engine and Tiled give what their expected.json says. usage: test_real_levels.py FOLDER"""

import json
import os
import subprocess
import sys
from pathlib import Path

SKIPPED = 77

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    if not (folder / "expected.json").is_file():
        sys.exit(SKIPPED)
    levels = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    assert levels
    for level, expected in levels.items():
        command = [os.environ["NPCC"], "deps", level, "--prefabs", "olympe/Gamedata/EntityPrefab", "--json"]
        found = json.loads(subprocess.check_output(command, cwd=folder))
        assert found == expected, f"{level}: {found} is not {expected}"
