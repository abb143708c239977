#include "think.h"

#include "interpreter.h"
#include "move.h"
#include "pending.h"
#include "questions.h"
#include "tasks.h"

/* ---- One layer ---- */

/* With layers, only the end of the think tells whether a signal did nothing. */
NPC_COLD void npc_think_note_dropped(npc_think *think) {
    for (const npc_pending *signal = think->pending; signal < think->pending + think->turn.pending_count; signal++) {
        if (!(signal->code & NPC_SIGNAL_GONE) && (signal->noticed || think->tables->layer_count == 1)) {
            NPC_THINK_NOTE(think, NPC_NOTE_DROPPED, NPC_SIGNAL_EVENT(signal->code), NPC_SIGNAL_INDEX(signal->code),
                           signal->noticed, NULL);
        }
    }
}

static uint32_t think_in_any_leaf(npc_think *think, uint32_t stage) {
    return npc_think_in_leaf(npc_at_of(think), stage == NPC_STAGE_ENTER ? think->move.leaf : think->cursor->leaf,
                             (npc_stage)stage, NULL);
}

NPC_OUT_OF_LINE static uint32_t tick_any_leaf(npc_think *think) {
    return npc_tick(npc_at_of(think), think->leaf);
}

/* Only an agent of one layer is restless, so its slots are its leaf's. */
static uint32_t think_in_any_restless_leaf(npc_think *think) {
    if (!npc_run_restless_timers(npc_at_of(think), think->leaf)) {
        return NPC_STAGE_WAIT;
    }
    size_t first = think->slot->ticks[0];
    size_t last = think->slot->ticks[1];
    uint32_t status = NPC_RUNNING;
    if (!NPC_RARELY(first == 0)) {
        status = npc_tick_use(&think->call, think->uses + first - 1, think->row);
    } else if (last == 0) {
        return tick_any_leaf(think);
    }
    if (!NPC_RARELY(status | think->turn.careful)) {
        status = npc_tick_use(&think->call, think->uses + last - 1, think->row);
    }
    return NPC_RARELY(status | think->turn.careful)
               ? npc_ticked(npc_site_of(&think->call)->slot + 1, (npc_status)status)
               : NPC_STAGE_OVER;
}

const npc_machine npc_usual_machine = {npc_interpret, npc_thread_code, {think_in_any_leaf, think_in_any_restless_leaf}};

/* The signals were dropped before the pass. The look that follows may hide from a `wait until` what the pass published.
 */
NPC_COLD static uint32_t after_failed_start(npc_think *think) {
    think->turn.pending_count = think->turn.pending_mask = 0;
    think->turn.stays_awake |= think->cursor->standing == NPC_AT_WAIT_UNTIL;
    return npc_do_loop(npc_at_of(think)) ? NPC_STAGE_DECIDE : NPC_STAGE_TICKED;
}

/* From leaf to leaf, until it is time to tick. */
NPC_INLINE uint32_t go_on(npc_think *think, uint32_t progress) {
    while (progress < NPC_STAGE_TICKED) {
        if (progress == NPC_STAGE_FAILED_START) {
            progress = after_failed_start(think);
        } else {
            uint32_t leaf = progress == NPC_STAGE_ENTER ? think->move.leaf : think->cursor->leaf;
            progress = think->leaves[leaf].code.think(think, progress);
        }
    }
    return progress;
}

NPC_INLINE void tick_the_rest(npc_think *think, uint32_t progress, int64_t last_think) {
    npc_range slots = think->leaf->slots;
    uint32_t ticked = NPC_PROGRESS_TICKED(progress);
    if (NPC_PROGRESS_STATUS(progress) != NPC_RUNNING) {
        npc_complete_task(think, slots.first + ticked - 1, NPC_PROGRESS_STATUS(progress), false);
    }
    if (ticked < slots.count) {
        npc_tick_tasks(think, slots.first + ticked, last_think);
    }
}

/* ---- Falling asleep ---- */

NPC_INLINE void set_alarm(const npc_think *think, uint32_t index, const npc_slot *slot) {
    npc_world *world = think->call.world;
    if (slot->ticking == 0) {
        npc_bitset_remove(&world->awake, index);
    }
    npc_wheel_change(&world->timers, index, think->due);
}

NPC_OUT_OF_LINE static void settle_plainly(npc_think *think) {
    if (npc_sleep_if_idle(npc_at_of(think), think->leaf, true) == NPC_STAGE_ASLEEP) {
        set_alarm(think, think->call.agent.index, think->slot);
    }
}

