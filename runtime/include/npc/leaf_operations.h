/* A think in one leaf, from Handle to Tick. It is not part of the stable API.
 *
 * The runtime runs it with any leaf. Generated C has a copy for each of its hot leaves, in which the C compiler folds
 * the tables away. What is rare is left to the runtime in both. */
#if !defined(NPC_LEAF_OPERATIONS_H) && !defined(__cplusplus)
#define NPC_LEAF_OPERATIONS_H

#include <npc/think_operations.h>

/* Only generated C knows how long its loops are. */
#if defined(NPC_BUILDING) || !defined(__GNUC__) || defined(__clang__) || __GNUC__ < 8
#define NPC_UNROLLED
#else
#define NPC_UNROLLED _Pragma("GCC unroll 6")
#endif

/* ---- What it leaves to the runtime ---- */

NPC_API void npc_think_hear(npc_think *think, npc_pending *signal); /* the schedule stands at a `wait for` */
NPC_API void npc_think_check_step(npc_think *think);                /* at another wait, or before a lap */
NPC_API void npc_think_resume_schedule(npc_think *think);
NPC_API void npc_think_note_dropped(npc_think *think);
/* The state in which `done` or `failed` is pending ends. Answers whether there is a move. */
NPC_API bool npc_think_end_state(npc_think *think);
NPC_API void npc_think_spend_triggers(npc_think *think, uint32_t candidate);
/* Takes the think's `move`, of any kind, and answers true; or leaves it over if the budget is spent. */
NPC_API bool npc_think_take_move(npc_think *think);
/* Starts the use if it waits for that. False if the pass is over, as the start has failed. */
NPC_API bool npc_think_start_task(npc_think *think, uint32_t use);
/* Calls the `stop` of a task that runs, while its state is the deepest active one. */
NPC_API void npc_think_call_stop(npc_think *think, npc_task_slot *task);

/* ---- Parts of a leaf ---- */

NPC_OPERATION bool npc_is_traced(npc_at at) {
    return !at.trusted && at.think->traced;
}

/* Generated C calls its own routines directly. */
NPC_OPERATION bool npc_run_at(npc_at at, uint32_t routine) {
    if (at.trusted && at.tables->natives[routine]) {
        return at.tables->natives[routine](at.think, routine);
    }
    return npc_run(at.think, routine);
}

NPC_OPERATION npc_task_slot *npc_tasks_of(npc_at at, const npc_leaf_row *leaf) {
    uint32_t tasks = at.trusted ? at.tables->head.parts[NPC_PART_TASKS].first : at.think->tasks_at;
    return (npc_task_slot *)(void *)npc_row_at(at.row, tasks) + leaf->slots.first;
}

NPC_OPERATION const npc_state_row *npc_state_on(npc_at at, const npc_leaf_row *leaf, uint32_t depth) {
    return &at.tables->states[at.tables->lists[leaf->path + depth]];
}

/* To the C compiler. */
NPC_OPERATION bool npc_use_is_known(npc_at at, const npc_leaf_row *leaf, uint32_t slot) {
    return at.trusted && slot < leaf->runs.count;
}

/* The use in one of the leaf's slots, which is not idle. */
NPC_OPERATION uint32_t npc_use_in(npc_at at, const npc_leaf_row *leaf, uint32_t slot) {
    return npc_use_is_known(at, leaf, slot) ? at.tables->lists[leaf->runs.first + slot]
                                            : npc_tasks_of(at, leaf)[slot].use;
}

NPC_OPERATION npc_range npc_task_data(const npc_call_site *site) {
    return (npc_range){site->args_at, site->data_size};
}

NPC_OPERATION uint64_t npc_slot_bit(uint32_t slot) {
    return (uint64_t)1 << (slot % 64);
}

/* ---- Handle ---- */

NPC_OPERATION void npc_handle_signals(npc_at at, const npc_leaf_row *leaf) {
    npc_think *think = at.think;
    npc_pending *signal = think->pending;
    for (uint32_t left = think->turn.pending_count; left > 0; left--, signal++) {
        if (leaf->handler_mask & think->turn.pending_mask) { /* the routine tells them apart */
            think->turn.it = signal;
            (void)npc_run_at(at, leaf->handle);
        }
        if (leaf->schedule && NPC_RARELY(npc_cursor_at(at)->standing == NPC_AT_WAIT_FOR)) {
            npc_think_hear(think, signal);
        }
    }
}

