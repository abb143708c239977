/* npc_verify: the tree of states, its layers and its leaves.
 *
 * A move stops the tasks from a state's first slot on, and starts those that the new leaf lists. Each start gets one
 * stop, and each task keeps its data, only if the states, the leaves and the uses agree on the slots. */
#include "verify.h"

static bool verify_layer(npc_verifier *verifier, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const npc_layer_row *layer = &tables->layers[index];
    uint32_t root = index == 0 ? 0 : tables->states[layer[-1].root].end;
    uint32_t slot = index == 0 ? 0 : layer[-1].slots.first + layer[-1].slots.count;
    size_t cursor_at = index == 0 ? offsetof(npc_row, main)
                                  : tables->head.parts[NPC_PART_CURSORS].first + (index - 1) * sizeof(npc_cursor);
    bool last = index + 1 == tables->layer_count;
    return verify_that(verifier,
                       layer->root == root && root < tables->state_count && tables->states[root].end > root + 1 &&
                           (last ? tables->states[root].end == tables->state_count
                                 : tables->states[root].end < tables->state_count),
                       "its states do not follow those of the one before") &&
           verify_that(verifier,
                       layer->slots.first == slot && verify_fits(slot, layer->slots.count, tables->head.task_slots),
                       "its slots do not follow those of the one before") &&
           verify_that(verifier, layer->cursor_at == cursor_at, "its cursor is not where the layout puts it") &&
           npc_verify_routine(verifier, layer->when, NPC_RANK_QUESTION);
}

/* In preorder, a state's parent is the nearest state before it that has not ended. All before it are sound. */
static bool verify_place_in_tree(npc_verifier *verifier, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const npc_state_row *state = &tables->states[index];
    uint32_t parent = index - 1;
    while (parent != NPC_NO_INDEX && tables->states[parent].end <= index) {
        parent = tables->states[parent].parent;
    }
    if (!verify_that(verifier, state->parent == parent && state->layer < tables->layer_count,
                     "its parent or its layer is wrong")) {
        return false;
    }
    const npc_layer_row *layer = &tables->layers[state->layer];
    const npc_state_row *above = parent == NPC_NO_INDEX ? NULL : &tables->states[parent];
    return verify_that(verifier,
                       above ? state->layer == above->layer && state->depth == above->depth + 1 && state->end > index &&
                                   state->end <= above->end
                             : layer->root == index && state->depth == 0,
                       "it does not fit into the tree") &&
           verify_that(verifier, state->depth <= NPC_MAX_DEPTH, "it lies too deep") &&
           verify_that(verifier,
                       state->first_slot == (above ? above->first_slot + above->runs.count : layer->slots.first),
                       "its slots do not follow its parent's") &&
           verify_that(verifier,
                       state->end > index + 1
                           ? state->leaf == NPC_NO_INDEX
                           : state->leaf < tables->leaf_count && tables->leaves[state->leaf].state == index,
                       "it does not agree with the leaves");
}

static bool verify_runs(npc_verifier *verifier, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const npc_state_row *state = &tables->states[index];
    bool sound = verify_that(verifier, verify_fits(state->runs.first, state->runs.count, tables->use_count),
                             "its runs are out of range");
    for (uint32_t i = 0; sound && i < state->runs.count; i++) {
        const npc_use_row *use = &tables->uses[state->runs.first + i];
        sound = verify_that(verifier,
                            use->state == index && use->slot == state->first_slot + i && !(use->flags & NPC_USE_STEP),
                            "a run is another's, or has another slot");
    }
    return sound;
}

