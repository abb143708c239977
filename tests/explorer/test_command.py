"""`npcc explore`, as its users see it."""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

from scratch_case import ROOT, Finished, ScratchCase

VAULT = """
signal key(code: int)
behavior vault {
  blackboard { open: bool = false }
  always !open
  on key if it.code * 2 == 1816 { open = true }
  state shut { }
}"""

HALL = """
signal knock(hard: bool)
task walk()
behavior hall {
  state idle { on knock if it.hard -> door.answer; after 600s -> asleep }
  state door {
    manual
    state answer { do walk(); on done -> chat }
    state chat { manual; on knock -> idle }
  }
  state asleep { manual }
}
test "it answers" for hall { send knock(true); step; expect in answer }
"""


class Exploring(ScratchCase):
    def explore(self, source: str, *options: object, code: int = 0, work: int = 5000) -> Finished:
        if "state " not in source:
            source = source.replace("behavior b {", "behavior b { state idle { };")
        self.write("a.npc", source)
        done = self.npcc("explore", "a.npc", "--work", work, *options, code=code)
        self.assertNotIn("did not show", done.stderr)
        self.assertRegex(done.stdout, r'\A(\ntest ".*" for \w+ \{\n(  .*\n)+\}\n)*\Z')
        return done

    def append_and_test(self, found: Finished, *options: str, code: int) -> Finished:
        self.write("a.npc", self.read("a.npc") + found.stdout)
        return self.npcc("test", "a.npc", *options, code=code)

    def breaks(self, source: str, *options: object, work: int = 5000) -> list[str]:
        """The lines of the one test that is found, which must fail."""
        found = self.explore(source, *options, code=1, work=work)
        self.assertIn("0 passed, 1 failed", self.append_and_test(found, code=1).stdout)
        return [line.strip() for line in found.stdout.splitlines()[2:-1]]

    def shows(self, source: str, words: str) -> str:
        found = self.explore(source)
        self.assertIn(words, found.stdout)
        self.assertIn(words, found.stderr)
        self.append_and_test(found, code=0)
        return found.stdout


class BrokenPromises(Exploring):
    def test_a_payload_is_solved_for(self) -> None:
        self.assertEqual(self.breaks(VAULT), ["send key(code: 908)", "step"])

    def test_the_output_can_follow_a_last_line_that_is_an_open_comment(self) -> None:
        self.breaks(VAULT + " // no line end")

    def test_idle_time_is_jumped_over(self) -> None:
        source = "behavior b { state a { after 7200s -> z }; state z { manual; always false } }"
        self.assertEqual(self.breaks(source, work=1000), ["step 72001"])

    def test_so_is_the_wait_for_an_age(self) -> None:
        self.assertEqual(self.breaks("behavior b { always age() < 7200s }"), ["step 7200s"])

    def test_a_task_ends_with_any_out_value(self) -> None:
        source = "task t(out n: int)\nbehavior b { blackboard { n: int = 0 }; always n - 5 != 70000; state s { do t(n) } }"
        self.assertIn("with n = 70005", "\n".join(self.breaks(source, work=20000)))

    def test_one_query_gives_two_answers_in_one_think(self) -> None:
        source = """query q(n: int): bool
            behavior b { state s { if q(1) && !q(2) -> z }; state z { manual; always false } }"""
        self.assertRegex("\n".join(self.breaks(source)), r"stub q\(n: [12]\) = ")

    def test_seeds_are_tried(self) -> None:
        source = "behavior b { blackboard { n: int = 0 }; always n != 77; on enter { n = random(1, 200) } }"
        self.assertRegex(self.breaks(source, work=20000)[0], r"seed \d+")

    def test_records_lists_and_enums_are_spelled_as_the_language_does(self) -> None:
        source = """enum Kind { a, b }
            record Job { kind: Kind; pay: float?; after: duration; name: string }
            behavior b {
              blackboard { jobs: list[3] of Job }
              always !(jobs[1].kind == Kind.b && jobs[1].pay < -2 && jobs[1].after > 3s && jobs[1].name == "x\\"y")
            }"""
        self.assertIn('Job(kind: Kind.b, pay: -', self.breaks(source, work=20000)[0])

    def test_the_game_writes_only_keys_that_the_behavior_never_assigns(self) -> None:
        source = "behavior b { blackboard { own: int = 0; given: int = 0 }; on enter { own = 1 }; always %s != 5 }"
        self.assertEqual(self.explore(source % "own").stdout, "")
        self.assertEqual(self.breaks(source % "given"), ["given = 5", "step"])

    def test_it_takes_three_members_to_overfill_a_room_for_two(self) -> None:
        source = """group room { inside: int = 0 }
            signal go
            behavior b {
              always room.inside <= 2
              state out { on go -> within }
              state within { manual; on enter { room.inside += 1 } }
            }"""
        self.assertIn("--agents", self.explore(source).stderr)
        self.assertEqual(self.explore(source, "--agents", 2).stdout, "")
        self.assertIn("with agent3 { send go }", self.breaks(source, "--agents", 3))


