#include "think.h"

#include "move.h"
#include "pending.h"
#include "questions.h"
#include "tasks.h"

/* ---- One layer ---- */

NPC_INLINE void handle_signals(npc_think *think) {
    const npc_leaf_row *leaf = think->leaf;
    const npc_cursor *cursor = think->cursor;
    for (npc_pending *signal = think->pending; signal < think->pending + think->turn.pending_count; signal++) {
        if (leaf->handler_mask & NPC_TRIGGER_BIT(signal->code)) {
            think->turn.it = signal;
            (void)npc_run(think, leaf->handle);
        }
        if (cursor->standing == NPC_AT_WAIT_FOR && think->tables->steps[cursor->step - 1].index == signal->code) {
            think->turn.it = signal;
            npc_run_schedule(think, think->tables->steps[cursor->step - 1].check);
        }
    }
}

/* With layers, only the end of the think tells whether a signal did nothing. */
NPC_COLD static void note_dropped_signals(npc_think *think) {
    for (const npc_pending *signal = think->pending; signal < think->pending + think->turn.pending_count; signal++) {
        if (!(signal->code & NPC_SIGNAL_GONE) && (signal->noticed || think->tables->layer_count == 1)) {
            NPC_THINK_NOTE(think, NPC_NOTE_DROPPED, NPC_SIGNAL_EVENT(signal->code), NPC_SIGNAL_INDEX(signal->code),
                           signal->noticed, NULL);
        }
    }
}

NPC_COLD static void go_on_after_failed_start(npc_think *think) {
    do {
        if (think->row->flags & NPC_ROW_DIRTY) {
            npc_decide(think);
        }
        /* That look may have hidden from a `wait until` what the failed pass published. */
        think->turn.stays_awake |= think->cursor->standing == NPC_AT_WAIT_UNTIL;
    } while (!npc_admit(think) && npc_do_loop(npc_at_of(think)));
}

/* Step 2, up to the schedule's wait. */
NPC_INLINE void handle(npc_think *think) {
    if (think->turn.pending_count > 0) {
        handle_signals(think);
    }
    if (think->leaf->timers) {
        (void)npc_run(think, think->leaf->timers);
    }
}

/* From there to step 5. */
NPC_INLINE void decide_and_admit(npc_think *think, npc_row *row, const npc_cursor *cursor, bool traced) {
    if (cursor->standing >= NPC_AT_WAIT) {
        npc_check_step(think);
    }
    if ((row->flags & NPC_ROW_DIRTY) || row->look_due <= think->now ||
        (think->turn.pending_mask & think->leaf->candidate_mask)) {
        npc_decide(think);
    }
    if (traced) {
        note_dropped_signals(think);
    }
    if (cursor->flags & (NPC_CURSOR_ADMIT | NPC_CURSOR_RETRYING)) {
        think->turn.pending_count = think->turn.pending_mask = 0;
        if (!npc_admit(think)) {
            go_on_after_failed_start(think);
        }
    }
}

/* Steps 2 to 6, with no shortcut. */
NPC_OUT_OF_LINE static void think_in_layer(npc_think *think, int64_t last_think, bool handled) {
    if (!handled) {
        handle(think);
    }
    decide_and_admit(think, think->row, think->cursor, think->traced);
    npc_tick_tasks(think, think->leaf->slots.first, last_think);
}

/* ---- Falling asleep ---- */

static int64_t earlier_of(int64_t a, int64_t b) {
    return a < b ? a : b;
}

/* Besides its leaf's `timers`. */
NPC_INLINE bool layer_has_work(const npc_think *think, const npc_cursor *cursor) {
    uint32_t flags = think->leaf->flags;
    if (NPC_RARELY(flags & (NPC_LEAF_CHANGED | NPC_LEAF_LIVE)) &&
        ((flags & NPC_LEAF_RESTLESS) || ((flags & NPC_LEAF_CHANGED) && (think->row->flags & NPC_ROW_WRITTEN)))) {
        return true;
    }
    return (cursor->flags & NPC_CURSOR_ADMIT) || cursor->standing == NPC_AT_LAP;
}

