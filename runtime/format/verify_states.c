/* npc_verify: the tree of states, what each path needs of an agent, and the leaves. */
#include "verify.h"

/* What the states from the root down to one have taken, and what they have. */
typedef struct verify_level {
    uint32_t state;
    uint32_t runs, task_bytes, timer_slots, latch_slots;
    uint32_t leaf_flags;
    bool gated;
} verify_level;

/* The path to the current state, and how many rows of each section the states so far own. */
typedef struct verify_walk {
    verify_level path[NPC_MAX_DEPTH + 1];
    uint32_t handlers, timers, latches, leaves;
} verify_walk;

static bool verify_tree(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    const npc_state_row *states = tables->states;
    verify_at(verifier, "state", 0);
    bool sound = verify_that(
        verifier, states[0].parent == NPC_NO_INDEX && states[0].depth == 0 && states[0].end == tables->state_count,
        "it is not the root");
    for (uint32_t i = 1; sound && i < tables->state_count; i++) {
        uint32_t parent = i - 1;
        while (states[parent].end <= i) {
            parent = states[parent].parent;
        }
        verify_at(verifier, "state", i);
        sound = verify_that(verifier,
                            states[i].parent == parent && states[i].end > i && states[i].end <= states[parent].end,
                            "it is not in preorder") &&
                verify_that(verifier, states[i].depth == states[parent].depth + 1, "its depth is wrong") &&
                verify_that(verifier, states[i].depth <= NPC_MAX_DEPTH, "it is too deep");
    }
    return sound;
}

static bool verify_conditions(npc_verifier *verifier, npc_range list) {
    bool sound = verify_list(verifier, list.first, list.count);
    for (uint32_t i = 0; sound && i < list.count; i++) {
        sound = npc_verify_typed(verifier, verifier->tables->lists[list.first + i], NPC_TYPE_BOOL);
    }
    return sound;
}

static bool verify_state_row(npc_verifier *verifier, const npc_state_row *state) {
    return verify_that(verifier, state->flags < 2 * NPC_STATE_GATED, "its flags are unknown") &&
           verify_that(verifier, state->select <= NPC_SELECT_BEST, "its way to select is unknown") &&
           npc_verify_name(verifier, state->name) && npc_verify_text(verifier, state->path, UINT32_MAX) &&
           npc_verify_text(verifier, state->was, UINT32_MAX) && verify_conditions(verifier, state->whens) &&
           verify_conditions(verifier, state->enter_whens) && npc_verify_typed(verifier, state->rank, NPC_TYPE_FLOAT) &&
           npc_verify_typed(verifier, state->cooldown, NPC_TYPE_DURATION) &&
           npc_verify_typed(verifier, state->retry, NPC_TYPE_DURATION) && npc_verify_block(verifier, state->on_enter) &&
           npc_verify_block(verifier, state->on_exit);
}

static bool verify_delay(npc_verifier *verifier, const npc_state_row *state, uint32_t slot) {
    if (slot == NPC_NO_INDEX) {
        return true;
    }
    bool alone = state->cooldown_slot != state->rest_slot;
    while (state->parent != NPC_NO_INDEX) {
        state = &verifier->tables->states[state->parent];
        alone = alone && slot != state->cooldown_slot && slot != state->rest_slot;
    }
    return verify_that(verifier, slot < verifier->tables->head.delay_slots, "a delay slot is out of range") &&
           verify_that(verifier, alone, "a delay slot is taken on its path");
}

/* Each row of these sections has one owner: the ranges follow each other without gaps. */
static bool verify_owned(npc_verifier *verifier, npc_range range, uint32_t *owned, uint32_t total) {
    bool next = verify_fits(range.first, range.count, total) && (range.count == 0 || range.first == *owned);
    *owned += range.count;
    return verify_that(verifier, next, "its handlers, timers or latches are not the next in their section");
}

static bool verify_take_slot(npc_verifier *verifier, uint32_t slot, uint32_t *taken) {
    bool vacant = slot >= *taken;
    *taken = slot + 1;
    return verify_that(verifier, vacant, "a timer's or a latch's slot is taken on its path");
}

