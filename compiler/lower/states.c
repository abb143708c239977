#include "lower/states.h"

#include "lower/blocks.h"
#include "lower/candidates.h"
#include "lower/nodes.h"
#include "lower/tokens.h"
#include "lower/triggers.h"

enum { MOST_EVERIES = 16000000 };

/* A hash of the path, so that a state keeps its id in a derived or edited behavior. */
static uint32_t state_id(builder *build, map *taken, const state *owner) {
    uint32_t id = npc_hash_text(owner->path) & 0x7fffffffU;
    while (id == 0 || map_find(taken, &id, sizeof id)) {
        id = (id + 1) & 0x7fffffffU;
    }
    map_store(build->memory, taken, &id, sizeof id, taken);
    return id;
}

static void describe_gates(builder *build, const state *owner, npc_state_row *row) {
    row->whens = condition_nodes(build, &owner->whens);
    row->enter_whens = condition_nodes(build, &owner->enter_whens);
    row->rank = value_node(build, owner->rank);
    row->margin = value_node(build, owner->margin);
    row->cooldown = value_node(build, owner->cooldown);
    row->cooldown_at = owner->cooldown ? ++build->delays : 0;
    row->place_at = owner->resume ? ++build->places : 0;
    row->retry = owner->retry || !owner->parent ? value_node(build, owner->retry) : build->states[row->parent].retry;
    row->hold = owner->has_hold ? owner->hold : 0;
    row->flags |= owner->manual ? NPC_STATE_MANUAL : 0U;
    row->flags |= owner->reactive ? NPC_STATE_REACTIVE : 0U;
    row->flags |= owner->has_hold ? NPC_STATE_HOLD : 0U;
    for (size_t i = 0; i < owner->takes.count; i++) {
        mention_pool(build, owner->takes.items[i].pool);
    }
}

/* Answers whether one of them can fail the state. */
static bool describe_runs(builder *build, const state *owner, npc_state_row *row) {
    path_use *path = &build->facts[owner->index].path;
    bool can_fail = false;
    size_t first = build->uses.count;
    row->first_slot = path->slots;
    require_within(build, owner->is.at, path->slots - build->layers.items[owner->layer].slots.first + owner->runs.count,
                   NPC_MAX_PATH_RUNS, "runs on one path");
    for (size_t i = 0; i < owner->runs.count && !build->failed; i++) {
        const run *written = owner->runs.items[i];
        npc_use_row use = {
            .state = owner->index, .label = add_text(build, written->label), .line = line_word(build, written->at)};
        use.flags |= written->succeeded_heard ? NPC_USE_SUCCEEDED_HEARD : 0U;
        use.flags |= written->failed_heard ? NPC_USE_FAILED_HEARD : 0U;
        use.flags |= written->tried ? NPC_USE_TRIED : 0U;
        path->leaf_flags |= written->succeeded_heard || written->failed_heard ? NPC_LEAF_LABELS : 0U;
        can_fail |= !written->failed_heard && !written->tried;
        (void)note_row(build, written, ROW_OWN, (uint32_t)build->uses.count);
        (void)describe_use(build, &written->call, use);
    }
    row->runs = range_since(first, build->uses.count);
    return can_fail;
}

static void describe_handlers(builder *build, const state *owner) {
    state_facts *facts = &build->facts[owner->index];
    facts->handler_triggers = (uint32_t)build->triggers.count;
    for (size_t i = 0; i < owner->handlers.count; i++) {
        const handler *written = owner->handlers.items[i];
        for (size_t t = 0; t < written->triggers.count; t++) {
            const trigger *item = &written->triggers.items[t];
            describe_trigger(build, owner, item, NULL, false);
            if (item->event == NPC_ON_CHANGED) {
                watch_on_path(&facts->path, known_of(build, item->watched), NPC_LEAF_CHANGED);
            }
        }
        (void)describe_block(build, owner, &written->body);
    }
}

bool is_always_due(const every *written) {
    const expr *period = written->period;
    return period->kind == EXPR_CONST && period->value.type == NPC_TYPE_DURATION && period->value.as.duration <= 0;
}

/* Their timers are the state's first. */
static void describe_everies(builder *build, const state *owner) {
    path_use *path = &build->facts[owner->index].path;
    for (size_t i = 0; i < owner->everies.count; i++) {
        const every *written = owner->everies.items[i];
        npc_timer_row timer = {.every = 1, .at = add_timer_slot(build, path)};
        timer.duration = value_node(build, written->period);
        timer.fingerprint = known_of(build, written->period)->fingerprint;
        timer.ran_at = describe_block(build, owner, &written->body).elapsed ? add_timer_slot(build, path) : 0;
        path->leaf_flags |= is_always_due(written) ? NPC_LEAF_RESTLESS : 0U;
        PUSH(build->memory, build->timers, timer);
    }
}

/* A leaf without an `every` of its own shares the list of its parent. */
static npc_range list_everies(builder *build, const state *owner) {
    npc_range above = owner->parent ? build->facts[owner->parent->index].everies : (npc_range){0, 0};
    if (owner->everies.count == 0) {
        return above;
    }
    size_t first = build->lists.count;
    for (uint32_t i = 0; i < above.count; i++) {
        uint32_t at = build->lists.items[above.first + i];
        PUSH(build->memory, build->lists, at);
    }
    for (size_t i = 0; i < owner->everies.count; i++) {
        if (!is_always_due(owner->everies.items[i])) {
            PUSH(build->memory, build->lists, build->timers.items[build->states[owner->index].timers.first + i].at);
        }
    }
    require_within(build, owner->is.at, build->lists.count, MOST_EVERIES, "`every`s over all its paths");
    return range_since(first, build->lists.count);
}

