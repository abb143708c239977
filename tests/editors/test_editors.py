"""The VS Code extension: its grammar on the shipped behaviors, and its matchers on what $NPCC prints."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, Optional

ROOT = Path(__file__).resolve().parents[2]
EXTENSION = ROOT / "editors" / "vscode"
CONTRIBUTES = json.loads((EXTENSION / "package.json").read_text("utf-8"))["contributes"]
GRAMMAR = json.loads((EXTENSION / CONTRIBUTES["grammars"][0]["path"]).read_text("utf-8"))
Rule = dict[str, Any]


def flatten(rules: list[Rule]) -> list[Rule]:
    flat: list[Rule] = []
    for rule in rules:
        flat += flatten(GRAMMAR["repository"][rule["include"][1:]]["patterns"]) if "include" in rule else [rule]
    return flat


def scopes_of(source: str) -> list[list[str]]:
    """The scope of each character of each line, by the part of TextMate's rules that the grammar uses."""
    inside: Optional[Rule] = None
    outer_rules = flatten(GRAMMAR["patterns"])
    lines = []
    for line in source.splitlines():
        scopes = [""] * len(line)
        at = 0
        while at < len(line) or inside:
            rules = [{"end": inside["end"]}, *inside.get("patterns", [])] if inside else outer_rules
            tried = [(re.compile(r.get("match") or r.get("begin") or r["end"]).search(line, at), r) for r in rules]
            found = min(((m, r) for m, r in tried if m), key=lambda pair: pair[0].start(), default=None)
            end = found[0].end() if found else len(line)
            if inside:
                scopes[at:end] = [inside["name"]] * (end - at)
            if not found:
                break
            match, rule = found
            for group, named in {"0": rule, **rule.get("captures", {})}.items():
                first, last = match.span(int(group))
                if "name" in named and first >= 0:
                    scopes[first:last] = [named["name"]] * (last - first)
            inside = None if rule.keys() == {"end"} else rule if "begin" in rule else inside
            at = end
        lines.append(scopes)
    return lines


class Grammar(unittest.TestCase):
    def expect(self, line: str, scope: str, *words: str) -> None:
        scopes = scopes_of(line)[0]
        for word in words:
            start = line.index(word)
            for found in scopes[start : start + len(word)]:
                self.assertTrue(found.startswith(scope), f"{word} in `{line}` is {found or 'plain'}, not {scope}")

    def test_declarations_name_what_they_declare(self) -> None:
        self.expect("behavior boss extends base {", "storage", "behavior", "extends")
        self.expect("task find(out spot: vec3) { local ticket: bytes[8] }", "storage", "task", "out", "local")
        self.expect("task find(out spot: vec3) { local ticket: bytes[8] }", "support.type", "vec3", "bytes")
        self.expect("override state combat.attack {", "entity.name.class.state", "combat.attack")
        self.expect("state charge was rush after reload {", "entity.name.class.state", "charge", "rush", "reload")

    def test_items_are_keywords(self) -> None:
        line = "state x { when hurt; select first reactive; run aim() as left; on hit -> done priority 2 }"
        self.expect(line, "keyword", "when", "select first reactive", "run", "as", "on", "->", "done", "priority")
        self.expect("stub aim fails on tick 2 with spot = 1", "keyword", "stub", "fails on tick", "with")

    def test_a_keyword_may_be_a_name(self) -> None:
        self.expect("state when { on go -> step }", "entity.name.class.state", "when", "step")
        self.expect("score += weight * rate", "variable.other", "score", "weight", "rate")
        self.expect("blackboard { hold: int = 1; state: int = 2 }", "variable.other", "hold", "state")
        self.expect("do { reload(); run() }", "entity.name.function", "reload", "run")

    def test_literals(self) -> None:
        self.expect("wait 1.5s + 250ms * 2e3", "constant.numeric", "1.5s", "250ms", "2e3")
        self.expect('say("if // \\" x") // wait', "string", "if //", " x")
        self.expect('say("if // \\" x") // wait', "comment", "// wait")
        self.expect('say("\\q")', "invalid", "\\q")
        self.expect('import "std\\all.npc"', "string", "\\all")

    def test_only_a_block_comment_goes_past_its_line(self) -> None:
        self.assertEqual(scopes_of("/* a\nwait\n*/ wait")[1][0], "comment.block.npc")
        self.assertEqual(scopes_of("/* a\nwait\n*/ wait")[2][-1], "keyword.control.npc")
        self.assertEqual(scopes_of('say("open\nwait')[1][0], "keyword.control.npc")

    def test_each_line_of_the_shipped_behaviors_starts_as_what_it_is(self) -> None:
        files = sorted((ROOT / "behaviors").rglob("*.npc"))
        self.assertTrue(files)
        for file in files:
            source = file.read_text("utf-8")
            for line, scopes in zip(source.splitlines(), scopes_of(source)):
                for letter, scope in zip(line, scopes):
                    self.assertTrue(scope or letter in " \t{}()[],.:;", f"{file.name}: {letter} in `{line}`")
                    self.assertNotIn("invalid", scope, f"{file.name}: `{line}`")
                # Two words in a row: the first can only be a keyword.
                start = re.match(r"\s*(\w+) (?!was )[\w\"!{]", line)
                if start:
                    self.assertRegex(scopes[start.start(1)], "^(keyword|storage|comment)", f"{file.name}: `{line}`")


class Matchers(unittest.TestCase):
    def problems(self, matcher: str, source: str, *arguments: str) -> list[tuple[str, ...]]:
        pattern = next(m["pattern"] for m in CONTRIBUTES["problemMatchers"] if m["name"] == matcher)
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "my guard.npc").write_text(source, "utf-8")
            command = [os.environ["NPCC"], *arguments, "my guard.npc"]
            done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
        matches = [re.search(pattern["regexp"], line) for line in (done.stdout + done.stderr).splitlines()]
        parts = ("file", "line", "column", "severity", "code", "message")
        return [tuple(match[pattern[part]] for part in parts) for match in matches if match]

    def test_an_error_is_one_problem_whatever_its_notes(self) -> None:
        source = "const a = 1\nconst a = 2\n"
        wanted = [("my guard.npc", "2", "7", "error", "duplicate-name", "`a` is declared twice")]
        self.assertEqual(self.problems("npcc", source, "check"), wanted)
        self.assertEqual(self.problems("npcc-msvc", source, "check", "--diagnostics", "msvc"), wanted)

    def test_a_warning_is_a_warning(self) -> None:
        found = self.problems("npcc", "signal go\nbehavior b { state s { } }\n", "check")
        self.assertEqual([problem[:5] for problem in found], [("my guard.npc", "1", "8", "warning", "unused")])

    def test_a_failed_expectation_is_a_problem(self) -> None:
        task = json.loads((EXTENSION / "example-tasks.json").read_text("utf-8"))["tasks"][0]
        source = 'behavior b { state s { } }\ntest "t" for b {\nexpect 1 > 2\n}\n'
        found = self.problems(task["problemMatcher"][1:], source, *task["args"][:-1])
        self.assertEqual([problem[1] for problem in found], ["3"])


class Manifest(unittest.TestCase):
    def test_its_parts_fit_together(self) -> None:
        language = CONTRIBUTES["languages"][0]
        self.assertEqual(CONTRIBUTES["grammars"][0]["language"], language["id"])
        self.assertEqual(CONTRIBUTES["grammars"][0]["scopeName"], GRAMMAR["scopeName"])
        self.assertIn("comments", json.loads((EXTENSION / language["configuration"]).read_text("utf-8")))


if __name__ == "__main__":
    unittest.main()