/* Adds the layer's tasks that tick to those that the slot lists, and answers when it next has anything else to do. */
NPC_INLINE int64_t settle_layer(const npc_think *think, const npc_cursor *cursor, uint8_t *ticking) {
    const npc_leaf_row *leaf = think->leaf;
    int64_t due = cursor->standing == NPC_AT_WAIT ? cursor->wait : NPC_NEVER;
    for (uint32_t i = leaf->everies.count; i-- > 0;) {
        due = earlier_of(due, *npc_row_time(think->row, think->tables->lists[leaf->everies.first + i]));
    }
    const npc_task_slot *task = npc_task_at(think, leaf->slots.first);
    for (uint32_t left = leaf->slots.count; left > 0; left--, task++) {
        if (task->status == NPC_TASK_TICKING) {
            *ticking = npc_ticking_with(*ticking, think->slot->ticks, task->use, think->uses[task->use].tick_site);
        } else if (NPC_RARELY(task->status == NPC_TASK_SLEEPING || task->status == NPC_TASK_RETRY)) {
            due = earlier_of(due, task->wake);
        }
    }
    return due;
}

NPC_INLINE bool agent_has_work(const npc_think *think) {
    return (think->row->flags & (NPC_ROW_DIRTY | NPC_ROW_FINISHES | NPC_ROW_EXPIRED)) || think->turn.stays_awake;
}

/* An agent that keeps NPC_SLOT_THINK needs no alarm, and an old one does it no harm. */
NPC_INLINE void fall_asleep(const npc_think *think, int64_t due, uint8_t ticking) {
    npc_world *world = think->call.world;
    uint32_t index = think->call.agent.index;
    if (due <= think->now) {
        return;
    }
    if (due != npc_wheel_due(&world->timers, index)) {
        npc_wheel_set(&world->timers, index, due);
    }
    think->slot->flags &= (uint8_t)~NPC_SLOT_THINK;
    think->slot->ticking = ticking;
    if (ticking == 0) {
        npc_bitset_remove(&world->awake, index);
    }
}

/* For an agent of one layer. */
NPC_INLINE void rest_if_idle(const npc_think *think, int64_t due, uint8_t ticking) {
    if (!agent_has_work(think) && !layer_has_work(think, &think->row->main)) {
        fall_asleep(think, earlier_of(due, think->row->look_due),
                    (uint8_t)(ticking | (think->leaf->flags & NPC_LEAF_RESTLESS ? NPC_TICKING_RESTLESS : 0)));
    }
}

NPC_OUT_OF_LINE static void settle_plainly(const npc_think *think) {
    if (!agent_has_work(think)) {
        uint8_t ticking = 0;
        int64_t due = settle_layer(think, think->cursor, &ticking);
        rest_if_idle(think, due, ticking);
    }
}

/* What one layer does may matter to any other, so after a think that changed anything there is one more. */
static void settle_carefully(npc_think *think) {
    bool awake = think->pool->restless || agent_has_work(think) || (think->row->flags & NPC_ROW_WRITTEN);
    int64_t due = think->row->look_due;
    uint8_t ticking = 0;
    for (uint32_t layer = 0; !awake && layer < think->tables->layer_count; layer++) {
        npc_think_set_layer(think, layer);
        if (think->leaf) {
            awake = layer_has_work(think, think->cursor) || (think->leaf->flags & NPC_LEAF_RESTLESS);
            due = earlier_of(due, settle_layer(think, think->cursor, &ticking));
        }
    }
    if (!awake) {
        fall_asleep(think, due, ticking);
    }
}

/* ---- Several layers ---- */

/* The signals that each layer gets a copy of: those that were taken come first, and those of expired memories are kept
 * at the far end of the array. */
typedef struct shared_signals {
    uint32_t taken, forgotten;
} shared_signals;

static npc_pending *forgotten_signals(const npc_think *think, shared_signals shared) {
    return think->pending + think->call.world->pending_room - shared.forgotten;
}

static bool is_heeded(const npc_pending *signal) {
    return signal->heeded || signal->noticed || (signal->code & NPC_SIGNAL_GONE);
}