class OtherFindings(Exploring):
    def test_none_into_a_key(self) -> None:
        source = "signal s(n: int)\nbehavior b { blackboard { k: int = 0 }; on s { k = 100 / (it.n - 4711) } }"
        self.assertIn("send s(n: 4711)", self.shows(source, "faults at k: not assigned"))

    def test_a_full_list(self) -> None:
        source = "signal s\nbehavior b { blackboard { l: list[20] of int }; on s { l.push(1) } }"
        self.assertEqual(self.shows(source, "the list is full").count("send s"), 21)

    def test_a_spent_budget(self) -> None:
        source = """behavior b { blackboard { n: int = 0 }
            state x { if n > 9 -> y }; state y { manual; if n < 11 -> x } }"""
        self.assertIn("n = 10", self.shows(source, "spends its transition budget"))

    def test_nowhere_to_go(self) -> None:
        source = "task t()\nbehavior b { blackboard { n: int = 1 }; state s { when n > 0; do { t(); n = 0 } } }"
        self.shows(source, "has nowhere to go from s")

    def test_waiting_for_a_cooldown_is_not_that(self) -> None:
        self.assertEqual(self.explore("task t()\nbehavior b { state s { cooldown 900s; do t() } }").stdout, "")

    def test_a_refused_spawn(self) -> None:
        source = "behavior b { blackboard { n: int = 1 }; state x { when n > 0 }; state y { when n < 0 } }"
        self.assertIn("n = 0\n  expect no spawn", self.shows(source, "cannot be spawned"))

    def test_what_was_never_reached_is_listed_and_nothing_is_called_proven(self) -> None:
        source = """behavior b { blackboard { n: int = 0 }
            every 1s { n = (n + 2) % 8 }
            state x { if n == 3 -> y }
            state y { manual } }"""
        done = self.explore(source)
        self.assertEqual(done.stdout, "")
        for words in ("reached 1 of 2 states and 0 of 1", "a.npc:4: never entered y", "never took `if n == 3 -> y` in x"):
            self.assertIn(words, done.stderr)
        self.assertIn("no proof", done.stderr)


class Assumptions(Exploring):
    def test_each_kind_rules_out_just_what_it_says(self) -> None:
        cases = {
            "signal s(n: int)\nassume s: it.n %s 50\nbehavior b { KEY; on s { k = it.n } }": "send s(n: 50)",
            "sense s(n: int)\nassume s: it.n %s 50\nbehavior b { KEY; on perception.s { k = it.n } }": "n: 50)",
            "query q(): int\nassume q: it %s 50\nbehavior b { KEY; every 1s { k = q() } }": "stub q = 50",
            "query q(n: int): int\nassume q: it %s n\nbehavior b { KEY; every 1s { k = q(50) } }": "= 50",
            "behavior b { KEY; assume k %s 50 }": "k = 50",
        }
        for source, line in cases.items():
            with self.subTest(source):
                source = source.replace("KEY", "blackboard { k: int = 0 }; always k < 50")
                self.assertEqual(self.explore(source % "<").stdout, "")
                self.assertIn(line, "\n".join(self.breaks(source % "<=")))

    def test_defaults_that_go_against_them_are_set_right_first(self) -> None:
        source = """query q(): int
            assume q: it > 3
            behavior b { blackboard { who: entity?; n: int = 0 }; assume who != none; on enter { n = q() }; always n > 4 }"""
        self.assertEqual(sorted(self.breaks(source)), ["step", "stub q = 4", "who = entity(7)"])

    def test_it_says_so_when_they_leave_no_run(self) -> None:
        done = self.explore("behavior b { blackboard { n: int = 0 }; assume n > 0; assume n < 0 }")
        self.assertIn("no run got through a step", done.stderr)


