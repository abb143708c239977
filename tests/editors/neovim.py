"""Headless Neovim, set up as the manual says."""

import json
import os
import shutil
import unittest
from pathlib import Path
from typing import Any

from scratch_case import ROOT, ScratchCase

needs_neovim = unittest.skipUnless(shutil.which("nvim") or os.environ.get("NPC_REQUIRE_ALL"), "Neovim is not installed")


def run_lua(case: ScratchCase, script: str) -> Any:
    """Runs it in the case's folder, with $NPCC on PATH, and answers what it returns."""
    case.write("script.lua", script)
    case.write("run.lua", "vim.fn.writefile({ vim.fn.json_encode({ pcall(dofile, 'script.lua') }) }, 'result.json')")
    case.write(
        "init.lua", Path(__file__).with_name("neovim_init.lua").read_text("utf-8").replace("/path/to/npc", "npc")
    )
    (case.folder / "npc").mkdir()
    (case.folder / "npc/editors").symlink_to(ROOT / "editors")
    case.environment["PATH"] = f"{Path(os.environ['NPCC']).parent}{os.pathsep}{os.environ['PATH']}"
    case.environment |= {
        f"XDG_{kind}_HOME": str(case.folder / ".home") for kind in ("CACHE", "DATA", "STATE", "CONFIG")
    }
    case.execute("nvim", "--headless", "--clean", "-n", "-u", "init.lua", "-c", "luafile run.lua", "-c", "qall!")
    worked, result = json.loads(case.read("result.json"))
    case.assertTrue(worked, result)
    return result