/* Answers whether its schedule can fail. */
static bool describe_leaf(builder *build, const state *owner, npc_state_row *row) {
    state_facts *facts = &build->facts[owner->index];
    uint32_t first_slot = build->layers.items[owner->layer].slots.first;
    uint32_t run_count = facts->path.slots - first_slot;
    uint32_t states[NPC_MAX_DEPTH + 1];
    uint32_t runs[NPC_MAX_PATH_RUNS];
    for (const state *above = owner; above; above = above->parent) {
        const npc_state_row *above_row = &build->states[above->index];
        states[above->depth] = above->index;
        for (uint32_t i = 0; i < above_row->runs.count; i++) {
            runs[above_row->first_slot - first_slot + i] = above_row->runs.first + i;
        }
    }
    npc_leaf_row leaf = {.state = owner->index, .depth = owner->depth, .everies = facts->everies};
    leaf.path = add_list(build, states, (size_t)owner->depth + 1);
    leaf.runs = (npc_range){add_list(build, runs, run_count), run_count};
    facts->schedule_triggers = (uint32_t)build->triggers.count;
    facts->schedule_uses = (uint32_t)build->uses.count;
    block_facts schedule = owner->has_schedule ? describe_block(build, owner, &owner->schedule) : (block_facts){0};
    leaf.slots = (npc_range){first_slot, run_count + schedule.has_task};
    leaf.fingerprint = schedule.fingerprint;
    leaf.flags = facts->path.leaf_flags;
    leaf.wake_low = (uint32_t)facts->path.wake;
    leaf.wake_high = (uint32_t)(facts->path.wake >> 32);
    row->leaf = (uint32_t)build->leaves.count;
    PUSH(build->memory, build->leaves, leaf);
    return schedule.can_fail;
}

static bool has_transition_to(const state *owner, npc_aim aim) {
    for (size_t i = 0; i < owner->transitions.count; i++) {
        if (owner->transitions.items[i]->aim == aim) {
            return true;
        }
    }
    return false;
}

static void begin_state(builder *build, map *ids, const state *owner) {
    npc_state_row *row = &build->states[owner->index];
    state_facts *facts = &build->facts[owner->index];
    *row = (npc_state_row){.parent = owner->parent ? owner->parent->index : NPC_NO_INDEX,
                           .end = owner->end,
                           .depth = owner->depth,
                           .layer = owner->layer,
                           .leaf = NPC_NO_INDEX,
                           .select = owner->select,
                           .id = state_id(build, ids, owner)};
    row->name = add_text(build, owner->is.name);
    row->path = add_text(build, owner->path);
    row->was = add_text(build, owner->was);
    build->state_sources[owner->index] = describe(build, owner->is.at, false);
    add_doc(build, NPC_DOC_STATE, owner->index, owner->index ? &owner->is : &build->subject->is);
    if (owner->parent) {
        facts->path = build->facts[row->parent].path;
        facts->closable = build->facts[row->parent].closable;
    } else {
        facts->path = build->most;
        PUSH(build->memory, build->layers, ((npc_layer_row){.root = owner->index, .slots = {build->most.slots, 0}}));
    }
    facts->path.leaf_flags |= (owner->has_hold ? NPC_LEAF_HOLD : 0U) | (owner->resume ? NPC_LEAF_RESUME : 0U);
    facts->closable |= has_transition_to(owner, NPC_AIM_DONE) || has_transition_to(owner, NPC_AIM_FAILED);
}

static void end_state(builder *build, const state *owner) {
    const path_use *path = &build->facts[owner->index].path;
    npc_range *slots = &build->layers.items[owner->layer].slots;
    slots->count = build->most.slots - slots->first;
    build->most.timers = larger(build->most.timers, path->timers);
    build->most.latches = larger(build->most.latches, path->latches);
    require_within(build, owner->is.at, build->uses.count, NPC_MAX_TASK_USES, "uses of tasks");
    require_within(build, owner->is.at, build->most.slots, NPC_MAX_TASK_SLOTS, "tasks that can run at once");
    require_within(build, owner->is.at, larger(path->timers, path->latches), NPC_MAX_REGION / 8,
                   "timers or interrupt conditions on one path");
}

static void describe_state(builder *build, const state *owner) {
    npc_state_row *row = &build->states[owner->index];
    describe_gates(build, owner, row);
    bool can_fail = describe_runs(build, owner, row) || has_transition_to(owner, NPC_AIM_FAILED);
    if (build->failed) {
        return;
    }
    size_t first_timer = build->timers.count;
    size_t first_latch = build->latches.count;
    (void)describe_block(build, owner, &owner->on_enter);
    (void)describe_block(build, owner, &owner->on_exit);
    describe_handlers(build, owner);
    describe_everies(build, owner);
    describe_candidates(build, owner);
    row->timers = range_since(first_timer, build->timers.count);
    row->latches = range_since(first_latch, build->latches.count);
    build->facts[owner->index].everies = list_everies(build, owner);
    for (size_t i = 0; i < owner->promises.count; i++) {
        (void)mention(build, owner->promises.items[i]);
    }
    if (owner->children.count == 0) {
        can_fail |= describe_leaf(build, owner, row);
    }
    row->rest_at = can_fail && owner->parent ? ++build->delays : 0;
}

void describe_states(builder *build) {
    map ids = {0};
    for (uint32_t i = 0; i < build->subject->states.count && !build->failed; i++) {
        begin_state(build, &ids, state_at(build, i));
        describe_state(build, state_at(build, i));
        end_state(build, state_at(build, i));
    }
}
