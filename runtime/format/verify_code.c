/* npc_verify: the routines, and each instruction against what <npc/operations.h> says of its operation. */
#include "verify.h"

/* An instruction, with its subject: a field, or else a record. */
typedef struct verify_instruction {
    const npc_routine_row *routine;
    const npc_code_row *code;
    uint32_t before, after; /* how many instructions its routine has there */
    const npc_field_row *field;
    const npc_record *record;
} verify_instruction;

static uint32_t verify_opcode(const npc_code_row *code) {
    return code->op & ~(uint32_t)NPC_CODE_NEGATED;
}

static bool verify_is_argument(const npc_code_row *code) {
    return code->op == NPC_DO_argument || code->op == NPC_DO_argument_if;
}

/* How many rows an operand of that kind can name. */
static uint32_t verify_row_count(const npc_behavior *tables, npc_operand kind) {
    const uint32_t counts[NPC_OPERAND_MEMORY + 1] = {
        [NPC_OPERAND_FIELD] = tables->field_count,         [NPC_OPERAND_KEY] = npc_key_count(tables),
        [NPC_OPERAND_QUERY] = tables->callee_count,        [NPC_OPERAND_USE] = tables->use_count,
        [NPC_OPERAND_SIGNAL] = tables->signal_count,       [NPC_OPERAND_ACTION] = tables->callee_count,
        [NPC_OPERAND_SENSE] = tables->sense_count,         [NPC_OPERAND_GROUP] = tables->group_count,
        [NPC_OPERAND_TOKENS] = tables->tokens_count,       [NPC_OPERAND_STATE] = tables->state_count,
        [NPC_OPERAND_LEAF] = tables->leaf_count,           [NPC_OPERAND_TIMER] = tables->timer_count,
        [NPC_OPERAND_LATCH] = tables->latch_count,         [NPC_OPERAND_STEP] = tables->step_count,
        [NPC_OPERAND_CANDIDATE] = tables->candidate_count, [NPC_OPERAND_ROUTINE] = tables->routine_count,
        [NPC_OPERAND_MEMORY] = NPC_MEMORY_CURSORS,
    };
    return counts[kind];
}

/* A provider reads all of its arguments, so each must have been set, and as what it is. */
static bool verify_call(npc_verifier *verifier, const verify_instruction *at, const npc_callee_row *callee,
                        uint32_t kind) {
    npc_range fields = callee->args.fields;
    bool given = fields.count <= at->before;
    for (uint32_t i = 0; given && i < fields.count; i++) {
        const npc_code_row *argument = at->code - fields.count + i;
        given = verify_is_argument(argument) && argument->c == fields.first + i && argument->d == i;
    }
    return verify_that(verifier, callee->kind == kind, "its callee is of another kind") &&
           verify_that(verifier, given, "its arguments do not stand right before it");
}

/* It also finds the subject. */
static bool verify_row_operand(npc_verifier *verifier, verify_instruction *at, npc_operand kind, uint32_t row) {
    const npc_behavior *tables = verifier->tables;
    if (!verify_that(verifier, kind <= NPC_OPERAND_NUMBER || row < verify_row_count(tables, kind),
                     "an operand is out of range")) {
        return false;
    }
    switch (kind) {
    case NPC_OPERAND_FIELD:
    case NPC_OPERAND_KEY:
        at->field = &tables->fields[row];
        return true;
    case NPC_OPERAND_QUERY:
        if (!verify_call(verifier, at, &tables->callees[row], NPC_QUERY)) {
            return false;
        }
        at->field = &tables->fields[tables->callees[row].state.fields.first];
        return true;
    case NPC_OPERAND_ACTION:
        return verify_call(verifier, at, &tables->callees[row], NPC_ACTION);
    case NPC_OPERAND_USE:
        at->record = &tables->callees[tables->uses[row].callee].args;
        return true;
    case NPC_OPERAND_SIGNAL:
        at->record = &tables->signals[row].payload;
        return true;
    case NPC_OPERAND_ROUTINE:
        return npc_verify_routine(verifier, row, (npc_rank)at->routine->rank) &&
               verify_that(verifier, tables->routines[row].depth < at->routine->depth,
                           "it calls a routine that is no shallower");
    default:
        return true;
    }
}

