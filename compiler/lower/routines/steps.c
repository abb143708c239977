/* Blocks and schedules: branches, loops, and the steps that a schedule stands at. A schedule is one routine, which
 * begins with a search for the entry that it is to go on from. */
#include "lower/layout.h"
#include "lower/routines/statements.h"
#include "lower/triggers.h"

/* The `try` that a step is in. */
typedef struct catcher {
    label caught;
    uint32_t entry; /* 0 outside any */
} catcher;

typedef struct flow {
    writer *w;
    const state *leaf; /* NULL in a block */
    label loop_end;
    uint32_t loops; /* around here */
    catcher around;
    uint32_t use, trigger; /* the rows of the next task and `wait for` */
    LIST(label) entries;
    LIST(uint32_t) variables;
} flow;

void write_trigger_condition(writer *w, uint32_t trigger_row, bool when, label to) {
    const npc_trigger_row *row = &w->build->triggers.items[trigger_row];
    const trigger_facts *facts = &w->build->trigger_facts.items[trigger_row];
    w->in.signal = signal_code(row);
    w->in.streamed = is_signal(row->event);
    w->in.stream = facts->streams;
    write_branch(w, facts->written->condition, when, to);
    w->in.streamed = false;
}

static uint32_t add_entry(flow *f) {
    label entry = put_entry(f->w);
    PUSH(f->w->build->memory, f->entries, entry);
    return (uint32_t)f->entries.count - 1;
}

static uint32_t add_step(flow *f, const statement *written, npc_standing kind, uint32_t index) {
    builder *build = f->w->build;
    npc_step_row row = {.kind = kind, .index = index, .line = line_word(build, written->at)};
    PUSH(build->memory, build->steps, row);
    return (uint32_t)build->steps.count - 1;
}

static npc_step_row *step_at(const flow *f, uint32_t step) {
    return &f->w->build->steps.items[step];
}

static void stand_at(const flow *f, uint32_t step) {
    emit(f->w, NPC_DO_stand, step, 0, 0, 0);
}

static void write_task(flow *f, const statement *written) {
    uint32_t step = add_step(f, written, NPC_AT_TASK, f->use++);
    stand_at(f, step);
    step_at(f, step)->check = f->around.entry;
    step_at(f, step)->next = add_entry(f);
}

static void write_wait(flow *f, const statement *written) {
    writer *w = f->w;
    uint32_t step = add_step(f, written, NPC_AT_WAIT, 0);
    label over = new_label(w);
    emit_if(w, NPC_DO_wait, write_value(w, written->value, over), 0, 0, true, over);
    stand_at(f, step);
    put_label(w, over);
    step_at(f, step)->next = add_entry(f);
}

/* The leaf watches the agent's own keys for it. */
static void write_wait_until(flow *f, const statement *written) {
    writer *w = f->w;
    uint32_t step = add_step(f, written, NPC_AT_WAIT_UNTIL, 0);
    label over = new_label(w);
    step_at(f, step)->check = add_entry(f);
    w->in.watch = WATCH_SHARED_KEYS;
    write_branch(w, written->value, true, over);
    w->in.watch = WATCH_NOTHING;
    stand_at(f, step);
    put_label(w, over);
}

static void write_wait_for(flow *f, const statement *written) {
    writer *w = f->w;
    uint32_t row = f->trigger++;
    uint32_t step = add_step(f, written, NPC_AT_WAIT_FOR, signal_code(&w->build->triggers.items[row]));
    label over = new_label(w);
    stand_at(f, step);
    step_at(f, step)->check = add_entry(f);
    write_trigger_condition(w, row, true, over);
    emit_return(w, true);
    put_label(w, over);
    emit(w, NPC_DO_notice, 0, 0, 0, 0);
}

static void write_steps(flow *f, const block *body);

static void write_if(flow *f, const statement *written) {
    writer *w = f->w;
    label otherwise = new_label(w);
    label end = new_label(w);
    write_branch(w, written->value, false, otherwise);
    write_steps(f, &written->then);
    emit_jump(w, end);
    put_label(w, otherwise);
    write_steps(f, &written->otherwise);
    put_label(w, end);
}

