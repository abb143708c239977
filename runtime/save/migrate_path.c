/* The active path of a migrated agent, with what its states hold: marks, timers and latches. */
#include "migrate_parts.h"

static void path_delay(const npc_migration *job, uint32_t at, int64_t until) {
    *npc_row_time(job->think.row, at) = until;
    job->think.row->flags |= NPC_ROW_DELAYED;
}

void npc_migrate_delays(npc_migration *job) {
    const npc_think *think = &job->think;
    for (uint32_t i = 0; i < job->from->delay_count; i++) {
        const npc_saved_delay *delay = &job->from->delays[i];
        uint32_t state = job->plan->state_now[delay->state];
        if (state == NPC_NO_INDEX) {
            npc_lose_in(job, NPC_LOSS_DELAY, delay->state, NULL, "the behavior has no such state");
            continue;
        }
        const npc_state_row *row = &think->tables->states[state];
        uint32_t at = delay->rest ? row->rest_at : row->cooldown_at;
        if (at == 0) {
            npc_lose_in(job, NPC_LOSS_DELAY, delay->state, NULL,
                        delay->rest ? "the state rested, and can no longer fail"
                                    : "the state no longer has a cooldown");
        } else {
            path_delay(job, at, npc_later(delay->left, think->now));
        }
    }
}

/* The deepest of the layer's saved states that it still has; NPC_NO_INDEX if the layer is gone. */
static uint32_t path_anchor(const npc_migration *job, const npc_saved_layer *layer) {
    const npc_state_row *states = job->think.tables->states;
    uint32_t root = job->plan->state_now[layer->states[0].state];
    for (uint32_t depth = layer->state_count; root != NPC_NO_INDEX && depth-- > 1;) {
        uint32_t state = job->plan->state_now[layer->states[depth].state];
        if (state != NPC_NO_INDEX && states[state].layer == states[root].layer) {
            return state;
        }
    }
    return root;
}

void npc_migrate_anchors(npc_migration *job) {
    const npc_behavior *tables = job->think.tables;
    for (uint32_t i = 0; i < job->from->layer_count; i++) {
        const npc_saved_layer *layer = &job->from->layers[i];
        uint32_t anchor = path_anchor(job, layer);
        if (anchor != NPC_NO_INDEX) {
            npc_cursor *cursor = npc_cursor_of(tables, job->think.row, tables->states[anchor].layer);
            cursor->state = (uint16_t)anchor;
            cursor->flags = layer->states[0].marks & NPC_MARK_ENTERED ? NPC_CURSOR_ENTERED : 0;
        }
    }
}

/* The choice of the deepest state from `anchor` up that has one. Cooldowns and rests give way last. */
static uint32_t path_fall_back(npc_migration *job, uint32_t anchor) {
    const npc_state_row *states = job->think.tables->states;
    for (int ignore_delays = 0; ignore_delays < 2; ignore_delays++) {
        for (uint32_t state = anchor; state != NPC_NO_INDEX; state = states[state].parent) {
            job->think.cursor->state = (uint16_t)state;
            uint32_t leaf = npc_choose_target(&job->think, state, states[state].depth + 1, ignore_delays != 0);
            if (leaf != NPC_NO_INDEX) {
                return leaf;
            }
        }
    }
    uint32_t state = anchor;
    while (states[state].leaf == NPC_NO_INDEX) {
        state++;
    }
    return job->insist && states[state].layer == 0 ? states[state].leaf : NPC_NO_INDEX;
}

/* Sorts the saved states into those that are on today's path and those that are lost. */
static void path_keep_states(npc_migration *job, const npc_saved_layer *layer) {
    memset(job->kept, 0, sizeof job->kept);
    for (uint32_t depth = 0; depth < layer->state_count; depth++) {
        const npc_saved_state *saved = &layer->states[depth];
        uint32_t state = job->plan->state_now[saved->state];
        if (state == NPC_NO_INDEX) {
            npc_lose_in(job, NPC_LOSS_STATE, saved->state, NULL,
                        depth > 0 ? "the behavior has no such state" : "the behavior has no such layer");
        } else if (!npc_is_on_path(&job->think, state)) {
            npc_lose_in(job, NPC_LOSS_STATE, saved->state, NULL, "it is no longer on the agent's path");
        } else if (saved->marks & NPC_MARK_ENTERED) {
            job->kept[job->think.tables->states[state].depth] = saved;
        }
    }
}

