/* One think of one agent, in the words of the language: catch up, handle, decide, clear, admit, tick. */
#ifndef NPC_CORE_THINK_H
#define NPC_CORE_THINK_H

#include "world.h"

/* An agent in hand. Outside a think it serves to evaluate, to choose and to stop tasks. */
typedef struct npc_think {
    npc_world *world;
    const npc_kind *kind;
    const npc_behavior *tables;
    const npc_layout *layout;
    npc_slot *slot;
    npc_agent_head *head;
    const npc_leaf_row *leaf; /* NULL before the first leaf is chosen */
    const npc_path_plan *plan;
    const uint32_t *path; /* the leaf's states, by depth */
    int64_t now;
    uint32_t index;
    uint32_t depth; /* of the leaf */

    const npc_pending *it;
    uint64_t reads; /* NPC_WATCH_* of what has been evaluated */
    int64_t due;    /* the earliest timer, cooldown or rest that has stood in the way */
    bool polled;    /* a query has been asked */
    bool wait_polled;
    bool unrepeatable;                            /* the look has depended on something that a memo does not hold */
    uint8_t delay_count, delays[NPC_MEMO_DELAYS]; /* the cooldowns and rests that it has found to be over */

    uint32_t pending_count, pending_cues, pending_bytes;
    uint32_t moves_left;
    bool left_over;
    uint64_t started; /* task slots that started in this think */
    uint64_t retried; /* runs of the root that failed in this think */
} npc_think;

static inline void npc_think_set_leaf(npc_think *think, uint32_t state) {
    const npc_state_row *row = &think->tables->states[state];
    think->leaf = &think->tables->leaves[row->leaf];
    think->plan = &think->kind->shortcuts.paths[state];
    think->path = think->tables->lists + think->leaf->path;
    think->depth = row->depth;
}

/* Not for an agent in the middle of a move. */
NPC_INLINE void npc_think_open(npc_think *think, npc_world *world, uint32_t index) {
    npc_slot *slot = &world->slots[index];
    const npc_kind *kind = npc_kind_of(world, slot);
    npc_agent_head *head = npc_head_at(kind, slot->place);
    *think = (npc_think){.world = world,
                         .kind = kind,
                         .tables = kind->tables,
                         .layout = &kind->layout,
                         .slot = slot,
                         .head = head,
                         .now = npc_agent_now(world, slot),
                         .index = index,
                         .due = NPC_NEVER};
    if (head->state != NPC_NO_STATE && kind->tables->states[head->state].leaf != NPC_NO_INDEX) {
        npc_think_set_leaf(think, head->state);
    }
}

static inline bool npc_is_active(const npc_think *think, uint32_t state) {
    return state <= think->head->state && think->head->state < think->tables->states[state].end;
}

/* The depth of the highest state in which `done` or `failed` is pending, or NPC_NO_DEPTH. */
static inline uint32_t npc_pending_depth(const npc_agent_head *head) {
    return head->failed_depth < head->done_depth ? head->failed_depth : head->done_depth;
}

/* The signal or sense whose payload `it` is, or NULL. */
static inline const npc_signal_row *npc_row_of_it(const npc_think *think) {
    const npc_pending *it = think->it;
    if (!it || !it->payload) {
        return NULL;
    }
    return &(it->event == NPC_ON_SIGNAL ? think->tables->signals : think->tables->senses)[it->index];
}

static inline bool npc_doomed(const npc_think *think) {
    return (think->slot->flags & NPC_SLOT_DOOMED) != 0;
}

static inline npc_call npc_call_make(const npc_think *think, const npc_bound *bound) {
    npc_call call = {think->world,
                     &bound->binding,
                     think->slot->entity,
                     {think->index, think->slot->generation},
                     think->world->step_elapsed,
                     think->world->step_dt};
    return call;
}

static inline const npc_bound *npc_bound_of(const npc_call *call) {
    return (const npc_bound *)(const void *)call->binding;
}

static inline float npc_seconds(int64_t nanoseconds) {
    return (float)((double)nanoseconds / 1e9);
}

static inline void npc_call_set_elapsed(npc_call *call, int64_t elapsed) {
    if (NPC_RARELY(elapsed != call->elapsed)) {
        call->elapsed = elapsed;
        call->dt = npc_seconds(elapsed);
    }
}

static inline void npc_note_fault(npc_think *think, npc_fault fault, uint32_t about, uint32_t line) {
    think->world->report.faults++;
    NPC_NOTE(think->world, think->index, NPC_NOTE_FAULT, fault, about, line, NULL);
}

/* ---- evaluate.c ---- */

