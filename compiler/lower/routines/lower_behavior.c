/* The passes in their order, and the finished tables. */
#include "lower/candidates.h"
#include "lower/declarations.h"
#include "lower/layout.h"
#include "lower/mentions.h"
#include "lower/nodes.h"
#include "lower/routines/routines.h"
#include "lower/states.h"
#include "lower/tokens.h"

#include <stdlib.h>

#define TAKE_SECTION(section, counter)                                                                                 \
    tables.section = build->section.items;                                                                             \
    tables.counter = (uint32_t)build->section.count

static npc_behavior finished_tables(const builder *build) {
    npc_behavior tables = {.table_version = NPC_TABLE_VERSION, .head = build->head};
    tables.text = build->strings.bytes;
    tables.text_count = (uint32_t)build->strings.length;
    tables.states = build->states;
    tables.state_count = (uint32_t)build->subject->states.count;
    TAKE_SECTION(lists, list_count);
    TAKE_SECTION(constants, constant_count);
    TAKE_SECTION(references, reference_count);
    TAKE_SECTION(spans, span_count);
    TAKE_SECTION(fields, field_count);
    TAKE_SECTION(enums, enum_count);
    TAKE_SECTION(records, record_count);
    TAKE_SECTION(signals, signal_count);
    TAKE_SECTION(senses, sense_count);
    TAKE_SECTION(callees, callee_count);
    TAKE_SECTION(groups, group_count);
    TAKE_SECTION(tokens, tokens_count);
    TAKE_SECTION(tests, test_count);
    TAKE_SECTION(nodes, node_count);
    TAKE_SECTION(triggers, trigger_count);
    TAKE_SECTION(candidates, candidate_count);
    TAKE_SECTION(timers, timer_count);
    TAKE_SECTION(latches, latch_count);
    TAKE_SECTION(uses, use_count);
    TAKE_SECTION(steps, step_count);
    TAKE_SECTION(leaves, leaf_count);
    TAKE_SECTION(layers, layer_count);
    TAKE_SECTION(routines, routine_count);
    TAKE_SECTION(code, code_count);
    text ignored = list_ignored(build);
    tables.ignored = ignored.bytes;
    tables.ignored_count = (uint32_t)ignored.length;
    if (build->docs.count > 0) {
        qsort(build->docs.items, build->docs.count, sizeof *build->docs.items, npc_doc_order);
    }
    if (build->keep_debug) {
        tables.debug = (npc_debug){build->debug_strings.bytes, build->state_sources,
                                   build->node_sources.items,  build->candidate_sources.items,
                                   build->docs.items,          (uint32_t)build->debug_strings.length,
                                   tables.state_count,         tables.node_count,
                                   tables.candidate_count,     (uint32_t)build->docs.count};
    }
    return tables;
}

static void add_groups(builder *build, const group_decl *const *groups, size_t count) {
    for (size_t i = 0; i < count; i++) {
        size_t known = 0;
        while (known < build->group_decls.count && build->group_decls.items[known] != groups[i]) {
            known++;
        }
        if (known == build->group_decls.count) {
            PUSH(build->memory, build->group_decls, groups[i]);
        }
    }
}

static void begin_tables(builder *build, const lower_options *options) {
    arena *memory = build->memory;
    const behavior *subject = build->subject;
    build->strings.memory = build->debug_strings.memory = build->spelled.memory = memory;
    build->states = arena_alloc(memory, subject->states.count, sizeof *build->states);
    build->state_sources = arena_alloc(memory, subject->states.count, sizeof *build->state_sources);
    build->facts = arena_alloc(memory, subject->states.count, sizeof *build->facts);
    (void)add_text(build, "");
    add_absent_node(build);
    build->head.name = add_text(build, subject->is.name);
    build->head.version = subject->version;
    add_groups(build, subject->groups.items, subject->groups.count);
    add_groups(build, options->groups, options->group_count);
}

/* The first pass. Answers the nodes of the probes. */
static uint32_t *describe_behavior(builder *build, const lower_options *options) {
    const behavior *subject = build->subject;
    lower_keys(build);
    describe_states(build);
    /* A condition that nothing reads still mentions its senses. */
    for (size_t i = 0; i < subject->conditions.count && !build->failed; i++) {
        (void)mention(build, subject->conditions.items[i]->value);
    }
    for (size_t i = 0; i < subject->assumptions.count && !build->failed; i++) {
        (void)mention(build, subject->assumptions.items[i]);
    }
    uint32_t *probe_nodes = arena_alloc(build->memory, options->probe_count, sizeof *probe_nodes);
    build->probing = true;
    for (size_t i = 0; i < options->probe_count && !build->failed; i++) {
        probe_nodes[i] = value_node(build, options->probes[i]);
    }
    if (!build->failed) {
        lower_pools(build);
        order_senses(build);
        order_candidates(build);
    }
    return probe_nodes;
}

const lowered *lower_behavior(const behavior *subject, const lower_options *options, diagnostics *found) {
    lower_options chosen = options ? *options : (lower_options){0};
    builder build = {.memory = found->memory, .found = found, .subject = subject, .keep_debug = !chosen.strip_debug};
    begin_tables(&build, &chosen);
    const uint32_t *probe_nodes = describe_behavior(&build, &chosen);
    if (!build.failed) {
        begin_layout(&build);
        write_routines(&build);
        finish_layout(&build);
    }
    if (build.failed) {
        return NULL;
    }
    lowered *result = ARENA_NEW(build.memory, lowered);
    *result = (lowered){finished_tables(&build), probe_nodes, build.transitions.items};
    return result;
}