static bool verify_plain_place(npc_verifier *verifier, const verify_instruction *at, uint32_t place, npc_type type,
                               npc_use_of_place use) {
    npc_field_row field = {.type = type};
    field.size = npc_field_value_size(&field);
    return npc_verify_place(verifier, at->routine, place, &field, use);
}

/* An int, or a member of any enum. */
static bool verify_word(npc_verifier *verifier, const verify_instruction *at, uint32_t place) {
    static const npc_field_row word = {.type = NPC_TYPE_INT, .size = 4};
    return npc_verify_place(verifier, at->routine, place, &word, NPC_PLACE_COMPARED);
}

static bool verify_subject_place(npc_verifier *verifier, const verify_instruction *at, npc_operand kind,
                                 uint32_t place) {
    uint32_t opcode = verify_opcode(at->code);
    if (!at->field) {
        return at->record && npc_verify_record_place(verifier, at->routine, place, at->record);
    }
    if (kind == NPC_OPERAND_ELEMENT || kind == NPC_OPERAND_TO_ELEMENT) {
        return verify_that(verifier, at->field->type == NPC_TYPE_LIST, "its subject is no list") &&
               npc_verify_place(verifier, at->routine, place, &verifier->tables->fields[at->field->element],
                                kind == NPC_OPERAND_ELEMENT ? NPC_PLACE_ELEMENT : NPC_PLACE_WRITTEN);
    }
    bool viewed = opcode == NPC_DO_element || opcode == NPC_DO_answer || opcode == NPC_DO_note_element ||
                  verify_is_argument(at->code);
    npc_use_of_place use = kind == NPC_OPERAND_TO_WHOLE   ? NPC_PLACE_WHOLE
                           : kind == NPC_OPERAND_TO_VALUE ? NPC_PLACE_WRITTEN
                           : viewed                       ? NPC_PLACE_VIEWED
                                                          : NPC_PLACE_COPIED;
    return npc_verify_place(verifier, at->routine, place, at->field, use);
}

static bool verify_reference_operand(npc_verifier *verifier, const verify_instruction *at, uint32_t area) {
    const npc_behavior *tables = verifier->tables;
    uint32_t reference = area - NPC_AREA_REFERENCES;
    if (at->code->op == NPC_DO_reach) {
        return verify_that(verifier,
                           reference >= tables->head.text_references && reference < tables->reference_count &&
                               tables->references[reference] == at->code->b,
                           "the reference is not that key's");
    }
    return verify_that(verifier, verify_within(at->routine->texts, reference),
                       "the reference is not among its routine's") &&
           verify_that(verifier, !at->field || at->field->type == NPC_TYPE_STRING, "its subject is no string");
}

static bool verify_jump(npc_verifier *verifier, const verify_instruction *at, bool back, uint32_t distance) {
    if (!verify_that(verifier, back ? distance <= at->before : distance > 0 && distance <= at->after,
                     "it jumps out of its routine, or to itself")) {
        return false;
    }
    const npc_code_row *target = back ? at->code - distance : at->code + distance;
    return verify_that(verifier, target == at->code - at->before || !verify_is_argument(target - 1),
                       "it jumps past an argument");
}