static void write_try(flow *f, const statement *written) {
    writer *w = f->w;
    catcher outer = f->around;
    label end = new_label(w);
    catcher own = {new_label(w), (uint32_t)f->entries.count};
    PUSH(w->build->memory, f->entries, own.caught);
    f->around = own;
    write_steps(f, &written->then);
    f->around = outer;
    emit_jump(w, end);
    put_label(w, own.caught);
    f->entries.items[own.entry] = put_entry(w);
    emit(w, NPC_DO_catch, f->loops, line_word(w->build, written->at), 0, 0);
    write_steps(f, &written->otherwise);
    put_label(w, end);
}

/* Something that a loop keeps from lap to lap. */
static place loop_variable(flow *f, type of) {
    writer *w = f->w;
    if (!f->leaf) {
        return register_for(w, of);
    }
    local_name name = {f->leaf->resume ? f->leaf->index : f->leaf->layer,
                       f->leaf->resume ? LOCAL_OF_KEPT_LOOP : LOCAL_OF_LOOP, (uint32_t)f->variables.count};
    uint32_t local = local_for(w->build, name, plain_field(w, of));
    PUSH(w->build->memory, f->variables, local);
    return local_place(w->build, local);
}

typedef struct loop {
    const statement *written;
    place count;   /* the laps that are left, or the index of a `for` */
    place element; /* of a `for` */
    place list;
    label end;
} loop;

static type element_type(const statement *written) {
    const type *element = written->value->type.element;
    return element ? *element : written->each->type;
}

static loop begin_loop(flow *f, const statement *written) {
    writer *w = f->w;
    loop begun = {.written = written, .end = new_label(w)};
    if (written->kind == STATEMENT_WHILE || !written->value) {
        return begun;
    }
    bool is_for = written->kind == STATEMENT_FOR;
    begun.count = loop_variable(f, (type){.base = NPC_TYPE_INT});
    emit_put(w, begun.count, is_for ? constant_int(w->build, 0) : write_value(w, written->value, begun.end),
             scalar_field(w, NPC_TYPE_INT));
    if (is_for) {
        begun.element = loop_variable(f, element_type(written));
        w->build->variables[written->each->number] = begun.element;
    }
    if (written->counter) {
        w->build->variables[written->counter->number] = begun.count;
    }
    return begun;
}

/* Goes to its end if it asks for no more laps. */
static void write_check(writer *w, loop *checked) {
    const statement *written = checked->written;
    if (written->kind == STATEMENT_WHILE) {
        write_branch(w, written->value, false, checked->end);
    } else if (written->kind == STATEMENT_FOR) {
        checked->list = write_value(w, written->value, checked->end);
        emit_less(w, NPC_TYPE_INT, checked->count, checked->list, 0, false, checked->end);
    } else if (written->value) {
        emit_less(w, NPC_TYPE_INT, constant_int(w->build, 0), checked->count, 0, false, checked->end);
    }
}

static void write_lap(flow *f, const loop *checked) {
    writer *w = f->w;
    const statement *written = checked->written;
    bool is_for = written->kind == STATEMENT_FOR;
    if (is_for) {
        emit(w, NPC_DO_element, checked->element, checked->list, plain_field(w, written->value->type), checked->count);
    }
    if (is_for && f->leaf) {
        emit(w, NPC_DO_note_element, checked->element, checked->count, plain_field(w, element_type(written)),
             line_word(w->build, written->at));
    }
    label outer_end = f->loop_end;
    f->loop_end = checked->end;
    f->loops++;
    write_steps(f, &written->then);
    f->loops--;
    f->loop_end = outer_end;
    if (checked->count) {
        emit(w, NPC_DO_add_int, checked->count, checked->count, constant_int(w->build, is_for ? 1 : -1), 0);
    }
}

static void write_loop(flow *f, const statement *written) {
    writer *w = f->w;
    loop begun = begin_loop(f, written);
    label top = new_label(w);
    uint32_t step = 0;
    if (f->leaf) {
        emit(w, NPC_DO_reach_loop, f->loops, 0, 0, 0);
        step = add_step(f, written, NPC_AT_LAP, 0);
        step_at(f, step)->check = add_entry(f);
    }
    put_label(w, top);
    write_check(w, &begun);
    if (f->leaf) {
        label lap = new_label(w);
        uint32_t line = written->kind == STATEMENT_FOR ? 0 : step_at(f, step)->line;
        emit_if(w, NPC_DO_lap, f->loops, line, begun.count ? begun.count : constant_int(w->build, 0), true, lap);
        stand_at(f, step);
        put_label(w, lap);
    }
    write_lap(f, &begun);
    emit(w, NPC_DO_loop, 0, 0, 0, top);
    if (f->leaf) {
        stand_at(f, step);
    }
    put_label(w, begun.end);
}

