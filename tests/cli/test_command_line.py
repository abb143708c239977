"""npcc as a user meets it: its command line, `check` and `compile`."""

import os
import pty
import re
import subprocess
import unittest

from scratch_case import ROOT, ScratchCase

GOOD = "behavior cat { state nap {} }\n"
WRONG = "behavior cat {\n  state nap { when sleepy }\n}\n"
WARNED = "const spare = 1\n" + GOOD


class CommandLine(ScratchCase):
    def test_help_and_version_go_to_stdout(self) -> None:
        self.assertRegex(self.npcc("--version").stdout, r"^npcc \d+\.\d+\.\d+\n$")
        self.assertIn("--depfile FILE", self.npcc("compile", "--help").stdout)
        self.assertEqual(self.npcc("help", "check").stdout, self.npcc("check", "-h").stdout)

    def test_the_manual_has_every_command_and_option(self) -> None:
        manual = (ROOT / "docs/npcc.md").read_text(encoding="utf-8")
        commands = re.findall(r"^  ([a-z]+) ", self.npcc("--help").stdout, re.MULTILINE)
        self.assertLessEqual({"check", "compile", "test"}, set(commands))
        missing = [command for command in commands if f"npcc {command}" not in manual]
        for command in commands:
            options = re.findall(r"^  (?:-\w, )?(-[-\w]+)", self.npcc(command, "--help").stdout, re.MULTILINE)
            own_page = re.search(rf"\[`npcc {command}`\]\(([-\w]+\.md)\)", manual)
            page = (ROOT / "docs" / own_page[1]).read_text(encoding="utf-8") if own_page else ""
            missing += [f"{command} {option}" for option in options if option not in manual + page]
        self.assertEqual(missing, [], "docs/npcc.md lacks these")

    def test_a_wrong_command_line_exits_2_and_says_why(self) -> None:
        self.write("a.npc", GOOD)
        cases: list[tuple[list[str], str]] = [
            ([], "usage: npcc COMMAND"),
            (["comiple", "a.npc"], "did you mean 'compile'?"),
            (["a.npc"], "a command must come before 'a.npc'"),
            (["check"], "check needs FILE..."),
            (["CHECK", "a.npc"], "did you mean 'check'?"),
            (["check", "--Werror", "a.npc"], "did you mean '-Werror'?"),
            (["check", "--colour=never", "a.npc"], "did you mean '--color'?"),
            (["check", "--frobnicate", "a.npc"], "unknown option '--frobnicate'\n"),
            (["check", "a.npc", "-I"], "needs a value"),
            (["check", "--diagnostics", "xml", "a.npc"], "takes gcc|msvc|json, not 'xml'"),
            (["compile", "--no-debug=1", "a.npc"], "takes no value"),
            (["compile", "--prefix", "my-ai", "a.npc"], "the prefix 'my-ai'"),
            (["compile", "--depfile-target", "x", "a.npc"], "needs --depfile"),
            (["compile", "--depfile", "d", "--depfile-outputs", "a.npc"], "needs --depfile-target"),
            (["compile", "a.npc", "b/a.npc"], "would both be compiled to a.npc.c"),
            (["compile", 'a".npc'], "cannot #include"),
        ]
        for words, message in cases:
            with self.subTest(words):
                done = self.npcc(*words, code=2)
                self.assertIn(message, done.stderr)
                self.assertEqual(done.stdout, "")
        self.assertEqual(os.listdir(self.folder), ["a.npc"])

    def test_two_dashes_end_the_options(self) -> None:
        self.write("-a.npc", GOOD)
        self.npcc("check", "--", "-a.npc")


