"""Runs the .npc cases of one folder: run_cases.py NPCC FOLDER.

A case in errors/ must get exactly the errors that it marks with `// error: code`, each on its
line, and one in warnings/ exactly the warnings that it marks with `// warning: code`. Each "quoted
text" after a mark must stand in that diagnostic's message, fix or notes. Any other must pass
`npcc test`. Subfolders hold what the cases import; path/ is given with -I.
"""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

SKIPPED = 77
HEAD = re.compile(r"(.+?):(\d+):\d+: (error|warning|note): (.*?)(?: \[([a-z-]+)\])?")


@dataclass(frozen=True, order=True)
class Finding:
    file: Path
    line: int
    code: str

    def __str__(self) -> str:
        return f"{self.file.name}:{self.line}: {self.code}"


def imported_files(case: Path) -> list[Path]:
    """The case and what it imports from beside itself, at any depth."""
    files = [case.resolve()]
    for file in files:
        for name in re.findall(r'^import "(.+?)"', file.read_text("utf-8", "replace"), re.MULTILINE):
            imported = (file.parent / name).resolve()
            if imported.is_file() and imported not in files:
                files.append(imported)
    return files


def read_marks(case: Path, severity: str) -> list[tuple[Finding, list[str]]]:
    marks = []
    for file in imported_files(case):
        for number, line in enumerate(file.read_text("utf-8", "replace").splitlines(), 1):
            for code, quotes in re.findall(rf'// {severity}: ([a-z-]+)((?: "[^"]*")*)', line):
                marks.append((Finding(file, number, code), re.findall(r'"([^"]*)"', quotes)))
    return marks


def read_diagnostics(output: str, severity: str) -> list[tuple[Finding, str]]:
    """Each with its words. The quoted source lines are left out, as they hold the marks."""
    found: list[tuple[str, Finding, list[str]]] = []
    for line in output.splitlines():
        head = HEAD.fullmatch(line)
        if head and head[3] != "note":
            found.append((head[3], Finding(Path(head[1]).resolve(), int(head[2]), head[5] or ""), [head[4]]))
        elif found and (head or line.startswith("  fix: ")):
            found[-1][2].append(line)
    return [(finding, "\n".join(words)) for kind, finding, words in found if kind == severity]


def compare(marks: list[tuple[Finding, list[str]]], found: list[tuple[Finding, str]]) -> list[str]:
    faults = []
    left = list(found)
    for mark, quotes in marks:
        match = next((entry for entry in left if entry[0] == mark), None)
        if match is None:
            faults.append(f"not reported: {mark}")
            continue
        left.remove(match)
        faults += [f'{mark} does not say "{quote}":\n{match[1]}' for quote in quotes if quote not in match[1]]
    return faults + [f"not marked: {finding}: {words}" for finding, words in left]


def run_case(npcc: str, case: Path) -> list[str]:
    severity = {"errors": "error", "warnings": "warning"}.get(case.parent.name)
    verb = "check" if severity else "test"
    command = [npcc, verb, "-I", str(case.parent / "path"), str(case)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    faults = compare(read_marks(case, severity), read_diagnostics(done.stderr, severity)) if severity else []
    if done.returncode != (1 if severity == "error" else 0):
        faults.append(f"exit code {done.returncode}\n{done.stdout}{done.stderr}")
    return faults


def main(npcc: str, folder: Path) -> int:
    if not folder.is_dir():
        print(f"skipped: there is no {folder}")
        return SKIPPED
    cases = sorted(folder.resolve().glob("*.npc"))
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(lambda case: run_case(npcc, case), cases))
    for case, faults in zip(cases, results):
        for fault in faults:
            print(f"{case.name}: {fault}")
    passed = results.count([])
    print(f"{passed} of {len(cases)} cases pass")
    return 0 if cases and passed == len(cases) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
