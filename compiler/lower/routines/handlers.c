#include "lower/routines/handlers.h"

#include "lower/routines/assumptions.h"
#include "lower/routines/looks.h"
#include "lower/routines/statements.h"
#include "lower/states.h"
#include "lower/triggers.h"

#include <stdlib.h>

static uint32_t chain_above(const builder *build, const state *owner, chain which) {
    return owner->parent ? build->facts[owner->parent->index].chains[which] : 0;
}

static const expr *node_value(const builder *build, uint32_t node) {
    return build->node_facts.items[node].value;
}

/* ---- Signals ---- */

typedef struct hearing {
    uint32_t code, trigger;
    const handler *written;
    uint32_t block; /* the routine of a handler with several triggers */
} hearing;

static int by_signal(const void *left, const void *right) {
    const hearing *a = left;
    const hearing *b = right;
    return a->code != b->code ? (a->code > b->code) - (a->code < b->code)
                              : (a->trigger > b->trigger) - (a->trigger < b->trigger);
}

static uint32_t block_routine(builder *build, const block *body) {
    writer *w = begin_routine(build, WATCH_NOTHING);
    write_block(w, body);
    return end_routine(w, true);
}

/* Sorted by signal, and then in written order. Answers how many. */
static size_t list_hearings(builder *build, const state *owner, hearing **hearings) {
    LIST(hearing) found = {0};
    uint32_t row = build->facts[owner->index].handler_triggers;
    for (size_t i = 0; i < owner->handlers.count; i++) {
        const handler *written = owner->handlers.items[i];
        uint32_t shared = written->triggers.count > 1 ? block_routine(build, &written->body) : 0;
        for (size_t t = 0; t < written->triggers.count; t++, row++) {
            if (is_signal(build->triggers.items[row].event)) {
                PUSH(build->memory, found, ((hearing){signal_code(&build->triggers.items[row]), row, written, shared}));
            }
        }
    }
    if (found.count > 1) {
        qsort(found.items, found.count, sizeof(hearing), by_signal);
    }
    *hearings = found.items;
    return found.count;
}

/* One handler for one signal, which it may list twice. Answers the hearing after those. */
static const hearing *write_handler(writer *w, const hearing *first, const hearing *end) {
    label heard = new_label(w);
    label next = new_label(w);
    const hearing *each = first;
    for (; each < end && each->code == first->code && each->written == first->written; each++) {
        write_trigger_condition(w, each->trigger, true, heard);
    }
    emit_jump(w, next);
    put_label(w, heard);
    emit(w, NPC_DO_notice, 0, 0, 0, 0);
    if (first->written->triggers.count > 1) {
        emit_call(w, first->block);
    } else {
        write_block(w, &first->written->body);
    }
    put_label(w, next);
    return each;
}

static uint32_t write_signal_chain(builder *build, const state *owner) {
    uint32_t above = chain_above(build, owner, CHAIN_HANDLE);
    hearing *hearings = NULL;
    size_t count = list_hearings(build, owner, &hearings);
    if (count == 0) {
        return above;
    }
    uint32_t heard_above = above ? build->facts[owner->parent->index].path.handler_mask : 0;
    writer *w = begin_routine(build, WATCH_NOTHING);
    label upward = new_label(w);
    for (const hearing *each = hearings, *end = hearings + count; each < end;) {
        uint32_t code = each->code;
        label other = new_label(w);
        emit_if(w, NPC_DO_if_hears, code, 0, 0, false, other);
        while (each < end && each->code == code) {
            each = write_handler(w, each, end);
        }
        if (heard_above & NPC_TRIGGER_BIT(code)) {
            emit_jump(w, upward);
        }
        emit_return(w, true);
        put_label(w, other);
    }
    put_label(w, upward);
    emit_call(w, above);
    return end_routine(w, true);
}

/* ---- Changes and `every`s ---- */

static void write_remembering(writer *w, uint32_t latch, maybe value) {
    uint32_t like = w->build->local_likes.items[w->build->latches.items[latch].value];
    write_optional(w, remembered_value(w->build, latch).value, value, like);
}

