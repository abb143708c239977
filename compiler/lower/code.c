/* Blocks and schedules as instructions, and the uses of tasks. */
#include "lower/builder.h"

typedef struct code_writer {
    builder *build;
    const state *leaf; /* NULL in a block */
    uint32_t fingerprint;
    uint64_t wait_reads;
    bool waits, can_fail;
} code_writer;

static uint32_t node_fingerprint(const builder *build, uint32_t node) {
    return build->facts.items[node].fingerprint;
}

static uint32_t list_fingerprint(const builder *build, const char *name, npc_range list) {
    uint32_t fingerprint = npc_hash_text(name);
    for (uint32_t i = 0; i < list.count; i++) {
        fingerprint = fingerprint_add(fingerprint, node_fingerprint(build, build->lists.items[list.first + i]));
    }
    return fingerprint;
}

uint32_t lower_use(builder *build, const invocation *call, npc_use_row use) {
    const expr *inputs[NPC_MAX_PARAMETERS];
    uint32_t outputs[NPC_MAX_PARAMETERS];
    size_t input_count = 0;
    size_t output_count = 0;
    uint32_t written = 0;
    for (size_t i = 0; i < call->arguments.count; i++) {
        const expr *argument = call->arguments.items[i];
        if (call->callee->parameters.items[i]->out) {
            outputs[output_count++] = argument->field->index;
            written = fingerprint_add(written, key_fingerprint(argument->field));
        } else {
            inputs[input_count++] = argument;
        }
    }
    npc_range arguments = lower_exprs(build, inputs, input_count);
    use.callee = lower_callee(build, call->callee);
    use.arguments = arguments.first;
    use.outputs = add_list(build, outputs, output_count);
    use.fingerprint = fingerprint_add(list_fingerprint(build, call->callee->is.name, arguments), written);

    path_use *path = &build->paths[use.state];
    const npc_callee_row *callee = &build->callees.items[use.callee];
    uint32_t end = path->task_bytes + callee->args.size + callee->state.size;
    use.slot = path->runs;
    use.offset = path->task_bytes;
    require_within(build, build->subject->states.items[use.state]->is.at, end, NPC_MAX_REGION,
                   "bytes of arguments and memory in the tasks of one path");
    build->head.task_bytes = end > build->head.task_bytes ? end : build->head.task_bytes;
    build->head.task_slots = use.slot >= build->head.task_slots ? use.slot + 1 : build->head.task_slots;
    /* A schedule's tasks run one after another, so they share a slot. */
    if (!(use.flags & NPC_USE_STEP)) {
        path->runs++;
        path->task_bytes = end;
    }
    PUSH(build->memory, build->uses, use);
    return use.fingerprint;
}

npc_trigger_row lower_signal_trigger(builder *build, const trigger *item) {
    npc_trigger_row row = {.event = item->event};
    row.index = item->run ? noted_row(build, item->run, 0) : lower_signal(build, item->signal);
    build->on_signal = true;
    row.condition = lower_expr(build, item->condition);
    build->on_signal = false;
    return row;
}

static uint32_t emit(code_writer *out, npc_opcode op, uint32_t a, uint32_t b, const statement *from) {
    npc_code_row row = {op, a, b, from && from->at.file ? span_line(from->at) : 0};
    PUSH(out->build->memory, out->build->code, row);
    out->fingerprint = fingerprint_add(out->fingerprint, op);
    return (uint32_t)out->build->code.count - 1;
}

static uint32_t operand(code_writer *out, const expr *value) {
    uint32_t node = lower_expr(out->build, value);
    out->fingerprint = fingerprint_add(out->fingerprint, node_fingerprint(out->build, node));
    return node;
}

static void write_call(code_writer *out, const statement *step) {
    builder *build = out->build;
    const invocation *call = &step->call;
    bool raises = step->kind == STATEMENT_RAISE;
    npc_range arguments = lower_exprs(build, call->arguments.items, call->arguments.count);
    uint32_t subject = raises ? lower_signal(build, call->signal) : lower_callee(build, call->callee);
    const char *name = raises ? call->signal->is.name : call->callee->is.name;
    out->fingerprint = fingerprint_add(out->fingerprint, list_fingerprint(build, name, arguments));
    (void)emit(out, raises ? NPC_DO_RAISE : NPC_DO_ACTION, subject, arguments.first, step);
}

