/* The order of a think, its handlers and `every`s, and how an agent falls asleep. */
#include "think.h"

static bool hears(npc_think *think, const npc_trigger_row *trigger, const npc_pending *signal) {
    if (trigger->event != signal->event || trigger->index != signal->index) {
        return false;
    }
    think->it = signal;
    return trigger->condition == 0 || npc_holds(think, trigger->condition);
}

NPC_OUT_OF_LINE static void run_handlers(npc_think *think, npc_pending *signal) {
    const npc_behavior *tables = think->tables;
    for (uint32_t depth = think->depth + 1; depth-- > 0;) {
        npc_range handlers = tables->states[think->path[depth]].handlers;
        for (uint32_t h = 0; h < handlers.count; h++) {
            const npc_handler_row *handler = &tables->handlers[handlers.first + h];
            for (uint32_t t = 0; t < handler->triggers.count; t++) {
                if (hears(think, &tables->triggers[handler->triggers.first + t], signal)) {
                    signal->noticed = true;
                    npc_run_block(think, handler->block);
                    break;
                }
            }
        }
    }
}

NPC_OUT_OF_LINE static void run_everies(npc_think *think) {
    int64_t *due = npc_row_timers(think->layout, think->head);
    for (uint32_t depth = think->depth + 1; depth-- > 0;) {
        npc_range timers = think->tables->states[think->path[depth]].timers;
        for (uint32_t i = 0; i < timers.count; i++) {
            const npc_timer_row *timer = &think->tables->timers[timers.first + i];
            if (timer->every && due[timer->slot] <= think->now) {
                npc_run_block(think, timer->block);
                due[timer->slot] = npc_eval_deadline(think, timer->duration, due[timer->slot], NPC_NEVER);
            }
        }
    }
}

static void handle_signals_and_timers(npc_think *think) {
    for (uint32_t i = 0; i < think->pending_count; i++) {
        npc_pending *signal = &think->world->pending[i];
        if (think->leaf->handler_cues & signal->cue) {
            run_handlers(think, signal);
        }
        const npc_code_row *step = npc_schedule_step(think);
        if (step && step->op == NPC_DO_WAIT_FOR && hears(think, &think->tables->triggers[step->a], signal)) {
            signal->noticed = true;
            npc_schedule_run(think, think->head->step + 1);
        }
    }
    if (think->leaf->flags & NPC_LEAF_EVERY) {
        run_everies(think);
    }
    if (think->head->schedule == NPC_SCHEDULE_AT_STEP) {
        npc_schedule_check_wait(think);
    }
}

static void clear_signals(npc_think *think) {
    for (uint32_t i = 0; think->world->tracer && i < think->pending_count; i++) {
        const npc_pending *signal = &think->world->pending[i];
        if (!signal->gone) {
            NPC_NOTE(think->world, think->index, NPC_NOTE_DROPPED, signal->event, signal->index, signal->noticed, NULL);
        }
    }
    think->pending_count = 0;
    think->pending_cues = 0;
    think->it = NULL;
}

static bool may_admit(const npc_think *think) {
    /* A run of the root may be due to start again. */
    return (think->head->flags & NPC_AGENT_ADMIT) || think->tables->states[0].runs.count > 0 ||
           think->world->desc.no_shortcuts;
}

static int64_t earlier_of(int64_t a, int64_t b) {
    return a < b ? a : b;
}

NPC_OUT_OF_LINE static int64_t next_every(const npc_think *think) {
    const int64_t *due = npc_row_timers(think->layout, think->head);
    int64_t next = NPC_NEVER;
    for (uint32_t depth = 0; depth <= think->depth; depth++) {
        npc_range timers = think->tables->states[think->path[depth]].timers;
        for (uint32_t i = 0; i < timers.count; i++) {
            const npc_timer_row *timer = &think->tables->timers[timers.first + i];
            next = timer->every ? earlier_of(next, due[timer->slot]) : next;
        }
    }
    return next;
}

/* Lists the tasks that tick in the slot, and answers when the first of the others is due. */
static int64_t list_ticking_tasks(npc_think *think) {
    const npc_task_slot *tasks = npc_row_tasks(think->layout, think->head);
    npc_slot *slot = think->slot;
    int64_t due = NPC_NEVER;
    uint8_t ticking = 0;
    for (uint32_t i = 0; i < think->tables->head.task_slots; i++) {
        if (tasks[i].status == NPC_TASK_TICKING) {
            ticking = npc_ticking_with(ticking, slot->ticks, tasks[i].use, think->kind->uses[tasks[i].use].site);
        } else if (tasks[i].status == NPC_TASK_SLEEPING || tasks[i].status == NPC_TASK_RETRY) {
            due = earlier_of(due, tasks[i].wake);
        }
    }
    slot->ticking = ticking;
    return due;
}

static bool is_steady(const npc_think *think) {
    const npc_agent_head *head = think->head;
    const npc_task_slot *tasks = npc_row_tasks(think->layout, think->head);
    bool steady = think->plan->steady &&
                  (head->done_depth & head->failed_depth & head->ended_depth & head->closed_depth) == NPC_NO_DEPTH;
    for (uint32_t i = 0; steady && i < think->plan->run_count; i++) {
        steady = tasks[i].status >= NPC_TASK_WAITING && tasks[i].status != NPC_TASK_SLEEPING;
    }
    return steady;
}

