/* The operations on time, states and schedules: see <npc/operations.h>. It is not part of the stable API. */
#if !defined(NPC_THINK_OPERATIONS_H) && !defined(__cplusplus)
#define NPC_THINK_OPERATIONS_H

#include <npc/call_operations.h>

/* A fuzzer should not spend its time on loops that do end. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
#define NPC_MAX_LOOPS 4096U
#else
#define NPC_MAX_LOOPS 4194304U
#endif

/* ---- What the operations leave to the runtime ---- */

NPC_API bool npc_think_keeps_token(const npc_think *think, uint32_t tokens, uint32_t state);
NPC_API int32_t npc_think_holders(npc_think *think, uint32_t tokens, bool others, bool watch);
NPC_API void npc_think_count_tokens(npc_think *think);
NPC_API bool npc_think_propose(npc_think *think, uint32_t candidate);
NPC_API bool npc_think_candidates(npc_think *think, uint32_t first, uint32_t count);
NPC_API void npc_think_leave(npc_think *think, uint32_t state);
NPC_API void npc_think_left(npc_think *think, uint32_t state);
NPC_API void npc_think_spend_place(npc_think *think, uint32_t state);
NPC_API void npc_think_restart(npc_think *think, uint32_t state);
/* For the trace. */
NPC_API void npc_think_note_lap(const npc_think *think, int32_t count, const npc_value *element, uint32_t line);
NPC_API void npc_think_note_catch(const npc_think *think, uint32_t line);
NPC_API void npc_think_note_change(const npc_think *think, uint32_t latch);

/* ---- Routines ---- */

NPC_OPERATION bool npc_run(npc_think *think, uint32_t routine) {
    return think->routines[routine](think, routine);
}

NPC_OPERATION bool npc_do_return(npc_at at, uint32_t answer) {
    (void)at;
    return answer & 1;
}

NPC_OPERATION bool npc_do_jump(npc_at at) {
    (void)at;
    return true;
}

NPC_OPERATION bool npc_do_loop(npc_at at) {
    uint32_t loops = at.think->turn.loops;
    if (NPC_RARELY(loops == NPC_MAX_LOOPS)) {
        npc_think_fault(at.think, NPC_FAULT_WORK, 0, 0);
    }
    at.think->turn.loops += loops <= NPC_MAX_LOOPS;
    return loops < NPC_MAX_LOOPS;
}

/* Calls do not cycle, but a pack could make each routine call the one before it twice. */
NPC_OPERATION bool npc_do_call(npc_at at, uint32_t routine) {
    if (!at.trusted) {
        if (NPC_RARELY(at.think->turn.calls == 64 * NPC_MAX_LOOPS)) {
            return false;
        }
        at.think->turn.calls++;
    }
    return npc_run(at.think, routine);
}

NPC_OPERATION void npc_do_reads(npc_at at, uint32_t keys) {
    at.think->reads |= (uint64_t)keys << 32;
}

NPC_OPERATION void npc_do_fault(npc_at at, uint32_t fault, uint32_t about, uint32_t line) {
    npc_think_fault(at.think, fault, about, line);
}

NPC_OPERATION bool npc_do_if_checked(npc_at at) {
    return NPC_RARELY(at.think->checked);
}

NPC_OPERATION void npc_do_broken_assumption(npc_at at, uint32_t line) {
    npc_think_fault(at.think, NPC_FAULT_ASSUMPTION, 0, line);
}

/* ---- Time ---- */

NPC_OPERATION void npc_do_age(npc_at at, void *out) {
    at.think->polled = true;
    npc_put_wide(out, at.row->main.flags & NPC_CURSOR_ENTERED ? at.think->now - at.row->born : 0);
}

NPC_OPERATION void npc_do_elapsed(npc_at at, void *out, uint32_t timer) {
    int64_t ran = *npc_row_time(at.row, at.tables->timers[timer].ran_at);
    npc_put_wide(out, npc_add_durations(at.think->now, npc_negate_duration(ran)));
}

NPC_OPERATION void npc_do_self(npc_at at, void *out) {
    npc_put_wide(out, (int64_t)at.think->call.entity);
}