static void write_step(flow *f, const statement *written) {
    switch (written->kind) {
    case STATEMENT_IF:
        write_if(f, written);
        break;
    case STATEMENT_TASK:
        write_task(f, written);
        break;
    case STATEMENT_WAIT:
        write_wait(f, written);
        break;
    case STATEMENT_WAIT_UNTIL:
        write_wait_until(f, written);
        break;
    case STATEMENT_WAIT_FOR:
        write_wait_for(f, written);
        break;
    case STATEMENT_WAIT_FOREVER:
        stand_at(f, add_step(f, written, NPC_AT_FOREVER, 0));
        break;
    case STATEMENT_FAIL:
        emit(f->w, f->around.entry ? NPC_DO_jump : NPC_DO_fail, 0, 0, 0, f->around.entry ? f->around.caught : 0);
        break;
    case STATEMENT_REPEAT:
    case STATEMENT_WHILE:
    case STATEMENT_FOR:
        write_loop(f, written);
        break;
    case STATEMENT_BREAK:
        emit_jump(f->w, f->loop_end);
        break;
    case STATEMENT_TRY:
        write_try(f, written);
        break;
    default:
        write_simple_statement(f->w, written);
    }
}

static void write_steps(flow *f, const block *body) {
    for (size_t i = 0; i < body->count; i++) {
        size_t mark = registers_taken(f->w);
        write_step(f, body->items[i]);
        release_registers(f->w, mark);
    }
}

void write_block(writer *w, const block *body) {
    flow f = {.w = w};
    write_steps(&f, body);
}

static void write_entry_search(const flow *f, uint32_t first, uint32_t end) {
    if (end - first == 1) {
        emit_jump(f->w, f->entries.items[first]);
        return;
    }
    uint32_t middle = first + (end - first) / 2;
    label lower = new_label(f->w);
    emit_if(f->w, NPC_DO_if_entry_below, middle, 0, 0, true, lower);
    write_entry_search(f, middle, end);
    put_label(f->w, lower);
    write_entry_search(f, first, middle);
}

static void reverse(instruction *code, size_t count) {
    for (size_t i = 0; i < count / 2; i++) {
        instruction other = code[count - 1 - i];
        code[count - 1 - i] = code[i];
        code[i] = other;
    }
}

/* What other leaves left in the variables must not show in an archive or a hash, so a beginning clears them. */
static void write_opening(flow *f) {
    writer *w = f->w;
    size_t body = w->code.count;
    label start = f->entries.items[0];
    w->unreachable = false;
    f->entries.items[0] = new_label(w);
    write_entry_search(f, 0, (uint32_t)f->entries.count);
    put_label(w, f->entries.items[0]);
    for (size_t i = 0; i < f->variables.count; i++) {
        uint32_t local = f->variables.items[i];
        emit(w, NPC_DO_clear, local_place(w->build, local), 0, w->build->local_likes.items[local], 0);
    }
    emit_jump(w, start);
    reverse(w->code.items, body);
    reverse(w->code.items + body, w->code.count - body);
    reverse(w->code.items, w->code.count);
}

void write_schedule(builder *build, npc_leaf_row *leaf) {
    const state *owner = state_at(build, leaf->state);
    const state_facts *facts = &build->facts[leaf->state];
    size_t first_step = build->steps.count;
    flow f = {.w = begin_routine(build, WATCH_NOTHING),
              .leaf = owner,
              .use = facts->schedule_uses,
              .trigger = facts->schedule_triggers};
    (void)add_entry(&f);
    write_steps(&f, &owner->schedule);
    emit(f.w, NPC_DO_done, 0, 0, 0, 0);
    write_opening(&f);
    leaf->schedule = end_routine(f.w, true);
    leaf->steps = range_since(first_step, build->steps.count);
    leaf->variables = (npc_range){add_list(build, f.variables.items, f.variables.count), (uint32_t)f.variables.count};
}
