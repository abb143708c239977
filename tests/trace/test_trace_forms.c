/* What the trace and npc_explain say of lists, records, loops, places, `changed`, layers and groups. */
#include "trace/rig.h"

#include <npc/explain.h>

#include <stdio.h>

static const char declarations[] =
    "signal go; signal back; task walk(); task broken(); task carry(load: list[2] of int)\n"
    "action tell(what: Order?, to: string); signal told(n: int); "
    "record Order { n: int; at: vec3? }; global game { skill: int = 1 }\n"
    "group squad { foe: entity?; size: int = 2; tokens engage = size }\n";

#define AT(line) " (fixture.npc:" #line ")\n"

/* The body begins on line 4. */
static rig *open_body(const char *body) {
    char source[1024];
    assert_true((size_t)snprintf(source, sizeof source, "%sbehavior npc { %s }", declarations, body) < sizeof source);
    rig *test = rig_open(source, true);
    OK(npc_trace_start(test->world, NULL));
    return test;
}

static const char *why_not(rig *test, npc_agent agent, const char *target) {
    char *why = arena_alloc(&test->memory, 1024, 1);
    OK(npc_explain(test->world, agent, target, why, 1024));
    return why;
}

static void send_and_step(rig *test, npc_agent agent, const char *signal) {
    rig_send(test, agent, signal);
    rig_step(test, 1);
}

static void lists_and_records_are_recorded_whole_and_so_are_their_faults(void **unused) {
    (void)unused;
    rig *test = open_body("blackboard { orders: list[2] of Order; job: Order?; spare: entity? }\n"
                          "on enter { orders.push(Order(1, none)); orders.push(Order(2, vec3(1, 2, 3))) }\n"
                          "on go { job = orders[1]; orders.push(job); orders.remove_at(5); raise back() to spare }\n"
                          "state a { run carry([4, 5]) }; state t { when orders.length > 2 || job.n == 1 }");
    npc_agent agent = rig_spawn(test, 1);
    send_and_step(test, agent, "go");
    const char *lines = rig_lines(test);
    HAS(lines, "  orders = []\n");
    HAS(lines, "orders = [(n: 1, at: none), (n: 2, at: vec3(1, 2, 3))]" AT(5));
    HAS(lines, "job = (n: 2, at: vec3(1, 2, 3))" AT(6));
    HAS(lines, "fault: orders: not changed: the list is full" AT(6));
    HAS(lines, "fault: orders: not changed: there is no such element, or the record is none" AT(6));
    HAS(lines, "fault: back: not raised: the receiver is none or has no agent" AT(6));
    HAS(lines, "start carry(load: [4, 5])" AT(7));
    HAS(why_not(test, agent, "t"), "t: orders.length > 2 || job.n == 1 is false: ");
    HAS(why_not(test, agent, "t"), "job = (n: 2, at: vec3(1, 2, 3))");
    rig_close(test);
}

static void laps_and_caught_failures_have_their_lines(void **unused) {
    (void)unused;
    rig *test = open_body("state a { do {\n"
                          "repeat 2 {\n"
                          "try broken() }\n"
                          "walk() } }");
    (void)rig_spawn(test, 1);
    (void)rig_lines(test);
    rig_step(test, 2);
#define LAP(tick, left)                                                                                                \
    "tick " #tick ": npc 1: a begins a lap(left: " #left                                                               \
    ")" AT(5) "tick " #tick ": npc 1: start broken in a try, failed" AT(6) "tick " #tick                               \
                                                                           ": npc 1: a catches a failure" AT(6)
    assert_string_equal(rig_lines(test), LAP(1, 2) LAP(2, 1) "tick 2: npc 1: start walk" AT(7));
    rig_close(test);
}

