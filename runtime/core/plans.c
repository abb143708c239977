/* Makes a behavior's plans. Each state adds itself to its parent's. */
#include "world.h"

static void plan_runs(const npc_kind *kind, const npc_state_row *state, uint64_t bit, npc_path_plan *plan) {
    for (uint32_t use = state->runs.first; use < state->runs.first + state->runs.count; use++) {
        const npc_bound *bound = &kind->uses[use];
        bool heard = (kind->tables->uses[use].flags & (NPC_USE_SUCCEEDED_HEARD | NPC_USE_FAILED_HEARD)) != 0;
        plan->exit_work |= heard ? bit : 0;
        plan->loud_exits |= heard || !bound->quiet_stop ? bit : 0;
        plan->loud_starts |= (uint64_t)!bound->first_status << plan->run_count++;
        if (bound->tick) {
            plan->ticking = npc_ticking_with(plan->ticking, plan->ticks, use, bound->site);
        }
    }
}

static void plan_after(const npc_behavior *tables, const npc_timer_row *timer, const npc_state_row *state, uint64_t bit,
                       npc_path_plan *plan) {
    const npc_node_row *node = &tables->nodes[timer->duration];
    uint64_t span = (uint64_t)node->b << 32 | node->a;
    bool constant = node->op == NPC_OP_CONST && node->type == NPC_TYPE_DURATION && span < (uint64_t)NPC_CLOCK_END;
    plan->after_slots |= (uint8_t)(timer->slot < NPC_PLAN_TIMERS ? 1U << timer->slot : NPC_PLAN_UNFIT);
    plan->after_span = constant ? (int64_t)span : 0;
    plan->after_earliest = INT64_MIN;
    plan->after_depth = (uint8_t)state->depth;
    plan->loud_entries |= constant ? 0 : bit;
    plan->steady &= timer->slot == 0;
}

static void plan_state(const npc_kind *kind, const npc_state_row *state, npc_path_plan *plan) {
    const npc_behavior *tables = kind->tables;
    uint64_t bit = state->depth ? (uint64_t)1 << (state->depth - 1) : 0;
    plan->exit_work |= state->on_exit || state->cooldown_slot != NPC_NO_INDEX ? bit : 0;
    plan->enter_work |= state->on_enter || state->timers.count || state->latches.count ? bit : 0;
    plan->loud_exits |= state->cooldown_slot != NPC_NO_INDEX ? bit : 0;
    plan_runs(kind, state, bit, plan);
    for (uint32_t i = 0; i < state->timers.count; i++) {
        const npc_timer_row *timer = &tables->timers[state->timers.first + i];
        if (!timer->every) {
            plan_after(tables, timer, state, bit, plan);
        }
    }
    plan->after_slots |= (uint8_t)(state->latches.count ? NPC_PLAN_UNFIT : 0);
    if (state->leaf != NPC_NO_INDEX) {
        const npc_leaf_row *leaf = &tables->leaves[state->leaf];
        plan->runs = tables->lists + leaf->runs.first;
        plan->candidate_cues = leaf->candidate_cues;
        plan->handler_cues = leaf->handler_cues;
        plan->steady &= !(leaf->flags & (NPC_LEAF_EVERY | NPC_LEAF_LATCH)) && leaf->schedule == 0 &&
                        npc_tick_count(plan->ticking) <= NPC_SLOT_TICKS;
    }
}

static void plan_handler(npc_kind *kind, uint32_t state, const npc_handler_row *handler) {
    const npc_behavior *tables = kind->tables;
    for (uint32_t i = 0; i < handler->triggers.count; i++) {
        const npc_trigger_row *trigger = &tables->triggers[handler->triggers.first + i];
        if (trigger->event == NPC_ON_SIGNAL) {
            npc_signal_plan *plan = &kind->shortcuts.signals[trigger->index];
            plan->plain &= plan->state_count == 0 && trigger->condition == 0 &&
                           npc_block_updates(kind, handler->block, &tables->signals[trigger->index], &plan->updates);
            plan->first_state = state;
            plan->state_count = tables->states[state].end - state;
        }
    }
}

bool npc_block_updates(const npc_kind *kind, uint32_t block, const npc_signal_row *it, npc_range *updates) {
    *updates = (npc_range){block, 0};
    while (updates->count < NPC_MOST_UPDATES && npc_update_fits(&kind->shortcuts.updates[block + updates->count], it)) {
        updates->count++;
    }
    return kind->tables->code[block + updates->count].op == NPC_DO_END;
}

void npc_plans_make(const npc_world *world, npc_kind *kind) {
    const npc_behavior *tables = kind->tables;
    for (uint32_t i = 0; i < tables->signal_count; i++) {
        uint64_t situation = npc_signal_situation(NPC_ON_SIGNAL, i);
        kind->shortcuts.signals[i] =
            (npc_signal_plan){.situation = situation, .cue = npc_signal_cue(NPC_ON_SIGNAL, i), .plain = situation != 0};
    }
    const npc_path_plan no_path = {.after_earliest = NPC_NEVER, .steady = !world->desc.no_shortcuts};
    npc_path_plan *paths = kind->shortcuts.paths;
    for (uint32_t i = 0; i < tables->state_count; i++) {
        const npc_state_row *state = &tables->states[i];
        paths[i] = i == 0 ? no_path : paths[state->parent];
        plan_state(kind, state, &paths[i]);
        for (uint32_t h = 0; h < state->handlers.count; h++) {
            plan_handler(kind, i, &tables->handlers[state->handlers.first + h]);
        }
    }
}