static bool verify_other_operand(npc_verifier *verifier, const verify_instruction *at, npc_operand kind,
                                 uint32_t word) {
    static const uint8_t types[NPC_OPERAND_END + 1] = {
        [NPC_OPERAND_BOOL] = NPC_TYPE_BOOL,        [NPC_OPERAND_INT] = NPC_TYPE_INT,
        [NPC_OPERAND_FLOAT] = NPC_TYPE_FLOAT,      [NPC_OPERAND_DURATION] = NPC_TYPE_DURATION,
        [NPC_OPERAND_ENTITY] = NPC_TYPE_ENTITY,    [NPC_OPERAND_VEC3] = NPC_TYPE_VEC3,
        [NPC_OPERAND_TEXT] = NPC_TYPE_STRING,      [NPC_OPERAND_TO_INT] = NPC_TYPE_INT,
        [NPC_OPERAND_TO_FLOAT] = NPC_TYPE_FLOAT,   [NPC_OPERAND_TO_DURATION] = NPC_TYPE_DURATION,
        [NPC_OPERAND_TO_ENTITY] = NPC_TYPE_ENTITY, [NPC_OPERAND_TO_VEC3] = NPC_TYPE_VEC3};
    if (types[kind]) {
        return verify_plain_place(verifier, at, word, (npc_type)types[kind],
                                  kind >= NPC_OPERAND_TO_INT ? NPC_PLACE_WRITTEN : NPC_PLACE_COPIED);
    }
    switch (kind) {
    case NPC_OPERAND_WORD:
        return verify_word(verifier, at, word);
    case NPC_OPERAND_TO_REFERENCE:
        return verify_reference_operand(verifier, at, word);
    case NPC_OPERAND_JUMP:
    case NPC_OPERAND_BACK:
        return verify_jump(verifier, at, kind == NPC_OPERAND_BACK, word);
    case NPC_OPERAND_END:
        return true;
    default:
        return verify_subject_place(verifier, at, kind, word);
    }
}

/* The trace follows what a fault is about. */
static bool verify_fault(npc_verifier *verifier, uint32_t fault, uint32_t about) {
    static const uint8_t kinds[NPC_FAULT_COUNT] = {
        [NPC_FAULT_ASSIGN] = NPC_OPERAND_KEY,      [NPC_FAULT_ACTION] = NPC_OPERAND_ACTION,
        [NPC_FAULT_RAISE] = NPC_OPERAND_SIGNAL,    [NPC_FAULT_QUEUE_FULL] = NPC_OPERAND_SIGNAL,
        [NPC_FAULT_ARGUMENT] = NPC_OPERAND_USE,    [NPC_FAULT_LIST_FULL] = NPC_OPERAND_KEY,
        [NPC_FAULT_INDEX] = NPC_OPERAND_KEY,       [NPC_FAULT_RECEIVER] = NPC_OPERAND_SIGNAL,
        [NPC_FAULT_PROMISE] = NPC_OPERAND_STATE,   [NPC_FAULT_WORK] = NPC_OPERAND_STATE,
        [NPC_FAULT_ASSUMPTION] = NPC_OPERAND_STATE};
    return verify_that(verifier,
                       fault < NPC_FAULT_COUNT && about < verify_row_count(verifier->tables, (npc_operand)kinds[fault]),
                       "the fault is unknown, or about nothing");
}

/* The interpreter compares the code with that of the signal at hand, so the field must be of that one's payload. */
static bool verify_payload_field(npc_verifier *verifier, uint32_t code, uint32_t field) {
    uint32_t event = NPC_SIGNAL_EVENT(code);
    const npc_signal_row *rows = event == NPC_ON_SIGNAL ? verifier->tables->signals : verifier->tables->senses;
    return npc_verify_event(verifier, event, NPC_SIGNAL_INDEX(code)) &&
           verify_that(verifier,
                       event <= NPC_ON_FORGOTTEN && verify_within(rows[NPC_SIGNAL_INDEX(code)].payload.fields, field),
                       "the signal has no such field");
}

