"""`npcc graph`, as $NPCC draws it. What needs Graphviz is skipped without it."""

import html
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Optional
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
SENTRY = str(Path(__file__).with_name("sentry.npc"))
WORKER = str(Path(__file__).with_name("worker.npc"))
SAID = r'say("<b>\"é\" & \\N #35; `x`")'
needs_graphviz = unittest.skipUnless(shutil.which("dot"), "Graphviz is not installed")


def run(*arguments: str, path: Optional[str] = None) -> "subprocess.CompletedProcess[str]":
    environment = os.environ if path is None else {**os.environ, "PATH": path}
    command = [os.environ["NPCC"], "graph", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=False)


def draw(*arguments: str) -> str:
    done = run(*arguments)
    if done.returncode != 0:
        raise AssertionError(done.stderr)
    return done.stdout


def plain(label: str) -> str:
    return " ".join(html.unescape(re.sub("<[^<>]*>", " ", label)).split())


def cards(dot: str) -> dict[str, str]:
    return {name: plain(label) for name, label in re.findall(r"^ +s\d+_(\w+) \[label=<(.*?)>\];", dot, re.M | re.S)}


def arrows(dot: str) -> list[tuple[str, str, str, bool]]:
    """From, to, label, and whether it is dashed."""
    found = []
    for tail, head, style, label in re.findall(r"^ +s\d+_(\w+) -> s\d+_(\w+) \[(.*)label=<(.*)>\];", dot, re.M):
        ends = (head, tail) if "dir=back" in style else (tail, head)
        found.append((*ends, plain(label), "dashed" in style))
    return found