/* The leaf watches the agent's own keys for it. */
static void write_change_handler(writer *w, const handler *written, uint32_t row) {
    builder *build = w->build;
    uint32_t latch = build->triggers.items[row].index;
    uint32_t local = build->latches.items[latch].value;
    const expr *watched = written->triggers.items[0].watched;
    maybe remembered = remembered_value(build, latch);
    size_t mark = registers_taken(w);
    label next = new_label(w);
    w->in.watch = WATCH_SHARED_KEYS;
    maybe now = write_maybe(w, watched, watched->type);
    w->in.watch = WATCH_NOTHING;
    write_equal_maybes(w, watched->type, remembered, now, next);
    emit(w, NPC_DO_note_change, latch, 0, 0, 0);
    place old = take_register(w, build->local_likes.items[local]);
    w->in.old = (maybe){old, place_within(old, build->locals.items[local].size)};
    write_optional(w, old, remembered, build->local_likes.items[local]);
    write_remembering(w, latch, now);
    write_trigger_condition(w, row, false, next);
    write_block(w, &written->body);
    put_label(w, next);
    release_registers(w, mark);
}

static uint32_t write_change_chain(builder *build, const state *owner) {
    uint32_t above = chain_above(build, owner, CHAIN_CHANGES);
    uint32_t row = build->facts[owner->index].handler_triggers;
    writer *w = NULL;
    for (size_t i = 0; i < owner->handlers.count; i++) {
        if (build->triggers.items[row].event == NPC_ON_CHANGED) {
            w = w ? w : begin_routine(build, WATCH_NOTHING);
            write_change_handler(w, owner->handlers.items[i], row);
        }
        row += (uint32_t)owner->handlers.items[i]->triggers.count;
    }
    if (!w) {
        return above;
    }
    emit_call(w, above);
    return end_routine(w, true);
}

/* A timer whose duration is `none` never comes. */
static void write_timer(writer *w, npc_opcode op, uint32_t timer, bool latest) {
    size_t mark = registers_taken(w);
    label never = new_label(w);
    label end = new_label(w);
    emit(w, op, timer, write_value(w, node_value(w->build, w->build->timers.items[timer].duration), never), latest, 0);
    emit_jump(w, end);
    put_label(w, never);
    emit(w, NPC_DO_stop_timer, timer, 0, 0, 0);
    put_label(w, end);
    if (w->build->timers.items[timer].ran_at) {
        emit(w, NPC_DO_note_run, timer, 0, 0, 0);
    }
    release_registers(w, mark);
}

static void write_every(writer *w, const every *written, uint32_t timer) {
    label next = new_label(w);
    if (!is_always_due(written)) {
        emit_if(w, NPC_DO_if_due, timer, 0, 0, false, next);
    }
    w->in.timer = timer;
    write_block(w, &written->body);
    if (!is_always_due(written) || w->build->timers.items[timer].ran_at) {
        write_timer(w, NPC_DO_repeat_timer, timer, written->latest);
    }
    put_label(w, next);
}

static uint32_t write_every_chain(builder *build, const state *owner) {
    uint32_t above = chain_above(build, owner, CHAIN_EVERIES);
    if (owner->everies.count == 0) {
        return above;
    }
    writer *w = begin_routine(build, WATCH_NOTHING);
    for (uint32_t i = 0; i < owner->everies.count; i++) {
        write_every(w, owner->everies.items[i], build->states[owner->index].timers.first + i);
    }
    emit_call(w, above);
    return end_routine(w, true);
}

static uint32_t one_after_another(builder *build, uint32_t first, uint32_t second) {
    if (first == 0 || second == 0) {
        return first + second;
    }
    writer *w = begin_routine(build, WATCH_NOTHING);
    emit_call(w, first);
    emit_call(w, second);
    return end_routine(w, true);
}

static uint32_t write_promise_chain(builder *build, const state *owner) {
    uint32_t above = owner->index == 0 ? write_assumptions(build) : chain_above(build, owner, CHAIN_PROMISES);
    if (owner->promises.count == 0) {
        return above;
    }
    writer *w = begin_routine(build, WATCH_NOTHING);
    emit_call(w, above);
    for (size_t i = 0; i < owner->promises.count; i++) {
        label kept = new_label(w);
        write_branch(w, owner->promises.items[i], true, kept);
        emit(w, NPC_DO_fault, NPC_FAULT_PROMISE, owner->index, line_word(build, owner->promises.items[i]->at), 0);
        put_label(w, kept);
    }
    return end_routine(w, true);
}

