/* What a live debugger needs of the trace: streams, reasons and breakpoints. */
#include <npc/checkpoint.h>
#include <npc/explain.h>
#include <npc/reload.h>

#include "trace/rig.h"

#define DECLARATIONS "signal go; signal again; task walk(speed: float, to: string); query far(): int\n"
#define STATES                                                                                                         \
    "  state idle { run walk(1.5, \"home\"); on go -> fight; after 1s -> rest }\n"                                     \
    "  state fight { manual; when ammo > 0; on go -> idle\n"                                                           \
    "    state aim { on again -> fire }; state fire { on again -> fire } }\n"                                          \
    "  state rest { when far() == 0; on go -> idle; state aim { } }\n"

static const char source[] = DECLARATIONS "behavior npc { blackboard { ammo: int = 2; other: int = 0 }\n" STATES "}\n";
static const char edited_source[] =
    DECLARATIONS "behavior npc { blackboard { ammo: int = 2; mood: int = 1 }\n  state new { manual }\n" STATES "}\n";

static const npc_agent everyone = {0};

static rig *open_traced(npc_agent *agent, size_t capacity) {
    rig *test = rig_open(source, true);
    npc_trace_desc desc = {.capacity = capacity};
    OK(npc_trace_start(test->world, &desc));
    *agent = rig_spawn(test, 7);
    rig_step(test, 1);
    return test;
}

static void reload(rig *test) {
    fixture *edited = fixture_compile(edited_source);
    OK(npc_replace(test->world, fixture_behavior(edited, NULL), NULL));
    fixture_free(test->compiled);
    test->compiled = edited;
}

static void a_start_has_its_arguments_and_so_has_a_restated_task(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_traced(&agent, 0);
    HAS(rig_lines(test), "7: start walk(speed: 1.5, to: \"home\") (fixture.npc:3)");
    OK(npc_trace_mark(test->world));
    HAS(rig_lines(test), "7:   start walk(speed: 1.5, to: \"home\") (fixture.npc:3)");
    rig_close(test);
}

/* ---- Streams ---- */

static bool list_key(void *user, const npc_trace_record *record) {
    if (record->kind == NPC_TRACE_KEY && !record->restated) {
        text_format(user, "%s of %u; ", record->name, record->behavior->state_count);
    }
    return true;
}

static size_t set_and_stream(rig *test, npc_agent agent, const char *key, text *trace) {
    size_t before = trace->length;
    rig_set(test, agent, key, npc_value_int((int32_t)before + 5));
    rig_stream(test, trace);
    return trace->length - before;
}

static void a_stream_names_things_once_and_is_read_in_any_pieces_through_a_reload(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_traced(&agent, 0);
    text trace = {0};
    assert_true(set_and_stream(test, agent, "ammo", &trace) > 500);
    assert_true(set_and_stream(test, agent, "other", &trace) < 150);
    rig_set(test, agent, "other", npc_value_int(1));
    reload(test);
    (void)set_and_stream(test, agent, "mood", &trace);
    assert_true(set_and_stream(test, agent, "mood", &trace) < 150);

    static const char expected[] = "ammo of 7; other of 7; other of 7; mood of 8; mood of 8; ";
    text keys = {.memory = &test->memory};
    OK(npc_trace_read(trace.bytes, trace.length, list_key, &keys, NULL));
    assert_string_equal(text_string(&keys), expected);

    keys.length = 0;
    npc_trace_reader *reader = npc_trace_reader_create();
    size_t done = 0;
    for (size_t end = 0; end <= trace.length; end++) {
        size_t used;
        OK(npc_trace_reader_feed(reader, trace.bytes + done, end - done, list_key, &keys, &used, NULL));
        memset(trace.bytes + done, 0xff, used);
        done += used;
    }
    assert_int_equal(done, trace.length);
    assert_string_equal(text_string(&keys), expected);
    npc_error error;
    assert_int_equal(npc_trace_reader_feed(reader, "junk", 4, list_key, &keys, &done, &error), NPC_ERROR_INVALID);
    HAS(error.message, arena_format(&test->memory, "from byte %u:", (unsigned)trace.length));
    npc_trace_reader_destroy(reader);
    rig_close(test);
}

static bool refuse(void *user, const void *bytes, size_t size) {
    (void)user;
    (void)bytes;
    (void)size;
    return false;
}