static bool verify_state(npc_verifier *verifier, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const npc_state_row *state = &tables->states[index];
    return verify_place_in_tree(verifier, index) && verify_runs(verifier, index) &&
           npc_verify_text(verifier, state->name) && npc_verify_text(verifier, state->path) &&
           npc_verify_text(verifier, state->was) &&
           verify_that(verifier, state->select <= NPC_SELECT_BEST, "its way to select is unknown") &&
           npc_verify_rows(verifier, state->whens, tables->node_count) &&
           npc_verify_rows(verifier, state->enter_whens, tables->node_count) &&
           npc_verify_typed(verifier, state->rank, NPC_TYPE_FLOAT) &&
           npc_verify_typed(verifier, state->margin, NPC_TYPE_FLOAT) &&
           npc_verify_typed(verifier, state->cooldown, NPC_TYPE_DURATION) &&
           npc_verify_typed(verifier, state->retry, NPC_TYPE_DURATION) &&
           (!state->cooldown_at || npc_verify_in_part(verifier, NPC_PART_DELAYS, state->cooldown_at, 8)) &&
           (!state->rest_at || npc_verify_in_part(verifier, NPC_PART_DELAYS, state->rest_at, 8)) &&
           verify_that(verifier,
                       verify_fits(state->timers.first, state->timers.count, tables->timer_count) &&
                           verify_fits(state->latches.first, state->latches.count, tables->latch_count),
                       "its timers or latches are out of range") &&
           npc_verify_routine(verifier, state->open, NPC_RANK_QUESTION) &&
           npc_verify_routine(verifier, state->choose, NPC_RANK_QUESTION) &&
           npc_verify_routine(verifier, state->again, NPC_RANK_QUESTION) &&
           npc_verify_routine(verifier, state->leave, NPC_RANK_STEPS) &&
           npc_verify_routine(verifier, state->enter, NPC_RANK_STEPS);
}

/* A place holds a child or a step of its own state, so no two states may share one. */
static bool verify_kept_places(npc_verifier *verifier) {
    uint32_t end = 0;
    bool sound = true;
    for (uint32_t i = 0; sound && i < verifier->tables->state_count; i++) {
        uint32_t at = verifier->tables->states[i].place_at;
        verify_at(verifier, "state", i);
        sound = !at || (npc_verify_in_part(verifier, NPC_PART_PLACES, at, sizeof(npc_place)) &&
                        verify_that(verifier, at >= end, "its place does not follow that of the one before"));
        end = at ? at + (uint32_t)sizeof(npc_place) : end;
    }
    return sound;
}

/* Where the task data of earlier layers ends, and that of all leaves so far. */
typedef struct verify_task_data {
    uint32_t floor, end;
} verify_task_data;

/* Moves `end` past the use's data, which must start at `from` or later. */
static bool verify_data_from(npc_verifier *verifier, const npc_use_row *use, uint32_t from, uint32_t *end) {
    uint32_t size = npc_use_size(verifier->tables, use);
    *end = size > 0 && use->at + size > *end ? use->at + size : *end;
    return verify_that(verifier, size == 0 || use->at >= from, "tasks that run together share their data");
}

/* `end` gets where the data of its runs ends. */
static bool verify_path(npc_verifier *verifier, const npc_leaf_row *leaf, uint32_t *end) {
    const npc_behavior *tables = verifier->tables;
    const npc_state_row *state = &tables->states[leaf->state];
    npc_range slots = tables->layers[state->layer].slots;
    bool sound = verify_that(verifier, leaf->depth == state->depth, "it has another depth than its state") &&
                 verify_list(verifier, leaf->path, leaf->depth + 1) &&
                 npc_verify_rows(verifier, leaf->runs, tables->use_count) &&
                 verify_that(verifier,
                             leaf->slots.first == slots.first && leaf->slots.count <= slots.count &&
                                 leaf->runs.count <= NPC_MAX_PATH_RUNS && leaf->slots.count - leaf->runs.count <= 1 &&
                                 slots.first + leaf->runs.count == state->first_slot + state->runs.count,
                             "its slots are not those of its path");
    for (uint32_t each = leaf->state; sound && each != NPC_NO_INDEX; each = tables->states[each].parent) {
        const npc_state_row *row = &tables->states[each];
        sound = verify_that(verifier, tables->lists[leaf->path + row->depth] == each, "its path is not its state's");
        for (uint32_t i = 0; sound && i < row->runs.count; i++) {
            sound = verify_that(
                verifier, tables->lists[leaf->runs.first + row->first_slot - slots.first + i] == row->runs.first + i,
                "its runs are not those of its path");
        }
    }
    for (uint32_t i = 0; sound && i < leaf->runs.count; i++) {
        const npc_use_row *use = &tables->uses[tables->lists[leaf->runs.first + i]];
        /* Without the flag, the signals of runs that were left would stay, and outgrow the room that is kept for them.
         */
        sound = verify_data_from(verifier, use, *end, end) &&
                verify_that(verifier,
                            (leaf->flags & NPC_LEAF_LABELS) ||
                                !(use->flags & (NPC_USE_SUCCEEDED_HEARD | NPC_USE_FAILED_HEARD)),
                            "it does not say that a run's end is heard");
    }
    return sound;
}