static bool verify_reactions(npc_verifier *verifier, verify_walk *walk, verify_level *level) {
    const npc_behavior *tables = verifier->tables;
    const npc_state_row *state = &tables->states[level->state];
    bool sound = verify_owned(verifier, state->handlers, &walk->handlers, tables->handler_count) &&
                 verify_owned(verifier, state->timers, &walk->timers, tables->timer_count) &&
                 verify_owned(verifier, state->latches, &walk->latches, tables->latch_count);
    for (uint32_t i = 0; sound && i < state->handlers.count; i++) {
        const npc_handler_row *handler = &tables->handlers[state->handlers.first + i];
        sound = npc_verify_triggers(verifier, handler->triggers, level->state, NPC_ON_RUN_FAILED) &&
                npc_verify_block(verifier, handler->block);
    }
    for (uint32_t i = 0; sound && i < state->timers.count; i++) {
        const npc_timer_row *timer = &tables->timers[state->timers.first + i];
        level->leaf_flags |= timer->every ? NPC_LEAF_EVERY : 0U;
        sound = verify_take_slot(verifier, timer->slot, &level->timer_slots);
    }
    for (uint32_t i = 0; sound && i < state->latches.count; i++) {
        level->leaf_flags |= NPC_LEAF_LATCH;
        sound = verify_take_slot(verifier, tables->latches[state->latches.first + i].slot, &level->latch_slots);
    }
    return sound;
}

/* A use of the level's state that takes the next slot, and data that nothing above it has. */
static bool verify_use_place(npc_verifier *verifier, const npc_use_row *use, const verify_level *level, bool step) {
    return verify_that(verifier, use->state == level->state && ((use->flags & NPC_USE_STEP) != 0) == step,
                       "a task use is not its own") &&
           verify_that(verifier, use->slot == level->runs, "a task use has the wrong slot") &&
           verify_that(verifier, use->offset >= level->task_bytes, "a task's data overlaps another's on its path") &&
           verify_that(verifier,
                       level->state == 0 || (!step && (use->flags & NPC_USE_FAILED_HEARD)) ||
                           verifier->tables->states[level->state].rest_slot != NPC_NO_INDEX,
                       "it can fail, and has no rest slot");
}

static bool verify_runs(npc_verifier *verifier, verify_level *level) {
    const npc_behavior *tables = verifier->tables;
    const npc_state_row *state = &tables->states[level->state];
    bool sound =
        verify_that(verifier, verify_fits(state->runs.first, state->runs.count, tables->use_count),
                    "its runs are out of range") &&
        verify_that(verifier, state->first_slot == level->runs, "its first slot is wrong") &&
        verify_that(verifier, state->runs.count <= NPC_MAX_PATH_RUNS - level->runs, "its path has too many runs");
    for (uint32_t i = 0; sound && i < state->runs.count; i++) {
        const npc_use_row *use = &tables->uses[state->runs.first + i];
        const npc_callee_row *task = &tables->callees[use->callee];
        sound = verify_use_place(verifier, use, level, false);
        level->runs++;
        level->task_bytes = use->offset + task->args.size + task->state.size;
    }
    return sound;
}

static bool verify_step(npc_verifier *verifier, const npc_leaf_row *leaf, const verify_level *level,
                        const npc_code_row *step) {
    const npc_behavior *tables = verifier->tables;
    switch (step->op) {
    case NPC_DO_TASK:
        return verify_use_place(verifier, &tables->uses[step->a], level, true);
    case NPC_DO_WAIT:
        return verify_that(verifier, leaf->wait_slot != NPC_NO_INDEX, "it waits, and has no wait slot");
    case NPC_DO_WAIT_FOR:
        return npc_verify_triggers(verifier, (npc_range){step->a, 1}, leaf->state, NPC_ON_RUN_FAILED);
    case NPC_DO_FAIL:
        return verify_that(verifier, tables->states[leaf->state].rest_slot != NPC_NO_INDEX,
                           "it can fail, and has no rest slot");
    default:
        return true;
    }
}

static bool verify_schedule(npc_verifier *verifier, const npc_leaf_row *leaf, const verify_level *level) {
    const npc_behavior *tables = verifier->tables;
    bool sound = npc_verify_entry(verifier, leaf->schedule) &&
                 verify_that(verifier,
                             leaf->wait_slot == NPC_NO_INDEX ||
                                 (leaf->wait_slot >= level->timer_slots && leaf->wait_slot < tables->head.timer_slots),
                             "its wait slot is out of range or taken");
    for (uint32_t i = leaf->schedule; sound && tables->code[i].op != NPC_DO_END; i++) {
        sound = verify_step(verifier, leaf, level, &tables->code[i]) && verify_spend(verifier, 1);
    }
    return sound;
}

