/* The active path of a migrated agent, with what its states hold: marks, timers and latches. */
#include "migrate.h"

static void path_take_delays(npc_migration *job) {
    const npc_think *think = &job->think;
    for (uint32_t i = 0; i < job->from->delay_count; i++) {
        const npc_saved_delay *delay = &job->from->delays[i];
        uint32_t state = job->plan->state_now[delay->state];
        if (state == NPC_NO_INDEX) {
            npc_lose_in(job, NPC_LOSS_DELAY, delay->state, NULL, "the behavior has no such state");
            continue;
        }
        const npc_state_row *row = &think->tables->states[state];
        uint32_t slot = delay->rest ? row->rest_slot : row->cooldown_slot;
        if (slot == NPC_NO_INDEX) {
            npc_lose_in(job, NPC_LOSS_DELAY, delay->state, NULL,
                        delay->rest ? "the state rested, and can no longer fail"
                                    : "the state no longer has a cooldown");
        } else {
            npc_row_delays(think->layout, think->head)[slot] = npc_later(delay->left, think->now);
        }
    }
}

/* The choice of the deepest state from `anchor` up that has one. Cooldowns and rests give way last. */
static uint32_t path_fall_back(npc_migration *job, uint32_t anchor) {
    const npc_state_row *states = job->think.tables->states;
    for (int ignore_delays = 0; ignore_delays < 2; ignore_delays++) {
        for (uint32_t state = anchor; state != NPC_NO_INDEX; state = states[state].parent) {
            job->think.head->state = (uint16_t)state;
            uint32_t leaf =
                npc_choose_target(&job->think, state, (npc_choice){states[state].depth + 1, ignore_delays != 0});
            if (leaf != NPC_NO_INDEX) {
                return leaf;
            }
        }
    }
    uint32_t leaf = anchor;
    while (states[leaf].leaf == NPC_NO_INDEX) {
        leaf++;
    }
    return job->insist ? leaf : NPC_NO_INDEX;
}

/* Sorts the saved states into those that are on today's path and those that are lost. */
static void path_keep_states(npc_migration *job) {
    const npc_think *think = &job->think;
    memset(job->kept, 0, sizeof job->kept);
    for (uint32_t depth = 0; depth < job->from->state_count; depth++) {
        const npc_saved_state *saved = &job->from->states[depth];
        uint32_t state = job->plan->state_now[saved->state];
        if (state == NPC_NO_INDEX) {
            npc_lose_in(job, NPC_LOSS_STATE, saved->state, NULL, "the behavior has no such state");
        } else if (!npc_is_active(think, state)) {
            npc_lose_in(job, NPC_LOSS_STATE, saved->state, NULL, "it is no longer on the agent's path");
        } else if (saved->marks & NPC_MARK_ENTERED) {
            job->kept[think->tables->states[state].depth] = saved;
        }
    }
}

static void path_take_marks(npc_migration *job) {
    const npc_think *think = &job->think;
    npc_agent_head *head = think->head;
    for (uint32_t depth = 1; depth <= think->depth; depth++) {
        uint32_t marks = job->kept[depth] ? job->kept[depth]->marks : 0;
        if ((marks & NPC_MARK_DONE) && (depth == think->depth || (marks & NPC_MARK_CLOSED))) {
            head->done_depth = (uint8_t)depth;
        } else if (marks & NPC_MARK_DONE) {
            npc_lose_in(job, NPC_LOSS_SIGNAL, job->kept[depth]->state, "done", "the state is no longer a leaf");
        }
        if ((marks & NPC_MARK_FAILED) && think->tables->states[think->path[depth]].rest_slot != NPC_NO_INDEX) {
            head->failed_depth = (uint8_t)depth;
            head->flags |= marks & NPC_MARK_REST_BEGUN ? NPC_AGENT_REST_BEGUN : 0;
        } else if (marks & NPC_MARK_FAILED) {
            npc_lose_in(job, NPC_LOSS_SIGNAL, job->kept[depth]->state, "failed", "the state can no longer fail");
        }
        /* With no word pending here or above, nothing would ever take the agent out again. */
        if (npc_pending_depth(head) <= depth) {
            head->ended_depth = marks & NPC_MARK_ENDED ? (uint8_t)depth : head->ended_depth;
            head->closed_depth = marks & NPC_MARK_CLOSED ? (uint8_t)depth : head->closed_depth;
        }
    }
}

