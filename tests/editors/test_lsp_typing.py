"""What the language server offers while a line is being typed: completions, signatures and quick fixes."""

import re
import unittest
from pathlib import Path

from lsp_client import ServerCase, edited

HEAD = """\
enum Mood { calm, angry }
record Order { at: vec3; urgent: bool = false }
group squad { enemy: entity?; tokens engage = 2 }
const limit = 3
signal damaged(amount: int, by: entity?)
sense sound(position: vec3)
/// Goes there.
task walk(goal: vec3, speed: float = 1, out cost: float)
action say(line: string)
query can_see(target: entity): bool
steps wander() { wait 1s }
template hide(then: state) { blackboard { tries: int = 0 } }
"""
BEHAVIOR = """\
behavior guard {
  blackboard { health: int = 1; mood: Mood = Mood.calm; home: vec3?; orders: list[4] of Order; spent: float = 0 }
  condition hurt = health < limit
  state fight {
    run walk(home, cost: spent) as legs
    state near { use hide(rest) as hiding }
    state far {
      %s
    }
  }
  state rest { }
}
"""


def in_state(line: str) -> str:
    return HEAD + BEHAVIOR % line


def in_test(line: str) -> str:
    return in_state("") + 'test "t" for guard {\n  %s\n}\n' % line