/* Runs the schedule from that entry up to a task, a wait that is not over, or its end. */
NPC_OPERATION void npc_run_schedule(npc_at at, const npc_leaf_row *leaf, uint32_t entry) {
    npc_think *think = at.think;
    think->entry = entry;
    think->polled = false;
    (void)npc_run_at(at, leaf->schedule);
    if (NPC_RARELY(think->polled)) {
        think->turn.stays_awake |= npc_cursor_at(at)->standing == NPC_AT_WAIT_UNTIL;
    }
}

/* ---- Decide ---- */

/* How many states stay active on the way from one leaf to another, of at most `kept`. */
NPC_OPERATION uint32_t npc_shared_depth(npc_at at, const npc_leaf_row *from, const npc_leaf_row *to, uint32_t kept) {
    const uint32_t *path = at.tables->lists + from->path;
    const uint32_t *other = at.tables->lists + to->path;
    kept = kept < to->depth ? kept : to->depth;
    while (kept > 1 && path[kept - 1] != other[kept - 1]) {
        kept--;
    }
    return kept;
}

/* The usual end: the leaf is done, and has no cooldown. */
NPC_OPERATION bool npc_end_leaf(npc_at at, const npc_leaf_row *leaf) {
    npc_think *think = at.think;
    npc_cursor *cursor = npc_cursor_at(at);
    if (!at.trusted || cursor->done_depth != leaf->depth ||
        (cursor->failed_depth & cursor->ended_depth) != NPC_NO_DEPTH ||
        npc_state_on(at, leaf, leaf->depth)->cooldown_at) {
        return npc_think_end_state(think);
    }
    cursor->ended_depth = (uint8_t)leaf->depth;
    think->polled = true;
    if (!npc_run_at(at, npc_state_on(at, leaf, leaf->depth - 1)->again)) {
        return false;
    }
    think->move = (npc_move){NPC_NO_INDEX, think->chosen,
                             npc_shared_depth(at, leaf, &at.tables->leaves[think->chosen], leaf->depth), 0};
    return true;
}

/* A look is a pure function of what it reads. So when it finds nothing, the agent watches just that, and until some of
 * it changes only a signal can give a move. */
NPC_OPERATION bool npc_look(npc_at at, const npc_leaf_row *leaf, npc_native look) {
    npc_think *think = at.think;
    const npc_cursor *cursor = npc_cursor_at(at);
    bool pending = npc_has_either_depth(cursor, offsetof(npc_cursor, done_depth));
    think->reads = (uint64_t)leaf->wake_high << 32 | leaf->wake_low;
    think->due = NPC_NEVER;
    think->kept = (uint16_t)leaf->depth;
    think->floor = 0;
    think->polled = false;
    if (NPC_RARELY(pending) && npc_pending_depth(cursor) < leaf->depth) {
        think->kept = (uint16_t)npc_pending_depth(cursor);
    }
    if (!at.trusted) {
        think->move.candidate = NPC_NO_INDEX;
    }
    if ((leaf->look && (look ? look(think, leaf->look) : npc_run_at(at, leaf->look)) &&
         (at.trusted || think->move.candidate != NPC_NO_INDEX)) ||
        (pending && npc_end_leaf(at, leaf))) {
        at.row->watch = 0;
        return true;
    }
    at.row->flags = (uint8_t)((at.row->flags & ~NPC_ROW_DIRTY) | think->polled * NPC_ROW_DIRTY);
    at.row->watch = think->reads;
    at.row->look_due = think->due;
    return false;
}

NPC_OPERATION void npc_clear_task(npc_row *row, npc_task_slot *task, npc_range place) {
    uint8_t *data = npc_row_at(row, place.first);
    uint32_t size = place.count; /* mostly a word or two, for which a call of memset takes longer */
    if (size > 0) {
        npc_put_wide(data, 0);
        if (size > 24) {
            memset(data, 0, size);
        } else if (size > 8) {
            memset(data + size - 16, 0, 16);
        }
    }
    *task = (npc_task_slot){0};
}