class Check(ScratchCase):
    def test_a_good_file_prints_nothing(self) -> None:
        done = self.npcc("check", self.write("a.npc", GOOD))
        self.assertEqual(done.stdout + done.stderr, "")

    def test_diagnostics_come_in_either_format(self) -> None:
        self.write("a.npc", WRONG)
        self.assertRegex(self.npcc("check", "a.npc", code=1).stderr, r"^a.npc:2:20: error: .* \[unknown-name\]\n")
        self.assertRegex(self.npcc("check", "--diagnostics=msvc", "a.npc", code=1).stderr, r"^a.npc\(2,20\): error")

    def test_a_file_that_cannot_be_read_is_a_mistake_in_the_input(self) -> None:
        self.assertRegex(self.npcc("check", "missing.npc", code=1).stderr, "missing.npc.*No such file")
        self.assertIn("folder", self.npcc("check", ".", code=1).stderr)

    def test_dump_reads_a_file_of_200_mib_and_no_more(self) -> None:
        os.truncate(self.write("huge.npca", ""), 200 << 20)
        self.assertIn("archive", self.npcc("dump", "huge.npca", code=1).stderr)
        os.truncate(self.folder / "huge.npca", (200 << 20) + 1)
        self.assertIn(str(200 << 20), self.npcc("dump", "huge.npca", code=1).stderr)

    def test_warnings_fail_only_under_werror(self) -> None:
        self.write("a.npc", WARNED)
        self.assertIn("warning", self.npcc("check", "a.npc").stderr)
        self.assertIn("error", self.npcc("check", "a.npc", "-Werror", code=1).stderr)

    def test_every_file_is_checked_and_a_shared_mistake_is_told_once(self) -> None:
        self.write("shared.npc", "const c = nothing\n")
        self.write("a.npc", 'import "shared.npc"\n')
        self.write("b.npc", 'import "shared.npc"\n')
        self.write("c.npc", WRONG)
        errors = self.npcc("check", "a.npc", "b.npc", "c.npc", self.write("d.npc", GOOD), code=1).stderr
        self.assertEqual(re.findall(r"^(\S+): error", errors, re.MULTILINE), ["shared.npc:1:11", "c.npc:2:20"])

    def test_imports_are_found_along_i_and_then_among_the_shipped_files(self) -> None:
        self.write("a.npc", 'import "std/navigation.npc"\nbehavior b { state s { do move_to(vec3(1, 2, 3)) } }\n')
        self.write("mine/std/navigation.npc", "")
        self.npcc("check", "a.npc")
        for words in (["-Imine"], ["-I", "mine"], ["--import-dir=mine"]):
            self.assertIn("move_to", self.npcc("check", *words, "a.npc", code=1).stderr)

    def test_a_limit_on_the_tables_shows_without_compiling(self) -> None:
        tasks = "".join(f"task t{i}() {{ {'; '.join(f'm{j}: bytes[4000]' for j in range(200))} }}\n" for i in range(2))
        self.write("a.npc", tasks + "behavior b { state s { run t0(); run t1() } }")
        self.assertIn("[limit]", self.npcc("check", "a.npc", code=1).stderr)

    def test_running_out_of_memory_is_a_limit_of_that_file_alone(self) -> None:
        self.write("large.npc", "behavior b {" + "".join(f"state s{i} {{ do wait 1s }}\n" for i in range(40000)) + "}")
        self.write("small.npc", WRONG)
        confined = ["sh", "-c", 'ulimit -v 30000 && exec "$0" "$@"', os.environ["NPCC"]]
        if subprocess.run([*confined, "--version"], capture_output=True).returncode != 0:
            self.skipTest("this build, such as one with AddressSanitizer, cannot start in 30 MB")
        errors = self.execute(*confined, "check", "large.npc", "small.npc", code=1).stderr
        self.assertRegex(errors, r"^large.npc:1:1: error: out of memory.*\[limit\]\nsmall.npc:2:20: error")

    def errors_on_a_terminal(self, *words: str) -> bytes:
        screen, terminal = pty.openpty()
        subprocess.run([os.environ["NPCC"], *words], cwd=self.folder, env=self.environment, stderr=terminal)
        shown = os.read(screen, 4096)
        os.close(terminal)
        os.close(screen)
        return shown

    def test_colour_is_for_terminals_unless_asked_for(self) -> None:
        self.write("a.npc", WRONG)
        self.environment.update(TERM="xterm", NO_COLOR="")
        self.assertNotIn("\033", self.npcc("check", "a.npc", code=1).stderr)
        self.assertIn("\033", self.npcc("check", "--color=always", "a.npc", code=1).stderr)
        self.assertIn(b"\033", self.errors_on_a_terminal("check", "a.npc"))
        self.assertNotIn(b"\033", self.errors_on_a_terminal("check", "--color=never", "a.npc"))
        self.environment["NO_COLOR"] = "1"
        self.assertNotIn(b"\033", self.errors_on_a_terminal("check", "a.npc"))