class Completion(ServerCase):
    def check(self, text: str, wanted: str) -> None:
        """Words to be offered, then after `/` words not to be; or after `=` all that are."""
        labels = {item["label"] for item in self.ask("completion", text)}
        line = next(line for line in text.splitlines() if "‸" in line)
        if wanted.startswith("="):
            self.assertEqual(labels, set(wanted[1:].split()), line)
            return
        present, absent = (set(part.split()) for part in wanted.split("/"))
        self.assertEqual((present - labels, absent & labels), (set(), set()), line)

    def test_in_a_state(self) -> None:
        for line, wanted in [
            ("‸", "when state on do run take resume always / behavior import blackboard wait health override"),
            ("wh‸", "when / health"),
            ("select ‸", "= first random best"),
            ("select best reactive ‸", "= priority margin"),
            (
                "when ‸",
                "health hurt limit can_see Mood squad min active true / walk say damaged it random elapsed when",
            ),
            ("when hea‸lth > 1", "health / walk"),
            ("when health > 1 && (‸", "health / say"),
            ("when mood == ‸", "Mood.calm Mood.angry /"),
            ("when mood == Mood.‸", "= calm angry"),
            ("when home.‸", "= x y z"),
            ("when orders.‸", "= length contains"),
            ("when orders[0].‸", "= at urgent"),
            ("when squad.‸", "= enemy"),
            ("when active(‸)", "= near far fight rest"),
            ("when remembers(‸", "= sound"),
            ("when strongest(sound).‸", "= subject confidence position"),
            ("when count(o in ‸", "orders sound /"),
            ("when count(o in orders if o.‸", "= at urgent"),
            ("when best(m in sound if m.‸", "= subject confidence position"),
            ("when distance(‸", "home / walk"),
            ("take ‸", "= squad"),
            ("take squad.‸", "= engage"),
            ("on ‸", "damaged enter exit done failed changed perception legs / sound health"),
            ("on perception.‸", "= sound forgotten"),
            ("on legs.‸", "= succeeded failed"),
            ("on damaged if it.‸", "= amount by"),
            ("on damaged { health -= it.‸ }", "= amount by"),
            ("on changed(health) if it.‸", "= old"),
            ("on damaged -> ‸", "= near far fight rest choose done failed"),
            ("on damaged -> fight.‸", "= near far"),
            ("always ‸", "health hurt / can_see random"),
            ("on enter { restart ‸ }", "= near far fight rest"),
            ("on enter { raise damaged(1, none) to ‸ }", "squad self /"),
            ("on enter { forget(‸", "= sound"),
            ("try ‸", "= run"),
            ("every 1s ‸", "= latest"),
            ("do { for o in ‸", "orders /"),
            ("do { try ‸ }", "walk wander /"),
            ("do repeat { ‸ }", "break walk /"),
            ("interrupt ‸", "damaged hurt changed perception /"),
            ("do { if hurt { fail } ‸ }", "else /"),
            ("do { if hurt { fail } else if !hurt {\n fail\n } el‸ }", "else /"),
            ("do { try { fail } ‸ { } }", "else /"),
            ("do { try wander() ‸ }", "else /"),
            ("do { while hurt { fail } ‸ }", "/ else"),
            ("on damaged if hurt { } ‸", "/ else"),
            ("if hurt -> rest { } ‸", "/ else"),
            ("run ‸", "= walk"),
            ("use ‸", "= hide"),
            ("on enter { ‸ }", "health say raise if for squad / walk wait hurt limit wander when"),
            ("on enter { raise ‸ }", "= damaged"),
            ("on enter { orders.‸ }", "= push insert remove_at remove clear"),
            ("every 1s { spent = ‸ }", "elapsed random /"),
            ("do ‸", "walk wander wait /"),
            ("do {\n wait 1s\n if hurt {\n ‸\n }\n }", "walk wander say health wait repeat try / state"),
            ("do { for order in orders { say(‸) } }", "order line /"),
            ("do walk(‸", "goal speed cost home live /"),
            ("do walk(home, ‸)", "speed cost / goal"),
            ("do walk(‸, speed: 2)", "goal / speed"),
            ("do walk(home, cost: ‸)", "spent / limit speed"),
            ("do wait ‸", "until for forever health /"),
            ("do walk(‸live(home), cost: spent)", "live /"),
            ("interrupt ‸changed(health)", "changed /"),
            ("interrupt ‸perception.sound", "perception /"),
            ("on ‸perception.sound { }", "perception /"),
            ("on perception.‸forgotten.sound { }", "= forgotten"),
            ("do { ‸ }", "/ break"),
            ("do { wait for damaged; ‸ }", "/ break"),
            ("on enter { for o in orders { if hurt { ‸ } } }", "break / wait"),
            ("// ‸", "="),
            ('do say("‸")', "="),
            ("cooldown 2‸", "="),
        ]:
            self.check(in_state(line), wanted)

    def test_in_a_test(self) -> None:
        for line, wanted in [
            ("‸", "step expect send stub remember spawn with join health hiding / when wait hurt"),
            ("send ‸", "= damaged"),
            ("send damaged(‸", "amount by /"),
            ("remember sound(‸", "subject confidence lifetime position /"),
            ("stub ‸", "= walk can_see"),
            ("stub walk ‸", "= runs succeeds fails"),
            ("stub walk succeeds at start with ‸", "= cost"),
            ("expect ‸", "in calls called health running /"),
            ("expect in ‸", "= fight near far rest"),
            ("expect in fight.‸", "= near far"),
            ("expect called ‸", "= walk say"),
            ("expect argument ‸", "= walk"),
            ("expect not ‸", "called /"),
            ("stub walk(goal: ‸", "vec3 limit / health"),
            ("spawn guard as second { ‸ }", "join health / step expect"),
            ("spawn guard as second; with second { ‸ }", "expect destroy health / with spawn"),
            ("join ‸", "= squad"),
            ("spawn ‸", "= guard"),
            ("expect hiding.‸", "= tries"),
            ("spawn guard as second; with ‸", "= second"),
        ]:
            self.check(in_test(line), wanted)

    def test_elsewhere(self) -> None:
        for text, wanted in [
            ("‸", "behavior task import record steps test / when state blackboard"),
            (HEAD + "signal s(a: ‸", "int vec3 Mood Order / limit list bytes state"),
            (HEAD + "signal s(‸", "="),
            (HEAD + "task t(‸", "= out"),
            (HEAD + "task t(a: ‸list[2] of int)", "= list"),
            (HEAD + "task t(a: list[‸", "limit /"),
            (HEAD + "task t { ‸ }", "= local"),
            (HEAD + "task t { a: ‸ }", "bytes / list"),
            (HEAD + "template t(a: ‸", "state list /"),
            (HEAD + "record R { ‸ }", "="),
            (HEAD + "record R { a: ‸ }", "Mood / Order"),
            (HEAD + "group g { ‸ }", "= tokens"),
            (HEAD + "behavior b { blackboard { ‸ } }", "="),
            (HEAD + "behavior b { layer l { ‸ } }", "when resume state / manual cooldown take layer"),
            (HEAD + "assume ‸", "damaged sound can_see / walk limit"),
            (HEAD + "assume damaged: it.‸", "= amount by"),
            (in_state("") + "behavior b extends guard {\n  assume ‸\n}", "health squad / can_see random"),
            (HEAD + "const c = ‸", "limit min / can_see random"),
            (in_state("") + "behavior b extends ‸", "guard / hide"),
            (in_state("") + "behavior b extends guard {\n  ‸\n}", "override extend blackboard layer / when import"),
            (in_state("") + "behavior b extends guard {\n  override condition ‸\n}", "= hurt"),
            (in_state("") + "behavior b extends guard {\n  extend state fight.‸\n}", "= near far"),
            (in_state("") + "behavior b extends guard {\n  blackboard { ‸ }\n}", "health / hurt"),
            (in_state("when ‸") + "behavior b extends guard { blackboard { own: int = 0 } }", "health / own"),
            (HEAD + "template t(n: int, to: state) { when ‸ }\n" + BEHAVIOR % "use t(1, rest)", "n / to health"),
            (HEAD + "behavior b {\n  blackboard { hp: int = 1 }\n  state s {\n    when ‸", "hp /"),
        ]:
            self.check(text, wanted)

    def test_an_import_offers_the_files_that_it_would_find(self) -> None:
        for name in ("a.npc", "my base.npc", "notes.txt", "parts/arm-left.npc", ".hidden/b.npc"):
            self.write(name, "")
        labels = {item["label"] for item in self.ask("completion", 'import "‸"\n')}
        self.assertLessEqual({"my base.npc", "parts", "soldier.npc"}, labels)
        self.assertEqual(labels & {"a.npc", "notes.txt", ".hidden"}, set())
        (item,) = self.ask("completion", 'import "parts/arm-‸x.npc"\n')
        self.assertEqual(edited(self.texts["a.npc"], [item["textEdit"]]), 'import "parts/arm-left.npc"\n')
        self.assertEqual(self.ask("completion", 'test "t" ‸', context={"triggerCharacter": '"'}), [])

    def test_an_item_has_its_declaration_and_its_comment(self) -> None:
        (item,) = self.ask("completion", in_state("run ‸"))
        self.assertEqual((item["detail"][:15], item["documentation"]["value"]), ("task walk(goal:", "Goes there."))
        named = next(item for item in self.ask("completion", in_state("run walk(‸")) if item["label"] == "goal")
        self.assertEqual(named["insertText"], "goal: ")