/* A time that is still to come stands in the way of the look until then. */
NPC_OPERATION bool npc_is_to_come(npc_at at, uint32_t offset) {
    int64_t time = *npc_row_time(at.row, offset);
    if (time <= at.think->now) {
        return false;
    }
    at.think->due = time < at.think->due ? time : at.think->due;
    return true;
}

NPC_OPERATION bool npc_do_if_due(npc_at at, uint32_t timer) {
    return !npc_is_to_come(at, at.tables->timers[timer].at);
}

NPC_OPERATION void npc_do_set_timer(npc_at at, uint32_t timer, const void *duration) {
    *npc_row_time(at.row, at.tables->timers[timer].at) = npc_deadline(at.think->now, npc_wide_at(duration));
}

NPC_OPERATION void npc_do_repeat_timer(npc_at at, uint32_t timer, const void *duration, uint32_t latest) {
    int64_t *due = npc_row_time(at.row, at.tables->timers[timer].at);
    *due = npc_deadline(*due, npc_wide_at(duration));
    if (latest && *due <= at.think->now) {
        npc_do_set_timer(at, timer, duration);
    }
}

NPC_OPERATION void npc_do_stop_timer(npc_at at, uint32_t timer) {
    *npc_row_time(at.row, at.tables->timers[timer].at) = NPC_NEVER;
}

NPC_OPERATION void npc_do_note_run(npc_at at, uint32_t timer) {
    *npc_row_time(at.row, at.tables->timers[timer].ran_at) = at.think->now;
}

/* ---- Choosing ---- */

NPC_OPERATION npc_cursor *npc_cursor_of(const npc_behavior *tables, npc_row *row, uint32_t layer) {
    return (npc_cursor *)(void *)npc_row_at(row, tables->layers[layer].cursor_at);
}

/* The cursor of the layer in hand. */
NPC_OPERATION npc_cursor *npc_cursor_at(npc_at at) {
    return at.trusted && at.tables->layer_count == 1 ? &at.row->main : at.think->cursor;
}

NPC_OPERATION bool npc_state_is_active(const npc_behavior *tables, npc_row *row, uint32_t state) {
    const npc_state_row *wanted = &tables->states[state];
    return npc_cursor_of(tables, row, wanted->layer)->state - state < wanted->end - state;
}

/* The depth of the highest state in which `done` or `failed` is pending, or NPC_NO_DEPTH. */
NPC_OPERATION uint32_t npc_pending_depth(const npc_cursor *cursor) {
    return cursor->failed_depth < cursor->done_depth ? cursor->failed_depth : cursor->done_depth;
}

/* Whether either of two neighbouring depths of a cursor is other than NPC_NO_DEPTH, in one comparison. */
NPC_OPERATION bool npc_has_either_depth(const npc_cursor *cursor, size_t first) {
    uint16_t both;
    memcpy(&both, (const uint8_t *)cursor + first, sizeof both);
    return both != UINT16_MAX;
}

/* What any move keeps at most: all above the leaf and above a pending `done` or `failed`. */
NPC_OPERATION uint32_t npc_kept_depth(const npc_think *think) {
    uint32_t pending = npc_pending_depth(think->cursor);
    uint32_t depth = think->leaf ? think->leaf->depth : 0;
    return pending < depth ? pending : depth;
}

NPC_OPERATION bool npc_do_if_active(npc_at at, uint32_t state) {
    return npc_state_is_active(at.tables, at.row, state);
}

NPC_OPERATION bool npc_do_if_stays(npc_at at, uint32_t state) {
    return at.tables->states[state].depth < at.think->kept && npc_do_if_active(at, state);
}

/* For a state that the move would enter. */
NPC_OPERATION bool npc_do_if_cools(npc_at at, uint32_t state) {
    const npc_state_row *row = &at.tables->states[state];
    return ((npc_do_if_active(at, state) && row->depth < npc_cursor_at(at)->ended_depth) ||
            npc_is_to_come(at, row->cooldown_at)) &&
           !at.think->ignore_delays;
}