/* A rest begins when its state ends or is left. A state that the migration took off the path is left now. */
static void path_begin_orphaned_rests(npc_migration *job) {
    npc_think *think = &job->think;
    for (uint32_t depth = 1; depth < job->from->state_count; depth++) {
        const npc_saved_state *saved = &job->from->states[depth];
        uint32_t state = job->plan->state_now[saved->state];
        if (state == NPC_NO_INDEX || (saved->marks & (NPC_MARK_FAILED | NPC_MARK_REST_BEGUN)) != NPC_MARK_FAILED) {
            continue;
        }
        const npc_state_row *row = &think->tables->states[state];
        if (row->rest_slot != NPC_NO_INDEX && !npc_is_active(think, state)) {
            npc_row_delays(think->layout, think->head)[row->rest_slot] = npc_retry_time(think, row);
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
        npc_row_timers(think->layout, think->head)[timer->slot] =
            found ? npc_later(found->left, think->now)
                  : npc_eval_deadline(think, timer->duration, think->now, NPC_NEVER);
    }
    for (uint32_t i = first; i < saved->timer_count; i++) {
        if (!saved->timers[i].taken) {
            npc_lose_in(job, NPC_LOSS_TIMER, saved->state, saved->timers[i].every ? "every" : "after",
                        "it was changed or removed");
        }
    }
}

static void path_take_latches(npc_migration *job, const npc_state_row *state, const npc_saved_state *saved) {
    npc_think *think = &job->think;
    for (uint32_t i = 0; i < state->latches.count; i++) {
        const npc_latch_row *latch = &think->tables->latches[state->latches.first + i];
        npc_saved_latch *found = NULL;
        for (uint32_t tried = 0; !found && tried < saved->latch_count; tried++) {
            npc_saved_latch *each = &saved->latches[(i + tried) % saved->latch_count];
            found = !each->taken && each->fingerprint == latch->fingerprint ? each : NULL;
        }
        if (found) {
            found->taken = true;
        }
        npc_row_latches(think->layout, think->head)[latch->slot] =
            found ? found->seen_false : !npc_holds(think, latch->condition);
    }
    for (uint32_t i = 0; i < saved->latch_count; i++) {
        if (!saved->latches[i].taken) {
            npc_lose_in(job, NPC_LOSS_INTERRUPT, saved->state, "interrupt", "it was changed or removed");
        }
    }
}

npc_result npc_migrate_path(npc_migration *job) {
    npc_think *think = &job->think;
    const npc_behavior *tables = think->tables;
    path_take_delays(job);
    uint32_t anchor = NPC_NO_INDEX;
    for (uint32_t depth = job->from->state_count; anchor == NPC_NO_INDEX; depth--) {
        anchor = job->plan->state_now[job->from->states[depth - 1].state];
    }
    uint32_t leaf = tables->states[anchor].leaf != NPC_NO_INDEX ? anchor : path_fall_back(job, anchor);
    if (leaf == NPC_NO_INDEX) {
        const npc_outline *outline = job->plan->outline;
        return npc_fail(think->world, NPC_ERROR_NO_LEAF,
                        "%s: \"%s\" is no longer a leaf of the behavior, and no other leaf can be entered",
                        outline->name,
                        npc_outline_path(outline, job->from->states[job->from->state_count - 1].state, job->scratch));
    }
    think->head->state = (uint16_t)leaf;
    npc_think_set_leaf(think, leaf);
    path_keep_states(job);
    path_take_marks(job);
    path_begin_orphaned_rests(job);
    for (uint32_t depth = 0; depth <= think->depth; depth++) {
        if (job->kept[depth]) {
            path_take_timers(job, &tables->states[think->path[depth]], job->kept[depth]);
            path_take_latches(job, &tables->states[think->path[depth]], job->kept[depth]);
        } else if (job->kept[0]) {
            think->head->flags |= NPC_AGENT_GRAFTED;
            think->head->watch |= npc_graft_bit(depth);
        }
    }
    think->head->flags |= job->kept[0] ? NPC_AGENT_ENTERED : 0;
    return NPC_OK;
}