static bool verify_leaf_lists(npc_verifier *verifier, const npc_leaf_row *leaf, const verify_level *path,
                              uint32_t depth) {
    const npc_behavior *tables = verifier->tables;
    bool sound = verify_list(verifier, leaf->path, depth + 1) &&
                 verify_list(verifier, leaf->runs.first, leaf->runs.count) &&
                 verify_that(verifier, leaf->runs.count == path[depth].runs, "its runs are not those of its path");
    for (uint32_t d = 0; sound && d <= depth; d++) {
        const npc_state_row *state = &tables->states[path[d].state];
        sound = verify_that(verifier, tables->lists[leaf->path + d] == path[d].state, "its path is wrong");
        for (uint32_t i = 0; sound && i < state->runs.count; i++) {
            sound =
                verify_that(verifier, tables->lists[leaf->runs.first + state->first_slot + i] == state->runs.first + i,
                            "its runs are not those of its path");
        }
    }
    return sound;
}

static bool verify_leaf(npc_verifier *verifier, verify_walk *walk, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const npc_state_row *state = &tables->states[index];
    if (state->end > index + 1) {
        return verify_that(verifier, state->leaf == NPC_NO_INDEX, "it has children, and claims to be a leaf");
    }
    if (!verify_that(verifier, state->leaf < tables->leaf_count && tables->leaves[state->leaf].state == index,
                     "it has no children, and no row among the leaves")) {
        return false;
    }
    const npc_leaf_row *leaf = &tables->leaves[state->leaf];
    const verify_level *level = &walk->path[state->depth];
    walk->leaves++;
    verify_at(verifier, "leaf", state->leaf);
    return verify_that(verifier, leaf->flags == level->leaf_flags, "its flags are not those of its path") &&
           verify_leaf_lists(verifier, leaf, walk->path, state->depth) && verify_schedule(verifier, leaf, level) &&
           npc_verify_spans(verifier, leaf);
}

static bool verify_state(npc_verifier *verifier, verify_walk *walk, uint32_t index) {
    const npc_state_row *state = &verifier->tables->states[index];
    verify_level *level = &walk->path[state->depth];
    if (index > 0) {
        *level = level[-1];
    }
    level->state = index;
    level->leaf_flags |= (state->flags & NPC_STATE_HOLD) ? NPC_LEAF_HOLD : 0U;
    level->gated =
        level->gated || state->whens.count > 0 || state->enter_whens.count > 0 || state->cooldown_slot != NPC_NO_INDEX;
    verify_at(verifier, "state", index);
    return verify_state_row(verifier, state) &&
           verify_that(verifier, !level->gated || (state->flags & NPC_STATE_GATED), "it is not marked as gated") &&
           verify_delay(verifier, state, state->cooldown_slot) && verify_delay(verifier, state, state->rest_slot) &&
           verify_runs(verifier, level) && verify_reactions(verifier, walk, level) &&
           verify_leaf(verifier, walk, index);
}

/* The states vouch for the uses that they name; this is the other direction. */
static bool verify_use_owner(npc_verifier *verifier, uint32_t index) {
    const npc_use_row *use = &verifier->tables->uses[index];
    const npc_state_row *state = &verifier->tables->states[use->state];
    bool owned = (use->flags & NPC_USE_STEP)
                     ? state->leaf != NPC_NO_INDEX && use->slot == state->first_slot + state->runs.count
                     : verify_within(state->runs, index);
    verify_at(verifier, "task use", index);
    return verify_that(verifier, owned, "its state does not have it");
}

bool npc_verify_states(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    verify_walk walk;
    memset(&walk, 0, sizeof walk);
    bool sound = verify_tree(verifier) && npc_verify_candidates(verifier);
    for (uint32_t i = 0; sound && i < tables->state_count; i++) {
        sound = verify_state(verifier, &walk, i);
    }
    for (uint32_t i = 0; sound && i < tables->use_count; i++) {
        sound = verify_use_owner(verifier, i);
    }
    if (!sound) {
        return false;
    }
    verify_at(verifier, "the states", NPC_NO_INDEX);
    return verify_that(verifier,
                       walk.handlers == tables->handler_count && walk.timers == tables->timer_count &&
                           walk.latches == tables->latch_count && walk.leaves == tables->leaf_count,
                       "a handler, a timer, a latch or a leaf belongs to none of them");
}
