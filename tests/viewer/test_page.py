"""The page of a finished trace."""

import json

from browser import Chromium
from harness import FOLDER, LAST_ENTITY, PageCase, main

# As WCAG defines it, of every element with text of its own against the nearest background.
LEAST_CONTRAST = """Math.min(...[...document.querySelectorAll("body *")].map((element) => {
  if (![...element.childNodes].some((node) => node.data?.trim()) || !element.checkVisibility()) return 21;
  const numbers = (colour) => colour.match(/[\\d.]+/g).map(Number);
  let back = element;
  while (numbers(getComputedStyle(back).backgroundColor)[3] === 0) back = back.parentElement;
  const ground = numbers(getComputedStyle(back).backgroundColor);
  const { color, opacity } = getComputedStyle(element);
  const ink = numbers(color).map((part, i) => part * opacity + ground[i] * (1 - opacity));
  const [dark, light] = [ink, ground].map((parts) => [0.2126, 0.7152, 0.0722].reduce(
    (sum, weight, i) => sum + weight * ((parts[i] / 255 + 0.055) / 1.055) ** 2.4, 0.05)).sort();
  return light / dark;
}))"""


class Page(PageCase):
    def test_a_move_shows_its_path_cause_line_keys_memories_and_tasks(self) -> None:
        self.open("story")
        self.shows("#tree .active .name", "guard", "calm")
        self.browser.press("m")
        self.shows("#move > *", "calm → combat.attack", "on go -> combat", "transition", "tick 5 · fixture.npc:8")
        self.shows("#keys tr:first-child", "ammo 6")
        self.browser.press("ArrowRight")
        self.assert_tick(6)
        self.shows("#tree .active .name", "guard", "combat", "attack")
        self.shows("#keys tr:first-child", "ammo 5 tick 5")
        self.shows("#memories tr", "sight entity(9), confidence: 0.5 until 10")
        self.shows("#tasks td:first-child", "watch", "aim")
        self.browser.press("m", "ArrowRight")
        self.shows("#memories tr", "none")
        self.browser.press("M", "M", shift=True)
        self.assert_tick(5)

    def test_keys_step_through_ticks_and_events_and_stop_at_the_ends(self) -> None:
        self.open("story")
        self.browser.press("ArrowLeft", "ArrowDown")
        self.shows("#events .current .grow", "watch")
        self.browser.press("ArrowDown", "ArrowDown", "ArrowUp")
        self.shows("#events .current .grow", "walk")
        self.browser.press("ArrowRight", shift=True)
        self.assert_tick(11)
        self.browser.press("End", "ArrowRight", "ArrowDown")
        self.assert_tick(15)
        self.browser.press("Home")
        self.assert_tick(0)

    def test_the_timeline_is_scrubbed_and_zoomed(self) -> None:
        self.open("story")
        self.browser.click("#timeline", 0.99)
        self.assert_tick(15)
        self.browser.press("+")
        self.browser.click("#timeline", 0.17)
        self.assert_tick(7)
        self.browser.press("0")
        self.browser.click("#timeline", 0.17)
        self.assert_tick(0)

    def test_agents_are_searched_by_entity_and_by_state(self) -> None:
        self.open("story", "#tick=6")
        self.browser.press("/")
        self.browser.type("attack")
        self.shows("#agents .who", "guard 1")
        self.browser.evaluate("document.getElementById('search').select()")
        self.browser.type("guard 1844")
        self.browser.press("Enter", "End")
        self.shows("#agents .current .who", f"guard {LAST_ENTITY}")
        self.shows("#path", "not there")

    def test_problems_stand_out_and_can_be_visited(self) -> None:
        self.open("story", f"#entity={LAST_ENTITY}")
        self.shows(".chip", "1 fault", "1 rollback", "3 spent budgets")
        self.browser.press("p")
        self.shows("#events .current.problem .kind", "fault")
        self.browser.click(".chip:nth-child(2)")
        self.shows("#events .current .grow", "broken · failed")
        self.browser.press("[")
        self.assertIn("1 dropped signal", self.browser.texts(".chip"))
        self.browser.click("#filter")
        self.browser.type("dropped")
        self.shows("#events .row", "7 dropped jam")

    def test_text_from_the_game_stays_text_and_nothing_is_fetched(self) -> None:
        self.open("story")
        self.assertIn("<img src=x onerror='window.ran = 1'> <!-- &amp; /*SCRIPT*/", self.browser.texts("#keys")[0])
        self.assertEqual(self.browser.evaluate("[window.ran, document.images.length]"), [None, 0])
        if isinstance(self.browser, Chromium):
            self.assertEqual(self.browser.requests, [(FOLDER / "story.html").as_uri()])

    def test_a_checkpoint_takes_agents_back_while_the_timeline_goes_on(self) -> None:
        self.open("rewind")
        self.browser.press("End")
        self.assert_tick(2)
        self.shows("#agents .row", "guard 1 calm", "guard 2")
        self.shows("#keys tr:first-child", "ammo 6")
        self.shows("#memories tr", "none")
        self.browser.press("ArrowLeft")
        self.shows("#agents .row", "guard 1 attack", "guard 2 calm")

    def test_an_agent_that_becomes_another_has_the_behavior_of_the_tick(self) -> None:
        self.open("become")
        self.shows("#agents .who", "guard 1")
        self.browser.press("End")
        self.shows("#agents .who", "recruit 1")
        self.shows("#events .current", "2 become recruit in calm")

    def test_the_tick_beside_a_key_leads_to_its_write(self) -> None:
        self.open("story", "#tick=9")
        self.browser.click("#keys .event")
        self.shows("#events .current .grow", "ammo = 5")
        self.shows("#source .current .when", "11")

    def test_after_overwritten_records_the_state_is_worked_out_from_the_end(self) -> None:
        self.open("overwritten")
        self.assertIn("overwritten", self.browser.texts("#summary")[0])
        self.shows("#path", "combat.attack")
        self.shows("#keys td:nth-child(2)", "(overwritten)", "37", '"Bo"')
        self.shows("#memories td:first-child", "sight")
        self.shows("#tasks td:first-child", "watch", "aim")

    def test_a_large_trace_has_elements_only_for_what_is_in_sight(self) -> None:
        self.open("large")
        self.assertRegex(self.browser.texts("#summary")[0], r"250 agents · 1\d\d,\d\d\d records$")
        self.browser.press("End")
        self.shows("#events .current .grow", "ammo = 8299 · by the game")
        self.assertLess(self.browser.evaluate("document.querySelectorAll('*').length"), 1000)

    def test_a_failing_test_opens_at_its_end_with_its_failure_and_one_agent(self) -> None:
        self.open_test(
            1,
            "behavior b { state x { after 1s -> y }; state y { } }\n"
            'test "<b>late</b>" for b { step; reload; step 2s; expect in x }\n',
        )
        self.shows("#title", 'test "<b>late</b>"')
        self.assertIn("the agent is in y, not in x", self.browser.texts("#banner")[0])
        self.shows("#agents .row", "b 1 y")
        self.assert_tick(21)
        self.browser.press("M", shift=True)
        self.shows("#tick", "tick 11 · 1.10s")

    def test_going_back_to_moves_and_problems_does_not_depend_on_the_filter(self) -> None:
        self.open("story", f"#entity={LAST_ENTITY}")
        visited = []
        for words in ("", "destroy"):
            self.browser.click("#filter")
            self.browser.type(words)
            self.browser.press("Enter")
            addresses = []
            for key in "MP":
                self.browser.press("End")
                for _ in range(3):
                    self.browser.press(key, shift=True)
                    addresses.append(self.browser.evaluate("location.hash"))
            visited.append(addresses)
        self.assertEqual(visited[1], visited[0])
        self.assertEqual([len(set(visited[0][:3])), len(set(visited[0][3:]))], [3, 3])

    def test_a_searched_entity_comes_before_those_that_only_contain_it(self) -> None:
        for words, found in [("7", ["guard 7", "guard 117"]), ("entity(7)", ["guard 7"])]:
            self.open("paused")
            self.browser.press("/")
            self.browser.type(words)
            self.browser.press("Enter")
            self.shows("#agents .who", *found)
            self.shows("#agents .current .who", "guard 7")

    def test_a_paused_agent_is_marked_and_its_memories_stand_still(self) -> None:
        self.open("paused", "#entity=7&tick=20")
        self.shows("#agents .row", "guard 117 calm", "guard 7 attack paused")
        self.shows("#path", "combat.attack · paused")
        self.shows("#memories td:last-child", "8 ticks left")
        self.browser.press("ArrowRight", "ArrowRight")
        self.shows("#path", "combat.attack")
        self.shows("#memories td:last-child", "until 30")
        self.browser.press(*["ArrowRight"] * 8)
        self.shows("#memories tr", "none")

    def test_a_memory_that_is_renewed_after_overwritten_records_is_not_denied_before(self) -> None:
        self.open("renewed", "#tick=42")
        self.assertIn("sight entity(9)", self.browser.texts("#memories")[0])

    def test_a_replayed_tick_is_its_last_time_and_one_that_was_undone_is_still_there(self) -> None:
        for fragment, tick, ammo in [("120", 120, "1"), ("60", 60, "6"), ("60&pass=1", 60, "1")]:
            self.open("replayed", f"#tick={fragment}")
            self.assert_tick(tick)
            self.shows("#keys tr:first-child td:nth-child(2)", ammo)
        self.browser.press("ArrowRight")
        self.assertEqual(self.browser.evaluate("location.hash"), "#entity=1&tick=61&pass=1")

    def test_the_address_follows_the_choice_and_brings_it_back(self) -> None:
        self.open("story")
        self.browser.press("]", "m", "s", "ArrowUp")
        parts = "#agents .current, #tree .current, #events .current, #tick, #facts"
        before = self.browser.texts(parts)
        self.assertEqual(len(before), 5)
        self.open("story", self.browser.evaluate("location.hash"))
        self.shows(parts, *before)

    def test_what_an_address_names_in_vain_is_told(self) -> None:
        self.open("story", "#entity=5&tick=99")
        self.shows("#notice", "The trace has no entity 5 and no tick 99. This is entity 1 at tick 0.")
        self.assert_in_sight("#notice")
        self.browser.press("ArrowRight")
        self.shows("#notice", "")