def draw_saying(said: str, kind: str) -> str:
    """Draws a behavior that has the text in a row and on an arrow."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "said.npc")
        block = f'{{ say("{said}") }}'
        file.write_text("action say(s: string)\nsignal go\nbehavior b {\n"
                        f"state s {{ on enter {block}; on go -> t {block} }}\nstate t {{ manual }} }}", "utf-8")
        return draw(str(file), "--format", kind)


def decoded(mermaid: str) -> str:
    return re.sub(r"#(\d+);", lambda code: chr(int(code[1])), mermaid)


class Dot(unittest.TestCase):
    def test_a_card_has_its_place_its_conditions_and_its_tasks(self) -> None:
        drawn = cards(draw(SENTRY, "--behavior", "sentry"))
        self.assertEqual(drawn["calm"], "1. calm run patrol()")
        self.assertEqual(drawn["attack"], "attack do wait 1s aim(true) on failed -> done")
        self.assertIn("2. combat when range < 20 && range > 0 on enter", drawn["combat"])

    def test_a_transition_is_a_labelled_arrow(self) -> None:
        wanted = [("calm", "attack", "on alarm if range < 10 priority 2 { range = 0 }", False)]
        self.assertEqual(arrows(draw(SENTRY, "--behavior", "sentry")), wanted)

    def test_what_is_inherited_or_from_a_template_says_so(self) -> None:
        dot = draw(SENTRY, "--behavior", "veteran")
        self.assertEqual(cards(dot)["calm"], "1. calm from sentry run patrol()")
        self.assertEqual(cards(dot)["dodge"], "dodge use timed(2s, then: calm) manual")
        self.assertEqual([(arrow[0], arrow[1], arrow[3]) for arrow in arrows(dot)],
                         [("calm", "attack", True), ("dodge", "calm", False)])

    def test_the_default_is_every_behavior_of_the_file(self) -> None:
        self.assertLessEqual({"sentry", "veteran"}, cards(draw(SENTRY)).keys())

    def test_one_state_keeps_the_arrows_that_cross_its_edge(self) -> None:
        dot = draw(SENTRY, "--behavior", "veteran", "--state", "dodge")
        self.assertEqual(list(cards(dot)), ["dodge"])
        self.assertEqual([arrow[:2] for arrow in arrows(dot)], [("dodge", "calm")])

    def test_brief_leaves_out_statements(self) -> None:
        dot = draw(SENTRY, "--behavior", "sentry", "--brief")
        self.assertNotIn("say", dot)
        self.assertEqual(cards(dot)["attack"], "attack do aim(true) on failed -> done")

    def test_loops_places_tokens_and_promises_are_rows(self) -> None:
        self.assertEqual(cards(draw(WORKER))["fight"],
                         "fight take squad.engage resume do repeat try volley(2) say() aim(n) else n += 1 break "
                         "on enter { for x in few { n += x } } always n >= 0")
        self.assertEqual(cards(draw(WORKER, "--brief"))["fight"],
                         "fight take squad.engage resume do repeat try volley(2) aim(n)")

    def test_a_layer_is_a_tree_of_its_own(self) -> None:
        dot = draw(WORKER)
        self.assertEqual(cards(dot)["arms"], "layer arms when n < 5 select best reactive margin 2")
        self.assertEqual(cards(dot)["up"], "up try run aim(live(n))")
        self.assertEqual(arrows(dot), [("up", "down", "on changed(n)", False)])
        self.assertEqual(cards(draw(WORKER, "--state", "arms")).keys(), {"arms", "up", "down"})

    def test_a_row_is_cut_after_240_bytes_and_between_characters(self) -> None:
        for count, wanted in ((114, "é" * 114 + '") }'), (300, "é" * 116 + "...")):
            with tempfile.TemporaryDirectory() as folder:
                file = Path(folder, "long.npc")
                said = "x" + "é" * count
                source = f'action say(s: string)\nbehavior b {{ state s {{ on exit {{ say("{said}") }} }} }}'
                file.write_text(source, "utf-8")
                self.assertTrue(cards(draw(str(file)))["s"].endswith('"x' + wanted))


class Mermaid(unittest.TestCase):
    def test_states_nest_and_transitions_are_labelled(self) -> None:
        chart = draw(SENTRY, "--behavior", "veteran", "--format", "mermaid")
        self.assertTrue(chart.startswith("flowchart LR\n"))
        self.assertRegex(chart, r"(?s)\n    subgraph box_s\d+_combat.*\n      s\d+_attack\[.*\n    end\n")
        self.assertRegex(chart, r's\d+_dodge ==>\|"after time"\| s\d+_calm')
        self.assertRegex(chart, r's\d+_calm -\.->\|"on alarm')

    def test_text_stays_text(self) -> None:
        line = next(line for line in draw(SENTRY, "--format", "mermaid").splitlines() if "say" in line)
        self.assertEqual(line.count('"'), 2)
        self.assertNotIn("`", line)
        self.assertIn(SAID, decoded(re.sub("<[^<>]*>", "", line)))

    def test_what_mermaid_seeks_in_decoded_text_is_parted_by_markup(self) -> None:
        for said, sought in (("$$$ or $$", "$$"), (r"a\nb", r"\n"), (r"a\\b", r"\\"), ("fa:fa-car", ":fa-"),
                             ("direction TB", "direction"), ("ﬂ°amp", "ﬂ°"), ("¶ß", "¶ß")):
            with self.subTest(said):
                chart = draw_saying(said, "mermaid")
                self.assertNotIn(sought, decoded(chart))
                self.assertEqual(decoded(chart.replace("<i></i>", "")).count(f'say("{said}")'), 2)

    def test_a_character_that_xml_lacks_is_named(self) -> None:
        self.assertEqual(decoded(draw_saying("\ufffe\uffff", "mermaid")).count("<U+FFFE><U+FFFF>"), 2)


class Svg(unittest.TestCase):
    @needs_graphviz
    def test_text_stays_text(self) -> None:
        self.assertIn(SAID, "".join(ElementTree.fromstring(draw(SENTRY, "--format", "svg")).itertext()))

    @needs_graphviz
    def test_any_character_can_be_drawn(self) -> None:
        for said, shown in (("a\ufffeb\uffff", "a<U+FFFE>b<U+FFFF>"), ("a\x01b\x1b", "a b "),
                            ("&amp;]]>\U0010ffff", "&amp;]]>\U0010ffff")):
            drawn = "".join(ElementTree.fromstring(draw_saying(said, "svg")).itertext())
            self.assertEqual(drawn.count(f'say("{shown}")'), 2)

    @needs_graphviz
    def test_graphviz_draws_the_shipped_behaviors_without_complaint(self) -> None:
        files = [file for file in (ROOT / "behaviors").glob("*.npc") if "\nbehavior " in file.read_text("utf-8")]
        for file in [*files, ROOT / "tests/language/core/moves.npc"]:
            with self.subTest(file.name), tempfile.TemporaryDirectory() as folder:
                picture = Path(folder, "picture.svg")
                done = run(str(file), "-o", str(picture))
                self.assertEqual(done.returncode, 0, done.stderr)
                self.assertNotRegex(done.stderr, "(?m)^(Warning|Error)")
                self.assertTrue(ElementTree.parse(picture).getroot().tag.endswith("svg"))

    def test_without_graphviz_it_says_so_and_keeps_the_old_picture(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            picture = Path(folder, "picture.svg")
            picture.write_text("old")
            done = run(SENTRY, "-o", str(picture), path=folder)
            self.assertEqual((done.returncode, picture.read_text()), (1, "old"))
            self.assertIn("install the package graphviz", done.stderr)


class Mistakes(unittest.TestCase):
    def test_each_is_named_and_nothing_is_drawn(self) -> None:
        for arguments, code, words in (
            ([SENTRY, "--behavior", "sentry", "--state", "comat"], 1, "did you mean 'combat'"),
            ([SENTRY, "--state", "combat"], 1, "veteran"),
            ([SENTRY, "--format", "png"], 2, "mermaid"),
            ([str(ROOT / "tests/language/errors/names.npc")], 1, "[unknown-name]"),
            ([str(ROOT / "tests/language/reuse/lib/bottom.npc")], 1, "no behavior"),
        ):
            done = run(*arguments)
            self.assertEqual((done.returncode, done.stdout), (code, ""))
            self.assertIn(words, done.stderr)


if __name__ == "__main__":
    unittest.main()
