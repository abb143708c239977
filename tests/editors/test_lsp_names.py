"""What the language server knows of names: hover, definitions, references, renaming, outlines and colours."""

import re
import shutil
import unittest

from lsp_client import Json, ServerCase, text_in, utf16_length
from scratch_case import ROOT

BASE = """\
enum Mood { calm, angry }
/// Hurts.
signal damaged(amount: int)
task walk(goal: vec3, speed: float = 1)
const limit = 20 * 1.5
template hide(out spot: vec3, then: state) {
  blackboard { tries: int = 0 }
  state go { do { walk(spot); tries += 1 }; on done -> then }
}
behavior base {
  blackboard {
    /// What is left.
    health: int = 100
    cover: vec3 = vec3(0, 0, 0)
  }
  condition hurt = health < limit
  on damaged { health -= it.amount }
  state fight { when hurt; use hide(cover, then: rest) as hiding }
  state rest { run walk(cover); on walk.failed -> fight }
}
"""
DERIVED = """\
import "base.npc"
behavior boss extends base {
  blackboard { health = 500 }
  override condition hurt = health < 5
  override state rest { do walk(goal: cover) }
  extend state fight { on damaged if it.amount > 3 -> rest }
  state roar before rest { when active(fight.go) }
}
test "t" for boss {
  send damaged(amount: 1)
  expect in rest
  expect hiding.tries == 0 && health > 0
}
"""
NEW_FORMS = """\
record Order { at: vec3; urgent: bool = false }
group squad { enemy: entity?; tokens engage = 2 }
signal spotted latest
sense loot(worth: int)
task walk(goal: vec3)
steps visit(place: vec3) { walk(live(place)) }
behavior worker {
  blackboard { orders: list[4] of Order; best_loot: entity? }
  steps rest() { wait 1s }; assume best_loot != squad.enemy
  on changed(squad.enemy) { raise spotted to squad; orders.push(Order(at: vec3(0, 0, 0))) }
  every 1s latest { best_loot = best(m in loot if m.worth > 0 by m.worth).subject; orders.remove(o if o.urgent) }
  state work { take squad.engage; resume; do { for order, i in orders { visit(order.at); orders[i].urgent = true }; rest() } }
  layer arms { when free(squad.engage) > 0; state ready { on enter { restart work } } }
}
behavior lazy extends worker { override steps rest() { wait 2s }; extend layer arms { always orders.length < 4 } }
assume loot: it.worth < 9
test "t" for worker { spawn lazy as second { join squad 2 }; with second { expect called walk(goal: vec3(0, 0, 0)) } }
"""


def mark(text: str, place: str) -> str:
    assert place.replace("‸", "") in text, place
    return text.replace(place.replace("‸", ""), place, 1)


def blanked(match: re.Match[str]) -> str:
    return re.sub(r"[ -~]", " ", match[0])


class WithBase(ServerCase):
    def setUp(self) -> None:
        super().setUp()
        self.write("base.npc", BASE)
        self.write("boss.npc", DERIVED)

    def at(self, method: str, place: str, text: str = DERIVED, **more: Json) -> Json:
        return self.ask(method, mark(text, place), {DERIVED: "boss.npc", BASE: "base.npc"}.get(text, "a.npc"), **more)

    def places(self, locations: list[Json]) -> list[str]:
        return [f"{self.name_of(each['uri'])}:{each['range']['start']['line'] + 1}" for each in locations]