static bool verify_steps(npc_verifier *verifier, const npc_leaf_row *leaf, uint32_t from, uint32_t *end) {
    const npc_behavior *tables = verifier->tables;
    bool sound = verify_that(verifier, verify_fits(leaf->steps.first, leaf->steps.count, tables->step_count),
                             "its steps are out of range") &&
                 verify_spend(verifier, leaf->steps.count);
    for (uint32_t i = 0; sound && i < leaf->steps.count; i++) {
        const npc_step_row *step = &tables->steps[leaf->steps.first + i];
        const npc_use_row *use = step->kind == NPC_AT_TASK ? &tables->uses[step->index] : NULL;
        sound = !use || (verify_that(verifier,
                                     use->state == leaf->state && (use->flags & NPC_USE_STEP) &&
                                         leaf->slots.count > leaf->runs.count &&
                                         use->slot == leaf->slots.first + leaf->runs.count,
                                     "a step's task is another's, or has another slot") &&
                         verify_data_from(verifier, use, from, end));
    }
    return sound;
}

static bool verify_leaf_lists(npc_verifier *verifier, const npc_leaf_row *leaf) {
    const npc_behavior *tables = verifier->tables;
    bool sound = verify_list(verifier, leaf->everies.first, leaf->everies.count) &&
                 verify_list(verifier, leaf->variables.first, leaf->variables.count) &&
                 verify_that(verifier, verify_fits(leaf->spans.first, leaf->spans.count, tables->span_count),
                             "its spans are out of range");
    for (uint32_t i = 0; sound && i < leaf->everies.count; i++) {
        sound = npc_verify_in_part(verifier, NPC_PART_TIMERS, tables->lists[leaf->everies.first + i], 8);
    }
    for (uint32_t i = 0; sound && i < leaf->variables.count; i++) {
        sound =
            verify_that(verifier, verify_within(tables->head.locals.fields, tables->lists[leaf->variables.first + i]),
                        "a variable is no local");
    }
    return sound;
}

static bool verify_leaf(npc_verifier *verifier, uint32_t index, verify_task_data *data) {
    const npc_behavior *tables = verifier->tables;
    const npc_leaf_row *leaf = &tables->leaves[index];
    if (!verify_that(verifier,
                     leaf->state < tables->state_count && tables->states[leaf->state].leaf == index &&
                         (index == 0 || leaf[-1].state < leaf->state),
                     "it does not agree with the states")) {
        return false;
    }
    if (index > 0 && tables->states[leaf[-1].state].layer != tables->states[leaf->state].layer) {
        data->floor = data->end;
    }
    uint32_t end = data->floor;
    bool sound = verify_path(verifier, leaf, &end) && verify_steps(verifier, leaf, end, &end) &&
                 verify_leaf_lists(verifier, leaf) && npc_verify_routine(verifier, leaf->handle, NPC_RANK_BLOCK) &&
                 npc_verify_routine(verifier, leaf->timers, NPC_RANK_BLOCK) &&
                 npc_verify_routine(verifier, leaf->promises, NPC_RANK_BLOCK) &&
                 npc_verify_routine(verifier, leaf->look, NPC_RANK_STEPS) &&
                 npc_verify_routine(verifier, leaf->schedule, NPC_RANK_STEPS);
    data->end = end > data->end ? end : data->end;
    return sound;
}

/* Saves find a use through its state. */
static bool verify_use_is_listed(npc_verifier *verifier, uint32_t index) {
    const npc_use_row *use = &verifier->tables->uses[index];
    const npc_state_row *state = &verifier->tables->states[use->state];
    return verify_that(verifier,
                       use->flags & NPC_USE_STEP
                           ? state->leaf != NPC_NO_INDEX && use->slot == state->first_slot + state->runs.count
                           : verify_within(state->runs, index),
                       "its state does not have it");
}

bool npc_verify_states(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    bool sound = verify_each(verifier, "layer", tables->layer_count, verify_layer) &&
                 verify_each(verifier, "state", tables->state_count, verify_state) && verify_kept_places(verifier) &&
                 verify_each(verifier, "task use", tables->use_count, verify_use_is_listed);
    verify_task_data data = {0, 0};
    for (uint32_t i = 0; sound && i < tables->leaf_count; i++) {
        verify_at(verifier, "leaf", i);
        sound = verify_leaf(verifier, i, &data);
    }
    return sound;
}