NPC_COLD static void note_unheeded_signals(npc_think *think, shared_signals shared) {
    for (const npc_pending *signal = think->pending; signal < think->pending + shared.taken; signal++) {
        if (!is_heeded(signal)) {
            NPC_THINK_NOTE(think, NPC_NOTE_DROPPED, NPC_SIGNAL_EVENT(signal->code), NPC_SIGNAL_INDEX(signal->code), 0,
                           NULL);
        }
    }
}

static void add_copies(npc_think *think, const npc_pending *signals, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        npc_pending copy = {signals[i].payload, signals[i].code & ~NPC_SIGNAL_GONE, signals[i].roll, false,
                            is_heeded(&signals[i])};
        think->pending[think->turn.pending_count++] = copy;
        think->turn.pending_mask |= NPC_TRIGGER_BIT(copy.code);
    }
}

/* What the looks of all layers so far have found. */
typedef struct joint_look {
    uint64_t watch;
    int64_t due;
    bool dirty;
} joint_look;

static void join_look(joint_look *joint, uint64_t watch, int64_t due, bool dirty) {
    *joint = (joint_look){joint->watch | watch, earlier_of(joint->due, due), joint->dirty || dirty};
}

/* Leaves or chooses as the layer's `when`s say. */
static void follow_when(npc_think *think, uint32_t layer, joint_look *joint) {
    uint32_t root = think->tables->layers[layer].root;
    think->reads = 0;
    think->due = NPC_NEVER;
    think->polled = false;
    if (!think->leaf) {
        (void)npc_choose_first_leaf(think, layer);
        join_look(joint, think->reads, think->due, think->polled);
        if (think->leaf) {
            NPC_THINK_NOTE(think, NPC_NOTE_MOVE, root, think->leaf->state, NPC_NO_INDEX, NULL);
        }
        return;
    }
    bool holds = npc_run(think, think->tables->layers[layer].when);
    join_look(joint, think->reads, think->due, think->polled);
    if (!holds && !think->turn.doomed) {
        NPC_THINK_NOTE(think, NPC_NOTE_MOVE, think->leaf->state, root, NPC_NO_INDEX, NULL);
        npc_leave_layer(think, NPC_STOP_TRANSITION);
    }
}

static void begin_layer(npc_think *think, uint32_t layer, shared_signals shared) {
    npc_think_set_layer(think, layer);
    struct npc_turn *turn = &think->turn;
    turn->started = turn->retried = 0;
    turn->pending_count = turn->pending_mask = 0;
    turn->moves = turn->caught = turn->laps = 0;
    turn->stood = false;
    add_copies(think, think->pending, shared.taken);
}

static void enter_and_catch_up(npc_think *think) {
    if (think->cursor == &think->row->main && !(think->cursor->flags & NPC_CURSOR_ENTERED)) {
        think->row->born = think->now - think->call.elapsed;
    }
    npc_enter_waiting_states(think);
    npc_catch_up_tasks(think);
}

/* The assumptions are among the main layer's promises, and look at the signals that were taken. */
static void check_promises(npc_think *think, shared_signals shared) {
    begin_layer(think, 0, shared);
    for (uint32_t layer = 0; layer < think->tables->layer_count && !think->turn.doomed; layer++) {
        npc_think_set_layer(think, layer);
        (void)npc_run(think, think->leaf ? think->leaf->promises : 0);
    }
}

NPC_OUT_OF_LINE static void think_carefully(npc_think *think, int64_t last_think) {
    npc_row *row = think->row;
    shared_signals shared = {think->turn.pending_count, 0};
    joint_look joint = {0, NPC_NEVER, false};
    row->flags &= (uint8_t) ~(NPC_ROW_FINISHES | NPC_ROW_UNENTERED);
    for (uint32_t layer = 0; layer < think->tables->layer_count && !think->turn.doomed; layer++) {
        begin_layer(think, layer, shared);
        if (layer > 0) {
            follow_when(think, layer, &joint);
        }
        if (!think->leaf) {
            continue;
        }
        enter_and_catch_up(think);
        uint32_t own_end = think->turn.pending_count;
        if (layer == 0 && (row->flags & NPC_ROW_EXPIRED)) {
            npc_forget_expired(think);
            shared.forgotten = think->turn.pending_count - own_end;
            memcpy(forgotten_signals(think, shared), think->pending + own_end, shared.forgotten * sizeof(npc_pending));
        } else {
            add_copies(think, forgotten_signals(think, shared), shared.forgotten);
        }
        row->flags |= NPC_ROW_DIRTY;
        think_in_layer(think, last_think, false);
        join_look(&joint, row->watch, row->look_due, (row->flags & NPC_ROW_DIRTY) != 0);
    }
    if (think->traced && think->tables->layer_count > 1) {
        note_unheeded_signals(think, shared);
    }
    row->watch = joint.watch;
    row->look_due = joint.due;
    row->flags |= joint.dirty ? NPC_ROW_DIRTY : 0;
    if (think->call.world->desc.check_promises) {
        check_promises(think, shared);
    }
    settle_carefully(think);
}

