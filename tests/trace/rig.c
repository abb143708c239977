#include "trace/rig.h"

#include "tools/viewer/viewer.h"

#include <stdlib.h>

static npc_status fail_at_start(npc_call *call, const void *args, void *memory) {
    (void)call;
    (void)args;
    (void)memory;
    return NPC_FAILED;
}

static void act(npc_call *call, const npc_value *args, size_t count) {
    (void)args;
    (void)count;
    rig *test = npc_call_user(call);
    if (test->in_action) {
        test->in_action(test, call);
    }
}

static void answer_zero(npc_call *call, const npc_value *args, size_t count, npc_value *answer) {
    (void)call;
    (void)args;
    (void)count;
    (void)answer;
}

static void provide_all(rig *test) {
    for (uint32_t i = 0; i < test->tables.callee_count; i++) {
        const npc_callee_row *callee = &test->tables.callees[i];
        npc_provider provider = {.kind = (npc_callee_kind)callee->kind, .name = test->tables.text + callee->name};
        provider.start = strncmp(provider.name, "broken", 6) == 0 ? fail_at_start : NULL;
        provider.action = provider.kind == NPC_ACTION ? act : NULL;
        provider.query = provider.kind == NPC_QUERY ? answer_zero : NULL;
        provider.user = test;
        OK(npc_provide(test->world, &provider));
    }
}

/* The arena's escape is never taken: no test comes near its limit. */
rig *rig_open(const char *source, bool with_debug) {
    rig *test = calloc(1, sizeof *test);
    assert_non_null(test);
    test->memory.escape = &test->escape;
    test->compiled = fixture_compile(source);
    test->tables = *fixture_behavior(test->compiled, NULL);
    if (!with_debug) {
        test->tables.debug = (npc_debug){0};
    }
    npc_world_desc desc = {.max_agents = 256, .allocator = counted_allocator(&test->counted)};
    OK(npc_world_create(&desc, &test->world));
    provide_all(test);
    OK(npc_register(test->world, &test->tables));
    return test;
}

void rig_close(rig *test) {
    OK(npc_world_destroy(test->world));
    assert_int_equal(test->counted.live_blocks, 0);
    assert_int_equal(test->counted.live_bytes, 0);
    if (test->compiled) {
        fixture_free(test->compiled);
    }
    arena_free(&test->memory);
    free(test);
}

npc_agent rig_spawn(rig *test, npc_entity entity) {
    npc_spawn_desc desc = {.entity = entity};
    npc_agent agent;
    OK(npc_spawn(test->world, &test->tables, &desc, &agent));
    return agent;
}

void rig_step(rig *test, unsigned count) {
    npc_step_desc desc = {.dt = 0.1};
    for (unsigned i = 0; i < count; i++) {
        OK(npc_step(test->world, &desc, NULL));
    }
}

void rig_send(rig *test, npc_agent agent, const char *signal) {
    OK(npc_send(test->world, agent, npc_named(signal), NULL, 0));
}

void rig_set(rig *test, npc_agent agent, const char *key, npc_value value) {
    OK(npc_set(test->world, agent, npc_named(key), &value));
}

static bool append(void *user, const void *bytes, size_t size) {
    text_append(user, bytes, size);
    return true;
}

void rig_drain(rig *test, text *trace) {
    trace->memory = &test->memory;
    OK(npc_trace_drain(test->world, (npc_writer){append, trace}));
}

void rig_stream(rig *test, text *trace) {
    trace->memory = &test->memory;
    OK(npc_trace_stream(test->world, (npc_writer){append, trace}));
}

const char *rig_lines(rig *test) {
    text trace = {0};
    rig_drain(test, &trace);
    text lines = {.memory = &test->memory};
    viewer_input input = {.trace = trace.bytes, .trace_size = trace.length};
    viewer_result result = viewer_write_text(&input, &lines);
    assert_string_equal(result.problem ? result.problem : "", "");
    return text_string(&lines);
}
