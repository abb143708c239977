/* npc_verify: instructions, triggers, timers, latches and task uses, apart from where they stand. */
#include "verify.h"

bool npc_verify_entry(npc_verifier *verifier, uint32_t start) {
    const npc_behavior *tables = verifier->tables;
    return verify_that(verifier, start < tables->code_count && (start == 0 || tables->code[start - 1].op == NPC_DO_END),
                       "a block or a schedule starts in the wrong place");
}

bool npc_verify_block(npc_verifier *verifier, uint32_t start) {
    const npc_code_row *code = verifier->tables->code;
    bool sound = npc_verify_entry(verifier, start);
    for (uint32_t i = start; sound && code[i].op != NPC_DO_END; i++) {
        sound = verify_that(verifier, code[i].op < NPC_DO_TASK, "a block holds a step") && verify_spend(verifier, 1);
    }
    return sound;
}

static bool verify_names_callee(npc_verifier *verifier, uint32_t callee, uint32_t kind, uint32_t arguments) {
    const npc_behavior *tables = verifier->tables;
    return verify_that(verifier, callee < tables->callee_count && tables->callees[callee].kind == kind,
                       kind == NPC_TASK ? "it names no task" : "it names no action") &&
           npc_verify_arguments(verifier, arguments, tables->callees[callee].args.fields);
}

/* `end` is the END that closes the instruction's block or schedule. */
static bool verify_instruction(npc_verifier *verifier, uint32_t index, uint32_t end) {
    const npc_behavior *tables = verifier->tables;
    const npc_code_row *row = &tables->code[index];
    const npc_range keys = tables->head.keys.fields;
    switch (row->op) {
    case NPC_DO_ASSIGN:
        return verify_that(verifier, row->a < keys.count, "its key is out of range") &&
               npc_verify_typed(verifier, row->b, tables->fields[keys.first + row->a].type);
    case NPC_DO_ACTION:
        return verify_names_callee(verifier, row->a, NPC_ACTION, row->b);
    case NPC_DO_RAISE:
        return verify_that(verifier, row->a < tables->signal_count, "its signal is out of range") &&
               npc_verify_arguments(verifier, row->b, tables->signals[row->a].payload.fields);
    case NPC_DO_UNLESS:
    case NPC_DO_JUMP:
        return verify_that(verifier, row->b > index && row->b <= end, "it does not jump forward within its block") &&
               (row->op == NPC_DO_JUMP || npc_verify_typed(verifier, row->a, NPC_TYPE_BOOL));
    case NPC_DO_TASK:
        return verify_that(verifier, row->a < tables->use_count, "its task use is out of range");
    case NPC_DO_WAIT:
        return npc_verify_typed(verifier, row->a, NPC_TYPE_DURATION);
    case NPC_DO_WAIT_UNTIL:
        return npc_verify_typed(verifier, row->a, NPC_TYPE_BOOL);
    case NPC_DO_WAIT_FOR:
        return verify_that(verifier, row->a < tables->trigger_count, "its trigger is out of range");
    default:
        return verify_that(verifier, row->op < NPC_DO_COUNT, "its operation is unknown");
    }
}

static bool verify_instructions(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    uint32_t end = tables->code_count - 1;
    verify_at(verifier, "the code", NPC_NO_INDEX);
    bool sound = verify_that(verifier, tables->code[0].op == NPC_DO_END && tables->code[end].op == NPC_DO_END,
                             "it does not start and end with END");
    for (uint32_t i = end; sound && i > 0; i--) {
        end = tables->code[i].op == NPC_DO_END ? i : end;
        verify_at(verifier, "instruction", i);
        sound = verify_instruction(verifier, i, end);
    }
    return sound;
}

/* How many things the index of a trigger with that event can name. */
static uint32_t verify_event_extent(const npc_behavior *tables, uint32_t event) {
    switch (event) {
    case NPC_ON_SIGNAL:
        return tables->signal_count;
    case NPC_ON_PERCEPTION:
    case NPC_ON_FORGOTTEN:
        return tables->sense_count;
    case NPC_ON_SUCCEEDED:
    case NPC_ON_RUN_FAILED:
        return tables->use_count;
    case NPC_ON_AFTER:
        return tables->timer_count;
    case NPC_ON_BECAME:
        return tables->latch_count;
    default:
        return 1;
    }
}