class Looks(PageCase):
    def test_long_names_leave_values_whole_down_to_680_pixels(self) -> None:
        keys = "last_known_position_of_the_enemy: vec3 = vec3(10.5, 0, -22.25)"
        for width in (1024, 860, 680):
            self.browser.resize(width, 720)
            self.open_test(0, f'behavior b {{ blackboard {{ {keys} }}; state x {{ }} }}\ntest "t" for b {{ step }}')
            self.assert_in_sight("#keys td:nth-child(2)")
            self.assertLess(self.browser.box("#keys td:nth-child(2)")["height"], 20)
            self.assertLessEqual(self.browser.evaluate("document.documentElement.scrollWidth"), width)

    def test_a_long_failure_leaves_the_keys_and_the_move_in_sight_and_can_be_closed(self) -> None:
        self.browser.resize(1280, 600)
        self.open_test(
            1,
            "behavior b { blackboard { n: int = 0 }; state x { after 0s -> y }; state y { after 0s -> x } }\n"
            'test "t" for b { step 20; expect n == 1 }',
        )
        for selector in ("#banner", "#keys", "#move", "#events .current"):
            self.assert_in_sight(selector)
        self.browser.click(".message > button")
        self.assertEqual(self.browser.box("#banner")["height"], 0)

    def test_spaces_in_a_string_are_kept(self) -> None:
        self.open("paused", "#entity=7")
        for selector in ("#keys", "#events"):
            self.assertIn('"two  spaces"', self.browser.evaluate(f"document.querySelector('{selector}').innerText"))

    def test_all_text_has_a_contrast_of_4_5_in_both_themes(self) -> None:
        if not isinstance(self.browser, Chromium):
            self.skipTest("only Chromium is told the theme")
        for theme in ("dark", "light"):
            self.browser.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": theme}])
            self.open("story", f"#entity={LAST_ENTITY}&tick=5&state=a")
            self.assertTrue(self.browser.texts("#events .later"))
            self.assertGreaterEqual(self.browser.evaluate(LEAST_CONTRAST), 4.5)

    def test_a_list_of_a_million_events_can_be_scrolled_to_any_of_them(self) -> None:
        self.open("story")
        script = """(() => {
          const element = document.getElementById("events").cloneNode();
          document.getElementById("events").replaceWith(element);
          const list = new RowList(element, (item) => make("div", "row", `${item}`), () => {});
          const items = Array.from({ length: 1e6 }, (_, i) => i);
          const isSeen = (item) => {
            const box = document.getElementById(`events-${item}`)?.getBoundingClientRect();
            return Boolean(box) && document.elementFromPoint(box.x + 5, box.y + 10).textContent === `${item}`;
          };
          const revealed = [999999, 0, 900000, 900001, 123456].map((item) => (list.show(items, item), isSeen(item)));
          element.scrollTop = element.scrollHeight;
          list.draw();
          return [...revealed, isSeen(999999)];
        })()"""
        # As a script of the page, since Firefox shows its classes to no other.
        text = json.dumps(f"document.title = {script}")
        element = f"Object.assign(document.createElement('script'), {{text: {text}}})"
        self.browser.evaluate(f"document.body.append({element})")
        self.assertEqual(self.browser.evaluate("document.title"), ",".join(["true"] * 6))