static void path_take_marks(npc_migration *job) {
    const npc_think *think = &job->think;
    npc_cursor *cursor = think->cursor;
    for (uint32_t depth = 1; depth <= think->leaf->depth; depth++) {
        uint32_t marks = job->kept[depth] ? job->kept[depth]->marks : 0;
        if ((marks & NPC_MARK_DONE) && (depth == think->leaf->depth || (marks & NPC_MARK_CLOSED))) {
            cursor->done_depth = (uint8_t)depth;
        } else if (marks & NPC_MARK_DONE) {
            npc_lose_in(job, NPC_LOSS_SIGNAL, job->kept[depth]->state, "done", "the state is no longer a leaf");
        }
        if ((marks & NPC_MARK_FAILED) && npc_state_at(think, depth)->rest_at) {
            cursor->failed_depth = (uint8_t)depth;
            cursor->flags |= marks & NPC_MARK_REST_BEGUN ? NPC_CURSOR_REST_BEGUN : 0;
        } else if (marks & NPC_MARK_FAILED) {
            npc_lose_in(job, NPC_LOSS_SIGNAL, job->kept[depth]->state, "failed", "the state can no longer fail");
        }
        /* With no word pending here or above, nothing would ever take the agent out again. */
        if (npc_pending_depth(cursor) <= depth) {
            cursor->ended_depth = marks & NPC_MARK_ENDED ? (uint8_t)depth : cursor->ended_depth;
            cursor->closed_depth = marks & NPC_MARK_CLOSED ? (uint8_t)depth : cursor->closed_depth;
        }
    }
}

/* A rest begins when its state ends or is left. A state that the migration took off the path is left now. */
static void path_begin_orphaned_rests(npc_migration *job, const npc_saved_layer *layer) {
    npc_think *think = &job->think;
    for (uint32_t depth = 1; depth < layer->state_count; depth++) {
        const npc_saved_state *saved = &layer->states[depth];
        uint32_t state = job->plan->state_now[saved->state];
        if (state == NPC_NO_INDEX || (saved->marks & (NPC_MARK_FAILED | NPC_MARK_REST_BEGUN)) != NPC_MARK_FAILED) {
            continue;
        }
        const npc_state_row *row = &think->tables->states[state];
        if (row->rest_at && !npc_is_on_path(think, state)) {
            path_delay(job, row->rest_at, npc_retry_time(think, row));
        }
    }
}

/* The first saved timer with that fingerprint that is not taken. In an unchanged state it is `*first`. */
static npc_saved_timer *path_find_timer(const npc_saved_state *saved, const npc_timer_row *timer, uint32_t *first) {
    while (*first < saved->timer_count && saved->timers[*first].taken) {
        ++*first;
    }
    for (uint32_t i = *first; i < saved->timer_count; i++) {
        npc_saved_timer *found = &saved->timers[i];
        if (!found->taken && found->fingerprint == timer->fingerprint && found->every == (timer->every != 0)) {
            found->taken = true;
            return found;
        }
    }
    return NULL;
}

static void path_take_timers(npc_migration *job, const npc_state_row *state, const npc_saved_state *saved) {
    npc_think *think = &job->think;
    uint32_t first = 0;
    for (uint32_t i = 0; i < state->timers.count; i++) {
        const npc_timer_row *timer = &think->tables->timers[state->timers.first + i];
        const npc_saved_timer *found = path_find_timer(saved, timer, &first);
        *npc_row_time(think->row, timer->at) =
            found ? npc_later(found->left, think->now) : npc_node_deadline(think, timer->duration, NPC_NEVER);
        if (timer->ran_at) {
            *npc_row_time(think->row, timer->ran_at) =
                npc_later(think->now, found && found->elapsed > 0 ? -found->elapsed : 0);
        }
    }
    for (uint32_t i = first; i < saved->timer_count; i++) {
        if (!saved->timers[i].taken) {
            npc_lose_in(job, NPC_LOSS_TIMER, saved->state, saved->timers[i].every ? "every" : "after",
                        "it was changed or removed");
        }
    }
}