/* Those of the states from that depth down, last first. */
NPC_OPERATION void npc_leave_tasks(npc_at at, const npc_leaf_row *leaf, uint32_t depth) {
    npc_task_slot *tasks = npc_tasks_of(at, leaf);
    uint32_t first = at.trusted ? 0 : npc_state_on(at, leaf, depth)->first_slot - leaf->slots.first;
    NPC_UNROLLED
    for (uint32_t slot = leaf->slots.count; slot-- > first;) {
        if (npc_use_is_known(at, leaf, slot) &&
            at.tables->states[at.tables->uses[npc_use_in(at, leaf, slot)].state].depth < depth) {
            return;
        }
        if (tasks[slot].status != NPC_TASK_IDLE) {
            const npc_use_row *use = &at.tables->uses[npc_use_in(at, leaf, slot)];
            const npc_call_site *site = &at.think->uses[npc_use_in(at, leaf, slot)];
            if (site->has_stop_work || npc_is_traced(at)) {
                npc_think_call_stop(at.think, &tasks[slot]);
            }
            npc_clear_task(at.row, &tasks[slot],
                           npc_use_is_known(at, leaf, slot) ? (npc_range){use->at, npc_use_size(at.tables, use)}
                                                            : npc_task_data(site));
        }
    }
}

NPC_OPERATION void npc_do_leave(npc_at at, uint32_t state) {
    const npc_state_row *row = &at.tables->states[state];
    if (at.trusted && row->leaf != NPC_NO_INDEX) {
        npc_leave_tasks(at, &at.tables->leaves[row->leaf], row->depth);
        npc_cursor_at(at)->state = (uint16_t)state;
    } else {
        npc_think_leave(at.think, state);
    }
}

/* Leaves the states from one on the leaf's path up to the depth `kept`. */
NPC_OPERATION void npc_leave_states(npc_at at, const npc_leaf_row *leaf, uint32_t from_depth, uint32_t kept) {
    npc_think *think = at.think;
    uint32_t exits = npc_state_on(at, leaf, from_depth)->leave;
    if (exits) {
        think->kept = (uint16_t)kept;
        think->turn.leaving_from = (uint8_t)(kept + 1);
        (void)npc_run_at(at, exits);
        think->turn.leaving_from = 0;
    }
    npc_leave_tasks(at, leaf, kept);
}

/* The transition's block runs while only the states that are kept are active. */
NPC_OPERATION void npc_run_block(npc_at at, const npc_leaf_row *left, uint32_t kept, uint32_t block) {
    if (block) {
        npc_cursor_at(at)->state = (uint16_t)at.tables->lists[left->path + kept - 1];
        (void)npc_run(at.think, block);
    }
}

NPC_OPERATION void npc_enter_leaf(npc_at at, uint32_t leaf_row, uint32_t kept) {
    npc_think *think = at.think;
    npc_cursor *cursor = npc_cursor_at(at);
    const npc_leaf_row *leaf = think->leaf = &at.tables->leaves[leaf_row];
    uint32_t enter = at.tables->states[leaf->state].enter;
    *cursor = (npc_cursor){.leaf = (uint16_t)leaf_row,
                           .state = (uint16_t)leaf->state,
                           .done_depth = NPC_NO_DEPTH,
                           .failed_depth = NPC_NO_DEPTH,
                           .ended_depth = NPC_NO_DEPTH,
                           .closed_depth = NPC_NO_DEPTH,
                           .standing = leaf->schedule ? NPC_NOT_BEGUN : NPC_OVER,
                           .flags = NPC_CURSOR_ENTERED | NPC_CURSOR_ADMIT};
    at.row->flags |= NPC_ROW_DIRTY | NPC_ROW_WRITTEN;
    at.row->moves++;
    if (leaf->schedule) {
        think->turn.caught = 0;
        think->turn.stood = false;
    }
    if (enter) {
        think->kept = (uint16_t)kept;
        (void)npc_run_at(at, enter);
        cursor->state = (uint16_t)leaf->state;
    }
}

/* The first half of the usual move: one to a leaf, within the budget, with no failure, place, label or `changed` to see
 * to. False, having done nothing, for any other. */
NPC_OPERATION bool npc_leave_plainly(npc_at at, const npc_leaf_row *leaf) {
    npc_think *think = at.think;
    if (NPC_RARELY((leaf->flags & (NPC_LEAF_RESUME | NPC_LEAF_LABELS)) || npc_is_traced(at) ||
                   npc_cursor_at(at)->failed_depth != NPC_NO_DEPTH || think->turn.moves == think->transition_budget)) {
        return false;
    }
    npc_move move = think->move;
    uint32_t block = 0;
    if (move.work) {
        const npc_candidate_row *candidate = &at.tables->candidates[move.candidate];
        if (NPC_RARELY((candidate->flags & NPC_CANDIDATE_CHANGES) || move.leaf == NPC_NO_INDEX)) {
            return false;
        }
        if (candidate->flags & NPC_CANDIDATE_SPENDS) {
            npc_think_spend_triggers(think, move.candidate);
        }
        block = candidate->block;
    }
    think->turn.moves++;
    think->moves++;
    npc_leave_states(at, leaf, leaf->depth, move.kept);
    npc_run_block(at, leaf, move.kept, block);
    if (!at.trusted) {
        think->move = move; /* a pack's routines may have proposed another */
    }
    return true;
}

