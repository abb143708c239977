/* The states and leaves of a behavior, and the finished tables. */
#include "lower/builder.h"

#include <stdlib.h>

static uint32_t larger(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static npc_range range_since(size_t first, size_t end) {
    return (npc_range){end > first ? (uint32_t)first : 0, (uint32_t)(end - first)};
}

/* A hash of the path, so that a state keeps its id in a derived or edited behavior. */
static uint32_t state_id(builder *build, map *taken, const state *owner) {
    uint32_t id = npc_hash_text(owner->path) & 0x7fffffffU;
    while (id == 0 || map_find(taken, &id, sizeof id)) {
        id = (id + 1) & 0x7fffffffU;
    }
    map_store(build->memory, taken, &id, sizeof id, taken);
    return id;
}

static void lower_gates(builder *build, const state *owner, npc_state_row *row) {
    const npc_state_row *parent = owner->parent ? &build->states[owner->parent->index] : NULL;
    row->whens = lower_exprs(build, owner->whens.items, owner->whens.count);
    row->enter_whens = lower_exprs(build, owner->enter_whens.items, owner->enter_whens.count);
    row->rank = lower_expr(build, owner->rank);
    row->cooldown = lower_expr(build, owner->cooldown);
    row->cooldown_slot = owner->cooldown ? build->head.delay_slots++ : NPC_NO_INDEX;
    row->retry = owner->retry || !parent ? lower_expr(build, owner->retry) : parent->retry;
    row->hold = owner->has_hold ? owner->hold : 0;
    row->flags |= owner->manual ? NPC_STATE_MANUAL : 0U;
    row->flags |= owner->reactive ? NPC_STATE_REACTIVE : 0U;
    row->flags |= owner->has_hold ? NPC_STATE_HOLD : 0U;
    if (owner->whens.count || owner->enter_whens.count || owner->cooldown ||
        (parent && parent->flags & NPC_STATE_GATED)) {
        row->flags |= NPC_STATE_GATED;
    }
}

/* Answers whether one of them can fail the state. */
static bool lower_runs(builder *build, const state *owner, npc_state_row *row) {
    bool can_fail = false;
    size_t first = build->uses.count;
    row->first_slot = build->paths[owner->index].runs;
    require_within(build, owner->is.at, row->first_slot + owner->runs.count, NPC_MAX_PATH_RUNS, "runs on one path");
    for (size_t i = 0; i < owner->runs.count && !build->failed; i++) {
        const run *written = owner->runs.items[i];
        npc_use_row use = {
            .state = owner->index, .label = add_text(build, written->label), .line = span_line(written->at)};
        use.flags |= written->succeeded_heard ? NPC_USE_SUCCEEDED_HEARD : 0U;
        use.flags |= written->failed_heard ? NPC_USE_FAILED_HEARD : 0U;
        can_fail |= !written->failed_heard;
        note_row(build, written, 0, (uint32_t)build->uses.count);
        (void)lower_use(build, &written->call, use);
    }
    row->runs = range_since(first, build->uses.count);
    return can_fail;
}

static void lower_handlers(builder *build, const state *owner, npc_state_row *row) {
    size_t first = build->handlers.count;
    for (size_t i = 0; i < owner->handlers.count; i++) {
        const handler *written = owner->handlers.items[i];
        npc_handler_row added = {{(uint32_t)build->triggers.count, (uint32_t)written->triggers.count}, 0};
        for (size_t t = 0; t < written->triggers.count; t++) {
            npc_trigger_row heard = lower_signal_trigger(build, &written->triggers.items[t]);
            PUSH(build->memory, build->triggers, heard);
        }
        added.block = lower_block(build, &written->body);
        PUSH(build->memory, build->handlers, added);
    }
    row->handlers = range_since(first, build->handlers.count);
}

static void lower_everies(builder *build, const state *owner) {
    path_use *path = &build->paths[owner->index];
    for (size_t i = 0; i < owner->everies.count; i++) {
        const every *written = owner->everies.items[i];
        npc_timer_row timer = {.every = 1, .slot = path->timers++, .duration = lower_expr(build, written->period)};
        timer.block = lower_block(build, &written->body);
        timer.fingerprint = build->facts.items[timer.duration].fingerprint;
        PUSH(build->memory, build->timers, timer);
        path->leaf_flags |= NPC_LEAF_EVERY;
    }
}

/* Answers whether its schedule can fail. */
static bool lower_leaf(builder *build, const state *owner, npc_state_row *row) {
    const path_use *path = &build->paths[owner->index];
    uint32_t states[NPC_MAX_DEPTH + 1];
    uint32_t runs[NPC_MAX_PATH_RUNS];
    for (const state *above = owner; above; above = above->parent) {
        const npc_state_row *above_row = &build->states[above->index];
        states[above->depth] = above->index;
        for (uint32_t i = 0; i < above_row->runs.count; i++) {
            runs[above_row->first_slot + i] = above_row->runs.first + i;
        }
    }
    npc_leaf_row leaf = {.state = owner->index, .flags = path->leaf_flags};
    leaf.path = add_list(build, states, (size_t)owner->depth + 1);
    leaf.runs = (npc_range){add_list(build, runs, path->runs), path->runs};
    bool can_fail = lower_schedule(build, owner, &leaf);
    row->leaf = (uint32_t)build->leaves.count;
    PUSH(build->memory, build->leaves, leaf);
    return can_fail;
}

static bool closes_as_failed(const state *owner) {
    for (size_t i = 0; i < owner->transitions.count; i++) {
        if (owner->transitions.items[i]->aim == NPC_AIM_FAILED) {
            return true;
        }
    }
    return false;
}

static void lower_state(builder *build, map *ids, const state *owner) {
    npc_state_row *row = &build->states[owner->index];
    path_use *path = &build->paths[owner->index];
    *row = (npc_state_row){.parent = owner->parent ? owner->parent->index : NPC_NO_INDEX,
                           .end = owner->end,
                           .depth = owner->depth,
                           .leaf = NPC_NO_INDEX,
                           .select = owner->select,
                           .id = state_id(build, ids, owner)};
    row->name = add_text(build, owner->is.name);
    row->path = add_text(build, owner->path);
    row->was = add_text(build, owner->was);
    build->state_sources[owner->index] = describe(build, owner->is.at, false);
    add_doc(build, NPC_DOC_STATE, owner->index, owner->parent ? &owner->is : &build->subject->is);
    *path = owner->parent ? build->paths[row->parent] : (path_use){0};
    path->leaf_flags |= owner->has_hold ? NPC_LEAF_HOLD : 0U;

    lower_gates(build, owner, row);
    bool can_fail = lower_runs(build, owner, row) || closes_as_failed(owner);
    if (build->failed) {
        return;
    }
    size_t first_timer = build->timers.count;
    size_t first_latch = build->latches.count;
    row->on_enter = lower_block(build, &owner->on_enter);
    row->on_exit = lower_block(build, &owner->on_exit);
    lower_handlers(build, owner, row);
    lower_everies(build, owner);
    lower_candidates(build, owner);
    row->timers = range_since(first_timer, build->timers.count);
    row->latches = range_since(first_latch, build->latches.count);
    if (owner->children.count == 0) {
        can_fail |= lower_leaf(build, owner, row);
    }
    row->rest_slot = can_fail && owner->parent ? build->head.delay_slots++ : NPC_NO_INDEX;
    build->head.timer_slots = larger(build->head.timer_slots, path->timers);
    build->head.latch_slots = larger(build->head.latch_slots, path->latches);
    require_within(build, owner->is.at, build->uses.count, NPC_MAX_TASK_USES, "uses of tasks");
    require_within(build, owner->is.at, larger(path->timers, path->latches), NPC_MAX_REGION / 8,
                   "timers or interrupt conditions on one path");
}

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
    TAKE_SECTION(spans, span_count);
    TAKE_SECTION(fields, field_count);
    TAKE_SECTION(enums, enum_count);
    TAKE_SECTION(signals, signal_count);
    TAKE_SECTION(senses, sense_count);
    TAKE_SECTION(callees, callee_count);
    TAKE_SECTION(nodes, node_count);
    TAKE_SECTION(code, code_count);
    TAKE_SECTION(triggers, trigger_count);
    TAKE_SECTION(handlers, handler_count);
    TAKE_SECTION(candidates, candidate_count);
    TAKE_SECTION(timers, timer_count);
    TAKE_SECTION(latches, latch_count);
    TAKE_SECTION(uses, use_count);
    TAKE_SECTION(leaves, leaf_count);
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

static void begin_tables(builder *build) {
    arena *memory = build->memory;
    size_t state_count = build->subject->states.count;
    build->strings.memory = build->debug_strings.memory = memory;
    build->states = arena_alloc(memory, state_count, sizeof *build->states);
    build->state_sources = arena_alloc(memory, state_count, sizeof *build->state_sources);
    build->paths = arena_alloc(memory, state_count, sizeof *build->paths);
    (void)add_text(build, "");
    /* Row 0 means "absent", so a written `none` gets a node of its own. */
    (void)add_node(build, (npc_node_row){.op = NPC_OP_CONST, .depth = 1, .cost = 1}, (node_facts){0, 0}, (span){0});
    PUSH(memory, build->code, ((npc_code_row){.op = NPC_DO_END}));
    build->head.name = add_text(build, build->subject->is.name);
    build->head.version = build->subject->version;
}

const lowered *lower_behavior(const behavior *subject, const lower_options *options, diagnostics *found) {
    lower_options chosen = options ? *options : (lower_options){0};
    builder build = {.memory = found->memory, .found = found, .subject = subject, .keep_debug = !chosen.strip_debug};
    begin_tables(&build);
    lower_keys(&build);
    map ids = {0};
    for (size_t i = 0; i < subject->states.count && !build.failed; i++) {
        lower_state(&build, &ids, subject->states.items[i]);
    }
    /* A condition that nothing reads still mentions its senses. */
    for (size_t i = 0; i < subject->conditions.count && !build.failed; i++) {
        (void)lower_expr(&build, subject->conditions.items[i]->value);
    }
    uint32_t *probe_nodes = arena_alloc(build.memory, chosen.probe_count, sizeof *probe_nodes);
    build.probing = true;
    for (size_t i = 0; i < chosen.probe_count && !build.failed; i++) {
        probe_nodes[i] = lower_expr(&build, chosen.probes[i]);
    }
    if (!build.failed) {
        order_senses(&build);
        order_candidates(&build);
    }
    if (build.failed) {
        return NULL;
    }
    lowered *result = ARENA_NEW(build.memory, lowered);
    *result = (lowered){finished_tables(&build), probe_nodes, build.transitions.items};
    return result;
}
