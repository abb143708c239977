/* The think of the commonest kind of agent, from plans and memos alone.
 *
 * An agent is steady when its path has no schedule, `every` or `interrupt` condition and at most one
 * `after`, all of its runs run and none sleeps, and nothing is pending in it. Its tasks and ticks then
 * follow from its leaf. Nothing here calls the game, and whatever needs more is handed to think.c at
 * the point that the think has reached. A mispredicted branch costs as much as fifty instructions, so
 * timers and signals go through the same arithmetic whether they are there or not. */
#include "memo.h"

typedef struct npc_steady {
    npc_world *world;
    const npc_kind *kind;
    npc_slot *slot;
    npc_agent_head *head;
    uint32_t index;
    int64_t now;
} npc_steady;

static bool can_think_steadily(const npc_steady *agent) {
    const npc_agent_head *head = agent->head;
    return (head->flags & ~(NPC_AGENT_DIRTY | NPC_AGENT_DELAYED)) == (NPC_AGENT_ENTERED | NPC_AGENT_STEADY) &&
           head->memory_count == 0 && !npc_ticks_are_late(agent->world, agent->slot) && !agent->world->tracer;
}

/* The plan of the one signal that waits, or NULL when the inbox or a handler needs more than that. */
static const npc_signal_plan *only_signal(const npc_steady *agent) {
    const npc_shortcuts *shortcuts = &agent->kind->shortcuts;
    uint32_t entry = *npc_row_inbox(&agent->kind->layout, agent->head);
    if (agent->head->inbox_count != 1 || agent->head->inbox_ready != 1 || entry > NPC_MAIL_NUMBER) {
        return NULL;
    }
    const npc_signal_plan *signal = &shortcuts->signals[entry];
    bool unhandled = !(signal->cue & shortcuts->paths[agent->head->state].handler_cues);
    return signal->plain || (unhandled && signal->situation != 0) ? signal : NULL;
}

NPC_INLINE void run_update(const npc_steady *agent, uint32_t place) {
    const npc_update *update = &agent->kind->shortcuts.updates[place];
    npc_agent_head *head = agent->head;
    bool changed = npc_update_run(update, npc_row_keys(head), npc_row_payload(&agent->kind->layout, head, 0));
    bool watched = (npc_retest_key(agent->kind, head, update->key, changed) & head->watch) != 0;
    head->flags |= (uint8_t)(watched * NPC_AGENT_DIRTY);
}

static void drop_signal(const npc_steady *agent) {
    npc_agent_head *head = agent->head;
    npc_zero_words(npc_row_payload(&agent->kind->layout, head, 0), agent->kind->layout.payload_size);
    head->inbox_count = head->inbox_ready = head->declared_count = 0;
    head->rolls++;
    agent->world->signals_taker = agent->index;
    agent->world->signals_taken = 1;
}

static int64_t after_due(const npc_path_plan *plan, int64_t timer) {
    return timer > plan->after_earliest ? timer : plan->after_earliest;
}

static uint64_t situation_in(const npc_steady *agent, uint32_t leaf, int64_t timer, const npc_signal_plan *signal,
                             uint32_t cue) {
    const npc_path_plan *plan = &agent->kind->shortcuts.paths[leaf];
    return *npc_row_truth(&agent->kind->layout, agent->head) | (uint64_t)leaf << NPC_SITUATION_LEAF |
           (uint64_t)(after_due(plan, timer) <= agent->now) << NPC_SITUATION_TIMERS |
           (uint64_t)npc_pick((cue & plan->candidate_cues) != 0, (int64_t)signal->situation, 0);
}

static npc_memo *memo_after(const npc_shortcuts *shortcuts, npc_memo *memo, uint64_t situation) {
    npc_memo *next = &shortcuts->memos[memo->quiet.next];
    if (NPC_RARELY(next->situation != situation)) {
        next = npc_memo_find(shortcuts, situation);
        memo->quiet.next = (uint16_t)(next ? next - shortcuts->memos : 0);
    }
    return next;
}

/* Answers what the first timer is after it. */
static int64_t move_quietly(const npc_steady *agent, const npc_path_plan *from, const npc_memo *memo, int64_t timer) {
    const npc_path_plan *to = &agent->kind->shortcuts.paths[memo->found.move.leaf];
    npc_agent_head *head = agent->head;
    timer = npc_pick(memo->quiet.spends_after, NPC_NEVER, timer);
    timer = npc_pick(to->after_depth >= memo->kept, agent->now + to->after_span, timer);
    *npc_row_timers(&agent->kind->layout, head) = timer;
    head->state = memo->found.move.leaf;
    head->flags |= NPC_AGENT_DIRTY | NPC_AGENT_ADMIT;
    head->moves++;
    agent->world->report.moves++;
    for (uint32_t slot = from->run_count; slot-- > memo->quiet.first_slot;) {
        npc_stop_quietly(agent->world, agent->kind, agent->index, &npc_row_tasks(&agent->kind->layout, head)[slot]);
    }
    for (uint32_t i = 0; i < memo->quiet.update_count; i++) {
        run_update(agent, memo->quiet.updates[i]);
    }
    return timer;
}

