/* npc_verify: enums, fields, and all that is made of fields. */
#include "verify.h"

static bool verify_enum(npc_verifier *verifier, uint32_t index) {
    const npc_enum_row *row = &verifier->tables->enums[index];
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

static bool verify_is_gathered(const npc_behavior *tables, const npc_field_row *field) {
    return field->type == NPC_TYPE_RECORD && tables->records[field->extent].name == 0;
}

static bool verify_field(npc_verifier *verifier, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const npc_field_row *field = &tables->fields[index];
    bool sized = field->type == NPC_TYPE_STRING || field->type == NPC_TYPE_BYTES;
    return npc_verify_text(verifier, field->name) && npc_verify_text(verifier, field->was) &&
           verify_that(verifier, field->type > NPC_TYPE_NONE && field->type <= NPC_TYPE_LIST, "its type is unknown") &&
           verify_that(verifier, field->flags < 2 * NPC_FIELD_OUT, "its flags are unknown") &&
           verify_that(verifier, !sized || field->extent <= NPC_MAX_STRING, "it is too long") &&
           verify_that(verifier, field->type != NPC_TYPE_ENUM || field->extent < tables->enum_count,
                       "its enum is out of range") &&
           verify_that(verifier,
                       field->type != NPC_TYPE_RECORD || (field->extent < tables->record_count &&
                                                          field->size == tables->records[field->extent].layout.size),
                       "its record is out of range, or has another size") &&
           verify_that(verifier, field->size == npc_field_value_size(field) && field->size <= NPC_MAX_AREA,
                       "its size is not that of its type") &&
           verify_that(verifier, (uint64_t)field->tests >> tables->test_count == 0, "a test is out of range");
}

static bool verify_list_field(npc_verifier *verifier, uint32_t index) {
    const npc_behavior *tables = verifier->tables;
    const npc_field_row *list = &tables->fields[index];
    if (list->type != NPC_TYPE_LIST) {
        return true;
    }
    if (!verify_that(verifier, list->element < tables->field_count, "its element is out of range")) {
        return false;
    }
    const npc_field_row *element = &tables->fields[list->element];
    return verify_that(verifier, list->extent <= NPC_MAX_LIST, "it is too long") &&
           verify_that(verifier, !(list->flags & NPC_FIELD_OPTIONAL), "a list is optional") &&
           verify_that(verifier,
                       element->type != NPC_TYPE_LIST && element->type != NPC_TYPE_BYTES && element->flags == 0 &&
                           element->offset == 0 && !verify_is_gathered(tables, element),
                       "a list cannot hold such elements") &&
           verify_that(verifier, list->size == (NPC_LIST_ITEMS + (uint64_t)list->extent * element->size + 7) / 8 * 8,
                       "its size is not that of its elements");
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
        if (!verify_that(verifier, !verify_is_gathered(verifier->tables, field), "a field's record has no name") ||
            !verify_that(verifier, task_state || !(out || memory_only), "a field belongs in a task's state") ||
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
        if (!verify_that(verifier, field->offset == end, "a field is not where the layout puts it") ||
            !verify_that(verifier, end <= NPC_MAX_REGION, "a record is too large")) {
            return false;
        }
        end += npc_field_size(field) + ((field->flags & NPC_FIELD_OUT) ? 1U : 0U);
    }
    return verify_that(verifier, record->size == (end + 7) / 8 * 8, "a record's size is not that of its fields") &&
           verify_that(verifier, record->size <= NPC_MAX_REGION, "a record is too large");
}

static bool verify_unplaced(npc_verifier *verifier, npc_range fields, uint32_t most) {
    bool sound = verify_fields(verifier, fields, most, false);
    for (uint32_t i = 0; sound && i < fields.count; i++) {
        sound = verify_that(verifier, verifier->tables->fields[fields.first + i].offset == 0,
                            "a field of no record has an offset");
    }
    return sound;
}

static bool verify_values(npc_verifier *verifier, const npc_record *record, uint32_t most) {
    return verify_unplaced(verifier, record->fields, most) &&
           verify_that(verifier, record->size == 0, "a record that is never stored has a size");
}

/* Records do not nest, but for those that gather args or a payload, so no walk over a value goes deep. */
static bool verify_record_row(npc_verifier *verifier, uint32_t index) {
    const npc_record_row *row = &verifier->tables->records[index];
    npc_range fields = row->layout.fields;
    bool sound = npc_verify_text(verifier, row->name) &&
                 verify_record(verifier, &row->layout, NPC_MAX_MEMORY_FIELDS, false) &&
                 verify_that(verifier, row->name == 0 || fields.count > 0, "it has no fields");
    for (uint32_t i = 0; sound && row->name && i < fields.count; i++) {
        sound = verify_that(verifier, verifier->tables->fields[fields.first + i].type < NPC_TYPE_RECORD,
                            "it holds a record or a list");
    }
    return sound;
}

/* The registers and the locals: no struct is laid over them, but a place must lie in just one field. */
static bool verify_area(npc_verifier *verifier, const char *name, const npc_record *area) {
    const npc_behavior *tables = verifier->tables;
    verify_at(verifier, name, NPC_NO_INDEX);
    bool sound = verify_that(verifier, verify_fits(area->fields.first, area->fields.count, tables->field_count),
                             "its fields are out of range") &&
                 verify_that(verifier, area->size <= NPC_MAX_AREA && area->size % 8 == 0, "it has a bad size");
    uint32_t end = 0;
    for (uint32_t i = 0; sound && i < area->fields.count; i++) {
        const npc_field_row *field = &tables->fields[area->fields.first + i];
        sound = verify_that(verifier,
                            field->offset >= end && field->offset % npc_field_alignment(field) == 0 &&
                                verify_fits(field->offset, npc_field_size(field), area->size),
                            "its fields overlap, or do not lie in it") &&
                verify_that(verifier, area == &tables->head.registers || !verify_is_gathered(tables, field),
                            "a field's record has no name");
        end = field->offset + npc_field_size(field);
    }
    return sound;
}

static bool verify_keys(npc_verifier *verifier) {
    const npc_behavior_head *head = &verifier->tables->head;
    verify_at(verifier, "the keys", NPC_NO_INDEX);
    return verify_that(verifier, head->keys.fields.first == 0, "they are not the first fields") &&
           verify_record(verifier, &head->keys, NPC_MAX_KEYS, false) &&
           verify_unplaced(verifier, (npc_range){head->keys.fields.count, head->shared_keys}, NPC_MAX_KEYS);
}

/* The world finds a shared key's group by the start of its name. */
static bool verify_member_name(npc_verifier *verifier, const npc_group_row *group, uint32_t name) {
    const char *text = verifier->tables->text;
    size_t length = strlen(text + group->name);
    return npc_verify_name(verifier, name) &&
           verify_that(verifier, strncmp(text + name, text + group->name, length) == 0 && text[name + length] == '.',
                       "a name does not start with its group's");
}

static bool verify_goes_on(npc_range range, uint32_t next, uint32_t total) {
    return range.count == 0 || (range.first == next && verify_fits(next, range.count, total));
}

static bool verify_groups(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    uint32_t key = tables->head.keys.fields.count;
    uint32_t tokens = 0;
    bool sound = true;
    for (uint32_t i = 0; sound && i < tables->group_count; i++) {
        const npc_group_row *group = &tables->groups[i];
        verify_at(verifier, "group", i);
        sound = npc_verify_name(verifier, group->name) &&
                verify_that(verifier,
                            verify_goes_on(group->keys, key, npc_key_count(tables)) &&
                                verify_goes_on(group->tokens, tokens, tables->tokens_count),
                            "its keys or tokens do not follow those of the one before");
        for (; sound && verify_within(group->keys, key); key++) {
            sound = verify_member_name(verifier, group, tables->fields[key].name);
        }
        for (; sound && verify_within(group->tokens, tokens); tokens++) {
            sound = verify_member_name(verifier, group, tables->tokens[tokens].name);
        }
    }
    return sound && verify_that(verifier, key == npc_key_count(tables) && tokens == tables->tokens_count,
                                "a shared key or a pool of tokens has no group");
}

static bool verify_reference(npc_verifier *verifier, uint32_t index) {
    const npc_behavior_head *head = &verifier->tables->head;
    npc_range shared = {head->keys.fields.count, head->shared_keys};
    return verify_that(verifier,
                       index < head->text_references || verify_within(shared, verifier->tables->references[index]),
                       "it is to no shared key");
}

static bool verify_payload(npc_verifier *verifier, const npc_signal_row *signal, uint32_t implied) {
    return npc_verify_name(verifier, signal->name) &&
           verify_record(verifier, &signal->payload, NPC_MAX_PARAMETERS + implied, false) &&
           verify_that(verifier, signal->payload.fields.count >= implied, "it has no subject and confidence") &&
           npc_verify_signal_signature(verifier, signal, implied);
}

static bool verify_signal(npc_verifier *verifier, uint32_t index) {
    return verify_payload(verifier, &verifier->tables->signals[index], 0);
}

static bool verify_sense(npc_verifier *verifier, uint32_t index) {
    const npc_signal_row *sense = &verifier->tables->senses[index];
    if (!verify_payload(verifier, sense, 2)) {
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

static bool verify_callee(npc_verifier *verifier, uint32_t index) {
    const npc_callee_row *callee = &verifier->tables->callees[index];
    return npc_verify_name(verifier, callee->name) && verify_callee_records(verifier, callee) &&
           npc_verify_callee_signature(verifier, callee);
}

bool npc_verify_records(npc_verifier *verifier) {
    const npc_behavior *tables = verifier->tables;
    return verify_each(verifier, "enum", tables->enum_count, verify_enum) &&
           verify_each(verifier, "field", tables->field_count, verify_field) &&
           verify_each(verifier, "field", tables->field_count, verify_list_field) &&
           verify_each(verifier, "record", tables->record_count, verify_record_row) && verify_keys(verifier) &&
           verify_area(verifier, "the locals", &tables->head.locals) &&
           verify_area(verifier, "the registers", &tables->head.registers) && verify_groups(verifier) &&
           verify_each(verifier, "reference", tables->reference_count, verify_reference) &&
           verify_each(verifier, "signal", tables->signal_count, verify_signal) &&
           verify_each(verifier, "sense", tables->sense_count, verify_sense) &&
           verify_each(verifier, "callee", tables->callee_count, verify_callee);
}