static void a_stream_stands_alone_again_after_a_mark_a_drain_or_a_failure(void **unused) {
    (void)unused;
    for (int way = 0; way < 4; way++) {
        npc_agent agent;
        rig *test = open_traced(&agent, 0);
        text first = {0};
        text second = {0};
        rig_stream(test, &first);
        if (way == 1) {
            OK(npc_trace_mark(test->world));
        } else if (way == 2) {
            rig_drain(test, &first);
        } else if (way == 3) {
            assert_int_equal(npc_trace_stream(test->world, (npc_writer){refuse, NULL}), NPC_ERROR_IO);
        }
        (void)set_and_stream(test, agent, "ammo", &second);
        assert_int_equal(npc_trace_read(second.bytes, second.length, list_key, &first, NULL),
                         way == 0 ? NPC_ERROR_INVALID : NPC_OK);
        rig_close(test);
    }
}

static bool compare_tables(void *user, const npc_trace_record *record) {
    const npc_behavior *const *tables = user;
    assert_true(!record->behavior || npc_trace_made_from(record->behavior, tables[0]));
    assert_false(npc_trace_made_from(record->behavior, tables[1]));
    return true;
}

static void a_trace_knows_the_tables_that_it_was_made_from(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_traced(&agent, 0);
    char *edited = arena_format(&test->memory, "%s", source);
    strstr(edited, "1.5")[2] = '7';
    fixture *other = fixture_compile(edited);
    const npc_behavior *tables[] = {&test->tables, fixture_behavior(other, NULL)};
    text trace = {0};
    rig_drain(test, &trace);
    OK(npc_trace_read(trace.bytes, trace.length, compare_tables, (void *)tables, NULL));
    fixture_free(other);
    rig_close(test);
}

/* ---- Reasons ---- */

typedef struct reasons {
    arena *memory;
    const char *path[8], *lines[8];
    unsigned count;
} reasons;

static bool keep_reason(void *user, const npc_trace_record *record) {
    reasons *kept = user;
    if (record->kind == NPC_TRACE_REASON) {
        kept->path[record->state] = arena_format(kept->memory, "%s", record->behavior->states[record->state].path);
        kept->lines[record->state] = arena_format(kept->memory, "%s", record->detail);
        kept->count++;
    }
    return true;
}

static void drain_reasons(rig *test, reasons *kept) {
    text trace = {0};
    rig_drain(test, &trace);
    kept->count = 0;
    OK(npc_trace_read(trace.bytes, trace.length, keep_reason, kept, NULL));
}

static void assert_reasons_hold(rig *test, npc_agent agent, const reasons *kept, uint32_t state_count) {
    for (uint32_t i = 1; i < state_count; i++) {
        char lines[2048];
        OK(npc_explain(test->world, agent, kept->path[i], lines, sizeof lines));
        assert_string_equal(kept->lines[i], lines);
    }
}

static void recorded_reasons_are_those_of_npc_explain_at_every_tick(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_traced(&agent, 0);
    reasons kept = {.memory = &test->memory};
    uint64_t seed = 3;
    for (int i = 0; i < 400; i++) {
        uint32_t choice = seeded_below(&seed, 16);
        if (i == 200) {
            reload(test);
        } else if (choice < 2) {
            rig_send(test, agent, choice ? "go" : "again");
        } else if (choice < 4) {
            rig_set(test, agent, "ammo", npc_value_int((int32_t)choice - 2));
        }
        rig_step(test, 1);
        uint64_t hash = npc_world_hash(test->world);
        OK(npc_trace_explain(test->world, i % 2 ? agent : everyone));
        assert_int_equal(npc_world_hash(test->world), hash);
        drain_reasons(test, &kept);
        assert_reasons_hold(test, agent, &kept, i < 200 ? 7 : 8);
    }
    size_t allocations = test->counted.calls;
    OK(npc_trace_explain(test->world, agent));
    drain_reasons(test, &kept);
    assert_int_equal(kept.count, 0);
    assert_int_equal(test->counted.calls, allocations);
    rig_close(test);
}

static void a_ring_that_overwrites_still_holds_every_reason(void **unused) {
    (void)unused;
    for (int steps = 100; steps < 160; steps++) {
        npc_agent agent;
        rig *test = open_traced(&agent, 4096);
        for (int i = 0; i < steps; i++) {
            rig_step(test, 1);
            OK(npc_trace_explain(test->world, agent));
        }
        reasons kept = {.memory = &test->memory};
        drain_reasons(test, &kept);
        assert_reasons_hold(test, agent, &kept, 7);
        rig_close(test);
    }
}