class Source(PageCase):
    def test_the_active_states_and_running_tasks_are_lit_and_each_event_leads_to_its_line(self) -> None:
        self.open("story", "#tick=6")
        self.shows("#source-note", "")
        self.shows("#source .active .when", "4", "9", "11")
        self.shows("#source mark", "watch", "aim")
        self.browser.press("M", shift=True)
        self.shows("#source .current .when", "8")

    def test_each_record_has_its_file_even_where_two_files_write_one_key_at_one_line(self) -> None:
        (FOLDER / "base.npc").write_text(
            "task walk(speed: int)\nbehavior base { blackboard { n: int = 0 }\n"
            "  state a { on enter { n = 1 }; run walk(n + 1); after 100ms -> done } }\n"
        )
        self.open_test(
            0,
            'import "base.npc"\nbehavior b extends base {\n'
            "  state z before a { when n == 1; on enter { n = 2 }; run walk(5) } }\n"
            'test "t" for b { step 2 }\n',
        )
        self.shows("#events .kind-key", "1 key n = 1 base.npc:3", "2 key n = 2 t.npc:3")
        self.shows("#events .kind-start", "1 start walk(speed: 2) base.npc:3", "2 start walk(speed: 5) t.npc:3")
        self.shows("#tasks td:first-child", "walk(speed: 5)")
        cause = "a ended (done) by `after 100ms -> done`, so its parent chose again"
        self.shows("#move > *", "a → z", cause, "tick 2 · base.npc:3")
        self.shows("#files .current", "t.npc")
        self.browser.click("#move .place")
        self.shows("#files .current", "base.npc")

    def test_a_file_that_is_missing_or_has_changed_is_not_passed_off_as_the_recorded_one(self) -> None:
        original = (FOLDER / "fixture.npc").read_text()
        self.addCleanup((FOLDER / "fixture.npc").write_text, original)
        cases = [
            ("\ufeff" + original.replace("\n", "\r\n"), "^$", True),
            (original.replace("-= 1", "-= 2"), "may have been edited", True),
            ("\n" + original, "lines have moved", False),
            (original + "{", "has errors", False),
            (None, "not found", False),
        ]
        for text, note, shown in cases:
            (FOLDER / "fixture.npc").unlink()
            if text:
                (FOLDER / "fixture.npc").write_text(text, encoding="utf-8")
            self.open("story")
            self.assertRegex(self.browser.texts("#source-note")[0], note)
            self.assertEqual(bool(self.browser.texts("#source .row")), shown)

    def test_continuing_stops_at_the_breakpoints_of_states_and_lines(self) -> None:
        self.open("story")
        self.browser.click("#tree-2 .dot")
        self.browser.press("c")
        self.shows("#events .current .grow", "calm → attack · on go -> combat")
        self.browser.click("#tree-2 .dot")
        self.browser.click("#source-10 .when")
        self.browser.press("c")
        self.shows("#events .current .grow", "ammo = 5")
        self.browser.press("b", "c")
        self.assert_tick(15)

    def test_a_breakpoint_stands_at_the_next_line_that_is_passed(self) -> None:
        source = """action say(); signal go; global game { n: int = 0 }
            behavior base { state a { on go -> z }; state z { } }
            behavior b extends base {
              on go {
                say()
                game.n += 1 }
              extend state z {
                cooldown 1s } }
            test "t" for b { spawn b as other; with other { send go() }; step 2; send go(); step 2 }"""
        for line, stands, event in [(4, "5", "say"), (6, "6", "game.n = 2 · by b 1"), (7, "8", "a → z · on go -> z")]:
            self.open_test(0, source, "#tick=0")
            self.browser.evaluate("[...document.querySelectorAll('.tab')].find((t) => t.innerText == 't.npc').click()")
            self.browser.click(f"#source-{line - 1} .dot")
            self.shows("#source .set + .when", stands)
            self.browser.press("c")
            self.shows("#events .current .grow", event)

    def test_a_task_shows_its_live_arguments_of_the_tick(self) -> None:
        self.open_test(
            0,
            "task aim(at: int)\nbehavior b { blackboard { n: int = 1 }; state a { run aim(live(n)) } }\n"
            'test "t" for b { step 2; n = 5; step 2 }',
            "#tick=2",
        )
        self.shows("#tasks tr", "aim(at: 1) in a tick 1")
        self.browser.press("End")
        self.shows("#tasks tr", "aim(at: 5) in a tick 1")