class Hover(WithBase):
    def test_it_has_the_type_the_comment_and_the_origin(self) -> None:
        for text, place, *parts in [
            (DERIVED, "= ‸health <", "health: int = 100", "What is left.", "inherited from `base`, in `base.npc`"),
            (DERIVED, "{ ‸health = 500", "health: int = 100", "inherited from `base`"),
            (DERIVED, "on ‸damaged", "signal damaged(amount: int)", "Hurts."),
            (DERIVED, "it.‸amount", "amount: int", "of the signal `damaged`"),
            (DERIVED, "‸it.amount", "signal damaged"),
            (DERIVED, "condition ‸hurt", "hurt: bool = health < 5", "overrides the one inherited from `base`"),
            (DERIVED, "fight.‸go", "state go", "of the template `hide`"),
            (DERIVED, "‸active(", "active(state): bool"),
            (BASE, "< ‸limit", "const limit: float = 20 * 1.5"),
            (NEW_FORMS, "visit(‸order", "order: Order"),
            (NEW_FORMS, "if ‸m.worth", "m: memory of loot"),
            (NEW_FORMS, "take squad.‸engage", "tokens engage = 2"),
            (NEW_FORMS, "it.‸worth < 9", "worth: int", "of the sense `loot`"),
            (NEW_FORMS, ").‸subject", "subject: entity"),
            (NEW_FORMS, "orders.‸push", "push(value)"),
        ]:
            shown = self.at("hover", place, text)["contents"]["value"]
            for part in parts:
                self.assertIn(part, shown, place)

    def test_a_comment_has_none(self) -> None:
        self.assertIsNone(self.at("hover", "What ‸is", BASE))


class Definitions(WithBase):
    def test_they_are_found_across_imports_extends_and_templates(self) -> None:
        for text, place, wanted in [
            (DERIVED, '"‸base.npc"', "base.npc:1"),
            (DERIVED, "extends base‸", "base.npc:10"),
            (DERIVED, "walk(‸goal", "base.npc:4"),
            (DERIVED, "-> ‸rest", "boss.npc:5"),
            (DERIVED, "state ‸rest", "base.npc:19"),
            (DERIVED, "‸hiding.tries", "base.npc:18"),
            (DERIVED, "hiding.‸tries", "base.npc:7"),
            (BASE, "-> ‸then", "base.npc:6"),
            (BASE, "when ‸hurt", "base.npc:16"),
            (BASE, "on ‸walk.failed", "base.npc:4"),
            (NEW_FORMS, "with ‸second", "a.npc:17"),
        ]:
            self.assertEqual(self.places(self.at("definition", place, text)), [wanted], place)

    def test_references_are_also_in_closed_importers(self) -> None:
        self.write("other.npc", "behavior other { blackboard { health: int = 1 }; state s { when health > 0 } }\n")
        wanted = ["base.npc:16", "base.npc:17", "boss.npc:3", "boss.npc:4", "boss.npc:12"]
        for declaration in ("", "base.npc:13"):
            found = self.at("references", "‸health: int", BASE, context={"includeDeclaration": bool(declaration)})
            self.assertEqual(self.places(found), declaration.split() + wanted)
        self.assertEqual(len(self.at("documentHighlight", "‸health: int", BASE)), 3)

    def test_they_are_found_on_and_below_broken_lines(self) -> None:
        start = "signal go(n: int)\ntask walk(a: int)\nbehavior b {\n  blackboard { hp: int = 1 }\n"
        for rest in [
            "  state s { when ‸hp >\n  }\n}\n",
            "  state s { do walk(‸hp, \n  }\n}\n",
            "  state s { do walk(1, 2, ‸hp) }\n}\n",
            "  on go if it. { ‸hp = 1 }\n}\n",
            "  state {\n    when ‸hp > 1\n  }\n}\n",
            "  state s {\n    do {\n      ‸hp",
            "  ‸hp = 3\n}\n",
            '  state s { do { say("open\n ‸hp = 2 } }\n}\n',
        ]:
            self.assertEqual(self.places(self.ask("definition", start + rest)), ["a.npc:4"], rest)