NPC_OPERATION bool npc_do_if_rests(npc_at at, uint32_t state) {
    const npc_state_row *row = &at.tables->states[state];
    const npc_cursor *cursor = npc_cursor_at(at);
    return ((NPC_RARELY(row->depth == cursor->failed_depth) && !(cursor->flags & NPC_CURSOR_REST_BEGUN) &&
             npc_do_if_active(at, state)) ||
            (NPC_RARELY(at.row->flags & NPC_ROW_DELAYED) && npc_is_to_come(at, row->rest_at))) &&
           !at.think->ignore_delays;
}

NPC_OPERATION npc_place *npc_place_of(const npc_state_row *state, npc_row *row) {
    return (npc_place *)(void *)npc_row_at(row, state->place_at);
}

NPC_OPERATION bool npc_do_if_resumes(npc_at at, uint32_t parent, uint32_t child) {
    return npc_place_of(&at.tables->states[parent], at.row)->kept == child;
}

NPC_OPERATION bool npc_do_if_keeps_token(npc_at at, uint32_t tokens, uint32_t state) {
    return npc_think_keeps_token(at.think, tokens, state);
}

NPC_OPERATION void npc_do_holders(npc_at at, void *out, uint32_t tokens, uint32_t others, uint32_t watch) {
    npc_put_int(out, npc_think_holders(at.think, tokens, others != 0, watch != 0));
}

NPC_OPERATION void npc_do_choose(npc_at at, uint32_t leaf) {
    at.think->chosen = leaf;
}

NPC_OPERATION void npc_do_keep_choice(npc_at at, void *out) {
    npc_put_int(out, (int32_t)at.think->chosen);
}

NPC_OPERATION void npc_do_choose_kept(npc_at at, const void *kept) {
    uint32_t leaf = (uint32_t)npc_int_at(kept);
    at.think->chosen = at.trusted || leaf < at.tables->leaf_count ? leaf : 0;
}

/* One pass of `select random`: the child takes the choice with its share of the weight so far, which `total` has as the
 * bits of a double. The dice depend on the count of moves, so every look before the next move sees the same ones. */
NPC_OPERATION bool npc_do_draw(npc_at at, void *total, const void *weight, uint32_t child) {
    double sum;
    memcpy(&sum, total, sizeof sum);
    sum += (double)npc_float_at(weight);
    memcpy(total, &sum, sizeof sum);
    uint64_t bits = npc_random_bits(at.row->seed, at.row->moves, at.tables->states[child].id | 0x80000000U);
    return (double)(bits >> 32) / 4294967296.0 * sum < (double)npc_float_at(weight);
}

NPC_OPERATION void npc_do_ignore_delays(npc_at at, uint32_t ignore) {
    at.think->ignore_delays = ignore != 0;
}

/* For a state that targets itself; with NPC_NO_DEPTH, as it was. */
NPC_OPERATION void npc_do_keep_above(npc_at at, uint32_t depth) {
    uint32_t most = npc_kept_depth(at.think);
    at.think->kept = (uint16_t)(depth < most ? depth : most);
}

/* ---- Signals, and a look's candidates ---- */

NPC_OPERATION bool npc_do_if_hears(npc_at at, uint32_t code) {
    return (at.trusted || at.think->turn.it) && at.think->turn.it->code == code;
}

NPC_OPERATION void npc_do_notice(npc_at at) {
    if (!at.trusted && at.think->turn.it) {
        at.think->turn.it->noticed = true;
    }
}

/* Makes the oldest copy from there on `it`. These jump if there is none. */
NPC_OPERATION bool npc_find_signal(npc_think *think, npc_pending *from, uint32_t code) {
    for (const npc_pending *end = think->pending + think->turn.pending_count; from < end; from++) {
        if (from->code == code) {
            think->turn.it = from;
            return false;
        }
    }
    return true;
}

NPC_OPERATION bool npc_do_first_signal(npc_at at, uint32_t code) {
    return !(at.think->turn.pending_mask & NPC_TRIGGER_BIT(code)) || npc_find_signal(at.think, at.think->pending, code);
}

NPC_OPERATION bool npc_do_next_signal(npc_at at, uint32_t code) {
    return (!at.trusted && !at.think->turn.it) || npc_find_signal(at.think, at.think->turn.it + 1, code);
}

