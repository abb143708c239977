/* The tables that tests run on: each behavior's own, with a probe for each expression that the tests read. */
#include "tools/scenario/stage.h"

/* What is gathered for one behavior before it is lowered. */
typedef struct wanted {
    probed_behavior *made;
    expr_list probes;
    LIST(const void *) keys; /* of each probe in probed_behavior.probe_nodes */
    group_list globals;
} wanted;

typedef struct gathering {
    arena *memory;
    LIST(wanted *) behaviors;
    bool needs_filler;
} gathering;

static void add_probe(arena *memory, wanted *of, const void *key, const expr *value) {
    if (value && !is_constant(value)) {
        PUSH(memory, of->probes, value);
        PUSH(memory, of->keys, key);
    }
}

static void add_condition(arena *memory, wanted *of, const expr *condition) {
    add_probe(memory, of, condition, condition);
    expr_list parts = expect_parts(memory, condition);
    for (size_t i = 0; i < parts.count; i++) {
        if (parts.items[i] != condition) {
            add_probe(memory, of, parts.items[i], parts.items[i]);
        }
    }
}

static wanted *wanted_of(gathering *all, const behavior *subject) {
    for (size_t i = 0; i < all->behaviors.count; i++) {
        if (all->behaviors.items[i]->made->subject == subject) {
            return all->behaviors.items[i];
        }
    }
    wanted *added = ARENA_NEW(all->memory, wanted);
    added->made = ARENA_NEW(all->memory, probed_behavior);
    added->made->subject = subject;
    PUSH(all->memory, all->behaviors, added);
    for (size_t i = 0; i < subject->states.count; i++) {
        const expr_list *promises = &subject->states.items[i]->promises;
        for (size_t p = 0; p < promises->count; p++) {
            add_condition(all->memory, added, promises->items[p]);
        }
    }
    return added;
}

static bool has_group(const group_list *groups, const group_decl *group) {
    for (size_t i = 0; i < groups->count; i++) {
        if (groups->items[i] == group) {
            return true;
        }
    }
    return false;
}

static void add_globals(arena *memory, wanted *of, const group_list *globals) {
    for (size_t i = 0; i < globals->count; i++) {
        if (!has_group(&of->made->subject->groups, globals->items[i]) && !has_group(&of->globals, globals->items[i])) {
            PUSH(memory, of->globals, globals->items[i]);
        }
    }
}

static void add_line(arena *memory, wanted *of, const test_line *line) {
    if (line->kind == TEST_EXPECT) {
        add_condition(memory, of, line->value);
    } else {
        add_probe(memory, of, line->value, line->value);
    }
    for (size_t i = 0; i < line->call.arguments.count; i++) {
        add_probe(memory, of, line->call.arguments.items[i], line->call.arguments.items[i]);
    }
    for (size_t i = 0; i < line->arguments.count; i++) {
        add_probe(memory, of, line->arguments.items[i].value, line->arguments.items[i].value);
    }
    if (line->change) {
        add_probe(memory, of, line->change->index, line->change->index);
        add_probe(memory, of, line->change, probe_of_change(memory, line->change));
    }
}

static void add_test(gathering *all, scenario_tables *made, const test_case *test) {
    for (size_t i = 0; i < test->agents.count; i++) {
        add_globals(all->memory, wanted_of(all, test->agents.items[i].subject), &test->globals);
    }
    uint32_t joins = 0;
    bool destroyed = false;
    for (size_t i = 0; i < test->lines.count; i++) {
        const test_line *line = &test->lines.items[i];
        add_line(all->memory, wanted_of(all, test->agents.items[line->agent].subject), line);
        joins += (uint32_t)(line->kind == TEST_JOIN) + (uint32_t)line->setup.count;
        destroyed |= line->kind == TEST_DESTROY;
        all->needs_filler |= destroyed && line->kind == TEST_SPAWN;
    }
    made->most_instances = joins > made->most_instances ? joins : made->most_instances;
    made->most_agents = test->agents.count > made->most_agents ? (uint32_t)test->agents.count : made->most_agents;
}

static bool lower_wanted(const wanted *of, diagnostics *found) {
    lower_options options = {.probes = of->probes.items,
                             .probe_count = of->probes.count,
                             .groups = of->globals.items,
                             .group_count = of->globals.count};
    probed_behavior *made = of->made;
    made->built = lower_behavior(made->subject, &options, found);
    uint32_t *nodes = arena_alloc(found->memory, of->probes.count + 1, sizeof *nodes);
    for (size_t i = 0; made->built && i < of->probes.count; i++) {
        uintptr_t address = (uintptr_t)of->keys.items[i];
        nodes[i] = made->built->probe_nodes[i];
        map_store(found->memory, &made->probe_nodes, &address, sizeof address, &nodes[i]);
    }
    return made->built != NULL;
}

const scenario_tables *scenario_lower(const test_case *const *tests, size_t count, const scenario_options *options,
                                      diagnostics *found) {
    gathering all = {.memory = found->memory};
    scenario_tables *made = ARENA_NEW(all.memory, scenario_tables);
    made->most_instances = 1;
    for (size_t i = 0; i < count; i++) {
        add_test(&all, made, tests[i]);
    }
    for (size_t i = 0; i < all.behaviors.count; i++) {
        if (!lower_wanted(all.behaviors.items[i], found)) {
            return NULL;
        }
        PUSH(all.memory, made->behaviors, all.behaviors.items[i]->made);
    }
    if (all.needs_filler) {
        made->filler = lower_behavior(idle_behavior(all.memory, tests[0]->subject), NULL, found);
    }
    if (count > 1 && !options->keep_trace && !options->reached) {
        made->world = world_share(all.memory, made, options->no_shortcuts);
    }
    return made;
}

const probed_behavior *tables_of_behavior(const scenario_tables *tables, const behavior *subject) {
    size_t i = 0;
    while (tables->behaviors.items[i]->subject != subject) {
        i++;
    }
    return tables->behaviors.items[i];
}

behavior *idle_behavior(arena *memory, const behavior *beside) {
    declaration is = {.name = "(stand-in)", .at = beside->is.at};
    state *root = ARENA_NEW(memory, state);
    state *leaf = ARENA_NEW(memory, state);
    *root = (state){.is = is, .path = "", .end = 2};
    *leaf =
        (state){.is = {.name = "idle", .at = is.at}, .path = "idle", .parent = root, .index = 1, .end = 2, .depth = 1};
    PUSH(memory, root->children, leaf);
    behavior *made = ARENA_NEW(memory, behavior);
    *made = (behavior){.is = is, .program = beside->program};
    PUSH(memory, made->states, root);
    PUSH(memory, made->states, leaf);
    PUSH(memory, made->layers, root);
    return made;
}