/* ---- Entering and leaving ---- */

static void write_first_check(writer *w, uint32_t latch) {
    const npc_latch_row *row = &w->build->latches.items[latch];
    const expr *value = node_value(w->build, row->condition);
    size_t mark = registers_taken(w);
    label end = new_label(w);
    if (row->at) {
        emit(w, NPC_DO_latch, latch, false, 0, 0);
        write_branch(w, value, true, end);
        emit(w, NPC_DO_latch, latch, true, 0, 0);
    } else {
        write_remembering(w, latch, write_maybe(w, value, value->type));
    }
    put_label(w, end);
    release_registers(w, mark);
}

static uint32_t write_enter(builder *build, const state *owner) {
    const npc_state_row *row = &build->states[owner->index];
    uint32_t above = owner->parent ? build->states[row->parent].enter : 0;
    if (owner->on_enter.count + owner->takes.count + row->timers.count + row->latches.count == 0 && !owner->resume) {
        return above;
    }
    writer *w = begin_routine(build, WATCH_NOTHING);
    label kept = new_label(w);
    label entered = new_label(w);
    emit_if(w, NPC_DO_if_kept, owner->depth, 0, 0, true, kept);
    if (above) {
        emit_if(w, NPC_DO_if_kept, owner->depth - 1, 0, 0, true, entered);
        emit_call(w, above);
    }
    put_label(w, entered);
    emit(w, NPC_DO_enter, owner->index, 0, 0, 0);
    if (owner->takes.count > 0) {
        emit(w, NPC_DO_count_tokens, 0, 0, 0, 0);
    }
    write_block(w, &owner->on_enter);
    for (uint32_t i = 0; i < row->timers.count; i++) {
        write_timer(w, NPC_DO_set_timer, row->timers.first + i, false);
    }
    for (uint32_t i = 0; i < row->latches.count; i++) {
        write_first_check(w, row->latches.first + i);
    }
    if (owner->resume) {
        emit(w, NPC_DO_spend_place, owner->index, 0, 0, 0);
    }
    put_label(w, kept);
    return end_routine(w, true);
}

static uint32_t write_leave(builder *build, const state *owner) {
    uint32_t above = owner->parent ? build->states[owner->parent->index].leave : 0;
    if (owner->on_exit.count + owner->takes.count == 0 && !owner->cooldown) {
        return above;
    }
    writer *w = begin_routine(build, WATCH_NOTHING);
    label kept = new_label(w);
    emit_if(w, NPC_DO_if_kept, owner->depth, 0, 0, true, kept);
    emit(w, NPC_DO_leave, owner->index, 0, 0, 0);
    write_block(w, &owner->on_exit);
    emit(w, NPC_DO_left, owner->index, 0, 0, 0);
    emit_call(w, above);
    put_label(w, kept);
    return end_routine(w, true);
}

void write_handlers(builder *build, const state *owner) {
    npc_state_row *row = &build->states[owner->index];
    uint32_t *chains = build->facts[owner->index].chains;
    row->enter = write_enter(build, owner);
    row->leave = write_leave(build, owner);
    chains[CHAIN_HANDLE] = write_signal_chain(build, owner);
    chains[CHAIN_CHANGES] = write_change_chain(build, owner);
    chains[CHAIN_EVERIES] = write_every_chain(build, owner);
    chains[CHAIN_PROMISES] = write_promise_chain(build, owner);
    if (row->leaf != NPC_NO_INDEX) {
        npc_leaf_row *leaf = &build->leaves.items[row->leaf];
        leaf->handle = chains[CHAIN_HANDLE];
        leaf->timers = one_after_another(build, chains[CHAIN_CHANGES], chains[CHAIN_EVERIES]);
        leaf->promises = chains[CHAIN_PROMISES];
    }
}