class WhyNot(PageCase):
    def test_a_state_is_chosen_by_keyboard_and_has_its_reasons_at_every_tick(self) -> None:
        self.open_test(
            0,
            "behavior b { blackboard { n: int = 0 }; every 200ms { n += 1 }\n"
            "  state x { after 1s -> y }\n  state y { when n >= 2 } }\n"
            'test "t" for b { step 12 }',
            "#tick=0",
        )
        self.browser.press("s", "ArrowDown")
        self.shows("#why-state", "y")
        self.shows("#why > :first-child", "y: n >= 2 is false: n = 0 (t.npc:3)")
        self.browser.press("ArrowRight")
        waiting = "x: `after 1s -> y` is due in {} (t.npc:2)"
        self.shows("#why > *", "y: n >= 2 is false: n = 0 (t.npc:3)", waiting.format("1s"))
        self.browser.press("ArrowRight", "ArrowRight", "ArrowRight")
        self.shows("#why > *", "y: n >= 2 is false: n = 1 (t.npc:3)", waiting.format("700ms"))
        self.browser.press("Enter")
        self.assert_tick(11)
        self.shows("#why", "It is active.")

    def test_named_conditions_open_up_down_to_the_values(self) -> None:
        self.open_test(
            0,
            "behavior b { blackboard { n: int = 0; on_duty: bool = true }\n  condition armed = n > 0\n"
            "  condition ready = on_duty && armed\n  state y { when ready && n < 9 }; state x { } }\n"
            'test "t" for b { step }',
            "#state=y",
        )
        self.shows(
            "#why > *",
            "y: ready && n < 9 is false: on_duty = true, n = 0 (t.npc:4)",
            "ready = on_duty && armed (t.npc:3)",
            "armed = n > 0 (t.npc:2)",
        )

    def test_a_trace_without_reasons_says_how_to_record_them(self) -> None:
        self.open("story")
        self.browser.click("#tree-2 .name")
        self.assertIn("npc_trace_explain", self.browser.texts("#why")[0])