class Rename(WithBase):
    def rename(self, place: str, name: str, text: str = DERIVED) -> dict[str, str]:
        return self.after(self.at("rename", place, text, newName=name))

    def refusal(self, marked: str, name: str) -> str:
        return str(
            self.client.exchange("textDocument/rename", {**self.show(marked), "newName": name})["error"]["message"]
        )

    def test_a_key_gets_its_was_and_nothing_else_does(self) -> None:
        files = self.rename("= ‸health <", "life")
        self.assertEqual(files["boss.npc"], DERIVED.replace("health", "life"))
        self.assertEqual(files["base.npc"], BASE.replace("health", "life").replace("life:", "life was health:"))
        self.assertEqual(self.rename("it.‸amount", "n")["base.npc"], BASE.replace("amount", "n"))

    def test_a_state_and_its_override_are_one_name(self) -> None:
        files = self.rename("state ‸rest", "nap", BASE)
        self.assertEqual(files["boss.npc"], DERIVED.replace("rest", "nap"))
        self.assertEqual(files["base.npc"], BASE.replace("rest", "nap").replace("state nap", "state nap was rest"))

    def test_an_earlier_was_is_kept_or_swapped(self) -> None:
        text = "behavior b { state ‸s was old { } }\n"
        self.assertIn("state t was old {", self.after(self.ask("rename", text, newName="t"))["a.npc"])
        self.assertIn("keeps its `was old`", self.client.notices[-1]["params"]["message"])
        self.assertIn("state old was s {", self.after(self.ask("rename", text, newName="old"))["a.npc"])

    def test_a_name_on_a_broken_line_is_renamed_too(self) -> None:
        text = "const ‸a = 1\nbehavior b { state s { when a > \n a = 2 } }\n"
        self.assertEqual(self.after(self.ask("rename", text, newName="z"))["a.npc"], re.sub(r"‸?\ba\b", "z", text))

    def test_what_would_break_or_change_a_meaning_is_refused(self) -> None:
        text = "const ‸top = 1\nconst other = 2\nbehavior b { blackboard { hp: int = 1 }; state s { when hp > top } }\n"
        for name, why in [("other", "twice"), ("wait", "expected"), ("2x", "digit"), ("hp", "mean something else")]:
            self.assertIn(why, self.refusal(text, name))
        self.write("user.npc", 'import "a.npc"\nconst theirs = 1\n')
        self.assertIn("user.npc:2", self.refusal(text, "theirs"))
        self.assertIn("comes with npc", self.refusal('import "soldier.npc"\nbehavior b extends ‸soldier { }\n', "x"))
        self.assertIsNone(self.ask("prepareRename", "const a = ‸min(1, 2)\n"))
        self.assertIsNone(self.at("prepareRename", ").‸subject", NEW_FORMS))

    def test_every_name_of_the_samples_can_be_renamed(self) -> None:
        """The word is replaced wherever it has that meaning, and the files still pass."""
        self.write("a.npc", NEW_FORMS)
        legend = self.offered["semanticTokensProvider"]["legend"]
        for name, text in [("base.npc", BASE), ("a.npc", NEW_FORMS)]:
            declared = [
                word
                for word in self.colours(text, name)
                if word[3] & 1 << legend["tokenModifiers"].index("declaration")
            ]
            self.assertGreater(len(declared), 15)
            for position, word, _, _ in declared:
                params = {"textDocument": {"uri": self.uri(name)}, "position": position, "newName": "renamed"}
                files = self.after(self.client.request("textDocument/rename", params))
                self.assertNotRegex(files[name].replace(f"was {word}", ""), rf"\b{word}\b")
                for each in ("base.npc", "boss.npc", "a.npc"):
                    self.write(f".after/{each}", files.get(each, self.text_of(each)))
                self.npcc("check", ".after/boss.npc", ".after/a.npc")


class RenameThatAsks(WithBase):
    capabilities = {"workspace": {"workspaceEdit": {"documentChanges": True, "changeAnnotationSupport": {}}}}

    def test_the_was_is_an_edit_to_confirm(self) -> None:
        edit = self.at("rename", "state ‸fight", BASE, newName="duel")
        offered = [each for file in edit["documentChanges"] for each in file["edits"] if "annotationId" in each]
        self.assertEqual([each["newText"] for each in offered], [" was fight"])
        self.assertTrue(edit["changeAnnotations"][offered[0]["annotationId"]]["needsConfirmation"])
        self.assertIn("state duel was fight {", self.after(edit)["base.npc"])


