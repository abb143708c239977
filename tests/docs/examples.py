"""Runs the examples of a Markdown page and follows its links. docs/contributing.md gives the rules.

usage: examples.py NPCC ROOT PAGE
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, Optional

FENCE = re.compile(r"^([ \t]*)(`{3,})([^`\n]*)\n(.*?)^[ \t]*\2[ \t]*$", re.MULTILINE | re.DOTALL)
FROM = re.compile(r"<!-- from: (.+?) -->\s*$")
LINK = re.compile(r"\]\(([^)\s]+)\)")


@dataclass
class Example:
    line: int
    language: str
    options: dict[str, str]
    text: str
    source: Optional[str]


def find_examples(page: str) -> Iterator[Example]:
    for fence in FENCE.finditer(page):
        indent, _, info, body = fence.groups()
        language, *options = info.split() or [""]
        before = page[: fence.start()]
        source = FROM.search(before)
        yield Example(
            line=before.count("\n") + 1,
            language=language,
            options={name: value for name, _, value in (option.partition("=") for option in options)},
            text="".join(line.removeprefix(indent) for line in body.splitlines(keepends=True)),
            source=source[1] if source else None,
        )


def significant_lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def check_excerpt(example: Example, file: Path) -> Optional[str]:
    if not file.is_file():
        return f"{example.source} does not exist"
    remaining = iter(significant_lines(file.read_text(encoding="utf-8")))
    for line in significant_lines(example.text):
        if line != "..." and line not in remaining:
            return f"this line is not in {example.source}, or not in this order: {line}"
    return None


class Scratch:
    """One folder for all the examples of a page, so that a command may use what an earlier one made."""

    def __init__(self, npcc: Path, root: Path, folder: Path) -> None:
        self.folder = folder
        self.environment = {**os.environ, "PATH": f"{npcc.parent}{os.pathsep}{os.environ['PATH']}"}
        for name in ("behaviors", "examples"):
            if (root / name).is_dir():
                shutil.copytree(root / name, folder / name)

    def run(self, *command: str) -> tuple[int, str]:
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
        )
        return done.returncode, done.stdout.decode(errors="replace")

    def check_behavior(self, example: Example) -> Optional[str]:
        name = example.options.get("file", "example.npc")
        (self.folder / name).write_text(example.text, encoding="utf-8")
        status, output = self.run("npcc", "check", "-I", "behaviors", name)
        for kind, wanted_status in (("error", 1), ("warning", 0)):
            if code := example.options.get(kind):
                reported = re.search(rf": {kind}: .*\[{re.escape(code)}\]$", output, re.MULTILINE)
                return None if reported and status == wanted_status else f"no {kind} [{code}] in:\n{output}"
        if status == 0 and re.search(r'^\s*test\s+"', example.text, re.MULTILINE):
            status, output = self.run("npcc", "test", "-I", "behaviors", name)
        return output if status != 0 else None

    def check_commands(self, example: Example) -> Optional[str]:
        status, output = self.run("sh", "-e", "-c", example.text)
        return f"the commands ended with {status}:\n{output}" if status != 0 else None


def check_example(example: Example, root: Path, scratch: Scratch) -> Optional[str]:
    if example.source:
        return check_excerpt(example, root / example.source)
    if example.language == "npc":
        return scratch.check_behavior(example)
    if example.language == "sh":
        return scratch.check_commands(example)
    if example.language == "text":
        return None
    return "nothing runs this block: put `<!-- from: FILE -->` before it, or mark it `npc`, `sh` or `text`"


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.+)$", FENCE.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).strip().lower().replace(" ", "-") for heading in headings}


def broken_links(page: Path, text: str) -> Iterator[str]:
    for link in LINK.findall(re.sub(r"`[^`\n]*`", "", FENCE.sub("", text))):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if ":" not in path and (not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors(target))):
            yield link


def check_page(npcc: Path, root: Path, page: Path) -> list[str]:
    text = page.read_text(encoding="utf-8")
    faults = [f"{page}: the link {link} leads nowhere" for link in broken_links(page, text)]
    with tempfile.TemporaryDirectory() as folder:
        scratch = Scratch(npcc.resolve(), root, Path(folder))
        for example in find_examples(text):
            if fault := check_example(example, root, scratch):
                faults.append(f"{page}:{example.line}: {fault}")
    return faults


if __name__ == "__main__":
    found = check_page(Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]))
    print("\n".join(found))
    sys.exit(1 if found else 0)
