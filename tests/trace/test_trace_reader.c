#include "trace/rig.h"

#include "../../runtime/debug/trace_format.h"
#include "tools/viewer/viewer.h"

#include <stdlib.h>

static const char source[] =
    "enum Mood { calm, wary }; signal go(n: int = 3); sense sight; task walk()\n"
    "behavior npc {\n"
    "  blackboard { b: bool = true; i: int = -2; f: float = 1.5; d: duration = 250ms; s: string = \"hi\"\n"
    "    e: entity = entity(9); v: vec3 = vec3(1, 2.5, -3); m: Mood = Mood.wary; o: int? }\n"
    "  state a { run walk(); on go if remembers(sight) -> z }\n"
    "  state z { when b }\n"
    "}\n";

static rig *record(text *trace) {
    rig *test = rig_open(source, true);
    OK(npc_trace_start(test->world, NULL));
    npc_agent agent = rig_spawn(test, 7);
    rig_step(test, 1);
    OK(npc_remember(test->world, agent, npc_named("sight"), 3, 1, 5, NULL, 0));
    rig_send(test, agent, "go");
    rig_step(test, 1);
    rig_drain(test, trace);
    return test;
}

static bool count_record(void *user, const npc_trace_record *record) {
    (void)record;
    ++*(size_t *)user;
    return true;
}

/* From a block of just that size, so that a sanitizer sees any read past it. */
static npc_result count_records(const char *bytes, size_t size, size_t *count) {
    char *copy = malloc(size > 0 ? size : 1);
    assert_non_null(copy);
    memcpy(copy, bytes, size);
    npc_error error = {{0}};
    *count = 0;
    npc_result result = npc_trace_read(copy, size, count_record, count, &error);
    assert_int_equal(result == NPC_OK, error.message[0] == '\0');
    free(copy);
    return result;
}

static bool check_key(void *user, const npc_trace_record *record) {
    static const char *const expected[] = {"true", "-2",  "1.5", "250ms", "\"hi\"", "entity(9)", "vec3(1, 2.5, -3)",
                                           "wary", "none"};
    size_t *seen = user;
    if (record->kind == NPC_TRACE_KEY) {
        char spelled[64];
        (void)npc_value_format(record->values[0].value, spelled, sizeof spelled);
        assert_string_equal(spelled, expected[*seen]);
        assert_string_equal(record->name, record->behavior->keys[(*seen)++]);
        assert_string_equal(record->behavior->states[2].source, "when b");
        assert_int_equal(record->behavior->states[2].line, 6);
    }
    return true;
}

static void values_of_every_type_and_the_tree_come_back(void **unused) {
    (void)unused;
    text trace = {0};
    rig *test = record(&trace);
    size_t seen = 0;
    OK(npc_trace_read(trace.bytes, trace.length, check_key, &seen, NULL));
    assert_int_equal(seen, 9);
    rig_close(test);
}

static void every_truncation_is_refused_after_the_whole_drains_before_it(void **unused) {
    (void)unused;
    text trace = {0};
    rig *test = record(&trace);
    size_t first = trace.length;
    size_t in_first;
    OK(count_records(trace.bytes, first, &in_first));
    OK(npc_trace_mark(test->world));
    rig_drain(test, &trace);
    for (size_t size = 0; size < trace.length; size++) {
        size_t count;
        assert_int_equal(count_records(trace.bytes, size, &count), size == first ? NPC_OK : NPC_ERROR_INVALID);
        assert_int_equal(count, size < first ? 0 : in_first);
    }
    rig_close(test);
}

static void every_changed_byte_is_refused(void **unused) {
    (void)unused;
    text trace = {0};
    rig *test = record(&trace);
    uint8_t *bytes = (uint8_t *)trace.bytes;
    for (size_t i = 0; i < trace.length; i++) {
        uint8_t change = (uint8_t)(1U << (i % 8));
        bytes[i] ^= change;
        size_t count;
        bool in_format = i >= NPC_TRACE_MAGIC_SIZE && i < NPC_TRACE_MAGIC_SIZE + 4;
        assert_int_equal(count_records(trace.bytes, trace.length, &count),
                         in_format ? NPC_ERROR_VERSION : NPC_ERROR_INVALID);
        assert_int_equal(count, 0);
        bytes[i] ^= change;
    }
    rig_close(test);
}

static void damage_with_a_right_checksum_is_still_safe_to_show(void **unused) {
    (void)unused;
    text trace = {0};
    rig *test = record(&trace);
    uint8_t *bytes = malloc(trace.length);
    assert_non_null(bytes);
    size_t shown = 0;
    for (size_t i = 0; i < trace.length - 4; i++) {
        uint8_t changed[] = {0xff, (uint8_t)(trace.bytes[i] + 1), 0};
        for (size_t c = 0; c < sizeof changed; c++) {
            memcpy(bytes, trace.bytes, trace.length);
            bytes[i] = changed[c];
            npc_trace_store(bytes + trace.length - 4,
                            npc_trace_checksum(NPC_TRACE_CHECKSUM_START, bytes, trace.length - 4), 4);
            arena memory = {.escape = &test->escape};
            text out = {.memory = &memory};
            viewer_input input = {.trace = (const char *)bytes, .trace_size = trace.length};
            viewer_result result = viewer_write_text(&input, &out);
            assert_true(result.written || result.problem);
            shown += result.written;
            arena_free(&memory);
        }
    }
    assert_true(shown > 0 && shown < 3 * (trace.length - 4));
    free(bytes);
    rig_close(test);
}

static bool stop_at_once(void *user, const npc_trace_record *record) {
    return !count_record(user, record);
}

static void a_visitor_can_stop_and_null_is_refused(void **unused) {
    (void)unused;
    text trace = {0};
    rig *test = record(&trace);
    size_t count = 0;
    OK(npc_trace_read(trace.bytes, trace.length, stop_at_once, &count, NULL));
    assert_int_equal(count, 1);
    assert_int_equal(npc_trace_read(NULL, 4, count_record, &count, NULL), NPC_ERROR_ARGUMENT);
    assert_int_equal(npc_trace_read(trace.bytes, trace.length, NULL, NULL, NULL), NPC_ERROR_ARGUMENT);
    rig_close(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_of_every_type_and_the_tree_come_back),
        cmocka_unit_test(every_truncation_is_refused_after_the_whole_drains_before_it),
        cmocka_unit_test(every_changed_byte_is_refused),
        cmocka_unit_test(damage_with_a_right_checksum_is_still_safe_to_show),
        cmocka_unit_test(a_visitor_can_stop_and_null_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