static void write_task(code_writer *out, const statement *step) {
    builder *build = out->build;
    npc_use_row use = {.state = out->leaf->index, .flags = NPC_USE_STEP, .line = span_line(step->at)};
    use.label = add_text(build, step->call.callee->is.name);
    uint32_t row = (uint32_t)build->uses.count;
    out->fingerprint = fingerprint_add(out->fingerprint, lower_use(build, &step->call, use));
    (void)emit(out, NPC_DO_TASK, row, 0, step);
}

static void write_wait_for(code_writer *out, const statement *step) {
    builder *build = out->build;
    const trigger *awaited = &step->awaited;
    npc_trigger_row row = lower_signal_trigger(build, awaited);
    uint32_t name = npc_hash_text(awaited->run ? awaited->run->label : awaited->signal->is.name);
    out->fingerprint =
        fingerprint_add(fingerprint_add(out->fingerprint, name + row.event), node_fingerprint(build, row.condition));
    PUSH(build->memory, build->triggers, row);
    (void)emit(out, NPC_DO_WAIT_FOR, (uint32_t)build->triggers.count - 1, 0, step);
}

static void write_statements(code_writer *out, const block *body);

static void write_if(code_writer *out, const statement *step) {
    builder *build = out->build;
    uint32_t jump = emit(out, NPC_DO_UNLESS, operand(out, step->value), 0, step);
    write_statements(out, &step->then);
    if (step->otherwise.count > 0) {
        uint32_t over = emit(out, NPC_DO_JUMP, 0, 0, step);
        build->code.items[jump].b = over + 1;
        jump = over;
        write_statements(out, &step->otherwise);
    }
    build->code.items[jump].b = (uint32_t)build->code.count;
    out->fingerprint = fingerprint_add(out->fingerprint, NPC_DO_END);
}

static void write_statement(code_writer *out, const statement *step) {
    switch (step->kind) {
    case STATEMENT_ASSIGN:
        out->fingerprint = fingerprint_add(out->fingerprint, key_fingerprint(step->key));
        (void)emit(out, NPC_DO_ASSIGN, step->key->index, operand(out, step->value), step);
        break;
    case STATEMENT_ACTION:
    case STATEMENT_RAISE:
        write_call(out, step);
        break;
    case STATEMENT_IF:
        write_if(out, step);
        break;
    case STATEMENT_TASK:
        write_task(out, step);
        break;
    case STATEMENT_WAIT:
        (void)emit(out, NPC_DO_WAIT, operand(out, step->value), 0, step);
        break;
    case STATEMENT_WAIT_UNTIL: {
        uint32_t node = operand(out, step->value);
        out->wait_reads |= out->build->facts.items[node].reads;
        (void)emit(out, NPC_DO_WAIT_UNTIL, node, 0, step);
        break;
    }
    case STATEMENT_WAIT_FOR:
        write_wait_for(out, step);
        break;
    default:
        (void)emit(out, step->kind == STATEMENT_FAIL ? NPC_DO_FAIL : NPC_DO_WAIT_FOREVER, 0, 0, step);
        break;
    }
    out->waits |= step->kind == STATEMENT_WAIT;
    out->can_fail |= step->kind == STATEMENT_TASK || step->kind == STATEMENT_FAIL;
}

static void write_statements(code_writer *out, const block *body) {
    for (size_t i = 0; i < body->count; i++) {
        write_statement(out, body->items[i]);
    }
}

static uint32_t write_to_end(code_writer *out, const block *body) {
    uint32_t first = (uint32_t)out->build->code.count;
    write_statements(out, body);
    (void)emit(out, NPC_DO_END, 0, 0, NULL);
    return first;
}

uint32_t lower_block(builder *build, const block *body) {
    code_writer out = {.build = build};
    return body->count ? write_to_end(&out, body) : 0;
}

bool lower_schedule(builder *build, const state *leaf, npc_leaf_row *row) {
    code_writer out = {.build = build, .leaf = leaf};
    row->schedule = leaf->has_schedule ? write_to_end(&out, &leaf->schedule) : 0;
    row->fingerprint = out.fingerprint;
    row->wake_low = (uint32_t)out.wait_reads;
    row->wake_high = (uint32_t)(out.wait_reads >> 32);
    row->wait_slot = out.waits ? build->paths[leaf->index].timers++ : NPC_NO_INDEX;
    return out.can_fail;
}