class Compile(ScratchCase):
    def outputs(self, folder: str) -> dict[str, tuple[int, bytes]]:
        return {path.name: (path.stat().st_ino, path.read_bytes()) for path in (self.folder / folder).iterdir()}

    def test_output_does_not_depend_on_where_or_how_the_file_is_named(self) -> None:
        self.npcc("compile", "-o", "one/deep", self.write("x/a.npc", GOOD))
        self.write("y z/a.npc", "\ufeff" + GOOD.replace("\n", "\r\n"))
        self.npcc("compile", "./y z/a.npc", "--output=two/")
        for name in ("a.npc.c", "a.npc.h"):
            self.assertEqual(self.read(f"one/deep/{name}"), self.read(f"two/{name}"))

    def test_only_a_file_whose_text_changes_is_written(self) -> None:
        self.npcc("compile", "-o", "out", self.write("a.npc", GOOD))
        before = self.outputs("out")
        self.npcc("compile", "-o", "out", self.write("a.npc", GOOD.replace("{}", "{ do wait 1s }")))
        after = self.outputs("out")
        self.assertEqual(before["a.npc.h"], after["a.npc.h"])
        self.assertNotEqual(before["a.npc.c"], after["a.npc.c"])

    def test_a_failed_run_leaves_earlier_output_untouched(self) -> None:
        self.npcc("compile", "-o", "out", self.write("a.npc", GOOD))
        before = self.outputs("out")
        self.write("a.npc", GOOD.replace("cat", "dog"))
        self.write("wrong.npc", WRONG)
        self.write("warned.npc", WARNED)
        self.write("clash.npc", "behavior b { state a { state b {} }; state a_b {} }")
        for rest in (
            ["wrong.npc"],
            ["warned.npc", "-Werror"],
            ["clash.npc"],
            ["--depfile", "out"],
            ["--depfile", "a.npc/deps"],
            ["--depfile", "a.npc"],
        ):
            with self.subTest(rest):
                self.assertIn("error", self.npcc("compile", "-o", "out", "a.npc", *rest, code=1).stderr)
                self.assertEqual(self.outputs("out"), before)
        self.assertIn("dog", self.read("a.npc"))

    def test_an_output_that_is_a_link_stays_one(self) -> None:
        self.write("kept/header.h", "old")
        (self.folder / "a.npc.h").symlink_to("kept/header.h")
        self.npcc("compile", self.write("a.npc", GOOD))
        self.assertIn("ai_cat", self.read("kept/header.h"))

    def test_the_depfile_lists_every_import_once_as_make_spells_it(self) -> None:
        self.write("my lib/#$.npc", "")
        self.write("b.npc", 'import "#$.npc"\n')
        self.write("a.npc", 'import "b.npc"\nimport "#$.npc"\n')
        rule = self.npcc("compile", "a.npc", "b.npc", "-I", "my lib", "-o", "out", "--depfile", "-").stdout
        inputs = [f"{self.folder}/{name}" for name in (r"my\ lib/\#$$.npc", "b.npc", "a.npc")]
        self.assertEqual(rule, " \\\n  ".join(["out/a.npc.c:", *inputs]) + "\n" + "".join(f"{i}:\n" for i in inputs))

    def test_a_file_without_a_behavior_gives_its_declarations(self) -> None:
        self.npcc("compile", "--prefix", "game", self.write("a.npc", "signal hit"))
        self.assertIn("game_send_hit(", self.read("a.npc.h"))


if __name__ == "__main__":
    unittest.main()