/* ---- Admit ---- */

/* `slot` is counted among all of the agent's. */
NPC_OPERATION bool npc_admit_task(npc_at at, uint32_t use, npc_task_slot *task, uint32_t slot) {
    npc_think *think = at.think;
    uint8_t status = think->uses[use].first_status;
    if (status == NPC_TASK_IDLE || NPC_RARELY((task->status | think->turn.doomed) || npc_is_traced(at))) {
        return npc_think_start_task(think, use);
    }
    task->serial = ++at.row->task_serial;
    task->use = (uint16_t)use;
    task->status = status;
    think->turn.started |= npc_slot_bit(slot);
    think->pass |= npc_slot_bit(slot);
    return true;
}

NPC_OPERATION bool npc_admit_schedule(npc_at at, const npc_leaf_row *leaf) {
    const npc_cursor *cursor = npc_cursor_at(at);
    npc_task_slot *task = npc_tasks_of(at, leaf) + leaf->runs.count;
    if (cursor->standing == NPC_NOT_BEGUN) {
        if (((leaf->flags & NPC_LEAF_RESUME) || !at.trusted) && NPC_RARELY(cursor->step != 0 || npc_is_traced(at))) {
            npc_think_resume_schedule(at.think);
        } else {
            npc_run_schedule(at, leaf, 0);
        }
    }
    while (leaf->slots.count > leaf->runs.count && cursor->standing == NPC_AT_TASK && task->status < NPC_TASK_WAITING) {
        if (!npc_admit_task(at, at.tables->steps[cursor->step - 1].index, task, leaf->slots.first + leaf->runs.count)) {
            return false;
        }
        if (task->status != NPC_TASK_IDLE || at.think->turn.doomed || !npc_do_loop(at)) {
            break;
        }
    }
    return true;
}

/* One pass; false after a failed start. It stops above a state that is closed, or in which `failed` is pending. */
NPC_OPERATION bool npc_admit(npc_at at, const npc_leaf_row *leaf) {
    npc_cursor *cursor = npc_cursor_at(at);
    npc_task_slot *tasks = npc_tasks_of(at, leaf);
    uint32_t open = NPC_MAX_TASK_SLOTS;
    if (NPC_RARELY(npc_has_either_depth(cursor, offsetof(npc_cursor, failed_depth)))) {
        uint32_t depth = cursor->failed_depth < cursor->closed_depth ? cursor->failed_depth : cursor->closed_depth;
        open = npc_state_on(at, leaf, depth)->first_slot - leaf->slots.first;
    }
    at.think->pass = 0;
    cursor->flags &= (uint8_t)~NPC_CURSOR_RETRYING;
    NPC_UNROLLED
    for (uint32_t slot = 0; slot < leaf->runs.count; slot++) {
        if (tasks[slot].status < NPC_TASK_WAITING && slot < open &&
            !npc_admit_task(at, at.tables->lists[leaf->runs.first + slot], &tasks[slot], leaf->slots.first + slot)) {
            return false;
        }
    }
    if (leaf->schedule && open == NPC_MAX_TASK_SLOTS && !npc_admit_schedule(at, leaf)) {
        return false;
    }
    cursor->flags &= (uint8_t)~NPC_CURSOR_ADMIT;
    return true;
}

/* ---- Tick ---- */

/* Whether it has something to do at `wake`. */
NPC_OPERATION bool npc_task_is_timed(const npc_task_slot *task) {
    return task->status == NPC_TASK_SLEEPING || task->status == NPC_TASK_RETRY;
}

NPC_OPERATION npc_status npc_tick_slot(npc_at at, const npc_leaf_row *leaf, uint32_t slot, const npc_task_slot *task) {
    npc_call *call = &at.think->call;
    if (!npc_use_is_known(at, leaf, slot)) {
        return npc_tick_use(call, &at.think->uses[task->use], at.row);
    }
    const npc_use_row *use = &at.tables->uses[npc_use_in(at, leaf, slot)];
    const npc_call_site *site = &at.think->uses[npc_use_in(at, leaf, slot)];
    uint8_t *args = npc_row_at(at.row, use->at);
    call->binding = &site->binding;
    return site->call.tick(call, args, args + at.tables->callees[use->callee].args.size);
}