class Signatures(ServerCase):
    def test_the_parameter_at_the_cursor_is_active(self) -> None:
        for text, callee, parameter in [
            (in_state("do walk(‸"), "walk(goal: vec3, speed: float = 1, out cost: float)", "goal: vec3"),
            (in_state("do walk(vec3(1, 2, 3), ‸"), "walk(", "speed: float = 1"),
            (in_state("do walk(vec3(1, ‸"), "vec3(", "y: float"),
            (in_state("do walk(home,\n cost: ‸)"), "walk(", "out cost: float"),
            (in_state("when can_see((‸"), "can_see(target: entity): bool", "target: entity"),
            (in_state("on enter { orders.push(Order(home, ‸ }"), "Order(", "urgent: bool = false"),
            (in_state("on enter { orders.insert(0, ‸) }"), "insert(", "value"),
            (in_state("use hide(‸)"), "hide(", "then: state"),
            (in_test("remember sound(entity(1), 1, ‸"), "sound(", "lifetime: int"),
        ]:
            found = self.ask("signatureHelp", text)
            signature = found["signatures"][0]
            self.assertTrue(signature["label"].startswith(callee), signature)
            self.assertEqual(signature["parameters"][found["activeParameter"]]["label"], parameter)

    def test_there_is_none_outside_a_call(self) -> None:
        for text in (in_state("do { wander()‸ }"), "task t(‸)"):
            self.assertIsNone(self.ask("signatureHelp", text))


class QuickFixes(ServerCase):
    def fixed(self, text: str) -> list[str]:
        whole = {"start": {"line": 0, "character": 0}, "end": {"line": 999, "character": 0}}
        actions = self.ask("codeAction", text, range=whole, context={"diagnostics": []})
        return [self.after(action["edit"])["a.npc"] for action in actions]

    def test_each_cures_its_mistake(self) -> None:
        """A case is where it stands, a wrong text, and what each of its quick fixes makes of that."""
        places = {"file": lambda text: in_state("") + text + "\n", "state": in_state, "test": in_test}
        for case in Path(__file__).with_name("quick_fixes.txt").read_text("utf-8").splitlines():
            place, wrong, *right = (part.replace("\\n", "\n") for part in case.split(" | "))
            with self.subTest(case):
                self.assertEqual(self.fixed(places[place](wrong)), [places[place](each) for each in right])
                self.show(places[place](right[0]))
                self.assertEqual([found["message"] for found in self.diagnostics() if found["severity"] == 1], [])

    def test_the_fix_that_a_warning_names_cures_it(self) -> None:
        """A case is a behavior's body, in which `«old|new»` is what the fix changes."""
        for body in [
            "state s { on go -> t; on go if n > 1 -> choose«| priority 1» { raise go } }; state t { }",
            "state s { on go -> t priority 3; on go if n > 1 -> choose priority «1|4» }; state t { }",
            "select first reactive; state s { on go -> t }; state t {«| hold 1» }",
            "select first reactive priority 2; state s { on go -> t }; state t { hold «1|3» }",
            "state s {\n«  manual\n|»  when n > 1\n}; state t { }",
            "state s { «resume; |»when n > 1 }; state t { }",
            "steps rest() { wait 1s }; state s { do { «try |»rest() } }",
            "state r { when n > 1 }; state s { } }\nbehavior d extends b {«| remove state s;» override state r { }",
        ]:
            text = "signal go\nbehavior b { blackboard { n: int = 0 }; on go { n += 1 }; " + body + " }\n"
            wrong, right = (re.sub(r"(?s)«(.*)\|(.*)»", part, text) for part in (r"\1", r"\2"))
            with self.subTest(body):
                self.assertEqual(self.fixed(wrong)[0], right)
                self.show(right)
                self.assertEqual(self.diagnostics(), [])

    def test_a_warning_can_be_removed_or_allowed(self) -> None:
        rest = "behavior b { state s { } }\n"
        self.assertEqual(
            self.fixed("/// Spare.\ntask t() {\n  n: int\n}\n" + rest),
            [rest, "/// Spare.\ntask t() {  // npc: allow(unused)\n  n: int\n}\n" + rest],
        )


if __name__ == "__main__":
    unittest.main()