/* Sets the agent's alarm, and lets it sleep if it can. */
static void settle(npc_think *think, int64_t tasks_due) {
    npc_world *world = think->world;
    npc_agent_head *head = think->head;
    int64_t due = earlier_of(head->look_due, tasks_due);
    if (think->leaf->flags & NPC_LEAF_EVERY) {
        due = earlier_of(due, next_every(think));
    }
    const npc_code_row *step = npc_schedule_step(think);
    if (step && step->op == NPC_DO_WAIT) {
        due = earlier_of(due, npc_row_timers(think->layout, head)[think->leaf->wait_slot]);
    }
    head->inbox_ready = head->inbox_count;
    head->flags = (uint8_t)((head->flags & ~NPC_AGENT_STEADY) | (is_steady(think) ? NPC_AGENT_STEADY : 0));

    bool has_work = (head->flags & (NPC_AGENT_DIRTY | NPC_AGENT_ADMIT | NPC_AGENT_FINISHES)) || head->inbox_count > 0 ||
                    due <= think->now || (think->wait_polled && step && step->op == NPC_DO_WAIT_UNTIL) ||
                    world->desc.no_shortcuts;
    if (due > think->now) {
        npc_wheel_set(&world->timers, think->index, due);
    }
    think->slot->flags &= (uint8_t)~NPC_SLOT_THINK;
    if (has_work) {
        npc_rouse(world, think->index);
    } else if (think->slot->ticking == 0) {
        npc_bitset_remove(&world->awake, think->index);
    }
    if (head->memory_count > 0) {
        npc_arm_expiry(world, think->index);
    }
    world->thinking = NPC_NO_INDEX;
}

NPC_OUT_OF_LINE static void tick_and_settle(npc_think *think, uint32_t from_slot, int64_t last_think) {
    think->slot->last_think = think->now;
    npc_tick_tasks(think, from_slot, last_think);
    settle(think, list_ticking_tasks(think));
}

NPC_OUT_OF_LINE static void go_on_after_failed_start(npc_think *think) {
    do {
        npc_decide(think);
        /* That look may have hidden from a `wait until` what the failed pass published. */
        think->wait_polled = true;
    } while (!npc_admit(think));
}

NPC_INLINE void begin_think(npc_think *think, npc_world *world, uint32_t index) {
    npc_think_open(think, world, index);
    think->moves_left = world->desc.transition_budget;
    world->thinking = index;
    if (think->head->inbox_ready > 0) {
        npc_take_inbox(think);
    }
    if (think->head->look_due <= think->now) {
        think->head->flags |= NPC_AGENT_DIRTY;
    }
}

NPC_OUT_OF_LINE NPC_FLATTEN static bool decide_and_admit(npc_think *think) {
    npc_decide(think);
    clear_signals(think);
    if (may_admit(think) && !npc_admit(think)) {
        go_on_after_failed_start(think);
    }
    int64_t due = list_ticking_tasks(think);
    npc_slot *slot = think->slot;
    bool plain = due > think->now && !think->world->disturbed && npc_tick_count(slot->ticking) <= NPC_SLOT_TICKS &&
                 !npc_ticks_are_late(think->world, slot);
    if (NPC_RARELY(!plain)) {
        tick_and_settle(think, 0, slot->last_think);
        return false;
    }
    settle(think, due);
    slot->last_think = slot->ticking ? slot->last_think : think->now;
    return slot->ticking != 0;
}

NPC_OUT_OF_LINE bool npc_think_fully(npc_world *world, uint32_t index) {
    npc_think think;
    begin_think(&think, world, index);
    const npc_agent_head *head = think.head;
    if (NPC_RARELY((head->flags & (NPC_AGENT_ENTERED | NPC_AGENT_GRAFTED)) != NPC_AGENT_ENTERED)) {
        npc_enter_waiting_states(&think);
    }
    if (head->flags & NPC_AGENT_FINISHES) {
        npc_catch_up_tasks(&think);
    }
    if (head->memory_count > 0) {
        npc_forget_expired(&think);
    }
    handle_signals_and_timers(&think);
    return decide_and_admit(&think);
}

NPC_OUT_OF_LINE bool npc_think_on(npc_world *world, uint32_t index, uint32_t moves, bool signal_spent) {
    npc_think think;
    begin_think(&think, world, index);
    think.moves_left -= moves;
    if (signal_spent) {
        world->pending[0].gone = true;
        think.pending_cues = 0;
    }
    return decide_and_admit(&think);
}

NPC_OUT_OF_LINE void npc_think_rest(npc_world *world, uint32_t index, uint32_t slot, npc_status status,
                                    int64_t last_think) {
    npc_think think;
    npc_think_open(&think, world, index);
    world->thinking = index;
    think.wait_polled = (think.slot->flags & NPC_SLOT_THINK) != 0;
    if (status != NPC_RUNNING) {
        npc_complete_task(&think, slot, status, false);
    }
    tick_and_settle(&think, slot == NPC_NO_INDEX ? 0 : slot + 1, last_think);
}