NPC_OPERATION uint32_t npc_ticked(uint32_t slots, npc_status last) {
    return NPC_PROGRESS(NPC_STAGE_TICKED, slots, (uint32_t)last > NPC_FAILED ? NPC_FAILED : last);
}

/* Ticks the tasks for as long as each simply runs on. Answers NPC_STAGE_OVER if all do. */
NPC_OPERATION uint32_t npc_tick(npc_at at, const npc_leaf_row *leaf) {
    const npc_task_slot *tasks = npc_tasks_of(at, leaf);
    NPC_UNROLLED
    for (size_t slot = 0, count = leaf->slots.count; slot < count; slot++) {
        if (tasks[slot].status == NPC_TASK_TICKING) {
            npc_status status = npc_tick_slot(at, leaf, (uint32_t)slot, &tasks[slot]);
            if (NPC_RARELY((uint32_t)status | at.think->turn.careful)) {
                return npc_ticked((uint32_t)slot + 1, status);
            }
        } else if (NPC_RARELY(npc_task_is_timed(&tasks[slot]))) {
            return npc_ticked((uint32_t)slot, NPC_RUNNING);
        }
    }
    return NPC_STAGE_OVER;
}

/* ---- Falling asleep ---- */

NPC_OPERATION int64_t npc_earlier(int64_t a, int64_t b) {
    return a < b ? a : b;
}

NPC_OPERATION bool npc_agent_has_work(npc_at at) {
    return (at.row->flags & (NPC_ROW_DIRTY | NPC_ROW_FINISHES | NPC_ROW_EXPIRED)) || at.think->turn.stays_awake;
}

/* Besides its leaf's `timers`. */
NPC_OPERATION bool npc_layer_has_work(npc_at at, const npc_leaf_row *leaf) {
    const npc_cursor *cursor = npc_cursor_at(at);
    if (NPC_RARELY(leaf->flags & (NPC_LEAF_CHANGED | NPC_LEAF_LIVE)) &&
        ((leaf->flags & NPC_LEAF_RESTLESS) ||
         ((leaf->flags & NPC_LEAF_CHANGED) && (at.row->flags & NPC_ROW_WRITTEN)))) {
        return true;
    }
    return (cursor->flags & NPC_CURSOR_ADMIT) || (leaf->schedule && cursor->standing == NPC_AT_LAP);
}

/* What the layers of an agent that may sleep have to do. */
typedef struct npc_agenda {
    int64_t due;
    uint32_t ticking; /* how many of their tasks */
    uint32_t uses;    /* the last of those in the upper half, and the one before it in the lower */
} npc_agenda;

/* Adds the layer's `wait`, its `every`s and its tasks. Without `timed`, none of those is npc_task_is_timed. */
NPC_OPERATION npc_agenda npc_add_to_agenda(npc_at at, const npc_leaf_row *leaf, npc_agenda agenda, bool timed) {
    const npc_task_slot *tasks = npc_tasks_of(at, leaf);
    if (leaf->schedule && npc_cursor_at(at)->standing == NPC_AT_WAIT) {
        agenda.due = npc_earlier(agenda.due, npc_cursor_at(at)->wait);
    }
    NPC_UNROLLED
    for (uint32_t i = 0; i < leaf->everies.count; i++) {
        agenda.due = npc_earlier(agenda.due, *npc_row_time(at.row, at.tables->lists[leaf->everies.first + i]));
    }
    if (at.trusted && (leaf->flags & NPC_LEAF_RESTLESS)) {
        return agenda;
    }
    NPC_UNROLLED
    for (uint32_t slot = 0; slot < leaf->slots.count; slot++) {
        if (tasks[slot].status == NPC_TASK_TICKING) {
            uint32_t use = npc_use_in(at, leaf, slot);
            agenda.uses = agenda.uses >> 16 | use << 16;
            agenda.ticking++;
        } else if (timed && npc_task_is_timed(&tasks[slot])) {
            agenda.due = npc_earlier(agenda.due, tasks[slot].wake);
        }
    }
    return agenda;
}