NPC_OPERATION bool npc_do_if_done(npc_at at, uint32_t depth) {
    return npc_cursor_at(at)->done_depth - depth < NPC_NO_DEPTH - depth;
}

NPC_OPERATION bool npc_do_if_failed(npc_at at, uint32_t depth) {
    return npc_cursor_at(at)->failed_depth - depth < NPC_NO_DEPTH - depth;
}

NPC_OPERATION bool npc_do_if_closed(npc_at at, uint32_t depth) {
    return NPC_RARELY(depth > npc_cursor_at(at)->closed_depth);
}

NPC_OPERATION bool npc_do_if_defeated(npc_at at, uint32_t depth) {
    return depth < at.think->floor;
}

/* A transition is skipped. If a signal set it off, it is gone in the next think, and so must look again. */
NPC_OPERATION void npc_do_defeat(npc_at at, uint32_t depth, uint32_t by_signal) {
    at.think->floor = depth > at.think->floor ? (uint8_t)depth : at.think->floor;
    at.think->polled |= by_signal && at.think->turn.pending_mask;
}

NPC_OPERATION bool npc_do_if_latched(npc_at at, uint32_t latch) {
    return *npc_row_at(at.row, at.tables->latches[latch].at) != 0;
}

NPC_OPERATION void npc_do_latch(npc_at at, uint32_t latch, uint32_t seen_false) {
    *npc_row_at(at.row, at.tables->latches[latch].at) = seen_false != 0;
}

NPC_OPERATION void npc_do_note_change(npc_at at, uint32_t latch) {
    if (!at.trusted) {
        npc_think_note_change(at.think, latch);
    }
}

NPC_OPERATION uint32_t npc_work_of(const npc_candidate_row *candidate) {
    return (candidate->flags & (NPC_CANDIDATE_SPENDS | NPC_CANDIDATE_CHANGES)) | candidate->block |
           (candidate->aim >= NPC_AIM_DONE);
}

/* It jumps if the candidate wins: it may go to the leaf that has been chosen, or may close its state. */
NPC_OPERATION bool npc_do_propose(npc_at at, uint32_t candidate) {
    return npc_think_propose(at.think, candidate);
}

/* The same where the compiler knows both leaves. `shared` is how many states they share, and NPC_NO_DEPTH if a
 * `hold` may be against the move. */
NPC_OPERATION bool npc_do_propose_leaf(npc_at at, uint32_t candidate, uint32_t leaf, uint32_t shared) {
    npc_think *think = at.think;
    if (!at.trusted || shared == NPC_NO_DEPTH) {
        think->chosen = leaf;
        return npc_think_propose(think, candidate);
    }
    think->move = (npc_move){candidate, leaf, shared < think->kept ? shared : think->kept,
                             npc_work_of(&at.tables->candidates[candidate])};
    return true;
}

NPC_OPERATION bool npc_do_candidates(npc_at at, uint32_t first, uint32_t count) {
    return npc_think_candidates(at.think, first, count);
}

/* ---- Moves ---- */

NPC_OPERATION bool npc_do_if_kept(npc_at at, uint32_t depth) {
    return depth < at.think->kept;
}

NPC_OPERATION void npc_do_left(npc_at at, uint32_t state) {
    const npc_state_row *row = &at.tables->states[state];
    if (at.trusted && !row->cooldown_at && at.tables->tokens_count == 0 &&
        npc_cursor_at(at)->failed_depth != row->depth) {
        npc_cursor_at(at)->state = (uint16_t)row->parent;
    } else {
        npc_think_left(at.think, state);
    }
}

/* Whether the state is on the path of the layer in hand. */
NPC_OPERATION bool npc_is_on_path(const npc_think *think, uint32_t state) {
    return think->leaf && think->leaf->state - state < think->tables->states[state].end - state;
}

NPC_OPERATION void npc_do_enter(npc_at at, uint32_t state) {
    if (at.trusted || npc_is_on_path(at.think, state)) {
        npc_cursor_at(at)->state = (uint16_t)state;
    }
}