/* What some operations need beyond the kinds of their operands. */
static bool verify_operation(npc_verifier *verifier, const verify_instruction *at) {
    const npc_behavior *tables = verifier->tables;
    const npc_code_row *code = at->code;
    switch (verify_opcode(code)) {
    case NPC_DO_fault:
        return verify_fault(verifier, code->a, code->b);
    case NPC_DO_remove_at:
        return verify_that(verifier, tables->fields[code->b].type == NPC_TYPE_LIST, "its subject is no list");
    case NPC_DO_it:
    case NPC_DO_it_text:
        return verify_payload_field(verifier, code->b, code->c);
    case NPC_DO_argument:
    case NPC_DO_argument_if:
        return verify_that(verifier, code->d < NPC_MAX_PARAMETERS, "there are too many arguments") &&
               verify_that(verifier,
                           code->op == NPC_DO_argument || (tables->fields[code->c].flags & NPC_FIELD_OPTIONAL),
                           "the argument is not optional");
    case NPC_DO_query: {
        uint32_t type = tables->fields[tables->callees[code->b].state.fields.first].type;
        return verify_that(verifier, type != NPC_TYPE_STRING && type != NPC_TYPE_LIST, "it cannot take such an answer");
    }
    case NPC_DO_elapsed:
    case NPC_DO_note_run:
        return verify_that(verifier, tables->timers[code->op == NPC_DO_elapsed ? code->b : code->a].ran_at != 0,
                           "the timer does not keep when it ran");
    case NPC_DO_if_latched:
    case NPC_DO_latch:
        return verify_that(verifier, tables->latches[code->a].at != 0, "the latch is a `changed`");
    case NPC_DO_if_resumes:
    case NPC_DO_spend_place:
        return verify_that(verifier, tables->states[code->a].place_at != 0, "the state keeps no place");
    case NPC_DO_keep_above:
        return verify_that(verifier, code->a > 0, "its move would leave a root");
    case NPC_DO_candidates:
        return verify_that(verifier, verify_fits(code->a, code->b, tables->candidate_count),
                           "an operand is out of range");
    default:
        return true;
    }
}

static bool verify_one_instruction(npc_verifier *verifier, verify_instruction at) {
    const npc_code_row *code = at.code;
    if (!verify_that(verifier, verify_opcode(code) < NPC_OPCODE_COUNT, "its operation is unknown")) {
        return false;
    }
    npc_operation operation = npc_operation_of(verify_opcode(code));
    const uint32_t words[] = {code->a, code->b, code->c, code->d};
    bool sound =
        verify_that(verifier, operation.rank <= at.routine->rank, "its routine's rank is too low for it") &&
        verify_that(verifier, code->op < NPC_CODE_NEGATED || operation.operands[3] == NPC_OPERAND_JUMP,
                    "it is negated, and does not jump") &&
        verify_that(verifier, at.after > 0 || operation.operands[3] == NPC_OPERAND_END, "its routine does not end");
    for (size_t i = 0; sound && i < 4; i++) {
        npc_operand kind = (npc_operand)operation.operands[i];
        sound = kind > NPC_OPERAND_MEMORY || verify_row_operand(verifier, &at, kind, words[i]);
    }
    for (size_t i = 0; sound && i < 4; i++) {
        npc_operand kind = (npc_operand)operation.operands[i];
        sound = kind <= NPC_OPERAND_MEMORY || verify_other_operand(verifier, &at, kind, words[i]);
    }
    return sound && verify_operation(verifier, &at);
}

static bool verify_routine_row(npc_verifier *verifier, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const npc_routine_row *routine = &tables->routines[index];
    uint32_t first = index == 0 ? 0 : routine[-1].code.first + routine[-1].code.count;
    bool sound =
        verify_that(verifier,
                    routine->code.first == first && routine->code.count > 0 &&
                        verify_fits(first, routine->code.count, tables->code_count),
                    "its code does not follow that of the one before") &&
        verify_that(verifier, routine->rank < NPC_RANK_COUNT, "its rank is unknown") &&
        verify_that(verifier, routine->depth <= NPC_MAX_CALL_DEPTH, "its calls go too deep") &&
        verify_that(verifier, verify_fits(routine->texts.first, routine->texts.count, tables->head.text_references),
                    "its references are out of range") &&
        verify_that(verifier, index > 0 || (tables->code[0].op == NPC_DO_return && tables->code[0].a == 1),
                    "it does more than answer true");
    for (uint32_t i = 0; sound && i < routine->code.count; i++) {
        verify_at(verifier, "instruction", first + i);
        sound = verify_one_instruction(verifier, (verify_instruction){routine, &tables->code[first + i], i,
                                                                      routine->code.count - 1 - i, NULL, NULL});
    }
    return sound;
}

bool npc_verify_code(npc_verifier *verifier) {
    return verify_each(verifier, "routine", verifier->tables->routine_count, verify_routine_row);
}