/* An agent that keeps NPC_SLOT_THINK needs no alarm, and an old one does it no harm. */
NPC_OPERATION uint32_t npc_fall_asleep(npc_at at, npc_agenda agenda, bool restless) {
    npc_think *think = at.think;
    npc_slot *slot = think->slot;
    if (agenda.due <= think->now) {
        return NPC_STAGE_OVER;
    }
    think->due = agenda.due;
    slot->flags &= (uint8_t)~NPC_SLOT_THINK;
    if (restless) {
        agenda.uses = agenda.ticking - 1 < NPC_SLOT_TICKS ? agenda.uses + 0xffff + agenda.ticking : 0; /* each plus 1 */
    }
    memcpy(slot->ticks, &agenda.uses, sizeof slot->ticks);
    if (restless) {
        slot->ticking = NPC_TICKING_RESTLESS;
    } else if (agenda.ticking) {
        slot->ticking = npc_ticking_of(agenda.ticking, think->uses[agenda.uses >> 16].tick_site);
    } else {
        slot->ticking = 0;
        at.row->flags |= NPC_ROW_NO_TICKS;
    }
    return NPC_STAGE_ASLEEP;
}

/* For an agent of one layer whose tasks have ticked. */
NPC_OPERATION uint32_t npc_sleep_if_idle(npc_at at, const npc_leaf_row *leaf, bool timed) {
    if (npc_agent_has_work(at) || npc_layer_has_work(at, leaf)) {
        return NPC_STAGE_OVER;
    }
    npc_agenda agenda = npc_add_to_agenda(at, leaf, (npc_agenda){at.row->look_due, 0, 0}, timed);
    return npc_fall_asleep(at, agenda, (leaf->flags & NPC_LEAF_RESTLESS) != 0);
}

/* ---- The whole ---- */

/* Goes on from that stage for as long as the agent stays in the leaf, and answers its NPC_PROGRESS. From
 * NPC_STAGE_ENTER it enters the leaf, for the think's `move`. `look` is the leaf's routine of that name, or NULL. */
NPC_OPERATION uint32_t npc_think_in_leaf(npc_at at, uint32_t leaf_row, npc_stage stage, npc_native look) {
    npc_think *think = at.think;
    const npc_leaf_row *leaf = &at.tables->leaves[leaf_row];
    const npc_cursor *cursor = npc_cursor_at(at);
    if (stage == NPC_STAGE_ENTER) {
        npc_enter_leaf(at, leaf_row, think->move.kept);
    } else if (stage == NPC_STAGE_HANDLE) {
        npc_handle_signals(at, leaf);
        if (leaf->timers) {
            (void)npc_run_at(at, leaf->timers);
        }
    }
    if (stage <= NPC_STAGE_WAIT && leaf->schedule && cursor->standing >= NPC_AT_WAIT) {
        npc_think_check_step(think);
    }
    if (((at.row->flags & NPC_ROW_DIRTY) || at.row->look_due <= think->now ||
         (think->turn.pending_mask & leaf->candidate_mask)) &&
        !NPC_RARELY(think->turn.doomed) && npc_look(at, leaf, look)) {
        if (npc_leave_plainly(at, leaf)) {
            return NPC_STAGE_ENTER;
        }
        if (npc_think_take_move(think)) {
            return NPC_STAGE_DECIDE;
        }
    }
    if (npc_is_traced(at)) {
        npc_think_note_dropped(think);
    }
    if ((cursor->flags & (NPC_CURSOR_ADMIT | NPC_CURSOR_RETRYING)) && !npc_admit(at, leaf)) {
        return NPC_STAGE_FAILED_START;
    }
    if ((leaf->flags & NPC_LEAF_LIVE) || NPC_RARELY(think->turn.careful)) {
        return NPC_STAGE_TICKED;
    }
    uint32_t progress = npc_tick(at, leaf);
    return progress == NPC_STAGE_OVER ? npc_sleep_if_idle(at, leaf, false) : progress;
}

/* The think of an agent that has nothing to do but its leaf's `timers`, and to tick: the first half. False if it must
 * go on from NPC_STAGE_WAIT after all. */
NPC_OPERATION bool npc_run_restless_timers(npc_at at, const npc_leaf_row *leaf) {
    (void)npc_run_at(at, leaf->timers);
    return !NPC_RARELY(at.row->flags & NPC_ROW_DIRTY) && !NPC_RARELY(at.think->turn.careful);
}

NPC_OPERATION uint32_t npc_think_restlessly(npc_at at, const npc_leaf_row *leaf) {
    return npc_run_restless_timers(at, leaf) ? npc_tick(at, leaf) : NPC_STAGE_WAIT;
}

#endif