class Questions(Exploring):
    def test_reach_gives_one_short_test_that_passes(self) -> None:
        found = self.explore(HALL, "--reach", "chat")
        self.assertEqual(found.stdout.count("test "), 1)
        self.assertLessEqual(found.stdout.count("\n"), 8)
        self.assertIn("expect in door.chat", found.stdout)
        self.append_and_test(found, code=0)

    def test_reach_says_when_it_has_found_no_way(self) -> None:
        done = self.explore("behavior b { state x { }; state y { manual } }", "--reach", "y")
        self.assertEqual(done.stdout, "")
        self.assertIn("found no way to y", done.stderr)

    def test_cover_adds_what_the_own_tests_lack_and_no_more(self) -> None:
        found = self.explore(HALL, "--cover")
        self.assertEqual(found.stdout.count("test "), 2)
        self.assertIn("5 of 5 states, 4 of 4 transitions", self.append_and_test(found, "--coverage", code=0).stdout)
        self.assertEqual(self.explore(self.read("a.npc"), "--cover").stdout, "")


class CommandLine(Exploring):
    def test_a_run_repeats_exactly_and_depends_on_its_seed(self) -> None:
        self.write("a.npc", 'import "boss.npc"')
        command = ["explore", "a.npc", "--behavior", "boss", "--cover", "--work", 2000, "--seed"]
        first, again, other = (self.npcc(*command, seed).stdout for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_one_behavior_can_be_chosen(self) -> None:
        self.assertNotIn("vault", self.explore(VAULT + HALL, "--behavior", "hall").stderr)

    def test_mistakes_are_named(self) -> None:
        twins = "behavior b { state x { state s { } }; state y { state s { } } }"
        for source, options, words in (
            (HALL, ["--reach", "caht"], "did you mean 'chat'"),
            (twins, ["--reach", "s"], "x.s, y.s"),
            (HALL, ["--reach", "chat", "--cover"], "together"),
            (HALL, ["--agents", "17"], "16"),
        ):
            self.assertIn(words, self.explore(source, *options, code=2).stderr)
        self.assertIn("error", self.explore("behavior {", code=1).stderr)

    @unittest.skipIf(sys.platform == "win32", "it needs a pseudo-terminal")
    def test_only_a_terminal_gets_a_progress_line(self) -> None:
        self.assertNotIn("%", self.explore(HALL).stderr)
        ours, theirs = os.openpty()
        command = [os.environ["NPCC"], "explore", "--work", "10", "a.npc"]
        subprocess.run(command, cwd=self.folder, stderr=theirs, env={**self.environment, "TERM": "xterm"}, check=True)
        os.close(theirs)
        with os.fdopen(ours, "rb", buffering=0) as terminal:
            self.assertRegex(terminal.read(4096).decode(), r"\rexploring hall: \d+%")

    def test_cmake_adds_both_kinds_of_test(self) -> None:
        self.write("hall.npc", HALL)
        self.write("vault.npc", 'import "keys.npc"' + VAULT.replace("signal key(code: int)", ""))
        self.write("shared/keys.npc", "signal key(code: int)")
        self.write(
            "CMakeLists.txt",
            f"""cmake_minimum_required(VERSION 3.21)
            project(game C)
            enable_testing()
            add_library(npc::npc INTERFACE IMPORTED)
            include("{ROOT.as_posix()}/compiler/cmake/NpcIsolation.cmake")
            include("{ROOT.as_posix()}/compiler/cmake/NpcBehaviors.cmake")
            npc_add_behaviors(ai SOURCES hall.npc vault.npc IMPORT_DIRS shared TESTS EXPLORE_OPTIONS --work 5000)""",
        )
        cmake = Path(os.environ["CMAKE"])
        self.execute(cmake, "-B", "build", f"-DNPC_HOST_NPCC={os.environ['NPCC']}")
        report = self.execute(cmake.with_stem("ctest"), "--test-dir", "build", "-C", "Debug", code=None).stdout
        self.assertEqual(
            dict(re.findall(r"#\d: (\S+) \.+\W*(Passed|Failed)", report)),
            {"ai.test.hall": "Passed", "ai.explore.hall": "Passed", "ai.test.vault": "Passed", "ai.explore.vault": "Failed"},
        )


if __name__ == "__main__":
    unittest.main()