static void a_lap_of_a_for_has_its_index_and_its_element(void **unused) {
    (void)unused;
    rig *test = open_body("blackboard { orders: list[2] of Order = [Order(7, none), Order(8, none)]\n"
                          "names: list[1] of string[9] = [\"Bo\"] }; state a { do {\n"
                          "for order in orders { for name in names { wait 0s } }\n"
                          "repeat { walk() } } }");
    (void)rig_spawn(test, 1);
    rig_step(test, 1);
    const char *lines = rig_lines(test);
    HAS(lines, "a begins a lap(index: 0, element: (n: 7, at: none))" AT(6));
    HAS(lines, "a begins a lap(index: 0, element: \"Bo\")" AT(6));
    HAS(lines, "a begins a lap(index: 1, element: (n: 8, at: none))" AT(6));
    HAS(lines, "a begins a lap" AT(7));
    rig_close(test);
}

static void live_arguments_are_recorded_when_they_change(void **unused) {
    (void)unused;
    rig *test = open_body("blackboard { load: list[2] of int }; on go { load.push(3) }\n"
                          "state a { run carry(live(load)) }");
    npc_agent agent = rig_spawn(test, 1);
    rig_step(test, 2);
    assert_null(strstr(rig_lines(test), "arguments"));
    send_and_step(test, agent, "go");
    HAS(rig_lines(test), "arguments carry(load: [3])" AT(5));
    rig_step(test, 1);
    assert_string_equal(rig_lines(test), "");
    rig_close(test);
}

static void actions_and_raises_have_their_values_and_lines(void **unused) {
    (void)unused;
    rig *test = open_body("state a { on enter { tell(Order(1, none), \"Bo\"); tell(none, \"\")\n"
                          "raise told(1)\n"
                          "raise told(2) to self()\n"
                          "raise told(3) to squad } }");
    (void)rig_spawn(test, 1);
    rig_step(test, 1);
    const char *lines = rig_lines(test);
    HAS(lines, "action tell(what: (n: 1, at: none), to: \"Bo\")" AT(4));
    HAS(lines, "action tell(what: none, to: \"\")" AT(4));
    HAS(lines, "raise told(n: 1)" AT(5));
    HAS(lines, "raise told(n: 2)" AT(6));
    HAS(lines, "raise told(n: 3)" AT(7));
    rig_close(test);
}

static bool keep_wait(void *user, const npc_trace_record *record) {
    if (record->kind == NPC_TRACE_WAIT && record->value_count == 1) {
        *(npc_duration *)user = record->values[0].value.as.duration;
    }
    return true;
}

/* Of the last wait in a drain. The trace's text leaves waits out. */
static npc_duration time_left(rig *test) {
    text trace = {0};
    npc_duration left = 0;
    rig_drain(test, &trace);
    OK(npc_trace_read(trace.bytes, trace.length, keep_wait, &left, NULL));
    return left;
}

static void a_wait_tells_what_is_left_of_it_even_in_a_pause(void **unused) {
    (void)unused;
    rig *test = open_body("state a { do wait 2s }");
    npc_agent agent = rig_spawn(test, 1);
    rig_step(test, 6);
    assert_int_equal(time_left(test), 2 * NPC_SECOND);
    OK(npc_set_paused(test->world, agent, true));
    rig_step(test, 3);
    OK(npc_trace_mark(test->world));
    assert_int_equal(time_left(test), 3 * NPC_SECOND / 2);
    rig_close(test);
}

static void a_think_interval_is_among_the_reasons(void **unused) {
    (void)unused;
    rig *test = open_body("state a { after 200ms -> t }; state t { }");
    npc_agent agent = rig_spawn(test, 1);
    OK(npc_set_think_interval(test->world, agent, 5 * NPC_SECOND, 0));
    rig_step(test, 5);
    HAS(why_not(test, agent, "t"),
        "a: `after 200ms -> t` waits for the agent's next think" AT(4) "npc: the agent thinks only every 5s\n");
    rig_close(test);
}