class Shape(WithBase):
    def test_the_outline_nests_as_the_file_does(self) -> None:
        def outline(symbols: list[Json]) -> str:
            return " ".join(s["name"] + (f"({outline(s['children'])})" if "children" in s else "") for s in symbols)

        symbols = self.ask("documentSymbol", BASE)
        self.assertEqual(
            outline(symbols), "Mood(calm angry) damaged walk limit hide(tries go) base(health cover hurt fight rest)"
        )
        self.assertEqual(text_in(BASE, symbols[-1]["range"]), BASE[BASE.index("behavior") : -1])
        self.assertEqual(
            outline(self.ask("documentSymbol", "behavior b {\n  state s {\n    when\n    state t")), "b(s(t))"
        )

    def test_workspace_symbols_match_loosely_and_skip_build_trees(self) -> None:
        self.write("build/CMakeCache.txt", "")
        self.write("build/copy.npc", BASE)
        (self.folder / "loop").symlink_to(self.folder)
        self.show("const damage_scale = 1\n")
        found = self.client.request("workspace/symbol", {"query": "DMg"})
        self.assertEqual(sorted(self.places([each["location"] for each in found])), ["a.npc:1", "base.npc:3"])

    def test_blocks_brackets_and_comments_fold(self) -> None:
        text = "// a\n// b\nbehavior b {\n  /* c\n  */\n  state s { }\n  state t {\n    when min(\n      1,\n 2) > 0\n  }\n}\n"
        folds = {(f["startLine"], f["endLine"], f.get("kind")) for f in self.ask("foldingRange", text)}
        self.assertEqual(folds, {(0, 1, "comment"), (2, 10, None), (3, 4, "comment"), (6, 9, None), (7, 8, None)})

    def test_a_keyword_is_told_from_a_name_of_its_spelling(self) -> None:
        text = "behavior b { /* \U0001f408 */ blackboard { state: int = 1 }; state when { when state > 0 } }\n"
        found = [f"{word}:{kind}" for _, word, kind, _ in self.colours(text)]
        self.assertEqual(
            found[3:], "state:variable int:type state:keyword when:namespace when:keyword state:variable".split()
        )

    def test_every_name_in_the_behaviors_and_the_conformance_cases_is_known(self) -> None:
        shutil.copytree(ROOT / "behaviors", self.folder / "behaviors")
        files = [
            *(self.folder / "behaviors").rglob("*.npc"),
            *(ROOT / "tests/language").rglob("*.npc"),
            self.write("n.npc", NEW_FORMS),
        ]
        checked = 0
        for file in files:
            text = file.read_bytes().decode("utf-8", "replace").replace("\r\n", "\n")
            words = self.colours(text, str(file))
            if not any(found["severity"] == 1 for found in self.diagnostics(str(file))):
                checked += 1
                known = {(start["line"], start["character"]) for start, *_ in words}
                code = re.sub(r'//.*|/\*[\s\S]*?\*/|"(\\.|[^"\\])*"', blanked, text)
                for number, line in enumerate(code.split("\n")):
                    for word in re.finditer(r"\b[A-Za-z_]\w*", line, re.ASCII):
                        before = line[: word.start()]
                        if (number, utf16_length(before)) not in known and word[0] not in UNCOLOURED:
                            self.assertRegex(before, UNNAMED_AFTER, f"{file}: {word[0]}")
            self.client.notify("textDocument/didClose", {"textDocument": {"uri": self.uri(str(file))}})
        self.assertGreater(checked, 30)


UNNAMED_AFTER = r"(was\s+|\b(distance|vec3|clamp|min|max|abs|random|int|float)\(.*)$"
UNCOLOURED = "true false none choose forgotten succeeded subject confidence lifetime state".split()

if __name__ == "__main__":
    unittest.main()