/* What one layer does may matter to any other, so after a think that changed anything there is one more. */
static void settle_carefully(npc_think *think) {
    npc_at at = npc_at_of(think);
    bool awake = think->pool->restless || npc_agent_has_work(at) || (at.row->flags & NPC_ROW_WRITTEN);
    npc_agenda agenda = {at.row->look_due, 0, 0};
    for (uint32_t layer = 0; !awake && layer < think->tables->layer_count; layer++) {
        npc_think_set_layer(think, layer);
        if (think->leaf) {
            awake = npc_layer_has_work(at, think->leaf) || (think->leaf->flags & NPC_LEAF_RESTLESS);
            agenda = npc_add_to_agenda(at, think->leaf, agenda, true);
        }
        /* A later layer must see at once what a tick has changed, which takes npc_think_rest. */
        agenda.ticking += agenda.ticking > 0 && layer + 1 < think->tables->layer_count ? NPC_SLOT_TICKS : 0;
    }
    if (!awake && npc_fall_asleep(at, agenda, false) == NPC_STAGE_ASLEEP) {
        set_alarm(think, think->call.agent.index, think->slot);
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
    *joint = (joint_look){joint->watch | watch, npc_earlier(joint->due, due), joint->dirty || dirty};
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
    turn->moves = 0;
    turn->caught = turn->laps = 0;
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

/* From that layer on. `joint` is of those before it. */
NPC_OUT_OF_LINE static void think_carefully(npc_think *think, uint32_t first, joint_look joint, int64_t last_think) {
    npc_row *row = think->row;
    shared_signals shared = {think->turn.pending_count, 0};
    think->turn.careful = true;
    for (uint32_t layer = first; layer < think->tables->layer_count && !think->turn.doomed; layer++) {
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
        tick_the_rest(think, go_on(think, NPC_STAGE_HANDLE), last_think);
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

NPC_OUT_OF_LINE void npc_think_change_pool(npc_think *think, uint32_t index) {
    const npc_world *world = think->call.world;
    const npc_pool *pool = npc_pool_of(world, &world->slots[index]);
    if (pool != think->pool) {
        npc_think_use_pool(think, pool);
    }
    if (world->tracer) {
        think->traced = world->trace_hooks->wants(world, index);
        think->routines = think->traced ? pool->interpreted : pool->routines;
        think->leaves = think->traced ? pool->interpreted_leaves : pool->leaves;
    }
    think->plain_pool = world->tracer ? NPC_NO_INDEX : world->slots[index].pool;
    think->restless_word = world->tracer ? NPC_NO_INDEX : npc_restless_word(think->plain_pool);
}

/* For an agent of the think's pool. The first half of the turn is zero already. */
NPC_INLINE const npc_leaf_plan *take_in_hand(npc_think *think, uint32_t index, npc_slot *slot) {
    npc_row *row = (npc_row *)(void *)(think->rows + slot->row * think->row_stride);
    const npc_leaf_plan *leaf = &think->leaves[row->main.leaf];
    think->call.entity = slot->entity;
    think->call.agent.index = index;
    think->slot = slot;
    think->leaf = leaf->row;
    think->call.agent.generation = slot->generation;
    think->row = row;
    think->cursor = &row->main;
    memset(&think->turn.pending_bytes, 0, sizeof think->turn - offsetof(struct npc_turn, pending_bytes));
    slot->last_think = think->now;
    return leaf;
}

/* Ends each think but a restless one, which does not touch that half. */
NPC_INLINE void clear_turn(npc_think *think) {
    memset(&think->turn, 0, offsetof(struct npc_turn, pending_bytes));
}

NPC_INLINE const npc_leaf_plan *begin_think(npc_think *think, uint32_t index, npc_slot *slot) {
    if (NPC_RARELY(slot->pool != think->plain_pool)) {
        npc_think_change_pool(think, index);
    }
    return take_in_hand(think, index, slot);
}

/* False if that was the whole think. */
NPC_OUT_OF_LINE static bool catch_up(npc_think *think) {
    npc_row *row = think->row;
    bool behind = (row->flags & (NPC_ROW_UNENTERED | NPC_ROW_FINISHES)) != 0;
    row->flags &= (uint8_t) ~(NPC_ROW_FINISHES | NPC_ROW_UNENTERED);
    if (row->inbox) {
        npc_take_inbox(think);
    }
    if (think->pool->careful) {
        think_carefully(think, 0, (joint_look){0, NPC_NEVER, false}, think->last_think);
        return false;
    }
    if (behind) {
        enter_and_catch_up(think);
    }
    if (row->flags & NPC_ROW_EXPIRED) {
        npc_forget_expired(think);
    }
    return true;
}

NPC_OUT_OF_LINE static void end_think(npc_think *think, uint32_t progress) {
    think->slot->flags |= NPC_SLOT_THINK;
    progress = go_on(think, progress);
    if (progress == NPC_STAGE_ASLEEP) {
        set_alarm(think, think->call.agent.index, think->slot);
    } else if (progress != NPC_STAGE_OVER) {
        tick_the_rest(think, progress, think->last_think);
        if (!npc_agent_has_work(npc_at_of(think))) {
            settle_plainly(think);
        }
    }
}

NPC_INLINE void think_once(npc_think *think, uint32_t index, npc_slot *slot) {
    think->last_think = slot->last_think;
    const npc_leaf_plan *leaf = begin_think(think, index, slot);
    npc_row *row = think->row;
    uint32_t flags = row->flags;
    if (think->last_think != think->last_step) {
        think->turn.careful = ~flags & NPC_ROW_NO_TICKS;
    }
    row->flags = (uint8_t)(flags & ~(uint32_t)(NPC_ROW_WRITTEN | NPC_ROW_NO_TICKS));
    if (NPC_RARELY((flags | think->careful_pool) & (NPC_ROW_FINISHES | NPC_ROW_EXPIRED | NPC_ROW_UNENTERED))) {
        if (!catch_up(think)) {
            return;
        }
    } else if (row->inbox) {
        npc_take_inbox(think);
    }
    uint32_t progress = leaf->code.think(think, NPC_STAGE_HANDLE);
    while (progress == NPC_STAGE_ENTER) {
        progress = think->leaves[think->move.leaf].code.think(think, NPC_STAGE_ENTER);
    }
    if (progress == NPC_STAGE_ASLEEP) {
        set_alarm(think, think->call.agent.index, slot);
    } else if (progress != NPC_STAGE_OVER) {
        end_think(think, progress);
    }
}

void npc_think_once(npc_think *think, uint32_t index, npc_slot *slot) {
    think_once(think, index, slot);
    clear_turn(think);
}

bool npc_think_without_news(npc_think *think, uint32_t index, npc_slot *slot) {
    uint32_t progress = take_in_hand(think, index, slot)->code.restless(think);
    if (NPC_RARELY(progress != NPC_STAGE_OVER)) {
        think->last_think = think->last_step;
        end_think(think, progress);
        clear_turn(think);
        return false;
    }
    return true;
}

static void think_rest(npc_think *think, uint32_t index, uint32_t slot, npc_status status, int64_t last_think) {
    (void)begin_think(think, index, &think->call.world->slots[index]);
    think->turn.doomed = (think->slot->flags & NPC_SLOT_DOOMED) != 0;
    think->slot->flags |= NPC_SLOT_THINK;
    bool ticked = false;
    for (uint32_t layer = 0; layer < think->tables->layer_count; layer++) {
        npc_range slots = think->tables->layers[layer].slots;
        const npc_row *row = think->row;
        begin_layer(think, layer, (shared_signals){0, 0});
        if (ticked && (npc_agent_has_work(npc_at_of(think)) || (row->flags & NPC_ROW_WRITTEN))) {
            think_carefully(think, layer, (joint_look){row->watch, row->look_due, row->flags & NPC_ROW_DIRTY},
                            last_think);
            return;
        }
        if (!think->leaf || (slot != NPC_NO_INDEX && slot >= slots.first + slots.count)) {
            continue;
        }
        bool answered = slot - slots.first < slots.count;
        if (answered && status != NPC_RUNNING) {
            npc_complete_task(think, slot, status, false);
        }
        npc_tick_tasks(think, answered ? slot + 1 : slots.first, last_think);
        ticked = true;
    }
    if (think->pool->careful) {
        settle_carefully(think);
    } else {
        settle_plainly(think);
    }
}

NPC_OUT_OF_LINE void npc_think_rest(npc_think *think, uint32_t index, uint32_t slot, npc_status status,
                                    int64_t last_think) {
    think_rest(think, index, slot, status, last_think);
    clear_turn(think);
}