static void reasons_are_refused_without_a_trace_an_agent_or_memory(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_traced(&agent, 0);
    for (int i = 0; i < 2; i++) {
        test->counted.fail_at = test->counted.calls + 1 + (size_t)i;
        assert_int_equal(npc_trace_explain(test->world, everyone), NPC_ERROR_MEMORY);
    }
    OK(npc_trace_choose(test->world, agent, false));
    assert_int_equal(npc_trace_explain(test->world, agent), NPC_IGNORED);
    assert_null(strstr(rig_lines(test), "why not"));
    OK(npc_destroy(test->world, agent));
    assert_int_equal(npc_trace_explain(test->world, agent), NPC_ERROR_STALE);
    OK(npc_trace_stop(test->world));
    assert_int_equal(npc_trace_explain(test->world, everyone), NPC_ERROR_NOT_FOUND);
    rig_close(test);
}

/* ---- Breakpoints ---- */

typedef struct hits {
    rig *test;
    text paths;
} hits;

static void count_hit(void *user, npc_agent agent, const char *path) {
    hits *seen = user;
    npc_value value = npc_value_int(9);
    assert_int_equal(npc_set(seen->test->world, agent, npc_named("ammo"), &value), NPC_ERROR_BUSY);
    text_format(&seen->paths, "%s ", path);
}

static const char *hits_after(hits *seen, npc_agent agent, const char *signal) {
    seen->paths = (text){.memory = &seen->test->memory};
    rig_send(seen->test, agent, signal);
    rig_step(seen->test, 1);
    return text_string(&seen->paths);
}

static void a_hook_is_called_when_its_agent_enters_its_state_even_after_a_reload(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_traced(&agent, 0);
    npc_agent other = rig_spawn(test, 8);
    hits seen = {test, {.memory = &test->memory}};
    OK(npc_trace_break(test->world, agent, "fight", count_hit, &seen));
    OK(npc_trace_break(test->world, agent, "fire", count_hit, &seen));
    assert_string_equal(hits_after(&seen, other, "go"), "");
    assert_string_equal(hits_after(&seen, agent, "go"), "fight ");
    assert_string_equal(hits_after(&seen, agent, "again"), "fight.fire ");
    assert_string_equal(hits_after(&seen, agent, "again"), "fight.fire ");
    assert_string_equal(hits_after(&seen, agent, "go"), "");
    reload(test);
    OK(npc_trace_clear_breaks(test->world, other));
    assert_string_equal(hits_after(&seen, agent, "go"), "fight ");
    OK(npc_trace_clear_breaks(test->world, agent));
    assert_string_equal(hits_after(&seen, agent, "again"), "");
    rig_close(test);
}

static void wrong_breakpoints_are_refused_and_the_destroyed_make_room(void **unused) {
    (void)unused;
    npc_agent agent;
    rig *test = open_traced(&agent, 0);
    assert_int_equal(npc_trace_break(test->world, agent, "aim", count_hit, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_trace_break(test->world, agent, "ight", count_hit, NULL), NPC_ERROR_NOT_FOUND);
    assert_int_equal(npc_trace_break(test->world, agent, "idle", NULL, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_trace_break(test->world, everyone, "idle", count_hit, NULL), NPC_ERROR_STALE);
    for (uint32_t i = 0; i < NPC_TRACE_MAX_BREAKPOINTS; i++) {
        OK(npc_trace_break(test->world, agent, "idle", count_hit, NULL));
    }
    npc_agent other = rig_spawn(test, 8);
    assert_int_equal(npc_trace_break(test->world, other, "idle", count_hit, NULL), NPC_ERROR_FULL);
    OK(npc_destroy(test->world, agent));
    OK(npc_trace_break(test->world, other, "idle", count_hit, NULL));
    OK(npc_trace_stop(test->world));
    assert_int_equal(npc_trace_clear_breaks(test->world, everyone), NPC_ERROR_NOT_FOUND);
    rig_close(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_start_has_its_arguments_and_so_has_a_restated_task),
        cmocka_unit_test(a_stream_names_things_once_and_is_read_in_any_pieces_through_a_reload),
        cmocka_unit_test(a_stream_stands_alone_again_after_a_mark_a_drain_or_a_failure),
        cmocka_unit_test(a_trace_knows_the_tables_that_it_was_made_from),
        cmocka_unit_test(recorded_reasons_are_those_of_npc_explain_at_every_tick),
        cmocka_unit_test(a_ring_that_overwrites_still_holds_every_reason),
        cmocka_unit_test(reasons_are_refused_without_a_trace_an_agent_or_memory),
        cmocka_unit_test(a_hook_is_called_when_its_agent_enters_its_state_even_after_a_reload),
        cmocka_unit_test(wrong_breakpoints_are_refused_and_the_destroyed_make_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