/* ---- A whole think ---- */

/* Answers whether the agent can think plainly. */
NPC_OUT_OF_LINE static bool change_pool(npc_think *think, uint32_t index) {
    const npc_world *world = think->call.world;
    const npc_pool *pool = npc_pool_of(world, &world->slots[index]);
    if (pool != think->pool) {
        npc_think_use_pool(think, pool);
    }
    if (world->tracer) {
        think->traced = world->trace_hooks->wants(world, index);
        think->routines = think->traced ? pool->interpreted : pool->routines;
    }
    think->plain_pool = pool->careful || world->tracer ? NPC_NO_INDEX : world->slots[index].pool;
    return !pool->careful && !think->traced;
}

NPC_INLINE npc_row *begin_think(npc_think *think, uint32_t index, npc_slot *slot) {
    npc_row *row = (npc_row *)(void *)(think->rows + slot->row * think->row_stride);
    think->call.entity = slot->entity;
    think->call.agent.index = index;
    think->call.agent.generation = slot->generation;
    think->row = row;
    think->cursor = &row->main;
    think->leaf = &think->leaves[row->main.leaf];
    think->slot = slot;
    think->turn = (struct npc_turn){0};
    return row;
}

NPC_OUT_OF_LINE static void catch_up(npc_think *think) {
    npc_row *row = think->row;
    if (row->flags & (NPC_ROW_UNENTERED | NPC_ROW_FINISHES)) {
        row->flags &= (uint8_t) ~(NPC_ROW_FINISHES | NPC_ROW_UNENTERED);
        enter_and_catch_up(think);
    }
    if (row->flags & NPC_ROW_EXPIRED) {
        npc_forget_expired(think);
    }
}

/* A task that the slot lists has answered `status`, or has done something that may bear on the rest. */
NPC_OUT_OF_LINE static void end_after_tick(npc_think *think, npc_status status) {
    uint32_t slot = npc_site_of(&think->call)->slot;
    think->slot->flags |= NPC_SLOT_THINK;
    if (status != NPC_RUNNING) {
        npc_complete_task(think, slot, status, false);
    }
    if (slot + 1 < think->leaf->slots.count) {
        npc_tick_tasks(think, slot + 1, think->now - think->call.elapsed);
    }
    if (!agent_has_work(think)) {
        settle_plainly(think);
    }
}

/* Answers whether it simply runs on. */
NPC_INLINE bool tick_listed_task(npc_think *think, const npc_world *world, npc_row *row, uint32_t use) {
    npc_status status = npc_tick_use(&think->call, &think->uses[use], row);
    if (NPC_RARELY((unsigned)status | world->disturbed)) {
        end_after_tick(think, status);
        return false;
    }
    return true;
}

/* Step 6 for an agent that has settled already. */
NPC_INLINE void tick_listed(npc_think *think, const npc_world *world, const npc_slot *slot, npc_row *row, uint32_t ticking) {
    if (ticking & 2 * NPC_TICK_SITES ? tick_listed_task(think, world, row, slot->ticks[0]) : ticking & NPC_TICK_SITES) {
        (void)tick_listed_task(think, world, row, slot->ticks[1]);
    }
}