/* False if what it had kept does not fit. */
static bool path_take_latch(npc_migration *job, const npc_latch_row *latch, const npc_saved_latch *saved) {
    const npc_behavior *tables = job->think.tables;
    const char *lost = NULL;
    if (latch->at) {
        *npc_row_at(job->think.row, latch->at) = saved->seen_false;
        return true;
    }
    return npc_migrate_value(job, tables, &tables->fields[latch->value],
                             npc_part_of(tables, job->think.row, NPC_PART_LOCALS), saved->value, false, &lost);
}

static void path_take_latches(npc_migration *job, const npc_state_row *state, const npc_saved_state *saved) {
    npc_think *think = &job->think;
    for (uint32_t i = 0; i < state->latches.count; i++) {
        const npc_latch_row *latch = &think->tables->latches[state->latches.first + i];
        npc_saved_latch *found = NULL;
        for (uint32_t tried = 0; !found && tried < saved->latch_count; tried++) {
            npc_saved_latch *each = &saved->latches[(i + tried) % saved->latch_count];
            found =
                !each->taken && each->fingerprint == latch->fingerprint && each->changed == !latch->at ? each : NULL;
        }
        if (found && path_take_latch(job, latch, found)) {
            found->taken = true;
        } else {
            npc_latch_anew(think, latch);
        }
    }
    for (uint32_t i = 0; i < saved->latch_count; i++) {
        if (!saved->latches[i].taken) {
            npc_lose_in(job, NPC_LOSS_INTERRUPT, saved->state, saved->latches[i].changed ? "changed" : "interrupt",
                        "it was changed or removed");
        }
    }
}

/* Takes the layer in hand with its leaf, or with none. */
static void path_find_leaf(npc_migration *job, uint32_t anchor) {
    npc_think *think = &job->think;
    think->leaf = NULL;
    if (anchor == NPC_NO_INDEX) {
        return;
    }
    const npc_state_row *state = &think->tables->states[anchor];
    npc_think_set_layer(think, state->layer);
    uint32_t leaf = state->leaf != NPC_NO_INDEX ? state->leaf : path_fall_back(job, anchor);
    if (leaf == NPC_NO_INDEX) {
        *think->cursor = npc_empty_cursor();
        return;
    }
    think->cursor->leaf = (uint16_t)leaf;
    think->cursor->state = (uint16_t)think->tables->leaves[leaf].state;
    npc_think_set_leaf(think);
}

npc_result npc_migrate_path(npc_migration *job, const npc_saved_layer *layer) {
    npc_think *think = &job->think;
    path_find_leaf(job, path_anchor(job, layer));
    if (!think->leaf && layer == job->from->layers) {
        return npc_fail(job->world, NPC_ERROR_NO_LEAF,
                        "%s: \"%s\" is no longer a leaf of the behavior, and no other leaf can be entered",
                        npc_behavior_name(think->tables),
                        npc_outline_path(job->plan->outline, npc_saved_leaf(layer)->state, job->scratch));
    }
    path_keep_states(job, layer);
    path_begin_orphaned_rests(job, layer);
    if (!think->leaf) {
        return NPC_OK;
    }
    path_take_marks(job);
    for (uint32_t depth = 0; depth <= think->leaf->depth; depth++) {
        const npc_state_row *state = npc_state_at(think, depth);
        if (job->kept[depth]) {
            path_take_timers(job, state, job->kept[depth]);
            path_take_latches(job, state, job->kept[depth]);
        } else if (job->kept[0]) {
            think->cursor->flags |= NPC_CURSOR_GRAFTED;
            *npc_row_grafts(think->tables, think->row, state->layer) |= npc_graft_bit(depth);
        }
    }
    return NPC_OK;
}