static void a_place_is_kept_resumed_and_forgotten(void **unused) {
    (void)unused;
    rig *test = open_body("blackboard { anew: bool = false }; state p { resume; on go -> away\n"
                          "state x { after 0s -> y }\n"
                          "state y { manual; resume; do {\n"
                          "wait 9s } } }\n"
                          "state away { on back -> p; on changed(anew) { restart p } }");
    npc_agent agent = rig_spawn(test, 1);
    rig_step(test, 2);
    send_and_step(test, agent, "go");
    const char *lines = rig_lines(test);
    HAS(lines, "the place of p is kept: p.y" AT(6));
    HAS(lines, "the place of p.y is kept: wait(left: 8.8s)" AT(7));
    HAS(why_not(test, agent, "x"), "p: it has kept its place, and would resume y" AT(4));
    assert_null(strstr(why_not(test, agent, "y"), "manual"));
    OK(npc_trace_mark(test->world));
    HAS(rig_lines(test), "  the place of p is kept: p.y" AT(6));
    send_and_step(test, agent, "back");
    lines = rig_lines(test);
    HAS(lines, "the place of p is resumed: p.y");
    HAS(lines, "the place of p.y is resumed: wait");
    send_and_step(test, agent, "go");
    rig_set(test, agent, "anew", npc_value_bool(true));
    rig_step(test, 1);
    HAS(rig_lines(test), "the place of p.y is forgotten: wait");
    rig_close(test);
}

static void a_changed_tells_its_old_value(void **unused) {
    (void)unused;
    rig *test = open_body("blackboard { n: int = 3; seen: int = 0 }\n"
                          "on changed(n + 1) { seen = it.old }\n"
                          "state a { on changed(n) -> t }; state t { manual }");
    npc_agent agent = rig_spawn(test, 1);
    rig_step(test, 1);
    HAS(why_not(test, agent, "t"), "a: `on changed(n) -> t` waits for n to change from 3" AT(6));
    rig_set(test, agent, "n", npc_value_int(8));
    HAS(why_not(test, agent, "t"), "a: `on changed(n) -> t` waits for the agent's next think" AT(6));
    rig_step(test, 1);
    const char *lines = rig_lines(test);
    HAS(lines, "n + 1 has changed from 4" AT(5));
    HAS(lines, "n has changed from 3" AT(6));
    rig_close(test);
}

static void a_rival_within_the_margin_is_told_so(void **unused) {
    (void)unused;
    rig *test = open_body("blackboard { n: int = 0 }; select best reactive margin 2\n"
                          "state a { score 4 }; state t { score n }");
    npc_agent agent = rig_spawn(test, 1);
    rig_step(test, 1);
    rig_set(test, agent, "n", npc_value_int(6));
    rig_step(test, 1);
    assert_string_equal(why_not(test, agent, "t"),
                        "t: its score of 6 is within the margin of 2 above the 4 of its active sibling a" AT(4));
    rig_close(test);
}

static void count_hit(void *count, npc_agent agent, const char *path) {
    (void)agent;
    (void)path;
    ++*(int *)count;
}

static void a_layer_is_entered_explained_and_left(void **unused) {
    (void)unused;
    rig *test = open_body("blackboard { armed: bool = false }; state a { }\n"
                          "layer arms { when armed\n"
                          "state ready { on go -> fire }; state fire { } }");
    npc_agent agent = rig_spawn(test, 1);
    int hits = 0;
    OK(npc_trace_break(test->world, agent, "arms", count_hit, &hits));
    rig_step(test, 1);
    HAS(rig_lines(test), "spawn in a\ntick 0: npc 1:   arms has no leaf\n");
    assert_string_equal(why_not(test, agent, "ready"), "arms: the layer has no leaf, and looks for one in each think\n"
                                                       "arms: armed is false: armed = false" AT(5));
    rig_set(test, agent, "armed", npc_value_bool(true));
    rig_step(test, 1);
    HAS(rig_lines(test), "arms.ready is entered: the layer can begin\n");
    assert_string_equal(why_not(test, agent, "ready"), "arms.ready: it is active\n");
    HAS(why_not(test, agent, "fire"), "arms.ready: `on go -> fire` waits for go, which has not come" AT(6));
    send_and_step(test, agent, "go");
    assert_null(strstr(rig_lines(test), "dropped"));
    send_and_step(test, agent, "go");
    assert_string_equal(rig_lines(test), "tick 3: npc 1: sent go\ntick 4: npc 1: dropped go\n");
    rig_set(test, agent, "armed", npc_value_bool(false));
    rig_step(test, 1);
    HAS(rig_lines(test), "arms.fire is left: the layer's `when` no longer holds\n");
    assert_int_equal(hits, 1);
    rig_close(test);
}

