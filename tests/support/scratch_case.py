"""A test case that runs programs in a folder of its own."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

Finished = subprocess.CompletedProcess[str]


class ScratchCase(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory(prefix="npc-test-")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()
        self.environment = dict(os.environ)

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def read(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")

    def execute(self, *words: object, code: int | None = 0) -> Finished:
        """Runs a program and expects that exit code; None expects any failure."""
        command = [str(word) for word in words]
        done = subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, encoding="utf-8", errors="replace"
        )
        fits = done.returncode != 0 if code is None else done.returncode == code
        self.assertTrue(fits, f"{' '.join(command)} gave {done.returncode}:\n{done.stdout}{done.stderr}")
        return done

    def npcc(self, *words: object, code: int = 0) -> Finished:
        return self.execute(os.environ["NPCC"], *words, code=code)
