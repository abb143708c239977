"""What `npcc test` prints and writes. Usage: test_command.py NPCC"""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

NPCC = str(Path(sys.argv.pop(1)).resolve())

GUARD = """signal go; signal unheard // npc: allow(unused)
task aim(); task watch()
behavior guard {
  blackboard { ammo: int = 0; awake: bool = true }
  state calm { when awake; run watch(); on go -> combat }
  state combat {
    manual
    after 1s -> calm
    state attack { when ammo > 0; do aim() }
    state reload { }
  }
}
"""

SQUAD = """signal go
task aim(at: int, high: bool = false); action say(line: string)
group squad { n: int = 0 }
behavior grunt {
  blackboard { ammo: int = 1; items: list[1] of int; armed: bool = false }
  always squad.n < 5; always ammo >= 0
  on go { ammo -= 1; say("hi") }
  state calm { run aim(3) }
  layer arms {
    when armed
    state ready { on changed(ammo) -> spent }
    state spent { manual; always items.length == 0 }
  }
}
"""


def case(body: str, name: str = "t", subject: str = "guard") -> str:
    return f'test "{name}" for {subject} {{ {body} }}\n'


class TestCommand(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name: str, content: str) -> None:
        (self.folder / name).write_text(content, encoding="utf-8")

    def npcc(self, code: int, *arguments: str) -> "subprocess.CompletedProcess[str]":
        command = [NPCC, "test", *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8", check=False)
        self.assertEqual(done.returncode, code, done.stdout + done.stderr)
        return done

    def failure(self, body: str) -> str:
        self.write("g.npc", GUARD + case(body))
        done = self.npcc(1, "g.npc")
        self.assertEqual(done.stdout, "0 passed, 1 failed\n")
        return done.stderr

    def squad_failure(self, body: str) -> str:
        self.write("g.npc", SQUAD + case(body, subject="grunt") + case("step", "passes", "grunt"))
        done = self.npcc(1, "g.npc")
        self.assertEqual(done.stdout, "1 passed, 1 failed\n")
        return done.stderr

    def test_a_broken_promise_fails_the_step_and_shows_its_values(self) -> None:
        printed = self.squad_failure("step; send go; send go; step 5")
        self.assertIn("the agent breaks `always ammo >= 0` at tick 2 (g.npc:6) [test]\n", printed)
        self.assertIn("\n  ammo = -1\n", printed)

    def test_a_promise_is_checked_in_any_agent_and_layer_though_nothing_else_happens(self) -> None:
        printed = self.squad_failure(
            "spawn grunt as mate { armed = true }; step; with mate { send go; step 5; items.push(1) }; step"
        )
        self.assertIn("mate breaks `always items.length == 0` at tick 7 (g.npc:12)", printed)
        self.assertIn("tick 2: mate: arms.ready -> arms.spent", printed)

    def test_a_failed_expect_called_or_argument_shows_the_calls(self) -> None:
        for body, shown in [
            ("step; expect called say", "say was not called in the latest `step`"),
            ("step; expect called aim(at: 4)", "  expected: aim(at: 4)\n  actual:   aim(at: 3, high: false)\n"),
            ('send go; step; expect not called say(line: "hi")', '  actual:   say(line: "hi")\n'),
            ("step; expect argument aim(high: true)", "aim runs with other arguments"),
            ("expect argument aim(at: 3)", "aim is not running"),
        ]:
            self.assertIn(shown, self.squad_failure(body))

    def test_a_failed_expect_in_names_the_agent_and_the_leaf_of_that_layer(self) -> None:
        self.assertIn("the agent is not in arms.ready: layer arms has no leaf", self.squad_failure("expect in ready"))
        printed = self.squad_failure("spawn grunt as mate { armed = true }; with mate { expect in spent }")
        self.assertIn("mate is in arms.ready, not in arms.spent", printed)

    def test_a_failure_shows_lists_and_tells_of_changes_that_had_no_effect(self) -> None:
        printed = self.squad_failure("items.push(1); items.push(2); expect count(x in items if x == 2) == 1")
        self.assertIn("  items = [1]\n  line 15 had no effect: the list is full\n", printed)

    def test_coverage_counts_layers_changes_and_other_agents(self) -> None:
        other = "behavior other { state s { } }\n"
        self.write("a.npc", SQUAD + case("step", subject="grunt"))
        self.assertIn("grunt: 1 of 4 states, 0 of 1 transitions", self.npcc(0, "--coverage", "a.npc").stdout)
        body = "spawn grunt as mate; step; with mate { armed = true; step; send go; step }"
        self.write("b.npc", SQUAD + other + case(body, subject="other"))
        self.assertIn("grunt: 4 of 4 states, 1 of 1 transitions", self.npcc(0, "--coverage", "b.npc").stdout)

    def test_a_failed_condition_shows_its_line_its_values_and_the_last_moves(self) -> None:
        printed = self.failure("step; send go; step\n  expect ammo + 1 == 6 && running(aim)\n")
        self.assertEqual(
            printed,
            'g.npc:14:3: error: test "t": the condition is false [test]\n'
            "  expect ammo + 1 == 6 && running(aim)\n"
            "  ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~\n"
            "  ammo + 1 = 1\n"
            "  ammo = 0\n"
            "  running(aim) = false\n"
            "  last moves, up to tick 2:\n"
            "    tick 0: spawn in calm\n"
            "    tick 2: calm -> combat.reload: on go -> combat (g.npc:5)\n",
        )

    def test_a_failed_expect_in_says_why_not(self) -> None:
        printed = self.failure("send go; step; expect in attack")
        self.assertIn("the agent is in combat.reload, not in combat.attack", printed)
        self.assertIn("  why not:\n    combat.attack: ammo > 0 is false: ammo = 0 (g.npc:9)\n", printed)

    def test_failed_calls_show_both_lists_and_the_first_difference(self) -> None:
        printed = self.failure('step; expect calls "start watch, tick aim"')
        self.assertIn('at call 2: expected "tick aim", got "tick watch"', printed)
        self.assertIn('  expected: "start watch, tick aim"\n  actual:   "start watch, tick watch"\n', printed)
        self.assertIn('expected no more calls, got "tick watch"', self.failure('step; expect calls "start watch"'))
        self.assertIn('expected "aim", got no more calls', self.failure('expect calls "aim"'))

    def test_a_failure_tells_of_sends_that_had_no_effect(self) -> None:
        printed = self.failure("send unheard; step; expect in combat")
        self.assertIn("line 13 had no effect: the behavior never mentions unheard", printed)

    def test_a_spawn_must_go_as_the_test_says(self) -> None:
        self.assertIn("the spawn was refused", self.failure("awake = false; step"))
        self.assertIn("the agent was spawned", self.failure("expect no spawn"))

    def test_the_seed_decides_the_rolls(self) -> None:
        dice = "behavior dice { blackboard { n: int = 0 }; on enter { n = random(1, 1000000) }; state a { } }\n"
        seeds = ["", "seed 1;", "seed 2;", "seed 0;"]
        self.write("d.npc", dice + "".join(case(f"{seed} step; expect n == 0", f"t{seed}", "dice") for seed in seeds))
        rolls = re.findall(r"^  n = (\d+)$", self.npcc(1, "d.npc").stderr, re.MULTILINE)
        self.assertEqual(rolls[0], rolls[1])
        self.assertEqual(len(set(rolls)), 3)

    def test_every_file_runs_and_imported_tests_do_not(self) -> None:
        self.write("g.npc", GUARD + case("expect false"))
        self.write("a.npc", 'import "g.npc"\n' + case("step", "one") + case("step", "two"))
        self.write("broken.npc", "behavior {")
        self.assertEqual(self.npcc(0, "a.npc").stdout, "2 passed, 0 failed\n")
        self.assertEqual(self.npcc(1, "g.npc", "a.npc").stdout, "2 passed, 1 failed\n")
        done = self.npcc(1, "broken.npc", "absent.npc", "a.npc")
        self.assertEqual(done.stdout, "2 passed, 0 failed\n")
        self.assertIn("the tests of 2 files did not run", done.stderr)

    def test_a_test_sees_nothing_of_those_before_it(self) -> None:
        busy = "ammo = 3; stub aim succeeds on tick 2; rate 1; send go; step; expect count(aim) == 1; send go"
        fresh = 'expect in calm; expect ammo == 0 && count(aim) == 0; step; expect calls "start watch, tick watch"'
        again = "ammo = 1; send go; step 5; expect running(aim) && count(aim) == 1; reload; expect !running(aim)"
        self.write("g.npc", GUARD + 2 * (case(busy) + case(fresh) + case(again) + case("step; expect false")))
        self.assertEqual(self.npcc(1, "g.npc").stdout, "6 passed, 2 failed\n")

    def test_a_filter_chooses_tests_and_must_find_one(self) -> None:
        self.write("g.npc", GUARD + case("step", "good one") + case("expect false", "bad one"))
        done = self.npcc(0, "-v", "--filter", "good", "g.npc")
        self.assertEqual(done.stdout, "g.npc:13: passed: good one\n1 passed, 0 failed\n")
        self.assertIn('no test has "ugly"', self.npcc(1, "--filter", "ugly", "g.npc").stderr)

    def test_coverage_adds_up_over_files(self) -> None:
        self.write("g.npc", GUARD + case("step"))
        self.write("a.npc", 'import "./g.npc"\n' + case("send go; step; reload; step"))
        self.assertIn("1 of 4 states, 0 of 2 transitions", self.npcc(0, "--coverage", "g.npc").stdout)
        self.assertEqual(
            self.npcc(0, "--coverage", "g.npc", "a.npc").stdout,
            "coverage of guard: 3 of 4 states, 1 of 2 transitions\n"
            "  g.npc:8: no test takes `after 1s -> calm` in combat\n"
            "  g.npc:9: no test enters combat.attack\n"
            "2 passed, 0 failed\n",
        )

    def test_coverage_counts_closes_and_outlasts_the_ring_of_a_long_test(self) -> None:
        spinner = "behavior spinner { state a { enter when !active(b); if true -> b }; state b { if true -> done } }\n"
        self.write("s.npc", spinner + case("step 20000; expect false", subject="spinner"))
        done = self.npcc(1, "--coverage", "s.npc")
        self.assertIn("2 of 2 states, 2 of 2 transitions", done.stdout)
        self.assertIn("    tick 20000: ", done.stderr)

    def test_junit_is_xml_whatever_the_names(self) -> None:
        self.write("g.npc", GUARD + case("step", '<a> & \\"b\\" \\n é ]]> \uffff') + case("expect ammo < 0", "bad"))
        self.npcc(1, "--junit", "out/report.xml", "g.npc", "absent.npc")
        report = ElementTree.parse(self.folder / "out/report.xml").getroot()
        self.assertEqual([report.get(count) for count in ("tests", "failures", "errors")], ["3", "1", "1"])
        good, bad, absent = report.iter("testcase")
        self.assertEqual(good.get("name"), '<a> & "b" \n é ]]> ' + 3 * "\ufffd")
        self.assertEqual((good.get("line"), len(good)), ("13", 0))
        self.assertIn("expect ammo < 0", bad.findtext("failure", ""))
        self.assertEqual((absent.get("file"), absent[0].tag), ("absent.npc", "error"))

    def test_junit_carries_each_files_errors_even_those_of_a_shared_import(self) -> None:
        self.write("base.npc", "behavior b { state a { when <absent> } }\n")
        self.write("one.npc", 'import "base.npc"\n')
        self.write("two.npc", 'import "base.npc"\n')
        self.write("warned.npc", "task idle()\nbehavior w { state a { } }\n")
        self.npcc(1, "--junit", "r.xml", "--color=always", "-Werror", "one.npc", "two.npc", "warned.npc", "absent.npc")
        one, two, warned, absent = ElementTree.parse(self.folder / "r.xml").iter("error")
        for error in (one, two):
            self.assertRegex(error.get("message", ""), r"^base.npc:1:\d+: error: .*\]$")
            self.assertIn("when <absent>", error.text or "")
        self.assertIn("[unused]", warned.get("message", ""))
        self.assertRegex(absent.get("message", ""), "absent.npc")

    def test_junit_tells_tests_of_one_name_apart(self) -> None:
        self.write("g.npc", GUARD + case("step") + case("step", "t (2)") + case("expect false"))
        self.write("h.npc", 'import "g.npc"\n' + case("step"))
        self.npcc(1, "--junit", "r.xml", "g.npc", "h.npc")
        names = [each.get("name") for each in ElementTree.parse(self.folder / "r.xml").iter("testcase")]
        self.assertEqual(names, ["t", "t (2)", "t (2) (2)", "t (3)"])

    def test_a_failure_names_the_transitions_that_were_passed_over(self) -> None:
        source = """signal danger(near: bool); sense sight; task flee(); task look()
behavior g {
  blackboard { n: int = 0 }
  run look()
  on danger { n += 1 }
  on danger -> away
  on danger if it.near -> calm
  on done -> away
  on perception.sight, look.succeeded -> away
  state away { do flee() }
  state calm { manual }
}
"""
        skipped = ": skipped, as away is active already\n"
        for body, expected in [
            ("send danger(false); step", "tick 2: on danger -> away (g.npc:6)" + skipped),
            ("send danger(false); step", "tick 2: on danger if it.near -> calm (g.npc:7)\n"),
            ("finish flee succeeded; step", "tick 2: on done -> away (g.npc:8)" + skipped),
            ("finish look succeeded; step", "look.succeeded -> away (g.npc:9)" + skipped),
            ("remember sight(entity(2), 1, lifetime: 9); step 3", "tick 2: on perception.sight, look."),
        ]:
            self.write("g.npc", source + case(f"step; {body}; expect false", subject="g"))
            self.assertIn(expected, self.npcc(1, "g.npc").stderr)

    def test_a_report_never_replaces_a_source(self) -> None:
        self.write("g.npc", GUARD)
        self.write("h.npc", GUARD)
        self.npcc(2, "--junit", "g.npc", "h.npc")
        self.npcc(2, "-o", "page.html", "h.npc")
        self.assertEqual((self.folder / "g.npc").read_text(encoding="utf-8"), GUARD)

    def test_view_shows_the_first_failure_or_the_only_test(self) -> None:
        passing = case("step", "ok 1") + case("step", "ok 2")
        self.write("g.npc", GUARD + passing + case("expect false", "x") + case("expect false", "y"))
        self.assertIn("no page", self.npcc(0, "--view", "--filter", "ok", "g.npc").stdout)
        self.assertFalse((self.folder / "npc-test.html").exists())
        self.assertIn('test "x" is shown in npc-test.html', self.npcc(1, "--view", "g.npc").stdout)
        self.npcc(0, "--view", "-o", "one.html", "--filter", "ok 2", "g.npc")
        self.assertIn("ok 2", (self.folder / "one.html").read_text(encoding="utf-8"))

    def test_steps_up_to_the_limit_run_and_one_more_is_refused(self) -> None:
        self.write("i.npc", "behavior idle { state a { } }\n" + case("step 1000000\nstep\n", subject="idle"))
        self.assertRegex(self.npcc(1, "i.npc").stderr, "i.npc:3:1: .* limit of 1000000 steps")
        self.assertIn("limit", self.failure("rate 1000; step 9000000000s"))

    def test_calls_up_to_the_limit_are_compared_and_one_more_is_refused(self) -> None:
        self.assertIn("at call 1", self.failure('step 199999; expect calls ""'))
        self.assertIn("limit of 200000 calls", self.failure('step 200000; expect calls ""'))


if __name__ == "__main__":
    unittest.main()
