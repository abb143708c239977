/* npc_verify: enums, fields, and the records that are made of them. */
#include "verify.h"

static bool verify_enum(npc_verifier *verifier, const npc_enum_row *row) {
    if (!npc_verify_name(verifier, row->name) || !verify_list(verifier, row->members.first, row->members.count) ||
        !verify_that(verifier, row->members.count > 0 && row->members.count <= INT32_MAX, "it has no members")) {
        return false;
    }
    for (uint32_t i = 0; i < row->members.count; i++) {
        if (!npc_verify_name(verifier, verifier->tables->lists[row->members.first + i])) {
            return false;
        }
    }
    return true;
}

static bool verify_field(npc_verifier *verifier, const npc_field_row *field) {
    bool sized = field->type == NPC_TYPE_STRING || field->type == NPC_TYPE_BYTES;
    return npc_verify_text(verifier, field->name, UINT32_MAX) && npc_verify_text(verifier, field->was, UINT32_MAX) &&
           verify_that(verifier, field->type > NPC_TYPE_NONE && field->type <= NPC_TYPE_BYTES, "its type is unknown") &&
           verify_that(verifier, field->flags < 2 * NPC_FIELD_OUT, "its flags are unknown") &&
           verify_that(verifier, !sized || field->extent <= NPC_MAX_STRING, "it is too long") &&
           verify_that(verifier, field->type != NPC_TYPE_ENUM || field->extent < verifier->tables->enum_count,
                       "its enum is out of range");
}

/* Only a task's state may hold bytes, and `local` and `out` fields. */
static bool verify_fields(npc_verifier *verifier, npc_range fields, uint32_t most, bool task_state) {
    if (!verify_that(verifier, verify_fits(fields.first, fields.count, verifier->tables->field_count),
                     "its fields are out of range") ||
        !verify_that(verifier, fields.count <= most, "it has too many fields") ||
        !verify_spend(verifier, fields.count)) {
        return false;
    }
    bool after_out = false;
    for (uint32_t i = 0; i < fields.count; i++) {
        const npc_field_row *field = &verifier->tables->fields[fields.first + i];
        bool out = (field->flags & NPC_FIELD_OUT) != 0;
        bool memory_only = field->type == NPC_TYPE_BYTES || (field->flags & NPC_FIELD_LOCAL);
        if (!verify_that(verifier, task_state || !(out || memory_only), "a field belongs in a task's state") ||
            !verify_that(verifier, out ? !memory_only : !after_out, "an `out` field is mixed with the memory")) {
            return false;
        }
        after_out = out;
    }
    return true;
}

/* The offsets must be exactly those of the rules, since a game's structs are laid over them. */
static bool verify_record(npc_verifier *verifier, const npc_record *record, uint32_t most, bool task_state) {
    if (!verify_fields(verifier, record->fields, most, task_state)) {
        return false;
    }
    uint32_t end = 0;
    for (uint32_t i = 0; i < record->fields.count; i++) {
        const npc_field_row *field = &verifier->tables->fields[record->fields.first + i];
        uint32_t alignment = npc_field_alignment(field);
        end = (end + alignment - 1) / alignment * alignment;
        if (!verify_that(verifier, field->offset == end, "a field is not where the layout puts it")) {
            return false;
        }
        end += npc_field_size(field) + ((field->flags & NPC_FIELD_OUT) ? 1U : 0U);
    }
    return verify_that(verifier, record->size == (end + 7) / 8 * 8, "a record's size is not that of its fields") &&
           verify_that(verifier, record->size <= NPC_MAX_REGION, "a record is too large");
}

static bool verify_values(npc_verifier *verifier, const npc_record *record, uint32_t most) {
    return verify_fields(verifier, record->fields, most, false) &&
           verify_that(verifier, record->size == 0, "a record that is never stored has a size");
}

static bool verify_signal(npc_verifier *verifier, const npc_signal_row *signal, uint32_t implied) {
    return npc_verify_name(verifier, signal->name) &&
           verify_record(verifier, &signal->payload, NPC_MAX_PARAMETERS + implied, false) &&
           verify_that(verifier, signal->payload.fields.count >= implied, "it has no subject and confidence") &&
           npc_verify_signal_signature(verifier, signal, implied);
}

static bool verify_sense(npc_verifier *verifier, const npc_signal_row *sense) {
    if (!verify_signal(verifier, sense, 2)) {
        return false;
    }
    const npc_field_row *fields = &verifier->tables->fields[sense->payload.fields.first];
    return verify_that(verifier,
                       fields[0].type == NPC_TYPE_ENTITY && fields[0].flags == 0 && fields[1].type == NPC_TYPE_FLOAT &&
                           fields[1].flags == 0,
                       "it does not start with a subject and a confidence");
}

static bool verify_callee_records(npc_verifier *verifier, const npc_callee_row *callee) {
    switch (callee->kind) {
    case NPC_TASK:
        return verify_record(verifier, &callee->args, NPC_MAX_PARAMETERS, false) &&
               verify_record(verifier, &callee->state, NPC_MAX_MEMORY_FIELDS + NPC_MAX_PARAMETERS, true);
    case NPC_ACTION:
        return verify_values(verifier, &callee->args, NPC_MAX_PARAMETERS) && verify_values(verifier, &callee->state, 0);
    case NPC_QUERY:
        return verify_values(verifier, &callee->args, NPC_MAX_PARAMETERS) &&
               verify_values(verifier, &callee->state, 1) &&
               verify_that(verifier, callee->state.fields.count == 1, "the query has no answer");
    default:
        return verify_that(verifier, false, "its kind is unknown");
    }
}

bool npc_verify_records(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    bool sound = true;
    for (uint32_t i = 0; sound && i < tables->enum_count; i++) {
        verify_at(verifier, "enum", i);
        sound = verify_enum(verifier, &tables->enums[i]);
    }
    for (uint32_t i = 0; sound && i < tables->field_count; i++) {
        verify_at(verifier, "field", i);
        sound = verify_field(verifier, &tables->fields[i]);
    }
    if (sound) {
        verify_at(verifier, "the keys", NPC_NO_INDEX);
        sound = verify_record(verifier, &tables->head.keys, NPC_MAX_KEYS, false);
    }
    for (uint32_t i = 0; sound && i < tables->signal_count; i++) {
        verify_at(verifier, "signal", i);
        sound = verify_signal(verifier, &tables->signals[i], 0);
    }
    for (uint32_t i = 0; sound && i < tables->sense_count; i++) {
        verify_at(verifier, "sense", i);
        sound = verify_sense(verifier, &tables->senses[i]);
    }
    for (uint32_t i = 0; sound && i < tables->callee_count; i++) {
        const npc_callee_row *callee = &tables->callees[i];
        verify_at(verifier, "callee", i);
        sound = npc_verify_name(verifier, callee->name) && verify_callee_records(verifier, callee) &&
                npc_verify_callee_signature(verifier, callee);
    }
    return sound;
}
