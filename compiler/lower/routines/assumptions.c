#include "lower/routines/assumptions.h"

static void write_checks(writer *w, const expr_list *assumptions) {
    for (size_t i = 0; i < assumptions->count; i++) {
        label kept = new_label(w);
        write_branch(w, assumptions->items[i], true, kept);
        emit(w, NPC_DO_broken_assumption, line_word(w->build, assumptions->items[i]->at), 0, 0, 0);
        put_label(w, kept);
    }
}

static void write_signal_checks(writer *w, const signal_decl *signal, uint32_t row) {
    label copy = new_label(w);
    label end = new_label(w);
    w->in.signal = NPC_SIGNAL_CODE(NPC_ON_SIGNAL, row);
    emit_if(w, NPC_DO_first_signal, w->in.signal, 0, 0, true, end);
    put_label(w, copy);
    write_checks(w, &signal->assumptions);
    emit_if(w, NPC_DO_next_signal, w->in.signal, 0, 0, true, end);
    emit(w, NPC_DO_loop, 0, 0, 0, copy);
    put_label(w, end);
}

/* Not of its updates, as those that nothing listens for never become pending. */
static void write_memory_checks(writer *w, const signal_decl *sense, uint32_t row) {
    label next = new_label(w);
    label end = new_label(w);
    emit_if(w, NPC_DO_first_memory, CURSOR_OF_ASSUMED, row, 0, true, end);
    put_label(w, next);
    w->in.it_is_memory = true;
    write_checks(w, &sense->assumptions);
    w->in.it_is_memory = false;
    emit_if(w, NPC_DO_next_memory, CURSOR_OF_ASSUMED, 0, 0, true, end);
    emit(w, NPC_DO_loop, 0, 0, 0, next);
    put_label(w, end);
}

/* A think cannot tell the copies that the agent has raised from the game's. */
static bool is_checked(const builder *build, const signal_decl *signal) {
    return signal->assumptions.count > 0 && noted_row(build, signal, ROW_OWN) != NPC_NO_INDEX &&
           noted_row(build, signal, ROW_RAISED) == NPC_NO_INDEX;
}

uint32_t write_assumptions(builder *build) {
    const program *whole = build->subject->program;
    LIST(const signal_decl *) checked = {0};
    for (size_t u = 0; u < whole->units.count; u++) {
        for (size_t i = 0; i < whole->units.items[u]->signals.count; i++) {
            if (is_checked(build, whole->units.items[u]->signals.items[i])) {
                PUSH(build->memory, checked, whole->units.items[u]->signals.items[i]);
            }
        }
    }
    if (checked.count + build->subject->assumptions.count == 0) {
        return 0;
    }
    writer *w = begin_routine(build, WATCH_NOTHING);
    label end = new_label(w);
    emit_if(w, NPC_DO_if_checked, 0, 0, 0, false, end);
    write_checks(w, &build->subject->assumptions);
    for (size_t i = 0; i < checked.count; i++) {
        const signal_decl *signal = checked.items[i];
        (signal->sense ? write_memory_checks : write_signal_checks)(w, signal, noted_row(build, signal, ROW_OWN));
    }
    put_label(w, end);
    return end_routine(w, true);
}

void write_answer_check(writer *w, const callee_decl *query, const maybe *arguments, maybe answer) {
    surroundings outside = w->in;
    label end = new_label(w);
    w->in.answer = answer;
    w->in.arguments = arguments;
    emit_if(w, NPC_DO_if_checked, 0, 0, 0, false, end);
    write_checks(w, &query->assumptions);
    put_label(w, end);
    w->in = outside;
}