SQUAD = """group squad { foe: entity?; tokens engage = 1 }; global game { skill: int = 1 }
signal spot; signal alarm; task broken()
behavior grunt { blackboard { seen: list[4] of entity }
  on spot { squad.foe = self(); seen.push(self()) }
  select first reactive
  state shoot { when squad.foe != none && game.skill > 0; take squad.engage }
  state rest { resume; do { repeat { try broken()
    wait 9s } } }
  layer voice { when squad.foe != none; state shout { } } }
test "t" for grunt { join squad 1; stub broken fails at start
  spawn grunt as mate { join squad 1 }; spawn grunt as stranger { join squad 2 }
  step 2; send spot(); step 2; game.skill = 2; step; with mate { join squad 2 }; step 2 }
"""


class Squad(PageCase):
    def test_each_layer_has_a_row_and_a_shared_key_its_writer(self) -> None:
        self.open_test(0, SQUAD, "#entity=2&tick=2")
        self.shows("#layers tr", "main rest", "voice no leaf")
        self.shows("#shared tr", "squad instance 1", "squad.foe none", "game.skill 1")
        self.browser.press("ArrowRight", "ArrowRight")
        self.shows("#layers tr", "main rest", "voice shout tick 3")
        self.shows("#tree .active .name", "grunt", "rest", "voice", "shout")
        written = ["squad.foe entity(1) by grunt 1 · tick 3", "game.skill 2 by the game · tick 4"]
        self.shows("#shared tr", "squad instance 1", *written)
        self.browser.press("End")
        self.shows("#shared tr", "squad instance 2 tick 5", "squad.foe none", written[1])
        self.shows("#move > :first-child", "voice.shout → voice (no leaf)")
        self.browser.press("]")
        self.shows("#events .kind-shared .grow", "game.skill = 2 · by the game")

    def test_why_not_names_the_holder_and_holder_and_writer_are_a_click_away(self) -> None:
        self.open_test(0, SQUAD, "#entity=2&tick=4&state=shoot")
        self.shows("#why > *", "shoot: no token of squad.engage is free: it has 1, held by entity(1) (t.npc:6)")
        self.browser.click("#why .agent")
        self.shows("#path", "shoot")
        self.browser.press("]")
        self.browser.click("#shared td:last-child .agent")
        self.shows("#path", "shoot")
        self.shows("#keys tr", "seen [entity(1)] tick 3")
        self.shows("#places tr", "rest wait 8.8s t.npc:8")

    def test_a_wait_is_lit_and_a_caught_failure_is_no_rollback(self) -> None:
        self.open_test(0, SQUAD, "#entity=1&tick=2")
        self.shows("#source .step .when", "8")
        self.shows("#tasks tr", "wait 9s in rest tick 1")
        self.shows("#events :is(.kind-lap, .kind-caught)", "1 lap rest t.npc:7", "1 caught a failure in rest t.npc:7")
        self.shows(".chip")
        self.browser.press("ArrowRight")
        self.shows("#tasks tr", "none")


if __name__ == "__main__":
    main()
