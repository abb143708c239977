/* The tables that tests run on: a behavior's own, with a probe for each expression that the tests read. */
#include "tools/scenario/stage.h"

static void add_probes(arena *memory, expr_list *probes, const test_case *test) {
    for (size_t i = 0; i < test->lines.count; i++) {
        const test_line *line = &test->lines.items[i];
        if (line->value) {
            expect_add_probe(memory, probes, line->value, line->kind == TEST_EXPECT);
        }
        for (size_t a = 0; a < line->call.arguments.count; a++) {
            expect_add_probe(memory, probes, line->call.arguments.items[a], false);
        }
    }
}

const scenario_tables *scenario_lower(const test_case *const *tests, size_t count, const scenario_options *options,
                                      diagnostics *found) {
    arena *memory = found->memory;
    expr_list probes = {0};
    for (size_t i = 0; i < count; i++) {
        add_probes(memory, &probes, tests[i]);
    }
    scenario_tables *made = ARENA_NEW(memory, scenario_tables);
    made->built =
        lower_behavior(tests[0]->subject, &(lower_options){.probes = probes.items, .probe_count = probes.count}, found);
    if (!made->built) {
        return NULL;
    }
    uint32_t *nodes = arena_alloc(memory, probes.count + 1, sizeof *nodes);
    for (size_t i = 0; i < probes.count; i++) {
        uintptr_t address = (uintptr_t)probes.items[i];
        nodes[i] = made->built->probe_nodes[i];
        map_store(memory, &made->probe_nodes, &address, sizeof address, &nodes[i]);
    }
    if (count > 1 && !options->keep_trace && !options->reached) {
        made->world = world_share(memory, made->built, options->no_shortcuts);
    }
    return made;
}