#define BIG_ID 0x100000002U

static npc_agent spawn_member(rig *test, npc_entity entity, uint64_t instance) {
    npc_membership squad = {"squad", instance};
    npc_spawn_desc desc = {.entity = entity, .groups = &squad, .group_count = 1};
    npc_agent agent;
    if (!npc_instance_exists(test->world, "squad", instance)) {
        OK(npc_instance_create(test->world, "squad", instance));
    }
    OK(npc_spawn(test->world, &test->tables, &desc, &agent));
    return agent;
}

static void a_shared_write_names_its_writer_if_any_member_is_traced(void **unused) {
    (void)unused;
    rig *test = open_body("on go { squad.foe = self(); game.skill += 1 }; state a { }");
    npc_agent traced = spawn_member(test, 1, BIG_ID);
    npc_agent mate = spawn_member(test, 2, BIG_ID);
    npc_agent stranger = spawn_member(test, 3, 7);
    HAS(rig_lines(test), "npc 1:   join squad 4294967298\n");
    OK(npc_trace_choose(test->world, mate, false));
    OK(npc_trace_choose(test->world, stranger, false));
    rig_send(test, stranger, "go");
    send_and_step(test, mate, "go");
    npc_value five = npc_value_int(5);
    OK(npc_shared_set(test->world, BIG_ID, npc_named("squad.size"), &five));
    OK(npc_leave(test->world, traced, "squad"));
    rig_set(test, traced, "squad.size", five);
    assert_string_equal(rig_lines(test), "tick 1: npc 2: squad.foe = entity(2) in instance 4294967298" AT(4) //
                        "tick 1: npc 2: game.skill = 2" AT(4) "tick 1: npc 3: game.skill = 3" AT(4)          //
                        "tick 1: the game: squad.size = 5 in instance 4294967298\n"
                        "tick 1: npc 1: join squad 0\n"
                        "tick 1: npc 1:   squad.foe = none\n"
                        "tick 1: npc 1:   squad.size = 2\n"
                        "tick 1: npc 1: squad.size = 5\n");
    rig_close(test);
}

static void the_holders_of_the_tokens_that_keep_a_state_out_are_named(void **unused) {
    (void)unused;
    rig *test = open_body("select first reactive; state t { take squad.engage }; state a { }");
    (void)spawn_member(test, 9, 2);
    npc_agent first = spawn_member(test, 1, 1);
    (void)spawn_member(test, 2, 1);
    npc_agent third = spawn_member(test, 3, 1);
    rig_step(test, 1);
    assert_string_equal(why_not(test, third, "t"),
                        "t: no token of squad.engage is free: it has 2, held by entity(1), entity(2)" AT(4));
    OK(npc_destroy(test->world, first));
    assert_string_equal(why_not(test, third, "t"),
                        "npc: `select first reactive` waits for the agent's next think" AT(4));
    rig_set(test, third, "squad.size", npc_value_int(1));
    assert_string_equal(why_not(test, third, "t"),
                        "t: no token of squad.engage is free: it has 1, held by entity(2)" AT(4));
    rig_close(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_and_records_are_recorded_whole_and_so_are_their_faults),
        cmocka_unit_test(laps_and_caught_failures_have_their_lines),
        cmocka_unit_test(a_lap_of_a_for_has_its_index_and_its_element),
        cmocka_unit_test(live_arguments_are_recorded_when_they_change),
        cmocka_unit_test(actions_and_raises_have_their_values_and_lines),
        cmocka_unit_test(a_wait_tells_what_is_left_of_it_even_in_a_pause),
        cmocka_unit_test(a_think_interval_is_among_the_reasons),
        cmocka_unit_test(a_place_is_kept_resumed_and_forgotten),
        cmocka_unit_test(a_changed_tells_its_old_value),
        cmocka_unit_test(a_rival_within_the_margin_is_told_so),
        cmocka_unit_test(a_layer_is_entered_explained_and_left),
        cmocka_unit_test(a_shared_write_names_its_writer_if_any_member_is_traced),
        cmocka_unit_test(the_holders_of_the_tokens_that_keep_a_state_out_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