static bool settle_steadily(const npc_steady *agent, const npc_path_plan *plan, const npc_signal_plan *signal) {
    npc_world *world = agent->world;
    npc_slot *slot = agent->slot;
    if (signal->cue) {
        drop_signal(agent);
    }
    agent->head->flags &= (uint8_t) ~(NPC_AGENT_DIRTY | NPC_AGENT_ADMIT);
    slot->flags &= (uint8_t)~NPC_SLOT_THINK;
    slot->ticking = plan->ticking;
    memcpy(slot->ticks, plan->ticks, sizeof slot->ticks);
    if (plan->ticking == 0) {
        slot->last_think = agent->now;
        npc_bitset_remove(&world->awake, agent->index);
    } else {
        slot->last_think = agent->now - world->step_elapsed;
    }
    npc_wheel_set(&world->timers, agent->index, agent->head->look_due);
    return plan->ticking != 0;
}

/* From `decide` on. `signal` is the plan of the one that is pending, or an empty one. */
static bool decide_steadily(const npc_steady *agent, const npc_signal_plan *signal) {
    const npc_kind *kind = agent->kind;
    npc_agent_head *head = agent->head;
    const npc_path_plan *plan = &kind->shortcuts.paths[head->state];
    /* A needless look could narrow the watch, and then the memos at hand would decide who thinks. */
    if (!((head->flags & NPC_AGENT_DIRTY) | (signal->cue & plan->candidate_cues) | (head->look_due <= agent->now))) {
        return settle_steadily(agent, plan, signal);
    }
    int64_t timer = *npc_row_timers(&kind->layout, head);
    uint32_t cue = signal->cue;
    uint32_t first_idle = plan->run_count;
    uint32_t moves = 0;
    npc_memo *memo = npc_memo_find(&kind->shortcuts, situation_in(agent, head->state, timer, signal, cue));
    while (memo && npc_memo_holds(memo, &kind->layout, head, agent->now) && memo->quiet.possible &&
           moves < agent->world->desc.transition_budget) {
        uint32_t leaf = memo->found.move.leaf;
        timer = move_quietly(agent, plan, memo, timer);
        moves++;
        cue = (uint32_t)npc_pick(memo->quiet.spends_signal, 0, cue);
        first_idle = memo->quiet.first_slot < first_idle ? memo->quiet.first_slot : first_idle;
        plan = &kind->shortcuts.paths[leaf];
        memo = memo_after(&kind->shortcuts, memo, situation_in(agent, leaf, timer, signal, cue));
    }
    if (NPC_RARELY(!memo || memo->kept != 0 || !npc_memo_holds(memo, &kind->layout, head, agent->now) ||
                   plan->loud_starts >> first_idle)) {
        return npc_think_on(agent->world, agent->index, moves, cue != signal->cue);
    }
    int64_t due = after_due(plan, timer);
    for (uint32_t slot = first_idle; slot < plan->run_count; slot++) {
        npc_start_quietly(agent->world, kind, agent->index, head, plan->runs[slot]);
    }
    head->watch = memo->found.watch;
    head->look_due = npc_pick(due > agent->now, due, NPC_NEVER);
    return settle_steadily(agent, plan, signal);
}

NPC_FLATTEN bool npc_think_once(npc_world *world, uint32_t index) {
    static const npc_signal_plan no_signal = {0};
    npc_slot *slot = &world->slots[index];
    const npc_kind *kind = npc_kind_of(world, slot);
    const npc_steady agent = {world, kind, slot, npc_head_at(kind, slot->place), index, world->clock.now};
    if (!can_think_steadily(&agent)) {
        return npc_think_fully(world, index);
    }
    const npc_signal_plan *signal = &no_signal;
    if (agent.head->inbox_count > 0) {
        signal = only_signal(&agent);
        if (!signal) {
            return npc_think_fully(world, index);
        }
        bool handled = signal->plain && agent.head->state - signal->first_state < signal->state_count;
        for (uint32_t i = 0; handled && i < signal->updates.count; i++) {
            run_update(&agent, signal->updates.first + i);
        }
    }
    return decide_steadily(&agent, signal);
}