npc_value npc_eval(npc_think *think, uint32_t node);
bool npc_holds(npc_think *think, uint32_t node); /* `none` does not */
bool npc_all_hold(npc_think *think, npc_range list);
/* The time that is a duration's node after `from`, and not before it; `if_none` for `none`. */
int64_t npc_eval_deadline(npc_think *think, uint32_t node, int64_t from, int64_t if_none);
/* A value for each field; false when one cannot stand there. `any_length` lifts the size of strings. */
bool npc_eval_arguments(npc_think *think, npc_range fields, uint32_t list, bool any_length, npc_value *values);

/* ---- random.c ---- */

/* 64 random bits that depend on nothing but the three. */
uint64_t npc_random_bits(uint64_t seed, uint32_t history, uint32_t stream);
npc_value npc_random_between(uint64_t bits, const npc_value *low, const npc_value *high);

/* ---- choose.c ---- */

/* How a move would treat the active path. */
typedef struct npc_choice {
    uint32_t kept;      /* active states above this depth stay; all others would be entered */
    bool ignore_delays; /* as if nothing cooled down or rested */
} npc_choice;

/* What any move keeps at most: all above the leaf and above a pending `done` or `failed`. */
static inline uint32_t npc_kept_depth(const npc_think *think) {
    uint32_t pending = npc_pending_depth(think->head);
    return pending < think->depth ? pending : think->depth;
}

/* Each answers the leaf's state, or NPC_NO_INDEX when there is nowhere to go. */
uint32_t npc_choose_target(npc_think *think, uint32_t target, npc_choice choice);
uint32_t npc_choose_again(npc_think *think, uint32_t chooser);  /* its ancestors try in turn */
uint32_t npc_choose_better(npc_think *think, uint32_t chooser); /* better than its active child */

/* ---- decide.c ---- */

typedef struct npc_move {
    const npc_candidate_row *candidate; /* NULL when a state has ended */
    const npc_pending *signal;
    uint32_t leaf; /* the state to go to; NPC_NO_INDEX to close */
    uint32_t kept; /* how many states stay active, or for a close stay open */
} npc_move;

static inline uint32_t npc_move_candidate(const npc_think *think, const npc_move *move) {
    return move->candidate ? (uint32_t)(move->candidate - think->tables->candidates) : NPC_NO_INDEX;
}

void npc_decide(npc_think *think);

/* ---- move.c ---- */

void npc_enter_path(npc_think *think, uint32_t from_depth);
void npc_enter_waiting_states(npc_think *think); /* all after a spawn, or those that a migration grafted */
void npc_take_move(npc_think *think, const npc_move *move);
void npc_end_state(npc_think *think); /* the one in which `failed` or `done` is pending */
void npc_raise_failed(npc_think *think, uint32_t depth);
int64_t npc_retry_time(npc_think *think, const npc_state_row *state);

/* ---- statements.c ---- */

void npc_run_block(npc_think *think, uint32_t block);
/* Writes a key, or notes a fault. */
void npc_assign(npc_think *think, uint32_t key, npc_value *value, uint32_t line);
/* Runs the schedule from that instruction up to a task, a wait that is not over, or its end. */
void npc_schedule_run(npc_think *think, uint32_t step);
void npc_schedule_check_wait(npc_think *think);
/* The step that the schedule stands at, or NULL. */
static inline const npc_code_row *npc_schedule_step(const npc_think *think) {
    return think->head->schedule == NPC_SCHEDULE_AT_STEP ? &think->tables->code[think->head->step] : NULL;
}

/* ---- tasks.c ---- */

void npc_catch_up_tasks(npc_think *think);
bool npc_admit(npc_think *think); /* one pass; false after a failed start */
void npc_tick_tasks(npc_think *think, uint32_t from_slot, int64_t last_think);
/* A task has answered that it is over. */
void npc_complete_task(npc_think *think, uint32_t slot, npc_status status, bool catching_up);
/* Calls `stop` if one is owed, and leaves the slot idle. Outside a step, raise `busy` around it. */
void npc_stop_task(npc_think *think, uint32_t slot, npc_stop_reason reason);
void npc_stop_tasks_from(npc_think *think, uint32_t first_slot, npc_stop_reason reason); /* last first */
void npc_publish_outputs(npc_think *think, const npc_task_slot *task);

NPC_INLINE void npc_clear_task(const npc_kind *kind, const npc_slot *slot, npc_task_slot *task) {
    const npc_bound *bound = &kind->uses[task->use];
    if (NPC_RARELY(bound->data_size > 0)) {
        memset(bound->args + (size_t)slot->place * 8, 0, bound->data_size);
    }
    *task = (npc_task_slot){0};
}