NPC_OPERATION void npc_do_count_tokens(npc_at at) {
    npc_think_count_tokens(at.think);
}

NPC_OPERATION void npc_do_spend_place(npc_at at, uint32_t state) {
    npc_think_spend_place(at.think, state);
}

NPC_OPERATION void npc_do_restart(npc_at at, uint32_t state) {
    npc_think_restart(at.think, state);
}

/* ---- Schedules ---- */

NPC_OPERATION bool npc_do_if_entry_below(npc_at at, uint32_t entry) {
    return at.think->entry < entry;
}

NPC_OPERATION bool npc_do_stand(npc_at at, uint32_t step) {
    npc_cursor *cursor = npc_cursor_at(at);
    uint32_t kind = at.tables->steps[step].kind;
    if (at.trusted || step - at.think->leaf->steps.first < at.think->leaf->steps.count) {
        cursor->step = step + 1;
        cursor->standing = (uint8_t)kind;
        cursor->flags |= kind == NPC_AT_TASK ? NPC_CURSOR_ADMIT : 0;
        at.think->turn.stood |= kind == NPC_AT_LAP;
    }
    return true;
}

/* It jumps if the wait is over already. */
NPC_OPERATION bool npc_do_wait(npc_at at, const void *duration) {
    npc_cursor_at(at)->wait = npc_deadline(at.think->now, npc_wide_at(duration));
    return npc_wide_at(duration) <= 0;
}

/* It jumps if a loop inside that many others may begin a lap. The rest is for the trace: `left` is 0 unless the loop
 * counts its laps, and `line` is 0 in a `for`, which notes its element instead. */
NPC_OPERATION bool npc_do_lap(npc_at at, uint32_t outer_loops, uint32_t line, const void *left) {
    struct npc_turn *turn = &at.think->turn;
    bool may = turn->laps < NPC_LAPS_IN_A_THINK && turn->caught <= outer_loops;
    turn->laps = (uint8_t)(turn->laps + may);
    if (!at.trusted && at.think->traced && may && line) {
        npc_think_note_lap(at.think, npc_int_at(left), NULL, line);
    }
    return may;
}

NPC_OPERATION void npc_do_note_element(npc_at at, const void *element, const void *index, uint32_t field,
                                       uint32_t line) {
    if (!at.trusted && at.think->traced) {
        npc_value value;
        npc_make_value(at, &value, element, field);
        npc_think_note_lap(at.think, npc_int_at(index), &value, line);
    }
}

NPC_OPERATION void npc_do_reach_loop(npc_at at, uint32_t outer_loops) {
    struct npc_turn *turn = &at.think->turn;
    turn->caught = turn->caught < outer_loops ? turn->caught : (uint16_t)outer_loops;
}

/* A `try` inside that many loops has caught a failure. */
NPC_OPERATION void npc_do_catch(npc_at at, uint32_t loops, uint32_t line) {
    struct npc_turn *turn = &at.think->turn;
    turn->caught = turn->caught > loops ? turn->caught : (uint16_t)loops;
    if (!at.trusted) {
        npc_think_note_catch(at.think, line);
    }
}

NPC_OPERATION void npc_raise_failed(npc_row *row, npc_cursor *cursor, uint32_t depth) {
    if (depth < cursor->failed_depth) {
        cursor->failed_depth = (uint8_t)depth;
        cursor->flags &= (uint8_t)~NPC_CURSOR_REST_BEGUN;
        row->flags |= NPC_ROW_DIRTY;
    }
}

NPC_OPERATION bool npc_do_done(npc_at at) {
    npc_cursor *cursor = npc_cursor_at(at);
    cursor->standing = NPC_OVER;
    if (at.trusted || cursor->done_depth == NPC_NO_DEPTH) {
        cursor->done_depth = (uint8_t)at.think->leaf->depth;
    }
    at.row->flags |= NPC_ROW_DIRTY;
    return true;
}

NPC_OPERATION bool npc_do_fail(npc_at at) {
    npc_cursor_at(at)->standing = NPC_OVER;
    npc_raise_failed(at.row, npc_cursor_at(at), at.think->leaf->depth);
    return true;
}

#endif