static bool verify_trigger(npc_verifier *verifier, const npc_trigger_row *trigger) {
    return verify_that(verifier, trigger->event < NPC_ON_COUNT, "its event is unknown") &&
           verify_that(verifier, trigger->index < verify_event_extent(verifier->tables, trigger->event),
                       "its index is out of range") &&
           npc_verify_typed(verifier, trigger->condition, NPC_TYPE_BOOL);
}

static bool verify_timer(npc_verifier *verifier, const npc_timer_row *timer) {
    return verify_that(verifier, timer->every <= 1, "it is neither an `every` nor an `after`") &&
           verify_that(verifier, timer->slot < verifier->tables->head.timer_slots, "its slot is out of range") &&
           npc_verify_typed(verifier, timer->duration, NPC_TYPE_DURATION) && npc_verify_block(verifier, timer->block);
}

static bool verify_latch(npc_verifier *verifier, const npc_latch_row *latch) {
    return verify_that(verifier, latch->slot < verifier->tables->head.latch_slots, "its slot is out of range") &&
           npc_verify_typed(verifier, latch->condition, NPC_TYPE_BOOL);
}

static bool verify_output(npc_verifier *verifier, const npc_field_row *out, uint32_t key) {
    const npc_range keys = verifier->tables->head.keys.fields;
    if (!verify_that(verifier, key < keys.count, "an `out` key is out of range")) {
        return false;
    }
    const npc_field_row *field = &verifier->tables->fields[keys.first + key];
    bool widens = out->type == NPC_TYPE_INT && field->type == NPC_TYPE_FLOAT;
    return verify_that(
        verifier, widens || (field->type == out->type && (out->type != NPC_TYPE_ENUM || field->extent == out->extent)),
        "an `out` key has the wrong type");
}

static bool verify_outputs(npc_verifier *verifier, const npc_use_row *use) {
    const npc_behavior *tables = verifier->tables;
    const npc_range state = tables->callees[use->callee].state.fields;
    bool sound = verify_list(verifier, use->outputs, 0);
    for (uint32_t i = 0, next = use->outputs; sound && i < state.count; i++) {
        const npc_field_row *field = &tables->fields[state.first + i];
        if (field->flags & NPC_FIELD_OUT) {
            sound = verify_list(verifier, next, 1) && verify_output(verifier, field, tables->lists[next]);
            next++;
        }
    }
    return sound;
}

static bool verify_use(npc_verifier *verifier, const npc_use_row *use) {
    const npc_behavior *tables = verifier->tables;
    if (!verify_names_callee(verifier, use->callee, NPC_TASK, use->arguments)) {
        return false;
    }
    const npc_callee_row *task = &tables->callees[use->callee];
    return verify_that(verifier, use->state < tables->state_count, "its state is out of range") &&
           verify_that(verifier, use->flags < 2 * NPC_USE_FAILED_HEARD, "its flags are unknown") &&
           npc_verify_text(verifier, use->label, UINT32_MAX) &&
           verify_that(verifier, use->slot < tables->head.task_slots, "its slot is out of range") &&
           verify_that(verifier,
                       use->offset % 8 == 0 &&
                           verify_fits(use->offset, task->args.size + task->state.size, tables->head.task_bytes),
                       "its data is out of range") &&
           verify_outputs(verifier, use);
}

bool npc_verify_code(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    bool sound = verify_instructions(verifier);
    for (uint32_t i = 0; sound && i < tables->trigger_count; i++) {
        verify_at(verifier, "trigger", i);
        sound = verify_trigger(verifier, &tables->triggers[i]);
    }
    for (uint32_t i = 0; sound && i < tables->timer_count; i++) {
        verify_at(verifier, "timer", i);
        sound = verify_timer(verifier, &tables->timers[i]);
    }
    for (uint32_t i = 0; sound && i < tables->latch_count; i++) {
        verify_at(verifier, "latch", i);
        sound = verify_latch(verifier, &tables->latches[i]);
    }
    for (uint32_t i = 0; sound && i < tables->use_count; i++) {
        verify_at(verifier, "task use", i);
        sound = verify_use(verifier, &tables->uses[i]);
    }
    return sound;
}
