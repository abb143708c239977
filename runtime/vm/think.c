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

/* Steps 2 to 6. */
NPC_INLINE void think_in_layer(npc_think *think, int64_t last_think) {
    const npc_row *row = think->row;
    const npc_cursor *cursor = think->cursor;
    if (think->turn.pending_count > 0) {
        handle_signals(think);
    }
    if (think->leaf->timers) {
        (void)npc_run(think, think->leaf->timers);
    }
    if (cursor->standing >= NPC_AT_WAIT) {
        npc_check_step(think);
    }
    if ((row->flags & NPC_ROW_DIRTY) || row->look_due <= think->now ||
        (think->turn.pending_mask & think->leaf->candidate_mask)) {
        npc_decide(think);
    }
    if (NPC_RARELY(think->traced)) {
        note_dropped_signals(think);
    }
    if (cursor->flags & (NPC_CURSOR_ADMIT | NPC_CURSOR_RETRYING)) {
        think->turn.pending_count = think->turn.pending_mask = 0;
        if (!npc_admit(think)) {
            go_on_after_failed_start(think);
        }
    }
    if (NPC_RARELY(think->now - last_think != think->call.elapsed || (think->leaf->flags & NPC_LEAF_LIVE))) {
        npc_tick_tasks(think, think->leaf->slots.first, last_think);
    } else {
        npc_tick_plainly(think);
    }
}

/* ---- Falling asleep ---- */

static int64_t earlier_of(int64_t a, int64_t b) {
    return a < b ? a : b;
}

NPC_INLINE bool layer_has_work(const npc_think *think) {
    const npc_cursor *cursor = think->cursor;
    return (think->leaf->flags & NPC_LEAF_RESTLESS) || (cursor->flags & NPC_CURSOR_ADMIT) || cursor->standing == NPC_AT_LAP ||
           (NPC_RARELY(think->leaf->flags & NPC_LEAF_CHANGED) && (think->row->flags & NPC_ROW_WRITTEN));
}

/* Adds the layer's tasks that tick to those that the slot lists, and answers when it next has anything else to do. */
NPC_INLINE int64_t settle_layer(const npc_think *think, uint8_t *ticking) {
    const npc_leaf_row *leaf = think->leaf;
    int64_t due = think->cursor->standing == NPC_AT_WAIT ? think->cursor->wait : NPC_NEVER;
    for (uint32_t i = 0; i < leaf->everies.count; i++) {
        due = earlier_of(due, *npc_row_time(think->row, think->tables->lists[leaf->everies.first + i]));
    }
    const npc_task_slot *task = npc_task_at(think, leaf->slots.first);
    for (const npc_task_slot *end = task + leaf->slots.count; task < end; task++) {
        if (task->status == NPC_TASK_TICKING) {
            *ticking = npc_ticking_with(*ticking, think->slot->ticks, task->use, think->uses[task->use].tick_site);
        } else if (task->status == NPC_TASK_SLEEPING || task->status == NPC_TASK_RETRY) {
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

NPC_INLINE void settle_plainly(const npc_think *think) {
    if (!layer_has_work(think) && !agent_has_work(think)) {
        uint8_t ticking = 0;
        int64_t due = settle_layer(think, &ticking);
        fall_asleep(think, earlier_of(due, think->row->look_due), ticking);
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
            awake = layer_has_work(think);
            due = earlier_of(due, settle_layer(think, &ticking));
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
        think_in_layer(think, last_think);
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

NPC_COLD static void follow_trace(npc_think *think) {
    const npc_world *world = think->call.world;
    think->traced = world->trace_hooks->wants(world, think->call.agent.index);
    think->routines = think->traced ? think->pool->interpreted : think->pool->routines;
}

NPC_INLINE void begin_think(npc_think *think, uint32_t index) {
    const npc_world *world = think->call.world;
    npc_slot *slot = &world->slots[index];
    const npc_pool *pool = npc_pool_of(world, slot);
    if (NPC_RARELY(pool != think->pool)) {
        npc_think_use_pool(think, pool);
    }
    npc_row *row = npc_row_of(pool, slot);
    think->call.entity = slot->entity;
    think->call.agent = (npc_agent){index, slot->generation};
    think->row = row;
    think->cursor = &row->main;
    think->leaf = &think->tables->leaves[row->main.leaf];
    think->slot = slot;
    think->turn = (struct npc_turn){0};
    if (NPC_RARELY(world->tracer != NULL)) {
        follow_trace(think);
    }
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

void npc_think_once(npc_think *think, uint32_t index) {
    begin_think(think, index);
    npc_row *row = think->row;
    int64_t last_think = think->slot->last_think;
    think->slot->last_think = think->now;
    row->flags &= (uint8_t)~NPC_ROW_WRITTEN;
    if (row->inbox) {
        npc_take_inbox(think);
    }
    if (NPC_RARELY(think->pool->careful)) {
        think_carefully(think, last_think);
        return;
    }
    if (NPC_RARELY(row->flags & (NPC_ROW_FINISHES | NPC_ROW_EXPIRED | NPC_ROW_UNENTERED))) {
        catch_up(think);
    }
    think_in_layer(think, last_think);
    settle_plainly(think);
}

NPC_OUT_OF_LINE void npc_think_rest(npc_think *think, uint32_t index, uint32_t slot, npc_status status,
                                    int64_t last_think) {
    begin_think(think, index);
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