NPC_OUT_OF_LINE static void think_without_shortcuts(npc_think *think, uint32_t index, npc_slot *slot) {
    npc_row *row = begin_think(think, index, slot);
    int64_t last_think = slot->last_think;
    slot->last_think = think->now;
    slot->flags |= NPC_SLOT_THINK;
    row->flags &= (uint8_t)~NPC_ROW_WRITTEN;
    if (row->inbox) {
        npc_take_inbox(think);
    }
    if (think->pool->careful) {
        think_carefully(think, last_think);
        return;
    }
    catch_up(think);
    think_in_layer(think, last_think, false);
    settle_plainly(think);
}

/* Whether the agent has one layer and is not traced. */
NPC_INLINE bool is_plain(npc_think *think, uint32_t index, const npc_slot *slot) {
    return !NPC_RARELY(slot->pool != think->plain_pool) || change_pool(think, index);
}

NPC_INLINE bool is_late(const npc_think *think, int64_t last_think) {
    return last_think != think->last_step;
}

NPC_OUT_OF_LINE NPC_FLATTEN void npc_think_once(npc_think *think, uint32_t index, npc_slot *slot) {
    if (!is_plain(think, index, slot)) {
        think_without_shortcuts(think, index, slot);
        return;
    }
    npc_row *row = begin_think(think, index, slot);
    int64_t last_think = slot->last_think;
    slot->last_think = think->now;
    row->flags &= (uint8_t)~NPC_ROW_WRITTEN;
    if (row->inbox) {
        npc_take_inbox(think);
    }
    if (NPC_RARELY(row->flags & (NPC_ROW_FINISHES | NPC_ROW_EXPIRED | NPC_ROW_UNENTERED))) {
        catch_up(think);
    }
    handle(think);
    decide_and_admit(think, row, &row->main, false);
    const npc_world *world = think->call.world;
    uint8_t ticking = 0;
    int64_t due = settle_layer(think, &row->main, &ticking);
    if (NPC_RARELY(due <= think->now || ticking >= (NPC_SLOT_TICKS + 1) * NPC_TICK_SITES || world->disturbed ||
                   (ticking && is_late(think, last_think)) || (think->leaf->flags & NPC_LEAF_LIVE))) {
        npc_tick_tasks(think, 0, last_think);
        settle_plainly(think);
        return;
    }
    rest_if_idle(think, due, ticking);
    tick_listed(think, world, slot, row, ticking);
}

NPC_OUT_OF_LINE static void end_restless_think(npc_think *think) {
    think->slot->flags |= NPC_SLOT_THINK;
    think_in_layer(think, think->last_step, true);
    settle_plainly(think);
}

void npc_think_restlessly(npc_think *think, const npc_world *world, uint32_t index, npc_slot *slot) {
    if (NPC_RARELY(is_late(think, slot->last_think)) || !is_plain(think, index, slot)) {
        slot->flags |= NPC_SLOT_THINK;
        npc_think_once(think, index, slot);
        return;
    }
    npc_row *row = begin_think(think, index, slot);
    slot->last_think = think->now;
    (void)npc_run(think, think->leaf->timers);
    if (NPC_RARELY(slot->flags != NPC_SLOT_LIVE)) {
        end_restless_think(think);
    } else {
        tick_listed(think, world, slot, row, slot->ticking);
    }
}

NPC_OUT_OF_LINE void npc_think_rest(npc_think *think, uint32_t index, uint32_t slot, npc_status status,
                                    int64_t last_think) {
    (void)is_plain(think, index, &think->call.world->slots[index]);
    (void)begin_think(think, index, &think->call.world->slots[index]);
    think->turn.doomed = (think->slot->flags & NPC_SLOT_DOOMED) != 0;
    think->slot->last_think = think->now;
    think->slot->flags |= NPC_SLOT_THINK;
    for (uint32_t layer = 0; layer < think->tables->layer_count; layer++) {
        npc_range slots = think->tables->layers[layer].slots;
        begin_layer(think, layer, (shared_signals){0, 0});
        if (!think->leaf || (slot != NPC_NO_INDEX && slot >= slots.first + slots.count)) {
            continue;
        }
        bool answered = slot - slots.first < slots.count;
        if (answered && status != NPC_RUNNING) {
            npc_complete_task(think, slot, status, false);
        }
        npc_tick_tasks(think, answered ? slot + 1 : slots.first, last_think);
    }
    if (think->pool->careful) {
        settle_carefully(think);
    } else {
        settle_plainly(think);
    }
}
