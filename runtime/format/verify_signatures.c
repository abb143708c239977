/* npc_verify: that a signature spells out exactly the fields that go with it.
 *
 * A provider is matched by its signature alone, and then lays its structs over the task's data. A
 * signature that promised more than the fields hold would make the game write out of bounds. */
#include "verify.h"

#include <stdio.h>

typedef struct signature_reader {
    const npc_behavior *tables;
    const char *rest;
    bool spells_members; /* a signal's signature names only the enum */
} signature_reader;

static bool signature_take(signature_reader *reader, const char *word) {
    size_t length = 0;
    while (word[length] != '\0' && word[length] == reader->rest[length]) {
        length++;
    }
    if (word[length] != '\0') {
        return false;
    }
    reader->rest += length;
    return true;
}

/* A name that held punctuation could pass for further fields. */
static bool signature_name(signature_reader *reader, uint32_t text) {
    const char *name = reader->tables->text + text;
    return signature_take(reader, name) && *name != '\0' && !strpbrk(name, " ,:;?(){}[]");
}

static bool signature_enum(signature_reader *reader, const npc_enum_row *row) {
    if (!reader->spells_members) {
        return signature_name(reader, row->name);
    }
    bool matches = signature_name(reader, row->name) && signature_take(reader, "{");
    for (uint32_t i = 0; matches && i < row->members.count; i++) {
        matches = (i == 0 || signature_take(reader, ", ")) &&
                  signature_name(reader, reader->tables->lists[row->members.first + i]);
    }
    return matches && signature_take(reader, "}");
}

static bool signature_field(signature_reader *reader, npc_range *fields, bool sized);

static bool signature_record(signature_reader *reader, const npc_record_row *row) {
    npc_range fields = row->layout.fields;
    bool matches = signature_name(reader, row->name) && signature_take(reader, "{");
    while (matches && fields.count > 0) {
        matches = signature_field(reader, &fields, true) && signature_take(reader, fields.count > 0 ? "; " : "}");
    }
    return matches;
}

static bool signature_type(signature_reader *reader, const npc_field_row *field, bool sized) {
    const npc_behavior *tables = reader->tables;
    char size[16] = "";
    if (field->type == NPC_TYPE_BYTES || field->type == NPC_TYPE_LIST || (field->type == NPC_TYPE_STRING && sized)) {
        (void)snprintf(size, sizeof size, "[%lu]", (unsigned long)field->extent);
    }
    if (field->type == NPC_TYPE_LIST) {
        return signature_take(reader, "list") && signature_take(reader, size) && signature_take(reader, " of ") &&
               signature_type(reader, &tables->fields[field->element], true);
    }
    bool matches = field->type == NPC_TYPE_ENUM ? signature_enum(reader, &tables->enums[field->extent])
                   : field->type == NPC_TYPE_RECORD
                       ? signature_record(reader, &tables->records[field->extent])
                       : signature_take(reader, npc_type_name(tables, field)) && signature_take(reader, size);
    return matches && (!(field->flags & NPC_FIELD_OPTIONAL) || signature_take(reader, "?"));
}

/* Takes the first of `fields`, and drops it from the range. */
static bool signature_field(signature_reader *reader, npc_range *fields, bool sized) {
    if (fields->count == 0) {
        return false;
    }
    const npc_field_row *field = &reader->tables->fields[fields->first];
    fields->first++;
    fields->count--;
    return (!(field->flags & NPC_FIELD_LOCAL) || signature_take(reader, "local ")) &&
           signature_name(reader, field->name) && signature_take(reader, ": ") && signature_type(reader, field, sized);
}

static bool signature_parameters(signature_reader *reader, npc_range ins, npc_range outs, bool sized) {
    bool matches = signature_take(reader, "(") && ins.count + outs.count <= NPC_MAX_PARAMETERS;
    while (matches && ins.count + outs.count > 0) {
        matches = signature_field(reader, signature_take(reader, "out ") ? &outs : &ins, sized) &&
                  (ins.count + outs.count == 0 || signature_take(reader, ", "));
    }
    return matches && signature_take(reader, ")");
}

static bool signature_task(signature_reader *reader, const npc_callee_row *task) {
    npc_range memory = task->state.fields;
    while (memory.count > 0 && (reader->tables->fields[memory.first + memory.count - 1].flags & NPC_FIELD_OUT)) {
        memory.count--;
    }
    npc_range outs = {memory.first + memory.count, task->state.fields.count - memory.count};
    bool matches = signature_parameters(reader, task->args.fields, outs, true) &&
                   memory.count <= NPC_MAX_MEMORY_FIELDS && (memory.count == 0 || signature_take(reader, " { "));
    while (matches && memory.count > 0) {
        matches = signature_field(reader, &memory, true) && signature_take(reader, memory.count > 0 ? "; " : " }");
    }
    return matches;
}

static bool signature_ends(npc_verifier *verifier, const signature_reader *reader, bool matches) {
    return verify_that(verifier, matches && *reader->rest == '\0', "its signature differs from its fields");
}

bool npc_verify_signal_signature(npc_verifier *verifier, const npc_signal_row *signal, uint32_t implied) {
    if (!npc_verify_name(verifier, signal->signature)) {
        return false;
    }
    signature_reader reader = {verifier->tables, verifier->tables->text + signal->signature, false};
    npc_range written = {signal->payload.fields.first + implied, signal->payload.fields.count - implied};
    return signature_ends(verifier, &reader, signature_parameters(&reader, written, (npc_range){0, 0}, true));
}

bool npc_verify_callee_signature(npc_verifier *verifier, const npc_callee_row *callee) {
    if (!npc_verify_name(verifier, callee->signature)) {
        return false;
    }
    signature_reader reader = {verifier->tables, verifier->tables->text + callee->signature, true};
    if (callee->kind == NPC_TASK) {
        return signature_ends(verifier, &reader, signature_task(&reader, callee));
    }
    bool matches = signature_parameters(&reader, callee->args.fields, (npc_range){0, 0}, false);
    if (matches && callee->kind == NPC_QUERY) {
        matches = signature_take(&reader, ": ") &&
                  signature_type(&reader, &verifier->tables->fields[callee->state.fields.first], true);
    }
    return signature_ends(verifier, &reader, matches);
}