/* For a use with a first_status, while nothing is traced. */
NPC_INLINE void npc_start_quietly(npc_world *world, const npc_kind *kind, uint32_t index, npc_agent_head *head,
                                  uint32_t use) {
    const npc_bound *bound = &kind->uses[use];
    npc_task_slot *task = &npc_row_tasks(&kind->layout, head)[bound->slot];
    *task = (npc_task_slot){.serial = ++head->task_serial, .use = (uint16_t)use, .status = bound->first_status};
    if (NPC_RARELY(task->status == NPC_TASK_BATCHED)) {
        npc_batch_join(world, index, task);
    }
}

/* For an idle slot or a use with a quiet_stop, while nothing is traced. */
NPC_INLINE void npc_stop_quietly(npc_world *world, const npc_kind *kind, uint32_t index, npc_task_slot *task) {
    if (NPC_RARELY(task->status == NPC_TASK_BATCHED) && !(world->slots[index].flags & NPC_SLOT_PAUSED)) {
        npc_batch_leave(world, index, task);
    }
    if (task->status != NPC_TASK_IDLE) {
        npc_clear_task(kind, &world->slots[index], task);
    }
}

/* ---- inbox.c ---- */

/* False when the queue is full. The values have been admitted. */
bool npc_post_signal(npc_world *world, uint32_t index, uint32_t signal, const npc_value *values);
void npc_post_entry(npc_world *world, const npc_layout *layout, uint32_t index, npc_agent_head *head, uint32_t entry);
void npc_remove_entry(const npc_layout *layout, npc_agent_head *head, uint32_t position);
void npc_take_inbox(npc_think *think);
/* Makes a signal pending in this think. Its payload must be in the world's scratch space. */
void npc_add_pending(npc_think *think, uint32_t event, uint32_t index, const uint8_t *payload);
void npc_add_pending_copy(npc_think *think, uint32_t event, uint32_t index, const uint8_t *payload, uint32_t size);
void npc_drop_labels(npc_think *think, uint32_t state); /* the LABEL.* signals of a state that is left */
/* At the end of a step: what was sent during it becomes ready. */
void npc_deliver_mail(npc_world *world);

/* Admits the game's values for these fields of a signal or a sense, fills in defaults, and writes `values`. */
npc_result npc_check_payload(npc_world *world, const npc_behavior *tables, const npc_signal_row *signal,
                             npc_range fields, const npc_value *given, size_t count, npc_value *values);

/* ---- perception.c ---- */

void npc_forget_expired(npc_think *think);
void npc_arm_expiry(npc_world *world, uint32_t index);
npc_memory_head *npc_find_memory(const npc_layout *layout, npc_agent_head *head, uint32_t sense,
                                 const npc_entity *subject); /* the strongest, without a subject */

/* ---- ticking.c ---- */

/* Of a slot's `flags` and `ticking`. */
static inline bool npc_only_ticks(uint8_t flags, uint8_t ticking) {
    return flags == NPC_SLOT_LIVE && npc_tick_count(ticking) - 1 < NPC_SLOT_TICKS;
}

/* After a spent budget, the tasks that tick are owed more than the step's dt, which is what a new one gets. */
static inline bool npc_ticks_are_late(const npc_world *world, const npc_slot *slot) {
    return slot->ticking != 0 && world->clock.now - slot->last_think != world->step_elapsed;
}

/* Ticks the tasks that the slot at `index` lists, and goes on with the agents after it, up to `end`, while
 * they only tick. Answers the first that is left. `call` has the world and any elapsed time with its dt. */
uint32_t npc_tick_neighbours(npc_world *world, npc_call *call, uint32_t index, uint32_t end);

/* ---- steady.c ---- */

/* A whole think. True when it has left the ticks to the caller: those that the slot lists, with the step's dt. */
bool npc_think_once(npc_world *world, uint32_t index);

/* ---- think.c ---- */

/* The same for any agent, by the letter of the language. */
bool npc_think_fully(npc_world *world, uint32_t index);
/* Takes over at `decide`, after that many moves. The inbox still has the signal, which has been handled. */
bool npc_think_on(npc_world *world, uint32_t index, uint32_t moves, bool signal_spent);
/* Ends a think that was only ticking: `slot` has answered `status`, and the tasks after it are to tick.
 * With NPC_NO_INDEX none has ticked yet. */
void npc_think_rest(npc_world *world, uint32_t index, uint32_t slot, npc_status status, int64_t last_think);

#endif
